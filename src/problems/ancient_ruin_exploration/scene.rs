//! What can be seen of the ruin: its pieces, and below them the next numbers of the supply.

use itertools::Itertools;

use super::game::{self, HOLE, Move, Ruin, Rules, SIDE};
use crate::kit::{
    Board, Cell, Colour, Contender, Event, Grid, Layer, Look, Message, Scene, Shape, Story, Text, Trace, say,
};

static PIECE: Look = Look::new("piece", Text::new("piece", "유물 조각"), 'p', Shape::Number, Colour::Blue);
static SUPPLY: Look = Look::new("supply", Text::new("supply", "벽면의 숫자"), 's', Shape::Number, Colour::Grey);
static BLOCK: Look = Look::new("block", Text::new("3×3 block", "3×3 격자"), '#', Shape::Area, Colour::Yellow);
static RELIC: Look = Look::new("relic", Text::new("relic", "유물"), '*', Shape::Ring, Colour::Red);
static NEW: Look = Look::new("new", Text::new("new piece", "새 조각"), '+', Shape::Area, Colour::Green);
const WALL: Cell = Cell::new(SIDE + 1, 0);
const WALL_ROWS: i32 = 2;

impl Story for Ruin {
    fn scene(&self) -> Scene {
        let blank = Some(HOLE.into());
        let chosen = self.chosen.map_or("-".into(), |it| format!("{}° {}", 90 * it.quarters, it.centre));
        let quarters = self.chosen.map_or("-".into(), |it| it.quarters.to_string());
        let score = self.chosen.map_or("-".into(), |it| it.score.to_string());
        Scene::new(Board::new(SIDE, SIDE).with_panel(SUPPLY.name, WALL, WALL_ROWS, SIDE))
            .with_layer(Layer { blank, ..Layer::new(&PIECE, self.pieces.map(|&number| number.into())) })
            .with_layer(Layer { blank, corner: WALL, ..Layer::new(&SUPPLY, next_numbers(self)) })
            .with_total(Text::new("move", "고른 회전"), chosen)
            .with_total(Text::new("quarter turns", "회전 횟수"), quarters)
            .with_total(Text::new("best score", "1차 획득 가치"), score)
            .with_total(Text::new("this turn", "이번 턴의 가치"), self.turns_total())
            .with_total(Text::new("supply used", "사용한 벽면 숫자"), self.used)
    }

    fn events(&self, before: &Self, phase: &str, rules: &Rules) -> Vec<Event> {
        let left = self.supply.len() - self.used;
        let supply = Event::new("supply", say!("The supply has {left} left.", "벽면에 남은 숫자는 {left}개입니다."));
        let mut events = match (phase, self.chosen) {
            ("start", _) => return vec![supply],
            ("end", _) => {
                let totals = self.totals.iter().join(", ");
                vec![Event::new("output", say!("The totals are [{totals}].", "턴마다 얻은 가치는 [{totals}]입니다."))]
            }
            ("haul", _) => {
                let value = self.turns_total() - before.turns_total();
                let caption = say!("Relics worth {value} are taken.", "유물을 없애고 가치 {value}만큼을 얻습니다.");
                vec![Event::new(if self.hauls > 1 { "chain" } else { "haul" }, caption)]
            }
            ("refill", _) => {
                let list = self.holes.iter().map(|&hole| format!("{hole} ← {}", self.pieces[hole])).join(", ");
                let caption = say!("Holes are filled in order: [{list}].", "빈칸을 차례로 채웁니다: [{list}].");
                vec![Event::new("refill", caption).marking(&NEW, self.holes.clone())]
            }
            (_, None) => vec![Event::new("stop", say!("No move scores.", "유물을 얻는 회전을 찾지 못합니다."))],
            ("choice", Some(chosen)) => choice(chosen, before, rules),
            (_, Some(Move { centre, quarters, .. })) => {
                let angle = 90 * quarters;
                let caption = say!("The block at {centre} turns {angle}°.", "{centre} 중심으로 {angle}° 돌립니다.");
                vec![Event::new("rotation", caption).at(game::block(centre))]
            }
        };
        let changed = self.pieces.cells().filter(|&cell| self.pieces[cell] != before.pieces[cell]);
        events[0] = events[0].clone().at(changed).covering(&PIECE);
        if next_numbers(self) != next_numbers(before) {
            events.push(supply.at(WALL.rectangle(WALL_ROWS, SIDE)).sums_up(&SUPPLY));
        }
        if matches!(phase, "rotation" | "refill") && !self.relics.is_empty() {
            let caption = say!("The marked pieces count as relics.", "표시한 조각들이 유물이 됩니다.");
            events.push(Event::new("relic", caption).marking(&RELIC, self.relics.iter().copied().unique()));
        }
        events
    }

    fn notice(&self, _: &Self, _: &str, trace: &mut Trace) {
        let is_used_up = || self.used == self.supply.len();
        trace.notice(Text::new("a refill makes a new relic", "연쇄 획득이 있는"), || self.hauls > 1);
        trace.notice(Text::new("the supply is used up", "벽면의 숫자를 다 쓰는"), is_used_up);
    }
}

fn next_numbers(ruin: &Ruin) -> Grid<i64> {
    let mut next = ruin.supply[ruin.used..].iter().copied();
    Grid::from_fn(WALL_ROWS, SIDE, |_| next.next().unwrap_or(HOLE).into())
}

/// The choice, and what set it before the others.
fn choice(chosen: Move, before: &Ruin, rules: &Rules) -> Vec<Event> {
    let name = named(chosen);
    let caption = say!("The choice is {name}.", "{name}을 고릅니다.", name);
    // Trials that share a board find scores that this board does not give, and then no rival is told.
    let moves = before.moves(rules).ok().filter(|moves| moves.contains(&chosen)).unwrap_or_default();
    let describe =
        |it: &Move| Contender::new(named(*it), [it.centre]).showing("angle", format!("{}°", 90 * it.quarters));
    let why = rules.choice.explain(&chosen, moves.into_iter().filter(|it| it.score > 0), describe);
    [Event::new("choice", caption).marking(&BLOCK, game::block(chosen.centre))].into_iter().chain(why).collect()
}

fn named(Move { centre, quarters, score }: Move) -> Message {
    let angle = 90 * quarters;
    say!("{angle}° at {centre} (score {score})", "가치가 {score}인 {centre} 중심 {angle}° 회전")
}
