//! The coach's report, as advice and a table.

use saolei_app::text::{Lang, t};
use saolei_app::train::{self, CoachReport};

use super::{Line, Tone, blank, indented, table};

pub fn lines(report: &CoachReport, lang: Lang) -> Vec<Line> {
    let mut lines = vec![Tone::Heading.line(train::words::advice(report, lang))];
    if report.games > 0 {
        let seen =
            report.rows.iter().filter(|row| row.seen > 0).map(|row| train::words::row(row, lang));
        let rows: Vec<_> = [train::words::headings(lang)].into_iter().chain(seen).collect();
        lines.push(blank());
        lines.extend(indented(Tone::Plain, table(&rows)));
        lines.push(Tone::Faint.line(t!(lang, "coach-games", games = report.games)));
    }
    lines
}
