//! Small questions about the cells of a view.

use saolei_core::{Cell, Tile, View};

/// A key that sorts cells by their Chebyshev distance from `from`, and then by straight-line
/// distance.
pub(crate) fn distance_key(cell: Cell, from: Cell) -> (u16, u16) {
    let (down, across) = (cell.row.abs_diff(from.row), cell.column.abs_diff(from.column));
    (down.max(across), down.min(across))
}

/// The closed cells that touch `cell`.
pub(super) fn closed_around(view: &View, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
    view.size().neighbours(cell).filter(|&near| number(view, near).is_none())
}

/// The number that `cell` shows; `None` if it is closed or off the board.
pub(super) fn number(view: &View, cell: Cell) -> Option<u8> {
    match view.tile(cell)? {
        Tile::Open(number) => Some(number),
        Tile::Closed(_) => None,
    }
}

/// The open cells that touch a closed one, in reading order.
pub(super) fn all_clues(view: &View) -> Vec<Cell> {
    let is_clue =
        |&cell: &Cell| number(view, cell).is_some() && closed_around(view, cell).next().is_some();
    view.size().cells().filter(is_clue).collect()
}
