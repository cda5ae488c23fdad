//! Plays a position on, in layouts drawn from it.

use saolei_core::{Layout, Rng};

use crate::board::{At, Board, State};
use crate::cancel::Cancel;
use crate::count::Counter;
use crate::logic::Logic;

/// One layout, as what each cell would show.
#[derive(Clone, Debug)]
pub(super) struct Numbers(Vec<u8>);

impl Numbers {
    const MINE: u8 = 9;

    pub fn of(board: &Board, layout: &Layout) -> Self {
        let mines = board.cells_in(State::Unknown).filter(|&at| layout.is_mine(board.cell(at)));
        let mut numbers = Self(vec![0; board.len()]);
        mines.for_each(|at| numbers.lay(board, at));
        numbers
    }

    /// Draws a layout that fits `board`, which `counter` has counted.
    pub fn draw(board: &Board, counter: &Counter, rng: &mut Rng) -> Self {
        let mut numbers = Self(vec![0; board.len()]);
        board.cells_in(State::Mine).for_each(|at| numbers.lay(board, at));
        counter.sample(board, rng, Cancel::NEVER, |at| numbers.lay(board, at));
        numbers
    }

    fn lay(&mut self, board: &Board, mine: At) {
        self.0[mine] += Self::MINE;
        board.around(mine, 255).for_each(|near| self.0[near] += 1);
    }

    /// The mines among the neighbours of `at` that are unknown on `board`; `None` if it is a mine.
    pub fn need(&self, board: &Board, at: At) -> Option<u8> {
        (self.0[at] < Self::MINE).then(|| (self.0[at] as i8 + board.need(at)) as u8)
    }

    /// Opens `cells` of `board`, which are no mines. Then it opens what is safe, nearest first,
    /// until nothing is or `horizon` cells are open.
    pub fn play(&self, logic: &mut Logic, board: &Board, cells: &[At], horizon: usize) {
        logic.resume(board);
        let (mut wave, mut opened) = (cells.to_vec(), 0);
        while !wave.is_empty() && opened < horizon {
            opened += wave.len();
            wave.drain(..).for_each(|at| logic.open(board.cell(at), self.0[at]));
            wave.extend(logic.plainly_safe());
            if wave.is_empty() && opened < horizon {
                wave.extend(logic.next_safe().map(|cell| board.at(cell)));
                wave.extend(logic.plainly_safe());
            }
        }
    }
}
