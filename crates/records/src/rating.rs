//! The player's puzzle rating. Each attempt is a game of Glicko-2 against the puzzle.

use std::collections::BTreeSet;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::{Attempt, AttemptKind, PuzzleId};

/// Lower than the usual 1500, so that a newcomer's first puzzles are the common patterns.
const FIRST_RATING: f64 = 1000.0;
/// A puzzle's rating is only an estimate.
const PUZZLE_DEVIATION: f64 = 120.0;
/// Above this deviation a rating is shown as provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// What a win and a loss count for where the technique is known beforehand, as on Lichess.
const DRILL_WEIGHTS: (f64, f64) = (0.2, 0.7);
/// The share of its gain that a win keeps after a hint.
const HINTED_SHARE: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct Rating {
    glicko: Glicko2Rating,
    /// Only the first attempt at a puzzle counts.
    attempted: BTreeSet<PuzzleId>,
}

impl Rating {
    pub fn of(attempts: &[Attempt]) -> Self {
        let glicko = Glicko2Rating { rating: FIRST_RATING, ..Glicko2Rating::new() };
        let mut rating = Self { glicko, attempted: BTreeSet::new() };
        attempts.iter().for_each(|attempt| rating.add(attempt));
        rating
    }

    pub fn value(&self) -> u16 {
        self.glicko.rating.round() as u16
    }

    pub fn is_provisional(&self) -> bool {
        self.glicko.deviation > SETTLED_DEVIATION
    }

    pub fn has_attempted(&self, puzzle: PuzzleId) -> bool {
        self.attempted.contains(&puzzle)
    }

    pub fn add(&mut self, attempt: &Attempt) {
        let weight = match (attempt.kind, attempt.correct) {
            (AttemptKind::Flash | AttemptKind::FewestClicks | AttemptKind::Hint, _) => return,
            _ if !self.attempted.insert(attempt.puzzle) => return,
            (AttemptKind::Rated | AttemptKind::Daily, _) => 1.0,
            (AttemptKind::Drill, true) => DRILL_WEIGHTS.0,
            (AttemptKind::Drill, false) => DRILL_WEIGHTS.1,
            (AttemptKind::Lesson | AttemptKind::Rush | AttemptKind::Mistake, _) => return,
        };
        let weight = if attempt.hinted && attempt.correct { HINTED_SHARE * weight } else { weight };
        let rating = attempt.puzzle_rating.into();
        let puzzle = Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if attempt.correct { Outcomes::WIN } else { Outcomes::LOSS };
        let (old, new) =
            (self.glicko, glicko2(&self.glicko, &puzzle, &outcome, &Glicko2Config::new()).0);
        let blend = |old: f64, new: f64| old + weight * (new - old);
        self.glicko = Glicko2Rating {
            rating: blend(old.rating, new.rating).max(0.0),
            deviation: blend(old.deviation, new.deviation),
            volatility: blend(old.volatility, new.volatility),
        };
    }
}
