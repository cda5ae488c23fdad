//! What each cell in sight shows. The cost follows the window, not the board.

use saolei_core::Cell;

use super::scene::Scene;
use super::viewport::Viewport;
use crate::tui::canvas::Canvas;
use crate::tui::theme::{self, Look};

pub fn draw(canvas: &mut Canvas, viewport: &Viewport, scene: &Scene) {
    let highlights = scene.board.highlights();
    for cell in
        viewport.rows().flat_map(|row| viewport.columns().map(move |column| Cell::new(row, column)))
    {
        if scene.board.is_faded(cell) && scene.cursor != Some(cell) {
            theme::paint_faded_cell(canvas, viewport.place(cell), scene.board.content(cell));
            continue;
        }
        let look = Look {
            content: scene.board.content(cell),
            highlight: highlights.get(&cell).copied(),
            sign: scene.board.page.and_then(|page| page.sign(cell)),
            has_cursor: scene.cursor == Some(cell),
            is_odd: (cell.row + cell.column) % 2 == 1,
        };
        theme::paint_cell(canvas, viewport.place(cell), look);
    }
}
