//! The settings behind each effort.

use super::Effort;
use super::book::{BOOK, Book};
use super::value::{FITTED, Network};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Strategy {
    pub network: &'static Network,
    pub book: &'static Book,
    /// The endgame is solved from this many layouts down, within this many looks at a layout.
    pub layouts: usize,
    pub budget: usize,
    /// The most cells to weigh, and the share by which one may look worse than the most promising.
    pub candidates: usize,
    pub margin: f64,
    /// The further moves to look at, for up to `finalists` cells within the share `close` of the best.
    pub depth: usize,
    pub finalists: usize,
    pub close: f64,
    /// There, the chance that a number must have to be followed, and the replies to weigh.
    pub likely: f64,
    pub replies: usize,
}

impl Strategy {
    pub fn of(effort: Effort) -> Self {
        let fast = Self {
            network: &FITTED,
            book: &BOOK,
            layouts: 200,
            budget: 100_000,
            candidates: 8,
            margin: 0.12,
            depth: 0,
            finalists: 4,
            close: 0.02,
            likely: 0.03,
            replies: 4,
        };
        match effort {
            Effort::Fast => fast,
            Effort::Strong => {
                Self { layouts: 8000, budget: 1_200_000, candidates: 12, depth: 1, ..fast }
            }
        }
    }
}
