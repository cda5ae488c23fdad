//! Importing replays, and moving records by backup, with the real program.

mod common;

use common::{Home, WIN, eventually};
use serde_json::{Value, json};

/// A win on a board of 3 by 2, as another program might save it.
fn rawvf(player: &str, date: &str, mine_column: usize, seconds: f64) -> String {
    let mut top = *b"000";
    top[mine_column] = b'*';
    let cells = (0..2).flat_map(|row| (0..3).map(move |column| (row, column)));
    let mut safe: Vec<_> = cells.filter(|&cell| cell != (0, mine_column)).collect();
    // The cell below the mine is never opened by another, so it can come last.
    safe.sort_by_key(|&cell| cell == (1, mine_column));
    let click = |(index, (row, column)): (usize, (usize, usize))| {
        let (time, x, y) = (if index == 4 { seconds } else { 0.0 }, 16 * column + 8, 16 * row + 8);
        ["lc", "lr"]
            .map(|event| format!("{time:.3} {event} {} {} ({x} {y})\n", column + 1, row + 1))
    };
    format!(
        "RawVF_Version: Rev6\nPlayer: {player}\nTimestamp: {date}\nWidth: 3\nHeight: 2\nMines: 1\n\
         Board:\n{}\n000\nEvents:\n{}",
        String::from_utf8_lossy(&top),
        safe.into_iter().enumerate().flat_map(click).collect::<String>(),
    )
}

fn home_with_replays() -> Home {
    let home = Home::new();
    std::fs::create_dir_all(home.path("old/2019")).expect("a writable folder");
    home.write("old/2019/a.RAWVF", rawvf("Ann", "2019-05-06 07:08:09", 0, 3.0));
    home.write("old/b.txt", rawvf("ann ", "2021-01-02 03:04:05", 2, 2.0));
    home.write("old/c.rawvf", rawvf("\x1b[2J'); DROP", "2020-01-01 00:00:00", 1, 1.0));
    home.write("old/notes.txt", "Practise the 1-2-1.");
    home.write("old/photo.png", [0x89, 0, 1]);
    home
}

/// The numbers imported, found to be duplicates, and refused.
fn import(home: &Home, arguments: &str) -> Value {
    let run = home.run(&format!("import --json {arguments}"), "");
    let report: Value = serde_json::from_str(&run.out).expect(&run.err);
    assert_eq!(run.status, i32::from(report["refused"] != 0));
    json!([report["imported"], report["duplicates"], report["refused"]])
}

fn backup(home: &Home) -> Vec<u8> {
    assert_eq!(home.run("backup --force out.saolei", "").status, 0);
    home.read("out.saolei")
}

fn merge(home: &Home, backup: &[u8]) -> Value {
    home.write("in", backup);
    import(home, "in")
}

#[test]
fn a_folder_is_imported_once_with_its_own_dates() {
    let home = home_with_replays();
    home.write("old/broken.avf", "");
    let run = home.command("import old").env("TZ", "CST-8").spawn();
    let run = common::finish(run.unwrap(), b"");
    assert!(run.status == 1 && run.err.lines().count() == 1 && run.err.contains("broken.avf"));
    assert!(
        run.out.contains("Imported 3 games")
            && run.out.contains("Ann")
            && !run.out.contains('\x1b')
    );
    assert_eq!(home.column("history", "time_ms"), json!([3000, 1000, 2000]));
    #[cfg(unix)]
    assert_eq!(home.json("history")[0]["ended_unix_ms"], 1_557_097_692_000_u64);
    assert_eq!(home.column("history", "imported"), json!([true, true, true]));
    let stats = &home.json("stats")[0];
    let keys =
        ["first_click", "games", "wins", "imported", "best_time_ms", "best_no_flags_time_ms"];
    assert_eq!(json!(keys.map(|key| &stats[key])), json!(["safe", 0, 0, 3, 1000, 1000]));
    assert_eq!(import(&home, "old old/2019/a.RAWVF"), json!([0, 4, 1]));
    assert!(home.run("coach", "").out.contains("3 games"));
}

#[test]
fn a_game_is_a_duplicate_in_any_format_and_within_ten_milliseconds() {
    let home = Home::new();
    home.run("text --board board.txt", format!("1\n{WIN}"));
    home.write("a.rawvf", rawvf("Ann", "", 0, 3.0));
    home.write("near.rawvf", rawvf("Bob", "", 0, 3.01));
    home.write("far.rawvf", rawvf("Ann", "", 0, 3.011));
    for export in ["1 own.evf", "1 own.rawvf", "a.rawvf a.evf"] {
        assert_eq!(home.run(&format!("export {export}"), "").status, 0);
    }
    assert_eq!(import(&home, "own.evf own.rawvf a.rawvf a.evf near.rawvf"), json!([1, 4, 0]));
    assert_eq!(import(&home, "far.rawvf"), json!([1, 0, 0]));

    home.run("export 2 stored.evf", "");
    let is_transcoded = |name| home.read(name)[1] & 0x08 != 0;
    assert_eq!(["own.evf", "a.evf", "stored.evf"].map(is_transcoded), [false, true, true]);
}

