//! What people get wrong about the picture. `en.md` and `ko.md` word those that no rule type brings.

use itertools::Itertools;

use super::game::{self, Group, Pair, Picture, Rules};
use crate::kit::{Cell, Dir, Form, Mistakes, Stop, field, form};

/// The side of both of the judge's samples.
const SAMPLE: i32 = 5;

pub fn all() -> Mistakes<Rules> {
    Mistakes::of(game::rules())
        .own("square-side-built-in", [form!(turn["squares"] = turn_as_in_samples)])
        .own("picture-side-built-in", [form!(turn["groups"] = start_within_sample::<true>)])
        .own("picture-side-built-in", [form!(turn["groups"] = start_within_sample::<false>)])
        .own("picture-side-built-in", [form!(turn["groups"] = spread_within_sample::<true>)])
        .own("picture-side-built-in", [form!(turn["groups"] = spread_within_sample::<false>)])
        .own("square-centre-lost", [form!(turn["squares"] = turn_rings_only)])
        .own("pair-table-too-small", small_table_forms())
        .own("squares-misplaced", [form!(turn["squares"] = turn_from_middle_lines)])
        .own("never-turned", [form!(turn["cross"] = |_, _| Ok(()), turn["squares"] = |_, _| Ok(()))])
        .twins("never-turned", &["cross-skipped", "squares-skipped"])
        .own("turn-sometimes-skipped", [skipping_form()])
        .own("pairs-kept", [form!(turn["score"] = score_old_table), form!(turn["score"] = score_old_list)])
        .own("scores-left-out", PARTIAL_SUMS.map(|output| form!(output = output)))
        .usual(field!(cross))
        .usual(field!(squares))
        // Each undoes the other's rotation, so both score the same four pictures, in opposite orders.
        .twins("cross-other-way", &["squares-other-way"])
        .twins("squares-other-way", &["cross-other-way"])
        .usual(field!(cross_update))
        .usual(field!(squares_update))
        .own("sides-counted-twice", [form!(contacts = |picture| pairs(picture, picture.borders()).repeat(2))])
        .own("sides-undercounted", [form!(contacts = touching_cells::<0>), form!(contacts = touching_cells::<1>)])
        .own("sides-undercounted", [form!(contacts = each_pair_once)])
        .own("last-line-missed", [form!(contacts = short_of_last_lines)])
        .own("colour-is-one-group", [form!(turn["groups"] = group_by_colour)])
        .own("corners-join", [form!(joins = &Dir::ALL)])
        .usual(field!(turn))
}

/// Only the first score, only the last, or all but the first.
const PARTIAL_SUMS: [fn(&[i64]) -> i64; 3] =
    [|scores| scores[0], |scores| scores[scores.len() - 1], |scores| scores[1..].iter().sum()];

/// Row i of a square becomes its column 1 - i. A negative index wraps, as in Python, and the cross is written last.
fn turn_as_in_samples(picture: &mut Picture, _: &Rules) -> Result<(), Stop> {
    let old = picture.colours.clone();
    let side = picture.half();
    for (corner, inside) in picture.corners().into_iter().cartesian_product(Cell::default().rectangle(side, side)) {
        let col = corner.col + 1 - inside.row;
        if col >= old.cols {
            return Err(Stop::Crash);
        }
        let from = Cell::new(corner.row + inside.row, corner.col + inside.col);
        picture.colours[Cell::new(corner.row + inside.col, col.rem_euclid(old.cols))] = old[from];
    }
    picture.cross().for_each(|cell| picture.colours[cell] = old[cell]);
    Ok(())
}

/// On a smaller picture a program leaves its arrays, unless they have room to spare, whose zeros score nothing.
fn side_looked_at(picture: &Picture, has_room: bool) -> Result<i32, Stop> {
    let side = picture.colours.rows;
    if side < SAMPLE && !has_room { Err(Stop::Crash) } else { Ok(side.min(SAMPLE)) }
}

fn start_within_sample<const HAS_ROOM: bool>(picture: &mut Picture, rules: &Rules) -> Result<(), Stop> {
    let side = side_looked_at(picture, HAS_ROOM)?;
    picture.regroup(Cell::default().rectangle(side, side), |_| true, rules);
    Ok(())
}

fn spread_within_sample<const HAS_ROOM: bool>(picture: &mut Picture, rules: &Rules) -> Result<(), Stop> {
    let side = side_looked_at(picture, HAS_ROOM)?;
    picture.regroup(picture.colours.cells(), |cell| cell.within(side, side), rules);
    Ok(())
}

