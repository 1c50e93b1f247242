//! What people get wrong about the marbles. `en.md` and `ko.md` word each mistake.

use itertools::iproduct;

use super::game::{self, BLUE, Fate, Marble, Marbles, RED, RollBoth, in_front, leader_first, other, reds_lead};
use super::input::{Maze, Prints, TILTS, Task};
use super::wrong_rules::{self, in_step, over_hole, parted, through_each_other};
use super::wrong_searches::{ANYWHERE, PLAIN, Program, depth_first, ran_dry};
use crate::kit::{Dir, Form, Mistakes};

/// The kit's `form!` for a [`Program`], which has two parts: `rules.field = value` and `style.field = value`.
macro_rules! form {
    (@rules $program:ident) => { $program.rules };
    (@style $program:ident) => { $program.style.get_or_insert(PLAIN) };
    ($($part:ident.$field:ident = $value:expr),+) => {
        Form::<Program> {
            fields: vec![$(stringify!($field)),+],
            apply: Box::new(move |program| { $(form!(@$part program).$field = $value;)+ }),
            given: None,
        }
    };
}

pub fn all(task: Task) -> Mistakes<Program> {
    let limits = Mistakes::of(Program { rules: game::rules(task), style: None })
        .own("tilt-limit-kept", [10, 11].map(|limit| form!(rules.limit = Some(limit))))
        .own("eleventh-tilt", [form!(rules.limit = Some(11))])
        .own("nine-tilts", [form!(rules.limit = Some(9))])
        .own("no-tilt-limit", [form!(rules.limit = None)]);
    outputs(rolling(searches(drops(limits), task)), task)
        .own("leader-by-start", leaders_by_start())
        .without(match task.limit {
            Some(_) => &["tilt-limit-kept"],
            None => &["eleventh-tilt", "nine-tilts", "no-tilt-limit"],
        })
        .without(match task.prints {
            Prints::Whether => &["first-win-found", "count-off-by-one", "path-reversed", "path-letters-swapped"],
            Prints::Count => &["path-reversed", "path-letters-swapped"],
            Prints::Path => &[],
        })
}

fn drops(list: Mistakes<Program>) -> Mistakes<Program> {
    let red_wins = [
        form!(rules.wins = |tilt| tilt.dropped[RED]),
        form!(rules.wins = |tilt| tilt.dropped[RED] && (!tilt.dropped[BLUE] || reds_lead(tilt.before, tilt.dir) > 0)),
        form!(rules.wins = |tilt| tilt.dropped[RED] && (!tilt.dropped[BLUE] || reds_lead(tilt.before, tilt.dir) > 1)),
    ];
    let gives_up = [
        form!(style.ends_search = |tilt| tilt.fate == Fate::Fails),
        form!(style.ends_state = |tilt| tilt.fate == Fate::Fails),
        form!(style.ends_search = |tilt| tilt.fate == Fate::Fails && tilt.dropped[RED]),
        form!(style.ends_search = |tilt| tilt.fate == Fate::Fails && !tilt.dropped[RED]),
    ];
    let rolls_over = [
        form!(rules.roll = over_hole::<true>, rules.dropped = wrong_rules::dropped_before_parting),
        form!(rules.roll = over_hole::<false>),
        form!(rules.roll = over_hole::<true>),
    ];
    list.own("red-wins-though-blue-drops", red_wins)
        .own("blue-drop-ends-search", gives_up)
        .shaped_by(&["order", "search"])
        .own("plays-on-after-blue-drops", [form!(rules.fails = |tilt| tilt.dropped[BLUE] && tilt.dropped[RED])])
        .own("rolls-over-hole", rolls_over)
}

