//! A player with settings changed from the command line.

use crate::play::network::Network;
use crate::play::strategy::Strategy;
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
            "endgame_layouts" => strategy.endgame_layouts = value as usize,
            "endgame_budget" => strategy.endgame_budget = value as usize,
            "candidates" => strategy.candidates = value as usize,
            "margin" => strategy.margin = value,
            "finalists" => strategy.finalists = value as usize,
            "finalist_margin" => strategy.finalist_margin = value,
            "deepen_above" => strategy.deepen_above = value,
            "deeper_candidates" => strategy.deeper_candidates = value as usize,
            "passes" => strategy.passes = value as usize,
            "search_budget" => strategy.search_budget = value as usize,
            _ => return None,
        }
        Some(self)
    }

    pub fn with_weights(self, bytes: &[u8]) -> Self {
        self.with_network(Network::from_bytes(bytes))
    }

    /// Its memory is leaked, since a strategy borrows its network for ever.
    pub(super) fn with_network(mut self, network: Box<Network>) -> Self {
        self.0.network = Box::leak(network);
        self
    }

    pub fn player(self) -> Player {
        Player::with(self.0)
    }
}
