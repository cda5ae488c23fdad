//! Stored games, and the rules for what they count toward. A front end only reads and writes them.

pub(crate) mod attempt;
pub mod backup;
pub mod best;
mod change;
pub mod codec;
pub mod figures;
mod game;
pub mod history;
pub mod import;
pub mod packed;
pub mod portable;
pub mod progress;
mod statistics;
#[cfg(test)]
mod tests;

pub use change::{BEST_PLACES, Change, Facts, GameKey, Receipt, Update};
pub use figures::Figures;
pub use game::{Blame, Entry, GameId, Header, NoBestTime, Outcome, Player, Record, StoredGame};
pub use statistics::{Mean, Statistics, Tally};
