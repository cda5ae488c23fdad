//! Why a game stays out of the statistics.

use serde::{Deserialize, Serialize};

use crate::keyword::Keyword;
use crate::keyword_enum;

keyword_enum! {
    /// Where a game has several reasons, the player is told the first. SQLite stores each as the bit
    /// of its place here, so only append.
    pub enum Reason {
        /// A program began it.
        Bot = "bot",
        /// It began part-way through, by undo or "play from here".
        Continued = "continued",
        /// Its layout was fixed beforehand: by a board file, a seed, a retry or a ghost.
        KnownBoard = "known-board",
        /// It is a daily whose layout the player had seen.
        SeenDaily = "seen-daily",
        /// It is a daily that had been begun earlier on another device.
        LaterDaily = "later-daily",
        /// Its replay file says that it was no fair game.
        MarkedInFile = "marked-in-file",
        WonWithHelp = "won-with-help",
        /// It is a race's or a club's board, which began open.
        Race = "race",
    }
}

/// A set of reasons. A game is practice unless it is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Reason>", into = "Vec<Reason>")]
pub struct Practice(u8);

impl Practice {
    pub const NONE: Self = Self(0);

    /// The set that [`Practice::bits`] gave.
    pub fn from_bits(bits: u8) -> Self {
        Self(bits).reasons().collect()
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn contains(self, reason: Reason) -> bool {
        self.0 & Self::from(reason).0 != 0
    }

    pub fn set(&mut self, reason: Reason, holds: bool) {
        let bit = Self::from(reason).0;
        self.0 = if holds { self.0 | bit } else { self.0 & !bit };
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn reasons(self) -> impl Iterator<Item = Reason> {
        Reason::ALL.iter().copied().filter(move |&reason| self.contains(reason))
    }
}

impl From<Reason> for Practice {
    fn from(reason: Reason) -> Self {
        Self(1 << reason as u8)
    }
}

impl FromIterator<Reason> for Practice {
    fn from_iter<I: IntoIterator<Item = Reason>>(reasons: I) -> Self {
        reasons.into_iter().map(Self::from).fold(Self::NONE, Self::union)
    }
}

impl From<Vec<Reason>> for Practice {
    fn from(reasons: Vec<Reason>) -> Self {
        reasons.into_iter().collect()
    }
}

impl From<Practice> for Vec<Reason> {
    fn from(practice: Practice) -> Self {
        practice.reasons().collect()
    }
}
