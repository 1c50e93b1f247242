//! A check's result for people: one screen for one program, one row each for several.

use std::borrow::Cow;

use clap::ArgMatches;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::{Checked, Entrant};
use crate::check::{Diagnosis, Failure, Finding, Pool, Verdict};
use crate::cli::input::{as_inline, replay_command};
use crate::cli::screen::{self, BAD, BOLD, FAINT, GOOD, WARY, lang, tr};
use crate::kit::{Frame, Message, MistakeAbout, grouped, plural, printable, say};
use crate::replay::{self, Reel, text};
use crate::runner::{Crash, Ending, Limits, OUTPUT_LIMIT, Usage};

const INPUT_LINES: usize = 13;
const OUTPUT_LINES: usize = 7;
const COMPILER_LINES: usize = 16;
/// An input longer than this is not put into a command.
const INLINE_BYTES: usize = 400;

pub struct Report<'a> {
    pub pool: &'a Pool,
    pub entrant: &'a Entrant,
    pub args: &'a ArgMatches,
}

/// The counterexample's game, beside the first explanation's if there is one.
pub fn reel<'a>(pool: &Pool, finding: &Finding, failure: &'a Failure) -> Reel<'a> {
    let theory =
        finding.diagnosis.first().map(|diagnosis| diagnosis.theory.clone()).filter(|theory| !theory.slips.is_empty());
    Reel::new(pool.problem, &*failure.case.game, "", theory, None)
}

fn paragraph(message: &Message, hang: usize) -> String {
    screen::wrapped(message.get(lang()), hang) + "\n"
}

/// The first and last lines of someone's text, made safe and cut to `width`.
fn excerpt(text: &str, most: usize, width: usize) -> Vec<String> {
    let cut = |line: &str| {
        let line = printable(&line.chars().take(width + 1).collect::<String>());
        if line.chars().count() > width { line.chars().take(width - 3).collect::<String>() + "..." } else { line }
    };
    let (count, tail) = (text.lines().count(), if most < INPUT_LINES { 3 } else { 0 });
    if count <= most {
        return text.lines().map(cut).collect();
    }
    let left_out = grouped((count + 1 - most) as u64);
    let gap = say!("({left_out} more lines)", "({left_out}줄 생략)").get(lang()).into();
    text.lines().take(most - 1 - tail).map(cut).chain([gap]).chain(text.lines().skip(count - tail).map(cut)).collect()
}

fn measured(Usage { seconds, kilobytes }: Usage, limits: Limits) -> Message {
    let (time, memory, megabytes) = (limits.seconds, limits.megabytes, kilobytes.div_ceil(1024));
    // Some systems do not report memory.
    let memory = (kilobytes > 0).then(|| say!("{megabytes} MB of {memory} MB", "{megabytes} MB(제한 {memory} MB)"));
    Message::join([say!("{seconds:.2} s of {time} s", "{seconds:.2}초(제한 {time}초)")].into_iter().chain(memory), ", ")
}

fn quoted(word: &str) -> Cow<'_, str> {
    let is_plain = !word.is_empty()
        && word.chars().all(|c| c.is_alphanumeric() || "-_./:+".contains(c) || cfg!(windows) && c == '\\');
    match word {
        _ if is_plain => word.into(),
        _ if cfg!(windows) => format!("\"{}\"", word.replace('"', "\\\"")).into(),
        _ => shlex::try_quote(word).unwrap_or(word.into()),
    }
}

