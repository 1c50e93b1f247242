use super::*;
use crate::kit::{Lang, Rng, every_vector_path};

fn arena(story: Story, text: &str) -> Result<Arena, String> {
    input::read(story, &mut Scanner::of(text)).map_err(|fault| fault.render("f", Lang::En))
}

fn random(seed: u64) -> Arena {
    (generate::KINDS[seed as usize % 4].make)(&mut Rng::new(seed, 0), Story::Pacman)
}

#[test]
fn both_stories_examples_are_one_game() {
    for (pacman, shark) in PACMAN.about().examples.iter().zip(SHARK_CLONE.about().examples) {
        assert_eq!(arena(Story::Pacman, pacman), arena(Story::SharkClone, shark));
    }
    assert_eq!(arena(Story::Pacman, SHARED.examples[0]).unwrap().legal_population(), Some(3));
}

#[test]
fn every_vector_path_agrees_with_the_model_far_beyond_64_bits() {
    for seed in 0..40 {
        let arena = Arena { turns: if seed < 4 { 2500 } else { 20 * seed as u32 }, ..random(seed) };
        let expected = model::play(&Rules::of(Story::Pacman), &arena, &mut Trace::default()).unwrap();
        assert!(seed >= 4 || expected.bits() > 800);
        for vectors in every_vector_path() {
            assert_eq!(fast::population(&arena, vectors, &Meter::default()), expected, "seed {seed}, {vectors:?}");
        }
    }
}

#[test]
fn the_order_of_the_monsters_does_not_matter() {
    for seed in 0..300 {
        let arena = random(seed);
        let monsters = Rng::new(seed, 1)
            .distinct(arena.monsters.len(), arena.monsters.len())
            .into_iter()
            .map(|at| arena.monsters[at])
            .collect();
        let shuffled = Arena { monsters, ..arena };
        assert_eq!(shuffled.legal_population(), arena.legal_population());
        assert_eq!(
            model::play(&Rules::of(Story::Pacman), &shuffled, &mut Trace::default()).ok(),
            arena.legal_population().map(Into::into)
        );
    }
}

#[test]
fn the_twins_format_is_refused_with_a_hint() {
    assert!(arena(Story::Pacman, SHARK_CLONE.about().examples[0]).unwrap_err().contains("`shark-clone`"));
    assert!(arena(Story::SharkClone, SHARED.examples[0]).unwrap_err().contains("`pacman`"));
}

#[test]
fn a_population_over_the_cap_is_past_the_judges_limits() {
    let mut arena = (generate::KINDS[8].make)(&mut Rng::new(1, 0), Story::SharkClone);
    assert!(SHARK_CLONE.read_legal(&input::write(Story::SharkClone, &arena)).is_ok());
    arena.turns += 1;
    let fault = SHARK_CLONE.read_legal(&input::write(Story::SharkClone, &arena)).err().unwrap();
    assert!(fault.headline("f", Lang::En).contains("1,000,000"));
}