#[test]
fn a_helped_game_comes_in_as_practice() {
    let home = Home::new();
    home.write("hinted.rawvf", include_bytes!("../crates/formats/tests/fixtures/hinted.rawvf"));
    assert_eq!(import(&home, "hinted.rawvf"), json!([1, 0, 0]));
    assert_eq!(home.column("history", "practice"), json!([true]));
    assert!(home.json("stats").is_empty());
}

#[test]
fn one_players_games_can_be_taken_and_imports_undone_one_by_one() {
    let home = home_with_replays();
    home.run("text --board board.txt", format!("1\n{WIN}"));
    assert_eq!(import(&home, "old --player ANN"), json!([2, 0, 0]));
    assert_eq!(import(&home, "old"), json!([1, 2, 0]));
    assert_eq!(import(&home, "old"), json!([0, 3, 0]));
    for removed in [0, 1, 2] {
        assert_eq!(home.json("import --undo")[0]["removed"], removed);
    }
    assert_eq!(home.run("import --undo", "").status, 1);
    assert_eq!(home.column("history", "imported"), json!([false]));
    assert_eq!([0, 1].map(|_| home.run("history --delete 1", "").status), [0, 1]);
    assert!(home.json("history").is_empty());
}

#[test]
fn the_history_and_the_best_games_follow_their_options() {
    let home = home_with_replays();
    import(&home, "old");
    home.run("text --level beginner-8x8 --seed 1", "1\nf 1 1\n5 5\nq\n".repeat(3) + "1\n");
    let times = |options| home.column(options, "time_ms");
    assert_eq!(times("history --imported --sort time --limit 2"), json!([1000, 2000]));
    assert_eq!(
        times("history --no-flags --since 2019-06-01 --until 2021-01-02"),
        json!([1000, 2000])
    );
    assert_eq!(
        home.json("history --level beginner-8x8 --flags --played --result abandoned").len(),
        3
    );
    assert!(home.run("history", "").out.contains("3 quick restarts"));
    assert_eq!(home.run("history --all", "").out.lines().count(), 7);
    assert_eq!(times("best"), json!([1000, 2000, 3000]));
    assert_eq!(times("best --flags"), json!([]));
}

#[test]
fn a_killed_import_leaves_whole_games_and_can_be_run_again() {
    const GAMES: usize = 1500;
    let home = Home::new();
    std::fs::create_dir(home.path("many")).unwrap();
    for game in 0..GAMES {
        home.write(&format!("many/{game}.rawvf"), rawvf("Ann", "", 0, 1.0 + game as f64));
    }
    let mut child = home.command("import many").spawn().unwrap();
    eventually("the first games", || !home.json("history --limit 1").is_empty());
    child.kill().unwrap();
    child.wait().unwrap();
    let kept = home.json("history").len();
    assert_eq!(merge(&Home::new(), &backup(&home)), json!([kept, 0, 0]));
    assert_eq!(import(&home, "many"), json!([GAMES - kept, kept, 0]));
}

#[test]
fn backups_merge_to_the_same_records_twice_and_in_either_order() {
    let (laptop, phone) = (home_with_replays(), home_with_replays());
    let daily = "text --daily 2026-12-25 --level expert";
    for (home, replays) in [(&laptop, "old/2019 old/b.txt"), (&phone, "old")] {
        home.run(daily, "1\n9 16\nq\n1\n");
        home.run("train --json", "1 1\nq\n");
        home.run("text --board board.txt", "1\n1 1\n");
        import(home, replays);
    }
    let (from_laptop, from_phone) = (backup(&laptop), backup(&phone));
    assert_eq!(merge(&laptop, &from_phone), json!([3, 2, 0]));
    assert_eq!(merge(&phone, &from_laptop), json!([2, 2, 0]));
    let merged = backup(&laptop);
    assert!(merged == backup(&phone));
    assert_eq!(merge(&phone, &from_laptop), json!([0, 4, 0]));
    assert!(merged == backup(&phone));
    assert_eq!(phone.column("history --played", "practice"), json!([false, true]));
    let rating = |home: &Home| home.run("train --json", "q\n").json()[0]["player_rating"].clone();
    assert_eq!(rating(&phone), rating(&laptop));

    for _ in 0..2 {
        phone.run("import --undo", "");
    }
    assert!(from_phone == backup(&phone));
}

