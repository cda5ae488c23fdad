//! The figures that run while a game is played or watched.

use saolei_records::figures::{efficiency, speed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    pub time_ms: u64,
    /// During a game, this is only what the open cells show.
    pub solved: usize,
    /// The board's 3BV, in a replay. During a game it is a secret.
    pub bbbv: Option<usize>,
    pub clicks: u32,
}

impl Counters {
    /// 3BV/s.
    pub fn speed(&self) -> Option<f64> {
        speed(self.solved, self.time_ms)
    }

    /// IOE.
    pub fn efficiency(&self) -> Option<f64> {
        efficiency(self.solved, self.clicks)
    }

    /// How long the whole board would take at the pace so far.
    pub fn estimated_ms(&self) -> Option<u64> {
        self.time_ms.saturating_mul(self.bbbv? as u64).checked_div(self.solved as u64)
    }
}
