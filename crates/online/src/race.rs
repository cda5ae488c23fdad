//! The messages on a room's socket. Each is one JSON text. docs/protocol.md tells how they follow one another.

use std::cmp::Reverse;

use saolei_core::Level;
use saolei_records::{Name, by_keyword, keyword_enum};
use serde::{Deserialize, Serialize};

use crate::board::{Board, Replay, Step};
use crate::link::Server;
use crate::secret::Secret;
use crate::{PROTOCOL, Problem, limits};

/// Progress is counted in thousandths of the safe cells that were closed at the start.
pub const CLEARED: u16 = 1000;

/// Seats are numbered in the order in which they were taken.
pub type SeatId = u32;

/// A name cut to the length that lists have room for.
pub fn short_name(name: &Name) -> Name {
    Name::new(&name.as_str().chars().take(limits::NAME_CHARACTERS).collect::<String>())
}

/// A client's first message.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    pub place: Place,
    /// In a room, any secret with which the seat can be taken again. In a club, the device's token.
    pub token: Secret,
    pub name: Name,
    /// A program is playing.
    pub bot: bool,
    /// The client has been welcomed here before. In a club, that begins no new attempt.
    #[serde(default)]
    pub is_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Room(Secret),
    /// The attempt at today's board of the club with this id.
    Club(i64),
}

impl Hello {
    /// The version is read first, since the rest may differ in another.
    pub fn read(text: &str) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Version {
            protocol: u32,
        }
        match read::<Version>(text)?.protocol {
            PROTOCOL => read(text),
            ..PROTOCOL => Err(Problem::OldClient),
            _ => Err(Problem::OldServer),
        }
    }
}

fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    match text.len() {
        ..=limits::MESSAGE_BYTES => serde_json::from_str(text).map_err(|_| Problem::Malformed),
        _ => Err(Problem::TooLarge),
    }
}

keyword_enum! {
    /// How quickly one of the server's bots plays.
    pub enum Pace {
        Slow = "slow",
        Steady = "steady",
        Quick = "quick",
        Expert = "expert",
    }
}

/// What a room plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Match {
    #[serde(with = "by_keyword")]
    #[cfg_attr(feature = "schema", schema(value_type = String, example = "intermediate"))]
    pub level: Level,
    pub rounds: u8,
}

impl Match {
    pub fn checked(self) -> Result<Self, Problem> {
        (1..=limits::ROUNDS).contains(&self.rounds).then_some(self).ok_or(Problem::Malformed)
    }
}

impl Default for Match {
    fn default() -> Self {
        Self { level: Level::Intermediate, rounds: 1 }
    }
}

/// A client's later messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// The racer's moves from the one with the number `first`, counted from 0.
    Moves {
        round: u32,
        first: usize,
        moves: Vec<Step>,
    },
    /// Asks for a racer's game in the round that is over.
    Replay(SeatId),
    Leave,
    /// The rest are the host's. This one begins the next round, or a rematch.
    Start,
    EndRound,
    Choose(Match),
    AddBot(Pace),
    Remove(SeatId),
    /// Whether the host only watches.
    Watch(bool),
}

impl Command {
    pub fn read(text: &str) -> Result<Self, Problem> {
        match read(text)? {
            Self::Moves { first, moves, .. }
                if moves.len() > limits::MOVES_AT_ONCE || first > limits::MOVES =>
            {
                Err(Problem::TooLarge)
            }
            Self::Moves { moves, .. } if moves.iter().any(|step| step.event().is_none()) => {
                Err(Problem::Malformed)
            }
            Self::Choose(chosen) => chosen.checked().map(Self::Choose),
            command => Ok(command),
        }
    }
}

/// The server's messages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// `site` is the address for links, if the client's own would not do for others.
    Welcome {
        you: SeatId,
        site: Option<Server>,
    },
    Room(Room),
    /// For a racer, when the round begins and on coming back to it.
    Board(Dealt),
    Update(Update),
    Replay(Replay),
    Refused(Problem),
    /// The last message. The client should come back only if the problem is passing.
    Closed(Problem),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub chosen: Match,
    /// The number of the round that the host would start.
    pub next_round: u8,
    pub host: Option<SeatId>,
    pub seats: Vec<Seat>,
    /// The latest.
    pub round: Option<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub id: SeatId,
    pub name: Name,
    pub kind: Kind,
    pub presence: Presence,
    pub score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Person,
    /// A program that has joined as a client.
    Program,
    Bot(Pace),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Here,
    Watching,
    Away,
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Counts all the room's rounds.
    pub id: u32,
    /// Its place in its match, from 1, and that match's rounds.
    pub number: u8,
    pub of: u8,
    pub limit_ms: u64,
    pub is_over: bool,
    /// Updates name the racers by their places in this list, which only grows.
    pub racers: Vec<SeatId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    pub round: u32,
    /// The id under which the racer stores the game, so that it is stored only once.
    pub game: saolei_records::GameId,
    pub board: Board,
    /// The racer's moves that the server has stored.
    pub moves: Vec<Step>,
}

/// Comes with every change in a round, and at least every few seconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// Since the round began. It is negative during the countdown.
    pub elapsed_ms: i64,
    /// How many of this racer's moves are stored.
    pub stored: usize,
    pub progress: Vec<u16>,
    /// Those that are new or have changed.
    pub finishes: Vec<(usize, Finish)>,
}

keyword_enum! {
    #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
    pub enum Outcome {
        Won = "won",
        /// On a mine.
        Lost = "lost",
        /// The round ended first.
        TimeUp = "time-up",
        Left = "left",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Finish {
    pub outcome: Outcome,
    pub time_ms: u64,
    /// Of a win, once the round is over: the chance of surviving its needless guesses.
    pub survival: Option<f32>,
}

/// Less is better. Wins go by time, and all others by progress.
pub fn rank(progress: u16, finish: Option<Finish>) -> impl Ord + Copy {
    let win = finish.filter(|finish| finish.outcome == Outcome::Won);
    (win.map_or(u64::MAX, |win| win.time_ms), Reverse(progress))
}

/// Sorts `items`, and gives each its place from 1. Equals share a place.
pub fn places<T, K: Ord>(mut items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<(usize, T)> {
    items.sort_by_key(&key);
    let place = |item| 1 + items.partition_point(|other| key(other) < key(item));
    items.iter().map(place).collect::<Vec<_>>().into_iter().zip(items).collect()
}
