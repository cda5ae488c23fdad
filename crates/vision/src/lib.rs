#![doc = include_str!("../README.md")]

mod blanks;
mod cells;
mod counter;
#[cfg(feature = "decode")]
mod decode;
mod draft;
mod edges;
mod extent;
mod ink;
mod lattice;
mod network;
mod patch;
mod picture;
mod pitch;
mod reading;
mod rules;

#[cfg(feature = "decode")]
pub use decode::DecodeError;
pub use picture::{Area, Picture};
pub use reading::{Reading, read, read_grid};

#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab {
    pub use crate::ink::Ink;
    pub use crate::network::{Chances, LAYERS, Layer, Sign, activations};
    pub use crate::patch::Patch;
}
