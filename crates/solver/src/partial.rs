//! Positions that may have no total, and may show only a part of their board.
//!
//! Without a total, a cell is safe or a mine only if the numbers alone prove it. Beyond a cut side
//! lies a line of closed cells. A proof can name those: the row above the first and the column
//! before it have the index `u16::MAX`, so that they print as 0.
//!
//! With a total, each function gives what its namesake in [`cancellable`](crate::cancellable) does.
//! All return `None` if they are cancelled.
//!
//! ```
//! use saolei_core::{Cell, Position, Size, Tile};
//! use saolei_solver::partial::{Density, analyze};
//!
//! // 1 1 1 below three closed cells.
//! let mut position = Position::new(Size::new(3, 2)?);
//! (0..3).for_each(|column| position.set(Cell::new(1, column), Tile::Open(1)));
//! let found = analyze(&position, Density::default(), &|| false).unwrap()?;
//! assert_eq!(found.analysis.safe_cells(), [Cell::new(0, 0), Cell::new(0, 2)]);
//! // If the board went on to the left and right, they could be mines.
//! assert!(found.if_whole.contains(&Cell::new(0, 0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use saolei_core::{Cell, Extent, Layout, Position, Sides, Size, View};

pub use crate::analysis::Density;
use crate::analysis::{Analysis, Conflict, analyze_by_density, analyze_with};
use crate::cancel::Cancel;
use crate::hint::{
    Explanation, Goal, Hint, Proof, easiest_hint_with, explain_from, explain_with, from_flags,
    prove_one_of, proved_flags,
};
use crate::play::{Effort, Guess, Reason};

/// What the numbers say about the cells that are shown.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Assessment {
    /// The chances, and the cells that are settled.
    pub analysis: Analysis,
    /// Those of the settled cells that need the edges to be the board's own, where nothing says
    /// that they are. They are in reading order.
    pub if_whole: Vec<Cell>,
    /// Nothing says where the board ends, and the numbers cannot hold on a whole one. So every side
    /// was taken as cut.
    pub is_taken_as_cut: bool,
}

/// A hint or an explanation, and its condition.
#[derive(Clone, Debug, PartialEq)]
pub struct Conditional<T> {
    /// What was found.
    pub found: T,
    /// It holds only if the edges are the board's own, and nothing says that they are.
    pub if_whole: bool,
}

impl<T> Conditional<T> {
    fn always(found: T) -> Self {
        Self { found, if_whole: false }
    }
}

type Answer<T> = Option<Result<T, Conflict>>;

/// The chance of a mine in each closed cell.
pub fn analyze(
    position: &Position,
    density: Density,
    cancelled: &dyn Fn() -> bool,
) -> Answer<Assessment> {
    Cancel::run(cancelled, |cancel| {
        if let Some(view) = position.whole() {
            let analysis = analyze_with(view, cancel)?;
            return Ok(Assessment { analysis, if_whole: Vec::new(), is_taken_as_cut: false });
        }
        let Boards { certain, whole } = Boards::of(position, density, cancel)?;
        let is_taken_as_cut = position.extent() == Extent::Unknown && whole.is_none();
        let Some(Board { analysis, .. }) = whole else {
            return Ok(Assessment {
                analysis: certain.shown_analysis(),
                if_whole: Vec::new(),
                is_taken_as_cut,
            });
        };
        let mut if_whole = [analysis.safe_cells(), analysis.mine_cells()].concat();
        if_whole.retain(|&cell| !certain.settles(cell));
        if_whole.sort();
        Ok(Assessment { analysis, if_whole, is_taken_as_cut })
    })
}

/// The easiest safe cell among those shown, or else a guess; `Ok(None)` if nothing is left to open.
/// A cell that is safe only on a whole board comes after those that are safe on any. Without a
/// total the guess is the safest cell.
pub fn hint(
    position: &Position,
    density: Density,
    effort: Effort,
    cancelled: &dyn Fn() -> bool,
) -> Answer<Option<Conditional<Hint>>> {
    Cancel::run(cancelled, |cancel| {
        if let Some(view) = position.whole() {
            return Ok(easiest_hint_with(view, None, effort, cancel)?.map(Conditional::always));
        }
        let Boards { certain, whole } = Boards::of(position, density, cancel)?;
        let safe = |board: &Board, if_whole| {
            Some(Conditional { found: Hint::Safe(board.easiest_proof(cancel)?), if_whole })
        };
        let guess = || whole.as_ref().unwrap_or(&certain).safest().map(Hint::Guess);
        let proved = safe(&certain, false).or_else(|| safe(whole.as_ref()?, true));
        Ok(proved.or_else(|| guess().map(Conditional::always)))
    })
}

