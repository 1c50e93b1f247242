//! What people get wrong about Pac-Man, each as a replaced rule.

use num_bigint::BigUint;

use super::input::SIDE;
use super::model::Phase::{Eat, Fade, Hatch, Lay, Move};
use super::model::{Flock, Route, Rules, add};
use crate::kit::Dir::{Down, Left, Right, Up};
use crate::kit::{Cell, Dir, Habit, Mistake, Stop, Text, form};

const ORDER: &str = "order";

pub fn habits() -> Vec<Habit<Rules>> {
    let options = vec![
        form!(order = |story, flock| (flock.cell, story.number(flock.facing))),
        form!(order = |story, flock| (flock.cell, story.twin().number(flock.facing))),
        form!(order = |story, flock| (flock.cell, story.number(flock.facing) % 8)),
    ];
    vec![Habit { name: ORDER, options }]
}

pub fn all() -> Vec<Mistake<Rules>> {
    [routes(), meals(), corpses(), monsters(), turns()].into_iter().flatten().collect()
}

/// Where (0, 0) lies for a program that counts from 0, and for one that counts from 1.
const CORNER: Cell = Cell::new(0, 0);
const OUTSIDE: Cell = Cell::new(-1, -1);

/// The steps of the last turn again, from a new start; before any turn, three steps up.
fn same_steps(first: Route, last: Option<Route>) -> Result<Route, Stop> {
    let last = last.unwrap_or([0, -1, -2, -3].map(|row| Cell::new(row, 0)));
    Ok(last.map(|cell| Cell::new(first[0].row + cell.row - last[0].row, first[0].col + cell.col - last[0].col)))
}

/// Python counts a negative index from the other end.
fn from_the_far_side(cell: Cell) -> Result<Option<Cell>, Stop> {
    let is_index = Cell::new(cell.row + SIDE, cell.col + SIDE).within(2 * SIDE, 2 * SIDE);
    is_index.then_some(Some(Cell::new(cell.row.rem_euclid(SIDE), cell.col.rem_euclid(SIDE)))).ok_or(Stop::Crash)
}

fn routes() -> Vec<Mistake<Rules>> {
    const REVISIT: Text = Text::new(
        "a route may enter a cell again, its starting cell too, and each cell entered counts once",
        "경로는 출발한 칸을 포함해 같은 칸에 다시 들어갈 수 있고, 들어간 칸은 한 번씩만 셉니다",
    );
    const TIES: Text = Text::new(
        "among equal routes the first wins, in the order up, left, down, right",
        "먹는 수가 같으면 상, 좌, 하, 우 순서로 가장 앞선 경로를 고릅니다",
    );
    // The exact reverse of the right order is `last-best-route`.
    let orders = Dir::orders([Up, Down, Left, Right])
        .filter(|order| ![[Up, Left, Down, Right], [Right, Down, Left, Up]].contains(order));
    vec![
        Mistake::new("route-never-revisits", REVISIT)
            .acts("a route may not enter a cell twice", "한 번 지난 칸에는 다시 들어가지 못하는")
            .look_for("a visited check that skips the step, where it should only skip the score", "방문한 칸이면 점수만 빼야 하는데 이동까지 막는 곳")
            .forms([form!(may_take = |route| route[1] != route[3]), form!(may_take = |route| route[1] != route[3] && route[0] != route[2])]),
        Mistake::new("stays-when-nothing-to-eat", Text::new("with nothing to eat, the eater still takes the first legal route", "먹을 것이 없어도 갈 수 있는 첫 번째 경로로 움직입니다"))
            .acts("no route is chosen when there is nothing to eat", "먹을 것이 없으면 경로를 고르지 않는")
            .look_for("a best score that starts at 0, not -1", "-1이 아니라 0으로 초기화한 최댓값")
            .forms([
                form!(idle = |first, _| Ok([first[0]; 4]); given eats = |route, step| step > 0 && route[1] != route[0]),
                form!(idle = |first, _| Ok([first[0], CORNER, CORNER, CORNER])),
                form!(idle = |_, _| Err(Stop::Crash)),
                form!(idle = |first, _| Ok([first[0]; 4])),
                form!(idle = |first, _| Ok([first[0], first[0], first[0], CORNER]); given eats = |route, step| step > 0 && route[1] != route[0]),
                form!(idle = |first, last| Ok(last.map_or([first[0], CORNER, CORNER, CORNER], |last| [first[0], last[1], last[2], last[3]]))),
                form!(idle = |first, _| Ok([first[0], OUTSIDE, OUTSIDE, OUTSIDE])),
form!(idle = same_steps),
form!(idle = same_steps, off_board = |_| Err(Stop::Crash)),
form!(idle = same_steps, off_board = from_the_far_side),
            ]),
        Mistake::new("revisit-counts-twice", REVISIT)
            .acts("a cell entered twice is scored twice", "두 번 지난 칸의 몬스터를 두 번 세는")
            .look_for("a route's score that adds all three cells without checking for a repeat", "겹치는 칸인지 보지 않고 세 칸을 그냥 더하는 곳")
            .forms([form!(scores_again = true)]),
        Mistake::new("start-cell-not-scored", REVISIT)
            .acts("coming back to the starting cell scores nothing", "출발한 칸으로 돌아와 먹는 몬스터를 세지 않는")
            .look_for("the starting cell being marked as visited before the search", "탐색을 시작하기 전에 출발 칸을 방문 표시하는 곳")
            .forms([form!(scores_return = false), form!(scores_return = false, eats = |route, step| route[step] != route[0])]),
        Mistake::new("route-order", TIES)
            .acts("ties between routes go by another order of directions", "먹는 수가 같은 경로를 다른 방향 순서로 고르는")
            .look_for("the order of the eater's direction table", "경로를 탐색하는 방향 배열의 순서")
            .forms(orders.map(|order| form!(route_order = order))),
        Mistake::new("last-best-route", TIES)
            .acts("the last of the best routes wins", "먹는 수가 같으면 가장 나중 경로를 고르는")
            .look_for("`>=` where the best route is updated", "최댓값을 갱신할 때 쓴 `>=`")
            .forms([form!(beats = |score, best| score >= best)]),
        Mistake::new("route-counts-cells", Text::new("the best route is the one that eats the most monsters", "몬스터를 가장 많이 먹는 경로를 고릅니다"))
            .acts("a route is scored by its occupied cells, not by their monsters", "마릿수가 아니라 몬스터가 있는 칸의 수로 경로를 고르는")
            .look_for("a score that goes up by 1 for a cell", "한 칸에 1씩만 더하는 점수")
            .forms([form!(worth = |monsters| monsters.min(BigUint::from(1u8)))]),
    ]
}

