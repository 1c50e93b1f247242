//! What follows a failure, which depends on how the program failed.

use std::sync::Arc;

use super::explain::{Clue, Evidence};
use super::lab::{Halt, Lab, Stage, Trial};
use super::reading::{Reading, UNLABELLED};
use super::shrink::{BUDGET, COSTLY_BUDGET, Shrinker};
use super::{Case, Finding, Pool, Verdict, diagnose, hunt, observe};
use crate::kit::{Message, printable, say};
use crate::problems;
use crate::runner::{Ending, Pace};

pub fn check(lab: &mut Lab, own: Option<&Arc<Case>>, cases: usize) -> Result<Finding, Halt> {
    lab.stage = Stage::Hunting(if own.is_some() { 1 } else { cases });
    let found = match own {
        Some(case) => Some(lab.run_one(case, lab.full(true))?)
            .filter(Trial::failed)
            .map(|suspect| settle(lab, suspect, true))
            .transpose()?
            .flatten(),
        None => hunt::hunt(lab, cases, |lab, suspect| settle(lab, suspect, false))?,
    };
    Ok(found.unwrap_or_else(|| lab.finding(None)))
}

/// Nothing, if the failure does not hold up.
fn settle(lab: &mut Lab, suspect: Trial, own: bool) -> Result<Option<Finding>, Halt> {
    lab.stage = Stage::Confirming;
    if lab.record.iter().all(Trial::failed)
        && let Some(hint) = other_form(lab)?
    {
        return Ok(Some(Finding { remarks: vec![hint], ..lab.finding(Some(&suspect)) }));
    }
    if suspect.verdict == Verdict::TimeLimit {
        return time_out(lab, suspect, own);
    }
    let again = lab.repeat(std::slice::from_ref(&suspect))?.remove(0);
    let suspect = if again.verdict == suspect.verdict { again } else { suspect };
    let verdict = suspect.verdict;
    if lab.options.quick {
        return Ok(Some(lab.finding(Some(&suspect))));
    }
    // Filling the memory or the stack takes a while, and tells nothing about the rules.
    let is_costly = !suspect.is_evidence()
        || verdict == Verdict::RuntimeError && suspect.run.usage.is_some_and(|usage| usage.kilobytes > 200 << 10);
    let mut finding = if is_costly {
        let mut shrinker = Shrinker {
            fails: |trial: &Trial| trial.verdict == verdict,
            pace: lab.full(true),
            budget: COSTLY_BUDGET,
            failure_cost: 3,
        };
        let best = shrinker.descend(lab, suspect)?;
        lab.finding(Some(&best))
    } else {
        explained(lab, suspect, own)?
    };
    if let Some((first, second)) = &lab.unstable {
        let [first, second] = [first, second].map(brief);
        finding.diagnosis.clear();
        finding.remarks.insert(0, say!(
            "The same input gave different results on two runs ({first}, then {second}), so no rule is named. Look for an uninitialised variable, an index out of range, or randomness.",
            "같은 입력인데 실행할 때마다 결과가 달라서(처음에는 {first}, 다음에는 {second}) 규칙은 짚지 않습니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수를 찾아보세요."; first, second
        ));
    }
    Ok(Some(finding))
}

fn brief(trial: &Trial) -> Message {
    let last = printable(&trial.answer.lines().last().unwrap_or("").chars().take(20).collect::<String>());
    if trial.verdict == Verdict::RuntimeError { trial.verdict.name().into() } else { say!("`{last}`", "`{last}`") }
}

