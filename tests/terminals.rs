//! How the real program gets on with terminals, shells and their conventions.

#![cfg(unix)]

mod common;

use common::pty::{self, GAME, LEFT, OPENED, Pty, RIGHT, opened};
use common::{Home, PROGRAM, eventually};
use portable_pty::CommandBuilder;

/// Runs `script` in a shell with job control, where `$0` is the program.
fn in_shell(home: &Home, script: &str) -> Pty {
    let mut command = pty::command(home, "");
    *command.get_argv_mut() = ["sh", "-mc", script, PROGRAM].map(Into::into).into();
    let mut pty = Pty::spawn(command, 80, 24);
    pty.expect("Quit");
    pty.click_cell(LEFT, 1, 1);
    pty.expect_board(OPENED);
    pty
}

fn with(home: &Home, arguments: &str, variable: &str, value: &str) -> CommandBuilder {
    let mut command = pty::command(home, arguments);
    command.env(variable, value);
    command
}

#[test]
fn the_terminal_is_restored_however_the_game_ends_and_the_game_is_kept() {
    for way in ["q", "\x03", "TERM", "INT", "HUP"] {
        let home = Home::new();
        let mut pty = opened(&home);
        assert!(!pty.is_restored());
        if way.len() == 1 {
            pty.keys(way)
        } else {
            pty.signal(way)
        }
        assert_eq!(pty.end().success(), way.len() == 1);
        assert!(pty.is_restored(), "{way}");
        Pty::start(&home, "--theme ascii").expect_board(OPENED);
    }
}

#[test]
fn a_hang_up_ends_the_process_with_or_without_a_signal() {
    use std::io::Read;
    for gets_signal in [true, false] {
        let (home, pair) =
            (Home::new(), portable_pty::native_pty_system().openpty(Default::default()).unwrap());
        let mut command = pty::command(&home, GAME);
        command.set_controlling_tty(gets_signal);
        let mut child = pair.slave.spawn_command(command).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
        drop(pair);
        eventually("the program's end", || child.try_wait().unwrap().is_some());
    }
}

#[test]
fn odd_input_harms_nothing() {
    let home = Home::new();
    let mut pty = opened(&home);
    pty.keys("\x1b[<0;0;0M\x1b[<0;0;0m\x1b[<0;999;999M\x1b[<0;999;999m[<0;12;3M[<0;12;3m");
    pty.keys(&"lh".repeat(3000));
    pty.keys("g$f");
    pty.expect_board("..1#F/..2##/..1##");
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_continued() {
    // The second is a script that waits for the game, and so has to stop with it.
    for game in [format!("\"$0\" {GAME}"), format!("sh -c '\"$0\" {GAME}; true' \"$0\"")] {
        let home = Home::new();
        let mut pty = in_shell(&home, &format!("{game}; echo Prompt; read line; fg"));
        pty.keys("\x1a");
        pty.expect("Prompt");
        assert!(pty.is_restored());
        pty.keys("\n");
        pty.expect_board(OPENED);
        pty.click_cell(RIGHT, 1, 4);
        pty.expect_board("..1F#/..2##/..1##");
        pty.quit();
    }
}

#[test]
fn a_game_killed_while_suspended_leaves_the_shell_alone() {
    let home = Home::new();
    let script =
        format!("\"$0\" {GAME}; echo Prompt; read line; kill %1; bg; wait %1; echo Ended $?");
    let mut pty = in_shell(&home, &script);
    pty.keys("\x1a");
    pty.expect("Prompt");
    pty.keys("\n");
    let rest = String::from_utf8(pty.output.iter().flatten().collect()).unwrap();
    assert!(rest.contains("Ended 143") && !rest.contains('\x1b'), "{rest}");
}

#[test]
fn without_job_control_ctrl_z_neither_stops_nor_pauses_the_game() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "--theme ascii --level expert");
    pty.keys(" \x1a");
    pty.signal("TSTP");
    pty.keys("x");
    pty.expect("Flag mode");
    assert!(!pty.text().contains("paused"));
    pty.quit();
}

#[test]
fn neither_a_paste_nor_an_unbound_chord_is_played() {
    let home = Home::new();
    let mut pty = opened(&home);
    assert!(pty.emulator.screen().bracketed_paste());
    pty.keys("\x1b[200~nonsense, quit\r\x1b[201~\x1bn\x1bq\x0e\x1b\x0eg$f");
    pty.expect_board("..1#F/..2##/..1##");
}

