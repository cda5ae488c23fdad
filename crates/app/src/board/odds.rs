//! The chance of a mine in each closed cell, as plain data.

use saolei_core::{Cell, FirstClick, Spec, Tile, View};
use saolei_records::Rules;
use saolei_solver::Analysis;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Odds {
    spec: Spec,
    exact: bool,
    /// In reading order. Open cells hold NaN, which takes half the room of an `Option`.
    chances: Vec<f64>,
}

impl Odds {
    pub fn new(analysis: &Analysis, spec: Spec) -> Self {
        let chance = |cell| analysis.probability(cell).unwrap_or(f64::NAN);
        Self {
            spec,
            exact: analysis.is_exact(),
            chances: spec.size().cells().map(chance).collect(),
        }
    }

    /// The odds of a first click, given the cells that the rule keeps clear of mines.
    pub(crate) fn of_first_click(rules: Rules, is_laid: bool, start: Option<Cell>) -> Self {
        let (spec, size) = (rules.spec, rules.spec.size());
        let has_opening = |start| size.block(start).count() <= spec.safe_cells();
        let is_protected = |cell: Cell| match (rules.first_click(), start) {
            (FirstClick::Any, _) => false,
            // The mines will be laid around whichever cell is clicked.
            _ if !is_laid => true,
            (FirstClick::Opening, Some(start)) if has_opening(start) => start.distance(cell) <= 1,
            _ => start == Some(cell),
        };
        let exposed = size.cells().filter(|&cell| !is_protected(cell)).count();
        let chance =
            |cell| if is_protected(cell) { 0.0 } else { spec.mines() as f64 / exposed as f64 };
        Self { spec, exact: true, chances: size.cells().map(chance).collect() }
    }

    /// The same with no chance for `cells`, so that they are drawn as they are.
    pub fn without(&self, cells: &[Cell]) -> Self {
        let (mut odds, size) = (self.clone(), self.spec.size());
        for &cell in cells.iter().filter(|&&cell| size.contains(cell)) {
            odds.chances[size.index(cell)] = f64::NAN;
        }
        odds
    }

    /// Whether every layout was counted. If not, chances between 0 and 1 are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// 0 or 1 only if that is proved; `None` for a cell that is open or off the board.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        let size = self.spec.size();
        let chance = self.chances.get(size.index(cell)).filter(|_| size.contains(cell));
        chance.copied().filter(|chance| !chance.is_nan())
    }

    /// Whether `cell` has a flag although the numbers prove it safe.
    pub fn is_wrong_flag(&self, view: &View, cell: Cell) -> bool {
        view.opened() > 0 && view.tile(cell) == Some(Tile::FLAG) && self.chance(cell) == Some(0.0)
    }

    pub fn wrong_flags<'a>(&'a self, view: &'a View) -> impl Iterator<Item = Cell> + 'a {
        view.size().cells().filter(|&cell| self.is_wrong_flag(view, cell))
    }
}

/// How many shades a heat map has.
pub const HEAT_LEVELS: usize = 7;

/// The shade of a heat map for a chance of a mine: the first is proved safe, the last a mine.
pub fn heat_level(chance: f64) -> usize {
    match chance {
        0.0 => 0,
        ..0.1 => 1,
        ..0.2 => 2,
        ..0.35 => 3,
        ..0.55 => 4,
        ..1.0 => 5,
        _ => 6,
    }
}
