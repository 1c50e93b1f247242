//! The exam's T-case form. Cases are first checked one to a run, as any program's are; only a program
//! that is right on each alone is given several, so that a failure then is about what lies between cases.

use std::sync::Arc;

use itertools::Itertools;

use super::finding::{Diagnosis, Failure, STATE_KEPT};
use super::lab::{Halt, Lab, Stage};
use super::{Case, Finding, Verdict, investigate, reading, shrink};
use crate::kit::{Rng, Theory, batch, cuts, say};
use crate::runner::{Pace, Run};

type Batch = Vec<Arc<Case>>;

/// One case in this many is a batch.
const SHARE: usize = 8;
const BUDGET: usize = 300;
/// Other batches that must fail too before the mistake is named.
const WITNESSES: usize = 3;

struct Outcome {
    batch: Batch,
    verdict: Verdict,
    run: Run,
    labelled: bool,
}

pub fn check(lab: &mut Lab) -> Result<Finding, Halt> {
    let (own, cases, pool) = (lab.options.own, lab.options.cases, lab.pool);
    let count = if own.is_empty() { cases.div_ceil(SHARE).min(cases - 1) } else { 1 };
    if own.len() <= 1 {
        let alone = investigate::check(lab, own.first(), cases - count)?;
        if alone.verdict != Verdict::Accepted || own.len() == 1 {
            return Ok(alone);
        }
    }
    for number in 0..count {
        let mut rng = Rng::new(pool.seed, u64::MAX / 2 + number as u64);
        let size = if number + 1 == count { batch::JUDGE_CASES as usize } else { 2 + rng.below(5) };
        let batch = if own.is_empty() { (0..size).map(|_| pool.small(rng.below(200))).collect() } else { own.to_vec() };
        lab.cases_run += 1;
        if run(lab, &batch, false)?.verdict != Verdict::Accepted
            && let outcome = run(lab, &batch, true)?
            && outcome.verdict != Verdict::Accepted
        {
            return between_cases(lab, outcome);
        }
    }
    Ok(lab.finding(None))
}

fn run(lab: &mut Lab, batch: &Batch, fresh: bool) -> Result<Outcome, Halt> {
    (lab.options.progress)(lab.stage, lab.cases_run);
    // No limit is known for a whole batch, so each case brings its own, up to a point.
    let seconds = lab.options.seconds * batch.len().min(10) as f64;
    let input = batch::join_inputs(batch.iter().map(|case| &*case.text));
    let (run, verdict) = lab.run_text(&input, Pace { seconds, ..lab.full(fresh) }, seconds)?;
    let answers = batch::split_outputs(&reading::trimmed(&run.stdout), batch.len());
    let right =
        answers.as_ref().is_some_and(|answers| batch.iter().zip(answers).all(|(case, answer)| case.is_right(answer)));
    let verdict = verdict.unwrap_or(if right { Verdict::Accepted } else { Verdict::WrongAnswer });
    Ok(Outcome { batch: batch.clone(), verdict, run, labelled: answers.is_some() })
}

/// The first case of the batch that fails even alone.
fn failing_alone(lab: &mut Lab, batch: &Batch) -> Result<Option<Arc<Case>>, Halt> {
    let passed = |case: &&Arc<Case>| lab.record.iter().any(|trial| !trial.failed() && trial.case.text == case.text);
    let unproven = batch.iter().filter(|case| !passed(case)).cloned().collect_vec();
    let mut trials =
        lab.run_until(unproven.len(), |number| unproven[number].clone(), lab.full(false), |trial| trial.failed())?;
    Ok(trials.pop().filter(|trial| trial.failed()).map(|trial| trial.case))
}

fn between_cases(lab: &mut Lab, first: Outcome) -> Result<Finding, Halt> {
    lab.stage = Stage::Shrinking;
    if let Some(case) = failing_alone(lab, &first.batch)? {
        let alone = investigate::check(lab, Some(&case), 1)?;
        if alone.verdict != Verdict::Accepted {
            return Ok(alone);
        }
    }
    let (problem, verdict, mut best) = (lab.pool.problem, first.verdict, first.batch.clone());
    let (mut budget, mut tried, mut failed) =
        (if matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) { BUDGET } else { 0 }, 1, 1);
    'shrinking: loop {
        let current = best.clone();
        let within = (0..current.len()).flat_map(|at| {
            let current = &current;
            shrink::candidates(problem, &current[at])
                .map(move |smaller| [&current[..at], &[smaller], &current[at + 1..]].concat())
        });
        for batch in cuts(&current).filter(|batch| batch.len() > 1).chain(within).take(budget) {
            (budget, tried) = (budget - 1, tried + 1);
            if run(lab, &batch, false)?.verdict == verdict && failing_alone(lab, &batch)?.is_none() {
                (best, failed) = (batch, failed + 1);
                continue 'shrinking;
            }
        }
        break;
    }
    let (shown, again) = (run(lab, &best, true)?, run(lab, &best, true)?);
    let unstable =
        (shown.verdict, &shown.run.stdout) != (again.verdict, &again.run.stdout) && verdict == Verdict::WrongAnswer;
    let shown = if shown.verdict == verdict { shown } else { first };
    let remark = match verdict {
        _ if unstable => Some(say!(
            "The same input gave different results on two runs, so no rule is named.",
            "같은 입력인데 실행할 때마다 결과가 달라서 규칙은 짚지 않습니다."
        )),
        Verdict::WrongAnswer if !shown.labelled => Some(say!(
            "Each case is right alone, but the answers must be labelled `#1`, `#2`, … with one for every case.",
            "케이스 하나씩은 맞지만, 답은 케이스마다 하나씩 `#1`, `#2`, … 순서로 번호를 붙여야 합니다."
        )),
        Verdict::RuntimeError => Some(say!(
            "Observed: each of these cases is right alone. Look for a variable that is not reset, or a reader that is made anew for each case.",
            "관찰: 이 케이스들은 하나씩 따로 넣으면 모두 맞습니다. 초기화하지 않은 변수나, 케이스마다 새로 만드는 입력 객체를 찾아보세요."
        )),
        _ if failed < WITNESSES => Some(say!(
            "Observed: each of these cases is right alone.",
            "관찰: 이 케이스들은 하나씩 따로 넣으면 모두 맞습니다."
        )),
        _ => None,
    };
    let diagnosis = remark.is_none().then(|| Diagnosis {
        mistakes: vec![STATE_KEPT],
        theory: Theory::default(),
        matched: lab.record.len() + failed,
        wrong: failed,
    });
    lab.cases_run += tried - 1;
    let failure = Failure {
        input: batch::join_inputs(shown.batch.iter().map(|case| &*case.text)),
        expected: batch::join_outputs(shown.batch.iter().map(|case| &*case.expected)),
        case: shown.batch[shown.batch.len() - 1].clone(),
        run: shown.run,
    };
    let remarks = vec![remark.unwrap_or_else(|| {
        say!("Each of these cases is right when it is the only one.", "이 케이스들은 하나씩 따로 넣으면 모두 맞습니다.")
    })];
    Ok(Finding {
        verdict,
        failure: Some(failure),
        diagnosis: diagnosis.into_iter().collect(),
        unstable,
        remarks,
        ..lab.finding(None)
    })
}
