//! Setting up a position, and seeing what the solver makes of it as it changes.

mod controller;
mod edited;
#[cfg(feature = "decode")]
mod file;
mod history;

pub use controller::{Intent, StudyController, StudyView};
pub use edited::{Edited, Source};
#[cfg(feature = "decode")]
pub use file::FileError;
pub use history::History;
