//! What differs between systems: starting, measuring and ending a whole tree of processes.

#[cfg(any(target_os = "linux", target_os = "android"))]
#[path = "linux.rs"]
mod flavour;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod flavour;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;
