//! `gridlab list`

use std::io::Write;

use super::screen::{self, BOLD, lang, tr};
use super::{Exit, Subcommand, args};
use crate::kit::{Lang, Text};
use crate::problems;

pub const COMMAND: Subcommand = Subcommand {
    name: "list",
    about: Text::new("List the problems and their names", "문제와 그 이름을 나열합니다"),
    define: |command| args::example(command, "list"),
    run: |_| {
        let heading = [tr("Id", "id"), tr("Title", "제목"), tr("Also answers to", "다른 이름"), tr("Limits", "제한")];
        let mut rows = vec![heading.map(|name| format!("{BOLD}{name}{BOLD:#}")).to_vec()];
        rows.extend(problems::all().map(|problem| problem.about()).map(|about| {
            let korean = (lang() == Lang::En).then_some(about.title.ko);
            let names: Vec<&str> = about.aliases.iter().copied().chain(korean).collect();
            vec![
                about.id.into(),
                about.title.get(lang()).into(),
                names.join(", "),
                format!("{}{}, {} MB", about.seconds, tr(" s", "초"), about.megabytes),
            ]
        }));
        write!(anstream::stdout(), "{}", screen::table(&rows))?;
        Ok(Exit::Success)
    },
};
