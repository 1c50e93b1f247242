//! The contract suite. Registering a family enrols it; there is no opt-out.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::*;
use crate::kit::{Lang, Meter, Problem, Rng, Scanner, Stop, Text, Theory, Trace};
use crate::problems;
use crate::runner::{Ending, Run, Usage};

/// Every problem; or, while one is being written, the one that `PROBLEM` names.
fn enrolled() -> impl Iterator<Item = &'static dyn Problem> {
    let only = std::env::var("PROBLEM").ok().map(|name| problems::find(&name).unwrap().about().id);
    problems::all().filter(move |problem| only.is_none_or(|id| id == problem.about().id))
}

fn ids(finding: &Finding) -> Vec<Vec<&'static str>> {
    finding.diagnosis.iter().map(|diagnosis| diagnosis.mistakes.iter().map(|mistake| mistake.id).collect()).collect()
}

/// Checks the model itself, playing by `theory`, as if it were someone's program.
fn check_model(pool: &Pool, theory: &Theory) -> Finding {
    let subject = |input: &str, _| {
        let game = pool.problem.read_legal(input);
        let played = game.map_or(Err(Stop::Crash), |game| game.play(theory, &mut Trace::default()));
        let ending = Ending::Exited(i32::from(played.is_err()));
        Ok(Run { ending, stdout: played.unwrap_or_default(), stderr: String::new(), usage: Some(Usage::default()) })
    };
    check(
        pool,
        &subject,
        &Options { cases: DEFAULT_CASES, seconds: 1.0, multi: false, quick: false, own: &[], progress: &|_, _| {} },
    )
    .unwrap()
}

