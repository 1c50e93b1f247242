//! The commonest mistake: a full loop's team is listed out of order.
//!
//! What follows depends on how the program then moves a list, which is a habit: all ways are right on a right list.

use std::collections::VecDeque;

use itertools::Itertools;

use super::game::{Playground, Rules, Spot, Team, beside};
use crate::kit::{Cell, Form, Grid, Stop, form};

type Listing = fn(&[Cell], &Rules) -> VecDeque<Cell>;

pub const WRONG_LISTS: [Listing; 6] = [
    |people, rules| breadth_first(people, people.len(), rules),
    |people, rules| breadth_first(people, 1, rules),
    |people, rules| breadth_first_after_a_middle(people, people.len(), rules),
    |people, rules| breadth_first_after_a_middle(people, 1, rules),
    depth_first,
    with_tail_twice,
];

/// Whether a search from the head meets the tail before the second person.
pub fn meets_tail_first([head, second, tail]: [Cell; 3], rules: &Rules) -> bool {
    rules.looks.iter().map(|&side| head.step(side)).find(|&cell| cell == second || cell == tail) == Some(tail)
}

fn ends(people: &[Cell]) -> [Cell; 3] {
    [people[0], people[1], people[people.len() - 1]]
}

fn depth_first(people: &[Cell], rules: &Rules) -> VecDeque<Cell> {
    let mut list = people.to_vec();
    if meets_tail_first(ends(people), rules) {
        list[1..].reverse();
    }
    list.into()
}

/// The search goes both ways from the head, and takes up to `reach` people by way of the tail.
fn breadth_first(people: &[Cell], reach: usize, rules: &Rules) -> VecDeque<Cell> {
    let [head, _, tail] = ends(people);
    let forwards = people[1..].iter().copied();
    let backwards = forwards.clone().rev().take(if head.manhattan(tail) == 1 { reach } else { 0 });
    let met = if meets_tail_first(ends(people), rules) {
        backwards.interleave(forwards).collect_vec()
    } else {
        forwards.interleave(backwards).collect_vec()
    };
    [head].into_iter().chain(met).unique().collect()
}

/// The tail is let in as soon as any 2 has been met, even while the search is still at the head.
fn breadth_first_after_a_middle(people: &[Cell], reach: usize, rules: &Rules) -> VecDeque<Cell> {
    breadth_first(people, if meets_tail_first(ends(people), rules) { 0 } else { reach }, rules)
}

/// The tail is never marked as visited, so it is listed from the head and again from the last 2.
fn with_tail_twice(people: &[Cell], rules: &Rules) -> VecDeque<Cell> {
    let mut list = breadth_first(people, 1, rules);
    let [head, _, tail] = ends(people);
    list.extend((head.manhattan(tail) == 1).then_some(tail));
    list
}

pub fn steps() -> [Form<Rules>; 4] {
    [
        form!(turn["move"] = advance_onto_free_track::<1>),
        form!(turn["move"] = advance_onto_free_track::<2>),
        form!(turn["move"] = rotate),
        form!(turn["move"] = advance_away_from_second, turn["reverse"] = reverse_list),
    ]
}

/// The last cell is freed, and the free track beside the head is taken: the first cell, or without a `break` both.
fn advance_onto_free_track<const MOST: usize>(ground: &mut Playground, rules: &Rules) -> Result<(), Stop> {
    let board = &mut ground.board;
    for team in &mut ground.teams {
        let head = team.head();
        board[team.tail()] = Spot::Track;
        team.people.pop_back();
        if team.people.is_empty() && MOST == 1 {
            return Err(Stop::Crash);
        }
        let free = beside(board, head, rules.looks).filter(|&cell| board[cell] == Spot::Track);
        for ahead in free.take(MOST).collect_vec() {
            team.people.push_front(ahead);
            board[ahead] = Spot::Head;
        }
        renumber(team, board);
    }
    Ok(())
}

/// The list holds the whole loop, and is rotated.
fn rotate(ground: &mut Playground, _: &Rules) -> Result<(), Stop> {
    let board = &mut ground.board;
    for team in &mut ground.teams {
        if team.ahead(board).is_some_and(|cell| board[cell] == Spot::Track) {
            team.step(board)?;
        } else {
            team.people.rotate_right(1);
            renumber(team, board);
        }
    }
    Ok(())
}

fn advance_away_from_second(ground: &mut Playground, rules: &Rules) -> Result<(), Stop> {
    let board = &mut ground.board;
    for team in &mut ground.teams {
        let ahead =
            beside(board, team.head(), rules.looks).find(|&cell| cell != team.people[1]).ok_or(Stop::Unknown)?;
        board[team.tail()] = Spot::Track;
        board[ahead] = Spot::Head;
        team.people.pop_back();
        team.people.push_front(ahead);
        renumber(team, board);
    }
    Ok(())
}

fn reverse_list(ground: &mut Playground, _: &Rules) -> Result<(), Stop> {
    for catcher in &ground.catchers {
        let team = &mut ground.teams[catcher.team];
        team.people.make_contiguous().reverse();
        renumber(team, &mut ground.board);
    }
    Ok(())
}

/// A list may hold a cell twice, and then the board can have lost one that is still listed. That one stays lost.
fn renumber(team: &Team, board: &mut Grid<Spot>) {
    let middles = team.people.iter().map(|&cell| (cell, Spot::Middle));
    for (cell, spot) in middles.chain([(team.tail(), Spot::Tail), (team.head(), Spot::Head)]) {
        if board[cell].is_person() {
            board[cell] = spot;
        }
    }
}
