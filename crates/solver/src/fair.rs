//! Fair mode: a guess that could not be avoided never loses.

use saolei_core::{Cell, Layout, Rng, View};

use crate::analysis::{analyze, count};
use crate::board::State;
use crate::count::Counter;
use crate::logic::Rules;

/// What fair mode does for a player who has opened a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rescue {
    /// The guess was forced. This layout is drawn uniformly from those that fit the position and
    /// leave the cell safe.
    Redrawn(Layout),
    /// Another cell was provably safe, or this one was provably a mine.
    Undeserved,
    /// The position is too wide to count, so there is no telling whether the guess was forced.
    Unknown,
}

/// Decides what becomes of a player who opens `cell` in the position `view`, and finds a mine.
pub fn rescue(view: &View, cell: Cell, rng: &mut Rng) -> Rescue {
    let Ok(analysis) = analyze(view) else { return Rescue::Unknown };
    if !analysis.safe_cells().is_empty() || analysis.probability(cell).is_none_or(|p| p == 1.0) {
        return Rescue::Undeserved;
    }
    let layout = analysis.is_exact().then(|| redraw(view, cell, rng)).flatten();
    layout.map_or(Rescue::Unknown, Rescue::Redrawn)
}

fn redraw(view: &View, safe: Cell, rng: &mut Rng) -> Option<Layout> {
    let (mut rules, mut counter) = (Rules::default(), Counter::default());
    rules.load(view);
    rules.settle(rules.board().at(safe), false);
    count(&mut rules, &mut counter).ok()?;
    let board = rules.board();
    let mut mines: Vec<bool> = (0..board.len()).map(|at| board.state(at) == State::Mine).collect();
    counter.sample(board, rng, |at| mines[at] = true);
    Layout::from_fn(view.size(), |cell| mines[board.at(cell)]).ok()
}
