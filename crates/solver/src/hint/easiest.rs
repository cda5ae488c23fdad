//! The easiest way on for a player who knows some mines: the shallowest steps, and among those the
//! simplest technique.

use saolei_core::{Cell, Tile, View};

use super::cells::distance_key;
use super::proof::{Rule, Step, Technique};
use super::{derivation, mine_count};
use crate::analysis::Analysis;
use crate::board::{CellIndex, CellState, SolverBoard};
use crate::cancel::Cancel;
use crate::depth::{DEEPEST, Deduction, all_of_depth};
use crate::logic::Propagator;

/// The search gives up after this many steps, which only a huge board has room for.
const MOST_STEPS: usize = 2000;

/// What an argument is to settle.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// Any safe cell. Among equally easy ones, the nearest to this.
    SafeNear(Cell),
    /// The same, but at most this many rows and columns away.
    SafeWithin(Cell, u16),
    /// Any safe cell in the rectangle with these corners.
    SafeBetween(Cell, Cell),
    Cell(Cell),
}

/// An argument that starts from known mines.
pub(crate) struct Argument {
    pub cell: Cell,
    pub is_mine: bool,
    pub steps: Vec<Step>,
    /// The depth of its hardest step, and that step's name.
    pub depth: u8,
    pub technique: Technique,
}

/// The flags of `view` that `analysis` proves right.
pub(crate) fn proved_flags(view: &View, analysis: &Analysis) -> Vec<Cell> {
    let is_flagged = |cell: &Cell| view.tile(*cell) == Some(Tile::FLAG);
    analysis.mine_cells().iter().copied().filter(is_flagged).collect()
}

/// The argument of least depth that reaches `goal` from `mines`; `None` if that takes a step of
/// [`DEEPEST`], or cannot be done.
pub(crate) fn argue(view: &View, mines: &[Cell], goal: Goal, cancel: Cancel) -> Option<Argument> {
    argue_with(view, mines, goal, true, cancel)
}

/// The same, for a view whose total may not be known.
pub(super) fn argue_with(
    view: &View,
    mines: &[Cell],
    goal: Goal,
    has_total: bool,
    cancel: Cancel,
) -> Option<Argument> {
    let mut board = SolverBoard::default();
    board.load(view);
    mines.iter().for_each(|&mine| board.settle(board.at(mine), true));
    argue_on(view, board, goal, has_total, cancel)
}

/// The same for a part of a board, without its total. The `silent` cells are safe, but their numbers
/// touch cells beyond the part.
pub(crate) fn argue_in_part(
    view: &View,
    mines: &[Cell],
    silent: &[Cell],
    goal: Goal,
    cancel: Cancel,
) -> Option<Argument> {
    let mut board = SolverBoard::default();
    board.load(view);
    mines.iter().for_each(|&mine| board.settle(board.at(mine), true));
    silent.iter().for_each(|&cell| board.settle(board.at(cell), false));
    argue_on(view, board, goal, false, cancel)
}

fn argue_on(
    view: &View,
    mut board: SolverBoard,
    goal: Goal,
    has_total: bool,
    cancel: Cancel,
) -> Option<Argument> {
    let steps = |board: &SolverBoard, depth| {
        let mut found = all_of_depth(board, depth);
        found.retain(|found| has_total || !found.uses_total);
        found
    };
    let mut made: Vec<Argument> = Vec::new();
    while made.len() < MOST_STEPS && !cancel.poll() {
        let (depth, found) = (1..DEEPEST)
            .map(|depth| (depth, steps(&board, depth)))
            .find(|(_, found)| !found.is_empty())?;
        let last = found.iter().filter_map(|found| Some((found, target(&board, found, goal)?)));
        if let Some(last) = easiest(view, &board, last, depth, goal, cancel) {
            return Some(join(made, last));
        }
        // Single clues are all used at once. Of deeper steps only the easiest is, since the rest
        // may then not be needed.
        for batch in found.chunks(if depth == 1 { 1 } else { found.len() }) {
            let is_unknown = |&&at: &&CellIndex| board.state(at) == CellState::Unknown;
            let steps = batch.iter().filter_map(|found| {
                Some((found, *found.mines.iter().chain(&found.safe).find(is_unknown)?))
            });
            let Some(next) = easiest(view, &board, steps, depth, goal, cancel) else { continue };
            for (cell, mine) in facts(&next.steps) {
                if board.state(board.at(cell)) == CellState::Unknown {
                    board.settle(board.at(cell), mine);
                }
            }
            made.push(next);
        }
    }
    None
}

