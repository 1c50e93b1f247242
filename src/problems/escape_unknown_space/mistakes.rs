//! What people get wrong about the escape. `en.md` and `ko.md` word those that no rule type brings.

use std::cmp::Reverse;
use std::iter::successors;
use std::ops::Range;

use super::cube::Face::{Floor, Top};
use super::cube::Square;
use super::game::{self, Arrival, Map, Rules, Space, Spread, Tile};
use super::joins;
use crate::kit::{Cell, Dir, Form, Mistakes, Stop, field, form};

pub fn all() -> Mistakes<Rules> {
    Mistakes::of(game::rules())
        .own("gap-misplaced", joins::misplaced_gaps())
        .own("top-join-mirrored", joins::mirrored_tops())
        .own("top-join-wrong-coordinate", joins::tops_by_wrong_coordinate())
        .own("side-join-wrong", joins::wrong_sides())
        .own("side-join-missing", joins::missing_sides())
        .own("anomaly-covers-exit", [form!(at_exit = Spread::Covers)])
        .own("anomaly-jumps-exit", [form!(at_exit = Spread::Jumps)])
        .passes_on("CodeTree")
        .usual(field!(count))
        .usual(field!(turn))
        .without(&["output-missed", "turns-off-by-one"])
        .own("spread-in-turn-0", [form!(first_spread = |_| 0)])
        .own("landing-spread-missed", [form!(turn["spread"] = spread_unless_landing)])
        .passes_on("CodeTree")
        .own("anomaly-clock-pauses", CLOCKS.map(|clock| form!(clock = clock)))
        .own("no-escape-misreported", LOSSES.map(|loss| form!(no_escape = loss)))
        .own("failed-descent-goes-on", failed_descents())
        .passes_on("CodeTree")
        .own("anomaly-passes-obstacles", [form!(at_obstacle = Spread::Jumps)])
        .passes_on("CodeTree")
        .own("anomaly-leaves-floor", [form!(on_floor = |map, at| map.floor().get(at).map(|_| true).ok_or(Stop::Crash))])
        .own("anomaly-bounded-by-m", [form!(on_floor = |map, cell| Ok(cell.within(map.cube.size, map.cube.size)))])
        .own("anomaly-spreads-once", [form!(spreads_again = false)])
        .own("start-not-covered", [form!(covers_start = |_, _| Ok(false))])
        .own("gap-not-checked", COVERED_GAPS.map(|covers| form!(covers_start = covers)))
        .passes_on("CodeTree")
        .own("anomaly-stops-at-another", MEETINGS.map(|meeting| form!(at_open = meeting)))
        .own("anomaly-stops-at-another", [form!(goes_on = |space, number| !is_overwritten(space, number))])
        .passes_on("CodeTree")
        .own("earliest-cover-lost", TABLES.map(|table| form!(at_open = table)))
        .passes_on("CodeTree")
        .own("cannot-climb", [form!(may_go = |from, dir| dir != Dir::Up || matches!(from.face, Top | Floor))])
        .own("cannot-climb", [joins::no_way_up()])
        .own("cube-obstacles-ignored", [form!(is_obstacle = is_floor_obstacle)])
        .usual(field!(directions))
        // Within the first M rows and columns, an anomaly has next to no room to spread.
        .twins("spread-skipped", &["anomaly-bounded-by-m"])
}

/// It runs only while the machine is on the floor, or only while it is on the cube.
const CLOCKS: [fn(&Space) -> u32; 2] = [
    |space| space.arrival_at(space.map.gap).map_or(0, |landed| space.turn - landed),
    |space| space.arrival_at(space.map.gap).unwrap_or(space.turn),
];

/// The turn counter, a 0, or the turns on the cube with the floor's -1 added to them.
const LOSSES: [fn(&Space) -> String; 5] = [
    |space| space.turn.to_string(),
    |space| (space.turn + 1).to_string(),
    |_| "0".into(),
    |space| turns_on_cube(space).unwrap_or(-1).to_string(),
    |space| turns_on_cube(space).map_or(-1, |turns| turns - 1).to_string(),
];

/// Nothing, if there is no way down or an anomaly hides the gap from the outset.
fn turns_on_cube(space: &Space) -> Option<i64> {
    let arrival = space.arrivals[space.descent].filter(|_| space.covered[space.map.gap] != Some(0))?;
    Some(arrival.turn.into())
}

type MayLand = fn(&Map, Cell) -> Result<bool, Stop>;

/// The machine steps into the gap all the same, or the search for a 0 beside the cube finds none.
const COVERED_GAPS: [MayLand; 3] = [
    |map, start| Ok(start != map.gap),
    |map, start| if start == map.gap { Err(Stop::Crash) } else { Ok(true) },
    |map, start| if start == map.gap { Err(Stop::Unknown) } else { Ok(true) },
];

