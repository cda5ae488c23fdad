//! A recorded game, judged move by move, as plain data.

mod game;
mod loss;
mod moves;
pub mod words;
mod wrong_flag;

pub use game::{Ending, GameReview, ReviewRequest};
pub use loss::{Loss, VerdictRequest};
pub use moves::{MoveReview, Quality, TimedMove, moves_before, timed_moves};
pub(crate) use moves::{random_start, set_up_events};
pub use wrong_flag::wrong_flag;
