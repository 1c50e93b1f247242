//! Marble Escape: tilt a board to drop the red marble, and not the blue one.

mod draw;
mod fast;
mod generate;
mod input;
mod mistakes;
mod model;
mod search;
mod shrink;
mod slips;
#[cfg(test)]
mod tests;

use crate::kit::{
    About, Entry, Family, Fault, Habit, Kind, Message, Meter, Mistake, Problem, Scanner, Stop, Text, Trace,
};
use input::{Maze, Prints, Task};
use model::Rules;

pub static PROBLEMS: [&dyn Problem; 4] = [&ESCAPE, &ESCAPE_2, &ESCAPE_3, &ESCAPE_4];

macro_rules! task {
    ($en:literal, $ko:literal) => {
        Text::new(
            concat!(
                "## Input\n\n`N M`: rows and columns, 3 to 10 each. Then N lines of M characters: `#` wall, `.` floor, and \
                 exactly one each of `O` (the hole), `R` and `B`. The outer ring is all wall.\n\n## Output\n\n",
                $en
            ),
            concat!(
                "## 입력\n\n첫 줄은 `N M`(행 수와 열 수, 각각 3 이상 10 이하)입니다. 이어지는 N줄에는 M글자씩 옵니다. `#`은 벽, `.`은 \
                 빈칸이고 `O`(구멍), `R`, `B`는 하나씩만 있습니다. 테두리는 모두 벽입니다.\n\n## 출력\n\n",
                $ko
            ),
        )
    };
}

const SHARED: About = About {
    id: "",
    title: Text::new("", ""),
    aliases: &[],
    rules: Text::new(include_str!("rules.en.md"), include_str!("rules.ko.md")),
    task: Text::new("", ""),
    examples: &[
        "4 6\n######\n#RB..#\n###O##\n######\n",
        "3 6\n######\n#BR.O#\n######\n",
        "4 5\n#####\n#R.O#\n#B..#\n#####\n",
    ],
    worked: Text::new(
        "Tilt right: blue stops at the wall, and red stops behind it, just above the hole. Tilt down: red drops. \
         That is two tilts, and red could not have done it without blue.",
        "오른쪽으로 기울이면 파란 구슬은 벽 앞에, 빨간 구슬은 그 뒤인 구멍 바로 위에 멈춥니다. 아래로 기울이면 빨간 구슬이 빠집니다. \
         두 번이면 되고, 파란 구슬이 없었다면 불가능했습니다.",
    ),
    seconds: 2.0,
    slow_language_seconds: None,
    megabytes: 512,
    too_slow: Text::new(
        "Trying all 4¹⁰ sequences of tilts takes a million runs. Search breadth first and remember each pair of \
         (red, blue) cells: there are at most 4,096.",
        "기울이는 순서 4¹⁰가지를 모두 해 보면 백만 번이 넘습니다. (빨간 구슬, 파란 구슬)의 위치 쌍을 방문 표시하며 \
         BFS로 탐색하세요. 위치 쌍은 많아야 4,096개입니다.",
    ),
    accepted: "",
    output_checker: None,
};

static ESCAPE: Entry<Marbles> = Entry::new(
    Task { limit: Some(10), prints: Prints::Whether },
    About {
        id: "marble-escape",
        title: Text::new("Marble Escape", "구슬 탈출"),
        aliases: &["13459"],
        task: task!(
            "`1` if ten tilts or fewer can win, and `0` if not.",
            "10번 이하로 성공할 수 있으면 `1`, 없으면 `0`입니다."
        ),
        accepted: include_str!("programs/marble-escape/accepted.cpp"),
        ..SHARED
    },
);

static ESCAPE_2: Entry<Marbles> = Entry::new(
    Task { limit: Some(10), prints: Prints::Count },
    About {
        id: "marble-escape-2",
        title: Text::new("Marble Escape 2", "구슬 탈출 2"),
        aliases: &["13460", "two-candies"],
        task: task!(
            "The fewest tilts that win, or `-1` if ten are not enough. The tenth tilt may win; an eleventh may not.",
            "성공하는 데 필요한 최소 횟수입니다. 10번으로 안 되면 `-1`입니다. 10번째에 성공해도 되지만 11번째는 안 됩니다."
        ),
        accepted: include_str!("programs/marble-escape-2/accepted.cpp"),
        ..SHARED
    },
);

static ESCAPE_3: Entry<Marbles> = Entry::new(
    Task { limit: Some(10), prints: Prints::Path },
    About {
        id: "marble-escape-3",
        title: Text::new("Marble Escape 3", "구슬 탈출 3"),
        aliases: &["15644"],
        task: task!(
            "The fewest tilts that win, then a line with those tilts as the letters `L`, `R`, `U` and `D`. Any shortest \
         sequence is right. If ten tilts are not enough, only `-1`.",
            "첫 줄에는 최소 횟수를, 둘째 줄에는 기울인 순서를 `L`, `R`, `U`, `D`로 붙여 씁니다. 가장 짧은 순서라면 어느 것이든 \
         정답입니다. 10번으로 안 되면 `-1`만 출력합니다."
        ),
        accepted: include_str!("programs/marble-escape-3/accepted.cpp"),
        output_checker: Some(include_str!("checker.cpp")),
        ..SHARED
    },
);

static ESCAPE_4: Entry<Marbles> = Entry::new(
    Task { limit: None, prints: Prints::Count },
    About {
        id: "marble-escape-4",
        title: Text::new("Marble Escape 4", "구슬 탈출 4"),
        aliases: &["15653"],
        task: task!(
            "The fewest tilts that win, however many, or `-1` if no sequence does.",
            "성공하는 데 필요한 최소 횟수입니다. 횟수 제한은 없고, 어떻게 해도 안 되면 `-1`입니다."
        ),
        accepted: include_str!("programs/marble-escape-4/accepted.cpp"),
        ..SHARED
    },
);

struct Marbles;

impl Family for Marbles {
    type Input = Maze;
    type Variant = Task;
    type Rules = Rules;

    const KINDS: &'static [Kind<Self>] = generate::KINDS;
    const MOVES: &'static str = input::LETTERS;

    fn read(_: Task, scanner: &mut Scanner) -> Result<Maze, Fault> {
        input::read(scanner)
    }

    fn write(_: Task, maze: &Maze) -> String {
        input::write(maze)
    }

    fn solve(task: Task, maze: &Maze, meter: &Meter) -> Result<String, Message> {
        fast::output(task, maze, meter)
    }

    fn rules(task: Task) -> Rules {
        Rules::of(task)
    }

    fn mistakes(task: Task) -> Vec<Mistake<Rules>> {
        mistakes::all(task)
    }

    fn habits(task: Task) -> Vec<Habit<Rules>> {
        mistakes::habits(task)
    }

    fn play(rules: &Rules, maze: &Maze, trace: &mut Trace) -> Result<String, Stop> {
        model::play(rules, maze, trace)
    }

    fn replay(rules: &Rules, sides: Option<(&Rules, &Rules)>, maze: &Maze, trace: &mut Trace) -> Result<String, Stop> {
        draw::replay(rules, sides, maze, trace)
    }

    fn accepts(rules: &Rules, maze: &Maze, expected: &str, actual: &str) -> bool {
        model::accepts(rules, maze, expected, actual)
    }

    fn size(maze: &Maze) -> Vec<u64> {
        shrink::size(maze)
    }

    fn smaller(maze: &Maze) -> impl Iterator<Item = Maze> {
        shrink::smaller(maze)
    }
}
