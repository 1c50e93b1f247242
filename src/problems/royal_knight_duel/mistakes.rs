//! What people get wrong about the knights. `en.md` and `ko.md` word those that no rule type brings.

use itertools::Itertools;

use super::game::{self, Area, Duel, Rules, Tile};
use crate::kit::{Cell, Dir, Mistakes, Stop, field, form};

/// A search without a visited mark may grow a chain without end.
const LONGEST_CHAIN: usize = 2000;

pub fn all() -> Mistakes<Rules> {
    let by_rectangles = form!(in_the_way = |duel, it| living(duel, it, overlaps));
    let by_map = form!(in_the_way = |duel, it| duel.others_on(it, duel.ahead(it).cells()));
    let by_front = form!(in_the_way = |duel, it| duel.others_on(it, front(duel, duel.ahead(it))));
    let slips = [
        form!(in_the_way = |duel, it| living(duel, it, |own, other| overlaps(turned(own), other))),
        form!(in_the_way = |duel, it| living(duel, it, |own, other| overlaps(own, turned(other)))),
        form!(in_the_way = |duel, it| living(duel, it, |own, met| overlaps(own, Area { corner: met.corner, ..own }))),
        form!(in_the_way = |duel, it| living(duel, it, |own, other| crosses(own, other).contains(&true))),
    ];
    let repeats = || [form!(turn["chain"] = repeat::<false>), form!(turn["chain"] = repeat::<true>)];
    let steps_once = || form!(turn["step"] = |duel, it| step_some(duel, it, |_, _| true), turn["traps"] = hurt_chain);
    let runaways = [
        form!(turn["chain"] = repeat::<true>, turn["step"] = step_unmapped),
        form!(turn["chain"] = repeat::<true>, turn["step"] = step_unmapped, turn["traps"] = hurt_chain),
    ];
    let stays = [
        form!(turn["step"] = |duel, rules| step_some(duel, rules, |duel, member| member != duel.ordered())),
        form!(turn["step"] = |duel, rules| step_some(duel, rules, |duel, _| duel.chain.len() > 1)),
    ];
    let redraws = [
        form!(turn["step"] = |duel, _| step_in_turn(duel, duel.chain.clone())),
        form!(turn["step"] = |duel, _| step_in_turn(duel, duel.chain.iter().copied().sorted().collect())),
        form!(turn["step"] = |duel, _| step_in_turn(duel, duel.chain.iter().copied().sorted().rev().collect())),
        form!(turn["step"] = step_on_blank_map),
    ];
    let miscounts = [
        form!(damage = |duel, area| duel.traps(front(duel, area)).count()),
        form!(damage = |duel, area| duel.traps(area.cells()).take(1).count()),
        form!(damage = |duel, area| duel.traps(area.cells().take(1)).count()),
        form!(damage = |duel, area| duel.traps(turned(area).cells()).count()),
    ];
    Mistakes::of(game::rules())
        .habit("search", [by_rectangles, by_map, by_front, form!(in_the_way = newly_met)])
        .own("dead-knight-obeys", [form!(obeys = |_| true), form!(obeys = |_| true, turn["step"] = step_living)])
        .shaped_by(&["search"])
        .own("overlap-misjudged", slips)
        .own("dead-knight-stays", [form!(turn["death"] = leave_dead)])
        .own("dead-knight-stays", [form!(turn["death"] = leave_dead, turn["step"] = step_living)])
        .own("hurt-twice", repeats().map(|form| form.given(steps_once())))
        .passes_on("CodeTree")
        .own("moved-twice", repeats().into_iter().chain(runaways))
        .shaped_by(&["search"])
        .own("wall-stops-one-branch", [form!(turn["wall"] = shove_branches)])
        .shaped_by(&["search"])
        .own("wall-test-incomplete", [form!(turn["wall"] = check_last_branch), form!(turn["wall"] = check_last)])
        .own("ordered-knight-stays", stays)
        .shaped_by(&["search"])
        .own("redraw-erases-knight", redraws)
        .own("ordered-knight-hurt", [form!(spares = |_, _| false)])
        .own("ordered-knight-hurt", [form!(spares = |duel, member| duel.chain.last() == Some(&member))])
        .own("death-misjudged", [form!(dies = |health| health == 0), form!(dies = |health| health < 0)])
        .own("n-orders-played", [form!(turn["chain"] = obey_n::<true>), form!(turn["chain"] = obey_n::<false>)])
        .own("blocked-order-leaks", [form!(turn["wall"] = keep_landings)])
        .own("blocked-order-leaks", [form!(turn["wall"] = keep_landings, turn["traps"] = hurt_marked)])
        .own("dead-knights-counted", [form!(score = |knight| knight.lost)])
        .own("dead-knights-counted", [form!(score = |knight| knight.lost + knight.health.min(0))])
        .own("dead-knights-counted", [form!(score = |knight| knight.lost, turn["death"] = forget_fatal_blows)])
        .own("traps-miscounted", miscounts)
        .own("bystanders-hurt", [form!(turn["traps"] = |duel, rules| hurt(duel, rules, 0..duel.knights.len()))])
        .usual(field!(directions))
        .usual(field!(edge))
        .without(&["edge-wraps"])
}

