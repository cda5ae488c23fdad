//! A key for the positions that games often start with, so that their guesses can be cached.

use saolei_core::{Cell, Spec, Tile, View};

/// A position with more open cells than this seldom comes up twice.
const EARLY: usize = 16;

/// An early position: its open cells in reading order, with their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EarlyPosition {
    spec: Spec,
    clues: [Option<(Cell, u8)>; EARLY],
}

impl EarlyPosition {
    /// `None` unless the position is an early one.
    pub fn of(view: &View) -> Option<Self> {
        (view.opened() <= EARLY).then(|| {
            let mut open =
                view.tiles().iter().enumerate().filter_map(|(index, tile)| match *tile {
                    Tile::Open(number) => Some((view.size().cell(index), number)),
                    Tile::Closed(_) => None,
                });
            Self { spec: view.spec(), clues: std::array::from_fn(|_| open.next()) }
        })
    }
}
