//! Whole games in and out of the database, for imports and backups.

use rusqlite::params;
use saolei_records::backup::Item;
use saolei_records::keyword::Keyword;
use saolei_records::portable::{Ending, PortableGame, SAME_TIME_MS, Summary, seen_layout};
use saolei_records::{Attempt, Entry, GameId, Record, StoredGame, packed};

use super::database::Store;
use super::error::Error;
use super::import::ImportId;

/// All that a backup holds, as it was at one moment.
pub struct Snapshot<'a> {
    store: &'a Store,
    pub attempts: Vec<Attempt>,
    games: Vec<GameId>,
    _reading: rusqlite::Transaction<'a>,
}

impl Snapshot<'_> {
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// In an order that depends only on the contents, so that equal records give equal backups.
    pub fn items(&self) -> Result<impl Iterator<Item = Result<Item, Error>>, Error> {
        let games = self.games.iter().map(|&id| Ok(Item::Game(Box::new(self.store.portable(id)?))));
        let attempts = self.attempts.iter().copied().map(Item::Attempt);
        let query = "SELECT width, mines FROM seen ORDER BY width, mines";
        let mut statement = self.store.connection.prepare(query)?;
        let rows = statement.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let rows: Vec<(u16, Vec<u8>)> = rows.collect::<Result<_, _>>()?;
        let seen = rows.into_iter().filter_map(|(width, mines)| seen_layout(width, &mines));
        Ok(games.chain(attempts.chain(seen.map(Item::Seen)).map(Ok)))
    }
}

impl Store {
    pub fn snapshot(&self) -> Result<Snapshot<'_>, Error> {
        let reading = self.connection.unchecked_transaction()?;
        let games = self.ids("SELECT id FROM games ORDER BY began_at, uid", [])?;
        Ok(Snapshot { store: self, attempts: self.attempts()?, games, _reading: reading })
    }

    pub(super) fn portable(&self, id: GameId) -> Result<PortableGame, Error> {
        let entry = self.entry(id)?;
        let StoredGame { header, layout, events, began_unix_ms } =
            self.load(id, entry.is_some())?.ok_or(Error::Damaged)?;
        let ending = |entry: Entry| {
            let Entry { outcome, ended_unix_ms, time_ms, bbbv, solved, clicks, blame, .. } = entry;
            let summary = Summary::of(layout.as_ref().ok_or(Error::Damaged)?, &events).0;
            let end =
                Ending { outcome, ended_unix_ms, time_ms, bbbv, solved, clicks, blame, summary };
            Ok::<_, Error>(end)
        };
        let (uid, imported_name) = self.names(id)?;
        let (end, input) = (entry.map(ending).transpose()?, packed::pack(&events));
        Ok(PortableGame { uid, header, began_unix_ms, layout, input, end, imported_name })
    }

    /// The game's id in backups, and its player's name if it was imported.
    pub(super) fn names(&self, id: GameId) -> Result<(String, Option<String>), Error> {
        let query = "SELECT uid, imported_name FROM games WHERE id = ?";
        let mut statement = self.connection.prepare_cached(query)?;
        Ok(statement.query_row([id], |row| Ok((row.get(0)?, row.get(1)?)))?)
    }

    /// The stored copies of `game`.
    pub(super) fn copies_of(&self, game: &PortableGame) -> Result<Vec<GameId>, Error> {
        let query = "SELECT id FROM games WHERE uid = ?1 UNION SELECT id FROM games
                     WHERE result IS NOT NULL AND fingerprint = ?2 AND abs(time_ms - ?3) <= ?4
                       AND (?5 OR imported_name IS NOT NULL)";
        let (fingerprint, time_ms) =
            game.end.map(|end| (end.summary.fingerprint, end.time_ms)).unzip();
        let is_imported = game.imported_name.is_some();
        self.ids(query, params![game.uid, fingerprint, time_ms, SAME_TIME_MS, is_imported])
    }

    /// Stores `game` under `id`, or else under a new one.
    pub(super) fn insert_portable(
        &self,
        id: Option<GameId>,
        game: &PortableGame,
        added_by: Option<ImportId>,
    ) -> Result<(), Error> {
        let id = self.insert_game(id, &game.header, game.began_unix_ms.cast_signed())?;
        self.update_header(id, &game.header)?;
        let name = "UPDATE games SET (given_uid, imported_name, added_by) = (?, ?, ?) WHERE id = ?";
        self.execute(name, params![game.uid, game.imported_name, added_by, id])?;
        game.layout.iter().try_for_each(|layout| self.put_layout(id, layout))?;
        self.execute("INSERT INTO inputs (game, events) VALUES (?, ?)", params![id, game.input])?;
        let Some(end) = game.end else { return Ok(()) };
        self.execute(
            "UPDATE games SET (result, ended_at, time_ms, bbbv, bbbv_solved, clicks, blame,
                               fingerprint, no_flags) = (?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
            params![
                end.outcome.keyword(),
                end.ended_unix_ms,
                end.time_ms,
                end.bbbv,
                end.solved,
                end.clicks,
                end.blame.map(Keyword::keyword),
                end.summary.fingerprint,
                end.summary.no_flags,
                id,
            ],
        )?;
        Ok(())
    }

    /// Works out the summaries that finished games lack.
    pub(super) fn missing_summaries(&self) -> Result<Vec<(GameId, Summary)>, Error> {
        let query = "SELECT id FROM games WHERE result IS NOT NULL AND fingerprint IS NULL";
        let summary = |id| match self.record(id) {
            Ok(record) => record.map(|Record { replay, .. }| {
                Ok((id, Summary::of(&replay.layout, &replay.events).0))
            }),
            // One damaged game must not hide the history.
            Err(Error::Damaged) => None,
            Err(error) => Some(Err(error)),
        };
        self.ids(query, [])?.into_iter().filter_map(summary).collect()
    }

    pub(super) fn put_summaries(&self, summaries: &[(GameId, Summary)]) -> Result<(), Error> {
        if summaries.is_empty() {
            return Ok(());
        }
        let transaction = self.transaction()?;
        for (id, summary) in summaries {
            let put = "UPDATE games SET (fingerprint, no_flags) = (?, ?) WHERE id = ?";
            self.execute(put, params![summary.fingerprint, summary.no_flags, id])?;
        }
        Ok(transaction.commit()?)
    }
}