#[test]
fn a_release_that_names_no_button_lets_go_of_the_right_one() {
    const RELEASE: u8 = 3;
    let home = Home::new();
    let mut pty = opened(&home);
    for (button, row, column) in [(RIGHT, 1, 4), (LEFT, 2, 5)] {
        let (x, y) = pty.cell(row, column);
        for code in [button, RELEASE] {
            let report = [code, x as u8 + 1, y as u8 + 1].map(|n| char::from(32 + n));
            pty.keys(&format!("\x1b[M{}", String::from_iter(report)));
        }
    }
    pty.expect_board("..1F#/..2#2/..1##");
}

#[test]
fn a_dumb_terminal_gets_line_mode_and_no_escape_sequence() {
    let home = Home::new();
    home.write("position.mine", "4x1x1\nH1HH\n");
    for (arguments, said) in [
        ("--board board.txt", "You lose"),
        ("analyze position.mine", "50%"),
        ("hint position.mine", "is safe"),
        ("stats", "Finish a game"),
        ("autoplay --games 50", "of 50"),
        ("--help", "Usage"),
    ] {
        let mut command = with(&home, arguments, "TERM", "dumb");
        // Libraries take this as a reason to use colour.
        command.env("CI", "true");
        let mut pty = Pty::spawn(command, 80, 24);
        if arguments.starts_with("--board") {
            pty.keys("1\n1 4\n0\n");
        }
        let all = String::from_utf8(pty.output.iter().flatten().collect()).unwrap();
        assert!(all.contains(said) && !all.contains('\x1b'), "{all:?}");
    }
}

#[test]
fn a_window_of_no_size_is_taken_for_what_the_shell_says_or_the_usual() {
    let home = Home::new();
    for (lines, keys_row) in [("", 23), ("30", 29)] {
        let mut command = with(&home, GAME, "LINES", lines);
        command.env_remove("COLUMNS");
        let mut pty = Pty::spawn(command, 0, 0);
        pty.expect("Quit");
        assert_eq!(pty.find("Quit").1, keys_row);
    }
}

#[test]
fn no_color_means_no_colour() {
    let home = Home::new();
    let mut command = pty::command(&home, "--board board.txt");
    command.env("NO_COLOR", "1");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.keys("g^ to");
    pty.expect("safe cell");
    let screen = pty.emulator.screen();
    let cells: Vec<_> = (0..24)
        .flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)))
        .collect();
    assert!(
        cells.iter().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2])
    );
    assert!(cells.iter().any(|cell| cell.inverse()));
}

#[test]
fn a_theme_in_the_settings_outranks_no_color() {
    let home = Home::new();
    home.write("settings.toml", "theme = 'dark'");
    let mut pty = Pty::spawn(with(&home, "", "NO_COLOR", "1"), 80, 24);
    pty.expect("Quit");
    let (x, y) = pty.find("^_^");
    assert_ne!(pty.emulator.screen().cell(y, x).unwrap().bgcolor(), vt100::Color::Default);
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_first_that_we_have() {
    for ([listed, all, lang], word) in [
        (["ja:zh_CN", "", "en_US.UTF-8"], "统计"),
        (["ja:zh_HK:zh_CN", "", ""], "統計"),
        (["en:zh_CN", "zh_CN", ""], "statistics"),
        (["ja", "", "zh_TW.UTF-8"], "統計"),
        (["", "C", "zh_CN.UTF-8"], "statistics"),
    ] {
        let home = Home::new();
        let mut command = home.command("--help");
        command.envs([("LANGUAGE", listed), ("LC_ALL", all), ("LC_MESSAGES", ""), ("LANG", lang)]);
        let help = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(help.contains(word), "{listed} {all} {lang}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_xdg_variables_name_the_folders_if_they_are_absolute() {
    let home = Home::new();
    std::fs::create_dir_all(home.path("config/saolei")).unwrap();
    home.write("config/saolei/settings.toml", "\nlevle = 'expert'");
    let play = |data: &std::path::Path| {
        let mut command = home.command("text --json --board board.txt");
        command.env_remove("SAOLEI_HOME").env("HOME", home.path(""));
        command.env("XDG_CONFIG_HOME", home.path("config")).env("XDG_DATA_HOME", data);
        common::finish(command.spawn().unwrap(), b"1 1\n")
    };
    let warning = play(&home.path("data")).err;
    assert!(warning.contains("line 2") && warning.contains("The nearest is level."), "{warning}");
    assert!(home.path("data/saolei/records.db").exists());
    play("relative".as_ref());
    assert!(home.path(".local/share/saolei/records.db").exists());
}
