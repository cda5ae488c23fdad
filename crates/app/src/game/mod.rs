//! Playing a game: the session, and the controller that every front end drives.

mod clock;
mod coach;
mod controller;
mod flags;
mod intent;
mod progress;
mod saving;
mod session;
mod view;

pub use controller::GameController;
pub use flags::Flagging;
pub use intent::{Intent, Preferences};
pub use session::Session;
pub use view::{GameView, Waiting};
