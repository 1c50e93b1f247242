//! Wrong versions of rules that take more than a line. `mistakes.rs` names and explains them.

use std::borrow::Cow;

use super::input::Maze;
use super::model::{Marbles, Table};
use super::search::Search;
use crate::kit::{Cell, Dir, Grid, Stop};

pub fn through_each_other(table: &Table, Marbles { red, blue }: Marbles, dir: Dir) -> Result<Marbles, Stop> {
    Ok(Marbles { red: table.roll(true, red, dir, None)?, blue: table.roll(false, blue, dir, None)? })
}

pub fn without_blue(table: &Table, marbles: Marbles, dir: Dir) -> Result<Marbles, Stop> {
    Ok(Marbles { red: table.roll(true, marbles.red, dir, None)?, ..marbles })
}

/// Both roll to one cell, and then `red_steps_back`, told whether red led, picks the one that gives way.
pub fn parted(table: &Table, marbles: Marbles, dir: Dir, red_steps_back: fn(bool) -> bool) -> Result<Marbles, Stop> {
    let mut after = through_each_other(table, marbles, dir)?;
    if after.red == after.blue && (after.red != table.maze.hole || table.rules.dropped_marble_blocks) {
        let mover = if red_steps_back(marbles.red_leads(dir)) { &mut after.red } else { &mut after.blue };
        *mover = mover.step(dir.opposite());
    }
    Ok(after)
}

/// The follower goes no further than the leader did: in the whole row or column (`WHOLE_LINE`) or only
/// with no wall between them, and even when the leader drops (`ON_DROP`) or not.
pub fn in_step<const WHOLE_LINE: bool, const ON_DROP: bool>(
    table: &Table,
    before: Marbles,
    dir: Dir,
) -> Result<Marbles, Stop> {
    let red_leads = before.red_leads(dir);
    let mut after = table.in_turn(red_leads, before, dir)?;
    let (leader, led_to, follower, rest) = match red_leads {
        true => (before.red, after.red, before.blue, &mut after.blue),
        false => (before.blue, after.blue, before.red, &mut after.red),
    };
    let distance = |a: Cell, b: Cell| (a.row - b.row).abs() + (a.col - b.col).abs();
    let in_line = if dir.is_vertical() { leader.col == follower.col } else { leader.row == follower.row };
    let in_lane =
        in_line && distance(follower, table.roll(!red_leads, follower, dir, None)?) >= distance(follower, leader);
    if (if WHOLE_LINE { in_line } else { in_lane }) && (ON_DROP || led_to != table.maze.hole) {
        *rest = (0..distance(leader, led_to).min(distance(follower, *rest))).fold(follower, |cell, _| cell.step(dir));
    }
    Ok(after)
}

pub fn one_cell(table: &Table, before: Marbles, dir: Dir) -> Result<Marbles, Stop> {
    let after = table.in_turn(before.red_leads(dir), before, dir)?;
    let nudged = |from: Cell, to: Cell| if from == to { from } else { from.step(dir) };
    Ok(Marbles { red: nudged(before.red, after.red), blue: nudged(before.blue, after.blue) })
}

/// Columns from N−`INSET` on are out of bounds.
pub fn bounded_by_rows<const INSET: i32>(maze: &Maze) -> Result<Cow<'_, Maze>, Stop> {
    let Grid { rows, cols, .. } = maze.walls;
    Ok(Cow::Owned(Maze {
        walls: Grid::from_fn(rows, cols, |cell| maze.walls[cell] || cell.col >= rows - INSET),
        ..*maze
    }))
}

/// Only N columns of each line are kept. A taller board ends the program, and a wider one has no wall on its right.
pub fn copied_by_rows(maze: &Maze) -> Result<Cow<'_, Maze>, Stop> {
    let Grid { rows, cols, .. } = maze.walls;
    match maze.red.col.max(maze.blue.col) {
        _ if rows > cols => Err(Stop::Crash),
        col if col >= rows => Err(Stop::Unknown),
        _ => Ok(Cow::Owned(Maze { walls: Grid::from_fn(rows, rows, |cell| maze.walls[cell]), ..*maze })),
    }
}

/// Whether the queue emptied before a state `PAST` tilts beyond the limit came up. With `LOSSES`, tilts that drop blue were queued too.
pub fn ran_dry<const PAST: usize, const LOSSES: bool>(search: &Search, limit: usize) -> bool {
    let deepest =
        search.nodes.iter().map(|node| node.tilts).max().unwrap_or(0).max(if LOSSES { search.deepest_loss } else { 0 });
    search.win.is_none() && !search.gave_up && deepest.saturating_sub(PAST) < limit
}

pub fn swap_letters<const VERTICAL: bool, const HORIZONTAL: bool>(tilts: &mut [Dir]) {
    for tilt in tilts.iter_mut().filter(|tilt| if tilt.is_vertical() { VERTICAL } else { HORIZONTAL }) {
        *tilt = tilt.opposite();
    }
}

/// Rows and columns change places: up is written as left, and down as right.
pub fn swap_axes(tilts: &mut [Dir]) {
    for tilt in tilts {
        *tilt = tilt.turned(if tilt.is_vertical() { 2 } else { -2 });
    }
}
