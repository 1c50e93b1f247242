//! The steps of following: record, bind, compare, and name.

use std::time::{Duration, Instant};

use itertools::Itertools;
use rayon::prelude::*;

use super::binding::Binder;
use super::checkpoint::Checkpoint;
use super::fact::Fact;
use super::lines::Placer;
use super::meaning::meant;
use super::naming::Namer;
use super::play::Play;
use super::readings::{variables, worth_showing};
use super::report::{Fault, Followed, Reading, WrongStep};
use super::sample::{Attempt, Sample, has_enough_passes};
use super::search::{Searcher, Space};
use super::timing::{Meeting, Moment};
use super::trust::{self, Alarm, first_alarm, first_to_blame};
use super::turn_loop::{Survey, TurnLoop, search_stops};
use crate::kit::{Catalogue, Message, Theory, say};
use crate::runner::{Recorder, Recording, Watch};

const MOST_STATEMENTS: usize = 400_000;
/// Runs in which only the statements are recorded, to find the turn loop.
const SURVEYS: usize = 5;
/// In all the games that are compared.
const MOST_CELLS: usize = 150_000;
/// No further run is recorded after this.
const PATIENCE: Duration = Duration::from_secs(6);
/// Binding is given up after this, since a part of the variables could blame the wrong step.
const BINDING_PATIENCE: Duration = Duration::from_secs(8);

/// `attempts` has the input to tell of first, and then the others that may be told of, the smallest first.
///
/// The error completes "Its variables were not followed:".
pub fn follow(
    recorder: &Recorder,
    attempts: &[Attempt],
    catalogue: &Catalogue,
    is_credible: &(dyn Fn(&Theory) -> bool + Sync),
) -> Result<Followed, Message> {
    let played: Vec<_> = attempts
        .par_iter()
        .filter_map(|attempt| Some((attempt, Play::of(attempt.game, &Theory::default())?)))
        .collect();
    let played = affordable(played);
    let facts = Fact::all(played.iter().flat_map(|(_, play)| &play.frames).map(|frame| &frame.scene));
    let is_search = Space::of(attempts[0].game).is_some();
    let (turn_loop, stops) = survey(recorder, &played, is_search);
    let samples = record(recorder, played, &facts, &turn_loop, &stops)?;
    if is_search {
        let is_first = std::ptr::eq(samples[0].attempt, &attempts[0]);
        let searcher = Searcher::new(&samples).filter(|_| is_first);
        return searcher.and_then(|searcher| searcher.follow(recorder, &stops)).ok_or_else(nothing_binds);
    }
    let statements = &recorder.statements;
    let deadline = Instant::now() + BINDING_PATIENCE;
    let binder =
        Binder { samples: &samples, facts: &facts, statements, turn_loop: &turn_loop, stops: &stops, deadline };
    let checkpoints = binder.checkpoints().ok_or_else(|| {
        say!("comparing them with the game took too long", "올바른 진행과 비교하는 데 너무 오래 걸립니다")
    })?;
    let meant = meant(&checkpoints, &samples, &facts);
    let trusted = &trust::trusted(&meant, &checkpoints, &samples);
    if trusted.is_empty() {
        return Err(if meant.is_empty() || has_enough_passes(&samples) { nothing_binds() } else { nothing_passes() });
    }
    let placer = Placer { recorder, samples: &samples, trusted };
    let namer = Namer { samples: &samples, facts: &facts, trusted };
    let alarm = telling_alarm(trusted, &samples);
    let shown = alarm.map_or(0, |alarm| alarm.sample);
    let first_wrong_step = match alarm {
        Some(alarm) => {
            let singles = catalogue.singles();
            let theories = singles.iter().flat_map(|theory| catalogue.under_some_habits(theory, 5)).collect_vec();
            let (mistake, lines) = rayon::join(|| namer.name(alarm, &theories, is_credible), || placer.of_alarm(alarm));
            let mistake = mistake.map(|mistake| catalogue.mistakes[mistake]);
            wrong_step(alarm, trusted, &samples[shown], &facts).map(|step| WrongStep { lines, mistake, ..step })
        }
        None => wrong_output(&placer),
    };
    Ok(Followed {
        attempt: attempts.element_offset(samples[shown].attempt).unwrap_or(0),
        variables: variables(&worth_showing(&meant, trusted, &samples[0]), shown, &samples[shown], &facts),
        last_right_step: last_right_step(trusted, shown, &samples[shown]),
        first_wrong_step,
    })
}

/// The first run, and of the others as many as can be gone through quickly, the small ones first.
fn affordable<'a>(played: Vec<(&'a Attempt<'a>, Play)>) -> Vec<(&'a Attempt<'a>, Play)> {
    let mut total = 0;
    let is_within = |&cells: &usize| {
        total += cells;
        total <= MOST_CELLS
    };
    let costs = played.iter().skip(1).map(|(_, play)| play.cells()).sorted().collect_vec();
    let dearest = costs.iter().copied().take_while(is_within).last().max(costs.get(SURVEYS).copied());
    let is_kept = |(at, (_, play)): &(usize, (_, Play))| *at == 0 || Some(play.cells()) <= dearest;
    played.into_iter().enumerate().filter(is_kept).map(|(_, it)| it).collect()
}

fn nothing_binds() -> Message {
    say!(
        "none of them keeps to the game for long enough to tell what it holds",
        "무엇을 담은 변수인지 알 수 있을 만큼 진행과 일치하는 변수가 없습니다"
    )
}

fn nothing_passes() -> Message {
    say!(
        "it fails nearly every input, and only runs that pass can show what they should hold",
        "거의 모든 입력에서 틀려서, 맞을 때 변수에 어떤 값이 들어가는지 확인할 수 없습니다"
    )
}

