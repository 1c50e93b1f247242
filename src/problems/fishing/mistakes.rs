//! What people get wrong about the sea, each as a replaced rule.

use super::model::{Phase, Rules, keep_largest};
use super::slips::{self, mirrored, mixed_up, signed, unfolded};
use crate::kit::Dir::{Down, Left, Right, Up};
use crate::kit::{Habit, Mistake, Stop, Text, form};

const ORDER: &str = "order";
const HOOK: &str = "hook";
const REDUCES: &str = "reduces";
const ADRIFT: &str = "adrift";

fn modulo_lap(speed: i32, length: i32) -> i32 {
    speed % (2 * (length - 1))
}

pub fn habits() -> Vec<Habit<Rules>> {
    let order = vec![
        form!(order = |shark| (shark.id as i32, 0)),
        form!(order = |shark| (shark.cell.row, shark.cell.col)),
        form!(order = |shark| (shark.cell.col, shark.cell.row)),
        form!(order = |shark| (shark.arrival, 0)),
    ];
    let hook = vec![
        form!(hook = |aimed| aimed.truncate(1)),
        form!(hook = slips::keep_last),
        form!(hook = keep_largest),
        form!(hook = slips::keep_smallest),
    ];
    let adrift = [Err(Stop::Crash), Ok(false), Ok(true), Err(Stop::Unknown)];
    vec![
        Habit { name: ORDER, options: order },
        Habit { name: HOOK, options: hook },
        Habit { name: REDUCES, options: vec![form!(steps = super::model::RULES.steps), form!(steps = modulo_lap)] },
        Habit { name: ADRIFT, options: adrift.map(|fate| form!(adrift = fate)).into() },
    ]
}

pub fn all() -> Vec<Mistake<Rules>> {
    [fights(), periods(), edges(), directions(), catches()].into_iter().flatten().collect()
}

