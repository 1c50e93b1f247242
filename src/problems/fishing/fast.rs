//! A bouncing shark is a point going round a circle.
//!
//! ```text
//! cell    0   1   2   3          A line of L cells unrolls into a lap of 2(L−1) phases.
//! phase   0 → 1 → 2 → 3          A move at any speed is then an add and a conditional subtract,
//!         ↑           ↓          and the cell is min(phase, lap − phase).
//!         └── 5 ← 4 ←─┘
//! ```
//!
//! The live sharks are parallel arrays, largest first. One pass in vector instructions moves them
//! all. A second lets each claim its cell in a bitset: whoever finds it taken has met a larger
//! shark, and is dropped. So a second costs in proportion to the live sharks, and never to the sea.
//!
//! Sizes are not carried along. A caught shark's phase is wound back to the cell it started in,
//! which says who it was.

use super::input::{Sea, Shark};
use crate::kit::{Bits, Meter, Vectors};

/// Sharks are moved and then settled in batches that stay in the first-level cache.
const BATCH: usize = 512;
const VERTICAL: u32 = 1 << 31;

pub fn total_caught(sea: &Sea, vectors: Vectors, meter: &Meter) -> u64 {
    vectors.run(
        #[inline(always)]
        || {
            let shape = Shape { rows: sea.rows as u32, cols: sea.cols as u32 };
            let mut school = School::new(sea, shape);
            let mut origins = Vec::new();
            for second in 0..shape.cols {
                meter.set(second as usize, shape.cols as usize);
                origins.extend(school.settle_catch_and_move(second));
            }
            origins.iter().for_each(|&cell| _ = school.claimed.insert(cell as usize));
            let caught =
                |shark: &&Shark| school.claimed.contains(shape.index(shark.row.into(), shark.col.into()) as usize);
            sea.sharks.iter().filter(caught).map(|shark| u64::from(shark.size)).sum()
        },
    )
}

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
    fn cell(self, lane: u32, phase: u32) -> u32 {
        let along = phase.min(self.lap(lane) - phase);
        (lane & !VERTICAL) + if lane & VERTICAL != 0 { along } else { along * self.rows }
    }

    /// A shark as its (lane, motion).
    #[inline(always)]
    fn launch(self, shark: &Shark) -> (u32, u32) {
        let (row, col) = (u32::from(shark.row), u32::from(shark.col));
        let (lane, along) =
            std::hint::select_unpredictable(shark.is_vertical(), (self.index(0, col) | VERTICAL, row), (row, col));
        let (lap, backward) = (self.lap(lane), shark.direction & 2 == 0);
        let phase = std::hint::select_unpredictable(backward & (along > 0), lap - along, along);
        (lane, (shark.speed % lap) << 16 | phase)
    }
}

struct School {
    shape: Shape,
    /// The first cell of each shark's line, and [`VERTICAL`].
    lanes: Vec<u32>,
    /// Speed modulo the lap in the high half, and phase in the low.
    motions: Vec<u32>,
    /// Empty between seconds.
    claimed: Bits,
    /// The cells claimed in this second, kept only when wiping those beats wiping the whole sea.
    dirty: Vec<u32>,
}

impl School {
    #[inline(always)]
    fn new(sea: &Sea, shape: Shape) -> Self {
        let (mut lanes, mut motions) = (vec![0; sea.sharks.len()], vec![0; sea.sharks.len()]);
        for_each_by_size(
            &sea.sharks,
            #[inline(always)]
            |place, shark| (lanes[place], motions[place]) = shape.launch(shark),
        );
        Self { shape, lanes, motions, claimed: Bits::new((shape.rows * shape.cols) as usize), dirty: Vec::new() }
    }

