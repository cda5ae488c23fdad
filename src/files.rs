//! Reading and writing the files that users name, with errors in their language.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow};
use encoding_rs::Encoding;
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use saolei_app::text::{Lang, t};
use saolei_core::Replay;
use saolei_formats::MAX_FILE_BYTES;
use saolei_records::printable;

/// The path as it may be shown.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The usual reasons for a failure, translated; the system's own words for the rest.
pub fn cause(error: &io::Error, lang: Lang) -> String {
    use io::ErrorKind as Kind;
    match error.kind() {
        Kind::NotFound => t!(lang, "io-not-found"),
        Kind::PermissionDenied | Kind::ReadOnlyFilesystem => t!(lang, "io-denied"),
        Kind::IsADirectory => t!(lang, "io-is-folder"),
        Kind::NotADirectory | Kind::AlreadyExists => t!(lang, "io-not-folder"),
        Kind::StorageFull | Kind::QuotaExceeded | Kind::FileTooLarge => t!(lang, "io-full"),
        Kind::ResourceBusy => t!(lang, "io-busy"),
        _ => error.to_string(),
    }
}

pub fn failure(path: &Path, cause: &str) -> Error {
    anyhow!("{}: {cause}", name(path))
}

pub fn io_failure(path: &Path, lang: Lang) -> impl Fn(io::Error) -> Error {
    move |error| failure(path, &cause(&error, lang))
}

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
    // One byte past the limit is enough for the parser to refuse even an endless stream.
    let mut limited = open(path, lang)?.take(MAX_FILE_BYTES as u64 + 1);
    let mut bytes = Vec::with_capacity(4096);
    limited.read_to_end(&mut bytes).map_err(io_failure(path, lang))?;
    parse(&bytes, extension(path))
        .map_err(|error| failure(path, &saolei_app::text::files::describe(&error, lang)))
}

/// Decodes a name in the code page that Windows has for `lang`.
pub fn decode_name(lang: Lang) -> impl Fn(&[u8]) -> String {
    let label = saolei_app::text::files::code_page(lang);
    let encoding = Encoding::for_label(label.as_bytes()).expect("the label is a standard one");
    move |name| encoding.decode_without_bom_handling(name).0.into()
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

/// A file being written. It takes its name only when complete, so a failure destroys nothing.
pub struct Draft {
    file: io::BufWriter<tempfile::NamedTempFile>,
    path: PathBuf,
    replace: bool,
    lang: Lang,
}

impl Draft {
    pub fn new(path: &Path, replace: bool, lang: Lang) -> Result<Self> {
        if !replace && path.exists() {
            return Err(failure(path, &t!(lang, "io-exists")));
        }
        // Through a link, write the file that it points to.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if target.exists() && !target.is_file() {
            return Err(failure(path, &t!(lang, "io-not-file")));
        }
        let file = tempfile::Builder::new()
            .make_in(target.parent().unwrap_or(&target), |draft| File::create_new(draft))
            .map_err(io_failure(path, lang))?;
        Ok(Self { file: io::BufWriter::new(file), path: target, replace, lang })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).map_err(io_failure(&self.path, self.lang))
    }

    pub fn finish(self) -> Result<()> {
        let fail = io_failure(&self.path, self.lang);
        let file = self.file.into_inner().map_err(|error| fail(error.into_error()))?;
        let kept = if self.replace {
            file.persist(&self.path)
        } else {
            file.persist_noclobber(&self.path)
        };
        kept.map(drop).map_err(|error| fail(error.error))
    }
}

pub fn write(path: &Path, bytes: &[u8], replace: bool, lang: Lang) -> Result<()> {
    let mut draft = Draft::new(path, replace, lang)?;
    draft.write(bytes)?;
    draft.finish()
}

/// Writes `saolei-1.EXTENSION` in the current folder, or the first such name that is free.
pub fn write_numbered(extension: &str, bytes: &[u8], lang: Lang) -> Result<PathBuf> {
    let mut names = (1..).map(|number: u64| PathBuf::from(format!("saolei-{number}.{extension}")));
    let path = names.find(|path| !path.exists()).expect("the numbers never run out");
    write(&path, bytes, false, lang)?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_in_the_code_page_of_the_language() {
        assert_eq!(decode_name(Lang::English)(b"Jos\xe9"), "José");
        assert_eq!(decode_name(Lang::Simplified)(b"\xcd\xe6"), "玩");
        assert_eq!(decode_name(Lang::Traditional)(b"\xaa\xb1"), "玩");
    }
}
