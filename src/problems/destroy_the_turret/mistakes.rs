//! What people get wrong about the turrets. `en.md` and `ko.md` word those that no rule type brings.

use itertools::Itertools;

use super::game::{self, Battle, Rules, Wrap, stands, wrap};
use crate::kit::{Cell, Form, Mistakes, Phases, Stop, field, form};

pub fn all() -> Mistakes<Rules> {
    Mistakes::of(game::rules())
        .habit("stop", [form!(turn = ending(|battle, phase| phase == "repair" && battle.is_decided()))])
        // These forms replace the whole turn, so they go before any that replace one phase of it.
        .own("last-turret-missed", lone_turret_forms())
        .own("blast-hurts-attacker", [form!(blast_spares = |_, _| false), form!(blast_spares = is_unwrapped_attacker)])
        .own("blast-hurts-attacker", [form!(turn["shell"] = shell_that_weakens_itself)])
        .own("blast-spares-lines", [form!(blast_spares = |battle, cell| are_in_line(cell, battle.attacker))])
        .usual(field!(attacker))
        .usual(field!(target))
        .own("attacker-power-capped", capped_forms::<5001>().into_iter().chain(capped_forms::<5000>()))
        .passes_on("CodeTree")
        .own("attacker-targets-itself", [form!(turn["target"] = target_any)])
        .own("target-stamped-as-attacker", [form!(turn["target"] = choose_and_stamp_target)])
        .own("first-attack-forgotten", [form!(stamp = |_, turn| turn - 1)])
        .own("attack-turn-not-kept", [form!(stamp = |old, _| old), form!(stamp = |old, _| old + 1)])
        .twins("attack-turn-not-kept", &["attacker-ignores-last-attack", "target-ignores-last-attack"])
        .own("below-zero-stands", below_zero_forms(|power, damage| if power == 0 { 0 } else { power - damage }))
        .own("below-zero-stands", below_zero_forms(|power, damage| power - damage))
        .own("laser-crosses-broken", [form!(carries_laser = |_| true)])
        .own("broken-repaired", [form!(can_be_repaired = |_| true)])
        .usual(field!(laser_order))
        .own("route-cut-off", [form!(turn["laser"] = laser_of::<1, 10>), form!(turn["laser"] = laser_of::<1, 20>)])
        .own("neighbour-is-shelled", [form!(turn["laser"] = laser_of::<2, 100>)])
        .own("search-marks-kept", [form!(turn["laser"] = laser_over_old_marks)])
        .own("laser-hurts-attacker", [form!(turn["laser"] = recoil::<100>), form!(turn["laser"] = recoil::<0>)])
        .own("stops-at-edge", wrap_forms(|place, _, _| place))
        .own("wraps-at-wrong-size", wrap_forms(|place, _, _| wrap(place, 4, 4)))
        .own("wraps-at-wrong-size", wrap_forms(|place, rows, cols| wrap(place, cols, rows)))
        .own("wraps-at-wrong-size", wrap_forms(|place, rows, _| wrap(place, rows, rows)))
        .own("wraps-counting-from-one", wrap_forms(wrap_from_one))
        .own("laser-target-damage", WRONG_SHARES.map(|share| form!(laser_damage = share)))
        .own("shell-target-damage", WRONG_SHARES.map(|share| form!(shell_damage = share)))
        .usual(field!(route_damage))
        .usual(field!(blast_damage))
        .usual(field!(blast))
        .own("blast-round-attacker", [form!(turn["shell"] = |battle, rules| battle.explode(battle.attacker, rules))])
        .own("involved-repaired", UNMARKED.map(|rested| form!(rested = rested)))
        .shaped_by(&["stop"])
        .own("rested-not-repaired", [form!(rested = |battle, cell| battle.last_involved[cell] == 0)])
        .own("rested-not-repaired", [form!(rested = rested_out_of_line)])
        .usual(field!(gain))
        .usual(field!(repair))
        .usual(field!(turn))
        .without(&["repair-one-less", "target-column-before-sum"])
}

const WRONG_SHARES: [fn(i64) -> i64; 3] = [|power| power / 2, |power| power + power / 2, |_| 0];

/// No mark is left on the route, its last cell, the route and the blast, the target, or the attacker.
const UNMARKED: [fn(&Battle, Cell) -> bool; 5] = [
    |battle, cell| battle.last_involved[cell] != battle.turn || battle.route.iter().flatten().contains(&cell),
    |battle, cell| battle.last_involved[cell] != battle.turn || battle.route.iter().flatten().last() == Some(&cell),
    |battle, cell| cell != battle.attacker && cell != battle.target,
    |battle, cell| battle.last_involved[cell] != battle.turn || cell == battle.target,
    |battle, cell| battle.last_involved[cell] != battle.turn || cell == battle.attacker,
];

