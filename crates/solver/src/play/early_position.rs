//! A key for the positions that games often start with, so that their guesses can be cached.

use saolei_core::{Spec, Tile, View};

use crate::scan::indices_where;

/// A position with more open cells than this seldom comes up twice.
const EARLY: usize = 16;

/// An early position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EarlyPosition {
    spec: Spec,
    /// Each open cell in reading order, as its index times 16 plus its number. The rest are all ones.
    clues: [u32; EARLY],
}

impl EarlyPosition {
    /// `None` unless the position is an early one.
    pub fn of(view: &View) -> Option<Self> {
        (view.opened() <= EARLY).then(|| {
            let (tiles, mut clues) = (view.tiles(), [u32::MAX; EARLY]);
            let open = indices_where(tiles, tiles, |tile, _| tile.is_open()).take(view.opened());
            for (clue, index) in clues.iter_mut().zip(open) {
                if let Tile::Open(number) = tiles[index] {
                    *clue = 16 * index as u32 + u32::from(number);
                }
            }
            Self { spec: view.spec(), clues }
        })
    }
}
