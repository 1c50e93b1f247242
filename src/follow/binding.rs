//! Learns which variable holds which fact, and when.
//!
//! A variable is bound only if it goes through the right game's values for so long that chance cannot explain it.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::time::Instant;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHasher};

use super::checkpoint::{Binding, Checkpoint, Outcome, function_and_name};
use super::column::Column;
use super::fact::{Fact, Table};
use super::sample::Sample;
use super::timing::{Anchor, Meeting, Moment, Timing};
use super::turn_loop::TurnLoop;
use super::view::{Compass, Layout, View};
use crate::kit::Cell;
use crate::runner::{Role, Statement, Value};

/// How unlikely, in bits, a binding's agreements must be. Some thousands of bindings are tried.
const ENOUGH_BITS: f64 = 30.0;
/// A phase must have been followed this often for its end to be known.
const ENOUGH_FOLLOWED: usize = 3;
/// The changes of a fact that are looked for in each variable, before any timing is tried.
const PROBES: usize = 24;
const EXAMPLES: usize = 6;
/// Every anchor is tried on so many samples, and the best few on all.
const SHARE: usize = 8;
const FINALISTS: usize = 5;

pub struct Binder<'a> {
    pub samples: &'a [Sample<'a>],
    pub facts: &'a [Fact],
    pub statements: &'a [Statement],
    pub turn_loop: &'a TurnLoop,
    pub stops: &'a [u32],
    pub deadline: Instant,
}

/// A timing, with its meetings in each sample.
struct Schedule {
    timing: Timing,
    meetings: Vec<Vec<Meeting>>,
    /// There, a single number is a candidate, which is the choice only when there is no other.
    is_too_frequent: bool,
}

impl Schedule {
    fn lateness(&self) -> (bool, usize) {
        let ticks = self.meetings.iter().flatten().map(|meeting| meeting.tick);
        (matches!(self.timing.anchor, Anchor::InRun(_)), ticks.sum())
    }
}

/// What is worked out once for each fact.
struct Sought<'a> {
    number: usize,
    probes: Vec<Probe<'a>>,
    /// The phases that change it, each with some samples in which it does.
    phases: FxHashMap<&'static str, Vec<usize>>,
    /// What one agreement of a single number is worth.
    bits: f64,
}

/// A value that a variable which holds the fact must have had during some turn.
struct Probe<'a> {
    sample: &'a Sample<'a>,
    turn: usize,
    table: &'a Table,
    /// The likeliest to tell.
    cell: Cell,
}

impl<'a> Binder<'a> {
    /// Nothing, if the deadline comes first.
    pub fn checkpoints(&self) -> Option<Vec<Checkpoint>> {
        let schedule = |timing: Timing| {
            let meetings = self.samples.iter().map(|sample| timing.meetings(sample, &sample.play)).collect();
            let is_too_frequent = self.samples.iter().any(|sample| timing.is_too_frequent(sample));
            Schedule { timing, meetings, is_too_frequent }
        };
        let mut schedules: Vec<_> = Timing::all(self.samples, self.stops).into_par_iter().map(schedule).collect();
        schedules.retain(|schedule| schedule.meetings.iter().flatten().count() >= ENOUGH_FOLLOWED);
        schedules.sort_by_cached_key(Schedule::lateness);
        let sought = (0..self.facts.len()).map(|fact| self.sought(fact)).collect_vec();
        let names = self.samples.iter().flat_map(|sample| sample.recording.variables.keys()).sorted().dedup();
        let names = names.collect_vec().into_par_iter().with_max_len(1);
        let checkpoints = names.flat_map_iter(|variable| self.bind(variable, &sought, &schedules)).collect();
        (Instant::now() < self.deadline).then_some(checkpoints)
    }

