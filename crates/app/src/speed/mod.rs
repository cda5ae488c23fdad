//! Playing for time: counters, scores, wasted clicks and the ghost. `docs/speed.md` has the formulas.

mod counted_play;
mod counters;
mod ghost;
mod scores;
mod waste;
pub mod words;

pub(crate) use counted_play::CountedPlay;
pub use counters::Counters;
pub(crate) use ghost::{Ghost, solved_over_time};
pub use ghost::{Race, Rival};
pub use scores::Scores;
pub(crate) use waste::wasted_clicks;
pub use waste::{Waste, WasteKind};
