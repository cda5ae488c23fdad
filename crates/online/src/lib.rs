#![doc = include_str!("../README.md")]

pub mod api;
pub mod board;
pub mod limits;
pub mod link;
mod problem;
pub mod race;
pub mod secret;
pub mod sync;

pub use problem::{Problem, Refusal};

/// Goes up whenever an installed client could no longer work with the server.
pub const PROTOCOL: u32 = 1;

/// Any message or body as JSON.
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

/// What the server has sent.
pub fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|_| Problem::NotAServer)
}
