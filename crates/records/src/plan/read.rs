//! The questions that a store must answer, and their answers.

use std::collections::HashMap;

use super::Import;
use crate::{Attempt, AttemptKey, Daily, GameId, Likeness, Moves, Row, Rules, SeenBy, SeenLayout};

/// No game has more copies than this. Thousands of games can be alike if one click wins them.
pub const MOST_ALIKE: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Read {
    /// The row with this id, if there is one. This and the next four give [`Fact::Rows`].
    Row(GameId),
    /// The rows whose [`Row::likeness`] is this one, with any of its times. Only the first
    /// [`MOST_ALIKE`] are wanted, in the order of their times and then of their ids.
    Alike(Likeness),
    /// The rows with this [`Row::daily`].
    Daily(Daily),
    /// The `most` quickest rows whose [`Row::win`] has these rules and a time from 1 to `up_to_ms`.
    Wins { rules: Rules, up_to_ms: u64, most: usize },
    /// The rows that have a [`Row::kept`] game.
    Kept,
    /// Gives [`Fact::Moves`].
    Moves(GameId),
    /// Whether another window is playing the game. If not, none may begin to until the plan is
    /// written. Gives [`Fact::InUse`].
    InUse(GameId),
    /// The greatest [`Row::ended_here_unix_ms`]. Gives [`Fact::Number`].
    LastEnded,
    /// Gives [`Fact::Seen`].
    Seen(SeenLayout),
    /// Gives [`Fact::Attempt`].
    Attempt(AttemptKey),
    /// The import with the greatest id. Gives [`Fact::Import`].
    LastImport,
    /// What was written for undoing this import, in the order of its numbers. Gives [`Fact::Texts`].
    Undo(u64),
    /// The greatest number in the change log. Gives [`Fact::Number`].
    LastLogged,
    /// The first `most` keys in the change log whose numbers are above `after`. Gives [`Fact::Texts`].
    Log { after: u64, most: usize },
}

#[derive(Clone, Debug)]
pub enum Fact {
    Rows(Vec<Row>),
    /// `None` if they are missing or damaged.
    Moves(Option<Moves>),
    InUse(bool),
    Number(Option<u64>),
    Seen(Option<SeenBy>),
    Attempt(Option<Attempt>),
    Import(Option<Import>),
    /// Each with its number.
    Texts(Vec<(u64, String)>),
}

impl Read {
    /// Whether `row` is among those that this asks for, leaving aside how many are wanted.
    pub fn admits(&self, row: &Row) -> bool {
        match self {
            Self::Row(id) => row.id() == id,
            Self::Alike(wanted) => row.likeness().is_some_and(|found| {
                let [least, most] = wanted.times_ms();
                (found.fingerprint, found.imported) == (wanted.fingerprint, wanted.imported)
                    && (least..=most).contains(&found.time_ms)
            }),
            Self::Daily(date) => row.daily() == Some(*date),
            Self::Wins { rules, up_to_ms, .. } => {
                row.win().is_some_and(|win| win.0 == *rules && (1..=*up_to_ms).contains(&win.1))
            }
            Self::Kept => row.kept().is_some(),
            _ => false,
        }
    }
}

/// The answers so far, all from one transaction.
#[derive(Debug, Default)]
pub struct Facts(HashMap<Read, Fact>);

impl Facts {
    pub fn add(&mut self, read: Read, fact: Fact) {
        // A row that an index has given need not be asked for again by its id.
        if let Fact::Rows(rows) = &fact {
            for row in rows {
                self.0.insert(Read::Row(row.id().clone()), Fact::Rows(vec![row.clone()]));
            }
        }
        self.0.insert(read, fact);
    }

    pub(super) fn get(&self, read: &Read) -> Option<&Fact> {
        self.0.get(read)
    }
}
