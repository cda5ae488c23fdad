//! What must hold in every seeded history.

use std::collections::BTreeSet;

use saolei_histories::{Action, Device, History, MemoryStore, Step, perform};
use saolei_records::changes::{Cursor, Logged, ReadLog};
use saolei_records::{Reason, Row};

use crate::common::merge;

/// `SAOLEI_HISTORIES` asks for more.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("SAOLEI_HISTORIES").map_or(24, |count| count.parse().expect("a number"))
}

#[track_caller]
fn assert_same(one: &str, other: &str, seed: u64) {
    let only = |a: &str, b: &str| {
        a.lines().filter(|line| !b.contains(line)).collect::<Vec<_>>().join("\n")
    };
    assert!(one == other, "seed {seed}:\n{}\nagainst\n{}", only(one, other), only(other, one));
}

/// Calls `check` with the devices before and after each step.
fn each_step(mut check: impl FnMut(u64, &[MemoryStore; 2], &Step, &[MemoryStore; 2])) {
    for seed in seeds() {
        let mut devices = <[MemoryStore; 2]>::default();
        for step in History::new(seed).steps {
            let before = devices.clone();
            perform(&mut devices, &step);
            check(seed, &before, &step, &devices);
        }
    }
}

#[test]
fn devices_that_exchange_backups_agree_and_then_stay_as_they_are() {
    for seed in seeds() {
        let mut devices = <[MemoryStore; 2]>::default();
        History::new(seed).steps.iter().for_each(|step| perform(&mut devices, step));
        let [mut laptop, mut phone] = devices.clone();
        merge(&mut laptop, &phone);
        merge(&mut phone, &laptop);
        let merged = laptop.backup();
        assert_same(&merged, &phone.backup(), seed);
        for other in [&devices[0], &devices[1], &phone] {
            let report = merge(&mut laptop, other);
            assert_same(&laptop.backup(), &merged, seed);
            assert!(!report.has_changed_records(), "seed {seed}: {report:?}");
        }
    }
}

#[test]
fn an_undo_right_after_an_import_leaves_what_was_there_before() {
    let but_deletions = |store: &MemoryStore| {
        let is_kept =
            |line: &&str| !line.starts_with(r#"{"deleted""#) && !line.starts_with(r#"{"end""#);
        store.backup().lines().filter(is_kept).collect::<Vec<_>>().join("\n")
    };
    each_step(|seed, before, step, after| {
        let (before, mut undone) = (&before[step.device], after[step.device].clone());
        undone.undo(step.now);
        match step.action {
            Action::Merge => assert_same(&undone.backup(), &before.backup(), seed),
            Action::Import { .. } => {
                assert_same(&but_deletions(&undone), &but_deletions(before), seed)
            }
            _ => {}
        }
    });
}

#[test]
fn a_game_played_here_goes_only_by_a_deletion_that_can_be_restored() {
    let mut met = BTreeSet::new();
    each_step(|seed, before, step, after| {
        let (before, after) = (&before[step.device], &after[step.device]);
        for game in before.rows.values().filter_map(Row::live) {
            let now = after.rows.get(&game.id);
            if game.local.played_unix_ms.is_some() && !game.is_imported() {
                assert!(now.and_then(Row::game).is_some(), "seed {seed}: {step:?}");
            }
            let cause = format!("{:?}", step.action).split(' ').next().map(String::from);
            met.extend(cause.filter(|_| now.and_then(Row::live).is_none()));
        }
        let mut games = after.rows.values().filter_map(Row::live);
        let has_later = games.any(|game| game.header.practice.contains(Reason::LaterDaily));
        met.extend(has_later.then(|| "later daily".into()));
    });
    assert!(
        ["Delete", "Merge", "Undo", "later daily"].iter().all(|&case| met.contains(case)),
        "{met:?}"
    );
}

#[test]
fn reading_the_log_on_from_a_cursor_misses_no_change() {
    for seed in seeds() {
        let (mut devices, mut cursor) = (<[MemoryStore; 2]>::default(), Cursor::default());
        let mut mirror = std::collections::BTreeMap::new();
        for step in History::new(seed).steps {
            perform(&mut devices, &step);
            loop {
                let changes = devices[0].run(&ReadLog {
                    after: cursor,
                    until: None,
                    most: 3,
                    with_moves: false,
                });
                for logged in changes.logged {
                    match logged {
                        Logged::Row(row, _) => _ = mirror.insert(row.id().clone(), *row),
                        Logged::Forgotten(id) => _ = mirror.remove(&id),
                        Logged::Attempt(_) | Logged::Seen(_) => {}
                    }
                }
                cursor = changes.cursor;
                if !changes.has_more {
                    break;
                }
            }
            assert_eq!(mirror, devices[0].rows, "seed {seed}");
        }
    }
}