fn meals() -> Vec<Mistake<Rules>> {
    const EATS: Text = Text::new(
        "the eater eats in each of the three cells he steps into, and stays in the last",
        "세 걸음 동안 들어간 칸의 몬스터를 모두 먹고 마지막 칸에 머뭅니다",
    );
    vec![
        Mistake::new("start-cell-eaten", EATS)
            .acts("monsters on the eater's starting cell are eaten too", "출발한 칸에 있던 몬스터까지 먹는")
            .look_for("a route that includes the starting cell", "출발 칸까지 넣어 둔 경로")
            .forms([form!(eats = |_, _| true), form!(eats = |_, _| true, scores_start = true)]),
        Mistake::new("only-last-cell-eaten", EATS)
            .acts("the eater eats only where he stops", "마지막 칸의 몬스터만 먹는")
            .look_for("eating that happens after the loop over the steps", "세 걸음을 도는 반복문 밖에 있는 먹기 처리")
            .forms([form!(eats = |_, step| step == 3)]),
        Mistake::new("eater-never-moves", EATS)
            .acts("the eater is back on his first cell every turn", "먹고 난 뒤에도 처음 위치에 그대로 있는")
            .look_for("a position that changes only in local variables", "지역 변수에서만 바꾸고 저장하지 않는 위치")
            .forms([form!(rests_at = |route| route[0])]),
    ]
}

