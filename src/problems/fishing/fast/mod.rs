//! A bouncing shark is a point going round a circle.
//!
//! ```text
//! cell    0   1   2   3          A line of L cells unrolls into a lap of 2(L−1) phases.
//! phase   0 → 1 → 2 → 3          A move at any speed is then an add and a conditional subtract,
//!         ↑           ↓          and the cell is min(phase, lap − phase).
//!         └── 5 ← 4 ←─┘
//! ```
//!
//! The live sharks are parallel arrays, largest first (`school.rs`). One pass in vector instructions
//! moves them. A second lets each claim its cell in a bitset: whoever finds it taken has met a larger
//! shark, and is dropped. So a second costs in proportion to the live sharks, and never to the sea.
//!
//! Two things make it cheaper still. If all the sharks are ever back where they began, every meeting
//! that can happen has happened, and claiming stops. And where meetings are rare, other cores look
//! ahead for the few sharks that may have one (`scout.rs`).
//!
//! Sizes are not carried along. A caught shark's phase is wound back to the cell it started in,
//! which says who it was.

mod school;
mod scout;

use super::input::{Sea, Shark};
use crate::kit::{Meter, Vectors};
use school::School;

/// Sharks are handled this many at a time, so that one word has a bit for each.
const SQUAD: usize = 64;
const VERTICAL: u32 = 1 << 31;

type Squad = [u32; SQUAD];

pub fn total_caught(sea: &Sea, vectors: Vectors, meter: &Meter) -> u64 {
    let shape = Shape { rows: sea.rows as u32, cols: sea.cols as u32 };
    let mut school = School::new(sea, shape, vectors);
    let period = school.period();
    while school.second < shape.cols {
        meter.set(school.second as usize, shape.cols as usize);
        let may_meet = (1..period).contains(&school.second);
        match scout::reach(&school).filter(|_| may_meet) {
            Some(seconds) => scout::play(&mut school, seconds, vectors),
            None => vectors.run(
                #[inline(always)]
                || school.play_second(may_meet),
            ),
        }
    }
    school.origins.iter().for_each(|&cell| _ = school.claimed.insert(cell as usize));
    let caught = |shark: &&Shark| school.claimed.contains(shape.index(shark.row.into(), shark.col.into()) as usize);
    sea.sharks.iter().filter(caught).map(|shark| u64::from(shark.size)).sum()
}

/// A shark is a *lane*, the first cell of its line with [`VERTICAL`], and a *motion*: its speed modulo
/// the lap in the high half, and its phase in the low.
#[derive(Clone, Copy)]
struct Shape {
    rows: u32,
    cols: u32,
}

impl Shape {
    /// Cells are numbered down each column, so a column's topmost shark has its lowest number.
    #[inline(always)]
    fn index(self, row: u32, col: u32) -> u32 {
        col * self.rows + row
    }

    #[inline(always)]
    fn lap(self, lane: u32) -> u32 {
        2 * (if lane & VERTICAL != 0 { self.rows } else { self.cols } - 1)
    }

    #[inline(always)]
    fn cell(self, lane: u32, motion: u32) -> u32 {
        let along = (motion & 0xffff).min(self.lap(lane) - (motion & 0xffff));
        (lane & !VERTICAL) + if lane & VERTICAL != 0 { along } else { along * self.rows }
    }

    #[inline(always)]
    fn launch(self, shark: &Shark) -> (u32, u32) {
        use std::hint::select_unpredictable as either;
        let (row, col) = (u32::from(shark.row), u32::from(shark.col));
        let (lane, along) = either(shark.is_vertical(), (self.index(0, col) | VERTICAL, row), (row, col));
        let (lap, backward) = (self.lap(lane), shark.direction & 2 == 0);
        (lane, (shark.speed % lap) << 16 | either(backward & (along > 0), lap - along, along))
    }

    /// The motion so many seconds later, or earlier.
    fn wound(self, lane: u32, motion: u32, seconds: i32) -> u32 {
        let phase = (motion & 0xffff) as i32 + (motion >> 16) as i32 * seconds;
        motion & !0xffff | phase.rem_euclid(self.lap(lane) as i32) as u32
    }

    /// Moves a squad, and returns the cells that it was in.
    #[inline(always)]
    fn advance(self, lanes: &Squad, motions: &mut Squad) -> Squad {
        let mut cells = [0; SQUAD];
        for at in 0..SQUAD {
            let (lane, motion) = (lanes[at], motions[at]);
            let ahead = (motion & 0xffff) + (motion >> 16);
            cells[at] = self.cell(lane, motion);
            motions[at] = motion & !0xffff | ahead.min(ahead.wrapping_sub(self.lap(lane)));
        }
        cells
    }
}
