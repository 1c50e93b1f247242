//! A scene laid out in character cells, for the text view and the player alike.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use super::glyphs::Glyphs;
use crate::kit::{Cell, Colour, Dir, Frame, Lang, Look, Piece, Scene, Shape, Text, abridged};

/// More ways than this would only clutter the board.
const MOST_TRAILS: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Ink {
    pub colour: Option<Colour>,
    pub faint: bool,
    pub differs: bool,
}

#[derive(Clone)]
pub struct Span {
    pub text: String,
    pub ink: Ink,
}

pub type Line = Vec<Span>;

fn faint(text: impl Into<String>) -> Span {
    Span { text: text.into(), ink: Ink { faint: true, ..Ink::default() } }
}

fn inked(text: impl Into<String>, look: &Look) -> Span {
    Span { text: text.into(), ink: Ink { colour: Some(look.colour), ..Ink::default() } }
}

fn difference_flag() -> Span {
    Span { text: "!".into(), ink: Ink { differs: true, ..Ink::default() } }
}

pub fn width(line: &Line) -> usize {
    line.iter().map(|span| span.text.width()).sum()
}

#[derive(Clone, Copy)]
pub struct Style {
    pub glyphs: Glyphs,
    pub lang: Lang,
    /// One character for each cell, to take in a large board.
    pub overview: bool,
}

fn name(piece: &Piece) -> String {
    piece.label.clone().unwrap_or_else(|| piece.look.symbol.into())
}

impl Style {
    /// A piece as `A→s3z8` or `M↑12`.
    fn token(self, piece: &Piece) -> String {
        let arrow = piece.facing.map(Dir::arrow);
        if self.overview {
            let alone = arrow.filter(|_| piece.count.is_none()).map(|arrow| self.glyphs.spell(arrow));
            return alone.filter(|arrow| arrow.width() == 1).unwrap_or_else(|| piece.look.symbol.into());
        }
        let count = piece.count.iter().map(|count| abridged(count)).join("");
        let values = piece.look.values.iter().zip(&piece.values);
        let values = values.map(|(measure, value)| format!("{}{value}", measure.letter)).join("");
        self.glyphs.spell(&format!("{}{}{count}{values}", name(piece), arrow.unwrap_or("")))
    }

    /// A cell's numbers as `25@3`: a board's first layer bare, and any other after its symbol. An area has no number.
    fn numbers(self, scene: &Scene, cell: Cell) -> Line {
        let layers = scene.layers.iter().filter_map(|layer| Some((layer, layer.at(cell)?)));
        let shown = layers.enumerate().filter(|(_, (layer, number))| layer.blank != Some(*number));
        let spans = shown.map(|(depth, (layer, number))| match (self.overview, depth) {
            _ if layer.look.shape == Shape::Area => inked(layer.look.symbol, layer.look),
            (false, 0) => inked(number.to_string(), layer.look),
            (true, 0) if (0..10).contains(&number) => inked(number.to_string(), layer.look),
            (false, _) => inked(format!("{}{number}", layer.look.symbol), layer.look),
            (true, _) => inked(layer.look.symbol, layer.look),
        });
        spans.take(if self.overview { 1 } else { usize::MAX }).collect()
    }

    pub fn widest_token(self, scene: &Scene) -> usize {
        let numbered = scene.layers.iter().flat_map(|layer| layer.entries());
        let numbers = numbered.map(|(cell, _)| width(&self.numbers(scene, cell)));
        scene.pieces.iter().map(|piece| self.token(piece).width()).chain(numbers).fold(1, usize::max)
    }

    /// The width of a cell that suits all of `frames`, so that a board keeps still as it is stepped through.
    pub fn cell_width<'a>(self, frames: impl Iterator<Item = &'a Frame>) -> usize {
        let width = |frame: &Frame| {
            let token = self.widest_token(&frame.scene);
            // Counted pieces pile up, so their cells get room for three abreast.
            let piles_up = frame.scene.pieces.iter().any(|piece| piece.count.is_some());
            let abreast = if piles_up { (14 / token).clamp(1, 3) } else { 1 };
            (token + 1) * abreast - 1
        };
        if self.overview { 1 } else { frames.map(width).max().unwrap_or(1) }
    }
}

struct Trail {
    dir: Dir,
    look: &'static Look,
}

pub struct TextBoard<'a> {
    scene: &'a Scene,
    style: Style,
    cell_width: usize,
    /// The columns taken by the row numbers.
    pub gutter: usize,
    /// The columns taken by each cell, with the flag before it.
    pub pitch: usize,
    pieces: FxHashMap<Cell, Vec<&'a Piece>>,
    marks: FxHashMap<Cell, &'static Look>,
    trails: FxHashMap<Cell, Trail>,
    differing: &'a [Cell],
}

