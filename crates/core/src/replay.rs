//! A recorded game.

use crate::{Event, Game, Layout, Mode, Play};

/// A layout and the input made on it: all that is needed to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Replay {
    /// The mines. Where they moved during play, their final places.
    pub layout: Layout,
    /// The input, in order.
    pub events: Vec<Event>,
    /// The mode that the game was played in, or the nearest of ours.
    pub mode: Mode,
    /// Whether the player knew the board or had help.
    pub practice: bool,
    /// Whether a `practice` game is known to have had help, such as a hint.
    pub helped: bool,
    /// The player's name, or nothing. From a file, it may hold any character.
    pub player: String,
    /// When the game began, in milliseconds since 1970, if that is known.
    pub began_unix_ms: Option<u64>,
    /// Whether `began_unix_ms` is what a clock in an unknown zone read, taken as if it were UTC.
    pub began_is_local: bool,
    /// For a game that was read from a file, the program that recorded it. The name may be empty.
    pub recorded_by: Option<String>,
}

impl Replay {
    /// An anonymous, undated game in standard mode.
    pub fn new(layout: Layout, events: Vec<Event>) -> Self {
        Self {
            layout,
            events,
            mode: Mode::Standard,
            practice: false,
            helped: false,
            player: String::new(),
            began_unix_ms: None,
            began_is_local: false,
            recorded_by: None,
        }
    }

    /// The game after its first `events` events, or after all if it has fewer.
    pub fn play_to(&self, events: usize) -> Play {
        let mut play = Play::new(Game::new(self.layout.clone()));
        for &event in self.events.iter().take(events) {
            play.feed(event);
        }
        play
    }

    /// The game after its last event.
    pub fn play(&self) -> Play {
        self.play_to(self.events.len())
    }
}
