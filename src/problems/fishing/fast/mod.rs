//! A bouncing shark is a point going round a circle.
//!
//! ```text
//! cell    0   1   2   3          A line of L cells unrolls into a lap of 2(L−1) phases.
//! phase   0 → 1 → 2 → 3          A move at any speed is then an add and a conditional subtract,
//!         ↑           ↓          and the cell is min(phase, lap − phase).
//!         └── 5 ← 4 ←─┘
//! ```
//!
//! The live sharks are parallel arrays, largest first (`ranking.rs`), and a second takes them a squad at a time
//! (`school.rs`). Vector instructions move the squad. Each shark then enters its cell in a bitset (`waters.rs`): whoever
//! finds it taken has met a larger shark. Vector instructions close the ranks. So a second costs in proportion to the
//! live sharks, and never to the sea.
//!
//! Two things make it cheaper still. Where meetings are rare, all cores look ahead for the few sharks that may have one
//! (`scout.rs`). And once all the sharks are back where they began, every meeting that can happen has happened, so the
//! rest needs no playing (`settled.rs`).
//!
//! Sizes are not carried along. A caught shark's phase is wound back to the cell it started in, which says who it was.

mod ranking;
mod school;
mod scout;
mod settled;
mod waters;

use fearless_simd::{Level, dispatch, i16x16, i32x8, prelude::*, u16x16, u32x8};

use super::input::{Sea, Shark};
use crate::kit::Meter;
use school::School;
use waters::Waters;

/// Sharks are handled this many at a time.
const SQUAD: usize = 64;
/// More sharks than this are worth waking a second core for.
const MANY: usize = 100_000;
const VERTICAL: u32 = 1 << 31;

type Squad = [u32; SQUAD];

#[inline(always)]
fn eight<S: Simd>(simd: S, numbers: &[u32], start: usize) -> u32x8<S> {
    u32x8::from_slice(simd, &numbers[start..start + 8])
}

pub fn total_caught(sea: &Sea, vectors: Level, meter: &Meter) -> u64 {
    let shape = Shape { rows: sea.rows as u32, cols: sea.cols as u32 };
    let mut school = School::new(sea, shape);
    let period = school.period();
    while school.second < shape.cols {
        let done = percent_done(sea, school.second);
        meter.set(done, 100);
        if settled::is_due(&school, period) {
            settled::finish(&mut school, period, |part, whole| meter.set(done + (100 - done) * part / whole, 100));
            break;
        }
        match scout::reach(&school) {
            Some(seconds) => scout::play(&mut school, seconds.min(period), vectors),
            None => dispatch!(vectors, simd => school.play_second(simd)),
        }
    }
    weigh(sea, shape, &school.origins, &mut school.waters)
}

/// The early seconds are the costly ones: meetings thin a sea as 1/time, so the work adds up to a logarithm.
fn percent_done(sea: &Sea, second: u32) -> usize {
    let thinning = sea.sharks.len() as f32 / (2 * sea.rows * sea.cols) as f32;
    let work = |seconds: f32| (thinning * seconds).ln_1p();
    (100.0 * work(second as f32) / work(sea.cols as f32)) as usize
}

/// The total size of the sharks that began in these cells.
fn weigh(sea: &Sea, shape: Shape, origins: &[u32], empty: &mut Waters) -> u64 {
    origins.iter().for_each(|&cell| _ = empty.enter(cell));
    let weigh = |sharks: &[Shark]| {
        let mut total = 0;
        for shark in sharks {
            if empty.holds(shape.index(shark.row.into(), shark.col.into())) {
                std::hint::cold_path();
                total += u64::from(shark.size);
            }
        }
        total
    };
    by_halves(&sea.sharks, weigh).iter().sum()
}

/// A pass over each half of the sharks, on two cores if they are many.
fn by_halves<T: Send>(sharks: &[Shark], pass: impl Fn(&[Shark]) -> T + Sync) -> [T; 2] {
    let (first, second) = sharks.split_at(sharks.len() / 2);
    if sharks.len() > MANY { rayon::join(|| pass(first), || pass(second)).into() } else { [first, second].map(pass) }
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

    /// The cell just past the sea. A *ghost* rests there: it pads a squad, or stands for a caught shark.
    #[inline(always)]
    fn ashore(self) -> u32 {
        self.index(0, self.cols)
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

    /// A shark as it was a second before the start, so that every second can begin with a move.
    #[inline(always)]
    fn launch(self, shark: &Shark) -> (u32, u32) {
        use std::hint::select_unpredictable as either;
        let (row, col) = (u32::from(shark.row), u32::from(shark.col));
        let (lane, along) = either(shark.is_vertical(), (self.index(0, col) | VERTICAL, row), (row, col));
        let (lap, backward) = (self.lap(lane), shark.direction & 2 == 0);
        let speed = shark.speed % lap;
        let phase = either(backward, lap - along, along).wrapping_sub(speed);
        (lane, speed << 16 | phase.min(phase.wrapping_add(lap)))
    }

    /// The motion so many seconds later, or earlier.
    fn wound(self, lane: u32, motion: u32, seconds: i32) -> u32 {
        let phase = (motion & 0xffff) as i32 + (motion >> 16) as i32 * seconds;
        motion & !0xffff | phase.rem_euclid(self.lap(lane) as i32) as u32
    }

    /// A squad's motions after a move, and the cells that it has come to.
    #[inline(always)]
    fn advance<S: Simd>(self, simd: S, lanes: &Squad, motions: &Squad) -> (Squad, Squad) {
        let (mut after, mut cells, all) = ([0; SQUAD], [0; SQUAD], |number: u32| u32x8::splat(simd, number));
        for at in (0..SQUAD).step_by(8) {
            let (lane, motion) = (eight(simd, lanes, at), eight(simd, motions, at));
            let vertical = lane.bitcast::<i32x8<S>>().simd_lt(0);
            // Worked in halves. The high half of a lap or a stride is zero, so the speed rides along unharmed.
            let lap: u16x16<S> = vertical.select(all(self.lap(VERTICAL)), all(self.lap(0))).bitcast();
            let stride: i16x16<S> = vertical.select(all(1), all(self.rows)).bitcast();
            let ahead: u16x16<S> = (motion + (motion >> 16)).bitcast();
            let moved = ahead.min(ahead - lap);
            let along: i16x16<S> = moved.min(lap - moved).bitcast();
            let cell = (lane & !VERTICAL) + along.pairwise_dot_product(stride).bitcast::<u32x8<S>>();
            moved.bitcast::<u32x8<S>>().store_slice(&mut after[at..at + 8]);
            cell.store_slice(&mut cells[at..at + 8]);
        }
        (after, cells)
    }
}
