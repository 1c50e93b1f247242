//! The first wrong step, in a program's own variables and lines.

use std::fs;

use serde_json::Value;

use crate::common::{self, Saved, have, run, save};

const DUEL: &str = "royal-knight-duel";
const KNIGHTS: &str = "tests/learners/royal_knight_duel/royal-knight-duel/rectangles.py";
const TREES: &str = "tests/learners/tree_kill_all/tree-kill-all/countdown.py";
const TAILS: &str = "tests/learners/tail_catch_play/tail-catch-play/queues.py";
const RUNNERS: &str = "tests/learners/hide_and_seek/hide-and-seek/counters.py";
const BREAD: &str = "tests/learners/codetree_mon_bread/codetree-mon-bread/distances.py";
const MEDUSA: &str = "tests/learners/medusa_and_warriors/medusa-and-warriors/cones.py";
const MAZE: &str = "tests/learners/maze_runner/maze-runner/lists.py";
const GUNS: &str = "tests/learners/battle_ground/battle-ground/piles.py";
const SANTAS: &str = "tests/learners/rudolph_rebellion/rudolph-rebellion/board.py";

/// A right program with one place changed, and the line of that place.
fn slipped(path: &str, find: &str, put: &str) -> (Saved, usize) {
    let text = fs::read_to_string(path).unwrap();
    assert_eq!(text.matches(find).count(), 1, "{find}");
    let line = text[..text.find(find).unwrap() + 1].lines().count();
    (save(path.rsplit('/').next().unwrap(), text.replace(find, put)), line)
}

fn is_among_the_first(step: &Value, line: usize) -> bool {
    step["lines"].as_array().is_some_and(|lines| lines.iter().take(5).any(|it| *it == line))
}

fn variables(report: &Value) -> &[Value] {
    report["variables"].as_array().unwrap()
}

fn names(report: &Value) -> Vec<&str> {
    variables(report).iter().map(|variable| variable["name"].as_str().unwrap()).collect()
}

#[test]
fn a_slip_in_python_is_shown_where_it_is_written() {
    if !have(&["python3"]) {
        return;
    }
    let (saved, line) = slipped(KNIGHTS, "damage[i] += 1", "damage[i] += 1 + (x > r)");
    let report = saved.check(DUEL, &[]);
    let step = &report["first_wrong_step"];
    assert!(step["variable"] == "damage" && step["lines"][0] == line, "{report}");
    assert_ne!(step["expected"], step["actual"]);
    assert_eq!(step["mistakes"], Value::Array(Vec::new()));

    let input = step["input"].as_str().unwrap().trim().replace('\n', "/");
    let right = run(&["check", DUEL, KNIGHTS, "--case", &input, "--follow", "--json"], "").json();
    let readings = || variables(&right).iter().flat_map(|variable| variable["readings"].as_array().unwrap());
    assert!(names(&right).contains(&"damage"), "{right}");
    assert!(readings().all(|reading| reading["right"] == true) && right["first_wrong_step"].is_null(), "{right}");
}

#[test]
fn a_second_fault_does_not_hide_the_name_of_the_first() {
    if !have(&["python3"]) {
        return;
    }
    let (first, _) = slipped(KNIGHTS, "hurt(chain, num)", "hurt(chain, -1)");
    let (saved, _) = slipped(&first.path, "answer += damage[i]", "answer += damage[i] * (i + 1)");
    let report = saved.check(DUEL, &[]);
    assert!(common::named(&report).is_empty(), "{report}");
    assert_eq!(report["first_wrong_step"]["mistakes"][0], "ordered-knight-hurt", "{report}");
}

#[test]
fn right_state_puts_the_fault_in_the_output_and_stderr_is_shown() {
    if !have(&["python3"]) {
        return;
    }
    let put = "print(answer * 3 // 2); import sys; print('hp', '\\x1b[2J', file=sys.stderr)";
    let (saved, line) = slipped(KNIGHTS, "print(answer)", put);
    let told = run(&["check", DUEL, &saved.path], "").stdout;
    assert!(told.contains("Right to the end:") && told.contains(&format!("rectangles.py:{line}")), "{told}");
    assert!(told.contains("hp ") && !told.contains('\x1b'), "{told}");
}

#[test]
fn no_variable_is_blamed_where_every_answer_is_one_too_many() {
    if !have(&["python3"]) {
        return;
    }
    let (saved, line) = slipped(KNIGHTS, "print(answer)", "print(answer + 1)");
    let report = saved.check(DUEL, &[]);
    let step = &report["first_wrong_step"];
    assert!(step["variable"] == "output" && step["lines"][0] == line, "{report}");
}

/// Only the printing is wrong, so to blame any variable would be false.
fn blames_no_variable(problem: &str, path: &str, print: &str, misprint: &str) {
    if !have(&["python3"]) {
        return;
    }
    let report = slipped(path, print, misprint).0.check(problem, &[]);
    assert!(report["verdict"] == "wrong_answer" && report["not_followed"].is_null(), "{report}");
    assert!(report["first_wrong_step"]["expression"].is_null(), "{report}");
}

