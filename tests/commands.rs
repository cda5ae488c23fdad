//! The commands that do not play, and what they all promise about errors.

mod common;

use common::{Home, WIN};
use serde_json::json;

const POSITION: &str = "5x3x2\n001HH\n002FH\n001HH\n";

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause_in_each_language() {
    let home = Home::new();
    for (arguments, cause) in [
        ("generate --size 1001x2 --mines 1", "1000"),
        ("generate --size 9x9 --mines 81", "80"),
        ("generate --size 9x9", "--mines"),
        ("generate --size 9x9 --mines -1", "-1"),
        ("generate --level hard", "expert"),
        ("generate --start 10,1", "9"),
        ("generate --daily 2026-02-30", "2026-02-30"),
        ("generate --daily --seed 1", "--seed"),
        ("generate --threads 0", "1024"),
        ("generate --sede 1", "--seed"),
        ("text --resume --level expert", "--level"),
        ("text --board board.txt --mode no-guess", "no-guess"),
        ("generate --output board.mbf", ".txt"),
        ("export last -", "game.evf"),
        ("genrate", "generate"),
        ("analyze", "POSITION"),
        ("export last game.png", ".evf"),
        ("completions dos", "zsh"),
    ] {
        for lang in ["en", "zh-CN", "zh-TW"] {
            let run = home.run(&format!("{arguments} --lang {lang}"), "");
            assert_eq!((run.status, run.out.as_str()), (2, ""), "{arguments}");
            let first_line = run.err.lines().next().unwrap();
            assert!(
                first_line.contains(cause) && first_line.is_ascii() == (lang == "en"),
                "{}",
                run.err
            );
        }
    }
}

#[test]
fn what_cannot_be_served_exits_with_1() {
    let home = Home::new();
    home.write("bad.txt", "..*\n.x.\n");
    home.write("impossible.mine", "3x1x1\n2HH\n");
    for (arguments, cause) in [
        ("text --board missing.txt", "missing.txt"),
        ("text --board bad.txt", "line 2"),
        ("text --board board.txt --start 1,4", "is a mine"),
        ("text --resume", "no unfinished game"),
        ("generate --size 2x2 --mines 2 --mode no-guess", "fewer mines"),
        ("analyze impossible.mine", "(1,1)"),
        ("review 7", "id 7"),
        ("review last", "No game"),
        ("review board.txt", "board.txt"),
        ("autoplay --boards board.txt", "line 1"),
    ] {
        let run = home.run(arguments, "");
        assert!(
            run.status == 1 && run.out.is_empty() && run.err.contains(cause),
            "{arguments}: {}",
            run.err
        );
    }
}

#[test]
fn board_i_is_the_board_of_seed_s_plus_i_whatever_the_threads() {
    let home = Home::new();
    let run = |options: &str| {
        home.json(&format!("generate --mode no-guess --seed {} {options}", u64::MAX))
    };
    let boards = run("--count 50 --threads 3");
    assert_eq!(boards, run("--count 50 --threads 1"));
    assert_eq!(boards[8], home.json("generate --mode no-guess --seed 7")[0]);
    assert_eq!(home.column("generate --first-click any", "start"), json!([null]));
    assert!(home.json("generate")[0]["seed"].as_u64() < Some(1 << 53));
}

#[test]
fn the_daily_board_is_pinned() {
    insta::assert_snapshot!(Home::new().run("generate --daily 2026-12-25 --count 2", "").out);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in ["generate --count 100000000", "completions zsh", "text", "--help"] {
        let home = Home::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = common::finish(home.command(arguments).stdout(writer).spawn().unwrap(), b"");
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{arguments}");
    }
}

#[test]
fn analyze_answers_for_each_file_that_it_can() {
    let run = Home::new().run("analyze missing.mine - --json", POSITION);
    assert!(run.status == 1 && run.err.contains("missing.mine"));
    let expected = json!({
        "width": 5, "height": 3, "mines": 2, "exact": true,
        "probabilities": [[null, null, null, 1.0, 0.0], [null, null, null, 0.0, 0.0], [null, null, null, 1.0, 0.0]],
        "safe_cells": [[1, 5], [2, 4], [2, 5], [3, 5]],
        "mine_cells": [[1, 4], [3, 4]],
        "if_whole": [], "wrong_flags": [[2, 4]],
    });
    assert_eq!(serde_json::from_str::<serde_json::Value>(&run.out).unwrap(), expected);
}

#[test]
fn the_heat_map_reads_without_colour() {
    insta::assert_snapshot!(
        Home::new().run("analyze -", "6x4x5\n001HHH\n002FHH\n112HHH\nHHHHHH\n").out
    );
}

