//! The trainer's part of the records: attempts, and the analyses of games.

use rusqlite::{Row, params};
use saolei_app::train::GameAnalysis;
use saolei_records::keyword::Keyword;
use saolei_records::{Attempt, GameId, Player};

use super::columns::{self, ATTEMPT};
use super::database::Store;
use super::error::Error;

/// The games that feed the coach, oldest first, each with its analysis once it has one.
pub type Analyses = Vec<(GameId, Option<GameAnalysis>)>;

impl Store {
    /// Oldest first.
    pub fn attempts(&self) -> Result<Vec<Attempt>, Error> {
        let query = format!("SELECT {ATTEMPT} FROM attempts ORDER BY made_at, puzzle");
        self.all(&query, [], columns::attempt)
    }

    /// Practice games are among them, and those of programs are not.
    pub fn analyses(&self) -> Result<Analyses, Error> {
        let query =
            "SELECT uid, analysis FROM games LEFT JOIN analyses ON game = id AND version = ?
                     WHERE result IS NOT NULL AND deleted_at IS NULL AND player = ?
                     ORDER BY ended_at, id";
        let game = |row: &Row| {
            let bytes = row.get_ref(1)?.as_blob_or_null().map_err(|_| Error::Damaged)?;
            Ok((columns::id(row, 0)?, bytes.and_then(|bytes| postcard::from_bytes(bytes).ok())))
        };
        self.all(query, params![GameAnalysis::VERSION, Player::Person.keyword()], game)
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
