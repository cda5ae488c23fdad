//! 50/50s that no later information can settle.

use saolei_core::{Cell, View};

use crate::board::{CellIndex, CellState, SolverBoard, bits};
use crate::cancel::Cancel;
use crate::count::{CountedPosition, Failure};
use crate::logic::{Deducer, Propagator};

/// Whether `cell` is part of a 50/50 that nothing opened elsewhere can ever settle: a pair, a chain
/// or a box that has just two layouts, which look the same from every cell outside it.
///
/// It never claims one falsely. It can miss one only in a position too wide to count.
pub fn is_unavoidable(view: &View, cell: Cell) -> bool {
    is_unavoidable_with(view, cell, Cancel::NEVER)
}

pub(crate) fn is_unavoidable_with(view: &View, cell: Cell, cancel: Cancel) -> bool {
    let mut deducer = Deducer::default();
    deducer.load(view);
    deducer.exhaust(cancel);
    let is_possible = deducer.failure().is_none_or(|failure| failure == Failure::TooWide);
    view.size().contains(cell)
        && is_possible
        && !cancel.poll()
        && deducer.state(cell) == CellState::Unknown
        && FiftyFiftyFinder::default().is_fifty_fifty(
            deducer.board(),
            deducer.board().at(cell),
            cancel,
        )
}

/// The same for an unknown cell, from the `clues` of its component alone. That gives the same
/// answer unless the total could settle more cells.
pub(crate) fn is_unavoidable_by_clues(
    board: &SolverBoard,
    clues: &[CellIndex],
    at: CellIndex,
    cancel: Cancel,
) -> bool {
    if clues.is_empty() {
        return false;
    }
    let cell = board.cell(at);
    let [if_mine, if_safe] = [true, false].map(|mine| {
        let mut part = Propagator::default();
        let corner = part.crop(board, clues);
        let within = Cell::new(cell.row - corner.row, cell.column - corner.column);
        part.settle(part.board().at(within), mine);
        part.exhaust(cancel);
        part.settled(corner).collect::<Vec<_>>()
    });
    let tied =
        if_mine.iter().filter(|&&(cell, mine)| if_safe.binary_search(&(cell, !mine)).is_ok());
    let tied: Vec<_> =
        tied.map(|&(cell, mine)| (board.at(cell), if mine { 1 } else { -1 })).collect();
    is_swap_invisible(board, &tied)
}

/// Whether swapping mine and safe in the `tied` cells, which are in reading order, changes neither
/// the total nor any number that could ever be shown.
fn is_swap_invisible(board: &SolverBoard, tied: &[(CellIndex, i32)]) -> bool {
    let change =
        |cell: CellIndex| tied.binary_search_by_key(&cell, |&(at, _)| at).map_or(0, |i| tied[i].1);
    let cannot_tell = |near: CellIndex| {
        matches!(board.state(near), CellState::Mine | CellState::Outside)
            || change(near) != 0
            || board.around(near, 255).map(change).sum::<i32>() == 0
    };
    tied.iter().map(|&(_, change)| change).sum::<i32>() == 0
        && tied.iter().all(|&(cell, _)| board.around(cell, 255).all(cannot_tell))
}

/// Finds unavoidable 50/50s. Taking one at once costs nothing, since its risk has to be run in any
/// case.
#[derive(Clone, Debug, Default)]
pub(crate) struct FiftyFiftyFinder {
    if_mine: Deducer,
    if_safe: Deducer,
    evens: Vec<CellIndex>,
    /// The cells that are mines exactly when the cell in question is (1), or exactly when it is not
    /// (-1).
    tied: Vec<(CellIndex, i32)>,
}

impl FiftyFiftyFinder {
    /// The first cell of an unavoidable 50/50.
    pub fn find(&mut self, position: &CountedPosition, cancel: Cancel) -> Option<CellIndex> {
        let board = &position.board;
        let is_even = |chance: f64| (chance - 0.5).abs() < 1e-9;
        let groups = position.groups.iter().filter(|&&(_, chance)| is_even(chance));
        self.evens.clear();
        self.evens.extend(groups.flat_map(|(group, _)| group.cells(board)));
        self.evens.sort_unstable();
        // A cheap filter: a cell that touches only one cell of a 50/50 could settle it, so each
        // neighbour must touch at least two.
        let is_even = |at: &CellIndex| self.evens.binary_search(at).is_ok();
        let cannot_tell =
            |near| is_even(&near) || board.around(near, 255).filter(is_even).count() > 1;
        let is_undetectable = |&at: &CellIndex| {
            board.around(at, board.unknown(at) | board.clues(at)).all(cannot_tell)
        };
        self.evens = self.evens.iter().copied().filter(is_undetectable).collect();
        while let Some(&at) = self.evens.first()
            && !cancel.poll()
        {
            if self.is_fifty_fifty(board, at, cancel) {
                return Some(at);
            }
            self.evens.retain(|&even| even != at && self.tied.iter().all(|&(t, _)| t != even));
        }
        None
    }

    /// The cells of the 50/50 just found.
    pub fn cells(&self) -> impl Iterator<Item = CellIndex> {
        self.tied.iter().map(|&(at, _)| at)
    }

    /// Whether `at` and the cells tied to it are a 50/50 that nothing can settle.
    fn is_fifty_fifty(&mut self, board: &SolverBoard, at: CellIndex, cancel: Cancel) -> bool {
        for (deducer, mine) in [(&mut self.if_mine, true), (&mut self.if_safe, false)] {
            deducer.resume(board);
            deducer.assume(at, mine);
            deducer.exhaust(cancel);
        }
        let (if_mine, if_safe) = (self.if_mine.board(), self.if_safe.board());
        self.tied.clear();
        self.tied.extend(board.cells_in(CellState::Unknown).filter_map(|cell| {
            match (if_mine.state(cell), if_safe.state(cell)) {
                (CellState::Mine, CellState::Safe) => Some((cell, 1)),
                (CellState::Safe, CellState::Mine) => Some((cell, -1)),
                _ => None,
            }
        }));
        is_swap_invisible(board, &self.tied)
    }
}

/// A cell that is either safe or half of an unavoidable 50/50: it has a twin from which no other
/// cell can tell it apart, and a clue lets at most one of the two be a mine.
pub(crate) fn safe_or_fifty_fifty(position: &CountedPosition) -> Option<CellIndex> {
    const ABOVE: u8 = 0b0000_0111;
    const LEFT: u8 = 0b0010_1001;
    const RIGHT: u8 = 0b1001_0100;
    const BELOW: u8 = 0b1110_0000;
    let board = &position.board;
    let is_sealed = |at: CellIndex, side: u8| (board.unknown(at) | board.clues(at)) & side == 0;
    let has_twin = |at: CellIndex| {
        let twins = [(4, LEFT, RIGHT), (6, ABOVE, BELOW)];
        twins.into_iter().any(|(direction, behind, ahead)| {
            board.unknown(at) >> direction & 1 == 1
                && is_sealed(at, behind)
                && is_sealed(board.neighbour(at, direction), ahead)
        })
    };
    let has_one = |at: CellIndex| {
        bits(board.clues(at).into()).any(|d| board.need(board.neighbour(at, d)) == 1)
    };
    let pairs = position.groups.iter().filter(|(group, _)| group.size > 1);
    pairs.flat_map(|(group, _)| group.cells(board)).find(|&at| has_twin(at) && has_one(at))
}
