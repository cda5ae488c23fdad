//! Constraint propagation from the clues alone, without the total: one clue, then two, then whole
//! components.

use saolei_core::{Cell, Spec, View};

use crate::board::{
    BESIDE, CENTRE, CellIndex, CellState, SolverBoard, bits, framed, refill, size_of_set,
};
use crate::cancel::Cancel;
use crate::count::{Planner, SweepStep, TooWide, Trellis};

/// Bits of [`Propagator::waiting`]: the clue is queued in [`Propagator::for_pairs`], or in
/// [`Propagator::for_components`].
const IN_PAIRS: u8 = 1;
const IN_COMPONENTS: u8 = 2;

/// A component that is too wide is searched in squares of this side, which overlap by half.
const WINDOW: u16 = 8;
/// The budget for such components on one board, in visits to a clue.
const WIDE_BUDGET: usize = 1_500_000;

/// A board, and the clues on it that have changed since each rule last saw them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Propagator {
    board: SolverBoard,
    /// Clues that settle all their cells.
    decisive: Vec<CellIndex>,
    for_pairs: Vec<CellIndex>,
    for_components: Vec<CellIndex>,
    waiting: Vec<u8>,
    /// Cells settled as safe and not yet handed out.
    safe: Vec<CellIndex>,
    conflict: Option<CellIndex>,
    /// The clues of the components that were too wide to sweep.
    too_wide: Vec<CellIndex>,
    wide_work: usize,
    planner: Planner,
    steps: Vec<SweepStep>,
    trellis: Trellis<bool>,
    chances: Vec<f64>,
}

impl Propagator {
    /// Starts on a board of closed cells.
    pub fn clear(&mut self, spec: Spec) {
        self.board.clear(spec.size(), spec.mines());
        self.clear_queues();
    }

    /// Starts on a position.
    pub fn load(&mut self, view: &View) {
        self.board.load(view);
        self.enqueue_all();
    }

    /// Starts on a position, and settles all that single clues prove. It is quicker than the two
    /// steps, but hands out the safe cells in another order.
    pub fn load_and_exhaust_singles(&mut self, view: &View, cancel: Cancel) {
        self.board.load_with_mines(view);
        self.enqueue_all();
        self.exhaust_singles(cancel);
    }

    /// Starts on a board on which everything that the clues prove is already settled.
    pub fn resume(&mut self, board: &SolverBoard) {
        self.board.copy(board);
        self.clear_queues();
    }

    /// Starts on some clues of another board, as [`SolverBoard::crop`] does.
    pub fn crop(&mut self, whole: &SolverBoard, clues: &[CellIndex]) -> Cell {
        let corner = self.board.crop(whole, clues);
        self.enqueue_all();
        corner
    }

    fn clear_queues(&mut self) {
        self.decisive.clear();
        self.for_pairs.clear();
        self.for_components.clear();
        self.safe.clear();
        self.too_wide.clear();
        refill(&mut self.waiting, self.board.len(), 0);
        (self.conflict, self.wide_work) = (None, 0);
    }

    fn enqueue_all(&mut self) {
        self.clear_queues();
        let board = std::mem::take(&mut self.board);
        self.conflict = board.broken_clue();
        board
            .live_clues()
            .for_each(|clue| self.enqueue_as(clue, board.need(clue), board.unknown(clue)));
        self.board = board;
    }

    pub fn board(&self) -> &SolverBoard {
        &self.board
    }

    /// A measure of the memory that its sweeps have taken.
    pub fn capacity(&self) -> usize {
        self.trellis.capacity()
    }

    /// A clue at or near a contradiction, if one has come to light.
    pub fn conflict(&self) -> Option<CellIndex> {
        self.conflict
    }

    /// Learns the number of a cell, unless it is open already or a mine.
    #[inline]
    pub fn open(&mut self, at: CellIndex, number: u8) {
        match self.board.state(at) {
            CellState::Unknown => self.mark(at, false),
            CellState::Safe => {}
            CellState::Open | CellState::Mine | CellState::Outside => return,
        }
        self.board.show(at, number);
        self.enqueue(at);
    }

    /// Settles a cell, if it is unknown.
    #[inline]
    pub fn settle(&mut self, at: CellIndex, mine: bool) {
        if self.board.state(at) == CellState::Unknown {
            self.mark(at, mine);
            if !mine {
                self.safe.push(at);
            }
        }
    }

