//! Saving, importing, merging, deleting and undoing, a rule at a time.

use saolei_core::{FirstClick, Level, Size, Spec};
use saolei_histories::{Device, MemoryStore, Sitting, read_backup};
use saolei_records::best::Standing;
use saolei_records::changes::{Pending, Report, Save, Saved, Undo};
use saolei_records::{Blame, Outcome, Reason, SeenLayout};

use crate::common::*;

fn two() -> [MemoryStore; 2] {
    Default::default()
}

#[test]
fn undo_takes_back_a_merge_that_only_finished_a_game() {
    let ([mut laptop, mut phone], mut game) = (two(), game(1));
    save(&mut phone, game.open(false, 100), NOW);
    merge(&mut laptop, &phone);
    laptop.import(&[self::game(2).win(100).export("Ann", NOW)], false, NOW);
    let before = laptop.backup();
    save(&mut phone, game.win(100), NOW);
    assert_eq!(merge(&mut laptop, &phone).updated, 1);
    let undone = laptop.undo(NOW).unwrap();
    assert_eq!((undone.removed, undone.reverted), (0, 1));
    assert_eq!(laptop.backup(), before);
}

#[test]
fn an_import_that_changed_nothing_is_undone_by_changing_nothing() {
    let (mut store, file) = (MemoryStore::default(), game(1).win(100).export("Ann", NOW));
    for _ in 0..2 {
        store.import(std::slice::from_ref(&file), false, NOW);
    }
    let before = store.backup();
    let undone = store.undo(NOW).unwrap();
    assert_eq!(store.backup(), before);
    // A second yes to the same question must not reach the earlier import.
    assert_eq!(store.run(&Undo { only: Some(undone.import.id) }), None);
    assert_eq!(store.undo(NOW).unwrap().removed, 1);
    assert!(store.seen.is_empty() && store.undo(NOW).is_none());
}

#[test]
fn undo_keeps_what_the_player_has_seen_or_played_since() {
    let ([mut laptop, mut phone], mut game) = (two(), game(1));
    save(&mut phone, game.open(false, 100), NOW);
    save(&mut phone, self::game(2).win(100), NOW);
    merge(&mut laptop, &phone);
    save(&mut laptop, game.win(100), NOW);
    let watched = laptop.game(&id(2)).unwrap().record().unwrap().replay.layout;
    let watched = SeenLayout::of(&watched).unwrap();
    laptop.run(&Save(vec![Pending::Seen(watched.clone())]));
    let undone = laptop.undo(NOW).unwrap();
    assert_eq!((undone.removed, undone.played_on), (1, 1));
    assert!(laptop.game(&id(1)).is_some() && laptop.seen.contains_key(&watched));
    let played = laptop.game(&id(1)).unwrap().record().unwrap().replay.layout;
    assert!(laptop.seen.contains_key(&SeenLayout::of(&played).unwrap()));
}

#[test]
fn a_deletion_travels_and_the_latest_deletion_or_restoring_wins() {
    let [mut laptop, mut phone] = two();
    save(&mut laptop, game(1).win(100), NOW);
    let old_backup = read_backup(&laptop.backup());
    merge(&mut phone, &laptop);
    delete(&mut laptop, &id(1));
    assert_eq!(laptop.merge(&old_backup, NOW).stay_deleted, 1);
    assert_eq!(merge(&mut phone, &laptop).deleted, 1);
    assert!(phone.entries().is_empty() && phone.restore(&id(1), NOW + 29 * DAY));
    assert_eq!(merge(&mut phone, &laptop).deleted, 0);
    assert_eq!(merge(&mut laptop, &phone).restored, 1);
    delete(&mut phone, &id(1));
    assert_eq!(merge(&mut laptop, &phone).deleted, 1);
    assert!(!laptop.restore(&id(1), NOW + 30 * DAY) && laptop.moves.is_empty());
}

