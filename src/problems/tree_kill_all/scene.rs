//! What can be seen of the forest.

use itertools::Itertools;

use super::game::{Forest, Rules, Site, WALL};
use crate::kit::{Board, Cell, Colour, Contender, Event, Layer, Look, Message, Scene, Shape, Story, Text, Trace, say};

static TREES: Look = Look::new("trees", Text::new("trees", "나무"), 't', Shape::Number, Colour::Green);
static POISON: Look =
    Look::new("poison", Text::new("years of poison", "제초제 남은 년 수"), 'p', Shape::Number, Colour::Purple);
static TARGET: Look = Look::new("target", Text::new("sprayed cell", "뿌리는 칸"), 'T', Shape::Ring, Colour::Red);
static RAYS: Look = Look::new("rays", Text::new("rays", "확산 범위"), 'x', Shape::Area, Colour::Yellow);
static SOWN: Look = Look::new("sown", Text::new("seedlings", "번식한 칸"), '+', Shape::Area, Colour::Green);

impl Story for Forest {
    fn scene(&self) -> Scene {
        let walls = self.trees.cells().filter(|&cell| self.trees[cell] == WALL);
        let years_left = self.poisoned_until.map(|until| (until - self.faded).max(0));
        let best = self.target.map_or("-".into(), |target| target.kills.to_string());
        Scene::new(Board::new(self.trees.rows, self.trees.cols).with_walls(walls))
            .with_layer(Layer { blank: Some(0), ..Layer::new(&TREES, self.trees.clone()) })
            .with_layer(Layer { blank: Some(0), ..Layer::new(&POISON, years_left) })
            .with_total(Text::new("best spray", "최대 박멸 수"), best)
            .with_total(Text::new("trees killed", "박멸한 나무"), self.killed)
    }

    fn events(&self, before: &Self, phase: &str, rules: &Rules) -> Vec<Event> {
        let changed = self.trees.cells().filter(|&cell| self.trees[cell] != before.trees[cell]);
        let total = self.killed;
        match (phase, self.target) {
            ("start", _) => vec![Event::new("years", say!("No cell is poisoned yet.", "아직 제초제가 없습니다."))],
            ("growth", _) => {
                let caption = say!(
                    "Each wooded cell gains a tree for each wooded neighbour.",
                    "나무가 있는 칸이 나무가 있는 인접 칸 수만큼 성장합니다."
                );
                summary(Event::new("growth", caption).at(changed), &TREES)
            }
            ("spreading", _) => changed.map(|cell| self.tell_seedlings(cell, before, rules)).collect(),
            ("fading", _) => {
                let caption = say!("The poison has one year less to last.", "제초제의 남은 기간이 1년 줄어듭니다.");
                let poisoned = self.trees.cells().filter(|&cell| before.is_poisoned(cell));
                summary(Event::new("fading", caption).at(poisoned), &POISON)
            }
            ("target", Some(target)) => self.tell_target(target, rules),
            ("spray", Some(target)) => vec![self.tell_spray(target.cell, before, rules)],
            ("target" | "spray", None) => {
                vec![Event::new("no-trees", say!("There is no tree to spray.", "제초제를 뿌릴 나무가 없습니다."))]
            }
            _ => vec![Event::new("output", say!("The total is {total}.", "모두 {total}그루를 박멸했습니다."))],
        }
    }

    fn notice(&self, before: &Self, phase: &str, trace: &mut Trace) {
        let is_renewed = |cell| before.is_poisoned(cell) && self.poisoned_until[cell] != before.poisoned_until[cell];
        let wears_off = |cell| before.is_poisoned(cell) && !self.is_poisoned(cell);
        let is_bare = || phase == "target" && self.target.is_none();
        let is_thick = || self.trees.values().iter().any(|&trees| trees > 100);
        let any = |holds: &dyn Fn(Cell) -> bool| self.trees.cells().any(holds);
        trace.notice(Text::new("no tree is left to spray", "나무가 하나도 남지 않는"), is_bare);
        trace.notice(Text::new("poison wears off", "제초제가 사라지는"), || any(&wears_off));
        trace.notice(Text::new("a poisoned cell is sprayed", "제초제 위에 다시 뿌리는"), || any(&is_renewed));
        trace.notice(Text::new("a cell passes 100 trees", "한 칸의 나무가 100그루를 넘는"), is_thick);
    }

    fn title(year: u32, phase: Text) -> Message {
        say!("Year {year}: {phase}", "{year}년째: {phase}", phase)
    }
}

impl Forest {
    /// The shares are shown only if they make up the cell's trees, as they may not in a mistaken game.
    fn tell_seedlings(&self, cell: Cell, before: &Self, rules: &Rules) -> Event {
        let trees = self.trees[cell];
        let given = before.neighbours(cell).filter_map(|parent| before.seedlings(parent, rules));
        let shares = given.filter(|given| given.to.contains(&Some(cell))).map(|given| given.share).collect_vec();
        let is_sum = shares.len() > 1 && shares.iter().sum::<i64>() == trees;
        let sum = if is_sum { format!("{} = {trees}", shares.iter().join(" + ")) } else { trees.to_string() };
        let caption = say!("{cell} gets {sum}.", "{cell}에 {sum}그루가 번식합니다.");
        Event::new("spreading", caption).marking(&SOWN, [cell]).sums_up(&TREES)
    }

    fn tell_target(&self, target: Site, rules: &Rules) -> Vec<Event> {
        let Site { cell, kills } = target;
        let caption = say!("A spray on {cell} would kill {kills}.", "{cell}에 뿌리면 {kills}그루가 박멸됩니다.");
        let chosen = with_rays(Event::new("target", caption), &self.covered(cell, &rules.counting, rules));
        let why = rules.target.explain(&target, self.sites(rules), |site| Contender::at(site.cell));
        [chosen].into_iter().chain(why).collect()
    }

    fn tell_spray(&self, centre: Cell, before: &Self, rules: &Rules) -> Event {
        let covered = before.covered(centre, &rules.killing, rules);
        let killed: i64 = covered.iter().map(|&cell| before.trees[cell].max(0)).sum();
        let is_cleared = covered.iter().any(|&cell| self.trees[cell] != before.trees[cell]);
        let lasts_longer = |cell| self.is_poisoned(cell) && self.poisoned_until[cell] != before.poisoned_until[cell];
        let is_poisoned = covered.iter().copied().any(lasts_longer);
        let caption = say!(
            "The spray on {centre} kills {killed}, and poisons the marked cells.",
            "{centre}에 뿌린 제초제가 {killed}그루를 박멸하고 표시한 칸에 남습니다."
        );
        let event = with_rays(Event::new("spray", caption), &covered);
        let changed = [is_cleared.then_some(&TREES), is_poisoned.then_some(&POISON)];
        changed.into_iter().flatten().fold(event, Event::sums_up)
    }
}

/// The first of `covered` is the centre.
fn with_rays(event: Event, covered: &[Cell]) -> Event {
    event.marking(&TARGET, [covered[0]]).marking(&RAYS, covered[1..].iter().copied())
}

/// An event for all changes of one layer in its cells, if it has any.
fn summary(event: Event, layer: &'static Look) -> Vec<Event> {
    Vec::from_iter((!event.cells.is_empty()).then(|| event.sums_up(layer)))
}
