//! Reading and writing the player's files.

use jiff::Timestamp;
use jiff::tz::Offset;
use js_sys::Date;
use saolei_app::setup::{Setup, link};
use saolei_app::study::Edited;
pub use saolei_app::text::files::decode_name;
use saolei_app::text::files::{self, EXPORTS};
use saolei_core::{Mode, Replay};
use saolei_formats::{Cause, Content, Error, Format, find_position, read_board, read_replays};
use saolei_records::{Daily, Header, Record};
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Context, Result, from_bytes, to_bytes, to_js};
use crate::language::lang;

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Opened {
    Replay {
        #[tsify(type = "Uint8Array")]
        record: ByteBuf,
    },
    Position {
        #[tsify(type = "Uint8Array")]
        position: ByteBuf,
    },
    Board {
        link: String,
    },
    Refused {
        problem: String,
    },
}

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Written {
    File {
        #[tsify(type = "Uint8Array<ArrayBuffer>")]
        bytes: ByteBuf,
        name: String,
    },
    Refused {
        problem: String,
    },
}

/// Takes a date that names no zone to be in this device's.
pub fn date_to_utc(replay: &mut Replay) {
    let in_this_zone = |reading_ms: u64| {
        let reading = Timestamp::from_millisecond(reading_ms.try_into().ok()?).ok()?;
        let at = Offset::UTC.to_datetime(reading);
        // The browser knows the device's zone and its history. It counts months from 0.
        let [month, day, hour, minute, second] =
            [at.month() - 1, at.day(), at.hour(), at.minute(), at.second()].map(i32::from);
        let year = at.year().try_into().ok()?;
        Some(
            Date::new_with_year_month_day_hr_min_sec(year, month, day, hour, minute, second)
                .get_time() as u64,
        )
    };
    if std::mem::take(&mut replay.began_is_local) {
        replay.began_unix_ms = replay.began_unix_ms.and_then(in_this_zone);
    }
}

/// Reads a replay, a position or a board, whichever the file holds.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(bytes: &[u8], extension: &str) -> Result<Ts<Opened>> {
    let error = match read_replays(bytes, Some(extension), &decode_name(lang())) {
        Ok(replays) => {
            let [replay] = match <[_; 1]>::try_from(replays) {
                Ok(only) => only,
                Err(all) => {
                    let problem = files::several_games(all.len(), lang());
                    return to_js(Opened::Refused { problem });
                }
            };
            return to_js(Opened::Replay { record: to_bytes(&Record::from_file(replay))?.into() });
        }
        Err(error) => error,
    };
    // A broken file is reported as what its name says that it is.
    let content = match (error.cause(), Format::from_extension(extension)) {
        (Cause::WrongContent { found, .. }, _) => *found,
        (Cause::Unrecognised { .. }, Some(Format::Position)) => Content::Position,
        (Cause::Unrecognised { .. }, Some(Format::Board | Format::Mbf)) => Content::Board,
        (Cause::Unrecognised { .. }, None) => Content::Position,
        _ => Content::Replay,
    };
    match content {
        Content::Position => open_position(bytes),
        Content::Board => open_board(bytes, extension),
        Content::Replay => refused(&error),
    }
}

#[wasm_bindgen(js_name = readPosition)]
pub fn open_position(bytes: &[u8]) -> Result<Ts<Opened>> {
    match find_position(bytes) {
        Ok(found) => to_js(Opened::Position {
            position: to_bytes(&Edited::from_text(found, lang()))?.into(),
        }),
        Err(error) => refused(&error),
    }
}

fn open_board(bytes: &[u8], extension: &str) -> Result<Ts<Opened>> {
    let board = match read_board(bytes, Some(extension)) {
        Ok(board) => board,
        Err(error) => return refused(&error),
    };
    let start = board.start.filter(|&start| !board.layout.is_mine(start));
    let setup =
        Setup::given(board.layout.clone(), start, Mode::Standard).context("a safe start")?;
    to_js(Opened::Board {
        link: link::to_board(&Header { start, ..Header::new(setup.rules) }, &board.layout),
    })
}

fn refused(error: &Error) -> Result<Ts<Opened>> {
    to_js(Opened::Refused { problem: files::describe(error, lang()) })
}

/// The extension and the purpose of each format that `writeFile` takes, by turns.
#[wasm_bindgen(js_name = exportFormats)]
pub fn export_formats() -> Vec<String> {
    EXPORTS
        .iter()
        .flat_map(|&(format, extension)| [extension.into(), files::purpose(format, lang())])
        .collect()
}

/// What a record's files are called, without an extension.
pub fn file_stem(record: &Record) -> Result<String> {
    let offset_s = -60 * Date::new_0().get_timezone_offset() as i32;
    Ok(files::export_name(
        record,
        Daily::at(Date::now() as u64, offset_s).context("a date")?,
        offset_s,
    ))
}

#[wasm_bindgen(js_name = writeFile)]
pub fn write_file(record: &[u8], extension: &str) -> Result<Ts<Written>> {
    let (mut record, format): (Record, _) =
        (from_bytes(record)?, Format::from_extension(extension).context("a format to export")?);
    // EVF has only UTC, while RAWVF can keep a date without a zone.
    if format == Format::Evf {
        date_to_utc(&mut record.replay);
    }
    to_js(match saolei_formats::write(format, &record.replay) {
        Ok(bytes) => Written::File {
            bytes: bytes.into(),
            name: format!("{}.{extension}", file_stem(&record)?),
        },
        Err(error) => Written::Refused { problem: files::describe(&error, lang()) },
    })
}
