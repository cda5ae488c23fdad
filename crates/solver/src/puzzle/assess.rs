//! What a position asks of a player.

use saolei_core::{Cell, Size, Spec, Tile, View};

use super::part::Part;
use super::rating;
use crate::analysis::{Analysis, analyze_with};
use crate::board::CellState;
use crate::cancel::Cancel;
use crate::depth::DEEPEST;
use crate::hint::{
    Argument, Goal, Proof, Technique, argue, argue_in_part, from_flags, prove_one_of, proved_flags,
};
use crate::logic::Propagator;
use crate::play::win_chances;

/// A guess in a position with more layouts than this is no puzzle: nobody could work it out.
const MOST_LAYOUTS: usize = 400;

/// A puzzle that a blind tap solves more often than this teaches little. The two patterns that settle a
/// whole wall have several answers however they are posed.
pub(super) fn most_blind_chance(technique: Technique) -> f64 {
    if matches!(technique, Technique::OneTwoOne | Technique::OneTwoTwoOne) { 0.34 } else { 0.3 }
}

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

impl Puzzle {
    /// The chance that a tap without thought solves it: one on any closed cell in `part` beside a number.
    pub(super) fn blind_chance(&self, part: Part) -> f64 {
        let (view, size) = (&self.position, self.position.size());
        let is_beside_number =
            |cell| size.neighbours(cell).any(|near| view.tile(near).is_some_and(Tile::is_open));
        let closed = part.cells().filter(|&cell| view.tile(cell) == Some(Tile::BLANK));
        let tapped = closed.filter(|&cell| is_beside_number(cell) || self.answers.contains(&cell));
        self.answers.len() as f64 / tapped.count() as f64
    }
}

/// The puzzle of a position from a game. Marks that are not proved right are taken off.
///
/// `None` if cancelled, if the position is impossible or too wide to count, or if it calls for a
/// guess that is not solved exactly or in which all cells are alike.
pub fn from_position(view: &View, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    Cancel::run(cancelled, |cancel| assess(view, Scope::Whole, cancel))?
}

/// Like [`from_position`], for a player who went wrong at `place`. The technique and the subject
/// are those of the safe cells nearest to it, though a far corner may have an easier one.
pub fn from_position_at(view: &View, place: Cell, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    Cancel::run(cancelled, |cancel| assess(view, Scope::Near(place), cancel))?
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
        Some(easiest(view, &analysis, &flags, Scope::Near(place), cancel)?.technique)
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
        Some(easiest(view, &analysis, &mines, Scope::Whole, cancel)?.technique)
    })?
}

/// The name of the easiest proof that `cell` is safe. `None` if cancelled, or unless steps of up to
/// three numbers prove it.
pub fn technique_of(view: &View, cell: Cell, cancelled: &dyn Fn() -> bool) -> Option<Technique> {
    Cancel::run(cancelled, |cancel| {
        let mut propagator = Propagator::default();
        propagator.load(view);
        propagator.exhaust_singles(cancel);
        let board = propagator.board();
        if board.state(board.at(cell)) != CellState::Unknown {
            return Some(Technique::Basic);
        }
        let mines: Vec<Cell> = board.cells_in(CellState::Mine).map(|at| board.cell(at)).collect();
        Some(argue_nearby(view, &mines, cell, cancel)?.technique)
    })?
}

/// Argues only from the numbers near `cell`, which is far quicker on a large board.
fn argue_nearby(view: &View, mines: &[Cell], cell: Cell, cancel: Cancel) -> Option<Argument> {
    /// Three numbers in a row reach no further from the cell that they settle.
    const REACH: u16 = 4;
    let part = Part::around(&[cell], 2 * REACH + 3, view.size());
    let size = Size::new(part.columns().len(), part.rows().len()).ok()?;
    let moved = |at: Cell| Cell::new(at.row - part.first.row, at.column - part.first.column);
    let mut near = View::new(Spec::new(size, view.spec().mines().min(size.area() - 1)).ok()?);
    let known = Vec::from_iter(mines.iter().filter(|&&at| part.contains(at)).map(|&at| moved(at)));
    let mut silent = Vec::new();
    for at in part.cells() {
        let Some(Tile::Open(number)) = view.tile(at) else { continue };
        match view.size().neighbours(at).all(|beside| part.contains(beside)) {
            true => near.set(moved(at), Tile::Open(number)),
            false => silent.push(moved(at)),
        }
    }
    argue_in_part(&near, &known, &silent, Goal::Cell(moved(cell)), cancel)
}