#[test]
fn a_hint_is_a_proof_or_else_a_guess_with_its_risk() {
    let home = Home::new();
    let proof = home.run("hint - --json", POSITION).json().remove(0);
    assert_eq!(
        [&proof["cell"], &proof["safe"], &proof["uses_mine_count"]],
        [&json!([2, 4]), &json!(true), &json!(false)]
    );
    let guess = home.run("hint - --json", "2x2x1\n11\nHH\n").json().remove(0);
    assert_eq!(
        [&guess["safe"], &guess["mine_probability"], &guess["clues"]],
        [&json!(false), &json!(0.5), &json!([])]
    );
}

#[test]
fn an_exported_game_reviews_as_the_original_does() {
    let home = Home::new();
    home.run("text --board board.txt", format!("1\nf 1 4\n? 2 5\n{WIN}"));
    let mut original = home.json("review last");
    assert_eq!(original[0]["file"], json!(null));
    // An export turns the question mark into a click beside the board.
    original[0]["wasted"][0]["kind"] = json!("empty-click");
    original[0]["wasted"][0]["cell"] = json!(null);
    assert_eq!(
        [&original[0]["left_clicks"], &original[0]["right_clicks"], &original[0]["bbbv"]],
        [5, 2, 5]
    );
    for file in ["game.evf", "game.RAWVF"] {
        assert!(home.run(&format!("export 1 {file}"), "").err.contains("Ranking sites"));
        original[0]["file"] = json!(file);
        assert_eq!(home.json(&format!("review {file}")), original, "{file}");
    }
    home.run("export game.evf game.mbf", "");
    assert_eq!(
        home.column("generate --board game.mbf", "rows"),
        home.column("generate --board board.txt", "rows")
    );
}

#[test]
fn a_players_name_cannot_steer_the_terminal() {
    let replay = "Player: a\x1b[2J\u{9b}b\nWidth: 1\nHeight: 1\nMines: 0\nBoard:\n0\nEvents:\n0.000 lc (8 8)\n0.000 lr (8 8)\n";
    let run = Home::new().run("review -", replay);
    assert!(run.out.contains("[2J") && !run.out.contains(['\x1b', '\u{9b}']), "{}", run.out);
}

#[test]
fn autoplay_adds_up_over_seed_ranges_threads_and_files() {
    let home = Home::new();
    let score = |options: &str| {
        let run = home.json(&format!("autoplay {options}")).remove(0);
        (run["wins"].as_u64().unwrap(), run["signature"].clone())
    };
    let whole = score("--seed 100 --start 1,1 --games 60 --threads 1 --log log.json");
    assert_eq!(whole, score("--seed 100 --start 1,1 --games 60 --threads 3"));
    assert_eq!(
        whole.0,
        score("--seed 100 --start 1,1 --games 25").0 + score("--seed 125 --start 1,1 --games 35").0
    );
    home.write(
        "boards.json",
        home.run("generate --seed 100 --start 1,1 --count 60 --json", "").out,
    );
    assert_eq!(whole, score("--boards boards.json"));
    let log = String::from_utf8(home.read("log.json")).unwrap();
    assert_eq!(
        (log.matches("\"cells\":[[1,1]").count(), log.matches("true").count() as u64),
        (60, whole.0)
    );
    assert_eq!(score("--mode no-guess --level expert --games 10").0, 10);
}

#[cfg(unix)]
#[test]
fn an_interrupted_autoplay_reports_what_it_has() {
    let home = Home::new();
    let child = home.command("autoplay --games 1000000000 --json --log log.json").spawn().unwrap();
    common::eventually("some games", || {
        home.path("log.json").metadata().is_ok_and(|log| log.len() > 0)
    });
    common::signal(child.id(), "INT");
    let score = common::finish(child, b"").json().remove(0);
    let logged = home.read("log.json").iter().filter(|&&byte| byte == b'\n').count();
    assert_eq!((&score["games"], &score["interrupted"]), (&json!(logged), &json!(true)));
}

#[test]
fn a_file_with_several_games_is_reviewed_game_by_game_and_refused_where_one_is_needed() {
    let home = Home::new();
    home.write("two.evfs", include_bytes!("../crates/formats/tests/fixtures/two-games.evfs"));
    assert_eq!(home.column("review two.evfs", "time_ms"), json!([1500, 2500]));
    assert!(home.run("review two.evfs", "").out.contains("\nGame 2 of 2\n"));
    let export = home.run("export two.evfs one.evf", "");
    assert!(export.status == 1 && export.err.contains("several games (2)"), "{}", export.err);
}
