//! A frame laid out in character cells, for the text view and the player alike.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use super::reel::{ANSWER, DIFFERS};
use crate::kit::{Cell, Colour, Dir, Frame, Lang, Look, Piece, Shape, abridged};

/// More ways than this would only clutter the board.
const MOST_TRAILS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    /// For terminals that lack arrows or draw them double width.
    Ascii,
}

impl Glyphs {
    pub fn spell(self, text: &str) -> String {
        const PLAIN: [(&str, &str); 14] = [
            ("↑", "^"),
            ("↖", "^<"),
            ("←", "<"),
            ("↙", "v<"),
            ("↓", "v"),
            ("↘", "v>"),
            ("→", ">"),
            ("↗", "^>"),
            ("×", "x"),
            ("…", "..."),
            ("·", "."),
            ("−", "-"),
            ("≥", ">="),
            ("─", "-"),
        ];
        if self == Self::Unicode || text.is_ascii() {
            return text.into();
        }
        PLAIN.iter().fold(text.into(), |text: String, (fancy, plain)| text.replace(fancy, plain))
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Ink {
    pub colour: Option<Colour>,
    pub faint: bool,
    pub differs: bool,
}

const FAINT: Ink = Ink { colour: None, faint: true, differs: false };

pub type Line = Vec<(String, Ink)>;

fn inked(text: impl Into<String>, look: &Look) -> (String, Ink) {
    (text.into(), Ink { colour: Some(look.colour), ..Ink::default() })
}

pub fn width(line: &Line) -> usize {
    line.iter().map(|span| span.0.width()).sum()
}

#[derive(Clone, Copy)]
pub struct Style {
    pub glyphs: Glyphs,
    /// One character for each cell, to take in a large board.
    pub overview: bool,
}

impl Style {
    /// A piece as `A→s3z8` or `M↑12`.
    fn token(self, piece: &Piece) -> String {
        let name = piece.label.clone().unwrap_or_else(|| piece.look.symbol.into());
        let arrow = piece.facing.map(Dir::arrow);
        if self.overview {
            let alone = arrow.filter(|_| piece.count.is_none()).map(|arrow| self.glyphs.spell(arrow));
            return alone.filter(|arrow| arrow.width() == 1).unwrap_or_else(|| piece.look.symbol.into());
        }
        let count = piece.count.iter().map(|count| abridged(count)).join("");
        let values =
            piece.look.values.iter().zip(&piece.values).map(|(name, value)| format!("{}{value}", name.0)).join("");
        self.glyphs.spell(&format!("{name}{}{count}{values}", arrow.unwrap_or("")))
    }

    pub fn widest_token(self, frame: &Frame) -> usize {
        frame.pieces.iter().map(|piece| self.token(piece).width()).max().unwrap_or(1)
    }

    /// The width of a cell that suits all of `frames`, so that a board keeps still as it is stepped through.
    pub fn cell_width<'a>(self, frames: impl Iterator<Item = &'a Frame>) -> usize {
        let width = |frame: &Frame| {
            let token = self.widest_token(frame);
            // Counted pieces pile up, so their cells get room for three abreast.
            let abreast =
                if frame.pieces.iter().any(|piece| piece.count.is_some()) { (14 / token).clamp(1, 3) } else { 1 };
            (token + 1) * abreast - 1
        };
        if self.overview { 1 } else { frames.map(width).max().unwrap_or(1) }
    }
}

pub struct Sheet<'a> {
    frame: &'a Frame,
    style: Style,
    cell_width: usize,
    pieces: FxHashMap<Cell, Vec<&'a Piece>>,
    marks: FxHashMap<Cell, &'static Look>,
    trails: FxHashMap<Cell, (Dir, &'static Look)>,
    differing: &'a [Cell],
}

impl<'a> Sheet<'a> {
    pub fn new(frame: &'a Frame, differing: &'a [Cell], style: Style, cell_width: usize) -> Self {
        let mut pieces: FxHashMap<_, Vec<_>> = FxHashMap::default();
        frame.pieces.iter().for_each(|piece| pieces.entry(piece.cell).or_default().push(piece));
        let marks = frame.marks.iter().flat_map(|mark| mark.cells.iter().map(|&cell| (cell, mark.look))).collect();
        let movers = frame.pieces.iter().filter(|piece| piece.path.len() > 1).collect_vec();
        let trails = movers.iter().filter(|_| movers.len() <= MOST_TRAILS).flat_map(|piece| trail(piece)).collect();
        Self { frame, style, cell_width, pieces, marks, trails, differing }
    }

    /// The columns taken by the row numbers, and by each cell with the mark before it.
    pub fn metrics(&self) -> (usize, usize) {
        (self.frame.board.rows.to_string().len() + 1, self.cell_width + if self.cell_width > 1 { 2 } else { 1 })
    }

    pub fn heading(&self, cols: Range<i32>) -> Line {
        let (gutter, pitch) = self.metrics();
        // Narrow cells have room for a number only now and then.
        let every = if cols.end.to_string().len() < pitch || cols.end <= 10 { 1 } else { 5 };
        let mut text = String::new();
        for (at, col) in cols.enumerate().filter(|(_, col)| (col + 1) % every == 0 || *col == 0) {
            let start = gutter + at * pitch + pitch - self.cell_width;
            text += &format!("{:pad$}{}", "", col + 1, pad = start.saturating_sub(text.len()));
        }
        vec![(text, FAINT)]
    }

