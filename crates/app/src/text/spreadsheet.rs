//! The history as CSV, in the form that spreadsheets open with a double click.

use std::io::{self, Write};

use saolei_records::Entry;
use unicode_normalization::char::decompose_compatible;

use super::{Lang, names, t};

/// Without this mark Excel reads the file in the system's code page, which garbles Chinese.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// `local_time` writes a moment as `YYYY-MM-DD HH:MM:SS`.
pub fn write_history(
    mut out: impl Write,
    games: &[&Entry],
    local_time: &dyn Fn(u64) -> String,
    lang: Lang,
) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    csv.write_record(t!(lang, "csv-headings").split(',').map(str::trim))?;
    let yes_no = |is: bool| if is { t!(lang, "csv-yes") } else { t!(lang, "csv-no") };
    let ratio = |value: Option<f64>| value.map(|value| format!("{value:.3}")).unwrap_or_default();
    for Entry { header, end, imported_name, .. } in games {
        let spec = header.rules.spec;
        csv.write_record([
            local_time(end.ended_unix_ms),
            names::board_name(spec, lang),
            spec.size().width().to_string(),
            spec.size().height().to_string(),
            spec.mines().to_string(),
            names::graded_mode(header.rules, lang),
            names::outcome(end.outcome, lang),
            format!("{}.{:03}", end.time_ms / 1000, end.time_ms % 1000),
            end.bbbv.to_string(),
            end.solved.to_string(),
            ratio(end.speed()),
            end.clicks.to_string(),
            ratio(end.efficiency()),
            yes_no(end.no_flags),
            yes_no(header.is_practice()),
            yes_no(imported_name.is_some()),
            imported_name.as_ref().map(|name| as_text(name.as_str())).unwrap_or_default(),
        ])?;
    }
    csv.flush()
}

/// Puts an apostrophe before a name that a spreadsheet would run as a formula, or turn into a number
/// or a date. Those for Chinese take the full-width signs for formulas too.
fn as_text(name: &str) -> String {
    let mut plain = String::new();
    name.trim_start().chars().for_each(|it| decompose_compatible(it, |it| plain.push(it)));
    let is_formula = plain.starts_with(['=', '+', '-', '@']);
    let is_figure = plain.contains(|it: char| it.is_ascii_digit())
        && plain.chars().all(|it| it.is_ascii_digit() || " .,:/-%$()eE".contains(it));
    // Where the list separator is a semicolon, what follows one begins a cell of its own.
    let name = name.replace(';', "；");
    if is_formula || is_figure { format!("'{name}") } else { name }
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn a_name_stays_text() {
        for name in ["=1+1", "+cmd", "-2", "@SUM(A1)", " =1", "＝1", "007", "1-2", "1e5"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["王嘉宁", "3BVking", "a=b", "", "Ee"] {
            assert_eq!(as_text(name), name);
        }
        assert_eq!(as_text("a;=1"), "a；=1");
    }
}
