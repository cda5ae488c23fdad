//! Chooses the cell to hint at, and the way to prove it.

use saolei_core::{Cell, View};

use super::cells::{all_clues, distance_key};
use super::proof::Proof;
use super::{derivation, fewest_clues, mine_count, shrink};
use crate::analysis::{Analysis, Conflict, analyze_with};
use crate::board::CellState;
use crate::cancel::Cancel;
use crate::logic::Propagator;
use crate::play::{Effort, Guess, best_guess_with};

/// What to open next.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// A cell that is provably safe.
    Safe(Proof),
    /// No cell was proved safe, and this one is the best to try.
    Guess(Guess),
}

impl Hint {
    /// The cell to open.
    pub fn cell(&self) -> Cell {
        match self {
            Self::Safe(proof) => proof.cell(),
            Self::Guess(guess) => guess.cell,
        }
    }
}

/// The safe cell whose proof has the fewest clues, or else the best guess; `None` if nothing is
/// left to open. Flags are not trusted.
///
/// Where one or two clues will do, they are found. Otherwise the proof is the smallest that a
/// bounded search finds, and has no clue to spare. Among equals the cell nearest to `near` is
/// taken, or the first in reading order. The total is used only if no cell is provable without it.
///
/// # Errors
/// If no layout fits the position.
pub fn hint(view: &View, near: Option<Cell>, effort: Effort) -> Result<Option<Hint>, Conflict> {
    hint_with(view, near, effort, Cancel::NEVER)
}

pub(crate) fn hint_with(
    view: &View,
    near: Option<Cell>,
    effort: Effort,
    cancel: Cancel,
) -> Result<Option<Hint>, Conflict> {
    let analysis = analyze_with(view, cancel)?;
    let mut safe = analysis.safe_cells().to_vec();
    if let Some(near) = near {
        safe.sort_by_cached_key(|&cell| distance_key(cell, near));
    }
    match prove_one_of(view, &analysis, &safe, false, cancel) {
        Some(proof) => Ok(Some(Hint::Safe(proof))),
        None if cancel.poll() => Ok(None),
        None => Ok(best_guess_with(view, effort, cancel)?.map(Hint::Guess)),
    }
}

/// Why `cell` is safe, or a mine; `None` if neither is proved, or the position is impossible.
pub fn prove(view: &View, cell: Cell) -> Option<Proof> {
    prove_with(view, cell, Cancel::NEVER)
}

pub(crate) fn prove_with(view: &View, cell: Cell, cancel: Cancel) -> Option<Proof> {
    let analysis = analyze_with(view, cancel).ok()?;
    let chance = analysis.probability(cell).filter(|&chance| chance == 0.0 || chance == 1.0)?;
    prove_one_of(view, &analysis, &[cell], chance == 1.0, cancel)
}

/// The best proof of any of `cells`, which are all known to be mines or all safe. Among equal
/// proofs, an earlier cell wins.
pub(crate) fn prove_one_of(
    view: &View,
    analysis: &Analysis,
    cells: &[Cell],
    mine: bool,
    cancel: Cancel,
) -> Option<Proof> {
    if cells.is_empty() || cancel.poll() {
        return None;
    }
    if let Some((cell, clues)) = fewest_clues::one_or_two(view, cells, mine, cancel) {
        return Some(derivation::proof(view, cell, mine, clues, cancel));
    }
    let mut propagator = Propagator::default();
    propagator.load(view);
    propagator.exhaust(cancel);
    if cancel.poll() {
        return None;
    }
    let is_settled =
        |&cell: &Cell| propagator.board().state(propagator.board().at(cell)) != CellState::Unknown;
    let without_total: Vec<Cell> = cells.iter().copied().filter(is_settled).collect();
    if without_total.is_empty() {
        return match analysis.density() {
            None => mine_count::proof(view, propagator, cells, mine, cancel),
            // Counting went further than deduction could, but the clues alone still prove it.
            Some(_) => Some(Proof::by_cases(cells[0], mine, all_clues(view))),
        };
    }
    let (cell, clues) =
        fewest_clues::search(view, analysis, propagator, &without_total, mine, cancel).or_else(
            || shrink::smallest(view, &without_total, mine, !analysis.is_exact(), cancel),
        )?;
    Some(derivation::proof(view, cell, mine, clues, cancel))
}
