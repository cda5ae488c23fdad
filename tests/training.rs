//! The trainer, graded boards, and hints and reviews that teach, through the real program.

mod common;

#[cfg(unix)]
use common::pty::{LEFT, Pty};
use common::{Bot, Home};
use serde_json::{Value, json};

/// A safe cell of a puzzle from `train --json`, as a line to type.
fn safe_cell(home: &Home, puzzle: &Value) -> String {
    let rows: Vec<&str> =
        puzzle["rows"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let header = format!("{}x{}x{}", puzzle["width"], puzzle["height"], puzzle["mines"]);
    home.write("puzzle.mine", format!("{header}\n{}\n", rows.join("\n")));
    home.json("analyze puzzle.mine")[0]["safe_cells"][0].to_string()
}

#[test]
fn puzzles_repeat_from_a_seed_and_wrong_options_list_what_is_allowed() {
    let home = Home::new();
    let puzzles = home.json("puzzles --technique 1-2-1 --count 3 --seed 7");
    assert_eq!(puzzles[1..], home.json("puzzles --technique 1-2-1 --count 2 --seed 8"));
    assert!(
        puzzles
            .iter()
            .all(|p| p["depth"] == 2 && safe_cell(&home, p) == format!("{}", p["answers"][0]))
    );
    assert_eq!(home.column("puzzles --technique guess", "depth"), json!([null]));
    for (arguments, allowed) in [
        ("train --technique 3-3", "basic, 1-1"),
        ("puzzles --depth 5", "1, 2, 3, 4"),
        ("puzzles --technique chain --depth 1", "3, 4"),
        ("train --rush --mistakes", "--mistakes"),
        ("generate --difficulty hard --mode fair", "--mode fair"),
    ] {
        let run = home.run(arguments, "");
        assert!(run.status == 2 && run.err.contains(allowed), "{arguments}: {}", run.err);
    }
}

#[test]
fn attempts_survive_a_kill() {
    let home = Home::new();
    let (mut bot, first) = Bot::new(home.command("train --json --technique hole").spawn().unwrap());
    assert!(bot.send("99 99")["error"].as_str().is_some_and(|error| error.contains("from 1 to")));
    let reply = bot.send(&safe_cell(&home, &first["puzzle"]));
    assert!(
        reply["correct"] == true
            && reply["player_rating"].as_u64() > first["player_rating"].as_u64()
    );
    drop(bot);
    assert_eq!(home.column("train", "player_rating"), json!([reply["player_rating"]]));
}

#[test]
fn a_persons_games_feed_the_coach_and_the_mistakes_and_a_bots_do_not() {
    let home = Home::new();
    home.write("one-one.txt", "...*.\n.....\n....*\n...*.\n");
    home.run("text --board one-one.txt --json", "1 1\n1 4\n");
    assert_eq!(home.column("train --mistakes", "puzzle"), json!([null]));
    home.run("text --board one-one.txt", "1\n1 1\n1 4\n");
    let row = &home.json("coach")[1];
    assert_eq!(
        (&row["technique"], &row["seen"], &row["missed"]),
        (&json!("1-1"), &json!(1), &json!(1))
    );
    assert!(home.run("coach", "").out.contains("--technique 1-1"));
    assert_eq!(
        home.json("train --mistakes")[0]["puzzle"]["rows"],
        json!(["001HH", "001HH", "001HH", "001HH"])
    );

    #[cfg(unix)]
    {
        let mut pty = Pty::start(&home, "train --mistakes");
        pty.expect("You lost a game here");
        pty.keys("t");
        pty.expect("Look at the marked numbers");
        pty.keys("t");
        pty.expect("[▪]");
        pty.quit();
    }
}

#[cfg(unix)]
#[test]
fn a_newcomer_is_offered_the_course_once() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "");
    pty.expect("New to Minesweeper?");
    pty.keys("d\r\r");
    pty.expect("To open the cell");
    pty.click(LEFT, pty.find(" ✓ "));
    pty.expect("A number counts the mines");
    pty.quit();
    let mut pty = Pty::start(&home, "");
    pty.expect("Click any cell");
    assert!(!pty.text().contains("New to"));
    pty.quit();
}

