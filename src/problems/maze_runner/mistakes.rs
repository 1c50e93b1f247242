//! What people get wrong about the maze. `en.md` and `ko.md` word those that no rule type brings.

use itertools::Itertools;

use super::game::{self, DIRECTIONS, Maze, Rules, Square, gap, may_step};
use crate::kit::{Cell, Mistakes, Stop, field, form};

pub fn all() -> Mistakes<Rules> {
    let is_over_late = |maze: &Maze, phase| phase == "wear" && maze.is_deserted();
    let by_distance = [
        form!(sought = |maze| Vec::from_iter(nearest(maze))),
        form!(sought = |maze| first_by(maze, |it| maze.distance(it))),
        form!(sought = |maze| maze.inside().min_set_by_key(|&it| maze.distance(it))),
        form!(squares = sized_by_nearest),
    ];
    let ties_by_runner = [
        form!(sought = |maze| first_by(maze, |it| (gap(it, maze.exit), it))),
        form!(sought = |maze| first_by(maze, |it| gap(it, maze.exit))),
        form!(sought = |maze| first_by(maze, |it| (gap(it, maze.exit), it.col, it.row))),
    ];
    let short_searches = [short_by::<1, 1>, short_by::<2, 2>, short_by::<1, 0>, short_by::<0, 1>];
    let scans = [rescan::<false, false>, rescan::<true, false>, rescan::<false, true>, rescan::<true, true>];
    Mistakes::of(game::rules())
        .habit("fallback", FALLBACKS.map(|fallback| form!(fallback = fallback)))
        // This form replaces the whole turn, so it goes before any that replace one phase of it.
        .own("all-out-missed", [form!(turn = game::rules().turn.until("all-out", is_over_late))])
        .shaped_by(&["fallback"])
        .own("square-by-distance", by_distance)
        .own("square-tie-by-runner", ties_by_runner)
        .own("square-corner-miscomputed", [form!(squares = slid_to_far_end), form!(sought = by_far_corner)])
        .own("shared-cell-merged", [step_as_flags::<false>, step_as_flags::<true>].map(|it| form!(turn["step"] = it)))
        .own("shared-cell-merged", [form!(turn["step"] = step_overwriting_counts)])
        .own("shared-cell-left-behind", [carry_one::<false>, carry_one::<true>].map(|carry| form!(carries = carry)))
        .own("square-search-stops-short", short_searches.map(|fits| form!(fits = fits)))
        .own("square-search-stops-short", [form!(squares = with_early_corner)])
        .shaped_by(&["fallback"])
        .own("whole-maze-never-turns", [form!(fits = |square, size| square.side < size)])
        .shaped_by(&["fallback"])
        .passes_on("CodeTree")
        .own("runner-carried-twice", scans.map(|scan| form!(carries = scan)))
        .own("escaped-still-found", [form!(sought = |maze| with_escaped_on(maze.exit, maze))])
        .own("escaped-still-found", [form!(sought = |maze| maze.runners.iter().map(|runner| runner.cell).collect())])
        .own("escaped-still-found", [form!(sought = escaped_in_last_cell)])
        .own("steps-read-again", [step_in_scan::<false>, step_in_scan::<true>].map(|step| form!(turn["step"] = step)))
        .own("no-sideways-try", [form!(may_step = is_sideways_only_in_exits_row)])
        .own("steps-both-ways", [form!(turn["step"] = step_both_ways)])
        .own("step-not-nearer", [form!(may_step = is_best_open_neighbour)])
        .own("walls-ignored", [form!(may_step = |maze, from, to| maze.distance(to) < maze.distance(from))])
        .usual(field!(order))
        .usual(field!(choice))
        .own("inside-misjudged", [carry_within::<1>, carry_within::<-1>].map(|carry| form!(carries = carry)))
        .own("runners-not-carried", [form!(carries = |_, _, _| 0)])
        .own("exit-not-carried", [form!(carries_exit = false)])
        .usual(field!(spin))
        .usual(field!(update))
        .own("all-walls-worn", [form!(turn["wear"] = |maze, _| maze.wear(maze.walls.cells()))])
        .own("exit-misprinted", MISPRINTS.map(|output| form!(output = output)))
        .usual(field!(turn))
        .without(&["wear-skipped-in-last-turn", "square-ignores-side", "square-ignores-row"])
}

