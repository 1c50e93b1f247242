//! The game as frames, in the words of either story.

use std::sync::Arc;

use num_bigint::BigUint;

use super::input::{SIDE, Story};
use super::model::{Flock, Meal, Route, World, total};
use crate::kit::{Board, Cell, Colour, Dir, Frame, Look, Message, Piece, Shape, Text, abridged, say};

struct Cast {
    eater: Look,
    monster: Look,
    egg: Look,
    corpse: Look,
}

const fn cast(eater: (Text, char), monster: (Text, char), egg: Text, corpse: Text) -> Cast {
    const TIME: &[(char, Text)] = &[('t', Text::new("turns left", "남은 턴"))];
    Cast {
        eater: Look::new("eater", eater.0, eater.1, Shape::Diamond, Colour::Yellow),
        monster: Look::new("monster", monster.0, monster.1, Shape::Disc, Colour::Purple),
        egg: Look::new("egg", egg, 'e', Shape::Ring, Colour::Green),
        corpse: Look::new("corpse", corpse, 'x', Shape::Cross, Colour::Red).with_values(TIME),
    }
}

static PACMAN: Cast = cast(
    (Text::new("Pac-Man", "팩맨"), 'P'),
    (Text::new("monsters", "몬스터"), 'M'),
    Text::new("eggs", "알"),
    Text::new("corpse", "시체"),
);
static SHARK: Cast = cast(
    (Text::new("Shark", "상어"), 'S'),
    (Text::new("fish", "물고기"), 'F'),
    Text::new("clones", "복제"),
    Text::new("smell", "냄새"),
);

pub struct Artist {
    board: Arc<Board>,
    cast: &'static Cast,
}

fn short(count: &BigUint) -> String {
    abridged(&count.to_string())
}

fn arrows(route: &Route) -> String {
    let arrow = |step: &[Cell]| Dir::ALL.into_iter().find(|&dir| step[0].step(dir) == step[1]).map_or("·", Dir::arrow);
    route.windows(2).map(arrow).collect()
}

impl Artist {
    pub fn new(story: Story) -> Self {
        Self {
            board: Arc::new(Board { rows: SIDE, cols: SIDE, walls: Vec::new() }),
            cast: if story == Story::Pacman { &PACMAN } else { &SHARK },
        }
    }

    fn frame(&self, world: &World, phase: &'static str, title: Message, caption: Message) -> Frame {
        let (cast, turn) = (self.cast, world.turn);
        let title = if matches!(phase, "start" | "end") {
            title
        } else {
            say!("Turn {turn}: {title}", "{turn}턴: {title}"; title)
        };
        let mut frame = Frame::new(&self.board, phase, title, caption);
        let number = |cell: Cell| (cell.row * SIDE + cell.col) as u32;
        frame.pieces.push(Piece::new(&cast.eater, 0, world.eater));
        // Until the monsters have moved, this turn is one of those in which a corpse still blocks.
        let spent = turn - u32::from(phase == "eggs");
        frame.pieces.extend(world.corpses.cells().filter(|&cell| world.corpses[cell] > 0).map(|cell| Piece {
            values: vec![u64::from(world.corpses[cell].saturating_sub(spent)).min(99)],
            ..Piece::new(&cast.corpse, 1 + number(cell), cell)
        }));
        for (look, first_id, flocks) in [(&cast.monster, 100, &world.flocks), (&cast.egg, 300, &world.eggs)] {
            frame.pieces.extend(flocks.iter().map(|flock| Piece {
                facing: Some(flock.facing),
                count: Some(flock.count.to_string()),
                path: if phase == "move" && first_id == 100 { vec![flock.was.0, flock.cell] } else { Vec::new() },
                ..Piece::new(look, first_id + 8 * number(flock.cell) + flock.facing as u32, flock.cell)
            }));
        }
        frame.pieces.sort_by_key(|piece| piece.id);
        frame.totals = vec![
            (cast.monster.name, total(&world.flocks).to_string()),
            (cast.egg.name, total(&world.eggs).to_string()),
        ];
        frame
    }

    pub fn start(&self, world: &World) -> Frame {
        let (eater, monsters, cell, count) =
            (self.cast.eater.name, self.cast.monster.name, world.eater, short(&total(&world.flocks)));
        let caption = say!("{eater} starts at {cell}. The {monsters} number {count}.", "{eater}의 위치는 {cell}이고 {monsters}는 {count}마리입니다."; eater, monsters);
        self.frame(world, "start", say!("Start", "시작"), caption)
    }