impl Report<'_> {
    fn verdict(&self, verdict: Verdict) -> String {
        let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
        format!("{style}{}{style:#}", verdict.name().get(lang()))
    }

    pub fn row(&self, checked: &Result<Checked, Message>, all: &[Entrant]) -> String {
        let (verdict, detail) = match checked {
            Err(why) => (format!("{WARY}{}{WARY:#}", tr("Not checked", "검사 못 함")), why.get(lang()).into()),
            Ok(Checked { finding, limits, forgiven, crash, compiler_said, .. }) => {
                let named = finding
                    .diagnosis
                    .iter()
                    .map(|diagnosis| diagnosis.mistakes.iter().map(|mistake| mistake.id).join(" + "))
                    .join(tr(" or ", " 또는 "));
                let first_error = compiler_said
                    .iter()
                    .flat_map(|said| said.lines().find(|line| line.to_lowercase().contains("error")));
                let detail = match crash {
                    _ if finding.verdict == Verdict::Accepted => measured(finding.worst, *limits).get(lang()).into(),
                    Some(crash) if named.is_empty() => crash.cause.get(lang()).into(),
                    _ => first_error.map(String::from).chain([named]).join(""),
                };
                let warning = if forgiven.is_empty() {
                    ""
                } else {
                    tr("  (the judge would refuse it as it is)", "  (이대로는 제출할 수 없음)")
                };
                (self.verdict(finding.verdict), excerpt(&detail, 1, 90).concat() + warning)
            }
        };
        let (name, widest) = (
            printable(&self.entrant.name),
            all.iter().map(|entrant| printable(&entrant.name).width()).max().unwrap_or(0),
        );
        let gap = tr("Memory limit exceeded", "런타임 에러")
            .width()
            .saturating_sub(anstream::adapter::strip_str(&verdict).to_string().width());
        format!("{name}{}  {verdict}{:gap$}  {detail}", " ".repeat(widest - name.width()), "").trim_end().to_string()
            + "\n"
    }

    pub fn in_full(&self, checked: &Checked) -> String {
        let Checked { finding, limits, .. } = checked;
        let (name, title) = (printable(&self.entrant.name), self.pool.problem.about().title.get(lang()));
        let mut out = format!("{}  {name}  {FAINT}{title}{FAINT:#}\n", self.verdict(finding.verdict));
        if let Some(said) = &checked.compiler_said {
            out.extend(excerpt(said, COMPILER_LINES, 160).iter().map(|line| format!("{line}\n")));
        } else if let Some(failure) = &finding.failure {
            out += &format!("\n{}\n", self.counterexample(finding, failure));
            out.extend(
                self.ending(checked, failure)
                    .iter()
                    .chain(&diagnosis(&finding.diagnosis))
                    .chain(&finding.remarks)
                    .map(|line| paragraph(line, 2)),
            );
            out += &self.commands(finding, failure);
        } else {
            let (count, s, worst) =
                (grouped(finding.cases_run as u64), plural(finding.cases_run), measured(finding.worst, *limits));
            out += &paragraph(
                &say!("It passed {count} case{s}. The worst run took {worst}.", "케이스 {count}개를 통과했습니다. 최대 사용량은 {worst}입니다."; worst),
                0,
            );
            out += &paragraph(
                &say!(
                    "That is evidence, not proof: `--cases` tries more inputs, and `--seed` others.",
                    "정답이라는 증명은 아닙니다. `--cases`로 더 많은 입력을, `--seed`로 다른 입력을 시도할 수 있습니다."
                ),
                0,
            );
        }
        for note in &checked.forgiven {
            out += &paragraph(
                &say!("{WARY}Before you submit:{WARY:#} {note}", "{WARY}제출 전에:{WARY:#} {note}"; note),
                2,
            );
        }
        out
    }

    /// Input, expected and actual output, and a drawing if there is room, side by side.
    fn counterexample(&self, finding: &Finding, failure: &Failure) -> String {
        let mut actual = excerpt(&failure.run.stdout, OUTPUT_LINES, 28);
        actual.extend(actual.is_empty().then(|| tr("(nothing)", "(출력 없음)").into()));
        let column = |heading: &str, lines| [vec![heading.to_string()], lines].concat();
        let mut blocks = vec![
            column(tr("Input", "반례"), excerpt(&failure.input, INPUT_LINES, 40)),
            column(tr("Expected", "정답"), excerpt(&failure.expected, OUTPUT_LINES, 28)),
            column(tr("Your output", "내 출력"), actual),
        ];
        let glyphs = screen::glyphs(self.args.get_flag("ascii"));
        let start = (!failure.case.is_bulky() && !self.args.get_flag("multi"))
            .then(|| reel(self.pool, finding, failure).window(0..=0).ok())
            .flatten();
        let draw = |frame: &Frame| {
            let legend = text::legend([frame].into_iter(), false, lang());
            [
                text::board(frame, glyphs),
                legend.split("  ").filter(|entry| entry.contains('(')).map(String::from).collect(),
            ]
            .concat()
        };
        let drawing = start.map(|window| draw(&window.steps[0].frames[0])).filter(|lines| lines.len() <= INPUT_LINES);
        blocks.extend(drawing.map(|lines| column(tr("At the start", "처음 모습"), lines)));
        let lines = Some(text::abreast(&blocks))
            .filter(|lines| lines.iter().all(|line| line.width() < 100))
            .unwrap_or_else(|| text::abreast(&blocks[..3]));
        format!("{BOLD}{}{BOLD:#}\n{}\n", lines[0], lines[1..].join("\n"))
    }

    fn ending(&self, checked: &Checked, failure: &Failure) -> Vec<Message> {
        let (limits, flood) = (checked.limits, OUTPUT_LIMIT >> 20);
        let (used, megabytes) = (measured(failure.run.usage.unwrap_or_default(), limits), limits.megabytes);
        let placed = |lead: Message, Crash { cause, line }: &Crash| {
            let cause = Message { en: excerpt(&cause.en, 1, 200).concat(), ko: excerpt(&cause.ko, 1, 200).concat() };
            let line = line
                .as_ref()
                .map(|(number, text)| (number, excerpt(text, 1, 100).concat()))
                .map(|(number, text)| say!("  line {number}: {text}", "  {number}번째 줄: {text}"));
            [say!("{lead} {cause}", "{lead} {cause}"; lead, cause)].into_iter().chain(line)
        };
        let stopped = match (checked.finding.verdict, failure.run.ending) {
            (Verdict::TimeLimit, Ending::OutOfTime) => Some(
                say!("Stopped unfinished, having used {used}.", "끝나지 않아 중단했습니다. 그때까지 {used}를 썼습니다."; used),
            ),
            (Verdict::TimeLimit, Ending::Idle) | (Verdict::WrongAnswer | Verdict::RuntimeError, _) => None,
            (Verdict::TimeLimit, _) => {
                Some(say!("It finished, but used {used}.", "끝나기는 했지만 {used}를 썼습니다."; used))
            }
            (Verdict::MemoryLimit, _) => Some(say!(
                "It needed more than {megabytes} MB. Look for a queue or a list that grows without end.",
                "메모리를 {megabytes} MB보다 많이 썼습니다. 끝없이 커지는 큐나 리스트를 찾아보세요."
            )),
            _ if failure.run.stdout.len() < failure.run.stderr.len() => Some(say!(
                "It wrote more than {flood} MB to standard error. Look for a debug print inside a loop.",
                "표준 에러(stderr)에 {flood} MB 넘게 출력했습니다. 반복문 안의 디버깅용 출력문을 찾아보세요."
            )),
            _ => Some(say!(
                "It printed more than {flood} MB. Look for a print inside a loop.",
                "{flood} MB 넘게 출력했습니다. 반복문 안의 출력문을 찾아보세요."
            )),
        };
        let crash =
            checked.crash.iter().flat_map(|crash| placed(say!("It crashed:", "실행 중 오류가 났습니다:"), crash));
        let sanitizer = checked
            .sanitizer
            .iter()
            .flat_map(|found| placed(say!("The sanitizer found:", "새니타이저가 찾은 문제:"), found));
        stopped.into_iter().chain(crash).chain(sanitizer).collect()
    }

    fn commands(&self, finding: &Finding, failure: &Failure) -> String {
        let (id, args, case, mut out) = (self.pool.problem.about().id, self.args, &failure.case, String::new());
        let reel = reel(self.pool, finding, failure);
        let mut replay = replay_command(id, &case.text, &[]);
        if let (Some(Diagnosis { theory, .. }), false) =
            (finding.diagnosis.first(), reel.mistakes().is_empty() || case.is_bulky())
        {
            out.extend(reel.opening(None).map(|window| paragraph(&window.parting(), 2)));
            let mistakes: Vec<_> = reel.mistakes().iter().map(|mistake| mistake.id).collect();
            replay = replay_command(id, &case.text, &mistakes);
            let usual = replay::pick_form(self.pool.problem, &*case.game, &theory.mistakes(), None);
            if let Some(printed) =
                case.predict(theory).ok().filter(|_| usual.is_some_and(|usual| case.separates(theory, &usual)))
            {
                replay += &format!(" --printed=\"{}\"", as_inline(&printed));
            }
        }
        let asked_lang = args.get_one::<String>("lang").map(|lang| format!("--lang {lang}"));
        replay.extend(asked_lang.iter().map(|lang| format!(" {lang}")));
        let mut again = vec![format!("gridlab check {id}")];
        again.extend(self.entrant.path.as_ref().map(|_| quoted(&self.entrant.name).into()));
        for name in ["cmd", "language", "time-limit", "memory-limit"]
            .into_iter()
            .chain((failure.input.len() > INLINE_BYTES).then_some(["seed", "cases", "input"]).into_iter().flatten())
        {
            again.extend(
                args.get_raw(name)
                    .into_iter()
                    .flatten()
                    .map(|value| format!("--{name} {}", quoted(&value.to_string_lossy()))),
            );
        }
        again.extend(
            ["multi", "pypy", "cold"].into_iter().filter(|name| args.get_flag(name)).map(|name| format!("--{name}")),
        );
        again
            .extend((failure.input.len() <= INLINE_BYTES).then(|| format!("--case \"{}\"", as_inline(&failure.input))));
        again.extend(asked_lang);
        let replay = if case.text.len() <= INLINE_BYTES {
            replay
        } else {
            tr(
                "add `--out DIR` to save the whole input and its page",
                "`--out DIR`을 붙이면 입력 전체와 재생 페이지를 저장합니다",
            )
            .into()
        };
        format!(
            "{out}\n{FAINT}{}{FAINT:#} {replay}\n{FAINT}{}{FAINT:#} {}\n",
            tr("Replay:", "재생:"),
            tr("Repeat:", "재검사:"),
            printable(&again.join(" "))
        )
    }
}

