//! The replay as one HTML file that needs nothing else.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::reel::{Reel, Step, Window};
use crate::kit::{Cell, Frame, Look, Message, Piece, say};

/// How a page starts, which tells it from a file that must not be overwritten.
pub const SIGNATURE: &str = "<!doctype html>\n<!-- gridlab replay -->";
/// For the frames; the page's own code takes the rest of 10 MB.
const BUDGET: usize = 9_900_000;

/// What stays the same about a piece from frame to frame is written once, and referred to by number.
#[derive(Default)]
struct Packer {
    looks: Vec<&'static Look>,
    numbers: FxHashMap<(usize, Option<String>, Vec<u64>), usize>,
    things: Vec<String>,
    things_size: usize,
}

fn flat(cells: &[Cell]) -> Vec<i32> {
    cells.iter().flat_map(|cell| [cell.row, cell.col]).collect()
}

impl Packer {
    fn look(&mut self, look: &'static Look) -> usize {
        self.looks.iter().position(|known| *known == look).unwrap_or_else(|| {
            self.looks.push(look);
            self.looks.len() - 1
        })
    }

    /// `[thing, row, col, facing, count, path]`, without the empty ones at its end.
    fn piece(&mut self, piece: &Piece) -> String {
        let key = (self.look(piece.look), piece.label.clone(), piece.values.clone());
        let thing = *self.numbers.entry(key).or_insert_with_key(|key| {
            self.things.push(json!(key).to_string());
            self.things_size += self.things[self.things.len() - 1].len() + 1;
            self.things.len() - 1
        });
        let rest = match (&piece.count, &piece.path[..]) {
            (None, []) => String::new(),
            (count, path) => {
                format!(",{},{}", count.as_ref().map_or(json!(0), |count| json!(count)), json!(flat(path)))
            }
        };
        format!("[{thing},{},{},{}{rest}]", piece.cell.row, piece.cell.col, piece.facing.map_or(-1, |dir| dir as i32))
    }

    fn frame(&mut self, frame: &Frame) -> String {
        let marks: Vec<Value> =
            frame.marks.iter().map(|mark| json!([self.look(mark.look), flat(&mark.cells)])).collect();
        let rest = json!({"title": frame.title, "caption": frame.caption, "marks": marks, "totals": frame.totals, "answer": frame.answer});
        format!(
            "{{\"pieces\":[{}],{}",
            frame.pieces.iter().map(|piece| self.piece(piece)).join(","),
            &rest.to_string()[1..]
        )
    }

    fn step(&mut self, step: &Step) -> String {
        let frames = step.frames.iter().map(|frame| self.frame(frame)).join(",");
        format!(
            "{{\"turn\":{},\"differs\":{},\"frames\":[{frames}]}}",
            step.turn(),
            json!(step.difference.as_deref().map(flat))
        )
    }
}

/// The page, and a notice if it holds only part of the game.
pub fn render(reel: &Reel, window: &Window, lang: crate::kit::Lang) -> Result<(String, Option<Message>), Message> {
    let board = &window.steps[0].frames[0].board;
    let mut walls = vec![b'.'; if board.walls.is_empty() { 0 } else { (board.rows * board.cols) as usize }];
    board.walls.iter().for_each(|cell| walls[(cell.row * board.cols + cell.col) as usize] = b'#');

    let (mut packer, mut steps, mut size, mut end, mut things) = (Packer::default(), Vec::new(), walls.len(), None, 0);
    for (turn, of_turn) in &window.steps.iter().chunk_by(|step| step.turn()) {
        let packed = of_turn.map(|step| packer.step(step)).join(",");
        size += packed.len() + 1;
        if size + packer.things_size > BUDGET {
            break;
        }
        (end, things) = (Some(turn), packer.things.len());
        steps.push(packed);
    }
    let end = end.ok_or_else(|| {
        say!(
            "one turn of this game is more than a 10 MB page can hold; try `--text`",
            "한 턴만으로도 페이지 한도인 10 MB를 넘습니다. `--text`를 써 보세요"
        )
    })?;
    let (start, last) = (*window.turns.start(), window.last_turn);
    let notice = (start > 0 || end < last).then(|| {
        say!(
            "This page holds turns {start} to {end} of {last}. Write it with `--from N` to start at another turn.",
            "이 페이지에는 전체 {last}턴 중 {start}~{end}턴만 들어 있습니다. 다른 턴부터 보려면 `--from N`을 붙여 다시 만드세요."
        )
    });
    let mistakes = reel
        .mistakes()
        .iter()
        .map(|mistake| json!({"id": mistake.id, "acts": mistake.acts, "rule": mistake.rule}))
        .collect_vec();
    let about = json!({
        "title": reel.problem.about().title, "name": reel.name, "lang": lang, "sides": reel.sides(), "mistakes": mistakes, "notice": notice,
        "lastTurn": last, "rows": board.rows, "cols": board.cols, "walls": String::from_utf8_lossy(&walls), "looks": packer.looks,
    });
    let data = format!(
        "{{\"things\":[{}],\"steps\":[{}],{}",
        packer.things[..things].join(","),
        steps.join(","),
        &about.to_string()[1..]
    );
    // With no `<` in it, nothing in the data can end its element.
    let page = format!(
        "{SIGNATURE}\n{}<style>\n{}</style>\n<script type=\"application/json\" id=\"data\">{}</script>\n<script>\n{}\n{}</script>\n",
        include_str!("page.html"),
        include_str!("page.css"),
        data.replace('<', "\\u003c"),
        include_str!("board.js"),
        include_str!("page.js"),
    );
    Ok((page, notice))
}
