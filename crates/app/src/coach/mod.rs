//! The coach: where a player's seconds go, which techniques they miss, and what to practise next.
//! `docs/coach.md` has the method.

mod gains;
mod insight;
mod noise;
mod pointing;
mod report;
mod target;
mod techniques;
pub mod words;

pub use gains::{Change, Moment, PatternTime};
pub use insight::{Insight, LEAST_WINS, Period};
pub use noise::Trend;
pub use pointing::{Cause, Split};
pub use report::{Advice, CoachReport, Coached, games_to_analyse};
pub use target::Target;
pub use techniques::{CoachRow, technique_rows};

pub use crate::jobs::analysis::{GameAnalysis, TechniqueTally};
