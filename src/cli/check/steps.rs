//! The part of a report that tells of the learner's own variables.

use itertools::Itertools;
use serde_json::{Value, json};

use super::examine::{Checked, Exam};
use super::excerpt::{clipped, excerpt};
use crate::check::{Following, Guess, Verdict};
use crate::cli::screen::{self, BAD, BOLD, FAINT, lang, tr};
use crate::follow::{Fault, Line, Reading, Variable, WrongStep};
use crate::kit::{Message, MistakeAbout, Text, printable, say};
use crate::replay::text;

const LINES_QUOTED: usize = 4;
const LINES_LISTED: usize = 8;
const INPUT_LINES: usize = 16;

fn paragraph(message: Message) -> String {
    screen::wrapped(message.get(lang()), 2) + "\n"
}

/// Nothing, where following was not tried.
pub fn told(exam: &Exam, checked: &Checked) -> String {
    let followed = match &checked.following {
        None => String::new(),
        Some(Err(why)) => {
            paragraph(say!("Its variables were not followed: {why}.", "변수는 추적하지 못했습니다. {why}.", why))
        }
        Some(Ok(following)) => match &following.followed.first_wrong_step {
            Some(step) => other_input(checked, following) + &wrong_step(exam, checked, following, step),
            None => no_wrong_step(checked, following),
        },
    };
    let step = checked.following.iter().flatten().find_map(|it| it.followed.first_wrong_step.as_ref());
    let named = step.and_then(|step| step.mistake).map(|mistake| mistake.id);
    let guesses = checked.finding.guesses.iter().filter(|guess| Some(guess.mistake.id) != named);
    let told = followed + &guesses.map(guess).map(paragraph).join("");
    if told.is_empty() { told } else { told + "\n" }
}

fn guess(Guess { mistake: MistakeAbout { id, acts, .. }, explained, wrong }: &Guess) -> Message {
    say!(
        "A guess: {explained} of {wrong} wrong outputs are as if {acts}. {FAINT}[{id}]{FAINT:#}",
        "추측: 틀린 출력 {wrong}개 중 {explained}개는 {acts} 경우와 같습니다. {FAINT}[{id}]{FAINT:#}",
        acts
    )
}

fn other_input(checked: &Checked, following: &Following) -> String {
    if checked.finding.failure.as_ref().is_none_or(|failure| failure.input == following.input) {
        return String::new();
    }
    let lead = say!("Your variables show more on another failing input:", "변수는 다른 반례에서 더 잘 드러납니다:");
    paragraph(lead) + &excerpt(&following.input, INPUT_LINES, 0, 70).iter().map(|line| format!("    {line}\n")).join("")
}

fn names(variables: &[Variable]) -> String {
    variables.iter().map(|variable| format!("`{}`", printable(&variable.name))).unique().take(4).join(", ")
}

