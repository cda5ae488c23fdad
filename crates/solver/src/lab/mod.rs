//! Measuring and training the player, for `examples/lab.rs`. Not a stable interface.

#![allow(missing_docs)]

mod compare_games;
mod compare_guesses;
mod control_variate;
mod gradients;
mod optimizer;
mod regret;
mod rollout;
mod rollout_player;
mod self_play;
mod statistics;
mod targets;
mod trainer;
mod training;
mod variant;

pub use self::compare_games::GameComparison;
pub use self::compare_guesses::GuessComparison;
pub use self::regret::{MadeGuess, Phase, Regret, RegretStudy};
pub use self::statistics::Statistics;
pub use self::training::train;
pub use self::variant::Variant;