/// A wrong answer or a crash.
fn explained(lab: &mut Lab, mut suspect: Trial, own: bool) -> Result<Finding, Halt> {
    let (verdict, mut budget) = (suspect.verdict, BUDGET);
    let is_large = suspect.case.is_bulky() || suspect.case.kind.is_some_and(|kind| kind.large);
    let pace = if is_large { lab.full(false) } else { lab.brisk() };
    if is_large {
        let mut shrinker =
            Shrinker { fails: |trial: &Trial| trial.verdict == verdict, pace, budget: BUDGET / 2, failure_cost: 0 };
        suspect = shrinker.descend(lab, suspect)?;
        budget = BUDGET / 2 + shrinker.budget;
    }
    diagnose::survey(lab)?;
    let (diagnosis, lesson) =
        if lab.unstable.is_none() { diagnose::diagnose(lab, &suspect, own)? } else { Default::default() };
    if let Some(lesson) = lesson.filter(|_| !diagnosis.is_empty()) {
        return Ok(Finding { diagnosis, ..lab.finding(Some(&lesson)) });
    }

    // Where debug prints hide an answer that is wrong too, the wrong answer is the one to show.
    let evidence = Evidence::new(&lab.record);
    let reading = if diagnosis.is_empty() { evidence.likeliest } else { Reading::Whole };
    let fails = |trial: &Trial| trial.verdict == verdict && Clue::new(trial).is_wrong(reading);
    let (fails, suspect): (&(dyn Fn(&Trial) -> bool + Sync), _) =
        match lab.record.iter().find(|trial| fails(trial)).filter(|_| !own) {
            _ if fails(&suspect) => (&fails, suspect),
            Some(other) => (&fails, other.clone()),
            None => (&|trial: &Trial| trial.verdict == verdict, suspect),
        };
    let mut shrinker = Shrinker { fails, pace, budget, failure_cost: 0 };
    let best = if own { shrinker.descend(lab, suspect)? } else { shrinker.search(lab, suspect)? };
    let best = lab.repeat(std::slice::from_ref(&best))?.pop().filter(|again| again.verdict == verdict).unwrap_or(best);

    let mut remarks = Vec::new();
    if shrinker.budget == 0 && (own || best.case.text.len() > 100) {
        remarks.push(say!(
            "Shrinking stopped at its budget of {BUDGET} runs; this is the smallest so far.",
            "실행 한도({BUDGET}번)에 닿아 줄이기를 멈췄습니다. 지금까지 찾은 가장 작은 반례입니다."
        ));
    }
    if diagnosis.is_empty() && lab.unstable.is_none() {
        remarks.extend(unexplained(lab, &evidence, &best)?);
    }
    Ok(Finding { diagnosis, remarks, ..lab.finding(Some(&best)) })
}

fn unexplained(lab: &Lab, evidence: &Evidence, best: &Trial) -> Result<Vec<Message>, Halt> {
    if &*best.answer == UNLABELLED {
        return Ok(vec![say!(
            "With `--multi`, the answer to case 1 must start with `#1` and a space.",
            "`--multi`에서는 1번 케이스의 답을 `#1`과 공백으로 시작해야 합니다."
        )]);
    }
    let mut remarks = Vec::from_iter(other_problem(lab)?);
    if remarks.is_empty() {
        remarks.push(say!(
            "No known mistake fits all of its outputs, so none is named.",
            "알려진 실수 중에는 이 코드의 출력과 모두 일치하는 것이 없습니다."
        ));
    }
    let rescued =
        evidence.clues.iter().filter(|clue| clue.trial.failed() && !clue.is_wrong(evidence.likeliest)).count();
    if rescued > evidence.clues.len() / 3 {
        remarks.push(say!(
            "Observed: it also prints other things around the answer.",
            "관찰: 답 앞뒤로 다른 것도 함께 출력합니다."
        ));
    }
    Ok([remarks, observe::common_ground(evidence)].concat())
}

fn passes_examples(lab: &Lab, pool: &Pool, multi: bool) -> Result<bool, Halt> {
    let pace = Pace { seconds: 0.5, ..lab.full(true) };
    pool.examples().iter().try_fold(true, |so_far, case| Ok(so_far && !lab.try_case(case, pace, multi)?.failed()))
}

