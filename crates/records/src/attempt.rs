//! The record of one answer to a puzzle.

use std::collections::BTreeMap;
use std::fmt;

use saolei_core::{Rng, Tile, View};
use saolei_solver::hint::Technique;
use serde::{Deserialize, Serialize};

use crate::{Daily, by_keyword, keyword_enum};

/// A hash of the position. It has 48 bits, so that JavaScript holds it exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleId(pub u64);

impl PuzzleId {
    pub fn of(position: &View) -> Self {
        let tiles = position.tiles().iter().map(|&tile| match tile {
            Tile::Open(number) => number.into(),
            Tile::Closed(_) => 9,
        });
        let shape = [position.size().width().into(), position.spec().mines() as u64];
        Self(Rng::from_words(tiles.chain(shape)).next_u64() >> 16)
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

keyword_enum! {
    /// The activity that an attempt was made in.
    pub enum AttemptKind {
        Lesson = "lesson",
        Rated = "rated",
        Drill = "drill",
        Rush = "rush",
        Daily = "daily",
        Mistake = "mistake",
        Flash = "flash",
        FewestClicks = "clicks",
        /// A hint in a game: a position that the player asked to have solved.
        Hint = "hint",
    }
}

impl AttemptKind {
    /// Whether it tests if the player can find a move unaided, outside the course.
    pub fn is_puzzle(self) -> bool {
        !matches!(self, Self::Lesson | Self::FewestClicks | Self::Hint)
    }
}

/// How many clicks cleared a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClickCount {
    pub made: u16,
    /// Those of the best line that is known.
    pub best: u16,
}

/// One answer to a puzzle. Backups and stores depend on the names here. Functions that take attempts
/// want them oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// When it was made, in milliseconds since 1970.
    pub unix_ms: u64,
    /// When its activity was begun. The attempts of one rush share this.
    pub began_unix_ms: u64,
    pub kind: AttemptKind,
    pub puzzle: PuzzleId,
    #[serde(with = "by_keyword")]
    pub technique: Technique,
    pub puzzle_rating: u16,
    pub correct: bool,
    /// How long the player thought.
    pub time_ms: u64,
    /// For a daily puzzle, its date, and the date where the player was when it was begun.
    pub daily: Option<Daily>,
    pub began_on: Option<Daily>,
    /// The player was shown where to look.
    #[serde(default)]
    pub hinted: bool,
    /// For a region that was cleared.
    pub clicks: Option<ClickCount>,
}

/// Tells an attempt from all others: when it was made, and at which puzzle.
pub type AttemptKey = (u64, PuzzleId);

impl Attempt {
    /// An unrated attempt that has yet to succeed.
    pub fn new(kind: AttemptKind, puzzle: PuzzleId, technique: Technique, unix_ms: u64) -> Self {
        Self {
            unix_ms,
            began_unix_ms: unix_ms,
            kind,
            puzzle,
            technique,
            puzzle_rating: 0,
            correct: false,
            time_ms: 0,
            daily: None,
            began_on: None,
            hinted: false,
            clicks: None,
        }
    }

    pub fn key(&self) -> AttemptKey {
        (self.unix_ms, self.puzzle)
    }
}

/// The most puzzles solved in one rush; `None` before the first.
pub fn best_rush(attempts: &[Attempt]) -> Option<usize> {
    let mut scores = BTreeMap::new();
    for attempt in attempts.iter().filter(|attempt| attempt.kind == AttemptKind::Rush) {
        *scores.entry(attempt.began_unix_ms).or_insert(0) += usize::from(attempt.correct);
    }
    scores.into_values().max()
}
