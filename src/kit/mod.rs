//! The vocabulary that families and the shared code have in common.

pub mod batch;
mod bits;
mod family;
mod fault;
mod frame;
mod grid;
mod lines;
mod meter;
mod mistake;
mod problem;
mod rng;
mod scanner;
mod shrinking;
mod text;
mod trace;
#[cfg(test)]
mod vectors;

pub use bits::{Bits, members};
pub use family::{About, Family, Kind, KindAbout, Stop, same_words};
pub use fault::{Fault, cannot_read};
pub use frame::{Board, Colour, Frame, Look, Mark, Piece, Shape};
pub use grid::{Cell, Dir, Grid};
pub use lines::decode;
pub use meter::Meter;
pub use mistake::{Catalogue, Form, Habit, Mistake, MistakeAbout, Theory};
pub use problem::{BULKY, Entry, Game, Problem};
pub use rng::Rng;
pub use scanner::{Field, Scanner};
pub use shrinking::{cuts, lower};
pub use text::{Lang, Message, Text, abridged, grouped, plural, printable};
pub use trace::Trace;
#[cfg(test)]
pub use vectors::every_vector_path;

pub(crate) use mistake::form;
pub(crate) use text::say;