/// The middle cell is in no ring, so it keeps the 0 of the new grid.
fn turn_rings_only(picture: &mut Picture, rules: &Rules) -> Result<(), Stop> {
    game::turn_squares(picture, rules)?;
    let side = picture.half();
    if side % 2 == 1 {
        for corner in picture.corners() {
            picture.colours[Cell::new(corner.row + side / 2, corner.col + side / 2)] = 0;
        }
    }
    Ok(())
}

/// The table has a row for each row of the largest picture, or of this one.
fn small_table_forms() -> [Form<Rules>; 2] {
    [
        form!(turn["score"] = |picture, rules| score_within(30, picture, rules)),
        form!(turn["score"] = |picture, rules| score_within(picture.colours.rows, picture, rules)),
    ]
}

fn score_within(room: i32, picture: &mut Picture, rules: &Rules) -> Result<(), Stop> {
    if picture.groups.len() > room as usize { Err(Stop::Crash) } else { game::score(picture, rules) }
}

/// The far squares start on the cross, not just past it.
fn turn_from_middle_lines(picture: &mut Picture, rules: &Rules) -> Result<(), Stop> {
    for corner in picture.corners() {
        picture.turn_square(Cell::new(corner.row.min(picture.half()), corner.col.min(picture.half())), rules);
    }
    Ok(())
}

/// `if i == 3` is to skip the rotation after the last score, but the loop over pairs has left i at the groups less 2.
fn skipping_form() -> Form<Rules> {
    fn is_skipped(picture: &Picture) -> bool {
        picture.groups.len() == 5
    }
    form!(
        turn["cross"] = |picture, rules| if is_skipped(picture) { Ok(()) } else { game::turn_cross(picture, rules) },
        turn["squares"] =
            |picture, rules| if is_skipped(picture) { Ok(()) } else { game::turn_squares(picture, rules) }
    )
}

/// A table's old counts are added to, and only the rows of groups that still exist are read.
fn score_old_table(picture: &mut Picture, rules: &Rules) -> Result<(), Stop> {
    let table = [picture.contacts.clone(), (rules.contacts)(picture)].concat();
    picture.tally(table.iter().copied().filter(|&pair| exists(picture, pair)).collect())?;
    picture.contacts = table;
    Ok(())
}

/// A list's old entries are all read, even those whose groups are gone.
fn score_old_list(picture: &mut Picture, rules: &Rules) -> Result<(), Stop> {
    if picture.contacts.iter().all(|&pair| exists(picture, pair)) {
        score_old_table(picture, rules)
    } else {
        Err(Stop::Crash)
    }
}

fn exists(picture: &Picture, [_, higher]: Pair) -> bool {
    higher as usize <= picture.groups.len()
}

fn pairs(picture: &Picture, borders: impl Iterator<Item = [Cell; 2]>) -> Vec<Pair> {
    borders.map(|border| picture.pair_at(border)).collect()
}

/// A cell of the pair's first or second group counts once, however many of its sides touch the other group.
fn touching_cells<const MEMBER: usize>(picture: &Picture) -> Vec<Pair> {
    let touch = |&border: &[Cell; 2]| {
        let pair = picture.pair_at(border);
        (pair, border.into_iter().find(|&cell| picture.group_of[cell] == pair[MEMBER]))
    };
    pairs(picture, picture.borders().unique_by(touch))
}

fn each_pair_once(picture: &Picture) -> Vec<Pair> {
    pairs(picture, picture.borders().unique_by(|&border| picture.pair_at(border)))
}

/// Both loops stop at N - 1, so that neither neighbour needs a range test.
fn short_of_last_lines(picture: &Picture) -> Vec<Pair> {
    let last = picture.colours.rows - 1;
    pairs(picture, picture.borders().filter(|[cell, _]| cell.within(last, last)))
}

fn group_by_colour(picture: &mut Picture, _: &Rules) -> Result<(), Stop> {
    let cells = picture.colours.values();
    let colours = cells.iter().copied().unique().collect_vec();
    let size = |colour| cells.iter().filter(|&&other| other == colour).count() as i64;
    picture.groups = colours.iter().map(|&colour| Group { colour: colour.into(), size: size(colour) }).collect();
    picture.group_of = picture.colours.map(|colour| 1 + colours.iter().take_while(|&it| it != colour).count() as u32);
    Ok(())
}
