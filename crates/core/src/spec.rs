//! What kind of game is asked for.

use crate::{Size, SpecError};

/// A size and a number of mines that leaves at least one cell safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spec {
    size: Size,
    mines: usize,
}

impl Spec {
    /// Checks a number of mines against a size.
    ///
    /// # Errors
    /// If no cell would be safe.
    pub fn new(size: Size, mines: usize) -> Result<Self, SpecError> {
        if mines < size.area() {
            Ok(Self { size, mines })
        } else {
            Err(SpecError::TooManyMines { size, mines })
        }
    }

    pub(crate) const fn without_mines(size: Size) -> Self {
        Self { size, mines: 0 }
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    pub const fn mines(self) -> usize {
        self.mines
    }

    /// The number of cells that must be opened to win.
    pub const fn safe_cells(self) -> usize {
        self.size.area() - self.mines
    }

    /// The level with this size and number of mines, if there is one.
    pub fn level(self) -> Option<Level> {
        Level::ALL.iter().copied().find(|level| level.spec() == self)
    }
}

/// A board with a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// 9×9 with 10 mines.
    #[default]
    Beginner,
    /// 10×10 with 10 mines.
    Casual,
    /// 16×16 with 40 mines.
    Intermediate,
    /// 30×16 with 99 mines.
    Expert,
    /// 30×20 with 130 mines.
    Evil,
    /// 8×8 with 10 mines, which is Beginner in the community's rankings.
    Beginner8x8,
}

impl Level {
    /// Every level. A new one is added at the end.
    pub const ALL: &[Self] = &[
        Self::Beginner,
        Self::Casual,
        Self::Intermediate,
        Self::Expert,
        Self::Evil,
        Self::Beginner8x8,
    ];

    /// The level's size and mines.
    pub const fn spec(self) -> Spec {
        let (width, height, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Casual => (10, 10, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
            Self::Evil => (30, 20, 130),
            Self::Beginner8x8 => (8, 8, 10),
        };
        Spec { size: Size { width, height }, mines }
    }

    /// The word for it in commands and files.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
            Self::Evil => "evil",
            Self::Beginner8x8 => "beginner-8x8",
        }
    }
}

/// What the first cell opened is promised to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum FirstClick {
    /// A zero, or merely safe where the mines leave no room around it.
    #[default]
    Opening,
    /// Not a mine.
    Safe,
    /// Nothing is promised.
    Any,
}

impl FirstClick {
    /// Every rule, kindest first.
    pub const ALL: &[Self] = &[Self::Opening, Self::Safe, Self::Any];

    /// The word for it in commands and files.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Safe => "safe",
            Self::Any => "any",
        }
    }
}

/// How much luck a game can need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Mode {
    /// Mines fall anywhere, and a guess may lose.
    #[default]
    Standard,
    /// Logic alone wins from the start cell.
    NoGuess,
    /// A guess is safe when no cell is provably safe.
    Fair,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Standard, Self::NoGuess, Self::Fair];

    /// The word for it in commands and files.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::NoGuess => "no-guess",
            Self::Fair => "fair",
        }
    }
}