fn fights() -> Vec<Mistake<Rules>> {
    const ALL_MOVE: Text = Text::new(
        "all sharks move first, once each, and only then does each cell keep its largest",
        "모든 상어가 한 번씩 이동을 마친 다음에, 칸마다 가장 큰 상어만 남습니다",
    );
    const LARGEST: Text = Text::new(
        "after the move, each cell keeps its largest shark, unchanged, and loses all the others",
        "이동이 끝나면 칸마다 가장 큰 상어만 그대로 남고 나머지는 모두 사라집니다",
    );
    vec![
        Mistake::new("eats-while-moving", ALL_MOVE)
            .acts("sharks fight while they are still moving", "상어가 다 이동하기도 전에 서로 잡아먹는")
            .look_for(
                "a collision check inside the loop that moves the sharks, against a grid that still holds unmoved ones",
                "상어를 옮기는 반복문 안에서, 아직 안 움직인 상어가 남은 배열과 크기를 비교하는 곳",
            )
            .forms([
                form!(traffic = slips::one_at_a_time),
                form!(traffic = slips::scanning::<true>),
                form!(traffic = slips::one_at_a_time_wiping),
                form!(traffic = slips::one_at_a_time_from_cells),
            ])
            .shaped_by(&[ORDER]),
        Mistake::new("moves-twice", ALL_MOVE)
            .acts(
                "a shark that lands further along the grid moves again in the same second",
                "뒤쪽 칸으로 간 상어가 같은 초에 또 움직이는",
            )
            .look_for(
                "a scan that puts moved sharks back into the grid it is reading",
                "순회 중인 배열에 이동한 상어를 다시 넣는 곳",
            )
            .forms([form!(traffic = slips::scanning::<false>)]),
        Mistake::new("no-eating", LARGEST)
            .acts("a shark that should be eaten swims on", "먹혀야 할 상어가 살아남아 계속 헤엄치는")
            .look_for(
                "a loser that is overwritten in the grid but stays in the list of sharks, or no fight at all",
                "진 상어를 격자에서만 덮어쓰고 상어 목록에서는 지우지 않는 곳, 또는 잡아먹는 처리가 빠진 곳",
            )
            .forms([
                form!(fight = |_| {}),
                form!(fight = |_| {}, hook = |_| {}),
                form!(fight = slips::residents_survive),
                form!(fight = slips::newcomers_survive),
                form!(fight = slips::first_is_missed),
                form!(fight = slips::first_is_spared),
            ])
            .shaped_by(&[ORDER, HOOK]),
        Mistake::new("last-arrival-survives", LARGEST)
            .acts(
                "the last shark to land keeps the cell, whatever its size",
                "크기와 상관없이 나중에 도착한 상어가 칸을 차지하는",
            )
            .look_for(
                "a write to the new grid that does not compare sizes",
                "크기를 비교하지 않고 새 배열에 덮어쓰는 곳",
            )
            .forms([form!(fight = slips::keep_last)])
            .shaped_by(&[ORDER]),
        Mistake::new("first-arrival-survives", LARGEST)
            .acts(
                "the first shark to land keeps the cell, whatever its size",
                "크기와 상관없이 먼저 도착한 상어가 칸을 차지하는",
            )
            .look_for(
                "a missing branch for a larger shark that lands on a taken cell",
                "이미 상어가 있는 칸에 더 큰 상어가 왔을 때의 처리",
            )
            .forms([form!(fight = |crowd| crowd.truncate(1))])
            .shaped_by(&[ORDER]),
        Mistake::new("smallest-survives", LARGEST)
            .acts("the smallest shark wins a cell", "가장 작은 상어가 살아남는")
            .look_for("a reversed comparison or sort of sizes", "크기 비교의 부등호나 정렬 방향")
            .forms([form!(fight = slips::keep_smallest)]),
        Mistake::new("winner-grows", LARGEST)
            .acts("a shark grows by what it eats", "상어가 먹은 만큼 커지는")
            .look_for("sizes being added when sharks meet", "상어가 만났을 때 크기를 더하는 곳")
            .forms([form!(fight = slips::winner_grows), form!(fight = slips::winner_grows_at_each_arrival)])
            .shaped_by(&[ORDER]),
        Mistake::new("winner-takes-losers-motion", LARGEST)
            .acts(
                "the winner of a cell swims on with a loser's speed or direction",
                "이긴 상어가 진 상어의 속력이나 방향으로 움직이는",
            )
            .look_for(
                "a fight that updates the size, but not both speed and direction",
                "크기만 바꾸고 속력이나 방향은 함께 바꾸지 않는 곳",
            )
            .forms([
                form!(fight = mixed_up::<false, true, true>),
                form!(fight = mixed_up::<false, true, false>),
                form!(fight = mixed_up::<false, false, true>),
                form!(fight = mixed_up::<true, true, true>),
            ])
            .shaped_by(&[ORDER]),
        Mistake::new(
            "still-shark-vanishes",
            Text::new("a shark of speed 0 stays in its cell", "속력이 0인 상어는 제자리에 그대로 있습니다"),
        )
        .acts("sharks of speed 0 vanish", "속력이 0인 상어가 사라지는")
        .look_for(
            "a shortcut for speed 0 that skips copying the shark to the new grid",
            "속력이 0이면 새 배열에 옮기지 않고 건너뛰는 곳",
        )
        .forms([form!(lands = |shark| shark.speed > 0)]),
    ]
}

fn periods() -> Vec<Mistake<Rules>> {
    const LAP: Text = Text::new(
        "motion repeats every 2(L−1) steps, where L is R for a vertical shark and C for a horizontal one",
        "움직임은 2(L−1)칸마다 되풀이됩니다. L은 세로로 가는 상어는 R, 가로로 가는 상어는 C입니다",
    );
    let period = |id| Mistake::new(id, LAP).look_for("the `%` that shortens the speed", "속력을 줄이는 `%` 연산");
    vec![
        period("period-twice-length")
            .acts("speeds are reduced modulo 2L", "속력을 2L로 나눈 나머지만큼 움직이는")
            .forms([form!(steps = |speed, length| speed % (2 * length))]),
        period("period-one-way")
            .acts(
                "speeds are reduced modulo L−1, one way and not there and back",
                "속력을 왕복이 아닌 편도 길이 L−1로 나눈 나머지만큼 움직이는",
            )
            .forms([form!(steps = |speed, length| speed % (length - 1))]),
        period("period-of-other-axis")
            .acts(
                "a shark's speed is reduced by the other axis's period",
                "속력을 다른 축의 주기로 나눈 나머지만큼 움직이는",
            )
            .forms([form!(measure = |_, other| other; given steps = modulo_lap)]),
        period("period-is-length")
            .acts("speeds are reduced modulo L", "속력을 L로 나눈 나머지만큼 움직이는")
            .forms([form!(steps = |speed, length| speed % length)]),
        period("period-one-too-long")
            .acts("speeds are reduced modulo 2L−1", "속력을 2L−1로 나눈 나머지만큼 움직이는")
            .forms([form!(steps = |speed, length| speed % (2 * length - 1))]),
    ]
}

