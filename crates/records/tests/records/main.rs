//! The rules for records, against a store in memory.

mod backups;
mod changes;
mod common;
mod histories;
mod lists;
