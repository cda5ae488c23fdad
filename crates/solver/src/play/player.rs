//! Plays whole games.

use std::collections::HashMap;

use saolei_core::{Cell, FirstClick, Game, Mark, Move, Spec, View};

use super::chooser::Chooser;
use super::guess::safest;
use super::opening::Opening;
use super::strategy::{Effort, Strategy};
use crate::analysis::analyze;
use crate::cancel::Cancel;
use crate::logic::Logic;

/// The most early positions whose guesses are kept.
const REMEMBERED: usize = 100_000;

/// Plays whole games, seeing only what a person would. It opens every provably safe cell before it
/// guesses, and then guesses as [`best_guess`](super::best_guess) does.
///
/// Keep one for many games: it reuses its memory, and remembers its guesses in early positions.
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
    strategy: Strategy,
    logic: Logic,
    chooser: Chooser,
    remembered: HashMap<Opening, Cell>,
}

impl Player {
    /// A player that thinks this hard.
    pub fn new(effort: Effort) -> Self {
        Self::with(Strategy::of(effort))
    }

    pub(crate) fn with(strategy: Strategy) -> Self {
        let (logic, chooser, remembered) = Default::default();
        Self { strategy, logic, chooser, remembered }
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
        let mut cells = Vec::with_capacity(256);
        if game.layout().is_none() || game.status().is_over() {
            return cells;
        }
        self.logic.load(game.view());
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
            self.logic.follow(game);
            next = self.logic.next_safe().or_else(|| self.guess(game.view()));
        }
        cells
    }

    fn guess(&mut self, view: &View) -> Option<Cell> {
        let logic = std::mem::take(&mut self.logic);
        let cell = self.guess_with(&logic, view);
        self.logic = logic;
        cell
    }

    /// The guess in `view`, which `logic` has followed until it found no safe cell.
    pub(crate) fn guess_with(&mut self, logic: &Logic, view: &View) -> Option<Cell> {
        let board = logic.board();
        let opening = Opening::of(view);
        if let Some(&cell) = opening.as_ref().and_then(|opening| self.remembered.get(opening)) {
            return Some(cell);
        }
        let is_open_to_thought =
            logic.failure().is_none() && self.chooser.take_up(board, Cancel::NEVER);
        let cell = match is_open_to_thought
            .then(|| self.chooser.choose(&self.strategy, Cancel::NEVER))
            .flatten()
        {
            Some(at) => board.cell(at),
            None => {
                let analysis = analyze(view).ok()?;
                analysis.safe_cells().first().copied().or_else(|| safest(view, &analysis))?
            }
        };
        if let Some(opening) = opening.filter(|_| self.remembered.len() < REMEMBERED) {
            self.remembered.insert(opening, cell);
        }
        Some(cell)
    }
}
