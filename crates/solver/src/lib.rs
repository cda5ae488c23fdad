#![doc = include_str!("../README.md")]

mod analysis;
mod board;
mod cancel;
pub mod cancellable;
mod count;
mod depth;
mod estimate;
mod fair;
pub mod hint;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod logic;
pub mod no_guess;
pub mod partial;
mod play;
pub mod puzzle;
mod redraw;
pub mod review;
mod scan;

pub use analysis::{Analysis, Conflict, analyze};
pub use fair::{Rescue, rescue};
pub use play::{Effort, Guess, GuessReview, Player, Quality, Reason, best_guess, is_unavoidable};
