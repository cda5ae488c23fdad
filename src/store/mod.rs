//! The records: one SQLite database that any number of running games share.

mod database;
mod error;
mod import;
mod journal;
mod lock;
mod portable;
mod read;
mod schema;
mod training;
mod unsaved;
mod write;
mod writer;

pub use database::Store;
pub use error::{Error, FILE_NAME};
pub use import::{Import, Undone};
pub use journal::Journal;
pub use read::Verdicts;
pub use training::Analyses;
pub use write::remember_seen;
pub use writer::SaveStatus;
