//! The controllers, with no terminal, clock, thread or database.

// Clippy allows `unwrap` in tests, but not in their helpers.
#![allow(clippy::unwrap_used)]

mod coach;
mod course;
mod drills;
mod game;
mod harness;
mod replay;
mod slips;
mod speed;
mod study;
mod train;
mod trainer;
mod walk;
mod waste;
mod watch;
