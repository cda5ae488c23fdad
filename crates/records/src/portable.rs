//! A game with all that is stored of it, as it moves between stores, and which copy of it stays.

use std::cmp::Reverse;

use saolei_core::{Event, Game, Layout, Level, Mark, Move, Play, Rng};
use serde::{Deserialize, Serialize};

use super::game::{Blame, Header, Outcome};
use super::{codec, packed};
use crate::{Daily, Rules};

/// Formats round a time differently, so copies of one replay may differ by this much.
pub const SAME_TIME_MS: u64 = 10;

/// What only playing a game through can tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// A hash of the layout and the order of the opened cells. It fits a JavaScript number.
    pub fingerprint: u64,
    /// No flag was ever placed.
    pub no_flags: bool,
}

impl Summary {
    /// Also returns the game after its last event.
    pub fn of(layout: &Layout, events: &[Event]) -> (Self, Play) {
        let size = layout.size();
        let mut words = vec![size.width().into(), size.height().into()];
        words.extend(codec::pack(layout).into_iter().map(u64::from));
        let (mut play, mut no_flags) = (Play::new(Game::new(layout.clone())), true);
        for &event in events {
            match play.feed(event) {
                Some(Move::Open(cell) | Move::Chord(cell)) => words.push(size.index(cell) as u64),
                Some(Move::Mark(_, Mark::Flag)) => no_flags = false,
                Some(Move::Mark(..)) | None => {}
            }
        }
        (Self { fingerprint: Rng::from_words(words).next_u64() >> 11, no_flags }, play)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub ended_unix_ms: i64,
    pub time_ms: u64,
    pub bbbv: usize,
    pub solved: usize,
    pub clicks: u32,
    pub blame: Option<Blame>,
    pub summary: Summary,
}

/// Two games are copies of one if they have the same `uid`. If either is imported, so are two with
/// the same fingerprint and time. That is not enough for two that were played in saolei: on a board
/// that one click wins, all games are alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PortableGame {
    /// The same in every store that has the game.
    pub uid: String,
    pub header: Header,
    pub began_unix_ms: u64,
    /// `None` while the mines are not laid.
    pub layout: Option<Layout>,
    /// The events, as [`packed::pack`] writes them.
    pub input: Vec<u8>,
    pub end: Option<Ending>,
    /// For a game from a replay file, its player's name, which may be empty.
    pub imported_name: Option<String>,
}

impl PortableGame {
    /// The game to store in place of all its `stored` copies, or `None` if they stay as they are.
    /// The choice depends only on the copies, so the order of merges does not matter.
    pub fn merge(self, stored: &[Self]) -> Option<Self> {
        if self.imported_name.is_some() && stored.iter().any(|copy| copy.imported_name.is_none()) {
            return None;
        }
        let copies = || stored.iter().chain([&self]);
        let mut kept = copies().min_by_key(|copy| copy.precedence())?.clone();
        for copy in copies() {
            // Of two stores, one may have learnt that the game is practice, or why it was lost.
            if copy.uid == kept.uid && copy.input == kept.input {
                kept.header.practice |= copy.header.practice;
                kept.header.helped |= copy.header.helped;
                kept.header.interrupted |= copy.header.interrupted;
                if let Some((end, other)) = kept.end.as_mut().zip(copy.end) {
                    end.blame = end.blame.into_iter().chain(other.blame).min_by_key(|&b| b as u8);
                }
            }
        }
        (!matches!(stored, [only] if *only == kept)).then_some(kept)
    }

    /// The least stays: a game as it was played before an import of it, and the one that got
    /// furthest. If it was finished on both sides the first ending counts, as the second had seen it.
    fn precedence(&self) -> impl Ord {
        let progress = match self.end {
            Some(end) => (u8::from(end.outcome == Outcome::Abandoned), end.ended_unix_ms),
            None => (2, 0),
        };
        let is_imported = self.imported_name.is_some();
        let is_unmarked = is_imported && !self.header.practice;
        (is_imported, is_unmarked, progress, Reverse(self.input.len()), &self.uid, &self.input)
    }

    /// `None` if the input is damaged.
    pub fn events(&self) -> Option<Vec<Event>> {
        packed::unpack(&self.input)
    }
}

/// A layout that a store remembers as seen. Stores keep no number of mines with it, since only a
/// level's layouts can be a daily's.
pub fn seen_layout(width: u16, packed: &[u8]) -> Option<Layout> {
    let mut specs = Level::ALL.iter().map(|level| level.spec());
    specs.find_map(|spec| codec::unpack(packed, spec).filter(|_| spec.size().width() == width))
}

/// A game on a daily board.
#[derive(Clone, Debug)]
pub struct DailyGame<Id> {
    pub id: Id,
    pub uid: String,
    pub header: Header,
    pub began_unix_ms: u64,
    pub ended_unix_ms: Option<i64>,
}

/// The games that count so far, but must become practice since another on that daily came first.
pub fn late_dailies<Id: Clone>(games: &[DailyGame<Id>]) -> Vec<Id> {
    let mut by_date = std::collections::HashMap::<(Option<u64>, Rules), Vec<_>>::new();
    for game in games {
        let Header { daily, rules, .. } = game.header;
        by_date.entry((daily.map(Daily::seed), rules)).or_default().push(game);
    }
    // Practice that was still under way may have become practice through the later game itself.
    let comes_before = |other: &DailyGame<Id>, game: &DailyGame<Id>| match other.header.practice {
        true => other.ended_unix_ms.is_some_and(|ended| ended <= game.began_unix_ms.cast_signed()),
        false => (other.began_unix_ms, &other.uid) < (game.began_unix_ms, &game.uid),
    };
    let mut late = Vec::new();
    for rivals in by_date.values() {
        let counting = rivals.iter().filter(|game| !game.header.practice);
        let beaten = counting.filter(|game| rivals.iter().any(|other| comes_before(other, game)));
        late.extend(beaten.map(|game| game.id.clone()));
    }
    late
}
