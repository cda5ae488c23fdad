//! Counts a position, and then the positions that opening one more cell could lead to.
//!
//! Only the parts that the cell touches are swept again, and they are ordered once for all the
//! numbers that it may show.

use super::plan::{Group, Step};
use super::tables::{Census, Swept};
use super::total::{Rest, Total};
use super::weight::{Weight, Wide};
use crate::board::{At, Board, State, refill, size_of_set};
use crate::cancel::Cancel;

/// With more cells than this on the frontier, plain floats might overflow.
const MAX_FRONTIER: usize = 400;

/// A board with its chances, and with every cell settled that they make certain.
#[derive(Clone, Debug, Default)]
pub(crate) struct Position {
    pub board: Board,
    /// The cells of the frontier that are still unknown, with their chance of a mine.
    pub groups: Vec<(Group, f64)>,
    /// Where each part ends in `groups`.
    pub parts: Vec<usize>,
    /// The live clues, and perhaps some that no longer are.
    pub clues: Vec<At>,
    /// The cells that the latest number made certain, if the position is an outcome.
    pub settled: Vec<At>,
    pub interior_cells: usize,
    pub interior_chance: f64,
    /// The number of layouts, which may be infinite.
    pub layouts: f64,
}

impl Position {
    /// The groups of each part.
    pub fn parts(&self) -> impl Iterator<Item = &[(Group, f64)]> {
        let starts = std::iter::once(&0).chain(&self.parts);
        starts.zip(&self.parts).map(|(&start, &end)| &self.groups[start..end])
    }

    fn take_part(&mut self, steps: &[Step], chances: &[f64]) {
        for (&Step { group, .. }, &chance) in steps.iter().zip(chances) {
            if chance > 0.0 && chance < 1.0 {
                self.groups.push((group, chance));
            } else {
                group.cells(&self.board).for_each(|at| self.settle(at, chance));
            }
        }
        self.parts.push(self.groups.len());
    }

    fn take_interior(&mut self, cells: usize, chance: f64) {
        (self.interior_cells, self.interior_chance) = (cells, chance);
        if cells > 0 && (chance == 0.0 || chance == 1.0) {
            self.interior_cells = 0;
            for at in 0..self.board.len() {
                if self.board.state(at) == State::Unknown && self.board.clues(at) == 0 {
                    self.settle(at, chance);
                }
            }
        }
    }

    fn settle(&mut self, at: At, chance: f64) {
        self.board.settle(at, chance == 1.0);
        self.settled.push(at);
    }

    fn begin(&mut self, board: &Board) {
        self.board.copy(board);
        self.groups.clear();
        self.parts.clear();
        self.clues.clear();
        self.settled.clear();
    }
}

/// A counted position, and one cell supposed open in it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outlook {
    pub(super) census: Census<f64>,
    now: Position,
    factorials: Vec<Wide>,
    /// The weight of the position's layouts.
    weight: f64,
    /// Done since the position was counted, and in counting it.
    pub work: usize,
    probe: Probe,
    next: Position,
}

#[derive(Clone, Debug, Default)]
struct Probe {
    board: Board,
    at: At,
    /// The parts that stay as they are.
    apart: Vec<usize>,
    /// Where the steps and the clues of the joined part begin.
    first_step: usize,
    first_clue: usize,
    rest: Rest,
    total: Total<f64>,
    joined: Option<Swept>,
}

impl Outlook {
    /// Counts `board`; `None` if it is impossible or has too much frontier.
    pub fn count(&mut self, board: &Board, cancel: Cancel) -> Option<&Position> {
        self.census.count(board, cancel).ok()?;
        let rest = self.census.total.rest();
        if board.unknown_cells() - rest.cells > MAX_FRONTIER {
            return None;
        }
        while self.factorials.len() <= rest.cells {
            let last = self.factorials.last().copied().unwrap_or(Wide::of(1.0));
            self.factorials.push(last.times(Wide::of(self.factorials.len().max(1) as f64)));
        }
        self.work = self.census.trellis.work();
        self.weight = self.census.total.layouts();
        let (above, below) = self.interior_ways(&self.census.total);
        self.now.begin(board);
        for Swept { steps, .. } in &self.census.parts {
            self.now
                .take_part(&self.census.steps[steps.clone()], &self.census.of_steps[steps.clone()]);
        }
        self.now.take_interior(rest.cells, self.census.interior.unwrap_or(0.0));
        self.now.settled.clear();
        self.now.clues.extend(&self.census.clues);
        self.now.layouts = self.weight * above.over(below);
        self.probe.first_step = self.census.steps.len();
        self.probe.first_clue = self.census.clues.len();
        Some(&self.now)
    }

