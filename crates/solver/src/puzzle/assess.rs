//! What a position asks of a player.

use saolei_core::{Cell, Tile, View};

use super::rating;
use crate::analysis::{Analysis, analyze_with};
use crate::board::CellState;
use crate::cancel::Cancel;
use crate::depth::DEEPEST;
use crate::hint::{
    Argument, Goal, Proof, Technique, argue, from_flags, prove_one_of, proved_flags,
};
use crate::logic::Propagator;
use crate::play::win_chances;

/// A guess in a position with more layouts than this is no puzzle: nobody could work it out.
const MOST_LAYOUTS: usize = 400;

/// A position, and what solves it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its flags are all proved mines.
    pub position: View,
    /// The name of the hardest step on the easiest way to an answer.
    pub technique: Technique,
    /// The least depth that reaches an answer from the flags, where 4 stands for 4 or more. `None`
    /// for [`Technique::Guess`].
    pub depth: Option<u8>,
    /// An estimate on the Glicko-2 scale.
    pub rating: u16,
    /// Every provably safe cell or, for a guess, every cell with the best chance of winning.
    pub answers: Vec<Cell>,
    /// The cells that the easiest answer rests on, and that answer.
    pub subject: Vec<Cell>,
    /// For a guess, the exact chance of winning after each cell that may be safe.
    pub win_chances: Vec<(Cell, f64)>,
}

/// The puzzle of a position from a game. Marks that are not proved right are taken off.
///
/// `None` if cancelled, if the position is impossible or too wide to count, or if it calls for a
/// guess that is not solved exactly or in which all cells are alike.
pub fn from_position(view: &View, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    Cancel::run(cancelled, |cancel| assess(view, None, cancel))?
}

/// Like [`from_position`], for a player who went wrong at `place`. The technique and the subject
/// are those of the safe cells nearest to it, though a far corner may have an easier one.
pub fn from_position_at(view: &View, place: Cell, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    Cancel::run(cancelled, |cancel| assess(view, Some(place), cancel))?
}

/// The name of what a player missed who opened `place`: what proves it a mine if anything does, and
/// otherwise the easiest way on beside it. `None` as for [`easiest_technique`].
pub fn missed_technique(
    view: &View,
    place: Cell,
    cancelled: &dyn Fn() -> bool,
) -> Option<Technique> {
    Cancel::run(cancelled, |cancel| {
        let analysis = analyze_with(view, cancel).ok().filter(Analysis::is_exact)?;
        if analysis.probability(place) == Some(1.0) {
            let argued =
                argue(view, &[], Goal::Cell(place), cancel).map(|argument| argument.technique);
            return argued.or_else(|| {
                Some(prove_one_of(view, &analysis, &[place], true, cancel)?.technique())
            });
        }
        if analysis.safe_cells().is_empty() {
            return Some(Technique::Guess);
        }
        let flags = proved_flags(view, &analysis);
        Some(easiest(view, &analysis, &flags, Some(place), cancel)?.technique)
    })?
}

/// The name of the easiest way on for a player who has found the mines that single numbers prove.
/// `None` if cancelled, or if the position is impossible or too wide to count.
pub fn easiest_technique(view: &View, cancelled: &dyn Fn() -> bool) -> Option<Technique> {
    Cancel::run(cancelled, |cancel| {
        let mut propagator = Propagator::default();
        propagator.load(view);
        propagator.exhaust_singles(cancel);
        if propagator.take_safe().is_some() {
            return Some(Technique::Basic);
        }
        let analysis = analyze_with(view, cancel).ok().filter(Analysis::is_exact)?;
        if analysis.safe_cells().is_empty() {
            return Some(Technique::Guess);
        }
        let board = propagator.board();
        let mines: Vec<Cell> = board.cells_in(CellState::Mine).map(|at| board.cell(at)).collect();
        Some(easiest(view, &analysis, &mines, None, cancel)?.technique)
    })?
}

/// The proof that gives a position's puzzle its technique; `None` if cancelled, or if no cell is
/// provably safe.
pub fn solution(view: &View, cancelled: &dyn Fn() -> bool) -> Option<Proof> {
    Cancel::run(cancelled, |cancel| solve(view, None, cancel))?
}

/// The same for the puzzle of [`from_position_at`].
pub fn solution_at(view: &View, place: Cell, cancelled: &dyn Fn() -> bool) -> Option<Proof> {
    Cancel::run(cancelled, |cancel| solve(view, Some(place), cancel))?
}

