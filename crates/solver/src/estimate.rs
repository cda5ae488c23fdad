//! Chances for a board that is too wide to count, by belief propagation.
//!
//! Each clue sends each of its cells a message: the factor by which a mine there makes the clue's
//! number likelier, given the other clues' messages about its other cells. The messages are updated
//! for a fixed number of rounds.

use crate::board::{CellIndex, CellState, SolverBoard, size_of_set};
use crate::cancel::Cancel;

/// The budget, in visits to a clue, and the bounds on the rounds that it is spread over.
const VISITS: usize = 3_000_000;
const ROUNDS: (usize, usize) = (8, 60);
/// No estimate comes nearer to certainty than this.
const MIN_CHANCE: f64 = 1e-4;

/// An estimate for each unknown cell, by its index on the board, strictly between 0 and 1;
/// `None` if cancelled. A `given` density takes the place of the total.
pub(crate) fn estimate(
    board: &SolverBoard,
    given: Option<f64>,
    cancel: Cancel,
) -> Option<Vec<f64>> {
    let clues: Vec<CellIndex> = board.live_clues().collect();
    let unknown: Vec<CellIndex> = board.cells_in(CellState::Unknown).collect();
    let cells = unknown.len() as f64;
    let density =
        given.unwrap_or(board.mines_left() as f64 / cells).clamp(MIN_CHANCE, 1.0 - MIN_CHANCE);
    let mut prior = odds(density);
    let mut messages = vec![[1.0; 8]; clues.len()];
    let mut evidence = vec![1.0; board.len()];
    for _ in 0..(VISITS / clues.len().max(1)).clamp(ROUNDS.0, ROUNDS.1) {
        for (&clue, messages) in clues.iter().zip(&mut messages) {
            if cancel.poll_after(16) {
                return None;
            }
            update(board, clue, prior, messages, &mut evidence);
        }
        if given.is_some() {
            continue;
        }
        // The total acts as one more clue, over all cells.
        let expected: f64 = unknown.iter().map(|&at| chance(prior * evidence[at])).sum();
        prior =
            (prior * odds(density) / odds(expected / cells)).clamp(MIN_CHANCE, 1.0 / MIN_CHANCE);
    }
    (!cancel.poll()).then(|| evidence.iter().map(|evidence| chance(prior * evidence)).collect())
}

fn update(
    board: &SolverBoard,
    clue: CellIndex,
    prior: f64,
    messages: &mut [f64; 8],
    evidence: &mut [f64],
) {
    let cells = || board.around(clue, board.unknown(clue)).enumerate();
    let (len, need) = (usize::from(size_of_set(board.unknown(clue))), board.need(clue) as usize);
    let mut beliefs = [0.0; 8];
    cells().for_each(|(i, at)| beliefs[i] = prior * evidence[at] / messages[i]);
    for (i, at) in cells() {
        // The weight of each number of mines in the other cells.
        let mut ways = [0.0; 9];
        ways[0] = 1.0;
        for other in (0..len).filter(|&other| other != i) {
            (1..=need).rev().for_each(|mines| ways[mines] += ways[mines - 1] * beliefs[other]);
        }
        let wanted = (ways[need - 1] / ways[need]).clamp(MIN_CHANCE, 1.0 / MIN_CHANCE);
        // Damping by a geometric mean stops cycles of clues from oscillating.
        let message = (wanted * messages[i]).sqrt();
        evidence[at] *= message / messages[i];
        messages[i] = message;
    }
}

fn odds(chance: f64) -> f64 {
    chance / (1.0 - chance)
}

fn chance(odds: f64) -> f64 {
    (odds / (1.0 + odds)).clamp(MIN_CHANCE, 1.0 - MIN_CHANCE)
}

/// Bounds on the total, from the settled mines and from clues that share no cell.
pub(crate) fn total_bounds(board: &SolverBoard) -> (usize, usize) {
    let mut taken = vec![false; board.len()];
    let (mut least, mut uncovered) = (board.settled_mines(), board.unknown_cells());
    for clue in board.live_clues() {
        let cells = || board.around(clue, board.unknown(clue));
        if cells().all(|at| !taken[at]) {
            cells().for_each(|at| taken[at] = true);
            least += board.need(clue) as usize;
            uncovered -= cells().count();
        }
    }
    (least, least + uncovered)
}
