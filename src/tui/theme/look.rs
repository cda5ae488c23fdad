//! What a theme is given to draw, and the styles that it gives back.

use ratatui::layout::Rect;
use ratatui::style::Style;
use saolei_app::board::{Content, Highlight};
use saolei_app::text::explain::Sign;
use saolei_app::text::numbers;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub content: Content,
    pub highlight: Option<Highlight>,
    /// By which an explanation names the cell.
    pub sign: Option<Sign>,
    pub has_cursor: bool,
    /// Alternates like a chessboard.
    pub is_odd: bool,
}

impl Look {
    /// A cell that nothing points at.
    pub fn plain(content: Content) -> Self {
        Self { content, highlight: None, sign: None, has_cursor: false, is_odd: false }
    }

    /// In the smallest cells the odds touch, so every other figure is light on dark.
    pub(super) fn is_reversed_figure(self, area: Rect) -> bool {
        let is_figure = matches!(self.content, Content::Odds(chance) | Content::Win(chance) if 0.0 < chance && chance < 1.0);
        area.width == 2
            && self.is_odd
            && is_figure
            && self.highlight.is_none()
            && self.sign.is_none()
    }
}

/// The styles of what surrounds the cells.
pub struct Chrome {
    pub bar: Style,
    pub readout: Style,
    pub face: Style,
    pub panel: Style,
    pub card: Style,
    /// Before the mine counter.
    pub flag: &'static str,
    pub has_ascii_frame: bool,
}

/// A chance as it fits in `columns`.
pub(super) fn odds_label(chance: f64, columns: u16) -> String {
    let label = numbers::cell_chance(chance);
    label.chars().take(columns.into()).collect()
}

/// What a passing wave does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    /// A flood has yet to reach it.
    Covered,
    Blast,
    Embers,
    Cheer,
}
