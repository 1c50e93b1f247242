//! Runs the program on cases, judges each run, and keeps the record.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::finding::{Failure, Finding, Verdict};
use super::reading::{self, Reading};
use super::{Case, Options, Pool};
use crate::kit::{Message, batch};
use crate::runner::{Ending, Pace, Run, Usage};

pub type Subject<'a> = &'a (dyn Fn(&str, Pace) -> Result<Run, Message> + Sync);

/// Passing runs beyond this many add nothing to a diagnosis.
const KEPT_PASSES: usize = 600;

#[derive(Clone, Copy)]
pub enum Stage {
    /// With the number of cases planned.
    Hunting(usize),
    Confirming,
    Diagnosing,
    Shrinking,
}

pub enum Halt {
    Impossible(Message),
    /// A fresh process disagreed with a warm run, so no warm run can be trusted.
    WarmDiffers,
}

#[derive(Clone)]
pub struct Trial {
    pub case: Arc<Case>,
    pub verdict: Verdict,
    pub run: Arc<Run>,
    /// The output without trailing whitespace or its `#1`.
    pub answer: Arc<str>,
}

impl Trial {
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// It ended by itself, so it says something about the rules that the program follows.
    pub fn is_evidence(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer | Verdict::RuntimeError)
    }

    /// Debug prints may hold a clock or an address, so only what could be the answer has to repeat.
    fn repeats(&self, other: &Self) -> bool {
        let same = |reading: Reading| {
            reading.read(&self.answer, 1).is_some_and(|answer| reading.read(&other.answer, 1) == Some(answer))
        };
        self.verdict == other.verdict
            && (self.verdict != Verdict::WrongAnswer
                || self.answer == other.answer
                || same(Reading::FirstLine) && same(Reading::LastLine))
    }
}

pub struct Lab<'a> {
    pub pool: &'a Pool,
    pub options: &'a Options<'a>,
    subject: Subject<'a>,
    warm: bool,
    pub stage: Stage,
    /// One trial for each input, in a fixed order.
    pub record: Vec<Trial>,
    recorded: FxHashSet<String>,
    pub cases_run: usize,
    worst: Usage,
    /// Two trials of one input that disagree.
    pub unstable: Option<(Trial, Trial)>,
}

impl<'a> Lab<'a> {
    pub fn new(pool: &'a Pool, subject: Subject<'a>, options: &'a Options, warm: bool) -> Self {
        let (record, recorded, worst) = Default::default();
        Self {
            pool,
            options,
            subject,
            warm,
            stage: Stage::Confirming,
            record,
            recorded,
            cases_run: 0,
            worst,
            unstable: None,
        }
    }

    pub fn full(&self, fresh: bool) -> Pace {
        Pace { fresh: fresh || !self.warm, seconds: self.options.seconds }
    }

    /// For runs whose time-out would accuse no one: long enough for this program, far short of the limit.
    pub fn brisk(&self) -> Pace {
        let small =
            self.record.iter().filter(|trial| trial.is_evidence() && !trial.case.kind.is_some_and(|kind| kind.large));
        let slowest = small.filter_map(|trial| trial.run.usage).map(|usage| usage.seconds).fold(0.0, f64::max);
        Pace { seconds: (0.3 + 10.0 * slowest).min(self.options.seconds), ..self.full(false) }
    }

    /// Runs any text, and judges all but the answer.
    pub fn run_text(&self, input: &str, pace: Pace, limit: f64) -> Result<(Run, Option<Verdict>), Halt> {
        let run = (self.subject)(input, pace).map_err(Halt::Impossible)?;
        let verdict = match run.ending {
            Ending::OutOfMemory => Some(Verdict::MemoryLimit),
            Ending::Flooded => Some(Verdict::OutputLimit),
            Ending::OutOfTime | Ending::Idle => Some(Verdict::TimeLimit),
            _ if run.usage.is_some_and(|usage| usage.seconds > limit) => Some(Verdict::TimeLimit),
            Ending::Exited(0) => None,
            Ending::Exited(_) | Ending::Signalled(_) => Some(Verdict::RuntimeError),
        };
        Ok((run, verdict))
    }

    pub fn try_case(&self, case: &Arc<Case>, pace: Pace, multi: bool) -> Result<Trial, Halt> {
        let (run, verdict) = self.run_text(&in_form(case, multi).0, pace, self.options.seconds)?;
        let answer = reading::answer(&run.stdout, multi);
        let right = answer == answer.trim_start() && case.is_right(&answer);
        let verdict = verdict.unwrap_or(if right { Verdict::Accepted } else { Verdict::WrongAnswer });
        Ok(Trial { case: case.clone(), verdict, run: Arc::new(run), answer: answer.into() })
    }

