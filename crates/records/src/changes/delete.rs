//! Deleting a game, restoring it, and letting go of it for good.

use super::verified::verified_row;
use super::{copies, dailies};
use crate::plan::{Draft, Operation, Read};
use crate::row::next_revision;
use crate::{GameId, Row, Summary};

/// Deletes a finished game. The outcome says whether there was one.
pub struct Delete {
    pub id: GameId,
    pub now_unix_ms: u64,
}

impl Operation for Delete {
    type Outcome = bool;

    fn apply(&self, records: &mut Draft) -> bool {
        let Some(Row::Live(game)) = verified_row(records, &self.id) else { return false };
        let Some(deletion) = game.deletion(false) else { return false };
        records.put(Row::Live(game));
        copies::take_deletion(records, &deletion, self.now_unix_ms);
        dailies::settle(records);
        true
    }
}

/// Brings a deleted game back. The outcome says whether the store still had it.
pub struct Restore(pub GameId);

impl Operation for Restore {
    type Outcome = bool;

    fn apply(&self, records: &mut Draft) -> bool {
        let Some(Row::Deleted { deletion, kept: Some(kept) }) = records.row(&self.0) else {
            return false;
        };
        let last = copies::last_deletion(records, &kept.game).unwrap_or(deletion);
        let game = Summary { revision: next_revision(last.revision, false), ..kept.game };
        copies::restore(records, game);
        dailies::settle(records);
        true
    }
}

/// Drops the moves of the games that have been deleted for too long to restore.
pub struct Purge {
    pub now_unix_ms: u64,
}

impl Operation for Purge {
    type Outcome = ();

    fn apply(&self, records: &mut Draft) {
        for row in records.rows(Read::Kept) {
            if let Row::Deleted { deletion, kept: Some(kept) } = row
                && kept.days_left(self.now_unix_ms) == 0
            {
                records.put(Row::Deleted { deletion, kept: None });
            }
        }
    }
}
