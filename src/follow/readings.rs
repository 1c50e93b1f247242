//! The bound variables of one run, step by step, for the saved page and for `--follow`.

use std::sync::Arc;

use itertools::Itertools;

use super::checkpoint::{Binding, Checkpoint};
use super::fact::Fact;
use super::report::{Reading, Variable};
use super::sample::Sample;
use super::timing::{Meeting, Moment};
use super::trust::Alarm;

/// Once a program is mended, its author looks for the variable that was blamed. That may not be fit to accuse, for
/// want of failing runs or because it strays in others, and yet be right throughout this run.
pub fn worth_showing<'a>(meant: &[&'a Checkpoint], trusted: &[&'a Checkpoint], first: &Sample) -> Vec<&'a Checkpoint> {
    let is_right_here = |it: &&&Checkpoint| {
        let outcome = &it.outcomes[0];
        let is_followed = it.timing.moment != Moment::Start && !outcome.followed.is_empty();
        first.attempt.passed && is_followed && outcome.alarm.is_none() && it.followed() >= 4 * it.alarms()
    };
    trusted.iter().chain(meant.iter().filter(is_right_here)).copied().collect()
}

/// Each bound variable at each of its checkpoints, past any alarm too.
pub fn variables(trusted: &[&Checkpoint], number: usize, sample: &Sample, facts: &[Fact]) -> Vec<Variable> {
    let bindings = trusted.iter().map(|checkpoint| &checkpoint.binding).unique_by(|&binding| Arc::as_ptr(binding));
    let variable = |binding: &Arc<Binding>| {
        let own = trusted.iter().filter(|checkpoint| Arc::ptr_eq(&checkpoint.binding, binding));
        let blamed = own.clone().filter_map(|&checkpoint| {
            let alarm = Alarm { checkpoint, sample: number, meeting: checkpoint.outcomes[number].alarm? };
            Some(Meeting { frame: alarm.blamed_frame(trusted, sample), ..alarm.meeting })
        });
        let meetings = own.flat_map(|checkpoint| checkpoint.timing.meetings(sample, &sample.play)).chain(blamed);
        let meetings = meetings.sorted().collect_vec();
        let between =
            meetings.iter().tuple_windows().flat_map(|(&from, &to)| passed_through(binding, sample, from, to));
        let readings = meetings.iter().copied().chain(between).filter_map(|it| Reading::of(binding, sample, it));
        // Of two readings at one step, the wrong one matters.
        let readings = readings.sorted_by_key(|it| (it.frame, it.is_right)).unique_by(|it| it.frame);
        Variable {
            name: binding.column.spelled(binding.name()),
            holds: facts[binding.fact].name(),
            readings: readings.collect(),
        }
    };
    let in_order =
        bindings.sorted_by_key(|binding| (binding.is_single_number(), binding.function().is_some(), binding.fact));
    in_order
        .map(variable)
        .filter(|it| !it.readings.is_empty())
        .unique_by(|it| (it.name.clone(), it.holds.clone()))
        .collect()
}

/// The steps between two right readings whose values the variable was seen to hold on its way, in their order.
fn passed_through(binding: &Binding, sample: &Sample, from: Meeting, to: Meeting) -> Vec<Meeting> {
    let is_right = |meeting: &Meeting| binding.agrees(sample, &sample.play, *meeting) == Some(true);
    let recorded = sample.recording.variables.get(&binding.variable);
    let Some(recorded) = recorded.filter(|_| is_right(&from) && is_right(&to)) else { return Vec::new() };
    let mut found = Vec::<Meeting>::new();
    for frame in from.frame + 1..to.frame {
        let since = found.last().unwrap_or(&from).tick;
        let changes = recorded.changes.iter().map(|change| change.tick).filter(|tick| (since..=to.tick).contains(tick));
        let ticks = [since].into_iter().chain(changes);
        found.extend(ticks.map(|tick| Meeting { frame, tick }).find(is_right));
    }
    found
}
