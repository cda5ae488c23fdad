//! Setting up a position, and seeing what the solver makes of it as it changes.

mod controller;

pub use controller::{Intent, StudyController, StudyView};