fn ending(is_over: fn(&Battle, &'static str) -> bool) -> Phases<Battle> {
    game::rules().turn.until("last-turret", is_over)
}

/// The last turret gains once more, or shoots itself, or gains in every turn that is left.
fn lone_turret_forms() -> [Form<Rules>; 3] {
    let all_broken = |battle: &Battle, _| !battle.power.values().iter().copied().any(stands);
    [
        form!(turn = ending(|battle, phase| phase == "attacker" && battle.is_decided())),
        form!(turn = ending(all_broken), turn["target"] = target_itself_at_last),
        form!(
            turn = ending(all_broken),
            turn["target"] = |battle, rules| game::choose_target(battle, rules).or(Ok(()))
        ),
    ]
}

/// When no turret is within the cap, the attacker is whatever its variables held: a corner, the last one, or nothing.
fn capped_forms<const CAP: i64>() -> [Form<Rules>; 4] {
    [
        form!(turn["attacker"] = |battle, rules| arm_within(CAP, Some(Cell::default()), battle, rules)),
        form!(turn["attacker"] = |battle, rules| arm_within(CAP, battle.power.cells().last(), battle, rules)),
        form!(turn["attacker"] = |battle, rules| arm_within(CAP, Some(battle.attacker), battle, rules)),
        form!(turn["attacker"] = |battle, rules| arm_within(CAP, None, battle, rules)),
    ]
}

fn arm_within(cap: i64, otherwise: Option<Cell>, battle: &mut Battle, rules: &Rules) -> Result<(), Stop> {
    let weakest = rules.attacker.choose(battle.fighters(rules).filter(|turret| turret.power <= cap));
    battle.arm(weakest.map(|turret| turret.cell).or(otherwise).ok_or(Stop::Crash)?, rules);
    Ok(())
}

fn below_zero_forms(hurt: fn(i64, i64) -> i64) -> [Form<Rules>; 3] {
    let is_not_zero = |power| power != 0;
    [
        form!(hurt = hurt, carries_laser = is_not_zero),
        form!(hurt = hurt, fights = is_not_zero),
        form!(hurt = hurt, fights = is_not_zero, carries_laser = is_not_zero, can_be_repaired = is_not_zero),
    ]
}

/// A step that ends off the board finds no turret there, as in an array with room to spare.
fn wrap_forms(wrap: Wrap) -> [Form<Rules>; 3] {
    [form!(laser_wrap = wrap, blast_wrap = wrap), form!(laser_wrap = wrap), form!(blast_wrap = wrap)]
}

fn wrap_from_one(place: Cell, rows: i32, cols: i32) -> Cell {
    Cell::given((place.row + 1) % rows, (place.col + 1) % cols)
}

fn are_in_line(one: Cell, other: Cell) -> bool {
    one.row == other.row || one.col == other.col
}

/// The repair passes over the whole rows and columns of the attacker and the target.
fn rested_out_of_line(battle: &Battle, cell: Cell) -> bool {
    let is_in_line = are_in_line(cell, battle.attacker) || are_in_line(cell, battle.target);
    battle.last_involved[cell] != battle.turn && !is_in_line
}

fn is_unwrapped_attacker(battle: &Battle, cell: Cell) -> bool {
    cell == battle.attacker && cell.row.abs_diff(battle.target.row) <= 1 && cell.col.abs_diff(battle.target.col) <= 1
}

fn target_any(battle: &mut Battle, rules: &Rules) -> Result<(), Stop> {
    battle.target = rules.target.choose(battle.fighters(rules)).ok_or(Stop::Unknown)?.cell;
    Ok(())
}

fn target_itself_at_last(battle: &mut Battle, rules: &Rules) -> Result<(), Stop> {
    game::choose_target(battle, rules).or_else(|_| target_any(battle, rules))
}

fn choose_and_stamp_target(battle: &mut Battle, rules: &Rules) -> Result<(), Stop> {
    game::choose_target(battle, rules)?;
    battle.last_attack[battle.target] = battle.turn;
    Ok(())
}

/// The attacker's power is read anew for each cell, row by row, so it is less once the attacker has been hit.
fn shell_that_weakens_itself(battle: &mut Battle, rules: &Rules) -> Result<(), Stop> {
    battle.hit(battle.target, (rules.shell_damage)(battle.power[battle.attacker]), rules);
    let row_by_row = rules.blast.dirs().iter().copied().sorted_by_key(|dir| dir.offset()).collect_vec();
    for cell in battle.neighbours(battle.target, &row_by_row, rules.blast_wrap) {
        battle.hit(cell, rules.blast_damage.of(battle.power[battle.attacker]), rules);
    }
    Ok(())
}

/// Only a route of so many steps counts.
fn laser_of<const FEWEST: usize, const MOST: usize>(battle: &mut Battle, rules: &Rules) -> Result<(), Stop> {
    battle.came_from = battle.power.map(|_| None);
    let route = battle.search(rules).filter(|route| (FEWEST..=MOST).contains(&(route.len() + 1)));
    battle.burn(route, rules)
}

fn laser_over_old_marks(battle: &mut Battle, rules: &Rules) -> Result<(), Stop> {
    let route = battle.search(rules);
    battle.burn(route, rules)
}

/// The attacker counts as a cell of any route that has at most so many.
fn recoil<const LONGEST: usize>(battle: &mut Battle, rules: &Rules) -> Result<(), Stop> {
    game::fire_laser(battle, rules)?;
    if battle.route.as_ref().is_some_and(|route| route.len() <= LONGEST) {
        battle.hit(battle.attacker, rules.route_damage.of(battle.power[battle.attacker]), rules);
    }
    Ok(())
}
