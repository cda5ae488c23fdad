//! Watching the automatic player, with its reason for each move.

mod controller;
mod interval;

pub use controller::{Intent, WatchController, WatchView, first_cell};
pub use interval::interval;
