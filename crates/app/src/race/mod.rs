//! Racing in a room, or playing a club's board. The front end carries the messages.

mod client;
mod game;
mod view;

pub use client::{Intent, Output, RaceClient, SILENCE_MS};
pub use view::{Phase, Player, RaceView, Standing};
