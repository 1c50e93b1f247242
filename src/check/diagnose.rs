//! Diagnosis as an experiment: predict, look for inputs on which the predictions differ, run those, repeat.
//!
//! A mistake is named only if no output contradicts it, it has predicted wrong outputs of inputs that
//! played no part in choosing it, and enough outputs would be unexplained without it.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::explain::{Clue, Evidence, Explanation};
use super::finding::{Diagnosis, STRAY_OUTPUT};
use super::lab::{Halt, Lab, Stage, Trial};
use super::reading::Reading;
use super::{Case, Verdict, hunt, shrink};
use crate::kit::{Stop, Theory};

/// The hunt's first inputs, all run whether or not one fails.
const SURVEY: usize = 160;
const ROUNDS: usize = 14;
/// New inputs for the last explanation: ones that each of its mistakes decides, and any others.
const FRESH_DECIDED: usize = 30;
const FRESH_OTHERS: usize = 40;
/// Each named mistake must be needed for this many outputs.
const NEEDED_FOR: usize = 8;
const MOST_SHOWN: usize = 3;

pub fn survey(lab: &mut Lab) -> Result<(), Halt> {
    lab.stage = Stage::Diagnosing;
    let pool = lab.pool;
    let numbers = hunt::small_numbers(pool).take(SURVEY).chain(pool.traps().iter().copied()).collect_vec();
    lab.sample(numbers.into_par_iter().map(|number| pool.small(number)).collect())?;
    // Outputs that change from run to run, or between a host and a fresh process, would prove nothing.
    let some = |failed, count| {
        lab.record
            .iter()
            .filter(move |trial| trial.is_evidence() && !trial.case.is_bulky() && trial.failed() == failed)
            .take(count)
    };
    lab.repeat(&some(true, 8).chain(some(false, 4)).cloned().collect_vec()).map(drop)
}

/// The explanations that hold, and the trial that teaches the first, unless only stray output is wrong.
///
/// That trial fails as `suspect` did. With `own`, it is shrunk from `suspect` alone.
pub fn diagnose(lab: &mut Lab, suspect: &Trial, own: bool) -> Result<(Vec<Diagnosis>, Option<Trial>), Halt> {
    let (mut survivors, mut tested) = (Vec::new(), FxHashSet::default());
    let mut confirmed = None;
    for _ in 0..ROUNDS {
        let evidence = Evidence::new(&lab.record);
        survivors = ranked(&evidence, survivors);
        if survivors.is_empty() {
            survivors = ranked(&evidence, evidence.explanations(&lab.pool.catalogue));
        }
        // A program that always prints the same is following no rule.
        let Some(leader) =
            survivors.first().filter(|_| !evidence.clues.iter().map(|clue| &clue.trial.answer).all_equal())
        else {
            break;
        };
        let rivals = rivals(lab, &evidence, &survivors)
            .into_iter()
            .filter(|rival| !tested.contains(&(leader.clone(), rival.clone())))
            .collect_vec();
        let telling: Vec<_> = rivals
            .par_iter()
            .map(|rival| lab.pool.find(2, |case| !lab.has_run(case) && case.separates(&leader.theory, rival)))
            .collect();
        // One that outlives its test differs only in what the reading sets aside, or nowhere.
        tested.extend(rivals.into_iter().map(|rival| (leader.clone(), rival)));
        if telling.iter().any(|cases| !cases.is_empty()) {
            lab.sample(telling.concat())?;
        } else if confirmed.replace(leader.clone()).as_ref() != Some(leader) {
            lab.sample(fresh_inputs(lab, &evidence, leader))?;
        } else {
            let lesson = lesson(lab, &evidence, leader, suspect, own)?;
            if lesson.as_ref().is_none_or(|trial| Clue::new(trial).fits(&leader.theory, leader.reading) != Some(false))
            {
                let evidence = Evidence::new(&lab.record);
                return Ok((
                    named(lab, &evidence, &ranked(&evidence, survivors.clone())),
                    lesson.filter(Trial::failed),
                ));
            }
        }
    }
    Ok((Vec::new(), None))
}

/// Those that still fit: first the ones with no stray output and the least left to chance, then by the catalogue.
fn ranked(evidence: &Evidence, explanations: Vec<Explanation>) -> Vec<Explanation> {
    let key = |explanation: Explanation| {
        Some(((explanation.reading != Reading::Whole, evidence.support(&explanation)?.unknown), explanation))
    };
    let mut fitting: Vec<_> = explanations.into_par_iter().filter_map(key).collect();
    fitting.sort_by(|(a, one), (b, other)| (a, &one.theory.slips).cmp(&(b, &other.theory.slips)));
    let plainest = fitting.first().map(|first| first.0.0);
    fitting.into_iter().filter(|fit| Some(fit.0.0) == plainest).map(|fit| fit.1).collect()
}