fn no_wrong_step(checked: &Checked, Following { followed, .. }: &Following) -> String {
    let names = names(&followed.variables);
    let is_cut = !matches!(checked.finding.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    paragraph(match &followed.last_right_step {
        Some(step) if is_cut => say!(
            "{BOLD}The last step that was right is \"{step}\".{BOLD:#} Followed until then: {names}.",
            "{BOLD}마지막으로 맞았던 단계는 \"{step}\"입니다.{BOLD:#} 그때까지 추적한 변수: {names}",
            step
        ),
        None if followed.variables.is_empty() => {
            say!("None of its variables was seen on this input.", "이 입력에서는 변수를 하나도 보지 못했습니다.")
        }
        _ => say!(
            "No wrong step was seen in the variables that could be followed: {names}.",
            "추적할 수 있었던 변수에서는 틀린 단계가 보이지 않았습니다: {names}"
        ),
    })
}

fn wrong_step(exam: &Exam, checked: &Checked, following: &Following, step: &WrongStep) -> String {
    let WrongStep { title, holds, .. } = step;
    let variable = printable(step.variable.as_deref().unwrap_or(""));
    let lead = match step.fault {
        Fault::Unreachable => say!(
            "{BOLD}Your search reaches a position that no moves lead to, in `{variable}`.{BOLD:#} \
             {FAINT}({holds}){FAINT:#} The nearest one that can be reached is shown as right.",
            "{BOLD}탐색이 나올 수 없는 배치에 도달합니다: `{variable}`.{BOLD:#} {FAINT}({holds}){FAINT:#} \
             정답 쪽은 나올 수 있는 배치 중 가장 가까운 것입니다.",
            holds
        ),
        Fault::Missed => say!(
            "{BOLD}{title}: your search never reaches this position of the winning line, in `{variable}`.{BOLD:#} \
             {FAINT}({holds}){FAINT:#}",
            "{BOLD}{title}: 정답 경로에 있는 이 배치에 탐색이 도달하지 못합니다: `{variable}`.{BOLD:#} \
             {FAINT}({holds}){FAINT:#}",
            title,
            holds
        ),
        Fault::Value => {
            say!(
                "{BOLD}{title}: `{variable}` is the first of your variables to go wrong.{BOLD:#} \
                 {FAINT}({holds}){FAINT:#}",
                "{BOLD}{title}에서 `{variable}`의 값이 처음으로 틀립니다.{BOLD:#} {FAINT}({holds}){FAINT:#}",
                title,
                holds
            )
        }
        Fault::Output => {
            let names = names(&following.followed.variables);
            say!(
                "{BOLD}Right to the end: {names}.{BOLD:#} So look at how the answer is worked out and printed.",
                "{BOLD}끝까지 맞는 변수: {names}.{BOLD:#} 답을 계산하고 출력하는 부분을 살펴보세요."
            )
        }
    };
    // One that only some explanations have is news: it decides between them.
    let is_told = |mistake: &MistakeAbout| {
        checked.finding.diagnosis.iter().all(|told| told.mistakes.iter().any(|it| it.id == mistake.id))
    };
    let why = match step.mistake {
        _ if !checked.finding.diagnosis.is_empty() && step.mistake.as_ref().is_none_or(is_told) => Vec::new(),
        Some(MistakeAbout { id, acts, rule, .. }) => vec![
            say!(
                "  At this step it behaves as if {acts}. {FAINT}[{id}]{FAINT:#}",
                "  이 단계에서 {acts} 것처럼 동작합니다. {FAINT}[{id}]{FAINT:#}",
                acts
            ),
            say!("  The rule: {rule}.", "  규칙: {rule}.", rule),
        ],
        None => {
            Vec::from_iter(rule(exam, step).map(|rule| say!("  This step: {rule}.", "  이 단계의 규칙: {rule}.", rule)))
        }
    };
    paragraph(lead)
        + &values(&step.reading)
        + &lines(&exam.entrant.name, &step.lines)
        + &why.into_iter().map(paragraph).join("")
}

fn rule(exam: &Exam, step: &WrongStep) -> Option<Text> {
    step.mistake
        .map(|mistake| mistake.rule)
        .or_else(|| exam.inputs.problem.about().statement().quote(step.reading.phase))
}

/// A list goes above the other, and a board beside it. Colour is not the only sign of a difference.
fn values(reading: &Reading) -> String {
    let width = reading.expected.iter().chain(&reading.actual).flatten().map(String::len).max().unwrap_or(0);
    let [right, yours] = [tr("right", "정답 "), tr("yours", "내 값")];
    if reading.actual.is_empty() {
        return reading.expected.chunks(1).map(|row| format!("    {right}  {}\n", flat(row))).join("");
    }
    if let ([expected], [actual]) = (&reading.expected[..], &reading.actual[..]) {
        let [expected, actual] = [expected, actual].map(|row| flat(std::slice::from_ref(row)));
        return format!("    {right}  {expected}\n    {yours}  {BAD}{actual}{BAD:#}\n");
    }
    let block = |label: &str, table: &[Vec<String>]| {
        let sign = |row, col| if reading.differs.contains(&[row, col]) { '*' } else { ' ' };
        let line = |(row, entries): (usize, &Vec<String>)| {
            entries.iter().enumerate().map(|(col, entry)| format!("{entry:>width$}{}", sign(row, col))).join(" ")
        };
        [label.to_string()].into_iter().chain(table.iter().enumerate().map(line)).collect_vec()
    };
    let blocks = [block(right, &reading.expected), block(yours, &reading.actual)];
    let abreast = Some(text::abreast(&blocks)).filter(|lines| lines.iter().all(|line| line.len() < 96));
    let shown = abreast.unwrap_or_else(|| blocks.concat());
    shown.iter().map(|line| format!("    {line}\n")).join("")
}

fn flat(table: &[Vec<String>]) -> String {
    let list = |row: &Vec<String>| format!("[{}]", row.join(", "));
    match table {
        [row] if row.len() == 1 => row[0].clone(),
        [row] => list(row),
        rows => format!("[{}]", rows.iter().map(list).join(", ")),
    }
}

fn lines(file: &str, lines: &[Line]) -> String {
    let file = printable(file);
    let quote = |line: &Line| {
        let function =
            if line.function.is_empty() { String::new() } else { format!(" {}()", printable(&line.function)) };
        format!("    {file}:{}{FAINT}{function}{FAINT:#}    {}\n", line.number, clipped(&line.text, 80))
    };
    let written = lines.iter().take(LINES_QUOTED - 2).take_while(|line| line.wrote).count();
    let quoted = lines.len().min(written + LINES_QUOTED);
    let part = |label: &str, lines: &[Line]| match lines {
        [] => String::new(),
        _ => format!("  {label}\n{}", lines.iter().map(quote).join("")),
    };
    let further = lines[quoted..].iter().take(LINES_LISTED).map(|line| line.number).join(", ");
    let further = if further.is_empty() {
        further
    } else {
        format!("    {FAINT}{} {further}{FAINT:#}\n", tr("then lines", "그다음 줄:"))
    };
    part(tr("Written at:", "이 값을 쓴 곳:"), &lines[..written])
        + &part(
            tr("Lines that led to it, likeliest first:", "원인일 만한 줄(가능성이 높은 순):"),
            &lines[written..quoted],
        )
        + &further
}

/// The value of `first_wrong_step`.
pub fn step_for_scripts(following: &Following) -> Option<Value> {
    let step = following.followed.first_wrong_step.as_ref()?;
    let (expected, actual) = match step.variable {
        Some(_) => (flat(&step.reading.expected), flat(&step.reading.actual)),
        None => (following.case.expected.clone(), excerpt(&following.output, 40, 10, 400).join("\n")),
    };
    Some(json!({
        "input": following.input,
        "turn": step.reading.turn,
        "phase": step.reading.phase,
        "variable": step.variable.as_deref().map_or("output", root),
        "expression": step.variable,
        "expected": expected,
        "actual": actual,
        "lines": step.lines.iter().map(|line| line.number).collect_vec(),
        "mistakes": step.mistake.iter().map(|mistake| mistake.id).collect_vec(),
    }))
}

/// The variable's own name, in an expression such as `len(guns[*][*])`.
fn root(expression: &str) -> &str {
    let inside = expression.rsplit('(').next().unwrap_or(expression);
    inside.split(['[', '.', ')', ',']).next().unwrap_or(inside)
}

/// All that the saved page shows.
pub fn for_the_page(exam: &Exam, following: &Following) -> Value {
    let followed = &following.followed;
    let step = |step: &WrongStep| {
        json!({
            "turn": step.reading.turn,
            "phase": step.reading.phase,
            "frame": step.reading.frame,
            "variable": step.variable,
            "rule": rule(exam, step),
            "lines": step.lines,
            "mistakes": step.mistake.iter().map(|mistake| mistake.id).collect_vec(),
        })
    };
    json!({"variables": followed.variables, "first_wrong_step": followed.first_wrong_step.as_ref().map(step)})
}
