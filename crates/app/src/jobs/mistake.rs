//! Positions from the player's own games.

use saolei_core::{Cell, Size, Spec, Tile, View};
use saolei_records::{PuzzleId, keyword_enum};
use serde::{Deserialize, Serialize};

keyword_enum! {
    /// The more serious comes first.
    #[derive(PartialOrd, Ord)]
    pub enum MistakeKind {
        Died = "died",
        Stalled = "stalled",
        Guessed = "guessed",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub id: PuzzleId,
    pub kind: MistakeKind,
    /// The cell that the player opened.
    place: Cell,
    spec: Spec,
    /// A character a cell. Thousands are read at once, and text is far quicker to read than tiles.
    tiles: String,
}

impl Mistake {
    pub(super) fn new(kind: MistakeKind, position: &View, place: Cell) -> Self {
        let symbol = |&tile: &Tile| match tile {
            Tile::Open(number) => char::from(b'0' + number),
            Tile::FLAG => 'F',
            Tile::Closed(_) => 'H',
        };
        let tiles = position.tiles().iter().map(symbol).collect();
        Self { id: PuzzleId::of(position), kind, place, spec: position.spec(), tiles }
    }

    /// The position as it stood and the cell that the player opened, after each failure turned or
    /// mirrored another way. A board that is not square keeps its shape, so that it fits the
    /// screen as it did.
    pub fn position(&self, failures: usize) -> (View, Cell) {
        let size = self.spec.size();
        let ways = if size.width() == size.height() { 7 } else { 3 };
        let turn = failures.checked_sub(1).map_or(0, |earlier| 1 + earlier % ways);
        let mut view = View::new(self.spec);
        for (cell, symbol) in size.cells().zip(self.tiles.chars()) {
            let closed = if symbol == 'F' { Tile::FLAG } else { Tile::BLANK };
            let tile = symbol.to_digit(9).map_or(closed, |number| Tile::Open(number as u8));
            view.set(turned(cell, size, turn), tile);
        }
        (view, turned(self.place, size, turn))
    }
}

/// The three bits of `turn` mirror left to right, top to bottom, and in the diagonal.
fn turned(cell: Cell, size: Size, turn: usize) -> Cell {
    let column = if turn & 1 == 0 { cell.column } else { size.width() - 1 - cell.column };
    let row = if turn & 2 == 0 { cell.row } else { size.height() - 1 - cell.row };
    if turn & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
}
