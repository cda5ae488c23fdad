//! Estimates the chance of winning from a position more closely than the value does.

use saolei_core::Rng;

use super::playout::Numbers;
use crate::board::{At, Board, State};
use crate::cancel::Cancel;
use crate::count::Counter;
use crate::logic::Logic;
use crate::play::chooser::Chooser;
use crate::play::lookahead::Lookahead;
use crate::play::strategy::Strategy;

/// With so few layouts the endgame is solved as quickly as the value is reckoned.
const FEW_LAYOUTS: usize = 40;

#[derive(Debug)]
pub(super) struct Judge {
    strategy: Strategy,
    chooser: Chooser,
    trial: Logic,
    counter: Counter,
}

impl Judge {
    pub fn new(strategy: Strategy) -> Self {
        let (chooser, trial, counter) = Default::default();
        Self { strategy, chooser, trial, counter }
    }

    /// Layouts that fit `board`.
    pub fn draw(&mut self, board: &Board, count: usize, rng: &mut Rng) -> Option<Vec<Numbers>> {
        self.counter.count(board, Cancel::NEVER).ok()?;
        Some((0..count).map(|_| Numbers::draw(board, &self.counter, rng)).collect())
    }

    /// The worth of a board on which all that is certain is settled. If it is stalled, that comes
    /// from the endgame or the look-ahead. If not, it is the mean value after playing `horizon` cells
    /// on in each of `layouts`.
    pub fn worth<'a>(
        &mut self,
        board: &Board,
        layouts: impl Iterator<Item = &'a Numbers>,
        horizon: usize,
    ) -> Option<f64> {
        let safe: Vec<At> = board.cells_in(State::Safe).collect();
        if safe.iter().all(|&at| board.unknown(at) == 0) {
            layouts.into_iter().next()?.play(&mut self.trial, board, &safe, 1);
            return self.search();
        }
        let (mut sum, mut tries) = (0.0, 0.0);
        for numbers in layouts {
            numbers.play(&mut self.trial, board, &safe, horizon);
            (sum, tries) = (sum + self.glance()?, tries + 1.0);
        }
        Some(sum / tries)
    }

    fn search(&mut self) -> Option<f64> {
        let Self { strategy, chooser, trial, .. } = self;
        if trial.board().unknown_cells() == 0 {
            return Some(1.0);
        }
        chooser.take_up(trial.board(), Cancel::NEVER).then_some(())?;
        let solved = chooser.solve(strategy, Cancel::NEVER).map(|solution| solution.win);
        solved.or_else(|| Some(chooser.lookahead.best(strategy, Cancel::NEVER)?.value))
    }

    fn glance(&mut self) -> Option<f64> {
        let Self { strategy, chooser, trial, .. } = self;
        if trial.board().unknown_cells() == 0 {
            return Some(1.0);
        }
        chooser.take_up(trial.board(), Cancel::NEVER).then_some(())?;
        let now = chooser.lookahead.outlook.now();
        let is_stalled = now.board.unknown_cells() == trial.board().unknown_cells()
            && now.board.cells_in(State::Safe).next().is_none();
        let solved = is_stalled
            .then(|| chooser.solve(&Strategy { layouts: FEW_LAYOUTS, ..*strategy }, Cancel::NEVER))
            .flatten();
        let Lookahead { outlook, describer, pass, .. } = &mut chooser.lookahead;
        let value = || strategy.network.value(describer.describe_afresh(outlook.now()), pass);
        Some(solved.map(|solution| solution.win).unwrap_or_else(value))
    }
}
