//! How things look.
//!
//! Every colour is one of the fixed 256, which true-colour terminals show alike and which no
//! colour scheme redefines. Colours used on the terminal's own background are mid-tones that read
//! on black and on white.

mod glyphs;
mod tiles;

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};

use super::canvas::Canvas;
use crate::keyword::keyword_enum;
use crate::report::Tone;

keyword_enum! {
    pub enum Theme {
        Default = "default",
        Dark = "dark",
        Classic = "classic",
        Ascii = "ascii",
        Mono = "mono",
    }
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Closed,
    Pressed,
    Flag,
    Question,
    Number(u8),
    Mine,
    Exploded,
    WrongFlag,
    /// A mine that the player won without flagging.
    Defused,
    /// A closed cell's chance of a mine.
    Odds(f64),
}

/// The part that a cell plays in a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Start,
    Clue,
    Focus,
    Mine,
    Safe,
    Guess,
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub content: Content,
    pub accent: Option<Accent>,
    pub has_cursor: bool,
    /// Alternates like a chessboard.
    pub is_odd: bool,
}

impl Look {
    /// In the smallest cells the odds touch, so every other figure is set in another type.
    fn is_plain_figure(self, area: Rect) -> bool {
        area.height == 1
            && self.is_odd
            && matches!(self.content, Content::Odds(chance) if 0.0 < chance && chance < 1.0)
    }
}

/// The styles of what surrounds the cells.
pub struct Chrome {
    pub bar: Style,
    pub readout: Style,
    pub face: Style,
    pub panel: Style,
    /// Before the mine counter.
    pub flag: &'static str,
    pub has_ascii_frame: bool,
}

const fn fg(index: u8) -> Style {
    Style::new().fg(Color::Indexed(index))
}

const fn on(foreground: u8, background: u8) -> Style {
    fg(foreground).bg(Color::Indexed(background))
}

/// The lower edge of a large tile. Chinese terminals may draw it two columns wide, and their fonts
/// often lack it, so there it is erased, which leaves a flatter tile.
pub const TRIM: char = '▀';

pub const KEY: Style = fg(32).add_modifier(Modifier::BOLD);
pub const FAINT: Style = fg(244);
pub const CHOSEN: Style = fg(32).add_modifier(Modifier::REVERSED).add_modifier(Modifier::BOLD);

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Heading => KEY,
        Tone::Faint => FAINT,
        Tone::Good => fg(34).add_modifier(Modifier::BOLD),
        Tone::Bad => fg(167).add_modifier(Modifier::BOLD),
        Tone::Chart => fg(32),
    }
}

impl Theme {
    /// Whether the cells would be unreadable with their colours taken away.
    pub fn needs_colour(self) -> bool {
        self.palette().is_some()
    }

    /// The columns and rows that a cell may take, smallest first.
    pub fn scales(self) -> &'static [Size] {
        const ALL: [Size; 3] = [Size::new(2, 1), Size::new(4, 2), Size::new(6, 3)];
        match self {
            Self::Default | Self::Dark | Self::Mono => &ALL,
            Self::Classic | Self::Ascii => &ALL[..1],
        }
    }

    pub fn chrome(self) -> Chrome {
        let bold = Style::new().add_modifier(Modifier::BOLD);
        match self.palette() {
            Some(palette) => palette.chrome(),
            None => Chrome {
                bar: Style::new(),
                readout: bold,
                face: bold.add_modifier(Modifier::REVERSED),
                panel: FAINT,
                flag: if self == Self::Ascii { "" } else { "⚑ " },
                has_ascii_frame: self == Self::Ascii,
            },
        }
    }

    fn palette(self) -> Option<&'static tiles::Palette> {
        match self {
            Self::Default => Some(&tiles::LIGHT),
            Self::Dark => Some(&tiles::DARK),
            Self::Classic | Self::Ascii | Self::Mono => None,
        }
    }
}

pub fn paint_cell(canvas: &mut Canvas, area: Rect, look: Look) {
    match canvas.theme.palette() {
        Some(palette) => palette.paint(canvas, area, look),
        None => glyphs::paint(canvas, area, look),
    }
}

/// A chance as it fits in `columns`.
fn odds_label(chance: f64, columns: u16) -> String {
    let percent = crate::i18n::names::whole_percent(chance);
    if columns > 2 { format!("{percent}%") } else { format!("{percent:02}") }
}
