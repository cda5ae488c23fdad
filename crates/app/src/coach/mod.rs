//! What the player's own games teach: an analysis of each, the mistakes in them, and a report.

pub mod analysis;
pub mod mistakes;
pub mod report;
