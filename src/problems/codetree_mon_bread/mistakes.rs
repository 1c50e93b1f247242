//! What people get wrong on the way to the stores. `en.md` and `ko.md` word those that no rule type brings.

use super::game::{self, Route, Rules, SIDES, Tile, Town};
use crate::kit::Dir::{Down, Left, Right, Up};
use crate::kit::{Cell, Dir, Form, Mistakes, Stop, field, form};

pub fn all() -> Mistakes<Rules> {
    Mistakes::of(game::rules())
        .own("first-camp-met", first_camp_forms())
        .own("store-closes-at-once", [closing_at_once()])
        .usual(field!(turn))
        .renamed("camp-before-arrival", "store-closes-late")
        .own("cut-off-camp-crashes", [form!(turn["camp"] = enter_unless_cut_off)])
        .usual(field!(camp))
        .own("camp-by-manhattan", [form!(camp_distance = |search, camp| Some(camp.manhattan(search.met[0])))])
        .own("step-by-manhattan", [form!(plan = greedy_step)])
        .own("minutes-capped", [10, 15, 20].map(|cap| form!(last_minute = cap)))
        .own("minutes-capped", [10, 15, 20].map(|cap| form!(last_minute = cap, output = zero_unless_over)))
        .own("route-kept", kept_route_forms())
        .usual(field!(step_order))
        .own("route-from-store", [form!(plan = route_from_store)])
        .passes_on("CodeTree")
        .own("direction-missing", DOUBLED.map(lacking_a_direction))
        .own("first-step-onto-closed", [form!(plan = step_onto_anything)])
        .own("walks-through-closed", [form!(can_be_crossed = |_| true)])
        .own("store-stays-open", [form!(reached_store = Tile::Plain)])
        .own("camp-stays-open", [form!(used_camp = Tile::Plain)])
        .own("camp-used-again", [form!(used_camp = Tile::Camp)])
        .own("walks-before-entering", [form!(turn["step"] = step_from_the_corner)])
        .own("steps-on-entering", [Form::editing("turn", enter_first)])
        .own("minute-off-by-one", [form!(output = |town| town.minute + 1), form!(output = |town| town.minute - 1)])
        // Entering before the step plays the very same game, one minute sooner.
        .twins("steps-on-entering", &["minute-off-by-one"])
        .twins("minute-off-by-one", &["steps-on-entering"])
        // The game has no set length, and a program that misses its end prints nothing.
        .without(&["minutes-off-by-one", "output-missed"])
        // The first is `camp-column-before-row` again, and nobody looks for a camp without the distance.
        .without(&["camp-ignores-row", "camp-distance-reversed", "camp-ignores-distance", "camp-row-before-distance"])
}

/// Mistakes in a tie or in timing, which seldom change the last arrival of a random input.
pub fn subtle_in_timing() -> Vec<Form<Rules>> {
    let closing_late = Form::editing("turn", |rules: &mut Rules| rules.turn.put_after("arrival", "camp"));
    let [first_camp, ..] = first_camp_forms();
    vec![first_camp, closing_at_once(), closing_late]
}

/// Mistakes that show only when the last to arrive finds a route closed.
pub fn subtle_in_routes() -> Vec<Form<Rules>> {
    let orders = [[Down, Right, Left, Up], [Left, Up, Right, Down], [Up, Right, Left, Down], [Up, Left, Down, Right]];
    orders.map(reordered).into_iter().chain(kept_route_forms()).collect()
}

/// One direction is written twice, in place of another.
const DOUBLED: [[Dir; 4]; 4] =
    [[Up, Left, Left, Down], [Up, Right, Right, Down], [Up, Left, Right, Up], [Down, Left, Right, Down]];

fn reordered(order: [Dir; 4]) -> Form<Rules> {
    let compass = game::rules().step_order.with(order);
    form!(step_order = compass)
}

/// Whoever needs that direction never arrives, so a program that still prints a minute has another fault.
fn lacking_a_direction(order: [Dir; 4]) -> Form<Rules> {
    let compass = game::rules().step_order.with(order);
    form!(step_order = compass, without_route = Stop::Crash)
}

