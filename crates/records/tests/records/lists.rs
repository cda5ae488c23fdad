//! The statistics, the best games, the history and the charts.

use saolei_core::{FirstClick, Level, Mode};
use saolei_records::best::{BEST_PLACES, Category, List};
use saolei_records::history::{Flags, Measure, Origin, Query};
use saolei_records::*;

fn rules(level: Level) -> Rules {
    Rules::new(level.spec(), FirstClick::Safe, Mode::Standard)
}

fn category(level: Level) -> Category {
    Category::of(rules(level))
}

/// The end of a win of 3BV 150, with flags.
fn won(time_ms: u64) -> Ending {
    Ending {
        outcome: Outcome::Won,
        ended_unix_ms: 0,
        time_ms,
        bbbv: 150,
        solved: 150,
        clicks: 300,
        blame: None,
        no_flags: false,
        fingerprint: 0,
    }
}

/// An Expert game.
fn game(end: Ending) -> Entry {
    Entry {
        id: GameId::from_bits(0, 0),
        header: Header::new(rules(Level::Expert)),
        began_unix_ms: 0,
        imported_name: None,
        revision: 0,
        end,
        trail: None,
        local: Local::default(),
    }
}

fn win(time_ms: u64) -> Entry {
    game(won(time_ms))
}

fn import(entry: Entry) -> Entry {
    Entry { imported_name: Some(Name::default()), ..entry }
}

fn marked(mut entry: Entry, mark: fn(&mut Header)) -> Entry {
    mark(&mut entry.header);
    entry
}

/// Gives dates from 1, which serve as ids.
fn in_order(entries: impl IntoIterator<Item = Entry>) -> Vec<Entry> {
    let dated = |(ended_unix_ms, entry): (u64, Entry)| Entry {
        end: Ending { ended_unix_ms, ..entry.end },
        ..entry
    };
    (1..).zip(entries).map(dated).collect()
}

fn ids(entries: &[&Entry]) -> Vec<u64> {
    entries.iter().map(|entry| entry.end.ended_unix_ms).collect()
}

fn unjudged(entries: &[Entry]) -> Vec<u64> {
    ids(&entries.iter().filter(|entry| entry.needs_verdict()).collect::<Vec<_>>())
}

#[test]
fn streaks_records_and_losses_are_counted_by_their_own_rules() {
    let lost = |blame| game(Ending { outcome: Outcome::Lost, blame, ..won(1) });
    let entries = in_order([
        win(75_000),
        marked(win(15_000), |header| header.interrupted = true),
        game(Ending { outcome: Outcome::Abandoned, ..won(1) }),
        lost(Some(Blame::Luck)),
        lost(None),
        win(50_000),
    ]);
    assert_eq!(unjudged(&entries), [5]);
    let tally = Tally::of(&entries, category(Level::Expert));
    assert_eq!((tally.games, tally.wins, tally.streak, tally.best_streak), (6, 3, 1, 2));
    assert_eq!((tally.abandoned, tally.unlucky_losses, tally.mistaken_losses), (1, 1, 0));
    assert_eq!((&tally.best_times_ms[..], tally.best_speed), (&[50_000, 75_000][..], Some(3.0)));
    assert_eq!((tally.speed.get(), tally.efficiency.get()), (Some(5.0), Some(0.5)));
}

#[test]
fn imported_games_set_best_times_and_leave_wins_and_streaks_alone() {
    let entries = in_order([
        win(90_000),
        import(game(Ending { outcome: Outcome::Lost, ..won(1) })),
        import(game(Ending { no_flags: true, ..won(60_000) })),
        marked(import(win(2)), |header| header.practice = Reason::KnownBoard.into()),
        win(50_000),
    ]);
    assert!(unjudged(&entries).is_empty());
    let tally = Tally::of(&entries, category(Level::Expert));
    assert_eq!((tally.games, tally.wins, tally.streak, tally.imported), (2, 2, 2, 2));
    assert_eq!(tally.best_times_ms, [50_000, 60_000, 90_000]);
    assert_eq!(tally.best_no_flags_time_ms, Some(60_000));
}

#[test]
fn the_best_lists_keep_to_the_rankings_rules() {
    let entries = in_order([
        win(60_000),
        game(Ending { bbbv: 99, solved: 99, ..won(40_000) }),
        game(Ending { bbbv: 100, solved: 100, clicks: 100, no_flags: true, ..won(50_000) }),
        marked(win(1000), |header| header.interrupted = true),
        game(Ending { outcome: Outcome::Lost, ..won(1000) }),
        win(60_000),
    ]);
    let best = |list: List| ids(&list.games(&entries, category(Level::Expert)));
    let usual = List::default();
    assert_eq!(best(usual), [3, 1, 6]);
    assert_eq!(best(List { any_bbbv: true, ..usual }), [2, 3, 1, 6]);
    assert_eq!(best(List { measure: Measure::Speed, ..usual }), [1, 6, 3]);
    assert_eq!(best(List { measure: Measure::Efficiency, flags: Flags::With, ..usual }), [1, 6]);
    assert_eq!(best(List { flags: Flags::Without, ..usual }), [3]);
    assert_eq!(
        usual.games(&in_order(vec![win(1); 11]), category(Level::Expert)).len(),
        BEST_PLACES
    );
}

