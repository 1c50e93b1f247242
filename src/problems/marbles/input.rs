//! The board as it is given: types, limits, reading and writing.

use crate::kit::{Cell, Dir, Fault, Field, Grid, Scanner, Text, printable, say};

pub const JUDGE_SIDE: u32 = 10;
const MAX_SIDE: u32 = 1000;

pub const LETTERS: &str = "LRUD";
pub const TILTS: [Dir; 4] = [Dir::Left, Dir::Right, Dir::Up, Dir::Down];

/// What tells the four problems apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Task {
    pub limit: Option<usize>,
    pub prints: Prints,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prints {
    Whether,
    Count,
    Path,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub walls: Grid<bool>,
    pub red: Cell,
    pub blue: Cell,
    pub hole: Cell,
}

impl Maze {
    pub fn symbol(&self, cell: Cell) -> char {
        let things = [(self.red, 'R'), (self.blue, 'B'), (self.hole, 'O')];
        things
            .into_iter()
            .find(|thing| thing.0 == cell)
            .map_or(if self.walls[cell] { '#' } else { '.' }, |thing| thing.1)
    }

    pub fn is_judge_sized(&self) -> bool {
        self.walls.rows.max(self.walls.cols) <= JUDGE_SIDE as i32
    }
}

pub fn letters(tilts: &[Dir]) -> String {
    tilts.iter().filter_map(|tilt| LETTERS.chars().zip(TILTS).find(|pair| pair.1 == *tilt)).map(|pair| pair.0).collect()
}

pub fn tilts(letters: &str) -> Option<Vec<Dir>> {
    letters.chars().map(|letter| LETTERS.find(letter).map(|at| TILTS[at])).collect()
}

const THINGS: [(char, Text); 3] = [
    ('R', Text::new("red marble `R`", "빨간 구슬(`R`)")),
    ('B', Text::new("blue marble `B`", "파란 구슬(`B`)")),
    ('O', Text::new("hole `O`", "구멍(`O`)")),
];

pub fn read(scanner: &mut Scanner) -> Result<Maze, Fault> {
    let side = |name| Field::limited(name, 3..=JUDGE_SIDE, 3..=MAX_SIDE);
    let header = [side(Text::new("N (rows)", "N(행 수)")), side(Text::new("M (columns)", "M(열 수)"))];
    let [rows, cols] = scanner.numbers(&header, || say!("the first line", "첫 줄"))?.map(|side| side as i32);
    let mut walls = Grid::from_fn(rows, cols, |_| true);
    let mut found = [None; 3];
    let mut symbols = Vec::new();
    for (row, number) in (0..rows).zip(1..) {
        let line = scanner.line(&|| say!("row {number} of {rows}", "보드 {rows}줄 중 {number}번째 줄"))?;
        symbols.clear();
        symbols.extend(line.chars().filter(|&symbol| symbol != ' '));
        if symbols.len() != cols as usize {
            let count = symbols.len();
            let cause = say!(
                "a row takes {cols} characters, but this one has {count}",
                "한 줄은 {cols}글자여야 하는데 이 줄은 {count}글자입니다"
            );
            let hint = Text::new("the first line gives rows, then columns", "첫 줄은 행 수, 열 수 순서입니다");
            return Err(scanner.fault_at_symbol(count.min(cols as usize), cause).hint(hint));
        }
        for (col, &symbol) in (0..).zip(&symbols) {
            let cell = Cell::new(row, col);
            let fault = |cause| scanner.fault_at_symbol(col as usize, cause);
            if symbol != '#' && symbol != '.' {
                let Some(thing) = THINGS.iter().position(|thing| thing.0 == symbol) else {
                    let symbol = printable(&symbol.to_string());
                    let hint = Text::new(
                        "a board holds only # . R B and the capital letter O",
                        "보드에는 # . R B와 영문 대문자 O만 쓸 수 있습니다",
                    );
                    return Err(fault(say!(
                        "`{symbol}` is not part of a board",
                        "`{symbol}`은(는) 보드에 쓸 수 없는 글자입니다"
                    ))
                    .hint(hint));
                };
                if let (Some(first), name) = (found[thing].replace(cell), THINGS[thing].1) {
                    return Err(fault(
                        say!("a second {name}: the first is at {first}", "{name}이 둘입니다. 첫 번째는 {first}에 있습니다"; name),
                    ));
                }
            }
            walls[cell] = symbol == '#';
            if walls.on_edge(cell) && !walls[cell] {
                return Err(fault(say!("the outer ring must be wall `#`", "테두리는 모두 벽(`#`)이어야 합니다")));
            }
        }
    }
    let place = |thing: usize| {
        let name = THINGS[thing].1;
        found[thing]
            .ok_or_else(|| scanner.fault(0, say!("the board ends without a {name}", "보드에 {name}이 없습니다"; name)))
    };
    Ok(Maze { red: place(0)?, blue: place(1)?, hole: place(2)?, walls })
}

pub fn write(maze: &Maze) -> String {
    let mut text = format!("{} {}\n", maze.walls.rows, maze.walls.cols);
    for cell in maze.walls.cells() {
        text.push(maze.symbol(cell));
        text.extend((cell.col == maze.walls.cols - 1).then_some('\n'));
    }
    text
}
