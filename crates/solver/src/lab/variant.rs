//! A player with settings changed from the command line.

use crate::play::network::Network;
use crate::play::strategy::{Search, Strategy};
use crate::play::{Effort, Player};

/// An effort with some of its settings changed.
#[derive(Clone, Copy, Debug)]
pub struct Variant(pub(super) Strategy);

impl Variant {
    pub fn new(effort: Effort) -> Self {
        Self(Strategy::of(effort))
    }

    /// Changes a setting; `None` if there is no such one. A setting of the search holds for the
    /// whole game, or after `late_` for the late game alone.
    pub fn with(mut self, name: &str, value: f64) -> Option<Self> {
        let strategy = &mut self.0;
        match name {
            "endgame_layouts" => strategy.endgame_layouts = value as usize,
            "endgame_budget" => strategy.endgame_budget = value as usize,
            "late_cells" => strategy.late_cells = value as usize,
            _ => {
                let late_name = name.strip_prefix("late_");
                set(&mut strategy.late_search, late_name.unwrap_or(name), value)?;
                if late_name.is_none() {
                    set(&mut strategy.search, name, value)?;
                }
            }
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

fn set(search: &mut Search, name: &str, value: f64) -> Option<()> {
    match name {
        "candidates" => search.candidates = value as usize,
        "margin" => search.margin = value,
        "finalists" => search.finalists = value as usize,
        "finalist_margin" => search.finalist_margin = value,
        "deepen_above" => search.deepen_above = value,
        "deeper_candidates" => search.deeper_candidates = value as usize,
        "passes" => search.passes = value as usize,
        "search_budget" => search.budget = value as usize,
        _ => return None,
    }
    Some(())
}
