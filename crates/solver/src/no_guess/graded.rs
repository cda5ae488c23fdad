//! No-guess boards of a chosen difficulty.

use saolei_core::{Cell, FirstClick, Layout, Rng, Spec};

use super::budget::Budget;
use super::error::Error;
use super::rejection::{self, RejectionSampler};
use crate::board::CellState;
use crate::cancel::Cancel;
use crate::depth::Grader;

/// The budget of a search, for each cell and at most. On a small board it runs out in a fraction of
/// a second.
const WORK_PER_CELL: u64 = 30_000;
const MOST_WORK: u64 = 40_000_000;
/// How many boards are drawn before one is changed to fit. Easy ones are rare on the larger levels.
const EASY_DRAWS: usize = 300;
const NO_GUESS_DRAWS: usize = 1000;

/// The least depth that wins a board from its start. A step of depth *k* settles a cell from *k*
/// numbers together, and the mine counter is one of the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// One number at a time.
    Easy = 1,
    /// Two.
    Medium,
    /// Three.
    Hard,
    /// Four or more.
    Evil,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// The word for it in commands and files.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }
}

/// Looks for a board of `difficulty`, beginning with the no-guess board `first`.
pub(super) fn search(
    first: Layout,
    start: Cell,
    difficulty: Difficulty,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Result<Layout, Error> {
    let spec = first.spec();
    let budget = Budget::new(MOST_WORK.min(WORK_PER_CELL * spec.size().area() as u64), cancelled);
    let depth = difficulty as u8;
    let mut search =
        Search { spec, start, depth, rng, budget, grader: Grader::default(), saw_easier: false };
    let found = Cancel::run(cancelled, |cancel| search.run(first, cancel));
    found.ok_or(Error::Cancelled)?.map_err(|error| match error {
        Error::Hopeless if search.saw_easier => Error::OnlyEasier,
        Error::Hopeless => Error::OnlyHarder,
        other => other,
    })
}

struct Search<'a> {
    spec: Spec,
    start: Cell,
    depth: u8,
    rng: &'a mut Rng,
    budget: Budget<'a>,
    grader: Grader,
    saw_easier: bool,
}

impl Search<'_> {
    /// Draws boards where that is likely to find one, which makes all of the grade equally likely,
    /// and otherwise moves mines.
    fn run(&mut self, mut layout: Layout, cancel: Cancel) -> Result<Layout, Error> {
        let Self { spec, start, .. } = *self;
        let draws = match spec.level().is_some() || rejection::is_affordable(spec) {
            true if self.depth == 1 => EASY_DRAWS,
            true => NO_GUESS_DRAWS,
            false => 0,
        };
        let mut sampler = RejectionSampler::new(spec, start);
        for _ in 0..draws {
            if self.grade(&layout, cancel)? == Some(self.depth) {
                return Ok(layout);
            }
            layout = match self.depth {
                1 => Layout::random(spec, FirstClick::Opening, start, self.rng),
                _ => sampler.first_win(self.rng, &mut self.budget)?,
            };
        }
        self.move_mines(layout, cancel)
    }

    /// Hill climbing: a mine is moved to or from where play stalls, and stays there unless play
    /// then stalls sooner. A board that is too easy has any mine moved, as long as it is still won.
    fn move_mines(&mut self, mut next: Layout, cancel: Cancel) -> Result<Layout, Error> {
        let size = self.spec.size();
        let movable: Vec<Cell> = size.cells().filter(|c| c.distance(self.start) > 1).collect();
        let (mut layout, mut fewest_left, mut stall) = (next.clone(), usize::MAX, Vec::new());
        loop {
            let grade = self.grade(&next, cancel)?;
            if grade == Some(self.depth) {
                return Ok(next);
            }
            let left = if grade.is_some() { 0 } else { self.grader.board().unknown_cells() };
            if left <= fewest_left {
                (layout, fewest_left) = (next, left);
                stall = if left == 0 { Vec::new() } else { self.around_stall(&movable) };
            }
            let from = if stall.is_empty() { &movable } else { &stall };
            let one = *from.get(self.rng.below(from.len())).ok_or(Error::Hopeless)?;
            let other = loop {
                self.budget.spend(1)?;
                let other = movable[self.rng.below(movable.len())];
                if layout.is_mine(other) != layout.is_mine(one) {
                    break other;
                }
            };
            next = Layout::from_fn(size, |c| layout.is_mine(c) != (c == one || c == other))
                .map_err(|_| Error::Impossible)?;
        }
    }

    /// The cells on either side of the edge of what the latest game settled, other than open ones.
    fn around_stall(&self, cells: &[Cell]) -> Vec<Cell> {
        let board = self.grader.board();
        let is_at_edge = |cell: &Cell| match (board.at(*cell), board.state(board.at(*cell))) {
            (at, CellState::Unknown) => board.clues(at) != 0,
            (at, CellState::Mine) => board.unknown(at) != 0,
            _ => false,
        };
        cells.iter().copied().filter(is_at_edge).collect()
    }

    fn grade(&mut self, layout: &Layout, cancel: Cancel) -> Result<Option<u8>, Error> {
        let grade = self.grader.grade(layout, self.start, self.depth, cancel);
        self.saw_easier |= grade.is_some();
        self.budget.spend(self.grader.work)?;
        Ok(grade)
    }
}
