//! How each theme draws the cells and what surrounds them.

mod glyphs;
pub mod large;
mod look;
pub mod sample;
mod signs;
mod tiles;

pub use look::{Chrome, Look, Tint};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use saolei_app::board::Content;
use saolei_app::preferences::Theme;
pub use signs::style as sign_style;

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

/// A cell that is no part of the puzzle.
pub fn paint_faded_cell(canvas: &mut Canvas, area: Rect, content: Content) {
    let ground = chrome(canvas.theme, area.height).panel;
    let style = FAINT.bg(ground.bg.unwrap_or_default());
    let label = match content {
        Content::Number(0) => String::new(),
        Content::Number(number) => number.to_string(),
        Content::Flag => "F".into(),
        _ => "#".into(),
    };
    canvas.fill(area, ' ', style);
    canvas.centred(Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area }, &label, style);
}

/// Recolours a painted cell, and leaves its characters as they are. Only the themes of tiles move.
pub fn tint_cell(canvas: &mut Canvas, area: Rect, tint: Tint) {
    let Some(palette) = palette(canvas.theme) else { return };
    let face = canvas.buffer.cell((area.x, area.y + (area.height - 1) / 2)).map(|cell| cell.bg);
    let colour = Color::Indexed(palette.tint(tint));
    // The last column of a large cell is the gap.
    for at in (Rect { width: area.width - u16::from(area.height > 1), ..area }).positions() {
        if let Some(cell) = canvas.buffer.cell_mut(at) {
            [&mut cell.fg, &mut cell.bg]
                .into_iter()
                .filter(|it| Some(**it) == face)
                .for_each(|it| *it = colour);
        }
    }
}

fn palette(theme: Theme) -> Option<&'static tiles::Palette> {
    match theme {
        Theme::Default => Some(&tiles::LIGHT),
        Theme::Dark => Some(&tiles::DARK),
        Theme::Classic | Theme::Ascii | Theme::Mono => None,
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use saolei_app::board::Highlight;
    use saolei_app::text::Lang;
    use saolei_app::text::explain::Sign;
    use saolei_records::keyword::Keyword;

    use super::*;

    #[test]
    fn the_cursor_shows_on_every_cell_at_every_size() {
        use Content::{Closed, Flag, Mine, Number, Odds, Question, WrongFlag};
        let contents = [
            Closed,
            Flag,
            Question,
            WrongFlag,
            Mine,
            Number(0),
            Number(3),
            Odds(0.0),
            Odds(0.3),
            Odds(1.0),
        ];
        let parts = [
            (None, None),
            (Some(Highlight::Safe), None),
            (Some(Highlight::Mine), None),
            (Some(Highlight::Guess), None),
            (Some(Highlight::Clue), None),
            (Some(Highlight::Focus), Some(Sign::Focus)),
        ];
        let mut hidden = Vec::new();
        for &theme in Theme::ALL {
            for scale in scales(theme, Rect::new(0, 0, 200, 60)) {
                let area = Rect::new(0, 0, scale.width, scale.height);
                let painted = |look| {
                    let buffer = &mut Buffer::empty(area);
                    let mut canvas =
                        Canvas { buffer, hits: Vec::new(), theme, lang: Lang::English };
                    paint_cell(&mut canvas, area, look);
                    buffer.clone()
                };
                for (content, is_odd) in contents.into_iter().flat_map(|c| [(c, false), (c, true)])
                {
                    for (highlight, sign) in parts {
                        let look = Look { content, highlight, sign, is_odd, has_cursor: false };
                        if painted(look) == painted(Look { has_cursor: true, ..look }) {
                            hidden.push(format!(
                                "{theme:?} {scale} {content:?} {highlight:?} {is_odd}"
                            ));
                        }
                    }
                }
            }
        }
        assert!(hidden.is_empty(), "{hidden:#?}");
    }
}