fn survey(recorder: &Recorder, played: &[(&Attempt, Play)], is_search: bool) -> (TurnLoop, Vec<u32>) {
    // A run that passed has played as many turns as the game has, and three tell a loop from its neighbours.
    let worth = |(attempt, play): &&(&Attempt, Play)| (!attempt.has_ended(), play.turns() < 3, !attempt.passed);
    let chosen = played.iter().sorted_by_key(worth).take(SURVEYS).collect_vec();
    let watch = Watch { most: MOST_STATEMENTS, stops: &[], only: None };
    let recorded: Vec<Option<Recording>> =
        chosen.par_iter().map(|(attempt, _)| recorder.record(&attempt.input, &watch)).collect();
    let surveys = chosen.iter().zip(&recorded).filter_map(|((_, play), recording)| {
        recording.as_ref().filter(|it| !it.path.is_empty()).map(|recording| Survey { path: &recording.path, play })
    });
    let surveys = surveys.collect_vec();
    if is_search {
        let states = chosen.iter().filter_map(|(attempt, _)| Space::of(attempt.game)).map(|space| space.size()).sum();
        return (TurnLoop::none(&recorder.statements), search_stops(&recorder.statements, &surveys, states));
    }
    let turn_loop = TurnLoop::find(&recorder.statements, &surveys);
    let stops = if surveys.is_empty() { Vec::new() } else { turn_loop.stops(&recorder.statements, &surveys) };
    (turn_loop, stops)
}

fn record<'a>(
    recorder: &Recorder,
    played: Vec<(&'a Attempt, Play)>,
    facts: &[Fact],
    turn_loop: &TurnLoop,
    stops: &[u32],
) -> Result<Vec<Sample<'a>>, Message> {
    let started = Instant::now();
    let watch = Watch { most: MOST_STATEMENTS, stops, only: None };
    let sample = |(attempt, play): (&'a Attempt, Play)| {
        let recording = (started.elapsed() < PATIENCE).then(|| recorder.record(&attempt.input, &watch))??;
        let is_true = attempt.is_repeated_by(&recording);
        is_true.then(|| Sample::new(attempt, play.with_facts(facts), recording, turn_loop, stops))
    };
    let samples: Vec<_> = played.into_par_iter().with_max_len(1).filter_map(sample).collect();
    match samples.len() {
        SURVEYS.. => Ok(samples),
        _ if started.elapsed() >= PATIENCE => {
            Err(say!("recording them took too long", "기록하는 데 너무 오래 걸립니다"))
        }
        _ => Err(say!(
            "its runs were too long to record, or ended differently when recorded",
            "실행이 너무 길어 기록하지 못했거나, 기록하며 실행하면 결과가 달라집니다"
        )),
    }
}

/// The first alarm of a failing run, where other failing runs begin to go wrong at the same checkpoint.
fn telling_alarm<'a>(trusted: &[&'a Checkpoint], samples: &[Sample]) -> Option<Alarm<'a>> {
    // A program that has passed is followed on that input alone.
    let failing = samples.iter().positions(|sample| !sample.attempt.passed).filter(|_| !samples[0].attempt.passed);
    let firsts = failing.filter_map(|number| first_to_blame(trusted, number, &samples[number])).collect_vec();
    let votes = |alarm: &Alarm| {
        let agrees = |other: &&Alarm| {
            let turn = |frame: usize| samples[other.sample].play.frames[frame].turn;
            alarm.checkpoint.outcomes[other.sample]
                .alarm
                .is_some_and(|own| turn(own.frame) == turn(other.meeting.frame))
        };
        firsts.iter().filter(agrees).count()
    };
    let most = firsts.iter().map(votes).max()?;
    firsts.iter().copied().find(|alarm| 3 * votes(alarm) >= most)
}

fn wrong_step(alarm: Alarm, trusted: &[&Checkpoint], sample: &Sample, facts: &[Fact]) -> Option<WrongStep> {
    let binding = &alarm.checkpoint.binding;
    let meeting = Meeting { frame: alarm.blamed_frame(trusted, sample), ..alarm.meeting };
    Some(WrongStep {
        fault: Fault::Value,
        title: sample.play.frames[meeting.frame].title.clone(),
        variable: Some(binding.column.spelled(binding.name())),
        holds: facts[binding.fact].name(),
        reading: Reading::of(binding, sample, meeting)?,
        lines: Vec::new(),
        mistake: None,
    })
}

/// If some board or list is right at the end of every failing run, what is left is the output.
fn wrong_output(placer: &Placer) -> Option<WrongStep> {
    let sample = placer.samples.first().filter(|sample| !sample.attempt.is_accepted && sample.attempt.has_ended())?;
    let is_seen = |it: &&Checkpoint| {
        let is_final = it.timing.moment == Moment::End && it.is_of_the_state();
        is_final && it.followed() >= 3 && !it.outcomes[0].agreed.is_empty()
    };
    placer.trusted.iter().any(is_seen).then(|| WrongStep {
        fault: Fault::Output,
        title: say!("The output", "출력"),
        variable: None,
        holds: Message::default(),
        reading: Reading { phase: "output", ..Reading::at(sample, sample.play.frames.len() - 1) },
        lines: placer.of_output(sample),
        mistake: None,
    })
}

fn last_right_step(trusted: &[&Checkpoint], number: usize, sample: &Sample) -> Option<Message> {
    let horizon = first_alarm(trusted, number).map_or(usize::MAX, |alarm| alarm.meeting.frame);
    let agreed = trusted.iter().flat_map(|checkpoint| &checkpoint.outcomes[number].agreed);
    let last = agreed.map(|agreed| agreed.frame).filter(|&frame| frame < horizon).max()?;
    Some(sample.play.frames[last].title.clone())
}
