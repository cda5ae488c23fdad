//! The list of finished games.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use saolei_app::records::Entry;
use saolei_app::text::{Lang, names, numbers, t};

/// A heading, then a row for each entry.
pub fn table(entries: &[Entry], lang: Lang) -> Vec<String> {
    let zone = TimeZone::system();
    let heading = [
        "ID".into(),
        t!(lang, "column-date"),
        t!(lang, "column-board"),
        t!(lang, "column-mode"),
        t!(lang, "column-result"),
        t!(lang, "column-time"),
        "3BV/s".into(),
        String::new(),
    ];
    let row = |entry: &Entry| {
        let ended = Timestamp::from_millisecond(entry.ended_unix_ms).unwrap_or_default();
        let spec = entry.header.rules.spec;
        [
            entry.id.to_string(),
            zone.to_datetime(ended).strftime("%Y-%m-%d %H:%M").to_string(),
            format!("{}/{}", spec.size(), spec.mines()),
            names::graded_mode(entry.header.rules, lang),
            names::outcome(entry.outcome, lang),
            format!("{:.1}", entry.time_ms as f64 / 1000.0),
            numbers::ratio(entry.speed()),
            if entry.header.practice { t!(lang, "practice") } else { String::new() },
        ]
    };
    super::table(&std::iter::once(heading).chain(entries.iter().map(row)).collect::<Vec<_>>())
}
