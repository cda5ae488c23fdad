//! What a store holds under a game's id: the game, or the fact that it was deleted.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Daily, Entry, GameId, Reason, Rules, Summary};

/// A deleted game can be restored for so many days. Then only its [`Deletion`] is kept.
pub const RESTORE_DAYS: u64 = 30;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// Formats round a time differently, so copies of one replay may differ by this much.
const SAME_TIME_MS: u64 = 10;

/// The player's own deleting and restoring take a game's revision to the next multiple of this. Undoing
/// an import and importing again add only 1, so they never outweigh what the player chose elsewhere.
const PLAYER_STEP: u32 = 1000;

pub(crate) fn next_revision(revision: u32, by_undo: bool) -> u32 {
    revision.saturating_add(if by_undo { 1 } else { PLAYER_STEP - revision % PLAYER_STEP })
}

/// Stores depend on the names here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Row {
    Live(Summary),
    Deleted { deletion: Deletion, kept: Option<Kept> },
}

/// A deleted game that can still be restored. The store has its moves too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub game: Summary,
    /// When it was deleted from this store, by this device's clock.
    pub since_unix_ms: u64,
}

/// What travels when a game is deleted: enough to recognise it, and not enough to replay it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deletion {
    pub id: GameId,
    /// It deletes the copies that have a lower revision.
    pub revision: u32,
    /// The game went with the undoing of an import, so any import of its replay brings it back.
    pub by_undo: bool,
    pub likeness: Likeness,
    /// A deleted attempt at a daily still makes the later ones practice.
    pub daily: Option<DailyStart>,
    /// The game went with the deletion of another copy of it. Only that one travels.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub of_copy: bool,
}

/// What copies of a finished game have in common, whatever their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Likeness {
    pub fingerprint: u64,
    pub time_ms: u64,
    /// It came from a replay file. Two games that were played in saolei are never copies of each
    /// other: on a board that one click wins, all games are alike.
    pub imported: bool,
}

/// The start of an attempt at a daily by a player who had not seen its layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyStart {
    pub date: Daily,
    pub rules: Rules,
    pub began_unix_ms: u64,
}

impl Likeness {
    /// The least and the greatest time that a copy may have.
    pub fn times_ms(self) -> [u64; 2] {
        [self.time_ms.saturating_sub(SAME_TIME_MS), self.time_ms.saturating_add(SAME_TIME_MS)]
    }

    /// Whether two games are alike, leaving aside where they came from.
    pub(crate) fn matches(self, other: Self) -> bool {
        self.fingerprint == other.fingerprint
            && self.time_ms.abs_diff(other.time_ms) <= SAME_TIME_MS
    }
}

impl Deletion {
    /// Of two deletions the higher counts. The player's own beats one by undo.
    pub(crate) fn rank(&self) -> impl Ord + use<> {
        let Self { revision, by_undo, likeness, daily, of_copy, id } = self;
        let rest = (daily.is_some(), likeness.fingerprint, likeness.time_ms);
        (*revision, !by_undo, !of_copy, !likeness.imported, id.clone(), rest)
    }

    /// Whether another device would learn nothing from it, once it has `other`. That happens only
    /// to an import's deletion, since one game can be imported under many ids.
    pub(crate) fn is_outdated_by(&self, other: &Row) -> bool {
        let is_alike = other.likeness().is_some_and(|likeness| likeness.matches(self.likeness));
        self.likeness.imported
            && is_alike
            && match other {
                Row::Live(game) => game.revision >= self.revision,
                Row::Deleted { deletion, .. } => !deletion.of_copy && deletion.rank() > self.rank(),
            }
    }
}

impl Kept {
    /// Counts a day that has begun as a whole one. It is 0 once the time has run out.
    pub fn days_left(&self, now_unix_ms: u64) -> u64 {
        RESTORE_DAYS.saturating_sub(now_unix_ms.saturating_sub(self.since_unix_ms) / DAY_MS)
    }

