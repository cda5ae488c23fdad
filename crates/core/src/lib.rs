//! The rules of Minesweeper: boards, games, input and measures.
//!
//! Nothing here touches a clock, a file, a thread or a terminal.
//!
//! ```
//! use saolei_core::{FirstClick, Game, Layout, Level, Move, Rng, Tile};
//!
//! let spec = Level::Expert.spec();
//! let start = spec.size().centre();
//! let mut game = Game::new(Layout::random(spec, FirstClick::Opening, start, &mut Rng::new(7)));
//! game.apply(Move::Open(start));
//! assert_eq!(game.view().tile(start), Some(Tile::Open(0)));
//! ```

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
