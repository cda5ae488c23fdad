//! What went wrong with a file, in the user's language.

use std::io;
use std::path::Path;

use anyhow::{Error, anyhow};
use saolei_app::text::{Lang, t};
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
        Kind::BrokenPipe => t!(lang, "io-pipe-closed"),
        _ => error.to_string(),
    }
}

pub fn failure(path: &Path, cause: &str) -> Error {
    anyhow!("{}: {cause}", name(path))
}

pub fn io_failure(path: &Path, lang: Lang) -> impl Fn(io::Error) -> Error {
    move |error| failure(path, &cause(&error, lang))
}
