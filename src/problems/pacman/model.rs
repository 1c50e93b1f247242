//! The rules, literally. Monsters that share a cell and a direction cannot be told apart, so they go as one flock.

use itertools::iproduct;
use num_bigint::BigUint;

use super::draw::Artist;
use super::input::{Arena, SIDE, Story};
use crate::kit::{Cell, Dir, Grid, Stop, Text, Trace};

pub struct Rules {
    pub story: Story,
    /// The direction that a monster is taken to face, given the one that the input means.
    pub reads: fn(Story, Dir) -> Dir,
    pub turns: fn(u32) -> u32,
    pub phases: [Phase; 5],

    /// Eighths of a circle counter-clockwise for each turn, and how many turns a monster tries.
    pub turn: i32,
    pub tries: std::ops::Range<i32>,
    pub eater_blocks: bool,
    /// The direction kept after a step, given the old one and the step's.
    pub facing: fn(Dir, Dir) -> Dir,
    /// For a monster with no way out: the turns it has made by then, or nothing if it is lost.
    pub boxed_in: Option<i32>,
    /// Flocks are visited in the order of this key.
    pub order: fn(Story, &Flock) -> (Cell, i32),
    /// Adds a flock that moved or stayed, or eggs, to those already in their cell and direction.
    pub join: fn(&mut BigUint, &Flock),
    pub hatch: fn(&mut BigUint, &Flock),

    pub route_order: [Dir; 4],
    /// Whether a route's score replaces the best so far.
    pub beats: fn(&BigUint, &BigUint) -> bool,
    pub may_take: fn(&Route) -> bool,
    pub corpses_block_eater: bool,
    /// What a cell of so many monsters is worth, and whether a route's step scores it.
    pub worth: fn(BigUint) -> BigUint,
    pub scores_again: bool,
    pub scores_return: bool,
    pub scores_start: bool,
    /// The route when nothing can be eaten, given the first legal one and the last turn's.
    pub idle: fn(Route, Option<Route>) -> Result<Route, Stop>,
    /// Whether the monsters on a route's cell, numbered from 0 for the start, are eaten.
    pub eats: fn(&Route, usize) -> bool,
    /// The cell that is eaten, if any, when a route has left the board.
    pub off_board: fn(Cell) -> Result<Option<Cell>, Stop>,
    pub rests_at: fn(&Route) -> Cell,

    /// Whether a corpse appears, given whether something was eaten there.
    pub leaves_corpse: fn(bool) -> bool,
    pub corpse_turns: u32,
    pub restarts_clock: bool,
}

impl Rules {
    pub fn of(story: Story) -> Self {
        Self {
            story,
            reads: |_, facing| facing,
            turns: |turns| turns,
            phases: [Phase::Lay, Phase::Move, Phase::Eat, Phase::Fade, Phase::Hatch],
            turn: 1,
            tries: 0..8,
            eater_blocks: true,
            facing: |_, step| step,
            boxed_in: Some(0),
            order: |story, flock| (flock.cell, story.number(flock.facing)),
            join: add,
            hatch: add,
            route_order: [Dir::Up, Dir::Left, Dir::Down, Dir::Right],
            beats: |score, best| score > best,
            may_take: |_| true,
            corpses_block_eater: false,
            worth: |monsters| monsters,
            scores_again: false,
            scores_return: true,
            scores_start: false,
            idle: |first, _| Ok(first),
            eats: |_, step| step > 0,
            off_board: |_| Ok(None),
            rests_at: |route| route[3],
            leaves_corpse: |ate| ate,
            corpse_turns: 2,
            restarts_clock: true,
        }
    }
}

pub fn add(count: &mut BigUint, flock: &Flock) {
    *count += &flock.count;
}

#[derive(Clone, Copy)]
pub enum Phase {
    Lay,
    Move,
    Eat,
    Fade,
    Hatch,
}

/// The eater's cell, then the three that he steps into.
pub type Route = [Cell; 4];

