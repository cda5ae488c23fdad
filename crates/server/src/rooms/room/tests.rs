use saolei_core::{Event, Input, Level, Move, Rng};
use saolei_online::race::{CLEARED, Pace};
use saolei_online::to_json;

use super::*;
use crate::rooms::bots::Route;

fn board(seed: u64) -> Board {
    let spec = Level::Intermediate.spec();
    let layout =
        saolei_solver::no_guess::generate(spec, spec.size().centre(), &mut Rng::new(seed), &|| {
            false
        });
    Board::new(Level::Intermediate, layout.unwrap()).unwrap()
}

fn script(board: &Board, pace: Pace) -> Vec<Step> {
    Route::over(board).script(board, pace, &mut Rng::new(1))
}

fn join(key: u64) -> Change {
    Change::Join { key: key.to_string(), name: Name::new("Ann"), bot: false }
}

fn ask(command: Command) -> Change {
    Change::Command { command, latency_ms: 0 }
}

/// Its sockets are numbered from 1, and its round begins at time 0.
fn racing(people: u64) -> Room {
    let mut room = Room::new(Match::default(), 0);
    let entries = (1..=people)
        .map(|key| (key, join(key)))
        .chain([(1, Change::Deal { board: board(1), scripts: Vec::new() })]);
    entries.for_each(|(connection, change)| {
        room.apply(Entry { at: -COUNTDOWN_MS, connection, change }).unwrap()
    });
    room
}

fn finish(room: &mut Room, at: i64, latency_ms: u32, own_ms: u32) -> Option<u64> {
    let moves = script(&board(1), Pace::Slow)
        .iter()
        .map(|step| Step(own_ms, step.1, step.2, step.3))
        .collect();
    let change =
        Change::Command { command: Command::Moves { round: 1, first: 0, moves }, latency_ms };
    room.apply(Entry { at, connection: 1, change }).unwrap();
    room.round.as_ref()?.racers[0].finish.map(|finish| finish.time_ms)
}

#[test]
fn a_time_is_the_servers_less_a_capped_round_trip_and_never_less_than_the_clients() {
    let limit = board(1).time_limit_ms().cast_signed();
    let cases = [
        (9200, 200, 1, Some(9000)),
        (9000, 5000, 1, Some(8650)),
        (9000, 300, 8900, Some(8900)),
        (limit, 0, 1, None),
    ];
    for (at, latency_ms, own_ms, time_ms) in cases {
        assert_eq!(finish(&mut racing(1), at, latency_ms, own_ms), time_ms);
    }
}

#[test]
fn a_round_waits_a_minute_for_someone_who_is_away_and_ends_at_its_limit() {
    let (mut room, limit) = (racing(2), board(1).time_limit_ms().cast_signed());
    assert!(!room.is_round_due(limit - 1, true) && room.is_round_due(limit, false));
    room.apply(Entry { at: 0, connection: 2, change: Change::Disconnect }).unwrap();
    finish(&mut room, 1000, 0, 1);
    let later = RELOAD_MS + PATIENCE_MS;
    assert!(!room.is_round_due(later - 1, true) && room.is_round_due(later, true));
    assert!(!room.is_round_due(later, false));
}

#[test]
fn a_stand_in_cannot_remove_the_host_who_then_comes_back() {
    let mut room = racing(2);
    room.apply(Entry { at: 0, connection: 1, change: Change::Disconnect }).unwrap();
    assert_eq!([0, RELOAD_MS].map(|now| room.view(now).host), [Some(1), Some(2)]);
    let removal = Entry { at: RELOAD_MS, connection: 2, change: ask(Command::Remove(1)) };
    assert_eq!(room.apply(removal), Err(Problem::OnlyHost));
    room.apply(Entry { at: 9000, connection: 3, change: join(1) }).unwrap();
    assert_eq!(room.view(9000).host, Some(1));
}

#[test]
fn another_level_keeps_a_match_going_and_more_rounds_do_not_reopen_one() {
    for (rounds, next_round, score) in [(3, 2, 1), (1, 1, 1)] {
        let mut room = racing(1);
        room.chosen.rounds = rounds;
        finish(&mut room, 1000, 0, 1);
        let choice = ask(Command::Choose(Match { level: Level::Expert, rounds: 5 }));
        for change in [Change::End { round: 1, survivals: Vec::new() }, choice] {
            room.apply(Entry { at: 1000, connection: 1, change }).unwrap();
        }
        assert_eq!((room.view(1000).next_round, room.seats[0].score), (next_round, score));
    }
}

#[test]
fn bots_clear_every_board_without_a_guess_and_in_the_order_of_their_paces() {
    for board in (0..10).map(board) {
        let scripts =
            [Pace::Expert, Pace::Quick, Pace::Steady, Pace::Slow].map(|pace| script(&board, pace));
        assert!(scripts.each_ref().map(|script| script.last().unwrap().0).is_sorted());
        let mut round = Round { board, ..racing(1).round.unwrap() };
        round.take(1, 0, &scripts[3], 0, 0);
        assert_eq!((round.racers[0].progress, round.survivals()), (CLEARED, vec![(1, 1.0)]));
    }
}

/// An instance that starts from a snapshot must come to the same room as one that has read the whole log.
#[test]
fn any_entries_give_the_same_room_with_and_without_snapshots() {
    let (board, rng) = (board(2), &mut Rng::new(5));
    let (mut whole, mut at, mut rounds) =
        (Room::new(Match { rounds: 3, ..Match::default() }, 0), 0, 0);
    let (mut restored, good) = (whole.clone(), script(&board, Pace::Expert));
    for _ in 0..3000 {
        let (connection, round) =
            (1 + rng.below(5) as u64, whole.round.as_ref().map_or(0, |it| it.id));
        let cell = board.layout().size().cell(rng.below(256));
        let first = rng.below(good.len());
        let change = match rng.below(24) {
            0..4 => join(rng.below(40) as u64),
            4 => Change::Disconnect,
            5 => ask(Command::Leave),
            6 => ask(Command::Remove(whole.last_seat)),
            7 => ask(Command::Watch(rng.below(2) == 0)),
            8 => ask(Command::AddBot(Pace::Quick)),
            9 | 10 => Change::Deal {
                board: board.clone(),
                scripts: vec![(whole.last_seat, good.clone())],
            },
            11 => Change::End { round, survivals: Vec::new() },
            12 => ask(Command::Moves {
                round,
                first: 0,
                moves: vec![Step::of(Event { time_ms: 1, input: Input::Direct(Move::Open(cell)) })],
            }),
            _ => ask(Command::Moves {
                round,
                first: first / 8,
                moves: good[first / 8..=first].to_vec(),
            }),
        };
        at += rng.below(3000) as i64;
        let entry = Entry { at, connection, change };
        assert_eq!(whole.apply(entry.clone()), restored.apply(entry));
        restored = serde_json::from_str(&to_json(&restored)).unwrap();
        assert_eq!(to_json(&whole), to_json(&restored));
        rounds = round;
    }
    assert!(rounds > 10);
}
