//! The sea as frames.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::input::Sea;
use super::model::{Swimmer, Water};
use crate::kit::{Board, Cell, Colour, Frame, Look, Mark, Message, Piece, Shape, Text, plural, say};

static SHARK: Look = Look::new("shark", Text::new("shark", "상어"), 'S', Shape::Disc, Colour::Blue)
    .with_values(&[('s', Text::new("speed", "속력")), ('z', Text::new("size", "크기"))]);
static ANGLER: Look =
    Look::new("angler", Text::new("the angler's column", "낚시왕이 있는 열"), '~', Shape::Area, Colour::Yellow);
static CATCH: Look = Look::new("catch", Text::new("caught here", "잡은 칸"), '*', Shape::Ring, Colour::Green);
static FIGHT: Look = Look::new("fight", Text::new("sharks met here", "상어가 만난 칸"), '+', Shape::Ring, Colour::Red);

pub struct Artist {
    board: Arc<Board>,
    pub angler: Option<i32>,
    pub total: u64,
}

/// A, B, … Z, AA, AB, … in the order of the input.
fn label(id: u32) -> String {
    let letter = char::from(b'A' + (id % 26) as u8);
    if id < 26 { letter.into() } else { format!("{}{letter}", label(id / 26 - 1)) }
}

fn named<'a>(sharks: impl IntoIterator<Item = &'a Swimmer>) -> Message {
    let name = |shark: &Swimmer| {
        let (label, size) = (label(shark.id), shark.size);
        say!("{label} (size {size})", "{label}(크기 {size})")
    };
    Message::join(sharks.into_iter().map(name), ", ")
}

impl Artist {
    pub fn new(sea: &Sea) -> Self {
        Self { board: Arc::new(Board { rows: sea.rows, cols: sea.cols, walls: Vec::new() }), angler: None, total: 0 }
    }

    fn frame(&self, water: &Water, phase: &'static str, title: Message, caption: Message) -> Frame {
        let mut frame = Frame::new(&self.board, phase, title, caption);
        let piece = |shark: &Swimmer| Piece {
            facing: Some(shark.facing),
            label: Some(label(shark.id)),
            values: vec![shark.speed as u64, shark.size],
            ..Piece::new(&SHARK, shark.id, shark.cell)
        };
        frame.pieces = water.sharks.iter().map(piece).collect();
        frame.pieces.sort_by_key(|piece| piece.id);
        frame.marks.extend(
            self.angler
                .map(|col| Mark { look: &ANGLER, cells: (0..water.rows).map(|row| Cell::new(row, col)).collect() }),
        );
        frame.totals = vec![
            (Text::new("total caught", "잡은 크기의 합"), self.total.to_string()),
            (Text::new("sharks", "상어 수"), water.sharks.len().to_string()),
        ];
        frame
    }

    pub fn start(&self, water: &Water) -> Frame {
        let (count, s) = (water.sharks.len(), plural(water.sharks.len()));
        let caption = say!(
            "The sea holds {count} shark{s}, lettered in the order of the input. The angler waits left of column 1.",
            "바다에 상어가 {count}마리 있습니다. 이름은 입력 순서대로 붙였습니다. 낚시왕은 1번 열 왼쪽에서 기다립니다."
        );
        self.frame(water, "start", say!("Start", "시작"), caption)
    }

    pub fn catch(&self, water: &Water, second: u32, caught: &[Swimmer]) -> Frame {
        let (col, total, names) = (self.angler.unwrap_or(0) + 1, self.total, named(caught));
        let caption = match caught {
            [] => say!(
                "Column {col} is empty, so the angler catches nothing.",
                "{col}번 열에는 상어가 없어서 아무것도 잡지 못합니다."
            ),
            _ => say!(
                "In column {col} the angler catches {names}. The total is now {total}.",
                "{col}번 열에서 {names} 상어를 잡습니다. 합은 이제 {total}입니다."; names
            ),
        };
        let mut frame = self.frame(water, "catch", say!("Second {second}: the catch", "{second}초: 낚시"), caption);
        frame.mark(&CATCH, caught.iter().map(|shark| shark.cell));
        frame
    }

    pub fn swim(&self, water: &Water, second: u32) -> Frame {
        let wakes = water.wakes.as_deref().unwrap_or_default();
        let caption = if wakes.is_empty() {
            say!("No shark is left to move.", "움직일 상어가 없습니다.")
        } else {
            Message::first_few(wakes.iter().map(told))
        };
        let mut frame =
            self.frame(water, "move", say!("Second {second}: the sharks move", "{second}초: 상어 이동"), caption);
        let ways: FxHashMap<_, _> = wakes.iter().map(|(id, way)| (id, way)).collect();
        for piece in &mut frame.pieces {
            piece.path = ways.get(&piece.id).map(|way| way.to_vec()).unwrap_or_default();
        }
        frame
    }

    pub fn fights(&self, water: &Water, second: u32, crowds: &[Vec<Swimmer>]) -> Frame {
        let fight = |crowd: &Vec<Swimmer>| {
            let (won, lost): (Vec<Swimmer>, Vec<_>) =
                crowd.iter().partition(|shark| water.sharks.iter().any(|alive| alive.id == shark.id));
            let (cell, winners, losers) = (crowd[0].cell, named(&won), named(&lost));
            match lost[..] {
                [] => {
                    say!("At {cell}, {winners} share the cell.", "{cell} 칸에 {winners} 상어가 함께 남습니다."; winners)
                }
                _ => {
                    say!("At {cell}, {winners} eats {losers}.", "{cell} 칸에서 {winners} 상어가 {losers} 상어를 먹습니다."; winners, losers)
                }
            }
        };
        let caption = match crowds {
            [] => say!(
                "No two sharks share a cell, so none is eaten.",
                "같은 칸에 있는 상어가 없어서 아무도 먹히지 않습니다."
            ),
            _ => Message::first_few(crowds.iter().map(fight)),
        };
        let mut frame =
            self.frame(water, "eat", say!("Second {second}: who eats whom", "{second}초: 잡아먹기"), caption);
        frame.mark(&FIGHT, crowds.iter().map(|crowd| crowd[0].cell));
        frame
    }

    pub fn end(&self, water: &Water) -> Frame {
        let total = self.total;
        let caption = say!(
            "The angler's walk is over. The sizes he caught add up to {total}.",
            "낚시왕이 이동을 마쳤습니다. 잡은 상어 크기의 합은 {total}입니다."
        );
        Frame { marks: Vec::new(), ..self.frame(water, "end", say!("End", "끝"), caption) }
    }
}

fn told((id, way): &(u32, Vec<Cell>)) -> Message {
    let (name, from, to) = (label(*id), way[0], way[way.len() - 1]);
    match way[..] {
        [_, _] if from == to => say!("{name} stays at {to}.", "{name}: {to}에 그대로 있습니다."),
        [_, _] => say!("{name} swims from {from} to {to}.", "{name}: {from}에서 {to} 칸으로 갑니다."),
        [_, edge, _] => {
            say!("{name} bounces at {edge} and ends at {to}.", "{name}: {edge}에서 튕겨 {to} 칸으로 갑니다.")
        }
        _ => say!("{name} bounces off both edges and ends at {to}.", "{name}: 양쪽 끝에서 튕겨 {to} 칸으로 갑니다."),
    }
}
