//! The trainer's part of the records: attempts, and the analyses of games.

use rusqlite::{Row, params};
use saolei_app::coach::GameAnalysis;
use saolei_records::{Attempt, Entry, GameId};

use super::columns::{self, ATTEMPT};
use super::database::Store;
use super::error::Error;

/// The games that feed the coach, oldest first, each with its analysis once it has one.
pub type Analyses = Vec<(Entry, Option<GameAnalysis>)>;

impl Store {
    /// Oldest first.
    pub fn attempts(&self) -> Result<Vec<Attempt>, Error> {
        let query = format!("SELECT {ATTEMPT} FROM attempts ORDER BY made_at, puzzle");
        self.all(&query, [], columns::attempt)
    }

    /// Of the games that `choose` picks from all that are finished.
    pub fn analyses(&self, choose: fn(&[Entry]) -> Vec<&Entry>) -> Result<Analyses, Error> {
        let _snapshot = self.snapshot()?;
        let query =
            "SELECT analysis FROM games JOIN analyses ON game = id WHERE uid = ? AND version = ?";
        let read = |row: &Row| {
            let bytes = row.get_ref(0)?.as_blob().map_err(|_| Error::Damaged)?;
            Ok(postcard::from_bytes(bytes).ok())
        };
        let game = |entry: &Entry| {
            let found = self.all(query, params![entry.id.as_str(), GameAnalysis::VERSION], read)?;
            Ok((entry.clone(), found.into_iter().flatten().next()))
        };
        choose(&self.entries()?).into_iter().map(game).collect()
    }

    /// Analyses are only a cache, so this gives up at once if another program is writing.
    pub fn put_analyses<'a>(
        &self,
        analyses: impl IntoIterator<Item = (&'a GameId, &'a GameAnalysis)>,
    ) -> Result<(), Error> {
        let put = |(id, analysis): (&GameId, &GameAnalysis)| {
            let bytes = postcard::to_allocvec(analysis).map_err(|_| Error::Damaged)?;
            let put = "INSERT OR REPLACE INTO analyses (game, version, analysis)
                       SELECT id, ?, ? FROM games WHERE uid = ?";
            self.execute(put, params![GameAnalysis::VERSION, bytes, id.as_str()]).map(drop)
        };
        self.unless_busy(|| self.in_transaction(|| analyses.into_iter().try_for_each(put)))
    }
}
