//! Decides on a guess.

use super::endgame::{Endgame, Solution};
use super::lookahead::Lookahead;
use super::strategy::Strategy;
use super::unavoidable::{Tosses, safe_or_toss};
use crate::board::{At, Board};
use crate::cancel::Cancel;
use crate::count::Listing;

/// On a larger board, with its border, the look-ahead would take too long.
const MAX_CELLS: usize = 20_000;

/// Each possible 50/50 takes two more counts, so none is sought where one is more work than this.
const MAX_WORK_FOR_TOSSES: usize = 100_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Chooser {
    pub lookahead: Lookahead,
    tosses: Tosses,
    listing: Listing,
    endgame: Endgame,
}

impl Chooser {
    /// Takes up a board that has been counted exactly, with all its mines settled and no safe cell.
    /// False if it is too large to look into.
    pub fn take_up(&mut self, board: &Board, cancel: Cancel) -> bool {
        board.len() <= MAX_CELLS && self.lookahead.count(board, cancel).is_some()
    }

    /// The guess for the board taken up; `None` if nothing is better than the safest cell.
    pub fn choose(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<At> {
        self.by_rule(strategy, cancel).or_else(|| self.by_weighing(strategy, cancel))
    }

    /// The same, for a caller that already has what [`Chooser::solve`] gives.
    pub fn choose_given(
        &mut self,
        solved: Option<Solution>,
        strategy: &Strategy,
        cancel: Cancel,
    ) -> Option<At> {
        self.first_rule(strategy, cancel, |_| solved).or_else(|| self.by_weighing(strategy, cancel))
    }

    /// The guess, if there is no need to weigh all candidates.
    pub fn by_rule(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<At> {
        self.first_rule(strategy, cancel, |chooser| chooser.solve(strategy, cancel))
    }

    fn first_rule(
        &mut self,
        strategy: &Strategy,
        cancel: Cancel,
        solve: impl FnOnce(&mut Self) -> Option<Solution>,
    ) -> Option<At> {
        safe_or_toss(self.lookahead.outlook.now())
            .or_else(|| self.in_island(strategy, cancel))
            .or_else(|| Some(solve(self)?.at))
            .or_else(|| self.in_toss(strategy, cancel))
    }

    fn by_weighing(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<At> {
        Some(self.lookahead.best(strategy, cancel)?.at)
    }

    fn in_island(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<At> {
        let outlook = &self.lookahead.outlook;
        self.listing.island(outlook, strategy.layouts).then_some(())?;
        Some(self.endgame.solve(&outlook.now().board, &self.listing, strategy.budget, cancel)?.at)
    }

    /// All cells of a 50/50 are as risky, but those of a chain or a box do not all tell as much.
    fn in_toss(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<At> {
        (self.lookahead.outlook.work <= MAX_WORK_FOR_TOSSES).then_some(())?;
        let first = self.tosses.find(self.lookahead.outlook.now(), cancel)?;
        Some(self.lookahead.best_of_toss(self.tosses.cells(), strategy, cancel).unwrap_or(first))
    }

    /// Best play for the rest of the game, if that is within reach.
    pub fn solve(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<Solution> {
        let outlook = &self.lookahead.outlook;
        self.listing.whole(outlook, strategy.layouts.min(Endgame::MAX_LAYOUTS)).then_some(())?;
        self.endgame.solve(&outlook.now().board, &self.listing, strategy.budget, cancel)
    }
}
