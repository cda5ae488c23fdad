//! Line mode: the game by typed coordinates. Output only ever appends.

mod board;
mod json;
mod menu;
mod request;
mod turn;

pub use json::for_programs;
pub use menu::for_people;

/// Deals the game that the command line asked for, afresh each time.
type Dealer<'a> = &'a dyn Fn() -> anyhow::Result<crate::midend::Session>;
