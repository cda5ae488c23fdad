//! Running an operation, and carrying out its plan.

use std::time::Duration;

use rusqlite::{Params, Transaction, TransactionBehavior, named_params, params};
use saolei_records::keyword::Keyword;
use saolei_records::plan::{Operation, Plan, Write, plan_with};
use saolei_records::{Deletion, GameId, Row, Summary, codec};

use super::columns::ATTEMPT;
use super::database::Store;
use super::error::Error;

/// The number of the game whose id is the statement's first value.
const NUMBER: &str = "(SELECT id FROM games WHERE uid = ?1)";

impl Store {
    /// Makes all the operation's changes, or none.
    pub fn run<O: Operation>(&self, operation: &O) -> Result<O::Outcome, Error> {
        self.in_transaction(|| {
            let mut locks = Vec::new();
            let Plan { writes, outcome } =
                plan_with(operation, |read| self.answer(read, &mut locks))?;
            writes.iter().try_for_each(|write| self.write(write))?;
            Ok((outcome, locks))
        })
        .map(|(outcome, _locks)| outcome)
    }

    /// What the operation would do. It changes nothing, and waits for no writer.
    pub fn ask<O: Operation>(&self, operation: &O) -> Result<Plan<O::Outcome>, Error> {
        let _reading = self.connection.unchecked_transaction()?;
        plan_with(operation, |read| self.answer(read, &mut Vec::new()))
    }