fn edges() -> Vec<Mistake<Rules>> {
    const BOUNCE: Text = Text::new(
        "a step that would leave the sea is made the other way, every time, and the shark keeps its new direction",
        "다음 칸이 바다 밖이면 그때마다 반대쪽으로 한 칸 가고, 바뀐 방향은 그대로 유지됩니다",
    );
    const ALWAYS: u32 = 1100;
    let mirror = Text::new(
        "counting from 0, x < 0 becomes −x, and x ≥ L becomes 2L−2−x",
        "0부터 셀 때 x < 0이면 −x로, x ≥ L이면 2L−2−x로 튕깁니다",
    );
    vec![
        Mistake::new("turn-costs-a-step", BOUNCE)
            .acts("turning at an edge uses up a step", "끝에서 방향을 바꾸는 데 한 걸음을 쓰는")
            .look_for(
                "a branch that flips the direction and goes on to the next step without moving",
                "방향만 바꾸고 움직이지 않은 채 다음 걸음으로 넘어가는 분기",
            )
            .forms([form!(swim = slips::turning_costs_a_step)])
            .shaped_by(&[REDUCES]),
        Mistake::new("reflection-off-by-one", mirror)
            .acts("a bounce leaves the shark a cell or two off", "튕긴 상어의 위치가 한두 칸 어긋나는")
            .look_for("the formula that mirrors a position back into the sea", "범위를 벗어난 좌표를 안으로 되접는 식")
            .forms([
                form!(swim = mirrored::<0, 1, ALWAYS>),
                form!(swim = unfolded::<1>),
                form!(swim = signed::<1>),
                form!(swim = mirrored::<0, 2, ALWAYS>),
                form!(swim = unfolded::<2>),
                form!(swim = signed::<2>),
                form!(swim = mirrored::<1, 0, ALWAYS>),
            ])
            .shaped_by(&[REDUCES, ADRIFT]),
        Mistake::new("bounce-forgets-direction", BOUNCE)
            .acts("a shark faces its old direction again after bouncing", "튕긴 상어가 다음 초에는 원래 방향으로 가는")
            .look_for(
                "a direction that changes in a local variable and is never stored",
                "지역 변수에서만 바꾸고 상어에는 저장하지 않는 방향",
            )
            .forms([form!(facing = |old, _| old)]),
        Mistake::new("bounces-once", BOUNCE)
            .acts("a shark can bounce only once in a move", "상어가 한 번의 이동에서 한 번만 튕기는")
            .look_for(
                "an `if` that mirrors the position, where a `while` is needed",
                "좌표를 되접는 곳에서 `while` 대신 쓴 `if`",
            )
            .forms([form!(swim = mirrored::<0, 0, 1>; given steps = modulo_lap)])
            .shaped_by(&[ADRIFT]),
        Mistake::new("outward-start-missed", BOUNCE)
            .acts(
                "a shark that starts on an edge facing outward swims off the sea",
                "가장자리에서 바깥을 보고 출발한 상어가 바다 밖으로 나가는",
            )
            .look_for(
                "an edge test that comes after the step, not before it",
                "움직이기 전이 아니라 움직인 뒤에 하는 가장자리 검사",
            )
            .forms([form!(swim = slips::turning_on_arrival)])
            .shaped_by(&[REDUCES, ADRIFT]),
        Mistake::new("stops-at-edge", BOUNCE)
            .acts("a shark loses its remaining steps at an edge", "상어가 끝에 닿으면 남은 걸음을 버리는")
            .look_for(
                "a `break` or a clamp where the shark reaches the edge",
                "끝에 닿았을 때의 `break`나 좌표를 잘라 내는 곳",
            )
            .forms([form!(swim = slips::stopping::<true>), form!(swim = slips::stopping::<false>)])
            .shaped_by(&[REDUCES]),
        Mistake::new("wraps-around", BOUNCE)
            .acts(
                "a shark that leaves one edge comes in at the other",
                "한쪽 끝으로 나간 상어가 반대쪽 끝에서 들어오는",
            )
            .look_for("a position taken modulo the length", "좌표를 길이로 나눈 나머지를 그대로 쓰는 곳")
            .forms([form!(swim = slips::wrapping)])
            .shaped_by(&[REDUCES]),
    ]
}

