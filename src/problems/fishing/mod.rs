//! Fishing King: an angler walks along a sea of bouncing sharks.

mod draw;
mod fast;
mod generate;
mod input;
mod mistakes;
mod model;
mod shrink;
mod slips;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

use crate::kit::{
    About, Entry, Family, Fault, Habit, Kind, Message, Meter, Mistake, Problem, Scanner, Stop, Text, Trace,
};
use input::Sea;
use model::Rules;

pub static PROBLEMS: [&dyn Problem; 1] = [&FISHING_KING];

static FISHING_KING: Entry<Fishing> = Entry::new(
    (),
    About {
        id: "fishing-king",
        title: Text::new("Fishing King", "낚시왕"),
        aliases: &["17143", "biology-lab-intern"],
        rules: Text::new(include_str!("rules.en.md"), include_str!("rules.ko.md")),
        task: Text::new(
            "## Input\n\n\
         `R C M`: rows, columns and sharks. Then M lines `r c s d z`: a shark's row, column, speed, direction and size.\n\n\
         - Directions: 1 up, 2 down, 3 right, 4 left. Note that right comes before left.\n\
         - 2 ≤ R, C ≤ 100; 0 ≤ M ≤ R×C; 0 ≤ s ≤ 1,000; 1 ≤ z ≤ 10,000.\n\
         - No two sharks have the same size, or start in the same cell.\n\n\
         ## Output\n\n\
         The total size of the sharks caught.",
            "## 입력\n\n\
         첫 줄은 `R C M`(행 수, 열 수, 상어 수)입니다. 이어지는 M줄은 `r c s d z`로, 상어의 행, 열, 속력, 방향, 크기입니다.\n\n\
         - 방향: 1 위, 2 아래, 3 오른쪽, 4 왼쪽. 오른쪽이 왼쪽보다 먼저라는 점에 주의하세요.\n\
         - 2 ≤ R, C ≤ 100, 0 ≤ M ≤ R×C, 0 ≤ s ≤ 1,000, 1 ≤ z ≤ 10,000.\n\
         - 상어의 크기와 처음 위치는 모두 다릅니다.\n\n\
         ## 출력\n\n\
         잡은 상어의 크기를 모두 더한 값입니다.",
        ),
        examples: &[
            "2 3 3\n1 1 0 1 4\n2 1 1 3 2\n2 3 1 4 7\n",
            "4 6 8\n4 1 3 3 8\n1 3 5 2 9\n2 4 8 4 1\n4 5 0 1 4\n3 3 1 2 7\n1 5 8 4 3\n3 6 2 1 2\n2 2 2 3 5\n",
            "100 100 0\n",
            "4 5 4\n4 1 3 3 8\n1 3 5 2 9\n2 4 8 4 1\n4 5 0 1 4\n",
            "2 2 4\n1 1 1 1 1\n2 2 2 2 2\n1 2 1 2 3\n2 1 2 1 4\n",
        ],
        worked: Text::new(
            "In column 1 the angler takes the upper shark, of size 4. The other two both swim to (2, 2), where size 7 eats \
         size 2. In column 2 he takes size 7, and column 3 is empty: 4 + 7 = 11.",
            "1번 열에서는 위쪽에 있는 크기 4인 상어를 잡습니다. 남은 두 마리는 모두 (2, 2)로 가고, 크기 7이 크기 2를 먹습니다. \
         2번 열에서 크기 7을 잡고 3번 열은 비어 있으므로 답은 4 + 7 = 11입니다.",
        ),
        seconds: 1.0,
        slow_language_seconds: None,
        megabytes: 512,
        too_slow: Text::new(
            "Moving sharks one step at a time costs up to 10,000 × 1,000 × 100 steps. Motion repeats every 2(L−1) steps \
         along a line of L cells, so reduce the speed by that, or better, compute the landing cell directly.",
            "상어를 한 칸씩 옮기면 최대 10,000 × 1,000 × 100번을 움직여야 합니다. 길이가 L인 줄에서는 2(L−1)칸마다 \
         같은 상태로 돌아오므로 속력을 그 나머지로 줄이거나, 도착할 칸을 식으로 바로 구하세요.",
        ),
        accepted: include_str!("programs/fishing-king/accepted.cpp"),
        output_checker: None,
    },
);

struct Fishing;

impl Family for Fishing {
    type Input = Sea;
    type Variant = ();
    type Rules = Rules;

    const KINDS: &'static [Kind<Self>] = generate::KINDS;

    fn read((): (), scanner: &mut Scanner) -> Result<Sea, Fault> {
        input::read(scanner)
    }

    fn write((): (), sea: &Sea) -> String {
        input::write(sea)
    }

    fn solve((): (), sea: &Sea, meter: &Meter) -> Result<String, Message> {
        Ok(fast::total_caught(sea, Level::new(), meter).to_string())
    }

    fn rules((): ()) -> Rules {
        model::RULES
    }

    fn mistakes((): ()) -> Vec<Mistake<Rules>> {
        mistakes::all()
    }

    fn habits((): ()) -> Vec<Habit<Rules>> {
        mistakes::habits()
    }

    fn play(rules: &Rules, sea: &Sea, trace: &mut Trace) -> Result<String, Stop> {
        model::play(rules, sea, trace).map(|total| total.to_string())
    }

    fn size(sea: &Sea) -> Vec<u64> {
        shrink::size(sea)
    }

    fn smaller(sea: &Sea) -> impl Iterator<Item = Sea> {
        shrink::smaller(sea)
    }
}
