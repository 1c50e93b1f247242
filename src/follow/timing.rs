//! When, in a run, a phase of the game may be over.

use itertools::Itertools;

use super::play::Play;
use super::sample::Sample;
use crate::kit::Heading;

/// Some frames of every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Moment {
    Start,
    Phase(&'static str),
    /// Of each turn but the last, in which right programs stop at different places.
    TurnEnd,
    End,
}

/// Some ticks of every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Anchor {
    /// The visits of a statement within a turn go with the times that the phase is played in it.
    InTurn(u32),
    LastInTurn(u32),
    TurnEnd,
    /// The same over the whole run, for programs whose loops are not the game's turns.
    InRun(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub moment: Moment,
    pub anchor: Anchor,
}

/// A frame, and the tick at which the program should have reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Meeting {
    pub frame: usize,
    pub tick: usize,
}

impl Anchor {
    pub fn statement(self) -> Option<u32> {
        match self {
            Self::InTurn(statement) | Self::LastInTurn(statement) | Self::InRun(statement) => Some(statement),
            Self::TurnEnd => None,
        }
    }
}

impl Timing {
    pub fn all(samples: &[Sample], stops: &[u32]) -> Vec<Self> {
        let played = samples.iter().flat_map(|sample| &sample.play.frames[1..]).map(|frame| frame.phase);
        let phases = played.unique().filter(|&phase| phase != Heading::END).map(Moment::Phase);
        let kinds = [Anchor::InTurn, Anchor::LastInTurn, Anchor::InRun];
        let anchors = kinds.into_iter().flat_map(|kind| stops.iter().copied().map(kind)).chain([Anchor::TurnEnd]);
        let fixed = [Moment::Start, Moment::TurnEnd, Moment::End].map(|moment| (moment, Anchor::TurnEnd));
        phases.cartesian_product(anchors).chain(fixed).map(|(moment, anchor)| Self { moment, anchor }).collect()
    }

    /// `play` is the sample's own game, or a mistaken one on its input.
    pub fn meetings(self, sample: &Sample, play: &Play) -> Vec<Meeting> {
        let frames = &play.frames;
        let met = |frame, tick: Option<usize>| tick.map(|tick| Meeting { frame, tick });
        match self.moment {
            Moment::Start => Vec::from_iter(met(0, sample.end_of(0))),
            Moment::End => {
                let has_end = frames[frames.len() - 1].phase == Heading::END;
                Vec::from_iter(met(frames.len() - 1, sample.end_of(usize::MAX).filter(|_| has_end)))
            }
            Moment::TurnEnd => {
                let last_of = |turn: usize| frames.partition_point(|frame| frame.turn as usize <= turn) - 1;
                (1..play.turns()).filter_map(|turn| met(last_of(turn), sample.end_of(turn))).collect()
            }
            Moment::Phase(phase) => {
                let played = frames.iter().positions(|frame| frame.phase == phase).collect_vec();
                if let Anchor::InRun(statement) = self.anchor {
                    return paired(&played, sample.visits(statement));
                }
                let by_turn = played.chunk_by(|&one, &other| frames[one].turn == frames[other].turn);
                by_turn.flat_map(|played| self.in_turn(sample, frames[played[0]].turn as usize, played)).collect()
            }
        }
    }

    /// Whether the anchor is reached more often than the phase is played, as one in a loop over candidates is.
    pub fn is_too_frequent(self, sample: &Sample) -> bool {
        let (Moment::Phase(phase), Some(statement)) = (self.moment, self.anchor.statement()) else { return false };
        let played = sample.play.frames.iter().filter(|frame| frame.phase == phase);
        if let Anchor::InRun(_) = self.anchor {
            return sample.attempt.passed && sample.visits(statement).len() > played.count() + 1;
        }
        // A run that fails may soon be playing another game.
        let sure = played.filter(|frame| sample.attempt.passed || frame.turn == 1).counts_by(|frame| frame.turn);
        sure.into_iter().any(|(turn, times)| sample.visits_in(turn as usize, statement).len() > times)
    }

    fn in_turn(self, sample: &Sample, turn: usize, played: &[usize]) -> Vec<Meeting> {
        let visits = self.anchor.statement().map_or(&[][..], |statement| sample.visits_in(turn, statement));
        let last = &played[played.len() - 1..];
        match self.anchor {
            Anchor::InTurn(_) | Anchor::InRun(_) => paired(played, visits),
            Anchor::LastInTurn(_) => paired(last, sample.end_of(turn).and(visits.last().copied()).as_slice()),
            Anchor::TurnEnd => paired(last, sample.end_of(turn).as_slice()),
        }
    }
}

fn paired(frames: &[usize], ticks: &[usize]) -> Vec<Meeting> {
    frames.iter().zip(ticks).map(|(&frame, &tick)| Meeting { frame, tick }).collect()
}
