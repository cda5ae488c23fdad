//! Finding the files to import, and reading the replays among them.

use std::fs::Metadata;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Result;
use saolei_app::text::{Lang, t};
use saolei_records::backup;
use saolei_records::import::{self, Found};
use saolei_records::portable::PortableGame;
use walkdir::WalkDir;

use crate::files;

pub struct Source {
    pub path: PathBuf,
    pub bytes: u64,
    modified: SystemTime,
    kind: Kind,
}

enum Kind {
    /// The player named it, and it can be read twice, as a backup must be.
    NamedFile,
    Replay,
    MaybeReplay,
    /// Why a folder or a link could not be followed.
    Unreadable(String),
}

pub enum Contents {
    Games(Vec<PortableGame>),
    Backup,
}

/// The files that `paths` name, and those in the folders among them that may be replays.
pub fn find(paths: &[PathBuf], lang: Lang) -> Vec<Source> {
    let mut sources = Vec::new();
    for path in paths {
        match path.metadata().ok().filter(|_| path != Path::new("-")) {
            Some(about) if about.is_dir() => sources.extend(in_folder(path, lang)),
            Some(about) if about.is_file() => {
                sources.push(Source::new(path, Some(about), Kind::NamedFile));
            }
            _ => sources.push(Source::new(path, None, Kind::Replay)),
        }
    }
    sources
}

fn in_folder(folder: &Path, lang: Lang) -> impl Iterator<Item = Source> {
    let found = |path: &Path| Found::of(&path.file_name().unwrap_or_default().to_string_lossy());
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    entries.filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_file() => {
            let kind = match found(entry.path()) {
                Found::Replay => Kind::Replay,
                Found::MaybeReplay => Kind::MaybeReplay,
                Found::Other => return None,
            };
            Some(Source::new(entry.path(), entry.metadata().ok(), kind))
        }
        Ok(_) => None,
        // A link back to a folder above, or to nowhere, hides no game unless it is named as one.
        Err(error) => {
            let (path, cause) = (error.path()?, error.io_error()?);
            let matters = cause.kind() != io::ErrorKind::NotFound || found(path) == Found::Replay;
            matters.then(|| Source::new(path, None, Kind::Unreadable(files::cause(cause, lang))))
        }
    })
}

impl Source {
    fn new(path: &Path, about: Option<Metadata>, kind: Kind) -> Self {
        let modified = about.as_ref().and_then(|about| about.modified().ok());
        let (bytes, path) = (about.map_or(0, |about| about.len()), path.to_owned());
        Self { path, bytes, modified: modified.unwrap_or_else(SystemTime::now), kind }
    }

    pub fn read(&self, lang: Lang) -> Result<Contents> {
        Ok(Contents::Games(match &self.kind {
            Kind::NamedFile if self.is_backup(lang)? => return Ok(Contents::Backup),
            Kind::NamedFile | Kind::Replay => self.games(lang)?,
            Kind::MaybeReplay => self.games(lang).unwrap_or_default(),
            Kind::Unreadable(cause) => return Err(files::failure(&self.path, cause)),
        }))
    }

    fn is_backup(&self, lang: Lang) -> Result<bool> {
        let mut head = Vec::new();
        let mut text = super::backup::open(&self.path, lang)?.take(backup::HEAD_BYTES as u64);
        text.read_to_end(&mut head).map_err(files::io_failure(&self.path, lang))?;
        Ok(backup::is_backup(&String::from_utf8_lossy(&head)))
    }

    fn games(&self, lang: Lang) -> Result<Vec<PortableGame>> {
        let replays = files::read(&self.path, lang, |bytes, extension| {
            saolei_formats::read_replays(bytes, extension, &files::decode_name(lang))
        })?;
        let since_1970 = self.modified.duration_since(UNIX_EPOCH).unwrap_or_default();
        let game = |mut replay| {
            files::date_to_utc(&mut replay);
            import::game_of(replay, since_1970.as_millis() as u64)
        };
        let games: Vec<_> = replays.into_iter().filter_map(game).collect();
        if games.is_empty() {
            return Err(files::failure(&self.path, &t!(lang, "import-no-game")));
        }
        Ok(games)
    }
}
