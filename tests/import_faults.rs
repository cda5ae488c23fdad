//! Imports, undo and deleting must never cost a game or bring a false one, with the real program.

mod common;

use common::{Home, WIN};
use serde_json::json;

const TWO_CLICKS: &str = include_str!("fixtures/two-clicks.rawvf");
const LOST_AS_WON: &[u8] = include_bytes!("fixtures/lost-as-won.saolei");

/// A folder `old` with one Beginner 8×8 win for each name. They take 1 s, 2 s and so on.
fn home_with(names: &[&str]) -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("old")).expect("a writable folder");
    for (second, name) in (1..).zip(names) {
        let replay = TWO_CLICKS.replace("Program: test", &format!("Player: {name}"));
        home.write(&format!("old/{second}.rawvf"), replay.replace("3.50", &format!("{second}.00")));
    }
    home
}

#[test]
fn undo_after_a_broken_file_leaves_the_earlier_import() {
    let home = home_with(&["Ann", "Ann"]);
    home.run("import old", "");
    home.write("broken.avf", "");
    assert_eq!(home.run("import broken.avf", "").status, 1);
    assert!(home.run("import --undo", "").out.contains("nothing has changed"));
    assert_eq!(home.json("history").len(), 2);
}

#[cfg(unix)]
#[test]
fn on_a_terminal_an_undo_names_the_import_and_asks() {
    use common::pty::{Pty, command};
    let home = home_with(&["Ann", "Ann"]);
    home.run("import old", "");
    for (answer, said, left) in [("\r", "Nothing was changed", 2), ("y\r", "Removed 2", 0)] {
        let mut pty = Pty::spawn(command(&home, "import --undo"), 80, 24);
        pty.expect("Undo it?");
        assert!(pty.text().contains("import was old,") && pty.text().contains("removes 2 games"));
        pty.keys(answer);
        pty.expect(said);
        assert_eq!(home.json("history").len(), left);
    }
}

#[cfg(unix)]
#[test]
fn on_a_terminal_it_asks_whose_the_replays_are_before_it_stores_any() {
    use common::pty::{Pty, command};
    let home = home_with(&["Bob", "Ann", "Ann"]);
    let mut pty = Pty::spawn(command(&home, "import old"), 80, 24);
    pty.expect("Type their numbers");
    assert!(pty.text().contains("1  Ann (2)") && home.json("history").is_empty());
    pty.keys("7\r1\r");
    pty.expect("Imported 2 games");
    assert_eq!(home.column("best", "time_ms"), json!([2000, 3000]));
}

#[test]
fn every_name_is_listed_and_a_long_one_is_cut() {
    let mut names: Vec<_> = (1..30).map(|number| format!("Player {number}.")).collect();
    names.push("x".repeat(20_000));
    let home = home_with(&names.iter().map(String::as_str).collect::<Vec<_>>());
    let out = home.run("import old", "").out;
    assert!(names[..29].iter().all(|name| out.contains(name)));
    for text in [out, home.run("review old/30.rawvf", "").out] {
        assert!(text.contains(&"x".repeat(64)) && !text.contains(&"x".repeat(65)));
    }
}

#[test]
fn a_claimed_win_is_the_loss_that_its_moves_make() {
    let home = Home::new();
    home.write("claim.saolei", LOST_AS_WON);
    home.run("import claim.saolei", "");
    assert_eq!(home.column("history", "result"), json!(["lost"]));
    assert!(home.json("best").is_empty());
}

#[test]
fn a_one_click_win_sets_no_best_time() {
    let home = Home::new();
    home.write("one.rawvf", include_bytes!("fixtures/one-click.rawvf"));
    home.write("two.rawvf", TWO_CLICKS);
    home.run("import one.rawvf two.rawvf", "");
    assert_eq!(home.column("stats", "best_time_ms"), json!([3500]));
    assert_eq!(home.column("best --any-3bv", "time_ms"), json!([3500]));
    let out = home.run("text --size 3x3 --mines 8", "1\n1 1\n").out;
    assert!(out.contains("won in no time") && !out.contains("best time"), "{out}");
}

#[test]
fn imported_and_played_games_of_a_level_are_one_list() {
    let home = home_with(&["Ann"]);
    home.run("import old", "");
    home.run("text --level beginner-8x8", "1\n4 4\nq\n1\n");
    assert_eq!(home.run("stats", "").out.matches("Beginner 8x8").count(), 1);
    assert_eq!(home.column("stats", "first_click"), json!(["opening", "safe"]));
    assert_eq!(home.column("best --first-click safe", "time_ms"), json!([1000]));
    assert!(!home.column("best --first-click opening", "time_ms").to_string().contains("1000"));
}

