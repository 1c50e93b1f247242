//! What is demanded of a problem's catalogue. Each clause returns its breaches.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use super::share::some_of;
use crate::check::case::Case;
use crate::check::finding::{Diagnosis, Finding, STRAY_OUTPUT};
use crate::check::inputs::Inputs;
use crate::check::options::{DEFAULT_CASES, Options};
use crate::check::run::check;
use crate::check::verdict::Verdict;
use crate::export::TestSet;
use crate::kit::{Game, Rng, Stop, Theory, Trace};
use crate::runner::{Ending, Run, Usage};

/// Checks the model itself, playing by `theory`, as if it were someone's program.
fn check_model(inputs: &Inputs, theory: &Theory, quick: bool) -> Finding {
    check_player(inputs, |game| game.play(theory, &mut Trace::default()), quick)
}

fn check_player(inputs: &Inputs, play: impl Fn(&dyn Game) -> Result<String, Stop> + Sync, quick: bool) -> Finding {
    let subject = |input: &str, _| {
        let played = inputs.problem.read_legal(input).map_or(Err(Stop::Crash), |read| play(&*read.game));
        let ending = Ending::Exited(i32::from(played.is_err()));
        Ok(Run { ending, stdout: played.unwrap_or_default(), stderr: String::new(), usage: Some(Usage::default()) })
    };
    let options = Options {
        cases: DEFAULT_CASES,
        seconds: 1.0,
        multi: false,
        quick,
        own: &[],
        deadline: None,
        progress: &|_, _| {},
        caught: &drop,
    };
    check(inputs, &subject, &options).unwrap()
}

fn named(finding: &Finding) -> Vec<Vec<&'static str>> {
    finding.diagnosis.iter().map(|diagnosis| diagnosis.mistakes.iter().map(|mistake| mistake.id).collect()).collect()
}

fn describe(inputs: &Inputs, theory: &Theory) -> String {
    theory
        .forms
        .iter()
        .map(|it| format!("form {} of `{}`", it.form, inputs.catalogue.mistakes[it.mistake].id))
        .join(", ")
}

/// The forms that change some answer, each under its first habits that let it, with an input that shows it.
///
/// A rule type may bring a form that this problem cannot tell from the right rule, beside others that it can.
pub fn visible_forms(inputs: &Inputs) -> Vec<(Theory, Arc<Case>)> {
    let traps = inputs.traps().iter().map(|&number| inputs.small(number)).collect_vec();
    let shown = |theory: Theory| Some((theory.clone(), traps.iter().find(|case| case.defeats(&theory))?.clone()));
    let visible = |form: &Theory| inputs.catalogue.under_every_habit(form).into_iter().find_map(shown);
    inputs.catalogue.singles().par_iter().filter_map(visible).collect()
}

pub fn habits_change_no_answer(inputs: &Inputs) -> Vec<String> {
    let shows = |theory: &Theory| (0..100).any(|number| inputs.small(number).defeats(theory));
    let mut breaches = inputs.catalogue.habits_alone().filter(shows).map(|theory| format!("{theory:?}")).collect_vec();
    let right = check_model(inputs, &Theory::default(), false);
    if right.verdict != Verdict::Accepted || right.cases_run != DEFAULT_CASES {
        breaches.push(format!("the right rules get {:?} after {} cases", right.verdict, right.cases_run));
    }
    breaches
}

pub fn are_caught(inputs: &Inputs) -> Vec<String> {
    let forms = visible_forms(inputs);
    let set = TestSet::choose(inputs, true);
    let mut breaches = Vec::new();
    for (mistake, about) in inputs.catalogue.mistakes.iter().enumerate() {
        if forms.iter().all(|(theory, _)| theory.mistakes() != [mistake]) {
            breaches.push(format!("`{}` changes no answer", about.id));
        }
    }
    for (theory, _) in &forms {
        if check_model(inputs, theory, true).failure.is_none() {
            breaches.push(format!("the hunt misses {}", describe(inputs, theory)));
        }
        if !set.cases.iter().any(|case| !case.is_large() && case.defeats(theory)) {
            breaches.push(format!("the export misses {}", describe(inputs, theory)));
        }
    }
    breaches
}