fn diagnosis(explanations: &[Diagnosis]) -> Vec<Message> {
    let Some(first @ Diagnosis { matched, wrong, .. }) = explanations.first() else { return Vec::new() };
    let mut lines = Vec::new();
    for (at, MistakeAbout { id, acts, rule, look_for, .. }) in first.mistakes.iter().enumerate() {
        let lead =
            if at == 0 { say!("Your program behaves", "이 코드는") } else { say!("It also behaves", "또한") };
        lines.push(say!("{BOLD}{lead} as if {acts}.{BOLD:#} {FAINT}[{id}]{FAINT:#}", "{BOLD}{lead} {acts} 것처럼 동작합니다.{BOLD:#} {FAINT}[{id}]{FAINT:#}"; lead, acts));
        lines.push(say!("  The rule: {rule}.", "  규칙: {rule}."; rule));
        lines.push(say!("  Look for: {look_for}.", "  살펴볼 곳: {look_for}"; look_for));
    }
    lines.push(say!(
        "This explains all {matched} outputs compared, including the {wrong} wrong ones.",
        "비교한 출력 {matched}개(틀린 것 {wrong}개 포함)가 모두 이것으로 설명됩니다."
    ));
    for other in &explanations[1..] {
        let ids = other.mistakes.iter().map(|mistake| mistake.id).join(" + ");
        let acts = Message::join(other.mistakes.iter().map(|mistake| mistake.acts), "; ");
        lines.push(say!("No input told that apart from this: as if {acts}. [{ids}]", "다음 설명과는 어떤 입력으로도 구별되지 않았습니다: {acts} 경우 [{ids}]"; acts));
    }
    lines
}
