//! Each family's parser: a refusal names its place, and whatever is valid has an answer.
//!
//! `PROBLEM` names the one to fuzz. Without it, every problem reads every input.
#![no_main]

use std::sync::LazyLock;

use gridlab::Problem;

static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    std::env::var("PROBLEM").map_or(Problem::all().collect(), |name| vec![Problem::find(&name).unwrap()])
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for problem in &*PROBLEMS {
        match problem.validate(bytes) {
            Ok(()) => assert!(problem.solve(bytes).is_ok()),
            Err(error) => assert!(error.to_string().starts_with("input:") && !error.to_string().contains('\x1b')),
        }
    }
});
