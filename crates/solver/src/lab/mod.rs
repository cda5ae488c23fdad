//! The instruments that measure and fit the player, for `examples/lab.rs`. Not a stable interface.

#![allow(missing_docs)]

mod audit;
mod course;
mod descent;
mod duel;
mod fit;
mod judge;
mod lessons;
mod playout;
mod prospect;
mod slopes;
mod tally;

pub use self::audit::Audit;
pub use self::course::course;
pub use self::duel::Duel;
pub use self::tally::Tally;
use crate::play::strategy::Strategy;
use crate::play::value::Network;
use crate::{Effort, Player};

/// An effort with some of its settings changed.
#[derive(Clone, Copy, Debug)]
pub struct Variant(Strategy);

impl Variant {
    pub fn new(effort: Effort) -> Self {
        Self(Strategy::of(effort))
    }

    /// Changes a setting; `None` if there is no such one.
    pub fn with(mut self, name: &str, value: f64) -> Option<Self> {
        let strategy = &mut self.0;
        match name {
            "layouts" => strategy.layouts = value as usize,
            "budget" => strategy.budget = value as usize,
            "candidates" => strategy.candidates = value as usize,
            "margin" => strategy.margin = value,
            "finalists" => strategy.finalists = value as usize,
            "close" => strategy.close = value,
            "likely" => strategy.likely = value,
            "replies" => strategy.replies = value as usize,
            _ => return None,
        }
        Some(self)
    }

    /// Uses these weights, for good: their memory is never freed.
    pub fn with_weights(mut self, bytes: &[u8]) -> Self {
        self.0.network = Box::leak(Network::from_bytes(bytes));
        self
    }

    pub fn player(self) -> Player {
        Player::with(self.0)
    }
}
