//! `gridlab check`

mod entrants;
mod json;
mod report;
mod save;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::{ArgAction, ArgMatches};

use super::input::{self, Input};
use super::screen::{self, lang, tr};
use super::{Error, Exit, Outcome, Subcommand, args};
use crate::check::{self, Case, DEFAULT_CASES, Finding, Options, Pool, Stage, Verdict};
use crate::kit::{Message, Problem, Text, printable, say};
use crate::runner::{self, Crash, LANGUAGES, Limits, Unbuilt};
use entrants::Entrant;

pub const COMMAND: Subcommand = Subcommand {
    name: "check",
    about: Text::new(
        "Find a tiny input that a program fails on, and name the rule it breaks",
        "코드가 틀리는 작은 반례를 찾고, 어긴 규칙을 짚어 줍니다",
    ),
    define: |command| {
        let sources = args::word(
            "source",
            "SOURCE",
            tr(
                "C, C++, Java, Python, Kotlin, JavaScript or Rust files, or folders of them",
                "C, C++, Java, Python, Kotlin, JavaScript, Rust 파일 또는 그 폴더",
            ),
        );
        let seconds = |text: &str| {
            text.parse::<f64>()
                .ok()
                .filter(|seconds| (0.01..=600.0).contains(seconds))
                .ok_or(tr("a number from 0.01 to 600", "0.01 이상 600 이하의 수"))
        };
        args::example(command, "check {problem} Main.java\ncheck {problem} --cmd \"ruby main.rb\"").args([
            args::problem(),
            args::path(sources).action(ArgAction::Append).required_unless_present("cmd"),
            args::number(
                "cases",
                1..=100_000_000,
                tr("How many inputs to try (default: 300)", "시도할 입력의 수(기본값: 300)"),
            ),
            args::seed(),
            args::multi(),
            args::path(args::option(
                "input",
                "FILE",
                tr("Try only this input, and shrink it if it fails", "이 입력만 넣어 보고, 틀리면 작게 줄입니다"),
            )),
            input::inline("input"),
            args::path(args::option(
                "out",
                "DIR",
                tr("Save the counterexample and its replay page here", "반례와 재생 페이지를 이 폴더에 저장합니다"),
            )),
            args::flag("json", tr("One JSON object for each source", "소스마다 JSON 객체를 한 줄씩 출력합니다")),
            args::option(
                "cmd",
                "COMMAND",
                tr(
                    "Run this command; {} stands for each SOURCE",
                    "이 명령으로 실행합니다. {} 자리에 SOURCE가 들어갑니다",
                ),
            ),
            args::choice(
                "language",
                "ID",
                LANGUAGES.iter().map(|language| language.id),
                tr("The sources' language, whatever their names", "파일 이름과 상관없이 소스의 언어를 정합니다"),
            )
            .conflicts_with("cmd"),
            args::flag("pypy", tr("Run Python files with PyPy", "파이썬 파일을 PyPy로 실행합니다")),
            args::option(
                "time-limit",
                "SECONDS",
                tr("In place of the judge's limit", "문제의 시간 제한 대신 쓸 값(초)"),
            )
            .value_parser(seconds),
            args::number(
                "memory-limit",
                16..=65_536,
                tr("In MB, in place of the judge's limit", "문제의 메모리 제한 대신 쓸 값(MB)"),
            ),
            args::flag(
                "quick",
                tr(
                    "Stop at the first wrong answer or crash, without shrinking or diagnosis",
                    "틀리는 입력을 찾으면 줄이거나 원인을 찾지 않고 멈춥니다",
                ),
            ),
            args::flag("cold", tr("Start a fresh process for every case", "케이스마다 프로세스를 새로 띄웁니다")),
            args::ascii(),
        ])
    },
    run,
};

/// All that is known about one program.
struct Checked {
    finding: Finding,
    limits: Limits,
    forgiven: Vec<Message>,
    compiler_said: Option<String>,
    crash: Option<Crash>,
    sanitizer: Option<Crash>,
}

