//! What the player can choose: the settings and the keys.

mod keys;
mod menu;
mod play;
mod setting;
mod settings;
pub mod words;

pub use keys::{Clash, FixedUse, FrontEnd, KeyAction, Keymap, key_name};
pub use menu::Choice;
pub use play::{Flagging, Preferences};
pub use setting::{Look, Motion, Scheme, Setting, Theme};
pub use settings::{Allowed, CELL_SIZES, Settings, Value};