fn each_mistake(test: impl Fn(&'static dyn Problem, &Pool, usize) -> Result<(), String> + Sync) {
    let mut failures = Vec::new();
    for problem in enrolled() {
        let pool = Pool::new(problem, DEFAULT_SEED);
        for (mistake, about) in pool.catalogue.mistakes.iter().enumerate() {
            failures.extend(
                test(problem, &pool, mistake).err().map(|why| format!("{} {}: {why}", problem.about().id, about.id)),
            );
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn agree(problem: &'static dyn Problem, small: usize) {
    let pool = Pool::new(problem, 7);
    let cases = (0..small).into_par_iter().map(|number| pool.small(number)).chain(pool.large()).chain(pool.examples());
    cases.for_each(|case| {
        let model = case.predict(&Theory::default()).unwrap();
        assert!(
            case.is_right(&model) && case.game.accepts(&Theory::default(), &model, &case.expected),
            "{}",
            case.text
        );
    });
}

#[test]
fn model_and_solver_agree() {
    enrolled().for_each(|problem| agree(problem, 500));
}

#[test]
#[ignore = "a long run: cargo test --release --lib -- --ignored"]
fn model_and_solver_agree_on_100_000_inputs() {
    enrolled().for_each(|problem| agree(problem, 100_000));
}

#[test]
fn generated_inputs_are_legal_and_survive_a_round_trip() {
    for problem in enrolled() {
        assert_eq!(Pool::new(problem, 0).examples().len(), problem.about().examples.len());
        for (kind, about) in problem.kinds().iter().enumerate() {
            for seed in 0..if about.large { 3 } else { 60 } {
                let text = problem.generate(kind, &mut Rng::new(seed, 0));
                assert_eq!(
                    problem.read_legal(&text).map(|game| game.write()).ok().as_ref(),
                    Some(&text),
                    "{}",
                    about.name
                );
            }
        }
    }
}

/// A seed must give the same bytes on every platform and in every release. To enrol a new kind, add the line that this prints.
#[test]
fn a_seed_always_gives_the_same_bytes() {
    let mut missing = String::new();
    for problem in enrolled() {
        let folder = std::fs::read_dir("src/problems").unwrap().flatten();
        let known: String =
            folder.filter_map(|entry| std::fs::read_to_string(entry.path().join("seeds.txt")).ok()).collect();
        for (kind, about) in problem.kinds().iter().enumerate() {
            let digest =
                Sha256::digest((0..3).map(|seed| problem.generate(kind, &mut Rng::new(seed, 0))).collect::<String>());
            let line = format!(
                "{} {} {}",
                problem.about().id,
                about.name,
                digest[..6].iter().map(|byte| format!("{byte:02x}")).collect::<String>()
            );
            missing.extend((!known.lines().any(|known| known == line)).then(|| line + "\n"));
        }
    }
    assert!(missing.is_empty(), "not in the family's seeds.txt:\n{missing}");
}

#[test]
fn both_languages_exist() {
    for problem in enrolled() {
        let about = problem.about();
        let mistakes =
            problem.catalogue().mistakes.iter().flat_map(|mistake| [mistake.acts, mistake.rule, mistake.look_for]);
        let kinds = problem.kinds().into_iter().map(|kind| kind.is);
        for Text { en, ko } in [about.title, about.rules, about.task, about.worked, about.too_slow]
            .into_iter()
            .chain(mistakes)
            .chain(kinds)
        {
            let hangul = |text: &str| text.chars().any(|c| ('가'..='힣').contains(&c));
            assert!(!en.is_empty() && !hangul(en) && hangul(ko), "{}: {en:?} {ko:?}", about.id);
        }
    }
}

#[test]
fn habits_alone_change_no_answer() {
    for problem in enrolled() {
        let pool = Pool::new(problem, 3);
        for theory in pool.catalogue.habits_alone() {
            assert!(
                (0..150).map(|number| pool.small(number)).all(|case| !case.defeats(&theory)),
                "{} {theory:?}",
                problem.about().id
            );
        }
        assert_eq!(check_model(&pool, &Theory::default()).verdict, Verdict::Accepted);
    }
}

/// Its first habits under which the form changes any answer.
fn visible(pool: &Pool, form: &Theory) -> Option<Theory> {
    pool.catalogue
        .under_every_habit(form)
        .into_iter()
        .find(|theory| !pool.find(1, |case| case.defeats(theory)).is_empty())
}

#[test]
fn every_form_of_every_mistake_is_caught_shrunk_and_told_from_the_others() {
    each_mistake(|_, pool, mistake| {
        let id = pool.catalogue.mistakes[mistake].id;
        for form in pool.catalogue.adding(&Theory::default(), mistake) {
            let theory = visible(pool, &form).ok_or(format!("{form:?} changes no answer"))?;
            let finding = check_model(pool, &theory);
            let size = finding.failure.as_ref().map(|failure| failure.input.len());
            if ids(&finding) != [[id]] || size > Some(64) {
                return Err(format!(
                    "{theory:?} gives {:?}, named {:?}, in {size:?} bytes",
                    finding.verdict,
                    ids(&finding)
                ));
            }
        }
        Ok(())
    });
}

#[test]
fn a_mistake_that_is_not_in_the_catalogue_is_blamed_on_no_other() {
    each_mistake(|_, pool, mistake| {
        let (theory, _) = smallest_example(pool, mistake).ok_or("no example")?;
        let mut without = pool.fork();
        without.catalogue.forget(mistake);
        let finding = check_model(&without, &theory);
        let twins = pool.catalogue.mistakes[mistake].twin.map(|twin| twin.0);
        let is_twin = |named: &Vec<&str>| twins.is_some_and(|twins| twins.iter().all(|twin| named.contains(twin)));
        ids(&finding).iter().all(is_twin).then_some(()).ok_or(format!("blamed on {:?}", ids(&finding)))
    });
}

#[test]
fn every_mistake_shows_in_the_replay_of_its_smallest_example() {
    each_mistake(|problem, pool, mistake| {
        let (_, case) = smallest_example(pool, mistake).ok_or("no example")?;
        let theory = crate::replay::pick_form(problem, &*case.game, &[mistake], None).ok_or("no form")?;
        let reel = crate::replay::Reel::new(problem, &*case.game, "", Some(theory), None);
        let window = reel.opening(None).map_err(|why| why.en)?;
        window.first_difference().map(drop).ok_or("no difference".into())
    });
}

#[test]
fn the_last_frame_agrees_with_the_solver() {
    for problem in enrolled() {
        let pool = Pool::new(problem, 5);
        for case in (0..100).map(|number| pool.small(number)) {
            let mut trace = Trace::of_turns(0..=u32::MAX, usize::MAX);
            assert_eq!(case.game.replay(&Theory::default(), None, &mut trace).as_ref(), Ok(&case.expected));
            assert!(
                trace.frames.len() >= 2
                    && trace
                        .frames
                        .iter()
                        .all(|frame| !frame.caption.en.is_empty() && frame.caption.ko != frame.caption.en)
            );
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_bytes_make_a_parser_panic(
        pick in any::<prop::sample::Index>(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, prop_oneof![any::<u8>(), b'0'..=b'9', Just(b'\n'), Just(b' ')]), 0..6),
    ) {
        let examples: Vec<_> = problems::all().flat_map(|problem| problem.about().examples).collect();
        let mut bytes = pick.get(&examples).as_bytes().to_vec();
        for (at, width, byte) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + width), [byte]);
        }
        for problem in enrolled() {
            match problem.read(&mut Scanner::new(&bytes[..])) {
                Ok(game) => prop_assert!(game.solve(&Meter::default()).is_ok()),
                Err(fault) => prop_assert!(!fault.render("f", Lang::Ko).contains(|c: char| c.is_control() && c != '\n')),
            }
        }
    }
}

#[test]
fn only_the_registry_names_a_problem() {
    let mut folders = vec![std::path::PathBuf::from("src")];
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder)
            .unwrap()
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| !path.ends_with("problems"))
        {
            let Ok(text) = std::fs::read_to_string(&path) else {
                folders.push(path);
                continue;
            };
            assert_eq!(problems::all().flat_map(problems::names).find(|name| text.contains(name)), None, "{path:?}");
        }
    }
}
