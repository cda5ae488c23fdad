#![doc = include_str!("../README.md")]

mod controls;
mod game;
mod grid;
mod groups;
mod input;
mod layout;
mod measures;
mod placement;
mod play;
mod replay;
mod rng;
mod spec;
mod view;
mod zini;

pub use controls::Clicks;
pub use game::{Game, LayoutMismatch, Move, Status};
pub use grid::{Cell, Size};
pub use input::{Button, Event, Input, Point};
pub use layout::Layout;
pub use measures::Measures;
pub use play::Play;
pub use replay::Replay;
pub use rng::Rng;
pub use spec::{FirstClick, Level, Mode, Spec, SpecError};
pub use view::{Mark, Tile, View};
