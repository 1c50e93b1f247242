//! What the scenes show, as tables of numbers.

use std::ops::Deref;
use std::sync::Arc;

use itertools::Itertools;

use crate::kit::{Board, Cell, Frame, Grid, Look, Message, Piece, Scene, Text, say};

/// An entry is nothing where the cell is empty, or the piece is gone.
type Entries = Grid<Option<i64>>;

/// A fact at one step.
pub struct Table {
    pub entries: Entries,
    /// The board under a layer.
    pub board: Option<Arc<Board>>,
}

impl Table {
    /// What a layer holds on a wall has no effect, so right programs differ there.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.board.as_ref().is_some_and(|board| board.is_wall(cell))
    }

    /// With the empty entries at the end.
    pub fn closed_up(&self) -> Self {
        let values = self.values().iter().copied().sorted_by_key(Option::is_none).collect();
        Self { entries: Grid::from_values(self.rows, self.cols, values), board: None }
    }
}

impl Deref for Table {
    type Target = Entries;

    fn deref(&self) -> &Entries {
        &self.entries
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Row,
    Col,
    Facing,
    Value(usize),
    /// Its number in the input, from 1.
    Label,
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// One look may lie on several boards.
    Layer {
        look: &'static Look,
        nth: usize,
    },
    /// A total such as "90° (2, 3)" holds several numbers.
    Total {
        name: Text,
        nth: usize,
    },
    InEachCell(&'static Look, Property),
    OfEachPiece(&'static Look, Property),
    OfOnlyPiece(&'static Look, Property),
    /// The one cell that a phase has chosen.
    OfMark(&'static Look, Property),
}

fn numbers_in(text: &str) -> impl Iterator<Item = i64> {
    text.split(|letter: char| !letter.is_ascii_digit() && letter != '-').filter_map(|word| word.parse().ok())
}

fn label(piece: &Piece) -> Option<i64> {
    let label = piece.label.as_ref()?;
    label.parse().ok().filter(|&number| number > 0).or(Some(piece.id.into()))
}

fn one(number: i64) -> Entries {
    Grid::from_values(1, 1, vec![Some(number)])
}

impl Property {
    fn of(self, piece: &Piece) -> Option<i64> {
        match self {
            Self::Row => Some(piece.cell.row.into()),
            Self::Col => Some(piece.cell.col.into()),
            Self::Facing => piece.facing.map(|dir| dir as i64),
            Self::Value(at) => piece.values.get(at).copied(),
            Self::Label => label(piece),
            Self::Count => piece.count.as_ref().map_or(Some(1), |count| count.parse().ok()),
        }
    }

    fn name(self, look: &Look) -> Text {
        match self {
            Self::Row => Text::new("row", "행"),
            Self::Col => Text::new("column", "열"),
            Self::Facing => Text::new("direction", "방향"),
            Self::Value(at) => look.values[at].name,
            Self::Label => Text::new("number", "번호"),
            Self::Count => Text::new("count", "수"),
        }
    }
}

impl Fact {
    /// Every fact that any of these scenes shows.
    pub fn all<'a>(scenes: impl Iterator<Item = &'a Scene>) -> Vec<Self> {
        let mut facts = Vec::new();
        let mut crowded = Vec::new();
        for scene in scenes {
            for fact in Self::shown_in(scene) {
                if !facts.contains(&fact) {
                    facts.push(fact);
                }
            }
            let several = scene.pieces.iter().map(|piece| piece.look.kind).duplicates();
            let wide = scene.marks.iter().filter(|mark| mark.cells.len() > 1).map(|mark| mark.look.kind);
            crowded = crowded.into_iter().chain(several).chain(wide).unique().collect();
        }
        facts.retain(|fact| match fact {
            Self::OfOnlyPiece(look, _) | Self::OfMark(look, _) => !crowded.contains(&look.kind),
            // Nobody keeps a board for the direction of one piece.
            Self::InEachCell(look, Property::Facing) => crowded.contains(&look.kind),
            _ => true,
        });
        facts
    }

    fn shown_in(scene: &Scene) -> Vec<Self> {
        let mut facts = Vec::new();
        for (at, layer) in scene.layers.iter().enumerate() {
            let nth = scene.layers[..at].iter().filter(|other| other.look == layer.look).count();
            facts.push(Self::Layer { look: layer.look, nth });
        }
        for total in &scene.totals {
            facts.extend((0..numbers_in(&total.value).count()).map(|nth| Self::Total { name: total.name, nth }));
        }
        for piece in scene.pieces.iter().unique_by(|piece| piece.look.kind) {
            let look = piece.look;
            let values = (0..look.values.len()).map(Property::Value);
            let own = values.chain(piece.facing.map(|_| Property::Facing)).collect_vec();
            let placed = [&[Property::Row, Property::Col], &own[..]].concat();
            facts.extend(own.iter().chain(&[Property::Count]).map(|&it| Self::InEachCell(look, it)));
            if piece.label.is_some() {
                facts.push(Self::InEachCell(look, Property::Label));
                facts.extend(placed.iter().chain(&[Property::Count]).map(|&it| Self::OfEachPiece(look, it)));
            } else {
                facts.extend(placed.iter().map(|&it| Self::OfOnlyPiece(look, it)));
            }
        }
        for mark in &scene.marks {
            facts.extend([Property::Row, Property::Col].map(|property| Self::OfMark(mark.look, property)));
        }
        facts
    }

    /// The fact in each frame of one game.
    pub fn tables(self, frames: &[Frame]) -> Vec<Option<Table>> {
        let pieces = match self {
            Self::OfEachPiece(look, _) => {
                let all = frames.iter().flat_map(|frame| &frame.scene.pieces);
                all.filter(|piece| piece.look.kind == look.kind).filter_map(label).max().unwrap_or(0)
            }
            _ => 0,
        };
        let table = |frame: &Frame| {
            let entries = self.entries(&frame.scene, pieces as i32)?;
            let board = matches!(self, Self::Layer { .. }).then(|| frame.scene.board.clone());
            Some(Table { entries, board })
        };
        frames.iter().map(table).collect()
    }

    fn entries(self, scene: &Scene, most_pieces: i32) -> Option<Entries> {
        let pieces = |look: &'static Look| scene.pieces.iter().filter(move |piece| piece.look.kind == look.kind);
        match self {
            Self::Layer { look, nth } => {
                let layer = scene.layers.iter().filter(|layer| layer.look == look).nth(nth)?;
                Some(layer.numbers.map(|&number| (number > 0 && Some(number) != layer.blank).then_some(number)))
            }
            Self::Total { name, nth } => {
                let total = scene.totals.iter().find(|total| total.name == name)?;
                numbers_in(&total.value).nth(nth).map(one)
            }
            Self::InEachCell(look, property) => {
                let main = &scene.board.panels[0];
                let mut table = Entries::from_fn(main.rows, main.cols, |_| None);
                for piece in pieces(look) {
                    for cell in piece.cells().filter(|cell| cell.within(main.rows, main.cols)) {
                        let number = property.of(piece)?;
                        let both = |other: i64| match property {
                            Property::Count => other.saturating_add(number),
                            _ => other.max(number),
                        };
                        table[cell] = Some(table[cell].map_or(number, both));
                    }
                }
                Some(table)
            }
            Self::OfEachPiece(look, property) => {
                let numbered = |cell: Cell| pieces(look).find(|piece| label(piece) == Some(i64::from(cell.col) + 1));
                Some(Entries::from_fn(1, most_pieces, |cell| property.of(numbered(cell)?)))
            }
            Self::OfOnlyPiece(look, property) => property.of(pieces(look).next()?).map(one),
            Self::OfMark(look, property) => {
                let cell = scene.marks.iter().find(|mark| mark.look == look)?.cells.first()?;
                Some(one(if property == Property::Row { cell.row } else { cell.col }.into()))
            }
        }
    }

    pub fn look(self) -> Option<&'static Look> {
        match self {
            Self::Total { .. } => None,
            Self::Layer { look, .. } | Self::InEachCell(look, _) | Self::OfEachPiece(look, _) => Some(look),
            Self::OfOnlyPiece(look, _) | Self::OfMark(look, _) => Some(look),
        }
    }

    pub fn property(self) -> Option<Property> {
        match self {
            Self::Layer { .. } | Self::Total { .. } => None,
            Self::InEachCell(_, it) | Self::OfEachPiece(_, it) | Self::OfOnlyPiece(_, it) | Self::OfMark(_, it) => {
                Some(it)
            }
        }
    }

    /// Whether a column with so many indices could hold it. A layer of one row is a list.
    pub fn takes(self, indices: usize) -> bool {
        match self {
            Self::Layer { .. } => indices > 0,
            Self::InEachCell(..) => indices == 2,
            Self::OfEachPiece(..) => indices == 1,
            Self::Total { .. } | Self::OfOnlyPiece(..) | Self::OfMark(..) => indices == 0,
        }
    }

    pub fn name(self) -> Message {
        let (look, property) = match self {
            Self::Layer { look, .. } => return look.name.into(),
            Self::Total { name, .. } => return name.into(),
            Self::InEachCell(look, it) | Self::OfEachPiece(look, it) => (look, it),
            Self::OfOnlyPiece(look, it) | Self::OfMark(look, it) => (look, it),
        };
        let thing = look.name;
        let what = property.name(look);
        match self {
            Self::OfEachPiece(_, Property::Count) => {
                say!("whether each {thing} is left", "{thing}마다 남아 있는지", thing)
            }
            Self::OfEachPiece(..) => say!("{what} of each {thing}", "각 {thing}의 {what}", thing, what),
            Self::InEachCell(..) => say!("{thing} {what} in each cell", "칸마다 {thing}의 {what}", thing, what),
            _ => say!("{thing} {what}", "{thing}의 {what}", thing, what),
        }
    }
}
