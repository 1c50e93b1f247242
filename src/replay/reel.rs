//! One game, or a right and a mistaken one in step. Long games are held a window of turns at a time.

use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::kit::{
    BULKY, Cell, Frame, Game, Message, MistakeAbout, Piece, Problem, Stop, Text, Theory, Trace, printable, say,
};

/// The pieces that one side of a window may hold.
const ROOM: usize = 300_000;

/// The form in which `mistakes` are shown: the one that prints `printed`, or else the first that changes the answer.
pub fn pick_form(problem: &dyn Problem, game: &dyn Game, mistakes: &[usize], printed: Option<&str>) -> Option<Theory> {
    let (theories, right) = (problem.catalogue().theories(mistakes), Theory::default());
    let play = |theory: &Theory| game.play(theory, &mut Trace::default());
    let expected = play(&right).unwrap_or_default();
    let suits = |theory: &&Theory| match (play(theory), printed) {
        (Ok(output), Some(printed)) => game.accepts(theory, &output, printed),
        (Ok(output), None) => !game.accepts(&right, &expected, &output),
        (Err(stop), _) => stop == Stop::Crash && printed.is_none(),
    };
    // A large input is slow to play, and shows a mistake in its first form anyway.
    let tried = if game.write().len() > BULKY { 1 } else { 5000 };
    theories.iter().take(tried).find(suits).or(theories.first()).cloned()
}

pub struct Reel<'a> {
    pub problem: &'static dyn Problem,
    game: &'a dyn Game,
    /// Where the input came from.
    pub name: String,
    mistaken: Option<Theory>,
    moves: Option<String>,
}

/// The frames of one moment, the right game's first.
pub struct Step {
    pub frames: Vec<Arc<Frame>>,
    /// The cells that differ; nothing if the games agree.
    pub difference: Option<Vec<Cell>>,
}

pub struct Window {
    pub steps: Vec<Step>,
    pub turns: RangeInclusive<u32>,
    /// Of the whole game.
    pub last_turn: u32,
}

impl<'a> Reel<'a> {
    pub fn new(
        problem: &'static dyn Problem,
        game: &'a dyn Game,
        name: &str,
        mistaken: Option<Theory>,
        moves: Option<String>,
    ) -> Self {
        Self { problem, game, name: printable(name), mistaken, moves }
    }

    pub fn mistakes(&self) -> Vec<MistakeAbout> {
        self.mistaken
            .iter()
            .flat_map(Theory::mistakes)
            .map(|mistake| self.problem.catalogue().mistakes[mistake])
            .collect()
    }

    /// A heading for each game, where there are two.
    pub fn sides(&self) -> Vec<Text> {
        let sides = [Text::new("The right rules", "올바른 규칙"), Text::new("The mistaken rules", "잘못된 규칙")];
        self.mistaken.iter().flat_map(|_| sides).collect()
    }

    fn side(&self, theory: &Theory, turns: RangeInclusive<u32>) -> Result<Trace, Message> {
        let mut trace = Trace::of_turns(turns, ROOM);
        trace.moves.clone_from(&self.moves);
        let outcome = self.game.replay(theory, self.mistaken.as_ref(), &mut trace);
        if outcome.is_err() && theory.slips.is_empty() {
            return Err(say!(
                "this input is too large to replay step by step; `gridlab solve` gives its answer",
                "한 단계씩 재생하기에는 입력이 너무 큽니다. 답은 `gridlab solve`로 구할 수 있습니다"
            ));
        }
        if let Some(last) = trace.frames.last().filter(|last| last.turn == trace.last_turn).cloned() {
            let ending = |caption| Frame { phase: "end", title: say!("End", "끝"), caption, ..last };
            trace.frames.extend(outcome.as_ref().err().map(|stop| match stop {
                Stop::Crash => ending(say!(
                    "The mistaken program crashes here.",
                    "실수가 있는 코드는 여기서 런타임 에러가 납니다."
                )),
                Stop::Unknown => ending(say!(
                    "What the mistaken program does from here cannot be foreseen.",
                    "여기서부터는 실수가 있는 코드의 동작을 예측할 수 없습니다."
                )),
            }));
            trace.frames.last_mut().into_iter().for_each(|last| last.answer = outcome.clone().ok());
        }
        Ok(trace)
    }

