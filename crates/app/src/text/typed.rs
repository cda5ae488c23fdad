//! Reading what people type, through any input method.
//!
//! A front end calls [`normalise`], or its platform's equal, before it parses anything.

use saolei_core::{Cell, Size};
use unicode_normalization::UnicodeNormalization;

/// Lower case, with full-width forms made plain and the ends trimmed.
pub fn normalise(text: &str) -> String {
    let plain: String = text.nfkc().filter(|&c| c != '\u{feff}').collect();
    plain.trim().to_lowercase()
}

/// A row and a column as typed, from 1. They may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates(i64, i64);

impl Coordinates {
    pub fn parse(text: &str) -> Option<Self> {
        let (row, column) = pair(text, ",、;()[]【】")?;
        Some(Self(row, column))
    }

    pub fn on(self, size: Size) -> Option<Cell> {
        let from_zero = |n: i64| u16::try_from(n).ok()?.checked_sub(1);
        Some(Cell::new(from_zero(self.0)?, from_zero(self.1)?)).filter(|&cell| size.contains(cell))
    }
}

/// A width and a height such as `30x16`, not yet checked against the limits.
pub fn dimensions(text: &str) -> Option<(usize, usize)> {
    let (width, height) = pair(text, "xX×*")?;
    Some((width.try_into().ok()?, height.try_into().ok()?))
}

fn pair(text: &str, separators: &str) -> Option<(i64, i64)> {
    use std::num::IntErrorKind::PosOverflow;
    let mut numbers = text
        .split(|c: char| c.is_whitespace() || separators.contains(c))
        .filter(|word| !word.is_empty())
        .map(|word| match word.parse::<i64>() {
            Err(error) if *error.kind() == PosOverflow => Some(i64::MAX),
            parsed => parsed.ok(),
        });
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

#[cfg(test)]
mod tests {
    use saolei_core::Level;

    use super::*;

    fn cell(text: &str) -> Option<Cell> {
        Coordinates::parse(&normalise(text))?.on(Level::Beginner.spec().size())
    }

    #[test]
    fn every_usual_spelling_means_the_same_cell() {
        for text in
            ["3 5", " 3\t5\r", "3,5", "(3, 5)", "[3,5]", "３，５", "3、5", "（３　５）", "03 05"]
        {
            assert_eq!(cell(text), Some(Cell::new(2, 4)), "{text}");
        }
    }

    #[test]
    fn numbers_off_the_board_are_read_but_name_no_cell() {
        for text in ["0 1", "-1 3", "10 1", "65537 1", "99999999999999999999999 1"] {
            assert!(Coordinates::parse(text).is_some(), "{text}");
            assert_eq!(cell(text), None, "{text}");
        }
    }

    #[test]
    fn anything_but_two_whole_numbers_is_refused() {
        for text in ["", "3", "35", "3 5 7", "3.5", "a b", "3 5 x"] {
            assert_eq!(Coordinates::parse(text), None, "{text}");
        }
    }

    #[test]
    fn sizes_take_any_times_sign() {
        for text in ["30x16", "30X16", "30×16", "30 * 16", "３０ｘ１６"] {
            assert_eq!(dimensions(&normalise(text)), Some((30, 16)), "{text}");
        }
        assert_eq!(dimensions("-3x4"), None);
    }
}