fn directions() -> Vec<Mistake<Rules>> {
    const NUMBERS: Text =
        Text::new("1 is up, 2 is down, 3 is right and 4 is left", "1은 위, 2는 아래, 3은 오른쪽, 4는 왼쪽입니다");
    let table = |id| Mistake::new(id, NUMBERS).look_for("the order of the direction table", "방향 배열(dx, dy)의 순서");
    vec![
        table("up-down-swapped")
            .acts("1 is down and 2 is up", "1을 아래, 2를 위로 읽는")
            .forms([form!(vertical = [Down, Up])]),
        table("left-right-swapped")
            .acts("3 is left and 4 is right", "3을 왼쪽, 4를 오른쪽으로 읽는")
            .forms([form!(horizontal = [Left, Right])]),
        table("directions-clockwise")
            .acts(
                "the direction numbers go clockwise: up, right, down, left",
                "방향 번호를 위, 오른쪽, 아래, 왼쪽 순서로 읽는",
            )
            .forms([form!(vertical = [Up, Right], horizontal = [Down, Left])]),
    ]
}

fn catches() -> Vec<Mistake<Rules>> {
    const TOPMOST: Text = Text::new(
        "the angler takes only the topmost shark of his column, and it leaves the sea",
        "낚시왕은 자기 열에서 가장 위에 있는 상어 한 마리만 잡고, 잡힌 상어는 바다에서 빠집니다",
    );
    const WALK: Text = Text::new(
        "in each column from 1 to C the angler catches first, and then the sharks move",
        "1번 열부터 C번 열까지, 낚시왕이 먼저 잡고 그다음에 상어가 움직입니다",
    );
    let walk =
        |id| Mistake::new(id, WALK).look_for("the bounds of the angler's loop", "낚시왕이 이동하는 반복문의 범위");
    vec![
        Mistake::new("catches-whole-column", TOPMOST)
            .acts("the angler takes every shark of the column", "낚시왕이 그 열의 상어를 모두 잡는")
            .look_for("a missing `break` after the catch", "상어를 잡은 뒤에 빠뜨린 `break`")
            .forms([form!(aim = |_| {}, hook = |_| {})]),
        Mistake::new("catches-deepest", TOPMOST)
            .acts("the angler takes the lowest shark of the column", "낚시왕이 그 열에서 가장 아래에 있는 상어를 잡는")
            .look_for(
                "a search of the column that runs upward, or keeps the last shark it finds",
                "열을 아래부터 훑거나 마지막에 찾은 상어를 고르는 곳",
            )
            .forms([form!(aim = slips::keep_deepest)]),
        Mistake::new("catches-largest", TOPMOST)
            .acts("the angler takes the largest shark of the column", "낚시왕이 그 열에서 가장 큰 상어를 잡는")
            .look_for("a choice by size where it should be by row", "행 번호가 아니라 크기로 상어를 고르는 곳")
            .forms([form!(aim = keep_largest)]),
        Mistake::new("caught-shark-stays", TOPMOST)
            .acts("a caught shark stays in the sea", "잡힌 상어가 바다에 그대로 남는")
            .look_for(
                "a catch that does not remove the shark from every grid and list",
                "잡은 상어를 격자와 목록 모두에서 지우는지",
            )
            .forms([form!(catch_leaves_sea = false)]),
        Mistake::new("moves-before-catch", WALK)
            .acts("the sharks move before the first catch", "첫 낚시를 하기 전에 상어가 먼저 움직이는")
            .look_for("the order of the two steps in the main loop", "반복문 안에서 낚시와 이동을 하는 순서")
            .forms([form!(phases = [Phase::Swim, Phase::Catch])]),
        walk("first-column-skipped")
            .acts("the angler starts at column 2", "낚시왕이 2번 열에서 시작하는")
            .forms([form!(first_column = 1)]),
        walk("last-column-skipped")
            .acts("the angler stops before the last column", "낚시왕이 마지막 열에 가기 전에 멈추는")
            .forms([form!(end_column = |_, cols| cols - 1)]),
        walk("angler-counts-rows")
            .acts("the angler visits R columns, not C", "낚시왕이 C개가 아니라 R개의 열만 도는")
            .forms([form!(end_column = |rows, cols| rows.min(cols))]),
    ]
}
