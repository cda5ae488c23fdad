//! The community's scores for a game, as ms_toollib defines them.

use saolei_core::Spec;
use serde::{Deserialize, Serialize};

use super::Counters;

/// Each is `None` where its formula would divide by zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub estimated_ms: Option<u64>,
    pub rqp: Option<f64>,
    /// Only the three ranked levels have one.
    pub stnb: Option<f64>,
    /// The share of the clicks that were effective.
    pub correctness: Option<f64>,
    /// 3BV solved for each effective click.
    pub throughput: Option<f64>,
    /// The pointer's travel in pixels, with cells 16 wide.
    pub path: f64,
    /// Some of the clicks were a mouse's, and not a finger's or a key's.
    pub is_by_mouse: bool,
}

impl Scores {
    pub(super) fn new(
        spec: Spec,
        counters: Counters,
        effective_clicks: u32,
        path: f64,
        is_by_mouse: bool,
    ) -> Self {
        let divide = |above: f64, below: f64| (below > 0.0).then(|| above / below);
        let (seconds, solved) = (counters.time_ms as f64 / 1000.0, counters.solved as f64);
        let stnb = |constant: f64| {
            let share = solved / counters.bbbv? as f64;
            divide(constant * solved * share.sqrt(), seconds.powf(1.7))
        };
        Self {
            estimated_ms: counters.estimated_ms(),
            rqp: divide(seconds * seconds, solved),
            stnb: stnb_constant(spec).and_then(stnb),
            correctness: divide(effective_clicks.into(), counters.clicks.into()),
            throughput: divide(solved, effective_clicks.into()),
            path,
            is_by_mouse,
        }
    }
}

fn stnb_constant(spec: Spec) -> Option<f64> {
    match (spec.size().width(), spec.size().height(), spec.mines()) {
        (8, 8, 10) => Some(36.0),
        (16, 16, 40) => Some(162.0),
        (30, 16, 99) => Some(435.0),
        _ => None,
    }
}
