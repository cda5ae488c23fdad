//! A game as it is stored.

use saolei_core::{Cell, Event, FirstClick, Layout, Replay};
use serde::{Deserialize, Serialize};

use super::figures;
use crate::{Daily, Rules, keyword_enum};

/// The number by which the history lists a game.
pub type GameId = i64;

keyword_enum! {
    pub enum Outcome {
        Won = "won",
        Lost = "lost",
        Abandoned = "abandoned",
    }
}

keyword_enum! {
    /// What a loss is put down to.
    pub enum Blame {
        Luck = "luck",
        Mistake = "mistake",
        /// The position was too wide to judge.
        Unknown = "unknown",
    }
}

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

/// What is known of a game besides its layout and its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub rules: Rules,
    /// The seed that gives the first layout, together with `rules` and `start`.
    pub seed: Option<u64>,
    /// The cell that the first-click rule protects.
    pub start: Option<Cell>,
    pub daily: Option<Daily>,
    pub player: Player,
    /// The game stays out of the statistics: its board was known, a bot began it, or it was won
    /// with help.
    pub practice: bool,
    /// The player took a hint, the odds or a copy of the position. That spoils only a win, or else
    /// asking for help would be a way to erase a game that is going badly.
    pub helped: bool,
    /// The game was paused or resumed, so the clock missed some of the thinking.
    pub interrupted: bool,
}

/// Why winning a game would set no best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBestTime {
    Practice,
    Helped,
    Interrupted,
}

impl Header {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            seed: None,
            start: None,
            daily: None,
            player: Player::Person,
            practice: false,
            helped: false,
            interrupted: false,
        }
    }

    pub fn no_best_time(&self) -> Option<NoBestTime> {
        match self {
            Self { practice: true, .. } => Some(NoBestTime::Practice),
            Self { helped: true, .. } => Some(NoBestTime::Helped),
            Self { interrupted: true, .. } => Some(NoBestTime::Interrupted),
            _ => None,
        }
    }
}

/// A game that can be watched and reviewed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub header: Header,
    pub replay: Replay,
}

impl Record {
    pub fn new(header: Header, layout: Layout, events: Vec<Event>) -> Self {
        let mut replay = Replay::new(layout, events);
        replay.mode = header.rules.mode();
        replay.practice = header.practice || header.helped;
        replay.helped = header.helped;
        Self { header, replay }
    }

    /// `None` is for a game that was played in saolei. An export of any other is a conversion.
    pub fn set_imported_name(&mut self, name: Option<String>) {
        self.replay.recorded_by = name.as_ref().map(|_| String::new());
        self.replay.player = name.unwrap_or_default();
    }

    /// A game from a file, which does not say what its first click was promised.
    pub fn from_file(replay: Replay) -> Self {
        let header = Header::new(Rules::new(replay.layout.spec(), FirstClick::Any, replay.mode));
        Self { header, replay }
    }
}

/// A game as it comes out of storage, finished or not.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub header: Header,
    /// `None` while the mines are not laid.
    pub layout: Option<Layout>,
    pub events: Vec<Event>,
    pub began_unix_ms: u64,
}

impl StoredGame {
    /// `None` if the mines were never laid.
    pub fn into_record(self) -> Option<Record> {
        let mut record = Record::new(self.header, self.layout?, self.events);
        record.replay.began_unix_ms = Some(self.began_unix_ms);
        Some(record)
    }
}

/// A finished game, without its layout and input.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub id: GameId,
    pub header: Header,
    pub outcome: Outcome,
    pub ended_unix_ms: i64,
    pub time_ms: u64,
    pub bbbv: usize,
    pub solved: usize,
    pub clicks: u32,
    /// Of a loss, once it is judged.
    pub blame: Option<Blame>,
    /// It came from a replay file.
    pub imported: bool,
    /// No flag was ever placed.
    pub no_flags: bool,
}

impl Entry {
    /// 3BV/s.
    pub fn speed(&self) -> Option<f64> {
        figures::speed(self.solved, self.time_ms)
    }

    /// IOE.
    pub fn efficiency(&self) -> Option<f64> {
        figures::efficiency(self.solved, self.clicks)
    }

    /// Whether the game's time may stand among the best times.
    pub fn is_ranked(&self) -> bool {
        self.outcome == Outcome::Won && self.header.no_best_time().is_none()
    }

    /// Whether this is a loss that counts, and that was left before the solver had judged it.
    pub fn needs_verdict(&self) -> bool {
        let counts = !self.header.practice && !self.imported;
        counts && self.outcome == Outcome::Lost && self.blame.is_none()
    }
}
