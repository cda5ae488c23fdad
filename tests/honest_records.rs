//! What counts, and what is never lost, with real processes and a real database.

mod common;

use common::{Home, WIN, eventually};
use rusqlite::Connection;
use serde_json::json;

const DAILY: &str = "--daily 2027-03-04";

fn database(home: &Home) -> Connection {
    Connection::open(home.path("records.db")).expect("the database")
}

/// Opens the start of the daily, abandons it, and says whether that game was practice.
fn daily_is_practice(home: &Home) -> bool {
    home.run(&format!("text {DAILY}"), "1\n5 5\nq\n1\n");
    home.column("history --limit 1", "practice") == json!([true])
}

#[test]
fn a_daily_is_practice_once_its_layout_was_shown_by_any_route() {
    let elsewhere = Home::new();
    let board = elsewhere.run(&format!("generate {DAILY}"), "").out;
    elsewhere.run(&format!("text --json {DAILY}"), "1 1\n1 2\n1 3\n1 4\n1 5\n1 6\n1 7\n1 8\n1 9\n");
    assert_eq!(elsewhere.run("export last friend.evf", "").status, 0);
    for (route, input, shows_it) in [
        ("text --mode no-guess --seed 20270304", "1\n5 5\n", true),
        ("text --json --daily 2027-03-04", "5 5\n", true),
        ("text --board daily.txt", "1\n5 5\n", true),
        ("generate --daily 2027-03-04", "", true),
        ("autoplay --daily 2027-03-04 --log moves", "", true),
        ("review friend.evf", "", true),
        ("autoplay --daily 2027-03-04", "", false),
        ("generate --daily 2027-03-05", "", false),
        ("text --daily 2027-03-04", "1\nf 1 1\n", false),
    ] {
        let home = Home::new();
        home.write("daily.txt", &board);
        home.write("friend.evf", elsewhere.read("friend.evf"));
        assert_eq!(home.run(route, input).status, 0, "{route}");
        assert_eq!(daily_is_practice(&home), shows_it, "{route}");
    }
}

#[test]
fn a_loss_that_was_left_unjudged_is_judged_for_the_statistics() {
    let home = Home::new();
    home.run("text --daily 2026-12-25", "1\n1 2\n");
    database(&home).execute_batch("UPDATE games SET blame = NULL").unwrap();
    assert_eq!(home.column("stats", "lost_to_mistakes"), json!([1]));
    let stored = database(&home).query_row("SELECT blame FROM games", [], |row| row.get(0));
    assert_eq!(stored, Ok("mistake".to_owned()));
}

#[test]
fn a_person_never_gets_a_bots_game_and_a_bot_takes_its_own_first() {
    let home = Home::new();
    home.run("text --json --board board.txt", "1 1\n");
    assert_eq!(home.run("text --resume", "").status, 1);
    assert!(!home.run("text", "").out.contains("Continue"));
    home.run("text --level expert", "1\n1 1\n");
    let (_own, first) = home.bot("--resume");
    assert_eq!([&first["mines_left"], &home.bot("--resume").1["mines_left"]], [2, 99]);
}

#[test]
fn fair_mode_protects_an_unavoidable_guess_that_is_taken_early() {
    let home = Home::new();
    home.write("early.txt", include_bytes!("fixtures/fair-early-5050.txt"));
    let replies = home.run("text --json --mode fair --board early.txt", "3 4\n1 1\n").json();
    assert_eq!(replies[2]["status"], "playing");
}

#[test]
fn moves_wait_while_another_program_holds_the_database() {
    let home = Home::new();
    let (mut bot, _) = home.bot("--board board.txt");
    bot.send("1 1");
    let other = database(&home);
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    bot.send("2 4");
    assert_eq!(bot.send("1 4")["status"], "lost");
    assert!(home.json("history").is_empty());
    drop(other);
    eventually("the loss in the history", || home.column("history", "result") == json!(["lost"]));
    assert_eq!(home.json("review last")[0]["moves"].as_array().unwrap().len(), 3);
}

#[test]
fn moves_wait_in_a_file_if_the_program_ends_while_the_database_is_held() {
    let home = Home::new();
    home.run("text --board board.txt", "1\n1 1\n");
    let other = database(&home);
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let run = home.run("text --resume", "2 4\n");
    assert!(run.err.contains("stored at the next start"), "{}", run.err);
    assert_eq!(home.run("text --resume", "").status, 1, "the stored game lacks its last move");
    let (mut killed, _) = home.bot("--board board.txt");
    killed.send("1 4");
    home.run(&format!("generate {DAILY}"), "");
    drop((killed, other));

    assert!(home.run("text --resume", "1 5\n2 5\n3 5\n").out.contains("You win"));
    assert_eq!(home.column("history", "result"), json!(["lost", "won"]));
    assert!(daily_is_practice(&home));
    assert_eq!(std::fs::read_dir(home.path("unsaved")).unwrap().count(), 0);
}

#[test]
fn waiting_moves_have_a_form_that_every_later_release_reads() {
    let home = Home::new();
    std::fs::create_dir(home.path("unsaved")).unwrap();
    home.write("unsaved/a", [include_str!("fixtures/unsaved-v1.jsonl"), "{\"cut sh"].concat());
    assert_eq!(home.column("history", "result"), json!(["won"]));
    assert_eq!(home.bot("--resume").1["rows"], json!(["001HH", "002HH", "001HH"]));
}

