//! Hints, and the proofs behind them.
