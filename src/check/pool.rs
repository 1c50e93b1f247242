//! The inputs that a seed stands for, made as they are needed.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use crate::kit::{BULKY, Game, KindAbout, Meter, Problem, Rng, Stop, Theory, Trace};

/// How many small inputs a search through the pool looks at.
const DEPTH: usize = 2000;

/// A legal input with its right answer.
pub struct Case {
    pub text: String,
    pub game: Box<dyn Game>,
    pub expected: String,
    pub size: Vec<u64>,
    pub kind: Option<KindAbout>,
}

impl Case {
    /// Nothing, unless `text` is an input that the judge could give.
    pub fn new(problem: &'static dyn Problem, text: String) -> Option<Arc<Self>> {
        Self::of_kind(problem, text, None)
    }

    fn of_kind(problem: &'static dyn Problem, text: String, kind: Option<KindAbout>) -> Option<Arc<Self>> {
        let game = problem.read_legal(&text).ok()?;
        Some(Arc::new(Self { expected: game.solve(&Meter::default()).ok()?, size: game.size(), text, game, kind }))
    }

    pub fn predict(&self, theory: &Theory) -> Result<String, Stop> {
        self.game.play(theory, &mut Trace::default())
    }

    pub fn is_right(&self, answer: &str) -> bool {
        self.game.accepts(&Theory::default(), &self.expected, answer)
    }

    /// Whether a program that follows `theory` is sure to fail here.
    pub fn defeats(&self, theory: &Theory) -> bool {
        self.predict(theory).map_or_else(|stop| stop == Stop::Crash, |answer| !self.is_right(&answer))
    }

    /// Whether programs that follow the two theories are sure to behave differently here.
    pub fn separates(&self, one: &Theory, other: &Theory) -> bool {
        match (self.predict(one), self.predict(other)) {
            (Ok(ones), Ok(others)) => !self.game.accepts(one, &ones, &others),
            (Err(Stop::Unknown), _) | (_, Err(Stop::Unknown)) => false,
            (ones, others) => ones != others,
        }
    }

    pub fn is_bulky(&self) -> bool {
        self.text.len() > BULKY
    }
}

pub struct Pool {
    pub problem: &'static dyn Problem,
    pub catalogue: crate::kit::Catalogue,
    pub seed: u64,
    small_kinds: Vec<usize>,
    made: Vec<OnceLock<Arc<Case>>>,
    traps: OnceLock<Vec<usize>>,
}

impl Pool {
    pub fn new(problem: &'static dyn Problem, seed: u64) -> Self {
        let small_kinds = problem.kinds().iter().enumerate().filter(|kind| !kind.1.large).map(|kind| kind.0).collect();
        let made = (0..DEPTH).map(|_| OnceLock::new()).collect();
        Self { problem, catalogue: problem.catalogue().clone(), seed, small_kinds, made, traps: OnceLock::new() }
    }

    /// The same inputs, so that a test can change the catalogue without making them again.
    #[cfg(test)]
    pub fn fork(&self) -> Self {
        Self { made: self.made.clone(), ..Self::new(self.problem, self.seed) }
    }

    fn make(&self, kind: usize, stream: u64) -> Arc<Case> {
        let text = self.problem.generate(kind, &mut Rng::new(self.seed, stream));
        Case::of_kind(self.problem, text, Some(self.problem.kinds()[kind]))
            .expect("the contract suite shows that generated inputs are legal")
    }

    pub fn examples(&self) -> Vec<Arc<Case>> {
        self.problem.about().examples.iter().filter_map(|&text| Case::new(self.problem, text.into())).collect()
    }

    /// Small inputs, each kind in turn.
    pub fn small(&self, number: usize) -> Arc<Case> {
        let make = || self.make(self.small_kinds[number % self.small_kinds.len()], number as u64);
        self.made.get(number).map_or_else(make, |slot| slot.get_or_init(make).clone())
    }

    /// One of each large kind.
    pub fn large(&self) -> Vec<Arc<Case>> {
        let kinds = (0..self.problem.kinds().len()).filter(|kind| !self.small_kinds.contains(kind));
        kinds.map(|kind| self.make(kind, u64::MAX - kind as u64)).collect()
    }

    /// The numbers of the first `count` small inputs that are `wanted`.
    fn numbers(&self, count: usize, wanted: impl Fn(&Case) -> bool + Sync) -> Vec<usize> {
        let (mut found, mut start) = (Vec::new(), 0);
        while found.len() < count && start < DEPTH {
            let end = DEPTH.min(start + 16 + start / 4);
            found
                .par_extend((start..end).into_par_iter().with_min_len(8).filter(|&number| wanted(&self.small(number))));
            start = end;
        }
        found.truncate(count);
        found
    }

    pub fn find(&self, count: usize, wanted: impl Fn(&Case) -> bool + Sync) -> Vec<Arc<Case>> {
        self.numbers(count, wanted).into_iter().map(|number| self.small(number)).collect()
    }

    /// `theory` under a few of its habits, evenly spread.
    pub fn some_habits(&self, theory: &Theory, count: usize) -> Vec<Theory> {
        let all = self.catalogue.under_every_habit(theory);
        // An odd step keeps clear of the period of any one habit's options.
        let step = all.len().div_ceil(count) | 1;
        if all.len() <= count { all } else { all.into_iter().step_by(step).collect() }
    }

    /// The numbers of small inputs that between them defeat every form of every mistake more than once.
    pub fn traps(&self) -> &[usize] {
        if let Some(traps) = self.traps.get() {
            return traps;
        }
        let theories: Vec<Theory> =
            self.catalogue.singles().iter().flat_map(|theory| self.some_habits(theory, 5)).collect();
        let mut traps: Vec<usize> =
            theories.par_iter().flat_map_iter(|theory| self.numbers(2, |case| case.defeats(theory))).collect();
        traps.sort_unstable();
        traps.dedup();
        self.traps.get_or_init(|| traps)
    }
}
