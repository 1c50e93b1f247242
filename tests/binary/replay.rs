//! The replay's views: text, JSON, the page in Chromium, and the player in tmux.

use std::process::Command;

use unicode_width::UnicodeWidthStr;

use crate::common::{self, binary, finish, gridlab, have, run};

const SEA: &str = "examples/sea.txt";
const MEETING: &str = "2 2 2/1 2 1 1 2/2 2 1 1 1";

#[test]
fn the_json_tells_the_first_samples_story() {
    let replay = run(&["replay", "17143", SEA, "--json"], "").json();
    let frames = replay["frames"].as_array().unwrap();
    let holds_fifth =
        |frame: &&serde_json::Value| frame["pieces"].as_array().unwrap().iter().any(|piece| piece["label"] == "E");
    let eaten = frames.iter().find(|frame| !holds_fifth(frame)).unwrap();
    assert!(
        eaten["turn"] == 2
            && eaten["phase"] == "eat"
            && eaten["caption"]["ko"].as_str().unwrap().contains("B(크기 9) 상어가 E(크기 7)")
    );
    let last = frames.last().unwrap();
    assert!(replay["schema"] == 1 && replay["answer"] == "22" && last["answer"] == "22" && last["turn"] == 6);
}

#[test]
fn text_shows_one_turn_in_ascii_or_in_korean() {
    let ascii = run(&["replay", "17143", SEA, "--turn", "2", "--ascii"], "").stdout;
    assert!(
        ascii.is_ascii() && ascii.matches("== Second 2").count() == 3 && ascii.matches("== ").count() == 3,
        "{ascii}"
    );
    assert!(finish(gridlab(&["replay", "pacman", "--case", "1 3/1 1/2 2 4"]).env("LC_ALL", "C"), "").stdout.is_ascii());
    assert!(run(&["replay", "17143", SEA, "--turn", "7"], "").stderr.contains("from 0 to 6"));

    let korean =
        run(&["replay", "17143", "--case", MEETING, "--mistake", "eats-while-moving", "--lang", "ko"], "").stdout;
    let lines: Vec<&str> = korean.lines().skip_while(|line| !line.starts_with("올바른 규칙")).take(5).collect();
    let column = |line: &str, word: &str| line[..line.rfind(word).unwrap()].width();
    assert_eq!([column(lines[2], "1   "), column(lines[4], "잡은")], [column(lines[0], "잘못된"); 2], "{korean}");
}

#[test]
fn each_face_of_the_cube_numbers_its_own_columns() {
    let floor = "0 0 0 0 0/1 1 1 1 0/1 3 3 0 4/1 3 3 1 0/1 1 1 1 0";
    let case = format!("5 2 1/{floor}/{}2 0/0 0/0 4 2 1", "0 0/".repeat(8));
    let text = run(&["replay", "escape-unknown-space", "--case", &case, "--text", "--turn", "0"], "").stdout;
    let below = |title: &str| text.lines().skip_while(|line| !line.contains(title)).nth(1).unwrap().replace(' ', "");
    assert_eq!([below("The machine starts"), below("the south face  ")], ["01234", "01010101"], "{text}");
}

#[test]
fn medusas_sight_is_not_drawn_like_a_warrior() {
    let case = "4 1/0 0 3 3/1 3/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0";
    let text = run(&["replay", "medusa-and-warriors", "--case", case, "--text", "--turn", "1"], "").stdout;
    let mut gaze = text.lines().skip_while(|line| !line.ends_with("the gaze"));
    let row = gaze.find(|line| line.contains("M→")).unwrap();
    assert!(text.contains("* in her sight") && row.contains("*    *"), "{text}");
}

#[test]
fn two_games_open_where_they_part() {
    let args = ["replay", "17143", "--case", MEETING, "--mistake", "eats-while-moving"];
    assert!(
        run(&args, "")
            .stdout
            .lines()
            .find(|line| line.starts_with("=="))
            .unwrap()
            .contains("Second 1: the sharks move")
    );
    let replay = run(&[&args[..], &["--json"]].concat(), "").json();
    assert!(replay["first_difference"] == 2 && replay["frames"][2]["differing_cells"] == serde_json::json!([[1, 2]]));
}

#[test]
fn a_mistaken_search_is_shown_refusing_the_winning_line() {
    let said =
        run(&["replay", "13460", "--case", "4 5/#####/#BRO#/#.###/#####", "--mistake", "seen-red-only"], "").stdout;
    assert!(said.contains("The search refuses this tilt") && said.contains("takes 2 tilts: DR"), "{said}");
}

