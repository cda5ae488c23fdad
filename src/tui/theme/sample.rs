//! A few cells that show what a theme looks like.

use ratatui::layout::{Rect, Size};
use saolei_app::board::Content::{self, Closed, Flag, Number};
use saolei_app::preferences::Theme;

use super::Look;
use crate::tui::canvas::Canvas;

const COLUMNS: u16 = 7;
const CELLS: [[Content; COLUMNS as usize]; 3] = [
    [Number(0), Number(0), Number(1), Flag, Closed, Closed, Closed],
    [Number(1), Number(1), Number(2), Number(3), Closed, Closed, Closed],
    [Number(1), Flag, Number(1), Number(2), Flag, Closed, Closed],
];
const ROWS: u16 = CELLS.len() as u16;
const MARGIN: Size = Size::new(2, 1);

/// The room that the largest sample takes, of those that fit in `rows`.
pub fn size(theme: Theme, window: Rect, rows: u16) -> Option<Size> {
    let whole = |scale: &Size| {
        Size::new(COLUMNS * scale.width + 2 * MARGIN.width, ROWS * scale.height + 2 * MARGIN.height)
    };
    let sizes = super::scales(theme, window).iter().map(whole);
    sizes.rev().find(|size| size.height <= rows && size.width <= window.width)
}

/// `area` is of the [`size`] that was found.
pub fn draw(canvas: &mut Canvas, area: Rect) {
    let width = (area.width - 2 * MARGIN.width) / COLUMNS;
    let height = (area.height - 2 * MARGIN.height) / ROWS;
    canvas.fill(area, ' ', super::chrome(canvas.theme, height).panel);
    for (row, contents) in (0..).zip(CELLS) {
        for (column, content) in (0..).zip(contents) {
            let (x, y) =
                (area.x + MARGIN.width + column * width, area.y + MARGIN.height + row * height);
            let look = Look { is_odd: (row + column) % 2 == 1, ..Look::plain(content) };
            super::paint_cell(canvas, Rect::new(x, y, width, height), look);
        }
    }
}
