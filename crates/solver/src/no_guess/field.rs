//! A game played by one- and two-clue logic, on a layout that may change during play.
//!
//! It knows the mines, and so needs no numbers. One clue settles its unknown cells exactly when
//! they are all mines or all safe. Two clues settle the cells that they do not share exactly when
//! those of one are all mines and those of the other all safe. Either way a deduction depends only
//! on cells that it leaves settled, so changing an unknown cell invalidates no earlier deduction.

use saolei_core::{Cell, Layout, Size};

use super::budget::Budget;
use super::error::Error;

/// A cell's index on a [`Field`].
pub(super) type FieldIndex = usize;

/// Two clues can share cells from this far apart, so the border is this wide.
const BORDER: usize = 2;

/// The steps down and right to each neighbour. Sets of neighbours are bytes in this order.
const STEPS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// For each place of the 5×5 square around a clue, in reading order, the clue's neighbours that a
/// clue in that place does not touch.
const UNSHARED: [u8; 25] = {
    let (mut table, mut entry) = ([0; 25], 0);
    while entry < 25 * 8 {
        let (place, direction) = (entry / 8, entry % 8);
        let down = place as isize / 5 - 2 - STEPS[direction].0;
        let right = place as isize % 5 - 2 - STEPS[direction].1;
        table[place] |= ((down.abs() > 1 || right.abs() > 1) as u8) << direction;
        entry += 1;
    }
    table
};

/// What the player knows of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum SquareState {
    Unknown,
    Open,
    Flagged,
    #[default]
    Outside,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Square {
    pub state: SquareState,
    pub is_mine: bool,
    /// The unknown neighbours that are mines, and those that are safe.
    pub mined: u8,
    pub clear: u8,
    /// Whether it waits in [`Field::for_singles`], and in [`Field::for_pairs`].
    in_singles: bool,
    in_pairs: bool,
}

impl Square {
    /// Whether it shows a number that does not settle its unknown neighbours.
    pub fn is_stuck(self) -> bool {
        self.state == SquareState::Open && self.mined != 0 && self.clear != 0
    }
}

pub(super) struct Field {
    size: Size,
    stride: usize,
    offsets: [isize; 8],
    squares: Vec<Square>,
    /// The safe cells that are unknown.
    closed: usize,
    for_singles: Vec<u32>,
    for_pairs: Vec<u32>,
    /// Every clue that [is stuck](Square::is_stuck). It may also hold clues that no longer are.
    pub stuck: Vec<u32>,
    /// Every flagged cell that touches an unknown one. It may also hold cells that no longer do.
    pub walls: Vec<u32>,
}

