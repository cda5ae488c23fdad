//! Changes to the records. The journal groups them into transactions.

use rusqlite::{Transaction, TransactionBehavior, params};
use saolei_core::{Event, Layout};

use super::{Blame, Error, GameId, Outcome, Store, codec};
use crate::keyword::Keyword;
use crate::midend::{Figures, Header};

impl Store {
    /// Takes the write lock at once: a reader that asks for it later is not allowed to wait.
    pub(super) fn transaction(&self) -> Result<Transaction<'_>, Error> {
        Ok(Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?)
    }

    pub(super) fn insert_game(&self, header: &Header) -> Result<GameId, Error> {
        let (rules, size) = (header.rules, header.rules.spec.size());
        self.connection.execute(
            "INSERT INTO games (width, height, mines, mode, first_click, seed, daily, began_at,
                                practice, interrupted)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
            params![
                size.width(),
                size.height(),
                rules.spec.mines(),
                rules.mode().keyword(),
                rules.first_click().keyword(),
                header.seed.map(u64::cast_signed),
                header.daily.map(|date| date.to_string()),
                unix_ms(),
            ],
        )?;
        Ok(self.connection.last_insert_rowid())
    }

    /// Writes the parts of the header that change during a game.
    pub(super) fn update_header(&self, id: GameId, header: &Header) -> Result<(), Error> {
        let start = header.start.map(|cell| header.rules.spec.size().index(cell));
        self.connection.execute(
            "UPDATE games SET start = ?, practice = ?, interrupted = ? WHERE id = ?",
            params![start, header.practice, header.interrupted, id],
        )?;
        Ok(())
    }

    pub(super) fn put_layout(&self, id: GameId, layout: &Layout) -> Result<(), Error> {
        let put = "INSERT OR REPLACE INTO layouts (game, mines) VALUES (?, ?)";
        self.connection.execute(put, params![id, codec::pack(layout)])?;
        Ok(())
    }

    /// Adds `events`, leaving out the first `stored`, which are there already.
    pub(super) fn append_events(
        &self,
        id: GameId,
        events: &[Event],
        stored: usize,
    ) -> Result<(), Error> {
        let mut insert = self.connection.prepare_cached(
            "INSERT INTO events (game, number, time_ms, kind, x, y) VALUES (?, ?, ?, ?, ?, ?)",
        )?;
        for (number, event) in events.iter().enumerate().skip(stored) {
            let (kind, point) = codec::encode(event.input);
            insert.execute(params![id, number, event.time_ms, kind, point.x, point.y])?;
        }
        Ok(())
    }

    pub(super) fn finish(
        &self,
        id: GameId,
        outcome: Outcome,
        figures: &Figures,
    ) -> Result<(), Error> {
        // A clock that was set back must not reorder the history, or `last` would be another game.
        self.connection.execute(
            "UPDATE games SET result = ?, time_ms = ?, bbbv = ?, bbbv_solved = ?, clicks = ?,
                 ended_at = max(?, coalesce(
                     (SELECT max(ended_at) + 1 FROM games WHERE result IS NOT NULL), 0))
             WHERE id = ?",
            params![
                outcome.keyword(),
                figures.time_ms,
                figures.measures.bbbv,
                figures.solved,
                figures.clicks.total(),
                unix_ms(),
                id,
            ],
        )?;
        Ok(())
    }

    pub(super) fn set_blame(&self, id: GameId, blame: Blame) -> Result<(), Error> {
        self.connection
            .execute("UPDATE games SET blame = ? WHERE id = ?", params![blame.keyword(), id])?;
        Ok(())
    }

    pub(super) fn delete(&self, id: GameId) -> Result<(), Error> {
        self.connection.execute("DELETE FROM games WHERE id = ?", [id])?;
        Ok(())
    }
}

fn unix_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond().max(0)
}