    /// Runs cases on all cores, and returns their trials in order, up to the first at which to `stop`.
    pub fn run_until(
        &mut self,
        count: usize,
        case: impl Fn(usize) -> Arc<Case> + Sync,
        pace: Pace,
        stop: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, Halt> {
        let (next, end, lab) = (AtomicUsize::new(0), AtomicUsize::new(count), &*self);
        let worker = |_| {
            let numbers =
                std::iter::repeat_with(|| next.fetch_add(1, SeqCst)).take_while(|&number| number < end.load(SeqCst));
            numbers.map(|number| {
                (lab.options.progress)(lab.stage, lab.cases_run + number);
                let trial = lab.try_case(&case(number), pace, lab.options.multi);
                if trial.as_ref().map_or(true, &stop) {
                    end.fetch_min(number + 1, SeqCst);
                }
                (number, trial)
            })
        };
        let mut results: Vec<_> =
            (0..rayon::current_num_threads()).into_par_iter().with_max_len(1).flat_map_iter(worker).collect();
        results.sort_by_key(|result| result.0);
        let trials: Vec<Trial> =
            results.into_iter().take(end.into_inner()).map(|result| result.1).collect::<Result<_, _>>()?;
        trials.iter().for_each(|trial| self.note(trial));
        Ok(trials)
    }

    pub fn run_one(&mut self, case: &Arc<Case>, pace: Pace) -> Result<Trial, Halt> {
        (self.options.progress)(self.stage, self.cases_run);
        let trial = self.try_case(case, pace, self.options.multi)?;
        self.note(&trial);
        Ok(trial)
    }

    /// Runs those of `cases` that are new, and gives up on the rest after a few that do not end by themselves.
    pub fn sample(&mut self, cases: Vec<Arc<Case>>) -> Result<(), Halt> {
        let mut texts = FxHashSet::default();
        let new: Vec<_> = cases.iter().filter(|case| !self.has_run(case) && texts.insert(&case.text)).collect();
        let mut done = 0;
        for _ in 0..4 {
            done += self
                .run_until(
                    new.len() - done,
                    |number| new[done + number].clone(),
                    self.brisk(),
                    |trial| !trial.is_evidence(),
                )?
                .len();
        }
        Ok(())
    }

    pub fn has_run(&self, case: &Case) -> bool {
        self.recorded.contains(&case.text)
    }

    pub fn measure(&mut self, run: &Run) {
        if let Some(Usage { seconds, kilobytes }) = run.usage {
            self.worst =
                Usage { seconds: self.worst.seconds.max(seconds), kilobytes: self.worst.kilobytes.max(kilobytes) };
        }
    }

    fn note(&mut self, trial: &Trial) {
        let hunting = matches!(self.stage, Stage::Hunting(_));
        if !trial.failed() {
            self.measure(&trial.run);
        }
        let is_new = !self.has_run(&trial.case);
        self.cases_run += usize::from(hunting || is_new);
        if is_new && (trial.failed() || !hunting || self.record.len() < KEPT_PASSES) {
            self.recorded.insert(trial.case.text.clone());
            self.record.push(trial.clone());
        }
    }

    /// Runs `trials` again in fresh processes, and notes any that does not repeat itself.
    pub fn repeat(&mut self, trials: &[Trial]) -> Result<Vec<Trial>, Halt> {
        let stage = std::mem::replace(&mut self.stage, Stage::Confirming);
        let again = self.run_until(trials.len(), |number| trials[number].case.clone(), self.full(true), |_| false)?;
        self.stage = stage;
        for (first, second) in trials.iter().zip(&again).filter(|(first, second)| !first.repeats(second)) {
            if first.run.usage.is_none() {
                return Err(Halt::WarmDiffers);
            } else if first.is_evidence() && second.is_evidence() {
                self.unstable.get_or_insert((first.clone(), second.clone()));
            }
        }
        Ok(again)
    }

    pub fn finding(&self, failing: Option<&Trial>) -> Finding {
        let failure = failing.map(|trial| {
            let (input, expected) = in_form(&trial.case, self.options.multi);
            Failure { input, expected, run: Run::clone(&trial.run), case: trial.case.clone() }
        });
        let verdict = failing.map_or(Verdict::Accepted, |trial| trial.verdict);
        Finding {
            cases_run: self.cases_run,
            worst: self.worst,
            failure,
            unstable: self.unstable.is_some(),
            ..Finding::new(verdict)
        }
    }
}

/// The case's input and answer, alone or as a batch of one.
fn in_form(case: &Case, multi: bool) -> (String, String) {
    match multi {
        true => (batch::join_inputs([&*case.text].into_iter()), batch::join_outputs([&*case.expected].into_iter())),
        false => (case.text.clone(), case.expected.clone()),
    }
}
