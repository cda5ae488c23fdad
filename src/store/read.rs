//! Listing what is stored.

use saolei_records::backup::Contents;
use saolei_records::changes::{Purge, VerifyStored};
use saolei_records::days::Days;
use saolei_records::keyword::Keyword;
use saolei_records::plan::{Fact, Read};
use saolei_records::{
    Daily, Entry, Game, GameId, Kept, Player, Record, Row, SeenLayout, Summary, history,
};

use super::columns::{self, GAME};
use super::database::Store;
use super::error::Error;

/// The number by which the history lists a game.
pub type Number = u64;

/// So many games are verified in one transaction. A game in another window waits only that long.
const VERIFIED_TOGETHER: usize = 64;

/// The records as they were at one moment.
pub struct Snapshot<'a> {
    store: &'a Store,
    _reading: rusqlite::Transaction<'a>,
}

impl Snapshot<'_> {
    pub fn contents(&self) -> Result<Contents, Error> {
        let seen = |row: &rusqlite::Row| Ok(SeenLayout { width: row.get(0)?, mines: row.get(1)? });
        Ok(Contents {
            rows: self.store.rows("true", "true", &[])?,
            attempts: self.store.attempts()?,
            seen: self.store.all("SELECT width, mines FROM seen", [], seen)?,
        })
    }

    /// `None` if its moves are damaged.
    pub fn game(&self, summary: Summary) -> Result<Option<Game>, Error> {
        let moves = self.store.moves(&summary.id)?.filter(|_| summary.trail.is_some());
        Ok(moves.map(|moves| Game { summary, moves }))
    }
}

impl Store {
    /// Verifies the games that an earlier release stored, and drops those that were deleted long ago.
    pub fn tidy(&self, now_unix_ms: u64) -> Result<(), Error> {
        let query = "SELECT uid FROM games WHERE digest IS NULL";
        for ids in self.all(query, [], |row| columns::id(row, 0))?.chunks(VERIFIED_TOGETHER) {
            self.run(&VerifyStored(ids.to_vec()))?;
        }
        let purge = Purge { now_unix_ms };
        if self.ask(&purge)?.writes.is_empty() { Ok(()) } else { self.run(&purge) }
    }

    /// The finished games, in the order they ended.
    pub fn entries(&self) -> Result<Vec<Entry>, Error> {
        // If the store cannot be tidied now, its games are listed as they stand.
        let _ = self.tidy(super::now_unix_ms());
        let query = format!("SELECT {GAME} FROM games WHERE deleted_at IS NULL");
        let games = self.all(&query, [], columns::summary)?;
        let mut entries: Vec<_> = games.into_iter().filter_map(Summary::finished).collect();
        history::sort(&mut entries);
        Ok(entries)
    }

    /// The daily boards and puzzles that have been tried.
    pub fn days(&self) -> Result<Days, Error> {
        let _ = self.tidy(super::now_unix_ms());
        let query =
            format!("SELECT {GAME} FROM games WHERE daily IS NOT NULL AND deleted_at IS NULL");
        Ok(Days::new(self.all(&query, [], columns::summary)?, &self.attempts()?))
    }

    /// Whether any board or the puzzle of this date has been begun.
    pub fn has_tried(&self, date: Daily) -> Result<bool, Error> {
        let query = "SELECT 1 FROM games WHERE daily = ?1 UNION ALL SELECT 1 FROM attempts WHERE daily = ?1";
        Ok(self.one(query, [date.to_string()], |_| Ok(()))?.is_some())
    }

    /// The deleted games that can be restored.
    pub fn kept(&self) -> Result<Vec<Kept>, Error> {
        let _ = self.tidy(super::now_unix_ms());
        let Fact::Rows(rows) = self.answer(&Read::Kept, &mut Vec::new())? else {
            return Ok(Vec::new());
        };
        Ok(rows.iter().filter_map(Row::kept).cloned().collect())
    }

    /// Fails unless every game could be verified that is not damaged.
    pub fn snapshot(&self) -> Result<Snapshot<'_>, Error> {
        let query = "SELECT 1 FROM games WHERE digest IS NULL";
        if self.one(query, [], |_| Ok(()))?.is_some() {
            self.tidy(super::now_unix_ms())?;
        }
        Ok(Snapshot { store: self, _reading: self.connection.unchecked_transaction()? })
    }

    /// The game that ended last.
    pub fn last_id(&self) -> Result<Option<GameId>, Error> {
        let query = "SELECT uid FROM games WHERE result IS NOT NULL AND deleted_at IS NULL
                     ORDER BY ended_at DESC, uid DESC LIMIT 1";
        self.one(query, [], |row| columns::id(row, 0))
    }

    /// The game that is listed under `number`, be it live or waiting to be restored.
    pub fn id_of(&self, number: Number) -> Result<Option<GameId>, Error> {
        let Ok(number) = i64::try_from(number) else { return Ok(None) };
        self.one("SELECT uid FROM games WHERE id = ?", [number], |row| columns::id(row, 0))
    }

    /// The finished game with this id. An unfinished one would give its mines away.
    pub fn record(&self, id: &GameId) -> Result<Option<Record>, Error> {
        let game = self.game(id)?.filter(|game| game.summary.end.is_some());
        Ok(game.map(|game| game.record()).transpose()?)
    }

    pub(super) fn game(&self, id: &GameId) -> Result<Option<Game>, Error> {
        let _reading = self.connection.unchecked_transaction()?;
        let query = format!("SELECT {GAME} FROM games WHERE uid = ? AND deleted_at IS NULL");
        let Some(summary) = self.one(&query, [id.as_str()], columns::summary)? else {
            return Ok(None);
        };
        Ok(Some(Game { summary, moves: self.moves(id)?.ok_or(Error::Damaged)? }))
    }

    /// The unfinished games that `player` may continue, in the order to try them.
    pub(super) fn unfinished(&self, player: Player) -> Result<Vec<GameId>, Error> {
        let query =
            "SELECT uid FROM games WHERE result IS NULL AND deleted_at IS NULL AND player = ?
                     ORDER BY coalesce(played_at, began_at) DESC, id DESC";
        let mut ids = Vec::new();
        for owner in player.resumes() {
            ids.extend(self.all(query, [owner.keyword()], |row| columns::id(row, 0))?);
        }
        Ok(ids)
    }
}
