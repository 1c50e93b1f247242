//! What people get wrong about the marbles, each as a replaced rule.

use itertools::iproduct;

use super::input::{Prints, TILTS, Task};
use super::model::{Fate, Rules, key};
use super::search::depth_first;
use super::slips::{self, in_step, parted, ran_dry, swap_letters};
use crate::kit::{Dir, Habit, Mistake, Text, form};

const ORDER: &str = "order";
const SEARCH: &str = "search";
const RECURSION: &str = "recursion";

pub fn habits(task: Task) -> Vec<Habit<Rules>> {
    let orders = Dir::orders(TILTS);
    let queued: [fn(Fate) -> bool; 3] = [|fate| fate == Fate::Rolls, |fate| fate != Fate::Wins, |_| true];
    let breadth = iproduct!(queued, [(true, false), (false, false), (false, true)])
        .map(|(queues, (start, late))| form!(queues = queues, marks_start = start, marks_on_leaving_queue = late));
    // Without a limit, a depth-first search that forgets its marks would never finish.
    let depth = [true, false]
        .into_iter()
        .filter(|_| task.limit.is_some())
        .map(|start| form!(search = depth_first, marks_start = start));
    let recursion = iproduct!([None, Some(0), Some(1)], [true, false], [true, false])
        .map(|(prunes, when_cut, start)| form!(prunes = prunes, marks_when_cut = when_cut, marks_start = start));
    vec![
        Habit { name: ORDER, options: orders.map(|order| form!(order = order)).collect() },
        Habit { name: SEARCH, options: breadth.chain(depth).collect() },
        Habit { name: RECURSION, options: recursion.collect() },
    ]
}

pub fn all(task: Task) -> Vec<Mistake<Rules>> {
    [limits(task), drops(), searches(task), rolling(), board(), outputs(task)].into_iter().flatten().collect()
}

fn limits(task: Task) -> Vec<Mistake<Rules>> {
    const TEN: Text =
        Text::new("the tenth tilt may win, and an eleventh may not", "10번째에 성공해도 되지만 11번째는 안 됩니다");
    if task.limit.is_none() {
        return vec![
            Mistake::new(
                "tilt-limit-kept",
                Text::new("this problem has no limit on tilts", "이 문제에는 기울이는 횟수에 제한이 없습니다"),
            )
            .acts("the search gives up after about ten tilts", "열 번쯤 기울이면 탐색을 그만두는")
            .look_for("a depth check left over from a sibling problem", "다른 구슬 탈출 문제에서 가져온 횟수 제한")
            .forms([10, 11].map(|limit| form!(limit = Some(limit)))),
        ];
    }
    let counter = |id| {
        Mistake::new(id, TEN).look_for(
            "`>` against `>=` in the depth check, and whether the count starts at 0 or 1",
            "횟수를 검사하는 `>`와 `>=`, 그리고 횟수를 0과 1 중 어디서 시작하는지",
        )
    };
    vec![
        counter("eleventh-tilt")
            .acts("an eleventh tilt may win", "11번째에 성공한 것도 인정하는")
            .forms([form!(limit = Some(11))]),
        counter("nine-tilts").acts("only nine tilts are allowed", "9번까지만 기울이는").forms([form!(limit = Some(9))]),
        Mistake::new("no-tilt-limit", TEN)
            .acts("any number of tilts is allowed", "횟수 제한 없이 기울이는")
            .look_for("a missing check of the depth", "빠뜨린 횟수 검사")
            .forms([form!(limit = None)]),
    ]
}

