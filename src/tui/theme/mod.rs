//! How each theme draws the cells and what surrounds them.

mod glyphs;
mod letters;
mod look;
mod tiles;

pub use letters::style as letter_style;
pub use look::{Chrome, Look};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};
use saolei_app::settings::Theme;

use super::canvas::Canvas;
use super::style::FAINT;

/// Whether the cells would be unreadable with their colours taken away.
pub fn needs_colour(theme: Theme) -> bool {
    palette(theme).is_some()
}

/// The columns and rows that a cell may take, smallest first.
pub fn scales(theme: Theme) -> &'static [Size] {
    const ALL: [Size; 3] = [Size::new(2, 1), Size::new(4, 2), Size::new(6, 3)];
    match theme {
        Theme::Default | Theme::Dark | Theme::Mono => &ALL,
        Theme::Classic | Theme::Ascii => &ALL[..1],
    }
}

pub fn chrome(theme: Theme) -> Chrome {
    let bold = Style::new().add_modifier(Modifier::BOLD);
    match palette(theme) {
        Some(palette) => palette.chrome(),
        None => Chrome {
            bar: Style::new(),
            readout: bold,
            face: bold.add_modifier(Modifier::REVERSED),
            panel: FAINT,
            flag: if theme == Theme::Ascii { "" } else { "⚑ " },
            has_ascii_frame: theme == Theme::Ascii,
        },
    }
}

pub fn paint_cell(canvas: &mut Canvas, area: Rect, look: Look) {
    match palette(canvas.theme) {
        Some(palette) => palette.paint(canvas, area, look),
        None => glyphs::paint(canvas, area, look),
    }
    if let Some(letter) = look.letter {
        letters::paint(canvas, area, look, letter, palette(canvas.theme).is_none());
    }
}

fn palette(theme: Theme) -> Option<&'static tiles::Palette> {
    match theme {
        Theme::Default => Some(&tiles::LIGHT),
        Theme::Dark => Some(&tiles::DARK),
        Theme::Classic | Theme::Ascii | Theme::Mono => None,
    }
}