fn corpses() -> Vec<Mistake<Rules>> {
    const TWO_TURNS: Text = Text::new(
        "a corpse made in turn k blocks monsters in turns k+1 and k+2, and a new kill restarts its clock",
        "k번째 턴에 생긴 시체(냄새)는 k+1, k+2번째 턴에 몬스터를 막고, 또 먹히면 처음부터 다시 셉니다",
    );
    let clock = |id| {
        Mistake::new(id, TWO_TURNS)
            .look_for("the timer's starting value, and when it counts down", "시체(냄새) 타이머의 초깃값과 줄이는 시점")
    };
    vec![
        Mistake::new(
            "corpse-on-empty-cell",
            Text::new("a corpse appears only where something was eaten", "시체(냄새)는 실제로 먹은 칸에만 생깁니다"),
        )
        .acts("every cell of the route gets a corpse", "지나간 모든 칸에 시체(냄새)를 남기는")
        .look_for("a missing check that the cell held a monster", "그 칸에 몬스터가 있었는지 확인하는 조건")
        .forms([form!(leaves_corpse = |_| true)]),
        clock("corpse-lasts-one-turn")
            .acts("a corpse blocks for one turn", "시체(냄새)가 한 턴만 남는")
            .forms([form!(corpse_turns = 1)]),
        clock("corpse-lasts-three-turns")
            .acts("a corpse blocks for three turns", "시체(냄새)가 세 턴 동안 남는")
            .forms([form!(corpse_turns = 3)]),
        clock("corpse-never-fades")
            .acts("corpses never fade", "시체(냄새)가 영영 사라지지 않는")
            .forms([form!(corpse_turns = u32::MAX / 2)]),
        Mistake::new("corpse-ignored", TWO_TURNS)
            .acts("corpses never block a monster", "시체(냄새)가 몬스터를 막지 않는")
            .look_for(
                "whether corpses are recorded, and tested when a monster moves",
                "시체(냄새)를 기록하는지, 몬스터가 이동할 때 검사하는지",
            )
            .forms([form!(corpse_turns = 0)]),
        Mistake::new("corpse-clock-not-restarted", TWO_TURNS)
            .acts(
                "a new kill on a corpse does not restart its clock",
                "시체(냄새)가 있는 칸에서 또 먹혀도 시간이 늘지 않는",
            )
            .look_for("a timer that is set only when it is 0", "타이머가 0일 때만 새로 넣는 조건")
            .forms([form!(restarts_clock = false)]),
        Mistake::new(
            "corpse-blocks-eater",
            Text::new(
                "corpses block monsters, and never the eater",
                "시체(냄새)는 몬스터만 막고 팩맨(상어)은 막지 않습니다",
            ),
        )
        .acts("the eater avoids corpses", "팩맨(상어)도 시체(냄새)를 피해 가는")
        .look_for(
            "one test of a cell that serves both the monsters and the eater",
            "몬스터와 팩맨(상어)이 함께 쓰는 이동 가능 검사",
        )
        .forms([form!(corpses_block_eater = true)]),
    ]
}

fn overwrite(count: &mut BigUint, flock: &Flock) {
    count.clone_from(&flock.count);
}

