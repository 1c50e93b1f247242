//! The live sharks, and one second of their lives.

use super::super::input::{Sea, Shark};
use super::{SQUAD, Shape, Squad, VERTICAL};
use crate::kit::{Bits, Vectors};

pub struct School {
    pub shape: Shape,
    /// The seconds played. The sharks have made as many moves, and have yet to fight over the last.
    pub second: u32,
    /// The arrays run a squad past this many, so that every squad can be loaded whole.
    pub count: usize,
    pub lanes: Vec<u32>,
    pub motions: Vec<u32>,
    /// Empty between seconds.
    pub claimed: Bits,
    /// The cells claimed in this second, kept only when wiping those beats wiping the whole sea.
    dirty: Vec<u32>,
    /// Where each caught shark began.
    pub origins: Vec<u32>,
}

impl School {
    pub fn new(sea: &Sea, shape: Shape, vectors: Vectors) -> Self {
        let (count, ranking) = (sea.sharks.len(), Ranking::new(&sea.sharks));
        let (mut lanes, mut motions) = (vec![0; count + SQUAD], vec![0; count + SQUAD]);
        // Scattering is all cache and page misses, so a large sea gives each array a core.
        if count > 100_000 {
            std::thread::scope(|scope| {
                scope.spawn(|| ranking.visit(vectors, |place, shark| lanes[place] = shape.launch(shark).0));
                ranking.visit(vectors, |place, shark| motions[place] = shape.launch(shark).1);
            });
        } else {
            ranking.visit(vectors, |place, shark| (lanes[place], motions[place]) = shape.launch(shark));
        }
        let claimed = Bits::new((shape.rows * shape.cols) as usize);
        Self { shape, second: 0, count, lanes, motions, claimed, dirty: Vec::new(), origins: Vec::new() }
    }

    /// The seconds after which every shark is back where it began.
    pub fn period(&self) -> u32 {
        let [across, down] = [0, VERTICAL].map(|axis| {
            let sharks = self.lanes.iter().zip(&self.motions[..self.count]).filter(|shark| shark.0 & VERTICAL == axis);
            let lap = self.shape.lap(axis);
            let common = sharks
                .map(|shark| shark.1 >> 16)
                .try_fold(lap, |common, speed| (common > 1).then(|| gcd(speed, common)));
            lap / common.unwrap_or(1)
        });
        across / gcd(across, down) * down
    }

    /// The fights left from the last second, then this second's catch and move.
    #[inline(always)]
    pub fn play_second(&mut self, may_meet: bool) {
        let (shape, column, words) = (self.shape, self.shape.index(0, self.second), self.claimed.words());
        let sparse = may_meet && self.count * 16 < words.len();
        let (mut top_row, mut caught, mut alive) = (shape.rows, None, 0);
        for start in (0..self.count).step_by(SQUAD) {
            let (lanes, mut motions) = (squad(&self.lanes, start), squad(&self.motions, start));
            let cells = &shape.advance(&lanes, &mut motions)[..SQUAD.min(self.count - start)];
            let eaten = if may_meet { claim(words, cells) } else { 0 };
            let nearest = cells.iter().fold(u32::MAX, |nearest, cell| nearest.min(cell.wrapping_sub(column)));
            if nearest < top_row {
                // The first on that cell is its largest, so it is not among the eaten.
                let at = cells.iter().take_while(|&&cell| cell != column + nearest).count();
                (top_row, caught) = (nearest, Some(alive + at - (eaten & ((1 << at) - 1)).count_ones() as usize));
            }
            if sparse {
                self.dirty.extend_from_slice(cells);
            }
            close_ranks(&mut self.lanes[alive..], &mut self.motions[alive..], &lanes, &motions, eaten);
            alive += cells.len() - eaten.count_ones() as usize;
        }
        if sparse {
            self.dirty.drain(..).for_each(|cell| words[cell as usize / 64] = 0);
        } else if may_meet {
            words.fill(0);
        }
        (self.second, self.count) = (self.second + 1, alive);
        if let Some(at) = caught {
            self.note_catch(at);
            self.lanes.copy_within(at + 1..alive, at);
            self.motions.copy_within(at + 1..alive, at);
            self.count -= 1;
        }
    }