/// What else could be true: survivors with other mistakes, and the leader with one more that has not shown yet.
fn rivals(lab: &Lab, evidence: &Evidence, survivors: &[Explanation]) -> Vec<Theory> {
    let (leader, catalogue) = (&survivors[0], &lab.pool.catalogue);
    let by_mistakes = survivors.iter().map(|survivor| &survivor.theory).into_group_map_by(|theory| theory.mistakes());
    let others = by_mistakes
        .into_iter()
        .filter(|group| group.0 != leader.theory.mistakes())
        .sorted_by(|a, b| a.0.cmp(&b.0))
        .take(12);
    let larger = (0..catalogue.mistakes.len())
        .flat_map(|mistake| catalogue.adding(&leader.theory, mistake))
        .flat_map(|theory| lab.pool.some_habits(&theory, 2));
    let fits =
        |theory: &Theory| evidence.support(&Explanation { theory: theory.clone(), reading: leader.reading }).is_some();
    let larger: Vec<Theory> = larger.collect_vec().into_par_iter().filter(fits).collect();
    others.flat_map(|group| group.1.into_iter().take(3).cloned()).chain(larger).collect()
}

fn fresh_inputs(lab: &Lab, evidence: &Evidence, Explanation { theory, .. }: &Explanation) -> Vec<Arc<Case>> {
    let mut cases = lab.pool.find(FRESH_OTHERS, |case| !lab.has_run(case));
    for without in theory.mistakes().into_iter().map(|mistake| theory.without(mistake)) {
        let decides = |case: &Case| case.separates(theory, &without);
        let mut found = lab.pool.find(FRESH_DECIDED, |case| !lab.has_run(case) && decides(case));
        // Where a mistake seldom shows, the neighbours of the inputs that show it are the best place to look.
        let known = evidence.clues.iter().map(|clue| &clue.trial.case).chain(&found).filter(|case| decides(case));
        let (mut sources, mut next) = (known.cloned().collect_vec(), 0);
        while found.len() < FRESH_DECIDED
            && let Some(source) = sources.get(next).cloned()
        {
            let is_new = |near: &Arc<Case>| !lab.has_run(near) && found.iter().all(|case| case.text != near.text);
            let near = shrink::candidates(lab.pool.problem, &source)
                .filter(|near| is_new(near) && decides(near))
                .take(4)
                .collect_vec();
            sources.extend(near.iter().cloned());
            found.extend(near);
            next += 1;
        }
        cases.extend(found);
    }
    cases
}

/// Runs the smallest input on which the explanation decides the answer.
fn lesson(
    lab: &mut Lab,
    evidence: &Evidence,
    Explanation { theory, reading }: &Explanation,
    suspect: &Trial,
    own: bool,
) -> Result<Option<Trial>, Halt> {
    let crashes = |case: &Case| case.predict(theory) == Err(Stop::Crash);
    let must_crash = suspect.verdict == Verdict::RuntimeError && crashes(&suspect.case);
    let fails = |case: &Case| case.defeats(theory) && crashes(case) == must_crash;
    let smallest = if own && !suspect.case.is_bulky() && fails(&suspect.case) {
        shrink::by_model(lab.pool.problem, vec![suspect.case.clone()], fails)
    } else {
        let known = evidence.clues.iter().filter(|clue| clue.is_wrong(*reading)).map(|clue| clue.trial.case.clone());
        shrink::smallest(lab.pool, known.filter(|case| fails(case)).collect(), fails)
    };
    let Some(case) = smallest else { return Ok(None) };
    let earlier = lab.record.iter().find(|trial| trial.case.text == case.text).cloned();
    let trial = earlier.map_or_else(|| lab.run_one(&case, lab.full(true)), Ok)?;
    Ok(lab.repeat(&[trial])?.pop())
}

fn named(lab: &Lab, evidence: &Evidence, survivors: &[Explanation]) -> Vec<Diagnosis> {
    let diagnosis = |explanation: &Explanation| {
        let (Explanation { theory, reading }, support) = (explanation, evidence.support(explanation)?);
        let stray = (*reading != Reading::Whole).then_some(STRAY_OUTPUT);
        let without_each = theory.mistakes().into_iter().map(|mistake| (theory.without(mistake), *reading));
        let mut weaker = without_each.chain(stray.map(|_| (theory.clone(), Reading::Whole)));
        let mistakes = theory
            .mistakes()
            .into_iter()
            .map(|mistake| lab.pool.catalogue.mistakes[mistake])
            .chain(stray)
            .collect_vec();
        let is_earned =
            !mistakes.is_empty() && weaker.all(|(theory, reading)| evidence.objections(&theory, reading) >= NEEDED_FOR);
        is_earned.then(|| Diagnosis {
            mistakes,
            theory: theory.clone(),
            matched: support.matched,
            wrong: support.wrong,
        })
    };
    // One that leaves more outputs to chance than the leader is told apart by that.
    let unknown = |explanation| evidence.support(explanation).map(|support| support.unknown);
    let least = survivors.first().and_then(unknown);
    let distinct = survivors
        .iter()
        .unique_by(|explanation| explanation.theory.mistakes())
        .take_while(|&explanation| unknown(explanation) == least);
    distinct.map_while(diagnosis).take(MOST_SHOWN).collect()
}