fn solve(view: &View, place: Option<Cell>, cancel: Cancel) -> Option<Proof> {
    let analysis = analyze_with(view, cancel).ok()?;
    let (goal, cells) = goal_at(&analysis, place);
    from_flags(view, &analysis, goal, cancel)
        .or_else(|| prove_one_of(view, &analysis, &cells, false, cancel))
}

/// The safe cells that a solution may end at, as a goal and as a list: those about as near to
/// `place` as any, or all of them.
fn goal_at(analysis: &Analysis, place: Option<Cell>) -> (Goal, Vec<Cell>) {
    let mut cells = analysis.safe_cells().to_vec();
    let Some(place) = place else { return (Goal::SafeNear(Cell::new(0, 0)), cells) };
    let reach = cells.iter().map(|cell| cell.distance(place)).min().unwrap_or(0) + 1;
    cells.retain(|cell| cell.distance(place) <= reach);
    (Goal::SafeWithin(place, reach), cells)
}

pub(super) fn assess(view: &View, place: Option<Cell>, cancel: Cancel) -> Option<Puzzle> {
    let analysis = analyze_with(view, cancel).ok().filter(Analysis::is_exact)?;
    let is_guess = analysis.safe_cells().is_empty();
    let flags =
        if is_guess { analysis.mine_cells().to_vec() } else { proved_flags(view, &analysis) };
    let mut position = view.clone();
    let closed = view.size().cells().filter(|&cell| analysis.probability(cell).is_some());
    closed.for_each(|cell| position.set(cell, Tile::BLANK));
    flags.iter().for_each(|&cell| position.set(cell, Tile::FLAG));
    if is_guess {
        return guess(position, &analysis, cancel);
    }
    let argument = easiest(&position, &analysis, &flags, place, cancel)?;
    let clues = argument.steps.iter().flat_map(|step| step.rule.clues()).map(|clue| clue.cell);
    let counted =
        argument.steps.iter().flat_map(|step| &step.groups).flat_map(|group| &group.cells);
    let mut subject: Vec<Cell> = clues.chain(counted.copied()).chain([argument.cell]).collect();
    subject.sort();
    subject.dedup();
    Some(Puzzle {
        technique: argument.technique,
        depth: Some(argument.depth),
        rating: rating::of_proof(&position, &argument, analysis.safe_cells().len()),
        answers: analysis.safe_cells().to_vec(),
        subject,
        win_chances: Vec::new(),
        position,
    })
}

fn easiest(
    view: &View,
    analysis: &Analysis,
    mines: &[Cell],
    place: Option<Cell>,
    cancel: Cancel,
) -> Option<Argument> {
    let (goal, cells) = goal_at(analysis, place);
    argue(view, mines, goal, cancel).or_else(|| {
        let proof = prove_one_of(view, analysis, &cells, false, cancel)?;
        let (cell, steps) = (proof.cell(), proof.steps().to_vec());
        let technique = proof.technique().max(Technique::Chain);
        Some(Argument { cell, is_mine: false, steps, depth: DEEPEST, technique })
    })
}

fn guess(position: View, analysis: &Analysis, cancel: Cancel) -> Option<Puzzle> {
    let win_chances = win_chances(&position, MOST_LAYOUTS, cancel)?;
    // The chances are counts of layouts over one total, so equal ones are exactly equal.
    let best = win_chances.iter().map(|&(_, win)| win).fold(0.0, f64::max);
    let answers: Vec<Cell> =
        win_chances.iter().filter(|&&(_, win)| win == best).map(|&(cell, _)| cell).collect();
    let subject: Vec<Cell> = win_chances.iter().map(|&(cell, _)| cell).collect();
    (answers.len() < subject.len()).then(|| Puzzle {
        technique: Technique::Guess,
        depth: None,
        rating: rating::of_guess(
            subject.len(),
            answers.len(),
            is_safest_best(analysis, &subject, &answers),
        ),
        position,
        answers,
        subject,
        win_chances,
    })
}

/// Whether one of the safest of `cells` is among the `answers`.
pub(super) fn is_safest_best(analysis: &Analysis, cells: &[Cell], answers: &[Cell]) -> bool {
    let least =
        |cells: &[Cell]| cells.iter().filter_map(|&c| analysis.probability(c)).fold(1.0, f64::min);
    least(answers) < least(cells) + 1e-9
}
