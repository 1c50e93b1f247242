//! Which checkpoints may accuse a program.
//!
//! A variable can follow the game for long and still mean something a little different. Its alarms then go off
//! whether or not the answer is wrong, and the game is soon right again. A fault's alarms stay on. So the state
//! between turns is judged first, and a checkpoint inside a turn is believed where that state bears it out.

use std::cmp::Reverse;

use itertools::Itertools;

use super::checkpoint::Checkpoint;
use super::meaning::at_the_start;
use super::sample::{ENOUGH_PASSES, Sample, has_enough_passes};
use super::timing::{Meeting, Moment};

#[derive(Clone, Copy)]
pub struct Alarm<'a> {
    pub checkpoint: &'a Checkpoint,
    pub sample: usize,
    pub meeting: Meeting,
}

/// The runs in which a checkpoint was reached before any trusted alarm, and those in which it then went off.
#[derive(Clone, Copy, Default)]
struct Tally {
    runs: usize,
    alarms: usize,
}

impl Tally {
    fn rate(self) -> f64 {
        self.alarms as f64 / self.runs.max(1) as f64
    }
}

/// How one checkpoint has fared, beside those that are trusted already.
#[derive(Default)]
struct Conduct {
    /// Without the alarms that a trusted one bears out.
    passes: Tally,
    failures: Tally,
    alarms: usize,
    /// Alarms after which the same variable was right again.
    recovered: usize,
    /// Alarms after which the rest of the state was right.
    refuted: usize,
    /// Alarms at which the variable was still as at the start, as a copy of the input would be.
    unmoved: usize,
    /// How often the variable followed its fact, at this checkpoint or at the start.
    known: usize,
    /// How often it did so at its best checkpoint after the start.
    best: usize,
    /// The same, among this checkpoint and the trusted ones.
    best_trusted: usize,
}

pub fn trusted<'a>(meant: &[&'a Checkpoint], all: &[Checkpoint], samples: &[Sample]) -> Vec<&'a Checkpoint> {
    let in_passes = |it: &Checkpoint| {
        let passed = it.outcomes.iter().zip(samples).filter(|(_, sample)| sample.attempt.passed);
        passed.filter(|(outcome, _)| outcome.alarm.is_some()).count()
    };
    let order = |it: &&Checkpoint| (!it.is_of_the_state(), in_passes(it), Reverse(it.followed()));
    let mut trusted: Vec<&Checkpoint> = Vec::new();
    for checkpoint in meant.iter().copied().sorted_by_key(order) {
        let conduct = Conduct::of(checkpoint, all, &trusted, samples);
        if conduct.is_sound(checkpoint) {
            trusted.push(checkpoint);
        }
    }
    if !has_enough_passes(samples) {
        trusted = without_passes(&trusted, samples);
    }
    // Every copy of the input is right at the start.
    let follows_on = |start: &Checkpoint| {
        let mut later = trusted.iter().filter(|it| it.timing.moment != Moment::Start);
        later.any(|later| later.is_bound_as(start))
    };
    trusted.iter().copied().filter(|&checkpoint| follows_on(checkpoint)).collect()
}

/// Only a run that passes can show that an alarm is false, so no variable accuses. Those that raise none can still
/// point at the output, if most runs fail without any alarm.
fn without_passes<'a>(trusted: &[&'a Checkpoint], samples: &[Sample]) -> Vec<&'a Checkpoint> {
    let alarmed = (0..samples.len()).filter(|&number| first_alarm(trusted, number).is_some()).count();
    let is_silent = |it: &&Checkpoint| trusted.iter().all(|own| !own.is_bound_as(it) || own.alarms() == 0);
    if 2 * alarmed < samples.len() { trusted.iter().copied().filter(is_silent).collect() } else { Vec::new() }
}

