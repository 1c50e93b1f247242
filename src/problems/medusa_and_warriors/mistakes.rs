//! What people get wrong about Medusa. `en.md` and `ko.md` word those that no rule type brings.

use std::iter::successors;
use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::game::{self, Route, Rules, SIDES, SIDEWAYS_FIRST, Village};
use super::sight::{Sight, Spot, in_cone, in_wedge};
use crate::kit::Dir::{Down, Left, Right, Up};
use crate::kit::{Cell, Dir, Form, Mistakes, Stop, field, form};

pub fn all() -> Mistakes<Rules> {
    let late_end = |village: &Village, phase| village.is_over() && (phase == "attack" || village.route.is_none());
    let steps_by_cells = form!(
        turn["first-step"] = |village, rules| advance_by_cells(village, rules.first_order, rules),
        turn["second-step"] = |village, rules| advance_by_cells(village, rules.second_order, rules)
    );
    let steps_by_crowds = form!(turn["first-step"] = count_both_steps_by_crowds, turn["second-step"] = step_uncounted);
    Mistakes::of(game::rules())
        // This form replaces the whole turn, so it goes before any that replace one phase of it.
        .own("park-turn-played", [form!(turn = game::rules().turn.until("park", late_end))])
        .own("shadow-too-narrow", NARROW.map(everywhere))
        .own("shadow-too-narrow", [everywhere(only_outwards)])
        .own("shadow-too-narrow", in_one_copy(NARROW[0]).chain(in_one_copy(only_outwards)))
        .own("shadow-too-wide", WIDE.map(everywhere))
        .own("shadow-ends-at-edge", [everywhere(while_corner_is_on_board)])
        .own("shadow-wraps", [everywhere(with_negative_indices)])
        .own("no-shadow", [everywhere(|_, _, _| false)])
        .own("cone-misshapen", CONES.map(|cone| form!(optics.in_cone = cone)))
        .own("second-step-order", other_orders(SIDEWAYS_FIRST).map(|order| form!(second_order = order)))
        .own("first-step-order", other_orders(SIDES).map(|order| form!(first_order = order)))
        .usual(field!(gaze_order))
        .usual(field!(route_order))
        .own("no-route-mishandled", [Ok("-1\n0"), Err(Stop::Crash), Ok("0"), Ok("")].map(|it| form!(no_route = it)))
        .own("hidden-counted", count_forms(|sight| sight.seen + sight.hidden))
        .own("cells-counted", count_forms(|sight| sight.casters.len()))
        .own("one-of-a-cell-stoned", [form!(turn["gaze"] = stone_one_of_each_cell)])
        .own("one-of-a-cell-crushed", [form!(turn["crush"] = crush_one)])
        .own("shared-steps-count-once", [steps_by_cells, steps_by_crowds])
        .own("route-from-park", FROM_PARK.map(|plan| form!(plan = plan)))
        .own("route-by-manhattan", [form!(plan = |village, rules| greedy(village, rules, |_| true))])
        .own("route-by-manhattan", [form!(plan = |village, rules| greedy(village, rules, |is_road| is_road))])
        .own(
            "empty-line-crashes",
            [form!(turn["route"] = |village, rules| unless_alone(Err(Stop::Crash), village, rules))],
        )
        .own("no-warriors-no-route", [form!(turn["route"] = |village, rules| unless_alone(Ok(()), village, rules))])
        .passes_on("CodeTree")
        .own("sight-kept", [form!(look_away = Village::soften)])
        .own("stone-kept", [form!(look_away = |village| village.sights.clear())])
        .own("stone-moves", [form!(can_move = |_| true)])
        .own("walks-into-sight", [form!(may_enter = |_, _| true), form!(may_enter = is_unseen_or_stone)])
        .own("shadow-blocks", [form!(may_enter = |village, cell| !village.sights.iter().any(|it| it.covers(cell)))])
        .own("warriors-keep-to-roads", [form!(may_enter = |village, to| village.is_road[to] && !village.is_seen(to))])
        .own("blocked-warrior-stays", [form!(steps_tried = 1)])
        .own("early-attackers-miscounted", [form!(turn["first-step"] = step_and_vanish)])
        .own("early-attackers-miscounted", [form!(turn["first-step"] = step_and_count)])
        .own("attackers-stay", [form!(turn["attack"] = attack_and_stay)])
        .own("last-line-wrong", ["", "0 0 0", "0 0 0\n0"].map(|line| form!(last_line = line)))
        .usual(field!(turn))
        .renamed("crush-skipped", "crushed-warriors-attack")
        // The park's turn adds only lines at the end, which pass for stray output.
        .twins("park-turn-played", &["last-line-wrong"])
        // A hidden warrior who is counted, and has no step left, might as well be stone.
        .twins("no-shadow", &["hidden-counted"])
        // The game has no set length, and it cannot go on past the end of her route.
        .without(&["turns-off-by-one", "park-missed"])
}

