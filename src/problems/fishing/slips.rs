//! Wrong versions of rules that take more than a line. `mistakes.rs` names and explains them.

use super::model::{Line, Swimmer, Water, keep_largest};
use crate::kit::{Cell, Stop};

type Turned<'a> = &'a mut dyn FnMut(i32);

pub fn turning_costs_a_step(mut line: Line, steps: i32, turned: Turned) -> Line {
    for _ in 0..steps {
        if (0..line.length).contains(&(line.at + line.heading)) {
            line.at += line.heading;
        } else {
            line.heading = -line.heading;
            turned(line.at);
        }
    }
    line
}

/// Turns on reaching an edge, which is right until a shark starts on one facing outward.
pub fn turning_on_arrival(mut line: Line, steps: i32, turned: Turned) -> Line {
    for _ in 0..steps {
        line.at += line.heading;
        if line.at == if line.heading > 0 { line.length - 1 } else { 0 } {
            line.heading = -line.heading;
            turned(line.at);
        }
    }
    line
}

/// Jumps, then mirrors at most `TIMES` times: x < 0 becomes −x−NEAR, and x ≥ L becomes 2L−2−x+FAR.
pub fn mirrored<const NEAR: i32, const FAR: i32, const TIMES: u32>(mut line: Line, steps: i32, turned: Turned) -> Line {
    line.at += line.heading * steps;
    for _ in 0..TIMES {
        (line.at, line.heading) = match line.at {
            ..0 => (-line.at - NEAR, 1),
            at if at >= line.length => (2 * line.length - 2 - at + FAR, -1),
            _ => break,
        };
        turned(if line.heading > 0 { 0 } else { line.length - 1 });
    }
    line
}

/// Unfolds the line into a lap, then folds its far half back as 2L−2−x+FAR.
pub fn unfolded<const FAR: i32>(line: Line, steps: i32, _: Turned) -> Line {
    let lap = 2 * (line.length - 1);
    let start = if line.heading > 0 { line.at } else { lap - line.at };
    fold::<FAR>(Line { at: (start + steps).rem_euclid(lap), heading: 1, ..line })
}

/// The same, with a signed jump in place of the unfolding.
pub fn signed<const FAR: i32>(line: Line, steps: i32, _: Turned) -> Line {
    fold::<FAR>(Line { at: (line.at + line.heading * steps).rem_euclid(2 * (line.length - 1)), ..line })
}

fn fold<const FAR: i32>(line: Line) -> Line {
    if line.at < line.length {
        line
    } else {
        Line { at: 2 * line.length - 2 - line.at + FAR, heading: -line.heading, ..line }
    }
}

pub fn wrapping(line: Line, steps: i32, _: Turned) -> Line {
    Line { at: (line.at + line.heading * steps).rem_euclid(line.length), ..line }
}

pub fn stopping<const TURNS: bool>(line: Line, steps: i32, _: Turned) -> Line {
    let aim = line.at + line.heading * steps;
    let at = aim.clamp(0, line.length - 1);
    Line { at, heading: if TURNS && at != aim { -line.heading } else { line.heading }, ..line }
}

fn take(water: &mut Water, wanted: impl Fn(&Swimmer) -> bool) -> Vec<Swimmer> {
    water.sharks.extract_if(.., |shark| wanted(shark)).collect()
}

/// Moves one shark, which at once fights whoever is where it lands.
fn swim_and_fight(water: &mut Water, shark: Swimmer) -> Result<(), Stop> {
    if let Some(moved) = water.swum(shark)? {
        let mut crowd = take(water, |other| other.cell == moved.cell);
        crowd.push(moved);
        (water.rules.fight)(&mut crowd);
        water.sharks.append(&mut crowd);
    }
    Ok(())
}

pub fn one_at_a_time(water: &mut Water) -> Result<(), Stop> {
    for Swimmer { id, .. } in water.sharks.clone() {
        take(water, |shark| shark.id == id).into_iter().try_for_each(|shark| swim_and_fight(water, shark))?;
    }
    Ok(())
}

