//! Why the records cannot be read or written.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use rusqlite::ErrorCode;
use saolei_app::text::{Lang, t};
use saolei_records::Rejection;

use crate::files;

pub const FILE_NAME: &str = "records.db";

#[derive(Clone, Debug)]
pub enum Error {
    /// A later release wrote the database.
    Newer,
    Damaged,
    Io(Arc<io::Error>),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(Arc::new(error))
    }
}

impl From<Rejection> for Error {
    fn from(_: Rejection) -> Self {
        Self::Damaged
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::from(match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => io::ErrorKind::StorageFull.into(),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
                io::ErrorKind::PermissionDenied.into()
            }
            Some(
                ErrorCode::DatabaseBusy
                | ErrorCode::DatabaseLocked
                | ErrorCode::FileLockingProtocolFailed,
            ) => io::ErrorKind::ResourceBusy.into(),
            Some(ErrorCode::CannotOpen) => io::Error::new(io::ErrorKind::InvalidInput, error),
            Some(ErrorCode::SystemIoFailure) => io::Error::other(error),
            _ => return Self::Damaged,
        })
    }
}

impl Error {
    /// SQLite says only "disk I/O error" or "unable to open" for most faults of the disk, a full one
    /// among them. Writing a file of our own in `folder` gets the system's reason.
    pub(super) fn with_cause_in(self, folder: &Path) -> Self {
        const PROBE_BYTES: usize = 64 << 10;
        let is_vague = matches!(&self, Self::Io(error) if error.get_ref().is_some_and(|inner| inner.is::<rusqlite::Error>()));
        let probe = || tempfile::tempfile_in(folder)?.write_all(&vec![0; PROBE_BYTES]);
        is_vague.then(probe).and_then(Result::err).map_or(self, Self::from)
    }

    /// Whether another program holds the database.
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == io::ErrorKind::ResourceBusy)
    }

    /// Whether the same write may succeed later: once a lock is free, or the disk has room.
    pub fn is_temporary(&self) -> bool {
        use io::ErrorKind::{FileTooLarge, Other, QuotaExceeded, ResourceBusy, StorageFull};
        let Self::Io(error) = self else { return false };
        matches!(error.kind(), ResourceBusy | StorageFull | QuotaExceeded | FileTooLarge | Other)
    }

    /// Names the file, what is wrong and what to do about it.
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
