//! The game as it is given, in either judge's format: types, limits, reading and writing.

use fearless_simd::Level;

use super::fast;
use crate::kit::{Cell, Dir, Fault, Field, Meter, Scanner, Text, say};

pub const SIDE: i32 = 4;
pub const JUDGE_MONSTERS: u32 = 10;
pub const JUDGE_POPULATION: u32 = 1_000_000;
const MAX_MONSTERS: u32 = 1_000_000;
const MAX_TURNS: u32 = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Story {
    Pacman,
    SharkClone,
}

impl Story {
    pub fn twin(self) -> Self {
        if self == Self::Pacman { Self::SharkClone } else { Self::Pacman }
    }

    pub fn judge_turns(self) -> u32 {
        if self == Self::Pacman { 25 } else { 100 }
    }

    /// The direction with this number.
    pub fn facing(self, number: i32) -> Dir {
        if self == Self::Pacman { Dir::Up.turned(number - 1) } else { Dir::Left.turned(1 - number) }
    }

    pub fn number(self, facing: Dir) -> i32 {
        (if self == Self::Pacman { facing as i32 } else { Dir::Left as i32 - facing as i32 }).rem_euclid(8) + 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    pub turns: u32,
    pub eater: Cell,
    pub monsters: Vec<(Cell, Dir)>,
}

impl Arena {
    /// The number alive at the end, if the judge would allow it. It never falls, so the end is its peak.
    pub fn legal_population(&self) -> Option<u32> {
        u32::try_from(fast::population(self, Level::new(), &Meter::default()))
            .ok()
            .filter(|&alive| alive <= JUDGE_POPULATION)
    }
}

const ROW: Field = Field::within(Text::new("r (row)", "r(행)"), 1..=SIDE as u32);
const COL: Field = Field::within(Text::new("c (column)", "c(열)"), 1..=SIDE as u32);
const DIRECTION: Field = Field::within(Text::new("d (direction)", "d(방향)"), 1..=8);

pub fn read(story: Story, scanner: &mut Scanner) -> Result<Arena, Fault> {
    let (counts, eater_line, monster, twin_hint) = match story {
        Story::Pacman => (
            [Text::new("m (monsters)", "m(몬스터 수)"), Text::new("t (turns)", "t(턴 수)")],
            Text::new("Pac-Man's line", "팩맨의 위치 줄"),
            Text::new("monster", "몬스터"),
            Text::new(
                "this looks like an input of `shark-clone` (23290), where the eater's line comes last",
                "상어의 위치가 마지막 줄에 오는 `shark-clone`(23290, 마법사 상어와 복제)의 입력으로 보입니다",
            ),
        ),
        Story::SharkClone => (
            [Text::new("M (fish)", "M(물고기 수)"), Text::new("S (turns)", "S(턴 수)")],
            Text::new("the shark's line", "상어의 위치 줄"),
            Text::new("fish", "물고기"),
            Text::new(
                "this looks like an input of `pacman`, where the eater's line comes second",
                "팩맨의 위치가 둘째 줄에 오는 `pacman`(팩맨)의 입력으로 보입니다",
            ),
        ),
    };
    let header = [
        Field::limited(counts[0], 1..=JUDGE_MONSTERS, 0..=MAX_MONSTERS),
        Field::limited(counts[1], 1..=story.judge_turns(), 0..=MAX_TURNS),
    ];
    let [count, turns] = scanner.numbers(&header, || say!("the first line", "첫 줄"))?;
    let overcrowded = scanner.fault(
        1,
        say!(
            "after this many turns more than 1,000,000 are alive, past the judge's limit",
            "이만큼 턴이 지나면 문제의 제한인 1,000,000마리를 넘습니다"
        ),
    );
    let cell = |row: u32, col: u32| Cell::new(row as i32 - 1, col as i32 - 1);
    let eater =
        |scanner: &mut Scanner| scanner.numbers(&[ROW, COL], || eater_line.into()).map(|[row, col]| cell(row, col));
    let hinted = |fault: Fault, is_twin: bool| if is_twin { fault.hint(twin_hint) } else { fault };

    let early = (story == Story::Pacman)
        .then(|| eater(scanner))
        .transpose()
        .map_err(|fault| hinted(fault, scanner.words_on_line() == 3))?;
    let mut monsters = Vec::new();
    let what = |number| say!("{monster} {number} of {count}", "{monster} {count}마리 중 {number}번째 줄"; monster);
    let read = scanner.table(count as usize, &[ROW, COL, DIRECTION], &what, &mut |lines| {
        monsters.extend(lines.iter().map(|&[row, col, direction]| (cell(row, col), story.facing(direction as i32))));
        lines.len()
    });
    read.map_err(|fault| hinted(fault, early.is_none() && monsters.is_empty() && scanner.words_on_line() == 2))?;
    let arena = Arena { turns, eater: early.map_or_else(|| eater(scanner), Ok)?, monsters };
    // Even doubling every turn may stay within the limit; otherwise only playing the game tells.
    if count <= JUDGE_MONSTERS
        && turns <= story.judge_turns()
        && u128::from(count) << turns > JUDGE_POPULATION.into()
        && arena.legal_population().is_none()
    {
        scanner.note_past_judge(overcrowded);
    }
    Ok(arena)
}

pub fn write(story: Story, arena: &Arena) -> String {
    let place = |cell: Cell| format!("{} {}", cell.row + 1, cell.col + 1);
    let mut lines: Vec<String> =
        arena.monsters.iter().map(|&(cell, facing)| format!("{} {}", place(cell), story.number(facing))).collect();
    lines.insert(if story == Story::Pacman { 0 } else { lines.len() }, place(arena.eater));
    format!("{} {}\n{}\n", arena.monsters.len(), arena.turns, lines.join("\n"))
}