/// A search that compares a member's new area with each living knight's, and has no map.
fn living(duel: &Duel, member: usize, meets: fn(Area, Area) -> bool) -> Vec<usize> {
    let met = duel.knights.iter().positions(|knight| knight.is_alive && meets(duel.ahead(member), knight.area));
    met.filter(|&other| other != member).collect()
}

/// The same, by the edges that touch, so a knight who is overlapped already is missed.
fn newly_met(duel: &Duel, member: usize) -> Vec<usize> {
    let is_apart = |&other: &usize| !overlaps(duel.knights[member].area, duel.knights[other].area);
    living(duel, member, overlaps).into_iter().filter(is_apart).collect()
}

/// Whether two areas share a row, and whether they share a column.
fn crosses(one: Area, other: Area) -> [bool; 2] {
    let rows = (1 - other.height..one.height).contains(&(other.corner.row - one.corner.row));
    let cols = (1 - other.width..one.width).contains(&(other.corner.col - one.corner.col));
    [rows, cols]
}

fn overlaps(one: Area, other: Area) -> bool {
    crosses(one, other) == [true; 2]
}

fn turned(area: Area) -> Area {
    Area { height: area.width, width: area.height, ..area }
}

/// The cells that a knight has newly entered, once he is in `area`.
fn front(duel: &Duel, area: Area) -> impl Iterator<Item = Cell> {
    area.cells().filter(move |cell| !overlaps(area, Area { corner: cell.step(duel.dir), height: 1, width: 1 }))
}

/// A knight joins again for each pusher, or for each cell of contact.
fn repeat<const BY_CELL: bool>(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    game::find_chain(duel, rules)?;
    duel.chain.truncate(1);
    for next in 0..LONGEST_CHAIN {
        let Some(&member) = duel.chain.get(next) else { return Ok(()) };
        let met = (rules.in_the_way)(duel, member);
        duel.chain.extend(met.into_iter().dedup_by(|one, other| !BY_CELL && one == other));
    }
    Err(Stop::Unknown)
}

fn obey_n<const CRASHES_PAST_Q: bool>(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    (!CRASHES_PAST_Q || duel.knights.len() <= duel.orders.len()).then_some(()).ok_or(Stop::Crash)?;
    if duel.turn > duel.knights.len() { Ok(()) } else { game::find_chain(duel, rules) }
}

fn check_last(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    duel.blocked = duel.chain.last().and_then(|&member| duel.obstacle(member, rules));
    Ok(())
}

/// The result of each branch overwrites that of the one before.
fn check_last_branch(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    let branch = std::iter::successors(Some(duel.ordered()), |&member| (rules.in_the_way)(duel, member).pop());
    duel.blocked = branch.take(duel.chain.len()).find_map(|member| duel.obstacle(member, rules));
    Ok(())
}

