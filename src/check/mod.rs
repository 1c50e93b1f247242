//! From "wrong" to a tiny failing input and the rule behind it: hunt, shrink, diagnose.
//!
//! A program is only a closure that runs an input. Every budget counts runs and every choice goes by
//! position, never by who finished first, so a seed gives one result on any number of cores.

mod batches;
#[cfg(test)]
mod contract;
mod diagnose;
mod explain;
mod finding;
mod hunt;
mod investigate;
mod lab;
mod observe;
mod pool;
mod reading;
mod shrink;

use std::sync::Arc;

pub use finding::{Diagnosis, Failure, Finding, STATE_KEPT, STRAY_OUTPUT, Verdict};
pub use lab::{Stage, Subject};
pub use pool::{Case, Pool};
pub use shrink::smallest_example;

use crate::kit::Message;
use lab::{Halt, Lab};

pub const DEFAULT_CASES: usize = 300;
pub const DEFAULT_SEED: u64 = 1;

pub struct Options<'a> {
    pub cases: usize,
    pub seconds: f64,
    /// The exam's T-case form.
    pub multi: bool,
    /// Stop at the first confirmed failure, with no diagnosis.
    pub quick: bool,
    /// The learner's own input, in place of a hunt. Only the T-case form has several.
    pub own: &'a [Arc<Case>],
    pub progress: &'a (dyn Fn(Stage, usize) + Sync),
}

pub fn check(pool: &Pool, subject: Subject, options: &Options) -> Result<Finding, Message> {
    let attempt = |warm| {
        let mut lab = Lab::new(pool, subject, options, warm);
        if options.multi {
            batches::check(&mut lab)
        } else {
            investigate::check(&mut lab, options.own.first(), options.cases)
        }
    };
    match attempt(true).or_else(|halt| if let Halt::WarmDiffers = halt { attempt(false) } else { Err(halt) }) {
        Ok(finding) => Ok(finding),
        Err(Halt::Impossible(why)) => Err(why),
        Err(Halt::WarmDiffers) => unreachable!("the second attempt makes no warm run"),
    }
}
