//! What is known of each cell, in the form that deduction and counting work on.
//!
//! A *clue* is an open cell with its number. A closed cell is *settled* once it is proved safe or a
//! mine, and *unknown* until then. The *frontier* is the unknown cells that touch a clue, and the
//! *interior* is the rest of them.

use saolei_core::{Cell, Size, Tile, View};

use crate::scan::{indices_where, update_from_neighbours};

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
        self.read(view);
        self.link();
    }

    /// The same, but it settles the mines around each clue that has no other closed neighbours.
    /// Those are most of what single clues prove, and are found far faster all at once.
    pub fn load_with_mines(&mut self, view: &View) {
        self.read(view);
        let Self { stride, state, need, clues, .. } = self;
        // Until the cells are linked, this table is free to mark such clues.
        let is_full = clues;
        is_full.iter_mut().zip(&*need).for_each(|(is_full, &need)| *is_full = need as u8);
        update_from_neighbours(is_full, state, *stride, |number, near, own| {
            *number = u8::from(
                (own == CellState::Open) & (*number == count_of(CellState::Unknown, near)),
            );
        });
        update_from_neighbours(state, is_full, *stride, |state, [a, b, c, d, e, f, g, h], _| {
            let is_mine = (*state == CellState::Unknown) & (a | b | c | d | e | f | g | h != 0);
            *state = if is_mine { CellState::Mine } else { *state };
        });
        update_from_neighbours(need, state, *stride, |need, near, _| {
            *need = need.wrapping_sub_unsigned(count_of(CellState::Mine, near));
        });
        self.settled_mines = self.count_in(CellState::Mine);
        self.link();
    }

    fn read(&mut self, view: &View) {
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

    /// Works out the sets of neighbours.
    fn link(&mut self) {
        let Self { stride, state, unknown, clues, .. } = self;
        update_from_neighbours(unknown, state, *stride, |set, near, _| {
            *set = set_of(CellState::Unknown, near)
        });
        update_from_neighbours(clues, state, *stride, |set, near, _| {
            *set = set_of(CellState::Open, near)
        });
        self.unknown_cells = self.count_in(CellState::Unknown);
    }

    fn count_in(&self, state: CellState) -> usize {
        let count = |states: &[CellState]| states.iter().map(|&s| u8::from(s == state)).sum::<u8>();
        self.state.chunks(128).map(|states| usize::from(count(states))).sum()
    }

    /// Settles an unknown cell.
    #[inline(always)]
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
    #[inline(always)]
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
        indices_where(&self.state, &self.state, move |own, _| own == state)
    }

    /// The *live* clues, which are those that touch an unknown cell, in reading order.
    pub fn live_clues(&self) -> impl Iterator<Item = CellIndex> {
        indices_where(&self.state, &self.unknown, |state, set| {
            (state == CellState::Open) & (set != 0)
        })
    }

    /// The unknown cells that touch the border or a cell that is not unknown, in reading order.
    pub fn bordering(&self) -> impl Iterator<Item = CellIndex> {
        indices_where(&self.state, &self.unknown, |state, set| {
            (state == CellState::Unknown) & (set != 255)
        })
    }

    /// The first clue that needs mines or has too many, although it touches no unknown cell.
    pub fn broken_clue(&self) -> Option<CellIndex> {
        let cells = || self.state.iter().zip(&self.unknown).zip(&self.need);
        let is_broken = |((&state, &set), &need): ((&CellState, &u8), &i8)| {
            (state == CellState::Open) & (set == 0) & (need != 0)
        };
        // A pass that never stops early vectorises, and there is seldom such a clue.
        let has_any = cells().fold(false, |has_any, cell| has_any | is_broken(cell));
        has_any.then(|| cells().position(is_broken))?
    }

    /// The unknown cells that touch no clue, in reading order.
    pub fn interior(&self) -> impl Iterator<Item = CellIndex> {
        indices_where(&self.state, &self.clues, |state, set| {
            (state == CellState::Unknown) & (set == 0)
        })
    }

    #[inline]
    pub fn neighbour(&self, at: CellIndex, direction: usize) -> CellIndex {
        at.wrapping_add_signed(self.offsets[direction & 7])
    }

    /// The entries of `table` for the eight neighbours of `at`, in reading order.
    #[inline(always)]
    pub fn entries_around<T: Copy>(&self, table: &[T], at: CellIndex) -> [T; 8] {
        let row = |middle: CellIndex| &table[middle - 1..][..3];
        let (above, beside, below) = (row(at - self.stride), row(at), row(at + self.stride));
        [above[0], above[1], above[2], beside[0], beside[2], below[0], below[1], below[2]]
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

/// The set of the neighbours that are in `state`.
#[inline(always)]
fn set_of(state: CellState, [a, b, c, d, e, f, g, h]: [CellState; 8]) -> u8 {
    let bit = |near, bit| if near == state { bit } else { 0 };
    bit(a, 1)
        | bit(b, 2)
        | bit(c, 4)
        | bit(d, 8)
        | bit(e, 16)
        | bit(f, 32)
        | bit(g, 64)
        | bit(h, 128)
}

/// How many neighbours are in `state`.
#[inline(always)]
fn count_of(state: CellState, [a, b, c, d, e, f, g, h]: [CellState; 8]) -> u8 {
    let one = |near| u8::from(near == state);
    one(a) + one(b) + one(c) + one(d) + one(e) + one(f) + one(g) + one(h)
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
