//! Boards, each kind named for what it exposes. Random boards almost never test the limit on tilts
//! or the search, so most kinds are found by climbing.

use super::input::{JUDGE_SIDE, Maze, Task};
use super::model::{self, Rules, key};
use super::{Marbles, fast};
use crate::kit::{Cell, Grid, Kind, Rng, Text, Trace};

const SIDE: i32 = JUDGE_SIDE as i32;

pub const KINDS: &[Kind<Marbles>] = &[
    Kind::small("random", Text::new("an ordinary board", "평범한 보드"), random),
    Kind::small("tiny", Text::new("a board of a few cells", "칸이 몇 개뿐인 보드"), tiny),
    Kind::small(
        "one-lane",
        Text::new("marbles that start in one row or column", "두 구슬이 한 줄에서 출발하는 보드"),
        one_lane,
    ),
    Kind::small(
        "winding",
        Text::new("a board that needs 3 to 8 tilts", "3~8번 기울여야 하는 보드"),
        |rng, _| {
            let tilts = rng.range(3..=8);
            needing(rng, tilts)
        },
    ),
    Kind::small(
        "nine-tilts",
        Text::new("a board that needs exactly 9 tilts", "정확히 9번 기울여야 하는 보드"),
        |rng, _| needing(rng, 9),
    ),
    Kind::small(
        "ten-tilts",
        Text::new("a board that needs exactly 10 tilts", "정확히 10번 기울여야 하는 보드"),
        |rng, _| needing(rng, 10),
    ),
    Kind::small(
        "eleven-tilts",
        Text::new("a board that needs exactly 11 tilts", "정확히 11번 기울여야 하는 보드"),
        |rng, _| needing(rng, 11),
    ),
    Kind::small(
        "past-the-limit",
        Text::new("a board that needs 12 tilts or more", "12번 이상 기울여야 하는 보드"),
        |rng, _| {
            let tilts = rng.pick(&[12, 12, 13, 14, 16]);
            needing(rng, tilts)
        },
    ),
    Kind::small(
        "blue-only-tilt",
        Text::new("a board that needs a tilt that moves only blue", "파란 구슬만 움직이는 기울이기가 필요한 보드"),
        |rng, task| {
            defeating(rng, task, &Rules { follows: |before, after| before.red != after.red, ..Rules::of(task) })
        },
    ),
    Kind::small(
        "old-cells-new-pair",
        Text::new(
            "a board where both marbles must return to cells they have been on",
            "두 구슬이 모두 지나온 칸으로 돌아가야 하는 보드",
        ),
        |rng, task| {
            defeating(
                rng,
                task,
                &Rules { keys: |marbles| [key(marbles.red), 1 << 32 | key(marbles.blue)], ..Rules::of(task) },
            )
        },
    ),
    Kind::large(
        "roomy-dead-end",
        Text::new("the largest board, with many states and no win", "상태는 많지만 성공할 수 없는 가장 큰 보드"),
        |rng, _| best_of(rng, |(win, states)| if win.is_none() { states } else { 0 }),
    ),
    Kind::large(
        "longest-way",
        Text::new("the largest board, with a very long way to a win", "아주 여러 번 기울여야 하는 가장 큰 보드"),
        |rng, _| best_of(rng, |(win, _)| win.unwrap_or(0)),
    ),
];

fn scattered(rng: &mut Rng, rows: i32, cols: i32, wall_percent: i32) -> Maze {
    let edge = |cell: Cell| cell.row % (rows - 1) == 0 || cell.col % (cols - 1) == 0;
    let mut walls = Grid::from_fn(rows, cols, |cell| edge(cell) || rng.percent(wall_percent));
    let spots = rng.distinct(3, ((rows - 2) * (cols - 2)) as usize);
    let [red, blue, hole] =
        [0, 1, 2].map(|thing| Cell::new(1 + spots[thing] as i32 / (cols - 2), 1 + spots[thing] as i32 % (cols - 2)));
    [red, blue, hole].into_iter().for_each(|cell| walls[cell] = false);
    Maze { walls, red, blue, hole }
}

