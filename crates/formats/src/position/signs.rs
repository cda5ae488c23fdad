//! What the sign in a cell means.
//!
//! Reading a sign as closed only loses what the cell might have told, so it can never make a false
//! "safe". Every sign that is not a digit or a flag is therefore closed, unless it is shown to be 0.

use std::fmt;

use saolei_core::{Size, Tile};

use super::Assumption;
use crate::error::{Cause, Result};

const FLAGS: &str = "FfMP⚑⚐🚩⛳🏳🏴🏁旗";
/// The signs for a closed cell in a `.mine` file. Its older Java dialect has `m` for a hidden mine.
const OWN_CLOSED: &str = "Hh?m";
/// The signs that some people use for 0, and others for a closed cell.
const MAY_BE_ZERO: &str = " .·⋅•-_oOeE□▢◻▫⬜⬛🟦";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    /// From 0 to 8.
    Digit(u8),
    /// A number that no open cell can have, as arrays use for other cells.
    Number(i8),
    Symbol(char),
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Digit(digit) => digit.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Symbol(symbol) => symbol.fmt(f),
        }
    }
}

impl Sign {
    pub fn of(symbol: char) -> Self {
        match symbol {
            '0'..='8' => Self::Digit(symbol as u8 - b'0'),
            _ => Self::Symbol(symbol),
        }
    }

    /// A cell that takes several characters: in an array, or as saolei prints it.
    pub fn of_word(word: &str) -> Option<Self> {
        let whole = word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word);
        Some(match (word, whole.parse::<i8>()) {
            (_, Ok(digit @ 0..=8)) if whole.len() == 1 => Self::Digit(digit.cast_unsigned()),
            (_, Ok(number @ (-9..=-1 | 9..=16)))
                if whole.len() <= 2 && !whole.starts_with(['0', '+']) =>
            {
                Self::Number(number)
            }
            ("ok" | "ok?" | "*?" | ">@" | "░░░" | "###", _) => Self::Symbol('H'),
            ("F!" | "F!?", _) => Self::Symbol('F'),
            _ if word.strip_suffix('%').is_some_and(|it| {
                it.trim_start_matches(['<', '>', '~']).parse::<f32>().is_ok()
            }) =>
            {
                Self::Symbol('H')
            }
            _ => Self::Digit(word.strip_prefix('>')?.parse().ok().filter(|&digit| digit <= 8)?),
        })
    }

    fn is_among(self, symbols: &str) -> bool {
        matches!(self, Self::Symbol(symbol) if symbols.contains(symbol))
    }

    fn is_flag(self) -> bool {
        self == Self::Number(11) || self.is_among(FLAGS)
    }

    fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }
}

/// The tile of each of `signs`, which are in reading order.
pub(super) fn tiles(
    size: Size,
    signs: &[Sign],
    assumed: &mut Vec<Assumption>,
) -> Result<Vec<Tile>> {
    let others = signs.iter().copied().filter(|sign| !sign.is_digit());
    let mut closed = Vec::from_iter(std::collections::BTreeSet::from_iter(others));
    closed.retain(|sign| !sign.is_flag());
    let may_have_zero = closed.len() > 1 && !signs.contains(&Sign::Digit(0));
    let is_zero = |sign: &&Sign| {
        may_have_zero && sign.is_among(MAY_BE_ZERO) && fits_as_zero(size, signs, **sign)
    };
    let zero = match closed.iter().filter(is_zero).collect::<Vec<_>>()[..] {
        [] => None,
        [&only] => Some(only),
        [first, second, ..] => {
            return Err(Cause::EitherZero(first.to_string(), second.to_string()).into());
        }
    };
    closed.retain(|&sign| Some(sign) != zero && !sign.is_among(OWN_CLOSED));
    let names: Vec<String> = closed.iter().map(Sign::to_string).collect();
    assumed.extend((!names.is_empty()).then_some(Assumption::Closed(names)));
    assumed.extend(zero.map(|sign| Assumption::Zero(sign.to_string())));
    let tile = |&sign: &Sign| match sign {
        Sign::Digit(number) => Tile::Open(number),
        _ if Some(sign) == zero => Tile::Open(0),
        _ if sign.is_flag() => Tile::FLAG,
        _ => Tile::BLANK,
    };
    Ok(signs.iter().map(tile).collect())
}

/// Whether `zero` touches only numbers and itself, and leaves each number enough closed cells. A
/// number on the border may count cells that were not copied, but it must have some of its own.
fn fits_as_zero(size: Size, signs: &[Sign], zero: Sign) -> bool {
    size.cells().all(|cell| {
        let is_closed = |sign: &Sign| !sign.is_digit() && *sign != zero;
        let closed =
            || size.neighbours(cell).map(|near| signs[size.index(near)]).filter(is_closed).count();
        match signs[size.index(cell)] {
            Sign::Digit(number) => {
                usize::from(number) <= closed() + 8 - size.neighbours(cell).count()
            }
            sign => sign != zero || closed() == 0,
        }
    }) && explains_border(size, signs, zero)
}

/// Whether most numbers have enough closed cells with no help from beyond the border.
fn explains_border(size: Size, signs: &[Sign], zero: Sign) -> bool {
    let vote = |cell| {
        let Sign::Digit(number) = signs[size.index(cell)] else { return 0 };
        let around = size.neighbours(cell).map(|near| signs[size.index(near)]);
        if around.filter(|sign| !sign.is_digit() && *sign != zero).count() >= number.into() {
            1
        } else {
            -3
        }
    };
    size.cells().map(vote).sum::<i64>() > 0
}
