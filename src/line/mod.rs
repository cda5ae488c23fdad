//! Line mode: the game by typed coordinates. Output only ever appends.

mod board;
mod command;
mod console;
mod driver;
mod json;
mod menu;
mod race;
mod train;

pub use command::LineError;
pub use json::for_programs;
pub use menu::for_people;
pub use race::race;
pub use train::{train_for_people, train_for_programs};