#[test]
fn a_deleted_game_comes_back_by_its_file_and_not_by_its_folder() {
    for (days_later, is_import) in [(1, false), (31, true)] {
        let (mut store, mut game) = (MemoryStore::default(), game(1));
        save(&mut store, game.win(100), NOW);
        delete(&mut store, &id(1));
        let (files, now) = ([game.export("Ann", NOW)], NOW + days_later * DAY);
        assert_eq!(store.import(&files, false, now).stay_deleted, 1);
        assert_eq!(store.import(&files, true, now).restored, 1);
        assert_eq!(store.entries()[0].is_imported(), is_import);
        store.undo(now);
        assert_eq!(store.import(&files, false, now).stay_deleted, 1);
    }
}

#[test]
fn undoing_replays_travels_and_undoing_a_merge_does_not() {
    let ([mut laptop, mut phone], files) = (two(), [game(1).win(100).export("Bob", NOW)]);
    laptop.import(&files, false, NOW);
    merge(&mut phone, &laptop);
    phone.undo(NOW);
    assert_eq!(merge(&mut laptop, &phone), Report::default());
    laptop.undo(NOW);
    merge(&mut phone, &laptop);
    laptop.undo(NOW);
    assert_eq!(merge(&mut phone, &laptop).deleted, 1);
    assert_eq!(laptop.import(&files, false, NOW).imported, 1);
    assert_eq!(merge(&mut phone, &laptop).imported, 1);
}

#[test]
fn importing_a_folder_again_after_an_undo_does_not_outweigh_the_players_deletion() {
    let ([mut laptop, mut phone], files) = (two(), [game(1).win(100).export("Ann", NOW)]);
    laptop.import(&files, false, NOW);
    merge(&mut phone, &laptop);
    let imported = phone.entries()[0].id.clone();
    delete(&mut phone, &imported);
    laptop.undo(NOW);
    laptop.import(&files, false, NOW);
    assert_eq!(merge(&mut phone, &laptop).stay_deleted, 1);
    assert_eq!(merge(&mut laptop, &phone).deleted, 1);
}

#[test]
fn undoing_a_merge_brings_back_what_it_deleted() {
    let [mut laptop, mut phone] = two();
    save(&mut laptop, game(1).win(100), NOW);
    merge(&mut phone, &laptop);
    delete(&mut phone, &id(1));
    let before = laptop.backup();
    merge(&mut laptop, &phone);
    assert_eq!(laptop.undo(NOW).unwrap().returned, 1);
    assert_eq!(laptop.backup(), before);
    assert_eq!(merge(&mut phone, &laptop).stay_deleted, 1);
}

#[test]
fn deleting_an_import_never_takes_the_game_as_it_was_played() {
    let ([mut laptop, mut phone], mut game) = (two(), game(1));
    save(&mut laptop, game.win(100), NOW);
    phone.import(&[game.export("Ann", NOW)], true, NOW);
    let import = phone.entries().remove(0).id;
    delete(&mut phone, &import);
    assert_eq!(merge(&mut laptop, &phone).deleted, 0);
}

#[test]
fn copies_of_a_game_merge_to_the_same_one_in_any_order() {
    let played = |play: fn(&mut Sitting), ended, blame: Option<Blame>| {
        let (mut store, mut game) = (MemoryStore::default(), game(1));
        save(&mut store, game.open(false, 100), NOW);
        play(&mut game);
        save(&mut store, &mut game, NOW + ended);
        store.run(&Save(Vec::from_iter(blame.map(|blame| Pending::Blame { id: id(1), blame }))));
        store
    };
    let imported = |is_marked: bool| {
        let (mut store, mut game) = (MemoryStore::default(), game(1));
        game.header.helped = is_marked;
        store.import(&[game.win(100).export("Ann", NOW)], false, NOW);
        store
    };
    // In each list, every copy is to replace all that come before it.
    let lists = [
        vec![imported(false), imported(true), played(|game| _ = game.win(100), 9, None)],
        vec![
            played(|_| {}, 0, None),
            played(|game| _ = game.open(false, 100), 0, None),
            played(|game| _ = game.give_up(), 1, None),
            played(|game| _ = game.win(100), 9, None),
            played(|game| _ = game.open(true, 100), 5, None),
            played(|game| _ = game.open(true, 100), 5, Some(Blame::Luck)),
        ],
    ];
    for copies in lists {
        for (index, later) in copies.iter().enumerate() {
            for earlier in &copies[..index] {
                let (mut one, mut other) = (earlier.clone(), later.clone());
                assert_eq!(
                    (merge(&mut one, later).updated, merge(&mut other, earlier).duplicates),
                    (1, 1)
                );
                assert_eq!([one.backup(), other.backup()], [later.backup(), later.backup()]);
            }
        }
    }
}

