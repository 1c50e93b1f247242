//! Looks ahead in a sparse sea, on all cores.
//!
//! Where a shark will be does not depend on any other, so each core can take some of the coming seconds and
//! list the few sharks that matter in them: those in the angler's column, and those that may share a cell.
//! Folding the sea onto a sieve that fits in the cache finds the latter, with some false alarms. Only the
//! listed sharks are then played in order, exactly.

use std::ops::Range;

use rayon::prelude::*;

use super::SQUAD;
use super::school::{School, squad};
use crate::kit::{Bits, Vectors, members};

/// 256 KB and 32 KB: the second-level cache and the first. More sharks than `MOST_SHARKS` would clog them.
const SIEVE_WORDS: usize = 1 << 16;
const ALARM_WORDS: usize = 1 << 13;
const MOST_SHARKS: usize = 300_000;

/// A shark's place in the school, and its cell.
type Sighting = (u32, u32);

/// How many seconds to look ahead, if that pays: few enough that hardly any scouted shark is dead by its second.
pub fn reach(school: &School) -> Option<u32> {
    let seconds = (school.shape.rows * school.shape.cols / (4 * school.count.max(1) as u32))
        .min(256)
        .min(school.shape.cols - school.second);
    (seconds >= 8 && (4000..MOST_SHARKS).contains(&school.count)).then_some(seconds)
}

pub fn play(school: &mut School, seconds: u32, vectors: Vectors) {
    let share = seconds.div_ceil(rayon::current_num_threads() as u32).max(4);
    let scouts = (0..seconds.div_ceil(share)).into_par_iter().map(|part| part * share..seconds.min((part + 1) * share));
    let reports: Vec<Vec<Sighting>> = scouts
        .flat_map_iter(|ahead| {
            vectors.run(
                #[inline(always)]
                || scout(school, ahead),
            )
        })
        .collect();

    let (shape, mut gone) = (school.shape, Bits::new(school.count));
    for (second, sightings) in (school.second..).zip(reports) {
        let (mut top_row, mut caught) = (shape.rows, None);
        for &(place, cell) in &sightings {
            let row = cell.wrapping_sub(shape.index(0, second));
            if gone.contains(place as usize) || !school.claimed.insert(cell as usize) {
                gone.insert(place as usize);
            } else if row < top_row {
                (top_row, caught) = (row, Some(place as usize));
            }
        }
        sightings.iter().for_each(|&(_, cell)| school.claimed.words()[cell as usize / 64] = 0);
        if let Some(place) = caught {
            gone.insert(place);
            school.note_catch(place);
        }
    }
    let mut alive = 0;
    for place in (0..school.count).filter(|&place| !gone.contains(place)) {
        let lane = school.lanes[place];
        (school.lanes[alive], school.motions[alive]) = (lane, shape.wound(lane, school.motions[place], seconds as i32));
        alive += 1;
    }
    (school.second, school.count) = (school.second + seconds, alive);
}

/// For each second so far `ahead`, the sharks that matter in it, largest first.
#[inline(always)]
fn scout(school: &School, ahead: Range<u32>) -> Vec<Vec<Sighting>> {
    let (shape, count) = (school.shape, school.count);
    let wound = |(&lane, &motion)| shape.wound(lane, motion, ahead.start as i32);
    let mut motions: Vec<u32> =
        school.lanes.iter().zip(&school.motions).take(count.next_multiple_of(SQUAD)).map(wound).collect();
    let mut cells = vec![0; motions.len()];
    let (mut sieve, mut alarms, mut reports) = (vec![0u32; SIEVE_WORDS], [0u32; ALARM_WORDS], Vec::new());
    let sieve = &mut sieve[..SIEVE_WORDS];
    let alarm = |cell: u32| cell as usize / 32 % ALARM_WORDS;
    for second in ahead {
        // The arrays' padding swims along too, which costs at most a few more false alarms.
        for (start, (motions, cells)) in
            (0..).step_by(SQUAD).zip(motions.as_chunks_mut().0.iter_mut().zip(cells.as_chunks_mut().0))
        {
            *cells = shape.advance(&squad(&school.lanes, start), motions);
            for &cell in &*cells {
                let (word, bit) = (&mut sieve[cell as usize / 32 % SIEVE_WORDS], 1 << (cell % 32));
                if std::mem::replace(word, *word | bit) & bit != 0 {
                    std::hint::cold_path();
                    alarms[alarm(cell)] |= bit;
                }
            }
        }
        let (column, mut sightings) = (shape.index(0, school.second + second), Vec::new());
        for (start, cells) in (0..).step_by(SQUAD).zip(cells.as_chunks::<SQUAD>().0) {
            let mut matter = 0;
            for (half, cells) in cells.as_chunks::<32>().0.iter().enumerate() {
                let mut bits = 0;
                for (at, &cell) in cells.iter().enumerate() {
                    bits |= (alarms[alarm(cell)] >> (cell % 32) & 1
                        | u32::from(cell.wrapping_sub(column) < shape.rows))
                        << at;
                }
                matter |= u64::from(bits) << (32 * half);
            }
            sightings
                .extend(members(matter).filter(|at| start + at < count).map(|at| ((start + at) as u32, cells[at])));
        }
        reports.push(sightings);
        sieve.fill(0);
        alarms.fill(0);
    }
    reports
}