#[test]
fn the_sum_takes_one_qualifying_time_from_each_ranked_level() {
    let on = |level, bbbv, ms| Entry {
        header: Header::new(rules(level)),
        ..game(Ending { bbbv, ..won(ms) })
    };
    let mut entries = vec![
        on(Level::Beginner, 9, 1),
        on(Level::Beginner8x8, 1, 2),
        on(Level::Beginner8x8, 2, 1000),
        on(Level::Intermediate, 29, 3),
        on(Level::Expert, 100, 50_000),
    ];
    let sum = |entries: &[Entry]| List::default().sum(entries, category(Level::Casual));
    assert_eq!(
        (sum(&entries).times_ms, sum(&entries).total_ms()),
        ([Some(1000), None, Some(50_000)], None)
    );
    entries.push(on(Level::Intermediate, 30, 12_000));
    assert_eq!(sum(&entries).total_ms(), Some(63_000));
}

#[test]
fn the_history_is_filtered_sorted_and_folded() {
    let quit = Ending { outcome: Outcome::Abandoned, solved: 3, ..won(900) };
    let entries = in_order([
        import(win(70_000)),
        game(quit),
        game(Ending { outcome: Outcome::Lost, ..quit }),
        game(quit),
        game(Ending { outcome: Outcome::Lost, solved: 60, ..quit }),
        game(quit),
        Entry { header: Header::new(rules(Level::Casual)), ..game(quit) },
        game(Ending { no_flags: true, ..won(60_000) }),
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
        marked(win(1), |header| header.practice = Reason::KnownBoard.into()),
        win(150_000),
    ]);
    let lines = |chart: Option<progress::Chart>| -> Vec<_> {
        chart.unwrap().points.iter().map(|point| point.line).collect()
    };
    assert_eq!(
        lines(progress::times(&entries, category(Level::Expert))),
        [None, Some(75.0), Some(75.0)]
    );
    assert_eq!(
        lines(progress::speeds(&entries, category(Level::Expert))),
        [3.0, 2.5, 2.0].map(Some)
    );
    assert_eq!(progress::times(&entries[..1], category(Level::Expert)), None);
}

#[test]
fn a_long_chart_keeps_every_record_and_is_not_flattened_by_one_slow_game() {
    let time = |game: u64| match game {
        1 => 9_000_000,
        4321 => 41_000,
        _ => 60_000 + game % 20 * 1000,
    };
    let chart = progress::times(&in_order((0..10_000).map(time).map(win)), category(Level::Expert));
    let chart = chart.unwrap();
    assert_eq!(chart.ticks, [40.0, 50.0, 60.0, 70.0, 80.0]);
    assert!(chart.points.len() < 2100 && chart.points.iter().any(|point| point.dot == 41.0));
}

#[test]
fn the_statistics_the_chart_and_the_lists_rank_the_same_wins() {
    let entries = in_order([win(0), game(Ending { bbbv: 99, ..won(1000) }), win(3500)]);
    let expert = category(Level::Expert);
    assert_eq!(Tally::of(&entries, expert).best_times_ms, [3500]);
    assert_eq!(ids(&List::default().games(&entries, expert)), [3]);
    assert_eq!(ids(&List { any_bbbv: true, ..List::default() }.games(&entries, expert)), [2, 3]);
    let chart = progress::times(&entries, expert).unwrap();
    assert_eq!(chart.points.iter().map(|point| point.line).collect::<Vec<_>>(), [None, Some(3.5)]);
}

#[test]
fn a_levels_safe_and_opening_games_are_one_list_with_a_filter() {
    let with = |first_click, mode, ms| Entry {
        header: Header::new(Rules::new(Level::Expert.spec(), first_click, mode)),
        ..win(ms)
    };
    let entries = in_order([
        with(FirstClick::Any, Mode::Standard, 1),
        with(FirstClick::Opening, Mode::Fair, 2),
        import(win(50_000)),
        with(FirstClick::Opening, Mode::Standard, 60_000),
    ]);
    let all = categories(&entries);
    let best = |category| ids(&List::default().games(&entries, category));
    assert_eq!(all.iter().copied().map(best).collect::<Vec<_>>(), [vec![3, 4], vec![2], vec![1]]);
    assert_eq!(best(all[0].filtered(Some(FirstClick::Opening))), [4]);
    assert_eq!(Tally::all(&entries, Category::only).len(), 4);
}
