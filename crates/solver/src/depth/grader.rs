//! Plays a game with the shallowest steps that get on, and notes the deepest that it needed.

use saolei_core::{Cell, Layout, Spec};

use super::deductions::{self, DEEPEST, Deduction};
use crate::board::{CellIndex, CellState, SolverBoard, bits, refill, size_of_set};
use crate::cancel::Cancel;
use crate::count::Counter;

#[derive(Clone, Debug, Default)]
pub(crate) struct Grader {
    board: SolverBoard,
    /// For depths 1 to 3, the clues that have changed since that depth last looked at them.
    changed: [Vec<CellIndex>; 3],
    /// For each cell, a bit for each of those lists that holds it.
    listed: Vec<u8>,
    /// Settled as safe, and not yet handed out.
    safe: Vec<CellIndex>,
    counter: Counter,
    /// Grows by about one for each cell or group of clues looked at.
    pub work: usize,
}

impl Grader {
    pub fn board(&self) -> &SolverBoard {
        &self.board
    }

    /// Starts on a board of closed cells, of which `start` is safe.
    pub fn reset(&mut self, spec: Spec, start: Cell) {
        self.board.clear(spec.size(), spec.mines());
        refill(&mut self.listed, self.board.len(), 0);
        self.changed.iter_mut().for_each(Vec::clear);
        self.safe.clear();
        self.work = self.board.len() / 8;
        self.settle(self.board.at(start), false);
    }

    /// The least depth that wins `layout` from `start`; `None` if `limit` is not enough.
    pub fn grade(&mut self, layout: &Layout, start: Cell, limit: u8, cancel: Cancel) -> Option<u8> {
        self.reset(layout.spec(), start);
        let (mut closed, mut deepest) = (layout.spec().safe_cells(), 1);
        loop {
            closed -= self.open_safe(layout).len();
            if closed == 0 {
                return Some(deepest);
            }
            deepest = deepest.max(self.find_safe(limit, cancel)?);
        }
    }

    /// Opens the cells that are settled as safe, and returns them.
    pub fn open_safe(&mut self, layout: &Layout) -> Vec<CellIndex> {
        let mut opened = std::mem::take(&mut self.safe);
        opened.retain(|&at| {
            let number = layout.number(self.board.cell(at));
            number.inspect(|&number| self.board.show(at, number)).is_some()
        });
        opened.iter().for_each(|&at| self.note_change(at));
        opened
    }

    /// Settles all that single clues prove, and says whether any closed cell is safe.
    pub fn exhaust_singles(&mut self) -> bool {
        while let Some(clue) = self.take_changed(1) {
            let (cells, need) = (self.board.unknown(clue), self.board.need(clue));
            if need == 0 || need == size_of_set(cells) as i8 {
                self.board.around(clue, cells).for_each(|at| self.settle(at, need > 0));
            }
        }
        !self.safe.is_empty()
    }

    /// Makes steps until a closed cell is safe, and returns the least depth that does it; `None` if
    /// `limit` is not enough.
    pub fn find_safe(&mut self, limit: u8, cancel: Cancel) -> Option<u8> {
        let mut deepest = 1;
        while !self.exhaust_singles() {
            deepest = deepest.max((1..=limit).find(|&depth| self.step(depth, cancel))?);
            if !self.safe.is_empty() {
                break;
            }
        }
        Some(deepest)
    }

    /// Settles a cell, if it is unknown.
    pub fn settle(&mut self, at: CellIndex, mine: bool) {
        if self.board.state(at) == CellState::Unknown {
            self.work += 1;
            self.board.settle(at, mine);
            self.safe.extend((!mine).then_some(at));
            self.board.around(at, self.board.clues(at)).for_each(|clue| self.note_change(clue));
        }
    }

    /// Makes some steps of `depth`; false if there are none.
    fn step(&mut self, depth: u8, cancel: Cancel) -> bool {
        if depth == DEEPEST {
            return self.count(cancel);
        }
        let mut found = Vec::new();
        while found.is_empty()
            && let Some(clue) = self.take_changed(depth)
        {
            // Of three clues, the one that changed need not be the one that links the others.
            let others = if depth == 3 { deductions::partners(&self.board, clue) } else { 0 };
            for centre in bits(others).map(|place| self.board.in_frame(clue, place)).chain([clue]) {
                self.work += usize::from(depth);
                deductions::around(&self.board, centre, depth, &mut found);
            }
        }
        if found.is_empty() {
            deductions::with_total(&self.board, depth, &mut found);
        }
        for Deduction { mines, safe, .. } in &found {
            mines.iter().for_each(|&at| self.settle(at, true));
            safe.iter().for_each(|&at| self.settle(at, false));
        }
        !found.is_empty()
    }

    /// Settles all that the numbers prove together; false if that is nothing.
    fn count(&mut self, cancel: Cancel) -> bool {
        self.work += self.board.len();
        let board = &self.board;
        let Ok(chances) = self.counter.count(board, cancel) else { return false };
        let frontier = chances
            .groups()
            .flat_map(|(group, chance)| group.cells(board).map(move |at| (at, chance)));
        let interior = board.interior().filter_map(|at| Some((at, chances.interior?)));
        let certain: Vec<_> = frontier
            .chain(interior)
            .filter(|&(_, chance)| chance == 0.0 || chance == 1.0)
            .collect();
        certain.iter().for_each(|&(at, chance)| self.settle(at, chance == 1.0));
        !certain.is_empty()
    }

    fn note_change(&mut self, clue: CellIndex) {
        if self.board.unknown(clue) != 0 {
            let unlisted = !std::mem::replace(&mut self.listed[clue], 0b111) & 0b111;
            bits(unlisted.into()).for_each(|list| self.changed[list].push(clue));
        }
    }

    fn take_changed(&mut self, depth: u8) -> Option<CellIndex> {
        let clue = self.changed[usize::from(depth - 1)].pop()?;
        self.listed[clue] &= !(1 << (depth - 1));
        Some(clue)
    }
}
