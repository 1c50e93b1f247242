//! Where a model reports its steps. Frames are built only for the turns that someone asked for.

use std::ops::RangeInclusive;

use super::{Frame, Text};

#[derive(Default)]
pub struct Trace {
    wanted: Option<RangeInclusive<u32>>,
    /// Pieces and bytes of counts that may still be stored; no further turn is begun once they are spent.
    room: usize,
    pub frames: Vec<Frame>,
    pub last_turn: u32,
    /// The user's own moves, for games that have a player.
    pub moves: Option<String>,
    /// Things that happened at least once, each worded to follow "fails only when".
    pub events: Option<Vec<Text>>,
}

impl Trace {
    /// Keeps the frames of `turns`, or of as many of the first of them as `room` pieces allow.
    pub fn of_turns(turns: RangeInclusive<u32>, room: usize) -> Self {
        Self { wanted: Some(turns), room, ..Self::default() }
    }

    pub fn of_events() -> Self {
        Self { events: Some(Vec::new()), ..Self::default() }
    }

    /// Whether frames of this turn are kept, so that a model can skip the notes it makes for them.
    pub fn wants(&self, turn: u32) -> bool {
        self.wanted.as_ref().is_some_and(|turns| turns.contains(&turn))
            && (self.room > 0 || self.frames.last().is_none_or(|frame| frame.turn == turn))
    }

    pub fn frame(&mut self, turn: u32, draw: impl FnOnce() -> Frame) {
        self.last_turn = turn;
        if self.wants(turn) {
            let frame = Frame { turn, ..draw() };
            let digits: usize = frame.pieces.iter().filter_map(|piece| piece.count.as_ref()).map(String::len).sum();
            self.room = self.room.saturating_sub(20 + frame.pieces.len() + digits / 32);
            self.frames.push(frame);
        }
    }

    pub fn event(&mut self, event: Text, happened: impl FnOnce() -> bool) {
        if let Some(events) = &mut self.events
            && !events.contains(&event)
            && happened()
        {
            events.push(event);
        }
    }
}
