//! Sharing the window between the board and what surrounds it.

use ratatui::layout::{self, Rect};
use saolei_core::Size;

/// Enough for a hint's page, or for the end of a game.
const MESSAGE_ROWS: u16 = 3;
/// Enough for the result card and the keys. Decoration takes only what is left after these.
pub const CARD_ROWS: u16 = 6;
/// Enough for the counter, the face and the clock.
const NARROWEST_PANEL: u16 = 26;

/// Any part may be empty, in a window that has no room for it.
pub struct Plan {
    pub title: Rect,
    pub bar: Rect,
    /// The board and its margins.
    pub panel: Rect,
    pub board: Rect,
    pub scale: layout::Size,
    /// All that is left below the panel, the row of keys included.
    pub message: Rect,
}

impl Plan {
    /// The board makes way for `hint_rows`, as long as three rows of it are left.
    pub fn new(window: Rect, size: Size, scales: &[layout::Size], hint_rows: u16) -> Self {
        let is_roomy = window.height >= 8 && window.width >= 14;
        let margin = if is_roomy { size.height().to_string().len().max(2) as u16 + 1 } else { 0 };
        let (bar, top) = (u16::from(window.height >= 4), u16::from(is_roomy));
        // Cells of two rows end in a gap, which is margin enough.
        let bottom = |scale: &layout::Size| u16::from(is_roomy && scale.height != 2);
        let frame = |scale: &layout::Size| bar + top + bottom(scale);

        // Tiles that have gaps can do without a margin, if that lets them be a size larger.
        let room_across =
            |scale: &layout::Size| window.width - if scale.height > 1 { 0 } else { 2 * margin };
        let fits = |scale: &&layout::Size| {
            size.width() * scale.width <= room_across(scale)
                && size.height() * scale.height + frame(scale) + MESSAGE_ROWS < window.height
        };
        let scale = *scales.iter().rfind(fits).unwrap_or(&scales[0]);
        let free = window.height - frame(&scale);
        // The whole board matters more than the last rows of a message.
        let least_below = if size.height() * scale.height + 2 <= free {
            2
        } else {
            (MESSAGE_ROWS + 1).min(free / 3)
        };
        let least_below = least_below.max(hint_rows.min(free.saturating_sub(3)));
        let rows = size.height().min((free - least_below) / scale.height) * scale.height;
        let columns = size.width().min(room_across(&scale) / scale.width) * scale.width;

        let mut spare = (free - rows).saturating_sub(CARD_ROWS);
        let mut take = |wanted: u16| {
            if spare >= wanted {
                spare -= wanted;
                wanted
            } else {
                0
            }
        };
        let (breath, padding, title) = (take(1), take(2), take(2));

        // The last tile's gap is part of the margin on its right.
        let width = (columns + 2 * margin - u16::from(is_roomy && scale.height > 1))
            .max(NARROWEST_PANEL)
            .min(window.width);
        let title = Rect::new(0, spare / 2, window.width, title);
        let bar = Rect::new((window.width - width) / 2, title.bottom(), width, bar + padding);
        let panel = Rect { y: bar.bottom(), height: top + rows + bottom(&scale), ..bar };
        let board =
            Rect::new(panel.x + (width - columns).div_ceil(2), panel.y + top, columns, rows);
        let below = panel.bottom() + breath;
        Self {
            title,
            bar,
            panel,
            board,
            scale,
            message: Rect::new(0, below, window.width, window.height - below),
        }
    }
}
