//! Line mode: the game by typed coordinates. Output only ever appends.

mod board;
mod command;
mod driver;
mod json;
mod menu;

pub use json::for_programs;
pub use menu::for_people;
