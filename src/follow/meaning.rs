//! Which checkpoints read a variable as its author meant it, and not by a coincidence of small inputs.

use itertools::Itertools;

use super::checkpoint::Checkpoint;
use super::fact::{Fact, Property};
use super::sample::{ENOUGH_PASSES, Sample, has_enough_passes};
use super::timing::{Meeting, Moment};
use crate::kit::Frame;

/// A reading that has followed so many changes tells what a variable is.
const WELL_FOLLOWED: usize = 8;

pub fn meant<'a>(all: &'a [Checkpoint], samples: &[Sample], facts: &[Fact]) -> Vec<&'a Checkpoint> {
    let has_passes = has_enough_passes(samples);
    let is_meant = |it: &&Checkpoint| {
        let is_unnumbered = holds_one_of_several(it, all, samples, facts) || closes_up(it, all, samples, facts);
        let is_coincidence = ignores_the_game(it, samples) || is_unnumbered;
        let is_mistimed = is_spent(it, facts) || takes_in_later_phases(it, samples);
        let is_another_fact = means_another_thing(it, all) || is_more_than_flags(it, all);
        let has_better_reading = is_another_fact || is_outdone(it, all) || is_misread(it, all, has_passes);
        // What is out of date between turns in most runs that pass may be so after the last turn too.
        let is_stale = match it.timing.moment {
            Moment::End => stale_share(it, all, samples) > 0.5,
            _ => is_scratch(it, all, samples) && keeps_another_kind(it, all, samples, facts),
        };
        !has_better_reading && !is_coincidence && !is_mistimed && !is_stale
    };
    all.iter().filter(is_meant).collect()
}

pub fn at_the_start<'a>(checkpoint: &Checkpoint, all: &'a [Checkpoint]) -> Option<&'a Checkpoint> {
    all.iter().find(|it| it.timing.moment == Moment::Start && it.is_bound_as(checkpoint))
}

/// Whether the same variable, read in another way, keeps to the game where this reading does not.
fn is_misread(checkpoint: &Checkpoint, all: &[Checkpoint], has_passes: bool) -> bool {
    let own = &checkpoint.binding;
    let is_plain = |it: &&Checkpoint| !it.binding.column.is_placed() && !it.binding.view.is_list_of_flags();
    let mut rivals = all.iter().filter(|it| it.binding.variable == own.variable && it.followed() >= 3).filter(is_plain);
    if at_the_start(checkpoint, all).is_some_and(|start| start.alarms() > 0) {
        return rivals.any(|rival| rival.timing.moment == Moment::Start && rival.alarms() == 0);
    }
    // A list may keep the pieces that have left, which only a run that passes can show.
    let is_better = |rival: &Checkpoint| rival.is_of_the_state() && 2 * rival.alarms() < checkpoint.alarms();
    let keeps_all = |rival: &Checkpoint| rival.is_of_the_state() && own.view.ignores_empty;
    own.column.is_placed() && rivals.any(|rival| !has_passes && is_better(rival) || keeps_all(rival))
}

/// Once the game is decided, programs stop at different places, and may leave a board uncleared. Of single numbers,
/// only totals still matter then.
fn is_spent(checkpoint: &Checkpoint, facts: &[Fact]) -> bool {
    let is_choice = matches!(facts[checkpoint.binding.fact], Fact::OfOnlyPiece(..) | Fact::OfMark(..));
    checkpoint.timing.moment == Moment::End && (is_choice || checkpoint.alarms() > 0 && checkpoint.followed() == 0)
}

/// Of the runs that pass, the share in which the variable, read in this way, is out of date between turns.
fn stale_share(checkpoint: &Checkpoint, all: &[Checkpoint], samples: &[Sample]) -> f64 {
    let mut own = all.iter().filter(|it| it.is_bound_as(checkpoint));
    let Some(between_turns) = own.find(|it| it.timing.moment == Moment::TurnEnd) else { return 0.0 };
    let passes = samples.iter().zip(&between_turns.outcomes).filter(|(sample, _)| sample.attempt.passed);
    let alarms = passes.clone().filter(|(_, outcome)| outcome.alarm.is_some()).count();
    if alarms < ENOUGH_PASSES { 0.0 } else { alarms as f64 / passes.count() as f64 }
}

fn is_scratch(checkpoint: &Checkpoint, all: &[Checkpoint], samples: &[Sample]) -> bool {
    stale_share(checkpoint, all, samples) >= 0.75
}

/// A board that keeps one kind of thing from turn to turn is no scratch for another, though a piece may take from it.
fn keeps_another_kind(checkpoint: &Checkpoint, all: &[Checkpoint], samples: &[Sample], facts: &[Fact]) -> bool {
    let kind = |it: &Checkpoint| facts[it.binding.fact].look().map(|look| look.kind);
    let is_kept =
        |it: &&Checkpoint| it.is_of_the_state() && it.followed() >= WELL_FOLLOWED && !is_scratch(it, all, samples);
    let own = all.iter().filter(|it| it.binding.variable == checkpoint.binding.variable);
    let kinds = own.filter(is_kept).map(kind).collect_vec();
    !kinds.is_empty() && !kinds.contains(&kind(checkpoint))
}