fn drops() -> Vec<Mistake<Rules>> {
    const BLUE: Text = Text::new(
        "a tilt that drops blue fails, even if red drops too, and only that one tilt is ruled out",
        "파란 구슬이 빠지면 빨간 구슬이 함께 빠져도 실패이며, 그 방향 하나만 못 쓰게 됩니다",
    );
    vec![
        Mistake::new("red-wins-though-blue-drops", BLUE)
            .acts("red wins although blue drops in the same tilt", "파란 구슬이 함께 빠져도 성공으로 치는")
            .look_for(
                "a test of red that comes before blue has finished rolling, or before blue's test",
                "파란 구슬을 끝까지 굴려 확인하기 전에 빨간 구슬부터 검사하는 곳",
            )
            .forms([form!(both_win = |_| true), form!(both_win = |lead| lead > 0), form!(both_win = |lead| lead > 1)]),
        Mistake::new("blue-drop-ends-search", BLUE)
            .acts(
                "a tilt that drops blue makes the search give up on other tilts too",
                "파란 구슬이 한 번 빠지면 다른 방향까지 포기하는",
            )
            .look_for(
                "a `return` or `break` where blue drops, in place of `continue`",
                "파란 구슬이 빠졌을 때 `continue` 대신 쓴 `return`이나 `break`",
            )
            .forms([
                form!(blue_drop = |_| Fate::EndsSearch),
                form!(blue_drop = |_| Fate::EndsState),
                form!(blue_drop = |red_too| if red_too { Fate::EndsSearch } else { Fate::RuledOut }),
                form!(blue_drop = |red_too| if red_too { Fate::RuledOut } else { Fate::EndsSearch }),
            ])
            .shaped_by(&[ORDER, SEARCH]),
        Mistake::new("plays-on-after-blue-drops", BLUE)
            .acts("blue can roll out of the hole again", "구멍에 빠진 파란 구슬이 다시 굴러 나오는")
            .look_for(
                "a state that is searched further although blue is in the hole",
                "파란 구슬이 빠진 상태를 버리지 않고 계속 탐색하는 곳",
            )
            .forms([form!(blue_drop = |red_too| if red_too { Fate::RuledOut } else { Fate::Rolls })]),
        Mistake::new(
            "rolls-over-hole",
            Text::new("a marble drops as soon as it enters the hole", "구슬은 구멍이 있는 칸에 들어서는 순간 빠집니다"),
        )
        .acts("a marble drops only if it comes to rest on the hole", "구슬이 구멍 위에 멈출 때만 빠지는")
        .look_for(
            "a rolling loop that stops at walls, but not at the hole",
            "벽에서만 멈추고 구멍은 검사하지 않는 굴리기 반복문",
        )
        .forms([
            form!(
                drops_on_entering = false,
                dropped_marble_blocks = true,
                tested = |table, [before, _], dir| slips::through_each_other(table, before, dir)
            ),
            form!(drops_on_entering = false),
            form!(drops_on_entering = false, dropped_marble_blocks = true),
        ]),
    ]
}

