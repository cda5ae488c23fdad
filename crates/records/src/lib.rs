//! Stored games, and the rules for what they count toward. A front end only reads and writes them.

mod attempt;
pub mod backup;
pub mod best;
pub mod by_keyword;
mod change;
pub mod codec;
pub mod figures;
mod game;
pub mod history;
pub mod import;
pub mod keyword;
mod name;
pub mod packed;
pub mod portable;
pub mod progress;
mod rating;
mod rules;
mod statistics;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, AttemptKind, PuzzleId, best_rush};
pub use change::{BEST_PLACES, Change, Facts, GameKey, Receipt, Update};
pub use figures::Figures;
pub use game::{Blame, Entry, GameId, Header, NoBestTime, Outcome, Player, Record, StoredGame};
pub use name::printable;
pub use rating::Rating;
pub use rules::{Daily, Difficulty, Rules};
pub use statistics::{Mean, Statistics, Tally};
