//! How a program's indices and numbers stand for those of a fact: people pad, transpose and renumber.

use itertools::{Itertools, iproduct};

use super::column::Column;
use super::fact::{Fact, Property, Table};
use crate::kit::{Cell, Dir};
use crate::runner::Value;

/// Boards get a border, and some get rows above them that the scenes have, or lack.
const PADS: [(i64, i64); 13] =
    [(0, 0), (1, 1), (2, 2), (1, 0), (2, 0), (3, 0), (2, 1), (3, 1), (4, 1), (-1, 0), (-1, 1), (-2, 1), (-3, 0)];

/// The program's number for each direction.
pub type Compass = [Option<i64>; Dir::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Plus(i64),
    Negated,
    /// Above zero wherever something is.
    Flag,
    /// Anything but this number wherever something is.
    Besides(i64),
    /// Above zero wherever nothing is.
    Gone,
    Directions(Compass),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    indices: usize,
    rows_above: i64,
    cols_before: i64,
    is_transposed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub layout: Layout,
    pub code: Code,
    /// Where the fact has nothing, the program may keep other things, or what was there before.
    pub ignores_empty: bool,
}

impl Layout {
    /// The plainest first.
    pub fn all(column: &Column) -> Vec<Self> {
        let indices = column.indices();
        let padded = |(rows_above, cols_before)| Self { indices, rows_above, cols_before, is_transposed: false };
        let transposed = PADS[..2].iter().map(|&pad| Self { is_transposed: true, ..padded(pad) });
        match indices {
            0 => vec![padded(PADS[0])],
            1 => PADS[..2].iter().copied().map(padded).collect(),
            _ if column.is_placed() => PADS[..2].iter().copied().map(padded).chain(transposed).collect(),
            _ => PADS.into_iter().map(padded).chain(transposed).collect(),
        }
    }

    pub fn read(self, column: &Column, variable: &Value, cell: Cell) -> Option<i64> {
        let row = i64::from(cell.row) + self.rows_above;
        let col = i64::from(cell.col) + self.cols_before;
        let indices = if self.is_transposed { [col, row] } else { [row, col] };
        column.read(variable, &indices[2 - self.indices..])
    }

    pub fn is_transposed(self) -> bool {
        self.is_transposed
    }
}

impl Code {
    fn all(fact: Fact) -> Vec<Self> {
        let shifts = |shifts: &[i64]| shifts.iter().copied().map(Self::Plus).collect_vec();
        let marked = [Self::Negated, Self::Flag, Self::Besides(0), Self::Besides(-1)];
        match (fact, fact.property()) {
            (_, Some(Property::Facing)) => Vec::new(),
            (_, Some(Property::Row | Property::Col)) => shifts(&[0, 1, 2, 3, 4, -1, -2, -3]),
            (Fact::OfEachPiece(..), Some(Property::Count)) => vec![Self::Flag, Self::Gone],
            (Fact::InEachCell(..), Some(Property::Count)) => [&shifts(&[0]), &marked[..]].concat(),
            (Fact::Layer { .. }, _) => [&shifts(&[0, 1, -1]), &marked[..]].concat(),
            (Fact::Total { .. }, _) | (_, Some(Property::Label)) => shifts(&[0, -1, 1]),
            _ => shifts(&[0]),
        }
    }

    /// The program's own number for one of the fact's.
    fn encode(self, number: i64) -> Option<i64> {
        match self {
            Self::Plus(shift) => number.checked_add(shift),
            Self::Negated => number.checked_neg(),
            Self::Flag | Self::Besides(_) => Some(1),
            Self::Gone => Some(0),
            Self::Directions(compass) => compass[number as usize],
        }
    }
}

impl View {
    /// The plainest first. Directions are not guessed: `compass` learns them.
    pub fn all(fact: Fact, column: &Column, compass: impl Fn(Layout) -> Option<Compass>) -> Vec<Self> {
        let mut views = Vec::new();
        for layout in Layout::all(column) {
            let learnt = (fact.property() == Some(Property::Facing)).then(|| compass(layout)).flatten();
            let codes = Code::all(fact).into_iter().chain(learnt.map(Code::Directions));
            let all = iproduct!(codes, [false, true]).map(|(code, ignores_empty)| Self { layout, code, ignores_empty });
            views.extend(all.filter(|view| view.is_meaningful(fact)));
        }
        // That a record lies in a cell is told by counting them.
        views.retain(|view| !column.is_part_of_placed() || matches!(view.code, Code::Plus(_) | Code::Directions(_)));
        // A list that keeps the pieces that have left would count them with any that come to their cell.
        let counts_records = column.is_placed() && !column.is_part_of_placed();
        views.retain(|view| !(counts_records && view.ignores_empty));
        views
    }