fn other_form(lab: &Lab) -> Result<Option<Message>, Halt> {
    let multi = lab.options.multi;
    let labels = lab.record.iter().any(|trial| trial.run.stdout.starts_with("#1 "));
    Ok(match passes_examples(lab, lab.pool, !multi)? {
        true if multi => Some(say!(
            "This program reads a single case, with no T before it: leave out `--multi`.",
            "첫 줄에 T가 없는, 케이스 하나짜리 형식의 코드입니다. `--multi`를 빼세요."
        )),
        passes if !multi && (passes || labels) => Some(say!(
            "This program is in the exam's T-case form (`#1 …`): add `--multi`.",
            "테스트 케이스 T개를 받는 삼성 형식(`#1 …`)의 코드입니다. `--multi`를 붙이세요."
        )),
        _ => None,
    })
}

/// A program that is right for a sibling, where this problem's own examples all fail.
fn other_problem(lab: &Lab) -> Result<Option<Message>, Halt> {
    let about = lab.pool.problem.about();
    if lab.record.iter().filter(|trial| !trial.failed()).count() > lab.record.len() / 4 {
        return Ok(None);
    }
    for sibling in problems::all().filter(|other| other.about().rules == about.rules && other.about().id != about.id) {
        if passes_examples(lab, &Pool::new(sibling, 0), lab.options.multi)? {
            let id = sibling.about().id;
            return Ok(Some(say!(
                "Observed: it passes the examples of `{id}`. Is that the problem you meant?",
                "관찰: `{id}`의 예제는 모두 맞힙니다. 그 문제의 코드가 아닌가요?"
            )));
        }
    }
    Ok(None)
}

/// A time-out counts only if it happens again with nothing else running.
fn time_out(lab: &mut Lab, suspect: Trial, own: bool) -> Result<Option<Finding>, Halt> {
    let (remedy, timed_out) = (lab.pool.problem.about().too_slow, |trial: &Trial| trial.verdict == Verdict::TimeLimit);
    let large = suspect.case.kind.filter(|kind| kind.large);
    let mut cases = vec![suspect.case.clone()];
    let mut pace = lab.full(true);
    if large.is_some() || own && suspect.case.is_bulky() {
        // It is slow because it is large, so it is not shrunk; more time shows by how much the limit is missed.
        pace.seconds *= 2.0;
    } else {
        let mut shrinker =
            Shrinker { fails: timed_out, pace: Pace { fresh: true, ..lab.brisk() }, budget: 100, failure_cost: 16 };
        let smaller = shrinker.descend(lab, suspect.clone())?.case;
        cases.splice(..0, (smaller.text != suspect.case.text).then_some(smaller));
    }
    lab.stage = Stage::Confirming;
    for case in cases {
        let trial = lab.run_one(&case, pace)?;
        let remarks = match (large, trial.run.ending) {
            _ if !timed_out(&trial) => {
                if case.text == suspect.case.text && trial.failed() {
                    return settle(lab, trial, own);
                }
                continue;
            }
            (_, Ending::Idle) => vec![say!(
                "It was not computing: it slept, or waited for something that never came.",
                "계산하느라 늦은 것이 아니라, sleep 중이거나 입력 등을 기다리며 멈춰 있었습니다."
            )],
            (Some(crate::kit::KindAbout { is, name, .. }), _) => vec![
                say!("The slow input ({name}) is {is}.", "오래 걸린 입력({name})은 {is}입니다."; is),
                remedy.into(),
            ],
            _ if case.is_bulky() => vec![remedy.into()],
            _ => vec![
                say!(
                    "The input is small, so look first for a loop or a recursion that never ends.",
                    "작은 입력이므로 끝나지 않는 반복문이나 재귀부터 찾아보세요."
                ),
                say!("If it does end: {remedy}", "끝나기는 한다면: {remedy}"; remedy),
            ],
        };
        return Ok(Some(Finding { remarks, ..lab.finding(Some(&trial)) }));
    }
    Ok(None)
}
