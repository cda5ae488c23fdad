//! What passes between the records' operations and IndexedDB. `web/src/store` does the reading and
//! writing, and docs/browser.md lists what is stored.

#[cfg(any(feature = "saving", feature = "worker"))]
mod planner;
mod rows;
#[cfg(any(feature = "saving", feature = "worker"))]
mod saving;
#[cfg(any(feature = "saving", feature = "worker"))]
mod steps;

#[cfg(any(feature = "saving", feature = "worker"))]
pub use planner::Planner;
pub use rows::{AttemptRows, ImportRow, Outcome, PendingRow, Rows, StoredGame};