fn monsters() -> Vec<Mistake<Rules>> {
    const STEP: Text = Text::new(
        "a monster turns counter-clockwise past edges, corpses and the eater, steps, and keeps that direction",
        "몬스터는 격자 밖, 시체(냄새), 팩맨(상어)을 피해 반시계 방향으로 돈 뒤 한 칸 가고 그 방향을 유지합니다",
    );
    const BOXED: Text = Text::new(
        "a monster tries all eight directions, and if all are blocked it stays, facing as before",
        "몬스터는 여덟 방향을 모두 보고, 다 막혔으면 원래 방향 그대로 제자리에 남습니다",
    );
    const NUMBERS: Text = Text::new(
        "directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗ in pacman, and ← ↖ ↑ ↗ → ↘ ↓ ↙ in shark-clone",
        "방향 1~8은 팩맨에서는 ↑ ↖ ← ↙ ↓ ↘ → ↗, 마법사 상어와 복제에서는 ← ↖ ↑ ↗ → ↘ ↓ ↙입니다",
    );
    vec![
        Mistake::new("boxed-in-monster-vanishes", BOXED)
            .acts("a monster that cannot move is lost", "움직일 수 없는 몬스터가 사라지는")
            .look_for("what happens after all eight directions fail", "여덟 방향이 모두 막혔을 때 새 배열에 넣는 처리")
            .forms([form!(boxed_in = None)]),
        Mistake::new("boxed-in-monster-turns", BOXED)
            .acts("a monster that cannot move ends up facing another way", "움직일 수 없는 몬스터의 방향이 바뀌는")
            .look_for(
                "the last direction tried being stored for a monster that stays",
                "제자리에 남는 몬스터에 마지막으로 본 방향을 저장하는 곳",
            )
            .forms([form!(boxed_in = Some(7)), form!(boxed_in = Some(1))]),
        Mistake::new("seven-directions-tried", BOXED)
            .acts("a monster gives up after seven directions", "몬스터가 일곱 방향만 보고 포기하는")
            .look_for("the bounds of the turning loop", "방향을 돌리는 반복문의 범위")
            .forms([form!(tries = 0..7)]),
        Mistake::new(
            "counts-overwritten",
            Text::new(
                "monsters that end in one cell and direction add up",
                "같은 칸, 같은 방향에 모인 몬스터는 마릿수를 더합니다",
            ),
        )
        .acts(
            "groups that reach one cell and direction replace each other",
            "같은 칸, 같은 방향에 모인 무리가 서로를 덮어쓰는",
        )
        .look_for("`=` in place of `+=` where counts are moved or hatched", "이동이나 부화에서 `+=` 대신 쓴 `=`")
        .forms([
            form!(join = overwrite),
            form!(
                join =
                    |count, flock| if flock.was.0 == flock.cell { add(count, flock) } else { overwrite(count, flock) }
            ),
            form!(hatch = overwrite),
        ])
        .shaped_by(&[ORDER]),
        Mistake::new("twin-numbering", NUMBERS)
            .acts(
                "directions are numbered as in the other judge's version",
                "방향 번호를 다른 사이트의 쌍둥이 문제처럼 읽는",
            )
            .look_for("a direction table copied from the twin problem", "쌍둥이 문제에서 가져온 방향 배열")
            .forms([form!(reads = |story, facing| story.twin().facing(story.number(facing)))]),
        Mistake::new("direction-off-by-one", NUMBERS)
            .acts("each direction number is read as the next one", "방향 번호가 하나씩 밀린")
            .look_for(
                "a direction that is not lowered by 1 for a table that counts from 0",
                "0부터 시작하는 배열에 쓰면서 1을 빼지 않은 방향",
            )
            .forms([form!(reads = |story, facing| story.facing(story.number(facing) + 1))]),
        Mistake::new("turns-clockwise", STEP)
            .acts("monsters turn clockwise", "몬스터가 시계 방향으로 도는")
            .look_for(
                "`+ 1` against `- 1` in the turn, given the order of your table",
                "방향 배열의 순서에 맞는 `+ 1`과 `- 1`",
            )
            .forms([form!(turn = -1)]),
        Mistake::new("turn-forgets-direction", STEP)
            .acts("a monster keeps its old direction after turning", "몬스터가 돌고 난 뒤에도 원래 방향을 유지하는")
            .look_for("the old direction being stored with the new cell", "새 칸에 예전 방향을 저장하는 곳")
            .forms([form!(facing = |old, _| old)]),
        Mistake::new("turns-before-looking", STEP)
            .acts("a monster turns even when the way ahead is free", "앞이 비어 있어도 몬스터가 먼저 도는")
            .look_for("a turn that comes before the first test", "첫 검사보다 앞에 있는 회전")
            .forms([form!(tries = 1..9)]),
        Mistake::new("monsters-ignore-eater", STEP)
            .acts("monsters step onto the eater's cell", "몬스터가 팩맨(상어)이 있는 칸으로 들어가는")
            .look_for("a missing test of the eater's cell", "팩맨(상어)의 위치를 검사하는 조건")
            .forms([form!(eater_blocks = false)]),
    ]
}

fn turns() -> Vec<Mistake<Rules>> {
    const EGGS: Text = Text::new(
        "eggs are laid before the monsters move, and hatch after the eater has eaten",
        "알(복제)은 몬스터가 움직이기 전에 낳고, 먹기가 끝난 뒤에 부화합니다",
    );
    vec![
        Mistake::new("eggs-eaten", EGGS)
            .acts("eggs hatch before the eater moves, and can be eaten", "알(복제)이 먼저 부화해서 함께 먹히는")
            .look_for("eggs kept in the same grid as the monsters", "몬스터와 같은 배열에 넣어 둔 알(복제)")
            .forms([form!(phases = [Lay, Move, Hatch, Eat, Fade])]),
        Mistake::new("eggs-laid-after-move", EGGS)
            .acts("eggs are laid after the monsters have moved", "몬스터가 움직인 뒤에 알(복제)을 낳는")
            .look_for(
                "a copy that is taken too late, or that shares its objects with the original",
                "너무 늦게 하는 복사, 또는 원본과 객체를 공유하는 얕은 복사",
            )
            .forms([form!(phases = [Move, Lay, Eat, Fade, Hatch])]),
        Mistake::new(
            "turn-count-off-by-one",
            Text::new("the game lasts exactly the given number of turns", "주어진 턴 수만큼만 정확히 진행합니다"),
        )
        .acts("one turn too few or too many is played", "턴을 한 번 덜 또는 더 진행하는")
        .look_for("the bounds of the main loop", "턴을 도는 반복문의 범위")
        .forms([form!(turns = |turns| turns.saturating_sub(1)), form!(turns = |turns| turns + 1)]),
    ]
}
