//! Reading the change log. It names each game, answer and seen layout once, at its latest change.

use serde::{Deserialize, Serialize};

use crate::backup::Item;
use crate::plan::{Draft, LogKey, Operation, Read};
use crate::{Attempt, Game, GameId, Moves, Row, SeenLayout};

/// A place in one store's change log. The default lies before every change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cursor(pub u64);

/// Reads up to `most` changes that came after the cursor.
pub struct ReadLog {
    pub after: Cursor,
    /// Where to stop, if not at the log's end.
    pub until: Option<Cursor>,
    pub most: usize,
    /// Whether to read the games' moves, as sending them to another device needs.
    pub with_moves: bool,
}

/// Something that has changed, as it is now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Logged {
    /// With its moves, if they were asked for and the game is live.
    Row(Box<Row>, Option<Moves>),
    /// The game is gone from this store alone, as after the undoing of a merge.
    Forgotten(GameId),
    Attempt(Attempt),
    Seen(SeenLayout),
}

impl Logged {
    /// What another device should merge, if anything.
    pub fn into_item(self) -> Option<Item> {
        Some(match self {
            Self::Row(row, moves) => match *row {
                Row::Live(summary) => Item::Game(Box::new(Game { summary, moves: moves? })),
                Row::Deleted { deletion, .. } if deletion.of_copy => return None,
                Row::Deleted { deletion, .. } => Item::Deletion(deletion),
            },
            Self::Forgotten(_) => return None,
            Self::Attempt(attempt) => Item::Attempt(attempt),
            Self::Seen(layout) => Item::Seen(layout),
        })
    }
}

#[derive(Debug)]
pub struct Changes {
    pub logged: Vec<Logged>,
    /// Where to read on from.
    pub cursor: Cursor,
    pub has_more: bool,
}

impl Operation for ReadLog {
    type Outcome = Changes;

    fn apply(&self, records: &mut Draft) -> Changes {
        let keys = records.texts(Read::Log { after: self.after.0, most: self.most });
        let end = self.until.map_or(records.last_logged(), |until| until.0);
        let wanted = keys.partition_point(|&(number, _)| number <= end);
        let (keys, is_at_end) = (&keys[..wanted], wanted < keys.len());
        let present = |key| match key {
            LogKey::Game(id) => Some(match records.row(&id) {
                Some(row) => {
                    let live = row.live().filter(|_| self.with_moves);
                    let moves = live.and_then(|_| records.stored_moves(&id)).cloned();
                    Logged::Row(Box::new(row), moves)
                }
                None => Logged::Forgotten(id),
            }),
            LogKey::Attempt(key) => records.attempt(key).map(Logged::Attempt),
            LogKey::Seen(layout) => records.seen(&layout).map(|_| Logged::Seen(layout)),
        };
        let logged = keys.iter().filter_map(|(_, key)| present(LogKey::parse(key)?)).collect();
        let cursor = keys.last().map_or(self.after, |&(number, _)| Cursor(number));
        Changes { logged, cursor, has_more: !is_at_end && cursor.0 < end }
    }
}
