//! A puzzle as plain data, and the job that makes one.

use std::ops::Range;

use saolei_core::{Cell, Rng, View};
use saolei_records::{PuzzleId, by_keyword};
use saolei_solver::hint::Technique;
use saolei_solver::puzzle::{self, Filter};
use serde::{Deserialize, Serialize};

use super::job::{Job, JobKind};
use crate::{Cancelled, Progress};

/// The rows and columns that a phone shows at a size that a finger can hit.
const REGION_SIDE: u16 = 10;

/// The part of a board that must be in sight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    pub rows: Range<u16>,
    pub columns: Range<u16>,
}

impl Region {
    /// `cells` and their neighbours, and more where there is room, so as not to point at the answer.
    fn around(cells: &[Cell], position: &View) -> Self {
        let span = |of: fn(&Cell) -> u16, side: u16| {
            let first = cells.iter().map(of).min().unwrap_or(0).saturating_sub(1);
            let needed = (cells.iter().map(of).max().unwrap_or(0) + 2).min(side) - first;
            let length = needed.max(REGION_SIDE).min(side);
            let start = first.saturating_sub((length - needed) / 2).min(side - length);
            start..start + length
        };
        let size = position.size();
        Self { rows: span(|c| c.row, size.height()), columns: span(|c| c.column, size.width()) }
    }

    pub fn centre(&self) -> Cell {
        let middle = |range: &Range<u16>| range.start.midpoint(range.end);
        Cell::new(middle(&self.rows), middle(&self.columns))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub id: PuzzleId,
    /// Its flags are proved mines.
    pub position: View,
    #[serde(with = "by_keyword")]
    pub technique: Technique,
    /// `None` for a guess.
    pub depth: Option<u8>,
    /// An estimate.
    pub rating: u16,
    pub answers: Vec<Cell>,
    pub region: Region,
    /// In a position from a game, the cell at which the player went wrong.
    pub place: Option<Cell>,
    /// For a guess, each cell's exact chance of winning.
    pub win_chances: Vec<(Cell, f64)>,
}

impl From<puzzle::Puzzle> for Puzzle {
    fn from(found: puzzle::Puzzle) -> Self {
        Self {
            id: PuzzleId::of(&found.position),
            region: Region::around(&found.subject, &found.position),
            place: None,
            position: found.position,
            technique: found.technique,
            depth: found.depth,
            rating: found.rating,
            answers: found.answers,
            win_chances: found.win_chances,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PuzzleRequest {
    /// Of any technique near a rating.
    Mixed { rating: u16, allows_guess: bool, seed: u64 },
    Of {
        #[serde(with = "by_keyword")]
        technique: Technique,
        rating: u16,
        seed: u64,
    },
    /// A position from a game, which keeps its id however it is turned.
    Given { id: PuzzleId, position: View, place: Cell },
}

impl PuzzleRequest {
    /// `None` if cancelled, or if the given position is no puzzle.
    fn run(&self, cancelled: Cancelled) -> Option<Puzzle> {
        let filter = |technique, rating| Filter { technique, rating: Some(rating), depth: None };
        match *self {
            Self::Mixed { rating, allows_guess, seed } => {
                let rng = &mut Rng::new(seed);
                std::iter::from_fn(|| puzzle::generate(filter(None, rating), rng, cancelled))
                    .find(|found| allows_guess || found.technique != Technique::Guess)
                    .map(Puzzle::from)
            }
            Self::Of { technique, rating, seed } => {
                puzzle::generate(filter(Some(technique), rating), &mut Rng::new(seed), cancelled)
                    .map(Puzzle::from)
            }
            Self::Given { id, ref position, place } => {
                let mut found = puzzle::from_position_at(position, place, cancelled)?;
                found.subject.push(place);
                Some(Puzzle { id, place: Some(place), ..found.into() })
            }
        }
    }
}

impl Job for PuzzleRequest {
    const KIND: JobKind = JobKind::Puzzle;
    type Reply = Option<Puzzle>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        Some(self.run(cancelled))
    }
}
