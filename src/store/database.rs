//! Opening the database.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::error::{Error, FILE_NAME};
use super::{disk, lock, schema, unsaved};

/// How long to wait for another writer where nobody is playing against the clock. Other instances
/// of saolei hold the lock for far less.
pub const USUAL_WAIT: Duration = Duration::from_secs(1);

/// Room for every statement that playing or importing makes.
const CACHED_STATEMENTS: usize = 64;

pub struct Store {
    pub(super) connection: Connection,
    pub(super) folder: PathBuf,
    /// How long a write waits for another writer.
    pub(super) wait: Duration,
    /// Holds the files, if this is a copy. It is dropped after the connection.
    _copy: Option<tempfile::TempDir>,
}

impl Store {
    /// Opens the database in `folder`, making both if need be.
    pub fn create(folder: &Path, wait: Duration) -> Result<Self, Error> {
        fs::create_dir_all(folder)?;
        let store = Self::connect(folder, wait).map_err(|error| error.with_cause_in(folder))?;
        // Changes that cannot be stored yet go on waiting.
        let _ = store.unless_busy(|| store.store_unsaved());
        Ok(store)
    }

    fn connect(folder: &Path, wait: Duration) -> Result<Self, Error> {
        let connection = Connection::open(folder.join(FILE_NAME))?;
        connection.busy_timeout(wait)?;
        connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        let mut store = Self { connection, folder: folder.to_owned(), wait, _copy: None };
        store.prepare().inspect_err(|_| store.leave_untouched())?;
        Ok(store)
    }

    /// Whether anything was ever stored in `folder`, or is waiting to be.
    pub fn exists(folder: &Path) -> bool {
        folder.join(FILE_NAME).exists() || unsaved::any(folder)
    }

    pub(super) fn set_wait(&mut self, wait: Duration) -> Result<(), Error> {
        if std::mem::replace(&mut self.wait, wait) != wait {
            self.connection.busy_timeout(wait)?;
        }
        Ok(())
    }

    /// Opens the database in `folder`, if there is one.
    ///
    /// Even to read, SQLite must write beside the file, and an older format must be migrated. Where
    /// that fails, as in a read-only folder, a temporary copy is read instead.
    pub fn open_to_read(folder: &Path) -> Result<Option<Self>, Error> {
        let open = || match Self::create(folder, USUAL_WAIT) {
            Err(Error::Io(_)) => Self::open_copy(folder),
            opened => opened,
        };
        Self::exists(folder).then(open).transpose()
    }

    /// Opens the database in `folder` itself, if there is one. A change to a copy would be lost.
    pub fn open_to_change(folder: &Path) -> Result<Option<Self>, Error> {
        Self::exists(folder).then(|| Self::create(folder, USUAL_WAIT)).transpose()
    }

    fn open_copy(folder: &Path) -> Result<Self, Error> {
        let copy = tempfile::tempdir()?;
        for name in ["", "-wal", "-journal"].map(|suffix| format!("{FILE_NAME}{suffix}")) {
            // `fs::copy` would carry over a read-only permission.
            match fs::File::open(folder.join(&name)) {
                Ok(mut file) => {
                    _ = io::copy(&mut file, &mut fs::File::create(copy.path().join(name))?)?
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(error.into()),
            }
        }
        let store = Self::create(copy.path(), USUAL_WAIT)?;
        Ok(Self { _copy: Some(copy), ..store })
    }

    fn prepare(&mut self) -> Result<(), Error> {
        // The version comes first, so that a foreign or newer file is never written.
        let is_old =
            schema::version(&self.connection, schema::MIGRATIONS)? < schema::MIGRATIONS.len();
        // A backup tool may have put the file back into another journal mode.
        let mode: String =
            self.connection.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
        let wanted = disk::journal_mode(&self.folder)?;
        if is_old || mode != wanted {
            // SQLite does not wait its turn when two connections switch the journal mode at once.
            let _lock = lock::lock_schema(&self.folder)?;
            self.connection.pragma_update(None, "journal_mode", wanted)?;
            if is_old {
                schema::migrate(&mut self.connection, schema::MIGRATIONS)?;
            }
        }
        // With a write-ahead log, NORMAL spares each move a wait for the disk. A commit still
        // survives a kill, and a power cut can cost the last moves but not the database.
        let synchronous = if wanted == "wal" { "NORMAL" } else { "FULL" };
        self.connection.pragma_update(None, "synchronous", synchronous)?;
        Ok(self.connection.pragma_update(None, "foreign_keys", true)?)
    }

    /// Writes the version over itself. The first write to a new log waits for the disk twice, and
    /// this spares the first click that wait.
    pub(super) fn start_log(&self) -> Result<(), Error> {
        self.in_transaction(|| {
            let version = schema::version(&self.connection, schema::MIGRATIONS)?;
            Ok(self.connection.pragma_update(None, "user_version", version)?)
        })
    }

    /// Keeps SQLite from folding its log into the file on closing, as it otherwise would.
    pub(super) fn leave_untouched(&self) {
        let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_bundled_sqlite_is_free_of_the_wal_reset_bug() {
        assert!(rusqlite::version_number() >= 3_051_003, "{}", rusqlite::version());
    }
}