#[derive(Clone)]
pub struct Flock {
    pub cell: Cell,
    pub facing: Dir,
    pub count: BigUint,
    /// Its cell and direction before the last move.
    pub was: (Cell, Dir),
}

pub struct Meal {
    pub route: Route,
    pub eaten: BigUint,
    /// The other routes with the same score.
    pub ties: Vec<Route>,
}

pub struct World<'a> {
    pub rules: &'a Rules,
    pub turn: u32,
    pub eater: Cell,
    pub flocks: Vec<Flock>,
    pub eggs: Vec<Flock>,
    /// The last turn in which each cell's corpse blocks; 0 where there is none.
    pub corpses: Grid<u32>,
    last_route: Option<Route>,
}

pub fn play(rules: &Rules, arena: &Arena, trace: &mut Trace) -> Result<BigUint, Stop> {
    let corpses = Grid::from_fn(SIDE, SIDE, |_| 0);
    let mut world =
        World { rules, turn: 0, eater: arena.eater, flocks: Vec::new(), eggs: Vec::new(), corpses, last_route: None };
    let monsters = arena.monsters.iter().map(|&(cell, facing)| (cell, (rules.reads)(rules.story, facing)));
    world.gather(
        monsters.map(|(cell, facing)| Flock { cell, facing, count: BigUint::from(1u8), was: (cell, facing) }),
        add,
    );
    let art = Artist::new(rules.story);
    trace.frame(0, || art.start(&world));
    for turn in 1..=(rules.turns)(arena.turns) {
        world.turn = turn;
        for phase in rules.phases {
            match phase {
                Phase::Lay => {
                    world.eggs = world.flocks.clone();
                    trace.frame(turn, || art.eggs(&world));
                }
                Phase::Move => {
                    let moved = world.move_monsters();
                    trace.event(Text::new("a monster is boxed in", "갈 곳이 없는 몬스터가 생기는"), || {
                        moved.iter().any(|flock| flock.was.0 == flock.cell)
                    });
                    trace.event(Text::new("a corpse is on the board", "시체가 남아 있는"), || {
                        world.corpses.values().iter().any(|&until| until > 0)
                    });
                    trace.frame(turn, || art.moves(&world, &moved));
                }
                Phase::Eat => {
                    let meal = world.feed_eater()?;
                    let [start, first, second, third] = meal.route;
                    trace.event(Text::new("there is nothing to eat", "먹을 것이 없는 턴이 있는"), || {
                        meal.eaten == BigUint::ZERO
                    });
                    trace.event(Text::new("two routes tie", "먹는 수가 같은 경로가 여럿인"), || {
                        !meal.ties.is_empty()
                    });
                    trace.event(
                        Text::new("the route enters a cell again", "경로가 같은 칸을 다시 지나는"),
                        || start == second || first == third,
                    );
                    trace.frame(turn, || art.meal(&world, &meal));
                }
                Phase::Fade => {
                    let faded: Vec<Cell> =
                        world.corpses.cells().filter(|&cell| (1..=turn).contains(&world.corpses[cell])).collect();
                    faded.iter().for_each(|&cell| world.corpses[cell] = 0);
                    trace.frame(turn, || art.corpses(&world, &faded));
                }
                Phase::Hatch => {
                    let eggs = std::mem::take(&mut world.eggs);
                    world.gather(eggs.iter().cloned(), rules.hatch);
                    trace.frame(turn, || art.hatching(&world, &eggs));
                }
            }
        }
    }
    trace.frame(world.turn, || art.end(&world));
    Ok(total(&world.flocks))
}

pub fn total(flocks: &[Flock]) -> BigUint {
    flocks.iter().map(|flock| &flock.count).sum()
}

