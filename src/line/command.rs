//! Typed lines, and what they ask for.

use std::io::{self, BufRead, Read};

use saolei_app::text::typed::{self, Coordinates};
use saolei_app::text::{Lang, t};
use saolei_core::{Cell, Mark, Size};

const MAX_LINE_BYTES: u64 = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open(Cell),
    Toggle(Cell, Mark),
    Hint,
    Why(Cell),
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    TooLong,
    Unreadable,
    OffBoard(Size),
}

impl LineError {
    pub fn describe(self, lang: Lang) -> String {
        match self {
            Self::TooLong => t!(lang, "line-too-long"),
            Self::Unreadable => t!(lang, "line-unreadable"),
            Self::OffBoard(size) => {
                t!(lang, "line-off-board", rows = size.height(), columns = size.width())
            }
        }
    }
}

impl Command {
    /// `line` is already normalised.
    pub fn parse(line: &str, size: Size) -> Result<Self, LineError> {
        let cell = |text| {
            Coordinates::parse(text)
                .ok_or(LineError::Unreadable)?
                .on(size)
                .ok_or(LineError::OffBoard(size))
        };
        let (word, rest) = line
            .split_at(line.find(|c: char| !c.is_alphabetic() && c != '?').unwrap_or(line.len()));
        match (word, rest) {
            ("q" | "quit" | "exit", "") => Ok(Self::Quit),
            ("h" | "hint", "") => Ok(Self::Hint),
            ("w" | "why" | "h" | "hint", _) => Ok(Self::Why(cell(rest)?)),
            ("help" | "?", "") => Ok(Self::Help),
            ("f" | "flag", _) => Ok(Self::Toggle(cell(rest)?, Mark::Flag)),
            ("?", _) => Ok(Self::Toggle(cell(rest)?, Mark::Question)),
            _ => Ok(Self::Open(cell(line)?)),
        }
    }
}

/// Standard input as normalised lines of limited length.
#[derive(Default)]
pub struct Lines {
    /// The last line was refused before its end came.
    mid_line: bool,
}

impl Lines {
    /// `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Result<String, LineError>>> {
        let mut input = io::stdin().lock();
        if std::mem::take(&mut self.mid_line) {
            input.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        let length = input.take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)?;
        self.mid_line = length as u64 > MAX_LINE_BYTES && !line.ends_with(b"\n");
        Ok(match length {
            0 => None,
            _ if self.mid_line => Some(Err(LineError::TooLong)),
            _ => Some(Ok(typed::normalise(&String::from_utf8_lossy(&line)))),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_mean_what_they_seem_to() {
        let (size, cell) = (Size::new(9, 9).unwrap(), Cell::new(2, 4));
        for (line, expected) in [
            ("(3, 5)", Ok(Command::Open(cell))),
            ("F3 5", Ok(Command::Toggle(cell, Mark::Flag))),
            ("ｆ　３，５", Ok(Command::Toggle(cell, Mark::Flag))),
            ("f,3,5", Ok(Command::Toggle(cell, Mark::Flag))),
            ("？3、5", Ok(Command::Toggle(cell, Mark::Question))),
            ("Ｑ", Ok(Command::Quit)),
            ("HELP", Ok(Command::Help)),
            ("h", Ok(Command::Hint)),
            ("w 3 5", Ok(Command::Why(cell))),
            ("f 99 99", Err(LineError::OffBoard(size))),
            ("f", Err(LineError::Unreadable)),
            ("q 3 5", Err(LineError::Unreadable)),
            ("x 3 5", Err(LineError::Unreadable)),
            ("", Err(LineError::Unreadable)),
        ] {
            assert_eq!(Command::parse(&typed::normalise(line), size), expected, "{line}");
        }
    }
}
