//! The records: one SQLite database that any number of running games share.

mod codec;
mod hold;
mod journal;
mod read;
mod schema;
mod write;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode};

pub use journal::Journal;
pub use read::{Entry, Record};

use crate::files;
use crate::i18n::{Lang, t};
use crate::keyword::keyword_enum;

const FILE_NAME: &str = "records.db";

pub type GameId = i64;

keyword_enum! {
    pub enum Outcome {
        Won = "won",
        Lost = "lost",
        Abandoned = "abandoned",
    }
}

keyword_enum! {
    /// What a loss is put down to.
    pub enum Blame {
        Luck = "luck",
        Mistake = "mistake",
    }
}

#[derive(Debug)]
pub enum Error {
    /// A later release wrote the database.
    Newer,
    Damaged,
    Io(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Io(match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => io::ErrorKind::StorageFull.into(),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
                io::ErrorKind::PermissionDenied.into()
            }
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                io::ErrorKind::ResourceBusy.into()
            }
            Some(ErrorCode::CannotOpen | ErrorCode::SystemIoFailure) => io::Error::other(error),
            _ => return Self::Damaged,
        })
    }
}

impl Error {
    /// The file, the cause and the mend.
    pub fn describe(&self, folder: &Path, lang: Lang) -> String {
        let file = files::name(&folder.join(FILE_NAME));
        match self {
            Self::Newer => t!(lang, "records-newer", file = file),
            Self::Damaged => t!(lang, "records-damaged", file = file),
            Self::Io(error) => {
                t!(lang, "records-io", file = file, cause = files::cause(error, lang))
            }
        }
    }
}

pub struct Store {
    connection: Connection,
    folder: PathBuf,
}

impl Store {
    /// Opens the database in `folder`, making both if need be.
    fn create(folder: &Path) -> Result<Self, Error> {
        fs::create_dir_all(folder)?;
        let connection = Connection::open(folder.join(FILE_NAME))?;
        let mut store = Self { connection, folder: folder.to_owned() };
        store.prepare().inspect_err(|_| store.leave_untouched())?;
        Ok(store)
    }

    /// Opens the database in `folder`, if there is one.
    pub fn open(folder: &Path) -> Result<Option<Self>, Error> {
        folder.join(FILE_NAME).exists().then(|| Self::create(folder)).transpose()
    }

    fn prepare(&mut self) -> Result<(), Error> {
        self.connection.busy_timeout(Duration::from_secs(10))?;
        if schema::version(&self.connection, schema::MIGRATIONS)? < schema::MIGRATIONS.len() {
            // SQLite does not wait its turn when two connections switch the journal mode at once.
            let _turn = hold::schema_turn(&self.folder)?;
            self.connection.pragma_update(None, "journal_mode", "WAL")?;
            schema::migrate(&mut self.connection, schema::MIGRATIONS)?;
        }
        // With a write-ahead log, NORMAL spares each move a wait for the disk. A commit still
        // survives a kill, and a power cut can cost the last moves but not the database.
        Ok(self
            .connection
            .execute_batch("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")?)
    }

    /// Keeps SQLite from folding its log into the file on closing, as it otherwise would.
    fn leave_untouched(&self) {
        let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
    }
}
