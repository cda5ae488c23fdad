//! Questions put to the records.

use jiff::civil::Date;
use rusqlite::{OptionalExtension, Row, params};
use saolei_core::{Event, Layout, Point, Replay, Spec};

use super::codec::{self, HEADER_COLUMNS, HEADER_WIDTH};
use super::{Blame, Error, GameId, Outcome, Store};
use crate::midend::{Header, Rules};

/// A finished game, without its layout and input.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub id: GameId,
    pub header: Header,
    pub outcome: Outcome,
    pub ended_unix_ms: i64,
    pub time_ms: u64,
    pub bbbv: usize,
    pub solved: usize,
    pub clicks: u32,
    pub blame: Option<Blame>,
}

/// A game that can be watched and reviewed.
#[derive(Clone, Debug)]
pub struct Record {
    pub header: Header,
    pub replay: Replay,
}

/// A game as it stands in the database.
pub(super) struct Stored {
    pub header: Header,
    pub layout: Option<Layout>,
    pub events: Vec<Event>,
    pub began_unix_ms: u64,
    pub finished: bool,
}

impl Store {
    /// Visits the finished games in the order they ended; only the `latest` ones, if given.
    pub fn for_each_entry(
        &self,
        latest: Option<usize>,
        mut visit: impl FnMut(Entry),
    ) -> Result<(), Error> {
        let all = format!(
            "SELECT {HEADER_COLUMNS}, id, result, ended_at, time_ms, bbbv, bbbv_solved, clicks, blame
             FROM games WHERE result IS NOT NULL"
        );
        let chosen = match latest.and_then(|count| i64::try_from(count).ok()) {
            Some(count) => {
                format!("SELECT * FROM ({all} ORDER BY ended_at DESC, id DESC LIMIT {count})")
            }
            None => all,
        };
        let mut statement = self.connection.prepare(&format!("{chosen} ORDER BY ended_at, id"))?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            visit(entry(row)?);
        }
        Ok(())
    }

    pub fn entries(&self, latest: Option<usize>) -> Result<Vec<Entry>, Error> {
        let mut entries = Vec::new();
        self.for_each_entry(latest, |entry| entries.push(entry))?;
        Ok(entries)
    }

    /// The finished game with this id. An unfinished one would give its mines away.
    pub fn record(&self, id: GameId) -> Result<Option<Record>, Error> {
        let Some(stored) = self.load(id)?.filter(|stored| stored.finished) else { return Ok(None) };
        let mut replay = Replay::new(stored.layout.ok_or(Error::Damaged)?, stored.events);
        replay.mode = stored.header.rules.mode();
        replay.practice = stored.header.practice;
        replay.began_unix_ms = Some(stored.began_unix_ms);
        Ok(Some(Record { header: stored.header, replay }))
    }

    pub(super) fn load(&self, id: GameId) -> Result<Option<Stored>, Error> {
        let mut statement = self.connection.prepare(&format!(
            "SELECT {HEADER_COLUMNS}, began_at, result IS NOT NULL,
                    (SELECT layouts.mines FROM layouts WHERE game = id)
             FROM games WHERE id = ?"
        ))?;
        let mut rows = statement.query([id])?;
        let Some(row) = rows.next()? else { return Ok(None) };
        let header = codec::header(row)?;
        let mines: Option<Vec<u8>> = row.get(HEADER_WIDTH + 2)?;
        Ok(Some(Stored {
            header,
            layout: mines.map(|bytes| codec::unpack(&bytes, header.rules.spec)).transpose()?,
            events: self.events(id)?,
            began_unix_ms: row.get(HEADER_WIDTH)?,
            finished: row.get(HEADER_WIDTH + 1)?,
        }))
    }

    fn events(&self, id: GameId) -> Result<Vec<Event>, Error> {
        let query = "SELECT time_ms, kind, x, y FROM events WHERE game = ? ORDER BY number";
        let event = |row: &Row| {
            let input = codec::decode(row.get(1)?, Point { x: row.get(2)?, y: row.get(3)? })?;
            Ok(Event { time_ms: row.get(0)?, input })
        };
        self.connection.prepare(query)?.query_and_then([id], event)?.collect()
    }

    /// The unfinished games, newest first.
    pub(super) fn unfinished(&self) -> Result<Vec<GameId>, Error> {
        let query = "SELECT id FROM games WHERE result IS NULL ORDER BY id DESC";
        self.connection.prepare(query)?.query_and_then([], |row| Ok(row.get(0)?))?.collect()
    }

    pub(super) fn best_time_ms(&self, rules: Rules) -> Result<Option<u64>, Error> {
        let query = "SELECT min(time_ms) FROM games
                     WHERE (width, height, mines, mode, first_click) = (?, ?, ?, ?, ?)
                       AND result = 'won' AND NOT practice AND NOT interrupted";
        let (size, mines) = (rules.spec.size(), rules.spec.mines());
        let (mode, first_click) = (rules.mode().keyword(), rules.first_click().keyword());
        let values = params![size.width(), size.height(), mines, mode, first_click];
        Ok(self.connection.query_row(query, values, |row| row.get(0))?)
    }

    pub(super) fn has_daily(&self, date: Date, spec: Spec) -> Result<bool, Error> {
        let query = "SELECT 1 FROM games WHERE daily = ? AND (width, height, mines) = (?, ?, ?)";
        let values =
            params![date.to_string(), spec.size().width(), spec.size().height(), spec.mines()];
        Ok(self.connection.query_row(query, values, |_| Ok(())).optional()?.is_some())
    }
}

fn entry(row: &Row) -> Result<Entry, Error> {
    Ok(Entry {
        header: codec::header(row)?,
        id: row.get(HEADER_WIDTH)?,
        outcome: codec::required(row, HEADER_WIDTH + 1)?,
        ended_unix_ms: row.get(HEADER_WIDTH + 2)?,
        time_ms: row.get(HEADER_WIDTH + 3)?,
        bbbv: row.get(HEADER_WIDTH + 4)?,
        solved: row.get(HEADER_WIDTH + 5)?,
        clicks: row.get(HEADER_WIDTH + 6)?,
        blame: codec::keyword(row, HEADER_WIDTH + 7)?,
    })
}
