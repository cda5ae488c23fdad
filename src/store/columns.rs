//! How games and answers lie in the columns of their tables.

use rusqlite::Row;
use saolei_core::{Size, Spec};
use saolei_records::keyword::Keyword;
use saolei_records::{
    Attempt, Blame, ClickCount, Daily, Difficulty, Ending, GameId, Header, Local, Name, Practice,
    PuzzleId, Rules, Summary, Trail,
};

use super::error::Error;

/// The columns that [`summary`] reads, which must come first in the row.
pub const GAME: &str = "uid, id, width, height, mines, mode, first_click, difficulty, seed, start,
    daily, player, practice, reasons, helped, interrupted, began_at, imported_name, revision,
    played_at, event_count, digest, has_opened, result, ended_at, time_ms, bbbv, bbbv_solved, clicks,
    blame, no_flags, fingerprint, began_on";
pub const GAME_WIDTH: usize = 33;

/// The columns that [`attempt`] reads.
pub const ATTEMPT: &str =
    "made_at, began_at, kind, puzzle, technique, rating, correct, time_ms, daily, began_on,
    hinted, clicks, best_clicks";

pub fn summary(row: &Row) -> Result<Summary, Error> {
    let trail =
        |digest| Ok::<_, Error>(Trail { events: row.get(20)?, digest, has_opened: row.get(22)? });
    let mut game = Summary {
        id: id(row, 0)?,
        header: header(row)?,
        began_unix_ms: row.get(16)?,
        imported_name: text(row, 17)?.map(Name::new),
        revision: row.get(18)?,
        end: text(row, 23)?.map(|_| ending(row)).transpose()?,
        trail: row.get::<_, Option<u64>>(21)?.map(trail).transpose()?,
        local: Local { number: row.get(1)?, played_unix_ms: row.get(19)? },
    };
    if row.get(12)? && !game.header.is_practice() {
        game.header.practice = game.likely_practice();
    }
    Ok(game)
}

fn header(row: &Row) -> Result<Header, Error> {
    let (size, mines) = (Size::new(row.get(2)?, row.get(3)?), row.get(4)?);
    let spec = size.and_then(|size| Spec::new(size, mines)).map_err(|_| Error::Damaged)?;
    let start = row.get::<_, Option<usize>>(9)?.filter(|&index| index < spec.size().area());
    Ok(Header {
        rules: Rules::new(spec, keyword(row, 6)?, keyword(row, 5)?)
            .graded(text(row, 7)?.and_then(Difficulty::from_keyword)),
        seed: row.get::<_, Option<i64>>(8)?.map(i64::cast_unsigned),
        start: start.map(|index| spec.size().cell(index)),
        daily: text(row, 10)?.and_then(Daily::parse),
        began_on: text(row, 32)?.and_then(Daily::parse),
        player: keyword(row, 11)?,
        practice: Practice::from_bits(row.get(13)?),
        helped: row.get(14)?,
        interrupted: row.get(15)?,
    })
}

fn ending(row: &Row) -> Result<Ending, Error> {
    Ok(Ending {
        outcome: keyword(row, 23)?,
        ended_unix_ms: row.get(24)?,
        time_ms: row.get(25)?,
        bbbv: row.get(26)?,
        solved: row.get(27)?,
        clicks: row.get(28)?,
        blame: text(row, 29)?.and_then(Blame::from_keyword),
        no_flags: row.get::<_, Option<bool>>(30)?.unwrap_or_default(),
        fingerprint: row.get::<_, Option<u64>>(31)?.unwrap_or_default(),
    })
}

pub fn attempt(row: &Row) -> Result<Attempt, Error> {
    Ok(Attempt {
        unix_ms: row.get(0)?,
        began_unix_ms: row.get(1)?,
        kind: keyword(row, 2)?,
        puzzle: PuzzleId(row.get(3)?),
        technique: keyword(row, 4)?,
        puzzle_rating: row.get(5)?,
        correct: row.get(6)?,
        time_ms: row.get(7)?,
        daily: text(row, 8)?.and_then(Daily::parse),
        began_on: text(row, 9)?.and_then(Daily::parse),
        hinted: row.get(10)?,
        clicks: Option::zip(row.get(11)?, row.get(12)?)
            .map(|(made, best)| ClickCount { made, best }),
    })
}

pub fn id(row: &Row, column: usize) -> Result<GameId, Error> {
    Ok(GameId::parse(text(row, column)?.ok_or(Error::Damaged)?)?)
}

pub fn text<'a>(row: &'a Row, column: usize) -> Result<Option<&'a str>, Error> {
    row.get_ref(column)?.as_str_or_null().map_err(|_| Error::Damaged)
}

pub fn keyword<K: Keyword>(row: &Row, column: usize) -> Result<K, Error> {
    text(row, column)?.and_then(K::from_keyword).ok_or(Error::Damaged)
}
