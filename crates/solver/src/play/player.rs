//! Plays whole games.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use saolei_core::{Cell, FirstClick, Game, Mark, Move, Spec, View};

use super::early_position::EarlyPosition;
use super::guess::safest;
use super::guesser::Guesser;
use super::strategy::{Effort, Strategy};
use crate::analysis::analyze_with;
use crate::board::SolverBoard;
use crate::cancel::Cancel;
use crate::logic::Deducer;

/// The most early positions whose guesses are kept.
const MAX_CACHED: usize = 100_000;

/// Plays whole games, seeing only what a person would. It opens every provably safe cell before it
/// guesses, and then guesses as [`best_guess`](super::best_guess) does.
///
/// Keep one for many games: it reuses its memory, and remembers its guesses in early positions.
/// Its clones share those guesses, so give each thread a clone.
///
/// ```
/// use saolei_core::{FirstClick, Game, Layout, Level, Rng};
/// use saolei_solver::{Effort, Player};
///
/// let (spec, rule) = (Level::Expert.spec(), FirstClick::Safe);
/// let start = Player::start(spec, rule);
/// let mut game = Game::new(Layout::random(spec, rule, start, &mut Rng::new(1)));
/// let cells = Player::new(Effort::Strong).play(&mut game, start);
/// assert!(game.status().is_over() && cells[0] == start);
/// ```
#[derive(Clone, Debug)]
pub struct Player {
    deducer: Deducer,
    chooser: CachingGuesser,
    /// Until the total settles a cell of this game, the position alone decides what is settled. So a
    /// position that stalled such a game once needs no count in the next.
    has_used_total: bool,
}

impl Player {
    /// A player that thinks this hard.
    pub fn new(effort: Effort) -> Self {
        Self::with(Strategy::of(effort))
    }

    pub(crate) fn with(strategy: Strategy) -> Self {
        let (deducer, guesser, cache) = Default::default();
        Self {
            deducer,
            chooser: CachingGuesser { strategy, guesser, cache },
            has_used_total: false,
        }
    }

    /// The first click that it does best from.
    pub fn start(spec: Spec, rule: FirstClick) -> Cell {
        let size = spec.size();
        let inset = if size.area() > 256 { 3 } else { 2 };
        let inset = |side: u16| ((side - 1) / 2).min(inset);
        match rule {
            FirstClick::Opening => Cell::new(inset(size.height()), inset(size.width())),
            _ => Cell::new(0, 0),
        }
    }

    /// Opens `start` and plays to the end. Returns each cell that it chose to open, in order.
    ///
    /// The game may be under way, and flags do not stop it. One without mines yet is left alone.
    pub fn play(&mut self, game: &mut Game, start: Cell) -> Vec<Cell> {
        self.play_with(game, start, Cancel::NEVER)
    }

    pub(crate) fn play_with(&mut self, game: &mut Game, start: Cell, cancel: Cancel) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(256);
        if game.layout().is_none() || game.status().is_over() {
            return cells;
        }
        self.deducer.load(game.view());
        self.has_used_total = false;
        let mut next = Some(start);
        while let Some(cell) = next {
            if game.view().flags() > 0 {
                game.apply(Move::Mark(cell, Mark::Blank));
            }
            if game.apply(Move::Open(cell)) {
                cells.push(cell);
            }
            if game.status().is_over() {
                break;
            }
            self.deducer.follow(game);
            next = self.next_cell(game.view(), cancel);
        }
        cells
    }

    #[inline]
    fn next_cell(&mut self, view: &View, cancel: Cancel) -> Option<Cell> {
        self.deducer.next_safe_by_clues(cancel).or_else(|| self.when_clues_fail(view, cancel))
    }

    fn when_clues_fail(&mut self, view: &View, cancel: Cancel) -> Option<Cell> {
        let Self { deducer, chooser, has_used_total } = self;
        let early = EarlyPosition::of(view);
        if !*has_used_total && let Some(cell) = chooser.remembered(early) {
            return Some(cell);
        }
        // The total seldom settles a cell, and the guess needs the same count that shows that.
        let board = deducer.board();
        if chooser.guesser.load(board, cancel) && chooser.guesser.is_stalled(board) {
            return chooser.guess(board, view, early.filter(|_| !*has_used_total), true, cancel);
        }
        *has_used_total = true;
        deducer.next_safe_with(cancel).or_else(|| chooser.guess_after(deducer, view, None, cancel))
    }

    /// The guess in `view`, which `deducer` has followed until it found no safe cell. A player that
    /// is asked this must not also play games, since it then remembers other positions.
    #[cfg(feature = "lab")]
    pub(crate) fn guess_with(&mut self, deducer: &Deducer, view: &View) -> Option<Cell> {
        let (chooser, early) = (&mut self.chooser, EarlyPosition::of(view));
        chooser
            .remembered(early)
            .or_else(|| chooser.guess_after(deducer, view, early, Cancel::NEVER))
    }
}

/// A guesser, and the guesses that it has made in early positions.
#[derive(Clone, Debug)]
struct CachingGuesser {
    strategy: Strategy,
    guesser: Guesser,
    cache: Arc<Mutex<HashMap<EarlyPosition, Cell>>>,
}

impl CachingGuesser {
    fn remembered(&self, early: Option<EarlyPosition>) -> Option<Cell> {
        early.and_then(|early| self.cache().get(&early).copied())
    }

    fn guess_after(
        &mut self,
        deducer: &Deducer,
        view: &View,
        early: Option<EarlyPosition>,
        cancel: Cancel,
    ) -> Option<Cell> {
        let is_loaded = deducer.failure().is_none() && self.guesser.load(deducer.board(), cancel);
        self.guess(deducer.board(), view, early, is_loaded, cancel)
    }

    /// The guess is remembered under `early`. `is_loaded` says whether the guesser has `board`.
    fn guess(
        &mut self,
        board: &SolverBoard,
        view: &View,
        early: Option<EarlyPosition>,
        is_loaded: bool,
        cancel: Cancel,
    ) -> Option<Cell> {
        let searched = is_loaded.then(|| self.guesser.choose(&self.strategy, cancel));
        let cell = match searched.flatten() {
            Some(at) => board.cell(at),
            None => {
                let analysis = analyze_with(view, cancel).ok()?;
                analysis.safe_cells().first().copied().or_else(|| safest(view, &analysis))?
            }
        };
        // A search that was cut short may have chosen another cell, which must not be remembered.
        (!cancel.poll()).then_some(())?;
        if let Some(early) = early.filter(|_| self.cache().len() < MAX_CACHED) {
            self.cache().insert(early, cell);
        }
        Some(cell)
    }

    fn cache(&self) -> MutexGuard<'_, HashMap<EarlyPosition, Cell>> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
