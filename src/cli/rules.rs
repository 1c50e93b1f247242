//! `gridlab rules`

use std::io::{self, Write};

use clap::ArgMatches;
use rayon::prelude::*;

use super::screen::{self, BOLD, FAINT, lang, tr};
use super::{Exit, Outcome, Subcommand, args, input};
use crate::check::{DEFAULT_SEED, Pool, STATE_KEPT, STRAY_OUTPUT, smallest_example};
use crate::kit::{MistakeAbout, Text, say};

pub const COMMAND: Subcommand = Subcommand {
    name: "rules",
    about: Text::new("Explain a problem, or list its traps", "문제의 규칙이나 자주 하는 실수를 설명합니다"),
    define: |command| {
        let mistakes = args::flag(
            "mistakes",
            tr(
                "List the known mistakes, each with its smallest example",
                "알려진 실수를 가장 작은 반례와 함께 나열합니다",
            ),
        );
        args::example(command, "rules {problem}\nrules {problem} --mistakes").args([args::problem(), mistakes])
    },
    run,
};

fn run(args: &ArgMatches) -> Outcome {
    let (pool, out) = (Pool::new(args::problem_of(args)?, DEFAULT_SEED), &mut anstream::stdout());
    let about = pool.problem.about();
    writeln!(
        out,
        "{BOLD}{}{BOLD:#} ({})\n",
        about.title.get(lang()),
        [&[about.id], about.aliases].concat().join(", ")
    )?;
    if args.get_flag("mistakes") { mistakes(out, &pool) } else { statement(out, &pool) }?;
    Ok(Exit::Success)
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}

fn statement(out: &mut impl Write, pool: &Pool) -> io::Result<()> {
    let (about, example) = (pool.problem.about(), &pool.examples()[0]);
    let (seconds, megabytes) = (about.seconds, about.megabytes);
    let limits = say!(
        "## Limits\n\n{seconds} s for C++, and {megabytes} MB. Slower languages get more.",
        "## 제한\n\nC++ 기준 {seconds}초, {megabytes} MB입니다. 느린 언어에는 더 주어집니다."
    );
    let markdown = format!(
        "{}\n{}\n\n{}\n\n## {}",
        about.rules.get(lang()),
        about.task.get(lang()),
        limits.get(lang()),
        tr("Example", "예제")
    );
    for line in markdown.lines() {
        let hang = line
            .split_once(' ')
            .filter(|(mark, _)| *mark == "-" || mark.len() == 2 && mark.ends_with('.'))
            .map_or(0, |(mark, _)| mark.len() + 1);
        match line.strip_prefix("## ") {
            Some(heading) => writeln!(out, "{BOLD}{heading}{BOLD:#}"),
            None => writeln!(out, "{}", screen::wrapped(line, hang)),
        }?;
    }
    let (input, output) = (indented(&example.text), indented(&example.expected));
    writeln!(
        out,
        "\n{}\n{input}{}\n{output}\n{}",
        tr("Input:", "입력:"),
        tr("Output:", "출력:"),
        screen::wrapped(about.worked.get(lang()), 0)
    )
}

fn mistakes(out: &mut impl Write, pool: &Pool) -> io::Result<()> {
    let describe = |out: &mut dyn Write, MistakeAbout { id, acts, rule, look_for, twin }| {
        let lines = [
            say!("  A program behaves as if {acts}.", "  {acts} 것처럼 동작합니다."; acts),
            say!("  The rule: {rule}.", "  규칙: {rule}."; rule),
            say!("  Look for: {look_for}.", "  살펴볼 곳: {look_for}"; look_for),
        ];
        writeln!(out, "{BOLD}{id}{BOLD:#}")?;
        let twin = twin.map(|(ids, reason)| (ids.join(" + "), reason)).map(|(ids, reason)| say!("  It can look like {ids}: {reason}.", "  {ids} 조합과 똑같아 보일 수 있습니다. {reason}."; reason));
        lines.iter().chain(&twin).try_for_each(|line| writeln!(out, "{}", screen::wrapped(line.get(lang()), 4)))
    };
    let examples: Vec<_> =
        (0..pool.catalogue.mistakes.len()).into_par_iter().map(|mistake| smallest_example(pool, mistake)).collect();
    for (&mistake, example) in pool.catalogue.mistakes.iter().zip(examples) {
        describe(out, mistake)?;
        if let Some((theory, case)) = example {
            let (right, wrong) = (
                case.expected.replace('\n', " "),
                match case.predict(&theory) {
                    Ok(output) if output.is_empty() => tr("nothing", "출력 없음").into(),
                    Ok(output) => output.replace('\n', " "),
                    Err(_) => tr("a crash", "런타임 에러").to_string(),
                },
            );
            let heading = say!(
                "Smallest example (the answer is {right}; the mistake gives {wrong}):",
                "가장 작은 반례(정답: {right}, 실수하면: {wrong}):"
            );
            let command = input::replay_command(pool.problem.about().id, &case.text, &[mistake.id]);
            writeln!(out, "  {}\n{}  {FAINT}{command}{FAINT:#}", heading.get(lang()), indented(&case.text))?;
        }
        writeln!(out)?;
    }
    describe(out, STRAY_OUTPUT)?;
    writeln!(out)?;
    describe(out, STATE_KEPT)
}
