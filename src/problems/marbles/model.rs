//! The rules, literally: marbles roll a cell at a time. `search.rs` looks for the best tilts.

use std::borrow::Cow;

use super::input::{self, Maze, Prints, TILTS, Task};
use super::search::{self, Search};
use crate::kit::{Cell, Dir, Stop, Text, Trace, same_words};

pub struct Rules {
    /// The board as the program has read it.
    pub load: fn(&Maze) -> Result<Cow<'_, Maze>, Stop>,
    /// Whether something other than a wall or a marble keeps the red (true) or blue marble out of a cell.
    pub obstacle: fn(&Maze, Cell, bool) -> bool,
    pub drops_on_entering: bool,
    pub dropped_marble_blocks: bool,
    pub tilt: fn(&Table, Marbles, Dir) -> Result<Marbles, Stop>,
    /// Where the marbles are when the hole is tested, given where they were and where they ended.
    pub tested: fn(&Table, [Marbles; 2], Dir) -> Result<Marbles, Stop>,
    /// Whether red wins although blue dropped too, given by how many cells red was in front.
    pub both_win: fn(i32) -> bool,
    /// What dropping blue does to the search, given whether red dropped too.
    pub blue_drop: fn(bool) -> Fate,
    /// Whether a tilt that dropped nothing is followed up.
    pub follows: fn(Marbles, Marbles) -> bool,
    pub limit: Option<usize>,

    pub order: [Dir; 4],
    pub search: fn(&Table) -> Result<Search, Stop>,
    /// A state counts as seen when both of its keys have been marked.
    pub keys: fn(Marbles) -> [u64; 2],
    pub marks_start: bool,
    pub marks_on_leaving_queue: bool,
    /// Whether a tilt with this fate waits in the queue like any other, to be judged later.
    pub queues: fn(Fate) -> bool,
    /// These four are for a depth-first search only.
    pub unmarks: bool,
    pub stops_at_first_win: bool,
    /// It turns back when this many more tilts would no longer beat the best win.
    pub prunes: Option<usize>,
    pub marks_when_cut: bool,

    /// The number and the letters that stand for a winning line. `spell` is its own inverse.
    pub count: fn(usize) -> usize,
    pub spell: fn(&mut [Dir]),
    pub on_win: Prints,
    pub on_loss: &'static str,
    /// Something else to print after a search that found no win.
    pub on_exhaustion: fn(&Search, usize) -> Option<&'static str>,
}

impl Rules {
    pub fn of(task: Task) -> Self {
        Self {
            load: |maze| Ok(Cow::Borrowed(maze)),
            obstacle: |_, _, _| false,
            drops_on_entering: true,
            dropped_marble_blocks: false,
            tilt: leader_first,
            tested: |_, [_, after], _| Ok(after),
            both_win: |_| false,
            blue_drop: |_| Fate::RuledOut,
            follows: |_, _| true,
            limit: task.limit,
            order: TILTS,
            search: search::breadth_first,
            keys: |marbles| [key(marbles.red) << 32 | key(marbles.blue); 2],
            marks_start: true,
            marks_on_leaving_queue: false,
            queues: |fate| fate == Fate::Rolls,
            unmarks: true,
            stops_at_first_win: false,
            prunes: Some(1),
            marks_when_cut: true,
            count: |tilts| tilts,
            spell: |_| {},
            on_win: task.prints,
            on_loss: if task.prints == Prints::Whether { "0" } else { "-1" },
            on_exhaustion: |_, _| None,
        }
    }

    pub fn allows(&self, tilts: usize) -> bool {
        self.limit.is_none_or(|limit| tilts <= limit)
    }

    pub fn output(&self, search: &Search) -> String {
        let Some(win) = search.win.as_ref().filter(|win| self.allows(win.len())) else {
            return (self.on_exhaustion)(search, self.limit.unwrap_or(usize::MAX)).unwrap_or(self.on_loss).into();
        };
        let (count, mut tilts) = ((self.count)(win.len()), win.clone());
        (self.spell)(&mut tilts);
        match self.on_win {
            Prints::Whether => "1".into(),
            Prints::Count => count.to_string(),
            Prints::Path => format!("{count}\n{}", input::letters(&tilts)),
        }
    }
}

pub fn key(cell: Cell) -> u64 {
    (cell.row as u64) << 12 | cell.col as u64
}

/// A marble that is on the hole has dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Marbles {
    pub red: Cell,
    pub blue: Cell,
}

impl Marbles {
    fn reds_lead(self, dir: Dir) -> i32 {
        let (down, right) = dir.offset();
        (self.red.row - self.blue.row) * down + (self.red.col - self.blue.col) * right
    }

    pub fn red_leads(self, dir: Dir) -> bool {
        self.reds_lead(dir) > 0
    }
}

/// What a tilt means for the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Rolls,
    Wins,
    RuledOut,
    /// Only mistaken rules give these two: the state's other tilts, or the whole board, are given up.
    EndsState,
    EndsSearch,
}