    #[inline(always)]
    fn mark(&mut self, at: CellIndex, mine: bool) {
        self.board.settle(at, mine);
        for direction in bits(self.board.clues(at).into()) {
            self.enqueue(self.board.neighbour(at, direction));
        }
    }

    /// Queues a clue that has changed.
    #[inline(always)]
    fn enqueue(&mut self, clue: CellIndex) {
        self.enqueue_as(clue, self.board.need(clue), self.board.unknown(clue));
    }

    #[inline(always)]
    fn enqueue_as(&mut self, clue: CellIndex, need: i8, unknown: u8) {
        let cells = size_of_set(unknown) as i8;
        if need > 0 && need < cells {
            if self.waiting[clue] & IN_PAIRS == 0 {
                self.waiting[clue] |= IN_PAIRS;
                self.for_pairs.push(clue);
            }
        } else if need < 0 || need > cells {
            self.conflict.get_or_insert(clue);
        } else if cells > 0 {
            self.decisive.push(clue);
        }
    }

    /// A closed cell that is settled as safe, and has not been handed out before.
    #[inline]
    pub fn take_safe(&mut self) -> Option<CellIndex> {
        std::iter::from_fn(|| self.safe.pop()).find(|&at| self.board.state(at) == CellState::Safe)
    }

    /// Applies the cheapest rule that has a clue queued; false if none has, or if cancelled.
    #[inline]
    pub fn advance(&mut self, cancel: Cancel) -> bool {
        self.conflict.is_none()
            && !cancel.poll_after(8)
            && (self.single() || self.pair() || self.components(cancel) || self.windows(cancel))
    }

    /// Settles all that single clues prove.
    pub fn exhaust_singles(&mut self, cancel: Cancel) {
        while self.conflict.is_none() && !cancel.poll_after(8) && self.single() {}
    }

    /// Settles all that the clues prove.
    pub fn exhaust(&mut self, cancel: Cancel) {
        while self.advance(cancel) {}
    }

    #[inline]
    fn single(&mut self) -> bool {
        let Some(clue) = self.decisive.pop() else { return false };
        let mine = self.board.need(clue) > 0;
        for direction in bits(self.board.unknown(clue).into()) {
            self.settle(self.board.neighbour(clue, direction), mine);
        }
        true
    }

    /// Compares a clue with each that overlaps it. If one needs `n` more mines than the other and
    /// has exactly `n` cells that the other lacks, those cells are mines, and the cells that only
    /// the other has are safe.
    fn pair(&mut self) -> bool {
        let Some(clue) = self.for_pairs.pop() else { return false };
        self.waiting[clue] &= !IN_PAIRS;
        let (board, set) = (&self.board, self.board.unknown(clue));
        if set == 0 {
            return true;
        }
        if self.waiting[clue] & IN_COMPONENTS == 0 {
            self.waiting[clue] |= IN_COMPONENTS;
            self.for_components.push(clue);
        }
        let clues_of = |to: usize| framed(board.clues(board.neighbour(clue, to)), BESIDE[to]);
        let others = bits(set.into()).fold(0, |all, to| all | clues_of(to)) & !(1 << CENTRE);
        let ours = framed(set, CENTRE);
        let found = bits(others).find_map(|place| {
            let other = board.in_frame(clue, place);
            let theirs = framed(board.unknown(other), place);
            let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
            let own = only_ours.count_ones() as i8;
            let their_own = own + size_of_set(board.unknown(other)) as i8 - size_of_set(set) as i8;
            match board.need(clue) - board.need(other) {
                _ if ours == theirs => None,
                more if more == own => Some((only_ours, only_theirs)),
                more if -more == their_own => Some((only_theirs, only_ours)),
                _ => None,
            }
        });
        if let Some((mines, safe)) = found {
            for place in bits(mines | safe) {
                self.settle(self.board.in_frame(clue, place), mines >> place & 1 == 1);
            }
        }
        true
    }

