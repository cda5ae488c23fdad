//! The streak of days.

use saolei_core::{FirstClick, Level};
use saolei_histories::{Device, MemoryStore, Sitting};
use saolei_records::changes::{Pending, Save};
use saolei_records::days::{Achieved, Days, Streak};
use saolei_records::{Attempt, AttemptKind, Daily, PuzzleId, Row, Rules};
use saolei_solver::hint::Technique;

use crate::common::*;

fn date(day: u64) -> Daily {
    Daily::at(NOW + day * DAY, 0).expect("a date")
}

fn board_of(day: u64) -> Sitting {
    let mut game = on_board(day, Level::Beginner.spec(), FirstClick::Opening);
    (game.header.rules, game.header.daily) = (Rules::daily(Level::Beginner), Some(date(day)));
    game
}

/// Stores the game's moves at `hour` UTC of `day`, for a player whose clock is `zone` hours ahead.
fn play(store: &mut MemoryStore, game: &mut Sitting, (day, hour): (u64, u64), zone: i32) {
    store.run(&Save(vec![game.save(NOW + day * DAY + hour * HOUR).in_zone(|| zone * 3600)]));
}

fn days(store: &MemoryStore, attempts: &[Attempt]) -> Days {
    Days::new(store.rows.values().filter_map(Row::live).cloned(), attempts)
}

#[test]
fn a_streak_stands_until_a_whole_day_has_passed_and_a_late_win_does_not_mend_it() {
    let mut store = MemoryStore::default();
    for day in [1, 2, 3, 5, 6] {
        play(&mut store, board_of(day).win(100), (day, 12), 0);
    }
    play(&mut store, board_of(4).win(100), (6, 13), 0);
    let days = days(&store, &[]);
    assert_eq!(days.achieved(date(4)), Achieved::Won);
    assert_eq!([6, 7, 8].map(|day| days.streak(date(day)).now), [2, 2, 0]);
    assert_eq!(days.streak(date(8)), Streak { now: 0, best: 3 });
}

#[test]
fn the_players_own_date_at_the_first_move_decides_wherever_the_game_ends_or_goes() {
    for (began, zone, achieved) in [
        ((6, 3), -8, Achieved::InStreak),
        ((5, 20), 8, Achieved::Won),
        ((4, 12), 0, Achieved::InStreak),
        ((3, 12), 0, Achieved::Won),
    ] {
        let (mut laptop, mut phone, mut game) =
            (MemoryStore::default(), MemoryStore::default(), board_of(5));
        play(&mut laptop, game.open(false, 100), began, zone);
        game.header.interrupted = true;
        play(&mut laptop, game.win(100), (9, 0), 12);
        merge(&mut phone, &laptop);
        assert_eq!(days(&phone, &[]).achieved(date(5)), achieved, "{began:?} {zone}");
    }
}

#[test]
fn only_a_first_attempt_without_help_counts() {
    let (mut store, mut helped, mut again) = (MemoryStore::default(), board_of(1), board_of(2));
    (helped.header.helped, again.id) = (true, id(99));
    play(&mut store, helped.win(100), (1, 12), 0);
    play(&mut store, board_of(2).open(false, 100).open(true, 100), (2, 12), 0);
    play(&mut store, again.win(100), (2, 13), 0);
    let days = days(&store, &[]);
    assert_eq!([1, 2].map(|day| days.achieved(date(day))), [Achieved::Won, Achieved::Tried]);
    assert_eq!(days.board(date(2), Level::Beginner).map(|game| &game.id), Some(&id(2)));
}

#[test]
fn a_puzzle_counts_if_its_first_answer_is_right() {
    let answer = |day: u64, on: u64, correct| {
        let (unix_ms, daily) = (NOW + on * DAY + HOUR, Some(date(day)));
        let attempt = Attempt {
            hinted: false,
            clicks: None,
            unix_ms,
            began_unix_ms: unix_ms,
            kind: AttemptKind::Daily,
            puzzle: PuzzleId(day),
            technique: Technique::Basic,
            puzzle_rating: 1450,
            correct,
            time_ms: 1,
            daily,
            began_on: None,
        };
        let Pending::Attempt(noted) = Pending::Attempt(attempt).in_zone(|| 0) else {
            unreachable!()
        };
        noted
    };
    let attempts =
        [answer(1, 1, true), answer(2, 2, false), answer(2, 2, true), answer(3, 4, true)];
    let days = days(&MemoryStore::default(), &attempts);
    assert_eq!(
        [1, 2, 3, 4].map(|day| days.puzzle(date(day))),
        [Some(true), Some(false), Some(true), None]
    );
    assert_eq!(
        [1, 2, 3].map(|day| days.achieved(date(day))),
        [Achieved::InStreak, Achieved::Tried, Achieved::Won]
    );
}
