//! The writes that a store must be able to make.

use std::fmt;
use std::sync::Arc;

use saolei_core::Event;
use serde::{Deserialize, Serialize};

use crate::{Attempt, AttemptKey, GameId, Moves, PuzzleId, Row, SeenBy, SeenLayout};

#[derive(Clone, Debug)]
pub enum Write {
    /// Store the row in place of any with its id. Its moves stay as they are.
    Row(Box<Row>),
    /// Remove the row with this id.
    RemoveRow(GameId),
    /// Remove the game's moves, and whatever was worked out from them.
    RemoveMoves(GameId),
    /// Store the moves of a game that has none.
    Moves(GameId, Moves),
    /// Store the game's layout in place of any other.
    Layout(GameId, Arc<[u8]>),
    /// Add events to the game's input, which has `first` so far.
    Append {
        id: GameId,
        first: usize,
        events: Vec<Event>,
    },
    /// `None` forgets the layout.
    Seen(SeenLayout, Option<SeenBy>),
    Attempt(Attempt),
    RemoveAttempt(AttemptKey),
    Import(Import),
    /// Keep `text` for undoing the import, under a number that is higher than those before.
    Undo {
        import: u64,
        number: u64,
        text: String,
    },
    /// Remove the import, and all that was kept for undoing it.
    RemoveImport(u64),
    /// Give the key this number in the change log, in place of any that it had.
    Log {
        key: String,
        number: u64,
    },
}

/// One run of an import, whether or not it changed anything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    /// When it began, in milliseconds since 1970, or else just enough to be the greatest.
    pub id: u64,
    /// The first file or folder that was named. Empty if an earlier release made the import.
    pub name: String,
    /// How many more were named.
    pub others: usize,
}

/// What the change log can name. Stores hold it as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogKey {
    Game(GameId),
    Attempt(AttemptKey),
    Seen(SeenLayout),
}

impl LogKey {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once(':')? {
            ("game", id) => Self::Game(GameId::parse(id).ok()?),
            ("attempt", key) => {
                let (unix_ms, puzzle) = key.split_once(':')?;
                Self::Attempt((unix_ms.parse().ok()?, PuzzleId(puzzle.parse().ok()?)))
            }
            ("seen", layout) => Self::Seen(layout.to_owned().try_into().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for LogKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(id) => write!(f, "game:{id}"),
            Self::Attempt((unix_ms, PuzzleId(puzzle))) => write!(f, "attempt:{unix_ms}:{puzzle}"),
            Self::Seen(layout) => write!(f, "seen:{layout}"),
        }
    }
}