fn searches(task: Task) -> Vec<Mistake<Rules>> {
    const PAIR: Text = Text::new(
        "a state is the pair of cells (red, blue), and it repeats only when both are the same together",
        "상태는 (빨간 구슬, 파란 구슬)의 위치 쌍이며, 둘이 동시에 같아야 같은 상태입니다",
    );
    const FEWEST: Text = Text::new(
        "the answer goes by the shortest of all winning sequences",
        "성공하는 모든 순서 중 가장 짧은 것이 기준입니다",
    );
    let moves_one = Text::new(
        "a tilt that moves only one marble counts, and can be needed",
        "구슬 하나만 움직이는 기울이기도 유효하며 꼭 필요할 때가 있습니다",
    );
    let mut mistakes = vec![
        Mistake::new("seen-red-only", PAIR)
            .acts(
                "a state counts as seen once red has been on that cell",
                "빨간 구슬의 위치만으로 방문 여부를 판단하는",
            )
            .look_for("a visited array with two indices, where four are needed", "4차원이어야 하는데 2차원인 방문 배열")
            .forms([form!(keys = |marbles| [key(marbles.red); 2])])
            .shaped_by(&[ORDER, SEARCH]),
        Mistake::new("seen-per-marble", PAIR)
            .acts(
                "a state counts as seen once each marble has been on its cell at some time",
                "두 구슬의 방문 여부를 따로따로 판단하는",
            )
            .look_for("two visited arrays, one for each marble", "구슬마다 하나씩 따로 둔 방문 배열")
            .forms([form!(keys = |marbles| [key(marbles.red), 1 << 32 | key(marbles.blue)])])
            .shaped_by(&[ORDER, SEARCH]),
        Mistake::new("dfs-never-unmarks", FEWEST)
            .acts(
                "a state reached the long way is refused when a shorter way comes",
                "먼 길로 먼저 도착한 상태에는 더 짧은 길로 다시 가지 못하는",
            )
            .look_for(
                "a depth-first search that does not clear its mark on the way back",
                "재귀에서 돌아올 때 방문 표시를 지우지 않는 DFS",
            )
            .forms([form!(unmarks = false; given search = depth_first)])
            .shaped_by(&[ORDER, RECURSION]),
        Mistake::new("one-marble-tilt-skipped", moves_one)
            .acts(
                "a tilt is skipped when it leaves a marble where it was",
                "구슬 하나가 제자리에 있으면 그 기울이기를 건너뛰는",
            )
            .look_for(
                "a shortcut that tests one marble for being blocked, or either, and not both",
                "두 구슬이 모두 막혔을 때가 아니라 하나만 막혀도 건너뛰는 조건",
            )
            .forms([
                form!(follows = |before, after| before.red != after.red),
                form!(follows = |before, after| before.red != after.red && before.blue != after.blue),
            ]),
    ];
    // Where only the fact of a win is printed, the first one found is as good as any.
    if task.prints != Prints::Whether {
        mistakes.push(
            Mistake::new("first-win-found", FEWEST)
                .acts(
                    "the first win of a depth-first search is taken as the shortest",
                    "DFS에서 처음 찾은 성공을 최소 횟수로 치는",
                )
                .look_for(
                    "a recursion that stops at a win and keeps no minimum",
                    "최솟값을 갱신하지 않고 성공하자마자 끝내는 재귀",
                )
                .forms([form!(stops_at_first_win = true; given search = depth_first)])
                .shaped_by(&[ORDER]),
        );
    }
    mistakes
}

fn rolling() -> Vec<Mistake<Rules>> {
    const TOGETHER: Text = Text::new(
        "both marbles roll as far as they can, and the one behind stops next to the one in front",
        "두 구슬 모두 갈 수 있는 데까지 구르고, 뒤따르는 구슬은 앞 구슬 바로 뒤에 멈춥니다",
    );
    let fixed_order = |id| {
        Mistake::new(id, TOGETHER).look_for(
            "a fixed order of rolling, where the marble in front must go first",
            "앞에 있는 구슬부터가 아니라 늘 같은 순서로 굴리는 곳",
        )
    };
    vec![
        fixed_order("red-always-moves-first")
            .acts(
                "red always rolls first, and is stopped by blue's old cell",
                "빨간 구슬이 항상 먼저 굴러서 파란 구슬의 원래 자리에 막히는",
            )
            .forms([form!(tilt = |table, marbles, dir| table.in_turn(true, marbles, dir))]),
        fixed_order("blue-always-moves-first")
            .acts(
                "blue always rolls first, and is stopped by red's old cell",
                "파란 구슬이 항상 먼저 굴러서 빨간 구슬의 원래 자리에 막히는",
            )
            .forms([form!(tilt = |table, marbles, dir| table.in_turn(false, marbles, dir))]),
        Mistake::new("marbles-overlap", TOGETHER)
            .acts("the marbles pass through each other", "두 구슬이 서로 겹치는")
            .look_for(
                "a missing step back when both end on one cell",
                "두 구슬이 같은 칸에 멈췄을 때 하나를 뒤로 물리는 처리",
            )
            .forms([form!(tilt = slips::through_each_other)]),
        Mistake::new("wrong-marble-steps-back", TOGETHER)
            .acts(
                "the marbles can change places when they roll into each other",
                "두 구슬이 부딪칠 때 앞뒤 순서가 뒤바뀌는",
            )
            .look_for(
                "the choice of which marble steps back: it is the one that rolled further",
                "뒤로 물릴 구슬을 고르는 조건(더 멀리 굴러온 구슬이어야 합니다)",
            )
            .forms([
                form!(tilt = |table, marbles, dir| parted(table, marbles, dir, |red_leads| red_leads)),
                form!(tilt = |table, marbles, dir| parted(table, marbles, dir, |_| true)),
                form!(tilt = |table, marbles, dir| parted(table, marbles, dir, |_| false)),
            ]),
        Mistake::new("follower-stops-short", TOGETHER)
            .acts(
                "in one lane, the marble behind moves only as far as the one in front did",
                "한 줄에 있을 때 뒤 구슬이 앞 구슬이 간 만큼만 움직이는",
            )
            .look_for(
                "a shared rolling loop that ends when the marble in front stops",
                "앞 구슬이 멈추면 함께 끝나 버리는 굴리기 반복문",
            )
            .forms([
                form!(tilt = in_step::<false, false>),
                form!(tilt = in_step::<false, true>),
                form!(tilt = in_step::<true, false>),
                form!(tilt = in_step::<true, true>),
            ]),
        Mistake::new("rolls-one-cell", TOGETHER)
            .acts("a tilt moves the marbles by one cell", "한 번 기울일 때 구슬이 한 칸만 가는")
            .look_for("a single step, where a loop is needed", "반복문 없이 한 칸만 옮기는 곳")
            .forms([form!(tilt = slips::one_cell)]),
        Mistake::new(
            "blue-ignored",
            Text::new(
                "blue rolls too: it can stop red, and it must not drop",
                "파란 구슬도 함께 구르며, 빨간 구슬을 막을 수 있고 빠져서는 안 됩니다",
            ),
        )
        .acts("there is no blue marble", "파란 구슬이 아예 없는")
        .look_for("whether blue's cell is moved and tested at all", "파란 구슬을 굴리고 검사하는 코드가 있는지")
        .forms([form!(tilt = slips::without_blue)])
        .twin_of(
            &["red-wins-though-blue-drops", "plays-on-after-blue-drops"],
            Text::new(
                "a blue marble that never stops red, and whose dropping is never noticed, might as well not be there",
                "빨간 구슬을 막지도 않고 빠져도 상관없는 파란 구슬은 없는 것과 같습니다",
            ),
        ),
    ]
}

