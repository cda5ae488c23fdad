//! Enumerates layouts for the endgame search: those of a whole position, or of one isolated
//! component.

use super::incremental::IncrementalCounter;
use super::tables::{CountTables, SweptComponent};
use crate::board::{CellIndex, CellState, SolverBoard};

/// Some unknown cells, and every way to lay mines in them.
#[derive(Clone, Debug, Default)]
pub(crate) struct LayoutList {
    pub cells: Vec<CellIndex>,
    /// Bit `i` is a mine in `cells[i]`.
    pub layouts: Vec<u128>,
    of_component: Vec<u128>,
    joined: Vec<u128>,
}

impl LayoutList {
    pub const MAX_CELLS: usize = 128;

    /// Lists the whole position, unless it has more than `most` layouts or too many cells.
    pub fn whole(&mut self, counter: &IncrementalCounter, most: usize) -> bool {
        let (current, tables) = (counter.current(), &counter.tables);
        if current.layouts > most as f64 + 0.5 || current.board.unknown_cells() > Self::MAX_CELLS {
            return false;
        }
        self.begin();
        let rest = tables.total.rest();
        let (mut least, mut most) = tables.total.range();
        for (index, swept) in tables.components.iter().enumerate() {
            least -= swept.component.least();
            most -= swept.component.least() + tables.trellis.counts(&swept.component).len() - 1;
            self.add_component(tables, &current.board, index);
            let so_far = rest.mines.saturating_sub(most + rest.cells)..=rest.mines - least;
            self.layouts.retain(|mines| so_far.contains(&(mines.count_ones() as usize)));
        }
        let first = self.cells.len();
        self.cells.extend(current.board.interior());
        self.joined.clear();
        for &mines in &self.layouts {
            let left = rest.mines - mines.count_ones() as usize;
            subsets(first..self.cells.len(), left, mines, &mut |all| self.joined.push(all));
        }
        std::mem::swap(&mut self.layouts, &mut self.joined);
        true
    }

    /// Lists the first isolated component that has at most `most` layouts, and returns whether
    /// there is one. A component is isolated if it touches no other unknown cell and its number of
    /// mines is known, so that it can be played on its own.
    pub fn isolated_component(&mut self, counter: &IncrementalCounter, most: usize) -> bool {
        let (board, tables) = (&counter.current().board, &counter.tables);
        (0..tables.components.len()).any(|index| {
            let mut counts = possible_counts(tables, index);
            let is_fixed =
                matches!((counts.next(), counts.next()), (Some((_, n)), None) if n <= most as f64);
            let steps = &tables.steps[tables.components[index].steps.clone()];
            let cells = || steps.iter().flat_map(|step| step.group.cells(board));
            let is_inside = |at: CellIndex| board.clues(at) != 0 && cells().any(|cell| cell == at);
            let is_isolated = is_fixed
                && cells().all(|at| board.around(at, board.unknown(at)).all(is_inside))
                && cells().count() <= Self::MAX_CELLS;
            if is_isolated {
                self.begin();
                self.add_component(tables, board, index);
            }
            is_isolated
        })
    }

    fn begin(&mut self) {
        self.cells.clear();
        self.layouts.clear();
        self.layouts.push(0);
    }

    /// Joins each layout so far with each of a component's.
    fn add_component(&mut self, tables: &CountTables<f64>, board: &SolverBoard, index: usize) {
        let swept = &tables.components[index];
        let steps = &tables.steps[swept.steps.clone()];
        self.cells.extend(steps.iter().flat_map(|step| step.group.cells(board)));
        debug_assert!(self.cells.iter().all(|&at| board.state(at) == CellState::Unknown));
        self.of_component.clear();
        for (mines, _) in possible_counts(tables, index) {
            let mut walk = Backtracker { tables, swept, found: &mut self.of_component };
            walk.back(steps.len(), swept.component.count_of(mines), self.cells.len(), 0);
        }
        self.joined.clear();
        for &mines in &self.layouts {
            self.joined.extend(self.of_component.iter().map(|more| mines | more));
        }
        std::mem::swap(&mut self.layouts, &mut self.joined);
    }
}

/// The numbers of mines that the total lets a component hold, each with the component's layouts.
fn possible_counts(tables: &CountTables<f64>, index: usize) -> impl Iterator<Item = (usize, f64)> {
    let component = &tables.components[index].component;
    let counts = (component.least()..)
        .zip(tables.trellis.counts(component))
        .zip(tables.total.outside(index));
    counts.filter(|&((_, &n), &outside)| n > 0.0 && outside > 0.0).map(|((k, &n), _)| (k, n))
}

/// Enumerates a component's layouts by walking its trellis backwards.
struct Backtracker<'a> {
    tables: &'a CountTables<f64>,
    swept: &'a SweptComponent,
    found: &'a mut Vec<u128>,
}

impl Backtracker<'_> {
    /// Follows every path back from `count`, which lies after `steps` steps and `cells` cells.
    fn back(&mut self, steps: usize, count: usize, cells: usize, mines: u128) {
        let Some(step) = steps.checked_sub(1) else { return self.found.push(mines) };
        let (tables, swept) = (self.tables, self.swept);
        let first = cells - usize::from(tables.steps[swept.steps.start + step].group.size);
        for (source, here) in tables.trellis.ways_in(&swept.component, step, count) {
            subsets(first..cells, here.into(), mines, &mut |all| {
                self.back(step, source, first, all);
            });
        }
    }
}

/// Adds to `set` each choice of `count` bits from `places`.
fn subsets(places: std::ops::Range<usize>, count: usize, set: u128, visit: &mut dyn FnMut(u128)) {
    if count == 0 {
        return visit(set);
    }
    for place in places.start..(places.end + 1).saturating_sub(count) {
        subsets(place + 1..places.end, count - 1, set | 1 << place, visit);
    }
}
