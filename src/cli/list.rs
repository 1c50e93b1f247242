//! `gridlab list`. Scripts take the ids from its first column, so after the heading each line is one problem.

use std::cmp::Reverse;
use std::io::Write;

use itertools::Itertools;

use super::args;
use super::command::{Exit, Subcommand};
use super::screen::{self, BOLD, lang, tr};
use crate::kit::{Guess, Lang, Text};
use crate::problems;

pub const COMMAND: Subcommand = Subcommand {
    name: "list",
    about: Text::new("List the problems and their names", "문제와 그 이름을 나열합니다"),
    define: |command| args::example(command, "list"),
    run: |_| {
        let heading = [
            tr("Id", "id"),
            tr("Exam", "출제"),
            tr("Title", "제목"),
            tr("Other names", "다른 이름"),
            tr("Limits", "제한"),
        ];
        let mut rows = vec![heading.map(|name| format!("{BOLD}{name}{BOLD:#}")).to_vec()];
        let newest_first = problems::all().map(|problem| problem.about()).sorted_by_key(|about| Reverse(about.exam));
        rows.extend(newest_first.map(|about| {
            let korean = (lang() == Lang::En).then_some(about.title.ko);
            let names: Vec<&str> = about.aliases.iter().copied().chain(korean).collect();
            let doubt = |guess| if about.limits.guesses.contains(&guess) { tr(" (a guess)", "(추정)") } else { "" };
            let [time, memory] = [Guess::CppTime, Guess::Memory].map(doubt);
            vec![
                about.id.into(),
                about.exam.map_or(tr("earlier", "이전").into(), |exam| exam.name().get(lang()).into()),
                about.title.get(lang()).into(),
                names.join(", "),
                format!("{}{}{time}, {} MB{memory}", about.limits.seconds, tr(" s", "초"), about.limits.megabytes),
            ]
        }));
        write!(anstream::stdout(), "{}", screen::table(&rows))?;
        Ok(Exit::Success)
    },
};