/// The proof that gives a position's puzzle its technique; `None` if cancelled, or if no cell is
/// provably safe.
pub fn solution(view: &View, cancelled: &dyn Fn() -> bool) -> Option<Proof> {
    Cancel::run(cancelled, |cancel| solve(view, Scope::Whole, cancel))?
}

/// The same for the puzzle of [`from_position_at`].
pub fn solution_at(view: &View, place: Cell, cancelled: &dyn Fn() -> bool) -> Option<Proof> {
    Cancel::run(cancelled, |cancel| solve(view, Scope::Near(place), cancel))?
}

fn solve(view: &View, scope: Scope, cancel: Cancel) -> Option<Proof> {
    let analysis = analyze_with(view, cancel).ok()?;
    let (goal, cells) = goal_in(&analysis, scope);
    from_flags(view, &analysis, goal, cancel)
        .or_else(|| prove_one_of(view, &analysis, &cells, false, cancel))
}

/// Where an answer is looked for.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    Whole,
    /// Among the safe cells that are about as near to this cell as any.
    Near(Cell),
    Within(Part),
}

/// The safe cells that a solution may end at, as a goal and as a list.
fn goal_in(analysis: &Analysis, scope: Scope) -> (Goal, Vec<Cell>) {
    let mut cells = analysis.safe_cells().to_vec();
    match scope {
        Scope::Whole => (Goal::SafeNear(Cell::new(0, 0)), cells),
        Scope::Near(place) => {
            let reach = cells.iter().map(|cell| cell.distance(place)).min().unwrap_or(0) + 1;
            cells.retain(|cell| cell.distance(place) <= reach);
            (Goal::SafeWithin(place, reach), cells)
        }
        Scope::Within(part) => {
            cells.retain(|&cell| part.contains(cell));
            (Goal::SafeBetween(part.first, part.last), cells)
        }
    }
}

pub(super) fn assess(view: &View, scope: Scope, cancel: Cancel) -> Option<Puzzle> {
    let analysis = analyze_with(view, cancel).ok().filter(Analysis::is_exact)?;
    let is_guess = analysis.safe_cells().is_empty();
    let mut answers = analysis.safe_cells().to_vec();
    if let Scope::Within(part) = scope {
        answers.retain(|&cell| part.contains(cell));
        answers.first()?;
    }
    let flags =
        if is_guess { analysis.mine_cells().to_vec() } else { proved_flags(view, &analysis) };
    let mut position = view.clone();
    let closed = view.size().cells().filter(|&cell| analysis.probability(cell).is_some());
    closed.for_each(|cell| position.set(cell, Tile::BLANK));
    flags.iter().for_each(|&cell| position.set(cell, Tile::FLAG));
    if is_guess {
        return guess(position, &analysis, cancel);
    }
    let argument = easiest(&position, &analysis, &flags, scope, cancel)?;
    let clues = argument.steps.iter().flat_map(|step| step.rule.clues()).map(|clue| clue.cell);
    let counted =
        argument.steps.iter().flat_map(|step| &step.groups).flat_map(|group| &group.cells);
    let mut subject: Vec<Cell> = clues.chain(counted.copied()).chain([argument.cell]).collect();
    subject.sort();
    subject.dedup();
    let shown = if let Scope::Within(part) = scope { part } else { Part::whole(view.size()) };
    Some(Puzzle {
        technique: argument.technique,
        depth: Some(argument.depth),
        rating: rating::of_proof(&position, &argument, answers.len(), shown),
        answers,
        subject,
        win_chances: Vec::new(),
        position,
    })
}

fn easiest(
    view: &View,
    analysis: &Analysis,
    mines: &[Cell],
    scope: Scope,
    cancel: Cancel,
) -> Option<Argument> {
    let (goal, cells) = goal_in(analysis, scope);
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