fn run(args: &ArgMatches) -> Outcome {
    let pool = Pool::new(args::problem_of(args)?, args::seed_of(args));
    let (entrants, own) = (entrants::gather(args)?, own_cases(pool.problem, args)?);
    let folder = args.get_one::<PathBuf>("out");
    folder.map(|folder| save::prepare(folder)).transpose()?;
    runner::clean_up_on_interrupt();
    let (several, mut exit) = (entrants.len() > 1, Exit::Success);
    for entrant in &entrants {
        let checked = match examine(entrant, &pool, &own, args) {
            Err(why) if !several => return Err(why.into()),
            checked => checked,
        };
        exit = exit.max(checked.as_ref().map_or(Exit::CouldNotDoTheJob, |checked| {
            if checked.finding.verdict == Verdict::Accepted { Exit::Success } else { Exit::FoundWanting }
        }));
        let report = report::Report { pool: &pool, entrant, args };
        let text = match &checked {
            _ if args.get_flag("json") => format!("{}\n", json::object(&report, &checked)),
            Ok(checked) if !several => report.in_full(checked),
            _ => report.row(&checked, &entrants),
        };
        // The verdict stands even if nobody reads it.
        anstream::stdout()
            .write_all(text.as_bytes())
            .or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })?;
        if let (Some(folder), Ok(checked)) = (folder, &checked) {
            save::save(folder, if several { &entrant.stem } else { "counterexample" }, &pool, &checked.finding)?;
        }
    }
    if several && exit == Exit::FoundWanting && !args.get_flag("json") {
        screen::note(&say!(
            "Check one file alone to see its counterexample.",
            "반례를 보려면 파일 하나만 따로 검사하세요."
        ));
    }
    Ok(exit)
}

/// A program need not handle an input that the judge would never give, so one is refused here.
fn own_cases(problem: &'static dyn Problem, args: &ArgMatches) -> Result<Vec<Arc<Case>>, Error> {
    let mut games = Vec::new();
    if (args.contains_id("input") || args.contains_id("case"))
        && let Some(past) =
            Input::open(args, "input")?.read(problem, args.get_flag("multi"), |game| games.push(game))?
    {
        return Err(past.in_full().into());
    }
    Ok(games.iter().filter_map(|game| Case::new(problem, game.write())).collect())
}

fn examine(entrant: &Entrant, pool: &Pool, own: &[Arc<Case>], args: &ArgMatches) -> Result<Checked, Message> {
    let bar = screen::progress_bar("{spinner} {prefix} {msg}")
        .with_prefix(printable(&entrant.name))
        .with_finish(indicatif::ProgressFinish::AndClear);
    bar.set_message(tr("building", "컴파일 중"));
    bar.enable_steady_tick(Duration::from_millis(100));
    let (multi, setting) = (args.get_flag("multi"), entrant.setting(pool.problem.about(), args));
    let mut checked = Checked {
        finding: Finding::new(Verdict::CompileError),
        limits: setting.limits,
        forgiven: Vec::new(),
        compiler_said: None,
        crash: None,
        sanitizer: None,
    };
    let sample = format!("{}{}", if multi { "1\n" } else { "" }, pool.problem.about().examples[0]);
    // The compiler keeps one core busy; the others can lay the traps meanwhile.
    let program =
        match rayon::join(|| entrant.build(setting, &sample), || (!args.get_flag("quick")).then(|| pool.traps())).0 {
            Ok(program) => program,
            Err(Unbuilt::Rejected(said)) => return Ok(Checked { compiler_said: Some(said), ..checked }),
            Err(Unbuilt::Impossible(why)) => return Err(why),
        };
    let progress = |stage, done: usize| {
        if !bar.is_hidden() {
            bar.set_message(doing(stage, done).get(lang()).to_string());
        }
    };
    let cases = args.get_one::<u64>("cases").map_or(DEFAULT_CASES, |&cases| cases as usize);
    let options = Options {
        cases,
        seconds: setting.limits.seconds,
        multi,
        quick: args.get_flag("quick"),
        own,
        progress: &progress,
    };
    checked.finding = check::check(pool, &|input, pace| program.run(input, pace), &options)?;
    if let Some(failure) = &checked.finding.failure {
        let crashed = checked.finding.verdict == Verdict::RuntimeError;
        checked.crash = crashed.then(|| program.explain(&failure.run));
        let is_unexplained = checked.finding.verdict == Verdict::WrongAnswer && checked.finding.diagnosis.is_empty();
        if (crashed || is_unexplained) && !options.quick {
            bar.set_message(tr("looking for memory errors", "메모리 오류 찾는 중"));
            checked.sanitizer = program.sanitize(&failure.input);
        }
    }
    Ok(Checked { forgiven: program.forgiven.clone(), ..checked })
}

fn doing(stage: Stage, done: usize) -> Message {
    match stage {
        Stage::Hunting(planned) => {
            let bar = format!("[{:24}] {done}/{planned}", "=".repeat(24 * done.min(planned) / planned));
            say!("hunting {bar}", "반례 찾는 중 {bar}")
        }
        Stage::Confirming => say!("confirming a failure", "다시 확인하는 중"),
        Stage::Diagnosing => say!("diagnosing ({done} inputs run)", "원인 찾는 중(입력 {done}개 실행)"),
        Stage::Shrinking => say!("shrinking ({done} inputs run)", "반례 줄이는 중(입력 {done}개 실행)"),
    }
}
