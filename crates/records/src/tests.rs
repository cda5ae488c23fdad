use saolei_core::{Cell, Event, FirstClick, Input, Layout, Level, Mark, Mode, Move, Replay, Rng};

use super::backup::{Item, Problem, Reader, Writer};
use super::best::List;
use super::history::{Flags, Measure, Origin, Query};
use super::import::{Found, game_of};
use super::portable::{DailyGame, PortableGame, late_dailies};
use super::*;
use crate::{Daily, Rules};

fn rules(level: Level) -> Rules {
    Rules::new(level.spec(), FirstClick::Safe, Mode::Standard)
}

/// An Expert win of 3BV 150, with flags.
fn win(time_ms: u64) -> Entry {
    Entry {
        id: 0,
        header: Header::new(rules(Level::Expert)),
        outcome: Outcome::Won,
        ended_unix_ms: 0,
        time_ms,
        bbbv: 150,
        solved: 150,
        clicks: 300,
        blame: None,
        imported: false,
        no_flags: false,
    }
}

fn marked(mut entry: Entry, mark: fn(&mut Header)) -> Entry {
    mark(&mut entry.header);
    entry
}

/// Gives ids and dates from 1.
fn in_order(entries: impl IntoIterator<Item = Entry>) -> Vec<Entry> {
    (1..).zip(entries).map(|(id, entry)| Entry { id, ended_unix_ms: id, ..entry }).collect()
}

fn ids(entries: &[&Entry]) -> Vec<GameId> {
    entries.iter().map(|entry| entry.id).collect()
}

#[test]
fn streaks_records_and_losses_are_counted_by_their_own_rules() {
    let lost = |blame| Entry { outcome: Outcome::Lost, blame, ..win(1) };
    let statistics = Statistics::of(&in_order([
        win(75_000),
        marked(win(15_000), |header| header.interrupted = true),
        Entry { outcome: Outcome::Abandoned, ..win(1) },
        lost(Some(Blame::Luck)),
        lost(None),
        win(50_000),
    ]));
    assert_eq!(statistics.unjudged, [5]);
    let tally = &statistics.into_tallies()[0];
    assert_eq!((tally.games, tally.wins, tally.streak, tally.best_streak), (6, 3, 1, 2));
    assert_eq!((tally.abandoned, tally.unlucky_losses, tally.mistaken_losses), (1, 1, 0));
    assert_eq!((&tally.best_times_ms[..], tally.best_speed), (&[50_000, 75_000][..], Some(3.0)));
    assert_eq!((tally.speed.get(), tally.efficiency.get()), (Some(5.0), Some(0.5)));
}

#[test]
fn imported_games_set_best_times_and_leave_wins_and_streaks_alone() {
    let statistics = Statistics::of(&in_order([
        win(90_000),
        Entry { imported: true, outcome: Outcome::Lost, ..win(1) },
        Entry { imported: true, no_flags: true, ..win(60_000) },
        marked(Entry { imported: true, ..win(2) }, |header| header.practice = true),
        win(50_000),
    ]));
    assert!(statistics.unjudged.is_empty());
    let tally = &statistics.into_tallies()[0];
    assert_eq!((tally.games, tally.wins, tally.streak, tally.imported), (2, 2, 2, 2));
    assert_eq!(tally.best_times_ms, [50_000, 60_000, 90_000]);
    assert_eq!(tally.best_no_flags_time_ms, Some(60_000));
}

#[test]
fn the_best_lists_keep_to_the_rankings_rules() {
    let entries = in_order([
        win(60_000),
        Entry { bbbv: 99, solved: 99, ..win(40_000) },
        Entry { bbbv: 100, solved: 100, clicks: 100, no_flags: true, ..win(50_000) },
        marked(win(1000), |header| header.interrupted = true),
        Entry { outcome: Outcome::Lost, ..win(1000) },
        win(60_000),
    ]);
    let best = |list: List| ids(&list.games(&entries, rules(Level::Expert)));
    let usual = List::default();
    assert_eq!(best(usual), [3, 1, 6]);
    assert_eq!(best(List { any_bbbv: true, ..usual }), [2, 3, 1, 6]);
    assert_eq!(best(List { measure: Measure::Speed, ..usual }), [1, 6, 3]);
    assert_eq!(best(List { measure: Measure::Efficiency, flags: Flags::With, ..usual }), [1, 6]);
    assert_eq!(best(List { flags: Flags::Without, ..usual }), [3]);
    assert_eq!(usual.games(&in_order([win(1); 11]), rules(Level::Expert)).len(), BEST_PLACES);
}

