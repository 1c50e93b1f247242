//! Four views of the same frames: a player, text, JSON and a page. None of them knows a problem.

pub mod json;
pub mod page;
pub mod player;
mod reel;
mod sheet;
pub mod text;

pub use reel::{Reel, pick_form};
pub use sheet::Glyphs;