    /// For writes that can as well be made another time, and so should keep nobody waiting.
    pub fn unless_busy<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        self.connection.busy_timeout(Duration::ZERO)?;
        let done = work();
        self.connection.busy_timeout(self.wait)?;
        done
    }

    /// Takes the write lock at once: a reader that asks for it later is not allowed to wait.
    pub(super) fn in_transaction<T>(
        &self,
        work: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        let committed = || {
            let transaction =
                Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
            let done = work()?;
            transaction.commit()?;
            Ok(done)
        };
        committed().map_err(|error: Error| error.with_cause_in(&self.folder))
    }

    /// Returns how many rows it changed.
    pub(super) fn execute(&self, statement: &str, values: impl Params) -> Result<usize, Error> {
        Ok(self.connection.prepare_cached(statement)?.execute(values)?)
    }

    fn write(&self, write: &Write) -> Result<(), Error> {
        match write {
            Write::Row(row) => self.put_row(row)?,
            Write::RemoveRow(id) => {
                self.remove("games", id)?;
                self.remove("deletions", id)?;
            }
            Write::RemoveMoves(id) => {
                for table in ["layouts", "inputs", "events", "analyses"] {
                    self.execute(
                        &format!("DELETE FROM {table} WHERE game = {NUMBER}"),
                        [id.as_str()],
                    )?;
                }
            }
            Write::Moves(id, moves) => {
                moves.layout.iter().try_for_each(|layout| self.put_layout(id, layout))?;
                let insert = format!("INSERT INTO inputs (game, events) VALUES ({NUMBER}, ?2)");
                self.execute(&insert, params![id.as_str(), &*moves.input])?;
            }
            Write::Layout(id, layout) => self.put_layout(id, layout)?,
            Write::Append { id, first, events } => {
                let mut insert = self.connection.prepare_cached(&format!(
                    "INSERT INTO events (game, number, time_ms, kind, x, y)
                     VALUES ({NUMBER}, ?2, ?3, ?4, ?5, ?6)"
                ))?;
                for (number, event) in (*first..).zip(events) {
                    let (kind, at) = codec::encode(event.input);
                    insert.execute(params![
                        id.as_str(),
                        number,
                        event.time_ms,
                        kind,
                        at.x,
                        at.y
                    ])?;
                }
            }
            Write::Seen(layout, Some(by)) => {
                let put = "INSERT OR REPLACE INTO seen (width, mines, seen_by) VALUES (?, ?, ?)";
                self.execute(put, params![layout.width, layout.mines, by.keyword()])?;
            }
            Write::Seen(layout, None) => {
                let delete = "DELETE FROM seen WHERE (width, mines) = (?, ?)";
                self.execute(delete, params![layout.width, layout.mines])?;
            }
            Write::Attempt(attempt) => {
                self.execute(
                    &format!(
                        "INSERT OR REPLACE INTO attempts ({ATTEMPT})
                         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
                    ),
                    params![
                        attempt.unix_ms,
                        attempt.began_unix_ms,
                        attempt.kind.keyword(),
                        attempt.puzzle.0,
                        attempt.technique.keyword(),
                        attempt.puzzle_rating,
                        attempt.correct,
                        attempt.time_ms,
                        attempt.daily.map(|date| date.to_string()),
                        attempt.began_on.map(|date| date.to_string()),
                        attempt.hinted,
                        attempt.clicks.map(|clicks| clicks.made),
                        attempt.clicks.map(|clicks| clicks.best),
                    ],
                )?;
            }
            Write::RemoveAttempt((unix_ms, puzzle)) => {
                let delete = "DELETE FROM attempts WHERE (made_at, puzzle) = (?, ?)";
                self.execute(delete, [unix_ms, &puzzle.0])?;
            }
            Write::Import(import) => {
                let insert = "INSERT OR IGNORE INTO imports (id, name, others) VALUES (?, ?, ?)";
                self.execute(insert, params![import.id, import.name, import.others])?;
            }
            Write::Undo { import, number, text } => {
                let insert = "INSERT INTO undo (import, number, batch) VALUES (?, ?, ?)";
                self.execute(insert, params![import, number, text])?;
            }
            Write::RemoveImport(id) => {
                _ = self.execute("DELETE FROM imports WHERE id = ?", [id])?
            }
            Write::Log { key, number } => {
                let put = "INSERT OR REPLACE INTO log (number, key) VALUES (?, ?)";
                self.execute(put, params![number, key])?;
            }
        }
        Ok(())
    }

    fn put_row(&self, row: &Row) -> Result<(), Error> {
        match row.game() {
            Some(game) => self.put_game(game, row.kept().map(|kept| kept.since_unix_ms))?,
            None => self.remove("games", row.id())?,
        }
        match row.deletion() {
            Some(deletion) => self.put_deletion(deletion),
            None => self.remove("deletions", row.id()),
        }
    }

    fn put_game(&self, game: &Summary, deleted_at: Option<u64>) -> Result<(), Error> {
        const COLUMNS: &str = "width, height, mines, mode, first_click, difficulty, seed, start, daily,
            player, practice, reasons, helped, interrupted, began_at, imported_name, revision, played_at,
            deleted_at, event_count, digest, has_opened, result, ended_at, time_ms, bbbv, bbbv_solved,
            clicks, blame, no_flags, fingerprint, began_on";
        const VALUES: &str = ":width, :height, :mines, :mode, :first_click, :difficulty, :seed, :start,
            :daily, :player, :practice, :reasons, :helped, :interrupted, :began_at, :imported_name,
            :revision, :played_at, :deleted_at, :event_count, :digest, :has_opened, :result, :ended_at,
            :time_ms, :bbbv, :bbbv_solved, :clicks, :blame, :no_flags, :fingerprint, :began_on";
        let Summary { header, end, trail, .. } = game;
        let (rules, size) = (header.rules, header.rules.spec.size());
        let values = named_params! {
            ":uid": game.id.as_str(),
            ":width": size.width(),
            ":height": size.height(),
            ":mines": rules.spec.mines(),
            ":mode": rules.mode().keyword(),
            ":first_click": rules.first_click().keyword(),
            ":difficulty": rules.difficulty().map(Keyword::keyword),
            ":seed": header.seed.map(u64::cast_signed),
            ":start": header.start.map(|cell| size.index(cell)),
            ":daily": header.daily.map(|date| date.to_string()),
            ":began_on": header.began_on.map(|date| date.to_string()),
            ":player": header.player.keyword(),
            ":practice": header.is_practice(),
            ":reasons": header.practice.bits(),
            ":helped": header.helped,
            ":interrupted": header.interrupted,
            ":began_at": game.began_unix_ms,
            ":imported_name": game.imported_name.as_ref().map(|name| name.as_str()),
            ":revision": game.revision,
            ":played_at": game.local.played_unix_ms,
            ":deleted_at": deleted_at,
            ":event_count": trail.map(|trail| trail.events),
            ":digest": trail.map(|trail| trail.digest),
            ":has_opened": trail.map(|trail| trail.has_opened),
            ":result": end.map(|end| end.outcome.keyword()),
            ":ended_at": end.map(|end| end.ended_unix_ms),
            ":time_ms": end.map(|end| end.time_ms),
            ":bbbv": end.map(|end| end.bbbv),
            ":bbbv_solved": end.map(|end| end.solved),
            ":clicks": end.map(|end| end.clicks),
            ":blame": end.and_then(|end| end.blame).map(Keyword::keyword),
            ":no_flags": end.map(|end| end.no_flags),
            ":fingerprint": end.map(|end| end.fingerprint),
        };
        let update =
            format!("UPDATE games SET (given_uid, {COLUMNS}) = (:uid, {VALUES}) WHERE uid = :uid");
        if self.execute(&update, values)? == 0 {
            // The game keeps the number that it asks for, unless another has it.
            let insert = format!(
                "INSERT INTO games (id, given_uid, {COLUMNS}) VALUES (
                     (SELECT :number WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = :number)),
                     :uid, {VALUES})"
            );
            self.execute(
                &insert,
                &*[values, named_params! { ":number": game.local.number }].concat(),
            )?;
        }
        Ok(())
    }

    fn put_deletion(&self, deletion: &Deletion) -> Result<(), Error> {
        let json = serde_json::to_string(deletion).map_err(|_| Error::Damaged)?;
        let (likeness, daily) =
            (deletion.likeness, deletion.daily.map(|start| start.date.to_string()));
        self.execute(
            "INSERT OR REPLACE INTO deletions (uid, fingerprint, imported, time_ms, daily, deletion)
             VALUES (?, ?, ?, ?, ?, ?)",
            params![
                deletion.id.as_str(),
                likeness.fingerprint,
                likeness.imported,
                likeness.time_ms,
                daily,
                json
            ],
        )?;
        Ok(())
    }

    fn put_layout(&self, id: &GameId, layout: &[u8]) -> Result<(), Error> {
        let put = format!("INSERT OR REPLACE INTO layouts (game, mines) VALUES ({NUMBER}, ?2)");
        self.execute(&put, params![id.as_str(), layout]).map(drop)
    }

    fn remove(&self, table: &str, id: &GameId) -> Result<(), Error> {
        self.execute(&format!("DELETE FROM {table} WHERE uid = ?"), [id.as_str()]).map(drop)
    }
}
