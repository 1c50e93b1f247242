//! The lines that wrote a wrong value, or decided not to, likeliest first.
//!
//! A statement is likely if it is few steps of dependence from the write, through statements that ran since the game
//! was last seen to be right, and if it runs more often when the game goes wrong than when it goes right.

use itertools::Itertools;

use super::checkpoint::Checkpoint;
use super::report::Line;
use super::sample::Sample;
use super::suspicion::Coverage;
use super::trust::Alarm;
use crate::runner::{Recorder, Role, Statement, Watch};

const MOST_LINES: usize = 20;
/// Of a statement that spreads over several.
const LINES_EACH: usize = 3;
const FAR: f64 = 12.0;

// Fitted together with the weights of `suspicion.rs`.
const NEVER_RAN: f64 = 0.9;
const ROOM_FOR_A_SLIP: f64 = 1.45;
const JUMPS: f64 = 0.6;

pub struct Placer<'a> {
    pub recorder: &'a Recorder,
    pub samples: &'a [Sample<'a>],
    pub trusted: &'a [&'a Checkpoint],
}

impl Placer<'_> {
    fn statements(&self) -> &[Statement] {
        &self.recorder.statements
    }

    fn coverage(&self) -> Coverage<'_> {
        Coverage { statements: self.statements(), samples: self.samples, trusted: self.trusted }
    }

    pub fn of_alarm(&self, alarm: Alarm) -> Vec<Line> {
        let sample = &self.samples[alarm.sample];
        let binding = &alarm.checkpoint.binding;
        let ticks = self.coverage().stretch(alarm);
        let recent = self.coverage().reached(sample, ticks.clone());
        let writers = self.writers(alarm).unwrap_or_default();
        let names = binding.column.fields().chain([binding.name()]).collect_vec();
        let could_write = |&at: &usize| self.statements()[at].writes.iter().any(|name| names.contains(&name.as_str()));
        let others = (0..recent.len()).filter(could_write).filter(|&at| self.is_near(at, &recent));
        let mut seeds = writers.iter().map(|&at| (at, 0.0)).chain(others.map(|at| (at, 1.0))).collect_vec();
        if seeds.is_empty() {
            seeds.extend(recent.iter().positions(|&ran| ran).map(|at| (at, 2.0)));
        }
        let ever = self.coverage().reached(sample, 0..ticks.end);
        self.ranked(&seeds, &recent, &ever, &self.coverage().suspicion(), &writers)
    }

    /// For a run whose state was right throughout: what was done last.
    pub fn of_output(&self, sample: &Sample) -> Vec<Line> {
        let path = &sample.recording.path;
        let after = sample.ticks_of(usize::MAX).end;
        let recent = self.coverage().reached(sample, after..path.len());
        let prints = |at: &usize| {
            let words = ["print", "println", "printf", "cout", "write"];
            self.statements()[*at].reads.iter().any(|name| words.contains(&name.as_str()))
        };
        let ever = self.coverage().reached(sample, 0..path.len());
        let seeds = ever.iter().positions(|&ran| ran).filter(prints).map(|at| (at, 0.0));
        let seeds = seeds.chain(recent.iter().positions(|&ran| ran).map(|at| (at, 2.0))).collect_vec();
        let mut suspicion = self.coverage().suspicion_of_runs();
        seeds.iter().for_each(|&(at, distance)| suspicion[at] += 3.0 - distance);
        self.ranked(&seeds, &recent, &ever, &suspicion, &[])
    }

    /// For a search whose states are in the variables called `names`, up to a tick of the first run.
    pub fn of_search(&self, names: &[&str], tick: usize) -> Vec<Line> {
        let ever = self.coverage().reached(&self.samples[0], 0..tick);
        let touches = |&at: &usize| self.statements()[at].writes.iter().any(|name| names.contains(&name.as_str()));
        let takes = |&at: &usize| self.statements()[at].reads.iter().any(|name| names.contains(&name.as_str()));
        let writers = (0..ever.len()).filter(touches).map(|at| (at, 0.0));
        let seeds = writers.chain((0..ever.len()).filter(takes).map(|at| (at, 1.0))).collect_vec();
        self.ranked(&seeds, &ever, &ever, &self.coverage().suspicion_of_runs(), &[])
    }

    /// It ran, or a branch that ran passed it by.
    fn is_near(&self, statement: usize, reached: &[bool]) -> bool {
        std::iter::successors(Some(statement), |&at| self.statements()[at].parent).take(3).any(|at| reached[at])
    }

    /// Runs the input again, copying this one variable at every statement, to see which last changed a wrong entry.
    fn writers(&self, Alarm { checkpoint, sample, meeting }: Alarm) -> Option<Vec<usize>> {
        let binding = &checkpoint.binding;
        let own = self
            .trusted
            .iter()
            .filter(|other| other.binding.variable == binding.variable && other.binding.fact == binding.fact);
        let agreed = own.flat_map(|other| &other.outcomes[sample].agreed).map(|agreed| agreed.tick);
        let since = agreed.filter(|&tick| tick < meeting.tick).max().unwrap_or(0);
        let sample = &self.samples[sample];
        let stops = (0..self.statements().len() as u32).collect_vec();
        let watch = Watch { most: 2 * meeting.tick + 100, stops: &stops, only: Some(&binding.variable) };
        let closely = self.recorder.record(&sample.attempt.input, &watch)?;
        let path = closely.path.get(..=meeting.tick).filter(|&path| path == &sample.recording.path[..=meeting.tick])?;
        let variable = closely.variables.get(&binding.variable)?;
        let changes = &variable.changes[..=variable.change_at(meeting.tick)?];
        let table = sample.play.table(binding.fact, meeting.frame)?;
        let last = changes.last()?.value();
        let writer = |cell| {
            let entry = |at: usize| binding.view.layout.read(&binding.column, changes[at].value(), cell);
            let recent = (0..changes.len()).rev().take_while(|&at| changes[at].tick > since);
            let at = recent.into_iter().find(|&at| at == 0 || entry(at) != entry(at - 1))?;
            Some(self.writer(&path[..changes[at].tick], binding.name()))
        };
        let wrong = table.cells().filter(|&cell| !binding.view.accepts_at(&binding.column, last, table, cell));
        Some(wrong.filter_map(writer).flatten().unique().collect())
    }

    /// A change is seen after the last statement of `path`, but where that one returned, its caller made it.
    fn writer(&self, path: &[u32], variable: &str) -> Option<usize> {
        let mut earlier = path.iter().rev().map(|&statement| statement as usize);
        let last = earlier.next()?;
        let callee = &self.statements()[last];
        let assigns = |&at: &usize| {
            let statement = &self.statements()[at];
            statement.writes.iter().any(|name| name == variable) && statement.function != callee.function
        };
        Some(if callee.role == Role::Return { earlier.find(assigns).unwrap_or(last) } else { last })
    }

    /// Whether `cause` can decide what `effect` does.
    fn bears_on(&self, cause: usize, effect: usize) -> bool {
        let [causing, effected] = [cause, effect].map(|at| &self.statements()[at]);
        let is_local = causing.function == effected.function;
        let is_shared = |name: &String| {
            let is_global =
                |other: &Statement| other.function.is_empty() && other.parent.is_none() && other.writes.contains(name);
            is_local || self.statements().iter().any(is_global) || name.len() > 2
        };
        let is_called = |function: &String, by: &Statement| by.reads.contains(function);
        let leaves = matches!(causing.role, Role::Jump | Role::Return);
        effected.parent == Some(cause)
            || causing.writes.iter().any(|name| effected.reads.contains(name) && is_shared(name))
            || causing.role == Role::Return && is_called(&causing.function, effected)
            || effected.parent.is_none() && is_called(&effected.function, causing)
            || leaves && is_local && cause < effect && self.grandparent(cause) == effected.parent
    }

    fn grandparent(&self, statement: usize) -> Option<usize> {
        self.statements()[self.statements()[statement].parent?].parent
    }

    fn distances(&self, seeds: &[(usize, f64)], cost: impl Fn(usize) -> f64) -> Vec<f64> {
        let mut distances = vec![FAR; self.statements().len()];
        seeds.iter().for_each(|&(at, distance)| distances[at] = distances[at].min(distance));
        let mut open = (1..distances.len()).collect_vec();
        while let Some(nearest) =
            open.iter().position_min_by(|&&one, &&other| distances[one].total_cmp(&distances[other]))
        {
            let effect = open.remove(nearest);
            for &cause in open.iter().filter(|&&cause| self.bears_on(cause, effect)) {
                distances[cause] = distances[cause].min(distances[effect] + cost(cause));
            }
        }
        distances
    }

    fn ranked(
        &self,
        seeds: &[(usize, f64)],
        recent: &[bool],
        ever: &[bool],
        suspicion: &[f64],
        writers: &[usize],
    ) -> Vec<Line> {
        let statements = self.statements();
        let is_global = |at: usize| statements[at].role == Role::Global;
        let cost = |at: usize| match () {
            () if recent[at] => 1.0,
            () if self.is_near(at, recent) => 1.5,
            () if ever[at] || is_global(at) => 3.0,
            () => 5.0,
        };
        let distances = self.distances(seeds, cost);
        let doubt = |&at: &usize| {
            let remoteness = distances[at].min(8.0) / 8.0 + if ever[at] || is_global(at) { 0.0 } else { NEVER_RAN };
            let room = ROOM_FOR_A_SLIP * statements[at].workings.min(8) as f64 / 8.0;
            let jump = if statements[at].role == Role::Jump { JUMPS } else { 0.0 };
            if writers.contains(&at) { f64::MIN } else { remoteness - room - jump - suspicion[at] }
        };
        let order = (1..statements.len()).sorted_by(|one, other| doubt(one).total_cmp(&doubt(other)));
        let source = self.recorder.source.lines().collect_vec();
        let lines = order.flat_map(|at| statements[at].lines.clone().take(LINES_EACH).map(move |number| (at, number)));
        let line = |(at, number): (usize, usize)| Line {
            number,
            function: statements[at].function.clone(),
            text: source.get(number - 1).map_or("", |text| text.trim()).into(),
            wrote: writers.contains(&at) && number == *statements[at].lines.start(),
        };
        lines.unique_by(|&(_, number)| number).take(MOST_LINES).map(line).collect()
    }
}
