//! A control variate for the score of a game.
//!
//! The *luck* of a guess is the network's value of the position that it led to, minus the mean
//! value over all that it could have led to. Its expectation is 0, so subtracting it from a score
//! reduces the variance without bias.

use crate::board::CellIndex;
use crate::cancel::Cancel;
use crate::play::lookahead::{Lookahead, NO_DEEPENING};
use crate::play::strategy::Strategy;

/// A guess, and the network's value of each position that it may lead to.
#[derive(Clone, Copy, Debug)]
pub(super) struct ControlVariate {
    pub at: CellIndex,
    /// By the mines among the cell's unknown neighbours.
    values: [f64; 9],
    mean: f64,
}

impl ControlVariate {
    /// In the position that `lookahead` has counted.
    pub fn of(at: CellIndex, lookahead: &mut Lookahead, strategy: &Strategy) -> Self {
        lookahead.extractor.prepare(&lookahead.counter.current().board);
        let (mut values, mut mean) = ([0.0; 9], 0.0);
        for need in lookahead.counter.probe(at, Cancel::NEVER).into_iter().flat_map(|most| 0..=most)
        {
            let chance = lookahead.counter.chance_of(need, Cancel::NEVER);
            if chance > 0.0 {
                values[usize::from(need)] =
                    lookahead.value_of_outcome(strategy, NO_DEEPENING, Cancel::NEVER);
                mean += chance * values[usize::from(need)];
            }
        }
        Self { at, values, mean }
    }

    /// The luck if the cell has `need` mines among its unknown neighbours, or for `None` is a mine.
    pub fn luck(&self, need: Option<u8>) -> f64 {
        need.map_or(0.0, |need| self.values[usize::from(need)]) - self.mean
    }
}
