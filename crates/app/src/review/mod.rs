//! Reviewing a recorded game: the controller of the replay viewer.

mod controller;
mod cursor;
mod waste;

pub use controller::{Commentary, Intent, ReplayController, ReplayView, SPEEDS};
pub use cursor::ReplayCursor;

pub use crate::jobs::review::{
    Ending, GameReview, Loss, MoveReview, Quality, TimedMove, moves_before, timed_moves, words,
    wrong_flag,
};
