//! What the player can choose: the settings and the keys.

mod keys;
mod play;
mod settings;
pub mod words;

pub use keys::{Clash, FixedUse, FrontEnd, KeyAction, Keymap, key_name};
pub use play::{Flagging, Preferences};
pub use settings::{Allowed, Settings, Theme, Value};
