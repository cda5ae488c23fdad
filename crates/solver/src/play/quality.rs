//! How good a guess is, by the chance of winning that it keeps.

use saolei_core::{Cell, Size, View};

use super::guesser::{Guesser, MAX_CELLS};
use super::strategy::{Effort, Strategy};
use super::unavoidable::is_unavoidable_with;
use crate::analysis::analyze_with;
use crate::board::CellState;
use crate::cancel::Cancel;
use crate::logic::Deducer;

/// The least shares of the best chance of winning that a best and a good guess keep, with room for
/// rounding.
const BEST: f64 = 0.99 - 1e-9;
const GOOD: f64 = 0.9 - 1e-9;
const FAR_FROM_POOR: f64 = 0.95;

/// How a forced guess compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quality {
    /// It keeps at least 99% of the best chance of winning.
    Best,
    /// At least 90%.
    Good,
    /// Less.
    Poor,
}

impl Quality {
    /// The quality of a guess that keeps this share of the best chance of winning.
    pub fn of_share(share: f64) -> Self {
        match share {
            BEST.. => Self::Best,
            GOOD.. => Self::Good,
            _ => Self::Poor,
        }
    }
}

/// A forced guess beside the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuessReview {
    /// How it compares.
    pub quality: Quality,
    /// The cell that [`best_guess`](crate::best_guess) gives.
    pub best: Cell,
    /// The chance that it is a mine.
    pub best_mine_probability: f64,
    /// The chance of winning after the guess, as a share of that after the best one. It is exact
    /// where the rest of the game is solved, and otherwise estimated.
    pub share: f64,
}

impl GuessReview {
    /// Whether a board of this size is small enough for any of its guesses to be reviewed.
    pub fn is_possible_on(size: Size) -> bool {
        (usize::from(size.width()) + 2) * (usize::from(size.height()) + 2) <= MAX_CELLS
    }
}

/// `None` unless `cell` is a forced guess in a position that is small enough to search.
pub(crate) fn review_guess_with(view: &View, cell: Cell, cancel: Cancel) -> Option<GuessReview> {
    review_by(Effort::Strong, view, cell, cancel)
}

/// The same, but a guess that a quick search finds to be nowhere near poor is searched no further.
pub(crate) fn screen_guess_with(view: &View, cell: Cell, cancel: Cancel) -> Option<GuessReview> {
    let quick = review_by(Effort::Fast, view, cell, cancel)?;
    if quick.share >= FAR_FROM_POOR { Some(quick) } else { review_guess_with(view, cell, cancel) }
}

fn review_by(effort: Effort, view: &View, cell: Cell, cancel: Cancel) -> Option<GuessReview> {
    let strategy = Strategy::of(effort);
    let (deducer, mut guesser) = load(view, cancel)?;
    let (board, at) = (deducer.board(), deducer.board().at(cell));
    (view.size().contains(cell) && board.state(at) == CellState::Unknown).then_some(())?;
    let solved = guesser.solve(&strategy, cancel);
    let exact = solved.and_then(|best| Some(guesser.solved_win(at, &strategy, cancel)? / best.win));
    let best = guesser.choose_given(solved, &strategy, cancel)?;
    let share = match exact {
        Some(share) => share,
        None if at == best || is_unavoidable_with(view, cell, cancel) => 1.0,
        None => {
            let mut estimate = |at| {
                guesser.load(board, cancel).then_some(())?;
                guesser.lookahead.value_of_guess(at, &strategy, cancel)
            };
            (estimate(at)? / estimate(best)?).min(1.0)
        }
    };
    let best = board.cell(best);
    let best_mine_probability = analyze_with(view, cancel).ok()?.probability(best)?;
    Some(GuessReview { quality: Quality::of_share(share), best, best_mine_probability, share })
}

/// The exact chance of winning after each cell that may be safe, in reading order; `None` if a cell
/// is provably safe, or more than `most_layouts` layouts fit.
pub(crate) fn win_chances(
    view: &View,
    most_layouts: usize,
    cancel: Cancel,
) -> Option<Vec<(Cell, f64)>> {
    // Its own budget, so that tuning an effort does not change the daily puzzles.
    let (endgame_layouts, endgame_budget) = (most_layouts, 600_000);
    let strategy = Strategy { endgame_layouts, endgame_budget, ..Strategy::of(Effort::Strong) };
    let (deducer, mut guesser) = load(view, cancel)?;
    guesser.solve(&strategy, cancel)?;
    let board = deducer.board();
    let win = |at| Some((board.cell(at), guesser.solved_win(at, &strategy, cancel)?));
    board.cells_in(CellState::Unknown).map(win).collect()
}

fn load(view: &View, cancel: Cancel) -> Option<(Deducer, Guesser)> {
    GuessReview::is_possible_on(view.size()).then_some(())?;
    let (mut deducer, mut guesser) = (Deducer::default(), Guesser::default());
    deducer.load(view);
    let is_forced = !deducer.exhaust(cancel) && deducer.failure().is_none();
    (is_forced && deducer.board().unknown_cells() > 0 && guesser.load(deducer.board(), cancel))
        .then_some((deducer, guesser))
}
