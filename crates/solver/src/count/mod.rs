//! Counts the layouts that fit a board, which gives exact chances and uniform samples.
//!
//! `plan` splits the frontier into independent components, `trellis` counts each by dynamic
//! programming, and `product_tree` joins them through the total number of mines. `tables` runs
//! those three in turn. On a large board, `frontier` keeps the components from move to move and
//! `fourier` joins them. docs/solver.md describes the method.

mod density;
mod fourier;
mod frontier;
mod incremental;
mod listing;
mod plan;
mod product_tree;
mod sampling;
mod tables;
mod trellis;
mod weight;

use saolei_core::Rng;

pub(crate) use self::frontier::Frontier;
pub(crate) use self::incremental::{CountedPosition, IncrementalCounter};
pub(crate) use self::listing::LayoutList;
pub(crate) use self::plan::{Planner, SweepStep, TooWide};
use self::tables::CountTables;
pub(crate) use self::tables::{Chances, Failure};
pub(crate) use self::trellis::Trellis;
use self::weight::{BigFloat, FLOAT_CELLS};
use crate::board::{CellIndex, SolverBoard};
use crate::cancel::Cancel;

/// Counts boards of any size. It uses `f64` where that cannot overflow, and [`BigFloat`] elsewhere.
#[derive(Clone, Debug, Default)]
pub(crate) struct Counter {
    small: CountTables<f64>,
    large: CountTables<BigFloat>,
    is_large: bool,
    /// Takes the place of the board's total.
    density: Option<f64>,
}

impl Counter {
    pub fn given(density: Option<f64>) -> Self {
        Self { density, ..Self::default() }
    }

    pub fn set_density(&mut self, density: Option<f64>) {
        self.density = density;
    }

    /// A measure of the memory that its sweeps have taken.
    pub fn capacity(&self) -> usize {
        self.small.trellis.capacity() + self.large.trellis.capacity()
    }

    /// Counts a board on which no single clue needs more cells than it has, or fewer than none.
    pub fn count(&mut self, board: &SolverBoard, cancel: Cancel) -> Result<Chances<'_>, Failure> {
        self.is_large = board.unknown_cells() > FLOAT_CELLS || self.density.is_some();
        if let Some(density) = self.density {
            self.large.count_by_density(board, density, cancel)
        } else if self.is_large {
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

    /// Draws uniformly from the layouts just counted, and calls `lay` for each unknown cell that is
    /// a mine.
    pub fn sample(
        &self,
        board: &SolverBoard,
        rng: &mut Rng,
        cancel: Cancel,
        lay: impl FnMut(CellIndex),
    ) {
        if let Some(density) = self.density {
            self.large.sample_by_density(board, density, rng, cancel, lay);
        } else if self.is_large {
            self.large.sample(board, rng, cancel, lay);
        } else {
            self.small.sample(board, rng, cancel, lay);
        }
    }
}