#[test]
fn a_graded_game_keeps_its_grade_in_the_records() {
    let home = Home::new();
    let evil = &home.json("generate --level evil --seed 1")[0];
    assert_eq!((&evil["difficulty"], &evil["mines"]), (&json!("evil"), &json!(130)));
    assert_eq!(home.json("generate --level evil --mode standard")[0].get("difficulty"), None);
    assert!(home.run("generate --size 5x5 --mines 1 --difficulty hard", "").err.contains("easier"));
    let daily = "2026-12-25 --difficulty easy";
    home.run(&format!("text --daily {daily}"), format!("1\n{}", common::daily_win(daily)));
    assert_eq!(home.column("history", "difficulty"), json!(["easy"]));
    assert!(home.json("stats")[0]["best_time_ms_by_difficulty"]["easy"].is_u64());
}

#[test]
fn what_version_3_stored_opens_whole_and_older_games_feed_the_coach() {
    let home = Home::new();
    home.write("records.db", include_bytes!("fixtures/records-v3.db"));
    assert_eq!(home.column("history", "difficulty"), json!(["easy", null]));
    assert_eq!(home.column("train", "player_rating"), json!([1332]));
    assert!(home.run("text", "t\n").out.contains("1 of 16 done"));
    assert!(
        home.json("train --mistakes")[0]["text"]
            .as_str()
            .is_some_and(|text| text.contains("back because"))
    );

    let home = Home::new();
    home.write("records.db", include_bytes!("fixtures/records-v1.db"));
    assert!(home.json("coach").iter().any(|row| row["seen"].as_u64() > Some(0)));
}

#[test]
fn any_cell_can_be_asked_about() {
    let home = Home::new();
    home.write("p.mine", "3x1x1\nH1H\n");
    assert_eq!(home.column("hint p.mine --cell 1,1", "examples"), json!([[["*.."], ["..*"]]]));
    let off = home.run("hint p.mine --cell 2,1", "");
    assert!(off.status == 1 && off.err.contains("columns from 1 to 3"));
    home.write("p.mine", "3x2x2\nHHH\n121\n");
    let mine = &home.json("hint p.mine --cell 1,1")[0];
    assert_eq!((&mine["mine_probability"], &mine["technique"]), (&json!(1.0), &json!("1-2-1")));
}

#[test]
fn counting_hints_show_what_is_counted() {
    let home = Home::new();
    home.write("easy.mine", include_bytes!("fixtures/count-hint.mine"));
    home.write("hard.mine", include_bytes!("fixtures/hard-count.mine"));
    assert_eq!(home.run("hint easy.mine", "").out.matches(">1").count(), 1);
    assert_eq!(home.json("hint easy.mine")[0]["clues"].as_array().map(Vec::len), Some(7));
    let hard = home.run("hint hard.mine", "").out;
    assert!(
        hard.contains("at most 1 would be in (13,18) and (13,19)") && hard.contains("at most 6")
    );
}

#[test]
fn a_forced_guess_is_judged_by_the_chance_of_winning_given_up() {
    let home = Home::new();
    home.write("reckless.rawvf", include_bytes!("fixtures/reckless-guess.rawvf"));
    home.write("equal.rawvf", include_bytes!("fixtures/equal-guess.rawvf"));
    for (file, quality, verdict) in
        [("reckless.rawvf", "poor", "A mistake"), ("equal.rawvf", "best", "none was better")]
    {
        let review = &home.json(&format!("review {file}"))[0];
        let last = review["moves"].as_array().and_then(|moves| moves.last());
        assert_eq!(
            (&review["verdict"], last.map(|last| &last["quality"])),
            (&json!("forced-guess"), Some(&json!(quality)))
        );
        assert!(home.run(&format!("review {file}"), "").out.contains(verdict));
    }
}

#[cfg(unix)]
#[test]
fn a_review_goes_to_the_wrong_flag_and_asks_before_it_tells() {
    let home = Home::new();
    home.run("text --level expert --seed 5", "1\n9 16\nf 6 16\n7 16\n");
    let mut pty = Pty::start(&home, "");
    pty.keys("b\r");
    pty.expect("The flag on (6,16) lost this game. Find a better move.");
    pty.keys("kkkk ");
    pty.expect("No, try again.");
    pty.keys("jjjj ");
    pty.expect("Yes, that is a good move.");
    pty.keys("\r");
    pty.expect("099");
    pty.quit();
}

