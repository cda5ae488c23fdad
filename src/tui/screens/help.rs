//! The rules and the controls.

use crossterm::event::KeyCode;
use saolei_app::preferences::{self, Keymap};
use saolei_app::text::{Lang, t};

use super::reader::Reader;
use crate::report::{self, Line, Tone};
use crate::tui::canvas;

pub fn screen(keys: &Keymap, lang: Lang) -> Reader {
    let row = |action| {
        [
            canvas::key_name(KeyCode::Char(keys.key(action)), lang),
            preferences::words::action(action, lang),
        ]
    };
    let changed = report::table(&keys.changed().map(row).collect::<Vec<_>>());
    let changed = (!changed.is_empty()).then(|| titled(t!(lang, "keys-yours"), changed));
    let sections = [
        (t!(lang, "help-rules-title"), t!(lang, "help-rules")),
        (t!(lang, "help-mouse-title"), t!(lang, "help-mouse")),
        (t!(lang, "help-keys-title"), t!(lang, "help-keys")),
        (t!(lang, "help-learn-title"), t!(lang, "help-learn")),
        (t!(lang, "help-viewer-title"), t!(lang, "help-viewer")),
        (t!(lang, "study-title"), t!(lang, "help-study")),
        (t!(lang, "help-terms-title"), t!(lang, "help-terms")),
    ];
    let lines = sections.into_iter().flat_map(|(title, body)| section(title, &body));
    Reader::new(t!(lang, "key-help"), changed.into_iter().flatten().chain(lines).collect())
}

pub fn for_viewer(lang: Lang) -> Reader {
    Reader::new(
        t!(lang, "key-help"),
        section(t!(lang, "help-viewer-title"), &t!(lang, "help-viewer")),
    )
}

pub fn for_study(lang: Lang) -> Reader {
    Reader::new(t!(lang, "key-help"), section(t!(lang, "study-title"), &t!(lang, "help-study")))
}

/// A body's lines are paragraphs, or else rows of a table with `|` between its two columns.
fn section(title: String, body: &str) -> Vec<Line> {
    let split = |line: &str| {
        line.split_once('|').map(|(key, use_)| [key.trim().into(), use_.trim().into()])
    };
    let rows = match body.lines().map(split).collect::<Option<Vec<[String; 2]>>>() {
        Some(table) => report::table(&table),
        None => body.lines().map(String::from).collect(),
    };
    titled(title, rows)
}

fn titled(title: String, rows: Vec<String>) -> Vec<Line> {
    let rows = rows.into_iter().map(|row| Tone::Plain.line(format!("  {row}")));
    [Tone::Heading.line(title)].into_iter().chain(rows).chain([report::blank()]).collect()
}
