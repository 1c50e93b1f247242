//! A line of tilts as frames. A search has no steps worth watching, so the replay plays its result.

use std::sync::Arc;

use super::fast;
use super::input::{self, Maze};
use super::model::{Fate, Marbles, Rules, Table};
use super::search::Search;
use crate::kit::{Board, Cell, Colour, Dir, Frame, Look, Message, Meter, Piece, Shape, Stop, Text, Trace, plural, say};

static RED: Look = Look::new("red", Text::new("red marble", "빨간 구슬"), 'R', Shape::Disc, Colour::Red);
static BLUE: Look = Look::new("blue", Text::new("blue marble", "파란 구슬"), 'B', Shape::Diamond, Colour::Blue);
static HOLE: Look = Look::new("hole", Text::new("hole", "구멍"), 'O', Shape::Ring, Colour::Grey);
static REFUSED: Look = Look::new(
    "refused",
    Text::new("the search goes no further", "탐색이 여기서 멈춤"),
    'x',
    Shape::Cross,
    Colour::Purple,
);

pub fn replay(rules: &Rules, sides: Option<(&Rules, &Rules)>, maze: &Maze, trace: &mut Trace) -> Result<String, Stop> {
    let walls = maze.walls.cells().filter(|&cell| maze.walls[cell]).collect();
    let art =
        Artist { board: Arc::new(Board { rows: maze.walls.rows, cols: maze.walls.cols, walls }), hole: maze.hole };
    let start = Marbles { red: maze.red, blue: maze.blue };
    let aim = say!(
        "Drop the red marble into the hole, and not the blue one.",
        "파란 구슬은 남겨 두고 빨간 구슬만 구멍에 빠뜨려야 합니다."
    );
    trace.frame(0, || art.frame("start", say!("Start", "시작"), aim, start, 0));

    let table = Table::new(rules, maze)?;
    let (search, unlimited) = if sides.is_some() { ((rules.search)(&table)?, true) } else { solved(rules, maze)? };
    let own_moves = trace.moves.as_deref().and_then(input::tilts);
    let line = match (&own_moves, sides) {
        (Some(moves), _) => moves.clone(),
        (None, Some(sides)) => telling_line(sides, maze),
        (None, None) => search.win.clone().filter(|win| rules.allows(win.len())).unwrap_or_default(),
    };
    let matched = search.win.as_ref().is_some_and(|win| win.len() <= line.len());
    let (mut marbles, mut fate, mut played) = (table.start(), Fate::Rolls, 0);
    for (tilts, &dir) in (1..).zip(&line) {
        let before = marbles;
        (marbles, fate) = table.tilt(before, dir)?;
        played = tilts;
        let reached =
            || fate != Fate::Rolls || search.nodes.iter().any(|node| node.marbles == marbles && node.tilts == tilts);
        let lost = own_moves.is_none() && !matched && (!reached() || fate == Fate::Wins);
        let refusal = refusal(rules, &search, tilts, fate == Fate::RuledOut && marbles.blue != maze.hole, lost);
        let stops = fate != Fate::Rolls || refusal.is_some();
        trace.frame(tilts as u32, || art.tilt(tilts, dir, [before, marbles], fate, refusal));
        if stops {
            break;
        }
    }
    let verdicts = own_moves.map(|moves| own_verdict(fate == Fate::Wins && rules.allows(played), moves.len() - played));
    let caption = Message::join(verdicts.into_iter().chain([verdict(rules, &search, unlimited)]), " ");
    trace.frame(played as u32, || art.frame("end", say!("End", "끝"), caption, marbles, played));
    Ok(rules.output(&search))
}

/// The tuned solver's line, which is the one `solve` prints, and whether it could look past the limit.
fn solved(rules: &Rules, maze: &Maze) -> Result<(Search, bool), Stop> {
    let within = fast::shortest(maze, rules.limit, &Meter::default()).map_err(|_| Stop::Unknown)?;
    let beyond = if within.is_none() && rules.limit.is_some() {
        fast::shortest(maze, None, &Meter::default())
    } else {
        Ok(within)
    };
    let unlimited = beyond.is_ok();
    Ok((Search { win: beyond.unwrap_or_default(), ..Search::default() }, unlimited))
}

/// The line that both sides play: the mistaken program's if the right rules refuse it, and otherwise the right one.
fn telling_line((right, wrong): (&Rules, &Rules), maze: &Maze) -> Vec<Dir> {
    let best = |rules: &Rules| {
        let search = Table::new(rules, maze).and_then(|table| (rules.search)(&table)).ok()?;
        search.win.filter(|win| rules.allows(win.len()))
    };
    let legal =
        |line: &Vec<Dir>| right.allows(line.len()) && Table::new(right, maze).is_ok_and(|table| table.wins_by(line));
    best(wrong).filter(|line| !legal(line)).or_else(|| best(right)).unwrap_or_default()
}

