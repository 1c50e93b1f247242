//! A program's recorded variables against a game's scenes. It knows no language and no problem.
//!
//! `steps.rs` has the steps in order, and `docs/diagnosis.md` the method. The words:
//!
//! - A *fact* is something that the scenes show, such as the knights' health.
//! - A *column* is a way into a variable, such as `knights[i].hp`.
//! - A *view* says how a column's indices and numbers stand for a fact's. With all three, a variable is *bound*.
//! - A *checkpoint* is a place in the program at which a bound variable should equal its fact after some phase.
//! - An *alarm* is the first time in a run that it does not.

mod binding;
mod checkpoint;
mod column;
mod fact;
mod lines;
mod meaning;
mod naming;
mod play;
mod readings;
mod report;
mod sample;
mod search;
mod steps;
mod suspicion;
mod timing;
mod trust;
mod turn_loop;
mod view;

pub use report::{Fault, Followed, Line, Reading, Variable, WrongStep};
pub use sample::Attempt;
pub use steps::follow;
