//! The letters by which an explanation names cells. They look the same in every theme.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use saolei_app::board::Content;
use saolei_app::text::explain::LetterColour;

use super::look::Look;
use crate::tui::canvas::Canvas;
use crate::tui::style::on;

/// For the letter both on the board and in the text.
pub fn style(letter: char) -> Style {
    const OTHERS: [u8; LetterColour::OTHERS] = [227, 215, 123, 213, 192, 180];
    let background = match LetterColour::of(letter) {
        LetterColour::Focus => 183,
        LetterColour::Safe => 77,
        LetterColour::Mine => 210,
        LetterColour::Other(index) => OTHERS[index],
    };
    on(16, background).add_modifier(Modifier::BOLD)
}

/// Paints over the face of a cell that its theme has drawn. A plain theme is one without tiles.
pub fn paint(canvas: &mut Canvas, area: Rect, look: Look, letter: char, is_plain: bool) {
    let gap = u16::from(area.height > 1);
    let face = Rect { width: area.width - gap, height: area.height - gap, ..area };
    let label = match look.content {
        Content::Number(number) => format!("{number}{letter}"),
        Content::Mine => format!("*{letter}"),
        Content::Flag | Content::WrongFlag => format!("F{letter}"),
        _ => letter.into(),
    };
    let cursor = if look.has_cursor { Modifier::UNDERLINED } else { Modifier::empty() };
    // Without tiles, only its shading shows that a large cell is closed.
    let is_shaded = is_plain && gap > 0 && !matches!(look.content, Content::Number(_));
    canvas.fill(face, if is_shaded { '░' } else { ' ' }, style(letter).add_modifier(cursor));
    let middle = Rect { y: face.y + face.height / 2, ..face };
    canvas.centred(middle, &label, style(letter).add_modifier(cursor));
}
