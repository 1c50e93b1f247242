//! Frames as JSON. `docs/json.md` has the schema.

use serde_json::{Map, Value, json};

use super::reel::{Reel, Step};
use crate::kit::{Frame, Piece};

/// Every key but `frames` and `first_difference`, which are written as the game is played.
pub fn heading(reel: &Reel, answer: &str) -> Value {
    let mistakes: Vec<_> = reel.mistakes().iter().map(|mistake| mistake.id).collect();
    json!({"schema": 1, "problem": reel.problem.about().id, "answer": answer, "mistakes": mistakes})
}

pub fn step(step: &Step) -> Value {
    let mut right = frame(&step.frames[0]);
    if let Some(mistaken) = step.frames.get(1) {
        right["mistaken"] = frame(mistaken);
        right["differing_cells"] = json!(step.difference);
    }
    right
}

fn frame(frame: &Frame) -> Value {
    json!({
        "turn": frame.turn,
        "phase": frame.phase,
        "title": frame.title,
        "caption": frame.caption,
        "board": *frame.board,
        "pieces": frame.pieces.iter().map(piece).collect::<Vec<_>>(),
        "marks": frame.marks.iter().map(|mark| json!({"kind": mark.look.kind, "cells": mark.cells})).collect::<Vec<_>>(),
        "totals": frame.totals.iter().map(|(name, value)| json!({"name": name, "value": value})).collect::<Vec<_>>(),
        "answer": frame.answer,
    })
}

fn piece(piece: &Piece) -> Value {
    let values: Map<_, _> =
        piece.look.values.iter().zip(&piece.values).map(|(name, &value)| (name.1.en.into(), value.into())).collect();
    json!({
        "kind": piece.look.kind,
        "id": piece.id,
        "cell": piece.cell,
        "facing": piece.facing,
        "label": piece.label,
        "count": piece.count,
        "values": values,
        "path": piece.path,
    })
}
