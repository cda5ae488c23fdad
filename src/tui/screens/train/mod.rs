//! The trainer's screens.

mod coach;
mod menu;
mod progress;
mod puzzle;

pub use menu::{TrainMenu, start};
