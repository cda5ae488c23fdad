//! The record of one answer to a puzzle.

use std::collections::BTreeMap;

use saolei_solver::hint::Technique;
use serde::{Deserialize, Serialize};

use crate::by_keyword;
use crate::keyword::keyword_enum;
use crate::puzzle::PuzzleId;

keyword_enum! {
    /// The activity that an attempt was made in.
    pub enum AttemptKind {
        Lesson = "lesson",
        Rated = "rated",
        Drill = "drill",
        Rush = "rush",
        Daily = "daily",
        Mistake = "mistake",
    }
}

/// One answer to a puzzle. Functions that take attempts want them oldest first.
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
}

/// The most puzzles solved in one rush; `None` before the first.
pub fn best_rush(attempts: &[Attempt]) -> Option<usize> {
    let mut scores = BTreeMap::new();
    for attempt in attempts.iter().filter(|attempt| attempt.kind == AttemptKind::Rush) {
        *scores.entry(attempt.began_unix_ms).or_insert(0) += usize::from(attempt.correct);
    }
    scores.into_values().max()
}
