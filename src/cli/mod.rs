//! Arguments, messages and exit codes. Each command has a file of its own.

mod args;
mod check;
mod completions;
mod doctor;
mod export;
mod generate;
mod input;
mod list;
mod replay;
mod rules;
mod screen;
mod solve;
mod usage;
mod validate;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{ArgMatches, Command};

use crate::kit::{Message, Text, say};
use crate::runner;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Success = 0,
    /// The program or the input under test.
    FoundWanting = 1,
    CouldNotDoTheJob = 2,
}

enum Error {
    Said(Message),
    /// Writing the results failed.
    Output(io::Error),
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::Said(message)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

type Outcome = Result<Exit, Error>;

struct Subcommand {
    name: &'static str,
    about: Text,
    /// Adds the arguments and the example. It is called only for the command in use.
    define: fn(Command) -> Command,
    run: fn(&ArgMatches) -> Outcome,
}

const COMMANDS: [Subcommand; 10] = [
    check::COMMAND,
    replay::COMMAND,
    solve::COMMAND,
    rules::COMMAND,
    list::COMMAND,
    validate::COMMAND,
    generate::COMMAND,
    export::COMMAND,
    doctor::COMMAND,
    completions::COMMAND,
];

pub fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    if let [_, flag, scratch] = &words[..]
        && flag == runner::WARDEN_FLAG
    {
        return runner::serve_as_warden(scratch.into());
    }
    screen::choose_language(&words);
    let exit = match run(words) {
        Ok(exit) => exit,
        // The reader has all that it wants.
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Success,
        Err(error) => {
            screen::error(&match error {
                Error::Said(message) => message,
                Error::Output(error) => say!("cannot write the output: {error}", "출력을 쓸 수 없습니다: {error}"),
            });
            Exit::CouldNotDoTheJob
        }
    };
    ExitCode::from(exit as u8)
}

fn run(mut words: Vec<OsString>) -> Outcome {
    if let Some(outcome) = solve::run_if_plain(&words) {
        return outcome;
    }
    if let Some(at) = words.iter().position(|word| COMMANDS.iter().any(|command| word == command.name)) {
        args::join_title(&mut words, at + 1);
    }
    let matches = match usage::command().try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(error) => return usage::explain(&error),
    };
    let chosen = COMMANDS.iter().find_map(|command| Some((command.run, matches.subcommand_matches(command.name)?)));
    chosen.map_or_else(|| usage::help(matches.subcommand_matches("help")), |(run, args)| run(args))
}