type Shape = fn(&Sight, Spot, Spot) -> bool;

fn everywhere(shape: Shape) -> Form<Rules> {
    form!(optics.hides = Arc::new(shape))
}

/// Programs repeat the shadow's code for each facing and each side of her axis, and slip in one copy.
fn in_one_copy(shape: Shape) -> impl Iterator<Item = Form<Rules>> {
    iproduct!(SIDES, [-1, 1]).map(move |(facing, side)| {
        let hides = move |sight: &Sight, warrior: Spot, spot: Spot| {
            let is_the_copy = sight.facing == facing && warrior.aside.signum() == side;
            if is_the_copy { shape(sight, warrior, spot) } else { in_wedge(warrior, spot) }
        };
        form!(optics.hides = Arc::new(hides))
    })
}

/// Straight; two cells wide; a wedge only where an integer division gives a side, in C++ or in Python; only a diagonal.
const NARROW: [Shape; 5] = [
    |_, warrior, spot| in_line(warrior, spot),
    |_, warrior, spot| in_wedge(warrior, spot) && (spot.aside - warrior.aside).abs() <= 1,
    |_, warrior, spot| if is_diagonal(warrior) { in_wedge(warrior, spot) } else { in_line(warrior, spot) },
    |_, warrior, spot| in_line(warrior, spot) || in_wedge(warrior, spot) && (is_diagonal(warrior) || warrior.aside < 0),
    |_, warrior, spot| in_wedge(warrior, spot) && (!is_diagonal(warrior) || is_diagonal(spot)),
];

/// A cone behind a warrior on her axis, or behind anybody; the whole quadrant, whichever way she faces; or also the
/// cone's own diagonal, which a flood cannot reach once a shadow runs beside it.
const WIDE: [Shape; 4] = [
    |_, warrior, spot| if warrior.aside == 0 { in_cone_behind(warrior, spot) } else { in_wedge(warrior, spot) },
    |_, warrior, spot| in_cone_behind(warrior, spot),
    |_, warrior, spot| {
        let is_outside = spot.aside.signum() == warrior.aside.signum() && spot.aside.abs() >= warrior.aside.abs();
        spot != warrior && spot.ahead >= warrior.ahead && is_outside
    },
    |_, warrior, spot| {
        let is_beside_diagonal = warrior.aside.abs() + 1 == warrior.ahead && spot.aside * warrior.aside > 0;
        in_wedge(warrior, spot) || is_beside_diagonal && spot.ahead > warrior.ahead && is_diagonal(spot)
    },
];

/// Without its diagonals; or only as deep as both of its corners are on the board.
const CONES: [fn(&Sight, Spot) -> bool; 2] = [
    |_, spot| in_cone(spot) && !is_diagonal(spot),
    |sight, spot| in_cone(spot) && sight.is_on_board(spot.ahead) && sight.is_on_board(-spot.ahead),
];

fn is_diagonal(spot: Spot) -> bool {
    spot.aside.abs() == spot.ahead
}

fn in_line(warrior: Spot, spot: Spot) -> bool {
    spot.ahead > warrior.ahead && spot.aside == warrior.aside
}

fn in_cone_behind(warrior: Spot, spot: Spot) -> bool {
    in_cone(Spot { ahead: spot.ahead - warrior.ahead, aside: spot.aside - warrior.aside })
}

fn while_corner_is_on_board(sight: &Sight, warrior: Spot, spot: Spot) -> bool {
    in_wedge(warrior, spot) && sight.is_on_board(warrior.aside + warrior.aside.signum() * (spot.ahead - warrior.ahead))
}

/// Each hidden cell hides the next one outwards, and the one straight behind it only at the board's edge.
fn only_outwards(sight: &Sight, warrior: Spot, spot: Spot) -> bool {
    let outwards = warrior.aside.signum();
    let is_on_slant = spot.aside == warrior.aside + outwards * (spot.ahead - warrior.ahead);
    in_wedge(warrior, spot) && (is_on_slant || !sight.is_on_board(spot.aside + outwards))
}

fn with_negative_indices(sight: &Sight, warrior: Spot, spot: Spot) -> bool {
    in_wedge(warrior, spot) || in_wedge(warrior, Spot { aside: spot.aside - sight.side, ..spot })
}

/// A warrior chooses only between a vertical step and a sideways one, so orders that agree on those are the same.
fn other_orders(right: [Dir; 4]) -> impl Iterator<Item = [Dir; 4]> {
    let choices = |order: &[Dir; 4]| {
        let first = |(vertical, sideways)| order.iter().copied().find(|&dir| dir == vertical || dir == sideways);
        iproduct!([Up, Down], [Left, Right]).map(first).collect_vec()
    };
    Dir::orders(right).unique_by(choices).skip(1)
}