type Fallback = fn(&Maze) -> Result<Square, Stop>;

/// A search that finds nothing leaves the last square, no value at all, an empty square, or the whole maze.
const FALLBACKS: [Fallback; 4] = [
    |maze| Some(maze.square).filter(|&square| square != Square::NONE).ok_or(Stop::Unknown),
    |_| Err(Stop::Crash),
    |_| Ok(Square::NONE),
    |maze| Ok(Square { corner: Cell::default(), side: maze.walls.rows }),
];

/// Counted from 0, column first, or on the line of the total.
const MISPRINTS: [fn(&Maze) -> String; 3] = [
    |maze| format!("{}\n{} {}", maze.steps(), maze.exit.row, maze.exit.col),
    |maze| format!("{}\n{} {}", maze.steps(), maze.exit.col + 1, maze.exit.row + 1),
    |maze| format!("{} {} {}", maze.steps(), maze.exit.row + 1, maze.exit.col + 1),
];

/// One runner is picked before any square is looked at.
fn first_by<Rank: Ord>(maze: &Maze, rank: impl Fn(Cell) -> Rank) -> Vec<Cell> {
    Vec::from_iter(maze.inside().min_by_key(|&cell| rank(cell)))
}

fn nearest(maze: &Maze) -> Option<Cell> {
    maze.inside().min_by_key(|&cell| (maze.distance(cell), cell))
}

/// Only the side comes from the nearest runner; any runner will do in a square of that side.
fn sized_by_nearest(maze: &Maze, cell: Cell) -> [Square; 2] {
    let least = nearest(maze).map_or(0, |nearest| gap(nearest, maze.exit));
    maze.squares_round(cell, gap(cell, maze.exit).max(least) + 1)
}

/// The corner is taken to be the lesser row and the lesser column of the runner and the exit.
fn slid_to_far_end(maze: &Maze, cell: Cell) -> [Square; 2] {
    let [_, far] = maze.squares_round(cell, gap(cell, maze.exit) + 1);
    [far; 2]
}

/// Corners are compared while they may still lie above or left of the board.
fn by_far_corner(maze: &Maze) -> Vec<Cell> {
    first_by(maze, |cell| (gap(cell, maze.exit), cell.row.max(maze.exit.row), cell.col.max(maze.exit.col)))
}

fn with_escaped_on(cell: Cell, maze: &Maze) -> Vec<Cell> {
    maze.runners.iter().map(|runner| if runner.is_inside { runner.cell } else { cell }).collect()
}

/// In Python, a runner who is put on (-1, -1) is in the last cell.
fn escaped_in_last_cell(maze: &Maze) -> Vec<Cell> {
    with_escaped_on(Cell::new(maze.walls.rows - 1, maze.walls.cols - 1), maze)
}

/// No square reaches into so many of the last rows and columns.
fn short_by<const ROWS: i32, const COLS: i32>(Square { corner, side }: Square, size: i32) -> bool {
    corner.row + side <= size - ROWS && corner.col + side <= size - COLS
}

/// The loops over the corner stop one short, so only a side of 3 or more reaches the last row or column.
fn with_early_corner(maze: &Maze, cell: Cell) -> [Square; 2] {
    let farthest = cell.row.max(cell.col).max(maze.exit.row).max(maze.exit.col);
    let least = if farthest == maze.walls.rows - 1 { 3 } else { 2 };
    maze.squares_round(cell, (gap(cell, maze.exit) + 1).max(least))
}

fn standing_on(maze: &Maze, cell: Cell) -> Vec<usize> {
    maze.runners.iter().positions(|runner| runner.is_inside && runner.cell == cell).collect()
}