#[test]
fn a_game_in_another_window_is_left_alone() {
    let ([mut laptop, mut phone], mut game) = (two(), game(1));
    save(&mut phone, game.open(false, 100), NOW);
    merge(&mut laptop, &phone);
    laptop.in_use.push(id(1));
    save(&mut phone, game.win(100), NOW);
    assert_eq!(merge(&mut laptop, &phone).in_use, 1);
    delete(&mut phone, &id(1));
    assert_eq!(merge(&mut laptop, &phone).in_use, 1);
    assert_eq!([0, 1, 2].map(|_| laptop.undo(NOW).unwrap().played_on), [0, 0, 1]);
    assert!(laptop.game(&id(1)).is_some());
}

#[test]
fn a_daily_that_was_known_displaces_nothing_whatever_its_clock_says() {
    let [mut laptop, mut phone] = two();
    save(&mut laptop, daily(1).win(100), NOW);
    merge(&mut phone, &laptop);
    let saved = save(&mut phone, daily(2).win(50), NOW - HOUR);
    assert_eq!(saved, Saved::Practice(Reason::SeenDaily.into()));
    merge(&mut laptop, &phone);
    assert_eq!([reasons(&laptop, 1), reasons(&laptop, 2)], [vec![], vec![Reason::SeenDaily]]);
}

#[test]
fn of_two_honest_attempts_the_earlier_counts_until_its_merge_is_undone() {
    let [mut laptop, mut phone] = two();
    let mut later = daily(2);
    later.header.helped = true;
    save(&mut laptop, later.win(100), NOW + 1);
    save(&mut phone, daily(1).open(true, 100), NOW);
    merge(&mut laptop, &phone);
    assert_eq!(reasons(&laptop, 2), [Reason::LaterDaily, Reason::WonWithHelp]);
    laptop.undo(NOW);
    assert_eq!(reasons(&laptop, 2), [Reason::WonWithHelp]);

    merge(&mut laptop, &phone);
    delete(&mut laptop, &id(1));
    assert!(
        reasons(&laptop, 2).contains(&Reason::LaterDaily),
        "deleting the loss earns no new try"
    );
}

#[test]
fn a_daily_in_which_no_cell_is_open_is_no_attempt() {
    let ([mut laptop, mut phone], mut unopened) = (two(), daily(1));
    save(&mut phone, &mut unopened, NOW);
    save(&mut laptop, daily(2).win(100), NOW + 1);
    merge(&mut laptop, &phone);
    assert_eq!(reasons(&laptop, 2), []);
    save(&mut phone, unopened.win(100), NOW + 2);
    merge(&mut laptop, &phone);
    assert_eq!((reasons(&laptop, 1), reasons(&laptop, 2)), (vec![Reason::LaterDaily], vec![]));
}

#[test]
fn a_paused_win_is_no_best_time_wherever_it_is_imported() {
    let (mut store, mut game) = (MemoryStore::default(), game(1));
    game.header.interrupted = true;
    assert_eq!(store.import(&[game.win(100).export("Ann", NOW)], true, NOW).practice, 1);
    assert!(!store.entries()[0].is_ranked());
}

