//! The numbers by which players compare games.

use saolei_core::{Clicks, Measures, Play, Status};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub measures: Measures,
    pub solved: usize,
    pub clicks: Clicks,
    pub time_ms: u64,
}

impl Figures {
    /// `None` while the mines are not laid.
    pub fn of(play: &Play) -> Option<Self> {
        let layout = play.game().layout()?;
        let measures = layout.measures();
        let solved = match play.game().status() {
            Status::Won => measures.bbbv,
            _ => layout.solved_bbbv(play.game().view()),
        };
        Some(Self { measures, solved, clicks: play.clicks(), time_ms: play.time_ms() })
    }

    pub fn speed(&self) -> Option<f64> {
        speed(self.solved, self.time_ms)
    }

    pub fn efficiency(&self) -> Option<f64> {
        efficiency(self.solved, self.clicks.total())
    }
}

/// 3BV/s. A game won by its first click has none.
pub fn speed(solved: usize, time_ms: u64) -> Option<f64> {
    (time_ms > 0).then(|| solved as f64 * 1000.0 / time_ms as f64)
}

/// IOE: 3BV solved for each click.
pub fn efficiency(solved: usize, clicks: u32) -> Option<f64> {
    (clicks > 0).then(|| solved as f64 / f64::from(clicks))
}
