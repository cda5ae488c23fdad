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
    /// The player's name, or nothing. From a file, it may hold any character.
    pub player: String,
    /// When the game began, in milliseconds since 1970, if that is known.
    pub began_unix_ms: Option<u64>,
}

impl Replay {
    /// An anonymous, undated game in standard mode.
    pub fn new(layout: Layout, events: Vec<Event>) -> Self {
        let (mode, player) = (Mode::Standard, String::new());
        Self { layout, events, mode, practice: false, player, began_unix_ms: None }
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
