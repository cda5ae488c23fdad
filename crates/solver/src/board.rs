//! What is known of each cell, in the form that deduction and counting work on.
//!
//! A *clue* is an open cell with its number. A closed cell is *settled* once it is proved safe or a
//! mine, and *unknown* until then. The *frontier* is the unknown cells that touch a clue, and the
//! *interior* is the rest of them.

use saolei_core::{Cell, Size, Tile, View};

/// A cell's index on a [`SolverBoard`], which has a border all round so that every cell has eight
/// neighbours. Indices sort in reading order.
pub(crate) type CellIndex = usize;

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellState {
    /// Closed, and not settled.
    Unknown,
    /// Shows a number.
    Open,
    /// Closed, and proved safe.
    Safe,
    /// Proved a mine.
    Mine,
    /// The border, or a cell that [`SolverBoard::crop`] left out.
    Outside,
}

/// A position with the cells that are settled so far.
///
/// Sets of neighbours are bytes: bit 0 is the upper left one, and so on in reading order.
#[derive(Clone, Debug, Default)]
pub(crate) struct SolverBoard {
    stride: usize,
    offsets: [isize; 8],
    state: Vec<CellState>,
    /// For each cell, the set of its unknown neighbours.
    unknown: Vec<u8>,
    /// For each cell, the set of its open neighbours.
    clues: Vec<u8>,
    /// The cell's number, or 0 while it is closed, minus the settled mines around it.
    need: Vec<i8>,
    unknown_cells: usize,
    total: usize,
    settled_mines: usize,
}

impl SolverBoard {
    /// Resets to a board of closed cells with `total` mines.
    pub fn clear(&mut self, size: Size, total: usize) {
        let (width, height) = (size.width().into(), size.height().into());
        self.blank(width, height, total);
        for row in self.state.chunks_exact_mut(self.stride).skip(1).take(height) {
            row[1..=width].fill(CellState::Unknown);
        }
        self.link();
    }

    /// Resets to `view`, with nothing settled. Flags count as closed cells.
    pub fn load(&mut self, view: &View) {
        let width = view.size().width().into();
        self.blank(width, view.size().height().into(), view.spec().mines());
        let rows = self.state.chunks_exact_mut(self.stride);
        let rows = rows.zip(self.need.chunks_exact_mut(self.stride)).skip(1);
        for ((states, needs), tiles) in rows.zip(view.tiles().chunks_exact(width)) {
            for ((state, need), tile) in states[1..].iter_mut().zip(&mut needs[1..]).zip(tiles) {
                (*state, *need) = match *tile {
                    Tile::Open(number) => (CellState::Open, number.min(9) as i8),
                    Tile::Closed(_) => (CellState::Unknown, 0),
                };
            }
        }
        self.link();
    }

    /// Resets to the smallest rectangle that holds `clues` of `whole` and their unknown neighbours;
    /// all other cells are left out. Returns the rectangle's upper left cell in `whole`.
    pub fn crop(&mut self, whole: &SolverBoard, clues: &[CellIndex]) -> Cell {
        let span = |of: fn(Cell) -> u16| {
            let places = clues.iter().map(|&at| of(whole.cell(at)));
            let first = places.clone().min().unwrap_or(0).saturating_sub(1);
            (first, usize::from(places.max().unwrap_or(0) - first) + 2)
        };
        let ((top, height), (left, width)) = (span(|cell| cell.row), span(|cell| cell.column));
        self.blank(width, height, 0);
        for &clue in clues {
            let cell = whole.cell(clue);
            let at = self.at(Cell::new(cell.row - top, cell.column - left));
            (self.state[at], self.need[at]) = (CellState::Open, whole.need[clue]);
            for near in self.around(at, whole.unknown[clue]) {
                self.state[near] = CellState::Unknown;
            }
        }
        self.link();
        Cell::new(top, left)
    }