impl Field {
    pub fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let stride = usize::from(size.width()) + 2 * BORDER;
        let mut field = Self {
            size,
            stride,
            offsets: STEPS.map(|(down, right)| down * stride as isize + right),
            squares: vec![Square::default(); stride * (usize::from(size.height()) + 2 * BORDER)],
            closed: 0,
            for_singles: Vec::new(),
            for_pairs: Vec::new(),
            stuck: Vec::new(),
            walls: Vec::new(),
        };
        for (row, mines) in (0..).zip(layout.bitmap().chunks_exact(size.width().into())) {
            let first = field.at(Cell::new(row, 0));
            for (square, &is_mine) in field.squares[first..].iter_mut().zip(mines) {
                *square = Square { state: SquareState::Unknown, is_mine, ..Square::default() };
            }
        }
        field
    }

    pub fn at(&self, cell: Cell) -> FieldIndex {
        (usize::from(cell.row) + BORDER) * self.stride + usize::from(cell.column) + BORDER
    }

    #[inline]
    pub fn square(&self, at: FieldIndex) -> Square {
        self.squares[at]
    }

    /// The neighbours of `at` that are in `set`.
    #[inline]
    pub fn around(
        &self,
        at: FieldIndex,
        mut set: u8,
    ) -> impl Iterator<Item = FieldIndex> + Clone + use<> {
        let offsets = self.offsets;
        std::iter::from_fn(move || {
            let offset = offsets.get(set.trailing_zeros() as usize)?;
            set &= set - 1;
            Some(at.wrapping_add_signed(*offset))
        })
    }

    /// Whether every safe cell is open.
    pub fn is_won(&self) -> bool {
        self.closed == 0
    }

    /// The safe cells that are unknown.
    pub fn closed_cells(&self) -> Vec<u32> {
        let is_closed = |square: &Square| square.state == SquareState::Unknown && !square.is_mine;
        (0..).zip(&self.squares).filter(|(_, square)| is_closed(square)).map(|(at, _)| at).collect()
    }

    /// Starts a new game on the mines as they now lie, by opening `start`.
    pub fn restart(&mut self, start: Cell, budget: &mut Budget) -> Result<(), Error> {
        for list in [&mut self.for_singles, &mut self.for_pairs, &mut self.stuck, &mut self.walls] {
            list.clear();
        }
        self.closed = 0;
        let width = usize::from(self.size.width());
        for row in 0..self.size.height() {
            budget.spend(width / 4 + 1)?;
            let first = self.at(Cell::new(row, 0));
            for at in first..first + width {
                let is_mine = self.squares[at].is_mine;
                let (mut mined, mut inside) = (0, 0);
                for (direction, &offset) in self.offsets.iter().enumerate() {
                    let near = &self.squares[at.wrapping_add_signed(offset)];
                    mined |= u8::from(near.is_mine) << direction;
                    inside |= u8::from(near.state != SquareState::Outside) << direction;
                }
                let (state, clear) = (SquareState::Unknown, inside & !mined);
                self.squares[at] = Square { state, is_mine, mined, clear, ..Square::default() };
                self.closed += usize::from(!is_mine);
            }
        }
        self.settle(self.at(start));
        Ok(())
    }

    /// Plays on until the game is won or logic stalls.
    pub fn deduce(&mut self, budget: &mut Budget) -> Result<(), Error> {
        loop {
            budget.spend(1)?;
            if let Some(clue) = self.for_singles.pop() {
                self.single(clue as FieldIndex);
            } else if let Some(clue) = self.for_pairs.pop() {
                self.pairs(clue as FieldIndex);
            } else {
                return Ok(());
            }
        }
    }

    #[inline]
    fn single(&mut self, clue: FieldIndex) {
        let square = &mut self.squares[clue];
        if square.mined == 0 || square.clear == 0 {
            let set = square.mined | square.clear;
            self.settle_around(clue, set);
        } else if !std::mem::replace(&mut square.in_pairs, true) {
            self.for_pairs.push(clue as u32);
        }
        self.squares[clue].in_singles = false;
    }

    fn pairs(&mut self, clue: FieldIndex) {
        self.squares[clue].in_pairs = false;
        if !self.squares[clue].is_stuck() {
            return;
        }
        self.stuck.push(clue as u32);
        for place in 0..UNSHARED.len() {
            let other = clue + place / 5 * self.stride + place % 5 - 2 * self.stride - 2;
            let (ours, theirs) = (self.squares[clue], self.squares[other]);
            if !theirs.is_stuck() {
                continue;
            }
            let (only_ours, only_theirs) = (UNSHARED[place], UNSHARED[24 - place]);
            if ours.clear & only_ours | theirs.mined & only_theirs == 0
                || ours.mined & only_ours | theirs.clear & only_theirs == 0
            {
                self.settle_around(clue, (ours.mined | ours.clear) & only_ours);
                self.settle_around(other, (theirs.mined | theirs.clear) & only_theirs);
            }
        }
    }

    #[inline]
    fn settle_around(&mut self, clue: FieldIndex, set: u8) {
        self.around(clue, set).for_each(|at| self.settle(at));
    }

    /// Opens or flags an unknown cell.
    #[inline]
    fn settle(&mut self, at: FieldIndex) {
        self.update_neighbours(at, |near, bit| {
            near.mined &= !bit;
            near.clear &= !bit;
        });
        if self.squares[at].is_mine {
            self.squares[at].state = SquareState::Flagged;
            self.walls.push(at as u32);
        } else {
            self.closed -= 1;
            self.open(at);
        }
    }

    #[inline]
    fn open(&mut self, at: FieldIndex) {
        let square = &mut self.squares[at];
        (square.state, square.in_singles) = (SquareState::Open, true);
        self.for_singles.push(at as u32);
    }

    /// Applies `change` to each neighbour, with the bit that stands for `at` in its sets, and
    /// queues those that are open.
    #[inline]
    fn update_neighbours(&mut self, at: FieldIndex, change: impl Fn(&mut Square, u8)) {
        for (direction, &offset) in self.offsets.iter().enumerate() {
            let near = at.wrapping_add_signed(offset);
            let square = &mut self.squares[near];
            change(square, 0x80 >> direction);
            if (square.state == SquareState::Open) & !square.in_singles {
                square.in_singles = true;
                self.for_singles.push(near as u32);
            }
        }
    }

    /// Lays a mine on a safe cell, or lifts one. If the cell is settled it stays so, though the
    /// proof of that, and others, may no longer hold.
    pub fn flip(&mut self, at: FieldIndex) {
        let Square { state, is_mine: was_mine, .. } = self.squares[at];
        self.squares[at].is_mine = !was_mine;
        match state {
            SquareState::Unknown => {
                self.closed = if was_mine { self.closed + 1 } else { self.closed - 1 };
                self.update_neighbours(at, |near, bit| {
                    near.mined ^= bit;
                    near.clear ^= bit;
                });
            }
            SquareState::Flagged => self.open(at),
            SquareState::Open => self.squares[at].state = SquareState::Flagged,
            SquareState::Outside => unreachable!("only cells on the board are flipped"),
        }
    }
}