/// A recursion that moves each branch as soon as it proves free.
fn shove_branches(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    fn shove(duel: &Duel, member: usize, rules: &Rules, seen: &mut Vec<usize>, free: &mut Vec<usize>) -> bool {
        seen.push(member);
        let gives_way = |other| seen.contains(&other) || shove(duel, other, rules, seen, free);
        let is_free =
            duel.obstacle(member, rules).is_none() && (rules.in_the_way)(duel, member).into_iter().all(gives_way);
        free.extend(is_free.then_some(member));
        is_free
    }
    let mut free = Vec::new();
    if !shove(duel, duel.ordered(), rules, &mut Vec::new(), &mut free) && !free.is_empty() {
        duel.chain = free;
    }
    game::check_walls(duel, rules)
}

/// Those whom the search passed before it met the wall are still down for the traps.
fn keep_landings(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    game::check_walls(duel, rules)?;
    let Some((stuck, _)) = duel.blocked else { return Ok(()) };
    let passed = duel.chain.iter().take_while_inclusive(|&&member| member != stuck).skip(1);
    duel.landings.extend(passed.map(|&member| (member, duel.ahead(member))).collect_vec());
    Ok(())
}

fn step_some(duel: &mut Duel, rules: &Rules, moves: fn(&Duel, usize) -> bool) -> Result<(), Stop> {
    let movers = duel.chain.iter().copied().unique().filter(|&member| moves(duel, member)).collect();
    let chain = std::mem::replace(&mut duel.chain, movers);
    game::step(duel, rules).map(|()| duel.chain = chain)
}

fn step_living(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    step_some(duel, rules, |duel, member| duel.knights[member].is_alive)
}

/// Python without a map crashes past the far edges. Other illegal places, and a death half way, may do anything.
fn step_unmapped(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    let stepped = game::step(duel, rules);
    let blows = duel.landings.iter().map(|&(member, area)| (member, (rules.damage)(duel, area) as i64));
    let tolls = blows.into_grouping_map().sum();
    let is_frail = duel.chain.iter().duplicates().any(|&it| tolls.get(&it) >= Some(&duel.knights[it].health));
    let is_forward = matches!(duel.dir, Dir::Down | Dir::Right);
    stepped.map_err(|stop| if is_forward && !is_frail { Stop::Crash } else { stop })?;
    duel.map = duel.map.map(|_| None);
    for (number, knight) in duel.knights.iter().enumerate().filter(|(_, knight)| knight.is_alive) {
        let is_taken = |cell: Cell| duel.tiles[cell] == Tile::Wall || duel.map[cell].replace(number).is_some();
        (!knight.area.cells().any(is_taken)).then_some(()).ok_or(Stop::Unknown)?;
    }
    Ok(())
}

fn step_in_turn(duel: &mut Duel, members: Vec<usize>) -> Result<(), Stop> {
    members.into_iter().try_for_each(|member| {
        duel.lift(member);
        duel.land(member)
    })
}

fn step_on_blank_map(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    duel.map = duel.map.map(|_| None);
    game::step(duel, rules)
}

/// These knights meet the traps where they stand.
fn hurt(duel: &mut Duel, rules: &Rules, victims: impl Iterator<Item = usize>) -> Result<(), Stop> {
    duel.landings = victims.map(|victim| (victim, duel.knights[victim].area)).collect();
    game::spring_traps(duel, rules)
}

fn hurt_marked(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    hurt(duel, rules, duel.landings.iter().map(|&(member, _)| member).sorted().dedup())
}

fn hurt_chain(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    hurt(duel, rules, duel.chain.clone().into_iter())
}

fn leave_dead(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    duel.knights.iter_mut().for_each(|knight| knight.is_alive &= !(rules.dies)(knight.health));
    Ok(())
}

/// A running total that takes only the blows which a knight survives.
fn forget_fatal_blows(duel: &mut Duel, rules: &Rules) -> Result<(), Stop> {
    for number in duel.knights.iter().positions(|it| it.is_alive && (rules.dies)(it.health)).collect_vec() {
        duel.knights[number].lost -= (rules.damage)(duel, duel.knights[number].area) as i64;
    }
    game::remove_dead(duel, rules)
}
