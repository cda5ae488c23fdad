//! Every command that writes a file, against the files that it must spare.

mod common;

use std::collections::BTreeSet;
use std::fs;

use common::{Home, WIN};

/// Each takes a file's name at its end.
const WRITERS: [&str; 3] =
    ["backup", "generate --seed 1 --output", "autoplay --seed 1 --games 2 --log"];

fn home_with_a_game() -> Home {
    let home = Home::new();
    home.run("text --board board.txt", format!("1\n{WIN}"));
    home
}

fn names(home: &Home) -> BTreeSet<String> {
    let entries = walkdir::WalkDir::new(home.path("")).into_iter().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    // SQLite makes and removes these as it likes.
    names.filter(|name| !name.starts_with("records.db-")).collect()
}

fn assert_refused(home: &Home, name: &str) {
    for writer in WRITERS {
        let run = home.run(&format!("{writer} {name} --force"), "");
        assert!(
            run.status == 1 && run.err.contains("saolei keeps"),
            "{writer} {name}: {}",
            run.err
        );
    }
}

#[test]
fn our_own_files_are_refused_whether_they_exist_or_not() {
    for (home, games) in [(Home::new(), 0), (home_with_a_game(), 1)] {
        fs::create_dir(home.path("other")).unwrap();
        let before = names(&home);
        for name in [
            "records.db",
            "records.db-wal",
            "records.db-shm",
            "RECORDS.DB-journal",
            "other/../records.db",
            "settings.toml",
            "locks/schema",
            "unsaved",
            "unsaved/game",
        ] {
            assert_refused(&home, name);
        }
        assert_eq!((names(&home), home.json("history").len()), (before, games));
        assert_eq!(home.run("backup records.db.saolei", "").status, 0);
    }
}

#[test]
fn a_hard_link_to_one_of_our_files_is_refused() {
    let home = home_with_a_game();
    fs::create_dir_all(home.path("unsaved")).unwrap();
    home.write("unsaved/.kept", "moves");
    for (own, link) in [("records.db", "one.txt"), ("unsaved/.kept", "two.txt")] {
        fs::hard_link(home.path(own), home.path(link)).unwrap();
        assert_refused(&home, link);
    }
    assert!(home.run("export last one.txt --force", "").err.contains("saolei keeps"));
}

#[test]
fn the_records_of_another_home_are_refused() {
    let (home, other) = (Home::new(), home_with_a_game());
    fs::copy(other.path("records.db"), home.path("theirs.db")).unwrap();
    assert_refused(&home, "theirs.db");
}

#[test]
fn no_writer_replaces_a_file_without_force() {
    let home = home_with_a_game();
    for writer in WRITERS.into_iter().chain(["export last"]) {
        home.write("old.txt", "old");
        let run = home.run(&format!("{writer} old.txt"), "");
        assert!(run.status == 1 && run.err.contains("--force"), "{writer}: {}", run.err);
        assert_eq!(home.read("old.txt"), b"old");
        assert_eq!(home.run(&format!("{writer} old.txt --force"), "").status, 0);
        assert_ne!(home.read("old.txt"), b"old");
    }
}

#[test]
fn a_failure_leaves_the_old_file_and_no_other() {
    let home = Home::new();
    let before = names(&home);
    assert_eq!(
        home.run("generate --size 2x2 --mines 2 --mode no-guess --output board.txt --force", "")
            .status,
        1
    );
    assert_eq!((home.read("board.txt"), names(&home)), (common::BOARD.into(), before));
    assert_eq!(home.run("generate --seed 1 --output board.txt --force", "").status, 0);
    assert_eq!(
        home.column("generate --board board.txt", "rows"),
        home.column("generate --seed 1", "rows")
    );
}

#[test]
fn a_dash_is_standard_output() {
    let home = home_with_a_game();
    for writer in WRITERS {
        home.run(&format!("{writer} named --force"), "");
        let piped = home.run(&format!("{writer} -"), "").out;
        assert!(piped.as_bytes().starts_with(&home.read("named")), "{writer}: {piped}");
        assert!(!home.path("-").exists());
    }
    let other = Home::new();
    other.write("piped", home.run("backup -", "").out);
    assert_eq!((other.run("import piped", "").status, other.json("history").len()), (0, 1));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    use super::*;

    #[test]
    fn a_link_to_one_of_our_files_is_refused_and_another_link_is_followed() {
        let home = home_with_a_game();
        for (target, link) in
            [("records.db", "a"), ("records.db-journal", "b"), (".", "c"), ("new", "d")]
        {
            symlink(target, home.path(link)).unwrap();
        }
        for name in ["a", "b", "c/settings.toml", "c/locks/new"] {
            assert_refused(&home, name);
        }
        assert_eq!(home.run("backup d", "").status, 0);
        assert!(home.path("d").is_symlink() && home.path("new").is_file());

        fs::rename(home.path("records.db"), home.path("moved")).unwrap();
        symlink("moved", home.path("records.db")).unwrap();
        assert_refused(&home, "moved-wal");
    }

    #[test]
    fn a_replaced_file_keeps_its_mode() {
        let home = home_with_a_game();
        for writer in WRITERS {
            for mode in [0o600, 0o664] {
                fs::set_permissions(home.path("board.txt"), PermissionsExt::from_mode(mode))
                    .unwrap();
                assert_eq!(home.run(&format!("{writer} board.txt --force"), "").status, 0);
                let kept = home.path("board.txt").metadata().unwrap().permissions().mode();
                assert_eq!(kept & 0o777, mode, "{writer}");
            }
        }
    }

    #[test]
    fn a_signal_leaves_the_old_file_and_no_other() {
        for (signal, number) in [("INT", 2), ("TERM", 15)] {
            let home = Home::new();
            let before = names(&home);
            let endless = "generate --mode no-guess --count 1000000000 --threads 1 --output board.txt --force";
            let mut child = home.command(endless).spawn().unwrap();
            common::eventually("a draft", || names(&home) != before);
            common::signal(child.id(), signal);
            assert_eq!(child.wait().unwrap().signal(), Some(number));
            assert_eq!((names(&home), home.read("board.txt")), (before, common::BOARD.into()));
        }
    }

    #[test]
    fn a_killed_autoplay_leaves_whole_games_in_its_log() {
        let home = Home::new();
        let endless = "autoplay --games 1000000000 --threads 1 --log log";
        let mut child = home.command(endless).spawn().unwrap();
        common::eventually("a game", || home.path("log").metadata().is_ok_and(|log| log.len() > 0));
        common::signal(child.id(), "TERM");
        child.wait().unwrap();
        assert!(home.read("log").ends_with(b"]]}\n"));
    }

    #[test]
    fn pipes_and_open_descriptors_need_no_force() {
        let home = Home::new();
        assert!(Command::new("mkfifo").arg(home.path("pipe")).status().unwrap().success());
        let child = home.command("autoplay --games 3 --log pipe").spawn().unwrap();
        assert_eq!(fs::read_to_string(home.path("pipe")).unwrap().lines().count(), 3);
        assert_eq!(common::finish(child, b"").status, 0);
        assert!(home.path("pipe").metadata().unwrap().file_type().is_fifo());

        let command = "autoplay --games 3 --json --log /dev/stdout";
        assert_eq!(home.run(command, "").json().len(), 4);
        let redirected = fs::File::create(home.path("out")).unwrap();
        assert!(home.command(command).stdout(redirected).status().unwrap().success());
        assert_eq!(fs::read_to_string(home.path("out")).unwrap().lines().count(), 4);
        assert_eq!(home.run("autoplay --games 3 --log /dev/null", "").status, 0);
    }
}