/// The runners of each cell that has some, row by row.
fn crowds(maze: &Maze) -> Vec<Vec<usize>> {
    maze.inside().sorted().dedup().map(|cell| standing_on(maze, cell)).collect()
}

fn step_as_flags<const ONLY_AS_READ: bool>(maze: &mut Maze, rules: &Rules) -> Result<(), Stop> {
    if !ONLY_AS_READ || maze.square == Square::NONE {
        crowds(maze).iter().flat_map(|crowd| &crowd[1..]).for_each(|&runner| maze.runners[runner].is_inside = false);
    }
    game::step(maze, rules)
}

/// Each cell's count is assigned to the new grid, over those who came there first.
fn step_overwriting_counts(maze: &mut Maze, rules: &Rules) -> Result<(), Stop> {
    let before = crowds(maze);
    game::step(maze, rules)?;
    for [earlier, later] in before.iter().array_combinations() {
        if maze.runners[earlier[0]].cell == maze.runners[later[0]].cell {
            earlier.iter().for_each(|&runner| maze.runners[runner].is_inside = false);
        }
    }
    Ok(())
}

/// A runner who steps down or right is met again later in the scan, or is dragged along by those whom he joins.
fn step_in_scan<const SKIPS_EMPTY: bool>(maze: &mut Maze, rules: &Rules) -> Result<(), Stop> {
    for cell in maze.walls.cells().filter(|cell| !SKIPS_EMPTY || maze.inside().contains(cell)).collect_vec() {
        standing_on(maze, cell).into_iter().for_each(|runner| maze.advance(runner, rules.order.dirs(), rules));
    }
    Ok(())
}

/// The loop over the directions goes on after a step.
fn step_both_ways(maze: &mut Maze, rules: &Rules) -> Result<(), Stop> {
    for (runner, &dir) in (0..maze.runners.len()).cartesian_product(rules.order.dirs()) {
        maze.advance(runner, &[dir], rules);
    }
    Ok(())
}

fn is_sideways_only_in_exits_row(maze: &Maze, from: Cell, to: Cell) -> bool {
    may_step(maze, from, to) && (to.row != from.row || from.row == maze.exit.row)
}

/// With no step nearer, a step away will do.
fn is_best_open_neighbour(maze: &Maze, from: Cell, to: Cell) -> bool {
    let is_stuck = || !DIRECTIONS.iter().any(|&dir| may_step(maze, from, from.step(dir)));
    may_step(maze, from, to) || maze.walls.get(to) == Some(&0) && is_stuck()
}

fn carry_one<const TAKES_LAST: bool>(maze: &Maze, runner: usize, _: &Rules) -> usize {
    let cell = maze.runners[runner].cell;
    let crowd = standing_on(maze, cell);
    let taken = if TAKES_LAST { crowd.last() } else { crowd.first() };
    usize::from(maze.square.holds(cell) && taken == Some(&runner))
}

/// A runner is found again for as long as he lands on a cell that the scan has yet to read.
fn rescan<const BY_NEW_CELL: bool, const SKIPS_EMPTY: bool>(maze: &Maze, runner: usize, rules: &Rules) -> usize {
    let carry = |cell| maze.square.carry(cell, 1, rules);
    let rank = |cell| if BY_NEW_CELL { carry(cell) } else { cell };
    let next = |&from: &Cell| Some(carry(from)).filter(|&to| rank(to) > rank(from));
    let is_read = |cell: &Cell| maze.square.holds(*cell) && (!SKIPS_EMPTY || maze.inside().contains(cell));
    std::iter::successors(Some(maze.runners[runner].cell), next).take_while(is_read).count()
}

/// The test for the inside of the square takes its side to be so many lines longer.
fn carry_within<const LINES: i32>(maze: &Maze, runner: usize, _: &Rules) -> usize {
    Square { side: maze.square.side + LINES, ..maze.square }.holds(maze.runners[runner].cell).into()
}
