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

/// Marks part of a drawing, such as `▀`, that has only one column. Terminals that draw it two
/// columns wide have it erased, which leaves a flatter tile. Nothing blinks: the mark is not sent.
pub const GRAPHIC: Modifier = Modifier::SLOW_BLINK;
/// Marks a character that is seen only where graphics are erased, in the middle of the three
/// columns after it. Its own column stays blank.
pub const STAND_IN: Modifier = Modifier::HIDDEN;

pub const KEY: Style = fg(32).add_modifier(Modifier::BOLD);
pub const FAINT: Style = fg(244);
pub const CHOSEN: Style = fg(32).add_modifier(Modifier::REVERSED).add_modifier(Modifier::BOLD);

/// The heading of a card. It is reversed so that it stays a band without colour.
pub fn band(tone: Tone) -> Style {
    let colour = if tone == Tone::Good { 29 } else { 131 };
    on(colour, 231).add_modifier(Modifier::REVERSED | Modifier::BOLD)
}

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
