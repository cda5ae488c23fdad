//! A part of a board.

use std::ops::Range;

use saolei_core::{Cell, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    pub rows: Range<u16>,
    pub columns: Range<u16>,
}

impl Region {
    pub fn whole(size: Size) -> Self {
        Self { rows: 0..size.height(), columns: 0..size.width() }
    }

    pub fn centre(&self) -> Cell {
        let middle = |range: &Range<u16>| range.start.midpoint(range.end);
        Cell::new(middle(&self.rows), middle(&self.columns))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }

    /// With one more row or column on each side, where a board of `size` has one.
    pub fn with_border(&self, size: Size) -> Self {
        let grown =
            |range: &Range<u16>, most| range.start.saturating_sub(1)..(range.end + 1).min(most);
        Self { rows: grown(&self.rows, size.height()), columns: grown(&self.columns, size.width()) }
    }
}

impl From<saolei_solver::puzzle::Part> for Region {
    fn from(part: saolei_solver::puzzle::Part) -> Self {
        Self { rows: part.rows(), columns: part.columns() }
    }
}
