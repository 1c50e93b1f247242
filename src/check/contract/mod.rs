//! The contract suite: one test for each registered problem, with no opt-out.
//!
//! What is cheap is asked of every form of every mistake. A whole check is made of a seeded few of them, so that the
//! time for a problem does not grow with its catalogue; with `GRIDLAB_THOROUGH=1`, of all.

mod frames;
mod inputs;
mod mistakes;
mod share;

use super::inputs::Inputs;
use super::options::DEFAULT_SEED;
use crate::problems;

type Clause = fn(&Inputs) -> Vec<String>;

const CLAUSES: [(&str, Clause); 13] = [
    ("every text exists in both languages", inputs::both_languages_exist),
    ("the examples have their outputs", inputs::examples_are_right),
    ("generated inputs are legal, and are written back as they came", inputs::generated_inputs_are_legal),
    ("the model and the solver agree", inputs::model_and_solver_agree),
    ("every field is put at each of its limits", inputs::limits_are_reached),
    ("no bytes make the reader panic", inputs::no_bytes_panic),
    ("habits alone change no answer", mistakes::habits_change_no_answer),
    ("every mistake is caught by the hunt and the export", mistakes::are_caught),
    ("no two mistakes together make the model panic", mistakes::combine),
    ("a mistake is named alone, on a small input", mistakes::are_named),
    ("a mistake that derails many games is named only if they fail", mistakes::chance_is_no_evidence),
    ("a mistake that is not in the catalogue is blamed on no other", mistakes::blame_no_other),
    ("events tell the change between scenes, in right and mistaken games", frames::are_true),
];

fn holds(name: &str) {
    let inputs = Inputs::new(problems::find(name).unwrap(), DEFAULT_SEED);
    let mut report = String::new();
    for (demand, clause) in CLAUSES {
        let started = std::time::Instant::now();
        let breaches = clause(&inputs);
        println!("{:5.1} s  {demand}", started.elapsed().as_secs_f64());
        report.extend(breaches.iter().take(25).map(|breach| format!("\n{demand}: {breach}")));
    }
    assert!(report.is_empty(), "{report}");
}

macro_rules! a_test_for_each {
    ($($family:ident::$problem:ident,)+) => {$(
        #[test]
        #[allow(non_snake_case)]
        fn $problem() {
            holds(stringify!($problem));
        }
    )+};
}

problems::with_every_problem!(a_test_for_each);

#[test]
#[ignore = "a long run: cargo test --lib -- --ignored"]
fn model_and_solver_agree_on_100_000_inputs() {
    for problem in problems::all() {
        assert_eq!(inputs::disagreements(&Inputs::new(problem, 7), 100_000), [""; 0]);
    }
}
