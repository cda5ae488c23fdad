//! Whole games through the real program in a pseudo-terminal.

#![cfg(unix)]

mod common;

use common::Home;
use common::pty::{
    self, CLOSED, DRAG, GAME, HOVER, LEFT, MIDDLE, OPENED, Pty, RIGHT, WHEEL_DOWN, opened,
};
use serde_json::json;

#[test]
fn a_game_is_won_and_lost_by_mouse() {
    let home = Home::new();
    let mut pty = opened(&home);
    for (row, column) in [(2, 4), (1, 5), (2, 5), (3, 5)] {
        pty.click_cell(LEFT, row, column);
    }
    pty.expect("You win");
    pty.expect_board("..1F1/..222/..1F1");
    assert!(!pty.text().contains("3BV"));
    pty.keys("f");
    pty.expect("The fewest clicks that clear this board");
    pty.keys("a\r");
    pty.expect("Retry");
    // Each figure stands above its label.
    let (x, y) = pty.find("3BV ");
    assert_eq!(pty.emulator.screen().contents_between(y - 1, x, y - 1, x + 3).trim(), "5");

    pty.click(LEFT, pty.find("Retry"));
    pty.expect_board(CLOSED);
    pty.click_cell(RIGHT, 2, 5);
    pty.click_cell(LEFT, 1, 4);
    pty.expect("You lose");
    pty.expect_board("###!#/####X/###*#");

    pty.click(LEFT, pty.find("x_x"));
    pty.expect_board(CLOSED);
    pty.quit();
    assert_eq!(home.column("history", "result"), json!(["won", "lost"]));
}

#[test]
fn a_game_is_won_and_lost_by_keys() {
    let home = Home::new();
    let mut pty = Pty::start(&home, GAME);
    pty.keys("g^ \x1b[C\x1b[C\x1b[Cf");
    pty.expect_board("..1F#/..2##/..1##");
    pty.keys("h\r\t \t G ");
    pty.expect("You win");
    pty.keys("rg$h ");
    pty.expect("You lose");
}

#[test]
fn a_cell_is_pressed_while_held_and_dragging_off_cancels() {
    let home = Home::new();
    let mut pty = Pty::start(&home, GAME);
    pty.press(LEFT, pty.cell(1, 4));
    pty.expect_board("###_#/#####/#####");
    pty.press(DRAG, (0, 0));
    pty.release(LEFT, (0, 0));
    pty.press(RIGHT, pty.cell(3, 4));
    pty.expect_board("#####/#####/###F#");
}

#[test]
fn all_four_chords_work() {
    let chords: [fn(&mut Pty, pty::Spot); 4] = [
        |pty, number| pty.click(LEFT, number),
        |pty, number| pty.click(MIDDLE, number),
        |pty, number| {
            pty.press(LEFT, number);
            pty.click(RIGHT, number);
        },
        |pty, number| pty.click(LEFT, number),
    ];
    for (way, chord) in chords.into_iter().enumerate() {
        let home = Home::new();
        let mut pty = opened(&home);
        pty.press(RIGHT, pty.cell(1, 4));
        // The last is the 1.5-click, in which the right button stays down.
        if way < 3 {
            pty.release(RIGHT, pty.cell(1, 4));
        }
        let number = pty.cell(1, 3);
        chord(&mut pty, number);
        pty.expect_board("..1F#/..22#/..1##");
    }
}

#[test]
fn one_button_and_the_keys_at_the_pointer_are_enough() {
    let home = Home::new();
    let mut pty = opened(&home);
    pty.keys("x");
    pty.click_cell(LEFT, 1, 4);
    pty.press(HOVER, pty.cell(3, 4));
    pty.keys("ｆ");
    pty.press(HOVER, pty.cell(2, 5));
    pty.keys(" ");
    pty.expect_board("..1F#/..2#2/..1F#");
}

#[test]
fn a_pause_hides_the_board_and_ignores_moves() {
    let home = Home::new();
    let mut pty = opened(&home);
    pty.keys("p");
    pty.expect("Paused");
    assert!(!pty.board().contains(['#', '1']));
    pty.keys("$fp");
    pty.expect_board(OPENED);
}

#[test]
fn any_resize_loses_nothing() {
    let home = Home::new();
    let mut pty = opened(&home);
    for (columns, rows) in [(1, 1), (200, 3), (3, 60), (80, 24)] {
        pty.resize(columns, rows);
        pty.keys("lh");
    }
    pty.keys("g$f");
    pty.expect_board("..1#F/..2##/..1##");
}

