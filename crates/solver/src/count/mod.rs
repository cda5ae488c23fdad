//! Counts the layouts that fit a board, which gives exact chances and uniform samples.

mod listing;
mod outlook;
mod plan;
mod total;
mod trellis;
mod weight;

use std::ops::Range;

use saolei_core::Rng;

pub(crate) use self::listing::Listing;
pub(crate) use self::outlook::{Outlook, Position};
pub(crate) use self::plan::{Group, Planner, Step, TooWide};
use self::total::{Rest, Total};
use self::trellis::Part;
pub(crate) use self::trellis::Trellis;
use self::weight::{FLOAT_CELLS, Weight, Wide};
use crate::board::{At, Board, refill};
use crate::cancel::Cancel;

/// Why a board was not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// The clues linked to this one cannot all hold.
    Clues(At),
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

/// The chance of a mine in each unknown cell. It is 0 or 1 only where that is proved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chances<'a> {
    steps: &'a [Step],
    of_steps: &'a [f64],
    /// For the cells that touch no clue, if there are any.
    pub interior: Option<f64>,
}

impl Chances<'_> {
    pub fn groups(&self) -> impl Iterator<Item = (Group, f64)> {
        self.steps.iter().zip(self.of_steps).map(|(step, &chance)| (step.group, chance))
    }
}

/// A part, with its places in the lists of steps and of clues.
#[derive(Clone, Debug)]
struct Swept {
    part: Part,
    steps: Range<usize>,
    clues: Range<usize>,
}

/// The tables of one count, kept so that the next needs no new memory.
#[derive(Clone, Debug, Default)]
struct Census<T> {
    planner: Planner,
    steps: Vec<Step>,
    trellis: Trellis<T>,
    clues: Vec<At>,
    parts: Vec<Swept>,
    total: Total<T>,
    of_steps: Vec<f64>,
    interior: Option<f64>,
}

impl<T: Weight> Census<T> {
    fn count(&mut self, board: &Board, cancel: Cancel) -> Result<(), Failure> {
        self.sweep_parts(board, cancel)?;
        let frontier: usize = self.steps.iter().map(|step| usize::from(step.group.size)).sum();
        let cells = board.unknown_cells() - frontier;
        self.total.load(
            self.parts.iter().map(|Swept { part, .. }| (part.least(), self.trellis.counts(part))),
        );
        let fits = match usize::try_from(board.mines_left()) {
            Ok(mines) => self.total.join(Rest { cells, mines }, cancel)?,
            Err(_) => false,
        };
        if !fits {
            let ((least, most), settled) = (self.total.range(), board.settled_mines());
            return Err(Failure::Total { least: settled + least, most: settled + most + cells });
        }
        refill(&mut self.of_steps, self.steps.len(), 0.0);
        for (index, Swept { part, steps, .. }) in self.parts.iter().enumerate() {
            let (steps, chances) = (&self.steps[steps.clone()], &mut self.of_steps[steps.clone()]);
            self.trellis.chances(part, steps, self.total.outside(index), chances, cancel)?;
        }
        self.interior = (cells > 0).then(|| self.total.interior_chance());
        Ok(())
    }

    fn sweep_parts(&mut self, board: &Board, cancel: Cancel) -> Result<(), Failure> {
        self.planner.begin(board);
        self.steps.clear();
        self.trellis.clear();
        self.clues.clear();
        self.parts.clear();
        for clue in board.live_clues() {
            if !self.planner.has_reached(clue) {
                let first = self.steps.len();
                self.planner.gather(board, [clue], cancel)?;
                self.planner.order(board, &mut self.steps, cancel)?;
                let part = self
                    .trellis
                    .sweep(&self.steps[first..], cancel)?
                    .ok_or(Failure::Clues(clue))?;
                let first_clue = self.clues.len();
                self.clues.extend(self.planner.clues());
                let (steps, clues) = (first..self.steps.len(), first_clue..self.clues.len());
                self.parts.push(Swept { part, steps, clues });
            }
        }
        Ok(())
    }

    fn chances(&self) -> Chances<'_> {
        Chances { steps: &self.steps, of_steps: &self.of_steps, interior: self.interior }
    }

    fn sample(&self, board: &Board, rng: &mut Rng, cancel: Cancel, mut lay: impl FnMut(At)) {
        let (in_parts, in_interior) = self.total.sample(rng);
        for (Swept { part, steps, .. }, mines) in self.parts.iter().zip(in_parts) {
            let steps = &self.steps[steps.clone()];
            self.trellis.sample(
                part,
                steps,
                mines,
                rng,
                cancel,
                |Step { group, .. }, mines, rng| {
                    scatter(group.cells(board), group.size.into(), mines.into(), rng, &mut lay);
                },
            );
        }
        scatter(board.interior(), self.total.rest().cells, in_interior, rng, &mut lay);
    }
}

/// Lays `mines` uniformly among the `len` cells of `cells`.
fn scatter(
    cells: impl Iterator<Item = At>,
    len: usize,
    mut mines: usize,
    rng: &mut Rng,
    lay: &mut impl FnMut(At),
) {
    for (at, left) in cells.zip((1..=len).rev()) {
        if rng.below(left) < mines {
            mines -= 1;
            lay(at);
        }
    }
}

/// Draws one of `options` in proportion to its weight. At least one must have some.
fn pick<V: Default, T: Weight>(options: impl Iterator<Item = (V, T)> + Clone, rng: &mut Rng) -> V {
    let total = T::sum(options.clone().map(|(_, weight)| weight));
    let mut left = (rng.next_u64() >> 11) as f64 / (1u64 << 53) as f64;
    let mut chosen = V::default();
    for (value, weight) in options.filter(|(_, weight)| !weight.is_zero()) {
        chosen = value;
        left -= weight.over(total);
        if left < 0.0 {
            break;
        }
    }
    chosen
}
