//! What the player can do to a cell.

use crate::Cell;

/// The player's opinion of a closed cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Mark {
    /// No opinion.
    Blank,
    /// A mine. The cell cannot be opened while the flag stands.
    Flag,
    /// Unsure. The cell opens like a blank one.
    Question,
}

impl Mark {
    /// The mark that a right click leaves in place of this one.
    pub fn next(self, question_marks: bool) -> Self {
        match self {
            Self::Blank => Self::Flag,
            Self::Flag if question_marks => Self::Question,
            Self::Flag | Self::Question => Self::Blank,
        }
    }
}

/// Something that the player does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// Opens a closed cell that has no flag.
    Open(Cell),
    /// Opens the neighbours of a number that touches exactly that many flags.
    Chord(Cell),
    /// Puts a mark on a closed cell, in place of the one it has.
    Mark(Cell, Mark),
}

impl Move {
    /// The cell that the move is made on.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell, _) => cell,
        }
    }
}
