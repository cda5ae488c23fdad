//! Counts the layouts that fit a board, which gives exact chances and uniform samples.

mod listing;
mod outlook;
mod plan;
mod sampling;
mod tables;
mod total;
mod trellis;
mod weight;

use saolei_core::Rng;

pub(crate) use self::listing::Listing;
pub(crate) use self::outlook::{Outlook, Position};
pub(crate) use self::plan::{Planner, Step, TooWide};
use self::tables::Census;
pub(crate) use self::tables::{Chances, Failure};
pub(crate) use self::trellis::Trellis;
use self::weight::{FLOAT_CELLS, Wide};
use crate::board::{At, Board};
use crate::cancel::Cancel;

/// Counts boards of any size, in plain floats where they suffice.
#[derive(Clone, Debug, Default)]
pub(crate) struct Counter {
    small: Census<f64>,
    large: Census<Wide>,
    is_large: bool,
}

impl Counter {
    /// Counts a board on which no single clue needs more cells than it has, or fewer than none.
    pub fn count(&mut self, board: &Board, cancel: Cancel) -> Result<Chances<'_>, Failure> {
        self.is_large = board.unknown_cells() > FLOAT_CELLS;
        if self.is_large {
            self.large.count(board, cancel)
        } else {
            self.small.count(board, cancel)
        }?;
        Ok(self.chances())
    }

    /// The result of the latest count, which must have succeeded.
    pub fn chances(&self) -> Chances<'_> {
        if self.is_large { self.large.chances() } else { self.small.chances() }
    }

    /// Draws uniformly from the layouts just counted, and names each unknown cell that is a mine.
    pub fn sample(&self, board: &Board, rng: &mut Rng, cancel: Cancel, lay: impl FnMut(At)) {
        if self.is_large {
            self.large.sample(board, rng, cancel, lay);
        } else {
            self.small.sample(board, rng, cancel, lay);
        }
    }
}
