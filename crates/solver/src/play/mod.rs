//! The automatic player, and its advice.

pub(crate) mod chooser;
mod endgame;
pub(crate) mod features;
pub(crate) mod graph;
mod guess;
pub(crate) mod lookahead;
mod opening;
mod player;
pub(crate) mod scout;
pub(crate) mod strategy;
mod unavoidable;
pub(crate) mod value;
pub(crate) mod vector;

pub(crate) use self::guess::best_guess_with;
pub use self::guess::{Guess, Reason, best_guess};
pub use self::player::Player;
pub use self::strategy::Effort;
pub use self::unavoidable::is_unavoidable;
pub(crate) use self::unavoidable::is_unavoidable_with;
