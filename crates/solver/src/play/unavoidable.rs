//! 50/50s that no later information can settle.

use saolei_core::{Cell, View};

use crate::board::{At, Board, State, bits};
use crate::cancel::Cancel;
use crate::count::{Failure, Position};
use crate::logic::Logic;

/// Whether `cell` is part of a 50/50 that nothing opened elsewhere can ever settle: a pair, a chain
/// or a box that has just two layouts, which look the same from every cell outside it.
///
/// It never claims one falsely. It can miss one only in a position too wide to count.
pub fn is_unavoidable(view: &View, cell: Cell) -> bool {
    is_unavoidable_with(view, cell, Cancel::NEVER)
}

pub(crate) fn is_unavoidable_with(view: &View, cell: Cell, cancel: Cancel) -> bool {
    let mut logic = Logic::default();
    logic.load(view);
    logic.exhaust(cancel);
    let is_possible = logic.failure().is_none_or(|failure| failure == Failure::TooWide);
    view.size().contains(cell)
        && is_possible
        && !cancel.poll()
        && logic.state(cell) == State::Unknown
        && Tosses::default().is_toss(logic.board(), logic.board().at(cell), cancel)
}

/// Finds the guesses that cost nothing, since their risk has to be run in any case.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tosses {
    if_mine: Logic,
    if_safe: Logic,
    evens: Vec<At>,
    /// The cells that are mines just if the one in question is (1), or just if it is not (-1).
    tied: Vec<(At, i32)>,
}

impl Tosses {
    /// The first cell of an unavoidable 50/50.
    pub fn find(&mut self, now: &Position, cancel: Cancel) -> Option<At> {
        let board = &now.board;
        let is_even = |chance: f64| (chance - 0.5).abs() < 1e-9;
        let groups = now.groups.iter().filter(|&&(_, chance)| is_even(chance));
        self.evens.clear();
        self.evens.extend(groups.flat_map(|(group, _)| group.cells(board)));
        self.evens.sort_unstable();
        // Whatever sees one cell of a 50/50 from outside must see another.
        let is_even = |at: &At| self.evens.binary_search(at).is_ok();
        let is_blind = |near| is_even(&near) || board.around(near, 255).filter(is_even).count() > 1;
        let is_hidden =
            |&at: &At| board.around(at, board.unknown(at) | board.clues(at)).all(is_blind);
        self.evens = self.evens.iter().copied().filter(is_hidden).collect();
        while let Some(&at) = self.evens.first()
            && !cancel.poll()
        {
            if self.is_toss(board, at, cancel) {
                return Some(at);
            }
            self.evens.retain(|&even| even != at && self.tied.iter().all(|&(t, _)| t != even));
        }
        None
    }

    /// The cells of the 50/50 just found.
    pub fn cells(&self) -> impl Iterator<Item = At> {
        self.tied.iter().map(|&(at, _)| at)
    }

    /// Whether turning over all the cells that are tied to `at` changes no number and not the total.
    fn is_toss(&mut self, board: &Board, at: At, cancel: Cancel) -> bool {
        for (logic, mine) in [(&mut self.if_mine, true), (&mut self.if_safe, false)] {
            logic.resume(board);
            logic.assume(at, mine);
            logic.exhaust(cancel);
        }
        let (if_mine, if_safe) = (self.if_mine.board(), self.if_safe.board());
        self.tied.clear();
        self.tied.extend(board.cells_in(State::Unknown).filter_map(|cell| {
            match (if_mine.state(cell), if_safe.state(cell)) {
                (State::Mine, State::Safe) => Some((cell, 1)),
                (State::Safe, State::Mine) => Some((cell, -1)),
                _ => None,
            }
        }));
        let change = |cell: At| {
            self.tied.binary_search_by_key(&cell, |&(at, _)| at).map_or(0, |i| self.tied[i].1)
        };
        let is_blind = |near: At| {
            matches!(board.state(near), State::Mine | State::Outside)
                || change(near) != 0
                || board.around(near, 255).map(change).sum::<i32>() == 0
        };
        self.tied.iter().map(|&(_, change)| change).sum::<i32>() == 0
            && self.tied.iter().all(|&(cell, _)| board.around(cell, 255).all(is_blind))
    }
}

/// A cell that is either safe or half of an unavoidable 50/50: it has a twin from which no other cell
/// can tell it apart, and a clue lets at most one of the two be a mine.
pub(crate) fn safe_or_toss(now: &Position) -> Option<At> {
    const ABOVE: u8 = 0b0000_0111;
    const LEFT: u8 = 0b0010_1001;
    const RIGHT: u8 = 0b1001_0100;
    const BELOW: u8 = 0b1110_0000;
    let board = &now.board;
    let is_sealed = |at: At, side: u8| (board.unknown(at) | board.clues(at)) & side == 0;
    let has_twin = |at: At| {
        let twins = [(4, LEFT, RIGHT), (6, ABOVE, BELOW)];
        twins.into_iter().any(|(direction, behind, ahead)| {
            board.unknown(at) >> direction & 1 == 1
                && is_sealed(at, behind)
                && is_sealed(board.neighbour(at, direction), ahead)
        })
    };
    let has_one =
        |at: At| bits(board.clues(at).into()).any(|d| board.need(board.neighbour(at, d)) == 1);
    let pairs = now.groups.iter().filter(|(group, _)| group.size > 1);
    pairs.flat_map(|(group, _)| group.cells(board)).find(|&at| has_twin(at) && has_one(at))
}
