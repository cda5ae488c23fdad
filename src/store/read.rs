//! Questions put to the records.

use std::collections::HashMap;

use rusqlite::{Row, params};
use saolei_app::keyword::Keyword;
use saolei_app::records::{
    BEST_PLACES, Blame, Entry, GameId, Header, Player, Record, Statistics, StoredGame, codec,
};
use saolei_app::setup::{Daily, Difficulty, Rules};
use saolei_core::{Event, Layout, Point, Size, Spec};

use super::database::Store;
use super::error::Error;

/// The columns that [`header`] reads, which must come first in the row.
const HEADER_COLUMNS: &str = "width, height, mines, mode, first_click, seed, start, daily, practice, interrupted, helped, player, difficulty";
const HEADER_WIDTH: usize = 13;

/// What losses that were left unjudged have since been put down to.
pub type Verdicts = HashMap<GameId, Blame>;

impl Store {
    /// Visits the finished games in the order they ended; only the `latest` ones, if given.
    fn for_each_entry(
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

    /// `verdicts` count even if they could not be stored.
    pub fn statistics(&self, verdicts: &Verdicts) -> Result<Statistics, Error> {
        let mut statistics = Statistics::default();
        self.for_each_entry(None, |entry| {
            let blame = entry.blame.or_else(|| verdicts.get(&entry.id).copied());
            statistics.add(&Entry { blame, ..entry });
        })?;
        Ok(statistics)
    }

    /// The finished game with this id. An unfinished one would give its mines away.
    pub fn record(&self, id: GameId) -> Result<Option<Record>, Error> {
        self.load(id, true)?.map(|stored| stored.into_record().ok_or(Error::Damaged)).transpose()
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
            Ok(Event { time_ms: row.get(0)?, input: input.ok_or(Error::Damaged)? })
        };
        self.connection.prepare_cached(query)?.query_and_then([id], event)?.collect()
    }

    /// The unfinished games that `player` may continue, in the order to try them.
    pub(super) fn unfinished(&self, player: Player) -> Result<Vec<GameId>, Error> {
        let query = "SELECT id FROM games WHERE result IS NULL AND player = ? ORDER BY id DESC";
        let (mut statement, mut ids) = (self.connection.prepare(query)?, Vec::new());
        for owner in player.resumes() {
            for id in statement.query_map([owner.keyword()], |row| row.get(0))? {
                ids.push(id?);
            }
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

fn header(row: &Row) -> Result<Header, Error> {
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
    })
}

fn text<'a>(row: &'a Row, column: usize) -> Result<Option<&'a str>, Error> {
    row.get_ref(column)?.as_str_or_null().map_err(|_| Error::Damaged)
}

pub(super) fn keyword<K: Keyword>(row: &Row, column: usize) -> Result<K, Error> {
    text(row, column)?.and_then(K::from_keyword).ok_or(Error::Damaged)
}
