//! The order in which inputs are tried: examples, small ones of every kind, then the largest.

use std::sync::Arc;

use itertools::Itertools;

use super::lab::{Halt, Lab, Trial};
use super::{Case, Pool};

/// Most wrong programs fail within these, before any trap has been searched for.
const OPENING: usize = 60;
const CHUNK: usize = 128;

/// The numbers of the small inputs, in the order of the hunt. Traps are sought only if they are reached.
pub fn small_numbers(pool: &Pool) -> impl Iterator<Item = usize> {
    let traps = std::iter::once_with(|| pool.traps()).flat_map(|traps| {
        let others = (OPENING..).filter(|number| traps.binary_search(number).is_err());
        traps.iter().copied().filter(|&number| number >= OPENING).chain(others)
    });
    (0..OPENING).chain(traps)
}

/// Runs exactly `cases` inputs, unless `settle` confirms a failure first.
pub fn hunt<T>(
    lab: &mut Lab,
    cases: usize,
    mut settle: impl FnMut(&mut Lab, Trial) -> Result<Option<T>, Halt>,
) -> Result<Option<T>, Halt> {
    let pool = lab.pool;
    let mut stage = |lab: &mut Lab, count: usize, fresh: bool, case: &(dyn Fn(usize) -> Arc<Case> + Sync)| {
        let mut done = 0;
        while done < count {
            let mut trials =
                lab.run_until(count - done, |number| case(done + number), lab.full(fresh), Trial::failed)?;
            done += trials.len();
            let hunting = lab.stage;
            if let Some(found) =
                trials.pop().filter(Trial::failed).map(|suspect| settle(lab, suspect)).transpose()?.flatten()
            {
                return Ok(Some(found));
            }
            lab.stage = hunting;
        }
        Ok(None)
    };
    let mut examples = pool.examples();
    examples.truncate(cases);
    // The first goes alone, so that a program that always hangs does so on one core and once.
    for examples in [&examples[..1], &examples[1..]] {
        if let Some(found) = stage(lab, examples.len(), true, &|number| examples[number].clone())? {
            return Ok(Some(found));
        }
    }
    let large = pool.problem.kinds().iter().filter(|kind| kind.large).count().min(cases - examples.len());
    let mut numbers = small_numbers(pool).take(cases - examples.len() - large);
    for size in std::iter::once(OPENING).chain(std::iter::repeat(CHUNK)) {
        let chunk = numbers.by_ref().take(size).collect_vec();
        if chunk.is_empty() {
            break;
        } else if let Some(found) = stage(lab, chunk.len(), false, &|at| pool.small(chunk[at]))? {
            return Ok(Some(found));
        }
    }
    let largest = pool.large();
    stage(lab, large, true, &|number| largest[number].clone())
}
