//! Questions put to the records.

use std::collections::HashMap;

use rusqlite::{OptionalExtension, Params, Row, params};
use saolei_core::{Event, Layout, Point, Size, Spec};
use saolei_records::keyword::Keyword;
use saolei_records::{
    BEST_PLACES, Blame, Daily, Difficulty, Entry, GameId, Header, Player, Record, Rules,
    StoredGame, codec, packed,
};

use super::database::Store;
use super::error::Error;

/// The columns that [`header`] reads, which must come first in the row.
pub(super) const HEADER_COLUMNS: &str = "width, height, mines, mode, first_click, seed, start, daily, practice, interrupted, helped, player, difficulty";
pub(super) const HEADER_WIDTH: usize = 13;
/// The columns that [`entry`] reads, which follow those.
const ENTRY_COLUMNS: &str = "id, result, ended_at, time_ms, bbbv, bbbv_solved, clicks, blame, imported_name IS NOT NULL, no_flags IS 1";

/// What losses that were left unjudged have since been put down to.
pub type Verdicts = HashMap<GameId, Blame>;

impl Store {
    /// The finished games, in the order they ended.
    pub fn entries(&self) -> Result<Vec<Entry>, Error> {
        let summaries = self.missing_summaries()?;
        // Summaries that cannot be stored are worked out again the next time.
        let _ = self.put_summaries(&summaries);
        let summaries: HashMap<_, _> = summaries.into_iter().collect();
        let query =
            format!("SELECT {HEADER_COLUMNS}, {ENTRY_COLUMNS} FROM games WHERE result IS NOT NULL");
        let mut statement = self.connection.prepare(&query)?;
        let mut entries = statement.query_and_then([], entry)?.collect::<Result<Vec<_>, _>>()?;
        for entry in &mut entries {
            entry.no_flags |= summaries.get(&entry.id).is_some_and(|summary| summary.no_flags);
        }
        entries.sort_by_key(|entry| (entry.ended_unix_ms, entry.id));
        Ok(entries)
    }

    /// The game that ended last.
    pub fn last_id(&self) -> Result<Option<GameId>, Error> {
        let query =
            "SELECT id FROM games WHERE result IS NOT NULL ORDER BY ended_at DESC, id DESC LIMIT 1";
        Ok(self.ids(query, [])?.pop())
    }

    /// `None` unless the game is finished.
    pub(super) fn entry(&self, id: GameId) -> Result<Option<Entry>, Error> {
        let mut statement = self.connection.prepare_cached(&format!(
            "SELECT {HEADER_COLUMNS}, {ENTRY_COLUMNS} FROM games WHERE id = ? AND result IS NOT NULL"
        ))?;
        statement.query_and_then([id], entry)?.next().transpose()
    }