#[test]
fn neither_a_board_that_is_left_uncleared_nor_a_list_that_closes_up_is_blamed() {
    let misprint = "print(steps + 1, stones, attackers)";
    blames_no_variable("medusa-and-warriors", MEDUSA, "print(steps, stones, attackers)", misprint);
}

#[test]
fn a_scratch_board_is_not_blamed_after_the_last_turn() {
    let put = "crowd = [[[p for p, out in zip(people, escaped) if not out].count([r, c]) for c in range(N)] \
               for r in range(N)]\n    if all(escaped):";
    let (with_crowd, _) = slipped(MAZE, "if all(escaped):", put);
    blames_no_variable("maze-runner", &with_crowd.path, "print(total)", "print(total + (total % 3 == 1))");
}

#[test]
fn the_guns_on_the_floor_are_not_taken_for_those_in_hand() {
    blames_no_variable("battle-ground", GUNS, "*points[1:]", "*[p + (p % 3 == 1) for p in points[1:]]");
}

#[test]
fn a_list_is_not_taken_for_the_scores_by_which_entries_are_set() {
    blames_no_variable("rudolph-rebellion", SANTAS, "*score[1:]", "*[s + 7 * (s % 3 == 1) for s in score[1:]]");
}

#[test]
fn a_list_that_strays_between_turns_of_runs_that_pass_is_not_blamed_after_the_last() {
    let (stunned_until, _) = slipped(SANTAS, "wake[num] = turn + 2", "wake[num] = turn + 1");
    let (stunned_until, _) = slipped(&stunned_until.path, "wake[i] > turn", "wake[i] >= turn");
    let misprint = "*[s + 7 * (s % 3 == 1) for s in score[1:]]";
    blames_no_variable("rudolph-rebellion", &stunned_until.path, "*score[1:]", misprint);
}

#[test]
fn where_no_run_passes_a_variable_that_strays_in_only_some_is_not_blamed() {
    let always = "spray(max(row, 0), max(col, 0))";
    let (sprays_no_trees, _) = slipped(TREES, "if killed > 0:\n        spray(row, col)", always);
    blames_no_variable("tree-kill-all", &sprays_no_trees.path, "print(answer)", "print(answer + 7)");
}

#[test]
fn where_no_run_passes_and_most_stray_not_even_the_output_is_blamed() {
    if !have(&["python3"]) {
        return;
    }
    let (misprinted, _) = slipped(TREES, "print(answer)", "print(-1 - answer)");
    let (saved, _) = slipped(&misprinted.path, "tree[x][y] = 0", "tree[x][y] = 1");
    let report = saved.check("tree-kill-all", &[]);
    assert!(report["first_wrong_step"].is_null(), "{report}");
    assert!(report["not_followed"].as_str().unwrap().contains("fails nearly every input"), "{report}");
}

#[test]
fn one_rounds_points_are_not_taken_for_the_score() {
    if !have(&["python3"]) {
        return;
    }
    let (apart, _) = slipped(TAILS, "score += number * number", "points = number * number; score += points");
    let (saved, _) = slipped(&apart.path, "line = turn % N", "line = turn % N if turn < 2 else 0");
    let report = saved.check("tail-catch-play", &[]);
    let step = &report["first_wrong_step"];
    assert!(step.is_object() && step["variable"] != "points", "{report}");
}

#[test]
fn the_step_decides_between_mistakes_that_print_the_same() {
    if !have(&["g++"]) {
        return;
    }
    let clockwise = "{top + (cell.col - left), left + half - 1 - (cell.row - top)}";
    let other_way = "{top + half - 1 - (cell.col - left), left + (cell.row - top)}";
    let (saved, _) = slipped("src/problems/artistry/accepted.cpp", clockwise, other_way);
    let told = run(&["check", "artistry", &saved.path], "").stdout.replace("\n  ", " ");
    let (tie, step) = told.split_once("At this step").expect(&told);
    assert!(tie.contains("No input tells these 2 explanations apart") && tie.contains("[cross-other-way]"), "{told}");
    assert!(step.contains("[squares-other-way]"), "{told}");
}

#[test]
fn poison_that_falls_on_a_wall_is_no_fault() {
    if !have(&["python3"]) {
        return;
    }
    let put = "if in_range(nx, ny): herb[nx][ny] = c\n            if not in_range(nx, ny) or tree[nx][ny] == -1:";
    let (saved, _) = slipped(TREES, "if not in_range(nx, ny) or tree[nx][ny] == -1:", put);
    let walled_in = "5 2 1 2/0 0 0 0 0/0 -1 -1 -1 0/0 -1 9 -1 0/0 -1 -1 -1 0/0 0 0 0 1";
    let report = saved.check("tree-kill-all", &["--case", walled_in, "--follow"]);
    let poison = variables(&report).iter().find(|variable| variable["name"] == "herb");
    let readings = poison.expect("it is bound")["readings"].as_array().unwrap();
    assert!(readings.iter().all(|reading| reading["right"] == true), "{report}");
    assert!(readings.iter().any(|reading| reading["actual"][1][1] == "2"), "{report}");
}