/// The cell of `goal` that `found` settles.
fn target(board: &SolverBoard, found: &Deduction, goal: Goal) -> Option<CellIndex> {
    let safe = found.safe.iter().copied();
    match goal {
        Goal::SafeNear(near) => safe.min_by_key(|&at| distance_key(board.cell(at), near)),
        Goal::SafeWithin(near, reach) => safe
            .filter(|&at| board.cell(at).distance(near) <= reach)
            .min_by_key(|&at| distance_key(board.cell(at), near)),
        Goal::SafeBetween(first, last) => safe.into_iter().find(|&at| {
            let Cell { row, column } = board.cell(at);
            (first.row..=last.row).contains(&row) && (first.column..=last.column).contains(&column)
        }),
        Goal::Cell(cell) => {
            safe.chain(found.mines.iter().copied()).find(|&at| at == board.at(cell))
        }
    }
}

/// Argues each deduction as far as its cell, and returns the easiest. The counter comes last.
fn easiest<'a>(
    view: &View,
    board: &SolverBoard,
    candidates: impl Iterator<Item = (&'a Deduction, CellIndex)>,
    depth: u8,
    goal: Goal,
    cancel: Cancel,
) -> Option<Argument> {
    let (Goal::SafeNear(near)
    | Goal::SafeWithin(near, _)
    | Goal::SafeBetween(near, _)
    | Goal::Cell(near)) = goal;
    let (counting, local): (Vec<_>, Vec<_>) = candidates.partition(|(found, _)| found.uses_total);
    let nearest = counting.into_iter().min_by_key(|&(_, at)| distance_key(board.cell(at), near));
    let argue = |(found, at): (&Deduction, CellIndex)| {
        let (cell, is_mine) = (board.cell(at), found.mines.contains(&at));
        let steps = if found.uses_total {
            let mut propagator = Propagator::default();
            propagator.resume(board);
            mine_count::proof(view, propagator, &[cell], is_mine, cancel)?.steps
        } else {
            let clues = found.clues.iter().map(|&clue| board.cell(clue)).collect();
            derivation::proof_from(view, Some(board), cell, is_mine, clues, cancel).steps
        };
        let technique = steps.iter().map(|step| step.technique).max()?;
        Some(Argument { cell, is_mine, steps, depth, technique })
    };
    let effort = |argument: &Argument| (argument.technique, distance_key(argument.cell, near));
    local.into_iter().filter_map(argue).min_by_key(effort).or_else(|| argue(nearest?))
}

/// The cells that `steps` settle, and whether each is a mine.
fn facts(steps: &[Step]) -> impl Iterator<Item = (Cell, bool)> {
    steps.iter().filter(|step| step.depth == 0).flat_map(|step| {
        let mines = step.mines.iter().map(|&cell| (cell, true));
        mines.chain(step.safe.iter().map(|&cell| (cell, false)))
    })
}

/// Puts before `last` those of the `earlier` arguments that it rests on.
fn join(earlier: Vec<Argument>, mut last: Argument) -> Argument {
    for mut argument in earlier.into_iter().rev() {
        let counts = last.steps.iter().any(|step| matches!(step.rule, Rule::Tally { .. }));
        let clues: Vec<Cell> =
            last.steps.iter().flat_map(|step| step.rule.clues()).map(|clue| clue.cell).collect();
        let is_used = |(cell, _): (Cell, bool)| clues.iter().any(|clue| clue.distance(cell) == 1);
        // A tally shows the mines that single numbers prove, so they need no steps of their own.
        let is_tallied = argument.technique == Technique::Basic && argument.is_mine;
        if (counts && !is_tallied) || facts(&argument.steps).any(is_used) {
            (last.depth, last.technique) =
                (last.depth, last.technique).max((argument.depth, argument.technique));
            argument.steps.append(&mut last.steps);
            last.steps = argument.steps;
        }
    }
    last
}
