//! Finds the compilers and runtimes that are installed.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::language::{Compiler, Language, Runtime};
use crate::kit::{Message, decode, say};

#[derive(Clone)]
pub struct Toolchain {
    pub compiler: PathBuf,
    pub(super) row: &'static Compiler,
    /// What runs the build, where it is not an executable.
    pub(super) runtime: Option<PathBuf>,
}

impl Toolchain {
    pub fn find(language: &'static Language) -> Result<Self, Message> {
        let candidates = language.compilers.iter().flat_map(|row| row.names.iter().map(move |name| (row, name)));
        let mut installed =
            candidates.filter_map(|(row, name)| Self::complete(language, row, which::which(name).ok()?));
        installed.next().ok_or_else(|| {
            let (name, tool, install) = (language.name, language.compilers[0].names[0], language.how_to_install());
            say!(
                "{name} needs `{tool}`, which was not found on PATH. To install it: {install}",
                "{name} 코드를 실행하려면 `{tool}`이(가) 필요한데 PATH에서 찾지 못했습니다. 설치 방법: {install}"
            )
        })
    }

    fn complete(language: &Language, row: &'static Compiler, compiler: PathBuf) -> Option<Self> {
        // macOS ships stubs that only offer to install the real tool.
        if cfg!(target_os = "macos") && compiler.starts_with("/usr/bin") {
            first_line(&compiler, &[if language.runtime == Runtime::Jvm { "-version" } else { "--version" }])?;
        }
        Some(match language.runtime {
            Runtime::Native => Self { compiler, row, runtime: None },
            Runtime::Node => Self { runtime: Some(compiler.clone()), compiler, row },
            // An older `java` earlier on PATH could not load what this `javac` writes.
            Runtime::Jvm => {
                let sibling =
                    compiler.canonicalize().ok().and_then(|real| which::which_in("java", real.parent(), ".").ok());
                let plain = |path: PathBuf| {
                    path.to_str().and_then(|path| path.strip_prefix(r"\\?\")).map_or(path.clone(), PathBuf::from)
                };
                Self { runtime: Some(sibling.map(plain).or_else(|| which::which("java").ok())?), compiler, row }
            }
            // Launchers and version managers cost more than a small run does, and Python 2 or the Store's stub will not do.
            Runtime::Python => {
                let ask =
                    "import sys; assert sys.version_info[0] > 2; sys.stdout.buffer.write(sys.executable.encode())";
                let real = PathBuf::from(first_line(&compiler, &["-c", ask])?);
                Self { runtime: Some(real.clone()), compiler: real, row }
            }
        })
    }

    pub fn version(&self) -> Option<String> {
        ["--version", "-version", "/?"].into_iter().find_map(|flag| first_line(&self.compiler, &[flag]))
    }

    /// Changes when the compiler does.
    pub(super) fn fingerprint(&self) -> String {
        let real = self.compiler.canonicalize().unwrap_or_else(|_| self.compiler.clone());
        let stamp = real.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        format!("{real:?} {stamp:?}")
    }
}

fn first_line(program: &Path, args: &[&str]) -> Option<String> {
    let output =
        Command::new(program).args(args).stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
    [output.stdout, output.stderr].iter().find_map(|bytes| decode(bytes).lines().next().map(String::from))
}
