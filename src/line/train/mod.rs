//! The trainer in line mode.

mod driver;
mod json;
mod people;

pub use json::train_for_programs;
pub use people::{menu, train_for_people};