    fn sought(&self, fact: usize) -> Sought<'a> {
        let changes = |sample: &'a Sample| {
            let frames = (0..sample.play.frames.len()).filter(move |&frame| sample.play.changes(fact, frame));
            frames.enumerate().map(move |(nth, frame)| (nth, frame, sample))
        };
        let all = self.samples.iter().flat_map(changes).sorted_by_key(|&(nth, ..)| nth).collect_vec();
        let probe = |&(_, frame, sample): &(usize, usize, &'a Sample)| {
            let table = sample.play.table(fact, frame)?;
            let earlier = sample.play.earlier(fact, frame);
            let is_new = |cell: &Cell| earlier.and_then(|earlier| earlier.get(*cell)) != Some(&table[*cell]);
            let cell = table.cells().filter(is_new).max_by_key(|&cell| table[cell])?;
            Some(Probe { sample, turn: sample.play.frames[frame].turn as usize, table, cell })
        };
        // Both the start, which even a very wrong program has, and the first changes, which show what follows it.
        let (starts, later): (Vec<_>, Vec<_>) = all.iter().partition(|(_, frame, _)| *frame == 0);
        let probed = starts.into_iter().take(PROBES / 3).chain(later).filter_map(probe).take(PROBES);
        let tables = all.iter().filter_map(|&(_, frame, sample)| sample.play.table(fact, frame));
        let commonest = tables.counts_by(|table| table.values().first().copied()).into_values().max().unwrap_or(1);
        Sought {
            number: fact,
            probes: probed.collect(),
            phases: self.changing(fact),
            bits: (all.len() as f64 / commonest as f64).log2().min(3.0),
        }
    }

    fn changing(&self, fact: usize) -> FxHashMap<&'static str, Vec<usize>> {
        let mut phases = FxHashMap::<_, Vec<usize>>::default();
        // Runs that passed follow the game furthest.
        for (number, sample) in self.samples.iter().enumerate().sorted_by_key(|(_, it)| !it.attempt.passed) {
            let changed = sample.play.frames.iter().enumerate().filter(|&(at, _)| sample.play.changes(fact, at));
            for phase in changed.map(|(_, frame)| frame.phase).unique() {
                phases.entry(phase).or_default().push(number);
            }
        }
        phases.values_mut().for_each(|share| share.truncate(SHARE));
        phases
    }

    /// The checkpoints of one variable: for each fact, those of the column and view that follow it best.
    fn bind(&self, variable: &str, sought: &[Sought], schedules: &[Schedule]) -> Vec<Checkpoint> {
        let recorded = self.samples.iter().filter_map(|sample| sample.recording.variables.get(variable));
        let examples = recorded
            .take(EXAMPLES)
            .flat_map(|it| [it.changes.len() / 2, it.changes.len() - 1].map(|at| it.changes[at].value()));
        let is_changed = |sample: &Sample| {
            let last = sample.recording.variables.get(variable).and_then(|recorded| recorded.changes.last());
            last.is_some_and(|last| self.turn_loop.head.is_none() || last.tick > sample.ticks_of(0).end)
        };
        if !self.samples.iter().any(is_changed) || self.is_stepped_by_a_loop(variable) {
            return Vec::new();
        }
        let mut columns = Column::all(&examples.collect_vec());
        columns.sort_by_key(Column::intricacy);
        let of_tables = LazyCell::new(|| self.distinct(variable, schedules.iter()));
        let of_numbers = LazyCell::new(|| self.distinct(variable, schedules.iter().filter(|it| !it.is_too_frequent)));
        let distinct = |column: &Column| if column.indices() == 0 { &*of_numbers } else { &*of_tables };
        let mut checkpoints = Vec::new();
        for sought in sought {
            let fact = self.facts[sought.number];
            let mut candidates = Vec::new();
            let fitting = columns.iter().filter(|column| fact.takes(column.indices()));
            for column in fitting.take_while(|_| Instant::now() < self.deadline) {
                let compass = |layout| self.compass(variable, column, sought.number, layout);
                let views = View::all(fact, column, compass).into_iter();
                let seen = views.filter(|view| is_seen(variable, column, view, &sought.probes));
                let bound =
                    |view| Binding { variable: variable.into(), column: column.clone(), fact: sought.number, view };
                candidates.extend(seen.map(|view| self.timed(Arc::new(bound(view)), sought, distinct(column))));
            }
            candidates.retain(|timed| self.bits(timed, sought) >= ENOUGH_BITS);
            checkpoints
                .extend(candidates.into_iter().min_by_key(|timed| Reverse(self.merit(timed))).into_iter().flatten());
        }
        checkpoints
    }

    /// A loop's own variable is one of many, though a small game may have only one.
    fn is_stepped_by_a_loop(&self, variable: &str) -> bool {
        let (function, name) = function_and_name(variable);
        let function = function.unwrap_or_default();
        let inside = self.statements.iter().zip(&self.turn_loop.inside).filter(|(_, is_inside)| **is_inside);
        let mut loops = inside.map(|(it, _)| it).filter(|it| it.role == Role::Loop && it.function == function);
        loops.any(|it| it.writes.iter().any(|written| written == name))
    }

    /// Of the timings at which the variable can be seen, the earliest of each set that see the same values.
    fn distinct<'s>(&self, variable: &str, schedules: impl Iterator<Item = &'s Schedule>) -> Vec<&'s Schedule> {
        let (function, _) = function_and_name(variable);
        let is_visible = |schedule: &&Schedule| {
            let at = schedule.timing.anchor.statement().map(|statement| &*self.statements[statement as usize].function);
            function.is_none_or(|function| !self.turn_loop.called.contains(function) || at == Some(function))
        };
        let recorded = self.samples.iter().map(|sample| sample.recording.variables.get(variable)).collect_vec();
        let sights = |schedule: &&Schedule| {
            let mut digest = FxHasher::default();
            for (meetings, recorded) in schedule.meetings.iter().zip(&recorded) {
                for meeting in meetings {
                    (meeting.frame, recorded.and_then(|it| it.change_at(meeting.tick))).hash(&mut digest);
                }
            }
            (schedule.timing.moment, digest.finish())
        };
        schedules.filter(is_visible).unique_by(sights).collect()
    }

    /// For each moment, the anchor at which the binding follows the game best.
    fn timed(&self, binding: Arc<Binding>, sought: &Sought, schedules: &[&Schedule]) -> Vec<Checkpoint> {
        let mut best: Vec<Checkpoint> = Vec::new();
        for Schedule { timing, meetings, .. } in self.promising(&binding, sought, schedules) {
            let outcome =
                |(sample, meetings): (&Sample, &Vec<_>)| binding.outcome(sample, &sample.play, timing.moment, meetings);
            let outcomes = self.samples.iter().zip(meetings).map(outcome).collect();
            let checkpoint = Checkpoint { binding: binding.clone(), timing: *timing, outcomes };
            let rank = |it: &Checkpoint| (it.followed(), Reverse(it.alarms()));
            match best.iter_mut().find(|other| other.timing.moment == timing.moment) {
                Some(other) if rank(&checkpoint) > rank(other) => *other = checkpoint,
                Some(_) => {}
                None => best.push(checkpoint),
            }
        }
        best.retain(|it| !matches!(it.timing.moment, Moment::Phase(_)) || it.followed() >= ENOUGH_FOLLOWED);
        best
    }

    /// Of each phase's many anchors, the few that do best on a share of the samples.
    fn promising<'s>(&self, binding: &Binding, sought: &Sought, schedules: &[&'s Schedule]) -> Vec<&'s Schedule> {
        let mut promising = Vec::new();
        let mut tried = Vec::new();
        for (at, schedule) in schedules.iter().enumerate() {
            let Moment::Phase(phase) = schedule.timing.moment else {
                promising.push(at);
                continue;
            };
            if let Some(share) = sought.phases.get(phase) {
                let outcome = |&number: &usize| {
                    let sample = &self.samples[number];
                    binding.outcome(sample, &sample.play, schedule.timing.moment, &schedule.meetings[number])
                };
                let rank = |it: Outcome| 2 * it.followed.len() as i64 - i64::from(it.alarm.is_some());
                tried.push((phase, Reverse(share.iter().map(outcome).map(rank).sum::<i64>()), at));
            }
        }
        tried.retain(|&(_, Reverse(rank), _)| rank > -(SHARE as i64));
        tried.sort();
        for of_phase in tried.chunk_by(|(one, ..), (other, ..)| one == other) {
            promising.extend(of_phase.iter().take(FINALISTS).map(|&(.., at)| at));
        }
        promising.into_iter().sorted().map(|at| schedules[at]).collect()
    }

    /// How surprising the agreements are, at the checkpoints that follow the game more often than they leave it.
    fn bits(&self, timed: &[Checkpoint], sought: &Sought) -> f64 {
        let Some(binding) = timed.first().map(|checkpoint| &checkpoint.binding) else { return 0.0 };
        let worth = |&(sample, frame): &(usize, usize)| {
            let table = self.samples[sample].play.table(sought.number, frame);
            let entries = table.into_iter().flat_map(|table| table.values());
            let filled = entries.filter(|&&entry| !binding.view.accepts(entry, Some(0))).count();
            match () {
                () if binding.is_single_number() => sought.bits,
                () if binding.view.is_list_of_flags() => f64::from(3 * u8::from(frame > 0)),
                () => (1 + filled).min(8) as f64,
            }
        };
        let is_steady = |it: &&Checkpoint| !binding.is_single_number() || it.followed() > it.alarms();
        let followed = timed.iter().filter(is_steady).flat_map(|checkpoint| checkpoint.outcomes.iter().enumerate());
        let changes = followed.flat_map(|(sample, outcome)| outcome.followed.iter().map(move |&frame| (sample, frame)));
        // The end of a turn sees again what its phases have shown.
        let distinct = changes.unique_by(|&(sample, frame)| {
            let play = &self.samples[sample].play;
            (sample, (0..=frame).rfind(|&frame| play.changes(sought.number, frame)))
        });
        distinct.map(|change| worth(&change)).sum()
    }

    /// A view that sees less raises fewer alarms, so only those in runs that passed count against one.
    fn merit(&self, timed: &[Checkpoint]) -> i64 {
        let outcomes = timed.iter().flat_map(|checkpoint| checkpoint.outcomes.iter().zip(self.samples));
        let passed = outcomes.filter(|(_, sample)| sample.attempt.passed);
        let merit: i64 =
            passed.map(|(outcome, _)| outcome.followed.len() as i64 - 2 * i64::from(outcome.alarm.is_some())).sum();
        let everywhere: usize = timed.iter().map(Checkpoint::followed).sum();
        4 * merit + everywhere as i64
    }

    /// The program's number for each direction, by the majority between turns. No two may share one.
    fn compass(&self, variable: &str, column: &Column, fact: usize, layout: Layout) -> Option<Compass> {
        let mut pairs = Vec::new();
        for sample in self.samples.iter().step_by(2) {
            let between = [Moment::Start, Moment::TurnEnd].map(|moment| Timing { moment, anchor: Anchor::TurnEnd });
            for Meeting { frame, tick } in between.iter().flat_map(|timing| timing.meetings(sample, &sample.play)) {
                let value = sample.recording.variables.get(variable).and_then(|recorded| recorded.at(tick));
                let Some((value, table)) = value.zip(sample.play.table(fact, frame)) else { continue };
                pairs.extend(table.cells().filter_map(|cell| table[cell].zip(layout.read(column, value, cell))));
            }
        }
        let votes = pairs.iter().counts();
        let commonest = |dir: usize| {
            let own = votes.iter().filter(|((right, _), _)| *right == dir as i64);
            own.max_by_key(|&(pair, count)| (count, pair)).map(|(&&(_, theirs), _)| theirs)
        };
        let compass: Compass = std::array::from_fn(commonest);
        let numbers = compass.iter().flatten();
        (numbers.clone().count() > 1 && numbers.clone().all_unique()).then_some(compass)
    }
}

/// A quick test, which nearly every wrong guess fails.
fn is_seen(variable: &str, column: &Column, view: &View, probes: &[Probe]) -> bool {
    let is_met = |probe: &&Probe| {
        let Some(recorded) = probe.sample.recording.variables.get(variable) else { return false };
        let ticks = probe.sample.ticks_of(probe.turn);
        let first = recorded.change_at(ticks.start).unwrap_or(0);
        let during = recorded.changes[first..].iter().take_while(|change| change.tick <= ticks.end);
        let fits = |value: &Value| {
            view.accepts_at(column, value, probe.table, probe.cell) && view.matches(column, value, probe.table)
        };
        let before = recorded.at(ticks.start).unwrap_or(&Value::Zero);
        let is_news = if probe.turn == 0 { !view.is_list_of_flags() && !fits(&Value::Zero) } else { !fits(before) };
        (is_news || column.indices() == 0) && during.map(|change| change.value()).any(fits)
    };
    let needed = if column.indices() == 0 { probes.len() / 2 } else { probes.len() / 5 };
    probes.iter().filter(is_met).nth(needed).is_some()
}
