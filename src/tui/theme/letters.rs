//! The letters by which an explanation names cells. They look the same in every theme.

use ratatui::style::{Modifier, Style};
use saolei_app::board::Content;
use saolei_app::text::Lang;
use saolei_app::text::explain::{LetterColour, sign};

use super::look::Look;
use crate::tui::style::on;

/// Behind the letter.
pub(super) fn colour(letter: char) -> u8 {
    const OTHERS: [u8; LetterColour::OTHERS] = [227, 215, 123, 213, 192, 180];
    match LetterColour::of(letter) {
        LetterColour::Focus => 183,
        LetterColour::Safe => 115,
        LetterColour::Mine => 210,
        LetterColour::Other(index) => OTHERS[index],
    }
}

/// For the letter both on the board and in the text. It is reversed so that it shows without colour.
pub fn style(letter: char) -> Style {
    on(colour(letter), 16).add_modifier(Modifier::REVERSED | Modifier::BOLD)
}

/// The letter, after what the cell shows.
pub(super) fn label(look: Look, letter: char, lang: Lang) -> String {
    let letter = sign(letter, lang);
    match look.content {
        Content::Number(number) => format!("{number}{letter}"),
        Content::Mine => format!("*{letter}"),
        Content::Flag | Content::WrongFlag => format!("F{letter}"),
        _ => letter.into(),
    }
}
