//! The coach's report in words.

use crate::text::numbers::percent;
use crate::text::{Lang, names, t};
use crate::train::report::{CoachReport, CoachRow, Trend};

/// The one thing to practise next and why, or why there is nothing.
pub fn advice(report: &CoachReport, lang: Lang) -> String {
    let Some(row) = report.next else {
        return if report.games == 0 {
            t!(lang, "coach-no-games")
        } else {
            t!(lang, "coach-nothing")
        };
    };
    let (name, CoachRow { fatal, long_pauses, missed, seen, .. }) =
        (names::technique(row.technique, lang), row);
    match (fatal, long_pauses) {
        (1.., _) => t!(lang, "coach-next-fatal", name = name, count = fatal),
        (_, 1..) => t!(lang, "coach-next-pauses", name = name, count = long_pauses),
        _ => t!(lang, "coach-next-missed", name = name, missed = missed, seen = seen),
    }
}

pub fn headings(lang: Lang) -> [String; 7] {
    [
        t!(lang, "coach-technique"),
        t!(lang, "coach-seen"),
        t!(lang, "coach-missed"),
        t!(lang, "coach-fatal"),
        t!(lang, "coach-pauses"),
        t!(lang, "coach-median"),
        t!(lang, "coach-trend"),
    ]
}

/// The cells of a row, under [`headings`].
pub fn row(row: &CoachRow, lang: Lang) -> [String; 7] {
    let seconds =
        |ms: u32| t!(lang, "seconds", seconds = format!("{}.{}", ms / 1000, ms % 1000 / 100));
    [
        names::technique(row.technique, lang),
        row.seen.to_string(),
        match row.missed {
            0 => "0".into(),
            missed => format!("{missed} ({})", percent(missed as f64 / row.seen as f64, 0)),
        },
        row.fatal.to_string(),
        row.long_pauses.to_string(),
        row.median_ms.map_or_else(|| "-".into(), seconds),
        match row.trend {
            Some(Trend::Better) => t!(lang, "coach-better"),
            Some(Trend::Steady) => t!(lang, "coach-steady"),
            Some(Trend::Worse) => t!(lang, "coach-worse"),
            None => "-".into(),
        },
    ]
}

/// How far the analysis of a backlog has come.
pub fn progress(done: usize, all: usize, lang: Lang) -> String {
    t!(lang, "coach-analysing", done = done, all = all)
}
