//! Turns a position into the network's inputs.
//!
//! `inputs` names and explains each input, and `extractor` computes them.

mod extractor;
mod fifty_fifties;
mod inputs;

pub(crate) use self::extractor::FeatureExtractor;
pub(crate) use self::inputs::{BoardInputs, CellInputs, Features};
