//! What people get wrong about the trees. `en.md` and `ko.md` word those that no rule type brings.

use itertools::Itertools;

use super::game::{self, Forest, Ray, Rules, WALL};
use crate::kit::{Cell, Form, Key, Mistakes, Stop, field, form};

pub fn all() -> Mistakes<Rules> {
    let loses_one = [
        form!(without_target = lose_one),
        form!(without_target = spray_corner::<true>),
        form!(without_target = spray_corner::<false>),
        form!(without_target = spray_last_cell),
    ];
    let uneven_poison = [
        form!(lasts = |forest, cell| forest.duration + i64::from(is_centre(forest, cell))),
        form!(lasts = |forest, cell| forest.duration - i64::from(is_centre(forest, cell))),
        form!(lasts = |forest, cell| forest.duration + i64::from(!is_centre(forest, cell))),
        form!(lasts = |forest, cell| forest.duration - i64::from(!is_centre(forest, cell))),
        form!(lasts = |forest, cell| if is_centre(forest, cell) { 0 } else { forest.duration }),
        form!(poisoned_from = |forest, cell| if is_centre(forest, cell) { 0 } else { forest.year }),
    ];
    let poison_kept = [
        form!(killing.at_clearing = |forest, cell| end_unless(forest.is_poisoned(cell), Ray::EndsBefore)),
        form!(killing.at_clearing = |forest, cell| end_unless(was_poisoned(forest, cell), Ray::EndsBefore)),
    ];
    let poison_added = [
        form!(poisoned_from = |forest, cell| forest.year.max(forest.poisoned_until[cell])),
        form!(poisoned_from = |forest, cell| forest.year.max(forest.poisoned_until[cell] + 1)),
    ];
    let small_counts = [
        form!(is_wooded = |forest, cell| (1..=100).contains(&forest.trees[cell])),
        form!(is_wooded = |forest, cell| (1..1000).contains(&forest.trees[cell])),
        form!(turn["growth"] = grow_to_100, receive = |trees, share| (trees + share).min(100)),
    ];
    let zero_is_wooded = [
        form!(is_wooded = |forest, cell| forest.trees[cell] > 0 || forest.is_sown[cell]),
        both(|forest, cell| end_unless(forest.is_sown[cell], Ray::GoesOn)),
    ];
    let wall_passed = [
        form!(counting.at_wall = Ray::Skips, killing.at_wall = Ray::Skips),
        form!(counting.at_wall = Ray::Skips),
        form!(killing.at_wall = Ray::Skips),
    ];
    let other_ties = [
        form!(target = game::target_order().most(Key::ROW).most(Key::COLUMN)),
        form!(target = game::target_order().least(Key::ROW).most(Key::COLUMN)),
        form!(target = game::target_order().most(Key::ROW).least(Key::COLUMN)),
    ];
    let of_length = |length: fn(&Forest) -> i64| form!(counting.length = length, killing.length = length);
    let unlimited: fn(&Forest) -> i64 = |forest| forest.trees.rows.into();
    Mistakes::of(game::rules())
        .habit("total", [form!(tally = |counted, _| counted), form!(tally = |_, killed| killed)])
        .own("no-trees-miscounted", loses_one)
        .own("no-trees-crash", [form!(without_target = |_| Err(Stop::Crash))])
        .usual(field!(poison))
        .own("poison-below-zero", [form!(keeps_seedlings_out = |it, cell| it.poisoned_until[cell] != it.faded)])
        .own("centre-poisoned-differently", uneven_poison)
        .own("ray-passes-empty-cell", at_clearing(|_, _| Ray::GoesOn))
        .own("ray-passes-empty-cell", [both(|forest, cell| end_unless(!forest.is_poisoned(cell), Ray::GoesOn))])
        .own("ray-passes-empty-cell", [both(|_, _| Ray::Skips)])
        .shaped_by(&["total"])
        .own("ray-passes-poison", at_clearing(|forest, cell| end_unless(forest.is_poisoned(cell), Ray::GoesOn)))
        .own("ray-passes-poison", at_clearing(|forest, cell| end_unless(was_poisoned(forest, cell), Ray::GoesOn)))
        .own("ray-passes-poison", [both(|forest, cell| end_unless(was_poisoned(forest, cell), Ray::Skips))])
        .shaped_by(&["total"])
        .own("ray-end-not-poisoned", [form!(killing.at_clearing = |_, _| Ray::EndsBefore)])
        .own("wall-erased", [form!(killing.at_wall = Ray::EndsOn)])
        .own("ray-passes-wall", wall_passed)
        .shaped_by(&["total"])
        .own("poison-not-renewed", poison_kept)
        .own("poison-adds-up", poison_added)
        .own("zero-seedlings-count", zero_is_wooded)
        .own("poison-time-not-c", [form!(lasts = |forest, _| forest.reach), form!(lasts = |_, _| 1)])
        .own("reach-not-k", [of_length(unlimited), of_length(|forest| forest.duration), of_length(|_| 2)])
        .own("reach-not-k", [form!(counting.length = unlimited), form!(killing.length = unlimited)])
        .shaped_by(&["total"])
        .usual(field!(reach))
        .own("trees-assumed-few", small_counts)
        .own("poisoned-cells-share", [form!(share = share_with_poisoned)])
        .own("poison-ignored", [form!(keeps_seedlings_out = |_, _| false)])
        .own("seedlings-overwritten", [form!(receive = |_, share| share)])
        .own("seedlings-block", [form!(turn["spreading"] = spread_from_old_trees)])
        .usual(field!(spreading))
        .own("empty-cell-sprayed", [form!(may_be_target = |forest, cell, _| forest.trees[cell] != WALL)])
        .own("target-ties-reversed", other_ties)
        .own("target-column-first", [form!(target = game::target_order().least(Key::COLUMN).least(Key::ROW))])
        .usual(field!(turn))
        // One year less than always 1 is no poison at all.
        .twins("poison-ignored", &["poison-time-not-c"])
}