impl Conduct {
    fn of(checkpoint: &Checkpoint, all: &[Checkpoint], trusted: &[&Checkpoint], samples: &[Sample]) -> Self {
        let start = at_the_start(checkpoint, all).filter(|start| !start.binding.view.is_list_of_flags());
        let known = checkpoint.followed().max(start.map_or(0, Checkpoint::followed));
        let own = all.iter().filter(|it| it.is_bound_as(checkpoint) && it.timing.moment != Moment::Start);
        let best = own.map(Checkpoint::followed).max().unwrap_or(0);
        let vouching = trusted.iter().filter(|it| it.is_bound_as(checkpoint) && it.timing.moment != Moment::Start);
        let best_trusted = vouching.map(|it| it.followed()).fold(checkpoint.followed(), usize::max);
        let mut conduct = Self { known, best, best_trusted, ..Self::default() };
        for (number, (sample, outcome)) in samples.iter().zip(&checkpoint.outcomes).enumerate() {
            let horizon = first_alarm(trusted, number).map_or(usize::MAX, |alarm| alarm.meeting.frame);
            let tally = if sample.attempt.passed { &mut conduct.passes } else { &mut conduct.failures };
            let Some(meeting) = outcome.alarm.filter(|alarm| alarm.frame <= horizon) else {
                tally.runs += usize::from(outcome.agreed.first().is_some_and(|first| first.frame <= horizon));
                continue;
            };
            let alarm = Alarm { checkpoint, sample: number, meeting };
            let is_borne_out = alarm.is_borne_out(trusted, sample);
            tally.runs += 1;
            tally.alarms += usize::from(!(is_borne_out && sample.attempt.passed));
            conduct.alarms += 1;
            conduct.recovered += usize::from(alarm.recovers(all, sample));
            conduct.refuted += usize::from(!is_borne_out && alarm.is_refuted(all, trusted, sample));
            let start = Meeting { frame: 0, ..meeting };
            conduct.unmoved += usize::from(checkpoint.binding.agrees(sample, &sample.play, start) == Some(true));
        }
        conduct
    }

    fn is_sound(&self, checkpoint: &Checkpoint) -> bool {
        let Self { passes, alarms, .. } = *self;
        let followed = checkpoint.followed();
        let is_rarer = self.is_rare_in_passes(0.6) && self.known >= 4 * passes.alarms;
        let is_telling = passes.alarms == 0 || is_rarer;
        let is_sharp = passes.runs >= 6 && self.is_rare_in_passes(0.2);
        let is_lasting = self.recovered * if is_sharp { 2 } else { 5 } <= alarms;
        let is_spotless = passes.alarms == 0 && self.is_tried_in_passes() && followed >= 10 && followed >= 2 * alarms;
        // A list that begins with each piece's own number is no coincidence, but a nearly empty board may be.
        let is_list = checkpoint.binding.column.indices() == 1;
        let is_unrefuted = if checkpoint.is_of_the_state() {
            is_list || is_sharp || 2 * self.refuted <= alarms
        } else {
            6 * self.refuted <= alarms
        };
        let is_believed = is_spotless || is_unrefuted;
        let is_proven = match checkpoint.timing.moment {
            Moment::Phase(_) => 4 * followed >= alarms,
            Moment::Start => followed >= 2 * alarms,
            _ => followed >= 3 || (is_list || self.best >= 3) && 2 * self.unmoved < alarms,
        };
        let is_known = is_sharp || self.known.max(self.best) >= alarms;
        let rules_out_chance = if checkpoint.binding.is_single_number() {
            self.vouches_for_number(checkpoint)
        } else {
            self.vouches_for_table(checkpoint)
        };
        is_telling && is_lasting && is_believed && is_proven && is_known && rules_out_chance
    }

    fn is_tried_in_passes(&self) -> bool {
        self.passes.runs >= ENOUGH_PASSES
    }

    fn is_rare_in_passes(&self, share: f64) -> bool {
        self.passes.rate() <= share * self.failures.rate()
    }

    /// A single number fits by chance so easily that it needs more behind it.
    fn vouches_for_number(&self, checkpoint: &Checkpoint) -> bool {
        let is_in_a_turn = matches!(checkpoint.timing.moment, Moment::Start | Moment::Phase(_));
        let has_followed = checkpoint.followed() >= self.alarms && (is_in_a_turn || checkpoint.followed() >= 3);
        let is_borne_out = 2 * self.refuted < self.alarms.max(1);
        has_followed && is_borne_out && self.is_tried_in_passes() && self.is_rare_in_passes(0.2)
    }

    /// So does a board or list that is read vaguely, or that few passing runs have tried.
    fn vouches_for_table(&self, checkpoint: &Checkpoint) -> bool {
        let is_vague = checkpoint.binding.view.is_vague();
        match checkpoint.timing.moment {
            Moment::Phase(_) if is_vague || !self.is_tried_in_passes() => self.best_trusted >= 8,
            _ if is_vague => self.best >= 8 && self.is_rare_in_passes(0.35),
            _ => true,
        }
    }
}

