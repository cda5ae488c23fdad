//! Choosing, ordering and folding the games of the history.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ops::Range;

use saolei_core::Spec;

use crate::{Entry, Outcome, Player, keyword_enum};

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
        /// Games that programs played. The other choices leave them out.
        Bots = "bots",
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
    pub(crate) fn admits(self, entry: &Entry) -> bool {
        self == Self::Any || entry.end.no_flags == (self == Self::Without)
    }
}

impl Measure {
    /// The better game comes first, and every win is better than every other game.
    pub(crate) fn compare(self, a: &Entry, b: &Entry) -> Ordering {
        let (a, b) = (&a.end, &b.end);
        let most_first =
            |a: Option<f64>, b: Option<f64>| b.unwrap_or(0.0).total_cmp(&a.unwrap_or(0.0));
        let wins_first = (a.outcome != Outcome::Won).cmp(&(b.outcome != Outcome::Won));
        wins_first.then_with(|| match self {
            Self::Time => a.time_ms.cmp(&b.time_ms),
            Self::Speed => most_first(a.speed(), b.speed()),
            Self::Efficiency => most_first(a.efficiency(), b.efficiency()),
        })
    }
}

/// Puts games in the order they ended, which every list expects.
pub fn sort(entries: &mut [Entry]) {
    entries.sort_by(|a, b| (a.end.ended_unix_ms, &a.id).cmp(&(b.end.ended_unix_ms, &b.id)));
}

/// Which games to list, and in what order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub board: Option<Spec>,
    pub outcome: Option<Outcome>,
    pub flags: Flags,
    pub origin: Origin,
    /// Lists programs' games together with a person's.
    pub with_bots: bool,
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
            Some(measure) => chosen.sort_by(|a, b| measure.compare(a, b)),
            None => chosen.reverse(),
        }
        chosen
    }

    fn admits(&self, entry: &Entry) -> bool {
        self.board.is_none_or(|board| board == entry.header.rules.spec)
            && self.outcome.is_none_or(|outcome| outcome == entry.end.outcome)
            && self.flags.admits(entry)
            && match (self.origin, entry.header.player) {
                (Origin::Bots, player) => player == Player::Bot,
                (_, Player::Bot) if !self.with_bots => false,
                (Origin::Any, _) => true,
                (origin, _) => entry.is_imported() == (origin == Origin::Imported),
            }
            && self.from_unix_ms.is_none_or(|from| entry.end.ended_unix_ms.cast_signed() >= from)
            && self
                .before_unix_ms
                .is_none_or(|before| entry.end.ended_unix_ms.cast_signed() < before)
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
    entry.end.time_ms < RESTART_MS
        && entry.header.daily.is_none()
        && match entry.end.outcome {
            Outcome::Won => false,
            Outcome::Abandoned => true,
            Outcome::Lost => 3 * entry.end.solved < entry.end.bbbv,
        }
}

/// The boards that were played on: the levels in their usual order, and then the rest, newest first.
pub fn boards(entries: &[Entry]) -> Vec<Spec> {
    let mut seen = HashSet::new();
    let newest_first = entries.iter().rev().map(|entry| entry.header.rules.spec);
    let mut boards: Vec<Spec> = newest_first.filter(|&spec| seen.insert(spec)).collect();
    boards.sort_by_key(|spec| spec.level().map_or(usize::MAX, |_| spec.size().area()));
    boards
}