    fn is_meaningful(&self, fact: Fact) -> bool {
        match (self.code, fact.property()) {
            _ if self.layout.indices == 0 => !self.ignores_empty,
            (Code::Besides(_), _) => !self.ignores_empty && self.layout.indices == 2,
            // Which of a few pieces have some score or some stun is too little to tell one list from another.
            (Code::Flag, None) if self.layout.indices == 1 => false,
            (Code::Flag | Code::Gone, _) => !self.ignores_empty,
            (_, Some(Property::Row | Property::Col | Property::Facing)) => self.ignores_empty,
            _ => true,
        }
    }

    /// It tells only where something is, so most nearly empty boards fit it.
    pub fn is_vague(&self) -> bool {
        matches!(self.code, Code::Flag | Code::Besides(_) | Code::Gone | Code::Negated)
    }

    /// Such a view says little: any list of positive numbers fits it at the start.
    pub fn is_list_of_flags(&self) -> bool {
        self.layout.indices == 1 && matches!(self.code, Code::Flag | Code::Gone)
    }

    /// An entry that a program lacks counts as zero, as it does in a `defaultdict`.
    pub fn accepts(&self, right: Option<i64>, actual: Option<i64>) -> bool {
        let is_set = actual.is_some_and(|number| number > 0);
        match (self.code, right) {
            (_, None) if self.ignores_empty => true,
            (Code::Flag, _) => is_set == right.is_some(),
            (Code::Besides(blank), _) => actual.is_some_and(|number| number != blank) == right.is_some(),
            (Code::Gone, _) => is_set == right.is_none(),
            (Code::Negated, None) => actual.is_none_or(|number| number >= 0),
            (Code::Plus(shift), None) => actual.is_none_or(|number| number <= shift.min(0)),
            (Code::Directions(_), None) => true,
            (code, Some(number)) => {
                let lacking = (self.layout.indices > 0).then_some(0);
                code.encode(number).is_none_or(|wanted| actual.or(lacking) == Some(wanted))
            }
        }
    }

    /// What the program should hold, where it holds something else.
    pub fn wanted(&self, right: Option<i64>) -> Option<i64> {
        match (self.code, right) {
            (code, Some(number)) => code.encode(number),
            (Code::Gone, None) => Some(1),
            (Code::Besides(blank), None) => Some(blank),
            (Code::Plus(shift), None) => Some(shift.min(0)),
            (_, None) => Some(0),
        }
    }

    pub fn accepts_at(&self, column: &Column, variable: &Value, table: &Table, cell: Cell) -> bool {
        let is_empty = table[cell].is_none();
        is_empty && self.ignores_empty
            || self.accepts(table[cell], self.layout.read(column, variable, cell))
            || is_empty && table.is_wall(cell)
    }

    pub fn matches(&self, column: &Column, variable: &Value, table: &Table) -> bool {
        let fits = self.layout.indices == 2 || table.rows == 1;
        fits && table.cells().all(|cell| self.accepts_at(column, variable, table, cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::{Colour, Grid, Look, Shape, Text};

    static POWER: Look = Look::new("power", Text::new("power", "공격력"), 'p', Shape::Number, Colour::Blue);

    fn is_held_by(text: &str) -> bool {
        let entries = Grid::from_values(2, 2, vec![Some(5), Some(7), None, Some(9)]);
        let table = Table { entries, board: None };
        let value = Value::parse(text);
        Column::all(&[&value]).iter().filter(|column| column.indices() == 2).any(|column| {
            let views = View::all(Fact::Layer { look: &POWER, nth: 0 }, column, |_| None);
            let mut numbers = views.iter().filter(|view| !matches!(view.code, Code::Flag | Code::Besides(_)));
            numbers.any(|view| view.matches(column, &value, &table))
        })
    }

    #[test]
    fn a_board_is_seen_through_padding_transposing_and_sentinels() {
        for text in ["[[5, 7], [0, 9]]", "[[5, -3], [7, 9]]", "<<>, <0, 5, 7>, <0, 100, 9>>", "[[4, 6], [-1, 8]]"] {
            assert!(is_held_by(text), "{text}");
        }
        assert!(!is_held_by("[[5, 7], [0, 8]]"));
    }
}
