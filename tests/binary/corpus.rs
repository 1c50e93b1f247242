//! Real programs in three languages, right and wrong, through the whole of `check`.

use std::process::Command;

use serde_json::Value;

use crate::common::corpus::{self, Program};
use crate::common::{self, finish, have, named, run, tool_for};

/// `GRIDLAB_SEEDS=20` repeats the checks under that many seeds.
fn seeds() -> impl Iterator<Item = String> {
    (1..=std::env::var("GRIDLAB_SEEDS").map_or(1, |seeds| seeds.parse().unwrap())).map(|seed: u32| seed.to_string())
}

/// `count` of the programs, evenly spread, so that the time does not grow with the catalogue of problems.
///
/// `GRIDLAB_SAMPLE=5` takes five times as many, `GRIDLAB_THOROUGH=1` all, and `PROBLEM=id` only that problem's.
fn some(mut programs: Vec<Program>, count: usize) -> Vec<Program> {
    let tools: Vec<_> = ["g++", "javac", "python3"].into_iter().filter(|tool| have(&[tool])).collect();
    let only = std::env::var("PROBLEM").ok();
    programs.retain(|program| tools.contains(&tool_for(&program.source)));
    programs.retain(|program| only.as_ref().is_none_or(|problem| problem == program.problem()));
    let count = count.saturating_mul(std::env::var("GRIDLAB_SAMPLE").map_or(1, |times| times.parse().unwrap()));
    let step = if common::is_thorough() { 1 } else { programs.len().div_ceil(count).max(1) };
    programs.into_iter().step_by(step).collect()
}

fn is_tiny(problem: &str, input: &str) -> bool {
    let header: Vec<u32> = input.lines().next().unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
    match problem {
        "fishing-king" => header[2] <= 3,
        "pacman" | "shark-clone" => header[0] <= 3 && header[1] <= 10,
        _ if problem.starts_with("marble") => header[0] * header[1] <= 49,
        _ => input.split_whitespace().count() <= 64,
    }
}

/// The first explanation that is not just a twin of the program's mistake.
fn first_named(program: &Program, report: &Value) -> Vec<String> {
    named(report).into_iter().find(|ids| *ids != program.twins).unwrap_or_default()
}

fn fault(program: &Program, report: &Value) -> Option<String> {
    let Some(input) = report["counterexample"]["input"].as_str() else { return Some(format!("not caught: {report}")) };
    let problem = gridlab::Problem::find(program.problem()).unwrap();
    if problem.validate(input).is_err()
        || problem.solve(input).unwrap() != report["counterexample"]["expected"]
        || !is_tiny(problem.id(), input)
    {
        return Some(format!("a bad counterexample: {input:?}"));
    }
    let first = first_named(program, report);
    first.iter().any(|id| !program.mistakes.contains(id)).then(|| format!("falsely named {first:?}"))
}

/// None is given a wrong id, and at least 95% are given all of their own.
fn all_are_diagnosed(programs: Vec<Program>, count: usize) {
    let checks = programs.len() * seeds().count();
    let mut faults = Vec::new();
    let mut incomplete = Vec::new();
    for program in some(programs, count) {
        let saved = program.save();
        for seed in seeds() {
            let report = saved.judge(program.problem(), &["--seed", &seed]);
            if first_named(&program, &report).len() < program.mistakes.len() {
                incomplete.push(format!("{} (seed {seed})", program.name));
            }
            faults.extend(fault(&program, &report).map(|fault| format!("{} (seed {seed}): {fault}", program.name)));
        }
    }
    assert!(
        faults.is_empty() && incomplete.len() * 20 <= checks,
        "{}\nnot fully named: {incomplete:?}",
        faults.join("\n")
    );
}

#[test]
fn catalogued_mistakes_are_named() {
    let programs: Vec<_> =
        corpus::listed("wrong.toml").into_iter().filter(|program| !program.mistakes.is_empty()).collect();
    assert!(programs.len() >= 60 && programs.iter().filter(|program| program.mistakes.len() > 1).count() >= 10);
    all_are_diagnosed(programs, 3);
}

#[test]
fn programs_written_blind_are_named() {
    all_are_diagnosed(corpus::listed("blind.toml"), 1);
}

#[test]
fn bugs_outside_the_catalogue_are_caught_and_not_named() {
    let programs: Vec<_> = corpus::listed("wrong.toml").into_iter().filter(|program| program.bug.is_some()).collect();
    assert!(programs.len() >= 20);
    all_are_diagnosed(programs, 1);
}

#[test]
#[ignore = "a long run: cargo test --test binary corpus:: -- --ignored"]
fn every_wrong_program_is_caught_on_20_seeds() {
    let programs = ["wrong.toml", "blind.toml"].into_iter().flat_map(corpus::listed).filter(|program| !program.slow);
    let mut missed = Vec::new();
    for program in some(programs.collect(), usize::MAX) {
        let saved = program.save();
        let is_missed = |seed: &u32| {
            saved.judge(program.problem(), &["--quick", "--seed", &seed.to_string()])["counterexample"].is_null()
        };
        missed.extend((1..=20).filter(is_missed).map(|seed| format!("{} (seed {seed})", program.name)));
    }
    assert_eq!(missed, [""; 0]);
}

