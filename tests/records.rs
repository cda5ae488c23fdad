//! The database, with real processes and real files.

mod common;

use common::{Home, WIN};
use serde_json::json;

/// Won by any first click, so that a game counts without its board being known.
const SURE_WIN: &str = "text --size 3x3 --mines 8";

#[test]
fn a_killed_game_goes_on_from_its_last_move() {
    let home = Home::new();
    let (mut bot, _) = home.bot("--level expert --mode fair");
    bot.send("f 1 1");
    let shown = bot.send("8 8");
    assert_eq!(home.run("text --json --resume", "").status, 1, "a live game is not to be taken");
    drop(bot);
    assert_eq!(home.bot("--resume").1, shown);
}

#[test]
fn eight_instances_at_once_lose_nothing() {
    let home = Home::new();
    let start = |_| home.command("text --board board.txt").spawn().unwrap();
    let input = format!("1\n{WIN}").repeat(10) + "1\n1 1\n";
    std::thread::scope(|scope| {
        for child in (0..8).map(start).collect::<Vec<_>>() {
            scope.spawn(|| assert_eq!(common::finish(child, input.as_bytes()).err, ""));
        }
    });
    assert_eq!(home.column("history", "result"), json!(vec!["won"; 80]));
    let resumed: Vec<_> = (0..8).map(|_| home.bot("--resume")).collect();
    assert!(resumed.iter().all(|(_, state)| state["status"] == "playing"));
    assert_eq!(home.run("text --resume", "").status, 1);
}

#[test]
fn practice_is_in_the_history_but_not_in_the_statistics() {
    let home = Home::new();
    home.run(SURE_WIN, "1\n1 1\n1\nh\n1 1\n");
    home.run(&format!("{SURE_WIN} --json"), "1 1\n");
    home.run(&format!("{SURE_WIN} --seed 1"), "1\n2 2\n");
    home.run("text --daily 2026-12-25 --level expert", "1\n9 16\nq\n1\n9 16\nq\n1\n");
    assert_eq!(home.column("history", "practice"), json!([false, true, true, true, false, true]));
    assert_eq!(home.column("history --limit 2", "result"), json!(["abandoned", "abandoned"]));
    assert_eq!(home.column("stats", "mode"), json!(["no-guess", "standard"]));
    assert_eq!(home.column("stats", "games"), json!([1, 1]));
    assert_eq!(home.column("stats", "best_time_ms"), json!([null, null]));
}

#[test]
fn a_resumed_win_counts_but_sets_no_record() {
    let home = Home::new();
    home.run("text --daily 2026-12-25", "1\n5 5\n");
    let out = home.run("text --resume", common::daily_win("2026-12-25")).out;
    assert!(out.contains("You win") && !out.contains("best time"));
    assert_eq!(
        (home.column("stats", "wins"), home.column("stats", "best_time_ms")),
        (json!([1]), json!([null]))
    );
}

fn assert_playable_and_untouched(home: &Home, cause: &str) {
    let before = home.read("records.db");
    let run = home.run("text --board board.txt", format!("1\n{WIN}1\n{WIN}"));
    assert_eq!(
        (run.status, run.out.matches("You win").count(), run.err.lines().count()),
        (0, 2, 1)
    );
    assert!(run.err.contains("records.db") && run.err.contains(cause), "{}", run.err);
    assert_eq!(home.run("history", "").status, 1);
    assert!(home.read("records.db") == before);
}

#[test]
fn a_damaged_database_is_reported_once_and_left_alone() {
    let damages: [fn(&mut Vec<u8>); 3] =
        [|bytes| bytes.fill(b'x'), |bytes| bytes.truncate(5000), |bytes| bytes[4096..].fill(0xAA)];
    for damage in damages {
        let home = Home::new();
        home.run(SURE_WIN, "1\n1 1\n");
        let mut bytes = home.read("records.db");
        damage(&mut bytes);
        home.write("records.db", bytes);
        assert_playable_and_untouched(&home, "damaged");
    }
}

#[test]
fn a_newer_database_is_left_alone() {
    let home = Home::new();
    home.run(SURE_WIN, "1\n1 1\n");
    rusqlite::Connection::open(home.path("records.db"))
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    assert_playable_and_untouched(&home, "newer");
}

#[test]
fn a_folder_that_cannot_be_made_costs_only_the_records() {
    let home = Home::new();
    let child = home
        .command("text --board board.txt")
        .env("SAOLEI_HOME", home.path("board.txt/home"))
        .spawn();
    let run = common::finish(child.unwrap(), format!("1\n{WIN}").as_bytes());
    assert!(run.out.contains("You win"));
    assert_eq!(run.err.matches("not being saved").count(), 1);
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_up_costs_only_the_new_records() {
    use std::process::{Command, Stdio};
    let home = Home::new();
    home.run(SURE_WIN, "1\n1 1\n");
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 200; exec \"$0\" text --board board.txt",
        common::PROGRAM,
    ]);
    limited.envs(home.environment()).current_dir(home.path(""));
    let child = limited.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let run = common::finish(child.unwrap(), format!("1\n{WIN}").repeat(30).as_bytes());
    assert_eq!(
        (run.out.matches("You win").count(), run.err.matches("not being saved").count()),
        (30, 1)
    );
    assert_eq!(home.json("history")[0]["mines"], 8);
}

#[test]
fn what_version_1_stored_opens_whole() {
    let home = Home::new();
    home.write("records.db", include_bytes!("fixtures/records-v1.db"));
    home.write("settings.toml", include_bytes!("fixtures/settings-v1.toml"));
    let commands =
        ["history --json", "stats --json", "review 1 2 3 4 6 --json", "text --resume --json"];
    let runs = commands.map(|command| home.run(command, ""));
    assert!(runs.iter().all(|run| run.status == 0 && run.err.is_empty()));
    let without_advice = |run: &common::Run| {
        let mut objects = run.json();
        // What the solver recommends may improve; what was stored may not change.
        objects.iter_mut().filter_map(|object| object.get_mut("moves")).for_each(|moves| {
            *moves = moves.as_array().unwrap().iter().map(|one| one["cell"].clone()).collect();
        });
        let scores =
            "correctness estimated_time_ms file path practice_reasons rqp stnb throughput wasted";
        for object in objects.iter_mut().filter_map(|object| object.as_object_mut()) {
            object.retain(|key, _| !scores.split(' ').any(|score| score == key));
        }
        objects.iter().map(|object| format!("{object}\n")).collect::<String>()
    };
    insta::assert_snapshot!(runs.iter().map(without_advice).collect::<String>());
    assert!(home.run("stats", "").out.contains("連勝"));
}

#[test]
fn a_first_click_away_from_the_marked_start_is_a_mistake() {
    let home = Home::new();
    assert!(home.run("text --daily 2026-12-25", "1\n1 2\n").out.contains("marked start, (5,5)"));
    assert_eq!(home.column("stats", "lost_to_mistakes"), json!([1]));
}
