//! Fair mode: a guess that could not be avoided never loses.

use saolei_core::{Cell, Layout, Rng, View};

use crate::analysis::analyze_with;
use crate::cancel::Cancel;
use crate::redraw::redraw;
use crate::review::{Kind, classify};

/// What fair mode does for a player who has opened a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rescue {
    /// The guess was forced, or an unavoidable 50/50. This layout is drawn uniformly from those
    /// that fit the position and leave the cell safe.
    Redrawn(Layout),
    /// The cell was provably a mine, or the guess was avoidable and another cell was provably safe.
    Undeserved,
    /// The position is too wide to count, so the guess cannot be judged or no layout can be drawn.
    Unknown,
}

/// Decides what becomes of a player who opens `cell` in the position `view`, and finds a mine.
///
/// A guess is protected if no cell is provably safe. An unavoidable 50/50 is protected even while
/// safe cells remain, since opening those first would not have helped. Both are decided as
/// [`review`](crate::review) decides them.
pub fn rescue(view: &View, cell: Cell, rng: &mut Rng) -> Rescue {
    rescue_with(view, cell, rng, Cancel::NEVER)
}

pub(crate) fn rescue_with(view: &View, cell: Cell, rng: &mut Rng, cancel: Cancel) -> Rescue {
    let Ok(analysis) = analyze_with(view, cancel) else { return Rescue::Unknown };
    let class = classify(view, &analysis, cell, cancel);
    if class.kind != Kind::ForcedGuess && !class.unavoidable {
        return Rescue::Undeserved;
    }
    let layout = analysis.is_exact().then(|| redraw(view, cell, false, rng, cancel)).flatten();
    layout.map_or(Rescue::Unknown, Rescue::Redrawn)
}
