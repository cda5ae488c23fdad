//! Things to tell the player. They stay data until a front end words them.

use saolei_core::{Cell, Spec};

use crate::setup::Refusal;

/// Shown until the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// This game was left unfinished earlier.
    Resumed,
    /// The game that was under way is kept for later.
    SetAside,
    /// The player chose other rules in the middle of a game.
    RulesFromNextGame,
    /// The player tried to place a flag, but has locked them.
    FlagsOff,
    /// No no-guess board of this size was dealt.
    Refused(Refusal, Spec),
}

/// Why a move on a cell did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    Flagged(Cell),
    NoChord(Cell),
    CannotMark(Cell),
    AlreadyOpen(Cell),
    /// The board shows an example layout, and not the game.
    Example,
}