    pub fn note_catch(&mut self, at: usize) {
        let lane = self.lanes[at];
        self.origins.push(self.shape.cell(lane, self.shape.wound(lane, self.motions[at], -(self.second as i32))));
    }
}

#[inline(always)]
pub fn squad(numbers: &[u32], start: usize) -> Squad {
    *numbers[start..].first_chunk().expect("the arrays run a squad past the live sharks")
}

/// Sets the bit of each of up to 64 cells in order, and returns a bit for each that found its own set already.
///
/// No address here depends on a result. If one did, each shark would wait for the last one's cache miss.
#[inline(always)]
fn claim(words: &mut [u64], cells: &[u32]) -> u64 {
    let mut taken = 0;
    for (at, cell) in cells.iter().enumerate() {
        let word = &mut words[*cell as usize / 64];
        taken |= (*word >> (cell % 64) & 1) << at;
        *word |= 1 << (cell % 64);
    }
    taken
}

/// Writes a squad's survivors one after another.
#[inline(always)]
fn close_ranks(kept_lanes: &mut [u32], kept_motions: &mut [u32], lanes: &Squad, motions: &Squad, eaten: u64) {
    let (kept_lanes, kept_motions) = (&mut kept_lanes[..SQUAD], &mut kept_motions[..SQUAD]);
    kept_lanes.copy_from_slice(lanes);
    kept_motions.copy_from_slice(motions);
    let first = eaten.trailing_zeros() as usize;
    let mut kept = first;
    for at in first..SQUAD {
        (kept_lanes[kept % SQUAD], kept_motions[kept % SQUAD]) = (lanes[at], motions[at]);
        kept += (!eaten >> at & 1) as usize;
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Each shark's place, largest first.
struct Ranking<'a> {
    sharks: &'a [Shark],
    largest: u32,
    method: Method,
}

enum Method {
    /// Sizes differ, so where they lie close a bitset ranks them: each word of it, with the bits set before that word.
    Counted(Vec<(u64, u32)>),
    /// Inverted size in the high half, and place in the input in the low.
    Sorted(Vec<u64>),
}

impl<'a> Ranking<'a> {
    fn new(sharks: &'a [Shark]) -> Self {
        let largest = sharks.iter().map(|shark| shark.size).max().unwrap_or(0);
        let method = if largest as usize > 64 * sharks.len() {
            let mut order: Vec<u64> = (0..).zip(sharks).map(|(at, shark)| u64::from(!shark.size) << 32 | at).collect();
            order.sort_unstable();
            Method::Sorted(order)
        } else {
            let mut gaps = Bits::new(largest as usize + 1);
            if largest as usize == sharks.len() {
                // Every size from 1 up is there.
                gaps.words().fill(u64::MAX);
            } else {
                sharks.iter().for_each(|shark| _ = gaps.insert((largest - shark.size) as usize));
            }
            Method::Counted(
                gaps.words()
                    .iter()
                    .scan(0, |sum, &word| Some((word, std::mem::replace(sum, *sum + word.count_ones()))))
                    .collect(),
            )
        };
        Self { sharks, largest, method }
    }

    #[inline(always)]
    fn visit(&self, vectors: Vectors, mut visit: impl FnMut(usize, &Shark)) {
        match &self.method {
            Method::Sorted(order) => {
                order.iter().enumerate().for_each(|(place, &key)| visit(place, &self.sharks[key as u32 as usize]))
            }
            Method::Counted(words) => vectors.run(
                #[inline(always)]
                || {
                    for shark in self.sharks {
                        let gap = self.largest - shark.size;
                        let (word, before) = words[gap as usize / 64];
                        visit((before + (word & ((1 << (gap % 64)) - 1)).count_ones()) as usize, shark);
                    }
                },
            ),
        }
    }
}
