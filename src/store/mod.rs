//! The records: one SQLite database that any number of running games share.
//!
//! It knows no rule. `facts` answers what an operation of `saolei_records` asks, and `write` carries
//! out the operation's plan.

mod columns;
mod database;
mod disk;
mod error;
mod facts;
#[cfg(test)]
mod histories;
mod journal;
mod lock;
mod read;
mod recover;
mod schema;
mod sync;
mod training;
mod unsaved;
mod write;
mod writer;

pub use database::Store;
pub use error::{Error, FILE_NAME};
pub use journal::{Journal, Unfinished};
pub use read::Number;
pub use schema::is_database;
pub use training::Analyses;
pub use writer::{SaveStatus, save_alone};

/// The folders that lie beside the database.
pub const FOLDERS: [&str; 2] = [lock::FOLDER, unsaved::FOLDER];

/// The time that the records are dated with, in milliseconds since 1970.
pub fn now_unix_ms() -> u64 {
    jiff::Timestamp::now().as_millisecond().max(0).cast_unsigned()
}

/// How far the local clock is ahead of UTC now.
pub fn utc_offset_s() -> i32 {
    jiff::Zoned::now().offset().seconds()
}
