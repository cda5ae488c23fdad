//! The chance of a mine in every closed cell.

use saolei_core::{Cell, Size, View};

use crate::board::{CellState, SolverBoard};
use crate::cancel::Cancel;
use crate::count::{Chances, Counter, Failure};
use crate::estimate::{estimate, total_bounds};
use crate::logic::{ClueSubset, Propagator};
use crate::scan::indices_where;

/// Why no layout fits a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Conflict {
    /// The numbers in these few open cells, in reading order, cannot all hold.
    #[error("the numbers at {} cannot all hold", list(.0))]
    Clues(Vec<Cell>),
    /// The board's total is outside the range that the numbers allow, or falls in a gap within it.
    /// For a position that is too wide to count, the true range may be narrower.
    #[error("the total does not fit the numbers, which allow from {least} to {most} mines")]
    Total {
        /// The fewest mines that the numbers allow.
        least: usize,
        /// The most.
        most: usize,
    },
}

/// Stands in for the result of a cancelled analysis. It makes every caller return early, and
/// [`Cancel::run`] discards it.
const CANCELLED: Conflict = Conflict::Clues(Vec::new());

fn list(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// The chance that each cell held a mine before any number was seen. It stands in for a total that
/// is not known, and never decides what is safe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Density(f64);

impl Density {
    /// `None` unless `chance` lies strictly between 0 and 1.
    pub fn new(chance: f64) -> Option<Self> {
        (chance.is_normal() && chance > 0.0 && chance < 1.0).then_some(Self(chance))
    }

    /// The chance.
    pub fn get(self) -> f64 {
        self.0
    }
}

/// About Expert's.
impl Default for Density {
    fn default() -> Self {
        Self(0.2)
    }
}

/// What the numbers and the total say about each closed cell.
#[derive(Clone, Debug)]
pub struct Analysis {
    size: Size,
    exact: bool,
    /// `None` if the total was used.
    density: Option<Density>,
    /// In reading order; NaN for open cells.
    chances: Vec<f64>,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
}

impl Analysis {
    /// Whether every layout was counted. If not, the position was too wide: chances between 0 and 1
    /// are estimates, and there may be more safe cells and mines than were proved.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The chance that `cell` is a mine, which is 0 or 1 only if that is proved; `None` for a cell
    /// that is open or off the board.
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        let chance = self.size.contains(cell).then(|| self.chances[self.size.index(cell)]);
        chance.filter(|chance| !chance.is_nan())
    }

    /// The chance of each cell in reading order, with NaN for those that are open.
    pub fn probabilities(&self) -> &[f64] {
        &self.chances
    }

    /// The closed cells that are proved safe, in reading order.
    pub fn safe_cells(&self) -> &[Cell] {
        &self.safe
    }

    /// The cells that are proved to be mines, in reading order.
    pub fn mine_cells(&self) -> &[Cell] {
        &self.mines
    }

    pub(crate) fn density(&self) -> Option<Density> {
        self.density
    }

    /// The same kind of analysis, of other cells.
    pub(crate) fn with_chances(&self, size: Size, chances: Vec<f64>) -> Self {
        Self { density: self.density, ..Self::new(size, self.exact, chances) }
    }

    fn new(size: Size, exact: bool, chances: Vec<f64>) -> Self {
        let (mut safe, mut mines) = (Vec::new(), Vec::with_capacity(128));
        // Of all chances, only 0 and 1 make this product 0.
        for index in indices_where(&chances, &chances, |chance, _| chance * (1.0 - chance) == 0.0) {
            if chances[index] == 0.0 { &mut safe } else { &mut mines }.push(size.cell(index));
        }
        Self { size, exact, density: None, chances, safe, mines }
    }

    fn counted(size: Size, board: &SolverBoard, counted: Chances) -> Self {
        let mut chances = by_state(size, board, counted.interior.unwrap_or(0.0));
        for (group, chance) in counted.groups() {
            group.cells(board).for_each(|at| chances[size.index(board.cell(at))] = chance);
        }
        Self::new(size, true, chances)
    }

    fn estimated(size: Size, board: &SolverBoard, estimates: &[f64]) -> Self {
        let mut chances = by_state(size, board, 0.0);
        for at in board.cells_in(CellState::Unknown) {
            chances[size.index(board.cell(at))] = estimates[at];
        }
        Self::new(size, false, chances)
    }
}

