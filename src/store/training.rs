//! The trainer's part of the records: attempts, and the analyses of games.

use rusqlite::{Row, params};
use saolei_app::train::GameAnalysis;
use saolei_records::keyword::Keyword;
use saolei_records::{Attempt, GameId, Player, PuzzleId};

use super::database::Store;
use super::error::Error;
use super::import::ImportId;
use super::read::keyword;

/// The games that feed the coach, oldest first, each with its analysis once it has one.
pub type Analyses = Vec<(GameId, Option<GameAnalysis>)>;

impl Store {
    /// Oldest first.
    pub fn attempts(&self) -> Result<Vec<Attempt>, Error> {
        let query = "SELECT made_at, began_at, kind, puzzle, technique, rating, correct, time_ms
                     FROM attempts ORDER BY made_at, puzzle";
        let attempt = |row: &Row| {
            Ok(Attempt {
                unix_ms: row.get(0)?,
                began_unix_ms: row.get(1)?,
                kind: keyword(row, 2)?,
                puzzle: PuzzleId(row.get(3)?),
                technique: keyword(row, 4)?,
                puzzle_rating: row.get(5)?,
                correct: row.get(6)?,
                time_ms: row.get(7)?,
            })
        };
        self.connection.prepare(query)?.query_and_then([], attempt)?.collect()
    }

    /// Returns whether it is new.
    pub(super) fn insert_attempt(
        &self,
        attempt: &Attempt,
        added_by: Option<ImportId>,
    ) -> Result<bool, Error> {
        let added = self.execute(
            "INSERT OR IGNORE INTO attempts
                 (made_at, began_at, kind, puzzle, technique, rating, correct, time_ms, added_by)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                attempt.unix_ms,
                attempt.began_unix_ms,
                attempt.kind.keyword(),
                attempt.puzzle.0,
                attempt.technique.keyword(),
                attempt.puzzle_rating,
                attempt.correct,
                attempt.time_ms,
                added_by,
            ],
        )?;
        Ok(added > 0)
    }

    /// Practice games are among them, and those of programs are not.
    pub fn analyses(&self) -> Result<Analyses, Error> {
        let query = "SELECT id, analysis FROM games LEFT JOIN analyses ON game = id AND version = ?
                     WHERE result IS NOT NULL AND player = ? ORDER BY ended_at, id";
        let game = |row: &Row| {
            let bytes = row.get_ref(1)?.as_blob_or_null().map_err(|_| Error::Damaged)?;
            Ok((row.get(0)?, bytes.and_then(|bytes| postcard::from_bytes(bytes).ok())))
        };
        let values = params![GameAnalysis::VERSION, Player::Person.keyword()];
        self.connection.prepare(query)?.query_and_then(values, game)?.collect()
    }

    pub fn put_analysis(&self, id: GameId, analysis: &GameAnalysis) -> Result<(), Error> {
        let bytes = postcard::to_allocvec(analysis).map_err(|_| Error::Damaged)?;
        let put = "INSERT OR REPLACE INTO analyses (game, version, analysis) VALUES (?, ?, ?)";
        self.connection.execute(put, params![id, GameAnalysis::VERSION, bytes])?;
        Ok(())
    }
}