fn searches(list: Mistakes<Program>, task: Task) -> Mistakes<Program> {
    let queued: [fn(Fate) -> bool; 3] = [|fate| fate == Fate::Rolls, |fate| fate != Fate::Wins, |_| true];
    let breadth = iproduct!(queued, [(true, false), (false, false), (false, true)]).map(|(queues, (start, late))| {
        form!(style.queues = queues, style.marks_start = start, style.marks_on_leaving_queue = late)
    });
    let depth = [true, false].map(|start| form!(style.walk = depth_first, style.marks_start = start));
    let recursion = iproduct!([None, Some(0), Some(1)], [true, false], [true, false]).map(|(prunes, cut, start)| {
        form!(style.prunes = prunes, style.marks_when_cut = cut, style.marks_start = start)
    });
    let skips = [
        form!(rules.counts = |tilt| tilt.before[RED] != tilt.after[RED]),
        form!(rules.counts = |tilt| tilt.before[RED] != tilt.after[RED] && tilt.before[BLUE] != tilt.after[BLUE]),
    ];
    list.habit("order", Dir::orders(TILTS).map(|order| form!(style.order = order)))
        // Without a limit, a depth-first search that forgets its marks would never finish.
        .habit("search", breadth.chain(depth.into_iter().filter(|_| task.limit.is_some())))
        .habit("recursion", recursion)
        .own("seen-red-only", [form!(style.keys = |[red, _]| [[red, ANYWHERE]; 2])])
        .shaped_by(&["order", "search"])
        .own("seen-per-marble", [form!(style.keys = |[red, blue]| [[red, ANYWHERE], [ANYWHERE, blue]])])
        .shaped_by(&["order", "search"])
        .own("dfs-never-unmarks", [form!(style.unmarks = false).given(form!(style.walk = depth_first))])
        .shaped_by(&["order", "recursion"])
        .own("one-marble-tilt-skipped", skips)
        .own("first-win-found", [form!(style.stops_at_first_win = true).given(form!(style.walk = depth_first))])
        .shaped_by(&["order"])
}

fn rolling(list: Mistakes<Program>) -> Mistakes<Program> {
    let short = [in_step::<false, false>, in_step::<false, true>, in_step::<true, false>, in_step::<true, true>];
    let floors = [
        form!(rules.is_floor = |maze, cell, _| !maze.walls[cell] && cell != maze.red && cell != maze.blue),
        form!(rules.is_floor = |maze, cell, marble| !maze.walls[cell] && cell != [maze.blue, maze.red][marble]),
        form!(rules.is_floor = |maze, cell, _| !maze.walls[cell] && cell != maze.red),
        form!(rules.is_floor = |maze, cell, _| !maze.walls[cell] && cell != maze.blue),
    ];
    let boards = [wrong_rules::bounded_by_rows::<0>, wrong_rules::bounded_by_rows::<1>, wrong_rules::copied_by_rows];
    list.own("red-always-moves-first", [led_by(leader_first, |_, _, _| RED)])
        .own("blue-always-moves-first", [led_by(leader_first, |_, _, _| BLUE)])
        .own("marbles-overlap", [form!(rules.roll_both = through_each_other)])
        .own("wrong-marble-steps-back", [led_by(parted, |_, marbles, dir| other(in_front(marbles, dir)))])
        .own("wrong-marble-steps-back", [BLUE, RED].map(|leader| led_by(parted, move |_, _, _| leader)))
        .own("follower-stops-short", short.map(|short| form!(rules.roll_both = short)))
        .own("rolls-one-cell", [form!(rules.roll_both = wrong_rules::one_cell)])
        .own("blue-ignored", [form!(rules.roll_both = wrong_rules::without_blue)])
        .twins("blue-ignored", &["red-wins-though-blue-drops", "plays-on-after-blue-drops"])
        .own("start-cells-block", floors)
        .own("rows-for-columns", boards.map(|board| form!(rules.board = board)))
}

fn led_by(
    roll: RollBoth,
    leader: impl Fn(&Maze, Marbles, Dir) -> Marble + Copy + Send + Sync + 'static,
) -> Form<Program> {
    form!(rules.roll_both = roll, rules.leader = Box::new(leader))
}

