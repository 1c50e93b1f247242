//! Test sets and problem packages, as lists of files. Writing them is the caller's job.

mod choose;
mod icpc;

use itertools::Itertools;

use crate::check::Pool;
use crate::kit::{Lang, Text};
use choose::TestSet;

pub type Files = Vec<(String, String)>;

pub struct Export {
    pub files: Files,
    pub cases: usize,
    /// Each mistake, with the names of the cases that catch it.
    pub catches: Vec<(&'static str, Vec<String>)>,
}

/// In a folder of its own, since `oj test` refuses any other file beside the cases.
pub const TABLE: &str = "notes/mistakes.md";

/// Numbered pairs in one folder. Their readers compare text, so no case has a second right answer.
pub fn plain(pool: &Pool, lang: Lang) -> Export {
    let set = TestSet::choose(pool, true);
    let pairs = set.numbered().flat_map(|(name, case)| {
        [(format!("{name}.in"), case.text.clone()), (format!("{name}.out"), format!("{}\n", case.expected))]
    });
    finish(pairs.collect(), &set, lang)
}

pub fn icpc(pool: &Pool, lang: Lang) -> Export {
    let set = TestSet::choose(pool, false);
    finish(icpc::files(pool.problem.about(), &set), &set, lang)
}

fn finish(mut files: Files, set: &TestSet, lang: Lang) -> Export {
    let heading =
        Text::new("| Mistake | Cases that catch it, in any of its forms |", "| 실수 | 이 실수를 잡아내는 케이스 |");
    let catches = set
        .catches
        .iter()
        .map(|(id, cases)| (*id, cases.iter().map(|&at| choose::name(at)).collect_vec()))
        .collect_vec();
    let rows = catches.iter().map(|(id, cases)| format!("| `{id}` | {} |\n", cases.join(" "))).join("");
    let large = set
        .numbered()
        .filter_map(|(name, case)| {
            case.kind.filter(|kind| kind.large).map(|kind| format!("| {name} | {} |\n", kind.is.get(lang)))
        })
        .join("");
    let slow = Text::new("| Case | Large or slow input |", "| 케이스 | 크거나 오래 걸리는 입력 |");
    files.push((
        TABLE.into(),
        format!("{}\n|---|---|\n{rows}\n{}\n|---|---|\n{large}", heading.get(lang), slow.get(lang)),
    ));
    Export { files, cases: set.cases.len(), catches }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_every_mistake_fails_on_the_plain_set() {
        for problem in crate::problems::all() {
            let pool = Pool::new(problem, crate::check::DEFAULT_SEED);
            let set = TestSet::choose(&pool, true);
            assert!(set.cases.len() >= 20 && set.cases.iter().any(|case| case.kind.is_some_and(|kind| kind.large)));
            for form in pool.catalogue.singles() {
                let is_caught = |theory| set.cases.iter().any(|case| !case.is_bulky() && case.defeats(theory));
                assert!(
                    pool.catalogue.under_every_habit(&form).iter().any(is_caught),
                    "{} {:?}",
                    problem.about().id,
                    pool.catalogue.ids(&form)
                );
            }
        }
    }
}
