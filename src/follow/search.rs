//! Following a search, which has no turns: the states that a program reaches, against those that can be reached.
//!
//! A state is the rows and columns of the pieces that move. Some statement of a search sees each state in turn, in as
//! many numbers, and sees the start first.

use std::cmp::Reverse;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::checkpoint::function_and_name;
use super::column::Column;
use super::lines::Placer;
use super::report::{Fault, Followed, Reading, Variable, WrongStep};
use super::sample::Sample;
use crate::kit::{Cell, Game, Heading, Message, Scene, Theory, Trace, say};
use crate::runner::Recorder;

/// Right states, besides the starts, that the variables must have held.
const ENOUGH_STATES: usize = 20;
/// For each number of a state, at one statement.
const MOST_CANDIDATES: usize = 3;
const ROOM: usize = 40_000;

type State = Vec<i64>;

/// Every state of one input that can be reached.
pub struct Space {
    start: Scene,
    /// The fewest moves to each.
    depths: FxHashMap<Vec<Cell>, u32>,
}

/// One number of a state, as a program keeps it.
#[derive(Clone)]
struct Coordinate<'a> {
    variable: &'a str,
    column: Column,
}

/// Where a program is seen to reach a state.
struct Lookout<'a> {
    statement: u32,
    coordinates: Vec<Coordinate<'a>>,
    /// What the program calls the first row and column.
    origin: i64,
}

pub struct Searcher<'a> {
    samples: &'a [Sample<'a>],
    spaces: Vec<Space>,
    /// The places, among a scene's pieces, of those that move.
    movers: Vec<usize>,
}

fn cells(scene: &Scene) -> Vec<Cell> {
    scene.pieces.iter().map(|piece| piece.cell).collect()
}

impl Space {
    /// Nothing, if the game is no search.
    pub fn of(game: &dyn Game) -> Option<Self> {
        let mut trace = Trace::of_turns(0..=u32::MAX, ROOM);
        trace.wants_states = true;
        game.replay(&Theory::default(), None, &mut trace).ok()?;
        let states = trace.frames.iter().filter(|frame| frame.phase == Heading::SEARCH);
        let depths: FxHashMap<_, _> = states.map(|frame| (cells(&frame.scene), frame.turn)).collect();
        let is_whole = trace.frames.last()?.turn == trace.last_turn && !depths.is_empty();
        is_whole.then(|| Self { start: trace.frames.swap_remove(0).scene, depths })
    }

    pub fn size(&self) -> usize {
        self.depths.len()
    }
}

impl Coordinate<'_> {
    fn read(&self, sample: &Sample, tick: usize) -> Option<i64> {
        self.column.read(sample.recording.variables.get(self.variable)?.at(tick)?, &[])
    }
}

impl Lookout<'_> {
    /// Counted from 0, each with the tick at which it was first seen.
    fn states(&self, sample: &Sample) -> Vec<(State, usize)> {
        let at = |&tick: &usize| {
            let numbers = self.coordinates.iter().map(|it| it.read(sample, tick)?.checked_sub(self.origin));
            Some((numbers.collect::<Option<State>>()?, tick))
        };
        sample.visits(self.statement).iter().filter_map(at).unique_by(|(state, _)| state.clone()).collect()
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.coordinates.iter().map(|it| function_and_name(it.variable).1)
    }

    fn spelled(&self) -> String {
        self.coordinates.iter().zip(self.names()).map(|(it, name)| it.column.spelled(name)).join(", ")
    }

    fn shown(&self, state: &State) -> Vec<Vec<String>> {
        vec![state.iter().map(|number| (number + self.origin).to_string()).collect()]
    }
}