#[test]
fn the_sum_takes_one_qualifying_time_from_each_ranked_level() {
    let on = |level, bbbv, ms| Entry { header: Header::new(rules(level)), bbbv, ..win(ms) };
    let mut entries = vec![
        on(Level::Beginner, 9, 1),
        on(Level::Beginner8x8, 1, 2),
        on(Level::Beginner8x8, 2, 1000),
        on(Level::Intermediate, 29, 3),
        on(Level::Expert, 100, 50_000),
    ];
    let sum = |entries: &[Entry]| List::default().sum(entries, rules(Level::Casual));
    assert_eq!(
        (sum(&entries).0, sum(&entries).total_ms()),
        ([Some(1000), None, Some(50_000)], None)
    );
    entries.push(on(Level::Intermediate, 30, 12_000));
    assert_eq!(sum(&entries).total_ms(), Some(63_000));
}

#[test]
fn the_history_is_filtered_sorted_and_folded() {
    let quit = Entry { outcome: Outcome::Abandoned, solved: 3, ..win(900) };
    let entries = in_order([
        Entry { imported: true, ..win(70_000) },
        quit,
        Entry { outcome: Outcome::Lost, ..quit },
        quit,
        Entry { outcome: Outcome::Lost, solved: 60, ..quit },
        quit,
        Entry { header: Header::new(rules(Level::Casual)), ..quit },
        Entry { no_flags: true, ..win(60_000) },
    ]);
    let all = Query::default();
    let chosen = |query: Query| ids(&query.select(&entries));
    assert_eq!(chosen(Query { outcome: Some(Outcome::Won), ..all }), [8, 1]);
    assert_eq!(chosen(Query { board: Some(Level::Casual.spec()), ..all }), [7]);
    assert_eq!(chosen(Query { flags: Flags::Without, ..all }), [8]);
    assert_eq!(chosen(Query { origin: Origin::Imported, ..all }), [1]);
    assert_eq!(chosen(Query { from_unix_ms: Some(2), before_unix_ms: Some(4), ..all }), [3, 2]);
    assert_eq!(chosen(Query { best_by: Some(Measure::Time), ..all })[..3], [8, 1, 2]);
    assert_eq!(all.lines(&all.select(&entries), |_| false), [0..1, 1..2, 2..3, 3..4, 4..7, 7..8]);
    assert_eq!(all.lines(&all.select(&entries), |_| true).len(), 8);
}

#[test]
fn the_best_time_falls_only_with_wins_that_may_set_one() {
    let entries = in_order([
        marked(win(50_000), |header| header.interrupted = true),
        win(75_000),
        marked(win(1), |header| header.practice = true),
        win(150_000),
    ]);
    let lines = |chart: Option<progress::Chart>| -> Vec<_> {
        chart.unwrap().points.iter().map(|point| point.line).collect()
    };
    assert_eq!(
        lines(progress::times(&entries, rules(Level::Expert))),
        [None, Some(75.0), Some(75.0)]
    );
    assert_eq!(lines(progress::speeds(&entries, rules(Level::Expert))), [3.0, 2.5, 2.0].map(Some));
    assert_eq!(progress::times(&entries[..1], rules(Level::Expert)), None);
}

#[test]
fn a_long_chart_keeps_every_record_and_is_not_flattened_by_one_slow_game() {
    let time = |game| match game {
        1 => 9_000_000,
        4321 => 41_000,
        _ => 60_000 + game % 20 * 1000,
    };
    let chart = progress::times(&in_order((0..10_000).map(time).map(win)), rules(Level::Expert));
    let chart = chart.unwrap();
    assert_eq!(chart.ticks, [40.0, 50.0, 60.0, 70.0, 80.0]);
    assert!(chart.points.len() < 2100 && chart.points.iter().any(|point| point.dot == 41.0));
}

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

fn imported(seed: u64) -> PortableGame {
    game_of(replay(seed, 71), 1_700_000_000_000).unwrap()
}

#[test]
fn a_replay_keeps_its_date_or_else_takes_its_files() {
    let mut dated = replay(1, 71);
    dated.began_unix_ms = Some(5000);
    let game = game_of(dated, 1_700_000_000_000).unwrap();
    let (end, undated) = (game.end.unwrap(), imported(1).end.unwrap());
    assert_eq!((end.outcome, end.ended_unix_ms), (Outcome::Won, 5000 + end.time_ms as i64));
    assert_eq!((undated.ended_unix_ms, undated.summary), (1_700_000_000_000, end.summary));
    assert!(!end.summary.no_flags && game.header.rules.first_click() == FirstClick::Safe);
    assert_eq!(game_of(replay(1, 1), 0).unwrap().end.unwrap().outcome, Outcome::Abandoned);
    assert_eq!(game_of(replay(1, 0), 0), None);
}

#[test]
fn stored_fingerprints_keep_their_meaning() {
    assert_eq!(imported(1).end.unwrap().summary.fingerprint, 3_810_884_430_778_829);
}

#[test]
fn only_replays_are_taken_from_a_folder() {
    let names = ["a.AVF", "b.1.evfs", "c.txt", "._a.avf", "avf", "d.png"];
    let (replay, other) = (Found::Replay, Found::Other);
    assert_eq!(names.map(Found::of), [replay, replay, Found::MaybeReplay, other, other, other]);
}