#[test]
fn the_first_game_can_be_typed() {
    let home = Home::new();
    let moves = "1 1\n2 2\nf 3 3\n4 3\n2 4\n4 4\n4 5\n5 4\n4 6\n5 5\n";
    let out = home.run("train --lesson --text", moves).out;
    for said in ["type 1 1", "type f 3 3", "called a chord", "You win!", "1 of 3 solved"] {
        assert!(out.contains(said), "{said}: {out}");
    }
}

#[test]
fn programs_get_whole_positions_unless_they_ask_for_long_puzzles() {
    let home = Home::new();
    let (mut bot, mut reply) = Bot::new(home.command("train --json").spawn().unwrap());
    for _ in 0..4 {
        assert!(
            reply["puzzle"]["width"].as_u64() <= Some(9) && reply["puzzle"].get("part").is_none()
        );
        reply = bot.send("1 1");
    }
    drop(bot);
    let long = &home.json("puzzles --long --seed 1")[0];
    assert!(
        long["part"].is_array()
            && long["next"]["id"] == long["id"]
            && long["next"]["rows"] != long["rows"]
    );
    assert!(home.json("train --long --technique 1-1")[0]["puzzle"]["part"].is_array());
}

#[test]
fn hints_and_drills_are_counted_and_travel_in_a_backup() {
    let (home, other) = (Home::new(), Home::new());
    home.write("one-one.txt", "...*.\n.....\n....*\n...*.\n");
    home.run("text --board one-one.txt --json", "1 1\nh\n");
    home.run("text --board one-one.txt", "1\n1 1\nh\nh\n3 4\n");
    home.run("train --fewest-clicks", "h\n");
    home.run("train --flash", "h\n");
    home.run("train", "h\nh\n");
    home.run("backup all.saolei", "");
    let backup = String::from_utf8(home.read("all.saolei")).unwrap();
    for part in [r#""kind":"hint""#, r#""kind":"clicks""#, r#""kind":"flash""#, r#""hinted":true"#]
    {
        assert_eq!(backup.matches(part).count(), 1, "{part}");
    }
    other.write("all.saolei", &backup);
    other.run("import all.saolei", "");
    let coach = other.json("coach");
    let missed: u64 = coach.iter().filter_map(|row| row["puzzles_missed"].as_u64()).sum();
    assert_eq!((&coach[1]["hints"], missed), (&json!(1), 2));
    assert!(other.run("coach", "").out.contains("1-1. You took a hint"));
}

#[test]
fn insights_need_five_wins_and_add_up() {
    let home = Home::new();
    home.write("board.txt", "*....\n.....\n...*.\n");
    for wins in 0..5 {
        assert!(home.json("insights").is_empty(), "{wins}");
        home.run("text --board board.txt", "1\n1 2\n1 2\n1 5\n2 1\n3 1\n3 5\n");
    }
    let [insight] = &home.json("insights --target 0.5")[..] else { panic!("one board") };
    let parts = insight["time_ms"].as_object().unwrap();
    assert_eq!(parts.values().filter_map(Value::as_u64).sum::<u64>(), insight["mean_time_ms"]);
    let review = &home.json("review last")[0];
    let wasted: f64 =
        review["wasted"].as_array().unwrap().iter().filter_map(|it| it["clicks"].as_f64()).sum();
    assert!(wasted > 0.0 && insight["mean_wasted_clicks"] == wasted && insight["games"] == 5);
    assert!(parts.len() == 4 && home.json("insights --level expert").is_empty());
    assert!(home.run("insights", "").out.contains("Wasted clicks"));
}

#[test]
fn the_spreadsheet_and_the_list_leave_bots_out_and_the_json_keeps_them() {
    let home = Home::new();
    home.write("board.txt", "*..\n");
    home.run("text --board board.txt --json", "1 3\n");
    let replay = include_str!("fixtures/two-clicks.rawvf").replacen(
        "Width:",
        "Player: =王,\"嘉\"\nWidth:",
        1,
    );
    home.write("game.rawvf", replay);
    home.run("import game.rawvf", "");
    let csv = home.run("history --csv --lang zh-CN", "").out;
    let lines: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert!(lines.len() == 2 && lines[0].starts_with("\u{feff}日期,"), "{csv}");
    assert!(lines[1].ends_with(r#","'=王,""嘉""""#), "{csv}");
    assert_eq!(home.json("history").len(), 2);
    assert!(
        !home.run("history", "").out.contains("bot")
            && home.run("history --bots", "").out.contains("bot")
    );
}