/// A program may play two phases in one go. It then agrees after the first only where the second changes nothing.
fn takes_in_later_phases(checkpoint: &Checkpoint, samples: &[Sample]) -> bool {
    let is_midway =
        |sample: &Sample, meeting: &Meeting| sample.play.changes_later(checkpoint.binding.fact, meeting.frame);
    let mut runs = samples.iter().zip(&checkpoint.outcomes);
    let agrees_midway = runs.clone().any(|(sample, outcome)| outcome.agreed.iter().any(|it| is_midway(sample, it)));
    let alarms_midway = runs.any(|(sample, outcome)| outcome.alarm.iter().any(|it| is_midway(sample, it)));
    matches!(checkpoint.timing.moment, Moment::Phase(_)) && alarms_midway && !agrees_midway
}

/// What is known of one piece looks like a list of all, for as long as there is no second piece. In one run, the
/// second may fit by chance.
fn holds_one_of_several(checkpoint: &Checkpoint, all: &[Checkpoint], samples: &[Sample], facts: &[Fact]) -> bool {
    let (Fact::OfEachPiece(look, _) | Fact::InEachCell(look, _)) = facts[checkpoint.binding.fact] else { return false };
    let has_several = |frame: &Frame| frame.scene.pieces.iter().filter(|it| it.look.kind == look.kind).count() > 1;
    let has_held_several = |&(number, sample): &(usize, &Sample)| {
        let own = all.iter().filter(|it| it.is_bound_as(checkpoint));
        own.flat_map(|it| &it.outcomes[number].agreed).any(|it| has_several(&sample.play.frames[it.frame]))
    };
    let is_numbered = facts.contains(&Fact::InEachCell(look, Property::Label));
    is_numbered && samples.iter().enumerate().filter(has_held_several).nth(1).is_none()
}

/// A list that drops the pieces that leave goes by their numbers only until one leaves from the middle.
fn closes_up(checkpoint: &Checkpoint, all: &[Checkpoint], samples: &[Sample], facts: &[Fact]) -> bool {
    let binding = &checkpoint.binding;
    let has_closed_up = |sample: &Sample, Meeting { frame, tick }| {
        let table = sample.play.table(binding.fact, frame)?;
        let value = binding.value(sample, tick)?;
        let last = binding.view.layout.read(&binding.column, value, table.cells().last()?);
        Some(last.is_none() && binding.matches(value, &table.closed_up()))
    };
    let mut runs = all.iter().filter(|it| it.is_bound_as(checkpoint)).flat_map(|it| samples.iter().zip(&it.outcomes));
    matches!(facts[binding.fact], Fact::OfEachPiece(..))
        && runs.any(|(sample, outcome)| outcome.alarm.and_then(|alarm| has_closed_up(sample, alarm)) == Some(true))
}

/// A single number may equal one fact until the fault comes up, and yet keep to another throughout.
fn means_another_thing(checkpoint: &Checkpoint, all: &[Checkpoint]) -> bool {
    let own = &checkpoint.binding;
    let is_better = |other: &Checkpoint| {
        let is_rival = other.binding.variable == own.variable && other.binding.column == own.column;
        is_rival && other.followed() >= checkpoint.followed() && 2 * other.alarms() < checkpoint.alarms()
    };
    own.is_single_number() && all.iter().filter(|other| other.binding.fact != own.fact).any(is_better)
}

/// A list of stuns is set for much the same pieces as one of those who are out, but its very numbers say what it is.
fn is_more_than_flags(checkpoint: &Checkpoint, all: &[Checkpoint]) -> bool {
    let own = &checkpoint.binding;
    let mut rivals = all.iter().filter(|it| it.binding.variable == own.variable && it.binding.column == own.column);
    own.view.is_list_of_flags() && rivals.any(|it| !it.binding.view.is_vague() && it.followed() >= WELL_FOLLOWED)
}

/// One round's points resemble the score, but the number that holds the score keeps to it better.
fn is_outdone(checkpoint: &Checkpoint, all: &[Checkpoint]) -> bool {
    let own = &checkpoint.binding;
    let mut rivals = all.iter().filter(|other| other.binding.fact == own.fact && !other.is_bound_as(checkpoint));
    own.is_single_number()
        && rivals.any(|it| it.followed() >= checkpoint.followed() && it.alarms() < checkpoint.alarms())
}

/// A constant, or the number of the turn, equals some facts for as long as a game is short.
fn ignores_the_game(checkpoint: &Checkpoint, samples: &[Sample]) -> bool {
    let binding = &checkpoint.binding;
    if !binding.is_single_number() {
        return false;
    }
    let mut seen = Vec::new();
    for (sample, outcome) in samples.iter().zip(&checkpoint.outcomes) {
        for meeting in &outcome.agreed {
            let turn = i64::from(sample.play.frames[meeting.frame].turn);
            seen.extend(binding.number(sample, meeting.tick).map(|number| (number, turn)));
        }
    }
    let is_constant = seen.iter().map(|(number, _)| number).all_equal();
    let counts_turns = seen.iter().map(|(number, turn)| number.wrapping_sub(*turn)).all_equal();
    is_constant || counts_turns
}