    /// The finished games among `kept`, each with the days that it has left. The latest deletion
    /// comes first.
    pub fn list(mut kept: Vec<Self>, now_unix_ms: u64) -> Vec<(Entry, u64)> {
        kept.sort_by_key(|kept| Reverse((kept.since_unix_ms, kept.game.began_unix_ms)));
        let listed = |kept: Self| Some(kept.days_left(now_unix_ms)).zip(kept.game.finished());
        kept.into_iter().filter_map(listed).map(|(days, entry)| (entry, days)).collect()
    }
}

impl Summary {
    /// `None` while the game is unfinished.
    pub fn likeness(&self) -> Option<Likeness> {
        let (end, imported) = (self.end?, self.is_imported());
        Some(Likeness { fingerprint: end.fingerprint, time_ms: end.time_ms, imported })
    }

    pub(crate) fn daily_start(&self) -> Option<DailyStart> {
        let known = [Reason::Continued, Reason::KnownBoard, Reason::SeenDaily];
        let was_known = known.into_iter().any(|reason| self.header.practice.contains(reason));
        let has_opened = self.trail.is_none_or(|trail| trail.has_opened);
        let date = self.header.daily.filter(|_| has_opened && !was_known)?;
        Some(DailyStart { date, rules: self.header.rules, began_unix_ms: self.began_unix_ms })
    }

    /// The deletion that comes next in this game's history. `None` while it is unfinished.
    pub(crate) fn deletion(&self, by_undo: bool) -> Option<Deletion> {
        Some(Deletion {
            id: self.id.clone(),
            revision: next_revision(self.revision, by_undo),
            by_undo,
            likeness: self.likeness()?,
            daily: self.daily_start(),
            of_copy: false,
        })
    }
}

impl Row {
    pub fn id(&self) -> &GameId {
        match self {
            Self::Live(game) => &game.id,
            Self::Deleted { deletion, .. } => &deletion.id,
        }
    }

    pub fn live(&self) -> Option<&Summary> {
        if let Self::Live(game) = self { Some(game) } else { None }
    }

    pub fn deletion(&self) -> Option<&Deletion> {
        if let Self::Deleted { deletion, .. } = self { Some(deletion) } else { None }
    }

    pub fn kept(&self) -> Option<&Kept> {
        if let Self::Deleted { kept, .. } = self { kept.as_ref() } else { None }
    }

    /// The game whose moves the store has, be it live or deleted.
    pub fn game(&self) -> Option<&Summary> {
        self.live().or(self.kept().map(|kept| &kept.game))
    }

    pub(crate) fn game_mut(&mut self) -> Option<&mut Summary> {
        match self {
            Self::Live(game) => Some(game),
            Self::Deleted { kept, .. } => kept.as_mut().map(|kept| &mut kept.game),
        }
    }

    pub fn revision(&self) -> u32 {
        match self {
            Self::Live(game) => game.revision,
            Self::Deleted { deletion, .. } => deletion.revision,
        }
    }

    pub fn likeness(&self) -> Option<Likeness> {
        match self {
            Self::Live(game) => game.likeness(),
            Self::Deleted { deletion, .. } => Some(deletion.likeness),
        }
    }

    /// The date, if this is an attempt at a daily.
    pub fn daily(&self) -> Option<Daily> {
        match self {
            Self::Live(game) => game.header.daily,
            Self::Deleted { deletion, .. } => deletion.daily.map(|start| start.date),
        }
    }

    pub(crate) fn daily_start(&self) -> Option<DailyStart> {
        match self {
            Self::Live(game) => game.daily_start(),
            Self::Deleted { deletion, .. } => deletion.daily,
        }
    }

    /// The rules, without a grade, and the time of a win that is not practice.
    pub fn win(&self) -> Option<(Rules, u64)> {
        let game = self.live().filter(|game| game.is_won() && !game.header.is_practice())?;
        Some((game.header.rules.graded(None), game.end?.time_ms))
    }

    /// When the game ended, if it was finished on this device.
    pub fn ended_here_unix_ms(&self) -> Option<u64> {
        self.live().filter(|game| game.end.is_some())?.local.played_unix_ms
    }
}
