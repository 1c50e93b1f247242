//! The example programs in `tests/learners/`, and each problem's `accepted.cpp`.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Saved, save};

#[derive(Deserialize)]
struct Manifest {
    program: Vec<Program>,
}

#[derive(Deserialize)]
struct Edit {
    find: String,
    put: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Program {
    pub name: String,
    pub source: String,
    pub mistakes: Vec<String>,
    /// Other mistakes that print the very same, and so are listed beside its own.
    pub twins: Vec<String>,
    /// What is wrong with it, where that is not in the catalogue.
    pub bug: Option<String>,
    pub slow: bool,
    edits: Vec<Edit>,
    #[serde(skip)]
    folder: PathBuf,
}

impl Program {
    pub fn problem(&self) -> &str {
        self.source.split('/').next().unwrap()
    }

    pub fn path(&self) -> PathBuf {
        let listed = self.folder.join(&self.source);
        if self.source.ends_with("/accepted.cpp") { accepted(self.problem()) } else { listed }
    }

    pub fn save(&self) -> Saved {
        let edited =
            self.edits.iter().fold(fs::read_to_string(self.path()).unwrap().replace('\r', ""), |text, edit| {
                assert_eq!(text.matches(&edit.find).count(), 1, "{}: {}", self.name, edit.find);
                text.replace(&edit.find, &edit.put)
            });
        save(self.source.rsplit('/').next().unwrap(), edited)
    }
}

fn inside(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn folders() -> impl Iterator<Item = PathBuf> {
    inside("tests/learners").into_iter()
}

/// It lies in the family's own folder, since `export` embeds it.
pub fn accepted(problem: &str) -> PathBuf {
    let family = folders().find(|family| family.join(problem).is_dir()).expect("a problem has example programs");
    let home = Path::new("src/problems").join(family.file_name().unwrap());
    let only = home.join("accepted.cpp");
    if only.exists() { only } else { home.join(format!("accepted/{problem}.cpp")) }
}

/// The programs of every family's `wrong.toml` or `blind.toml`.
pub fn listed(manifest: &str) -> Vec<Program> {
    let of_family = |folder: PathBuf| {
        let programs = fs::read_to_string(folder.join(manifest))
            .map_or(Vec::new(), |text| toml::from_str::<Manifest>(&text).unwrap().program);
        programs.into_iter().map(move |program| Program {
            folder: folder.clone(),
            mistakes: sorted(program.mistakes.clone()),
            ..program
        })
    };
    folders().flat_map(of_family).collect()
}

fn sorted(mut ids: Vec<String>) -> Vec<String> {
    ids.sort();
    ids
}

pub fn right() -> Vec<Program> {
    let of_family = |folder: PathBuf| {
        let problems = inside(&folder).into_iter().filter(|path| path.is_dir());
        let files = problems.flat_map(|problem| {
            inside(&problem).into_iter().filter(|path| path.is_file()).chain([problem.join("accepted.cpp")])
        });
        files.map(move |path| {
            let source = path.strip_prefix(&folder).unwrap().to_str().unwrap().replace('\\', "/");
            Program { name: source.clone(), source, folder: folder.clone(), ..Program::default() }
        })
    };
    folders().flat_map(of_family).collect()
}
