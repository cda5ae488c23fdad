//! Keeps a game's components from one move to the next, and counts again only those that changed.

use std::collections::{BTreeMap, BTreeSet};

use ordered_float::OrderedFloat;

use super::fourier::FourierJoin;
use super::plan::{Planner, SweepStep, TooWide};
use super::product_tree::{Interior, ProductTree};
use super::trellis::{Component, Trellis};
use super::weight::{BigFloat, Weight};
use crate::board::{CellIndex, CellState, SolverBoard};
use crate::cancel::Cancel;

/// The edges and counts of all components together, which is about what one whole count may hold.
const MAX_WORK: usize = 14_000_000;

/// Never used twice, so that a cell of a component that is gone leads nowhere.
type Id = u32;

#[derive(Debug)]
struct Kept {
    clues: Vec<CellIndex>,
    steps: Vec<SweepStep>,
    trellis: Trellis<BigFloat>,
    component: Component,
    /// By step. Under a [`FourierJoin`] they are stale until [`Frontier::refresh`].
    chances: Vec<f64>,
    /// A lower bound on its chances.
    least_chance: OrderedFloat<f64>,
}

impl Kept {
    fn counts(&self) -> &[BigFloat] {
        self.trellis.counts(&self.component)
    }

    /// Whether its number of mines can vary, so that its chances depend on the rest of the board.
    fn varies(&self) -> bool {
        self.counts().len() > 1
    }

    fn cells(&self) -> usize {
        self.steps.iter().map(|step| usize::from(step.group.size)).sum()
    }

    fn weigh(&mut self, outside: &[BigFloat], cancel: Cancel) -> Result<(), TooWide> {
        self.trellis.chances(&self.component, &self.steps, outside, &mut self.chances, cancel)
    }

    fn cell_chances(&self, board: &SolverBoard) -> impl Iterator<Item = (CellIndex, f64)> {
        let groups = self.steps.iter().zip(&self.chances);
        groups.flat_map(|(step, &chance)| step.group.cells(board).map(move |at| (at, chance)))
    }

    fn certain_cells(&self, board: &SolverBoard) -> impl Iterator<Item = (CellIndex, bool)> {
        self.cell_chances(board).filter_map(|(at, chance)| Some((at, certainty(chance)?)))
    }
}

/// Whether a cell with this chance is a mine, if that is proved.
fn certainty(chance: f64) -> Option<bool> {
    (chance == 0.0 || chance == 1.0).then_some(chance == 1.0)
}

/// How the components whose mines vary are joined through the total.
#[derive(Debug, Default)]
enum Join {
    #[default]
    Due,
    /// By the product tree, for this interior.
    Product(Interior),
    Fourier(FourierJoin),
}

/// The chances of a board that changes a little at a time. Its position must be a possible one.
#[derive(Debug, Default)]
pub(crate) struct Frontier {
    planner: Planner,
    components: BTreeMap<Id, Kept>,
    last_id: Id,
    /// For each cell, the component that it was last in.
    owners: Vec<Id>,
    varying: BTreeSet<Id>,
    by_least_chance: BTreeSet<(OrderedFloat<f64>, Id)>,
    /// The cells that were opened or settled since the last update.
    changed: Vec<CellIndex>,
    /// Clues that may be in no component.
    unswept: Vec<CellIndex>,
    /// Sums over the components: their cells, their fewest mines and their work.
    cells: usize,
    least: usize,
    work: usize,
    join: Join,
    /// The interior, with the mines that are left above each component's fewest.
    rest: Interior,
    interior_chance: Option<f64>,
}

impl Frontier {
    /// Notes a cell that was opened, or settled other than by deduction from such a cell.
    pub fn touch(&mut self, at: CellIndex) {
        self.changed.push(at);
    }

