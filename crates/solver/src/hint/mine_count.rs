//! Proofs that count the mines left.

use saolei_core::{Cell, View};

use super::cells::{all_clues, closed_around, number};
use super::proof::{Clue, Proof, Rule, Step};
use super::{groups, technique};
use crate::board::{CellState, SolverBoard};
use crate::cancel::Cancel;
use crate::count::{Counter, Failure};
use crate::logic::Propagator;

/// The budget for finding clues that use up the mines, in clues looked at.
const BUDGET: usize = 200_000;
/// With more mines left than this, a list of such clues is too long to help a reader.
const MOST_LEFT: usize = 16;

/// The proof of one of `cells`, which all need the total. `propagator` holds all that the clues
/// prove.
pub(super) fn proof(
    view: &View,
    propagator: Propagator,
    cells: &[Cell],
    mine: bool,
    cancel: Cancel,
) -> Option<Proof> {
    let board = propagator.board();
    let found = board.cells_in(CellState::Mine).map(|at| board.cell(at)).collect();
    let left = usize::try_from(board.mines_left()).ok()?;
    let tally = Step::new(Rule::Tally { left }, found, true, 0);
    let used_up = (!mine && left <= MOST_LEFT).then(|| used_up(view, board, cells, left));
    let (cell, step) = match used_up.flatten() {
        Some(found) => found,
        None => (cells[0], miscount(propagator, cells[0], mine, left, cancel)),
    };
    let (mut steps, clues) = (vec![tally, step], all_clues(view));
    technique::name_all(view, &mut steps);
    Some(Proof { cell, is_mine: mine, clues, steps, flags: Vec::new(), uses_total: true })
}

/// The first of `cells` that lies outside some separate clues which need all the `left` mines.
fn used_up(view: &View, board: &SolverBoard, cells: &[Cell], left: usize) -> Option<(Cell, Step)> {
    let clue = |cell: Cell| {
        let in_state = |state| {
            closed_around(view, cell).filter(|&near| board.state(board.at(near)) == state).collect()
        };
        let (mines, unsettled) = (in_state(CellState::Mine), in_state(CellState::Unknown));
        Clue { cell, number: number(view, cell).unwrap_or(0), mines, unsettled }
    };
    let mut live: Vec<Clue> = board.live_clues().map(|at| clue(board.cell(at))).collect();
    // Large needs first make for a short list.
    live.sort_by_key(|clue| (std::cmp::Reverse(clue.need()), clue.mines.len()));
    let mut budget = BUDGET;
    cells.iter().find_map(|&cell| {
        budget = budget.checked_sub(live.len())?;
        let others: Vec<&Clue> = live.iter().filter(|clue| clue.cell.distance(cell) > 1).collect();
        let mut chosen: Vec<Clue> =
            pack(&others, left, &mut budget)?.into_iter().cloned().collect();
        chosen.sort_by_key(|clue| clue.cell);
        let unknown = board.cells_in(CellState::Unknown).map(|at| board.cell(at));
        let safe =
            unknown.filter(|cell| chosen.iter().all(|c| !c.unsettled.contains(cell))).collect();
        Some((cell, Step::new(Rule::UsedUp(chosen), safe, false, 0)))
    })
}

/// Some of `clues` that have no cell in common and need `mines` in all.
fn pack<'a>(clues: &[&'a Clue], mines: usize, budget: &mut usize) -> Option<Vec<&'a Clue>> {
    if mines == 0 {
        return Some(Vec::new());
    }
    if clues.iter().map(|clue| clue.need()).sum::<usize>() < mines {
        return None;
    }
    clues.iter().enumerate().find_map(|(index, &first)| {
        *budget = budget.checked_sub(clues.len())?;
        let is_apart = |clue: &&Clue| clue.unsettled.iter().all(|c| !first.unsettled.contains(c));
        let rest: Vec<&Clue> = clues[index + 1..].iter().copied().filter(is_apart).collect();
        let mut chosen = pack(&rest, mines.checked_sub(first.need())?, budget)?;
        chosen.push(first);
        Some(chosen)
    })
}

/// How the count would fail if `cell` were otherwise.
fn miscount(
    mut propagator: Propagator,
    cell: Cell,
    mine: bool,
    left: usize,
    cancel: Cancel,
) -> Step {
    let before = propagator.board().clone();
    let found = before.settled_mines();
    propagator.settle(before.at(cell), !mine);
    let supposed = propagator.board().clone();
    let step = |rule| Step::new(rule, vec![cell], mine, 0);
    propagator.exhaust_singles(cancel);
    match propagator
        .conflict()
        .is_none()
        .then(|| Counter::default().count(propagator.board(), cancel).err())
    {
        Some(Some(Failure::Total { least, most })) => {
            let (least, most) = (least - found, most - found);
            let mut step = step(Rule::Miscount { left, least, most });
            if !(least..=most).contains(&left) {
                step.groups =
                    groups::find(&before, [&supposed, propagator.board()], least > left, cancel);
            }
            step
        }
        _ => step(Rule::Cases),
    }
}