    /// The first column of each row.
    pub(super) fn ids(&self, query: &str, values: impl Params) -> Result<Vec<GameId>, Error> {
        let mut statement = self.connection.prepare_cached(query)?;
        Ok(statement.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    /// The finished game with this id. An unfinished one would give its mines away.
    pub fn record(&self, id: GameId) -> Result<Option<Record>, Error> {
        let Some(stored) = self.load(id, true)? else { return Ok(None) };
        let mut record = stored.into_record().ok_or(Error::Damaged)?;
        record.set_imported_name(self.names(id)?.1);
        Ok(Some(record))
    }

    /// The game with this id, if it is as `is_finished` says.
    pub(super) fn load(&self, id: GameId, is_finished: bool) -> Result<Option<StoredGame>, Error> {
        let mut statement = self.connection.prepare_cached(&format!(
            "SELECT {HEADER_COLUMNS}, began_at, (SELECT layouts.mines FROM layouts WHERE game = id)
             FROM games WHERE id = ? AND (result IS NOT NULL) = ?"
        ))?;
        let mut rows = statement.query(params![id, is_finished])?;
        let Some(row) = rows.next()? else { return Ok(None) };
        let header = header(row)?;
        let unpack =
            |bytes: Vec<u8>| codec::unpack(&bytes, header.rules.spec).ok_or(Error::Damaged);
        Ok(Some(StoredGame {
            header,
            layout: row.get::<_, Option<Vec<u8>>>(HEADER_WIDTH + 1)?.map(unpack).transpose()?,
            events: self.events(id)?,
            began_unix_ms: row.get(HEADER_WIDTH)?,
        }))
    }

    fn events(&self, id: GameId) -> Result<Vec<Event>, Error> {
        let query = "SELECT time_ms, kind, x, y FROM events WHERE game = ? ORDER BY number";
        let event = |row: &Row| {
            let input = codec::decode(row.get(1)?, Point { x: row.get(2)?, y: row.get(3)? });
            Ok::<_, Error>(Event { time_ms: row.get(0)?, input: input.ok_or(Error::Damaged)? })
        };
        let mut imported =
            self.connection.prepare_cached("SELECT events FROM inputs WHERE game = ?")?;
        let mut events =
            match imported.query_row([id], |row| row.get::<_, Vec<u8>>(0)).optional()? {
                Some(bytes) => packed::unpack(&bytes).ok_or(Error::Damaged)?,
                None => Vec::new(),
            };
        for event in self.connection.prepare_cached(query)?.query_and_then([id], event)? {
            events.push(event?);
        }
        Ok(events)
    }

    /// The unfinished games that `player` may continue, in the order to try them.
    pub(super) fn unfinished(&self, player: Player) -> Result<Vec<GameId>, Error> {
        let query = "SELECT id FROM games WHERE result IS NULL AND player = ?
                     ORDER BY began_at DESC, id DESC";
        let mut ids = Vec::new();
        for owner in player.resumes() {
            ids.extend(self.ids(query, [owner.keyword()])?);
        }
        Ok(ids)
    }

    /// How many best times under `rules` are at most `time_ms`, up to the length of a list.
    pub(super) fn wins_ahead(&self, rules: Rules, time_ms: u64) -> Result<usize, Error> {
        let query = "SELECT count(*) FROM (SELECT 1 FROM games
                     WHERE (width, height, mines, mode, first_click) = (?, ?, ?, ?, ?)
                       AND (?6 IS NULL OR difficulty = ?6) AND time_ms <= ?7
                       AND result = 'won' AND NOT practice AND NOT interrupted LIMIT ?8)";
        let (size, mines) = (rules.spec.size(), rules.spec.mines());
        let (mode, first_click) = (rules.mode().keyword(), rules.first_click().keyword());
        let grade = rules.difficulty().map(Keyword::keyword);
        let values = params![
            size.width(),
            size.height(),
            mines,
            mode,
            first_click,
            grade,
            time_ms,
            BEST_PLACES
        ];
        Ok(self.connection.query_row(query, values, |row| row.get(0))?)
    }

    pub(super) fn is_practice(&self, id: GameId) -> Result<bool, Error> {
        let mut statement =
            self.connection.prepare_cached("SELECT practice FROM games WHERE id = ?")?;
        Ok(statement.query_row([id], |row| row.get(0))?)
    }

    pub(super) fn has_seen(&self, layout: &Layout) -> Result<bool, Error> {
        let mut statement =
            self.connection.prepare("SELECT 1 FROM seen WHERE (width, mines) = (?, ?)")?;
        Ok(statement.exists(params![layout.size().width(), codec::pack(layout)])?)
    }
}

pub(super) fn header(row: &Row) -> Result<Header, Error> {
    let (size, mines) = (Size::new(row.get(0)?, row.get(1)?), row.get(2)?);
    let spec = size.and_then(|size| Spec::new(size, mines)).map_err(|_| Error::Damaged)?;
    let start = row.get::<_, Option<usize>>(6)?.filter(|&index| index < spec.size().area());
    Ok(Header {
        rules: Rules::new(spec, keyword(row, 4)?, keyword(row, 3)?)
            .graded(text(row, 12)?.and_then(Difficulty::from_keyword)),
        seed: row.get::<_, Option<i64>>(5)?.map(i64::cast_unsigned),
        start: start.map(|index| spec.size().cell(index)),
        daily: text(row, 7)?.and_then(Daily::parse),
        practice: row.get(8)?,
        interrupted: row.get(9)?,
        helped: row.get(10)?,
        player: keyword(row, 11)?,
    })
}

fn entry(row: &Row) -> Result<Entry, Error> {
    Ok(Entry {
        header: header(row)?,
        id: row.get(HEADER_WIDTH)?,
        outcome: keyword(row, HEADER_WIDTH + 1)?,
        ended_unix_ms: row.get(HEADER_WIDTH + 2)?,
        time_ms: row.get(HEADER_WIDTH + 3)?,
        bbbv: row.get(HEADER_WIDTH + 4)?,
        solved: row.get(HEADER_WIDTH + 5)?,
        clicks: row.get(HEADER_WIDTH + 6)?,
        blame: text(row, HEADER_WIDTH + 7)?.and_then(Blame::from_keyword),
        imported: row.get(HEADER_WIDTH + 8)?,
        no_flags: row.get(HEADER_WIDTH + 9)?,
    })
}

fn text<'a>(row: &'a Row, column: usize) -> Result<Option<&'a str>, Error> {
    row.get_ref(column)?.as_str_or_null().map_err(|_| Error::Damaged)
}

pub(super) fn keyword<K: Keyword>(row: &Row, column: usize) -> Result<K, Error> {
    text(row, column)?.and_then(K::from_keyword).ok_or(Error::Damaged)
}
