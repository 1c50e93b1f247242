//! The rules, literally: every shark swims step by step.

use super::draw::Artist;
use super::input::{JUDGE_SPEED, Sea};
use crate::kit::{Cell, Dir, Stop, Text, Trace};

/// The model gives up past this many steps, counting 100 more for each move. The judge's worst sea takes 1.1 × 10⁹.
const BUDGET: u64 = 3_000_000_000;

pub struct Rules {
    /// What direction numbers 1 and 2, and 3 and 4, mean.
    pub vertical: [Dir; 2],
    pub horizontal: [Dir; 2],
    /// The angler's first column, and the one after his last, given (rows, columns).
    pub first_column: i32,
    pub end_column: fn(i32, i32) -> i32,
    pub phases: [Phase; 2],
    /// Narrows the sharks of the angler's column to those he aims at.
    pub aim: fn(&mut Vec<Swimmer>),
    /// Narrows those to the ones he takes. It matters only if a cell can hold several.
    pub hook: fn(&mut Vec<Swimmer>),
    pub catch_leaves_sea: bool,
    /// The length that a speed is measured against, given the shark's own line's and the other's.
    pub measure: fn(i32, i32) -> i32,
    /// The steps actually made, given the speed and that length.
    pub steps: fn(i32, i32) -> i32,
    /// Moves a shark so many steps along its line, noting where it turns.
    pub swim: fn(Line, i32, &mut dyn FnMut(i32)) -> Line,
    /// The direction kept for next time, given the old one and the new.
    pub facing: fn(Dir, Dir) -> Dir,
    /// Whether a shark that has swum is put back in the sea.
    pub lands: fn(&Swimmer) -> bool,
    /// What becomes of one that ends outside: whether it is kept.
    pub adrift: Result<bool, Stop>,
    /// Sharks are visited in the order of this key.
    pub order: fn(&Swimmer) -> (i32, i32),
    /// Moves every shark.
    pub traffic: fn(&mut Water) -> Result<(), Stop>,
    /// Narrows the sharks of one cell, in order of arrival, to the survivors.
    pub fight: fn(&mut Vec<Swimmer>),
}

pub const RULES: Rules = Rules {
    vertical: [Dir::Up, Dir::Down],
    horizontal: [Dir::Right, Dir::Left],
    first_column: 0,
    end_column: |_, cols| cols,
    phases: [Phase::Catch, Phase::Swim],
    aim: |column| {
        let top = column.iter().map(|shark| shark.cell.row).min();
        column.retain(|shark| Some(shark.cell.row) == top);
    },
    hook: |aimed| aimed.truncate(1),
    catch_leaves_sea: true,
    measure: |own, _| own,
    steps: without_idle_laps,
    swim: step_by_step,
    facing: |_, new| new,
    lands: |_| true,
    adrift: Err(Stop::Crash),
    order: |shark| (shark.id as i32, 0),
    traffic: all_at_once,
    fight: keep_largest,
};

#[derive(Clone, Copy)]
pub enum Phase {
    Catch,
    Swim,
}

#[derive(Clone, Copy)]
pub struct Swimmer {
    /// Its place in the input.
    pub id: u32,
    pub cell: Cell,
    pub facing: Dir,
    pub speed: i32,
    pub size: u64,
    /// When its cell was first reached in the last move.
    pub arrival: i32,
}

/// A shark's place on its own row or column.
#[derive(Clone, Copy)]
pub struct Line {
    pub at: i32,
    /// 1 or -1.
    pub heading: i32,
    pub length: i32,
}

pub struct Water<'a> {
    pub rules: &'a Rules,
    pub rows: i32,
    pub cols: i32,
    pub sharks: Vec<Swimmer>,
    /// While frames are drawn: each moved shark's id and way.
    pub wakes: Option<Vec<(u32, Vec<Cell>)>>,
    bounced: [bool; 2],
    work: u64,
}

pub fn play(rules: &Rules, sea: &Sea, trace: &mut Trace) -> Result<u64, Stop> {
    let compass = [rules.vertical, rules.horizontal];
    let sharks = (0..).zip(&sea.sharks).map(|(id, shark)| Swimmer {
        id,
        cell: shark.cell(),
        facing: compass.as_flattened()[usize::from(shark.direction - 1)],
        speed: shark.speed as i32,
        size: shark.size.into(),
        arrival: id as i32,
    });
    let mut water = Water {
        rules,
        rows: sea.rows,
        cols: sea.cols,
        sharks: sharks.collect(),
        wakes: None,
        bounced: [false; 2],
        work: 0,
    };
    let mut art = Artist::new(sea);
    let mut total = 0;
    trace.frame(0, || art.start(&water));
    for (second, col) in (1..).zip(rules.first_column..(rules.end_column)(sea.rows, sea.cols)) {
        for phase in rules.phases {
            water.sharks.sort_by_key(rules.order);
            match phase {
                Phase::Catch => {
                    let caught = water.catch(col);
                    total += caught.iter().map(|shark| shark.size).sum::<u64>();
                    (art.angler, art.total) = (Some(col), total);
                    trace.frame(second, || art.catch(&water, second, &caught));
                }
                Phase::Swim => {
                    water.wakes = trace.wants(second).then(Vec::new);
                    (rules.traffic)(&mut water)?;
                    trace.frame(second, || art.swim(&water, second));
                    let crowds = water.settle();
                    trace.frame(second, || art.fights(&water, second, &crowds));
                    trace.event(Text::new("two sharks meet", "상어끼리 만나는"), || !crowds.is_empty());
                    trace.event(Text::new("three sharks meet", "상어 세 마리가 만나는"), || {
                        crowds.iter().any(|crowd| crowd.len() > 2)
                    });
                }
            }
        }
    }
    note_events(sea, &water, trace);
    trace.frame(trace.last_turn, || art.end(&water));
    Ok(total)
}

