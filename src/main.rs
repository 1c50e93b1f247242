//! The `gridlab` command.

#[cfg(target_os = "linux")]
mod allocator;

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: allocator::FewFaults = allocator::FewFaults;

fn main() -> std::process::ExitCode {
    gridlab::run_command_line()
}
