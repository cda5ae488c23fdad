//! A player with settings changed from the command line.

use crate::play::strategy::Strategy;
use crate::play::value::Network;
use crate::play::{Effort, Player};

/// An effort with some of its settings changed.
#[derive(Clone, Copy, Debug)]
pub struct Variant(pub(super) Strategy);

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
