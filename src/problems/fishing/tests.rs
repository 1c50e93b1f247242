use super::input::Shark;
use super::*;
use crate::kit::{Rng, every_vector_path};

fn sea(text: &str) -> Result<Sea, String> {
    input::read(&mut Scanner::of(text)).map_err(|fault| fault.headline("f", crate::kit::Lang::En))
}

fn fast(sea: &Sea) -> u64 {
    fast::total_caught(sea, Level::new(), &Meter::default())
}

#[test]
fn the_examples_have_their_known_answers() {
    let answers: Vec<u64> = FISHING_KING.about().examples.iter().map(|text| fast(&sea(text).unwrap())).collect();
    assert_eq!(answers, [11, 22, 0, 22, 4]);
}

#[test]
fn every_vector_path_agrees_with_the_model_past_the_judges_limits_too() {
    for seed in 0..60 {
        let mut rng = Rng::new(seed, 0);
        let (rows, cols) = rng.pick(&[(2, 300), (300, 2), (60, 50), (400, 150), (10_000, 3)]);
        let count = rng.pick(&[5, 511, 512, 513, 600]);
        let (cells, sizes) = (rng.distinct(count, rows * cols), rng.distinct(count, 1000));
        let spread = rng.pick(&[1, 1_000_000]);
        let shark = |(cell, size)| Shark {
            row: (cell / cols) as u16,
            col: (cell % cols) as u16,
            speed: rng.range(0..=1_000_000_000) as u32,
            direction: rng.range(1..=4) as u8,
            size: (size as u32 + 1) * spread,
        };
        let sea =
            Sea { rows: rows as i32, cols: cols as i32, sharks: cells.into_iter().zip(sizes).map(shark).collect() };
        let expected = model::play(&model::RULES, &sea, &mut Trace::default());
        for vectors in every_vector_path() {
            assert_eq!(Ok(fast::total_caught(&sea, vectors, &Meter::default())), expected, "seed {seed}, {vectors:?}");
        }
    }
}

#[test]
fn scouting_and_the_period_change_no_answer() {
    // Sparse enough to be scouted; large enough to be ranked on two cores; and in step after 2 to 36 seconds.
    for (seed, (rows, cols, count, stride)) in (0..).zip([
        (4000, 600, 9000, 1),
        (7, 3000, 900, 1),
        (9000, 12, 100_100, 1),
        (61, 61, 900, 60),
        (61, 31, 900, 20),
        (61, 61, 2000, 10),
        (3601, 601, 4500, 200),
    ]) {
        let mut rng = Rng::new(seed, 1);
        let (cells, sizes) = (rng.distinct(count, rows * cols), rng.distinct(count, count + seed as usize % 2));
        let shark = |(cell, size)| Shark {
            row: (cell / cols) as u16,
            col: (cell % cols) as u16,
            // The model takes every step, so it could not play faster sharks.
            speed: stride * rng.range(0..=(1000 / stride as i32).min(40)) as u32,
            direction: rng.range(1..=4) as u8,
            size: size as u32 + 1,
        };
        let sea =
            Sea { rows: rows as i32, cols: cols as i32, sharks: cells.into_iter().zip(sizes).map(shark).collect() };
        let expected = model::play(&model::RULES, &sea, &mut Trace::default());
        for vectors in every_vector_path() {
            assert_eq!(Ok(fast::total_caught(&sea, vectors, &Meter::default())), expected, "seed {seed}, {vectors:?}");
        }
    }
}

#[test]
fn seas_that_repeat_are_finished_as_the_model_plays_them() {
    for seed in 0..1500 {
        let mut rng = Rng::new(seed, 2);
        let (rows, cols) = (rng.pick(&[2, 3, 4, 7, 13, 31]), rng.pick(&[13, 31, 37, 61]));
        let (period, count) = (rng.pick(&[1, 2, 3, 4, 6, 12]), rng.range(1..=(rows * cols).min(150)) as usize);
        let shark = |(cell, size): (usize, u32)| {
            let direction = rng.range(1..=4) as u8;
            let lap = 2 * (if direction <= 2 { rows } else { cols } - 1);
            let speed = rng.range(0..=20) * if lap % period == 0 { lap / period } else { lap };
            Shark {
                row: cell as u16 / cols as u16,
                col: cell as u16 % cols as u16,
                speed: speed as u32,
                direction,
                size,
            }
        };
        let cells = Rng::new(seed, 3).distinct(count, (rows * cols) as usize);
        let sea = Sea { rows, cols, sharks: cells.into_iter().zip(1..).map(shark).collect() };
        assert_eq!(Ok(fast(&sea)), model::play(&model::RULES, &sea, &mut Trace::default()), "{}", input::write(&sea));
    }
}

#[test]
fn the_order_of_the_sharks_does_not_matter() {
    for seed in 0..500 {
        let mut rng = Rng::new(seed, 0);
        let sea = (generate::KINDS[rng.below(6)].make)(&mut rng, ());
        let sharks = rng.distinct(sea.sharks.len(), sea.sharks.len()).into_iter().map(|at| sea.sharks[at]).collect();
        let shuffled = Sea { sharks, ..sea };
        assert_eq!(fast(&shuffled), fast(&sea));
        assert_eq!(model::play(&model::RULES, &shuffled, &mut Trace::default()), Ok(fast(&sea)));
    }
}

#[test]
fn seas_with_no_answer_are_refused() {
    for (text, error) in [
        ("1 5 0", "f:1:1: R (rows) must be at least 2, not 1"),
        ("2 2 5", "f:1:5: 5 sharks do not fit in 4 cells"),
        ("2 2 2\n1 1 0 1 7\n1 1 0 1 8", "f:3:1: cell (1, 1) already holds shark 1"),
        ("2 2 2\n1 1 0 1 999999999\n1 2 0 1 999999999", "f:3:9: shark 1 has the same size, 999999999"),
        ("2 2 3\n1 1 0 1 700\n2 1 0 1 9000\n1 2 0 1 700", "f:4:9: shark 1 has the same size, 700"),
        ("2 2 1\n3 1 0 1 7", "f:2:1: r (row) must be from 1 to 2, not 3"),
    ] {
        assert_eq!(sea(text).unwrap_err(), error);
    }
}

#[test]
fn the_replay_of_the_first_sample_tells_its_story() {
    let mut trace = Trace::of_turns(0..=u32::MAX, usize::MAX);
    assert_eq!(model::play(&model::RULES, &sea(FISHING_KING.about().examples[1]).unwrap(), &mut trace), Ok(22));
    let meals = trace.frames.iter().filter(|frame| frame.caption.en.contains(" eats "));
    let meals: Vec<_> = meals.map(|frame| (frame.turn, frame.caption.en.as_str())).collect();
    assert_eq!(trace.last_turn, 6);
    assert_eq!(meals[0], (2, "At (3, 3), B (size 9) eats E (size 7)."));
}
