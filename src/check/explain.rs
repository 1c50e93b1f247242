//! Finds the theories that fit a set of outputs: single mistakes, then pairs, then triples.

use itertools::Itertools;
use rayon::prelude::*;

use super::Verdict;
use super::lab::Trial;
use super::reading::Reading;
use crate::kit::{Catalogue, Stop, Theory};

const MOST_MISTAKES: usize = 3;
/// Habits multiply a theory a hundredfold, so at each level only this many are tried, the most promising first.
const HABIT_BUDGET: usize = 30_000;
/// A theory's promise is judged in rounds of (outputs looked at, theories kept).
const SIFTING: [(usize, usize); 2] = [(6, 3000), (32, 1000)];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Explanation {
    pub theory: Theory,
    /// Anything but the whole output means that there is stray output too.
    pub reading: Reading,
}

/// A trial, with its output cut down in advance to what each reading may need.
pub struct Clue {
    pub trial: Trial,
    excerpts: [Option<String>; 5],
}

impl Clue {
    pub fn new(trial: &Trial) -> Self {
        Self {
            excerpts: Reading::ALL.map(|reading| reading.read(&trial.answer, 4).map(String::from)),
            trial: trial.clone(),
        }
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
        let excerpt = self.excerpts[reading as usize].as_deref();
        let answer = match reading {
            Reading::Whole => excerpt,
            _ => excerpt.and_then(|excerpt| Reading::FirstNumber.read(excerpt, predicted.lines().count())).or(Some("")),
        };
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
    pub unknown: usize,
}

impl Evidence {
    pub fn new(record: &[Trial]) -> Self {
        let trials = record
            .iter()
            .filter(|trial| trial.is_evidence() && !trial.case.is_bulky())
            .sorted_by_key(|trial| &trial.case.size);
        let clues = trials.map(Clue::new).collect_vec();
        let readings = Reading::ALL
            .into_iter()
            .unique_by(|&reading| {
                let read =
                    clues.iter().map(|clue| (reading.read(&clue.trial.answer, 1), &clue.excerpts[reading as usize]));
                read.collect_vec()
            })
            .collect_vec();
        let likeliest = readings
            .iter()
            .copied()
            .min_by_key(|&reading| clues.iter().filter(|clue| clue.is_wrong(reading)).count())
            .unwrap_or(Reading::Whole);
        let (wrong, right): (Vec<_>, Vec<_>) = clues.into_iter().partition(|clue| clue.is_wrong(likeliest));
        Self { clues: wrong.into_iter().interleave(right).collect(), readings, likeliest }
    }

    /// Nothing, if any output contradicts it, or if it leaves nearly all wrong ones to chance.
    pub fn support(&self, Explanation { theory, reading }: &Explanation) -> Option<Support> {
        let (mut support, mut excused) = (Support::default(), 0);
        for clue in &self.clues {
            match clue.fits(theory, *reading) {
                Some(false) => return None,
                Some(true) => {
                    (support.matched, support.wrong) =
                        (support.matched + 1, support.wrong + usize::from(clue.trial.failed()))
                }
                None => (support.unknown, excused) = (support.unknown + 1, excused + usize::from(clue.trial.failed())),
            }
            if excused > 12 + 4 * support.wrong {
                return None;
            }
        }
        (excused <= 4 * support.wrong).then_some(support)
    }

    /// How many outputs contradict `theory`.
    pub fn objections(&self, theory: &Theory, reading: Reading) -> usize {
        self.clues.iter().filter(|clue| clue.fits(theory, reading) == Some(false)).count()
    }

    fn fitting(&self, theory: Theory) -> Option<Explanation> {
        // Most theories fall at the first output under every reading, so that one is predicted only once.
        let first = self.clues.first()?;
        let predicted = first.trial.case.predict(&theory);
        let readings =
            self.readings.iter().filter(|&&reading| first.agrees(&theory, &predicted, reading) != Some(false));
        readings
            .map(|&reading| Explanation { theory: theory.clone(), reading })
            .find(|explanation| self.support(explanation).is_some())
    }

    fn misses(&self, theory: &Theory, probes: usize) -> usize {
        self.clues.iter().take(probes).filter(|clue| clue.fits(theory, self.likeliest) == Some(false)).count()
    }

    /// The explanations with the fewest mistakes.
    pub fn explanations(&self, catalogue: &Catalogue) -> Vec<Explanation> {
        let (mut level, mut only_stray) = (vec![Theory::default()], Vec::new());
        for mistakes in 0..=MOST_MISTAKES {
            if mistakes > 0 {
                let later =
                    |theory: &Theory| theory.slips.last().map_or(0, |slip| slip.0 + 1)..catalogue.mistakes.len();
                level = level
                    .iter()
                    .flat_map(|theory| later(theory).flat_map(|mistake| catalogue.adding(theory, mistake)))
                    .collect();
            }
            let (plain, mut habitual): (Vec<&Theory>, Vec<_>) =
                level.iter().partition(|theory| catalogue.open_habits(theory).is_empty());
            let mut found: Vec<Explanation> =
                plain.into_par_iter().filter_map(|theory| self.fitting(theory.clone())).collect();
            // A few outputs thin the field, and more rank what is left.
            for (probes, kept) in SIFTING {
                habitual.par_sort_by_cached_key(|theory| self.misses(theory, probes));
                habitual.truncate(kept);
            }
            let shaped = habitual
                .into_iter()
                .flat_map(|theory| catalogue.under_every_habit(theory))
                .take(HABIT_BUDGET)
                .collect_vec();
            found.par_extend(shaped.into_par_iter().filter_map(|theory| self.fitting(theory)));
            // A mistake that predicts the whole output says more than "stray output" alone does.
            if mistakes == 0 {
                only_stray = found;
            } else if !only_stray.is_empty() && found.iter().all(|explanation| explanation.reading != Reading::Whole) {
                return only_stray;
            } else if !found.is_empty() {
                return found;
            }
        }
        Vec::new()
    }
}