/// A board under some rules.
pub struct Table<'a> {
    pub rules: &'a Rules,
    pub maze: Cow<'a, Maze>,
}

impl<'a> Table<'a> {
    pub fn new(rules: &'a Rules, maze: &'a Maze) -> Result<Self, Stop> {
        Ok(Self { rules, maze: (rules.load)(maze)? })
    }

    pub fn start(&self) -> Marbles {
        Marbles { red: self.maze.red, blue: self.maze.blue }
    }

    /// Where the red (or blue) marble comes to rest, with the other one standing at `other`.
    pub fn roll(&self, red: bool, mut at: Cell, dir: Dir, other: Option<Cell>) -> Result<Cell, Stop> {
        let (rules, maze) = (self.rules, &*self.maze);
        let other = other.filter(|&cell| cell != maze.hole || rules.dropped_marble_blocks);
        loop {
            let ahead = at.step(dir);
            if *maze.walls.get(ahead).ok_or(Stop::Unknown)?
                || Some(ahead) == other
                || (rules.obstacle)(maze, ahead, red)
            {
                return Ok(at);
            }
            at = ahead;
            if at == maze.hole && rules.drops_on_entering {
                return Ok(at);
            }
        }
    }

    /// Rolls one marble and then the other.
    pub fn in_turn(&self, red_first: bool, Marbles { mut red, mut blue }: Marbles, dir: Dir) -> Result<Marbles, Stop> {
        for reds_turn in [red_first, !red_first] {
            let (mover, other) = if reds_turn { (&mut red, blue) } else { (&mut blue, red) };
            *mover = self.roll(reds_turn, *mover, dir, Some(other))?;
        }
        Ok(Marbles { red, blue })
    }

    pub fn tilt(&self, before: Marbles, dir: Dir) -> Result<(Marbles, Fate), Stop> {
        let (rules, after) = (self.rules, (self.rules.tilt)(self, before, dir)?);
        let tested = (rules.tested)(self, [before, after], dir)?;
        let fate = match (tested.red == self.maze.hole, tested.blue == self.maze.hole) {
            (true, false) => Fate::Wins,
            (true, true) if (rules.both_win)(before.reds_lead(dir)) => Fate::Wins,
            (red_too, true) => (rules.blue_drop)(red_too),
            (false, false) if (rules.follows)(before, after) => Fate::Rolls,
            (false, false) => Fate::RuledOut,
        };
        Ok((after, fate))
    }

    /// Whether the last of `tilts`, and no earlier one, ends the game with a win.
    pub fn wins_by(&self, tilts: &[Dir]) -> bool {
        let step = |(marbles, fate), &dir| if fate == Fate::Rolls { self.tilt(marbles, dir).ok() } else { None };
        matches!(tilts.iter().try_fold((self.start(), Fate::Rolls), step), Some((_, Fate::Wins)))
    }
}

/// Rolling the marble in front first is the same as rolling both at once.
fn leader_first(table: &Table, marbles: Marbles, dir: Dir) -> Result<Marbles, Stop> {
    table.in_turn(marbles.red_leads(dir), marbles, dir)
}

pub fn play(rules: &Rules, maze: &Maze, trace: &mut Trace) -> Result<String, Stop> {
    let table = Table::new(rules, maze)?;
    let search = (rules.search)(&table)?;
    let needs = search.win.as_ref().map(Vec::len);
    let touching = |a: Cell, b: Cell| (a.row - b.row).abs() + (a.col - b.col).abs() == 1;
    trace.event(Text::new("the board can be won", "성공할 수 있는"), || needs.is_some());
    trace.event(Text::new("the board cannot be won", "성공할 수 없는"), || needs.is_none());
    trace.event(Text::new("a win takes nine tilts or more", "9번 이상 기울여야 하는"), || needs >= Some(9));
    trace.event(Text::new("one tilt wins", "한 번에 성공하는"), || needs == Some(1));
    trace.event(Text::new("the board is not square", "행 수와 열 수가 다른"), || {
        maze.walls.rows != maze.walls.cols
    });
    trace.event(Text::new("the marbles can touch", "두 구슬이 맞닿을 수 있는"), || {
        search.nodes.iter().any(|node| touching(node.marbles.red, node.marbles.blue))
    });
    trace.event(Text::new("some tilt drops the blue marble", "파란 구슬이 빠질 수 있는"), || {
        search.deepest_loss > 0
    });
    Ok(rules.output(&search))
}

/// Any winning line as short as the model's own is right.
pub fn accepts(rules: &Rules, maze: &Maze, expected: &str, actual: &str) -> bool {
    let words = |text| str::split_ascii_whitespace(text).collect::<Vec<_>>();
    match (&words(expected)[..], &words(actual)[..]) {
        ([fewest, best], [count, letters]) if fewest == count && best.len() == letters.len() => input::tilts(letters)
            .is_some_and(|mut tilts| {
                (rules.spell)(&mut tilts);
                Table::new(rules, maze).is_ok_and(|table| table.wins_by(&tilts))
            }),
        _ => same_words(expected, actual),
    }
}
