//! Exercises as plain data, and the jobs that make them.

use saolei_core::{Cell, Move, Rng, Tile, View};
use saolei_records::{PuzzleId, by_keyword};
use saolei_solver::hint::Technique;
use saolei_solver::puzzle::{self, Filter, Line, Part};
use serde::{Deserialize, Serialize};

use super::job::{Job, JobKind};
use crate::board::Region;
use crate::{Cancelled, Progress};

/// The rows and columns that a phone shows at a size that a finger can hit.
const REGION_SIDE: u16 = 10;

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
    /// The numbers that the easiest answer rests on.
    pub clues: Vec<Cell>,
    /// The part of the board that must be in sight.
    pub region: Region,
    /// Nothing outside `region` matters.
    pub is_part: bool,
    /// The solution is looked for beside this cell, such as that at which a game went wrong.
    pub place: Option<Cell>,
    /// For a guess, each cell's exact chance of winning.
    pub win_chances: Vec<(Cell, f64)>,
    /// The move that follows once the answers are open.
    pub next: Option<Box<Puzzle>>,
}

impl Puzzle {
    /// This move, and those that follow it.
    pub fn moves(&self) -> impl Iterator<Item = &Self> + Clone {
        std::iter::successors(Some(self), |puzzle| puzzle.next.as_deref())
    }

    fn of_line(line: Line) -> Option<Self> {
        let (id, rating) = (PuzzleId::of(&line.moves.first()?.position), line.rating());
        let with = |next: Option<Self>, found: puzzle::Puzzle| {
            let place = found.subject.iter().copied().find(|cell| found.answers.contains(cell));
            let (region, next) = (line.part.into(), next.map(Box::new));
            Some(Self { id, rating, region, is_part: true, place, next, ..found.into() })
        };
        line.moves.into_iter().rev().fold(None, with)
    }
}

impl From<puzzle::Puzzle> for Puzzle {
    fn from(found: puzzle::Puzzle) -> Self {
        let is_number = |cell: &Cell| found.position.tile(*cell).is_some_and(Tile::is_open);
        Self {
            id: PuzzleId::of(&found.position),
            // More is shown than is needed, so as not to point at the answer.
            region: Part::around(&found.subject, REGION_SIDE, found.position.size()).into(),
            is_part: false,
            clues: found.subject.iter().copied().filter(is_number).collect(),
            place: None,
            position: found.position,
            technique: found.technique,
            depth: found.depth,
            rating: found.rating,
            answers: found.answers,
            win_chances: found.win_chances,
            next: None,
        }
    }
}

/// What a puzzle is cut from. A technique that has none of the form asked for gives a whole one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    /// One move on a small board.
    Whole,
    /// One move in a small part of an Intermediate or Expert game.
    Glimpse,
    /// Several moves in a part of such a game.
    Long,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PuzzleRequest {
    Of {
        #[serde(with = "by_keyword")]
        technique: Technique,
        rating: Option<u16>,
        form: Form,
        seed: u64,
    },
    /// A position from a game, which keeps its id however it is turned.
    Given { id: PuzzleId, position: View, place: Cell },
}

impl PuzzleRequest {
    /// `None` if cancelled, or if the given position is no puzzle.
    pub fn run(&self, cancelled: Cancelled) -> Option<Puzzle> {
        match *self {
            Self::Of { technique, rating, form, seed } => {
                let rng = &mut Rng::new(seed);
                let line = match form {
                    Form::Whole => None,
                    Form::Glimpse => puzzle::generate_line(technique, 1..=1, 8, rng, cancelled),
                    Form::Long => puzzle::generate_line(technique, 2..=4, 9, rng, cancelled),
                };
                let filter = Filter { technique: Some(technique), rating, depth: None };
                line.and_then(Puzzle::of_line)
                    .or_else(|| puzzle::generate(filter, rng, cancelled).map(Puzzle::from))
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

/// Cells to open in as few clicks as can be. See [`puzzle::Clearing`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clearing {
    pub id: PuzzleId,
    pub position: View,
    pub region: Region,
    /// Each with its number.
    pub targets: Vec<(Cell, u8)>,
    pub line: Vec<Move>,
    pub is_proved: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClearingRequest {
    pub seed: u64,
}

impl Job for ClearingRequest {
    const KIND: JobKind = JobKind::Puzzle;
    type Reply = Clearing;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        let found = puzzle::generate_clearing(&mut Rng::new(self.seed), cancelled)?;
        Some(Clearing {
            id: PuzzleId::of(&found.position),
            position: found.position,
            region: found.part.into(),
            targets: found.targets,
            line: found.line,
            is_proved: found.is_proved,
        })
    }
}
