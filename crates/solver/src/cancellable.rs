//! The slow functions, in a form that can be stopped part way.
//!
//! Each takes the arguments of the plain function and then `cancelled`, a callback that it polls
//! while it works. As soon as that returns true it is not called again, and the function returns
//! `None`. Otherwise the result is exactly that of the plain function.
//!
//! The callback may be called many thousands of times a second, so keep it cheap. It runs on the
//! caller's thread, and the solver itself uses no threads and no clock.
//!
//! ```
//! use std::sync::atomic::{AtomicBool, Ordering};
//!
//! use saolei_core::{Level, View};
//! use saolei_solver::cancellable;
//!
//! let view = View::new(Level::Expert.spec());
//! let stop = AtomicBool::new(false);
//! let cancelled = || stop.load(Ordering::Relaxed);
//! assert!(cancellable::analyze(&view, &cancelled).is_some());
//! stop.store(true, Ordering::Relaxed);
//! assert!(cancellable::analyze(&view, &cancelled).is_none());
//! ```

use saolei_core::{Cell, Game, Layout, Replay, Rng, View};

use crate::analysis::{Analysis, Conflict, analyze_with};
use crate::cancel::Cancel;
use crate::fair::{Rescue, rescue_with};
use crate::hint::{
    Explanation, Hint, Proof, easiest_hint_with, explain_with, hint_with, prove_with,
};
use crate::play::{
    Effort, Guess, GuessReview, Player, best_guess_with, review_guess_with, screen_guess_with,
};
use crate::redraw::draw;
use crate::review::{Judgement, Review, fatal_move_with, review_with};

/// [`analyze`](crate::analyze), or `None` if cancelled.
pub fn analyze(view: &View, cancelled: &dyn Fn() -> bool) -> Option<Result<Analysis, Conflict>> {
    Cancel::run(cancelled, |cancel| analyze_with(view, cancel))
}

/// [`hint`](crate::hint::hint), or `None` if cancelled.
pub fn hint(
    view: &View,
    near: Option<Cell>,
    effort: Effort,
    cancelled: &dyn Fn() -> bool,
) -> Option<Result<Option<Hint>, Conflict>> {
    Cancel::run(cancelled, |cancel| hint_with(view, near, effort, cancel))
}

/// [`prove`](crate::hint::prove), or `None` if cancelled.
pub fn prove(view: &View, cell: Cell, cancelled: &dyn Fn() -> bool) -> Option<Option<Proof>> {
    Cancel::run(cancelled, |cancel| prove_with(view, cell, cancel))
}

/// Like [`hint`], but the flags that are proved right are taken as known, and the move is the
/// easiest from there. `None` if cancelled.
pub fn easiest_hint(
    view: &View,
    near: Option<Cell>,
    effort: Effort,
    cancelled: &dyn Fn() -> bool,
) -> Option<Result<Option<Hint>, Conflict>> {
    Cancel::run(cancelled, |cancel| easiest_hint_with(view, near, effort, cancel))
}

/// The proof of `cell`, with proved flags taken as known, or else layouts that show that it could
/// be either. `None` if cancelled, and `Ok(None)` for a cell that is open or off the board.
pub fn explain(
    view: &View,
    cell: Cell,
    cancelled: &dyn Fn() -> bool,
) -> Option<Result<Option<Explanation>, Conflict>> {
    Cancel::run(cancelled, |cancel| explain_with(view, cell, cancel))
}

/// Compares opening `cell` with the best guess. `None` if cancelled, and `Some(None)` unless it is
/// a forced guess in a position that is small enough to search.
pub fn review_guess(
    view: &View,
    cell: Cell,
    cancelled: &dyn Fn() -> bool,
) -> Option<Option<GuessReview>> {
    Cancel::run(cancelled, |cancel| review_guess_with(view, cell, cancel))
}

/// A quicker [`review_guess`], for a caller that only asks whether the guess is poor. Its other
/// findings may be those of a smaller search.
pub fn screen_guess(
    view: &View,
    cell: Cell,
    cancelled: &dyn Fn() -> bool,
) -> Option<Option<GuessReview>> {
    Cancel::run(cancelled, |cancel| screen_guess_with(view, cell, cancel))
}

/// [`best_guess`](crate::best_guess), or `None` if cancelled.
pub fn best_guess(
    view: &View,
    effort: Effort,
    cancelled: &dyn Fn() -> bool,
) -> Option<Result<Option<Guess>, Conflict>> {
    Cancel::run(cancelled, |cancel| best_guess_with(view, effort, cancel))
}

/// [`Player::play`], or `None` if cancelled, which leaves the game where it had come to.
pub fn play(
    player: &mut Player,
    game: &mut Game,
    start: Cell,
    cancelled: &dyn Fn() -> bool,
) -> Option<Vec<Cell>> {
    Cancel::run(cancelled, |cancel| player.play_with(game, start, cancel))
}

/// [`rescue`](crate::rescue), or `None` if cancelled. A cancelled call leaves `rng` as it was, so
/// that trying again draws the same layout.
pub fn rescue(
    view: &View,
    cell: Cell,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Rescue> {
    let mut advanced = rng.clone();
    let rescue = Cancel::run(cancelled, |cancel| rescue_with(view, cell, &mut advanced, cancel))?;
    *rng = advanced;
    Some(rescue)
}

/// A layout drawn uniformly from those that fit `view`. `None` if cancelled, and `Some(None)` if
/// the position is impossible or too wide to count.
pub fn sample(view: &View, seed: u64, cancelled: &dyn Fn() -> bool) -> Option<Option<Layout>> {
    Cancel::run(cancelled, |cancel| draw(view, None, &mut Rng::new(seed), cancel))
}

/// [`review`](crate::review::review), or `None` if cancelled.
pub fn review(replay: &Replay, cancelled: &dyn Fn() -> bool) -> Option<Review> {
    review_with_progress(replay, &|_| {}, cancelled)
}

/// The same, and before each move it tells `progress` how many of the replay's events are done.
pub fn review_with_progress(
    replay: &Replay,
    progress: &dyn Fn(usize),
    cancelled: &dyn Fn() -> bool,
) -> Option<Review> {
    Cancel::run(cancelled, |cancel| review_with(replay, progress, cancel))
}

/// [`fatal_move`](crate::review::fatal_move), or `None` if cancelled.
pub fn fatal_move(replay: &Replay, cancelled: &dyn Fn() -> bool) -> Option<Option<Judgement>> {
    Cancel::run(cancelled, |cancel| fatal_move_with(replay, cancel))
}
