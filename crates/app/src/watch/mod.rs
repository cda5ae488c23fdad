//! Watching the automatic player, with its reason for each move.

mod controller;

pub use controller::{Intent, WatchController, WatchView, first_cell};
