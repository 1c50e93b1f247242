//! A recorded run beside the right game.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::play::Play;
use super::turn_loop::TurnLoop;
use crate::kit::Game;
use crate::runner::{Ending, Recording, Run};

/// So many runs that pass can show what a variable does when nothing is wrong.
pub const ENOUGH_PASSES: usize = 3;

/// A plain run of the program.
pub struct Attempt<'a> {
    /// As the program got it.
    pub input: String,
    pub game: &'a dyn Game,
    pub run: &'a Run,
    /// Its answer was right, whatever else it printed.
    pub passed: bool,
    /// It printed nothing else either.
    pub is_accepted: bool,
}

impl Attempt<'_> {
    pub fn has_ended(&self) -> bool {
        self.run.ending == Ending::Exited(0)
    }

    /// Whether the recorder has left the run as it was. One that never ends is stopped before it has printed all.
    pub fn is_repeated_by(&self, recording: &Recording) -> bool {
        let is_alike = match self.run.ending {
            Ending::Exited(0) => recording.is_whole() && recording.run.ending == Ending::Exited(0),
            Ending::Exited(_) | Ending::Signalled(_) => recording.run.ending != Ending::Exited(0),
            _ => return !recording.is_whole() && !recording.path.is_empty(),
        };
        is_alike && recording.run.stdout == self.run.stdout && !recording.path.is_empty()
    }
}

pub struct Sample<'a> {
    pub attempt: &'a Attempt<'a>,
    pub play: Play,
    pub recording: Recording,
    /// By the number of the turn.
    turns: Vec<Range<usize>>,
    /// The ticks of each statement at which variables were copied.
    visits: FxHashMap<u32, Vec<usize>>,
}

impl<'a> Sample<'a> {
    pub fn new(attempt: &'a Attempt, play: Play, recording: Recording, turn_loop: &TurnLoop, stops: &[u32]) -> Self {
        let mut visits = FxHashMap::<u32, Vec<usize>>::default();
        for (tick, statement) in recording.path.iter().enumerate() {
            if stops.binary_search(statement).is_ok() {
                visits.entry(*statement).or_default().push(tick);
            }
        }
        Self { attempt, play, turns: turn_loop.turns_of(&recording), recording, visits }
    }

    pub fn visits(&self, statement: u32) -> &[usize] {
        self.visits.get(&statement).map_or(&[], Vec::as_slice)
    }

    pub fn visits_in(&self, turn: usize, statement: u32) -> &[usize] {
        let ticks = self.ticks_of(turn);
        let visits = self.visits(statement);
        let [first, past] = [ticks.start, ticks.end].map(|bound| visits.partition_point(|&tick| tick < bound));
        &visits[first..past]
    }

    /// A turn that the program never began is empty, and lies where it stopped.
    pub fn ticks_of(&self, turn: usize) -> Range<usize> {
        let end = self.turns[self.turns.len() - 1].end;
        self.turns.get(turn).cloned().unwrap_or(end..end)
    }

    /// Nothing, if the program broke off first.
    pub fn end_of(&self, turn: usize) -> Option<usize> {
        (turn < self.turns.len() - 1 || self.attempt.has_ended()).then(|| self.ticks_of(turn).end)
    }
}

pub fn has_enough_passes(samples: &[Sample]) -> bool {
    samples.iter().filter(|sample| sample.attempt.passed).count() >= ENOUGH_PASSES
}