pub fn combine(inputs: &Inputs) -> Vec<String> {
    let singles = inputs.catalogue.singles();
    let pairs = singles.iter().flat_map(|single| inputs.catalogue.extensions(single)).unique().collect_vec();
    let panics = |(number, theory): &(usize, &Theory)| {
        let mut rng = Rng::new(*number as u64, 0);
        let plays = || (0..3).for_each(|_| _ = inputs.small(rng.below(200)).predict(theory));
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(plays)).is_err()
    };
    let pairs = some_of(&pairs, 1500);
    pairs.par_iter().enumerate().filter(panics).map(|(_, theory)| describe(inputs, theory)).collect()
}

/// The counterexample is no larger than most generated inputs that show the form, whatever the problem's own scale.
pub fn are_named(inputs: &Inputs) -> Vec<String> {
    let mut breaches = Vec::new();
    for (theory, _) in some_of(&visible_forms(inputs), 2) {
        let about = inputs.catalogue.mistakes[theory.forms[0].mistake];
        let finding = check_model(inputs, &theory, false);
        let names = named(&finding);
        let is_allowed = |ids: &Vec<&str>| ids.iter().all(|id| *id == about.id || about.twins.contains(id));
        if !names.contains(&vec![about.id]) || !names.iter().all(is_allowed) {
            breaches.push(format!("{} is named {names:?}", describe(inputs, &theory)));
        }
        let generated = inputs.find(10, |case| case.defeats(&theory)).iter().map(|case| case.size).min();
        if finding.failure.as_ref().map(|failure| failure.case.size) > generated {
            breaches.push(format!("{} is not shrunk", describe(inputs, &theory)));
        }
    }
    breaches
}

/// The form that leaves most to chance is named in a program that fails on those inputs, and not in one that passes.
pub fn chance_is_no_evidence(inputs: &Inputs) -> Vec<String> {
    const CASES: usize = 90;
    let derailed = |theory: &Theory| {
        (0..CASES).filter(|&number| inputs.small(number).predict(theory) == Err(Stop::Unknown)).count()
    };
    let forms: Vec<_> = visible_forms(inputs).into_par_iter().map(|(theory, _)| (derailed(&theory), theory)).collect();
    let worst = forms.into_iter().max_by_key(|&(derailed, _)| derailed).filter(|&(derailed, _)| 3 * derailed > CASES);
    let Some((_, theory)) = worst else { return Vec::new() };
    let id = inputs.catalogue.mistakes[theory.forms[0].mistake].id;
    let unharmed = |game: &dyn Game| match game.play(&theory, &mut Trace::default()) {
        Err(Stop::Unknown) => game.play(&Theory::default(), &mut Trace::default()),
        played => played,
    };
    let findings = [check_model(inputs, &theory, false), check_player(inputs, unharmed, false)];
    let [failing, passing] = findings.map(|finding| named(&finding).concat());
    let holds = failing.contains(&id) && !passing.contains(&id);
    Vec::from_iter((!holds).then(|| format!("{} is named {failing:?} and {passing:?}", describe(inputs, &theory))))
}

pub fn blame_no_other(inputs: &Inputs) -> Vec<String> {
    let commonest =
        visible_forms(inputs).into_iter().map(|(theory, _)| theory).unique_by(Theory::mistakes).collect_vec();
    let mut breaches = Vec::new();
    for theory in some_of(&commonest, 1) {
        let finding = check_model(&inputs.forgetting(theory.forms[0].mistake), &theory, false);
        if !finding.diagnosis.iter().all(|blamed| is_twin(inputs, &theory, blamed)) {
            breaches.push(format!("{} is blamed on {:?}", describe(inputs, &theory), named(&finding)));
        }
    }
    breaches
}

/// A twin must be declared, and must really print the same: on all but one of the inputs that a search looks at.
fn is_twin(inputs: &Inputs, theory: &Theory, blamed: &Diagnosis) -> bool {
    let twins = inputs.catalogue.mistakes[theory.forms[0].mistake].twins;
    let ids = blamed.mistakes.iter().map(|mistake| mistake.id).collect_vec();
    let is_alike = || inputs.find(2, |case| case.separates(theory, &blamed.theory)).len() < 2;
    ids.iter().any(|id| twins.contains(id)) && (ids.contains(&STRAY_OUTPUT.id) || is_alike())
}
