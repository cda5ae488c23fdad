//! The rules for records, against a store in memory.

mod backups;
mod challenges;
mod changes;
mod common;
mod days;
mod histories;
mod lists;
