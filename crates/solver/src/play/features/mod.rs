//! Turns a position into the network's inputs.
//!
//! `inputs` names and explains each input, and `extractor` computes them.

mod extractor;
mod inputs;
mod traps;

pub(crate) use self::extractor::Describer;
pub(crate) use self::inputs::{BoardInputs, CellInputs, Features};
