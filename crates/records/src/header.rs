//! What is known of a game that its moves cannot show.

use saolei_core::Cell;
use serde::{Deserialize, Serialize};

use crate::{Daily, Practice, Reason, Rules, keyword_enum};

keyword_enum! {
    /// Who plays a game.
    pub enum Player {
        Person = "person",
        /// A program, through `--json`.
        Bot = "bot",
    }
}

impl Player {
    /// Whose unfinished games this player may continue, in order of preference.
    pub fn resumes(self) -> &'static [Self] {
        match self {
            Self::Person => &[Self::Person],
            Self::Bot => &[Self::Bot, Self::Person],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub rules: Rules,
    /// The seed that gives the first layout, together with `rules` and `start`.
    pub seed: Option<u64>,
    /// The cell that the first-click rule protects.
    pub start: Option<Cell>,
    pub daily: Option<Daily>,
    /// For a daily, the date where the player was when the first cell was opened.
    pub began_on: Option<Daily>,
    pub player: Player,
    pub practice: Practice,
    /// The player took a hint, the odds or a copy of the position. That makes only a win practice.
    /// Otherwise asking for help would be a way to erase a game that is going badly.
    pub helped: bool,
    /// The game was paused or resumed, so the clock missed some of the thinking.
    pub interrupted: bool,
}

/// Why a win sets no best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBestTime {
    Practice(Reason),
    Helped,
    Interrupted,
    /// The first click won it, so there is no time.
    Instant,
    /// The board's 3BV is below what the rankings ask of its level.
    TooEasy {
        least_bbbv: usize,
    },
}

impl Header {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            seed: None,
            start: None,
            daily: None,
            began_on: None,
            player: Player::Person,
            practice: Practice::NONE,
            helped: false,
            interrupted: false,
        }
    }

    pub fn is_practice(&self) -> bool {
        !self.practice.is_empty()
    }

    /// What is known before the game ends. [`crate::best::no_best_time`] has the whole rule.
    pub fn no_best_time(&self) -> Option<NoBestTime> {
        match self.practice.reasons().find(|&reason| reason != Reason::WonWithHelp) {
            Some(reason) => Some(NoBestTime::Practice(reason)),
            None if self.helped || self.is_practice() => Some(NoBestTime::Helped),
            None => self.interrupted.then_some(NoBestTime::Interrupted),
        }
    }

    /// Takes over the marks of another copy of the same game.
    pub(crate) fn add_marks(&mut self, other: &Self) {
        self.practice = self.practice.union(other.practice);
        self.began_on = self.began_on.or(other.began_on);
        self.helped |= other.helped;
        self.interrupted |= other.interrupted;
    }
}
