//! The boards that are offered besides the levels, and which board follows which.

use saolei_core::{Level, Size, Spec};

use crate::keyword::Keyword;
use crate::keyword_enum;

keyword_enum! {
    /// A board that is shaped like a phone's screen. Its size is fixed, so that times can be compared.
    pub enum Upright {
        Small = "small",
        Medium = "medium",
        Large = "large",
    }
}

impl Upright {
    pub fn spec(self) -> Spec {
        let (width, height, mines) = match self {
            Self::Small => (7, 11, 10),
            Self::Medium => (9, 14, 20),
            Self::Large => (11, 17, 35),
        };
        Size::new(width, height).and_then(|size| Spec::new(size, mines)).expect("the mines fit")
    }

    pub fn of(spec: Spec) -> Option<Self> {
        Self::ALL.iter().copied().find(|board| board.spec() == spec)
    }
}

/// The board to try once `spec` has become easy.
pub fn harder_board(spec: Spec) -> Option<Spec> {
    match (spec.level(), Upright::of(spec)) {
        (Some(Level::Beginner | Level::Beginner8x8 | Level::Casual), _) => {
            Some(Level::Intermediate.spec())
        }
        (Some(Level::Intermediate), _) => Some(Level::Expert.spec()),
        (_, Some(Upright::Small)) => Some(Upright::Medium.spec()),
        (_, Some(Upright::Medium)) => Some(Upright::Large.spec()),
        _ => None,
    }
}
