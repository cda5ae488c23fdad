//! The list of finished games.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use saolei_app::text::{Lang, names, numbers, records, t};
use saolei_core::Mode;
use saolei_records::Entry;

static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);

/// The local day of a moment.
pub fn day_of(unix_ms: i64) -> Date {
    ZONE.to_datetime(Timestamp::from_millisecond(unix_ms).unwrap_or_default()).date()
}

/// The first moment of a local day.
pub fn start_of(day: Date) -> i64 {
    ZONE.to_timestamp(day.into()).map_or(i64::MAX, Timestamp::as_millisecond)
}

/// A moment in local time, in a `strftime` format.
pub fn date(unix_ms: i64, format: &str) -> String {
    let moment = Timestamp::from_millisecond(unix_ms).unwrap_or_default();
    ZONE.to_datetime(moment).strftime(format).to_string()
}

/// The minute of a moment that the records hold, in local time.
pub fn minute(unix_ms: u64) -> String {
    date(unix_ms.cast_signed(), "%Y-%m-%d %H:%M")
}

/// The id by which commands name a stored game.
pub fn number(entry: &Entry) -> u64 {
    entry.local.number.unwrap_or_default()
}

/// Seconds with the two decimals that rankings give.
pub fn time(entry: &Entry) -> String {
    format!("{}.{:02}", entry.end.time_ms / 1000, entry.end.time_ms % 1000 / 10)
}

/// A heading, then a row for each line: one game, or a run of quick restarts.
pub fn table(lines: &[&[&Entry]], lang: Lang) -> Vec<String> {
    with_heading(lines.iter().filter_map(|games| row(games, lang)), lang)
}

fn with_heading(rows: impl Iterator<Item = [String; 8]>, lang: Lang) -> Vec<String> {
    let heading = [
        "ID".into(),
        t!(lang, "column-date"),
        t!(lang, "column-board"),
        t!(lang, "column-result"),
        t!(lang, "column-time"),
        "3BV/s".into(),
        "IOE".into(),
        String::new(),
    ];
    super::aligned(&std::iter::once(heading).chain(rows).collect::<Vec<_>>(), &[0, 4, 5, 6])
}

/// The same for deleted games, each with the days for which it can still be restored.
pub fn deleted_table(games: &[(Entry, u64)], lang: Lang) -> Vec<String> {
    let row = |(entry, days): &(Entry, u64)| {
        let mut row = row(&[entry], lang)?;
        row[7] = t!(lang, "deleted-days-left", days = *days);
        Some(row)
    };
    with_heading(games.iter().filter_map(row), lang)
}

fn row(games: &[&Entry], lang: Lang) -> Option<[String; 8]> {
    let latest = games.iter().max_by_key(|entry| entry.end.ended_unix_ms)?;
    let rules = latest.header.rules;
    let when = minute(latest.end.ended_unix_ms);
    let board = format!("{}/{}", rules.spec.size(), rules.spec.mines());
    let mut notes =
        Vec::from_iter((rules.mode() != Mode::Standard).then(|| names::graded_mode(rules, lang)));
    let [id, result, seconds, speed, efficiency] = match games {
        [entry] => {
            notes.extend(records::marks(entry, lang));
            let [speed, efficiency] =
                [entry.end.speed(), entry.end.efficiency()].map(numbers::ratio);
            [
                number(entry).to_string(),
                names::outcome(entry.end.outcome, lang),
                time(entry),
                speed,
                efficiency,
            ]
        }
        _ => {
            notes.insert(0, t!(lang, "history-restarts", games = games.len()));
            ["+", "", "", "", ""].map(String::from)
        }
    };
    Some([id, when, board, result, seconds, speed, efficiency, notes.join(" ")])
}
