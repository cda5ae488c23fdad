//! The signs by which an explanation points at cells. Each stands both on the board and in the text.

use serde::{Deserialize, Serialize};

/// Each has a shape of its own, so that its colour is never needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    /// The number that a step begins with.
    Round(u8),
    /// The number that it is compared with.
    Square(u8),
    /// The closed cells that a step reasons about.
    Focus,
    Safe,
    Mine,
    SupposedSafe,
    SupposedMine,
    /// The cell that the player asked about, or wrongly took for safe.
    Asked,
    /// The best guess, which is not safe.
    Best,
    /// The player's own guess.
    Own,
    /// One of the groups whose mines are added up.
    Group(u8),
}

/// Each sign that is not a number, with its symbol, and a stand-in for terminals with only ASCII.
const SYMBOLS: [(Sign, char, char); 16] = [
    (Sign::Focus, '▪', ':'),
    (Sign::Safe, '✓', 'o'),
    (Sign::Mine, '✹', '*'),
    (Sign::SupposedSafe, '◌', '~'),
    (Sign::SupposedMine, '✲', 'x'),
    (Sign::Asked, '?', '?'),
    (Sign::Best, '✦', '%'),
    (Sign::Own, '◉', '@'),
    (Sign::Group(0), '▴', '^'),
    (Sign::Group(1), '▾', '&'),
    (Sign::Group(2), '◂', '<'),
    (Sign::Group(3), '▸', '>'),
    (Sign::Group(4), '❖', '$'),
    (Sign::Group(5), '✿', '/'),
    (Sign::Group(6), '◖', '{'),
    (Sign::Group(7), '◗', '}'),
];

impl Sign {
    /// Counted groups take this many colours in turn.
    pub const GROUP_COLOURS: usize = 4;

    pub fn all() -> impl Iterator<Item = Self> {
        let numbers = (0..=8).flat_map(|number| [Self::Round(number), Self::Square(number)]);
        SYMBOLS.iter().map(|&(sign, ..)| sign).chain(numbers)
    }

    pub fn symbol(self, is_ascii: bool) -> char {
        if let Self::Round(number) | Self::Square(number) = self {
            return char::from(b'0' + number);
        }
        let found = SYMBOLS.iter().find(|&&(sign, ..)| sign == self);
        found.map_or('?', |&(_, symbol, ascii)| if is_ascii { ascii } else { symbol })
    }

    pub fn brackets(self) -> [char; 2] {
        if matches!(self, Self::Round(_)) { ['(', ')'] } else { ['[', ']'] }
    }

    /// How a text writes it, such as `(1)` or `[✓]`.
    pub fn written(self, is_ascii: bool) -> String {
        let [open, close] = self.brackets();
        [open, self.symbol(is_ascii), close].into_iter().collect()
    }

    /// The sign that `text` begins with, and how many bytes it takes.
    fn at_start(text: &str) -> Option<(Self, usize)> {
        let mut chars = text.chars();
        let (open, symbol, close) = (chars.next()?, chars.next()?, chars.next()?);
        let is_written =
            |sign: &Self| sign.brackets() == [open, close] && sign.symbol(false) == symbol;
        Some((Self::all().find(is_written)?, 2 + symbol.len_utf8()))
    }
}

/// A text in pieces, each with the sign that it is, if it is one.
pub fn spans(mut text: &str) -> impl Iterator<Item = (&str, Option<Sign>)> {
    std::iter::from_fn(move || {
        let mut starts = text.match_indices(['(', '[']).map(|(at, _)| at);
        let (length, sign) = match starts.find_map(|at| Some((at, Sign::at_start(&text[at..])?))) {
            Some((0, (sign, length))) => (length, Some(sign)),
            Some((at, _)) => (at, None),
            None => (text.len(), None),
        };
        let (piece, rest) = text.split_at(length);
        text = rest;
        (!piece.is_empty()).then_some((piece, sign))
    })
}
