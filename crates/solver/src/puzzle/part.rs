//! The part of a board that a puzzle is about.

use std::ops::Range;

use saolei_core::{Cell, Size};

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub(super) first: Cell,
    pub(super) last: Cell,
}

impl Part {
    pub(super) fn whole(size: Size) -> Self {
        Self { first: Cell::new(0, 0), last: Cell::new(size.height() - 1, size.width() - 1) }
    }

    /// `cells` and their neighbours, in the middle of at least `side` rows and columns where the
    /// board has as many.
    pub fn around(cells: &[Cell], side: u16, size: Size) -> Self {
        let span = |of: fn(&Cell) -> u16, most: u16| {
            let first = cells.iter().map(of).min().unwrap_or(0).saturating_sub(1);
            let needed = (cells.iter().map(of).max().unwrap_or(0) + 2).min(most) - first;
            let length = needed.max(side).min(most);
            let start = first.saturating_sub((length - needed) / 2).min(most - length);
            (start, start + length - 1)
        };
        let (rows, columns) = (span(|c| c.row, size.height()), span(|c| c.column, size.width()));
        Self { first: Cell::new(rows.0, columns.0), last: Cell::new(rows.1, columns.1) }
    }

    /// Its rows, counted from 0.
    pub fn rows(self) -> Range<u16> {
        self.first.row..self.last.row + 1
    }

    /// Its columns, counted from 0.
    pub fn columns(self) -> Range<u16> {
        self.first.column..self.last.column + 1
    }

    /// Whether `cell` lies in it.
    pub fn contains(self, cell: Cell) -> bool {
        self.rows().contains(&cell.row) && self.columns().contains(&cell.column)
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.rows().flat_map(move |row| self.columns().map(move |column| Cell::new(row, column)))
    }
}