    /// Catches up with `board`, and returns cells that the count proves, with whether each is a
    /// mine. The chances are valid once that list is empty.
    pub fn update(
        &mut self,
        board: &SolverBoard,
        cancel: Cancel,
    ) -> Result<Vec<(CellIndex, bool)>, TooWide> {
        self.owners.resize(board.len(), 0);
        while let Some(at) = self.changed.pop() {
            board.around(at, 255).chain([at]).for_each(|near| self.remove(self.owners[near]));
            self.unswept.push(at);
        }
        self.planner.begin(board);
        while let Some(&clue) = self.unswept.last() {
            let is_live = board.state(clue) == CellState::Open && board.unknown(clue) != 0;
            if is_live && !self.components.contains_key(&self.owners[clue]) {
                let id = self.sweep(board, clue, cancel)?;
                let certain: Vec<_> = self.components[&id].certain_cells(board).collect();
                if !certain.is_empty() {
                    return Ok(certain);
                }
            }
            self.unswept.pop();
        }
        self.join(board, cancel)
    }

    fn remove(&mut self, id: Id) {
        let Some(mut kept) = self.components.remove(&id) else { return };
        self.by_least_chance.remove(&(kept.least_chance, id));
        self.cells -= kept.cells();
        self.least -= kept.component.least();
        self.work -= kept.trellis.work();
        if self.varying.remove(&id) {
            match &mut self.join {
                Join::Fourier(join) => join.remove(kept.counts()),
                join => *join = Join::Due,
            }
        }
        self.unswept.append(&mut kept.clues);
    }

    fn sweep(
        &mut self,
        board: &SolverBoard,
        clue: CellIndex,
        cancel: Cancel,
    ) -> Result<Id, TooWide> {
        let (mut steps, mut trellis) = (Vec::new(), Trellis::default());
        self.planner.gather(board, [clue], cancel)?;
        self.planner.order(board, &mut steps, cancel)?;
        let component = trellis.sweep(&steps, cancel)?.ok_or(TooWide)?;
        if self.work + trellis.work() > MAX_WORK {
            return Err(TooWide);
        }
        let (clues, chances) = (self.planner.clues().collect(), vec![0.0; steps.len()]);
        let mut kept =
            Kept { clues, steps, trellis, component, chances, least_chance: OrderedFloat(0.0) };
        let (outside, error) = match &self.join {
            Join::Fourier(join) => join.approximate(kept.counts()),
            _ => (vec![BigFloat::of(1.0); kept.counts().len()], 0.0),
        };
        kept.weigh(&outside, cancel)?;

        self.last_id += 1;
        let id = self.last_id;
        let cells = kept.steps.iter().flat_map(|step| step.group.cells(board));
        cells.chain(kept.clues.iter().copied()).for_each(|at| self.owners[at] = id);
        self.cells += kept.cells();
        self.least += kept.component.least();
        self.work += kept.trellis.work();
        if kept.varies() {
            self.varying.insert(id);
            match &mut self.join {
                Join::Fourier(join) => join.add(kept.counts()),
                join => *join = Join::Due,
            }
        }
        rank(&mut self.by_least_chance, id, &mut kept, error);
        self.components.insert(id, kept);
        Ok(id)
    }

    /// Joins the components through the total, and returns the cells that this proves.
    fn join(
        &mut self,
        board: &SolverBoard,
        cancel: Cancel,
    ) -> Result<Vec<(CellIndex, bool)>, TooWide> {
        let mines = usize::try_from(board.mines_left() - self.least as isize).or(Err(TooWide))?;
        let rest = Interior { cells: board.unknown_cells() - self.cells, mines };
        self.rest = rest;
        let mut certain = Vec::new();
        match &self.join {
            Join::Fourier(join) if join.fits(rest) => {}
            Join::Product(joined) if *joined == rest => {}
            _ => certain = self.join_afresh(board, cancel)?,
        }
        if let Join::Fourier(join) = &self.join {
            self.interior_chance = (rest.cells > 0).then(|| join.interior_chance(rest));
        }
        if let Some(mine) = self.interior_chance.and_then(certainty) {
            certain.extend(board.interior().map(|at| (at, mine)));
        }
        Ok(certain)
    }

