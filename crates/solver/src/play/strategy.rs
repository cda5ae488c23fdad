//! The settings behind each effort.

use super::network::{Network, TRAINED};

/// How hard to think about a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Nearly as good, in a fraction of the time.
    Fast,
    /// The best play that is quick enough for a hint.
    #[default]
    Strong,
    /// What a few seconds' work on a position can buy. It is perfect on small boards.
    Deep,
}

impl Effort {
    /// Every effort, least first.
    pub const ALL: &[Self] = &[Self::Fast, Self::Strong, Self::Deep];

    /// The word for it in commands and files.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Strong => "strong",
            Self::Deep => "deep",
        }
    }
}

/// The settings of the search behind an [`Effort`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strategy {
    pub network: &'static Network,
    /// The endgame is solved exactly if it has at most this many layouts.
    pub endgame_layouts: usize,
    /// The budget for that, in visits to a layout.
    pub endgame_budget: usize,
    /// The most candidates to evaluate.
    pub candidates: usize,
    /// A candidate is skipped if its policy score is this share below the best.
    pub margin: f64,
    /// The most candidates to search deeper.
    pub finalists: usize,
    /// A candidate is a finalist if its value is within this share of the best.
    pub finalist_margin: f64,
    /// The deeper search follows only outcomes with a chance above this.
    pub deepen_above: f64,
    /// The most candidates to evaluate in each such outcome.
    pub deeper_candidates: usize,
    /// How often the deeper search is made, each time with less likely outcomes and fewer finalists.
    pub passes: usize,
    /// The budget of the look-ahead for one guess, in the units of counting.
    pub search_budget: usize,
}

impl Strategy {
    pub fn of(effort: Effort) -> Self {
        let strong = Self {
            network: &TRAINED,
            endgame_layouts: 4000,
            endgame_budget: 600_000,
            candidates: 8,
            margin: 0.15,
            finalists: 4,
            finalist_margin: 0.015,
            deepen_above: 0.06,
            deeper_candidates: 2,
            passes: 1,
            search_budget: 8_000_000,
        };
        match effort {
            Effort::Fast => Self {
                endgame_layouts: 600,
                endgame_budget: 60_000,
                candidates: 5,
                margin: 0.02,
                finalists: 1,
                finalist_margin: 0.0,
                ..strong
            },
            Effort::Strong => strong,
            Effort::Deep => Self {
                endgame_layouts: 60_000,
                endgame_budget: 200_000_000,
                candidates: 16,
                finalists: 6,
                finalist_margin: 0.025,
                deeper_candidates: 3,
                passes: 4,
                search_budget: 400_000_000,
                ..strong
            },
        }
    }

    /// The player whose games the network learns from. It tries more candidates than `fast`, since
    /// the policy has yet to learn which matter.
    #[cfg(feature = "lab")]
    pub fn for_training() -> Self {
        Self {
            endgame_layouts: 200,
            endgame_budget: 100_000,
            candidates: 8,
            margin: 0.15,
            ..Self::of(Effort::Fast)
        }
    }
}
