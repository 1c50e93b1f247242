//! A check's result for people: one screen for one program, one row each for several.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::entrants::Entrant;
use super::examine::{Checked, Exam};
use super::excerpt::{before_submitting, clipped, excerpt, of_compiler, paragraphs, placed};
use super::{next_commands, steps};
use crate::check::{Diagnosis, Failure, Finding, Verdict};
use crate::cli::screen::{self, BAD, BOLD, FAINT, GOOD, WARY, lang, tr};
use crate::kit::{Frame, Message, MistakeAbout, grouped, plural, printable, say};
use crate::replay::text;
use crate::runner::{Ending, Limits, OUTPUT_LIMIT, Usage};

const INPUT_LINES: usize = 13;
const OUTPUT_LINES: usize = 7;
const STDERR_LINES: usize = 20;

fn measured(Usage { seconds, kilobytes }: Usage, limits: Limits) -> Message {
    let Limits { seconds: time, megabytes: memory } = limits;
    let megabytes = kilobytes.div_ceil(1024);
    // Some systems do not report memory.
    let memory = (kilobytes > 0).then(|| say!("{megabytes} MB of {memory} MB", "{megabytes} MB(제한 {memory} MB)"));
    Message::join([say!("{seconds:.2} s of {time} s", "{seconds:.2}초(제한 {time}초)")].into_iter().chain(memory), ", ")
}

pub fn verdict(exam: &Exam, verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted if !exam.own.is_empty() => {
            format!("{GOOD}{}{GOOD:#}", tr("Right on this input", "이 입력 통과"))
        }
        Verdict::Accepted => format!("{GOOD}{}{GOOD:#}", verdict.name().get(lang())),
        _ => format!("{BAD}{}{BAD:#}", verdict.name().get(lang())),
    }
}

fn ids(diagnosis: &Diagnosis) -> String {
    diagnosis.mistakes.iter().map(|mistake| mistake.id).join(" + ")
}

/// The compiler's first complaint, with its place in full.
pub fn first_error(entrant: &Entrant, said: &str) -> String {
    let line = said.lines().find(|line| line.to_lowercase().contains("error"));
    clipped(line.or(said.lines().find(|line| line.contains(&entrant.name))).unwrap_or(""), 90 + entrant.name.len())
}

pub fn detail(exam: &Exam, Checked { finding, limits, forgiven, crash, compiler_said, .. }: &Checked) -> String {
    let named = finding.diagnosis.iter().map(ids).join(tr(" or ", " 또는 "));
    let detail = match crash {
        _ if finding.verdict == Verdict::Accepted => measured(finding.worst, *limits).get(lang()).into(),
        Some(crash) if named.is_empty() => crash.cause.get(lang()).into(),
        _ => named,
    };
    let warning = tr("  (the judge would refuse it as it is)", "  (이대로는 제출할 수 없음)");
    compiler_said.as_ref().map_or(clipped(&detail, 90), |said| first_error(exam.entrant, said))
        + if forgiven.is_empty() { "" } else { warning }
}

/// A failure as it was found, while it is still being shrunk and named.
pub fn preview(exam: &Exam, finding: &Finding) -> String {
    let verdict = finding.verdict.name();
    let lead = say!(
        "Found a failing input ({verdict}). Still looking for a smaller one, and for the cause.",
        "틀리는 입력을 찾았습니다({verdict}). 더 작은 반례와 원인을 계속 찾는 중입니다.",
        verdict
    );
    let shown = finding.failure.iter().map(|failure| counterexample(exam, finding, failure));
    format!("{}\n{}\n", paragraphs([lead]), shown.collect::<String>())
}

/// All that is known before the variables are followed.
pub fn opening(exam: &Exam, checked: &Checked) -> String {
    let name = printable(&exam.entrant.name);
    let title = exam.inputs.problem.about().title.get(lang());
    let heading = format!("{}  {name}  {FAINT}{title}{FAINT:#}\n", verdict(exam, checked.finding.verdict));
    let body = match (&checked.compiler_said, &checked.finding.failure) {
        (Some(said), _) => of_compiler(said, &exam.entrant.name),
        (None, Some(failure)) => failed(exam, checked, failure),
        (None, None) => passed(exam, checked),
    };
    heading + &body
}

pub fn closing(exam: &Exam, checked: &Checked) -> String {
    let finding = &checked.finding;
    let commands = match &finding.failure {
        Some(failure) => {
            labelled(tr("Replay:", "재생:"), &next_commands::replay(exam, finding, failure))
                + &labelled(tr("Check again:", "재검사:"), &next_commands::check(exam, Some(failure)))
        }
        None if finding.verdict == Verdict::Accepted && !exam.own.is_empty() => {
            labelled(tr("Full check:", "전체 검사:"), &next_commands::check(exam, None))
        }
        None => String::new(),
    };
    steps::told(exam, checked) + &commands + &paragraphs(checked.forgiven.iter().map(before_submitting))
}

