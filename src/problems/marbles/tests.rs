use super::*;
use crate::kit::{Cell, Grid, Lang, Rng};

const UNLIMITED: Task = Task { limit: None, prints: Prints::Path };

fn maze(text: &str) -> Result<Maze, String> {
    input::read(&mut Scanner::of(text)).map_err(|fault| fault.headline("f", Lang::En))
}

fn fewest(maze: &Maze) -> Option<usize> {
    fast::shortest(maze, None, &Meter::default()).unwrap().map(|tilts| tilts.len())
}

fn made(kind: &str, seed: u64) -> Maze {
    let kind = generate::KINDS.iter().find(|known| known.about.name == kind).unwrap();
    (kind.make)(&mut Rng::new(seed, 0), UNLIMITED)
}

fn large(rng: &mut Rng, side: i32) -> Maze {
    let (spots, walls) = (rng.distinct(3, ((side - 2) * (side - 2)) as usize), rng.range(5..=40));
    let [red, blue, hole] =
        [0, 1, 2].map(|at| Cell::new(1 + spots[at] as i32 / (side - 2), 1 + spots[at] as i32 % (side - 2)));
    let wall = |cell: Cell| {
        cell.row % (side - 1) == 0
            || cell.col % (side - 1) == 0
            || rng.percent(walls) && ![red, blue, hole].contains(&cell)
    };
    Maze { walls: Grid::from_fn(side, side, wall), red, blue, hole }
}

#[test]
fn the_examples_have_their_known_answers() {
    let answers: Vec<_> = SHARED.examples.iter().map(|text| fewest(&maze(text).unwrap())).collect();
    assert_eq!(answers, [Some(2), None, Some(1)]);
}

#[test]
fn searched_boards_need_exactly_their_tilts() {
    for seed in 0..20 {
        for (kind, tilts) in [("nine-tilts", 9), ("ten-tilts", 10), ("eleven-tilts", 11)] {
            assert_eq!(fewest(&made(kind, seed)), Some(tilts));
        }
    }
}

#[test]
fn a_mirrored_board_has_the_same_answer() {
    for seed in 0..300 {
        let maze = made(["random", "winding", "one-lane"][seed as usize % 3], seed);
        let Grid { rows, cols, .. } = maze.walls;
        let mirrors: [(&dyn Fn(Cell) -> Cell, _, _); 3] = [
            (&|cell| Cell::new(rows - 1 - cell.row, cell.col), rows, cols),
            (&|cell| Cell::new(cell.row, cols - 1 - cell.col), rows, cols),
            (&|cell| Cell::new(cell.col, cell.row), cols, rows),
        ];
        for (mirror, rows, cols) in mirrors {
            let walls = Grid::from_fn(rows, cols, |cell| maze.walls[mirror(cell)]);
            assert_eq!(
                fewest(&Maze { walls, red: mirror(maze.red), blue: mirror(maze.blue), hole: mirror(maze.hole) }),
                fewest(&maze)
            );
        }
    }
}

#[test]
fn the_guided_search_agrees_with_the_model() {
    let rules = Rules::of(UNLIMITED);
    for seed in 0..6000 {
        let mut rng = Rng::new(seed, 0);
        let side = rng.range(4..=24);
        let maze = if seed % 10 == 0 { made("past-the-limit", seed) } else { large(&mut rng, side) };
        let table = model::Table::new(&rules, &maze).unwrap();
        let expected = search::breadth_first(&table).unwrap().win.map(|tilts| tilts.len());
        for limit in [10, usize::MAX] {
            let found = fast::guided(&maze, limit, usize::MAX, &Meter::default()).unwrap();
            assert_eq!(
                found.as_ref().map(Vec::len),
                expected.filter(|&tilts| tilts <= limit),
                "{}",
                input::write(&maze)
            );
            assert!(found.is_none_or(|tilts| table.wins_by(&tilts)));
        }
    }
}

#[test]
fn hindsight_rules_out_only_boards_that_the_model_cannot_win() {
    let (rules, mut beyond_the_bound) = (Rules::of(UNLIMITED), 0);
    for seed in 0..20_000 {
        let mut rng = Rng::new(seed, 1);
        let side = rng.range(4..=16);
        let maze = large(&mut rng, side);
        let won = search::breadth_first(&model::Table::new(&rules, &maze).unwrap()).unwrap().win.is_some();
        let (by_bound, by_hindsight) = fast::proofs(&maze);
        assert!(!(won && by_hindsight), "{}", input::write(&maze));
        beyond_the_bound += usize::from(by_hindsight && !by_bound);
    }
    assert!(beyond_the_bound > 100);
}

#[test]
fn large_unwinnable_boards_are_settled_in_little_memory() {
    for seed in [43, 58] {
        let maze = large(&mut Rng::new(seed, 2), 200);
        assert_eq!(fast::proofs(&maze), (false, true));
        assert_eq!(fast::guided(&maze, usize::MAX, 8 << 20, &Meter::default()), Ok(None));
    }
}

#[test]
fn past_its_budget_the_search_says_so() {
    let error = fast::guided(&made("eleven-tilts", 1), usize::MAX, 0, &Meter::default()).unwrap_err();
    assert!(error.en.contains("memory budget"), "{error:?}");
}

#[test]
fn any_shortest_path_is_accepted_and_no_other() {
    let rules = Rules::of(UNLIMITED);
    let maze = maze("5 7\n#######\n#R..#B#\n#...###\n#..O###\n#######").unwrap();
    for (output, right) in [
        ("2\nRD", true),
        ("2\nDR", true),
        ("2\nRU", false),
        ("3\nRRD", false),
        ("2\nRDL", false),
        ("2", false),
        ("2\nrd", false),
    ] {
        assert_eq!(model::accepts(&rules, &maze, "2\nRD", output), right, "{output}");
    }
}

#[test]
fn boards_with_no_answer_are_refused() {
    for (text, error) in [
        ("3 6\n######\n#RRBO#\n######", "f:3:3: a second red marble `R`: the first is at (2, 2)"),
        ("3 6\n######\n#R.B0#\n######", "f:3:5: `0` is not part of a board"),
        ("3 6\n######\n#R.BO.\n######", "f:3:6: the outer ring must be wall `#`"),
        ("3 6\n######\n#R.B.#\n######", "f:4:1: the board ends without a hole `O`"),
        ("6 3\n######", "f:2:4: a row takes 3 characters, but this one has 6"),
    ] {
        assert_eq!(maze(text).unwrap_err(), error);
    }
}
