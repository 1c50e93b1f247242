//! Pac-Man: an eater among monsters that double every turn. Two judges tell it with two stories.

mod draw;
mod fast;
mod generate;
mod input;
mod mistakes;
mod model;
mod shrink;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

use crate::kit::{
    About, Entry, Family, Fault, Habit, Kind, Message, Meter, Mistake, Problem, Scanner, Stop, Text, Trace,
};
use input::{Arena, Story};
use model::Rules;

pub static PROBLEMS: [&dyn Problem; 2] = [&PACMAN, &SHARK_CLONE];

const SHARED: About = About {
    id: "pacman",
    title: Text::new("Pac-Man", "팩맨"),
    aliases: &[],
    rules: Text::new(include_str!("rules.en.md"), include_str!("rules.ko.md")),
    task: Text::new(
        "## Input\n\n\
         `m t`: monsters (1 to 10) and turns (1 to 25). Then the eater's `r c`. Then m lines `r c d`, one for each monster.\n\n\
         - Directions 1 to 8 go counter-clockwise from up: ↑ ↖ ← ↙ ↓ ↘ → ↗.\n\
         - At most 1,000,000 monsters are ever alive.\n\n\
         ## Output\n\n\
         The number of monsters alive after the last turn.",
        "## 입력\n\n\
         첫 줄은 `m t`(몬스터 수 1~10, 턴 수 1~25), 둘째 줄은 팩맨의 `r c`입니다. 이어지는 m줄은 몬스터의 `r c d`입니다.\n\n\
         - 방향 1~8은 위에서 시작해 반시계 방향입니다: ↑ ↖ ← ↙ ↓ ↘ → ↗.\n\
         - 살아 있는 몬스터는 1,000,000마리를 넘지 않습니다.\n\n\
         ## 출력\n\n\
         마지막 턴이 끝난 뒤 살아 있는 몬스터의 수입니다.",
    ),
    examples: &["2 1\n1 1\n2 2 2\n4 4 1\n", "3 4\n3 2\n1 4 6\n3 2 3\n2 1 8\n"],
    worked: Text::new(
        "Both monsters lay an egg. The one at (2, 2) faces the eater, so it turns to the left and steps to (2, 1); the \
         other steps up to (3, 4). The eater can reach only the first, and eats it. Both eggs hatch: 1 + 2 = 3.",
        "두 몬스터가 알을 낳습니다. (2, 2)의 몬스터는 앞에 팩맨이 있어 왼쪽으로 돌아 (2, 1)로 가고, 다른 몬스터는 (3, 4)로 \
         올라갑니다. 팩맨은 앞의 한 마리만 먹을 수 있습니다. 알 두 개가 부화하므로 답은 1 + 2 = 3입니다.",
    ),
    seconds: 1.0,
    slow_language_seconds: Some((3.0, 5.0)),
    megabytes: 512,
    too_slow: Text::new(
        "One object for each monster means up to a million of them, and removing them from a list one by one is \
         quadratic. Keep a count for each cell and direction instead: there are only 128.",
        "한 마리씩 따로 저장하면 백만 개까지 늘어나고, 리스트에서 하나씩 지우면 제곱 시간이 걸립니다. \
         칸과 방향별 마릿수만 저장하세요. 128개면 충분합니다.",
    ),
    accepted: include_str!("programs/pacman/accepted.cpp"),
    output_checker: None,
};

static PACMAN: Entry<Pacman> = Entry::new(Story::Pacman, SHARED);

static SHARK_CLONE: Entry<Pacman> = Entry::new(
    Story::SharkClone,
    About {
        id: "shark-clone",
        title: Text::new("Wizard Shark and Cloning", "마법사 상어와 복제"),
        aliases: &["23290"],
        task: Text::new(
            "In this story the eater is a shark, the monsters are fish, eggs are clones, and a corpse is a smell.\n\n\
         ## Input\n\n\
         `M S`: fish (1 to 10) and turns (1 to 100). Then M lines `r c d`, one for each fish. The last line is the shark's `r c`.\n\n\
         - Directions 1 to 8 go clockwise from left: ← ↖ ↑ ↗ → ↘ ↓ ↙. Fish still turn counter-clockwise.\n\
         - At most 1,000,000 fish are ever alive.\n\n\
         ## Output\n\n\
         The number of fish alive after the last turn.",
            "이 문제에서는 팩맨이 상어, 몬스터가 물고기, 알이 복제, 시체가 물고기 냄새입니다.\n\n\
         ## 입력\n\n\
         첫 줄은 `M S`(물고기 수 1~10, 턴 수 1~100)입니다. 이어지는 M줄은 물고기의 `r c d`, 마지막 줄은 상어의 `r c`입니다.\n\n\
         - 방향 1~8은 왼쪽에서 시작해 시계 방향입니다: ← ↖ ↑ ↗ → ↘ ↓ ↙. 물고기가 도는 방향은 반시계입니다.\n\
         - 살아 있는 물고기는 1,000,000마리를 넘지 않습니다.\n\n\
         ## 출력\n\n\
         마지막 턴이 끝난 뒤 살아 있는 물고기의 수입니다.",
        ),
        examples: &["2 1\n2 2 2\n4 4 3\n1 1\n", "3 4\n1 4 6\n3 2 1\n2 1 4\n3 2\n"],
        seconds: 2.0,
        slow_language_seconds: None,
        megabytes: 1024,
        accepted: include_str!("programs/shark-clone/accepted.cpp"),
        ..SHARED
    },
);

struct Pacman;

impl Family for Pacman {
    type Input = Arena;
    type Variant = Story;
    type Rules = Rules;

    const KINDS: &'static [Kind<Self>] = generate::KINDS;

    fn read(story: Story, scanner: &mut Scanner) -> Result<Arena, Fault> {
        input::read(story, scanner)
    }

    fn write(story: Story, arena: &Arena) -> String {
        input::write(story, arena)
    }

    fn solve(_: Story, arena: &Arena, meter: &Meter) -> Result<String, Message> {
        Ok(fast::population(arena, Level::new(), meter).to_string())
    }

    fn rules(story: Story) -> Rules {
        Rules::of(story)
    }

    fn mistakes(_: Story) -> Vec<Mistake<Rules>> {
        mistakes::all()
    }

    fn habits(_: Story) -> Vec<Habit<Rules>> {
        mistakes::habits()
    }

    fn play(rules: &Rules, arena: &Arena, trace: &mut Trace) -> Result<String, Stop> {
        model::play(rules, arena, trace).map(|alive| alive.to_string())
    }

    fn size(arena: &Arena) -> Vec<u64> {
        shrink::size(arena)
    }

    fn smaller(arena: &Arena) -> impl Iterator<Item = Arena> {
        shrink::smaller(arena)
    }
}