impl<'a> TextBoard<'a> {
    pub fn new(scene: &'a Scene, differing: &'a [Cell], style: Style, cell_width: usize) -> Self {
        let mut pieces: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for piece in &scene.pieces {
            piece.cells().for_each(|cell| pieces.entry(cell).or_default().push(piece));
        }
        let marks = scene.marks.iter().flat_map(|mark| mark.cells.iter().map(|&cell| (cell, mark.look))).collect();
        let movers = scene.pieces.iter().filter(|piece| piece.path.len() > 1).collect_vec();
        let trails = movers.iter().filter(|_| movers.len() <= MOST_TRAILS).flat_map(|piece| trail(piece)).collect();
        let gutter = scene.board.rows.to_string().len().max(scene.board.origin.to_string().len()) + 1;
        let is_tight = cell_width == 1 && (style.overview || scene.layers.is_empty());
        let pitch = cell_width + if is_tight { 1 } else { 2 };
        Self { scene, style, cell_width, gutter, pitch, pieces, marks, trails, differing }
    }

    pub fn heading(&self, cols: Range<i32>) -> Line {
        self.ruler(0, cols)
    }

    /// The column numbers of the boards in `row`, each by its own count.
    fn ruler(&self, row: i32, cols: Range<i32>) -> Line {
        let board = &self.scene.board;
        // Narrow cells have room for a number only now and then.
        let every = if cols.end.to_string().len() < self.pitch || cols.end <= 10 { 1 } else { 5 };
        let own = |(at, col)| Some((at, col - board.panel_at(Cell::new(row, col))?.corner.col));
        let is_numbered = |&(_, col): &(usize, i32)| (col + board.origin) % every == 0 || col == 0;
        let mut text = String::new();
        for (at, col) in cols.enumerate().filter_map(own).filter(is_numbered) {
            let start = self.gutter + (at + 1) * self.pitch - self.cell_width;
            text += &format!("{:pad$}{}", "", col + board.origin, pad = start.saturating_sub(text.len()));
        }
        vec![faint(text)]
    }

    /// One row of the canvas, in at least `height` lines.
    pub fn row(&self, row: i32, cols: Range<i32>, height: usize) -> Vec<Line> {
        let Some(number) = self.scene.board.row_number(row) else {
            return vec![self.panel_names(row + 1, cols.clone()), self.ruler(row + 1, cols)];
        };
        let cells = cols.map(|col| Cell::new(row, col)).map(|cell| (cell, self.content(cell))).collect_vec();
        let line = |level: usize| {
            let number = if level == 0 { number.to_string() } else { String::new() };
            let mut line = vec![faint(format!("{number:>0$} ", self.gutter - 1))];
            for (cell, content) in &cells {
                let differs = self.differing.binary_search(cell).is_ok();
                let spans = content.get(level).cloned().unwrap_or_default();
                let padding = " ".repeat(self.cell_width.saturating_sub(width(&spans)));
                line.push(faint(" ".repeat(self.pitch - self.cell_width - 1)));
                line.push(self.flag(*cell, differs).filter(|_| level == 0).unwrap_or(faint(" ")));
                line.extend(spans.into_iter().map(|span| Span { ink: Ink { differs, ..span.ink }, ..span }));
                line.push(faint(padding));
            }
            line
        };
        (0..cells.iter().map(|(_, content)| content.len()).fold(height, usize::max)).map(line).collect()
    }

    /// The names of the boards that begin in `row`.
    fn panel_names(&self, row: i32, cols: Range<i32>) -> Line {
        let mut text = String::new();
        for panel in self.scene.board.panels.iter().filter(|panel| panel.corner.row == row) {
            let start = self.gutter + (panel.corner.col - cols.start).max(0) as usize * self.pitch;
            text += &" ".repeat(start.saturating_sub(text.width()));
            text += panel.name.get(self.style.lang);
        }
        vec![faint(text)]
    }

    /// The one character before a cell: a difference, a mark, or the terrain that a piece hides.
    fn flag(&self, cell: Cell, differs: bool) -> Option<Span> {
        let is_covered = self.pieces.contains_key(&cell) || !self.style.numbers(self.scene, cell).is_empty();
        let is_flag = |look: &&Look| look.shape != Shape::Area || is_covered && !self.scene.layers.is_empty();
        let mark = self.marks.get(&cell).copied().filter(is_flag);
        let look = mark.or_else(|| self.scene.board.terrain_at(cell).filter(|_| is_covered));
        differs.then(difference_flag).or(look.map(|look| inked(look.symbol, look)))
    }

    fn content(&self, cell: Cell) -> Vec<Line> {
        let mut lines = Vec::from_iter(Some(self.style.numbers(self.scene, cell)).filter(|line| !line.is_empty()));
        for piece in self.pieces.get(&cell).into_iter().flatten() {
            let is_head = piece.cell == cell || self.style.overview;
            let token = inked(if is_head { self.style.token(piece) } else { name(piece) }, piece.look);
            match lines.last_mut().filter(|line| width(line) + token.text.width() < self.cell_width) {
                Some(line) => line.extend([faint(" "), token]),
                None => lines.push(vec![token]),
            }
        }
        // A cell one character wide shows only what lies on top.
        if self.cell_width == 1 || lines.is_empty() {
            return vec![lines.pop().unwrap_or_else(|| vec![self.ground(cell)])];
        }
        lines
    }

