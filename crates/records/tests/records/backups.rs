//! What comes from outside: replays, backups, and their claims.

use saolei_core::{Cell, Event, FirstClick, Input, Layout, Level, Mark, Mode, Move, Replay, Rng};
use saolei_histories::{Device, MemoryStore, Sitting, read_backup};
use saolei_records::backup::{self, Item, Problem, Reader};
use saolei_records::replays::{Found, Replayed};
use saolei_records::{Claim, Daily, Game, Outcome, Player, Reason, Rejection, Rules, verify};
use serde_json::{Value, json};

use crate::common::*;

/// A game on a Beginner board that opens `cells` safe cells, one each second, after a flag.
fn replay(seed: u64, cells: usize) -> Replay {
    let spec = Level::Beginner.spec();
    let layout = Layout::random(spec, FirstClick::Any, Cell::new(0, 0), &mut Rng::new(seed));
    let (mines, safe): (Vec<_>, Vec<_>) = spec.size().cells().partition(|&c| layout.is_mine(c));
    let opens = safe.into_iter().take(cells).map(Move::Open);
    let moves = [Move::Mark(mines[0], Mark::Flag)].into_iter().chain(opens);
    let event =
        |(second, made): (u64, _)| Event { time_ms: second * 1000, input: Input::Direct(made) };
    Replay::new(layout, (0..).zip(moves).map(event).collect())
}

fn imported(replay: &Replay) -> Result<Game, Rejection> {
    Replayed::new(replay, 1_700_000_000_000, false).map(|replayed| replayed.game)
}

#[test]
fn a_replay_keeps_its_date_or_else_takes_its_files() {
    let mut dated = replay(1, 71);
    dated.began_unix_ms = Some(5000);
    let game = imported(&dated).unwrap().summary;
    let (end, undated) =
        (game.end.unwrap(), imported(&replay(1, 71)).unwrap().summary.end.unwrap());
    assert_eq!((end.outcome, end.ended_unix_ms), (Outcome::Won, 5000 + end.time_ms));
    assert_eq!((undated.ended_unix_ms, undated.fingerprint), (1_700_000_000_000, end.fingerprint));
    assert!(!end.no_flags && game.header.rules.first_click() == FirstClick::Safe);
    assert_eq!(imported(&replay(1, 1)).unwrap().summary.end.unwrap().outcome, Outcome::Abandoned);
    assert_eq!(imported(&replay(1, 0)), Err(Rejection::NothingOpened));
}

#[test]
fn stored_fingerprints_and_digests_keep_their_meaning() {
    let game = imported(&replay(1, 71)).unwrap().summary;
    assert_eq!(game.end.unwrap().fingerprint, 3_810_884_430_778_829);
    assert_eq!(game.trail.unwrap().digest, 829_960_796_630_171);
}

#[test]
fn only_replays_are_taken_from_a_folder() {
    let names = ["a.AVF", "b.1.evfs", "c.txt", "._a.avf", "avf", "d.png", "e.saolei"];
    let (replay, other) = (Found::Replay, Found::Other);
    assert_eq!(
        names.map(Found::of),
        [replay, replay, Found::MaybeReplay, other, other, other, Found::Backup]
    );
}

/// `game` as it is read after `edit` has changed its line.
fn edited(game: &Game, edit: impl FnOnce(&mut Value)) -> serde_json::Result<Game> {
    let mut line = serde_json::to_value(game).expect("JSON");
    edit(&mut line);
    serde_json::from_value(line)
}

fn stored(play: impl FnOnce(&mut Sitting)) -> Game {
    let (mut store, mut game) = (MemoryStore::default(), game(1));
    play(game.open(false, 100));
    save(&mut store, &mut game, NOW);
    edited(&store.game(&id(1)).expect("the game"), |_| {}).expect("its own line")
}

#[test]
fn the_moves_decide_whatever_a_line_claims() {
    let claim = json!({
        "result": "won", "ended_unix_ms": NOW, "time_ms": 1, "bbbv": 999, "bbbv_solved": 999,
        "clicks": 1, "blame": null, "no_flags": false, "fingerprint": 7,
    });
    for game in
        [stored(|g| _ = g.open(true, 500)), stored(|g| _ = g.win(500)), stored(|g| _ = g.give_up())]
    {
        assert_eq!(edited(&game, |line| line["end"] = claim.clone()).unwrap(), game);
    }
    let unfinished = edited(&stored(|game| _ = game.win(500)), |line| line["end"] = Value::Null);
    assert!(unfinished.unwrap().summary.is_won());
}

