//! An exact Minesweeper solver: probabilities, proofs and boards that need no luck.
//!
//! Whatever gives advice takes the player's [`View`](saolei_core::View), which holds no mines.
//! Budgets count work, not time, so every result repeats.

mod analysis;
mod board;
mod cancel;
pub mod cancellable;
mod count;
mod estimate;
mod fair;
pub mod hint;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod logic;
pub mod no_guess;
mod play;
pub mod review;

pub use analysis::{Analysis, Conflict, analyze};
pub use fair::{Rescue, rescue};
pub use play::{Effort, Guess, Player, Reason, best_guess, is_unavoidable};
