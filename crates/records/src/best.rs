//! Which wins are ranked, and the lists of best games. The result card and the statistics use the same rule.

use saolei_core::{FirstClick, Level, Mode, Spec};
use serde::{Deserialize, Serialize};

use crate::history::{Flags, Measure};
use crate::{Entry, Header, NoBestTime, Outcome, Rules};

/// How many places a list of best games has.
pub const BEST_PLACES: usize = 10;

/// The levels that minesweepergame.com ranks, each with the least 3BV from which it takes a time.
pub const RANKED_LEVELS: [(Level, usize); 3] =
    [(Level::Beginner8x8, 2), (Level::Intermediate, 30), (Level::Expert, 100)];

pub fn least_bbbv(spec: Spec) -> Option<usize> {
    RANKED_LEVELS.iter().find(|(level, _)| level.spec() == spec).map(|&(_, least)| least)
}

/// Why a win with this time, on a board of this 3BV, sets no best time. `None` if it may set one.
pub fn no_best_time(header: &Header, time_ms: u64, bbbv: usize) -> Option<NoBestTime> {
    let unmet = least_bbbv(header.rules.spec).filter(|&least| bbbv < least);
    let too_easy = unmet.map(|least_bbbv| NoBestTime::TooEasy { least_bbbv });
    header.no_best_time().or((time_ms == 0).then_some(NoBestTime::Instant)).or(too_easy)
}

impl Entry {
    /// Whether the game's time stands among the best times.
    pub fn is_ranked(&self) -> bool {
        self.end.outcome == Outcome::Won && self.no_best_time().is_none()
    }

    fn no_best_time(&self) -> Option<NoBestTime> {
        no_best_time(&self.header, self.end.time_ms, self.end.bbbv)
    }
}

/// How a ranked win stands among the player's others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Its place among the best times, from 1, if it has one.
    pub place: Option<u32>,
    pub best_other_ms: Option<u64>,
    /// It is the win after which [`harder_board`](crate::harder_board) is suggested.
    pub is_ready_for_more: bool,
}

/// The games that share their statistics and their lists: one board and mode, of any grade.
///
/// On a level in standard mode, a safe first click and an opening go together. Imported games have the
/// one and saolei's default is the other, and a player thinks of both as the same game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Category {
    rules: Rules,
    /// It has the games with a safe first click as well as those of `rules`.
    is_joint: bool,
}

impl Category {
    pub fn of(rules: Rules) -> Self {
        let is_level = rules.spec.level().is_some() && rules.mode() == Mode::Standard;
        match is_level && rules.first_click() != FirstClick::Any {
            true => {
                Self { is_joint: true, ..Self::only(rules.with_first_click(FirstClick::Opening)) }
            }
            false => Self::only(rules),
        }
    }

    /// The games with exactly this first click.
    pub fn only(rules: Rules) -> Self {
        Self { rules: rules.graded(None), is_joint: false }
    }

    /// The part of a joint category that has this first click. Any other category stays whole.
    pub fn filtered(self, first_click: Option<FirstClick>) -> Self {
        let part = self.rules().find(|rules| Some(rules.first_click()) == first_click);
        part.map_or(self, Self::only)
    }

    pub fn spec(self) -> Spec {
        self.rules.spec
    }

    pub fn mode(self) -> Mode {
        self.rules.mode()
    }

    /// `None` for a joint category.
    pub fn first_click(self) -> Option<FirstClick> {
        (!self.is_joint).then_some(self.rules.first_click())
    }

    /// Each set of rules in it, without a grade.
    pub fn rules(self) -> impl Iterator<Item = Rules> {
        let safe = self.is_joint.then(|| self.rules.with_first_click(FirstClick::Safe));
        [self.rules].into_iter().chain(safe)
    }

    pub fn contains(self, entry: &Entry) -> bool {
        self.rules().any(|rules| rules == entry.header.rules.graded(None))
    }

    /// The category with this one's mode and first click on `level`.
    fn on(self, level: Level) -> Self {
        let rules = Rules::new(level.spec(), self.rules.first_click(), self.mode());
        // A custom board has no joint category of its own, so it takes the levels' usual ones.
        if self == Self::of(self.rules) { Self::of(rules) } else { Self::only(rules) }
    }
}

/// Which list of a category's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub measure: Measure,
    pub flags: Flags,
    /// Boards that are too easy for the rankings are listed too.
    pub any_bbbv: bool,
}

impl List {
    /// The best games, best first. Of equals, the one that comes first in `entries` is ahead.
    pub fn games(self, entries: &[Entry], category: Category) -> Vec<&Entry> {
        let is_only_too_easy = |entry: &Entry| {
            entry.end.outcome == Outcome::Won
                && matches!(entry.no_best_time(), Some(NoBestTime::TooEasy { .. }))
        };
        let qualifies = |entry: &&Entry| {
            category.contains(entry)
                && (entry.is_ranked() || (self.any_bbbv && is_only_too_easy(entry)))
                && self.flags.admits(entry)
        };
        let mut best: Vec<_> = entries.iter().filter(qualifies).collect();
        best.sort_by(|a, b| self.measure.compare(a, b));
        best.truncate(BEST_PLACES);
        best
    }

    /// The best time on each ranked level, in the mode and with the first click of `category`.
    pub fn sum(self, entries: &[Entry], category: Category) -> Sum {
        let list = Self { measure: Measure::Time, any_bbbv: false, ..self };
        let best = |level| list.games(entries, category.on(level)).first().map(|e| e.end.time_ms);
        let (category, times_ms) = (category.on(Level::Expert), RANKED_LEVELS.map(|l| best(l.0)));
        Sum { mode: category.mode(), first_click: category.first_click(), times_ms }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub mode: Mode,
    /// `None` if it is over joint categories.
    pub first_click: Option<FirstClick>,
    /// For each of [`RANKED_LEVELS`] that has one.
    pub times_ms: [Option<u64>; 3],
}

impl Sum {
    pub fn is_empty(self) -> bool {
        self.times_ms == [None; 3]
    }

    pub fn total_ms(self) -> Option<u64> {
        self.times_ms.into_iter().sum()
    }
}
