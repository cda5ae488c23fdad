//! What a player can ask of a game.

use saolei_core::{Cell, Input, Mark};
use saolei_records::{Receipt, Rules};

use super::session::Session;
use crate::preferences::Preferences;
use crate::setup::Setup;

#[derive(Debug)]
pub enum Intent {
    /// A press, a release or a move of the mouse.
    Input(Input),
    /// Open the cell, or chord it if it is open.
    OpenOrChord(Cell),
    /// Do what a right click does.
    CycleMark(Cell),
    /// Show what `CycleMark` would make of this cell, and change nothing; `None` to stop.
    PreviewMark(Option<Cell>),
    /// Set the mark, or remove it if it is there.
    ToggleMark(Cell, Mark),
    Pause,
    Unpause,
    /// Show a hint near this cell, or the hint's next page.
    Hint(Cell),
    /// Show why this cell is safe or a mine, or that it could be either; or the next page of that.
    Explain(Cell),
    HintBack,
    ToggleOdds,
    /// The position has been taken out of the game, where a solver can read it.
    PositionCopied,
    /// Close the hint and the notice, or give up the search for a board.
    Dismiss,
    /// Replace the game by another. One under way is abandoned at the first move of the new one, and
    /// until then `Undo` goes back to it. `seed` is used if `setup` leaves the mines to chance.
    NewGame {
        setup: Setup,
        seed: u64,
    },
    /// The player has chosen other rules. They apply now, unless a game is under way.
    ChangeRules {
        rules: Rules,
        seed: u64,
    },
    /// Replace a game that has begun by its own board again, as practice. A race keeps its ghost.
    Retry,
    /// Go on from before the click that lost, or the wrong flag behind it, as practice. In a game
    /// that has just replaced another, go back to that one.
    Undo,
    /// Give up the way back to the replaced game. It is abandoned, unless it is a daily's attempt.
    LeavePrevious,
    /// Turn to this game, and keep the one under way for later.
    SwitchTo(Box<Session>),
    /// Race the challenge of this request in the game that is under way on its board.
    Face(Setup),
    SetPreferences(Preferences),
    /// The store has found something out.
    Receipt(Receipt),
}
