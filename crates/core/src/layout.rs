//! Where the mines are.

use crate::{Cell, Size, Spec, SpecError};

/// Where the mines are, and the number that each safe cell shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    spec: Spec,
    mines: Vec<bool>,
    /// The mines in each cell's 3×3 block, which for a safe cell is its number.
    block_sums: Vec<u8>,
}

impl Layout {
    /// The layout with a mine wherever `is_mine` says. It is asked once a cell, in reading order.
    ///
    /// # Errors
    /// If no cell is safe.
    pub fn from_fn(size: Size, is_mine: impl FnMut(Cell) -> bool) -> Result<Self, SpecError> {
        let mines: Vec<bool> = size.cells().map(is_mine).collect();
        let spec = Spec::new(size, mines.iter().filter(|&&mine| mine).count())?;
        Ok(Self::from_bitmap(spec, mines))
    }

    pub(crate) fn from_bitmap(spec: Spec, mines: Vec<bool>) -> Self {
        let block_sums = block_sums(&mines, spec.size().width().into());
        Self { spec, mines, block_sums }
    }

    /// The size and the number of mines.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.spec.size()
    }

    /// Whether each cell is a mine, in reading order.
    pub fn bitmap(&self) -> &[bool] {
        &self.mines
    }

    pub(crate) fn block_sums(&self) -> &[u8] {
        &self.block_sums
    }

    /// Whether `cell` is on the board and a mine.
    #[inline]
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.size().contains(cell) && self.mines[self.size().index(cell)]
    }

    /// How many mines touch `cell`; `None` for a mine or a cell off the board.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u8> {
        let index = self.size().index(cell);
        (self.size().contains(cell) && !self.mines[index]).then(|| self.block_sums[index])
    }

    /// The mines, in reading order.
    pub fn mine_cells(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.is_mine(cell))
    }
}

/// How many cells of each 3×3 block are in a mask. It sums down the columns and then along the rows,
/// in whole slices so that the loops vectorise.
pub(crate) fn block_sums(mask: &[bool], width: usize) -> Vec<u8> {
    let mut down: Vec<u8> = mask.iter().map(|&is_in| is_in.into()).collect();
    down[width..].iter_mut().zip(mask).for_each(|(sum, &above)| *sum += u8::from(above));
    down.iter_mut().zip(&mask[width..]).for_each(|(sum, &below)| *sum += u8::from(below));
    let mut sums = down.clone();
    for (sums, down) in sums.chunks_exact_mut(width).zip(down.chunks_exact(width)) {
        sums[1..].iter_mut().zip(down).for_each(|(sum, left)| *sum += left);
        sums.iter_mut().zip(&down[1..]).for_each(|(sum, right)| *sum += right);
    }
    sums
}
