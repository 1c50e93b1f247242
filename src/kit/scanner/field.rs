//! One number of an input, with its limits declared once.

use std::ops::RangeInclusive;

use crate::kit::{Message, Text, grouped, say};

#[derive(Clone, Copy)]
pub struct Field {
    pub(super) name: Text,
    /// Values that have an answer, up to gridlab's limit.
    allowed: (u32, u32),
    judge: (u32, u32),
    /// The top of `allowed` is gridlab's own limit, not a fact of the game.
    capped: bool,
}

impl Field {
    /// A number that means nothing outside `range`.
    pub const fn within(name: Text, range: RangeInclusive<u32>) -> Self {
        let range = (*range.start(), *range.end());
        Self { name, allowed: range, judge: range, capped: false }
    }

    /// A number that the judge keeps in `judge`, and that gridlab takes anywhere in `allowed`.
    pub const fn limited(name: Text, judge: RangeInclusive<u32>, allowed: RangeInclusive<u32>) -> Self {
        Self { name, allowed: (*allowed.start(), *allowed.end()), judge: (*judge.start(), *judge.end()), capped: true }
    }

    /// The lowest and highest values that there is nothing to say about, given whether a warning is already due.
    pub(super) fn quiet_range(&self, warned: bool) -> (u32, u32) {
        if warned { self.allowed } else { self.judge }
    }

    fn passes(&self, value: u32, warned: bool) -> bool {
        let (low, high) = self.quiet_range(warned);
        (low..=high).contains(&value)
    }

    /// The value of a word that [`is_integer`].
    pub(super) fn read(&self, word: &str) -> Result<u32, Message> {
        let value = word.parse::<i64>().unwrap_or(if word.starts_with('-') { i64::MIN } else { i64::MAX });
        if let Ok(value) = u32::try_from(value)
            && self.passes(value, true)
        {
            return Ok(value);
        }
        let shown = if word.len() > 30 { format!("{}...", &word[..27]) } else { word.into() };
        let (name, low, high) = (self.name, self.allowed.0, grouped(self.allowed.1.into()));
        Err(match (self.capped, value < low.into()) {
            (false, _) => {
                say!("{name} must be from {low} to {high}, not {shown}", "{name}의 값은 {low} 이상 {high} 이하여야 하는데 {shown}입니다"; name)
            }
            (true, true) => {
                say!("{name} must be at least {low}, not {shown}", "{name}의 값은 {low} 이상이어야 하는데 {shown}입니다"; name)
            }
            (true, false) => {
                say!("{name} is {shown}, past gridlab's limit of {high}", "{name}의 값({shown})이 gridlab의 한도({high})를 넘습니다"; name)
            }
        })
    }

    pub(super) fn past_judge(&self, value: u32) -> Option<Message> {
        (!self.passes(value, false)).then(|| {
            let (name, low, high) = (self.name, self.judge.0, grouped(self.judge.1.into()));
            say!("{name} is {value}, outside the judge's limit of {low} to {high}", "{name}의 값({value})이 문제의 제한({low} 이상 {high} 이하)을 벗어납니다"; name)
        })
    }
}

pub(super) fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
