//! The statements that change the records.

use std::path::Path;

use rusqlite::{Params, Transaction, TransactionBehavior, params};
use saolei_core::{Event, Layout};
use saolei_records::keyword::Keyword;
use saolei_records::{Blame, Figures, GameId, Header, Outcome, codec};

use super::database::{Store, USUAL_WAIT};
use super::error::Error;
use super::read::Verdicts;

/// Notes that a command has shown the player `layout`. The command does its job even if this fails.
pub fn remember_seen(folder: &Path, layout: &Layout) {
    let _ = Store::create(folder, USUAL_WAIT).and_then(|store| store.insert_seen(layout));
}

impl Store {
    /// Takes the write lock at once: a reader that asks for it later is not allowed to wait.
    pub(super) fn transaction(&self) -> Result<Transaction<'_>, Error> {
        Ok(Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?)
    }

    /// Returns how many rows it changed.
    pub(super) fn execute(&self, statement: &str, values: impl Params) -> Result<usize, Error> {
        Ok(self.connection.prepare_cached(statement)?.execute(values)?)
    }

    /// Without an `id`, the game gets a new one.
    pub(super) fn insert_game(
        &self,
        id: Option<GameId>,
        header: &Header,
        began_unix_ms: i64,
    ) -> Result<GameId, Error> {
        let (rules, size) = (header.rules, header.rules.spec.size());
        self.execute(
            "INSERT INTO games (id, width, height, mines, mode, first_click, seed, daily, began_at,
                                difficulty, practice, interrupted)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
            params![
                id,
                size.width(),
                size.height(),
                rules.spec.mines(),
                rules.mode().keyword(),
                rules.first_click().keyword(),
                header.seed.map(u64::cast_signed),
                header.daily.map(|date| date.to_string()),
                began_unix_ms,
                rules.difficulty().map(Keyword::keyword),
            ],
        )?;
        Ok(self.connection.last_insert_rowid())
    }

    /// Writes the parts of the header that change during a game.
    pub(super) fn update_header(&self, id: GameId, header: &Header) -> Result<(), Error> {
        let start = header.start.map(|cell| header.rules.spec.size().index(cell));
        let (player, Header { practice, interrupted, helped, .. }) =
            (header.player.keyword(), header);
        // Most moves change none of these, and then the row is not written again.
        let mut update = self.connection.prepare_cached(
            "UPDATE games SET (start, practice, interrupted, helped, player) = (?1, ?2, ?3, ?4, ?5)
             WHERE id = ?6 AND (start, practice, interrupted, helped, player) IS NOT (?1, ?2, ?3, ?4, ?5)",
        )?;
        update.execute(params![start, practice, interrupted, helped, player, id])?;
        Ok(())
    }

    pub(super) fn put_layout(&self, id: GameId, layout: &Layout) -> Result<(), Error> {
        let put = "INSERT OR REPLACE INTO layouts (game, mines) VALUES (?, ?)";
        self.execute(put, params![id, codec::pack(layout)])?;
        Ok(())
    }

    /// Adds `events`, of which the first has the number `first`.
    pub(super) fn append_events(
        &self,
        id: GameId,
        events: &[Event],
        first: usize,
    ) -> Result<(), Error> {
        let mut insert = self.connection.prepare_cached(
            "INSERT INTO events (game, number, time_ms, kind, x, y) VALUES (?, ?, ?, ?, ?, ?)",
        )?;
        for (number, event) in (first..).zip(events) {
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
        ended_unix_ms: i64,
    ) -> Result<(), Error> {
        // A clock that was set back must not reorder the history, or `last` would be another game.
        // Games from elsewhere were dated by other clocks, and are passed over.
        self.connection.execute(
            "UPDATE games SET result = ?, time_ms = ?, bbbv = ?, bbbv_solved = ?, clicks = ?,
                 ended_at = max(?, coalesce(
                     (SELECT ended_at + 1 FROM games WHERE result IS NOT NULL AND given_uid IS NULL
                      ORDER BY ended_at DESC LIMIT 1), 0))
             WHERE id = ?",
            params![
                outcome.keyword(),
                figures.time_ms,
                figures.measures.bbbv,
                figures.solved,
                figures.clicks.total(),
                ended_unix_ms,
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

    pub fn set_verdicts(&self, verdicts: &Verdicts) -> Result<(), Error> {
        let transaction = self.transaction()?;
        verdicts.iter().try_for_each(|(&id, &blame)| self.set_blame(id, blame))?;
        Ok(transaction.commit()?)
    }

    /// Returns whether the layout is new.
    pub(super) fn insert_seen(&self, layout: &Layout) -> Result<bool, Error> {
        let insert = "INSERT OR IGNORE INTO seen (width, mines) VALUES (?, ?)";
        Ok(self.execute(insert, params![layout.size().width(), codec::pack(layout)])? > 0)
    }

    pub(super) fn delete(&self, id: GameId) -> Result<(), Error> {
        self.execute("DELETE FROM games WHERE id = ?", [id])?;
        Ok(())
    }
}
