//! Counts a position, and then the positions that opening one more cell could lead to.
//!
//! Only the components that the cell touches are swept again. They are ordered once for all the
//! numbers that it may show, and swept once up to the step that meets the cell.

use super::plan::{Group, SweepStep};
use super::product_tree::{Interior, ProductTree};
use super::tables::{CountTables, SweptComponent};
use super::trellis::{Checkpoint, Component};
use super::weight::{BigFloat, Weight};
use crate::board::{CellIndex, CellState, SolverBoard, refill, size_of_set};
use crate::cancel::Cancel;

/// With more cells than this on the frontier, plain floats might overflow.
const MAX_FRONTIER: usize = 400;

/// A board with its chances, and with every cell settled that they make certain.
#[derive(Clone, Debug, Default)]
pub(crate) struct CountedPosition {
    pub board: SolverBoard,
    /// The cells of the frontier that are still unknown, with their chance of a mine.
    pub groups: Vec<(Group, f64)>,
    /// Where each component ends in `groups`.
    pub components: Vec<usize>,
    /// Every clue that touches an unknown cell, and perhaps some that no longer do.
    pub clues: Vec<CellIndex>,
    /// The cells that the latest number made certain, if the position is an outcome.
    pub settled: Vec<CellIndex>,
    pub interior_cells: usize,
    pub interior_chance: f64,
    /// The number of layouts, which may be infinite.
    pub layouts: f64,
}

impl CountedPosition {
    /// The groups of each component.
    pub fn components(&self) -> impl Iterator<Item = &[(Group, f64)]> {
        let starts = std::iter::once(&0).chain(&self.components);
        starts.zip(&self.components).map(|(&start, &end)| &self.groups[start..end])
    }

    fn take_component(&mut self, steps: &[SweepStep], chances: &[f64]) {
        for (&SweepStep { group, .. }, &chance) in steps.iter().zip(chances) {
            if chance > 0.0 && chance < 1.0 {
                self.groups.push((group, chance));
            } else {
                group.cells(&self.board).for_each(|at| self.settle(at, chance));
            }
        }
        self.components.push(self.groups.len());
    }

    fn take_interior(&mut self, cells: usize, chance: f64) {
        (self.interior_cells, self.interior_chance) = (cells, chance);
        if cells > 0 && (chance == 0.0 || chance == 1.0) {
            self.interior_cells = 0;
            for at in 0..self.board.len() {
                if self.board.state(at) == CellState::Unknown && self.board.clues(at) == 0 {
                    self.settle(at, chance);
                }
            }
        }
    }

    fn settle(&mut self, at: CellIndex, chance: f64) {
        self.board.settle(at, chance == 1.0);
        self.settled.push(at);
    }

    fn begin(&mut self, board: &SolverBoard) {
        self.board.copy(board);
        self.groups.clear();
        self.components.clear();
        self.clues.clear();
        self.settled.clear();
    }
}

/// Counts a position once, and then answers what opening one cell in it could lead to.
///
/// Call `count`, then `probe` for a cell, then `chance_of` and `outcome` for each number.
#[derive(Clone, Debug, Default)]
pub(crate) struct IncrementalCounter {
    pub(super) tables: CountTables<f64>,
    current: CountedPosition,
    factorials: Vec<BigFloat>,
    /// The weight of the position's layouts.
    weight: f64,
    /// The work done in counting the position and in all probes since.
    pub work: usize,
    probe: Probe,
    next: CountedPosition,
}

/// The state for the cell that is supposed open.
#[derive(Clone, Debug, Default)]
struct Probe {
    board: SolverBoard,
    at: CellIndex,
    /// The components that the cell does not touch, which need no new sweep.
    untouched: Vec<usize>,
    /// The cell joins the components that it touches into one. Its steps and clues begin here.
    first_step: usize,
    first_clue: usize,
    /// The sweep as far as it is the same for every number, unless that has failed.
    shared: Option<Component>,
    checkpoint: Checkpoint,
    rest: Interior,
    total: ProductTree<f64>,
    joined: Option<SweptComponent>,
}

impl IncrementalCounter {
    /// Counts `board`; `None` if it is impossible or has too much frontier.
    pub fn count(&mut self, board: &SolverBoard, cancel: Cancel) -> Option<&CountedPosition> {
        self.tables.count(board, cancel).ok()?;
        let rest = self.tables.total.rest();
        if board.unknown_cells() - rest.cells > MAX_FRONTIER {
            return None;
        }
        while self.factorials.len() <= rest.cells {
            let last = self.factorials.last().copied().unwrap_or(BigFloat::of(1.0));
            self.factorials.push(last.times(BigFloat::of(self.factorials.len().max(1) as f64)));
        }
        self.work = self.tables.trellis.work();
        self.weight = self.tables.total.layouts();
        let (above, below) = self.interior_ways(&self.tables.total);
        self.current.begin(board);
        for SweptComponent { steps, .. } in &self.tables.components {
            self.current.take_component(
                &self.tables.steps[steps.clone()],
                &self.tables.of_steps[steps.clone()],
            );
        }
        self.current.take_interior(rest.cells, self.tables.interior.unwrap_or(0.0));
        self.current.settled.clear();
        self.current.clues.extend(&self.tables.clues);
        self.current.layouts = self.weight * above.ratio(below);
        self.probe.first_step = self.tables.steps.len();
        self.probe.first_clue = self.tables.clues.len();
        Some(&self.current)
    }

