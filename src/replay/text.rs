//! Plain grids, to compare with one's own debug prints.

use std::io::{self, Write};

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::reel::{Reel, Step, Window};
use super::sheet::{self, Glyphs, Line, Sheet, Style};
use crate::kit::{Cell, Frame, Lang, MistakeAbout, say};

/// Two boards wider than this go one above the other.
const SIDE_BY_SIDE: usize = 78;
/// An open board with more cells than this is given as a list of pieces.
const DRAWN_CELLS: i64 = 40_000;

fn plain(line: &Line) -> String {
    line.iter().map(|span| &span.0).join("").trim_end().into()
}

/// One frame's board, a line to an entry.
pub fn board(frame: &Frame, glyphs: Glyphs) -> Vec<String> {
    boards(&[frame], &[], glyphs).concat()
}

/// Boards with the same cell sizes, so that their rows line up.
fn boards(frames: &[&Frame], differing: &[Cell], glyphs: Glyphs) -> Vec<Vec<String>> {
    let (style, board) = (Style { glyphs, overview: false }, &frames[0].board);
    let width = style.cell_width(frames.iter().copied());
    let sheets = frames.iter().map(|frame| Sheet::new(frame, differing, style, width)).collect_vec();
    let height = |row| {
        sheets
            .iter()
            .filter(|_| sheets.len() > 1)
            .map(|sheet| sheet.row(row, 0..board.cols, 1).len())
            .fold(1, usize::max)
    };
    let lines = |sheet: &Sheet| {
        if board.walls.is_empty() && i64::from(board.rows) * i64::from(board.cols) > DRAWN_CELLS {
            return sheet.listing().map(|line| plain(&line)).collect();
        }
        let rows = (0..board.rows).flat_map(|row| sheet.row(row, 0..board.cols, height(row)));
        [sheet.heading(0..board.cols)].into_iter().chain(rows).map(|line| plain(&line)).collect()
    };
    sheets.iter().map(lines).collect()
}

pub fn legend<'a>(frames: impl Iterator<Item = &'a Frame>, two_sides: bool, lang: Lang) -> String {
    plain(&sheet::legend(frames, two_sides, lang))
}

/// Blocks of lines, next to each other.
pub fn abreast(blocks: &[Vec<String>]) -> Vec<String> {
    let widths = blocks.iter().map(|block| block.iter().map(|line| line.width()).max().unwrap_or(0) + 5).collect_vec();
    let line = |at: usize| {
        let parts = blocks.iter().zip(&widths).map(|(block, width)| (block.get(at).map_or("", String::as_str), width));
        parts.map(|(part, width)| part.to_string() + &" ".repeat(width - part.width())).join("").trim_end().to_string()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

pub struct Printer<'a, W> {
    pub out: W,
    pub reel: &'a Reel<'a>,
    pub lang: Lang,
    pub glyphs: Glyphs,
}

impl<W: Write> Printer<'_, W> {
    fn line(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "{}", self.glyphs.spell(text))
    }

    /// Where the games part is known only if `window` was reached from the start.
    pub fn heading(&mut self, window: &Window, names_parting: bool) -> io::Result<()> {
        let (reel, lang, two_sides) = (self.reel, self.lang, !self.reel.sides().is_empty());
        self.line(format!("{}  {}", reel.problem.about().title.get(lang), reel.name).trim_end())?;
        for MistakeAbout { id, acts, .. } in reel.mistakes() {
            self.line(
                say!("The mistake: as if {acts}. [{id}]", "실수: {acts} 것처럼 동작합니다. [{id}]"; acts).get(lang),
            )?;
        }
        self.line(&legend(window.steps.iter().flat_map(|step| &step.frames).map(|frame| &**frame), two_sides, lang))?;
        if two_sides && names_parting { self.line(window.parting().get(lang)) } else { Ok(()) }
    }

    pub fn step(&mut self, step: &Step) -> io::Result<()> {
        let (lang, sides) = (self.lang, self.reel.sides());
        self.line(&format!("\n== {}", step.frames[0].title.get(lang)))?;
        let mut blocks = Vec::new();
        let frames = step.frames.iter().map(|frame| &**frame).collect_vec();
        let boards = boards(&frames, step.difference.as_deref().unwrap_or_default(), self.glyphs);
        for (at, (frame, board)) in frames.into_iter().zip(boards).enumerate() {
            let side = sides.get(at).map(|side| side.get(lang).to_string());
            self.line(&format!(
                "{}{}",
                side.as_ref().map_or(String::new(), |side| format!("[{side}] ")),
                frame.caption.get(lang)
            ))?;

            blocks.push(side.into_iter().chain(board).chain([sheet::figures(frame, lang)]).collect_vec());
        }
        let fits = blocks.iter().flatten().all(|line| line.width() <= SIDE_BY_SIDE);
        (if fits { abreast(&blocks) } else { blocks.concat() }).iter().try_for_each(|line| self.line(line))
    }
}
