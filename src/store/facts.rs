//! Answering the reads that an operation asks for.

use rusqlite::{Params, params};
use saolei_core::{Event, Point};
use saolei_records::plan::{Fact, Import, MOST_ALIKE, Read};
use saolei_records::{Deletion, GameId, Kept, Moves, Row, codec};

use super::columns::{self, ATTEMPT, GAME, GAME_WIDTH};
use super::database::Store;
use super::error::Error;
use super::lock::GameLock;

impl Store {
    /// `locks` keep other windows from continuing a game until the plan is written.
    pub(super) fn answer(&self, read: &Read, locks: &mut Vec<GameLock>) -> Result<Fact, Error> {
        let number = |query| Ok::<_, Error>(self.one(query, [], |row| Ok(row.get(0)?))?.flatten());
        let numbered = |row: &rusqlite::Row| Ok((row.get(0)?, row.get(1)?));
        Ok(match read {
            Read::Row(id) => Fact::Rows(self.rows("uid = ?", "uid = ?", &[&id.as_str()])?),
            Read::Alike(likeness) => {
                let ([least, most], rest) = (
                    likeness.times_ms(),
                    "time_ms BETWEEN ?3 AND ?4 ORDER BY time_ms, uid LIMIT ?5",
                );
                let mut rows = self.rows(
                    &format!(
                        "result IS NOT NULL AND fingerprint = ?1
                         AND (imported_name IS NOT NULL) = ?2 AND {rest}"
                    ),
                    &format!("fingerprint = ?1 AND imported = ?2 AND {rest}"),
                    params![likeness.fingerprint, likeness.imported, least, most, MOST_ALIKE],
                )?;
                rows.sort_by_key(|row| (row.likeness().map(|it| it.time_ms), row.id().clone()));
                rows.truncate(MOST_ALIKE);
                Fact::Rows(rows)
            }
            Read::Daily(date) => {
                Fact::Rows(self.rows("daily = ?", "daily = ?", &[&date.to_string()])?)
            }
            Read::Wins { rules, up_to_ms, most } => {
                let (size, mines) = (rules.spec.size(), rules.spec.mines());
                let (mode, first_click) = (rules.mode().keyword(), rules.first_click().keyword());
                Fact::Rows(self.live_rows(
                    "(width, height, mines, mode, first_click) = (?, ?, ?, ?, ?) AND result = 'won'
                     AND NOT practice AND time_ms BETWEEN 1 AND ? ORDER BY time_ms LIMIT ?",
                    params![size.width(), size.height(), mines, mode, first_click, up_to_ms, most],
                )?)
            }
            Read::Kept => {
                Fact::Rows(self.deleted_rows(
                    "uid IN (SELECT uid FROM games WHERE deleted_at IS NOT NULL)",
                    [],
                )?)
            }
            Read::Moves(id) => Fact::Moves(self.moves(id)?),
            Read::InUse(id) => {
                let lock = GameLock::acquire(&self.folder, id)?;
                let is_in_use = lock.is_none();
                locks.extend(lock);
                Fact::InUse(is_in_use)
            }
            Read::LastEnded => Fact::Number(number(
                "SELECT max(played_at) FROM games WHERE result IS NOT NULL AND deleted_at IS NULL",
            )?),
            Read::Seen(layout) => Fact::Seen(self.one(
                "SELECT seen_by FROM seen WHERE (width, mines) = (?, ?)",
                params![layout.width, layout.mines],
                |row| columns::keyword(row, 0),
            )?),
            Read::Attempt((unix_ms, puzzle)) => Fact::Attempt(self.one(
                &format!("SELECT {ATTEMPT} FROM attempts WHERE (made_at, puzzle) = (?, ?)"),
                [unix_ms, &puzzle.0],
                columns::attempt,
            )?),
            Read::LastImport => Fact::Import(self.one(
                "SELECT id, name, others FROM imports ORDER BY id DESC LIMIT 1",
                [],
                |row| Ok(Import { id: row.get(0)?, name: row.get(1)?, others: row.get(2)? }),
            )?),
            Read::Undo(import) => Fact::Texts(self.all(
                "SELECT number, batch FROM undo WHERE import = ? ORDER BY number",
                [import],
                numbered,
            )?),
            Read::LastLogged => Fact::Number(number("SELECT max(number) FROM log")?),
            Read::Log { after, most } => Fact::Texts(self.all(
                "SELECT number, key FROM log WHERE number > ? ORDER BY number LIMIT ?",
                params![after, most],
                numbered,
            )?),
        })
    }

    /// The live games that meet the first condition, and the deleted ones that meet the second.
    pub(super) fn rows(
        &self,
        live: &str,
        deleted: &str,
        values: &[&dyn rusqlite::ToSql],
    ) -> Result<Vec<Row>, Error> {
        let mut rows = self.live_rows(live, values)?;
        rows.extend(self.deleted_rows(deleted, values)?);
        Ok(rows)
    }

    fn live_rows(&self, condition: &str, values: impl Params) -> Result<Vec<Row>, Error> {
        let query = format!("SELECT {GAME} FROM games WHERE deleted_at IS NULL AND {condition}");
        self.all(&query, values, |row| columns::summary(row).map(Row::Live))
    }

    fn deleted_rows(&self, condition: &str, values: impl Params) -> Result<Vec<Row>, Error> {
        let kept = |row: &rusqlite::Row| {
            Ok(Kept { game: columns::summary(row)?, since_unix_ms: row.get(GAME_WIDTH)? })
        };
        let deleted = |row: &rusqlite::Row| {
            let json = columns::text(row, 0)?.unwrap_or_default();
            let deletion: Deletion = serde_json::from_str(json).map_err(|_| Error::Damaged)?;
            let query = format!("SELECT {GAME}, deleted_at FROM games WHERE uid = ?");
            Ok(Row::Deleted { kept: self.one(&query, [deletion.id.as_str()], kept)?, deletion })
        };
        self.all(&format!("SELECT deletion FROM deletions WHERE {condition}"), values, deleted)
    }

    /// `None` if they are missing or damaged.
    pub(super) fn moves(&self, id: &GameId) -> Result<Option<Moves>, Error> {
        let query = "SELECT id, (SELECT layouts.mines FROM layouts WHERE game = id),
                                (SELECT events FROM inputs WHERE game = id) FROM games WHERE uid = ?";
        let parts = |row: &rusqlite::Row| Ok((row.get::<_, i64>(0)?, row.get(1)?, row.get(2)?));
        let Some((number, layout, whole)) = self.one(query, [id.as_str()], parts)? else {
            return Ok(None);
        };
        let event = |row: &rusqlite::Row| {
            let time_ms = row.get(0)?;
            let input = codec::decode(row.get(1)?, Point { x: row.get(2)?, y: row.get(3)? });
            Ok(input.map(|input| Event { time_ms, input }))
        };
        let query = "SELECT time_ms, kind, x, y FROM events WHERE game = ? ORDER BY number";
        let appended: Option<Vec<Event>> = self.all(query, [number], event)?.into_iter().collect();
        Ok(appended.and_then(|appended| Moves::join(layout, whole, &appended).ok()))
    }

    pub(super) fn all<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&rusqlite::Row) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.connection.prepare_cached(query)?.query_and_then(values, read)?.collect()
    }

    pub(super) fn one<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&rusqlite::Row) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.connection.prepare_cached(query)?.query_and_then(values, read)?.next().transpose()
    }
}