#[test]
fn a_deleted_game_stays_away_until_it_is_restored_or_named() {
    let (home, phone) = (home_with(&["Ann", "Ann"]), Home::new());
    let to_phone = || {
        phone.write("in", home.run("backup -", "").out);
        phone.json("import in")
    };
    home.run("import old", "");
    to_phone();
    assert!(home.run("history --delete 1", "").out.contains("--restore 1"));
    assert_eq!(home.json("import old")[0]["stay_deleted"], 1);
    assert_eq!(home.run("review 1", "").status, 1);
    assert_eq!(to_phone()[0]["deleted"], 1);
    assert_eq!(phone.column("history --deleted", "days_left"), json!([30]));

    assert_eq!([0, 1].map(|_| home.run("history --restore 1", "").status), [0, 1]);
    home.run("history --delete 1", "");
    assert_eq!(home.json("import old/1.rawvf")[0]["imported"], 1);
    to_phone();
    assert_eq!(phone.column("best", "time_ms"), json!([1000, 2000]));
}

#[cfg(unix)]
#[test]
fn the_history_screen_deletes_and_restores() {
    let home = home_with(&["Ann"]);
    home.run("import old", "");
    let mut pty = common::pty::Pty::start(&home, "--theme ascii");
    pty.keys("bx");
    pty.expect("restore it for 30 days");
    pty.keys("yu");
    pty.expect("30 days left");
    pty.keys("\r");
    pty.expect("No game was deleted");
    assert_eq!(home.column("history", "id"), json!([1]));
}

#[test]
fn each_import_that_brings_nothing_gives_its_true_cause() {
    let home = home_with(&[]);
    assert!(home.run("import old", "").out.contains("No replay was found"));
    home.write("empty.saolei", include_bytes!("fixtures/empty.saolei"));
    assert!(home.run("import empty.saolei", "").out.contains("backup holds no games"));
    home.write("old/mine.saolei", LOST_AS_WON);
    let run = home.run("import old", "");
    assert!(run.status == 1 && run.err.contains("mine.saolei: this is a backup"));
    assert!(!run.out.contains("No replay"));
    assert!(home.run("import -", LOST_AS_WON).out.contains("Imported 1 game"));
}

#[cfg(unix)]
#[test]
fn an_import_onto_a_full_disk_says_so() {
    use std::process::{Command, Stdio};
    let (home, mut limited) = (home_with(&["Ann"]), Command::new("sh"));
    limited.args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$0\" import old", common::PROGRAM]);
    limited.envs(home.environment()).current_dir(home.path(""));
    let child = limited.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let run = common::finish(child.unwrap(), b"");
    assert!(run.status == 1 && run.err.contains("the disk is full"), "{}", run.err);
    assert!(!run.out.contains("No replay"));
}

#[test]
fn a_resumed_win_is_no_best_time_in_any_format() {
    let home = Home::new();
    home.run("text --daily 2026-12-25", "1\n5 5\n");
    home.run("text --resume", common::daily_win("2026-12-25"));
    assert_eq!(home.column("history", "practice"), json!([false]));
    for file in ["win.evf", "win.rawvf"] {
        let elsewhere = Home::new();
        home.run(&format!("export last {file}"), "");
        elsewhere.write(file, home.read(file));
        elsewhere.run(&format!("import {file}"), "");
        assert_eq!(elsewhere.column("history", "practice_reasons"), json!([["marked-in-file"]]));
    }
}

#[test]
fn a_bots_game_is_practice_for_that_reason() {
    let home = Home::new();
    home.run("text --json --size 3x3 --mines 8", "1 1\n");
    home.run("text --board board.txt", format!("1\n{WIN}"));
    assert_eq!(home.column("history", "practice_reasons"), json!([["bot"], ["known-board"]]));
}

/// The last release with version 4 made this one: it merged a false win, and two dailies from a device
/// with a slow clock. That device had seen the second daily before it played it.
#[test]
fn what_version_4_got_wrong_is_put_right_and_its_imports_can_be_undone() {
    let home = Home::new();
    home.write("records.db", include_bytes!("fixtures/records-v4-merged.db"));
    assert_eq!(home.column("history", "id"), json!([3, 5, 6, 4, 1, 2]));
    assert_eq!(
        home.column("history", "result"),
        json!(["lost", "lost", "lost", "won", "won", "won"])
    );
    let reasons = json!([[], [], ["seen-daily"], [], ["later-daily"], []]);
    assert_eq!(home.column("history", "practice_reasons"), reasons);
    let undone = &home.json("import --undo")[0];
    assert_eq!([&undone["removed"], &undone["attempts"]], [2, 1]);
    assert_eq!(home.column("history", "practice"), json!([false, false, false, false]));
    assert_eq!(home.json("import --undo")[0]["removed"], 2);
    assert!(home.run("text --resume", WIN).out.contains("You win"));
}
