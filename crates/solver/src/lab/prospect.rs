//! Measures the luck of a guess, so that it can be taken off a score.

use crate::board::At;
use crate::cancel::Cancel;
use crate::play::lookahead::{GLANCE, Lookahead};
use crate::play::strategy::Strategy;

/// A guess, and the fitted value of what it may lead to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    pub at: At,
    /// By the mines among the cell's unknown neighbours.
    values: [f64; 9],
    mean: f64,
}

impl Prospect {
    /// In the position that `lookahead` has counted.
    pub fn of(at: At, lookahead: &mut Lookahead, strategy: &Strategy) -> Self {
        lookahead.describer.prepare(&lookahead.outlook.now().board);
        let (mut values, mut mean) = ([0.0; 9], 0.0);
        for need in lookahead.outlook.probe(at, Cancel::NEVER).into_iter().flat_map(|most| 0..=most)
        {
            let chance = lookahead.outlook.chance_of(need, Cancel::NEVER);
            if chance > 0.0 {
                values[usize::from(need)] =
                    lookahead.value_of_outcome(strategy, GLANCE, Cancel::NEVER);
                mean += chance * values[usize::from(need)];
            }
        }
        Self { at, values, mean }
    }

    /// What is gained by chance if the cell has `need` such mines, or is one. On average, nothing.
    pub fn luck(&self, need: Option<u8>) -> f64 {
        need.map_or(0.0, |need| self.values[usize::from(need)]) - self.mean
    }
}
