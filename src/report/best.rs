//! The lists of best games.

use saolei_app::text::{Lang, numbers, records, t};
use saolei_records::Entry;
use saolei_records::best::{Category, List, Sum};

use super::history::{minute, number, time};
use super::{Line, Tone, blank, indented};

/// A heading, then a row for each game.
pub fn table(games: &[&Entry], lang: Lang) -> Vec<String> {
    let (seconds, when) = (t!(lang, "column-time"), t!(lang, "column-date"));
    let heading = ["#", &seconds, "3BV", "3BV/s", "IOE", &when, "ID", ""].map(String::from);
    let row = |(place, entry): (usize, &&Entry)| {
        [
            place.to_string(),
            time(entry),
            entry.end.bbbv.to_string(),
            numbers::ratio(entry.end.speed()),
            numbers::ratio(entry.end.efficiency()),
            minute(entry.end.ended_unix_ms),
            number(entry).to_string(),
            records::marks(entry, lang).join(" "),
        ]
    };
    let rows: Vec<_> = std::iter::once(heading).chain((1..).zip(games).map(row)).collect();
    super::aligned(&rows, &[0, 1, 2, 3, 4, 6])
}

/// The sum of the three levels, if any of them has a time.
pub fn sum(sum: Sum, lang: Lang) -> Vec<String> {
    if sum.is_empty() { Vec::new() } else { super::aligned(&records::sum(sum, lang), &[1]) }
}

pub fn lines(list: List, categories: &[Category], entries: &[Entry], lang: Lang) -> Vec<Line> {
    let mut lines = Vec::new();
    for &category in categories {
        let games = list.games(entries, category);
        if !games.is_empty() {
            lines.push(Tone::Heading.line(records::category(category, lang)));
            lines.extend(indented(Tone::Plain, table(&games, lang)).chain([blank()]));
        }
    }
    if lines.is_empty() {
        lines.push(Tone::Plain.line(t!(lang, "best-empty")));
    }
    let mut shown = Vec::new();
    for levels in categories.iter().map(|&category| list.sum(entries, category)) {
        if !levels.is_empty() && !shown.contains(&levels) {
            shown.push(levels);
            lines.push(Tone::Heading.line(records::sum_title(levels, lang)));
            lines.extend(indented(Tone::Plain, sum(levels, lang)).chain([blank()]));
        }
    }
    lines.push(Tone::Faint.line(t!(lang, "best-note")));
    lines
}
