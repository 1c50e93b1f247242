//! `gridlab completions`

use std::io::{Write, stdout};

use clap::builder::PossibleValuesParser;
use clap::{Command, value_parser};
use clap_complete::Shell;

use super::screen::tr;
use super::{Exit, Subcommand, args, usage};
use crate::kit::Text;
use crate::problems;

pub const COMMAND: Subcommand = Subcommand {
    name: "completions",
    about: Text::new("Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다"),
    define: |command| {
        let shell = args::word("shell", "SHELL", "bash, zsh, fish, powershell, elvish")
            .value_parser(value_parser!(Shell))
            .hide_possible_values(true);
        args::example(command, tr("completions bash > gridlab.bash", "completions powershell > gridlab.ps1"))
            .arg(shell.required(true))
    },
    run: |args| {
        // Any spelling of a name is accepted, so only the completions are told the list.
        let ids = || PossibleValuesParser::new(problems::all().map(|problem| problem.about().id));
        let offer = |command: Command| {
            command.mut_args(|arg| if arg.get_id() == "problem" { arg.value_parser(ids()) } else { arg })
        };
        let mut command = usage::command();
        command.build();
        let mut script = Vec::new();
        clap_complete::generate(
            args.get_one("shell").copied().unwrap_or(Shell::Bash),
            &mut command.mut_subcommands(offer),
            "gridlab",
            &mut script,
        );
        stdout().write_all(&script)?;
        Ok(Exit::Success)
    },
};
