//! Draws Minesweeper boards in random skins, to train and test the picture reader.
//!
//! All that is random comes from a seeded [`Random`], so a seed always gives the same picture.

mod canvas;
mod damage;
mod digits;
mod fonts;
mod icons;
mod random;
mod screenshot;
mod skin;

pub use damage::{damage, jpeg};
pub use random::Random;
pub use screenshot::{Screenshot, position, screenshot};
pub use skin::{Face, Skin};