#[test]
fn copies_of_a_game_merge_to_the_same_one_in_any_order() {
    let played = |outcome, ended_unix_ms, blame| {
        let end =
            imported(1).end.map(|end| portable::Ending { outcome, ended_unix_ms, blame, ..end });
        PortableGame { uid: "played".into(), imported_name: None, end, ..imported(1) }
    };
    let unfinished = |cells| PortableGame {
        input: packed::pack(&replay(1, cells).events),
        end: None,
        ..played(Outcome::Won, 0, None)
    };
    let mut cheated = PortableGame { uid: "z".into(), ..imported(1) };
    cheated.header.practice = true;
    // Each is to replace all that come before it.
    let copies = [
        imported(1),
        cheated,
        unfinished(1),
        unfinished(2),
        played(Outcome::Abandoned, 1, None),
        played(Outcome::Won, 9, None),
        played(Outcome::Lost, 5, None),
        played(Outcome::Lost, 5, Some(Blame::Luck)),
    ];
    for (index, later) in copies.iter().enumerate() {
        for earlier in &copies[..index] {
            assert_eq!(later.clone().merge(std::slice::from_ref(earlier)).as_ref(), Some(later));
        }
        for earlier in &copies[..=index] {
            assert_eq!(earlier.clone().merge(std::slice::from_ref(later)), None);
        }
    }
}

#[test]
fn only_the_first_game_on_a_daily_counts() {
    let game = |id: u64, date, level, practice, ended_unix_ms| DailyGame {
        id,
        uid: id.to_string(),
        header: Header { daily: Daily::parse(date), practice, ..Header::new(rules(level)) },
        began_unix_ms: 10 * id,
        ended_unix_ms,
    };
    let mut late = late_dailies(&[
        game(2, "2027-01-01", Level::Expert, false, Some(25)),
        game(1, "2027-01-01", Level::Expert, false, None),
        game(3, "2027-01-01", Level::Casual, false, Some(35)),
        game(4, "2027-01-02", Level::Expert, true, Some(45)),
        game(5, "2027-01-02", Level::Expert, false, Some(55)),
        game(6, "2027-01-03", Level::Expert, true, Some(99)),
        game(7, "2027-01-03", Level::Expert, false, Some(75)),
    ]);
    late.sort_unstable();
    assert_eq!(late, [2, 5]);
}

fn write(items: &[Item]) -> String {
    let (mut writer, mut text) = Writer::new(&[]);
    text.extend(items.iter().map(|item| writer.line(item)));
    text + &writer.last_line()
}

fn read(text: &str) -> Result<Vec<Item>, Problem> {
    let mut reader = Reader::default();
    let items: Result<_, _> =
        text.lines().filter_map(|line| reader.line(line).transpose()).collect();
    items.and_then(|items| reader.finish().map(|()| items))
}

fn items() -> Vec<Item> {
    let unlaid = PortableGame {
        uid: "0123".into(),
        header: Header { seed: Some(u64::MAX), player: Player::Bot, ..imported(1).header },
        began_unix_ms: 7,
        layout: None,
        input: packed::pack(&replay(1, 0).events),
        end: None,
        imported_name: None,
    };
    let named = PortableGame { imported_name: Some("玩 \"x\"".into()), ..imported(2) };
    vec![Item::Game(named.into()), Item::Game(unlaid.into()), Item::Seen(replay(3, 0).layout)]
}

#[test]
fn a_backup_reads_as_it_was_written_whatever_its_line_ends() {
    let text = write(&items());
    assert!(backup::is_backup(&text[..backup::HEAD_BYTES]));
    assert_eq!(read(&text), Ok(items()));
    assert_eq!(read(&format!("\n{}\n", text.replace('\n', " \r\n"))), Ok(items()));
}

#[test]
fn no_cut_and_no_changed_character_goes_unnoticed() {
    let text = write(&items());
    for (at, old) in text.trim_end().char_indices() {
        assert!(read(&text[..at]).is_err(), "cut at {at}");
        let new = if old == '1' { '2' } else { '1' };
        let changed = format!("{}{new}{}", &text[..at], &text[at + old.len_utf8()..]);
        assert!(read(&changed).is_err(), "{changed}");
    }
    assert_eq!(
        read(&text.replace("\"version\":1", "\"version\":2")),
        Err(Problem::Newer { version: 2 })
    );
    assert_eq!(read(&text.replace("\"bot\"", "\"cat\"")), Err(Problem::Damaged { line: 3 }));
    assert_eq!(read(&text.replace("\"bot\"", "\"person\"")), Err(Problem::Altered));
    assert_eq!(read(&text.replace('\n', "\r")), Err(Problem::BareCr));
    assert_eq!(read(&text.repeat(2)), Err(Problem::Damaged { line: 6 }));
}
