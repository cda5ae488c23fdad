//! Digits, flags and mines three rows tall, for cells in which one character would be lost.

use ratatui::layout::Position;
use ratatui::style::{Modifier, Style};

use crate::tui::canvas::Canvas;
use crate::tui::style::STAND_IN;

/// Three rows of three characters, and the one character that says the same.
#[derive(Clone, Copy)]
pub struct Picture {
    rows: [&'static str; 3],
    stand_in: char,
}

/// The columns of a picture, with the blank one before it.
pub const WIDTH: u16 = 4;

pub const FLAG: Picture = Picture { rows: ["▄▄ ", "██▀", "▌  "], stand_in: '⚑' };
/// It leaves out the first row, which a tile of three rows needs for its gap.
pub const SMALL_FLAG: Picture = Picture { rows: ["", "▐█▀", "▝  "], stand_in: '⚑' };
pub const MINE: Picture =
    Picture { rows: ["╲▄╱", "███", "╱▀╲"], stand_in: '✹' };
pub const TICK: Picture = Picture { rows: ["  ▗", "▖▗▛", "▜▛ "], stand_in: '✓' };
pub const CROSS: Picture = Picture { rows: ["▄ ▄", "▝█▘", "▟▀▙"], stand_in: '✗' };

/// From 1 to 8.
const CLUES: [[&str; 3]; 8] = [
    ["▗▄ ", " █ ", "▗█▖"],
    ["▄▄▄", "▄▄█", "█▄▄"],
    ["▄▄▄", "▗▄█", "▄▄█"],
    ["▄ ▄", "█▄█", "  █"],
    ["▄▄▄", "█▄▄", "▄▄█"],
    ["▄▄▄", "█▄▄", "█▄█"],
    ["▄▄▄", "  █", "  █"],
    ["▄▄▄", "█▄█", "█▄█"],
];

/// As on a counter of seven segments.
const DIGITS: [[&str; 3]; 10] = [
    ["┏━┓", "┃ ┃", "┗━┛"],
    ["╺┓ ", " ┃ ", "╺┻╸"],
    ["╺━┓", "┏━┛", "┗━╸"],
    ["╺━┓", "╺━┫", "╺━┛"],
    ["╻ ╻", "┗━┫", "  ╹"],
    ["┏━╸", "┗━┓", "╺━┛"],
    ["┏━╸", "┣━┓", "┗━┛"],
    ["╺━┓", "  ┃", "  ╹"],
    ["┏━┓", "┣━┫", "┗━┛"],
    ["┏━┓", "┗━┫", "╺━┛"],
];

/// A cell's number. A zero has no picture.
pub fn clue(number: u8) -> Option<Picture> {
    let rows = *CLUES.get(usize::from(number).checked_sub(1)?)?;
    Some(Picture { rows, stand_in: char::from(b'0' + number) })
}

/// A counter's digit or minus sign.
pub fn digit(symbol: char) -> Option<Picture> {
    let rows = match symbol {
        '-' => ["   ", "╺━╸", "   "],
        _ => DIGITS[symbol.to_digit(10)? as usize],
    };
    Some(Picture { rows, stand_in: symbol })
}

impl Picture {
    /// Whether a tile of `rows` has room for it inside its edges.
    pub fn fits_tile(self, rows: u16) -> bool {
        rows > 3 || self.rows[0].is_empty()
    }

    /// `at` is the top of the blank column.
    pub fn draw(self, canvas: &mut Canvas, at: Position, style: Style) {
        // Some terminals draw bold lines with gaps between them.
        let style = style.remove_modifier(Modifier::BOLD | Modifier::UNDERLINED);
        for ((row, stand_in), y) in self.rows.into_iter().zip([' ', self.stand_in, ' ']).zip(at.y..)
        {
            if row.is_empty() {
                continue;
            }
            canvas.put(at.x, y, stand_in, style.add_modifier(STAND_IN));
            row.chars().zip(at.x + 1..).for_each(|(part, x)| canvas.graphic(x, y, part, style));
        }
    }
}