    fn join_afresh(
        &mut self,
        board: &SolverBoard,
        cancel: Cancel,
    ) -> Result<Vec<(CellIndex, bool)>, TooWide> {
        self.join = Join::Due;
        let (rest, mut tree) = (self.rest, ProductTree::default());
        let counts = || self.varying.iter().map(|id| self.components[id].counts());
        tree.load(counts().map(|counts| (0, counts)));
        let fourier = FourierJoin::new(tree.balancing_odds(rest, cancel)?, counts(), rest);
        if fourier.is_none() {
            tree.join(rest, cancel)?.then_some(()).ok_or(TooWide)?;
            self.interior_chance = (rest.cells > 0).then(|| tree.interior_chance());
        }
        let mut certain = Vec::new();
        for (index, &id) in self.varying.iter().enumerate() {
            let Some(kept) = self.components.get_mut(&id) else { continue };
            let (outside, error) = match &fourier {
                Some(join) => join.approximate(kept.counts()),
                None => (tree.outside(index).to_vec(), 0.0),
            };
            kept.weigh(&outside, cancel)?;
            rank(&mut self.by_least_chance, id, kept, error);
            certain.extend(kept.certain_cells(board));
        }
        self.join = fourier.map_or(Join::Product(rest), Join::Fourier);
        Ok(certain)
    }

    /// A component with its true chances.
    fn refresh(&mut self, id: Id, cancel: Cancel) -> Option<&Kept> {
        let kept = self.components.get_mut(&id)?;
        if let Join::Fourier(join) = &self.join
            && kept.varies()
        {
            kept.weigh(&join.outside(kept.counts(), self.rest), cancel).ok()?;
        }
        Some(kept)
    }

    /// For the cells that touch no clue, if there are any.
    pub fn interior_chance(&self) -> Option<f64> {
        self.interior_chance
    }

    /// The chance of a mine in an unknown cell; `None` if cancelled.
    pub fn chance(&mut self, board: &SolverBoard, at: CellIndex, cancel: Cancel) -> Option<f64> {
        if board.clues(at) == 0 {
            return self.interior_chance;
        }
        let mut chances = self.refresh(self.owners[at], cancel)?.cell_chances(board);
        Some(chances.find(|&(cell, _)| cell == at)?.1)
    }

    /// Calls `visit` with each cell of the frontier whose chance may be at most `limit`, and with
    /// that chance. It returns the limit from then on.
    pub fn visit_safest(
        &mut self,
        board: &SolverBoard,
        mut limit: f64,
        cancel: Cancel,
        mut visit: impl FnMut(CellIndex, f64) -> f64,
    ) {
        let ranked = std::mem::take(&mut self.by_least_chance);
        for &(least_chance, id) in &ranked {
            if least_chance.0 > limit {
                break;
            }
            let cells = self.refresh(id, cancel).into_iter().flat_map(|k| k.cell_chances(board));
            cells.for_each(|(at, chance)| limit = visit(at, chance));
        }
        self.by_least_chance = ranked;
    }

    /// The clues of the component of an unknown cell, which are none in the interior. `None` if
    /// the total is so tight that what this cell is might settle cells that those clues do not.
    pub fn independent_clues(&self, at: CellIndex) -> Option<&[CellIndex]> {
        let kept = self.components.get(&self.owners[at]);
        let interior_takes_any_count = || {
            let spans = self.varying.iter().map(|id| self.components[id].counts().len() - 1);
            (spans.sum::<usize>() + 2..self.rest.cells.saturating_sub(1)).contains(&self.rest.mines)
        };
        let is_independent = matches!(self.join, Join::Fourier(_))
            || kept.is_some_and(|kept| !kept.varies())
            || interior_takes_any_count();
        is_independent.then(|| kept.map_or(&[][..], |kept| &kept.clues))
    }
}

/// Files a component under its least chance, allowing for [`FourierJoin::approximate`]'s `error`.
fn rank(ranked: &mut BTreeSet<(OrderedFloat<f64>, Id)>, id: Id, kept: &mut Kept, error: f64) {
    ranked.remove(&(kept.least_chance, id));
    let bounds = kept.chances.iter().map(|p| p - error * (p * (1.0 - p)).sqrt());
    kept.least_chance = OrderedFloat(bounds.fold(1.0, f64::min).max(f64::MIN_POSITIVE));
    ranked.insert((kept.least_chance, id));
}
