//! Which game is asked for, by a setting, a command line or a link.

mod deal;
pub mod link;
mod options;

pub use deal::{BoardSource, Deal, Refusal, Setup, Source};
pub use options::{GameOptions, OptionsError};