    /// As many of `turns` as fit in memory, from the first.
    pub fn window(&self, turns: RangeInclusive<u32>) -> Result<Window, Message> {
        let theories = [Theory::default()].into_iter().chain(self.mistaken.clone()).collect_vec();
        let mut sides: Vec<Trace> = theories.iter().map(|theory| self.side(theory, turns.clone())).try_collect()?;
        let last_turn = sides.iter().map(|side| side.last_turn).max().unwrap_or(0);
        if *turns.start() > last_turn {
            let turn = turns.start();
            return Err(say!(
                "there is no turn {turn}: this game's turns run from 0 to {last_turn}",
                "{turn}번째 턴은 없습니다. 이 게임의 턴은 0부터 {last_turn}까지입니다"
            ));
        }
        // A game that is already over stays on its last frame.
        for (side, theory) in sides.iter_mut().zip(&theories).filter(|side| side.0.frames.is_empty()) {
            side.frames = self.side(theory, side.last_turn..=side.last_turn)?.frames.pop().into_iter().collect();
        }
        let held = |side: &Trace| side.frames.last().map(|frame| frame.turn).filter(|&turn| turn < side.last_turn);
        let end = sides.iter().filter_map(held).min().unwrap_or(last_turn).min(*turns.end());
        let sides = sides
            .into_iter()
            .map(|side| side.frames.into_iter().filter(|frame| frame.turn <= end).map(Arc::new).collect_vec())
            .collect_vec();
        let step = |at: usize| {
            Step::new(sides.iter().filter_map(|frames| frames.get(at).or(frames.last()).cloned()).collect())
        };
        Ok(Window {
            steps: (0..sides.iter().map(Vec::len).max().unwrap_or(0)).map(step).collect(),
            turns: *turns.start()..=end,
            last_turn,
        })
    }

    /// All of `turns`, a window at a time.
    pub fn windows(&self, turns: RangeInclusive<u32>) -> impl Iterator<Item = Result<Window, Message>> {
        let mut next = Some(*turns.start());
        std::iter::from_fn(move || {
            let window = self.window(next?..=*turns.end());
            next = window
                .as_ref()
                .ok()
                .map(|window| (window.turns.end() + 1, window.last_turn))
                .filter(|&(next, last)| next <= last.min(*turns.end()))
                .map(|pair| pair.0);
            Some(window)
        })
    }

    /// The window to open on: the one from `turn`, or the one where two games part.
    pub fn opening(&self, turn: Option<u32>) -> Result<Window, Message> {
        let first = self.window(turn.unwrap_or(0)..=u32::MAX)?;
        if turn.is_some()
            || self.mistaken.is_none()
            || first.first_difference().is_some()
            || *first.turns.end() == first.last_turn
        {
            return Ok(first);
        }
        let mut later = self.windows(first.turns.end() + 1..=u32::MAX);
        later
            .find(|window| window.as_ref().map_or(true, |window| window.first_difference().is_some()))
            .unwrap_or(Ok(first))
    }
}

impl Window {
    pub fn first_difference(&self) -> Option<usize> {
        self.steps.iter().position(|step| step.difference.is_some())
    }

    /// One line on where two games part.
    pub fn parting(&self) -> Message {
        let Some(step) = self.first_difference().map(|at| &self.steps[at]) else {
            return say!(
                "On this input the mistake changes nothing.",
                "이 입력에서는 그 실수가 있어도 달라지는 것이 없습니다."
            );
        };
        let title = &step.frames[0].title;
        match step.difference.iter().flatten().take(3).join(", ") {
            _ if step.frames.iter().all(|frame| frame.answer.is_some()) => {
                say!("The two games differ only in what they print.", "진행은 같고 마지막에 출력하는 값만 다릅니다.")
            }
            cells if cells.is_empty() => {
                say!("The games part at \"{title}\".", "\"{title}\"에서 올바른 진행과 처음 달라집니다."; title)
            }
            cells => {
                say!("The games part at \"{title}\", in {cells}.", "\"{title}\"의 {cells} 칸에서 올바른 진행과 처음 달라집니다."; title)
            }
        }
    }
}

impl Step {
    fn new(frames: Vec<Arc<Frame>>) -> Self {
        let difference = if let [right, wrong] = &frames[..] { compare(right, wrong) } else { None };
        Self { frames, difference }
    }

    pub fn turn(&self) -> u32 {
        self.frames.iter().map(|frame| frame.turn).max().unwrap_or(0)
    }
}

fn compare(right: &Frame, wrong: &Frame) -> Option<Vec<Cell>> {
    let key = |piece: &Piece| {
        (piece.cell, piece.look.kind, piece.id, piece.facing, piece.count.clone(), piece.values.clone())
    };
    let [ours, theirs] = [right, wrong].map(|frame| frame.pieces.iter().map(key).collect::<FxHashSet<_>>());
    let cells = ours.symmetric_difference(&theirs).map(|piece| piece.0).sorted().dedup().collect_vec();
    (!cells.is_empty() || (&right.totals, &right.answer) != (&wrong.totals, &wrong.answer)).then_some(cells)
}

pub const ANSWER: Text = Text::new("answer", "답");
pub const DIFFERS: Text = Text::new("differs", "서로 다른 칸");
