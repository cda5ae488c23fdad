//! The settings behind each effort.

use super::network::{Network, TRAINED};
use crate::board::SolverBoard;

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
    /// The look-ahead.
    pub search: Search,
    /// The look-ahead once at most `late_cells` cells are unknown. Few guesses are made that late,
    /// and the network misjudges them most, so a larger search costs little and gains most there.
    pub late_search: Search,
    pub late_cells: usize,
}

/// The size of a look-ahead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Search {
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
    /// The budget for one guess, in the units of counting.
    pub budget: usize,
}

impl Search {
    const FAST: Self =
        Self { candidates: 5, margin: 0.02, finalists: 1, finalist_margin: 0.0, ..Self::STRONG };
    const STRONG: Self = Self {
        candidates: 8,
        margin: 0.15,
        finalists: 4,
        finalist_margin: 0.015,
        deepen_above: 0.06,
        deeper_candidates: 2,
        passes: 1,
        budget: 8_000_000,
    };
    const STRONG_LATE: Self = Self {
        candidates: 12,
        finalists: 6,
        finalist_margin: 0.03,
        passes: 2,
        budget: 24_000_000,
        ..Self::STRONG
    };
    const DEEP: Self = Self {
        candidates: 16,
        finalists: 6,
        finalist_margin: 0.03,
        deeper_candidates: 3,
        passes: 4,
        budget: 400_000_000,
        ..Self::STRONG
    };
}

impl Strategy {
    pub fn of(effort: Effort) -> Self {
        let (endgame_layouts, endgame_budget, search, late_search) = match effort {
            Effort::Fast => (600, 60_000, Search::FAST, Search::FAST),
            Effort::Strong => (20_000, 4_000_000, Search::STRONG, Search::STRONG_LATE),
            Effort::Deep => (60_000, 200_000_000, Search::DEEP, Search::DEEP),
        };
        let (network, late_cells) = (&TRAINED, 200);
        Self { network, endgame_layouts, endgame_budget, search, late_search, late_cells }
    }

    /// The same, with one search for the whole game.
    pub fn with_search(self, search: Search) -> Self {
        Self { search, late_search: search, ..self }
    }

    /// The same, with the search that suits `board`.
    pub fn for_board(self, board: &SolverBoard) -> Self {
        let is_late = board.unknown_cells() <= self.late_cells;
        self.with_search(if is_late { self.late_search } else { self.search })
    }

    /// The player whose games the network learns from. It tries more candidates than `fast`, since
    /// the policy has yet to learn which matter.
    #[cfg(feature = "lab")]
    pub fn for_training() -> Self {
        let fast = Self { endgame_layouts: 200, endgame_budget: 100_000, ..Self::of(Effort::Fast) };
        fast.with_search(Search { candidates: 8, margin: 0.15, ..Search::FAST })
    }
}
