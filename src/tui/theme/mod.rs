//! How each theme draws the cells and what surrounds them.

mod glyphs;
pub mod large;
mod letters;
mod look;
pub mod sample;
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
pub fn scales(theme: Theme, window: Rect) -> &'static [Size] {
    const ALL: [Size; 5] =
        [Size::new(2, 1), Size::new(3, 1), Size::new(4, 2), Size::new(6, 3), Size::new(10, 5)];
    match theme {
        Theme::Default | Theme::Dark => &ALL,
        Theme::Mono => &ALL[..4],
        // Characters look best close together, until the window dwarfs them.
        Theme::Classic | Theme::Ascii if window.width < 100 => &ALL[..1],
        Theme::Classic => &ALL[..2],
        Theme::Ascii => &ALL[..3],
    }
}

/// What surrounds cells of `cell_rows`.
pub fn chrome(theme: Theme, cell_rows: u16) -> Chrome {
    let bold = Style::new().add_modifier(Modifier::BOLD);
    match palette(theme) {
        Some(palette) => palette.chrome(cell_rows),
        None => Chrome {
            bar: Style::new(),
            readout: bold,
            face: bold.add_modifier(Modifier::REVERSED),
            panel: FAINT,
            card: Style::new(),
            flag: if theme == Theme::Ascii { "" } else { "⚑ " },
            has_ascii_frame: theme == Theme::Ascii && cell_rows == 1,
        },
    }
}

/// The band that names a screen.
pub fn heading(theme: Theme) -> Style {
    let plain = Style::new().add_modifier(Modifier::REVERSED);
    palette(theme).map_or(plain, |palette| palette.chrome(1).bar).add_modifier(Modifier::BOLD)
}

pub fn paint_cell(canvas: &mut Canvas, area: Rect, look: Look) {
    match palette(canvas.theme) {
        Some(palette) => palette.paint(canvas, area, look),
        None => glyphs::paint(canvas, area, look),
    }
}

fn palette(theme: Theme) -> Option<&'static tiles::Palette> {
    match theme {
        Theme::Default => Some(&tiles::LIGHT),
        Theme::Dark => Some(&tiles::DARK),
        Theme::Classic | Theme::Ascii | Theme::Mono => None,
    }
}
