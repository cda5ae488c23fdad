//! Finds the nearest cell of a set without visiting the whole board.

use std::collections::BTreeSet;
use std::ops::RangeBounds;

use saolei_core::Cell;

use crate::hint::distance_key;

/// The cell of `cells` that is nearest to `from`; of several, the first in reading order. Cells
/// that fail `is_member` do not count, and are removed as they are met.
pub(super) fn nearest(
    cells: &mut BTreeSet<Cell>,
    from: Cell,
    is_member: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let mut members = Members { cells, is_member };
    let mut best: Option<((u16, u16), Cell)> = None;
    let (mut above, mut below) = (Cell::new(from.row, 0), Cell::new(from.row, 0));
    loop {
        let rows = [members.last(..above), members.first(below..)].into_iter().flatten();
        let row = rows.map(|cell| cell.row).min_by_key(|row| row.abs_diff(from.row));
        let within_reach = |row: &u16| best.is_none_or(|(key, _)| row.abs_diff(from.row) <= key.0);
        let Some(row) = row.filter(within_reach) else { return best.map(|(_, cell)| cell) };
        let (start, middle, end) =
            (Cell::new(row, 0), Cell::new(row, from.column), Cell::new(row + 1, 0));
        let beside =
            [members.last(start..middle), members.first(middle..end)].into_iter().flatten();
        best = beside.map(|cell| (distance_key(cell, from), cell)).chain(best).min();
        (above, below) = (above.min(start), below.max(end));
    }
}

struct Members<'a, F> {
    cells: &'a mut BTreeSet<Cell>,
    is_member: F,
}

impl<F: Fn(Cell) -> bool> Members<'_, F> {
    fn first(&mut self, range: impl RangeBounds<Cell> + Clone) -> Option<Cell> {
        self.find(|cells| cells.range(range.clone()).next().copied())
    }

    fn last(&mut self, range: impl RangeBounds<Cell> + Clone) -> Option<Cell> {
        self.find(|cells| cells.range(range.clone()).next_back().copied())
    }

    fn find(&mut self, pick: impl Fn(&BTreeSet<Cell>) -> Option<Cell>) -> Option<Cell> {
        loop {
            let cell = pick(self.cells)?;
            if (self.is_member)(cell) {
                return Some(cell);
            }
            self.cells.remove(&cell);
        }
    }
}
