//! Playing a game: the session, and the controller that every front end drives.

mod answer;
mod branch;
mod clock;
mod coach;
mod controller;
mod cue;
mod flags;
mod intent;
mod notice;
mod previous;
mod progress;
mod result;
mod saving;
mod session;
mod view;
pub mod words;

pub use branch::Branch;
pub use controller::GameController;
pub use cue::{Cue, CueKind};
pub use intent::Intent;
pub use notice::{Ignored, Notice};
pub use result::ResultCard;
pub use session::Session;
pub use view::{GameView, Waiting};
