//! The fewest clues that settle a cell, without the total.

use saolei_core::{Cell, Rng, View};

use super::cells::{closed_around, distance_key, number};
use super::shrink;
use crate::analysis::Analysis;
use crate::board::{CellIndex, CellState, SolverBoard};
use crate::cancel::Cancel;
use crate::count::Counter;
use crate::logic::Propagator;

/// The budget of [`search`], in clues looked at.
const BUDGET: usize = 3_000_000;
/// How many counterexamples are compared, to branch on the one that breaks the fewest clues.
const COUNTEREXAMPLES: usize = 8;

/// The first of `cells` that one clue settles, or else two, with those clues.
pub(super) fn one_or_two(
    view: &View,
    cells: &[Cell],
    mine: bool,
    cancel: Cancel,
) -> Option<(Cell, Vec<Cell>)> {
    let clues_at = |cell| view.size().neighbours(cell).filter(|&near| number(view, near).is_some());
    let shown = |clue| usize::from(number(view, clue).unwrap_or(0));
    let alone =
        |&clue: &Cell| shown(clue) == if mine { closed_around(view, clue).count() } else { 0 };
    // Two clues settle something only if the larger number exceeds the smaller by the count of
    // cells that only the larger touches. Those are then mines, and the cells that only the smaller
    // touches are safe.
    let exceeds = |large: Cell, small: Cell| {
        let own = closed_around(view, large).filter(|near| near.distance(small) > 1);
        shown(large) == shown(small) + own.count()
    };
    let pairs = |cell: Cell| {
        let partners =
            move |clue| closed_around(view, clue).flat_map(clues_at).map(move |b| (clue, b));
        let pairs = clues_at(cell).flat_map(partners).filter(move |(_, b)| b.distance(cell) > 1);
        pairs.filter(|&(a, b)| if mine { exceeds(a, b) } else { exceeds(b, a) })
    };
    // Prefer the pair that is easiest to see: one with a clue whose cells are all mines, then one
    // with small numbers, then one side by side.
    let effort = |&(a, b): &(Cell, Cell)| {
        let is_full = shown(b) == closed_around(view, b).count();
        (!is_full, shown(a) + shown(b), distance_key(a, b))
    };
    let by_one = |&cell: &Cell| Some((cell, vec![clues_at(cell).find(alone)?]));
    let by_two = |&cell: &Cell| pairs(cell).min_by_key(effort).map(|(a, b)| (cell, vec![a, b]));
    let cells = || cells.iter().take_while(|_| !cancel.poll_after(64));
    cells().find_map(by_one).or_else(|| cells().find_map(by_two))
}

/// The first of `cells` that the fewest clues settle, given that two are not enough; `None` if the
/// budget runs out. `propagator` holds all that the clues prove.
pub(super) fn search(
    view: &View,
    analysis: &Analysis,
    propagator: Propagator,
    cells: &[Cell],
    mine: bool,
    cancel: Cancel,
) -> Option<(Cell, Vec<Cell>)> {
    let mut search = Search::new(view, analysis, &propagator, cancel);
    for size in 3.. {
        for &cell in cells {
            if search.settles(cell, mine, size)? {
                let clues = search.chosen.iter().map(|&at| search.board.cell(at)).collect();
                // In a position too wide to count, the search starts from a guessed layout and may
                // have missed a smaller set.
                return Some((cell, shrink::minimise(view, cell, clues, cancel)));
            }
        }
    }
    None
}

/// Grows a set of clues by counterexamples.
///
/// Take a layout that fits every clue, give the cell the wrong value, and repair the layout until
/// the chosen clues hold again. If that cannot be done, they are a proof. If it can, a proof needs
/// one of the few clues that the repair has broken, so only those are tried next.
///
/// Each method gives `None` once the budget has run out.
struct Search<'a> {
    board: SolverBoard,
    mines: Vec<bool>,
    /// Cells that the repair may not change, and clues that an earlier branch has dealt with.
    barred: Vec<bool>,
    flipped: Vec<CellIndex>,
    chosen: Vec<CellIndex>,
    budget: usize,
    cancel: Cancel<'a>,
}