impl Alarm<'_> {
    /// One at the end of a turn is told under the last phase that changed the fact, unless that was seen to go right.
    pub fn blamed_frame(&self, trusted: &[&Checkpoint], sample: &Sample) -> usize {
        let Self { checkpoint, meeting, .. } = *self;
        if matches!(checkpoint.timing.moment, Moment::Phase(_)) {
            return meeting.frame;
        }
        let own = trusted.iter().filter(|other| other.is_bound_as(checkpoint));
        let agreed = own.flat_map(|other| &other.outcomes[self.sample].agreed).map(|agreed| agreed.frame);
        let last_right = agreed.filter(|&frame| frame <= meeting.frame).max().unwrap_or(0);
        let play = &sample.play;
        let is_in_turn = |&frame: &usize| play.frames[frame].turn == play.frames[meeting.frame].turn;
        let mut since = (last_right + 1..=meeting.frame).filter(is_in_turn);
        since.rfind(|&frame| play.changes(checkpoint.binding.fact, frame)).unwrap_or(meeting.frame)
    }

    /// Whether some other variable of the state is wrong too, by the end of that turn.
    fn is_borne_out(&self, trusted: &[&Checkpoint], sample: &Sample) -> bool {
        let turn = |meeting: Meeting| sample.play.frames[meeting.frame].turn.max(1);
        let mut states = trusted.iter().filter(|other| other.is_of_the_state());
        states.any(|other| other.outcomes[self.sample].alarm.is_some_and(|alarm| turn(alarm) <= turn(self.meeting)))
    }

    /// A wrong choice leaves its mark on some board or list. Only a figure that is printed need not.
    fn is_refuted(&self, all: &[Checkpoint], trusted: &[&Checkpoint], sample: &Sample) -> bool {
        let own = all.iter().filter(|other| other.is_bound_as(self.checkpoint));
        let mut at_the_end = own.filter(|other| other.timing.moment == Moment::End);
        let stays_wrong = at_the_end.any(|end| end.followed() > 0 && end.outcomes[self.sample].alarm.is_some());
        let states = trusted.iter().filter(|other| other.is_of_the_state());
        let mut followed = states.flat_map(|other| &other.outcomes[self.sample].followed);
        let goes_on = followed.any(|&frame| frame >= self.meeting.frame);
        let is_in_a_turn = matches!(self.checkpoint.timing.moment, Moment::Start | Moment::Phase(_));
        if sample.attempt.passed { goes_on || is_in_a_turn } else { goes_on && !stays_wrong }
    }

    /// Whether the variable turns out to be right after all, in that turn or the next.
    fn recovers(&self, all: &[Checkpoint], sample: &Sample) -> bool {
        let turn_of = |meeting: &Meeting| sample.play.frames[meeting.frame].turn;
        let turn = turn_of(&self.meeting);
        let mut own = all.iter().filter(|other| other.is_bound_as(self.checkpoint));
        own.any(|other| {
            let outcome = &other.outcomes[self.sample];
            let later = outcome.agreed.iter().filter(|it| it.frame >= self.meeting.frame);
            let mut soon = later.filter(|it| it.tick >= self.meeting.tick && turn_of(it) <= turn + 1);
            soon.any(|agreed| turn_of(agreed) == turn || outcome.followed.contains(&agreed.frame))
        })
    }
}

fn alarms<'a>(checkpoints: &[&'a Checkpoint], sample: usize) -> impl Iterator<Item = Alarm<'a>> {
    checkpoints.iter().filter_map(move |&checkpoint| {
        let meeting = checkpoint.outcomes[sample].alarm?;
        Some(Alarm { checkpoint, sample, meeting })
    })
}

/// The earliest in the game, and of those the earliest in the run.
pub fn first_alarm<'a>(checkpoints: &[&'a Checkpoint], sample: usize) -> Option<Alarm<'a>> {
    alarms(checkpoints, sample).min_by_key(|alarm| alarm.meeting)
}

/// A board that is seen only at the end of a turn may have gone wrong before what was seen first. Within one step, a
/// board or list is surer evidence than a single number, which may be a loop's scratch, or a vaguely read board.
pub fn first_to_blame<'a>(trusted: &[&'a Checkpoint], number: usize, sample: &Sample) -> Option<Alarm<'a>> {
    alarms(trusted, number).min_by_key(|alarm| {
        let binding = &alarm.checkpoint.binding;
        (alarm.blamed_frame(trusted, sample), binding.is_single_number() || binding.view.is_vague(), alarm.meeting.tick)
    })
}
