//! What people get wrong about the ruin. `en.md` and `ko.md` word those that no rule type brings.

use itertools::{Itertools, iproduct};

use super::game::{self, ANGLE, COLUMN, HOLE, Move, Pieces, ROW, Ruin, Rules, SIDE, by_score, flood, turned};
use crate::kit::Dir::{Down, Left, Right, Up};
use crate::kit::{Cell, Dir, Mistakes, Stop, field, form};

const ORDERS: [&[Dir]; 3] = [&[Up, Down, Left, Right], &[Up, Right, Down, Left], &[Right, Down, Left, Up]];

/// Makes `$made` in place of the chosen move, then takes the relics that are there, or those that the trial found.
macro_rules! misplayed {
    ($made:expr) => {
        [
            form!(turn["rotation"] = |ruin, rules| misplay(ruin, rules, $made)),
            form!(turn["rotation"] = |ruin, rules| misplay_with_trials_relics(ruin, rules, $made)),
        ]
    };
}

pub fn all() -> Mistakes<Rules> {
    Mistakes::of(game::rules())
        .usual(field!(choice))
        .without(&["choice-angle-reversed", "choice-ignores-column", "choice-last-tie"])
        .own("choice-row-reversed", [form!(choice = by_score().least(ANGLE).least(COLUMN).most(ROW))])
        .own("choice-in-reading-order", [form!(choice = by_score().least(ROW).least(COLUMN).least(ANGLE))])
        .own("choice-last-of-equals", [form!(choice = by_score().most(ANGLE).most(COLUMN).most(ROW))])
        .own("choice-last-of-equals", [form!(choice = by_score().most(ROW).most(COLUMN).most(ANGLE))])
        .own("choice-last-of-equals", [form!(choice = by_score().least(ANGLE).most(ROW).most(COLUMN))])
        .own("only-90-degrees", [form!(angles = &[1])])
        .own("angle-never-tried", [&[1, 2], &[2, 3], &[1, 3]].map(|angles| form!(angles = angles)))
        .own("centre-never-tried", [form!(centres = &[1, 2])])
        .own("trials-share-a-board", [form!(turn["choice"] = choose_without_copying)])
        .own("score-counts-chain", [form!(score = score_with_chain)])
        .own("made-with-one-quarter", misplayed!(|it| Move { quarters: 1, ..it }))
        .shaped_by(&["empty-turn"])
        .own("made-with-wrong-angle", misplayed!(|it| Move { quarters: it.quarters - 1, ..it }))
        .own("made-with-wrong-angle", misplayed!(|it| Move { quarters: it.quarters + 1, ..it }))
        .shaped_by(&["empty-turn"])
        .own("centre-transposed", misplayed!(|it| Move { centre: Cell::new(it.centre.col, it.centre.row), ..it }))
        .shaped_by(&["empty-turn"])
        .usual(field!(spin))
        .usual(field!(rotation))
        .usual(field!(smallest_relic))
        .own("flood-moves-the-scan", [form!(relics = relics_from_drifting_scan)])
        .shaped_by(&["directions"])
        .own("holes-count-as-relic", [form!(relics = relics_and_holes)])
        .own("refill-top-down", [form!(refill_order = |hole| [hole.col, hole.row])])
        .own("refill-by-rows", [form!(refill_order = |hole| [-hole.row, hole.col])])
        .own("refill-by-rows", [form!(refill_order = |hole| [hole.row, hole.col])])
        .own("refill-as-found", [form!(turn["refill"] = refill_chain_as_found), form!(turn["refill"] = Ruin::fill)])
        .shaped_by(&["directions"])
        .usual(field!(turn))
        .renamed("haul-only-once", "chain-skipped")
        .own("stop-missed", [form!(turn["choice"] = choose_even_for_nothing), form!(turn["choice"] = choose_or_crash)])
        .own("stop-missed", [form!(turn["choice"] = choose_even_for_nothing, output = without_zeros)])
        .own("zero-printed", [form!(turn["choice"] = choose_or_print_zero)])
        .own("total-per-line", [form!(output = |totals| totals.iter().join("\n"))])
        .own("grand-total", [form!(output = |totals| totals.iter().sum::<usize>().to_string())])
        .own("running-total", [form!(output = running_totals)])
        // The last running total is the grand total, and the others pass for stray output.
        .twins("running-total", &["grand-total"])
        // A larger angle that is chosen only when no quarter scores, and is then made as a quarter, ends the game too.
        .twins("only-90-degrees", &["made-with-one-quarter"])
        .habit("empty-turn", [form!(turn["haul"] = game::haul), form!(turn["haul"] = haul_or_stop)])
        .habit("directions", ORDERS.map(|joins| form!(joins = joins)))
}

