//! What it takes to reach a time.

use super::insight::Insight;

/// On a board of the player's usual 3BV.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub time_ms: u64,
    pub bbbv_per_second: f64,
    /// The clicks that fit in the time at the present pace.
    pub clicks: f64,
    /// The pace that fits the present clicks in it.
    pub clicks_per_second: f64,
}

impl Insight {
    /// Without a time, it is the whole second that is about a tenth quicker than the latest wins.
    pub fn target(&self, time_ms: Option<u64>) -> Target {
        let mean_ms = self.split.total().max(1.0);
        let present_ms = self.periods.last().map_or(mean_ms, |it| it.split.total().min(mean_ms));
        let time_ms = time_ms.unwrap_or((0.9 * present_ms / 1000.0).max(1.0) as u64 * 1000).max(1);
        let seconds = time_ms as f64 / 1000.0;
        Target {
            time_ms,
            bbbv_per_second: self.bbbv / seconds,
            clicks: self.clicks * time_ms as f64 / mean_ms,
            clicks_per_second: self.clicks / seconds,
        }
    }
}
