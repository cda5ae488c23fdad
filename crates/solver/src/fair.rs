//! Fair mode: a guess that could not be avoided never loses.

use saolei_core::{Cell, Layout, Rng, View};

use crate::analysis::{analyze_with, count};
use crate::board::CellState;
use crate::cancel::Cancel;
use crate::count::Counter;
use crate::logic::Propagator;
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

/// Draws uniformly from the layouts that fit `view` and have a mine in `cell`, or have none there.
pub(crate) fn redraw(
    view: &View,
    cell: Cell,
    mine: bool,
    rng: &mut Rng,
    cancel: Cancel,
) -> Option<Layout> {
    let (mut propagator, mut counter) = (Propagator::default(), Counter::default());
    propagator.load(view);
    propagator.settle(propagator.board().at(cell), mine);
    count(&mut propagator, &mut counter, cancel).ok()?;
    let board = propagator.board();
    let mut mines: Vec<bool> =
        (0..board.len()).map(|at| board.state(at) == CellState::Mine).collect();
    counter.sample(board, rng, cancel, |at| mines[at] = true);
    Layout::from_fn(view.size(), |cell| mines[board.at(cell)]).ok()
}
