//! Drawing text, and remembering what can be clicked.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use saolei_app::preferences::Theme;
use saolei_app::text::{Lang, t};
use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthChar;

use super::style;
use crate::report::{Line, Tone};

/// What a click on part of the screen means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    /// The same as pressing this key.
    Key(KeyCode),
    /// An item of a list, and which of its choices.
    Item(usize, Option<usize>),
}

/// A key and what it does, for the row at the bottom.
#[derive(Clone)]
pub struct KeyHint(pub KeyCode, pub String);

impl KeyHint {
    /// A key without a label shares that of the next, and stands close to it.
    fn spaces(&self) -> u16 {
        if self.1.is_empty() { 1 } else { 3 }
    }
}

pub fn key(letter: char, label: String) -> KeyHint {
    KeyHint(KeyCode::Char(letter), label)
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub hits: Vec<(Rect, Hit)>,
    pub theme: Theme,
    pub lang: Lang,
}

/// The columns that [`Canvas::text`] takes: two for a glyph that may be drawn one or two wide.
pub fn width(text: &str) -> u16 {
    text.chars().map(char_width).fold(0, u16::saturating_add)
}

fn char_width(c: char) -> u16 {
    c.width_cjk().unwrap_or(0) as u16
}

/// `text` broken into lines of at most `columns`, between words where it has them.
fn wrap(text: &str, columns: u16) -> Vec<String> {
    let (mut lines, mut line, mut from) = (Vec::new(), String::new(), 0);
    for (to, _) in linebreaks(text) {
        // Unicode allows a break inside `--seed` and `3BV/s`; players do not expect one.
        if text[..to].ends_with(['-', '/']) && to < text.len() {
            continue;
        }
        let word = &text[std::mem::replace(&mut from, to)..to];
        if !line.is_empty() && width(&line) + width(word.trim_end()) > columns {
            lines.push(std::mem::take(&mut line));
        }
        for c in word.chars() {
            if !c.is_whitespace() && !line.is_empty() && width(&line) + char_width(c) > columns {
                lines.push(std::mem::take(&mut line));
            }
            line.push(c);
        }
        if word.ends_with('\n') {
            lines.push(std::mem::take(&mut line));
        }
    }
    lines.push(line);
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

pub fn wrap_lines(lines: &[Line], columns: u16) -> Vec<Line> {
    let wrap_one = |line: &Line| {
        let (text, tone) = (line.text.trim_start_matches(' '), line.tone);
        // A chart is never wrapped. Here a bar takes two columns anyway, so its spacer goes.
        if tone == Tone::Chart {
            let bars: String = line.text.chars().step_by(2).collect();
            return vec![tone.line(bars.replace(' ', "  "))];
        }
        // The last column of a table wraps under itself, unless that leaves it too narrow.
        let last_column =
            text.trim_end().rsplit_once("  ").map(|(before, _)| &text[before.len() + 2..]);
        let before = |rest: &str| &line.text[..line.text.len() - rest.len()];
        let text = last_column.filter(|rest| width(before(rest)) <= columns / 3).unwrap_or(text);
        let indent = " ".repeat(width(before(text)).into());
        let pieces = wrap(text, columns.saturating_sub(width(&indent)));
        let starts = [before(text)].into_iter().chain(std::iter::repeat(indent.as_str()));
        starts.zip(pieces).map(|(start, piece)| tone.line(format!("{start}{piece}"))).collect()
    };
    lines.iter().flat_map(wrap_one).collect()
}

impl Canvas<'_> {
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Puts one symbol in one column. Anything outside the window is dropped.
    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(Position { x, y }) {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Puts a line or a block in one column, though some terminals would give it two.
    pub fn graphic(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        let is_ambiguous = char_width(symbol) > 1;
        self.put(
            x,
            y,
            symbol,
            if is_ambiguous { style.add_modifier(style::GRAPHIC) } else { style },
        );
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        area.positions().for_each(|Position { x, y }| self.put(x, y, symbol, style));
    }

    /// Draws `text`, and returns the column after it.
    pub fn text(&mut self, mut x: u16, y: u16, text: &str, style: Style) -> u16 {
        for (symbol, columns) in
            text.chars().map(|c| (c, char_width(c))).filter(|&(_, columns)| columns > 0)
        {
            if x.saturating_add(columns) > self.area().width {
                break;
            }
            self.fill(Rect::new(x, y, columns, 1), ' ', style);
            self.put(x, y, symbol, style);
            x += columns;
        }
        x
    }

    /// Draws `text` in the middle of the first row of `area`, and returns where it went.
    pub fn centred(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let x = area.x + area.width.saturating_sub(width(text)) / 2;
        Rect::new(x, area.y, self.text(x, area.y, text, style) - x, 1)
    }

    /// Draws `text` as something that can be clicked, and returns the column after it.
    pub fn button(&mut self, x: u16, y: u16, text: &str, style: Style, hit: Hit) -> u16 {
        let end = self.text(x, y, text, style);
        self.hits.push((Rect::new(x, y, end - x, 1), hit));
        end
    }

    /// The bottom row. What does not fit is dropped from the middle: help and quit come last.
    pub fn key_row(&mut self, keys: &[KeyHint]) {
        let mut shown: Vec<(String, &KeyHint)> =
            keys.iter().map(|hint| (key_name(hint.0, self.lang), hint)).collect();
        let span = |shown: &[(String, &KeyHint)]| {
            shown
                .iter()
                .map(|(name, hint)| width(name) + width(&hint.1) + hint.spaces())
                .sum::<u16>()
                .saturating_sub(2)
        };
        while span(&shown) > self.area().width {
            shown.remove(shown.len().saturating_sub(3));
        }
        let (mut x, y) =
            ((self.area().width - span(&shown)) / 2, self.area().bottom().saturating_sub(1));
        for (name, hint @ KeyHint(code, label)) in shown {
            x = self.button(x, y, &name, style::KEY, Hit::Key(*code));
            x = self.button(x, y, &format!(" {label}"), Style::new(), Hit::Key(*code))
                + hint.spaces()
                - 1;
        }
    }
}

pub fn key_name(code: KeyCode, lang: Lang) -> String {
    match code {
        KeyCode::Char(' ') => t!(lang, "key-space"),
        KeyCode::Char(letter) => letter.into(),
        KeyCode::Enter => "Enter".into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        KeyCode::Left => "<-".into(),
        KeyCode::Right => "->".into(),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_between_words_and_between_characters() {
        assert_eq!(wrap("saolei --seed 1 3BV/s", 10), ["saolei", "--seed 1", "3BV/s"]);
        assert_eq!(wrap("这里安全。请翻开", 8), ["这里安", "全。请翻", "开"]);
        assert_eq!(wrap("abcde\nf", 2), ["ab", "cd", "e", "f"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn a_table_row_wraps_under_its_last_column() {
        let wrapped = wrap_lines(&[Tone::Plain.line(" k  one two three")], 12);
        assert_eq!(wrapped, [" k  one two", "    three"].map(|text| Tone::Plain.line(text)));
    }

    #[test]
    fn a_chart_keeps_its_bars_in_their_columns() {
        let chart = [Tone::Chart.line("  ▄   █ ")];
        assert_eq!(wrap_lines(&chart, 3), [Tone::Chart.line("  ▄  █")]);
    }
}