#[test]
fn marbles_say_why_there_is_no_win_and_play_the_users_moves() {
    let eleven = run(&["gen", "13460", "--kind", "eleven-tilts"], "").stdout;
    assert!(run(&["replay", "13460"], &eleven).stdout.contains("only in 11 tilts"));
    assert!(
        run(&["replay", "13460", "--case", "3 5/#####/#BRO#/#####"], "").stdout.contains("drops red drops blue too")
    );
    let own = |moves| run(&["replay", "13460", "--case", "4 5/#####/#BRO#/#.###/#####", "--moves", moves], "");
    assert!(own("ldr").stdout.contains("Your moves win") && own("RD").stdout.contains("Blue has dropped"));
    assert!(own("LX").stderr.contains("letter 2 is `X`"));
    assert_eq!(run(&["replay", "17143", SEA, "--moves", "L"], "").code, 2);
}

#[test]
fn a_board_that_cannot_be_won_shows_its_search_and_the_real_cause() {
    let lost = ["replay", "13460", "--case", "4 6/######/#B.RO#/######/######"];
    let said = run(&lost, "").stdout;
    assert!(said.contains("Tilt left (L): red rolls to (2, 3); that is position 2, a new one."), "{said}");
    assert!(said.contains("from the 2 positions that can be reached, every tilt that drops red drops blue too"));
    let replay = run(&[&lost[..], &["--json"]].concat(), "").json();
    let frames = replay["frames"].as_array().unwrap();
    assert!(frames.iter().map(|frame| &frame["phase"]).eq(["start", "search", "search", "end"].iter()));
    assert_eq!(frames[2]["events"][2]["caption"]["en"], "Tilt right (R): red drops, blue drops; that fails.");
    for (board, cause) in [("#R#BO#", "only blue ever drops"), ("#RB#O#", "neither marble ever drops")] {
        assert!(run(&["replay", "13460"], format!("3 6\n######\n{board}\n######\n")).stdout.contains(cause), "{board}");
    }
}

