//! Finding the files to import, and reading the replays among them.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;
use saolei_app::text::{Lang, t};
use saolei_core::Replay;
use saolei_formats::MAX_FILE_BYTES;
use saolei_records::replays::{Found, Replayed};
use saolei_records::{Name, backup};
use walkdir::WalkDir;

use crate::files;

/// So many files, or so many bytes, are read at once and then stored together. A game in another
/// window waits for the database only that long.
const BATCH_FILES: usize = 64;
const BATCH_BYTES: u64 = 8 << 20;

pub struct Source {
    pub name: PathBuf,
    pub bytes: u64,
    modified: SystemTime,
    kind: Kind,
}

enum Kind {
    /// The player named it.
    Named,
    /// The player named a pipe. This is a copy of what came, since an import reads twice.
    Piped(File),
    InFolder(Found),
    /// Why it could not be reached.
    Unreadable(String),
}

pub enum Contents {
    Replays(Vec<Replayed>),
    Backup,
    BackupInFolder,
}

/// The files that `paths` name, and those in the folders among them that may be replays.
pub fn find(paths: &[PathBuf], lang: Lang) -> Vec<Source> {
    let mut sources = Vec::new();
    for path in paths {
        let is_stdin = path == Path::new("-");
        match path.metadata().ok().filter(|_| !is_stdin) {
            Some(about) if about.is_dir() => sources.extend(in_folder(path, lang)),
            Some(about) if about.is_file() => {
                sources.push(Source::new(path, Some(about), Kind::Named))
            }
            _ => sources.push(match copy_of_pipe(path, is_stdin) {
                Ok(copy) => Source::new(path, copy.metadata().ok(), Kind::Piped(copy)),
                Err(error) => Source::new(path, None, Kind::Unreadable(files::cause(&error, lang))),
            }),
        }
    }
    sources
}

/// What the player calls a file or a folder: the end of its path.
pub fn short_name(path: &Path) -> String {
    let full = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    full.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

/// Only a backup is copied whole. One byte past the limit is enough to refuse anything else.
fn copy_of_pipe(path: &Path, is_stdin: bool) -> io::Result<File> {
    let mut pipe: Box<dyn Read> =
        if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut pipe.by_ref().take(MAX_FILE_BYTES as u64 + 1), &mut copy)?;
    copy.rewind()?;
    if is_backup(&copy)? {
        copy.seek(io::SeekFrom::End(0))?;
        io::copy(&mut pipe, &mut copy)?;
    }
    Ok(copy)
}

/// The file as UTF-8, even if an editor has given it a byte order mark.
pub fn as_text(file: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file)
}

fn is_backup(file: &File) -> io::Result<bool> {
    let mut head = Vec::new();
    as_text(file).take(backup::HEAD_BYTES as u64).read_to_end(&mut head)?;
    Ok(backup::is_backup(&String::from_utf8_lossy(&head)))
}

fn in_folder(folder: &Path, lang: Lang) -> impl Iterator<Item = Source> {
    let found = |path: &Path| Found::of(&path.file_name().unwrap_or_default().to_string_lossy());
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    entries.filter_map(move |entry| match entry {
        Ok(entry) => {
            let found = found(entry.path());
            (entry.file_type().is_file() && found != Found::Other)
                .then(|| Source::new(entry.path(), entry.metadata().ok(), Kind::InFolder(found)))
        }
        // A link back to a folder above, or to nowhere, hides no game unless it is named as one.
        Err(error) => {
            let (path, cause) = (error.path()?, error.io_error()?);
            let matters = cause.kind() != io::ErrorKind::NotFound || found(path) == Found::Replay;
            matters.then(|| Source::new(path, None, Kind::Unreadable(files::cause(cause, lang))))
        }
    })
}

/// Reads a few sources at a time, on all cores.
pub fn read_in_batches<T: Send>(
    mut rest: &[Source],
    lang: Lang,
    read: fn(&Source, Lang) -> T,
) -> impl Iterator<Item = Vec<(&Source, T)>> {
    std::iter::from_fn(move || {
        let mut bytes = 0;
        let fits = |source: &&Source| {
            let has_room = bytes < BATCH_BYTES;
            bytes += source.bytes;
            has_room
        };
        let count = rest.iter().take(BATCH_FILES).take_while(fits).count();
        let batch = rest.split_off(..count).filter(|batch| !batch.is_empty())?;
        Some(batch.par_iter().map(|source| (source, read(source, lang))).collect())
    })
}

impl Source {
    fn new(path: &Path, about: Option<Metadata>, kind: Kind) -> Self {
        let modified = about.as_ref().and_then(|about| about.modified().ok());
        let (bytes, name) = (about.map_or(0, |about| about.len()), path.to_owned());
        Self { name, bytes, modified: modified.unwrap_or_else(SystemTime::now), kind }
    }

    /// The file, at its start.
    pub fn open(&self, lang: Lang) -> Result<File> {
        let opened = match &self.kind {
            Kind::Piped(copy) => copy.try_clone().and_then(|mut copy| copy.rewind().map(|()| copy)),
            Kind::Unreadable(cause) => return Err(files::failure(&self.name, cause)),
            Kind::Named | Kind::InFolder(_) => File::open(&self.name),
        };
        opened.map_err(files::io_failure(&self.name, lang))
    }

    pub fn contents(&self, lang: Lang) -> Result<Contents> {
        Ok(match self.kind {
            Kind::InFolder(Found::Backup) => Contents::BackupInFolder,
            Kind::InFolder(Found::MaybeReplay) => {
                Contents::Replays(self.games(lang).unwrap_or_default())
            }
            Kind::Named | Kind::Piped(_) if self.is_backup(lang)? => Contents::Backup,
            _ => Contents::Replays(self.games(lang)?),
        })
    }

    /// The player of each replay in it. A bad file has none, and is reported when it is imported.
    pub fn names(&self, lang: Lang) -> Vec<Name> {
        let replays = self.replays(lang).unwrap_or_default();
        replays.iter().map(|replay| Name::new(&replay.player)).collect()
    }

    fn is_backup(&self, lang: Lang) -> Result<bool> {
        is_backup(&self.open(lang)?).map_err(files::io_failure(&self.name, lang))
    }

    fn replays(&self, lang: Lang) -> Result<Vec<Replay>> {
        files::read_from(self.open(lang)?, &self.name, lang, |bytes, extension| {
            saolei_formats::read_replays(bytes, extension, &files::decode_name(lang))
        })
    }

    fn games(&self, lang: Lang) -> Result<Vec<Replayed>> {
        let since_1970 = self.modified.duration_since(UNIX_EPOCH).unwrap_or_default();
        let was_named = !matches!(self.kind, Kind::InFolder(_));
        let game = |mut replay| {
            files::date_to_utc(&mut replay);
            Replayed::new(&replay, since_1970.as_millis() as u64, was_named).ok()
        };
        let games: Vec<_> = self.replays(lang)?.into_iter().filter_map(game).collect();
        if games.is_empty() {
            return Err(files::failure(&self.name, &t!(lang, "import-no-game")));
        }
        Ok(games)
    }
}
