//! Smaller games, biggest cuts first.

use super::input::{Arena, SIDE};
use crate::kit::{Cell, Dir, Grid, cuts, lower};

/// Past three monsters, fewer monsters matter most; after that, fewer turns make a game easier to trace.
pub fn size(arena: &Arena) -> Vec<u64> {
    let (monsters, turns) = (arena.monsters.len() as u64, u64::from(arena.turns));
    vec![monsters.saturating_sub(3) + turns.saturating_sub(10), turns, monsters]
}

pub fn smaller(arena: &Arena) -> impl Iterator<Item = Arena> {
    let shorter = lower(arena.turns as i32, 1).map(|turns| Arena { turns: turns as u32, ..arena.clone() });
    let fewer = cuts(&arena.monsters).map(|monsters| Arena { monsters, ..*arena });
    // The game is chaotic, so a plain cut often loses the failure, and a cut with one thing changed gets it back.
    let cut = cuts(&arena.monsters)
        .filter(|kept| kept.len() + 1 == arena.monsters.len())
        .map(|monsters| Arena { monsters, ..*arena });
    let changed = cut.chain([Arena { turns: arena.turns - 1, ..arena.clone() }]).flat_map(neighbours);
    shorter.chain(fewer).chain(changed)
}

fn neighbours(arena: Arena) -> Vec<Arena> {
    let moved = Grid::from_fn(SIDE, SIDE, |_| ()).cells().map(|eater: Cell| Arena { eater, ..arena.clone() });
    let turned = itertools::iproduct!(0..arena.monsters.len(), Dir::ALL).map(|(at, facing)| {
        let mut arena = arena.clone();
        arena.monsters[at].1 = facing;
        arena
    });
    moved.chain(turned).collect()
}
