//! What can be said when no mistake fits: things that all the failing inputs have in common.

use itertools::Itertools;

use super::explain::Evidence;
use crate::kit::{Message, Text, Theory, Trace, say};

/// The most that it may be likely by chance.
const CHANCE: f64 = 1e-4;

pub fn common_ground(evidence: &Evidence) -> Vec<Message> {
    let events = |clue: &super::explain::Clue| {
        let mut trace = Trace::of_events();
        let _ = clue.trial.case.game.play(&Theory::default(), &mut trace);
        (clue.is_wrong(evidence.likeliest), trace.events.unwrap_or_default())
    };
    let (failing, passing): (Vec<_>, Vec<_>) = evidence.clues.iter().map(events).partition(|seen| seen.0);
    let shared = failing
        .first()
        .into_iter()
        .flat_map(|first| &first.1)
        .filter(|event| failing.iter().all(|seen| seen.1.contains(event)));
    let (wrong, all) = (failing.len(), evidence.clues.len());
    let without = |event: &Text| passing.iter().filter(|seen| !seen.1.contains(event)).count();
    let telling = shared
        .map(|event| (without(event), event))
        .filter(|&(without, _)| without >= 10 && (1.0 - without as f64 / all as f64).powi(wrong as i32) < CHANCE);
    let remark = |(without, event): (usize, &Text)| {
        say!(
            "Observed: it failed only when {event} (all {wrong} failing inputs), and passed the {without} inputs without that.",
            "관찰: {event} 입력에서만 틀렸고({wrong}개 모두), 그렇지 않은 입력 {without}개는 다 맞았습니다."; event
        )
    };
    telling.sorted_by_key(|pair| std::cmp::Reverse(pair.0)).take(2).map(remark).collect()
}