#[test]
fn marks_that_the_moves_cannot_show_are_kept_and_those_they_can_are_added() {
    let won = stored(|game| _ = game.win(500));
    let marked =
        edited(&won, |line| (line["helped"], line["interrupted"]) = (json!(true), json!(true)));
    let header = marked.unwrap().summary.header;
    assert!(header.interrupted && header.practice == Reason::WonWithHelp.into());

    let mut replay = won.record().unwrap().replay;
    let flag = Input::AutoFlag(replay.layout.mine_cells().next().unwrap());
    replay.events.insert(1, Event { time_ms: 100, input: flag });
    let game = verify(won.summary.into(), Some(&replay.layout), &replay.events).unwrap();
    assert!(game.summary.header.helped && game.summary.header.is_practice());
}

#[test]
fn a_click_that_fair_mode_has_yet_to_decide_leaves_the_game_unfinished() {
    let lost = stored(|game| _ = game.open(true, 500));
    let replay = lost.record().unwrap().replay;
    let is_finished = |mode| {
        let mut claim = Claim { ended_unix_ms: None, ..lost.summary.clone().into() };
        claim.header.rules = Rules::new(replay.layout.spec(), FirstClick::Opening, mode);
        verify(claim, Some(&replay.layout), &replay.events).unwrap().summary.end.is_some()
    };
    assert_eq!([Mode::Fair, Mode::Standard].map(is_finished), [false, true]);
}

#[test]
fn what_is_read_goes_through_its_constructor() {
    let won = stored(|game| _ = game.win(500));
    for (key, value) in [
        ("id", json!("../x")),
        ("mines", json!(11)),
        ("width", json!(0)),
        ("start", json!(81)),
        ("daily", json!("2027-02-30")),
        ("seed", json!("-1")),
        ("began_unix_ms", json!(1_u64 << 53)),
        ("input", json!("AQ==")),
        ("input", Value::Null),
    ] {
        assert!(edited(&won, |line| line[key] = value).is_err(), "{key}");
    }
    let name = edited(&won, |line| line["imported_name"] = json!("\x1b".repeat(20_000)));
    assert_eq!(name.unwrap().summary.imported_name.unwrap().as_str(), "\u{fffd}".repeat(64));
    let rules =
        json!({"width": 9, "height": 9, "mines": 10, "mode": "no-guess", "first_click": "any"});
    assert_eq!(serde_json::from_value::<Rules>(rules).unwrap().first_click(), FirstClick::Opening);
    assert!(serde_json::from_value::<Daily>(json!("0026-12-25")).is_err());
}

fn store() -> MemoryStore {
    let (mut store, mut bots) = (MemoryStore::default(), game(2));
    (bots.header.player, bots.header.seed) = (Player::Bot, Some(u64::MAX));
    save(&mut store, bots.open(false, 100), NOW);
    save(&mut store, daily(3).open(true, 100), NOW);
    delete(&mut store, &id(3));
    store.import(&[game(1).open(true, 100).export("玩 \"x\"", NOW)], true, NOW);
    store
}

fn read(text: &str) -> Result<Vec<Item>, Problem> {
    let mut reader = Reader::default();
    let items: Result<_, _> =
        text.lines().filter_map(|line| reader.line(line).transpose()).collect();
    items.and_then(|items| reader.finish().map(|()| items))
}

#[test]
fn a_backup_reads_as_it_was_written_whatever_its_line_ends() {
    let (text, mut copy) = (store().backup(), MemoryStore::default());
    assert!(backup::is_backup(&text[..backup::HEAD_BYTES]));
    copy.merge(&read_backup(&format!("\n{}\n", text.replace('\n', " \r\n"))), NOW);
    assert_eq!(copy.backup(), text);
}

#[test]
fn no_cut_and_no_changed_character_goes_unnoticed() {
    let text = store().backup();
    for (at, old) in text.trim_end().char_indices() {
        assert!(read(&text[..at]).is_err(), "cut at {at}");
        let new = if old == '1' { '2' } else { '1' };
        let changed = format!("{}{new}{}", &text[..at], &text[at + old.len_utf8()..]);
        assert!(read(&changed).is_err(), "{changed}");
    }
    assert_eq!(
        read(&text.replace("\"version\":2", "\"version\":3")),
        Err(Problem::Newer { version: 3 })
    );
    assert_eq!(read(&text.replace("\"bot\"", "\"cat\"")), Err(Problem::Damaged { line: 3 }));
    assert_eq!(read(&text.replace("\"bot\"", "\"person\"")), Err(Problem::Altered));
    assert_eq!(read(&text.replace('\n', "\r")), Err(Problem::BareCr));
    assert_eq!(read(&text.repeat(2)), Err(Problem::Damaged { line: text.lines().count() + 1 }));
}
