//! Detects the commonest 50/50s in a layout, in far less time than it takes to play it.
//!
//! If some mines can trade places with some safe cells and no other safe cell's number changes,
//! then nothing ever tells the two layouts apart. So a layout that is found here needs a guess
//! under any logic, and leaving it unplayed changes no result.

use saolei_core::{Cell, Layout};

/// The 4×4 cells whose second row and column meet at the cell in question. Each column is four
/// bits, with its top cell highest, and the leftmost column is highest. A bit is set for a cell
/// that can show no number: a mine, or one off the board.
type Window = u16;

/// A pattern of cells that can swap their mines, and the cells around them whose numbers would
/// change if they did.
struct Swap {
    /// How far the swapping cells reach below and to the right of the first.
    reach: (usize, usize),
    cells: Window,
    /// One of the two ways in which they can hold their mines.
    mines: Window,
    witnesses: Window,
}

const SWAPS: [Swap; 3] = [
    Swap { reach: (0, 1), cells: 0x0440, mines: 0x0400, witnesses: 0xE00E },
    Swap { reach: (1, 0), cells: 0x0600, mines: 0x0400, witnesses: 0x9990 },
    Swap { reach: (1, 1), cells: 0x0660, mines: 0x0420, witnesses: 0x9009 },
];

/// Whether `layout` is sure to need a guess when played from `start`. `columns` is working memory.
pub(super) fn has_fifty_fifty(layout: &Layout, start: Cell, columns: &mut Vec<u8>) -> bool {
    let (width, height) = (layout.size().width().into(), layout.size().height().into());
    columns.clear();
    columns.resize(width + 3, 0xF);
    let mut rows = layout.bitmap().chunks_exact(width);
    let mut descend = |columns: &mut [u8]| match rows.next() {
        Some(row) => columns.iter_mut().zip(row).for_each(|(c, &m)| *c = *c << 1 & 0xF | m as u8),
        None => columns.iter_mut().for_each(|column| *column = *column << 1 & 0xF | 1),
    };
    descend(&mut columns[1..=width]);
    descend(&mut columns[1..=width]);
    (0..height).any(|row: usize| {
        descend(&mut columns[1..=width]);
        // Few rows hold a match, so test the whole row first in a branchless loop that vectorises.
        let any = windows(columns)
            .fold(false, |any, window| SWAPS.iter().fold(any, |any, swap| any | swap.fits(window)));
        any && windows(columns).enumerate().any(|(column, window)| {
            // The start is known to be safe, so it cannot be part of a swap.
            start.distance(Cell::new(row as u16, column as u16)) > 1
                && SWAPS.iter().any(|swap @ Swap { reach: (down, right), .. }| {
                    swap.fits(window) && row + down < height && column + right < width
                })
        })
    })
}

#[inline]
fn windows(columns: &[u8]) -> impl Iterator<Item = Window> {
    let fours = columns.iter().zip(&columns[1..]).zip(&columns[2..]).zip(&columns[3..]);
    fours.map(|(((a, b), c), d)| Window::from_be_bytes([a << 4 | b, c << 4 | d]))
}

impl Swap {
    #[inline]
    fn fits(&self, window: Window) -> bool {
        let seen = window & (self.cells | self.witnesses) ^ self.witnesses;
        (seen == self.mines) | (seen == self.mines ^ self.cells)
    }
}
