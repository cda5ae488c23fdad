//! The lists of best games.

use saolei_app::text::{Lang, names, numbers, records, t};
use saolei_records::best::List;
use saolei_records::{Entry, Rules};

use super::history::{date, time};
use super::{Line, Tone, blank, indented};

/// A heading, then a row for each game.
pub fn table(games: &[&Entry], lang: Lang) -> Vec<String> {
    let (seconds, when) = (t!(lang, "column-time"), t!(lang, "column-date"));
    let heading = ["#", &seconds, "3BV", "3BV/s", "IOE", &when, "ID", ""].map(String::from);
    let row = |(place, entry): (usize, &&Entry)| {
        [
            place.to_string(),
            time(entry),
            entry.bbbv.to_string(),
            numbers::ratio(entry.speed()),
            numbers::ratio(entry.efficiency()),
            date(entry.ended_unix_ms, "%Y-%m-%d %H:%M"),
            entry.id.to_string(),
            records::marks(entry, lang).join(" "),
        ]
    };
    let rows: Vec<_> = std::iter::once(heading).chain((1..).zip(games).map(row)).collect();
    super::aligned(&rows, &[0, 1, 2, 3, 4, 6])
}

/// The sum of the three levels, if any of them has a time.
pub fn sum(list: List, rules: Rules, entries: &[Entry], lang: Lang) -> Vec<String> {
    let sum = list.sum(entries, rules);
    if sum.is_empty() { Vec::new() } else { super::aligned(&records::sum(sum, lang), &[1]) }
}

pub fn lines(list: List, all_rules: &[Rules], entries: &[Entry], lang: Lang) -> Vec<Line> {
    let mut lines = Vec::new();
    for &rules in all_rules {
        let games = list.games(entries, rules);
        if !games.is_empty() {
            lines.push(Tone::Heading.line(names::rules(rules, lang)));
            lines.extend(indented(Tone::Plain, table(&games, lang)).chain([blank()]));
        }
    }
    if lines.is_empty() {
        lines.push(Tone::Plain.line(t!(lang, "best-empty")));
    }
    let mut summed = Vec::new();
    for &rules in all_rules {
        let (kind, rows) = ((rules.mode(), rules.first_click()), sum(list, rules, entries, lang));
        if !rows.is_empty() && !summed.contains(&kind) {
            summed.push(kind);
            let (board, mode) = (t!(lang, "best-sum"), names::mode(kind.0, lang));
            let first = names::first_click(kind.1, lang);
            let title = t!(lang, "rules", board = board, mode = mode, first = first);
            lines.push(Tone::Heading.line(title));
            lines.extend(indented(Tone::Plain, rows).chain([blank()]));
        }
    }
    lines.push(Tone::Faint.line(t!(lang, "best-note")));
    lines
}