impl World<'_> {
    fn gather(&mut self, arrivals: impl Iterator<Item = Flock>, join: fn(&mut BigUint, &Flock)) {
        for flock in arrivals {
            match self.flocks.iter_mut().find(|other| other.cell == flock.cell && other.facing == flock.facing) {
                Some(other) => join(&mut other.count, &flock),
                None => self.flocks.push(flock),
            }
        }
    }

    fn has_corpse(&self, cell: Cell) -> bool {
        self.corpses[cell] >= self.turn
    }

    /// Returns each flock as it arrived, before those that met were joined.
    fn move_monsters(&mut self) -> Vec<Flock> {
        let (rules, mut flocks) = (self.rules, std::mem::take(&mut self.flocks));
        flocks.sort_by_key(|flock| (rules.order)(rules.story, flock));
        let is_free = |cell: Cell| {
            cell.within(SIDE, SIDE) && !(rules.eater_blocks && cell == self.eater) && !self.has_corpse(cell)
        };
        let moved = flocks.into_iter().filter_map(|Flock { cell, facing, count, .. }| {
            let turned = |turns| facing.turned(turns * rules.turn);
            let (to, facing_now) = match rules.tries.clone().map(turned).find(|&dir| is_free(cell.step(dir))) {
                Some(dir) => (cell.step(dir), (rules.facing)(facing, dir)),
                None => (cell, turned(rules.boxed_in?)),
            };
            Some(Flock { cell: to, facing: facing_now, count, was: (cell, facing) })
        });
        let moved: Vec<Flock> = moved.collect();
        self.gather(moved.iter().cloned(), rules.join);
        moved
    }

    fn routes(&self) -> impl Iterator<Item = Route> {
        let (rules, start, order) = (self.rules, self.eater, self.rules.route_order);
        let is_open = |cell: &Cell| cell.within(SIDE, SIDE) && !(rules.corpses_block_eater && self.has_corpse(*cell));
        iproduct!(order, order, order)
            .map(move |(a, b, c)| [start, start.step(a), start.step(a).step(b), start.step(a).step(b).step(c)])
            .filter(move |route| route[1..].iter().all(is_open) && (rules.may_take)(route))
    }

    fn score(&self, route: &Route, worth: &Grid<BigUint>) -> BigUint {
        let rules = self.rules;
        let counts = |step: usize| match step {
            0 => rules.scores_start,
            _ if route[step] == route[0] => rules.scores_return && (rules.scores_again || !rules.scores_start),
            _ => rules.scores_again || !route[1..step].contains(&route[step]),
        };
        (0..4).filter(|&step| counts(step)).filter_map(|step| worth.get(route[step])).sum()
    }

    fn feed_eater(&mut self) -> Result<Meal, Stop> {
        let rules = self.rules;
        let mut crowds = Grid::from_fn(SIDE, SIDE, |_| BigUint::ZERO);
        self.flocks.iter().for_each(|flock| crowds[flock.cell] += &flock.count);
        let worth = Grid::from_fn(SIDE, SIDE, |cell| (rules.worth)(crowds[cell].clone()));
        let scored: Vec<(Route, BigUint)> = self.routes().map(|route| (route, self.score(&route, &worth))).collect();
        let stuck = ([self.eater; 4], BigUint::ZERO);
        let (best, score) = scored
            .iter()
            .reduce(|best, next| if (rules.beats)(&next.1, &best.1) { next } else { best })
            .unwrap_or(&stuck);
        let route = if *score == BigUint::ZERO { (rules.idle)(*best, self.last_route)? } else { *best };

        let mut eaten = BigUint::ZERO;
        for cell in (0..4).filter(|&step| (rules.eats)(&route, step)).map(|step| route[step]) {
            let Some(cell) = (if cell.within(SIDE, SIDE) { Some(cell) } else { (rules.off_board)(cell)? }) else {
                continue;
            };
            let monsters = std::mem::take(&mut crowds[cell]);
            if (rules.leaves_corpse)(monsters != BigUint::ZERO) && (rules.restarts_clock || !self.has_corpse(cell)) {
                self.corpses[cell] = self.turn + rules.corpse_turns;
            }
            self.flocks.retain(|flock| flock.cell != cell);
            eaten += monsters;
        }
        (self.eater, self.last_route) = ((rules.rests_at)(&route), Some(route));
        let ties = scored.iter().filter(|other| other.1 == *score && other.0 != route).map(|other| other.0).collect();
        Ok(Meal { route, eaten, ties })
    }
}
