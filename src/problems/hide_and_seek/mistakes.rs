//! What people get wrong about the chase. `en.md` and `ko.md` word those that no rule type brings.

use itertools::Itertools;

use super::game::{self, Chase, Pose, RANGE, Rules, Runner, Spiral};
use crate::kit::Dir::{Down, Left, Right, Up};
use crate::kit::{Amount, Cell, Mistakes, Stop, field, form};

pub fn all() -> Mistakes<Rules> {
    let routes = |all: &[fn(&Spiral, usize) -> Pose]| all.iter().map(|&route| form!(route = route)).collect_vec();
    Mistakes::of(game::rules())
        .own("change-over-incomplete", routes(&[restart_turned::<2>, restart_turned::<1>]))
        .own("change-over-incomplete", routes(&[stuck_at_corner, pause_at_ends]))
        .own("runner-enters-seeker", [form!(lands = blocked_only::<true>), form!(lands = blocked_only::<false>)])
        .own("runner-enters-seeker", [form!(lands = |_, _, to| Some(to))])
        .own("sight-leaves-board", [form!(sight = unclipped::<true>), form!(sight = unclipped::<false>)])
        .own("sight-leaves-board", [form!(sight = unclipped_for_trees)])
        .own("faces-wrongly-on-way-back", routes(&[late_on_way_back, outward_on_way_back]))
        .own("looks-before-turning-at-ends", routes(&[late_at_ends::<1>, late_at_ends::<2>]))
        .passes_on("CodeTree")
        .own("looks-before-turning", routes(&[late]))
        .own("distant-runners-lost", [form!(turn["run"] = drop_distant)])
        .own("blocked-runner-lost", [form!(lands = |chase, _, to| (to != chase.seeker.cell).then_some(to))])
        .own("arrivals-overwritten", [form!(turn["run"] = overwrite::<true>), form!(turn["run"] = overwrite::<false>)])
        .own("caught-again", [form!(remove_caught = |_| Ok(())), form!(count = count_with_fallen)])
        .own("wrong-runner-removed", [form!(remove_caught = pop::<false>), form!(remove_caught = pop::<true>)])
        .usual(field!(bounce))
        .without(&["bounce-wraps"])
        .own("runner-leaves-board", [form!(lands = step_off_board)])
        .own("size-built-in", routes(&[centred_as_in_sample, starting_as_in_sample]))
        .own("crowd-counts-once", [form!(count = |chase| chase.caught.iter().map(|it| it.pose.cell).dedup().count())])
        .own("crowd-partly-caught", [form!(catches = every::<{ usize::MAX }>), form!(catches = every::<2>)])
        .own("sheltered-runner-stays", [form!(distance = |one, two| if one == two { 99 } else { one.manhattan(two) })])
        .own("blind-up-and-left", [form!(sight = between_unordered_ends)])
        .own("own-cell-unseen", [form!(sight = |chase, depth| Ok(chase.in_view().skip(1).take(depth).collect()))])
        .own("own-cell-unseen", [form!(sight = |chase, depth| Ok(chase.in_view().take(depth).skip(1).collect()))])
        .own("sight-unlimited", [form!(sight = |chase, _| Ok(chase.in_view().collect()))])
        .own("tree-blocks-sight", [form!(sight = up_to_tree)])
        .own("trees-hide-nobody", [form!(catches = Chase::standing_on)])
        .own("runner-moves-twice", [form!(turn["run"] = run_in_place)])
        .own("distant-runners-run", [form!(range = Amount::exactly("range", RANGE, 999))])
        .own("first-facing-wrong", [[Down, Right], [Left, Down], [Right, Up]].map(|facings| form!(facings = facings)))
        .usual(field!(range))
        .usual(field!(depth))
        .usual(field!(worth))
        .usual(field!(turn))
        // From the cell that he is leaving, he sees along the step that he is about to take.
        .twins("catch-before-walk", &["looks-before-turning"])
        .twins("looks-before-turning", &["catch-before-walk"])
}

/// The seeker's cell is tested only for a step straight on, or only after a turn about.
fn blocked_only<const STRAIGHT_ON: bool>(chase: &Chase, from: Pose, to: Cell) -> Option<Cell> {
    let is_tested = (to == from.cell.step(from.dir)) == STRAIGHT_ON;
    Some(if is_tested && to == chase.seeker.cell { from.cell } else { to })
}

/// A runner turns about, but still takes the step that he had worked out. He comes back with his next.
fn step_off_board(chase: &Chase, from: Pose, _: Cell) -> Option<Cell> {
    let ahead = from.cell.step(from.dir);
    Some(if ahead == chase.seeker.cell { from.cell } else { ahead })
}

/// He sets out again without facing up, so his second spiral is turned. It meets (1, 1) early, and programs differ in
/// what they do there; a cell off the board says so.
fn restart_turned<const QUARTERS: usize>(spiral: &Spiral, steps: usize) -> Pose {
    let pose = spiral.after(steps);
    let last = spiral.side - 1;
    let turn = |Pose { cell, dir }, _| Pose { cell: Cell::new(cell.col, last - cell.row), dir: dir.turned(-2) };
    match steps.checked_sub(2 * spiral.length()) {
        None => pose,
        Some(again) if again + QUARTERS * (last as usize) < spiral.length() => (0..QUARTERS).fold(pose, turn),
        Some(_) => Pose { cell: Cell::new(-1, -1), ..pose },
    }
}

/// He turns about in the corner, but the next cell's outward direction sends him back there.
fn stuck_at_corner(spiral: &Spiral, steps: usize) -> Pose {
    spiral.after(steps.min(spiral.length() - steps % 2))
}

