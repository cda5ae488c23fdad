//! Decides on a guess.

use super::endgame::{Endgame, Solution};
use super::lookahead::Lookahead;
use super::strategy::Strategy;
use super::unavoidable::{FiftyFiftyFinder, safe_or_fifty_fifty};
use crate::board::{CellIndex, SolverBoard};
use crate::cancel::Cancel;
use crate::count::LayoutList;

/// With more cells than this, the border included, the look-ahead would take too long.
pub(super) const MAX_CELLS: usize = 20_000;

/// Checking a possible 50/50 takes two more counts, so it is skipped where one count is more work
/// than this.
const MAX_WORK_FOR_FIFTY_FIFTIES: usize = 100_000;

/// Chooses a guess by the first exact rule that applies, or else by the look-ahead.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guesser {
    pub lookahead: Lookahead,
    fifty_fifties: FiftyFiftyFinder,
    listing: LayoutList,
    endgame: Endgame,
}

impl Guesser {
    /// Loads a board that has been counted exactly, with all its mines settled and no safe cell.
    /// Returns false if it is too large to search.
    pub fn load(&mut self, board: &SolverBoard, cancel: Cancel) -> bool {
        board.len() <= MAX_CELLS && self.lookahead.count(board, cancel).is_some()
    }

    /// Whether counting `board`, which was just loaded, settled none of its cells.
    pub fn is_stalled(&self, board: &SolverBoard) -> bool {
        self.lookahead.counter.current().board.unknown_cells() == board.unknown_cells()
    }

    /// The guess for the loaded board; `None` if nothing is better than the safest cell.
    pub fn choose(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<CellIndex> {
        self.by_rule(strategy, cancel).or_else(|| self.lookahead.choose(strategy, cancel))
    }

    /// The same, for a caller that already has what [`Guesser::solve`] gives.
    pub fn choose_given(
        &mut self,
        solved: Option<Solution>,
        strategy: &Strategy,
        cancel: Cancel,
    ) -> Option<CellIndex> {
        self.first_rule(strategy, cancel, |_| solved)
            .or_else(|| self.lookahead.choose(strategy, cancel))
    }

    /// The guess, if an exact rule decides it without the look-ahead.
    pub fn by_rule(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<CellIndex> {
        self.first_rule(strategy, cancel, |guesser| guesser.solve(strategy, cancel))
    }

    fn first_rule(
        &mut self,
        strategy: &Strategy,
        cancel: Cancel,
        solve: impl FnOnce(&mut Self) -> Option<Solution>,
    ) -> Option<CellIndex> {
        safe_or_fifty_fifty(self.lookahead.counter.current())
            .or_else(|| self.in_isolated_component(strategy, cancel))
            .or_else(|| Some(solve(self)?.at))
            .or_else(|| self.in_fifty_fifty(strategy, cancel))
    }

    fn in_isolated_component(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<CellIndex> {
        let counter = &self.lookahead.counter;
        self.listing.isolated_component(counter, strategy.endgame_layouts).then_some(())?;
        Some(
            self.endgame
                .solve(&counter.current().board, &self.listing, strategy.endgame_budget, cancel)?
                .at,
        )
    }

    /// The best cell of an unavoidable 50/50. All are equally risky, but in a chain or a box some
    /// reveal more than others.
    fn in_fifty_fifty(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<CellIndex> {
        (self.lookahead.counter.work <= MAX_WORK_FOR_FIFTY_FIFTIES).then_some(())?;
        let first = self.fifty_fifties.find(self.lookahead.counter.current(), cancel)?;
        Some(
            self.lookahead
                .best_of_fifty_fifty(self.fifty_fifties.cells(), strategy, cancel)
                .unwrap_or(first),
        )
    }

    /// The exact chance of winning after opening `at`, once [`Guesser::solve`] has succeeded.
    pub fn solved_win(
        &mut self,
        at: CellIndex,
        strategy: &Strategy,
        cancel: Cancel,
    ) -> Option<f64> {
        let cell = self.listing.cells.iter().position(|&cell| cell == at)?;
        self.endgame.win_after(&self.listing, cell, 4 * strategy.endgame_budget, cancel)
    }

    /// Best play for the rest of the game, if there are few enough layouts to search.
    pub fn solve(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<Solution> {
        let counter = &self.lookahead.counter;
        self.listing
            .whole(counter, strategy.endgame_layouts.min(Endgame::MAX_LAYOUTS))
            .then_some(())?;
        self.endgame.solve(&counter.current().board, &self.listing, strategy.endgame_budget, cancel)
    }
}
