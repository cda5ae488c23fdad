//! The record of a game. Every store holds this one, and `wire` has its written form.

use saolei_core::{Event, FirstClick, Layout, Replay, Status};
use serde::{Deserialize, Serialize};

use crate::{
    GameId, Header, Moves, Name, Player, Practice, Reason, Rejection, Rules, Trail, figures,
    keyword_enum,
};

keyword_enum! {
    pub enum Outcome {
        Won = "won",
        Lost = "lost",
        Abandoned = "abandoned",
    }
}

keyword_enum! {
    /// What a loss is put down to.
    #[derive(PartialOrd, Ord)]
    pub enum Blame {
        Luck = "luck",
        Mistake = "mistake",
        /// The position was too wide to judge.
        Unknown = "unknown",
    }
}

/// A whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub summary: Summary,
    pub moves: Moves,
}

/// A game without its layout and input. Lists hold finished games, so that is the default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<End = Ending> {
    pub id: GameId,
    pub header: Header,
    pub began_unix_ms: u64,
    /// For a game from a replay file, its player's name.
    pub imported_name: Option<Name>,
    /// Goes up each time that the game is deleted or restored. The highest decides.
    pub revision: u32,
    pub end: End,
    /// `None` in a game that an earlier release stored, until it has been verified.
    pub trail: Option<Trail>,
    pub local: Local,
}

/// The same for a game that may be unfinished.
pub type Summary = Entry<Option<Ending>>;

/// What only this device knows of a game. It is in no backup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Local {
    /// What the terminal lists the game under. Its store numbers a game that has none.
    pub number: Option<u64>,
    /// When the last move was made here.
    pub played_unix_ms: Option<u64>,
}

/// How a game ended. Backups and stores depend on the names here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    #[serde(rename = "result")]
    pub outcome: Outcome,
    pub ended_unix_ms: u64,
    pub time_ms: u64,
    pub bbbv: usize,
    #[serde(rename = "bbbv_solved")]
    pub solved: usize,
    pub clicks: u32,
    /// Of a loss, once it is judged.
    pub blame: Option<Blame>,
    /// No flag was ever placed.
    #[serde(default)]
    pub no_flags: bool,
    /// A hash of the layout and the order of the opened cells. It fits a JavaScript number.
    #[serde(default)]
    pub fingerprint: u64,
}

impl Ending {
    /// 3BV/s.
    pub fn speed(&self) -> Option<f64> {
        figures::speed(self.solved, self.time_ms)
    }

    /// IOE.
    pub fn efficiency(&self) -> Option<f64> {
        figures::efficiency(self.solved, self.clicks)
    }
}

impl<End> Entry<End> {
    pub fn is_imported(&self) -> bool {
        self.imported_name.is_some()
    }

    pub fn with_end<Other>(self, end: Other) -> Entry<Other> {
        let Self { id, header, began_unix_ms, imported_name, revision, trail, local, .. } = self;
        Entry { id, header, began_unix_ms, imported_name, revision, end, trail, local }
    }
}

impl Entry {
    /// Whether this is a loss that counts, and that was left before the solver had judged it.
    pub fn needs_verdict(&self) -> bool {
        let counts = !self.header.is_practice() && !self.is_imported();
        counts && self.end.outcome == Outcome::Lost && self.end.blame.is_none()
    }

    /// Whether the coach learns from it. Practice is included, and a program's games are not.
    pub fn is_coached(&self) -> bool {
        self.header.player == Player::Person
    }
}

impl Summary {
    /// `None` while the game is unfinished.
    pub fn finished(self) -> Option<Entry> {
        let end = self.end?;
        Some(self.with_end(end))
    }

    pub fn is_won(&self) -> bool {
        self.end.is_some_and(|end| end.outcome == Outcome::Won)
    }

    /// When it was last played, which orders the games that can be continued.
    pub fn last_played_unix_ms(&self) -> u64 {
        self.local.played_unix_ms.unwrap_or(self.began_unix_ms)
    }

    /// Why a game is practice that an earlier release marked as such without a reason.
    pub fn likely_practice(&self) -> Practice {
        Practice::from(match self.header {
            _ if self.is_imported() => Reason::MarkedInFile,
            Header { helped: true, .. } if self.is_won() => Reason::WonWithHelp,
            Header { player: Player::Bot, .. } => Reason::Bot,
            Header { daily: Some(_), .. } => Reason::SeenDaily,
            Header { .. } => Reason::KnownBoard,
        })
    }

    /// Sets the reason for practice that follows from the other marks and the result.
    pub(crate) fn judge_help(&mut self) {
        let holds = self.header.helped && self.is_won();
        self.header.practice.set(Reason::WonWithHelp, holds);
    }
}

impl Game {
    /// The game to watch or review.
    pub fn record(&self) -> Result<Record, Rejection> {
        let Summary { header, began_unix_ms, imported_name, .. } = &self.summary;
        let layout = self.moves.layout(header.rules.spec)?.ok_or(Rejection::NothingOpened)?;
        let mut record = Record::new(*header, layout, self.moves.events()?);
        record.replay.began_unix_ms = Some(*began_unix_ms);
        if let Some(name) = imported_name {
            // This makes an export of it a conversion.
            record.replay.recorded_by = Some(String::new());
            record.replay.player = name.as_str().into();
        }
        Ok(record)
    }
}

/// A game that is unpacked for watching, reviewing or exporting.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub header: Header,
    pub replay: Replay,
}

impl Record {
    pub fn new(header: Header, layout: Layout, events: Vec<Event>) -> Self {
        let mut replay = Replay::new(layout, events);
        replay.mode = header.rules.mode();
        replay.helped = header.helped;
        // No replay format can mark a pause, so a paused win is exported as practice. Otherwise it
        // would be a best time wherever it is imported.
        let is_paused_win = || header.interrupted && replay.play().game().status() == Status::Won;
        replay.practice = header.is_practice() || header.helped || is_paused_win();
        Self { header, replay }
    }

    /// A game from a file, which does not say what its first click was promised.
    pub fn from_file(mut replay: Replay) -> Self {
        replay.player = Name::new(&replay.player).as_str().into();
        let header = Header::new(Rules::new(replay.layout.spec(), FirstClick::Any, replay.mode));
        Self { header, replay }
    }
}
