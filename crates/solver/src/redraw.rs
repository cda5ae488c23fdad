//! A layout for a position, drawn at random.

use saolei_core::{Cell, Layout, Rng, View};

use crate::analysis::count;
use crate::board::CellState;
use crate::cancel::Cancel;
use crate::count::Counter;
use crate::logic::Propagator;

/// Draws uniformly from the layouts that fit `view` and have a mine in `cell`, or have none there.
pub(crate) fn redraw(
    view: &View,
    cell: Cell,
    mine: bool,
    rng: &mut Rng,
    cancel: Cancel,
) -> Option<Layout> {
    draw(view, Some((cell, mine)), rng, cancel)
}

/// Draws uniformly from the layouts that fit `view`, and that agree with `given` about one cell.
pub(crate) fn draw(
    view: &View,
    given: Option<(Cell, bool)>,
    rng: &mut Rng,
    cancel: Cancel,
) -> Option<Layout> {
    draw_with(Counter::default(), view, given, rng, cancel)
}

/// The same, by whatever `counter` goes by: the total or a density.
pub(crate) fn draw_with(
    mut counter: Counter,
    view: &View,
    given: Option<(Cell, bool)>,
    rng: &mut Rng,
    cancel: Cancel,
) -> Option<Layout> {
    let mut propagator = Propagator::default();
    propagator.load(view);
    if let Some((cell, mine)) = given {
        propagator.settle(propagator.board().at(cell), mine);
    }
    count(&mut propagator, &mut counter, cancel).ok()?;
    let board = propagator.board();
    let mut mines: Vec<bool> =
        (0..board.len()).map(|at| board.state(at) == CellState::Mine).collect();
    counter.sample(board, rng, cancel, |at| mines[at] = true);
    Layout::from_fn(view.size(), |cell| mines[board.at(cell)]).ok()
}
