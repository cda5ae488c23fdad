//! Talking to a saolei server. Nothing here runs until the player has named one.

mod device;
mod http;
mod race;
mod socket;
pub mod sync;

pub use device::Device;
pub use http::{Api, Failure};
pub use race::{Entry, Race};
