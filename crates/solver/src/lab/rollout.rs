//! Rollouts: playing on from a position, in a layout drawn from it.

use saolei_core::{Layout, Rng};

use crate::board::{CellIndex, CellState, SolverBoard};
use crate::cancel::Cancel;
use crate::count::Counter;
use crate::logic::Deducer;

/// One layout, as what each cell would show.
#[derive(Clone, Debug)]
pub(super) struct SampledLayout(Vec<u8>);

impl SampledLayout {
    const MINE: u8 = 9;

    pub fn of(board: &SolverBoard, layout: &Layout) -> Self {
        let mines = board.cells_in(CellState::Unknown).filter(|&at| layout.is_mine(board.cell(at)));
        let mut numbers = Self(vec![0; board.len()]);
        mines.for_each(|at| numbers.lay(board, at));
        numbers
    }

    /// Draws a layout that fits `board`, which `counter` has counted.
    pub fn draw(board: &SolverBoard, counter: &Counter, rng: &mut Rng) -> Self {
        let mut layout = Self(vec![0; board.len()]);
        board.cells_in(CellState::Mine).for_each(|at| layout.lay(board, at));
        counter.sample(board, rng, Cancel::NEVER, |at| layout.lay(board, at));
        layout
    }

    fn lay(&mut self, board: &SolverBoard, mine: CellIndex) {
        self.0[mine] += Self::MINE;
        board.around(mine, 255).for_each(|near| self.0[near] += 1);
    }

    /// The mines among the neighbours of `at` that are unknown on `board`; `None` if it is a mine.
    pub fn need(&self, board: &SolverBoard, at: CellIndex) -> Option<u8> {
        (self.0[at] < Self::MINE).then(|| (self.0[at] as i8 + board.need(at)) as u8)
    }

    /// Opens `cells` of `board`, which are no mines. Then it opens what is safe, nearest first,
    /// until nothing is or `horizon` cells are open.
    pub fn play(
        &self,
        deducer: &mut Deducer,
        board: &SolverBoard,
        cells: &[CellIndex],
        horizon: usize,
    ) {
        deducer.resume(board);
        let (mut wave, mut opened) = (cells.to_vec(), 0);
        while !wave.is_empty() && opened < horizon {
            opened += wave.len();
            wave.drain(..).for_each(|at| deducer.open(board.cell(at), self.0[at]));
            wave.extend(deducer.safe_by_single_clues());
            if wave.is_empty() && opened < horizon {
                wave.extend(deducer.next_safe().map(|cell| board.at(cell)));
                wave.extend(deducer.safe_by_single_clues());
            }
        }
    }
}
