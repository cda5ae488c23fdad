//! Today's dailies and challenges, through the real program.

mod common;

use common::{Home, daily_win};
use serde_json::{Value, json};

/// Wins `board.txt` in line mode, from its first cell.
const WIN: &str = "1\n1 1\n2 4\n1 5\n2 5\n3 5\n0\n";

fn win(date: &str) -> String {
    format!("1\n{}", daily_win(date))
}

#[cfg(unix)]
fn today_in(home: &Home, zone: &str) -> Value {
    let output = home.command("today --json").env("TZ", zone).output().expect("it runs");
    serde_json::from_slice(&output.stdout).expect("one object")
}

fn link(home: &Home, options: &str) -> String {
    home.json(&format!("share last {options}"))[0]["link"].as_str().expect("a link").into()
}

#[test]
#[cfg(unix)]
fn the_day_turns_at_the_players_own_midnight() {
    let home = Home::new();
    assert_ne!(today_in(&home, "<+14>-14")["date"], today_in(&home, "<-12>12")["date"]);
}

#[test]
fn todays_win_begins_a_streak_and_an_earlier_days_does_not() {
    let home = Home::new();
    home.run("text --daily 2020-01-01", win("2020-01-01"));
    let fresh = home.json("today").remove(0);
    assert_eq!(
        [&fresh["streak"], &fresh["puzzle"], &fresh["boards"][0]["result"]],
        [&json!(0), &Value::Null, &Value::Null]
    );
    let date = fresh["date"].as_str().unwrap();
    home.run(&format!("text --daily {date}"), win(date));
    home.run(&format!("text --daily {date} --level expert"), "1\n9 16\nq\n0\n");
    let today = home.json("today").remove(0);
    let results = [0, 1, 2].map(|level| today["boards"][level]["result"].clone());
    assert_eq!(results, [json!("won"), Value::Null, json!("playing")]);
    assert_eq!([&today["streak"], &today["best_streak"]], [1, 1]);
    assert!(home.run("today", "").out.contains("1 day in a row"));
}

#[test]
fn asking_for_a_daily_that_was_left_goes_on_with_it() {
    let home = Home::new();
    home.run("text --daily 2027-01-31", "1\n5 5\nq\n0\n");
    home.run("text --daily 2027-01-31", win("2027-01-31"));
    assert_eq!(home.column("history", "practice"), json!([false]));
}

#[test]
fn a_friend_gets_the_board_the_start_the_name_and_the_time() {
    let [sender, friend] = [(); 2].map(|()| Home::new());
    sender.run("text --board board.txt", WIN);
    let time_ms = sender.column("history", "time_ms")[0].clone();
    let whole = link(&sender, "--name <b>雷\x1b[2J --site https://example.org/mines/#/today");
    assert!(whole.starts_with("https://example.org/mines/#challenge="), "{whole}");
    for form in [whole.clone(), format!("{whole}."), whole[whole.find('#').unwrap()..].into()] {
        let first = &friend.run(&format!("text --json --challenge {form}"), "").json()[0];
        assert_eq!(first["challenge"], json!({"name": "<b>雷\u{fffd}[2J", "time_ms": time_ms}));
        assert_eq!(first["start"], json!([1, 1]));
    }
    friend.run(&format!("text --challenge {whole}"), "1\n1 1\nq\n0\n");
    let race = friend.run(&format!("text --challenge {whole}"), WIN.replace("1 1\n", "")).out;
    assert!(race.contains("Can you beat that?") && race.contains("saolei share last"), "{race}");
    assert!(!race.contains("Cannot set a record"), "{race}");
    assert!(link(&friend, "").starts_with("#challenge="));
}

#[test]
fn a_challenge_on_an_unplayed_daily_is_the_real_attempt() {
    let [sender, friend] = [(); 2].map(|()| Home::new());
    sender.run("text --daily 2027-01-31", win("2027-01-31"));
    let message = sender.run("share last", "").out;
    assert!(
        message.starts_with("saolei daily 2027-01-31, Beginner\nWon in")
            && message.lines().count() == 4
    );
    for _ in 0..2 {
        friend.run(&format!("text --challenge {}", link(&sender, "")), win("2027-01-31"));
    }
    assert_eq!(friend.column("history", "practice_reasons"), json!([[], ["seen-daily"]]));
}

#[test]
fn a_loss_makes_no_challenge_and_a_broken_link_names_its_fault() {
    let home = Home::new();
    home.run("text --board board.txt", WIN);
    let link = link(&home, "");
    let cut = home.run(&format!("text --challenge {}", &link[..link.len() - 3]), "");
    assert!(cut.status == 1 && cut.err.contains("cut short"), "{}", cut.err);
    home.run("text --board board.txt", "1\n1 1\n1 4\n0\n");
    let lost = home.run("share last", "");
    assert!(lost.status == 1 && lost.err.contains("Only a win"), "{}", lost.err);
}