impl<'a> Searcher<'a> {
    pub fn new(samples: &'a [Sample<'a>]) -> Option<Self> {
        let spaces: Vec<_> = samples.iter().map(|sample| Space::of(sample.attempt.game)).collect::<Option<_>>()?;
        let moves = |&at: &usize| spaces.iter().any(|space| !space.depths.keys().map(|cells| cells[at]).all_equal());
        let movers = (0..spaces.first()?.start.pieces.len()).filter(moves).collect();
        Some(Self { samples, spaces, movers })
    }

    fn state(&self, cells: &[Cell]) -> State {
        self.movers.iter().flat_map(|&at| [cells[at].row, cells[at].col]).map(i64::from).collect()
    }

    fn depths(&self, sample: usize) -> FxHashMap<State, u32> {
        self.spaces[sample].depths.iter().map(|(cells, &depth)| (self.state(cells), depth)).collect()
    }

    /// Programs keep a piece that has left the game in ways of their own: off the board, or where it left.
    fn has_ended(&self, sample: usize, state: &State) -> bool {
        let start = &self.spaces[sample].start;
        let still = start.pieces.iter().enumerate().filter(|(at, _)| !self.movers.contains(at));
        let exits = still.map(|(_, piece)| piece.cell).chain([Cell::default()]).collect_vec();
        state.iter().tuples().any(|(&row, &col)| {
            let cell = Cell::new(row as i32, col as i32);
            !cell.within(start.board.rows, start.board.cols) || exits.contains(&cell)
        })
    }

    /// The variables that hold each number of the start when `statement` is first reached.
    fn candidates(&self, statement: u32, origin: i64, all: &[Coordinate<'a>]) -> Vec<Vec<Coordinate<'a>>> {
        let first_visit = |(sample, space): (&'a Sample, &Space)| {
            Some((sample, *sample.visits(statement).first()?, self.state(&cells(&space.start))))
        };
        let starts = self.samples.iter().zip(&self.spaces).filter_map(first_visit).collect_vec();
        let holding = |nth: usize| {
            let holds = |it: &&Coordinate| {
                starts.iter().all(|(sample, tick, start)| it.read(sample, *tick) == Some(start[nth] + origin))
            };
            let varies = |it: &&Coordinate| {
                let values = |sample| Sample::visits(sample, statement).iter().map(move |&tick| it.read(sample, tick));
                self.samples.iter().any(|sample| !values(sample).all_equal())
            };
            let by_plainness = all.iter().filter(holds).filter(varies).sorted_by_key(|it| it.column.intricacy());
            by_plainness.take(MOST_CANDIDATES).cloned().collect()
        };
        (0..2 * self.movers.len()).map(holding).collect()
    }

    /// How many more right states than wrong ones it sees, if nearly all are right.
    fn merit(&self, lookout: &Lookout) -> Option<usize> {
        let mut right = 0;
        let mut wrong = 0;
        for (number, sample) in self.samples.iter().enumerate() {
            let depths = self.depths(number);
            for (state, _) in lookout.states(sample).iter().skip(1) {
                right += usize::from(depths.contains_key(state));
                wrong += usize::from(!depths.contains_key(state) && !self.has_ended(number, state));
            }
        }
        (right >= ENOUGH_STATES && right >= 2 * wrong).then(|| right - wrong)
    }

    fn lookout(&self, stops: &[u32]) -> Option<Lookout<'a>> {
        let recorded = self.samples.iter().flat_map(|sample| &sample.recording.variables);
        let firsts = recorded.unique_by(|&(name, _)| name).sorted_by_key(|&(name, _)| name);
        let numbers = firsts.flat_map(|(variable, recorded)| {
            let columns = Column::all(&[recorded.changes[0].value()]).into_iter();
            columns.filter(|column| column.indices() == 0).map(move |column| Coordinate { variable, column })
        });
        let all = numbers.collect_vec();
        let at = |&statement: &u32| {
            let from = |origin: i64| {
                let choices = self.candidates(statement, origin, &all).into_iter().multi_cartesian_product();
                choices.map(move |coordinates| Lookout { statement, coordinates, origin })
            };
            let lookouts = [0, 1].into_iter().flat_map(from);
            lookouts.filter_map(|lookout| Some((self.merit(&lookout)?, lookout))).collect_vec()
        };
        let merited: Vec<_> = stops.par_iter().flat_map_iter(at).collect();
        let intricacy = |lookout: &Lookout| lookout.coordinates.iter().map(|it| it.column.intricacy()).sum::<usize>();
        merited.into_iter().min_by_key(|(merit, it)| (Reverse(*merit), intricacy(it))).map(|(_, lookout)| lookout)
    }

    /// The first state that the program reaches and no moves lead to, beside the nearest that some do.
    fn strayed(&self, lookout: &Lookout, number: usize) -> Option<(WrongStep, usize)> {
        let sample = &self.samples[number];
        let depths = self.depths(number);
        let is_stray = |(state, _): &(State, usize)| !depths.contains_key(state) && !self.has_ended(number, state);
        let (stray, tick) = lookout.states(sample).into_iter().find(is_stray)?;
        let distance = |state: &State| state.iter().zip(&stray).map(|(one, other)| one.abs_diff(*other)).sum::<u64>();
        let (nearest, &turn) = depths.iter().min_by_key(|&(state, depth)| (distance(state), depth, state))?;
        let frame = sample.play.frames.iter().position(|frame| self.state(&cells(&frame.scene)) == *nearest);
        let reading = Reading {
            turn,
            phase: Heading::SEARCH,
            expected: lookout.shown(nearest),
            actual: lookout.shown(&stray),
            differs: (0..stray.len()).filter(|&at| stray[at] != nearest[at]).map(|at| [0, at]).collect(),
            ..Reading::at(sample, frame.unwrap_or(0))
        };
        Some((self.step(lookout, Fault::Unreachable, say!("The search", "탐색"), reading), tick))
    }

    /// The first state of the winning line that the program never reaches, though it searched on past it.
    fn missed(&self, lookout: &Lookout, number: usize) -> Option<(WrongStep, usize)> {
        let sample = &self.samples[number];
        let depths = self.depths(number);
        let reached = lookout.states(sample).into_iter().map(|(state, _)| state).collect_vec();
        let line = sample.play.frames.iter().enumerate().filter(|(_, frame)| frame.phase != Heading::SEARCH);
        let (at, state) = line
            .map(|(at, frame)| (at, self.state(&cells(&frame.scene))))
            .find(|(_, state)| depths.contains_key(state) && !reached.contains(state))?;
        let went_deeper = reached.iter().any(|other| depths.get(other) > depths.get(&state));
        let is_loss = |other: &&Sample| other.play.frames.iter().any(|frame| frame.phase == Heading::SEARCH);
        let gave_up = self.samples.iter().filter(is_loss).any(|it| it.play.answer == sample.attempt.run.stdout.trim());
        let reading = Reading { expected: lookout.shown(&state), ..Reading::at(sample, at) };
        let step = self.step(lookout, Fault::Missed, sample.play.frames[at].title.clone(), reading);
        (sample.attempt.has_ended() && (went_deeper || gave_up)).then_some((step, sample.recording.path.len()))
    }

    fn step(&self, lookout: &Lookout, fault: Fault, title: Message, reading: Reading) -> WrongStep {
        let variable = Some(lookout.spelled());
        WrongStep { fault, title, variable, holds: self.holds(), reading, lines: Vec::new(), mistake: None }
    }

    fn holds(&self) -> Message {
        let names = self.movers.iter().map(|&at| self.spaces[0].start.pieces[at].name());
        let names = Message::join(names, ", ");
        say!("row and column: {names}", "행과 열: {names}", names)
    }

    /// Nothing, if no variables hold the states.
    pub fn follow(&self, recorder: &Recorder, stops: &[u32]) -> Option<Followed> {
        let lookout = self.lookout(stops)?;
        let found = self.strayed(&lookout, 0).or_else(|| self.missed(&lookout, 0));
        let placer = Placer { recorder, samples: self.samples, trusted: &[] };
        let first_wrong_step = found
            .filter(|_| !self.samples[0].attempt.passed)
            .map(|(step, tick)| WrongStep { lines: placer.of_search(&lookout.names().collect_vec(), tick), ..step });
        let readings = first_wrong_step.iter().map(|step| step.reading.clone()).collect();
        let variables = vec![Variable { name: lookout.spelled(), holds: self.holds(), readings }];
        Some(Followed { attempt: 0, variables, first_wrong_step, last_right_step: None })
    }
}
