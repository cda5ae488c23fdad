#![doc = include_str!("../README.md")]

mod controls;
mod game;
mod grid;
mod groups;
mod input;
mod layout;
mod measures;
mod moves;
mod placement;
mod play;
mod position;
mod replay;
mod rng;
#[cfg(feature = "serde")]
mod serde_impls;
mod spec;
mod view;
mod zini;

pub use controls::Clicks;
pub use game::{Game, LayoutMismatch, Status};
pub use grid::{Cell, Size, SpecError};
pub use input::{Button, Event, Input, Point};
pub use layout::Layout;
pub use measures::{BbbvCounter, Measures};
pub use moves::{Mark, Move};
pub use play::Play;
pub use position::{Extent, Position, Side, Sides};
pub use replay::Replay;
pub use rng::Rng;
pub use spec::{FirstClick, Level, Mode, Spec};
pub use view::{Tile, View};
