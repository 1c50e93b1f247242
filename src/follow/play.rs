//! One game, as the facts after each of its phases.

use super::fact::{Fact, Table};
use crate::kit::{Frame, Game, Theory, Trace};

/// About how many pieces the frames of one game may hold.
const ROOM: usize = 40_000;

pub struct Play {
    pub frames: Vec<Frame>,
    /// Empty if the game broke off.
    pub answer: String,
    /// For each fact, in each frame.
    tables: Vec<Vec<Option<Table>>>,
}

impl Play {
    /// Nothing, if the game is too long to keep. A mistaken game that breaks off has the frames until then.
    pub fn of(game: &dyn Game, theory: &Theory) -> Option<Self> {
        let mut trace = Trace::of_turns(0..=u32::MAX, ROOM);
        let answer = game.replay(theory, None, &mut trace);
        let is_whole = trace.frames.last()?.turn == trace.last_turn;
        let is_kept = is_whole || answer.is_err();
        is_kept.then_some(Self { frames: trace.frames, answer: answer.unwrap_or_default(), tables: Vec::new() })
    }

    pub fn with_facts(self, facts: &[Fact]) -> Self {
        Self { tables: facts.iter().map(|fact| fact.tables(&self.frames)).collect(), ..self }
    }

    /// The cells of all its scenes, which is about what it costs to look for a variable in it.
    pub fn cells(&self) -> usize {
        self.frames.iter().map(|frame| (frame.scene.board.rows * frame.scene.board.cols) as usize).sum()
    }

    pub fn turns(&self) -> usize {
        self.frames.last().map_or(0, |frame| frame.turn as usize)
    }

    pub fn table(&self, fact: usize, frame: usize) -> Option<&Table> {
        self.tables[fact][frame].as_ref()
    }

    /// What the fact was when it was last shown before this frame.
    pub fn earlier(&self, fact: usize, frame: usize) -> Option<&Table> {
        self.tables[fact][..frame].iter().rev().flatten().next()
    }

    pub fn changes(&self, fact: usize, frame: usize) -> bool {
        self.table(fact, frame).is_some_and(|table| Some(table) != self.earlier(fact, frame))
    }

    /// Whether a later phase of the same turn changes the fact.
    pub fn changes_later(&self, fact: usize, frame: usize) -> bool {
        let is_in_turn = |&later: &usize| self.frames[later].turn == self.frames[frame].turn;
        (frame + 1..self.frames.len()).take_while(is_in_turn).any(|later| self.changes(fact, later))
    }
}