    /// What a weight of `total` must be multiplied by to be a number of layouts, as a fraction.
    fn interior_ways(&self, total: &Total<f64>) -> (Wide, Wide) {
        let (cells, mines) = (total.rest().cells, total.anchor());
        (self.factorials[cells], self.factorials[mines].times(self.factorials[cells - mines]))
    }

    /// The position last counted.
    pub fn now(&self) -> &Position {
        &self.now
    }

    /// Supposes that the closed cell `at` is opened and is no mine. Returns the most mines that it
    /// could have among its unknown neighbours; `None` if it has none, or makes a part too wide.
    pub fn probe(&mut self, at: At, cancel: Cancel) -> Option<u8> {
        let (census, probe) = (&mut self.census, &mut self.probe);
        let board = &mut probe.board;
        board.copy(&self.now.board);
        if board.unknown(at) == 0 {
            return None;
        }
        if board.state(at) == State::Unknown {
            board.settle(at, false);
        }
        board.show(at, 0);
        board.set_need(at, 0);

        census.steps.truncate(probe.first_step);
        census.clues.truncate(probe.first_clue);
        let beside = board.around(at, board.clues(at)).filter(|&clue| board.unknown(clue) != 0);
        census.planner.begin(board);
        census.planner.gather(board, std::iter::once(at).chain(beside), cancel).ok()?;
        census.planner.order(board, &mut census.steps, cancel).ok()?;
        census.clues.extend(census.planner.clues());

        let cells = |steps: &[Step]| steps.iter().map(|s| usize::from(s.group.size)).sum();
        let mut frontier: usize = cells(&census.steps[probe.first_step..]);
        probe.apart.clear();
        for (index, swept) in census.parts.iter().enumerate() {
            if !census.planner.has_reached(census.clues[swept.clues.start]) {
                probe.apart.push(index);
                frontier += cells(&census.steps[swept.steps.clone()]);
            }
        }
        probe.at = at;
        probe.rest = Rest { cells: board.unknown_cells() - frontier, ..census.total.rest() };
        Some(size_of_set(board.unknown(at)))
    }

    /// The chance that the probed cell is safe and has `need` mines among its unknown neighbours.
    pub fn chance_of(&mut self, need: u8, cancel: Cancel) -> f64 {
        let (census, probe) = (&mut self.census, &mut self.probe);
        census.trellis.truncate(census.parts.last().map(|swept| &swept.part));
        let (step, unit) = census.planner.seed_slot();
        let plain = census.steps[step].fresh;
        census.steps[step].fresh += unit * u128::from(need);
        let swept = census.trellis.sweep(&census.steps[probe.first_step..], cancel);
        census.steps[step].fresh = plain;
        self.work += census.trellis.work();
        let Ok(Some(part)) = swept else { return 0.0 };

        let parts = probe.apart.iter().map(|&index| &census.parts[index].part).chain([&part]);
        probe.total.load(parts.map(|part| (part.least(), census.trellis.counts(part))));
        if !matches!(probe.total.join(probe.rest, cancel), Ok(true)) {
            return 0.0;
        }
        probe.board.set_need(probe.at, need);
        let steps = probe.first_step..census.steps.len();
        probe.joined = Some(Swept { part, steps, clues: probe.first_clue..census.clues.len() });
        let before = self.interior_ways(&self.census.total);
        let after = self.interior_ways(&self.probe.total);
        let scale = after.0.times(before.1).over(after.1.times(before.0));
        self.next.layouts = self.probe.total.layouts() * after.0.over(after.1);
        self.probe.total.layouts() * scale / self.weight
    }

    /// The position after the latest [`Outlook::chance_of`], which must not have been 0; `None` if
    /// cancelled.
    pub fn outcome(&mut self, cancel: Cancel) -> Option<&Position> {
        let (census, probe, next) = (&mut self.census, &self.probe, &mut self.next);
        next.begin(&probe.board);
        let parts = probe.apart.iter().map(|&index| &census.parts[index]).chain(&probe.joined);
        for (index, swept) in parts.enumerate() {
            let steps = &census.steps[swept.steps.clone()];
            refill(&mut census.of_steps, steps.len(), 0.0);
            let outside = probe.total.outside(index);
            census
                .trellis
                .chances(&swept.part, steps, outside, &mut census.of_steps, cancel)
                .ok()?;
            next.take_part(steps, &census.of_steps);
            next.clues.extend(&census.clues[swept.clues.clone()]);
        }
        next.take_interior(probe.rest.cells, probe.total.interior_chance());
        Some(next)
    }
}
