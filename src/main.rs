//! The `gridlab` command.

fn main() -> std::process::ExitCode {
    gridlab::run_command_line()
}
