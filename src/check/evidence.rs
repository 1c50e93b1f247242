//! A program's outputs, and how well a theory agrees with them.

use itertools::Itertools;

use super::history::Trial;
use super::reading::{Excerpts, Reading};
use super::verdict::Verdict;
use crate::kit::{Stop, Theory};

/// Of the wrong outputs, at most so many are left to chance for each that is predicted.
const EXCUSED_FOR_EACH: usize = 4;
/// Where a theory says that anything may follow, at most so many outputs are right for each that is wrong.
const SPARED_FOR_EACH: usize = 4;
/// A rare read outside an array may well do no harm.
const SPARED_ANYWAY: usize = 40;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Explanation {
    pub theory: Theory,
    /// Anything but the whole output means that there is stray output too.
    pub reading: Reading,
}

pub struct Clue {
    pub trial: Trial,
    excerpts: Excerpts,
}

impl Clue {
    pub fn new(trial: &Trial) -> Self {
        Self { excerpts: Excerpts::of(&trial.answer), trial: trial.clone() }
    }

    /// Whether the program did what `theory` predicts; nothing where the theory allows anything.
    fn agrees(&self, theory: &Theory, predicted: &Result<String, Stop>, reading: Reading) -> Option<bool> {
        let crashed = self.trial.verdict == Verdict::RuntimeError;
        let predicted = match predicted {
            Err(Stop::Unknown) => return None,
            Err(Stop::Crash) => return Some(crashed),
            Ok(predicted) => predicted,
        };
        // Nothing in an output that was right as it stood may be set aside as stray.
        let reading = if self.trial.failed() { reading } else { Reading::Whole };
        let answer = self.excerpts.answer(reading, predicted.lines().count());
        Some(!crashed && answer.is_some_and(|answer| self.trial.case.game.accepts(theory, predicted, answer)))
    }

    pub fn fits(&self, theory: &Theory, reading: Reading) -> Option<bool> {
        self.agrees(theory, &self.trial.case.predict(theory), reading)
    }

    /// Whether the answer is wrong even when stray output is set aside.
    pub fn is_wrong(&self, reading: Reading) -> bool {
        self.agrees(&Theory::default(), &Ok(self.trial.case.expected.clone()), reading) != Some(true)
    }
}

pub struct Evidence {
    /// Small wrong ones and small right ones in turn: they refute most theories, and cost least.
    pub clues: Vec<Clue>,
    readings: Vec<Reading>,
    /// The reading under which most answers are right.
    pub likeliest: Reading,
}

/// How well an explanation that is not refuted has been tested.
#[derive(Clone, Copy, Default)]
pub struct Support {
    pub matched: usize,
    pub wrong: usize,
    /// The wrong outputs that are left to chance, and the right ones.
    excused: usize,
    spared: usize,
}

impl Support {
    pub fn unknown(self) -> usize {
        self.excused + self.spared
    }

    pub fn is_vague(self) -> bool {
        self.excused > EXCUSED_FOR_EACH * self.wrong
    }

    /// The theory goes off the rails on many inputs that the program takes in its stride.
    fn cries_wolf(self) -> bool {
        self.spared > SPARED_ANYWAY + SPARED_FOR_EACH * self.excused
    }
}

impl Evidence {
    pub fn new(trials: &[Trial]) -> Self {
        let usable = trials.iter().filter(|trial| trial.is_evidence() && !trial.case.is_large());
        let clues = usable.sorted_by_key(|trial| trial.case.size).map(Clue::new).collect_vec();
        let answers = |reading: &Reading| {
            clues.iter().map(|clue| [1, 4].map(|lines| clue.excerpts.answer(*reading, lines))).collect_vec()
        };
        let readings = Reading::ALL.into_iter().unique_by(answers).collect_vec();
        let wrong_under = |reading: &Reading| clues.iter().filter(|clue| clue.is_wrong(*reading)).count();
        let likeliest = readings.iter().copied().min_by_key(wrong_under).unwrap_or(Reading::Whole);
        let (wrong, right): (Vec<_>, Vec<_>) = clues.into_iter().partition(|clue| clue.is_wrong(likeliest));
        Self { clues: wrong.into_iter().interleave(right).collect(), readings, likeliest }
    }

    /// Nothing, if the outputs contradict it.
    pub fn tally(&self, theory: &Theory, reading: Reading) -> Option<Support> {
        let mut support = Support::default();
        for clue in &self.clues {
            match (clue.fits(theory, reading), clue.trial.failed()) {
                (Some(false), _) => return None,
                (Some(true), failed) => {
                    support.matched += 1;
                    support.wrong += usize::from(failed);
                }
                (None, true) => support.excused += 1,
                (None, false) => support.spared += 1,
            }
        }
        Some(support).filter(|support| !support.cries_wolf())
    }

    /// Nothing, if the outputs contradict it, or if it leaves nearly all wrong ones to chance.
    pub fn support(&self, Explanation { theory, reading }: &Explanation) -> Option<Support> {
        self.tally(theory, *reading).filter(|support| !support.is_vague())
    }

    /// How many outputs `fuller` predicts that contradict `weaker`. One that is only left to chance does not count.
    pub fn gained(&self, fuller: &Explanation, weaker: &Explanation) -> usize {
        let fits = |clue: &Clue, Explanation { theory, reading }: &Explanation| clue.fits(theory, *reading);
        self.clues.iter().filter(|clue| fits(clue, weaker) == Some(false) && fits(clue, fuller) == Some(true)).count()
    }

    /// How many of the first so many outputs contradict `theory`.
    pub fn objections(&self, theory: &Theory, reading: Reading, probes: usize) -> usize {
        self.clues.iter().take(probes).filter(|clue| clue.fits(theory, reading) == Some(false)).count()
    }

    /// `theory` under the first reading with which it fits every output.
    pub fn fitting(&self, theory: &Theory) -> Option<Explanation> {
        // Most theories fall at the first output under every reading, so that one is predicted only once.
        let first = self.clues.first()?;
        let predicted = first.trial.case.predict(theory);
        let readings =
            self.readings.iter().filter(|&&reading| first.agrees(theory, &predicted, reading) != Some(false));
        let mut explanations = readings.map(|&reading| Explanation { theory: theory.clone(), reading });
        explanations.find(|explanation| self.support(explanation).is_some())
    }
}