#[test]
fn a_choice_gives_its_candidates_as_the_statement_counts_them() {
    let board = "4 4 1/0 0 0 5/0 0 5 0/5 0 0 0/0 0 0 9";
    let replay = run(&["replay", "destroy-the-turret", "--case", board, "--json"], "").json();
    let candidates = replay["frames"][1]["events"][1]["choice"]["candidates"].as_array().unwrap();
    let rows: Vec<String> = candidates.iter().map(|it| format!("{} {}", it["values"], it["loses_on"])).collect();
    let expected =
        [r#"["5","0","5","4"] null"#, r#"["5","0","5","3"] 3"#, r#"["5","0","4","1"] 2"#, r#"["9","0","8","4"] 0"#];
    assert_eq!(rows, expected);
}

#[test]
fn a_page_stays_under_10_mb_and_replaces_only_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("game.html");
    let write = |input: &str, options: &[&str]| {
        run(&[&["replay", "17143", "--html", page.to_str().unwrap()], options].concat(), input)
    };
    for (kind, whole) in [("full-sea", true), ("fast-never-meet", false)] {
        // Slow sharks that never meet fill a page as well as fast ones do.
        let ran = write(&run(&["gen", "17143", "--kind", kind], "").stdout.replace(" 990 ", " 0 "), &[]);
        assert!(
            ran.code == 0 && page.metadata().unwrap().len() < 10_000_000 && ran.stderr.contains("`--from N`") != whole,
            "{ran:?}"
        );
    }
    std::fs::write(&page, "mine").unwrap();
    assert_eq!((write("2 2 0", &[]).code, std::fs::read_to_string(&page).unwrap().as_str()), (2, "mine"));
    assert_eq!(write("2 2 0", &["--force"]).code, 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_games_json_is_written_in_little_memory() {
    let capped =
        "ulimit -v 262144; \"$0\" gen 17143 --kind fast-never-meet | \"$0\" replay 17143 --json --from 88 | tail -c 40";
    let ran = finish(Command::new("sh").args(["-c", capped]).arg(binary()), "");
    assert!(ran.stdout.ends_with("\"first_difference\":null}\n"), "{ran:?}");
}

#[test]
fn the_page_works_in_chromium() {
    if !std::path::Path::new("node_modules/playwright-core").exists() {
        return common::skip("`npm ci`");
    }
    if have(&["node", "chromium"]) {
        let ran = finish(
            Command::new("node")
                .arg("tests/page.mjs")
                .env("GRIDLAB", binary())
                .env("PROBLEMS", gridlab::Problem::all().map(|problem| problem.id()).collect::<Vec<_>>().join(" "))
                .env("CHROMIUM", which::which("chromium").unwrap()),
            "",
        );
        assert_eq!(ran.code, 0, "{}{}", ran.stdout, ran.stderr);
    }
}

/// A shell in a real terminal.
struct Terminal(tempfile::TempDir);

impl Terminal {
    fn open() -> Option<Self> {
        let terminal = have(&["tmux"]).then(|| Self(tempfile::tempdir().unwrap()))?;
        let variable = format!("G={}", binary().display());
        let folder = std::env::current_dir().unwrap();
        terminal.tmux(&[
            "new-session",
            "-d",
            "-x",
            "100",
            "-y",
            "30",
            "-c",
            folder.to_str().unwrap(),
            "-e",
            &variable,
            "sh",
        ]);
        Some(terminal)
    }

    fn tmux(&self, args: &[&str]) -> String {
        let mut command = Command::new("tmux");
        command
            .args(["-u", "-f", "/dev/null", "-S"])
            .arg(self.0.path().join("socket"))
            .args(args)
            .env("LC_ALL", "C.UTF-8")
            .env_remove("NO_COLOR");
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    }

    /// Types `keys`, and returns the screen, with its colours, once it shows `awaited`.
    #[track_caller]
    fn after(&self, keys: &[&str], awaited: &str) -> String {
        self.tmux(&[&["send-keys"], keys].concat());
        for _ in 0..600 {
            if self.tmux(&["capture-pane", "-p"]).contains(awaited) {
                return self.tmux(&["capture-pane", "-p", "-e"]);
            }
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        panic!("no {awaited:?} in:\n{}", self.tmux(&["capture-pane", "-p"]));
    }

    fn assert_restored(&self) {
        self.after(&["echo modes $(stty -a | grep -o -- '-*icanon')", "Enter"], "modes icanon");
        assert_eq!(self.tmux(&["display", "-p", "#{alternate_on} #{cursor_flag}"]), "0 1\n");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn the_player_steps_jumps_plays_and_survives_a_resize() {
    let Some(terminal) = Terminal::open() else { return };
    assert!(
        terminal
            .after(&["cat examples/sea.txt | $G replay 17143; echo ended $?", "Enter"], "turn 0/6")
            .contains("\x1b[38;5;6m")
    );
    terminal.after(&["Right"], "Second 1: the catch");
    terminal.after(&["2", "Enter", "Right", "Right"], "B (size 9) eats E (size 7)");
    terminal.after(&["?"], "jump to the first difference");
    terminal.after(&["?", "Tab"], "2초: 잡아먹기");
    terminal.after(&["Space"], "3초");
    for size in [["5", "3"], ["1", "1"], ["60", "24"]] {
        terminal.tmux(&["resize-window", "-x", size[0], "-y", size[1]]);
        std::thread::sleep(std::time::Duration::from_millis(200));
    }
    terminal.after(&["End"], "답: 22");
    terminal.after(&["q"], "ended 0");
    terminal.assert_restored();
}

#[test]
fn the_player_scrolls_without_colour_and_restores_the_terminal_when_it_is_terminated() {
    let Some(terminal) = Terminal::open() else { return };
    let start = format!(
        "$G gen 17143 --kind full-sea | NO_COLOR=1 sh -c 'echo $$ > {}/pid; exec $G replay 17143'; echo ended $?",
        terminal.0.path().display()
    );
    assert!(!terminal.after(&[&start, "Enter"], "part of 100×100").contains("\x1b[38;"));
    terminal.after(&["S"; 10], "\n100 ");
    let pid = std::fs::read_to_string(terminal.0.path().join("pid")).unwrap();
    Command::new("sh").args(["-c", &format!("kill {pid}")]).status().unwrap();
    terminal.after(&[""], "ended 130");
    terminal.assert_restored();
}

#[test]
fn the_player_ends_when_its_terminal_closes() {
    let Some(terminal) = Terminal::open() else { return };
    terminal.after(&["exec $G replay 17143 examples/sea.txt", "Enter"], "turn 0/6");
    let pid = terminal.tmux(&["display", "-p", "#{pane_pid}"]);
    drop(terminal);
    let is_gone = |_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        let state = finish(Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]), "").stdout;
        state.is_empty() || state.starts_with('Z')
    };
    assert!((0..200).any(is_gone));
}

#[test]
fn a_typed_input_is_answered_as_soon_as_it_is_complete() {
    let Some(terminal) = Terminal::open() else { return };
    terminal.after(&["echo answer $($G solve 17143)", "Enter"], "Paste or type an input of Fishing King");
    terminal.after(&["2 2 1", "Enter", "1 1 0 1 77", "Enter"], "answer 77");
}

#[test]
fn an_unknown_mistake_gets_a_suggestion_only_if_one_is_like_it() {
    for (typed, next) in [("eat-while-moving", "Did you mean `eats-while-moving`?"), ("zzz", "--mistakes` lists them")]
    {
        let ran = run(&["replay", "17143", "--text", "--mistake", typed], "2 2 0\n");
        assert!(ran.code == 2 && ran.stderr.contains(next), "{ran:?}");
    }
}
