//! The colours and text styles that all themes share.
//!
//! Every colour is one of the fixed 256, which true-colour terminals show alike and which no
//! colour scheme redefines. Colours used on the terminal's own background are mid-tones that read
//! on black and on white.

use ratatui::style::{Color, Modifier, Style};

use crate::report::Tone;

pub const fn fg(index: u8) -> Style {
    Style::new().fg(Color::Indexed(index))
}

pub const fn on(foreground: u8, background: u8) -> Style {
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
