//! Watching a recorded game: the controller of the replay viewer.

mod controller;
mod cursor;
mod waste;

pub use controller::{Commentary, Intent, ReplayController, ReplayView, SPEEDS};
pub use cursor::ReplayCursor;
