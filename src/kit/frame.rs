//! A snapshot of a game. Frames describe things, not drawing, so no viewer knows a problem.

use std::sync::Arc;

use serde::Serialize;

use super::{Cell, Dir, Message, Text};

#[derive(Clone, Debug)]
pub struct Frame {
    /// 0 before the first turn.
    pub turn: u32,
    pub phase: &'static str,
    pub title: Message,
    /// What happened, and why.
    pub caption: Message,
    pub board: Arc<Board>,
    pub pieces: Vec<Piece>,
    pub marks: Vec<Mark>,
    /// Running figures, such as the score.
    pub totals: Vec<(Text, String)>,
    /// On the last frame: what a program should print.
    pub answer: Option<String>,
}

impl Frame {
    pub fn new(board: &Arc<Board>, phase: &'static str, title: Message, caption: Message) -> Self {
        let (pieces, marks, totals) = Default::default();
        Self { turn: 0, phase, title, caption, board: board.clone(), pieces, marks, totals, answer: None }
    }

    /// Marks `cells`, if there are any.
    pub fn mark(&mut self, look: &'static Look, cells: impl IntoIterator<Item = Cell>) {
        let cells: Vec<Cell> = cells.into_iter().collect();
        self.marks.extend((!cells.is_empty()).then_some(Mark { look, cells }));
    }
}

#[derive(Debug, Serialize)]
pub struct Board {
    pub rows: i32,
    pub cols: i32,
    /// In row order.
    pub walls: Vec<Cell>,
}

/// How one kind of piece or mark is told from the others: by symbol and shape as well as by colour.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Look {
    pub kind: &'static str,
    pub name: Text,
    /// One ASCII character.
    pub symbol: char,
    pub shape: Shape,
    pub colour: Colour,
    /// What a piece's `values` stand for: the letter that goes before each, and its name.
    pub values: &'static [(char, Text)],
}

impl Look {
    pub const fn new(kind: &'static str, name: Text, symbol: char, shape: Shape, colour: Colour) -> Self {
        Self { kind, name, symbol, shape, colour, values: &[] }
    }

    pub const fn with_values(self, values: &'static [(char, Text)]) -> Self {
        Self { values, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Disc,
    Ring,
    Diamond,
    Cross,
    /// Marks only: a tint over the cells.
    Area,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Red,
    Blue,
    Green,
    Yellow,
    Purple,
    Grey,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub look: &'static Look,
    /// The same thing has the same id in every frame.
    pub id: u32,
    pub cell: Cell,
    pub facing: Option<Dir>,
    pub label: Option<String>,
    /// How many identical things this stands for, in decimal, since counts outgrow machine words.
    pub count: Option<String>,
    pub values: Vec<u64>,
    /// The cells it came through in this phase, from where it began to `cell`; straight runs give only their ends.
    pub path: Vec<Cell>,
}

impl Piece {
    pub fn new(look: &'static Look, id: u32, cell: Cell) -> Self {
        Self { look, id, cell, facing: None, label: None, count: None, values: Vec::new(), path: Vec::new() }
    }
}

/// Points at cells without being part of the game's state.
#[derive(Clone, Debug)]
pub struct Mark {
    pub look: &'static Look,
    pub cells: Vec<Cell>,
}