#[test]
fn the_coach_answers_while_the_database_is_held() {
    let home = Home::new();
    home.run("text --board board.txt", format!("1\n{WIN}").repeat(3));
    let other = database(&home);
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(home.run("coach", "").out.contains("3 games"));
}

#[test]
fn a_folder_that_another_machine_shares_gets_no_write_ahead_log() {
    let home = Home::new();
    home.run("text --board board.txt", format!("1\n{WIN}"));
    home.write("locks/shared", "");
    let (mut bot, _) = home.bot("--board board.txt");
    bot.send("1 4");
    assert!(!home.path("records.db-wal").exists() && !home.path("records.db-shm").exists());
    assert_eq!(home.column("history", "result"), json!(["won", "lost"]));
}

#[cfg(unix)]
#[test]
fn the_screen_shows_that_moves_wait_until_they_are_stored() {
    let home = Home::new();
    let mut pty = common::pty::Pty::start(&home, "--theme ascii --board board.txt");
    pty.keys("g^ ");
    pty.expect_board("..1##/..2##/..1##");
    let other = database(&home);
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    pty.keys("lll rg^ ");
    pty.expect("waiting to be saved: another program");
    drop(other);
    pty.wait_until("the sign to go", |pty| !pty.text().contains("waiting"));
    pty.keys("lll ");
    pty.expect("You lose");
    assert_eq!(home.column("history", "result"), json!(["lost", "lost"]));
}

#[cfg(target_os = "linux")]
#[test]
fn moves_that_waited_for_a_full_disk_are_stored_when_it_has_room() {
    use std::process::{Command, Stdio};
    let home = Home::new();
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; exec \"$0\" text --json --board board.txt", common::PROGRAM]);
    shell
        .envs(home.environment())
        .current_dir(home.path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let (mut bot, _) = common::Bot::new(shell.stderr(Stdio::null()).spawn().unwrap());
    let process = format!("--pid={}", bot.id());
    let limit = |bytes: &str| {
        assert!(Command::new("prlimit").args([&process, bytes]).status().unwrap().success())
    };
    bot.send("1 1");
    limit("--fsize=1:");
    bot.send("2 4");
    bot.send("1 5");
    let events = || {
        database(&home)
            .query_row("SELECT count(*) FROM events", [], |row| row.get::<_, i64>(0))
            .unwrap()
    };
    let stored = events();
    limit("--fsize=unlimited:");
    eventually("the two moves", || events() == stored + 2);
}

#[test]
fn the_journal_mode_is_set_again_after_another_tool_changed_it() {
    let home = Home::new();
    home.run("text --board board.txt", format!("1\n{WIN}"));
    database(&home).pragma_update(None, "journal_mode", "DELETE").unwrap();
    home.run("history", "");
    assert_eq!(
        database(&home).pragma_query_value(None, "journal_mode", |row| row.get(0)),
        Ok("wal".to_owned())
    );
}

#[cfg(unix)]
#[test]
fn records_in_a_read_only_folder_are_read_whatever_their_version() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    let fixtures: [&[u8]; 2] =
        [include_bytes!("fixtures/records-v1.db"), include_bytes!("fixtures/records-v2.db")];
    for fixture in fixtures {
        let (home, writable, work) = (Home::new(), Home::new(), Home::new());
        [&home, &writable].iter().for_each(|home| home.write("records.db", fixture));
        fs::copy(common::PROGRAM, work.path("saolei")).unwrap();
        for (path, mode) in
            [(work.path(""), 0o777), (home.path("records.db"), 0o444), (home.path(""), 0o555)]
        {
            fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        }
        for arguments in ["stats --json", "history --json", "export last game.rawvf"] {
            let mut command = std::process::Command::new(work.path("saolei"));
            command.args(arguments.split(' ')).envs(home.environment()).current_dir(work.path(""));
            // Permissions do not bind root.
            if fs::metadata(work.path("")).unwrap().uid() == 0 {
                command.uid(65534);
            }
            // A child of another test may still hold the new copy open for writing.
            let mut output = None;
            eventually("a start", || command.output().map(|ended| output = Some(ended)).is_ok());
            let output = output.unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            assert_eq!(output.stdout, writable.run(arguments, "").out.as_bytes());
        }
        assert_eq!(work.read("game.rawvf"), writable.read("game.rawvf"));
        assert!(home.read("records.db") == fixture);
        fs::set_permissions(home.path(""), Permissions::from_mode(0o700)).unwrap();
    }
}

#[test]
fn what_version_2_stored_opens_whole() {
    let home = Home::new();
    home.write("records.db", include_bytes!("fixtures/records-v2.db"));
    assert_eq!(home.column("history", "result"), json!(["won", "abandoned"]));
    assert_eq!(home.column("history", "practice"), json!([true, false]));
    assert_eq!(home.run("text --resume", "").status, 1);
    assert_eq!(home.bot("--resume").1["rows"], json!(["001HH", "002HH", "001HH"]));
    assert!(daily_is_practice(&home));
}

#[test]
fn a_daily_that_version_1_stored_stays_played() {
    let home = Home::new();
    home.write("records.db", include_bytes!("fixtures/records-v1.db"));
    let query = "SELECT daily FROM games WHERE daily IS NOT NULL AND width = 9";
    let date: String = database(&home).query_row(query, [], |row| row.get(0)).unwrap();
    assert!(home.run(&format!("text --daily {date}"), "1\n").out.contains("known board"));
}