/// A stone warrior's own cell is cleared along with his shadow.
fn is_unseen_or_stone(village: &Village, cell: Cell) -> bool {
    !village.is_seen(cell) || village.warriors.iter().any(|warrior| warrior.is_stone && warrior.cell == cell)
}

fn count_forms(count: fn(&Sight) -> usize) -> [Form<Rules>; 3] {
    [form!(appeal = count, stones = count), form!(appeal = count), form!(stones = count)]
}

fn stone_one_of_each_cell(village: &mut Village, rules: &Rules) -> Result<(), Stop> {
    game::gaze(village, rules)?;
    for spared in village.warriors.iter_mut().into_group_map_by(|warrior| warrior.cell).into_values() {
        spared.into_iter().skip(1).for_each(|warrior| warrior.is_stone = false);
    }
    Ok(())
}

fn crush_one(village: &mut Village, _: &Rules) -> Result<(), Stop> {
    let first = village.warriors.iter().position(|warrior| warrior.cell == village.medusa);
    village.warriors.remove(first.ok_or(Stop::Unknown)?);
    Ok(())
}

fn advance_by_cells(village: &mut Village, order: [Dir; 4], rules: &Rules) -> Result<(), Stop> {
    let before = village.warriors.clone();
    let steps = village.tally.steps;
    village.advance(order, rules)?;
    let moved = before.iter().zip(&village.warriors).filter(|(old, new)| old.cell != new.cell);
    village.tally.steps = steps + moved.unique_by(|(old, _)| old.cell).count();
    Ok(())
}

/// Each cell's crowd takes both steps before the next cell's moves, so crowds that meet halfway still count apart.
fn count_both_steps_by_crowds(village: &mut Village, rules: &Rules) -> Result<(), Stop> {
    let mut crowds = village.clone();
    crowds.warriors = village.warriors.iter().copied().unique_by(|warrior| warrior.cell).collect();
    game::first_step(&mut crowds, rules)?;
    game::second_step(&mut crowds, rules)?;
    game::first_step(village, rules)?;
    village.tally.steps = crowds.tally.steps;
    Ok(())
}

fn step_uncounted(village: &mut Village, rules: &Rules) -> Result<(), Stop> {
    let steps = village.tally.steps;
    game::second_step(village, rules)?;
    village.tally.steps = steps;
    Ok(())
}

const FROM_PARK: [fn(&Village, &Rules) -> Option<Route>; 3] = [
    |village, _| by_parents(village, [Right, Left, Down, Up]),
    |village, _| by_parents(village, [Left, Right, Up, Down]),
    |village, _| by_parents(village, SIDES),
];

/// A cell's parent is the neighbour that the search met first.
fn by_parents(village: &Village, order: [Dir; 4]) -> Option<Route> {
    let mut met = village.search(&order).met;
    let parent = |&cell: &Cell| {
        met.truncate(met.iter().position(|&other| other == cell)?);
        met.iter().copied().find(|other| other.manhattan(cell) == 1)
    };
    Some(successors(Some(village.medusa), parent).skip(1).collect())
}

/// Nothing, if she goes to and fro for ever.
fn greedy(village: &Village, rules: &Rules, can_walk: fn(bool) -> bool) -> Option<Route> {
    let next = |&cell: &Cell| {
        let neighbours = rules.route_order.dirs().iter().map(|&dir| cell.step(dir));
        let open = neighbours.filter(|&to| village.is_road.get(to).is_some_and(|&is_road| can_walk(is_road)));
        open.min_by_key(|to| to.manhattan(village.park)).filter(|_| cell != village.park)
    };
    let route: Route = successors(Some(village.medusa), next).skip(1).take(village.is_road.values().len()).collect();
    (route.back() == Some(&village.park)).then_some(route)
}

fn unless_alone(otherwise: Result<(), Stop>, village: &mut Village, rules: &Rules) -> Result<(), Stop> {
    if village.warriors.is_empty() { otherwise } else { game::find_route(village, rules) }
}

fn step_and_vanish(village: &mut Village, rules: &Rules) -> Result<(), Stop> {
    game::first_step(village, rules)?;
    game::crush(village, rules)
}

fn step_and_count(village: &mut Village, rules: &Rules) -> Result<(), Stop> {
    game::first_step(village, rules)?;
    village.tally.attackers += village.with_her();
    Ok(())
}

fn attack_and_stay(village: &mut Village, _: &Rules) -> Result<(), Stop> {
    village.tally.attackers += village.with_her();
    village.print();
    Ok(())
}
