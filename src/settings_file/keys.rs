//! The table `[keys]`, which has the actions that have left their default keys.

use std::ops::Range;

use saolei_app::preferences::{FrontEnd, KeyAction, Keymap, key_name};
use saolei_records::keyword::Keyword;
use toml_edit::{DocumentMut, Item, Table};
use unicode_normalization::UnicodeNormalization;

use super::SettingsError;

pub const TABLE: &str = "keys";

/// `line` gives the line of a span of the file. Actions that are not known go into `unknown`.
pub fn read(
    item: &Item,
    line: impl Fn(Option<Range<usize>>) -> usize,
    unknown: &mut Vec<(usize, String)>,
) -> Result<Keymap, SettingsError> {
    let not_a_table = || SettingsError::Value {
        line: line(item.span()),
        key: TABLE.into(),
        allowed: r#"{ flag = "Space", open = "z" }"#.into(),
    };
    let (mut changes, mut lines) = (Vec::new(), Vec::new());
    for (name, key) in item.as_table_like().ok_or_else(not_a_table)?.iter() {
        match KeyAction::parse(name) {
            Some(action) => {
                // An editor may save an accented letter as two characters, but a key types one.
                changes.push((action, key.as_str().unwrap_or_default().nfc().collect::<String>()));
                lines.push(line(key.span()));
            }
            None => unknown.push((line(key.span()), format!("{TABLE}.{name}"))),
        }
    }
    let changes: Vec<_> = changes.iter().map(|(action, key)| (*action, key.as_str())).collect();
    Keymap::with(FrontEnd::Terminal, &changes)
        .map_err(|(index, clash)| SettingsError::Clash { line: lines[index], clash })
}

/// Writes the keys in which `new` differs from `old`, which is what the document has.
pub fn write(document: &mut DocumentMut, old: &Keymap, new: &Keymap) {
    for action in new.actions().filter(|&action| new.key(action) != old.key(action)) {
        let table = document.entry(TABLE).or_insert(Item::Table(Table::new()));
        let Some(table) = table.as_table_like_mut() else { return };
        let names = table.iter().map(|(name, _)| name);
        let name = names.filter(|name| KeyAction::parse(name) == Some(action)).last();
        let name = name.unwrap_or(action.keyword()).to_owned();
        if new.key(action) == action.default_key() {
            table.remove(&name);
        } else {
            super::replace(
                table.entry(&name).or_insert(Item::None),
                key_name(new.key(action)).into(),
            );
        }
    }
}

/// Every action, as [`read`] names an unknown one.
pub fn names() -> impl Iterator<Item = String> {
    KeyAction::ALL.iter().map(|action| format!("{TABLE}.{}", action.keyword()))
}
