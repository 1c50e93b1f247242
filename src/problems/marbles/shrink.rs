//! Smaller boards, biggest cuts first.

use super::input::Maze;
use crate::kit::{Cell, Grid};

/// Less floor leaves the marbles fewer places to go, and a learner fewer to think about.
pub fn size(maze: &Maze) -> Vec<u64> {
    let walls = maze.walls.values();
    vec![walls.len() as u64, walls.iter().filter(|&&wall| !wall).count() as u64]
}

pub fn smaller(maze: &Maze) -> impl Iterator<Item = Maze> {
    let Grid { rows, cols, .. } = maze.walls;
    let lines = (1..rows - 1).map(move |row| (row, cols)).chain((1..cols - 1).map(move |col| (rows, col)));
    // A marble or the hole on the line that goes is pushed to either side of it.
    let thinner =
        [0, -1].into_iter().flat_map(move |push| lines.clone().filter_map(move |line| without_line(maze, line, push)));
    let floor = maze.walls.cells().filter(|&cell| maze.symbol(cell) == '.');
    let walled = floor.map(|cell| {
        let mut maze = maze.clone();
        maze.walls[cell] = true;
        maze
    });
    thinner.chain(walled)
}

/// Removes `row` or `col`; the other of the two lies past the board.
fn without_line(maze: &Maze, (row, col): (i32, i32), push: i32) -> Option<Maze> {
    let Grid { rows, cols, .. } = maze.walls;
    let old = |cell: Cell| Cell::new(cell.row + i32::from(cell.row >= row), cell.col + i32::from(cell.col >= col));
    let mut walls =
        Grid::from_fn(rows - i32::from(row < rows), cols - i32::from(col < cols), |cell| maze.walls[old(cell)]);
    let shift = |at: i32, line: i32| if at == line { at + push } else { at - i32::from(at > line) };
    let [red, blue, hole] =
        [maze.red, maze.blue, maze.hole].map(|cell| Cell::new(shift(cell.row, row), shift(cell.col, col)));
    for cell in [red, blue, hole] {
        (!walls.on_edge(cell)).then(|| walls[cell] = false)?;
    }
    Some(Maze { walls, red, blue, hole })
}
