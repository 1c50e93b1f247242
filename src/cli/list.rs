//! `gridlab list`

use std::cmp::Reverse;
use std::io::Write;

use itertools::Itertools;

use super::args;
use super::command::{Exit, Subcommand};
use super::screen::{self, BOLD, FAINT, lang, tr};
use crate::kit::{About, Guess, Lang, Text};
use crate::problems;

pub const COMMAND: Subcommand = Subcommand {
    name: "list",
    about: Text::new("List the problems and their names", "문제와 그 이름을 나열합니다"),
    define: |command| args::example(command, "list"),
    run: |_| {
        write!(anstream::stdout(), "{}", listing())?;
        Ok(Exit::Success)
    },
};

fn listing() -> String {
    let heading = [tr("Id", "id"), tr("Title", "제목"), tr("Limits", "제한"), tr("Other names", "다른 이름")];
    let mut rows = vec![heading.map(|name| format!("{BOLD}{name}{BOLD:#}")).to_vec()];
    let newest_first = problems::all().map(|problem| problem.about()).sorted_by_key(|about| Reverse(about.exam));
    for (exam, problems) in &newest_first.chunk_by(|about| about.exam) {
        let exam = exam.map_or(tr("Earlier", "이전").to_string(), |exam| exam.name().get(lang()).into());
        rows.push(vec![format!("{FAINT}{exam}{FAINT:#}")]);
        rows.extend(problems.map(row));
    }
    let key = tr("A limit marked ? is a guess.", "?가 붙은 제한은 추정한 값입니다.");
    format!("{}\n{key}\n", screen::table(&rows))
}

fn row(about: &About) -> Vec<String> {
    let korean = (lang() == Lang::En).then_some(about.title.ko);
    let doubt = |guess| if about.limits.guesses.contains(&guess) { "?" } else { "" };
    let [time, memory] = [Guess::CppTime, Guess::Memory].map(doubt);
    vec![
        format!("  {}", about.id),
        about.title.get(lang()).into(),
        format!("{}{}{time}, {} MB{memory}", about.limits.seconds, tr(" s", "초"), about.limits.megabytes),
        about.aliases.iter().copied().chain(korean).join(", "),
    ]
}