/// The rays go wrong both in counting and in killing, or in only one of the two.
fn at_clearing(ray: fn(&Forest, Cell) -> Ray) -> [Form<Rules>; 3] {
    [both(ray), form!(counting.at_clearing = ray), form!(killing.at_clearing = ray)]
}

fn both(ray: fn(&Forest, Cell) -> Ray) -> Form<Rules> {
    form!(counting.at_clearing = ray, killing.at_clearing = ray)
}

fn end_unless(is_exception: bool, instead: Ray) -> Ray {
    if is_exception { instead } else { Ray::EndsOn }
}

/// Whether it kept this year's seedlings out. A countdown that runs after the spray still shows that poison.
fn was_poisoned(forest: &Forest, cell: Cell) -> bool {
    forest.poisoned_until[cell] >= forest.year
}

fn is_centre(forest: &Forest, cell: Cell) -> bool {
    forest.target.is_some_and(|target| target.cell == cell)
}

/// The search for the most kills starts from −1, and that is added.
fn lose_one(forest: &mut Forest) -> Result<(), Stop> {
    forest.killed -= 1;
    Ok(())
}

/// The search starts from the first cell, whose number is added even if it is a wall's.
fn spray_corner<const CLEARS: bool>(forest: &mut Forest) -> Result<(), Stop> {
    let corner = &mut forest.trees[Cell::default()];
    forest.killed += if CLEARS { std::mem::take(corner) } else { *corner };
    Ok(())
}

/// In Python, a target that is left at (-1, -1) is the last cell.
fn spray_last_cell(forest: &mut Forest) -> Result<(), Stop> {
    let last = Cell::new(forest.trees.rows - 1, forest.trees.cols - 1);
    forest.killed += std::mem::take(&mut forest.trees[last]);
    Ok(())
}

fn grow_to_100(forest: &mut Forest, rules: &Rules) -> Result<(), Stop> {
    game::grow(forest, rules)?;
    forest.trees = forest.trees.map(|&trees| trees.min(100));
    Ok(())
}

fn share_with_poisoned(forest: &Forest, cell: Cell, _: i64) -> i64 {
    let empty = forest.neighbours(cell).filter(|&next| forest.trees[next] == 0).count();
    forest.trees[cell] / empty as i64
}

/// Only the old trees spread, but straight onto the board.
fn spread_from_old_trees(forest: &mut Forest, rules: &Rules) -> Result<(), Stop> {
    for cell in forest.trees.cells().filter(|&cell| (rules.is_wooded)(forest, cell)).collect_vec() {
        forest.sow(forest.seedlings(cell, rules), rules);
    }
    Ok(())
}
