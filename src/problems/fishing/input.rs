//! The sea as it is given: types, limits, reading and writing.

use std::fmt::Write;

use rustc_hash::FxHashSet;

use crate::kit::{Bits, Cell, Fault, Field, Scanner, Text, say};

pub const JUDGE_SIDE: u32 = 100;
pub const JUDGE_SPEED: u32 = 1000;
pub const JUDGE_SIZE: u32 = 10_000;
const MAX_SIDE: u32 = 10_000;
const MAX_SHARKS: u32 = 10_000_000;
const MAX_VALUE: u32 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sea {
    pub rows: i32,
    pub cols: i32,
    pub sharks: Vec<Shark>,
}

/// Narrow fields and little padding, since a sea may hold ten million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed(2))]
pub struct Shark {
    pub row: u16,
    pub col: u16,
    pub speed: u32,
    /// As in the input: 1 up, 2 down, 3 right, 4 left.
    pub direction: u8,
    pub size: u32,
}

impl Shark {
    fn of(&[row, col, speed, direction, size]: &[u32; 5]) -> Self {
        Self { row: row as u16 - 1, col: col as u16 - 1, speed, direction: direction as u8, size }
    }

    pub fn cell(&self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }

    pub fn is_vertical(&self) -> bool {
        self.direction <= 2
    }
}

pub fn read(scanner: &mut Scanner) -> Result<Sea, Fault> {
    let header = [
        Field::limited(Text::new("R (rows)", "R(행 수)"), 2..=JUDGE_SIDE, 2..=MAX_SIDE),
        Field::limited(Text::new("C (columns)", "C(열 수)"), 2..=JUDGE_SIDE, 2..=MAX_SIDE),
        Field::limited(Text::new("M (sharks)", "M(상어 수)"), 0..=MAX_SHARKS, 0..=MAX_SHARKS),
    ];
    let [rows, cols, count] = scanner.numbers(&header, || say!("the first line", "첫 줄"))?;
    let cells = rows * cols;
    if count > cells {
        return Err(scanner.fault(
            2,
            say!("{count} sharks do not fit in {cells} cells", "{cells}칸에 상어 {count}마리가 들어갈 수 없습니다"),
        ));
    }
    let fields = [
        Field::within(Text::new("r (row)", "r(행)"), 1..=rows),
        Field::within(Text::new("c (column)", "c(열)"), 1..=cols),
        Field::limited(Text::new("s (speed)", "s(속력)"), 0..=JUDGE_SPEED, 0..=MAX_VALUE),
        Field::within(Text::new("d (direction)", "d(방향)"), 1..=4),
        Field::limited(Text::new("z (size)", "z(크기)"), 1..=JUDGE_SIZE, 1..=MAX_VALUE),
    ];
    // A header is only a promise, so most of the room waits for the sharks to arrive.
    let mut sharks: Vec<Shark> = Vec::with_capacity(count.min(1 << 20) as usize);
    let mut taken = Bits::new(cells as usize);
    let small = (JUDGE_SIZE + 1).max(count * 16);
    let (mut small_sizes, mut large_sizes) = (Bits::new(count as usize + 1), FxHashSet::default());
    let what = |number| say!("shark {number} of {count}", "상어 {count}마리 중 {number}번째 줄");
    let refused = scanner.table(count as usize, &fields, &what, &mut |lines| {
        // A short loop for each set lets the processor wait for many cache misses at once.
        let is_new =
            |size| if size < small { small_sizes.grow_and_insert(size as usize) } else { large_sizes.insert(size) };
        let kept = lines.iter().map(|&[.., size]| size).map(is_new).take_while(|&new| new).count();
        let cells = lines[..kept].iter().map(|&[row, col, ..]| (row - 1) * cols + col - 1);
        let kept = cells.take_while(|&cell| taken.insert(cell as usize)).count();
        sharks.extend(lines[..kept].iter().map(Shark::of));
        kept
    })?;
    match refused {
        Some(line) => Err(clash(scanner, &sharks, Shark::of(&line))),
        None => Ok(Sea { rows: rows as i32, cols: cols as i32, sharks }),
    }
}

fn clash(scanner: &Scanner, earlier: &[Shark], shark: Shark) -> Fault {
    let (cell, size) = (shark.cell(), shark.size);
    if let Some(other) = earlier.iter().position(|other| other.cell() == cell).map(|at| at + 1) {
        return scanner.fault(
            0,
            say!("cell {cell} already holds shark {other}", "{cell} 칸에는 이미 {other}번째 상어가 있습니다"),
        );
    }
    let other = earlier.iter().take_while(|other| other.size != size).count() + 1;
    let cause = say!("shark {other} has the same size, {size}", "{other}번째 상어와 크기({size})가 같습니다");
    scanner.fault(4, cause).hint(Text::new(
        "sizes must all differ, or a fight would have no winner",
        "크기가 같으면 누가 먹는지 정할 수 없으므로 크기는 모두 달라야 합니다",
    ))
}

pub fn write(sea: &Sea) -> String {
    let mut text = format!("{} {} {}\n", sea.rows, sea.cols, sea.sharks.len());
    for &Shark { row, col, speed, direction, size } in &sea.sharks {
        let _ = writeln!(text, "{} {} {speed} {direction} {size}", row + 1, col + 1);
    }
    text
}
