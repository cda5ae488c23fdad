//! Adding games from files to the records, and taking games out again.

use std::path::Path;
use std::time::Duration;

use rusqlite::params;
use saolei_records::backup::Item;
use saolei_records::import::{Report, Taken};
use saolei_records::portable::{DailyGame, PortableGame, late_dailies};
use saolei_records::{Daily, GameId};

use super::database::Store;
use super::error::Error;
use super::lock::GameLock;
use super::read::{HEADER_COLUMNS, HEADER_WIDTH, header};

/// One run of `saolei import`. Later runs have greater ids.
pub type ImportId = i64;

/// Another import keeps the database busy nearly all the time, with short gaps.
const WAIT: Duration = Duration::from_secs(60);

/// Each call stores all that it is given or nothing, so stopping leaves only whole games.
pub struct Import {
    store: Store,
    id: ImportId,
}

impl Import {
    pub fn begin(folder: &Path, now_unix_ms: i64) -> Result<Self, Error> {
        let store = Store::create(folder, WAIT)?;
        store.put_summaries(&store.missing_summaries()?)?;
        let id = store.latest_import()?.map_or(now_unix_ms, |latest| now_unix_ms.max(latest + 1));
        Ok(Self { store, id })
    }

    /// Adds games from replay files. Unlike a backup, a replay never replaces a stored copy.
    pub fn add_replays(&self, games: &[PortableGame], report: &mut Report) -> Result<(), Error> {
        let (store, mut counted) = (&self.store, report.clone());
        let transaction = store.transaction()?;
        for game in games {
            let is_new = store.copies_of(game)?.is_empty();
            if is_new {
                store.insert_portable(None, game, Some(self.id))?;
                let could_be_daily = game.layout.as_ref().filter(|layout| Daily::could_be(layout));
                could_be_daily.map(|layout| store.insert_seen(layout)).transpose()?;
            }
            counted.count_replay(game, Some(if is_new { Taken::Added } else { Taken::Duplicate }));
        }
        transaction.commit()?;
        *report = counted;
        Ok(())
    }

    pub fn merge(&self, items: Vec<Item>, report: &mut Report) -> Result<(), Error> {
        let (store, mut counted) = (&self.store, report.clone());
        let (transaction, mut locks, mut has_dailies) = (store.transaction()?, Vec::new(), false);
        for item in items {
            match item {
                Item::Game(game) => {
                    has_dailies |= game.header.daily.is_some();
                    counted.count(self.merge_game(*game, &mut locks)?);
                }
                Item::Attempt(attempt) => {
                    counted.attempts += usize::from(store.insert_attempt(&attempt, Some(self.id))?);
                }
                Item::Seen(layout) => _ = store.insert_seen(&layout)?,
            }
        }
        for id in if has_dailies { late_dailies(&store.dailies()?) } else { Vec::new() } {
            let mark = "UPDATE games SET (practice, made_practice_by) = (1, ?) WHERE id = ?";
            store.execute(mark, params![self.id, id])?;
        }
        transaction.commit()?;
        *report = counted;
        Ok(())
    }

    /// `locks` keep other windows from continuing a replaced game until the change is committed.
    fn merge_game(&self, game: PortableGame, locks: &mut Vec<GameLock>) -> Result<Taken, Error> {
        let store = &self.store;
        let ids = store.copies_of(&game)?;
        let copies = ids.iter().map(|&id| store.portable(id)).collect::<Result<Vec<_>, _>>()?;
        let Some(game) = game.merge(&copies) else { return Ok(Taken::Duplicate) };
        let Some(&first) = ids.first() else {
            store.insert_portable(None, &game, Some(self.id))?;
            return Ok(Taken::Added);
        };
        for (&id, _) in ids.iter().zip(&copies).filter(|(_, copy)| copy.end.is_none()) {
            let Some(lock) = GameLock::acquire(&store.folder, id)? else { return Ok(Taken::InUse) };
            locks.push(lock);
        }
        // The game was here before, so undoing this import must not remove it.
        let query = format!("SELECT added_by FROM games WHERE id = ? AND added_by AND {UNTOUCHED}");
        let added_by = store.ids(&query, [first])?.pop();
        ids.iter().try_for_each(|&id| store.delete(id))?;
        store.insert_portable(Some(first), &game, added_by)?;
        Ok(Taken::Updated)
    }
}

/// A condition on a game that was imported: nobody has played on in it here.
const UNTOUCHED: &str = "NOT EXISTS (SELECT 1 FROM events WHERE game = id)";

/// How many games and attempts were taken out.
pub struct Undone {
    pub games: usize,
    pub attempts: usize,
}

impl Store {
    fn latest_import(&self) -> Result<Option<ImportId>, Error> {
        let query = "SELECT max(id) FROM (SELECT max(added_by) AS id FROM games
                     UNION SELECT max(added_by) FROM attempts)";
        Ok(self.connection.query_row(query, [], |row| row.get(0))?)
    }

    /// Takes out what the latest import added. `None` if no import has left anything.
    pub fn undo_import(&self) -> Result<Option<Undone>, Error> {
        let transaction = self.transaction()?;
        let Some(import) = self.latest_import()? else { return Ok(None) };
        let mut locks = Vec::new();
        for id in
            self.ids("SELECT id FROM games WHERE result IS NULL AND added_by = ?", [import])?
        {
            match GameLock::acquire(&self.folder, id)? {
                Some(lock) => locks.push(lock),
                None => _ = self.execute("UPDATE games SET added_by = NULL WHERE id = ?", [id])?,
            }
        }
        let games = self
            .execute(&format!("DELETE FROM games WHERE added_by = ? AND {UNTOUCHED}"), [import])?;
        let attempts = self.execute("DELETE FROM attempts WHERE added_by = ?", [import])?;
        self.execute("UPDATE games SET added_by = NULL WHERE added_by = ?", [import])?;
        // A daily that was won with help since then stays practice.
        self.execute(
            "UPDATE games SET (practice, made_practice_by) = (helped AND result IS 'won', NULL)
             WHERE made_practice_by = ?",
            [import],
        )?;
        transaction.commit()?;
        Ok(Some(Undone { games, attempts }))
    }

    /// Whether there was such a finished game.
    pub fn delete_finished(&self, id: GameId) -> Result<bool, Error> {
        Ok(self.execute("DELETE FROM games WHERE id = ? AND result IS NOT NULL", [id])? > 0)
    }

    fn dailies(&self) -> Result<Vec<DailyGame<GameId>>, Error> {
        let query = format!(
            "SELECT {HEADER_COLUMNS}, id, uid, began_at, ended_at FROM games WHERE daily IS NOT NULL"
        );
        let game = |row: &rusqlite::Row| {
            Ok(DailyGame {
                header: header(row)?,
                id: row.get(HEADER_WIDTH)?,
                uid: row.get(HEADER_WIDTH + 1)?,
                began_unix_ms: row.get(HEADER_WIDTH + 2)?,
                ended_unix_ms: row.get(HEADER_WIDTH + 3)?,
            })
        };
        self.connection.prepare_cached(&query)?.query_and_then([], game)?.collect()
    }
}
