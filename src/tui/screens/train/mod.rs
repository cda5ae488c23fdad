//! The trainer's screens.

mod coach;
mod menu;
mod puzzle;

pub use menu::{TrainMenu, start};
