//! What a chosen few of a position's clues prove, without the total.

use saolei_core::{Cell, View};

use super::propagator::Propagator;
use crate::board::{CellIndex, CellState, SolverBoard};
use crate::cancel::Cancel;

/// The budget for narrowing a conflict down, in cells looked at.
const NARROWING_BUDGET: usize = 20_000_000;

/// Answers questions about subsets of one position's clues. A question costs about as much as the
/// rectangle around its clues, whatever the board's size. Open cells outside the subset are still
/// known not to be mines.
#[derive(Clone, Debug)]
pub(crate) struct ClueSubset {
    whole: SolverBoard,
    propagator: Propagator,
    chosen: Vec<CellIndex>,
}

impl ClueSubset {
    pub fn new(view: &View) -> Self {
        let mut whole = SolverBoard::default();
        whole.load(view);
        Self { whole, propagator: Propagator::default(), chosen: Vec::new() }
    }

    /// The cells that the open cells `clues` prove to be mines (true) or safe (false), in reading
    /// order. It is complete unless the clues are too wide to count.
    pub fn forced(&mut self, clues: &[Cell], cancel: Cancel) -> impl Iterator<Item = (Cell, bool)> {
        let corner = self.solve(clues, cancel);
        self.propagator.settled(corner)
    }

    /// Whether `clues` prove `cell` a mine (true) or safe (false); `None` if they prove neither.
    pub fn forces(&mut self, clues: &[Cell], cell: Cell, cancel: Cancel) -> Option<bool> {
        self.forced(clues, cancel).find(|&(other, _)| other == cell).map(|(_, mine)| mine)
    }

    fn solve(&mut self, clues: &[Cell], cancel: Cancel) -> Cell {
        self.chosen.clear();
        self.chosen.extend(clues.iter().map(|&cell| self.whole.at(cell)));
        let corner = self.propagator.crop(&self.whole, &self.chosen);
        self.propagator.exhaust(cancel);
        corner
    }

    fn contradict(&mut self, clues: &[Cell], cancel: Cancel) -> bool {
        self.solve(clues, cancel);
        self.propagator.conflict().is_some()
    }

    /// Finds a small set of clues that cannot all hold, starting near `site`. The position must
    /// have such a set. The result is minimal unless the budget runs out.
    pub fn conflict_near(&mut self, site: Cell, cancel: Cancel) -> Vec<Cell> {
        let board = &self.whole;
        let says_something = |&at: &CellIndex| board.unknown(at) != 0 || board.need(at) != 0;
        let open = board.cells_in(CellState::Open).filter(says_something);
        let mut clues: Vec<Cell> = open.map(|at| board.cell(at)).collect();
        clues.sort_by_key(|clue| clue.distance(site));
        let mut nearest = 1;
        while nearest < clues.len() && !cancel.poll() && !self.contradict(&clues[..nearest], cancel)
        {
            nearest *= 2;
        }
        clues.truncate(nearest);

        // Drop ever shorter runs of clues, the farthest first.
        let (mut run, mut work) = (clues.len(), 0);
        while run > 1 {
            run = run.div_ceil(2);
            let mut end = clues.len();
            while end > 0 && work < NARROWING_BUDGET && !cancel.poll() {
                let start = end.saturating_sub(run);
                let rest = [&clues[..start], &clues[end..]].concat();
                if self.contradict(&rest, cancel) {
                    clues = rest;
                }
                work += self.propagator.board().len() + 20 * clues.len();
                end = start;
            }
        }
        clues.sort_unstable();
        clues
    }
}