/// For a program whose problem is not known.
pub fn compile_error(entrant: &Entrant, said: &str) -> String {
    let verdict = Verdict::CompileError.name();
    format!("{BAD}{}{BAD:#}  {}\n{}", verdict.get(lang()), printable(&entrant.name), of_compiler(said, &entrant.name))
}

fn labelled(label: &str, command: &str) -> String {
    format!("{FAINT}{label}{FAINT:#} {command}\n")
}

fn passed(exam: &Exam, checked: &Checked) -> String {
    let finding = &checked.finding;
    let worst = measured(finding.worst, checked.limits);
    let warnings = paragraphs(sanitizer(exam, checked).into_iter().chain(finding.remarks.iter().cloned()));
    if !exam.own.is_empty() {
        let only = say!(
            "Only this input was tried. It took {worst}.",
            "이 입력 하나만 넣어 보았습니다. 사용량은 {worst}입니다.",
            worst
        );
        return paragraphs([only]) + &warnings;
    }
    let count = grouped(finding.cases_run as u64);
    let s = plural(finding.cases_run);
    let tally = say!(
        "It passed {count} case{s}. The heaviest run took {worst}.",
        "케이스 {count}개를 통과했습니다. 최대 사용량은 {worst}입니다.",
        worst
    );
    let caveat = say!(
        "That is evidence, not proof: `--cases` tries more inputs, and `--seed` others.",
        "정답이라는 증명은 아닙니다. `--cases`로 더 많은 입력을, `--seed`로 다른 입력을 시도할 수 있습니다."
    );
    paragraphs([tally, caveat]) + &warnings
}

fn failed(exam: &Exam, checked: &Checked, failure: &Failure) -> String {
    let finding = &checked.finding;
    let replay = exam.replay(finding, failure);
    let is_comparable = !replay.mistakes().is_empty() && !failure.case.game.is_bulky();
    let parting = is_comparable.then(|| replay.opening(None).ok()).flatten().map(|window| window.parting());
    let crash = checked
        .crash
        .iter()
        .flat_map(|crash| placed(say!("It crashed:", "실행 중 오류가 났습니다:"), crash, &exam.entrant.name));
    let told = stopped(checked, failure)
        .into_iter()
        .chain(crash)
        .chain(sanitizer(exam, checked))
        .chain(diagnosis(&finding.diagnosis))
        .chain(parting)
        .chain(finding.remarks.iter().cloned());
    format!("\n{}\n{}{}\n", counterexample(exam, finding, failure), own_prints(checked, failure), paragraphs(told))
}

/// For those who debug by printing. A crash's own words are told with the crash.
fn own_prints(checked: &Checked, failure: &Failure) -> String {
    if checked.crash.is_some() || failure.run.stderr.trim().is_empty() {
        return String::new();
    }
    let lines = excerpt(&failure.run.stderr, STDERR_LINES, STDERR_LINES / 2, 100);
    format!("{BOLD}{}{BOLD:#}\n{}\n\n", tr("Your stderr", "내 표준 에러(stderr)"), lines.join("\n"))
}

/// Input, expected and actual output, and a drawing if there is room, side by side.
fn counterexample(exam: &Exam, finding: &Finding, failure: &Failure) -> String {
    let mut actual = excerpt(&failure.run.stdout, OUTPUT_LINES, 3, 28);
    actual.extend(actual.is_empty().then(|| tr("(nothing)", "(출력 없음)").into()));
    let column = |heading: &str, lines| [vec![heading.to_string()], lines].concat();
    let mut blocks = vec![
        column(tr("Input", "반례"), excerpt(&failure.input, INPUT_LINES, 0, 40)),
        column(tr("Expected", "정답"), excerpt(&failure.expected, OUTPUT_LINES, 3, 28)),
        column(tr("Your output", "내 출력"), actual),
    ];
    let draw = |frame: &Frame| {
        let legend = text::legend([frame].into_iter(), false, lang());
        let mut lines = text::board(frame, screen::glyphs(exam.args.get_flag("ascii")), lang());
        lines.extend(legend.split("  ").filter(|entry| entry.contains('(')).map(String::from));
        lines
    };
    let is_drawn = !failure.case.game.is_bulky() && !exam.multi;
    let start = is_drawn.then(|| exam.replay(finding, failure).window(0..=0).ok()).flatten();
    let drawing = start.map(|window| draw(&window.steps[0].frames[0])).filter(|lines| lines.len() <= INPUT_LINES);
    blocks.extend(drawing.map(|lines| column(tr("At the start", "초기 상태"), lines)));
    let lines = Some(text::abreast(&blocks))
        .filter(|lines| lines.iter().all(|line| line.width() < 100))
        .unwrap_or_else(|| text::abreast(&blocks[..3]));
    format!("{BOLD}{}{BOLD:#}\n{}\n", lines[0], lines[1..].join("\n"))
}