    /// The fights left from the last second, then this second's catch and move. Returns where the caught shark began.
    #[inline(always)]
    fn settle_catch_and_move(&mut self, second: u32) -> Option<u32> {
        let (shape, count) = (self.shape, self.lanes.len());
        let sparse = count * 16 < self.claimed.words().len();
        let (mut top_row, mut caught, mut alive) = (shape.rows, None, 0);
        let (mut cells, mut lanes, mut motions) = ([0; BATCH], [0; BATCH], [0; BATCH]);
        for start in (0..count).step_by(BATCH) {
            let size = BATCH.min(count - start);
            let (cells, lanes, motions) = (&mut cells[..size], &mut lanes[..size], &mut motions[..size]);
            let (old_lanes, old_motions) = (&self.lanes[start..start + size], &self.motions[start..start + size]);
            let (column, mut nearest) = (shape.index(0, second), u32::MAX);
            for at in 0..size {
                let (lane, motion) = (old_lanes[at], old_motions[at]);
                let (phase, ahead) = (motion & 0xffff, (motion & 0xffff) + (motion >> 16));
                cells[at] = shape.cell(lane, phase);
                nearest = nearest.min(cells[at].wrapping_sub(column));
                lanes[at] = lane;
                motions[at] = motion & !0xffff | ahead.min(ahead.wrapping_sub(shape.lap(lane)));
            }
            let (claimed, kept_lanes, kept_motions) = (&mut self.claimed, &mut self.lanes[..], &mut self.motions[..]);
            let mut claim = |sharks: std::ops::Range<usize>| {
                for at in sharks {
                    (kept_lanes[alive], kept_motions[alive]) = (lanes[at], motions[at]);
                    alive += usize::from(claimed.insert(cells[at] as usize));
                }
                alive
            };
            let mut rest = 0;
            if nearest < top_row {
                // The first on that cell is its largest, so it survives and lands at `alive`.
                rest = cells.iter().take_while(|&&cell| cell != column + nearest).count();
                (top_row, caught) = (nearest, Some(claim(0..rest)));
            }
            claim(rest..size);
            if sparse {
                self.dirty.extend_from_slice(cells);
            }
        }
        self.lanes.truncate(alive);
        self.motions.truncate(alive);
        let words = self.claimed.words();
        if sparse {
            self.dirty.drain(..).for_each(|cell| words[cell as usize / 64] = 0);
        } else {
            words.fill(0);
        }
        caught.map(|at| self.origin(at, second + 1))
    }

    /// Takes a shark out, and winds it back by `moves`.
    fn origin(&mut self, at: usize, moves: u32) -> u32 {
        let (lane, motion) = (self.lanes.remove(at), self.motions.remove(at));
        let lap = self.shape.lap(lane);
        self.shape.cell(lane, ((motion & 0xffff) + (lap - (motion >> 16)) * moves) % lap)
    }
}

/// Tells each shark's place, largest first. Sizes differ, so where they lie close a bitset ranks them without a sort.
#[inline(always)]
fn for_each_by_size(sharks: &[Shark], mut visit: impl FnMut(usize, &Shark)) {
    let largest = sharks.iter().map(|shark| shark.size).max().unwrap_or(0) as usize;
    if largest > 64 * sharks.len() {
        let mut order: Vec<u64> = (0..).zip(sharks).map(|(at, shark)| u64::from(!shark.size) << 32 | at).collect();
        order.sort_unstable();
        return order.iter().enumerate().for_each(|(place, &key)| visit(place, &sharks[key as u32 as usize]));
    }
    let mut gaps = Bits::new(largest + 1);
    sharks.iter().for_each(|shark| _ = gaps.insert(largest - shark.size as usize));
    let words = gaps.words();
    let before: Vec<u32> =
        words.iter().scan(0, |sum, word| Some(std::mem::replace(sum, *sum + word.count_ones()))).collect();
    for shark in sharks {
        let gap = largest - shark.size as usize;
        visit((before[gap / 64] + (words[gap / 64] & ((1 << (gap % 64)) - 1)).count_ones()) as usize, shark);
    }
}
