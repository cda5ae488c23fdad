//! Where cells are, and which touch.

use std::fmt;

/// Why a board cannot exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpecError {
    /// A side is 0 or too long.
    #[error("a board of {width}x{height} is not possible: sides are 1 to {}", Size::MAX_SIDE)]
    Side {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// No cell would be safe.
    #[error("{mines} mines are too many for {size}: one cell must be safe")]
    TooManyMines {
        /// The board.
        size: Size,
        /// The mines asked for.
        mines: usize,
    },
}

/// A place on a board, counted from 0. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// From the top.
    pub row: u16,
    /// From the left.
    pub column: u16,
}

impl Cell {
    /// The cell at `row` and `column`, both from 0.
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// The number of king's moves to `other`.
    pub fn distance(self, other: Self) -> u16 {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }
}

/// As players write it: `row,column`, from 1.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The row above the first and the column before it have the index `u16::MAX`.
        write!(f, "{},{}", self.row.wrapping_add(1), self.column.wrapping_add(1))
    }
}

/// A board's width and height, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl Size {
    /// The longest side that a board may have.
    pub const MAX_SIDE: u16 = 1000;

    /// Checks a width and a height.
    ///
    /// # Errors
    /// If a side is 0 or longer than [`Size::MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self, SpecError> {
        let side = |n| u16::try_from(n).ok().filter(|n| (1..=Self::MAX_SIDE).contains(n));
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Self { width, height }),
            _ => Err(SpecError::Side { width, height }),
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u16 {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The middle cell, or the one below and right of the middle.
    pub const fn centre(self) -> Cell {
        Cell::new(self.height / 2, self.width / 2)
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// The place in reading order of a cell on the board.
    pub const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.width as usize + cell.column as usize
    }

    /// The inverse of [`Size::index`].
    pub const fn cell(self, index: usize) -> Cell {
        // Narrow numbers divide faster, and no board has more cells than they hold.
        let (index, width) = (index as u32, self.width as u32);
        Cell::new((index / width) as u16, (index % width) as u16)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell::new(row, col)))
    }

    /// `cell` and the cells that touch it, as far as they are on the board, in reading order.
    #[inline]
    pub fn block(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let around = |at: u16, side: u16| at.saturating_sub(1)..at.saturating_add(2).min(side);
        let columns = around(cell.column, self.width);
        around(cell.row, self.height)
            .flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
    }

    /// The up to eight cells that touch `cell`, in reading order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.block(cell).filter(move |&other| other != cell)
    }
}

/// Width first: `30x16`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
