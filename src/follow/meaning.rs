//! Which checkpoints read a variable as its author meant it, and not by a coincidence of small inputs.

use itertools::Itertools;

use super::checkpoint::Checkpoint;
use super::fact::{Fact, Property};
use super::sample::Sample;
use super::timing::Moment;
use crate::kit::Frame;

pub fn meant<'a>(all: &'a [Checkpoint], samples: &[Sample], facts: &[Fact]) -> Vec<&'a Checkpoint> {
    let has_passes = samples.iter().filter(|sample| sample.attempt.passed).count() >= 3;
    let is_meant = |it: &&Checkpoint| {
        let is_coincidence = ignores_the_game(it, samples) || holds_one_of_several(it, all, samples, facts);
        !means_another_thing(it, all) && !is_misread(it, all, has_passes) && !is_coincidence && !is_spent(it, facts)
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

/// Once the game is decided, programs stop at different places. Of single numbers, only totals still matter then.
fn is_spent(Checkpoint { binding, timing, .. }: &Checkpoint, facts: &[Fact]) -> bool {
    timing.moment == Moment::End && matches!(facts[binding.fact], Fact::OfOnlyPiece(..) | Fact::OfMark(..))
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

/// A single number may equal one fact until the fault comes up, and yet keep to another throughout.
fn means_another_thing(checkpoint: &Checkpoint, all: &[Checkpoint]) -> bool {
    let own = &checkpoint.binding;
    let is_better = |other: &Checkpoint| {
        let is_rival = other.binding.variable == own.variable && other.binding.column == own.column;
        is_rival && other.followed() >= checkpoint.followed() && 2 * other.alarms() < checkpoint.alarms()
    };
    own.is_single_number() && all.iter().filter(|other| other.binding.fact != own.fact).any(is_better)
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