#[test]
fn a_win_takes_its_place_among_imports_and_behind_no_unranked_game() {
    let mut store = MemoryStore::default();
    for number in 10..60 {
        let mut paused = game(number);
        paused.header.interrupted = true;
        assert_eq!(save(&mut store, paused.win(1), NOW), Saved::Stored);
    }
    store.import(&[game(1).win(100).export("Ann", NOW)], false, NOW);
    let second = standing(save(&mut store, game(2).win(10_000), NOW));
    assert_eq!(
        (second.place, second.best_other_ms),
        (
            Some(2),
            Some(store.entries().iter().find(|game| game.is_imported()).unwrap().end.time_ms)
        )
    );
    let mut unprotected = on_board(3, Level::Beginner.spec(), FirstClick::Any);
    let first = standing(save(&mut store, unprotected.win(20_000), NOW));
    assert_eq!((first.place, first.best_other_ms), (Some(1), None));
}

fn standing(saved: Saved) -> Standing {
    let Saved::Ranked(standing) = saved else { panic!("{saved:?}") };
    standing
}

#[test]
fn the_next_level_is_suggested_once_after_three_easy_wins_unless_it_has_been_won() {
    let suggestions = |store: &mut MemoryStore| {
        let paces_ms = (1..).zip([100, 60_000, 100, 100, 100, 100]);
        let wins =
            paces_ms.map(|(number, pace_ms)| standing(save(store, game(number).win(pace_ms), NOW)));
        wins.map(|win| win.is_ready_for_more).collect::<Vec<_>>()
    };
    let [mut newcomer, mut veteran] = two();
    assert_eq!(suggestions(&mut newcomer), [false, false, false, true, false, false]);
    save(&mut veteran, on_board(9, Level::Intermediate.spec(), FirstClick::Opening).win(100), NOW);
    assert_eq!(suggestions(&mut veteran), [false; 6]);
}

fn one_click(number: u64) -> Sitting {
    let spec = Size::new(3, 3).and_then(|size| Spec::new(size, 8)).expect("a board");
    let mut game = on_board(number, spec, FirstClick::Safe);
    game.win(0);
    game
}

#[test]
fn one_click_games_set_no_time_and_merge_without_reading_each_other() {
    let [mut laptop, mut phone] = two();
    for number in 0..300 {
        assert_eq!(save(&mut phone, &mut one_click(number), NOW), Saved::Stored);
    }
    assert_eq!((merge(&mut laptop, &phone).imported, laptop.rows_read), (300, 0));
    assert_eq!((merge(&mut laptop, &phone).duplicates, laptop.rows_read), (300, 300));
}

#[test]
fn a_change_is_stored_once_and_never_onto_another_windows_moves() {
    let (mut store, mut game) = (MemoryStore::default(), game(1));
    let mut changes = vec![game.open(false, 100).save(NOW)];
    let mut other_window = game.clone();
    changes.push(game.open(false, 100).save(NOW));
    store.run(&Save(changes.clone()));
    let before = store.backup();
    assert_eq!(store.run(&Save(changes)), [Saved::Stored; 2]);
    let late = [0, 1].map(|_| other_window.open(false, 101).save(NOW));
    assert_eq!(store.run(&Save(late.into())), [Saved::Overtaken; 2]);
    assert_eq!(store.backup(), before);
}

#[test]
fn a_clock_that_was_set_back_does_not_reorder_the_history() {
    let [mut laptop, mut phone] = two();
    save(&mut phone, game(3).win(100), NOW + DAY);
    merge(&mut laptop, &phone);
    save(&mut laptop, game(2).win(100), NOW);
    save(&mut laptop, game(1).open(false, 100).give_up(), NOW - HOUR);
    let ends: Vec<_> =
        laptop.entries().iter().map(|e| (e.end.outcome, e.end.ended_unix_ms)).collect();
    assert_eq!(
        ends,
        [(Outcome::Won, NOW), (Outcome::Abandoned, NOW + 1), (Outcome::Won, NOW + DAY)]
    );
}