    /// One row of the board, in at least `height` lines.
    pub fn row(&self, row: i32, cols: Range<i32>, height: usize) -> Vec<Line> {
        let (gutter, pitch) = self.metrics();
        let cells = cols.map(|col| (Cell::new(row, col), self.content(Cell::new(row, col)))).collect_vec();
        let line = |level: usize| {
            let number = if level == 0 { (row + 1).to_string() } else { String::new() };
            let mut line = vec![(format!("{number:>0$} ", gutter - 1), FAINT)];
            for (cell, content) in &cells {
                let differs = self.differing.binary_search(cell).is_ok();
                let flag = match self.marks.get(cell).filter(|look| look.shape != Shape::Area) {
                    _ if level > 0 => (" ".into(), FAINT),
                    _ if differs => ("!".into(), Ink { differs, ..Ink::default() }),
                    Some(look) => inked(look.symbol, look),
                    None => (" ".into(), FAINT),
                };
                let spans = content.get(level).cloned().unwrap_or_default();
                let padding = " ".repeat(self.cell_width.saturating_sub(width(&spans)));
                line.extend([(" ".repeat(pitch - self.cell_width - 1), FAINT), flag]);
                line.extend(
                    spans.into_iter().map(|(text, ink)| (text, Ink { differs, ..ink })).chain([(padding, FAINT)]),
                );
            }
            line
        };
        (0..cells.iter().map(|cell| cell.1.len()).fold(height, usize::max)).map(line).collect()
    }

    fn content(&self, cell: Cell) -> Vec<Line> {
        let Some(pieces) = self.pieces.get(&cell) else {
            let ground = match (self.trails.get(&cell), self.marks.get(&cell)) {
                _ if self.frame.board.walls.binary_search(&cell).is_ok() => {
                    ("#".into(), Ink { colour: Some(Colour::Grey), ..Ink::default() })
                }
                (Some((dir, look)), _) => {
                    (self.style.glyphs.spell(dir.arrow()), Ink { colour: Some(look.colour), ..FAINT })
                }
                (_, Some(look)) if look.shape == Shape::Area => inked(look.symbol, look),
                _ => (".".into(), FAINT),
            };
            return vec![vec![ground]];
        };
        // A cell one character wide shows only what lies on top.
        let shown = if self.cell_width == 1 { &pieces[pieces.len() - 1..] } else { pieces };
        let mut lines: Vec<Line> = Vec::new();
        for token in shown.iter().map(|piece| inked(self.style.token(piece), piece.look)) {
            match lines.last_mut().filter(|line| width(line) + token.0.width() < self.cell_width) {
                Some(line) => line.extend([(" ".into(), FAINT), token]),
                None => lines.push(vec![token]),
            }
        }
        lines
    }

    /// The pieces one to a line, for a board too large to draw.
    pub fn listing(&self) -> impl Iterator<Item = Line> {
        self.frame
            .pieces
            .iter()
            .map(|piece| vec![(format!("{} ", piece.cell), FAINT), inked(self.style.token(piece), piece.look)])
    }
}

fn trail(piece: &Piece) -> Vec<(Cell, (Dir, &'static Look))> {
    let leg = |(&from, &to): (&Cell, &Cell)| {
        let way = ((to.row - from.row).signum(), (to.col - from.col).signum());
        let length = (to.row - from.row).abs().max((to.col - from.col).abs()) as usize;
        let cells = move |dir: Dir| {
            std::iter::successors(Some(from), move |cell| Some(cell.step(dir)))
                .take(length)
                .map(move |cell| (cell, (dir, piece.look)))
        };
        Dir::ALL.into_iter().filter(move |dir| dir.offset() == way).flat_map(cells)
    };
    piece.path.iter().tuple_windows().flat_map(leg).collect()
}

/// The frame's running figures, and its answer if it has one.
pub fn figures(frame: &Frame, lang: Lang) -> String {
    let totals = frame.totals.iter().map(|(name, value)| format!("{}: {}", name.get(lang), abridged(value)));
    let answer = frame.answer.iter().map(|answer| {
        format!("{}: {}", ANSWER.get(lang), if answer.is_empty() { "-".into() } else { answer.replace('\n', " ") })
    });
    totals.chain(answer).join("   ")
}

/// What the symbols in `frames` stand for.
pub fn legend<'a>(frames: impl Iterator<Item = &'a Frame>, two_sides: bool, lang: Lang) -> Line {
    let looks = frames.flat_map(|frame| {
        let pieces = frame.pieces.iter().map(|piece| (piece.look, piece.label.is_some(), piece.count.is_some()));
        pieces.dedup().chain(frame.marks.iter().map(|mark| (mark.look, false, false)))
    });
    let entry = |(look, labelled, counted): (&Look, bool, bool)| {
        let count = counted.then(|| crate::kit::Text::new("direction, count", "방향, 수").get(lang).into());
        let values =
            look.values.iter().map(|(letter, name)| format!("{letter} {}", name.get(lang))).chain(count).join(", ");
        let values = if values.is_empty() { values } else { format!(" ({values})") };
        [inked(if labelled { 'A' } else { look.symbol }, look), (format!(" {}{values}  ", look.name.get(lang)), FAINT)]
    };
    let differs = two_sides
        .then(|| [("!".into(), Ink { differs: true, ..Ink::default() }), (format!(" {}", DIFFERS.get(lang)), FAINT)]);
    looks.unique_by(|look| look.0.kind).map(entry).chain(differs).flatten().collect()
}
