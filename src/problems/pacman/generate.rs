//! Games, each kind named for what it exposes.

use num_bigint::BigUint;

use super::Pacman;
use super::input::{Arena, JUDGE_MONSTERS, JUDGE_POPULATION, SIDE, Story};
use super::model::{self, Rules};
use crate::kit::{Cell, Dir, Kind, Rng, Text, Trace};

pub const KINDS: &[Kind<Pacman>] = &[
    Kind::small("random", Text::new("an ordinary short game", "평범한 짧은 게임"), |rng, _| {
        scattered(rng, 1..=MONSTERS, 1..=8)
    }),
    Kind::small(
        "tiny",
        Text::new("at most three monsters and four turns", "몬스터 세 마리, 네 턴 이하인 게임"),
        |rng, _| scattered(rng, 1..=3, 1..=4),
    ),
    Kind::small(
        "few-and-long",
        Text::new("a few monsters over many turns", "적은 몬스터로 여러 턴을 가는 게임"),
        |rng, _| scattered(rng, 1..=3, 5..=10),
    ),
    Kind::small(
        "crowded",
        Text::new(
            "monsters piled on a few cells, the eater's among them",
            "팩맨이 있는 칸을 비롯한 몇 칸에 몬스터가 몰린 게임",
        ),
        crowded,
    ),
    Kind::small(
        "nothing-to-eat",
        Text::new("a turn with no monster in reach", "먹을 수 있는 몬스터가 없는 턴이 있는 게임"),
        |rng, story| defeating(rng, &Rules { idle: |first, _| Ok([first[0]; 4]), ..Rules::of(story) }),
    ),
    Kind::small(
        "tied-routes",
        Text::new("a tie between routes that decides the answer", "동점인 경로가 답을 가르는 게임"),
        |rng, story| defeating(rng, &Rules { beats: |score, best| score >= best, ..Rules::of(story) }),
    ),
    Kind::small(
        "boxed-in",
        Text::new("a monster with no way out", "갈 곳이 없는 몬스터가 생기는 게임"),
        |rng, story| defeating(rng, &Rules { boxed_in: None, ..Rules::of(story) }),
    ),
    Kind::small(
        "back-to-start",
        Text::new("a best route that returns to its starting cell", "출발한 칸으로 돌아오는 경로가 최선인 게임"),
        |rng, story| defeating(rng, &Rules { scores_return: false, ..Rules::of(story) }),
    ),
    Kind::large(
        "near-the-cap",
        Text::new("a population that ends close to 1,000,000", "마릿수가 1,000,000에 가까워지는 게임"),
        near_the_cap,
    ),
    Kind::large(
        "most-turns",
        Text::new("as many turns as the limits allow", "제한 안에서 가장 많은 턴을 가는 게임"),
        most_turns,
    ),
];

const MONSTERS: i32 = JUDGE_MONSTERS as i32;

fn cell(rng: &mut Rng) -> Cell {
    Cell::new(rng.range(0..=SIDE - 1), rng.range(0..=SIDE - 1))
}

fn scattered(rng: &mut Rng, monsters: std::ops::RangeInclusive<i32>, turns: std::ops::RangeInclusive<i32>) -> Arena {
    let monsters = (0..rng.range(monsters)).map(|_| (cell(rng), rng.pick(&Dir::ALL))).collect();
    Arena { turns: rng.range(turns) as u32, eater: cell(rng), monsters }
}

fn crowded(rng: &mut Rng, _: Story) -> Arena {
    let mut arena = scattered(rng, 3..=MONSTERS, 2..=8);
    let cells = [arena.eater, cell(rng), cell(rng)];
    arena.monsters.iter_mut().for_each(|monster| monster.0 = rng.pick(&cells));
    arena
}

/// A small game in which `wrong` rules give another answer.
fn defeating(rng: &mut Rng, wrong: &Rules) -> Arena {
    loop {
        let arena = scattered(rng, 1..=3, 2..=10);
        if model::play(wrong, &arena, &mut Trace::default()).ok() != arena.legal_population().map(BigUint::from) {
            return arena;
        }
    }
}

/// A random game, played for as many turns as the judge would allow.
fn prolonged(rng: &mut Rng, story: Story, monsters: std::ops::RangeInclusive<i32>) -> Arena {
    let arena = scattered(rng, monsters, 1..=1);
    let turns: Vec<u32> = (1..=story.judge_turns()).collect();
    let legal = turns.partition_point(|&turns| Arena { turns, ..arena.clone() }.legal_population().is_some());
    Arena { turns: legal as u32, ..arena }
}

fn near_the_cap(rng: &mut Rng, story: Story) -> Arena {
    loop {
        let arena = prolonged(rng, story, MONSTERS..=MONSTERS);
        if arena.legal_population() >= Some(JUDGE_POPULATION / 20 * 19) {
            return arena;
        }
    }
}

fn most_turns(rng: &mut Rng, story: Story) -> Arena {
    (0..40).map(|_| prolonged(rng, story, 1..=2)).max_by_key(|arena| arena.turns).expect("forty games were made")
}
