//! The player's statistics, as a table and a chart for each tally.

use saolei_app::records::Tally;
use saolei_app::text::{self, Lang, names, numbers, t};

use super::{Line, Tone, bars, blank, indented, table};

pub fn lines(tallies: &[Tally], lang: Lang) -> Vec<Line> {
    let mut lines: Vec<Line> = tallies.iter().flat_map(|tally| tally_lines(tally, lang)).collect();
    if tallies.is_empty() {
        lines.push(Tone::Plain.line(t!(lang, "stats-empty")));
    }
    lines.push(Tone::Faint.line(t!(lang, "stats-practice-note")));
    lines
}

fn tally_lines(tally: &Tally, lang: Lang) -> Vec<Line> {
    let mut lines = vec![Tone::Heading.line(names::rules(tally.rules, lang))];
    lines.extend(indented(Tone::Plain, table(&text::statistics::rows(tally, lang))));
    if tally.trend.len() > 1 {
        let speeds = Vec::from(tally.trend.clone());
        let top = numbers::ratio(speeds.iter().copied().reduce(f64::max));
        lines.extend(indented(
            Tone::Faint,
            [t!(lang, "stats-trend", wins = speeds.len(), top = top)],
        ));
        lines.extend(indented(Tone::Chart, bars(&speeds, 4)));
    }
    lines.push(blank());
    lines
}