fn misplay(ruin: &mut Ruin, rules: &Rules, made: fn(Move) -> Move) -> Result<(), Stop> {
    ruin.chosen = ruin.chosen.map(made);
    game::rotate(ruin, rules)
}

fn misplay_with_trials_relics(ruin: &mut Ruin, rules: &Rules, made: fn(Move) -> Move) -> Result<(), Stop> {
    let mut trial = ruin.clone();
    game::rotate(&mut trial, rules)?;
    misplay(ruin, rules, made)?;
    ruin.relics = trial.relics;
    Ok(())
}

/// Many programs end the game when a turn takes nothing, and never look at the best score.
fn haul_or_stop(ruin: &mut Ruin, rules: &Rules) -> Result<(), Stop> {
    if ruin.relics.is_empty() {
        ruin.chosen = None;
        return Ok(());
    }
    game::haul(ruin, rules)
}

/// Each centre is turned three times, and the fourth quarter that would restore it is missing.
fn choose_without_copying(ruin: &mut Ruin, rules: &Rules) -> Result<(), Stop> {
    let mut shared = ruin.pieces.clone();
    let mut trials = Vec::new();
    for (col, row, quarters) in iproduct!(1..=3, 1..=3, 1..=3) {
        let centre = Cell::new(row, col);
        shared = turned(&shared, centre, 1, rules);
        trials.push((Move { centre, quarters, score: (rules.score)(ruin, &shared, rules)? }, shared.clone()));
    }
    ruin.chosen = rules.choice.choose(trials.iter().map(|&(tried, _)| tried).filter(|it| it.score > 0));
    if let Some((best, kept)) = trials.iter().find(|(tried, _)| Some(*tried) == ruin.chosen) {
        // The rotation that follows completes the circle, and so leaves the board that was kept.
        ruin.pieces = turned(kept, best.centre, 4 - best.quarters, rules);
    }
    Ok(())
}

fn score_with_chain(ruin: &Ruin, pieces: &Pieces, rules: &Rules) -> Result<usize, Stop> {
    let mut trial = Ruin { used: ruin.used, ..Ruin::new(pieces.clone(), ruin.supply.clone()) };
    trial.relics = (rules.relics)(pieces, rules);
    while !trial.relics.is_empty() {
        game::haul(&mut trial, rules)?;
        game::refill(&mut trial, rules)?;
    }
    Ok(trial.totals.iter().sum())
}

/// In Python a flood that reuses the outer loop's variable leaves the rest of that row's scan in another row.
fn relics_from_drifting_scan(pieces: &Pieces, rules: &Rules) -> Vec<Cell> {
    let mut unseen = pieces.clone();
    let mut found = Vec::new();
    for mut row in 0..SIDE {
        for col in 0..SIDE {
            row = flood(&mut unseen, Cell::new(row, col), &mut found, rules).row;
        }
    }
    found
}

/// Each relic is erased as it is found, and a new flood starts from every cell, even from a hole.
fn relics_and_holes(pieces: &Pieces, rules: &Rules) -> Vec<Cell> {
    let mut erased = pieces.clone();
    let mut found = Vec::new();
    for cell in pieces.cells() {
        let known = found.len();
        flood(&mut erased.clone(), cell, &mut found, rules);
        found[known..].iter().for_each(|&cell| erased[cell] = HOLE);
    }
    found
}

fn refill_chain_as_found(ruin: &mut Ruin, rules: &Rules) -> Result<(), Stop> {
    if ruin.hauls > 1 { ruin.fill(rules) } else { game::refill(ruin, rules) }
}

fn choose_even_for_nothing(ruin: &mut Ruin, rules: &Rules) -> Result<(), Stop> {
    ruin.chosen = rules.choice.choose(ruin.moves(rules)?);
    Ok(())
}

fn choose_or_crash(ruin: &mut Ruin, rules: &Rules) -> Result<(), Stop> {
    game::choose(ruin, rules)?;
    ruin.chosen.map(drop).ok_or(Stop::Crash)
}

fn choose_or_print_zero(ruin: &mut Ruin, rules: &Rules) -> Result<(), Stop> {
    game::choose(ruin, rules)?;
    ruin.totals.extend(ruin.chosen.is_none().then_some(0));
    Ok(())
}

fn without_zeros(totals: &[usize]) -> String {
    totals.iter().filter(|&&total| total > 0).join(" ")
}

fn running_totals(totals: &[usize]) -> String {
    (1..=totals.len()).map(|turns| totals[..turns].iter().sum::<usize>()).join(" ")
}
