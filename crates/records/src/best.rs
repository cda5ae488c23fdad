//! The lists of best games, kept as the rankings keep them.

use saolei_core::{Level, Spec};

use super::change::BEST_PLACES;
use super::game::Entry;
use super::history::{Flags, Measure};
use crate::Rules;

/// The levels that minesweepergame.com ranks, each with the least 3BV from which it takes a time.
pub const RANKED_LEVELS: [(Level, usize); 3] =
    [(Level::Beginner8x8, 2), (Level::Intermediate, 30), (Level::Expert, 100)];

pub fn least_bbbv(spec: Spec) -> Option<usize> {
    RANKED_LEVELS.iter().find(|(level, _)| level.spec() == spec).map(|&(_, least)| least)
}

/// Which list of a board's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub measure: Measure,
    pub flags: Flags,
    /// Boards that are too easy for the rankings are listed too.
    pub any_bbbv: bool,
}

impl List {
    /// The best games under `rules`, of any grade, best first.
    pub fn games(self, entries: &[Entry], rules: Rules) -> Vec<&Entry> {
        let least = least_bbbv(rules.spec).filter(|_| !self.any_bbbv).unwrap_or(0);
        let qualifies = |entry: &&Entry| {
            entry.is_ranked()
                && entry.header.rules.graded(None) == rules
                && entry.bbbv >= least
                && self.flags.admits(entry)
                && (self.measure != Measure::Speed || entry.speed().is_some())
        };
        let mut best = self.measure.sort(&entries.iter().filter(qualifies).collect::<Vec<_>>());
        best.truncate(BEST_PLACES);
        best
    }

    /// The best time on each ranked level, in the mode and with the first click of `rules`.
    pub fn sum(self, entries: &[Entry], rules: Rules) -> Sum {
        let list = Self { measure: Measure::Time, any_bbbv: false, ..self };
        Sum(RANKED_LEVELS.map(|(level, _)| {
            let rules = Rules::new(level.spec(), rules.first_click(), rules.mode());
            list.games(entries, rules).first().map(|entry| entry.time_ms)
        }))
    }
}

/// A time for each of [`RANKED_LEVELS`] that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum(pub [Option<u64>; 3]);

impl Sum {
    pub fn is_empty(self) -> bool {
        self.0 == [None; 3]
    }

    pub fn total_ms(self) -> Option<u64> {
        self.0.into_iter().sum()
    }
}