fn note_events(sea: &Sea, water: &Water, trace: &mut Trace) {
    trace.event(
        Text::new("a shark bounces off the top or left edge", "상어가 위쪽이나 왼쪽 끝에서 튕기는"),
        || water.bounced[0],
    );
    trace.event(
        Text::new("a shark bounces off the bottom or right edge", "상어가 아래쪽이나 오른쪽 끝에서 튕기는"),
        || water.bounced[1],
    );
    trace.event(Text::new("the sea is not square", "행 수와 열 수가 다른"), || sea.rows != sea.cols);
    trace.event(Text::new("there are no sharks", "상어가 한 마리도 없는"), || sea.sharks.is_empty());
    trace.event(Text::new("a shark has speed 0", "속력이 0인 상어가 있는"), || {
        sea.sharks.iter().any(|shark| shark.speed == 0)
    });
}

impl Water<'_> {
    fn catch(&mut self, col: i32) -> Vec<Swimmer> {
        let mut caught: Vec<_> = self.sharks.iter().copied().filter(|shark| shark.cell.col == col).collect();
        (self.rules.aim)(&mut caught);
        (self.rules.hook)(&mut caught);
        if self.rules.catch_leaves_sea {
            self.sharks.retain(|shark| caught.iter().all(|taken| taken.id != shark.id));
        }
        caught
    }

    /// The shark after its move, if it is still in play.
    pub fn swum(&mut self, shark: Swimmer) -> Result<Option<Swimmer>, Stop> {
        let (rules, vertical) = (self.rules, shark.facing.is_vertical());
        let (at, length, other) =
            if vertical { (shark.cell.row, self.rows, self.cols) } else { (shark.cell.col, self.cols, self.rows) };
        let cell_at = |at| if vertical { Cell { row: at, ..shark.cell } } else { Cell { col: at, ..shark.cell } };
        let (down, right) = shark.facing.offset();
        let steps = (rules.steps)(shark.speed, (rules.measure)(length, other));
        self.work += 100 + steps as u64;
        if self.work > BUDGET {
            return Err(Stop::Unknown);
        }
        let mut turns = Vec::new();
        let end = (rules.swim)(Line { at, heading: down + right, length }, steps, &mut |edge| {
            self.bounced[usize::from(edge > 0)] = true;
            // Later laps only repeat the first.
            if self.wakes.is_some() {
                turns.truncate(if turns.len() == 3 { 1 } else { 2 });
                turns.push(cell_at(edge));
            }
        });
        let facing = if end.heading == down + right { shark.facing } else { shark.facing.opposite() };
        let moved = Swimmer { cell: cell_at(end.at), facing: (rules.facing)(shark.facing, facing), ..shark };
        if let Some(wakes) = &mut self.wakes {
            wakes.push((shark.id, [shark.cell].into_iter().chain(turns).chain([moved.cell]).collect()));
        }
        let kept = moved.cell.within(self.rows, self.cols) || rules.adrift?;
        Ok((kept && (rules.lands)(&moved)).then_some(moved))
    }

    /// Settles every cell, and returns the sharks of those that held several.
    fn settle(&mut self) -> Vec<Vec<Swimmer>> {
        let mut arrived = std::mem::take(&mut self.sharks);
        (0..).zip(&mut arrived).for_each(|(arrival, shark)| shark.arrival = arrival);
        arrived.sort_by_key(|shark| shark.cell);
        let mut crowds = Vec::new();
        for crowd in arrived.chunk_by(|a, b| a.cell == b.cell) {
            if let [alone] = crowd {
                self.sharks.push(*alone);
                continue;
            }
            let mut survivors = crowd.to_vec();
            (self.rules.fight)(&mut survivors);
            self.sharks.extend(survivors.into_iter().map(|shark| Swimmer { arrival: crowd[0].arrival, ..shark }));
            crowds.push(crowd.to_vec());
        }
        crowds
    }
}

fn all_at_once(water: &mut Water) -> Result<(), Stop> {
    for shark in std::mem::take(&mut water.sharks) {
        let moved = water.swum(shark)?;
        water.sharks.extend(moved);
    }
    Ok(())
}

pub fn step_by_step(mut line: Line, steps: i32, turned: &mut dyn FnMut(i32)) -> Line {
    for _ in 0..steps {
        if !(0..line.length).contains(&(line.at + line.heading)) {
            line.heading = -line.heading;
            turned(line.at);
        }
        line.at += line.heading;
    }
    line
}

/// Every step is made at the judge's speeds. Past them, all whole laps but one are left out.
fn without_idle_laps(speed: i32, length: i32) -> i32 {
    let lap = 2 * (length - 1);
    if speed <= JUDGE_SPEED as i32 { speed } else { speed.min(lap + speed % lap) }
}

pub fn keep_largest(crowd: &mut Vec<Swimmer>) {
    crowd.sort_by_key(|shark| std::cmp::Reverse(shark.size));
    crowd.truncate(1);
}
