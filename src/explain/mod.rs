//! Hints and proofs in words.
