#![doc = include_str!("../README.md")]

pub mod board;
pub mod club;
pub mod coach;
pub mod controller;
pub mod jobs;
pub mod play;
pub mod preferences;
pub mod race;
pub mod review;
pub mod setup;
pub mod share;
pub mod speed;
pub mod study;
pub mod text;
pub mod today;
pub mod train;
pub mod watch;

/// A reading of the front end's monotonic clock, in milliseconds from any fixed moment.
pub type Millis = u64;

/// Says whether a slow piece of work is no longer wanted.
pub type Cancelled<'a> = &'a dyn Fn() -> bool;

/// Is told, many times over, the share of a long job that is done.
pub type Progress<'a> = &'a dyn Fn(f64);
