//! What a game's controller asks to have stored, and what it hears back.

use saolei_core::{Event, Layout};
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::figures::Figures;
use super::game::{Blame, Header, Outcome};

/// How many places a list of best games has.
pub const BEST_PLACES: usize = 10;

/// Tells a controller's games apart, so that a late receipt is not taken for the present game's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameKey(pub u32);

/// A change to the stored games. The first four are about the current game: the one that the store
/// last resumed, or that the first update after a `Close` began.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Change {
    Update(Box<Update>),
    /// The current game was lost, and this is why.
    Blame(Blame),
    /// Delete the current game, in which no cell was opened. `Close` follows.
    Discard,
    /// The controller is done with the current game. If it is unfinished, anyone may continue it.
    Close,
    /// The player was shown this layout outside a game, so it can no longer count as a daily.
    Seen(Layout),
    /// The player has answered a puzzle.
    Attempt(Attempt),
}

/// What has happened in a game since its last update.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Update {
    pub game: GameKey,
    pub header: Header,
    /// The mines, if they were laid or moved.
    pub layout: Option<Layout>,
    /// How many events earlier updates held.
    pub first_event: usize,
    pub events: Vec<Event>,
    /// The first cell has been opened on this layout, which is now to be remembered as seen.
    pub newly_seen: Option<Layout>,
    pub end: Option<(Outcome, Figures)>,
}

/// What the store holds. It must read these in the transaction that writes the update, since
/// another window may be playing too.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    /// The game is stored already, as practice.
    pub is_practice: bool,
    /// The update's `newly_seen` layout had been seen before.
    pub was_seen: bool,
    /// How many of the best times under the game's rules, and of its grade if it has one, are no
    /// longer than its own. Needed only for a win, and counting may stop at [`BEST_PLACES`].
    pub wins_ahead: usize,
}

/// What the store found out about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Receipt {
    /// It is a daily that the player had seen, and so practice.
    Seen(GameKey),
    /// Its time takes this place among the best, from 1.
    Ranked(GameKey, u32),
}

impl Update {
    /// Adds the next update of the same game, so that both can be stored as one.
    pub fn merge(&mut self, later: Self) {
        (self.header, self.end) = (later.header, later.end);
        self.layout = later.layout.or(self.layout.take());
        self.newly_seen = self.newly_seen.take().or(later.newly_seen);
        self.events.extend(later.events);
    }

    /// The header to store, and what to tell the controller. This decides what a game counts for.
    pub fn resolve(&self, facts: Facts) -> (Header, Option<Receipt>) {
        let is_won = self.won_in_ms().is_some();
        let is_seen_daily = self.header.daily.is_some() && facts.was_seen;
        let mut header = self.header;
        header.practice |= facts.is_practice || is_seen_daily || (header.helped && is_won);
        let is_ranked = is_won && header.no_best_time().is_none() && facts.wins_ahead < BEST_PLACES;
        let ranked = is_ranked.then(|| Receipt::Ranked(self.game, facts.wins_ahead as u32 + 1));
        (header, is_seen_daily.then_some(Receipt::Seen(self.game)).or(ranked))
    }

    /// The game's time, if this update wins it.
    pub fn won_in_ms(&self) -> Option<u64> {
        self.end.filter(|end| end.0 == Outcome::Won).map(|end| end.1.time_ms)
    }
}
