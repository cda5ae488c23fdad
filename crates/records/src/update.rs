//! What a controller asks to have stored, and what it hears back.

use saolei_core::{Event, Layout};
use saolei_solver::hint::Technique;
use serde::{Deserialize, Serialize};

use crate::best::Standing;
use crate::{Attempt, Blame, Ending, Header, Practice, PuzzleId, SeenLayout, Trail, by_keyword};

/// Tells a controller's games apart, so that a late receipt is not taken for the present game's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameKey(pub u32);

/// A change to the records. The first four are about the current game: the one that was last resumed,
/// or that the first update after a `Close` began. The front end adds that game's id and the date,
/// with [`Pending::new`](crate::changes::Pending::new).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Change {
    Update(Box<Update>),
    /// The current game was lost, and this is why.
    Blame(Blame),
    /// Forget the current game, which has this input and no open cell. `Close` follows.
    Discard(Trail),
    /// The controller is done with the current game. If it is unfinished, anyone may continue it.
    Close,
    /// The player was shown this layout outside a game, so it can no longer count as a daily.
    Seen(SeenLayout),
    /// The player has answered a puzzle.
    Attempt(Attempt),
    /// The player took a hint in this position, and it needed this technique.
    Hint(PuzzleId, #[serde(with = "by_keyword")] Technique),
}

/// What has happened in a game since its last update.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Update {
    pub game: GameKey,
    pub header: Header,
    /// The mines, if they were laid or moved.
    pub layout: Option<Layout>,
    /// The input of the earlier updates. `None` in a game's first.
    pub follows: Option<Trail>,
    pub events: Vec<Event>,
    /// The input with these events.
    pub trail: Trail,
    /// The first cell has been opened on this layout, which is now to be remembered as seen.
    pub newly_seen: Option<SeenLayout>,
    pub end: Option<Ending>,
}

/// What the records say of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    /// It is practice for reasons that the controller cannot know.
    Practice(GameKey, Practice),
    /// It is a win whose time counts.
    Ranked(GameKey, Standing),
}