fn first_camp_forms() -> [Form<Rules>; 3] {
    [
        form!(turn["camp"] = |town, rules| enter_first_met(town, &SIDES, rules)),
        form!(turn["camp"] = |town, rules| enter_first_met(town, &[Up, Down, Left, Right], rules)),
        form!(turn["camp"] = |town, rules| enter_first_met(town, &[Up, Right, Down, Left], rules)),
    ]
}

fn enter_first_met(town: &mut Town, order: &[Dir], rules: &Rules) -> Result<(), Stop> {
    let met = town.search_from(town.newcomer().store, order).met;
    let camp = met.into_iter().find(|&cell| town.tiles[cell] == Tile::Camp).ok_or(Stop::Unknown)?;
    town.place_newcomer(camp, rules);
    Ok(())
}

fn enter_unless_cut_off(town: &mut Town, rules: &Rules) -> Result<(), Stop> {
    if town.candidates(rules).count() < town.free_camps().count() {
        return Err(Stop::Crash);
    }
    game::enter(town, rules)
}

fn closing_at_once() -> Form<Rules> {
    form!(turn["step"] = step_and_close_each)
}

fn step_and_close_each(town: &mut Town, rules: &Rules) -> Result<(), Stop> {
    for who in 0..town.people.len() {
        town.step(who, rules)?;
        game::close_stores(town, rules)?;
    }
    Ok(())
}

fn kept_route_forms() -> [Form<Rules>; 2] {
    [form!(is_spoilt = |town, route| town.tiles[route[0]] == Tile::Closed), form!(is_spoilt = |_, _| false)]
}

fn zero_unless_over(town: &Town) -> u32 {
    if town.arrivals() == town.people.len() { town.minute } else { 0 }
}

fn enter_first(rules: &mut Rules) {
    rules.turn.put_after("step", "camp");
    rules.turn.put_after("arrival", "step");
}

/// Those who are still outside have the coordinates that their array was filled with.
fn step_from_the_corner(town: &mut Town, rules: &Rules) -> Result<(), Stop> {
    for person in &mut town.people {
        person.cell.get_or_insert_default();
    }
    game::step_all(town, rules)
}

/// The search starts from the store, and each cell remembers the one that it was reached from.
fn route_from_store(town: &Town, from: Cell, store: Cell, rules: &Rules) -> Option<Route> {
    let backwards = game::shortest_route(town, store, from, rules)?;
    Some(backwards.into_iter().rev().skip(1).chain([store]).collect())
}

/// Steps that follow no whole route can go to and fro for ever, so they are given up after a generous time.
fn single_step(town: &Town, to: Cell) -> Option<Route> {
    let is_hopeless = town.minute as usize > town.people.len() + 4 * town.tiles.rows as usize;
    (!is_hopeless).then(|| [to].into())
}

fn greedy_step(town: &Town, from: Cell, store: Cell, rules: &Rules) -> Option<Route> {
    let is_open = |&to: &Cell| town.tiles.get(to).is_some_and(|&tile| (rules.can_be_crossed)(tile));
    let neighbours = rules.step_order.dirs().iter().map(|&dir| from.step(dir));
    single_step(town, neighbours.filter(is_open).min_by_key(|to| to.manhattan(store))?)
}

/// A search is started from each neighbour, without asking whether that neighbour is open.
fn step_onto_anything(town: &Town, from: Cell, store: Cell, rules: &Rules) -> Option<Route> {
    let search = town.search_from(store, &SIDES);
    let distance = |cell| search.to(cell).or_else(|| Some(search.to(search.nearest_beside(cell, &SIDES)?)? + 1));
    let neighbours = rules.step_order.dirs().iter().map(|&dir| from.step(dir));
    let leading_on = neighbours.filter(|&to| town.tiles.get(to).is_some() && distance(to).is_some());
    single_step(town, leading_on.min_by_key(|&to| distance(to))?)
}
