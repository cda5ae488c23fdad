//! Hints, resuming, the viewer and the records, through the real program in a pseudo-terminal.

#![cfg(unix)]

mod common;

use common::Home;
use common::pty::{LEFT, Pty};
use serde_json::json;

const GAME: &str = "--theme ascii --board board.txt";

#[test]
fn a_hint_comes_in_steps_and_the_position_can_be_copied() {
    let home = Home::new();
    let mut pty = Pty::start(&home, GAME);
    pty.keys("g^ t");
    pty.expect("There is a safe cell");
    assert!(!pty.text().contains("[o]"));
    pty.keys("ttttttt");
    pty.expect("safe: [o]");
    pty.keys("c");
    pty.expect("saolei-1.mine");
    assert_eq!(home.read("saolei-1.mine"), b"5x3x2\n001HH\n002HH\n001HH\n");
}

#[test]
fn the_odds_are_help_which_cannot_erase_a_game() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "--theme ascii --size 2x2 --mines 1");
    pty.keys(" og");
    pty.expect("Chance of a mine at (1,2): 33.3%");
    pty.expect("Cannot set a record: you had help");
    pty.keys("n");
    pty.expect_board("##/##");
    pty.quit();
    assert_eq!(home.column("history", "result"), json!(["abandoned"]));
    assert_eq!(home.column("history", "practice"), json!([false]));
    assert_eq!(home.column("stats", "abandoned"), json!([1]));
}

#[test]
fn one_game_passes_between_the_front_ends_and_survives_a_kill() {
    let home = Home::new();
    home.run("text --board board.txt", "1\n1 1\n");
    let mut pty = Pty::start(&home, "--theme ascii");
    pty.expect_board("..1##/..2##/..1##");
    pty.click_cell(LEFT, 2, 4);
    pty.expect_board("..1##/..22#/..1##");
    pty.expect(" 001 ");
    pty.keys("$ ");
    pty.expect_board("..1##/..222/..1##");
    pty.signal("KILL");
    pty.end();
    assert!(home.run("text", "2\n1 5\n3 5\n").out.contains("You win"));
    assert!(home.json("history")[0]["time_ms"].as_u64() >= Some(1000));
}

#[test]
fn a_loss_is_explained_reviewed_and_played_on_from() {
    let home = Home::new();
    let mut pty = Pty::start(&home, GAME);
    pty.keys("g^ lll ");
    pty.expect("the numbers showed that this was a mine");
    pty.keys("v");
    pty.expect("Find a better move");
    pty.keys("t");
    pty.expect("(1,4): provably a mine");
    pty.keys("t");
    pty.wait_until("a proof", |pty| {
        !pty.text().contains("provably a mine") && pty.text().contains("[*] is a mine")
    });
    pty.keys("h");
    pty.expect("the first click");
    pty.keys("\t");
    pty.expect("provably a mine");
    pty.keys("\r");
    pty.expect_board("..1##/..2##/..1##");
    pty.keys("G$h u");
    pty.keys("g$ j j kh ");
    pty.expect("You win");
    pty.quit();
    assert_eq!(home.column("history", "result"), json!(["lost", "lost", "won"]));
}

#[test]
fn a_record_plays_to_its_end_and_is_exported() {
    let home = Home::new();
    home.run("text --board board.txt", format!("1\n{}", common::WIN));
    let mut pty = Pty::start(&home, "replay last --theme ascii");
    pty.expect("Won.");
    pty.keys("i");
    pty.expect("ZiNi");
    pty.keys("ie\r");
    pty.expect("Saved as saolei-5x3-2-0.");
    let text = pty.text();
    let file = text.split_whitespace().find(|word| word.starts_with("saolei-5x3")).unwrap();
    assert!(file.ends_with(".evf") && file.contains("s-20"), "{file}");
    assert_eq!(home.column(&format!("review {file}"), "won"), json!([true]));
}

#[test]
fn a_record_is_celebrated_and_shows_in_the_statistics_and_the_history() {
    let home = Home::new();
    let mut pty = common::pty::won(&home);
    pty.expect("New best time");
    pty.keys("i");
    pty.expect("1 played, 1 won");
    pty.keys("b");
    pty.expect("9x9/10");
    pty.keys("\r");
    pty.expect("Won.");
}

#[test]
fn a_no_guess_board_is_shared_by_the_command_on_the_end_screen() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "--theme ascii --level expert --mode no-guess");
    pty.keys("g^ ");
    pty.wait_until("an opening", |pty| pty.board().starts_with('.'));
    pty.keys(&format!("^{}j", " l".repeat(30)).repeat(16));
    pty.expect("--start 1,1");
    let text = pty.text();
    let options = text.lines().find_map(|line| line.trim().strip_prefix("saolei ")).unwrap();
    assert!(options.contains("--mode no-guess"));
    home.run("export last played.txt", "");
    let dealt = home.run(&format!("generate {options}"), "").out;
    assert_eq!(
        dealt.replace('S', "."),
        String::from_utf8(home.read("played.txt")).unwrap().replace('S', ".")
    );
}

#[test]
fn a_hopeless_search_for_a_board_can_be_cancelled() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "--size 1000x1000 --mines 700000 --mode no-guess");
    pty.keys(" ");
    pty.expect("Esc cancels");
    pty.keys("\x1b");
    pty.expect("Cancelled");
    pty.quit();
}

#[test]
fn the_automatic_player_can_be_watched() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "autoplay --board board.txt --start 1,1 --watch --theme ascii");
    pty.expect("safe");
    pty.keys("++++");
    pty.expect("1 of 1 won");
    pty.quit();
}

#[test]
fn playing_on_from_an_old_game_keeps_the_one_under_way() {
    let home = Home::new();
    home.run("text --board board.txt", "1\n1 4\n");
    let mut pty = Pty::start(&home, GAME);
    pty.keys("g^ b\r\r");
    pty.expect("is kept");
    pty.quit();
    assert_eq!(home.column("history", "result"), json!(["lost"]));
    Pty::start(&home, "--theme ascii").expect_board("..1##/..2##/..1##");
}

#[test]
fn a_small_window_gives_up_board_to_show_the_whole_hint() {
    let home = Home::new();
    let mut pty = Pty::spawn(common::pty::command(&home, "--seed 3"), 20, 12);
    pty.keys(" t");
    pty.expect("[1/3]");
    pty.keys("t");
    pty.expect("[✹]");
}
