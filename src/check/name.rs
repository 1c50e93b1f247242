//! Naming as an experiment: predict, look for inputs on which the predictions differ, run those, repeat.
//!
//! A mistake is named only if no output contradicts it, it has predicted wrong outputs of inputs that
//! played no part in choosing it, and enough outputs would be unexplained without it.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::case::Case;
use super::evidence::{Clue, Evidence, Explanation, Support};
use super::finding::{Diagnosis, STRAY_OUTPUT};
use super::history::{History, Suspect, Trial};
use super::inputs::Inputs;
use super::judge::{Halt, Judge};
use super::options::Stage;
use super::reading::Reading;
use super::verdict::Verdict;
use super::{explain, hunt, smallest};
use crate::kit::{Stop, Theory};

/// The hunt's first inputs, all run whether or not one fails.
const SURVEY: usize = 160;
const ROUNDS: usize = 14;
/// New inputs for the last explanation: ones that each of its mistakes decides, and any others.
const FRESH_DECIDED: usize = 30;
const FRESH_OTHERS: usize = 40;
/// How often a mistake that leaves most wrong outputs to chance is given more inputs that it decides.
const SECOND_CHANCES: usize = 2;
/// Each named mistake must be needed for this many outputs.
const NEEDED_FOR: usize = 8;
const MOST_SHOWN: usize = 3;
/// A program that takes this long on some small input is given the smaller half of every sample.
const SLOW_SECONDS: f64 = 0.4;

pub struct Named {
    pub suspect: Suspect,
    /// The explanations that hold.
    pub diagnosis: Vec<Diagnosis>,
    /// The suspect is the smallest input found on which the first explanation decides the answer.
    pub is_shrunk: bool,
}

pub fn name(judge: Judge, Suspect { trial, mut history }: Suspect) -> Result<Named, Halt> {
    let judge = judge.at(Stage::Diagnosing);
    survey(judge, &mut history)?;
    let (diagnosis, lesson) =
        if history.unstable.is_none() { experiment(judge, &mut history, &trial)? } else { Default::default() };
    let lesson = lesson.filter(|_| !diagnosis.is_empty());
    Ok(Named { is_shrunk: lesson.is_some(), suspect: Suspect { trial: lesson.unwrap_or(trial), history }, diagnosis })
}

/// Runs `cases`, or for a slow program those that it is likeliest to answer quickly.
fn sample(judge: Judge, history: &mut History, mut cases: Vec<Arc<Case>>) -> Result<(), Halt> {
    if history.small_times().any(|seconds| seconds > SLOW_SECONDS) && cases.len() > FRESH_DECIDED {
        cases.sort_by_key(|case| case.size);
        cases.truncate(cases.len() / 2);
        history.was_hurried = true;
    }
    judge.sample(history, cases)
}

fn survey(judge: Judge, history: &mut History) -> Result<(), Halt> {
    let inputs = judge.inputs;
    let numbers = hunt::small_numbers(inputs).take(SURVEY).chain(inputs.traps().iter().copied()).unique().collect_vec();
    for chunk in numbers.chunks(SURVEY / 4) {
        sample(judge, history, chunk.par_iter().map(|&number| inputs.small(number)).collect())?;
    }
    // Outputs that change from run to run, or between a host and a fresh process, would prove nothing.
    let small = history.trials.iter().filter(|trial| trial.is_evidence() && !trial.case.is_large());
    let (wrong, right): (Vec<_>, Vec<_>) = small.cloned().partition(Trial::failed);
    let some = wrong.into_iter().take(8).chain(right.into_iter().take(4)).filter(|_| !judge.is_late());
    judge.repeat(history, &some.collect_vec()).map(drop)
}

