//! Reading and writing the files that users name, with errors in their language.

mod draft;
mod failure;
mod own;
mod write;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Result;
pub use failure::{cause, failure, io_failure, name};
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
pub use own::{OwnFiles, is_same_file};
pub use saolei_app::text::files::decode_name;
use saolei_app::text::{Lang, t};
use saolei_core::Replay;
use saolei_formats::{Cause, Content, MAX_FILE_BYTES};
pub use write::{Destination, Output, replace_own, write_numbered};

pub fn extension(path: &Path) -> Option<&str> {
    path.extension()?.to_str()
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path, lang: Lang) -> Result<Box<dyn Read + Send>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(io_failure(path, lang))?))
}

/// Reads a board, a position or a replay with `parse`, which is given the bytes and the extension.
pub fn read<T>(
    path: &Path,
    lang: Lang,
    parse: impl FnOnce(&[u8], Option<&str>) -> Result<T, saolei_formats::Error>,
) -> Result<T> {
    read_from(open(path, lang)?, path, lang, parse)
}

/// The same for a file that is already open.
pub fn read_from<T>(
    file: impl Read,
    path: &Path,
    lang: Lang,
    parse: impl FnOnce(&[u8], Option<&str>) -> Result<T, saolei_formats::Error>,
) -> Result<T> {
    parse(&read_bytes(file, path, lang)?, extension(path))
        .map_err(|error| failure(path, &describe(&error, lang)))
}

/// What is wrong with a file, and the command that would take it as it is.
pub fn describe(error: &saolei_formats::Error, lang: Lang) -> String {
    let problem = saolei_app::text::files::describe(error, lang);
    match error.cause() {
        Cause::WrongContent { found, .. } => match found {
            Content::Board => t!(lang, "file-use-board", problem = problem),
            Content::Position => t!(lang, "file-use-position", problem = problem),
            Content::Replay => t!(lang, "file-use-replay", problem = problem),
        },
        Cause::OtherRules(_) => t!(lang, "file-use-its-board", problem = problem),
        _ => problem,
    }
}

/// Reads up to one byte past the limit, which is enough for a parser to refuse even an endless stream.
pub fn read_bytes(file: impl Read, path: &Path, lang: Lang) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(4096);
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(io_failure(path, lang))?;
    Ok(bytes)
}

/// Takes a date that names no zone to be in this machine's.
pub fn date_to_utc(replay: &mut Replay) {
    let in_this_zone = |reading_ms: u64| {
        let reading = Timestamp::from_millisecond(reading_ms.try_into().ok()?).ok()?;
        let moment = TimeZone::system().to_timestamp(Offset::UTC.to_datetime(reading)).ok()?;
        moment.as_millisecond().try_into().ok()
    };
    if std::mem::take(&mut replay.began_is_local) {
        replay.began_unix_ms = replay.began_unix_ms.and_then(in_this_zone);
    }
}