#[test]
fn an_unfinished_game_travels_and_comes_back_finished() {
    let (laptop, phone) = (Home::new(), Home::new());
    laptop.run("text --board board.txt", "1\n1 1\n");
    let unfinished = backup(&laptop);
    merge(&phone, &unfinished);
    assert!(phone.run("text --resume", WIN).out.contains("You win"));
    assert_eq!(phone.json("import --undo")[0]["removed"], 0, "it was played on here");
    assert_eq!(merge(&phone, &unfinished), json!([0, 1, 0]));

    let (holder, _) = laptop.bot("--resume");
    laptop.write("in", backup(&phone));
    assert!(laptop.run("import in", "").out.contains("another window"));
    drop(holder);
    assert_eq!(import(&laptop, "in"), json!([1, 0, 0]));
    assert_eq!(laptop.column("history", "imported"), json!([false]));
    assert_eq!(laptop.json("review 1"), phone.json("review 1"));
    assert_eq!(laptop.run("text --resume", "").status, 1);
}

#[test]
fn a_damaged_or_newer_backup_is_named_and_changes_nothing() {
    let source = home_with_replays();
    import(&source, "old");
    let text = String::from_utf8(backup(&source)).unwrap();
    let cases = [
        (text[..text.len() - 30].to_owned(), "cut short"),
        (text.replace("\"time_ms\":2000", "\"time_ms\":1000"), "checksum"),
        (text.replace("\"version\":2", "\"version\":3"), "newer"),
    ];
    for (damaged, cause) in cases {
        let home = Home::new();
        home.write("mine.saolei", damaged);
        let run = home.run("import mine.saolei", "");
        assert!(run.status == 1 && run.err.contains("mine.saolei") && run.err.contains(cause));
        assert!(!home.path("records.db").exists());
    }
}

#[test]
fn a_backup_replaces_no_file_unasked_and_never_the_database() {
    let home = Home::new();
    home.run("text --board board.txt", format!("1\n{WIN}"));
    assert_eq!(home.run("backup board.txt", "").status, 1);
    assert_eq!(home.run("backup --force records.db", "").status, 1);
    assert_eq!(home.json("history").len(), 1);
}

#[test]
fn every_earlier_database_gives_the_same_backup_wherever_it_is_opened() {
    let fixtures: [&[u8]; 6] = [
        include_bytes!("fixtures/records-v1.db"),
        include_bytes!("fixtures/records-v2.db"),
        include_bytes!("fixtures/records-v3.db"),
        include_bytes!("fixtures/records-v4.db"),
        include_bytes!("fixtures/records-v4-merged.db"),
        include_bytes!("fixtures/records-v5.db"),
    ];
    for fixture in fixtures {
        let [one, other, restored] = [(); 3].map(|()| Home::new());
        one.write("records.db", fixture);
        other.write("records.db", fixture);
        assert_eq!(merge(&other, &backup(&one))[0], 0);
        merge(&restored, &backup(&one));
        assert!(backup(&restored) == backup(&other));
        assert!(!one.json("stats").is_empty() && one.json("stats") == restored.json("stats"));
    }
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let (home, fixture) = (Home::new(), include_str!("fixtures/backup-v1.saolei"));
    merge(&home, fixture.as_bytes());
    let written = String::from_utf8(backup(&home)).unwrap();
    let [old, mut new] = [fixture, &written].map(|text| {
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    });
    for attempt in new.iter_mut().filter_map(|line| line.get_mut("attempt")?.as_object_mut()) {
        attempt.retain(|key, _| !["daily", "began_on", "hinted", "clicks"].contains(&key.as_str()));
    }
    for game in new.iter_mut().filter_map(|line| line.get_mut("game")) {
        game.as_object_mut()
            .unwrap()
            .retain(|key, _| !["practice_reasons", "revision", "began_on"].contains(&key.as_str()));
        let end = game["end"].as_object_mut();
        end.into_iter()
            .for_each(|end| end.retain(|key, _| key != "no_flags" && key != "fingerprint"));
    }
    assert_eq!(old[0]["player_rating"], new[0]["player_rating"]);
    assert_eq!(old[1..old.len() - 1], new[1..new.len() - 1]);
}

#[test]
fn a_backup_of_version_2_and_databases_of_versions_5_and_6_open_whole() {
    let (fixture, merged) = (include_bytes!("fixtures/backup-v2.saolei"), Home::new());
    merge(&merged, fixture);
    assert!(backup(&merged) == fixture);
    let databases: [&[u8]; 2] =
        [include_bytes!("fixtures/records-v5.db"), include_bytes!("fixtures/records-v6.db")];
    for database in databases {
        let opened = Home::new();
        opened.write("records.db", database);
        assert!(backup(&opened) == fixture);
        assert_eq!(opened.json("import --undo")[0]["removed"], 5);
    }
}