/// The explanations that hold, and the failing trial that teaches the first, unless only stray output is wrong.
fn experiment(judge: Judge, history: &mut History, suspect: &Trial) -> Result<(Vec<Diagnosis>, Option<Trial>), Halt> {
    let inputs = judge.inputs;
    let mut survivors = Vec::new();
    let mut tested = FxHashSet::default();
    let mut confirmed = None;
    try_vague_mistakes(judge, history)?;
    for _ in 0..ROUNDS {
        // An explanation whose tests were cut short has not earned its name.
        if judge.is_late() {
            history.was_hurried = true;
            break;
        }
        let evidence = Evidence::new(&history.trials);
        survivors = ranked(&evidence, survivors);
        if survivors.is_empty() {
            survivors = ranked(&evidence, explain::explanations(&evidence, &inputs.catalogue));
        }
        // A program that always prints the same is following no rule.
        let varies = !evidence.clues.iter().map(|clue| &clue.trial.answer).all_equal();
        let Some(leader) = survivors.first().filter(|_| varies) else { break };
        let mut rivals = rivals(inputs, &evidence, &survivors);
        // One that outlives its test differs only in what the reading sets aside, or nowhere.
        rivals.retain(|rival| tested.insert((leader.clone(), rival.clone())));
        let tell_apart = |rival| inputs.find(2, |case| !history.has_run(case) && case.separates(&leader.theory, rival));
        let telling: Vec<_> = rivals.par_iter().flat_map_iter(tell_apart).collect();
        if !telling.is_empty() {
            judge.sample(history, telling)?;
        } else if confirmed.replace(leader.clone()).as_ref() != Some(leader) {
            for cases in fresh_inputs(inputs, history, &evidence, &leader.theory) {
                sample(judge, history, cases)?;
            }
        } else {
            let lesson = lesson(judge, history, &evidence, leader, suspect)?;
            let objects = |trial: &Trial| Clue::new(trial).fits(&leader.theory, leader.reading) == Some(false);
            if !lesson.as_ref().is_some_and(objects) {
                let evidence = Evidence::new(&history.trials);
                let diagnosis = earned(inputs, &evidence, &ranked(&evidence, survivors.clone()));
                return Ok((diagnosis, lesson.filter(Trial::failed)));
            }
        }
    }
    Ok((Vec::new(), None))
}

/// A mistake that derails most games is as real as any other, but the survey has few inputs that can show it.
fn try_vague_mistakes(judge: Judge, history: &mut History) -> Result<(), Halt> {
    let inputs = judge.inputs;
    let singles = inputs.catalogue.singles();
    let theories = singles.iter().flat_map(|single| inputs.catalogue.under_some_habits(single, 5)).collect_vec();
    for _ in 0..SECOND_CHANCES {
        let evidence = Evidence::new(&history.trials);
        let fitting = theories.par_iter().filter_map(|it| Some((evidence.tally(it, evidence.likeliest)?, it)));
        let best = fitting.filter(|(support, _)| support.wrong > 0).min_by_key(|(support, _)| support.unknown());
        let Some((_, theory)) = best.filter(|(support, _)| support.is_vague() && !judge.is_late()) else { break };
        let cases = decided_inputs(inputs, history, &evidence, theory, &Theory::default());
        sample(judge, history, cases)?;
    }
    Ok(())
}

/// Those that still fit: first the ones with no stray output and the least left to chance, then by the catalogue.
fn ranked(evidence: &Evidence, explanations: Vec<Explanation>) -> Vec<Explanation> {
    let supported = |explanation: Explanation| Some((evidence.support(&explanation)?.unknown(), explanation));
    let mut fitting: Vec<_> = explanations.into_par_iter().filter_map(supported).collect();
    if fitting.iter().any(|(_, explanation)| explanation.reading == Reading::Whole) {
        fitting.retain(|(_, explanation)| explanation.reading == Reading::Whole);
    }
    fitting.sort_by_cached_key(|(unknown, explanation)| (*unknown, explanation.theory.forms.clone()));
    fitting.into_iter().map(|(_, explanation)| explanation).collect()
}

/// What else could be true: survivors with other mistakes, and the leader with one more that has not shown yet.
fn rivals(inputs: &Inputs, evidence: &Evidence, survivors: &[Explanation]) -> Vec<Theory> {
    let leader = &survivors[0];
    let catalogue = &inputs.catalogue;
    let mut groups = survivors.iter().map(|survivor| &survivor.theory).into_group_map_by(|theory| theory.mistakes());
    groups.remove(&leader.theory.mistakes());
    let groups = groups.into_iter().sorted_by_key(|(mistakes, _)| mistakes.clone()).take(12);
    let others = groups.flat_map(|(_, theories)| theories.into_iter().take(3).cloned());
    let larger = catalogue.extensions(&leader.theory).flat_map(|theory| catalogue.under_some_habits(&theory, 2));
    let fits =
        |theory: &Theory| evidence.support(&Explanation { theory: theory.clone(), reading: leader.reading }).is_some();
    let larger: Vec<Theory> = larger.collect_vec().into_par_iter().filter(fits).collect();
    others.chain(larger).collect()
}

