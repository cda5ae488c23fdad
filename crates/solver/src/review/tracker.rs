//! Follows a game, so that judging a move costs only what has changed since the move before.

use std::collections::BTreeSet;

use saolei_core::{Cell, Game, Spec, Tile, View};

use super::nearest::nearest;
use super::{Classification, Judgement, ROUNDING};
use crate::board::{CellIndex, CellState, SolverBoard};
use crate::cancel::Cancel;
use crate::count::Frontier;
use crate::hint::distance_key;
use crate::logic::Propagator;
use crate::play::{is_unavoidable_by_clues, is_unavoidable_with};

#[derive(Debug, Default)]
pub(super) struct Tracker {
    propagator: Propagator,
    frontier: Frontier,
    /// The cells that are proved safe, and those of the interior. Both also hold some that were.
    safe: BTreeSet<Cell>,
    interior: Option<BTreeSet<Cell>>,
}

impl Tracker {
    pub fn new(spec: Spec) -> Self {
        let mut tracker = Self::default();
        tracker.propagator.clear(spec);
        tracker
    }

    /// Learns the numbers that the latest move of `game` showed.
    pub fn follow(&mut self, game: &Game) {
        for &cell in game.last_opened() {
            if let Some(Tile::Open(number)) = game.view().tile(cell) {
                let at = self.board().at(cell);
                self.propagator.open(at, number);
                self.frontier.touch(at);
            }
        }
    }

    /// Learns of cells that a count of the whole board has proved safe.
    pub fn learn_safe(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.settle(self.board().at(cell), false));
    }

    /// Whether the clues prove `cell` safe. It deduces no more than it takes to tell.
    pub fn is_safe(&mut self, cell: Cell, cancel: Cancel) -> bool {
        let at = self.board().at(cell);
        while self.board().state(at) == CellState::Unknown && self.propagator.advance(cancel) {}
        self.board().state(at) == CellState::Safe
    }

    /// Judges a move in `view`, the position followed so far. `None` if it is too wide to count.
    pub fn judge(&mut self, made: &Judgement, view: &View, cancel: Cancel) -> Option<Judgement> {
        self.count(cancel)?;
        let (board, click) = (self.propagator.board(), made.cell);
        let at = board.at(click);
        let chance = match board.state(at) {
            CellState::Unknown => self.frontier.chance(board, at, cancel)?,
            CellState::Mine => 1.0,
            _ => return Some(made.clone()),
        };
        let is_safe = |cell| board.state(board.at(cell)) == CellState::Safe;
        let safe = nearest(&mut self.safe, click, is_safe);
        let class = Classification::new(chance, safe.is_some(), || {
            match self.frontier.independent_clues(at) {
                Some(clues) => is_unavoidable_by_clues(board, clues, at, cancel),
                None => is_unavoidable_with(view, click, cancel),
            }
        });
        let safest = safe.map(|cell| (cell, 0.0)).or_else(|| self.safest(click, chance, cancel));
        Some(made.clone().with_class(class, true, safest))
    }

    fn board(&self) -> &SolverBoard {
        self.propagator.board()
    }

    fn settle(&mut self, at: CellIndex, mine: bool) {
        if self.board().state(at) == CellState::Unknown {
            self.propagator.settle(at, mine);
            self.frontier.touch(at);
        }
    }

    /// Settles all that can be proved, and brings the chances up to date.
    fn count(&mut self, cancel: Cancel) -> Option<()> {
        loop {
            self.propagator.exhaust(cancel);
            (!cancel.poll()).then_some(())?;
            let certain = self.frontier.update(self.propagator.board(), cancel).ok()?;
            if certain.is_empty() {
                break;
            }
            certain.into_iter().for_each(|(at, mine)| self.settle(at, mine));
        }
        while let Some(at) = self.propagator.take_safe() {
            self.safe.insert(self.board().cell(at));
        }
        Some(())
    }

    /// The safest unknown cell and its chance; of several, the nearest to `click`.
    fn safest(&mut self, click: Cell, of_click: f64, cancel: Cancel) -> Option<(Cell, f64)> {
        let (board, interior) = (self.propagator.board(), self.frontier.interior_chance());
        // Looking below the least so far passes over ties, of which there can be thousands.
        let mut least = interior.map_or(of_click, |chance| chance.min(of_click));
        self.frontier.visit_safest(board, least / (1.0 + ROUNDING), cancel, |_, chance| {
            least = least.min(chance);
            least / (1.0 + ROUNDING)
        });
        let limit = least * (1.0 + ROUNDING);
        if of_click <= limit {
            return Some((click, of_click));
        }
        let mut tied = Vec::new();
        self.frontier.visit_safest(board, limit, cancel, |at, chance| {
            tied.extend((chance <= limit).then(|| (board.cell(at), chance)));
            limit
        });
        if let Some(chance) = interior.filter(|&chance| chance <= limit) {
            let all = || board.interior().map(|at| board.cell(at)).collect();
            let is_interior = |cell| {
                let at = board.at(cell);
                board.state(at) == CellState::Unknown && board.clues(at) == 0
            };
            let cell = nearest(self.interior.get_or_insert_with(all), click, is_interior);
            tied.extend(cell.map(|cell| (cell, chance)));
        }
        tied.into_iter().min_by_key(|&(cell, _)| (distance_key(cell, click), cell))
    }
}