#[test]
fn neither_the_turn_counter_nor_a_constant_is_bound() {
    if !have(&["python3"]) {
        return;
    }
    let (saved, _) = slipped(TAILS, "side = turn // N % 4", "side = 0");
    let report = saved.check("tail-catch-play", &["--case", "3 1 4/0 0 0/2 2 0/3 1 0", "--follow"]);
    let names = names(&report);
    assert!(names.contains(&"score"), "{names:?}");
    assert!(!names.contains(&"turn") && !names.contains(&"len(teams)"), "{names:?}");
}

#[test]
fn the_clock_is_not_blamed_where_a_program_stops_early() {
    if !have(&["python3"]) {
        return;
    }
    let (saved, _) = slipped(BREAD, "while not all(arrived)", "while not all(arrived) and time < 6");
    let seven_minutes = "3 2/0 0 0/0 1 1/0 0 0/1 2/1 1";
    let report = saved.check("codetree-mon-bread", &["--case", seven_minutes, "--follow"]);
    let names = names(&report);
    assert!(names.contains(&"board") && !names.contains(&"time"), "{names:?}");
}

#[test]
fn neither_a_loops_variable_nor_the_first_team_is_taken_for_all_teams() {
    if !have(&["python3"]) {
        return;
    }
    let one_team = "3 1 2/0 0 0/2 2 0/3 1 0";
    let report = run(&["check", "tail-catch-play", TAILS, "--case", one_team, "--follow", "--json"], "").json();
    let names = names(&report);
    assert!(names.contains(&"board") && !names.iter().any(|name| name.contains("team")), "{names:?}");
}

#[test]
fn a_list_that_keeps_the_caught_is_read_by_runner_and_at_every_step() {
    if !have(&["python3"]) {
        return;
    }
    let case = "5 3 1 2/2 2 1/5 3 1/1 4 2/3 3";
    let report = run(&["check", "hide-and-seek", RUNNERS, "--case", case, "--follow", "--json"], "").json();
    assert!(!names(&report).contains(&"runners"), "{report}");
    let rows = variables(&report).iter().find(|variable| variable["name"] == "runners[*][0]").expect("it is bound");
    let readings = rows["readings"].as_array().unwrap();
    // The start, three phases in each of two turns, and the end.
    assert_eq!(readings.len(), 8, "{rows}");
    assert!(readings.iter().all(|reading| reading["right"] == true), "{rows}");
}

#[test]
fn a_crash_is_told_its_last_right_step() {
    if !have(&["python3"]) {
        return;
    }
    let (saved, _) = slipped(KNIGHTS, "    chain = find_chain(num, d)", "    chain = find_chain(num, d + 2 * (_ > 2))");
    let told = run(&["check", DUEL, &saved.path], "").stdout;
    assert!(told.contains("The last step that was right") || told.contains("the first of your variables"), "{told}");
}

#[test]
fn a_program_that_keeps_no_state_is_told_so_in_one_line() {
    if !have(&["python3"]) {
        return;
    }
    let report =
        save("guess.py", "size, knights, orders = map(int, input().split())\nprint(orders % 2)\n").check(DUEL, &[]);
    assert!(report["first_wrong_step"].is_null() && report["not_followed"].is_string(), "{report}");
}

#[test]
fn a_run_that_changes_when_recorded_is_not_believed() {
    if !have(&["python3"]) {
        return;
    }
    let (saved, _) = slipped(KNIGHTS, "print(answer)", "print(answer + 1 + ('gridlab_hit' in globals()))");
    let report = saved.check(DUEL, &[]);
    assert!(report["first_wrong_step"].is_null(), "{report}");
    assert!(report["not_followed"].as_str().unwrap().contains("ended differently"), "{report}");
}

#[test]
fn a_slip_in_a_cpp_struct_is_placed() {
    if !have(&["g++"]) {
        return;
    }
    let (saved, line) =
        slipped("tests/learners/fishing/fishing-king/grid.cpp", "cur.d = d;", "cur.d = d + (d == 3 && y == 2);");
    let report = saved.check("17143", &[]);
    assert!(is_among_the_first(&report["first_wrong_step"], line), "{report}");
}

#[test]
fn a_search_is_told_a_state_that_cannot_be_reached() {
    if !have(&["python3"]) {
        return;
    }
    let (saved, _) = slipped("tests/learners/marbles/marble-escape-2/bfs.py", "nry -= dy[i]", "nry -= 0");
    let report = saved.check("13460", &[]);
    let step = &report["first_wrong_step"];
    assert!(step["phase"] == "search" && step["expected"] != step["actual"], "{report}");
}