#[test]
fn expert_fits_and_a_larger_board_scrolls() {
    let home = Home::new();
    assert_eq!(Pty::start(&home, "--theme ascii --level expert").text().matches('#').count(), 480);
    let mut pty = Pty::start(&home, "--theme ascii --size 1000x1000 --mines 9");
    pty.expect("row 501, column 501");
    pty.keys("g$");
    pty.expect("row 1, column 1000");
    pty.press(WHEEL_DOWN, (40, 10));
    pty.expect("row 4, column 1000");
}

#[test]
fn settings_are_changed_by_mouse_and_keys_and_remembered() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "");
    pty.click(LEFT, pty.find("Settings"));
    pty.expect("Back");
    pty.click(LEFT, pty.find("ASCII"));
    pty.keys("gj4j2j3\r");
    pty.expect_board("####/####");
    pty.keys("sGl");
    pty.expect("简体中文");
    pty.quit();

    let mut pty = Pty::spawn(pty::command(&home, ""), 80, 24);
    pty.expect("自定义 4x2，3 雷");
    pty.expect_board("####/####");
    assert_eq!(home.run("text --json", "").json()[0]["mines_left"], 10);
}

#[test]
fn a_broken_settings_file_is_named_and_kept() {
    let home = Home::new();
    home.write("settings.toml", "level = \"casual\"\ntheme = \n");
    let mut pty = Pty::start(&home, "");
    pty.expect("line 2");
    pty.keys("sl\r");
    pty.expect("Casual 10x10");
    pty.quit();
    assert_eq!(home.read("settings.toml"), b"level = \"casual\"\ntheme = \n");
}

#[test]
fn neither_enter_nor_a_half_typed_number_changes_what_was_not_asked_for() {
    let home = Home::new();
    let mut pty = opened(&home);
    pty.keys("sjjj120");
    pty.expect("Too many mines");
    pty.keys("s");
    pty.keys("sGkkkl\rg$ff");
    pty.expect_board("..1#?/..2##/..1##");
    pty.keys("n");
    pty.expect_board(CLOSED);
    assert!(pty.text().contains("5x3, 2 mines"));
}

#[test]
fn the_saved_level_outlasts_a_resumed_game() {
    let home = Home::new();
    home.write("settings.toml", "level = 'expert'");
    home.run("text --board board.txt", "1\n1 1\n");
    let mut pty = Pty::start(&home, "--theme ascii");
    pty.expect_board(OPENED);
    pty.keys("n");
    pty.expect("Expert 30x16, 99 mines");
}

#[test]
fn a_position_is_edited_explained_and_played_on() {
    let home = Home::new();
    home.write("position.mine", "5x3x2\n001HH\n002HH\n001HH\n");
    let mut pty = Pty::start(&home, "study position.mine --theme ascii");
    pty.expect_board("..1*o/..2oo/..1*o");
    pty.keys("kh3");
    pty.expect("This position is impossible");
    assert!(pty.text().contains("(1,3)") && !pty.text().contains("Play on"));
    pty.keys("uo");
    pty.expect_board("..1##/..2o#/..1##");
    pty.keys("\r");
    pty.expect("practice that began part-way");
    pty.expect_board(OPENED);
    for (row, column) in [(2, 4), (1, 5), (2, 5), (3, 5)] {
        pty.click_cell(LEFT, row, column);
    }
    pty.expect("You win");
    pty.quit();
    assert_eq!(home.column("history", "practice"), json!([true]));
}

#[test]
fn a_position_is_pasted_painted_resized_and_saved() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "study --theme ascii");
    pty.keys("\x1b[200~quit now\x1b[201~");
    pty.expect("The pasted text: ");
    pty.keys("o\x1b[200~3x2x1\rHHH\rHHH\r\x1b[201~");
    pty.expect_board("###/###");
    let (first, second, flag) = (pty.cell(1, 1), pty.cell(2, 1), pty.cell(1, 2));
    pty.press(LEFT, first);
    pty.press(DRAG, second);
    pty.release(LEFT, second);
    pty.click(RIGHT, flag);
    pty.keys("s4\t\t2\r+-c");
    pty.expect("saolei-1.mine");
    assert_eq!(home.read("saolei-1.mine"), b"4x2x2\n1FHH\n1HHH\n");
}

#[test]
fn the_result_card_ranks_a_win_and_leads_from_a_mistake_to_its_review() {
    let home = Home::new();
    let mut pty = common::pty::won(&home);
    pty.expect("New best time");
    pty.expect("Your first record");
    pty.click(LEFT, pty.find("New game"));
    pty.expect_board(&["#########"; 9].join("/"));

    let mut pty = opened(&home);
    pty.click_cell(LEFT, 1, 4);
    pty.expect("Easily done");
    pty.click(LEFT, pty.find("v Review"));
    pty.expect("Find a better move");
}
