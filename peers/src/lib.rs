//! What the two benchmarks share: positions to work on, and CPU time.

pub mod autoplay;
pub mod clock;
pub mod positions;