/// A chance for each cell in reading order: 0 or 1 if it is settled, NaN if it is open, and
/// otherwise `unknown`.
fn by_state(size: Size, board: &SolverBoard, unknown: f64) -> Vec<f64> {
    let mut table = [f64::NAN; 5];
    table[CellState::Unknown as usize] = unknown;
    table[CellState::Safe as usize] = 0.0;
    table[CellState::Mine as usize] = 1.0;
    let mut chances = Vec::with_capacity(size.area());
    board.rows().for_each(|row| chances.extend(row.iter().map(|&state| table[state as usize])));
    chances
}

/// Works out the chance of a mine in each closed cell, over all layouts that fit the numbers and
/// the total. Flags are not trusted.
///
/// ```
/// use saolei_core::{Cell, Size, Spec, Tile, View};
///
/// let mut view = View::new(Spec::new(Size::new(4, 1)?, 1)?);
/// view.set(Cell::new(0, 1), Tile::Open(1));
/// let analysis = saolei_solver::analyze(&view)?;
/// assert_eq!(analysis.probability(Cell::new(0, 0)), Some(0.5));
/// assert_eq!(analysis.safe_cells(), [Cell::new(0, 3)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no layout fits. In a position that is too wide to count, that may go unnoticed.
pub fn analyze(view: &View) -> Result<Analysis, Conflict> {
    analyze_with(view, Cancel::NEVER)
}

pub(crate) fn analyze_with(view: &View, cancel: Cancel) -> Result<Analysis, Conflict> {
    analyze_given(view, None, cancel)
}

/// Leaves the view's total aside.
pub(crate) fn analyze_by_density(
    view: &View,
    density: Density,
    cancel: Cancel,
) -> Result<Analysis, Conflict> {
    let analysis = analyze_given(view, Some(density), cancel)?;
    Ok(Analysis { density: Some(density), ..analysis })
}

fn analyze_given(
    view: &View,
    density: Option<Density>,
    cancel: Cancel,
) -> Result<Analysis, Conflict> {
    let mut tables = SPARE_TABLES.take().unwrap_or_default();
    let (propagator, counter) = &mut *tables;
    counter.set_density(density.map(Density::get));
    let analysis = analyze_in(propagator, counter, view, density, cancel);
    if view.size().area() + propagator.capacity() + counter.capacity() <= MOST_SPARE {
        SPARE_TABLES.set(Some(tables));
    }
    analysis
}

thread_local! {
    /// The tables of this thread's latest analysis. Making new ones would take a quarter of its time.
    static SPARE_TABLES: std::cell::Cell<Option<Box<(Propagator, Counter)>>> = const { std::cell::Cell::new(None) };
}

/// Tables with more cells, edges and counts than this are freed, which keeps them to about a megabyte.
const MOST_SPARE: usize = 20_000;

fn analyze_in(
    propagator: &mut Propagator,
    counter: &mut Counter,
    view: &View,
    density: Option<Density>,
    cancel: Cancel,
) -> Result<Analysis, Conflict> {
    propagator.load_and_exhaust_singles(view, cancel);
    let counted = count(propagator, counter, cancel);
    if cancel.poll() {
        return Err(CANCELLED);
    }
    let board = propagator.board();
    match counted {
        Ok(()) => Ok(Analysis::counted(view.size(), board, counter.chances())),
        Err(Failure::Clues(at)) => {
            Err(Conflict::Clues(ClueSubset::new(view).conflict_near(board.cell(at), cancel)))
        }
        Err(Failure::Total { least, most }) => Err(Conflict::Total { least, most }),
        Err(Failure::TooWide) => match total_bounds(board) {
            (least, most) if density.is_some() || (least..=most).contains(&view.spec().mines()) => {
                let estimates =
                    estimate(board, density.map(Density::get), cancel).ok_or(CANCELLED)?;
                Ok(Analysis::estimated(view.size(), board, &estimates))
            }
            (least, most) => Err(Conflict::Total { least, most }),
        },
    }
}

/// Counts the layouts of the propagator's board. Deduction beyond single clues is slower, so it
/// runs only if the board is too wide to count without it.
pub(crate) fn count(
    propagator: &mut Propagator,
    counter: &mut Counter,
    cancel: Cancel,
) -> Result<(), Failure> {
    let mut attempt = |propagator: &Propagator| match propagator.conflict() {
        Some(clue) => Err(Failure::Clues(clue)),
        None => counter.count(propagator.board(), cancel).map(drop),
    };
    propagator.exhaust_singles(cancel);
    match attempt(propagator) {
        Err(Failure::TooWide) => {
            propagator.exhaust(cancel);
            attempt(propagator)
        }
        outcome => outcome,
    }
}
