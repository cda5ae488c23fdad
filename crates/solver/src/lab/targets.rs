//! Computes training targets: better estimates of the chance of winning than the network's own.

use saolei_core::Rng;

use super::rollout::SampledLayout;
use crate::board::{CellIndex, CellState, SolverBoard};
use crate::cancel::Cancel;
use crate::count::Counter;
use crate::logic::Deducer;
use crate::play::guesser::Guesser;
use crate::play::lookahead::Lookahead;
use crate::play::strategy::Strategy;

/// With this few layouts, solving the endgame is as fast as running the network.
const FEW_LAYOUTS: usize = 40;

#[derive(Debug)]
pub(super) struct TargetEstimator {
    strategy: Strategy,
    guesser: Guesser,
    trial: Deducer,
    counter: Counter,
}

impl TargetEstimator {
    pub fn new(strategy: Strategy) -> Self {
        let (guesser, trial, counter) = Default::default();
        Self { strategy, guesser, trial, counter }
    }

    /// Layouts that fit `board`.
    pub fn draw(
        &mut self,
        board: &SolverBoard,
        count: usize,
        rng: &mut Rng,
    ) -> Option<Vec<SampledLayout>> {
        self.counter.count(board, Cancel::NEVER).ok()?;
        Some((0..count).map(|_| SampledLayout::draw(board, &self.counter, rng)).collect())
    }

    /// The target for a board on which all that is certain is settled. If no safe cell gives
    /// information, it comes from the endgame or the look-ahead. Otherwise it is the network's mean
    /// value after opening `horizon` more cells in each of `layouts`.
    pub fn target<'a>(
        &mut self,
        board: &SolverBoard,
        layouts: impl Iterator<Item = &'a SampledLayout>,
        horizon: usize,
    ) -> Option<f64> {
        let safe: Vec<CellIndex> = board.cells_in(CellState::Safe).collect();
        if safe.iter().all(|&at| board.unknown(at) == 0) {
            layouts.into_iter().next()?.play(&mut self.trial, board, &safe, 1);
            return self.search();
        }
        let (mut sum, mut tries) = (0.0, 0.0);
        for layout in layouts {
            layout.play(&mut self.trial, board, &safe, horizon);
            (sum, tries) = (sum + self.static_value()?, tries + 1.0);
        }
        Some(sum / tries)
    }

    fn search(&mut self) -> Option<f64> {
        let Self { strategy, guesser, trial, .. } = self;
        if trial.board().unknown_cells() == 0 {
            return Some(1.0);
        }
        guesser.load(trial.board(), Cancel::NEVER).then_some(())?;
        let solved = guesser.solve(strategy, Cancel::NEVER).map(|solution| solution.win);
        solved.or_else(|| {
            guesser.lookahead.list_candidates(strategy);
            Some(guesser.lookahead.best_listed(strategy, Cancel::NEVER)?.value)
        })
    }

    fn static_value(&mut self) -> Option<f64> {
        let Self { strategy, guesser, trial, .. } = self;
        if trial.board().unknown_cells() == 0 {
            return Some(1.0);
        }
        guesser.load(trial.board(), Cancel::NEVER).then_some(())?;
        let position = guesser.lookahead.counter.current();
        let is_stalled = position.board.unknown_cells() == trial.board().unknown_cells()
            && position.board.cells_in(CellState::Safe).next().is_none();
        let solved = is_stalled
            .then(|| {
                guesser
                    .solve(&Strategy { endgame_layouts: FEW_LAYOUTS, ..*strategy }, Cancel::NEVER)
            })
            .flatten();
        let Lookahead { counter, extractor, activations, .. } = &mut guesser.lookahead;
        let value = || {
            strategy.network.value(extractor.prepare_and_extract(counter.current()), activations)
        };
        Some(solved.map(|solution| solution.win).unwrap_or_else(value))
    }
}