type AtOpen = fn(&Space, usize, Cell, &Rules) -> Spread;

/// A line ends at any covered cell, or only at another's start.
const MEETINGS: [AtOpen; 2] = [
    |space, _, cell, _| if space.covered[cell].is_some() { Spread::Ends } else { Spread::Covers },
    |space, _, cell, _| if space.covered[cell] == Some(0) { Spread::Ends } else { Spread::Covers },
];

/// A table of turns is filled in beforehand. It keeps the last anomaly's turn, or the first's; and if it is the floor
/// itself, a cell that is covered by turn 1 passes for an obstacle.
const TABLES: [AtOpen; 3] = [
    |space, number, cell, rules| unless_claimed(claim(space, number + 1..space.lines.len(), cell, rules)),
    |space, number, cell, rules| unless_claimed(claim(space, 0..number, cell, rules)),
    |space, number, cell, rules| match claim(space, 0..number, cell, rules) {
        Some(0 | 1) => Spread::Ends,
        turn => unless_claimed(turn),
    },
];

fn unless_claimed(turn: Option<u64>) -> Spread {
    if turn.is_some() { Spread::Jumps } else { Spread::Covers }
}

/// The turn in which one of `rivals` would cover `cell`: 0 if any starts there, or else that of the first listed.
fn claim(space: &Space, rivals: Range<usize>, cell: Cell, rules: &Rules) -> Option<u64> {
    let is_open = |&at: &Cell| match space.map.floor().get(at) {
        Some(Tile::Exit) => rules.at_exit != Spread::Ends,
        tile => tile == Some(&Tile::Empty),
    };
    let turn = |rival: usize| {
        let anomaly = &space.map.anomalies[rival];
        let ray = successors(Some(anomaly.start), |at| Some(at.step(space.lines[rival].dir)));
        Some(ray.take_while(is_open).position(|at| at == cell)? as u64 * u64::from(anomaly.period))
    };
    rivals.filter_map(turn).min_by_key(|&turn| turn > 0)
}

/// A floor that holds one anomaly's number in each cell loses a line whose tip another has covered since.
fn is_overwritten(space: &Space, number: usize) -> bool {
    let tip = space.lines[number].tip;
    let written = |line: usize| {
        let anomaly = &space.map.anomalies[line];
        let distance = anomaly.start.manhattan(tip);
        let has_passed =
            distance + tip.manhattan(space.lines[line].tip) == anomaly.start.manhattan(space.lines[line].tip);
        has_passed.then_some((u64::from(distance) * u64::from(anomaly.period), line))
    };
    (0..space.lines.len()).map(written).max().flatten() != written(number)
}

fn is_floor_obstacle(map: &Map, square: Square) -> bool {
    square.face == Floor && matches!(map.tiles[square], Tile::Obstacle | Tile::Base)
}

/// The turn of the step down falls between two loops, so whatever is due in it waits another period.
fn spread_unless_landing(space: &mut Space, rules: &Rules) -> Result<(), Stop> {
    while space.wave.contains(&space.descent)
        && let Some((turn, number)) = space.next_due(space.turn)
    {
        space.due.pop();
        space.due.push(Reverse((turn + space.map.anomalies[number].period, number)));
    }
    game::spread(space, rules)
}

fn failed_descents() -> [Form<Rules>; 3] {
    [
        form!(turn["step"] = land_anyway::<1>),
        form!(turn["step"] = land_anyway::<0>),
        form!(turn["step"] = step_or_crash),
    ]
}

/// Whether this is the first turn, and no route leads over the cube.
fn starts_stranded(space: &Space, rules: &Rules) -> Result<bool, Stop> {
    if space.turn > 1 {
        return Ok(false);
    }
    let mut trial = space.clone();
    while !trial.is_over() {
        game::step(&mut trial, rules)?;
    }
    Ok(trial.arrivals[space.descent].is_none())
}

/// The search of the floor still starts from the gap, as of turn `LANDS`.
fn land_anyway<const LANDS: u32>(space: &mut Space, rules: &Rules) -> Result<(), Stop> {
    if !starts_stranded(space, rules)? {
        return game::step(space, rules);
    }
    let gap = Floor.at(space.map.gap);
    space.arrivals[gap] = Some(Arrival { turn: LANDS, from: None });
    space.wave = vec![gap];
    if LANDS == 0 { game::step(space, rules) } else { Ok(()) }
}

fn step_or_crash(space: &mut Space, rules: &Rules) -> Result<(), Stop> {
    if starts_stranded(space, rules)? { Err(Stop::Crash) } else { game::step(space, rules) }
}