/// The way back is the whole way out reversed, so each end is in the route twice.
fn pause_at_ends(spiral: &Spiral, steps: usize) -> Pose {
    spiral.after(steps - steps / spiral.outward.len())
}

/// He faces the way he came.
fn late(spiral: &Spiral, steps: usize) -> Pose {
    Pose { dir: spiral.after(steps.saturating_sub(1)).dir, ..spiral.after(steps) }
}

/// At every end of the spiral, or at every second one, which is the centre.
fn late_at_ends<const EVERY: usize>(spiral: &Spiral, steps: usize) -> Pose {
    if steps.is_multiple_of(EVERY * spiral.length()) { late(spiral, steps) } else { spiral.after(steps) }
}

/// Each cell's outward direction, reversed.
fn late_on_way_back(spiral: &Spiral, steps: usize) -> Pose {
    let outward = outward_on_way_back(spiral, steps);
    if steps / spiral.length() % 2 == 1 { Pose { dir: outward.dir.opposite(), ..outward } } else { outward }
}

fn outward_on_way_back(spiral: &Spiral, steps: usize) -> Pose {
    let lap = 2 * spiral.length();
    spiral.outward[(steps % lap).min(lap - steps % lap)]
}

fn centred_as_in_sample(spiral: &Spiral, steps: usize) -> Pose {
    let Pose { cell, dir } = spiral.after(steps);
    let shift = spiral.side / 2 - 2;
    Pose { cell: Cell::new(cell.row - shift, cell.col - shift), dir }
}

/// Only the first cell of a stored route is the sample's.
fn starting_as_in_sample(spiral: &Spiral, steps: usize) -> Pose {
    if steps.is_multiple_of(2 * spiral.length()) { centred_as_in_sample(spiral, 0) } else { spiral.after(steps) }
}

/// An index past the end crashes. A negative one does too, or counts from the end as in Python.
fn unclipped<const WRAPS: bool>(chase: &Chase, depth: usize) -> Result<Vec<Cell>, Stop> {
    let index = |line: i32| if WRAPS && line < 0 { line + chase.spiral.side } else { line };
    let indexed = chase.line().take(depth).map(|cell| Cell::new(index(cell.row), index(cell.col)));
    indexed.map(|cell| chase.holds(cell).then_some(cell).ok_or(Stop::Crash)).collect()
}

/// Only the trees are looked up by index. Runners are found by their coordinates, and none has a negative one.
fn unclipped_for_trees(chase: &Chase, depth: usize) -> Result<Vec<Cell>, Stop> {
    unclipped::<true>(chase, depth).map(|_| chase.in_view().take(depth).collect())
}

/// `x <= row <= x + 2 * dx` holds for no row when `dx` is negative.
fn between_unordered_ends(chase: &Chase, depth: usize) -> Result<Vec<Cell>, Stop> {
    Ok(chase.in_view().take(depth).filter(|_| matches!(chase.seeker.dir, Down | Right)).collect())
}

fn up_to_tree(chase: &Chase, depth: usize) -> Result<Vec<Cell>, Stop> {
    Ok(chase.in_view().take(depth).take_while_inclusive(|&cell| !chase.trees[cell]).collect())
}

/// Only the first of a crowd; or every second one, from a list that shrinks under its own loop.
fn every<const NTH: usize>(chase: &Chase, cell: Cell) -> Vec<Runner> {
    chase.standing_on(cell).into_iter().step_by(NTH).filter(|_| !chase.trees[cell]).collect()
}

/// The caught no longer move, but are seen again where they fell.
fn count_with_fallen(chase: &Chase) -> usize {
    chase.caught.len() + chase.caught_earlier.iter().filter(|runner| chase.sight.contains(&runner.pose.cell)).count()
}

/// Places in a list that shrinks meanwhile, taken from the farthest cell back or from the lowest up.
fn pop<const BY_CELL: bool>(chase: &mut Chase) -> Result<(), Stop> {
    let mut list = chase.runners().map(|runner| runner.id).sorted().collect_vec();
    let places = chase.caught.iter().map(|runner| list.partition_point(|&other| other < runner.id));
    for place in if BY_CELL { places.rev().collect_vec() } else { places.sorted().collect() } {
        let id = (place < list.len()).then(|| list.remove(place)).ok_or(Stop::Crash)?;
        chase.crowds.cells().for_each(|cell| chase.crowds[cell].retain(|runner| runner.id != id));
    }
    Ok(())
}

/// The board is scanned as it changes, so a runner who goes right or down is met again.
fn run_in_place(chase: &mut Chase, rules: &Rules) -> Result<(), Stop> {
    chase.zone(rules).into_iter().for_each(|cell| chase.run_from(&[cell], rules));
    Ok(())
}

fn drop_distant(chase: &mut Chase, rules: &Rules) -> Result<(), Stop> {
    let zone = chase.zone(rules);
    chase.crowds.cells().filter(|cell| !zone.contains(cell)).for_each(|cell| chase.crowds[cell].clear());
    game::run(chase, rules)
}

/// Row by row, each distant cell's old list, or each that is not empty, is assigned over those who have come there.
fn overwrite<const EVEN_IF_EMPTY: bool>(chase: &mut Chase, rules: &Rules) -> Result<(), Stop> {
    let was_empty = chase.crowds.map(Vec::is_empty);
    let zone = chase.zone(rules);
    game::run(chase, rules)?;
    let has_run = |id| chase.alarmed.iter().any(|runner| runner.id == id);
    for cell in was_empty.cells().filter(|&cell| (EVEN_IF_EMPTY || !was_empty[cell]) && !zone.contains(&cell)) {
        chase.crowds[cell].retain(|runner| !has_run(runner.id) || matches!(runner.pose.dir, Up | Left));
    }
    Ok(())
}