    /// Copies `other` without allocating anew.
    pub fn copy(&mut self, other: &SolverBoard) {
        (self.stride, self.offsets) = (other.stride, other.offsets);
        self.state.clone_from(&other.state);
        self.unknown.clone_from(&other.unknown);
        self.clues.clone_from(&other.clues);
        self.need.clone_from(&other.need);
        self.unknown_cells = other.unknown_cells;
        (self.total, self.settled_mines) = (other.total, other.settled_mines);
    }

    fn blank(&mut self, width: usize, height: usize, total: usize) {
        self.stride = width + 2;
        let down = self.stride as isize;
        self.offsets = [-down - 1, -down, 1 - down, -1, 1, down - 1, down, down + 1];
        let len = self.stride * (height + 2);
        refill(&mut self.state, len, CellState::Outside);
        refill(&mut self.unknown, len, 0);
        refill(&mut self.clues, len, 0);
        refill(&mut self.need, len, 0);
        (self.total, self.settled_mines) = (total, 0);
    }

    /// Works out the sets of neighbours, a direction at a time so that the loops vectorise.
    fn link(&mut self) {
        let inner = self.stride + 1..self.state.len() - self.stride - 1;
        for (direction, &offset) in self.offsets.iter().enumerate() {
            let states = &self.state[inner.start.wrapping_add_signed(offset)..];
            let sets = self.unknown[inner.clone()].iter_mut().zip(&mut self.clues[inner.clone()]);
            let bit = 1 << direction;
            for ((unknown, clues), &state) in sets.zip(states) {
                *unknown |= if state == CellState::Unknown { bit } else { 0 };
                *clues |= if state == CellState::Open { bit } else { 0 };
            }
        }
        let unknown = self.state.iter().map(|&state| u32::from(state == CellState::Unknown));
        self.unknown_cells = unknown.sum::<u32>() as usize;
    }

    /// Settles an unknown cell.
    #[inline]
    pub fn settle(&mut self, at: CellIndex, mine: bool) {
        self.state[at] = if mine { CellState::Mine } else { CellState::Safe };
        self.unknown_cells -= 1;
        self.update(at, |board| &mut board.unknown, |set, bit| *set &= !bit);
        if mine {
            self.settled_mines += 1;
            self.update(at, |board| &mut board.need, |need, _| *need -= 1);
        }
    }

    /// Gives a cell that is settled as safe its number.
    #[inline]
    pub fn show(&mut self, at: CellIndex, number: u8) {
        self.state[at] = CellState::Open;
        self.need[at] += number as i8;
        self.update(at, |board| &mut board.clues, |set, bit| *set |= bit);
    }

    /// Changes the number of an open cell so that it needs `need` more mines.
    #[inline]
    pub fn set_need(&mut self, at: CellIndex, need: u8) {
        self.need[at] = need as i8;
    }

    /// Applies `change` to each neighbour's entry in `table`. It also gets the bit that stands for
    /// `at` in that neighbour's sets.
    #[inline]
    fn update<T>(
        &mut self,
        at: CellIndex,
        table: impl Fn(&mut Self) -> &mut Vec<T>,
        change: impl Fn(&mut T, u8),
    ) {
        let stride = self.stride;
        let table = table(self).as_mut_slice();
        let rows = [(at - stride, [128, 64, 32]), (at + stride, [4, 2, 1])];
        for (middle, bits) in rows {
            let row = &mut table[middle - 1..middle + 2];
            row.iter_mut().zip(bits).for_each(|(entry, bit)| change(entry, bit));
        }
        change(&mut table[at - 1], 16);
        change(&mut table[at + 1], 8);
    }