#[test]
fn right_programs_are_accepted() {
    for program in some(corpus::right(), 2) {
        for seed in seeds() {
            let report = program.save().judge(program.problem(), &["--seed", &seed]);
            assert!(
                report["verdict"] == "accepted" && named(&report).is_empty() && report["cases_run"] == 300,
                "{}: {report}",
                program.name
            );
        }
    }
}

#[test]
fn slow_programs_are_told_the_usual_remedy() {
    for program in some(corpus::listed("wrong.toml").into_iter().filter(|program| program.slow).collect(), 1) {
        let report = program.save().judge(program.problem(), &["--time-limit", "1"]);
        let remedy = ["2(L−1)", "breadth first", "breadth-first", "a count for each"]
            .iter()
            .any(|remedy| report["remarks"].to_string().contains(remedy));
        assert!(
            report["verdict"] == "time_limit" && report["time"]["seconds"].as_f64() > Some(1.0) && remedy,
            "{}: {report}",
            program.name
        );
    }
}

#[test]
#[ignore = "a step of CI: cargo test --test binary corpus:: -- --ignored"]
fn a_counterexample_fails_again_by_hand_and_on_one_core() {
    let programs = corpus::listed("wrong.toml").into_iter().filter(|it| it.source.ends_with(".py") && !it.slow);
    for program in some(programs.step_by(8).collect(), 1) {
        let saved = program.save();
        let report = saved.judge(program.problem(), &[]);
        let by_hand =
            finish(Command::new("python3").arg(&saved.path), report["counterexample"]["input"].as_str().unwrap());
        assert_eq!(report["counterexample"]["actual"], by_hand.stdout, "{}", program.name);
        assert!(by_hand.code != 0 || report["counterexample"]["expected"] != by_hand.stdout);
        for threads in ["1", "5"].into_iter().take(if common::is_thorough() { 2 } else { 1 }) {
            let again = finish(
                common::gridlab(&["check", program.problem(), &saved.path, "--json", "--no-follow"])
                    .env("RAYON_NUM_THREADS", threads),
                "",
            )
            .json();
            assert!(
                ["verdict", "counterexample", "diagnosis", "cases_run"].iter().all(|key| again[key] == report[key]),
                "{report}\n{again}"
            );
        }
    }
}

fn everything() -> impl Iterator<Item = Program> {
    [corpus::right(), corpus::listed("wrong.toml"), corpus::listed("blind.toml")].into_iter().flatten()
}

fn warm_and_cold_agree(step: usize) {
    let programs = everything().filter(|program| !program.source.ends_with(".cpp") && !program.slow);
    for program in some(programs.step_by(step).collect(), if step == 1 { usize::MAX } else { 1 }) {
        let [warm, cold] = [&[][..], &["--cold"]].map(|options| program.save().judge(program.problem(), options));
        assert!(
            ["verdict", "counterexample", "diagnosis"].iter().all(|key| warm[key] == cold[key]),
            "{}:\n{warm}\n{cold}",
            program.name
        );
    }
}

#[test]
#[ignore = "a step of CI: cargo test --test binary corpus:: -- --ignored"]
fn warm_and_cold_runs_agree_on_some_programs() {
    warm_and_cold_agree(24);
}

#[test]
#[ignore = "a long run: cargo test --test binary corpus:: -- --ignored"]
fn warm_and_cold_runs_agree_on_every_program() {
    warm_and_cold_agree(1);
}

#[test]
#[ignore = "a step of CI: cargo test --test binary corpus:: -- --ignored"]
fn every_catalogued_program_fails_on_the_plain_export_and_every_right_one_passes() {
    let folder = tempfile::tempdir().unwrap();
    let programs = some(everything().filter(|program| program.bug.is_none() && !program.slow).collect(), 3);
    for problem in programs.iter().map(Program::problem).collect::<std::collections::BTreeSet<_>>() {
        let out = folder.path().join(problem);
        assert_eq!(run(&["export", problem, "--out", out.to_str().unwrap()], "").code, 0);
        let read =
            |number: usize, extension: &str| std::fs::read_to_string(out.join(format!("{number:02}.{extension}"))).ok();
        let cases: Vec<_> = (1..).map_while(|number| read(number, "in").zip(read(number, "out"))).collect();
        assert!(cases.len() >= 20);
        for program in programs.iter().filter(|program| program.problem() == problem) {
            let saved = program.save();
            let argv = common::built(&saved);
            let passes = |(input, output): &(String, String)| {
                let ran = finish(Command::new(&argv[0]).args(&argv[1..]), input);
                ran.code == 0 && ran.stdout.trim_end() == output.trim_end()
            };
            assert_eq!(cases.iter().all(passes), program.mistakes.is_empty(), "{}", program.name);
        }
    }
}

/// `accepted.cpp` is written apart from the model, so their agreement means something.
#[test]
fn each_problem_agrees_with_its_accepted_program() {
    let accepted = corpus::right().into_iter().filter(|program| program.source.ends_with("accepted.cpp"));
    let cases = if common::is_thorough() { 10_000 } else { 1000 };
    for program in some(accepted.collect(), 3) {
        let report =
            program.save().judge(program.problem(), &["--cases", &cases.to_string(), "--seed", "2", "--quick"]);
        assert!(report["verdict"] == "accepted" && report["cases_run"] == cases, "{report}");
    }
}