    fn ground(&self, cell: Cell) -> Span {
        let board = &self.scene.board;
        let area = self.marks.get(&cell).copied().filter(|look| look.shape == Shape::Area);
        if board.panel_at(cell).is_none() {
            faint(" ")
        } else if board.is_wall(cell) {
            Span { text: "#".into(), ink: Ink { colour: Some(Colour::Grey), ..Ink::default() } }
        } else if let Some(look) = board.terrain_at(cell) {
            inked(look.symbol, look)
        } else if let Some(Trail { dir, look }) = self.trails.get(&cell) {
            let ink = Ink { colour: Some(look.colour), faint: true, differs: false };
            Span { text: self.style.glyphs.spell(dir.arrow()), ink }
        } else {
            area.map_or(faint("."), |look| inked(look.symbol, look))
        }
    }

    /// The pieces one to a line, for a board too large to draw.
    pub fn listing(&self) -> impl Iterator<Item = Line> {
        self.scene.pieces.iter().map(|piece| {
            let place = self.scene.board.name_of(piece.cell);
            vec![faint(format!("{} ", place.get(self.style.lang))), inked(self.style.token(piece), piece.look)]
        })
    }
}

fn trail(piece: &Piece) -> Vec<(Cell, Trail)> {
    let mut trail = Vec::new();
    for (&from, &to) in piece.path.iter().tuple_windows() {
        let way = ((to.row - from.row).signum(), (to.col - from.col).signum());
        let length = (to.row - from.row).abs().max((to.col - from.col).abs()) as usize;
        if let Some(dir) = Dir::ALL.into_iter().find(|dir| dir.offset() == way) {
            let cells = std::iter::successors(Some(from), |cell| Some(cell.step(dir))).take(length);
            trail.extend(cells.map(|cell| (cell, Trail { dir, look: piece.look })));
        }
    }
    trail
}

/// The frame's running figures, and its answer if it has one.
pub fn figures(frame: &Frame, lang: Lang) -> String {
    let totals = frame.scene.totals.iter().map(|total| format!("{}: {}", total.name.get(lang), abridged(&total.value)));
    let answer = frame.answer.iter().map(|answer| {
        let answer = if answer.is_empty() { "-".into() } else { answer.replace('\n', " / ") };
        format!("{}: {answer}", Text::new("answer", "답").get(lang))
    });
    totals.chain(answer).join("   ")
}

struct Entry {
    look: &'static Look,
    /// What stands for it on the board.
    sample: String,
    is_counted: bool,
}

fn entries(scene: &Scene) -> impl Iterator<Item = Entry> {
    let plain = |look: &'static Look| Entry { look, sample: look.symbol.into(), is_counted: false };
    let pieces = scene.pieces.iter().dedup_by(|one, other| one.look == other.look).map(|piece| {
        let first_label =
            |label: &String| if label.starts_with(|first: char| first.is_ascii_digit()) { '1' } else { 'A' };
        let sample = piece.label.as_ref().map_or(piece.look.symbol, first_label);
        Entry { look: piece.look, sample: sample.into(), is_counted: piece.count.is_some() }
    });
    let layers = scene.layers.iter().enumerate().map(move |(at, layer)| {
        let is_bare = scene.layers[..at].iter().all(|below| below.corner != layer.corner);
        let sample = match layer.look.symbol {
            symbol if layer.look.shape == Shape::Area => symbol.into(),
            _ if is_bare => "n".into(),
            symbol => format!("{symbol}n"),
        };
        Entry { sample, ..plain(layer.look) }
    });
    let terrain = scene.board.terrain.iter().map(move |terrain| plain(terrain.look));
    pieces.chain(layers).chain(terrain).chain(scene.marks.iter().map(move |mark| plain(mark.look)))
}

/// What the symbols in `frames` stand for.
pub fn legend<'a>(frames: impl Iterator<Item = &'a Frame>, two_sides: bool, lang: Lang) -> Line {
    let spans = |Entry { look, sample, is_counted }| {
        let count = is_counted.then(|| Text::new("direction, count", "방향, 수").get(lang).into());
        let values = look.values.iter().map(|measure| format!("{} {}", measure.letter, measure.name.get(lang)));
        let values = values.chain(count).join(", ");
        let values = if values.is_empty() { values } else { format!(" ({values})") };
        [inked(sample, look), faint(format!(" {}{values}  ", look.name.get(lang)))]
    };
    let differs = [difference_flag(), faint(Text::new(" differs", " 서로 다른 칸").get(lang))];
    let known = frames.flat_map(|frame| entries(&frame.scene)).unique_by(|entry| entry.look.kind);
    known.map(spans).chain(two_sides.then_some(differs)).flatten().collect()
}
