#![doc = include_str!("../README.md")]

mod attempt;
pub mod backup;
pub mod best;
mod boards;
pub mod by_keyword;
pub mod challenge;
pub mod changes;
pub mod codec;
pub mod days;
pub mod figures;
mod game;
mod header;
pub mod history;
mod id;
pub mod keyword;
mod moves;
mod name;
pub mod packed;
pub mod plan;
mod practice;
pub mod progress;
mod rating;
mod rejection;
pub mod replays;
mod row;
mod rules;
mod seen;
mod statistics;
mod update;
mod verify;
mod wire;

pub use attempt::{Attempt, AttemptKey, AttemptKind, ClickCount, PuzzleId, best_rush};
pub use boards::{Upright, harder_board};
pub use figures::Figures;
pub use game::{Blame, Ending, Entry, Game, Local, Outcome, Record, Summary};
pub use header::{Header, NoBestTime, Player};
pub use id::GameId;
pub use moves::{Moves, Trail};
pub use name::{Name, printable};
pub use practice::{Practice, Reason};
pub use rating::Rating;
pub use rejection::Rejection;
pub use row::{DailyStart, Deletion, Kept, Likeness, RESTORE_DAYS, Row};
pub use rules::{Daily, Difficulty, Rules};
pub use seen::{SeenBy, SeenLayout};
pub use statistics::{Mean, Tally, categories};
pub use update::{Change, GameKey, Receipt, Update};
pub use verify::{Claim, Openings, verify};

/// No time or date may be larger, since JavaScript's numbers are exact only up to here.
const MOST_MS: u64 = (1 << 53) - 1;
