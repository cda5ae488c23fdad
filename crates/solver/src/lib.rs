//! An exact Minesweeper solver: probabilities, proofs and boards that need no luck.

pub mod hint;
pub mod no_guess;
pub mod review;
