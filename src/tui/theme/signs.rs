//! The signs by which an explanation names cells. They have the same colours in every theme.

use ratatui::style::{Modifier, Style};
use saolei_app::board::Content;
use saolei_app::preferences::Theme;
use saolei_app::text::explain::Sign;

use super::look::Look;
use crate::tui::style::on;

/// Behind the sign.
pub(super) fn colour(sign: Sign) -> u8 {
    const GROUPS: [u8; Sign::GROUP_COLOURS] = [215, 123, 213, 192];
    match sign {
        Sign::Round(_) => 227,
        Sign::Square(_) | Sign::Own => 123,
        Sign::Focus | Sign::Asked => 183,
        Sign::Safe => 115,
        Sign::Mine => 210,
        Sign::SupposedSafe => 194,
        Sign::SupposedMine => 224,
        Sign::Best => 177,
        Sign::Group(index) => GROUPS[usize::from(index) % GROUPS.len()],
    }
}

/// For the sign both on the board and in the text. It is reversed so that it shows without colour.
pub fn style(sign: Sign) -> Style {
    on(colour(sign), 16).add_modifier(Modifier::REVERSED | Modifier::BOLD)
}

/// What the cell shows, and its sign, in a cell of so many `columns`.
pub(super) fn label(look: Look, sign: Sign, columns: u16, theme: Theme) -> String {
    let (is_ascii, [_, bracket]) = (theme == Theme::Ascii, sign.brackets());
    let symbol = sign.symbol(is_ascii);
    match look.content {
        Content::Number(_) if columns < 3 => format!("{symbol}{bracket}"),
        Content::Number(_) => sign.written(is_ascii),
        Content::Mine => format!("*{symbol}"),
        Content::Flag | Content::WrongFlag => format!("F{symbol}"),
        _ => symbol.into(),
    }
}