/// Any new inputs, then for each mistake new ones that it decides.
fn fresh_inputs(inputs: &Inputs, history: &History, evidence: &Evidence, theory: &Theory) -> Vec<Vec<Arc<Case>>> {
    let others = inputs.find(FRESH_OTHERS, |case| !history.has_run(case));
    let decided = |mistake| decided_inputs(inputs, history, evidence, theory, &theory.without(mistake));
    [others].into_iter().chain(theory.mistakes().into_iter().map(decided)).collect()
}

/// New inputs on which `theory` is sure to differ from `without`.
fn decided_inputs(
    inputs: &Inputs,
    history: &History,
    evidence: &Evidence,
    theory: &Theory,
    without: &Theory,
) -> Vec<Arc<Case>> {
    let decides = |case: &Case| case.separates(theory, without);
    let mut found = inputs.find(FRESH_DECIDED, |case| !history.has_run(case) && decides(case));
    // Where a mistake seldom shows, the neighbours of the inputs that show it are the best place to look.
    let known = evidence.clues.iter().map(|clue| &clue.trial.case).chain(&found);
    let mut sources = known.filter(|case| found.len() < FRESH_DECIDED && decides(case)).cloned().collect_vec();
    let mut next = 0;
    while found.len() < FRESH_DECIDED
        && let Some(source) = sources.get(next).cloned()
    {
        let is_new = |near: &Case| !history.has_run(near) && found.iter().all(|case| case.text != near.text);
        let near = source.smaller(inputs.problem, 0).map(|(_, near)| near);
        let near = near.filter(|near| is_new(near) && decides(near)).take(4).collect_vec();
        sources.extend(near.iter().cloned());
        found.extend(near);
        next += 1;
    }
    found
}

/// Runs the smallest input on which the explanation decides the answer. A learner's own input is shrunk from itself.
fn lesson(
    judge: Judge,
    history: &mut History,
    evidence: &Evidence,
    Explanation { theory, reading }: &Explanation,
    suspect: &Trial,
) -> Result<Option<Trial>, Halt> {
    let crashes = |case: &Case| case.predict(theory) == Err(Stop::Crash);
    let must_crash = suspect.verdict == Verdict::RuntimeError && crashes(&suspect.case);
    let fails = |case: &Case| if must_crash { crashes(case) } else { case.defeats(theory) && !crashes(case) };
    let smallest = if !judge.options.own.is_empty() && !suspect.case.is_large() && fails(&suspect.case) {
        Some(smallest::descend(judge.inputs.problem, suspect.case.clone(), fails))
    } else {
        let known = evidence.clues.iter().filter(|clue| clue.is_wrong(*reading)).map(|clue| clue.trial.case.clone());
        smallest::smallest(judge.inputs, known.filter(|case| fails(case)).collect(), fails)
    };
    let Some(case) = smallest else { return Ok(None) };
    let earlier = history.trial_of(&case).cloned();
    let trial = earlier.map_or_else(|| judge.run_one(history, &case, judge.fresh()), Ok)?;
    Ok(judge.repeat(history, &[trial])?.pop())
}

/// The survivors each of whose mistakes is needed.
fn earned(inputs: &Inputs, evidence: &Evidence, survivors: &[Explanation]) -> Vec<Diagnosis> {
    let diagnosis = |explanation: &Explanation| {
        let Explanation { theory, reading } = explanation;
        let support = evidence.support(explanation)?;
        let stray = (*reading != Reading::Whole).then_some(STRAY_OUTPUT);
        let without_each = theory.mistakes().into_iter().map(|mistake| (theory.without(mistake), *reading));
        let mut weaker = without_each.chain(stray.map(|_| (theory.clone(), Reading::Whole)));
        let named = theory.mistakes().into_iter().map(|mistake| inputs.catalogue.mistakes[mistake]);
        let mistakes = named.chain(stray).collect_vec();
        let is_needed =
            |(theory, reading)| evidence.gained(explanation, &Explanation { theory, reading }) >= NEEDED_FOR;
        let is_earned = !mistakes.is_empty() && weaker.all(is_needed);
        is_earned.then(|| Diagnosis {
            mistakes,
            theory: theory.clone(),
            matched: support.matched,
            wrong: support.wrong,
        })
    };
    // One that leaves more outputs to chance than the leader is told apart by that.
    let unknown = |explanation| evidence.support(explanation).map(Support::unknown);
    let least = survivors.first().and_then(unknown);
    let distinct = survivors.iter().unique_by(|explanation| explanation.theory.mistakes());
    distinct.take_while(|&explanation| unknown(explanation) == least).map_while(diagnosis).take(MOST_SHOWN).collect()
}
