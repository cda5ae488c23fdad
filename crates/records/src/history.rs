//! Choosing, ordering and folding the games of the history.

use std::ops::Range;

use saolei_core::Spec;

use super::game::{Entry, Outcome};
use crate::keyword_enum;

/// A game that is given up or lost within this time may be a restart.
const RESTART_MS: u64 = 10_000;

keyword_enum! {
    #[derive(Default)]
    pub enum Flags {
        #[default]
        Any = "any",
        With = "flags",
        Without = "no-flags",
    }
}

keyword_enum! {
    #[derive(Default)]
    pub enum Origin {
        #[default]
        Any = "any",
        Played = "played",
        Imported = "imported",
    }
}

keyword_enum! {
    /// What makes one win better than another.
    #[derive(Default)]
    pub enum Measure {
        #[default]
        Time = "time",
        Speed = "speed",
        Efficiency = "efficiency",
    }
}

impl Flags {
    pub(super) fn admits(self, entry: &Entry) -> bool {
        self == Self::Any || entry.no_flags == (self == Self::Without)
    }
}

impl Measure {
    /// Less is better, and every win is better than every other game.
    fn key(self, entry: &Entry) -> u64 {
        const NOT_WON: u64 = 1 << 63;
        // The bits of a positive float grow with it.
        let most_first = |value: Option<f64>| !NOT_WON - value.unwrap_or(0.0).to_bits();
        let key = match self {
            Self::Time => entry.time_ms.min(!NOT_WON),
            Self::Speed => most_first(entry.speed()),
            Self::Efficiency => most_first(entry.efficiency()),
        };
        if entry.outcome == Outcome::Won { key } else { key | NOT_WON }
    }

    /// The best first; of equals, the one that comes first in `entries`.
    pub(super) fn sort<'a>(self, entries: &[&'a Entry]) -> Vec<&'a Entry> {
        sorted(entries.iter().map(|entry| self.key(entry))).map(|index| entries[index]).collect()
    }
}

/// The indices of `keys`, least key first. One sort for all callers keeps the browser's module small.
pub fn sorted(keys: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let mut pairs: Vec<(u64, usize)> = keys.zip(0..).collect();
    pairs.sort_unstable();
    pairs.into_iter().map(|(_, index)| index)
}

/// Which games to list, and in what order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub board: Option<Spec>,
    pub outcome: Option<Outcome>,
    pub flags: Flags,
    pub origin: Origin,
    /// The earliest end, and the first that is too late.
    pub from_unix_ms: Option<i64>,
    pub before_unix_ms: Option<i64>,
    /// Without it, the newest game comes first.
    pub best_by: Option<Measure>,
}

impl Query {
    /// `entries` are in the order they ended.
    pub fn select<'a>(&self, entries: &'a [Entry]) -> Vec<&'a Entry> {
        let mut chosen: Vec<_> = entries.iter().filter(|entry| self.admits(entry)).collect();
        match self.best_by {
            Some(measure) => chosen = measure.sort(&chosen),
            None => chosen.reverse(),
        }
        chosen
    }

    fn admits(&self, entry: &Entry) -> bool {
        self.board.is_none_or(|board| board == entry.header.rules.spec)
            && self.outcome.is_none_or(|outcome| outcome == entry.outcome)
            && self.flags.admits(entry)
            && (self.origin == Origin::Any || entry.imported == (self.origin == Origin::Imported))
            && self.from_unix_ms.is_none_or(|from| entry.ended_unix_ms >= from)
            && self.before_unix_ms.is_none_or(|before| entry.ended_unix_ms < before)
    }

    /// The lines of the list, as ranges of `chosen`. A run of quick restarts takes one line,
    /// unless its games are `unfolded`.
    pub fn lines(&self, chosen: &[&Entry], unfolded: impl Fn(&Entry) -> bool) -> Vec<Range<usize>> {
        let belong_together = |a: &&Entry, b: &&Entry| {
            self.best_by.is_none()
                && a.header.rules == b.header.rules
                && is_restart(a)
                && is_restart(b)
                && !unfolded(a)
        };
        let mut end = 0;
        let range = |run: &[&Entry]| {
            end += run.len();
            end - run.len()..end
        };
        chosen.chunk_by(belong_together).map(range).collect()
    }
}

/// Speed players start again until the first clicks are promising. A quick loss that got far is a
/// real game.
fn is_restart(entry: &Entry) -> bool {
    entry.time_ms < RESTART_MS
        && entry.header.daily.is_none()
        && match entry.outcome {
            Outcome::Won => false,
            Outcome::Abandoned => true,
            Outcome::Lost => 3 * entry.solved < entry.bbbv,
        }
}

/// The boards that were played on: the levels in their usual order, and then the rest, newest first.
pub fn boards(entries: &[Entry]) -> Vec<Spec> {
    let mut seen = std::collections::HashSet::new();
    let newest_first = entries.iter().rev().map(|entry| entry.header.rules.spec);
    let boards: Vec<Spec> = newest_first.filter(|&spec| seen.insert(spec)).collect();
    let key = |spec: &Spec| spec.level().map_or(u64::MAX, |_| spec.size().area() as u64);
    sorted(boards.iter().map(key)).map(|index| boards[index]).collect()
}