/// Works from a list made beforehand, and wipes each shark's old cell whoever is on it by then.
pub fn one_at_a_time_wiping(water: &mut Water) -> Result<(), Stop> {
    for shark in water.sharks.clone() {
        take(water, |other| other.cell == shark.cell);
        swim_and_fight(water, shark)?;
    }
    Ok(())
}

/// Works from a list of cells made beforehand, and moves whoever is on each by then.
pub fn one_at_a_time_from_cells(water: &mut Water) -> Result<(), Stop> {
    for Swimmer { cell, .. } in water.sharks.clone() {
        take(water, |shark| shark.cell == cell).into_iter().try_for_each(|shark| swim_and_fight(water, shark))?;
    }
    Ok(())
}

/// Scans the one grid that it also writes to, so a shark that lands further on moves again.
pub fn scanning<const FIGHTS: bool>(water: &mut Water) -> Result<(), Stop> {
    let mut scanned = Cell::new(-1, i32::MAX);
    let (rows, cols) = (water.rows, water.cols);
    while let Some(cell) =
        water.sharks.iter().map(|shark| shark.cell).filter(|&cell| cell > scanned && cell.within(rows, cols)).min()
    {
        scanned = cell;
        for shark in take(water, |shark| shark.cell == cell) {
            if FIGHTS {
                swim_and_fight(water, shark)?;
            } else {
                let moved = water.swum(shark)?;
                water.sharks.extend(moved);
            }
        }
    }
    Ok(())
}

/// A larger newcomer takes the cell, but the shark it beat is never removed.
pub fn residents_survive(crowd: &mut Vec<Swimmer>) {
    let mut largest = 0;
    crowd.retain(|shark| {
        largest = largest.max(shark.size);
        shark.size == largest
    });
}

/// A smaller newcomer is never removed.
pub fn newcomers_survive(crowd: &mut Vec<Swimmer>) {
    let (winner, mut largest) = (crowd.iter().map(|shark| shark.size).max(), 0);
    crowd.retain(|shark| {
        largest = largest.max(shark.size);
        shark.size < largest || Some(shark.size) == winner
    });
}

/// The first to arrive takes no part in the fight.
pub fn first_is_missed(crowd: &mut Vec<Swimmer>) {
    let mut later = crowd.split_off(1);
    keep_largest(&mut later);
    crowd.append(&mut later);
}

/// The first to arrive can win, but is never removed.
pub fn first_is_spared(crowd: &mut Vec<Swimmer>) {
    let (first, winner) = (crowd[0].id, crowd.iter().map(|shark| shark.size).max());
    crowd.retain(|shark| shark.id == first || Some(shark.size) == winner);
}

pub fn winner_grows(crowd: &mut Vec<Swimmer>) {
    let size = crowd.iter().map(|shark| shark.size).sum();
    keep_largest(crowd);
    crowd[0].size = size;
}

pub fn winner_grows_at_each_arrival(crowd: &mut Vec<Swimmer>) {
    let eat = |a: Swimmer, b: Swimmer| Swimmer { size: a.size + b.size, ..if b.size > a.size { b } else { a } };
    *crowd = crowd.drain(..).reduce(eat).into_iter().collect();
}

/// The largest survives, with the speed or direction of the first or the last to arrive.
pub fn mixed_up<const LAST: bool, const SPEED: bool, const FACING: bool>(crowd: &mut Vec<Swimmer>) {
    let other = crowd[if LAST { crowd.len() - 1 } else { 0 }];
    keep_largest(crowd);
    crowd[0].speed = if SPEED { other.speed } else { crowd[0].speed };
    crowd[0].facing = if FACING { other.facing } else { crowd[0].facing };
}

pub fn keep_last(crowd: &mut Vec<Swimmer>) {
    crowd.reverse();
    crowd.truncate(1);
}

pub fn keep_smallest(crowd: &mut Vec<Swimmer>) {
    crowd.sort_by_key(|shark| shark.size);
    crowd.truncate(1);
}

pub fn keep_deepest(column: &mut Vec<Swimmer>) {
    let bottom = column.iter().map(|shark| shark.cell.row).max();
    column.retain(|shark| Some(shark.cell.row) == bottom);
}
