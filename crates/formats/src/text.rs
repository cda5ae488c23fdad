//! Text as people type and save it.

use std::borrow::Cow;

use saolei_core::Size;
use unicode_normalization::char::decompose_compatible;

use crate::error::{Cause, Content, Result};

/// How far down a file its header may be. Looking no further refuses a wrong file quickly.
pub(crate) const HEADER_LINES: usize = 1000;

/// UTF-8, or the UTF-16 that a byte order mark announces.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A line and its number, from 1.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

/// The lines that hold more than separators.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    all_lines(text).filter(|line| !line.is_blank())
}

/// The lines that are not empty. They end in LF, CRLF or CR.
pub(crate) fn all_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let (mut rest, mut number) = (text, 0);
    std::iter::from_fn(move || {
        while !rest.is_empty() {
            let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (text, after) = rest.split_at(end.unwrap_or(rest.len()));
            rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default();
            number += 1;
            if !text.is_empty() {
                return Some(Line { number, text });
            }
        }
        None
    })
}

/// What may stand between cells, once full-width forms are made plain.
fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '、' | '"' | '\u{200B}' | '\u{FEFF}')
        // These turn the digit before them into an emoji.
        || matches!(symbol, '\u{FE0F}' | '\u{20E3}')
}

/// Lines of which some are `Key: value`. Keys are found in any case.
pub(crate) struct Header<'a>(pub(crate) Vec<Line<'a>>);

impl<'a> Header<'a> {
    fn line(&self, key: &str) -> Option<Line<'a>> {
        self.0.iter().copied().find(|&line| line.has_key(key))
    }

    pub(crate) fn text(&self, key: &str) -> &'a str {
        self.line(key).and_then(Line::entry).map_or("", |(_, value)| value)
    }

    pub(crate) fn is(&self, key: &str, value: &str) -> bool {
        self.text(key).eq_ignore_ascii_case(value)
    }

    /// The value of `key`, which must be at least `least`, and its line.
    pub(crate) fn number(&self, key: &'static str, least: u32) -> Result<Option<(usize, usize)>> {
        let Some(line) = self.line(key).filter(|_| !self.is(key, "")) else { return Ok(None) };
        let number = self.text(key).parse::<u32>().ok().filter(|&number| number >= least);
        let number = number.ok_or_else(|| Cause::Value { key }.on_line(line.number))?;
        Ok(Some((number as usize, line.number)))
    }
}

impl<'a> Line<'a> {
    /// The key and value of a line with a colon.
    pub(crate) fn entry(self) -> Option<(&'a str, &'a str)> {
        self.text.split_once([':', '：']).map(|(key, value)| (key.trim(), value.trim()))
    }

    pub(crate) fn has_key(self, wanted: &str) -> bool {
        self.entry().is_some_and(|(key, _)| key.eq_ignore_ascii_case(wanted))
    }

    /// Visits all but the separators, as plain characters (`１` is `1`, `…` is three dots), each
    /// with its column, until `visit` fails.
    pub(crate) fn try_symbols<E>(
        self,
        mut visit: impl FnMut(char, usize) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let mut offer = |symbol, column| match is_separator(symbol) {
            true => Ok(()),
            false => visit(symbol, column),
        };
        for (column, typed) in (1..).zip(self.text.chars()) {
            let mut outcome = Ok(());
            if typed.is_ascii() {
                outcome = offer(typed, column);
            } else {
                decompose_compatible(typed, |symbol| {
                    if outcome.is_ok() {
                        outcome = offer(symbol, column);
                    }
                });
            }
            outcome?;
        }
        Ok(())
    }

    /// The first `limit` symbols.
    pub(crate) fn symbols(self, limit: usize) -> Vec<char> {
        let mut symbols = Vec::with_capacity(limit.min(self.text.len()));
        let _full = self.try_symbols(|symbol, _| {
            symbols.push(symbol);
            if symbols.len() < limit { Ok(()) } else { Err(()) }
        });
        symbols
    }

    pub(crate) fn is_blank(self) -> bool {
        self.try_symbols(|_, _| Err(())).is_ok()
    }

    /// The column of the symbol at `index`, or the one after the last symbol.
    pub(crate) fn column_of(self, index: usize) -> usize {
        let (mut seen, mut after) = (0, 1);
        let found = self.try_symbols(|_, column| {
            (seen, after) = (seen + 1, column + 1);
            if seen > index { Err(column) } else { Ok(()) }
        });
        found.err().unwrap_or(after)
    }

    /// Replaces `cells` with this row's, given the `meaning` of a character in `content`.
    pub(crate) fn read_row<T>(
        self,
        content: Content,
        meaning: impl Fn(char) -> Option<T>,
        cells: &mut Vec<T>,
    ) -> Result<()> {
        cells.clear();
        self.try_symbols(|symbol, column| match meaning(symbol) {
            Some(cell) if cells.len() < Size::MAX_SIDE.into() => {
                cells.push(cell);
                Ok(())
            }
            fault => Err((column, fault.is_some())),
        })
        .map_err(|(column, too_long)| {
            let found = self.text.chars().nth(column - 1).unwrap_or_default();
            let cause =
                if too_long { Cause::GridTooLarge } else { Cause::Character { found, content } };
            cause.at(self.number, column)
        })
    }

    /// Refuses a row of `found` cells where it stops short or runs over.
    pub(crate) fn check_length(self, found: usize, expected: usize) -> Result<()> {
        if found == expected {
            return Ok(());
        }
        Err(Cause::RowLength { expected, found }.at(self.number, self.column_of(expected)))
    }
}

/// One line a row, with `symbol` of each cell.
pub(crate) fn grid(size: Size, symbol: impl Fn(saolei_core::Cell) -> char) -> String {
    let mut text = String::with_capacity(size.area() + usize::from(size.height()));
    size.cells().for_each(|cell| {
        text.push(symbol(cell));
        if cell.column + 1 == size.width() {
            text.push('\n');
        }
    });
    text
}

/// A name that is fit for one line of a file or a terminal.
pub(crate) fn printable(name: &str) -> String {
    const LONGEST: usize = 255;
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let shown = name.chars().filter(|&c| !c.is_control() && !reorders(c)).take(LONGEST);
    shown.collect::<String>().trim().to_owned()
}
