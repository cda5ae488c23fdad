//! The full-screen game in a Windows console, driven by the records that the console API defines.
//!
//! Wine cannot show the screen, so each test reads back the game that was stored. They need
//! `xtask/windows/console.c`, which `cargo xtask windows` builds and names in `SAOLEI_CONSOLE`.

#![cfg(windows)]

mod common;

use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};

use common::{Home, PROGRAM};

const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const CTRL_BREAK_EVENT: u32 = 1;
const CTRL_CLOSE_EVENT: u32 = 2;
const RIGHT_ALT: u32 = 0x01;
const LEFT_ALT: u32 = 0x02;
const LEFT_CTRL: u32 = 0x08;
const LEFT_BUTTON: u32 = 1;
const RIGHT_BUTTON: u32 = 2;
const MOUSE_MOVED: u32 = 1;
const DOUBLE_CLICK: u32 = 2;

const GAME: &str = "--board board.txt";

/// A press and its release. `key` is the virtual key, and `typed` what it types.
fn stroke(key: char, typed: char, held: u32) -> String {
    let (key, typed) = (u32::from(key), u32::from(typed));
    format!("key 1 {key} {typed} {held} key 0 {key} {typed} {held} ")
}

fn plain_stroke(typed: char) -> String {
    // The virtual keys of other characters depend on the layout, and crossterm needs none.
    let is_own_key = typed.is_ascii_alphanumeric() || typed == ' ' || typed == '\r';
    stroke(if is_own_key { typed.to_ascii_uppercase() } else { '\0' }, typed, 0)
}

fn typing(text: &str) -> String {
    text.chars().map(|typed| plain_stroke(typed) + "send ").collect()
}

fn pasting(text: &str) -> String {
    text.chars().map(plain_stroke).collect::<String>() + "send "
}

/// A record has the buttons that are down, and not the one that changed.
fn mouse(x: u16, buttons: u32, flags: u32) -> String {
    format!("mouse {x} 10 {buttons} {flags} send ")
}

/// Runs the game to its end, which must be orderly.
fn play(home: &Home, arguments: &str, steps: &[String]) {
    let mut console = Command::new(std::env::var_os("SAOLEI_CONSOLE").expect("SAOLEI_CONSOLE"));
    console.envs(home.environment()).current_dir(home.path("")).creation_flags(CREATE_NO_WINDOW);
    console.env("CONSOLE_COMMAND", format!("\"{PROGRAM}\" {arguments}"));
    console.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let run = common::finish(console.spawn().expect("the console"), steps.concat().as_bytes());
    assert_eq!((run.out.as_str(), run.err.as_str()), ("0 restored", ""));
}

/// The rows of the unfinished game, separated by `/`.
fn stored(home: &Home) -> String {
    let state = &home.json("text --resume")[0];
    let rows = state["rows"].as_array().expect("rows").iter().filter_map(|row| row.as_str());
    rows.collect::<Vec<_>>().join("/")
}

#[test]
#[ignore = "run by cargo xtask windows"]
fn a_key_is_played_once_for_its_press_and_release() {
    let home = Home::new();
    play(&home, GAME, &[typing("ghh lllfjjｆq")]);
    assert_eq!(stored(&home), "001FH/002HH/001FH");
}

#[test]
#[ignore = "run by cargo xtask windows"]
fn alt_gr_types_and_other_chords_and_pastes_do_nothing() {
    let home = Home::new();
    let steps = [
        typing("ghh "),
        stroke('N', 'n', LEFT_ALT) + "send ",
        stroke('N', '\0', RIGHT_ALT | LEFT_CTRL) + "send ",
        stroke('Z', '\x1a', LEFT_CTRL) + "send ",
        pasting("not a game\r"),
        // Some layouts type `$`, which goes to the right edge, with AltGr.
        stroke('4', '$', RIGHT_ALT | LEFT_CTRL) + "send ",
        typing("f"),
        stroke('C', '\x03', LEFT_CTRL) + "send ",
    ];
    play(&home, GAME, &steps);
    assert_eq!(stored(&home), "001HF/002HH/001HH");
}

#[test]
#[ignore = "run by cargo xtask windows"]
fn the_editor_takes_a_paste() {
    let home = Home::new();
    play(&home, "study", &[pasting("3x2x1\r1HH\rHHH\r"), typing("cq")]);
    assert_eq!(home.read("saolei-1.mine"), b"3x2x1\n1HH\nHHH\n");
}

#[test]
#[ignore = "run by cargo xtask windows"]
fn mouse_records_flag_drag_and_open() {
    let home = Home::new();
    let steps = [
        // The second press is reported as a double click, and takes the flag away again.
        [mouse(20, RIGHT_BUTTON, 0), mouse(20, 0, 0)].concat(),
        [mouse(20, RIGHT_BUTTON, DOUBLE_CLICK), mouse(20, 0, 0)].concat(),
        [mouse(40, RIGHT_BUTTON, 0), mouse(40, 0, 0)].concat(),
        [mouse(50, LEFT_BUTTON, 0), mouse(44, LEFT_BUTTON, MOUSE_MOVED), mouse(44, 0, 0)].concat(),
        typing("q"),
    ];
    // The board fills the window, with two columns to a cell, and is too full for an opening.
    play(&home, "--size 100x100 --mines 9998 --first-click safe", &steps);
    let rows = stored(&home).replace(['7', '8'], "N");
    assert!(rows.contains("FHN") && rows.matches('F').count() == 1, "{}", rows.replace('H', ""));
}

#[test]
#[ignore = "run by cargo xtask windows"]
fn closing_the_window_or_ctrl_break_stores_the_clock_and_restores_the_console() {
    for event in [CTRL_CLOSE_EVENT, CTRL_BREAK_EVENT] {
        let home = Home::new();
        play(&home, GAME, &[typing("ghh "), format!("sleep 3000 control {event}")]);
        home.run("text --resume", "1 4\n");
        let time_ms = home.column("history", "time_ms")[0].as_u64();
        assert!(time_ms >= Some(2000), "{event}: {time_ms:?}");
    }
}
