//! A bound variable at one timing, and how it fares in a run.

use std::sync::Arc;

use super::column::Column;
use super::fact::Table;
use super::play::Play;
use super::sample::Sample;
use super::timing::{Meeting, Moment, Timing};
use super::view::View;
use crate::runner::Value;

#[derive(Clone, Debug)]
pub struct Binding {
    /// As a recording names it.
    pub variable: String,
    pub column: Column,
    /// Its place among the facts.
    pub fact: usize,
    pub view: View,
}

pub struct Checkpoint {
    pub binding: Arc<Binding>,
    pub timing: Timing,
    /// One for each sample.
    pub outcomes: Vec<Outcome>,
}

#[derive(Default)]
pub struct Outcome {
    /// Up to the alarm.
    pub agreed: Vec<Meeting>,
    /// The frames of those at which the variable had followed a change, so that agreeing was no matter of course.
    pub followed: Vec<usize>,
    pub alarm: Option<Meeting>,
}

/// The function that a recorded variable is local to, if any, and its own name.
pub fn function_and_name(variable: &str) -> (Option<&str>, &str) {
    variable.split_once('.').map_or((None, variable), |(function, name)| (Some(function), name))
}

impl Binding {
    /// Without the function that it is local to.
    pub fn name(&self) -> &str {
        function_and_name(&self.variable).1
    }

    pub fn function(&self) -> Option<&str> {
        function_and_name(&self.variable).0
    }

    pub fn is_single_number(&self) -> bool {
        self.column.indices() == 0
    }

    pub fn value<'a>(&self, sample: &'a Sample, tick: usize) -> Option<&'a Value> {
        sample.recording.variables.get(&self.variable)?.at(tick)
    }

    /// Of a single number.
    pub fn number(&self, sample: &Sample, tick: usize) -> Option<i64> {
        self.column.read(self.value(sample, tick)?, &[])
    }

    pub fn matches(&self, value: &Value, table: &Table) -> bool {
        self.view.matches(&self.column, value, table)
    }

    /// Nothing, if either side has no value then.
    pub fn agrees(&self, sample: &Sample, play: &Play, meeting: Meeting) -> Option<bool> {
        Some(self.matches(self.value(sample, meeting.tick)?, play.table(self.fact, meeting.frame)?))
    }

    pub fn outcome(&self, sample: &Sample, play: &Play, moment: Moment, meetings: &[Meeting]) -> Outcome {
        let mut outcome = Outcome::default();
        let Some(variable) = sample.recording.variables.get(&self.variable) else { return outcome };
        for &meeting @ Meeting { frame, tick } in meetings {
            let Some((table, value)) = play.table(self.fact, frame).zip(variable.at(tick)) else { continue };
            if !self.matches(value, table) {
                outcome.alarm = Some(meeting);
                break;
            }
            let since = match moment {
                Moment::Start | Moment::Phase(_) => frame,
                Moment::TurnEnd => outcome.agreed.last().map_or(0, |last| last.frame) + 1,
                Moment::End => play.frames.partition_point(|other| (other.turn as usize) < play.turns()).max(1),
            };
            let is_new = |earlier: &Table| earlier != table && !self.matches(value, earlier);
            // The variable must have changed as well, or any that is all zero would follow things that leave.
            let began = Some(sample.ticks_of(play.frames[frame].turn as usize).start).filter(|&began| began < tick);
            let before = began.max(outcome.agreed.last().map(|last| last.tick)).and_then(|tick| variable.at(tick));
            let has_followed = play.earlier(self.fact, since).is_none_or(is_new)
                && !self.matches(before.unwrap_or(&Value::Zero), table);
            outcome.followed.extend(has_followed.then_some(frame));
            outcome.agreed.push(meeting);
        }
        outcome
    }
}

impl Checkpoint {
    /// The same variable, read in the same way, at this or another timing.
    pub fn is_bound_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.binding, &other.binding)
    }

    /// A board or a list, between turns.
    pub fn is_of_the_state(&self) -> bool {
        matches!(self.timing.moment, Moment::TurnEnd | Moment::End) && !self.binding.is_single_number()
    }

    pub fn followed(&self) -> usize {
        self.outcomes.iter().map(|outcome| outcome.followed.len()).sum()
    }

    pub fn alarms(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.alarm.is_some()).count()
    }
}
