//! The settings behind each effort.

use super::value::{FITTED, Network};

/// How hard to think about a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Nearly as good, in a fraction of the time.
    Fast,
    /// The best play there is.
    #[default]
    Strong,
}

impl Effort {
    /// Every effort, least first.
    pub const ALL: &[Self] = &[Self::Fast, Self::Strong];

    /// The word for it in commands and files.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Strong => "strong",
        }
    }
}

/// The settings of the search behind an [`Effort`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strategy {
    pub network: &'static Network,
    /// The endgame is solved from this many layouts down, within this many looks at a layout.
    pub layouts: usize,
    pub budget: usize,
    /// The most cells to weigh, and the share by which one may look worse than the most promising.
    pub candidates: usize,
    pub margin: f64,
    /// Up to `finalists` cells within the share `close` of the best are searched further.
    pub finalists: usize,
    pub close: f64,
    /// There, the chance that a position must have to be searched on, and the guesses to weigh in it.
    pub likely: f64,
    pub replies: usize,
}

impl Strategy {
    pub fn of(effort: Effort) -> Self {
        let fast = Self {
            network: &FITTED,
            layouts: 200,
            budget: 100_000,
            candidates: 8,
            margin: 0.15,
            finalists: 1,
            close: 0.0,
            likely: 0.06,
            replies: 2,
        };
        match effort {
            Effort::Fast => fast,
            Effort::Strong => {
                Self { layouts: 4000, budget: 600_000, finalists: 4, close: 0.015, ..fast }
            }
        }
    }
}
