//! What the player's hands do, before it becomes moves.

use crate::{Cell, Move, Size};

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Button {
    /// Opens.
    Left,
    /// Marks.
    Right,
    /// Chords.
    Middle,
}

/// Where the pointer is, from the board's top left corner, in [`Point::PER_CELL`]ths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// Rightward.
    pub x: i32,
    /// Downward.
    pub y: i32,
}

impl Point {
    /// Units to a cell's side: the pixels of the desktop original.
    pub const PER_CELL: i32 = 16;
    /// A point that is on no board.
    pub const OFF_BOARD: Self = Self { x: -1, y: -1 };

    /// The cell under the point, if it is on a board of `size`.
    pub fn cell(self, size: Size) -> Option<Cell> {
        let along = |at: i32| u16::try_from(at.div_euclid(Self::PER_CELL)).ok();
        Some(Cell::new(along(self.y)?, along(self.x)?)).filter(|&cell| size.contains(cell))
    }
}

/// The middle of the cell.
impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        let along = |at: u16| i32::from(at) * Self::PER_CELL + Self::PER_CELL / 2;
        Self { x: along(cell.column), y: along(cell.row) }
    }
}

/// One act of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Input {
    /// The pointer moves.
    Hover(Point),
    /// A button goes down.
    Press(Button, Point),
    /// A button comes up.
    Release(Button, Point),
    /// The left button goes down with Shift held, so that its release chords.
    ShiftPress(Point),
    /// Every button counts as up again, to no effect: a pause, or a release that was never reported.
    LetGo,
    /// A move made without the buttons: by a key, typed, or before a recording began. One click.
    Direct(Move),
    /// From now on a right click on a flag does, or does not, leave a question mark.
    QuestionMarks(bool),
    /// From now on a left click on an open cell does, or does not, chord.
    LeftChords(bool),
    /// The program flags this cell for the player. It is no click.
    AutoFlag(Cell),
}

impl Input {
    /// Where the pointer is, if the input says. A key's move is in the middle of its cell.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Hover(point) | Self::ShiftPress(point) => Some(point),
            Self::Press(_, point) | Self::Release(_, point) => Some(point),
            Self::Direct(action) => Some(action.cell().into()),
            _ => None,
        }
    }
}

/// An input and its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Event {
    /// Milliseconds from any fixed moment not after the first event.
    pub time_ms: u64,
    /// What the player did.
    pub input: Input,
}
