//! The player's statistics, as a table and charts for each tally.

use saolei_app::text::statistics::{self, Trend};
use saolei_app::text::{Lang, records, t};
use saolei_records::{Entry, Tally};

use super::plot::{self, Symbols};
use super::{Line, Tone, blank, indented, table};

const CHART_COLUMNS: usize = 76;
const CHART_ROWS: usize = 11;

pub fn lines(tallies: &[Tally], entries: &[Entry], lang: Lang) -> Vec<Line> {
    let mut lines = Vec::new();
    for tally in tallies {
        lines.push(Tone::Heading.line(records::category(tally.category, lang)));
        lines.extend(indented(Tone::Plain, table(&statistics::rows(tally, lang))));
        for trend in statistics::trends(entries, tally.category, lang) {
            lines.push(blank());
            lines.extend(indented(Tone::Plain, chart(&trend)));
        }
        lines.push(blank());
    }
    if tallies.is_empty() {
        lines.push(Tone::Plain.line(t!(lang, "stats-empty")));
    }
    lines.push(Tone::Faint.line(t!(lang, "stats-practice-note")));
    lines
}

/// Printed text has no colours, and without them only different characters tell the line apart.
fn chart(Trend { title, dot_name, line_name, chart }: &Trend) -> Vec<String> {
    let [dot, line] = Symbols::Ascii.samples();
    let heading = format!("{title}    {dot} {dot_name}   {line} {line_name}");
    let rows = plot::rows(chart, CHART_COLUMNS, CHART_ROWS, Symbols::Ascii).into_iter();
    let text = |row: plot::Row| row.iter().map(|cell| cell.0).collect::<String>().trim_end().into();
    std::iter::once(heading).chain(rows.map(text)).collect()
}
