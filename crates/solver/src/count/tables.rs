//! One count of a whole board: sweeps each component, then joins them through the total.

use std::ops::Range;

use saolei_core::Rng;

use super::plan::{Group, Planner, SweepStep, TooWide};
use super::product_tree::{Interior, ProductTree};
use super::sampling::scatter;
use super::trellis::{Component, Trellis};
use super::weight::Weight;
use crate::board::{CellIndex, SolverBoard, refill};
use crate::cancel::Cancel;

/// Why a board was not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// The clues linked to this one cannot all hold.
    Clues(CellIndex),
    /// The clues allow only totals in this range, and not the board's.
    Total { least: usize, most: usize },
    /// It would take more than the budget, or it was cancelled.
    TooWide,
}

impl From<TooWide> for Failure {
    fn from(_: TooWide) -> Self {
        Self::TooWide
    }
}

/// The chance of a mine in each unknown cell. It is 0 or 1 only where that is proved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chances<'a> {
    steps: &'a [SweepStep],
    of_steps: &'a [f64],
    /// For the cells that touch no clue, if there are any.
    pub interior: Option<f64>,
}

impl Chances<'_> {
    pub fn groups(&self) -> impl Iterator<Item = (Group, f64)> {
        self.steps.iter().zip(self.of_steps).map(|(step, &chance)| (step.group, chance))
    }
}

/// A swept component, with its ranges in the lists of steps and of clues.
#[derive(Clone, Debug)]
pub(super) struct SweptComponent {
    pub component: Component,
    pub steps: Range<usize>,
    pub clues: Range<usize>,
}

/// The tables of one count, kept so that the next needs no new memory.
#[derive(Clone, Debug, Default)]
pub(super) struct CountTables<T> {
    pub planner: Planner,
    pub steps: Vec<SweepStep>,
    pub trellis: Trellis<T>,
    pub clues: Vec<CellIndex>,
    pub components: Vec<SweptComponent>,
    pub total: ProductTree<T>,
    pub of_steps: Vec<f64>,
    pub interior: Option<f64>,
}

impl<T: Weight> CountTables<T> {
    pub fn count(&mut self, board: &SolverBoard, cancel: Cancel) -> Result<(), Failure> {
        self.sweep_components(board, cancel)?;
        let frontier: usize = self.steps.iter().map(|step| usize::from(step.group.size)).sum();
        let cells = board.unknown_cells() - frontier;
        self.total.load(self.components.iter().map(|SweptComponent { component, .. }| {
            (component.least(), self.trellis.counts(component))
        }));
        let fits = match usize::try_from(board.mines_left()) {
            Ok(mines) => self.total.join(Interior { cells, mines }, cancel)?,
            Err(_) => false,
        };
        if !fits {
            let ((least, most), settled) = (self.total.range(), board.settled_mines());
            return Err(Failure::Total { least: settled + least, most: settled + most + cells });
        }
        refill(&mut self.of_steps, self.steps.len(), 0.0);
        for (index, SweptComponent { component, steps, .. }) in self.components.iter().enumerate() {
            let (steps, chances) = (&self.steps[steps.clone()], &mut self.of_steps[steps.clone()]);
            self.trellis.chances(component, steps, self.total.outside(index), chances, cancel)?;
        }
        self.interior = (cells > 0).then(|| self.total.interior_chance());
        Ok(())
    }

    pub fn sweep_components(&mut self, board: &SolverBoard, cancel: Cancel) -> Result<(), Failure> {
        self.planner.begin(board);
        self.steps.clear();
        self.trellis.clear();
        self.clues.clear();
        self.components.clear();
        for clue in board.live_clues() {
            if !self.planner.has_reached(clue) {
                let first = self.steps.len();
                self.planner.gather(board, [clue], cancel)?;
                self.planner.order(board, &mut self.steps, cancel)?;
                let component = self
                    .trellis
                    .sweep(&self.steps[first..], cancel)?
                    .ok_or(Failure::Clues(clue))?;
                let first_clue = self.clues.len();
                self.clues.extend(self.planner.clues());
                let (steps, clues) = (first..self.steps.len(), first_clue..self.clues.len());
                self.components.push(SweptComponent { component, steps, clues });
            }
        }
        Ok(())
    }

    pub fn chances(&self) -> Chances<'_> {
        Chances { steps: &self.steps, of_steps: &self.of_steps, interior: self.interior }
    }

    pub fn sample(
        &self,
        board: &SolverBoard,
        rng: &mut Rng,
        cancel: Cancel,
        mut lay: impl FnMut(CellIndex),
    ) {
        let (in_components, in_interior) = self.total.sample(rng);
        self.sample_components(board, in_components, rng, cancel, &mut lay);
        scatter(board.interior(), self.total.rest().cells, in_interior, rng, &mut lay);
    }

    /// Draws a layout of each component, with the given number of mines.
    pub fn sample_components(
        &self,
        board: &SolverBoard,
        mines: Vec<usize>,
        rng: &mut Rng,
        cancel: Cancel,
        mut lay: impl FnMut(CellIndex),
    ) {
        for (SweptComponent { component, steps, .. }, mines) in self.components.iter().zip(mines) {
            let steps = &self.steps[steps.clone()];
            self.trellis.sample(
                component,
                steps,
                mines,
                rng,
                cancel,
                |SweepStep { group, .. }, mines, rng| {
                    scatter(group.cells(board), group.size.into(), mines.into(), rng, &mut lay);
                },
            );
        }
    }
}