fn either_way(rng: &mut Rng, shapes: &[(i32, i32)]) -> (i32, i32) {
    let (short, long) = rng.pick(shapes);
    if rng.percent(50) { (short, long) } else { (long, short) }
}

fn random(rng: &mut Rng, _: Task) -> Maze {
    let (rows, cols, walls) = (rng.range(4..=SIDE), rng.range(4..=SIDE), rng.range(5..=30));
    scattered(rng, rows, cols, walls)
}

fn tiny(rng: &mut Rng, _: Task) -> Maze {
    let (rows, cols) = either_way(rng, &[(3, 5), (3, 6), (4, 4), (4, 5), (4, 5), (4, 6), (5, 5), (5, 6)]);
    scattered(rng, rows, cols, 20)
}

fn one_lane(rng: &mut Rng, _: Task) -> Maze {
    loop {
        let (rows, cols) = either_way(rng, &[(3, 8), (4, 6), (4, 7), (5, 6), (5, 7), (6, 6), (6, 8)]);
        let maze = scattered(rng, rows, cols, 20);
        if maze.red.row == maze.blue.row || maze.red.col == maze.blue.col {
            return maze;
        }
    }
}

/// Flips one wall, or moves one thing.
fn nudged(rng: &mut Rng, maze: &Maze) -> Maze {
    let mut maze = maze.clone();
    let cell = Cell::new(rng.range(1..=maze.walls.rows - 2), rng.range(1..=maze.walls.cols - 2));
    if ![maze.red, maze.blue, maze.hole].contains(&cell) {
        let thing = [&mut maze.red, &mut maze.blue, &mut maze.hole].into_iter().nth(rng.below(6));
        maze.walls[cell] = thing.map(|thing| *thing = cell).is_none() && !maze.walls[cell];
    }
    maze
}

/// Nudges `maze` for as long as its score does not fall, until that is `usize::MAX` or the steps run out.
fn climb(rng: &mut Rng, mut maze: Maze, steps: usize, score: impl Fn(&Maze) -> usize) -> (Maze, bool) {
    let mut best = score(&maze);
    for _ in 0..steps {
        if best == usize::MAX {
            break;
        }
        let next = nudged(rng, &maze);
        let points = score(&next);
        if points >= best {
            (maze, best) = (next, points);
        }
    }
    (maze, best == usize::MAX)
}

/// Climbs from fresh boards of at most 49 cells, small enough to trace by hand, until one tops out.
fn sought(rng: &mut Rng, score: impl Fn(&Maze) -> usize) -> Maze {
    loop {
        let (rows, cols) = either_way(rng, &[(5, 7), (5, 8), (5, 9), (6, 6), (6, 7), (6, 8), (6, 8), (7, 7), (7, 7)]);
        let start = scattered(rng, rows, cols, 20);
        if let (maze, true) = climb(rng, start, 150, &score) {
            return maze;
        }
    }
}

fn fewest(maze: &Maze) -> Option<usize> {
    fast::sweep(maze).0.map(|tilts| tilts.len())
}

fn needing(rng: &mut Rng, tilts: i32) -> Maze {
    sought(rng, |maze| fewest(maze).map_or(0, |found| usize::MAX - found.abs_diff(tilts as usize)))
}

/// A board on which `wrong` rules print something else. Longer wins give them more chances to.
fn defeating(rng: &mut Rng, task: Task, wrong: &Rules) -> Maze {
    let right = Rules::of(task);
    let first_line = |rules, maze: &Maze| {
        model::play(rules, maze, &mut Trace::default()).map(|output| output.lines().next().map(String::from))
    };
    sought(rng, |maze| match fewest(maze) {
        Some(4..=10) if first_line(wrong, maze) != first_line(&right, maze) => usize::MAX,
        Some(tilts @ ..=10) => tilts.min(7),
        _ => 0,
    })
}

/// The largest board, climbed by a score of (fewest tilts, states).
fn best_of(rng: &mut Rng, score: fn((Option<usize>, usize)) -> usize) -> Maze {
    let start = scattered(rng, SIDE, SIDE, 15);
    let scored = |maze: &Maze| {
        let (win, states) = fast::sweep(maze);
        score((win.map(|tilts| tilts.len()), states))
    };
    climb(rng, start, 2000, scored).0
}
