//! Minimises proofs that are too large to search for: it starts with enough clues, and drops the
//! redundant ones.

use saolei_core::{Cell, View};

use super::cells::{all_clues, distance_key};
use crate::cancel::Cancel;
use crate::logic::ClueSubset;

/// How many cells are tried, and the budget after which no more are begun, in clues looked at.
const CELLS: usize = 12;
const BUDGET: usize = 100_000;
/// Past this much work on one cell, a proof keeps its spare clues.
const LIMIT: usize = 5_000_000;
/// In a position that is too wide to count, a set of more clues than this may be too wide as well,
/// and then costs about this many times as much.
const NARROW: usize = 100;
const WIDE_COST: usize = 500;

/// A small proof of one of the first few `cells`, all of which the clues settle.
pub(super) fn smallest(
    view: &View,
    cells: &[Cell],
    mine: bool,
    is_wide: bool,
    cancel: Cancel,
) -> Option<(Cell, Vec<Cell>)> {
    if cancel.poll() {
        return None;
    }
    let (mut shrinker, all) = (Shrinker::new(view, is_wide, cancel), all_clues(view));
    let mut best: Option<(Cell, Vec<Cell>)> = None;
    let mut waiting: Vec<Cell> = cells.iter().take(CELLS).rev().copied().collect();
    let mut seen = waiting.clone();
    while let Some(cell) = waiting.pop().filter(|_| shrinker.work < BUDGET && !cancel.poll()) {
        let clues = shrinker.enough(cell, &all);
        let clues = shrinker.minimise(cell, clues);
        if best.as_ref().is_none_or(|(_, best)| clues.len() < best.len()) {
            // Another cell that these clues settle on the way may need fewer of them.
            for (other, is_mine) in shrinker.subset.forced(&clues, cancel) {
                if is_mine == mine && !seen.contains(&other) && cells.contains(&other) {
                    seen.push(other);
                    waiting.push(other);
                }
            }
            best = Some((cell, clues));
        }
    }
    best
}

/// A minimal subset of `clues` that still settles `cell`.
pub(super) fn minimise(view: &View, cell: Cell, clues: Vec<Cell>, cancel: Cancel) -> Vec<Cell> {
    Shrinker::new(view, false, cancel).minimise(cell, clues)
}

struct Shrinker<'a> {
    subset: ClueSubset,
    is_wide: bool,
    work: usize,
    cancel: Cancel<'a>,
}

impl<'a> Shrinker<'a> {
    fn new(view: &View, is_wide: bool, cancel: Cancel<'a>) -> Self {
        Self { subset: ClueSubset::new(view), is_wide, work: 0, cancel }
    }

    fn settles(&mut self, clues: &[Cell], cell: Cell) -> bool {
        self.work += clues.len() * if self.is_wide && clues.len() > NARROW { WIDE_COST } else { 1 };
        self.subset.forces(clues, cell, self.cancel).is_some()
    }

    /// Enough of the nearest clues to settle `cell`, nearest first.
    fn enough(&mut self, cell: Cell, all: &[Cell]) -> Vec<Cell> {
        let mut clues = all.to_vec();
        self.work += clues.len() / 8;
        clues.sort_by_cached_key(|&clue| distance_key(clue, cell));
        let mut nearest = 8;
        while nearest < clues.len() && !self.cancel.poll() && !self.settles(&clues[..nearest], cell)
        {
            nearest *= 2;
        }
        clues.truncate(nearest);
        clues
    }

    /// Drops ever shorter runs of clues, the last first.
    fn minimise(&mut self, cell: Cell, mut clues: Vec<Cell>) -> Vec<Cell> {
        let mut run = clues.len();
        while run > 1 {
            run = run.div_ceil(2);
            let mut end = clues.len();
            while end > 0 && self.work < LIMIT && !self.cancel.poll() {
                let start = end.saturating_sub(run);
                let rest = [&clues[..start], &clues[end..]].concat();
                if self.settles(&rest, cell) {
                    clues = rest;
                }
                end = start;
            }
        }
        clues
    }
}