fn refusal(rules: &Rules, search: &Search, tilts: usize, skipped: bool, lost: bool) -> Option<Message> {
    Some(match rules.limit {
        Some(limit) if tilts > limit => say!(
            "This tilt does not count: only {limit} are allowed.",
            "{limit}번까지만 기울일 수 있어서 이 기울이기는 인정되지 않습니다."
        ),
        _ if skipped => say!(
            "The search skips this tilt, because a marble stays where it was.",
            "구슬 하나가 제자리에 있어서 탐색이 이 기울이기를 건너뜁니다."
        ),
        _ if !lost => return None,
        _ if search.gave_up => say!(
            "The search never gets this far: it gave up when another tilt dropped blue.",
            "다른 방향에서 파란 구슬이 빠졌을 때 탐색을 포기해서 여기까지 오지 못합니다."
        ),
        _ => say!(
            "The search refuses this tilt: it takes the position for one it has dealt with already.",
            "탐색이 이 위치를 이미 처리한 상태로 여겨서 더 나아가지 않습니다."
        ),
    })
}

fn own_verdict(won: bool, unplayed: usize) -> Message {
    let verdict = if won {
        say!("Your moves win.", "입력한 순서로 성공합니다.")
    } else {
        say!("Your moves do not win.", "입력한 순서로는 성공하지 못합니다.")
    };
    let rest = say!(
        "The game ended with {unplayed} of them unplayed.",
        "게임이 먼저 끝나서 남은 {unplayed}번은 기울이지 않았습니다."
    );
    Message::join([verdict].into_iter().chain((unplayed > 0).then_some(rest)), " ")
}

fn verdict(rules: &Rules, search: &Search, unlimited: bool) -> Message {
    let limit = rules.limit.unwrap_or(0);
    match search.win.as_deref().map(|win| (win.len(), plural(win.len()), input::letters(win))) {
        Some((count, s, letters)) if rules.allows(count) => {
            say!(
                "The shortest win found takes {count} tilt{s}: {letters}.",
                "찾아낸 최소 횟수는 {count}번({letters})입니다."
            )
        }
        Some((count, _, letters)) => say!(
            "This board can be won only in {count} tilts ({letters}), and {limit} are allowed.",
            "이 보드는 {count}번({letters})은 기울여야 성공하는데 {limit}번까지만 허용됩니다."
        ),
        None if unlimited => say!(
            "The search finds no win: red never drops without blue, in any number of tilts.",
            "탐색 결과, 몇 번을 기울여도 빨간 구슬만 빠뜨릴 수는 없습니다."
        ),
        None => say!("No sequence of {limit} tilts wins.", "{limit}번 안에는 성공할 수 없습니다."),
    }
}

struct Artist {
    board: Arc<Board>,
    hole: Cell,
}

impl Artist {
    fn frame(&self, phase: &'static str, title: Message, caption: Message, marbles: Marbles, tilts: usize) -> Frame {
        Frame {
            pieces: vec![
                Piece::new(&HOLE, 0, self.hole),
                Piece::new(&RED, 1, marbles.red),
                Piece::new(&BLUE, 2, marbles.blue),
            ],
            totals: vec![(Text::new("tilts", "기울인 횟수"), tilts.to_string())],
            ..Frame::new(&self.board, phase, title, caption)
        }
    }

    fn tilt(
        &self,
        tilts: usize,
        dir: Dir,
        [before, after]: [Marbles; 2],
        fate: Fate,
        refusal: Option<Message>,
    ) -> Frame {
        let told = |name: Text, from: Cell, to: Cell, other: Cell| match to {
            _ if to == self.hole => say!("{name} drops into the hole.", "{name}은 구멍에 빠집니다."; name),
            _ if to == from => say!("{name} stays at {to}.", "{name}은 {to}에 그대로 있습니다."; name),
            _ if to.step(dir) == other => {
                say!("{name} stops at {to}, behind the other marble.", "{name}은 다른 구슬에 막혀 {to}에 멈춥니다."; name)
            }
            _ => say!("{name} rolls to {to}.", "{name}은 {to}까지 구릅니다."; name),
        };
        let red = told(Text::new("Red", "빨간 구슬"), before.red, after.red, after.blue);
        let blue = told(Text::new("Blue", "파란 구슬"), before.blue, after.blue, after.red);
        let failed = after.blue == self.hole && !matches!(fate, Fate::Wins | Fate::Rolls);
        let refused = refusal.is_some() || failed;
        let outcome = refusal
            .or_else(|| {
                failed.then(|| say!("Blue has dropped, so this tilt fails.", "파란 구슬이 빠졌으므로 실패입니다."))
            })
            .or_else(|| (fate == Fate::Wins).then(|| say!("That wins.", "성공입니다.")));
        let (name, letter) = (dir.name(), input::letters(&[dir]));
        let title = say!("Tilt {tilts}: {name} ({letter})", "{tilts}번째: {name}으로 기울이기({letter})"; name);
        let mut frame =
            self.frame("tilt", title, Message::join([red, blue].into_iter().chain(outcome), " "), after, tilts);
        frame.pieces[1].path = vec![before.red, after.red];
        frame.pieces[2].path = vec![before.blue, after.blue];
        frame.pieces.extend(refused.then(|| Piece::new(&REFUSED, 3, if failed { after.blue } else { after.red })));
        frame
    }
}