fn board() -> Vec<Mistake<Rules>> {
    vec![
        Mistake::new(
            "start-cells-block",
            Text::new("the cells marked R and B are floor", "R과 B가 적힌 칸도 빈칸입니다"),
        )
        .acts("a marble's starting cell stays behind as a wall", "구슬이 처음 있던 칸이 벽으로 남는")
        .look_for(
            "a test for `.` on a board that still holds the letters R and B",
            "R과 B를 지우지 않은 보드에서 `.`인지 검사하는 곳",
        )
        .forms([
            form!(obstacle = |maze, cell, _| cell == maze.red || cell == maze.blue),
            form!(obstacle = |maze, cell, red| cell == if red { maze.blue } else { maze.red }),
            form!(obstacle = |maze, cell, _| cell == maze.red),
            form!(obstacle = |maze, cell, _| cell == maze.blue),
        ]),
        Mistake::new("rows-for-columns", Text::new("the board has N rows and M columns", "보드는 N행 M열입니다"))
            .acts("the board has N columns, not M", "열의 수가 M이 아니라 N인")
            .look_for("a loop or bounds check on columns that uses N", "열을 도는 반복문이나 범위 검사에 쓴 N")
            .forms([
                form!(load = slips::bounded_by_rows::<0>),
                form!(load = slips::bounded_by_rows::<1>),
                form!(load = slips::copied_by_rows),
            ]),
    ]
}