    /// One more than the greatest index.
    pub fn len(&self) -> usize {
        self.state.len()
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> CellIndex {
        (usize::from(cell.row) + 1) * self.stride + usize::from(cell.column) + 1
    }

    #[inline]
    pub fn cell(&self, at: CellIndex) -> Cell {
        let (at, stride) = (at as u32, self.stride as u32);
        Cell::new((at / stride - 1) as u16, (at % stride - 1) as u16)
    }

    #[inline]
    pub fn state(&self, at: CellIndex) -> CellState {
        self.state[at]
    }

    /// The state of every index.
    pub fn states(&self) -> &[CellState] {
        &self.state
    }

    /// The step from a cell to the one below.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The states of the cells, a row at a time, without the border.
    pub fn rows(&self) -> impl Iterator<Item = &[CellState]> {
        let inner = &self.state[self.stride..self.state.len() - self.stride];
        inner.chunks_exact(self.stride).map(|row| &row[1..row.len() - 1])
    }

    /// The unknown neighbours of a cell.
    #[inline]
    pub fn unknown(&self, at: CellIndex) -> u8 {
        self.unknown[at]
    }

    /// The open neighbours of a cell.
    #[inline]
    pub fn clues(&self, at: CellIndex) -> u8 {
        self.clues[at]
    }

    /// The mines that an open cell still needs among its unknown neighbours.
    #[inline]
    pub fn need(&self, at: CellIndex) -> i8 {
        self.need[at]
    }

    pub fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    pub fn settled_mines(&self) -> usize {
        self.settled_mines
    }

    /// The mines among the unknown cells; negative if the clues need more than the total.
    pub fn mines_left(&self) -> isize {
        self.total as isize - self.settled_mines as isize
    }

    /// The cells in `state`, in reading order.
    pub fn cells_in(&self, state: CellState) -> impl Iterator<Item = CellIndex> {
        self.state.iter().enumerate().filter(move |&(_, &s)| s == state).map(|(at, _)| at)
    }

    /// The *live* clues, which are those that touch an unknown cell, in reading order.
    pub fn live_clues(&self) -> impl Iterator<Item = CellIndex> {
        let cells = self.state.iter().zip(&self.unknown).enumerate();
        cells
            .filter(|&(_, (&state, &set))| (state == CellState::Open) & (set != 0))
            .map(|(at, _)| at)
    }

    /// The unknown cells that touch no clue, in reading order.
    pub fn interior(&self) -> impl Iterator<Item = CellIndex> {
        self.cells_in(CellState::Unknown).filter(|&at| self.clues[at] == 0)
    }

    #[inline]
    pub fn neighbour(&self, at: CellIndex, direction: usize) -> CellIndex {
        at.wrapping_add_signed(self.offsets[direction & 7])
    }

    /// The neighbours of `at` that are in `set`.
    #[inline]
    pub fn around(&self, at: CellIndex, set: u8) -> impl Iterator<Item = CellIndex> + use<> {
        let offsets = self.offsets;
        bits(set.into()).map(move |direction| at.wrapping_add_signed(offsets[direction & 7]))
    }

    /// The cell at `place` in the [frame](framed) around `centre`.
    #[inline]
    pub fn in_frame(&self, centre: CellIndex, place: usize) -> CellIndex {
        centre + place / 8 * self.stride + place % 8 - 3 * self.stride - 3
    }
}

/// The middle of a frame.
pub(crate) const CENTRE: usize = 27;
/// Where the neighbours of the middle lie in a frame.
pub(crate) const BESIDE: [usize; 8] = [18, 19, 20, 26, 28, 34, 35, 36];

/// A set of neighbours of the cell at `place`, as a frame: the 7×7 cells around some centre, in
/// rows of eight bits. Sets that belong to nearby cells can be compared in this form.
#[inline]
pub(crate) fn framed(set: u8, place: usize) -> u64 {
    let set = u64::from(set);
    (set & 7 | (set & 8) << 5 | (set & 16) << 6 | (set & 224) << 11) << (place - 9)
}

/// The number of cells in a set. It uses a table because baseline x86-64 has no `popcnt`.
#[inline]
pub(crate) fn size_of_set(set: u8) -> u8 {
    const SIZES: [u8; 256] = {
        let (mut sizes, mut set) = ([0; 256], 0usize);
        while set < 256 {
            sizes[set] = set.count_ones() as u8;
            set += 1;
        }
        sizes
    };
    SIZES[usize::from(set)]
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let place = set.trailing_zeros() as usize;
            set &= set - 1;
            place
        })
    })
}

/// Makes `table` hold `len` copies of `value`, reusing its memory.
pub(crate) fn refill<T: Clone>(table: &mut Vec<T>, len: usize, value: T) {
    table.clear();
    table.resize(len, value);
}