impl<'a> Search<'a> {
    fn new(view: &View, analysis: &Analysis, propagator: &Propagator, cancel: Cancel<'a>) -> Self {
        let (settled, mut counter) = (propagator.board(), Counter::default());
        let mut mines = vec![false; settled.len()];
        settled.cells_in(CellState::Mine).for_each(|at| mines[at] = true);
        if analysis.is_exact() && counter.count(settled, cancel).is_ok() {
            counter.sample(settled, &mut Rng::new(0), cancel, |at| mines[at] = true);
        } else {
            let is_likely = |at| analysis.probability(settled.cell(at)) > Some(0.5);
            settled.cells_in(CellState::Unknown).for_each(|at| mines[at] = is_likely(at));
        }
        let mut board = SolverBoard::default();
        board.load(view);
        let barred = vec![false; mines.len()];
        Self {
            board,
            mines,
            barred,
            flipped: Vec::new(),
            chosen: Vec::new(),
            budget: BUDGET,
            cancel,
        }
    }

    /// Whether at most `size` clues settle `cell`. If so, they are left in `chosen`.
    fn settles(&mut self, cell: Cell, mine: bool, size: usize) -> Option<bool> {
        let at = self.board.at(cell);
        (self.mines[at], self.barred[at], self.flipped) = (!mine, true, vec![at]);
        let found = self.grow(size)?;
        (self.mines[at], self.barred[at]) = (mine, false);
        Some(found)
    }

    fn grow(&mut self, size: usize) -> Option<bool> {
        let is_last = self.chosen.len() == size;
        let (mut best, mut wanted) = (None, if is_last { 1 } else { COUNTEREXAMPLES });
        self.repair(&mut best, &mut wanted)?;
        let Some(broken) = best else { return Some(true) };
        if is_last {
            return Some(false);
        }
        for &clue in &broken {
            self.chosen.push(clue);
            if self.grow(size)? {
                return Some(true);
            }
            self.chosen.pop();
            self.barred[clue] = true;
        }
        broken.iter().for_each(|&clue| self.barred[clue] = false);
        Some(false)
    }

    /// Visits up to `wanted` repairs, and keeps the shortest list of clues that one breaks.
    fn repair(&mut self, best: &mut Option<Vec<CellIndex>>, wanted: &mut usize) -> Option<()> {
        if self.cancel.poll_after(1 + self.chosen.len()) {
            return None;
        }
        self.budget = self.budget.checked_sub(1 + self.chosen.len())?;
        let Some(&clue) = self.chosen.iter().rev().find(|&&clue| self.excess(clue) != 0) else {
            self.budget = self.budget.checked_sub(4 * self.flipped.len())?;
            let broken = self.broken();
            *wanted = if broken.len() <= 1 { 0 } else { *wanted - 1 };
            if best.as_ref().is_none_or(|best| broken.len() < best.len()) {
                *best = Some(broken);
            }
            return Some(());
        };
        let (too_many, mut tried) = (self.excess(clue) > 0, 0);
        let cells = self.board.unknown(clue);
        for (place, at) in self.board.around(clue, cells).enumerate() {
            if *wanted > 0 && !self.barred[at] && self.mines[at] == too_many {
                (self.mines[at], self.barred[at]) = (!too_many, true);
                self.flipped.push(at);
                self.repair(best, wanted)?;
                self.flipped.pop();
                self.mines[at] = too_many;
                tried |= 1 << place;
            }
        }
        for (place, at) in self.board.around(clue, cells).enumerate() {
            self.barred[at] &= tried & 1 << place == 0;
        }
        Some(())
    }

    /// The mines around `clue` minus its number.
    fn excess(&self, clue: CellIndex) -> i8 {
        let cells = self.board.around(clue, self.board.unknown(clue));
        cells.filter(|&at| self.mines[at]).count() as i8 - self.board.need(clue)
    }

    fn broken(&self) -> Vec<CellIndex> {
        let near = self.flipped.iter().flat_map(|&at| self.board.around(at, self.board.clues(at)));
        let mut broken: Vec<CellIndex> =
            near.filter(|&clue| !self.barred[clue] && self.excess(clue) != 0).collect();
        // The small numbers, and those with few cells, make the plainest arguments.
        let board = &self.board;
        broken.sort_unstable_by_key(|&at| (board.unknown(at).count_ones(), board.need(at), at));
        broken.dedup();
        broken
    }
}