/// The proof of `cell`, or else layouts which show that it could be either. `Ok(None)` for a cell
/// that is open or not shown. The layouts leave out any mines beyond a cut side.
pub fn explain(
    position: &Position,
    cell: Cell,
    density: Density,
    cancelled: &dyn Fn() -> bool,
) -> Answer<Option<Conditional<Explanation>>> {
    Cancel::run(cancelled, |cancel| {
        if let Some(view) = position.whole() {
            return Ok(explain_with(view, cell, cancel)?.map(Conditional::always));
        }
        let Boards { certain, whole } = Boards::of(position, density, cancel)?;
        if !position.size().contains(cell) {
            return Ok(None);
        }
        let whole = whole.filter(|_| !certain.settles(cell));
        let if_whole = whole.as_ref().is_some_and(|whole| whole.settles(cell));
        Ok(whole
            .unwrap_or(certain)
            .explain(cell, cancel)
            .map(|found| Conditional { found, if_whole }))
    })
}

/// A few numbers that cannot all hold, whatever the total. Only the sides that are known to be cut
/// count as cut.
pub fn conflict(position: &Position) -> Option<Vec<Cell>> {
    match Board::of(position, position.cut(), Density::default(), Cancel::NEVER) {
        Err(Conflict::Clues(clues)) => Some(clues),
        _ => None,
    }
}

/// The boards that a position with no total may come from.
struct Boards {
    /// The one that assumes nothing: a side that may be cut is cut.
    certain: Board,
    /// The one with no side cut, if that is possible but not known.
    whole: Option<Board>,
}

impl Boards {
    fn of(position: &Position, density: Density, cancel: Cancel) -> Result<Self, Conflict> {
        let board = |sides| Board::of(position, sides, density, cancel);
        Ok(match position.extent() {
            Extent::Unknown => Self { certain: board(Sides::ALL)?, whole: board(Sides::NONE).ok() },
            _ => Self { certain: board(position.cut())?, whole: None },
        })
    }
}

/// A position with a line of closed cells beyond each cut side. Its methods take and give cells as
/// the position counts them.
struct Board {
    view: View,
    analysis: Analysis,
    /// Where the position's first cell lies in `view`.
    origin: Cell,
    shown: Size,
}

fn outward(origin: Cell, cell: Cell) -> Cell {
    Cell::new(cell.row.wrapping_sub(origin.row), cell.column.wrapping_sub(origin.column))
}

impl Board {
    fn of(
        position: &Position,
        cut: Sides,
        density: Density,
        cancel: Cancel,
    ) -> Result<Self, Conflict> {
        let (view, origin) = position.padded(cut);
        match analyze_by_density(&view, density, cancel) {
            Ok(analysis) => Ok(Self { view, analysis, origin, shown: position.size() }),
            Err(Conflict::Clues(clues)) => {
                Err(Conflict::Clues(clues.into_iter().map(|cell| outward(origin, cell)).collect()))
            }
            Err(other) => Err(other),
        }
    }

    fn inward(&self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.origin.row, cell.column + self.origin.column)
    }

    fn chance(&self, cell: Cell) -> Option<f64> {
        self.analysis.probability(self.inward(cell))
    }

    fn settles(&self, cell: Cell) -> bool {
        matches!(self.chance(cell), Some(0.0 | 1.0))
    }

    fn shown_analysis(&self) -> Analysis {
        let chances = self.shown.cells().map(|cell| self.chance(cell).unwrap_or(f64::NAN));
        self.analysis.with_chances(self.shown, chances.collect())
    }

    fn easiest_proof(&self, cancel: Cancel) -> Option<Proof> {
        let Self { view, analysis, origin, shown } = self;
        let mut safe = analysis.safe_cells().to_vec();
        safe.retain(|&cell| shown.contains(outward(*origin, cell)));
        let goal = Goal::SafeBetween(*origin, self.inward(shown.cell(shown.area() - 1)));
        let has_flags = !safe.is_empty() && !proved_flags(view, analysis).is_empty();
        let flagged = has_flags.then(|| from_flags(view, analysis, goal, cancel)).flatten();
        let proof = flagged.or_else(|| prove_one_of(view, analysis, &safe, false, cancel))?;
        Some(proof.moved(|cell| outward(*origin, cell)))
    }

    fn safest(&self) -> Option<Guess> {
        let chances = self.shown.cells().filter_map(|cell| Some((cell, self.chance(cell)?)));
        let (cell, mine_probability) =
            chances.filter(|it| it.1 < 1.0).min_by(|a, b| a.1.total_cmp(&b.1))?;
        let exact = self.analysis.is_exact();
        Some(Guess { cell, mine_probability, exact, win_probability: None, reason: Reason::Safest })
    }

    fn explain(&self, cell: Cell, cancel: Cancel) -> Option<Explanation> {
        Some(match explain_from(&self.view, &self.analysis, self.inward(cell), cancel)? {
            Explanation::Proved(proof) => {
                Explanation::Proved(proof.moved(|cell| outward(self.origin, cell)))
            }
            Explanation::Unsettled { mine_probability, examples } => {
                let crop = |all: Layout| {
                    Layout::from_fn(self.shown, |cell| all.is_mine(self.inward(cell))).ok()
                };
                let examples =
                    examples.and_then(|[with, without]| Some([crop(with)?, crop(without)?]));
                Explanation::Unsettled { mine_probability, examples }
            }
        })
    }
}
