//! 50/50s that no later information can settle.

use saolei_core::{Cell, View};

use crate::analyze;

/// Whether `cell` is part of a 50/50 that nothing opened elsewhere can ever settle. It may miss an
/// unusual one, but never claims one falsely.
pub fn is_unavoidable(view: &View, cell: Cell) -> bool {
    let Ok(analysis) = analyze(view) else { return false };
    let size = view.size();
    let is_mine = |cell| analysis.probability(cell) == Some(1.0);
    let is_unknown = |cell| analysis.probability(cell).is_some_and(|p| p > 0.0 && p < 1.0);
    let holds_one = |clue: Cell, other: Cell| {
        let mines = size.neighbours(clue).filter(|&near| is_mine(near)).count() as u8;
        view.tile(clue) == Some(saolei_core::Tile::Open(mines + 1))
            && size.neighbours(clue).all(|n| is_unknown(n) == (n == cell || n == other))
            && clue.distance(other) == 1
    };
    let blind = |a: Cell, b: Cell| size.neighbours(a).all(|n| n.distance(b) <= 1 || is_mine(n));
    size.neighbours(cell).any(|other| {
        blind(cell, other)
            && blind(other, cell)
            && size.neighbours(cell).any(|clue| holds_one(clue, other))
    })
}