    /// What a weight of `total` must be multiplied by to be a number of layouts, as a fraction.
    fn interior_ways(&self, total: &ProductTree<f64>) -> (BigFloat, BigFloat) {
        let (cells, mines) = (total.rest().cells, total.anchor());
        (self.factorials[cells], self.factorials[mines].times(self.factorials[cells - mines]))
    }

    /// The position last counted.
    pub fn current(&self) -> &CountedPosition {
        &self.current
    }

    /// Supposes that the closed cell `at` is opened and is no mine. Returns the most mines that it
    /// could have among its unknown neighbours; `None` if it has none, or makes a component too
    /// wide.
    pub fn probe(&mut self, at: CellIndex, cancel: Cancel) -> Option<u8> {
        let (tables, probe) = (&mut self.tables, &mut self.probe);
        let board = &mut probe.board;
        board.copy(&self.current.board);
        if board.unknown(at) == 0 {
            return None;
        }
        if board.state(at) == CellState::Unknown {
            board.settle(at, false);
        }
        board.show(at, 0);
        board.set_need(at, 0);

        tables.steps.truncate(probe.first_step);
        tables.clues.truncate(probe.first_clue);
        let beside = board.around(at, board.clues(at)).filter(|&clue| board.unknown(clue) != 0);
        tables.planner.begin(board);
        tables.planner.gather(board, std::iter::once(at).chain(beside), cancel).ok()?;
        tables.planner.order(board, &mut tables.steps, cancel).ok()?;
        tables.clues.extend(tables.planner.clues());
        tables.trellis.truncate(tables.components.last().map(|swept| &swept.component));
        let shared = &tables.steps[probe.first_step..tables.planner.seed_slot().0];
        probe.shared = tables.trellis.sweep(shared, cancel).ok().flatten();
        tables.trellis.save(&mut probe.checkpoint);

        let cells = |steps: &[SweepStep]| steps.iter().map(|s| usize::from(s.group.size)).sum();
        let mut frontier: usize = cells(&tables.steps[probe.first_step..]);
        probe.untouched.clear();
        for (index, swept) in tables.components.iter().enumerate() {
            if !tables.planner.has_reached(tables.clues[swept.clues.start]) {
                probe.untouched.push(index);
                frontier += cells(&tables.steps[swept.steps.clone()]);
            }
        }
        probe.at = at;
        probe.rest = Interior { cells: board.unknown_cells() - frontier, ..tables.total.rest() };
        Some(size_of_set(board.unknown(at)))
    }

    /// The chance that the probed cell is safe and has `need` mines among its unknown neighbours.
    pub fn chance_of(&mut self, need: u8, cancel: Cancel) -> f64 {
        let (tables, probe) = (&mut self.tables, &mut self.probe);
        tables.trellis.restore(&probe.checkpoint);
        let (step, unit) = tables.planner.seed_slot();
        let plain = tables.steps[step].fresh;
        tables.steps[step].fresh += unit * u128::from(need);
        let swept = probe
            .shared
            .clone()
            .map(|shared| tables.trellis.extend(shared, &tables.steps[step..], cancel));
        tables.steps[step].fresh = plain;
        self.work += tables.trellis.work();
        let Some(Ok(Some(component))) = swept else { return 0.0 };

        let components = probe
            .untouched
            .iter()
            .map(|&index| &tables.components[index].component)
            .chain([&component]);
        probe.total.load(
            components.map(|component| (component.least(), tables.trellis.counts(component))),
        );
        if !matches!(probe.total.join(probe.rest, cancel), Ok(true)) {
            return 0.0;
        }
        probe.board.set_need(probe.at, need);
        let steps = probe.first_step..tables.steps.len();
        probe.joined =
            Some(SweptComponent { component, steps, clues: probe.first_clue..tables.clues.len() });
        let before = self.interior_ways(&self.tables.total);
        let after = self.interior_ways(&self.probe.total);
        let scale = after.0.times(before.1).ratio(after.1.times(before.0));
        self.next.layouts = self.probe.total.layouts() * after.0.ratio(after.1);
        self.probe.total.layouts() * scale / self.weight
    }

    /// The position after the latest [`IncrementalCounter::chance_of`], which must not have been 0;
    /// `None` if cancelled.
    pub fn outcome(&mut self, cancel: Cancel) -> Option<&CountedPosition> {
        let (tables, probe, next) = (&mut self.tables, &self.probe, &mut self.next);
        next.begin(&probe.board);
        let components =
            probe.untouched.iter().map(|&index| &tables.components[index]).chain(&probe.joined);
        for (index, swept) in components.enumerate() {
            let steps = &tables.steps[swept.steps.clone()];
            refill(&mut tables.of_steps, steps.len(), 0.0);
            let outside = probe.total.outside(index);
            tables
                .trellis
                .chances(&swept.component, steps, outside, &mut tables.of_steps, cancel)
                .ok()?;
            next.take_component(steps, &tables.of_steps);
            next.clues.extend(&tables.clues[swept.clues.clone()]);
        }
        next.take_interior(probe.rest.cells, probe.total.interior_chance());
        Some(next)
    }
}