/// To compare rows, columns or their sums is to ask who leads in one fixed direction.
fn leaders_by_start() -> impl Iterator<Item = Form<Program>> {
    let leader =
        |marbles, fixed, on_tie| if reds_lead(marbles, fixed) == 0 { on_tie } else { in_front(marbles, fixed) };
    // Marbles that meet share a row or a column, so they never tie along a diagonal.
    let diagonals = iproduct!([Dir::UpLeft, Dir::DownRight, Dir::UpRight, Dir::DownLeft], [RED]);
    let before_tilt = iproduct!([parted, leader_first], diagonals.chain(iproduct!(TILTS, [RED, BLUE])))
        .map(move |(roll, (fixed, on_tie))| led_by(roll, move |_, marbles, _| leader(marbles, fixed, on_tie)));
    let in_input = iproduct!([Dir::UpLeft, Dir::DownRight], [RED, BLUE])
        .map(move |(fixed, on_tie)| led_by(parted, move |maze, _, _| leader([maze.red, maze.blue], fixed, on_tie)));
    let read_first = [RED, BLUE]
        .map(|first| led_by(parted, move |maze, _, _| if maze.red < maze.blue { first } else { other(first) }));
    before_tilt.chain(in_input).chain(read_first)
}

fn outputs(list: Mistakes<Program>, task: Task) -> Mistakes<Program> {
    use Prints::{Count, Path, Whether};
    let silences = [
        form!(style.on_no_win = |found, limit| ran_dry(found, limit, 0).then_some("")),
        form!(style.on_no_win = |found, limit| ran_dry(found, limit, 0).then_some("None")),
        form!(style.on_no_win = |found, limit| ran_dry(found, limit, 1).then_some("")),
        form!(style.on_no_win = |found, limit| ran_dry(found, limit, 1).then_some("None")),
        form!(style.on_no_win = |found, limit| (ran_dry(found, limit, 1) && found.deepest_loss <= limit).then_some("")),
        form!(style.on_no_win = |_, _| Some("")),
        form!(style.on_no_win = |_, _| Some("None")),
    ];
    let formats = [(Whether, "0"), (Count, "-1"), (Path, "-1"), (Whether, "-1"), (Count, "0")].into_iter();
    let formats = formats.filter(|&format| format != (task.prints, game::rules(task).on_loss));
    // A whole sibling's program brings its limit along with its format.
    let sibling = |win, loss, limit| form!(rules.on_win = win, rules.on_loss = loss, rules.limit = limit);
    let siblings = match task {
        Task { limit: None, .. } => vec![sibling(Whether, "0", Some(10)), sibling(Path, "-1", Some(10))],
        Task { prints: Count, .. } => Vec::new(),
        _ => vec![sibling(Count, "-1", None)],
    };
    let swaps = [
        form!(rules.spell = |line| turn_letters(line, 4, 0)),
        form!(rules.spell = |line| turn_letters(line, 0, 4)),
        form!(rules.spell = |line| turn_letters(line, 4, 4)),
        form!(rules.spell = |line| turn_letters(line, 2, -2)),
    ];
    list.own("no-answer-when-exhausted", silences.into_iter().take(if task.limit.is_some() { 7 } else { 2 }))
        .own(
            "sibling-output",
            formats.map(|(win, loss)| form!(rules.on_win = win, rules.on_loss = loss)).chain(siblings),
        )
        .own("count-off-by-one", [form!(rules.count = |tilts| tilts - 1), form!(rules.count = |tilts| tilts + 1)])
        .own("path-reversed", [form!(rules.spell = |line| line.reverse())])
        .own("path-letters-swapped", swaps)
}

/// Turns the vertical tilts and the horizontal ones, each by so many eighths of a circle.
fn turn_letters(line: &mut [Dir], vertical: i32, horizontal: i32) {
    for dir in line {
        *dir = dir.turned(if dir.is_vertical() { vertical } else { horizontal });
    }
}