fn sanitizer(exam: &Exam, checked: &Checked) -> Vec<Message> {
    let lead = if checked.finding.verdict == Verdict::Accepted {
        say!(
            "{WARY}It passed by luck, and may fail at the judge.{WARY:#} The sanitizer found:",
            "{WARY}운 좋게 통과한 것이라 채점 서버에서는 틀릴 수 있습니다.{WARY:#} 새니타이저가 찾은 문제:"
        )
    } else {
        say!("The sanitizer found:", "새니타이저가 찾은 문제:")
    };
    checked.sanitizer.as_ref().map(|found| placed(lead, found, &exam.entrant.name)).unwrap_or_default()
}

/// Which limit ended the run.
fn stopped(checked: &Checked, failure: &Failure) -> Option<Message> {
    let used = measured(failure.run.usage.unwrap_or_default(), checked.limits);
    let megabytes = checked.limits.megabytes;
    let flood = OUTPUT_LIMIT >> 20;
    Some(match (checked.finding.verdict, failure.run.ending) {
        (Verdict::TimeLimit, Ending::OutOfTime) => {
            say!(
                "Stopped unfinished, having used {used}.",
                "끝나지 않아 중단했습니다. 그때까지 {used}를 썼습니다.",
                used
            )
        }
        (Verdict::TimeLimit, Ending::Idle) | (Verdict::WrongAnswer | Verdict::RuntimeError, _) => return None,
        (Verdict::TimeLimit, _) => say!("It finished, but used {used}.", "끝나기는 했지만 {used}를 썼습니다.", used),
        (Verdict::MemoryLimit, _) => say!(
            "It needed more than {megabytes} MB. Look for a queue or a list that grows without end.",
            "메모리를 {megabytes} MB보다 많이 썼습니다. 끝없이 커지는 큐나 리스트를 찾아보세요."
        ),
        _ if failure.run.stdout.len() < failure.run.stderr.len() => say!(
            "It wrote more than {flood} MB to standard error. Look for a debug print inside a loop.",
            "표준 에러(stderr)에 {flood} MB 넘게 출력했습니다. 반복문 안의 디버깅용 출력문을 찾아보세요."
        ),
        _ => say!(
            "It printed more than {flood} MB. Look for a print inside a loop.",
            "{flood} MB 넘게 출력했습니다. 반복문 안의 출력문을 찾아보세요."
        ),
    })
}

fn diagnosis(explanations: &[Diagnosis]) -> Vec<Message> {
    let Some(first @ Diagnosis { matched, wrong, .. }) = explanations.first() else { return Vec::new() };
    let count = explanations.len();
    let mut lines = Vec::from_iter((count > 1).then(|| {
        say!(
            "No input tells these {count} explanations apart, and only one of them need be true.",
            "다음 {count}가지 설명은 출력만으로 구별되지 않으며, 그중 하나만 맞을 수 있습니다."
        )
    }));
    for (at, MistakeAbout { id, acts, rule, look_for, .. }) in first.mistakes.iter().enumerate() {
        let lead =
            if at == 0 { say!("Your program behaves", "이 코드는") } else { say!("It also behaves", "또한") };
        lines.push(say!(
            "{BOLD}{lead} as if {acts}.{BOLD:#} {FAINT}[{id}]{FAINT:#}",
            "{BOLD}{lead} {acts} 것처럼 동작합니다.{BOLD:#} {FAINT}[{id}]{FAINT:#}",
            lead,
            acts
        ));
        lines.push(say!("  The rule: {rule}.", "  규칙: {rule}.", rule));
        lines.push(say!("  Look for: {look_for}.", "  살펴볼 곳: {look_for}", look_for));
    }
    for other in &explanations[1..] {
        let ids = ids(other);
        let acts = Message::join(other.mistakes.iter().map(|mistake| mistake.acts), "; ");
        lines.push(say!(
            "{BOLD}Or it behaves as if {acts}.{BOLD:#} {FAINT}[{ids}]{FAINT:#}",
            "{BOLD}또는 {acts} 것처럼 동작합니다.{BOLD:#} {FAINT}[{ids}]{FAINT:#}",
            acts
        ));
    }
    lines.push(say!(
        "This explains all {matched} outputs compared, including the {wrong} wrong ones.",
        "비교한 출력 {matched}개(틀린 것 {wrong}개 포함)가 모두 이것으로 설명됩니다."
    ));
    lines
}
