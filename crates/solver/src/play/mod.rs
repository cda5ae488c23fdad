//! The automatic player, and its advice.
//!
//! `guesser` picks a guess: by exact rules where one applies (`unavoidable`, `endgame`), and
//! otherwise by `lookahead`, which searches the candidates from `policy` and values the resulting
//! positions with `network`. docs/autoplay.md describes the method.

mod early_position;
mod endgame;
pub(crate) mod features;
pub(crate) mod graph;
mod guess;
pub(crate) mod guesser;
pub(crate) mod lookahead;
pub(crate) mod network;
mod player;
pub(crate) mod policy;
mod quality;
mod simd;
pub(crate) mod strategy;
mod unavoidable;
pub(crate) mod vector;

pub(crate) use self::guess::best_guess_with;
pub use self::guess::{Guess, Reason, best_guess};
pub use self::player::Player;
pub use self::quality::{GuessReview, Quality};
pub(crate) use self::quality::{review_guess_with, screen_guess_with, win_chances};
pub use self::strategy::Effort;
pub use self::unavoidable::is_unavoidable;
pub(crate) use self::unavoidable::{is_unavoidable_by_clues, is_unavoidable_with};
