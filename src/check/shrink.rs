//! Makes a failing input smaller while it stays legal and fails in the same way.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::lab::{Halt, Lab, Stage, Trial};
use super::{Case, Pool};
use crate::kit::{Problem, Theory};
use crate::runner::Pace;

/// The runs that shrinking may take, and the fewer for failures that are slow to bring about.
pub const BUDGET: usize = 800;
pub const COSTLY_BUDGET: usize = 24;
/// Shrinking gets stuck in places, so it starts from several inputs.
const STARTS: usize = 4;
const MODEL_STARTS: usize = 24;

/// The legal inputs that the family offers as smaller, and that are.
pub fn candidates<'a>(problem: &'static dyn Problem, case: &'a Case) -> impl Iterator<Item = Arc<Case>> + 'a {
    case.game.smaller().filter_map(move |text| Case::new(problem, text)).filter(|smaller| smaller.size < case.size)
}

/// Shrinks by the model alone, which costs no runs.
pub fn by_model(
    problem: &'static dyn Problem,
    starts: Vec<Arc<Case>>,
    fails: impl Fn(&Case) -> bool + Sync,
) -> Option<Arc<Case>> {
    let descend = |start| {
        std::iter::successors(Some(start), |case: &Arc<Case>| candidates(problem, case).find(|smaller| fails(smaller)))
            .last()
    };
    let shrunk: Vec<_> = starts.into_par_iter().filter_map(descend).collect();
    shrunk.into_iter().min_by_key(|case| case.size.clone())
}

/// The smallest input found, among `known` ones and the pool's, on which a prediction `fails`.
pub fn smallest(pool: &Pool, known: Vec<Arc<Case>>, fails: impl Fn(&Case) -> bool + Sync) -> Option<Arc<Case>> {
    let starts = known.into_iter().chain(pool.find(2 * MODEL_STARTS, &fails)).sorted_by_key(|case| case.size.clone());
    by_model(pool.problem, starts.take(MODEL_STARTS).collect(), fails)
}

/// The smallest input found that defeats a mistake, with the commonest form that it defeats.
pub fn smallest_example(pool: &Pool, mistake: usize) -> Option<(Theory, Arc<Case>)> {
    let example =
        |theory: Theory| smallest(pool, Vec::new(), |case| case.defeats(&theory)).map(|case| (theory.clone(), case));
    pool.catalogue.theories(&[mistake]).into_iter().find_map(example)
}

/// Shrinks by running the program.
pub struct Shrinker<F> {
    pub fails: F,
    pub pace: Pace,
    pub budget: usize,
    /// What one more failing run takes from the budget.
    pub failure_cost: usize,
}

impl<F: Fn(&Trial) -> bool + Sync> Shrinker<F> {
    /// The first of `cases` that fails, within the budget.
    fn first_failing(&mut self, lab: &mut Lab, cases: impl Iterator<Item = Arc<Case>>) -> Result<Option<Trial>, Halt> {
        for chunk in &cases.chunks(16) {
            let mut new = Vec::new();
            let mut known = None;
            for case in chunk.take(self.budget) {
                match lab.has_run(&case).then(|| lab.record.iter().find(|trial| trial.case.text == case.text)).flatten()
                {
                    Some(trial) if (self.fails)(trial) => known = known.or(Some(trial.clone())),
                    None if known.is_none() => new.push(case),
                    _ => {}
                }
            }
            let stop = |trial: &Trial| (self.fails)(trial) || !trial.is_evidence();
            let mut trials = lab.run_until(new.len(), |number| new[number].clone(), self.pace, stop)?;
            let cost = |trial: &Trial| {
                if trial.is_evidence() || (self.fails)(trial) {
                    1 + usize::from((self.fails)(trial)) * self.failure_cost
                } else {
                    BUDGET / 8
                }
            };
            self.budget = self.budget.saturating_sub(trials.iter().map(cost).sum());
            let found = trials.pop().filter(&self.fails).or(known);
            if found.is_some() || self.budget == 0 {
                return Ok(found);
            }
        }
        Ok(None)
    }

    pub fn descend(&mut self, lab: &mut Lab, mut best: Trial) -> Result<Trial, Halt> {
        lab.stage = Stage::Shrinking;
        while self.budget > 0
            && let case = best.case.clone()
            && let Some(smaller) = self.first_failing(lab, candidates(lab.pool.problem, &case))?
        {
            best = smaller;
        }
        Ok(best)
    }

    /// Also starts from the smallest failures on record, and from generated inputs smaller than the best so far.
    pub fn search(&mut self, lab: &mut Lab, first: Trial) -> Result<Trial, Halt> {
        let failures = lab.record.iter().filter(|trial| (self.fails)(trial)).sorted_by_key(|trial| &trial.case.size);
        let (starts, mut best, mut texts) = (failures.take(STARTS).cloned().collect_vec(), first, FxHashSet::default());
        let reserve = self.budget / 3;
        self.budget -= reserve;
        for start in starts {
            best = std::cmp::min_by_key(best, self.descend(lab, start)?, |trial| trial.case.size.clone());
        }
        self.budget += reserve;
        let smaller = lab
            .pool
            .find(reserve / 2, |case| case.size < best.case.size)
            .into_iter()
            .filter(|case| texts.insert(case.text.clone()));
        self.first_failing(lab, smaller)?.map_or(Ok(best), |start| self.descend(lab, start))
    }
}
