//! The rules, in the statement's order.

use std::collections::VecDeque;

use crate::kit::Dir::{Down, Left, Right, Up};
use crate::kit::{Cell, Compass, Dir, Distances, Grid, Key, Phase, Phases, Placed, Priority, Stop, Text, Trace, World};

pub const SIDES: [Dir; 4] = [Up, Left, Right, Down];

/// The cells that someone has yet to step on, the next one first.
pub type Route = VecDeque<Cell>;

pub struct Rules {
    pub turn: Phases<Town>,
    pub last_minute: u32,
    pub step_order: Compass,
    pub can_be_crossed: fn(Tile) -> bool,
    /// The way from a cell to a store.
    pub plan: fn(&Town, Cell, Cell, &Rules) -> Option<Route>,
    /// What follows when there is no way, which a right game never meets.
    pub without_route: Stop,
    /// Whether a route must be planned anew.
    pub is_spoilt: fn(&Town, &Route) -> bool,
    pub reached_store: Tile,
    /// How far a camp is from a store, given the search from that store.
    pub camp_distance: fn(&Distances, Cell) -> Option<u32>,
    pub camp: Priority<Camp>,
    pub used_camp: Tile,
    pub output: fn(&Town) -> u32,
}

const DISTANCE: Key<Camp> = Key::new("distance", Text::new("distance", "거리"), |camp| camp.distance.into());
const ROW: Key<Camp> = Key::new("row", Text::new("the row", "행"), |camp| camp.cell.row.into());

pub fn rules() -> Rules {
    let phases = [
        Phase::new("step", Text::new("the steps", "이동"), step_all).when(|town| town.walkers().next().is_some()),
        Phase::new("arrival", Text::new("closing the reached stores", "편의점 도착 처리"), close_stores)
            .when(|town| town.walkers().any(|(_, person)| person.is_at_store())),
        Phase::new("camp", Text::new("choosing the base camp", "베이스캠프 배정"), enter)
            .when(|town| town.minute as usize <= town.people.len())
            .may_come_early(),
    ];
    Rules {
        turn: Phases::new("minutes", phases).until("output", |town, _| town.arrivals() == town.people.len()),
        last_minute: u32::MAX,
        step_order: Compass::order("step", Text::new("a person", "사람"), SIDES),
        can_be_crossed: |tile| tile != Tile::Closed,
        plan: shortest_route,
        without_route: Stop::Unknown,
        // Cells only ever close, so the best route stays the best for as long as all of it is open.
        is_spoilt: |town, route| route.iter().any(|&cell| town.tiles[cell] == Tile::Closed),
        reached_store: Tile::Closed,
        camp_distance: Distances::to,
        camp: Priority::new("camp", Text::new("the base camp", "베이스캠프"))
            .least(DISTANCE)
            .least(ROW)
            .least(Key::COLUMN),
        used_camp: Tile::Closed,
        output: |town| town.minute,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Plain,
    Camp,
    Closed,
}

#[derive(Clone, Copy)]
pub struct Camp {
    pub cell: Cell,
    pub distance: u32,
}

impl Placed for Camp {
    fn cell(&self) -> Cell {
        self.cell
    }
}

#[derive(Clone)]
pub struct Person {
    pub store: Cell,
    /// Nothing, before their minute.
    pub cell: Option<Cell>,
    pub route: Route,
    pub has_arrived: bool,
}

impl Person {
    pub fn is_at_store(&self) -> bool {
        self.cell == Some(self.store)
    }
}

#[derive(Clone)]
pub struct Town {
    pub tiles: Grid<Tile>,
    pub people: Vec<Person>,
    pub minute: u32,
}

impl Town {
    pub fn new(tiles: Grid<Tile>, stores: impl IntoIterator<Item = Cell>) -> Self {
        let person = |store| Person { store, cell: None, route: Route::new(), has_arrived: false };
        Self { tiles, people: stores.into_iter().map(person).collect(), minute: 0 }
    }

    /// It stops short if somebody has no camp or no route.
    pub fn play(&self, rules: &Rules, trace: &mut Trace) -> Result<String, Stop> {
        rules.turn.play(self.clone(), rules, rules.last_minute, trace)
    }

    /// Those who are on the board and not yet done, each with their place in `people`.
    pub fn walkers(&self) -> impl Iterator<Item = (usize, &Person)> {
        self.people.iter().enumerate().filter(|(_, person)| person.cell.is_some() && !person.has_arrived)
    }

    pub fn arrivals(&self) -> usize {
        self.people.iter().filter(|person| person.has_arrived).count()
    }

    /// The person whose minute this is.
    pub fn newcomer(&self) -> &Person {
        &self.people[self.minute as usize - 1]
    }

    pub fn search_from(&self, store: Cell, dirs: &[Dir]) -> Distances {
        self.tiles.distances(store, dirs, |&tile| tile != Tile::Closed)
    }

    pub fn free_camps(&self) -> impl Iterator<Item = Cell> {
        self.tiles.cells().filter(|&cell| self.tiles[cell] == Tile::Camp)
    }

    /// The camps that the newcomer can start from.
    pub fn candidates(&self, rules: &Rules) -> impl Iterator<Item = Camp> {
        let search = self.search_from(self.newcomer().store, &SIDES);
        self.free_camps().filter_map(move |cell| Some(Camp { cell, distance: (rules.camp_distance)(&search, cell)? }))
    }

    pub fn step(&mut self, who: usize, rules: &Rules) -> Result<(), Stop> {
        let person = &self.people[who];
        let Some(cell) = person.cell.filter(|_| !person.is_at_store()) else { return Ok(()) };
        if person.route.is_empty() || (rules.is_spoilt)(self, &person.route) {
            self.people[who].route = (rules.plan)(self, cell, person.store, rules).ok_or(rules.without_route)?;
        }
        self.people[who].cell = self.people[who].route.pop_front();
        Ok(())
    }

    pub fn place_newcomer(&mut self, camp: Cell, rules: &Rules) {
        let newcomer = &mut self.people[self.minute as usize - 1];
        newcomer.cell = Some(camp);
        newcomer.route.clear();
        self.tiles[camp] = rules.used_camp;
    }
}

impl World for Town {
    type Rules = Rules;

    fn begin_turn(&mut self, minute: u32) {
        self.minute = minute;
    }

    fn answer(&self, rules: &Rules) -> String {
        (rules.output)(self).to_string()
    }
}

pub fn shortest_route(town: &Town, from: Cell, store: Cell, rules: &Rules) -> Option<Route> {
    let order = rules.step_order.dirs();
    let backwards: [Dir; 4] = std::array::from_fn(|at| order[at].opposite());
    town.tiles.distances(store, &backwards, |&tile| (rules.can_be_crossed)(tile)).route_from(from, order)
}

pub fn step_all(town: &mut Town, rules: &Rules) -> Result<(), Stop> {
    (0..town.people.len()).try_for_each(|who| town.step(who, rules))
}

pub fn close_stores(town: &mut Town, rules: &Rules) -> Result<(), Stop> {
    for person in town.people.iter_mut().filter(|person| person.is_at_store()) {
        person.has_arrived = true;
        town.tiles[person.store] = rules.reached_store;
    }
    Ok(())
}

pub fn enter(town: &mut Town, rules: &Rules) -> Result<(), Stop> {
    let nearest = rules.camp.choose(town.candidates(rules)).ok_or(Stop::Unknown)?;
    town.place_newcomer(nearest.cell, rules);
    Ok(())
}
