//! How much more often a statement runs when the game goes wrong than when it goes right, by Ochiai's measure.
//!
//! The weights were fitted on real programs and their fixes, and on slips planted in those fixes.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;

use super::checkpoint::Checkpoint;
use super::sample::Sample;
use super::trust::{Alarm, first_alarm};
use crate::runner::{Recording, Role, Statement};

const BY_TURN: f64 = 2.8;
const BY_RUN: f64 = 1.55;
/// For being more suspect than the loop or branch around it.
const STANDING_OUT: f64 = 0.85;

#[derive(Clone, Copy)]
pub struct Coverage<'a> {
    pub statements: &'a [Statement],
    pub samples: &'a [Sample<'a>],
    pub trusted: &'a [&'a Checkpoint],
}

impl Coverage<'_> {
    /// Of each statement.
    pub fn suspicion(&self) -> Vec<f64> {
        let by_turn = self.by_turn();
        let excess = |at: usize| self.statements[at].parent.map_or(0.0, |parent| by_turn[at] - by_turn[parent]);
        let mut suspicion = (0..by_turn.len()).map(|at| STANDING_OUT * excess(at).max(0.0)).collect_vec();
        for (weight, measures) in [(BY_TURN, by_turn), (BY_RUN, self.by_run())] {
            for (sum, measure) in suspicion.iter_mut().zip(self.shared_with_branches(measures)) {
                *sum += weight * measure;
            }
        }
        suspicion
    }

    /// Where no step is known to be wrong.
    pub fn suspicion_of_runs(&self) -> Vec<f64> {
        self.shared_with_branches(self.by_run()).iter().map(|measure| (BY_TURN + BY_RUN) * measure).collect()
    }

    /// The ticks since anything was last seen to follow an earlier phase, or since the turn began.
    pub fn stretch(&self, alarm: Alarm) -> Range<usize> {
        let Alarm { meeting, .. } = alarm;
        let sample = &self.samples[alarm.sample];
        let blamed = alarm.blamed_frame(self.trusted, sample);
        let outcomes = self.trusted.iter().map(|checkpoint| &checkpoint.outcomes[alarm.sample]);
        let followed = outcomes.flat_map(|it| it.agreed.iter().filter(|agreed| it.followed.contains(&agreed.frame)));
        let earlier = followed.filter(|agreed| agreed.frame < blamed && agreed.tick < meeting.tick);
        let turn_start = sample.ticks_of(sample.play.frames[meeting.frame].turn as usize).start;
        // A variable that is copied later shows the same phase again.
        let latest = earlier.max_by_key(|agreed| (agreed.frame, Reverse(agreed.tick))).map(|agreed| agreed.tick);
        let starts = latest.into_iter().chain([turn_start]).filter(|&start| start < meeting.tick);
        starts.max().unwrap_or(0)..meeting.tick
    }

    pub fn reached(&self, sample: &Sample, ticks: Range<usize>) -> Vec<bool> {
        let mut reached = vec![false; self.statements.len()];
        sample.recording.path[ticks].iter().for_each(|&statement| reached[statement as usize] = true);
        reached[Recording::END as usize] = false;
        reached
    }

    /// Over whole turns, whichever variable went wrong in them.
    fn by_turn(&self) -> Vec<f64> {
        let turns = self.samples.iter().enumerate().flat_map(|(number, sample)| {
            let wrong = first_alarm(self.trusted, number).map(|it| sample.play.frames[it.meeting.frame].turn as usize);
            let last = wrong.unwrap_or(if sample.attempt.passed { sample.play.turns() } else { 0 });
            (1..=last).map(move |turn| (Some(turn) == wrong, self.reached(sample, sample.ticks_of(turn))))
        });
        self.ochiai(turns)
    }

    fn by_run(&self) -> Vec<f64> {
        self.ochiai(self.samples.iter().map(|it| (!it.attempt.passed, self.reached(it, 0..it.recording.path.len()))))
    }

    /// From whether each stretch went wrong, and which statements it reached.
    fn ochiai(&self, stretches: impl Iterator<Item = (bool, Vec<bool>)>) -> Vec<f64> {
        let mut in_wrong = vec![0.0; self.statements.len()];
        let mut in_all = in_wrong.clone();
        let mut wrong = 0.0;
        for (is_wrong, reached) in stretches {
            for at in reached.iter().positions(|&ran| ran) {
                in_wrong[at] += f64::from(is_wrong);
                in_all[at] += 1.0;
            }
            wrong += f64::from(is_wrong);
        }
        in_wrong.iter().zip(in_all).map(|(in_wrong, in_all)| in_wrong / f64::sqrt(wrong * in_all).max(1.0)).collect()
    }

    /// A branch is as suspect as what it leads to.
    fn shared_with_branches(&self, mut measures: Vec<f64>) -> Vec<f64> {
        for (at, statement) in self.statements.iter().enumerate() {
            if let Some(parent) = statement.parent.filter(|&parent| self.statements[parent].role == Role::Branch) {
                measures[parent] = measures[parent].max(measures[at]);
            }
        }
        measures
    }
}
