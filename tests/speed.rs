//! Counters, the race, wasted clicks and the player's own controls, in a pseudo-terminal.

#![cfg(unix)]

mod common;

use common::Home;
use common::pty::{LEFT, Pty, RIGHT};
use serde_json::json;

const GAME: &str = "--theme ascii --board board.txt";
const OPENED: &str = "..1##/..2##/..1##";
/// Wins in a minute, with a chord that opens nothing.
const SLOW_WIN: &str = "Board:\n000*0\n00000\n000*0\nEvents:\n0.0 lr (8 8)\n1.0 mr (40 8)\n\
    57.0 lc (56 24)\n57.0 lr (56 24)\n58.0 lc (72 8)\n58.0 lr (72 8)\n\
    59.0 lc (72 24)\n59.0 lr (72 24)\n60.0 lc (72 40)\n60.0 lr (72 40)\n";

fn with_settings(text: &str) -> (Home, Pty) {
    let home = Home::new();
    home.write("settings.toml", text);
    let pty = Pty::start(&home, GAME);
    (home, pty)
}

fn finish(pty: &mut Pty) {
    for (row, column) in [(2, 4), (1, 5), (2, 5), (3, 5)] {
        pty.click_cell(LEFT, row, column);
    }
}

#[test]
fn counters_run_during_a_game_and_the_result_has_the_scores() {
    let (_home, mut pty) = with_settings("counters = true\nshows_figures = true\n");
    pty.keys("g^  ");
    pty.expect("IOE 0.50");
    assert!(!pty.text().contains("Est. time"));
    finish(&mut pty);
    pty.expect("Correctness 0.83   Throughput 1.00");
}

#[test]
fn a_replay_shows_its_wasted_clicks_and_can_be_raced() {
    let home = Home::new();
    home.write("slow.rawvf", SLOW_WIN);
    let mut pty = Pty::start(&home, "replay --theme ascii slow.rawvf");
    pty.keys("c");
    pty.expect("Clicks: 6, of which 1 wasted. ZiNi clears the board in 5.");
    pty.expect("Est. time 60.0 s");
    pty.keys("\t");
    pty.expect("(1,3): this chord opened nothing.");
    pty.keys("r");
    pty.expect("Start at the marked cell, (1,1).");
    pty.keys(" ");
    pty.expect_board(OPENED);
    pty.expect("Even");
    pty.click_cell(LEFT, 2, 4);
    pty.expect("s ahead");
    finish(&mut pty);
    pty.expect("You beat the ghost by");
    pty.quit();
    assert_eq!(home.column("history", "practice"), json!([true]));
}

#[test]
fn flags_can_be_locked() {
    let (_home, mut pty) = with_settings("flags = \"off\"\n");
    pty.keys("g^ x");
    pty.expect_board(OPENED);
    pty.click_cell(RIGHT, 1, 4);
    pty.expect("Flags are switched off");
    pty.click_cell(LEFT, 2, 4);
    pty.expect_board("..1##/..22#/..1##");
}

#[test]
fn flags_can_be_automatic_and_a_left_click_need_not_chord() {
    let (_home, mut pty) = with_settings("flags = \"automatic\"\nleft_click_chords = false\n");
    pty.keys("g^ ");
    pty.expect_board(OPENED);
    pty.click_cell(LEFT, 2, 4);
    pty.click_cell(LEFT, 2, 4);
    pty.click_cell(LEFT, 1, 5);
    pty.expect_board("..1F1/..22#/..1F#");
}

#[test]
fn a_key_is_changed_in_the_settings_and_a_clash_is_named() {
    let (home, mut pty) = with_settings("");
    pty.keys("sGkkkkkk\rj\rq");
    pty.expect("q cannot be used: it always quits.");
    pty.keys("n");
    pty.expect("n is already the key for \"New game\". Press it again to swap the two.");
    pty.keys("nk\rz");
    pty.wait_until("the new key", |pty| pty.text().contains("Open, or chord      z"));
    pty.quit();
    let file = String::from_utf8(home.read("settings.toml")).unwrap();
    assert!(file.ends_with("[keys]\nflag = \"n\"\nnew-game = \"f\"\nopen = \"z\"\n"), "{file}");

    let mut pty = Pty::start(&home, GAME);
    pty.expect("f New");
    pty.expect("use the arrows and z. Right click or n flags.");
    pty.keys("G$ nkk^z");
    pty.expect_board("..1##/..2##/..1#F");
}