    /// Sweeps the components that have changed, until one yields a safe cell.
    fn components(&mut self, cancel: Cancel) -> bool {
        if self.for_components.is_empty() {
            return false;
        }
        self.planner.begin(&self.board);
        let known_safe = self.safe.len();
        while self.safe.len() == known_safe
            && self.conflict.is_none()
            && !cancel.poll_after(1)
            && let Some(clue) = self.for_components.pop()
        {
            let is_due = self.waiting[clue] & IN_COMPONENTS != 0
                && self.board.unknown(clue) != 0
                && !self.planner.has_reached(clue);
            self.waiting[clue] &= !IN_COMPONENTS;
            if is_due && self.wide_work < WIDE_BUDGET && self.sweep(clue, cancel).is_err() {
                self.set_aside();
            }
        }
        true
    }

    /// Leaves the component that has just proved too wide to [`Propagator::search_windows`].
    #[cold]
    fn set_aside(&mut self) {
        self.wide_work += self.trellis.work() / 16;
        for clue in self.planner.clues() {
            self.waiting[clue] &= !IN_COMPONENTS;
            self.too_wide.push(clue);
            self.wide_work += 1;
        }
    }

    fn sweep(&mut self, clue: CellIndex, cancel: Cancel) -> Result<(), TooWide> {
        self.steps.clear();
        self.trellis.clear();
        self.planner.gather(&self.board, [clue], cancel)?;
        self.planner.order(&self.board, &mut self.steps, cancel)?;
        let Some(component) = self.trellis.sweep(&self.steps, cancel)? else {
            self.conflict = Some(clue);
            return Ok(());
        };
        refill(&mut self.chances, self.steps.len(), 0.0);
        self.trellis.chances(&component, &self.steps, &[true], &mut self.chances, cancel)?;
        for index in 0..self.steps.len() {
            let chance = self.chances[index];
            if chance == 0.0 || chance == 1.0 {
                let cells = self.steps[index].group.cells(&self.board);
                cells.for_each(|at| self.settle(at, chance == 1.0));
            }
        }
        Ok(())
    }

    /// Solves small squares of a component that is too wide to sweep. The cells that this settles
    /// may split it into pieces that can be swept.
    #[cold]
    fn search_windows(&mut self, cancel: Cancel) -> bool {
        let unknown = self.board.unknown_cells();
        let mut by_window = Vec::new();
        for &clue in &self.too_wide {
            let Cell { row, column } = self.board.cell(clue);
            let (row, column) = (row / (WINDOW / 2), column / (WINDOW / 2));
            by_window.extend((0..4).map(|i| (Cell::new(row + i / 2, column + i % 2), clue)));
        }
        if cancel.poll() {
            return false;
        }
        by_window.sort_unstable();
        by_window.dedup();
        let mut inner = Self::default();
        for window in by_window.chunk_by(|a, b| a.0 == b.0) {
            self.wide_work += window.len();
            if self.wide_work > WIDE_BUDGET || self.conflict.is_some() || cancel.poll_after(64) {
                break;
            }
            let clues: Vec<CellIndex> = window.iter().map(|&(_, clue)| clue).collect();
            let corner = inner.crop(&self.board, &clues);
            while inner.conflict.is_none()
                && !cancel.poll_after(8)
                && (inner.single() || inner.pair() || inner.components(cancel))
            {}
            if inner.conflict.is_some() {
                self.conflict = Some(clues[0]);
                break;
            }
            for (cell, mine) in inner.settled(corner) {
                self.settle(self.board.at(cell), mine);
            }
        }
        let found = self.board.unknown_cells() < unknown;
        if found {
            // Every piece that is left must be swept again, even one in which nothing changed.
            self.too_wide.iter().for_each(|&clue| self.waiting[clue] |= IN_COMPONENTS);
            self.for_components.append(&mut self.too_wide);
        }
        found
    }

    #[inline]
    fn windows(&mut self, cancel: Cancel) -> bool {
        !self.too_wide.is_empty() && self.wide_work < WIDE_BUDGET && self.search_windows(cancel)
    }

    /// The settled cells of a board cropped at `corner`, and whether each is a mine.
    pub fn settled(&self, corner: Cell) -> impl Iterator<Item = (Cell, bool)> {
        let states = (0..self.board.len()).map(|at| (at, self.board.state(at)));
        states.filter(|(_, state)| matches!(state, CellState::Safe | CellState::Mine)).map(
            move |(at, s)| {
                let cell = self.board.cell(at);
                (
                    Cell::new(cell.row + corner.row, cell.column + corner.column),
                    s == CellState::Mine,
                )
            },
        )
    }
}