fn outputs(task: Task) -> Vec<Mistake<Rules>> {
    let formats = [
        (Prints::Whether, "0"),
        (Prints::Count, "-1"),
        (Prints::Path, "-1"),
        (Prints::Whether, "-1"),
        (Prints::Count, "0"),
    ];
    let right = Rules::of(task);
    let others = formats.into_iter().filter(|&format| format != (right.on_win, right.on_loss));
    let mut siblings: Vec<_> = others.map(|(win, loss)| form!(on_win = win, on_loss = loss)).collect();
    // A whole sibling's program brings its limit along with its format.
    siblings.extend(match task {
        Task { limit: None, .. } => formats[..3]
            .iter()
            .step_by(2)
            .map(|&(win, loss)| form!(on_win = win, on_loss = loss, limit = Some(10)))
            .collect(),
        Task { prints: Prints::Count, .. } => Vec::new(),
        _ => vec![form!(on_win = Prints::Count, on_loss = "-1", limit = None)],
    });
    let dry: [fn(&_, usize) -> Option<&'static str>; 7] = [
        |search, limit| ran_dry::<0, false>(search, limit).then_some(""),
        |search, limit| ran_dry::<0, false>(search, limit).then_some("None"),
        |search, limit| ran_dry::<1, false>(search, limit).then_some(""),
        |search, limit| ran_dry::<1, false>(search, limit).then_some("None"),
        |search, limit| ran_dry::<1, true>(search, limit).then_some(""),
        |_, _| Some(""),
        |_, _| Some("None"),
    ];
    let format = match task.prints {
        Prints::Whether => Text::new("print 1 for a win and 0 otherwise", "성공하면 1, 아니면 0을 출력합니다"),
        Prints::Count => Text::new(
            "print the fewest tilts, or -1 if there is no win",
            "최소 횟수를, 성공할 수 없으면 -1을 출력합니다",
        ),
        Prints::Path => Text::new(
            "print the fewest tilts and then their letters in order, or only -1",
            "최소 횟수와 기울인 순서를, 성공할 수 없으면 -1만 출력합니다",
        ),
    };
    let mut mistakes = vec![
        Mistake::new("no-answer-when-exhausted", format)
            .acts(
                "it has no answer to print when the search runs out of states",
                "탐색할 상태가 바닥나면 답을 출력하지 않는",
            )
            .look_for("what happens after the loop, once the queue is empty", "큐가 비어 반복문이 끝난 뒤의 처리")
            .forms(
                dry.into_iter().take(if task.limit.is_some() { 7 } else { 2 }).map(|dry| form!(on_exhaustion = dry)),
            ),
        Mistake::new("sibling-output", format)
            .acts("it answers in another marble problem's format", "다른 구슬 탈출 문제의 형식으로 출력하는")
            .look_for("what is printed for a win, and for no win", "성공했을 때와 실패했을 때 각각 출력하는 값")
            .forms(siblings),
    ];
    if task.prints != Prints::Whether {
        mistakes.push(
            Mistake::new(
                "count-off-by-one",
                Text::new("every tilt counts once, the winning one too", "마지막에 성공한 기울이기까지 한 번씩 셉니다"),
            )
            .acts("the tilts are counted one too few or one too many", "횟수를 하나 적거나 많게 세는")
            .look_for("the count's starting value, and the `+ 1` at the win", "횟수의 초깃값과 성공했을 때의 `+ 1`")
            .forms([form!(count = |tilts| tilts - 1), form!(count = |tilts| tilts + 1)]),
        );
    }
    if task.prints == Prints::Path {
        mistakes.extend([
            Mistake::new("path-reversed", format)
                .acts("the tilts are printed last to first", "기울인 순서를 거꾸로 출력하는")
                .look_for(
                    "a path traced back from the win and never reversed",
                    "역추적한 경로를 뒤집지 않고 출력하는 곳",
                )
                .forms([form!(spell = |tilts| tilts.reverse())]),
            Mistake::new(
                "path-letters-swapped",
                Text::new(
                    "L is left, R is right, U is up and D is down",
                    "L은 왼쪽, R은 오른쪽, U는 위, D는 아래입니다",
                ),
            )
            .acts("some directions are printed with each other's letters", "방향과 글자가 서로 뒤바뀐")
            .look_for(
                "a string of letters in another order than the direction table",
                "방향 배열과 순서가 다른 글자 배열",
            )
            .forms(
                [
                    swap_letters::<true, false>,
                    swap_letters::<false, true>,
                    swap_letters::<true, true>,
                    slips::swap_axes,
                ]
                .map(|swap| form!(spell = swap)),
            ),
        ]);
    }
    mistakes
}
