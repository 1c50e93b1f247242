//! Seas, each kind named for what it exposes.

use super::Fishing;
use super::input::{JUDGE_SIDE, JUDGE_SIZE, JUDGE_SPEED, Sea, Shark};
use crate::kit::{Kind, Rng, Text};

const SIDE: i32 = JUDGE_SIDE as i32;
const SPEED: i32 = JUDGE_SPEED as i32;

pub const KINDS: &[Kind<Fishing>] = &[
    Kind::small("random", Text::new("an ordinary small sea", "평범한 작은 바다"), random),
    Kind::small("tiny", Text::new("at most three slow sharks", "느린 상어가 세 마리 이하인 바다"), tiny),
    Kind::small(
        "crowded",
        Text::new("a sea so full that sharks keep meeting", "상어끼리 계속 만나는 꽉 찬 바다"),
        crowded,
    ),
    Kind::small(
        "edge-bounces",
        Text::new("sharks that start on an edge, or land on one", "가장자리에서 출발하거나 멈추는 상어들"),
        edge_bounces,
    ),
    Kind::small(
        "many-laps",
        Text::new("sharks that cross the sea many times a second", "1초에 바다를 여러 번 오가는 상어들"),
        many_laps,
    ),
    Kind::small("narrow", Text::new("a sea two or three cells across", "폭이 두세 칸뿐인 바다"), narrow),
    Kind::large(
        "fast-never-meet",
        Text::new(
            "the largest sea, full of fast sharks that never meet",
            "빠른 상어가 가득하지만 서로 만나지 않는 가장 큰 바다",
        ),
        fast_never_meet,
    ),
    Kind::large(
        "full-sea",
        Text::new("the largest sea, with a shark in every cell", "모든 칸에 상어가 있는 가장 큰 바다"),
        full_sea,
    ),
    Kind::large(
        "long-strip",
        Text::new("a sea of two rows or two columns, at full length", "두 줄짜리 가장 긴 바다"),
        long_strip,
    ),
];

/// Sharks on different cells with different sizes; `motion` gives each its (speed, direction).
fn stocked(rng: &mut Rng, rows: i32, cols: i32, count: i32, motion: impl Fn(&mut Rng) -> (i32, i32)) -> Sea {
    let count = count.min(rows * cols) as usize;
    let cells = rng.distinct(count, (rows * cols) as usize);
    // Sizes far apart keep different catches from adding up to the same total.
    let sizes = rng.distinct(count, (count * 12).min(JUDGE_SIZE as usize));
    let sharks = cells.into_iter().zip(sizes).map(|(cell, size)| {
        let (row, col, (speed, direction)) = (cell as i32 / cols, cell as i32 % cols, motion(rng));
        Shark {
            row: row as u16,
            col: col as u16,
            speed: speed as u32,
            direction: direction as u8,
            size: size as u32 + 1,
        }
    });
    Sea { rows, cols, sharks: sharks.collect() }
}

fn up_to(speed: i32) -> impl Fn(&mut Rng) -> (i32, i32) {
    move |rng| (rng.range(0..=speed), rng.range(1..=4))
}

fn random(rng: &mut Rng, (): ()) -> Sea {
    let (rows, cols) = (rng.range(2..=8), rng.range(2..=8));
    let count = rng.range(0..=rows * cols / 2);
    stocked(rng, rows, cols, count, up_to(20))
}

fn tiny(rng: &mut Rng, (): ()) -> Sea {
    let (rows, cols, count) = (rng.range(2..=4), rng.range(2..=5), rng.pick(&[0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3]));
    let speed = rng.pick(&[2, 4, 9]);
    stocked(rng, rows, cols, count, up_to(speed))
}

fn crowded(rng: &mut Rng, (): ()) -> Sea {
    let (rows, cols) = (rng.range(2..=4), rng.range(3..=6));
    let count = rng.range(rows * cols * 2 / 3..=rows * cols);
    stocked(rng, rows, cols, count, up_to(5))
}

fn edge_bounces(rng: &mut Rng, (): ()) -> Sea {
    let (rows, cols, count) = (rng.range(2..=6), rng.range(3..=7), rng.range(2..=7));
    let mut sea = stocked(rng, rows, cols, count, up_to(0));
    for shark in &mut sea.sharks {
        let (at, length) =
            if shark.is_vertical() { (i32::from(shark.row), rows) } else { (i32::from(shark.col), cols) };
        let to_edge = if matches!(shark.direction, 2 | 3) { length - 1 - at } else { at };
        shark.speed = (to_edge + (length - 1) * rng.range(0..=2) + rng.range(0..=1)) as u32;
    }
    sea
}

fn many_laps(rng: &mut Rng, (): ()) -> Sea {
    let (rows, cols, count) = (rng.range(2..=7), rng.range(2..=7), rng.range(1..=6));
    let speed = rng.pick(&[40, 40, 200, SPEED]);
    stocked(rng, rows, cols, count, up_to(speed))
}

fn narrow(rng: &mut Rng, (): ()) -> Sea {
    let (across, along, count) = (rng.range(2..=3), rng.range(5..=14), rng.range(2..=12));
    let (rows, cols) = if rng.percent(50) { (across, along) } else { (along, across) };
    stocked(rng, rows, cols, count, up_to(30))
}

fn full_sea(rng: &mut Rng, (): ()) -> Sea {
    stocked(rng, SIDE, SIDE, SIDE * SIDE, up_to(SPEED))
}

/// Ten whole lengths a second bring every shark back to its own cell.
fn fast_never_meet(rng: &mut Rng, (): ()) -> Sea {
    stocked(rng, SIDE, SIDE, SIDE * SIDE, |rng| (SPEED - SPEED % (2 * (SIDE - 1)), rng.range(1..=4)))
}

fn long_strip(rng: &mut Rng, (): ()) -> Sea {
    let (rows, cols) = rng.pick(&[(2, SIDE), (SIDE, 2)]);
    let mut sea = stocked(rng, rows, cols, SIDE, up_to(SPEED));
    sea.sharks[0] = Shark { speed: JUDGE_SPEED, size: JUDGE_SIZE, ..sea.sharks[0] };
    sea
}