    pub fn eggs(&self, world: &World) -> Frame {
        let (eggs, monsters, count) = (self.cast.egg.name, self.cast.monster.name, short(&total(&world.eggs)));
        let caption = say!(
            "The {monsters} leave {eggs}, {count} in all, each with its parent's cell and direction.",
            "{monsters}마다 같은 칸에 같은 방향의 {eggs} 하나씩, 모두 {count}개가 생깁니다."; eggs, monsters
        );
        self.frame(world, "eggs", say!("{eggs} are made", "{eggs} 생성"; eggs), caption)
    }

    pub fn moves(&self, world: &World, moved: &[Flock]) -> Frame {
        let told = |flock: &Flock| {
            let (count, (from, old), to) = (short(&flock.count), flock.was, flock.cell);
            let (ahead, old) = (from.step(old), old.arrow());
            let new = Dir::ALL.into_iter().find(|&dir| from.step(dir) == to).map_or("", Dir::arrow);
            let obstacle = match ahead {
                _ if from == to => {
                    return say!(
                        "{old}×{count} at {from}: boxed in, no move.",
                        "{from}의 {old}×{count}: 갈 곳이 없어 제자리."
                    );
                }
                _ if ahead == to => {
                    return say!("{old}×{count} at {from}: on to {to}.", "{from}의 {old}×{count}: {to} 칸으로 직진.");
                }
                _ if !ahead.within(SIDE, SIDE) => Text::new("edge", "격자 끝"),
                _ if ahead == world.eater => self.cast.eater.name,
                _ if world.corpses[ahead] > 0 => self.cast.corpse.name,
                _ => Text::new("nothing", "빈칸"),
            };
            say!("{old}×{count} at {from}: {obstacle} ahead, turn {new} to {to}.", "{from}의 {old}×{count}: 앞에 {obstacle}, {new} 방향으로 돌아 {to} 칸으로."; obstacle)
        };
        let monsters = self.cast.monster.name;
        let caption = if moved.is_empty() {
            say!("Nothing moves.", "움직이는 것이 없습니다.")
        } else {
            Message::first_few(moved.iter().map(told))
        };
        self.frame(world, "move", say!("the {monsters} move", "{monsters} 이동"; monsters), caption)
    }

    pub fn meal(&self, world: &World, meal: &Meal) -> Frame {
        let (eater, route, end, eaten) = (self.cast.eater.name, arrows(&meal.route), meal.route[3], short(&meal.eaten));
        let went = say!("{eater} goes {route} to {end} and eats {eaten}.", "{eater}의 경로는 {route}이고, {end}까지 가며 {eaten}마리를 먹습니다."; eater);
        let ties: Vec<String> =
            meal.ties.iter().take(4).map(arrows).chain((meal.ties.len() > 4).then(|| "…".into())).collect();
        let (count, ties) = (meal.ties.len(), ties.join(", "));
        let why = match count {
            0 => say!("No other route scores as much.", "점수가 이만큼 되는 다른 경로는 없습니다."),
            _ => say!(
                "It wins the tie by the order of directions, against {count} more: {ties}",
                "점수가 같은 경로 {count}개는 방향 우선순위에서 밀렸습니다: {ties}"
            ),
        };
        let mut frame =
            self.frame(world, "eat", say!("{eater} moves", "{eater} 이동"; eater), Message::join([went, why], " "));
        frame.pieces[0].path = meal.route.to_vec();
        frame
    }

    pub fn corpses(&self, world: &World, faded: &[Cell]) -> Frame {
        let corpse = self.cast.corpse.name;
        let caption = match faded.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ") {
            cells if cells.is_empty() => {
                say!("No {corpse} has run out of time.", "사라질 때가 된 {corpse}는 없습니다."; corpse)
            }
            cells => {
                say!("Time is up for the {corpse} at {cells}.", "{cells}의 {corpse}가 시간이 다 되어 사라집니다."; corpse)
            }
        };
        self.frame(world, "fade", say!("{corpse}s fade", "{corpse} 소멸"; corpse), caption)
    }

    pub fn hatching(&self, world: &World, hatched: &[Flock]) -> Frame {
        let (eggs, monsters, new, alive) =
            (self.cast.egg.name, self.cast.monster.name, short(&total(hatched)), short(&total(&world.flocks)));
        let caption = say!("The {eggs} add {new}, so the {monsters} now number {alive}.", "{eggs} {new}개가 깨어나 {monsters}는 {alive}마리가 됩니다."; eggs, monsters);
        self.frame(world, "hatch", say!("the {eggs} come alive", "{eggs} 완성"; eggs), caption)
    }

    pub fn end(&self, world: &World) -> Frame {
        let (monsters, alive) = (self.cast.monster.name, short(&total(&world.flocks)));
        self.frame(world, "end", say!("End", "끝"), say!("After the last turn the {monsters} number {alive}.", "마지막 턴이 끝나고 남은 {monsters}는 {alive}마리입니다."; monsters))
    }
}
