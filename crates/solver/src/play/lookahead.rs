//! Weighs a guess by the value of each position that it may lead to.

use super::features::{ALL_CLEAR, CellInputs, DEAD, Describer, PAIRED, RISK};
use super::strategy::Strategy;
use crate::board::{At, Board, State, size_of_set};
use crate::count::{Outlook, Position};

/// Once the numbers left are together less likely than this, they are valued like the last one.
const UNLIKELY: f64 = 0.01;

/// The budget for one guess, in the work of counting. Only numbers scattered by hand use it up.
const MAX_WORK: usize = 8_000_000;

/// A cell worth a look.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub at: At,
    pub safety: f64,
    /// At first a rough guide to which to look at; then the chance of winning after opening it.
    pub value: f64,
}

/// One level of the search: a position, and its candidates.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lookahead {
    pub outlook: Outlook,
    pub describer: Describer,
    pub candidates: Vec<Candidate>,
    /// The greatest value of an outcome so far, taken as a bound on the others.
    ceiling: f64,
    deeper: Option<Box<Lookahead>>,
}

impl Lookahead {
    /// Counts a board on which all that is certain is settled; `None` if it cannot be looked into.
    pub fn count(&mut self, board: &Board) -> Option<&Position> {
        self.outlook.count(board)
    }

    /// The best cell of the position counted, looking `depth` moves further on close calls; `None` if
    /// no cell can tell anything.
    pub fn best(&mut self, strategy: &Strategy, depth: usize) -> Option<Candidate> {
        self.nominate(strategy);
        self.rank(strategy, 0, if depth > 0 { strategy.close } else { 0.0 });
        for depth in 1..=depth {
            let best = *self.candidates.first()?;
            let floor = best.value * (1.0 - strategy.close / depth as f64);
            self.candidates.retain(|candidate| candidate.value >= floor);
            self.candidates.truncate(strategy.finalists);
            if self.candidates.len() > 1 {
                self.rank(strategy, depth, 0.0);
            }
            if self.is_spent() {
                return Some(best);
            }
        }
        self.candidates.first().copied()
    }

    /// The best of the cells of a 50/50; `None` if none can tell anything.
    pub fn best_of_toss(
        &mut self,
        cells: impl Iterator<Item = At>,
        strategy: &Strategy,
    ) -> Option<At> {
        self.describer.prepare(&self.outlook.now().board);
        self.candidates.clear();
        let cells = cells.take(strategy.candidates);
        self.candidates.extend(cells.map(|at| Candidate { at, safety: 0.5, value: 0.0 }));
        self.rank(strategy, 0, 0.0);
        Some(self.candidates.first()?.at)
    }

    /// Values the candidates and sorts them, best first. Those that are dead, or fall more than
    /// the share `slack` behind, may be dropped.
    pub fn rank(&mut self, strategy: &Strategy, depth: usize, slack: f64) {
        let mut best = 0.0_f64;
        self.ceiling = 0.0;
        for index in 0..self.candidates.len() {
            let value = self.weigh(self.candidates[index], strategy, depth, best * (1.0 - slack));
            self.candidates[index].value = value.unwrap_or(0.0);
            best = best.max(self.candidates[index].value);
        }
        self.candidates.retain(|candidate| candidate.value > 0.0);
        self.sort();
    }

    fn is_spent(&self) -> bool {
        self.outlook.work > MAX_WORK
    }

    fn sort(&mut self) {
        self.candidates.sort_unstable_by(|a, b| b.value.total_cmp(&a.value).then(a.at.cmp(&b.at)));
    }

    /// Picks the cells that look most promising at a glance, or the one that does if any is safe.
    pub fn nominate(&mut self, strategy: &Strategy) {
        let now = self.outlook.now();
        let (board, describer) = (&now.board, &mut self.describer);
        describer.prepare(board);
        describer.describe(now);
        self.candidates.clear();
        let mut add = |at: At, cell: &CellInputs| {
            if cell[DEAD] == 0.0 || cell[PAIRED] > 0.0 {
                let safety = 1.0 - f64::from(cell[RISK]);
                self.candidates.push(Candidate { at, safety, value: promise(cell) });
            }
        };
        let is_safe = !describer.features().safe.is_empty();
        if is_safe {
            board.cells_in(State::Safe).for_each(|at| add(at, &describer.cell(board, at)));
        } else {
            describer.listed().zip(&describer.features().unknown).for_each(|(at, c)| add(at, c));
            // Of the plain cells on the edge, or off it, one stands for all.
            let mut seen = [false; 9];
            for at in board.interior().filter(|&at| !describer.is_listed(at)) {
                let room = usize::from(size_of_set(board.unknown(at)));
                if describer.is_covered(at) || !std::mem::replace(&mut seen[room], true) {
                    add(at, &describer.cell(board, at));
                }
            }
        }
        self.sort();
        let floor = self.candidates.first().map_or(0.0, |c| c.value * (1.0 - strategy.margin));
        self.candidates.retain(|candidate| candidate.value >= floor);
        self.candidates.truncate(if is_safe { 1 } else { strategy.candidates });
    }

    /// The chance of winning after opening a cell; `None` if it is a risk that can tell nothing, or
    /// falls short of `floor`.
    fn weigh(
        &mut self,
        cell: Candidate,
        strategy: &Strategy,
        depth: usize,
        floor: f64,
    ) -> Option<f64> {
        let most = self.outlook.probe(cell.at)?;
        let (mut left, mut sum, mut last) = (cell.safety, 0.0, 0.0);
        for need in 0..=most {
            if self.is_spent() {
                return None;
            }
            let chance = self.outlook.chance_of(need);
            if chance == 0.0 {
                continue;
            }
            if chance > cell.safety - 1e-6 && cell.safety < 1.0 {
                return None;
            }
            last =
                self.value_of_outcome(strategy, if chance > strategy.likely { depth } else { 0 });
            self.ceiling = self.ceiling.max(last);
            (left, sum) = (left - chance, sum + chance * last);
            if left < UNLIKELY {
                break;
            }
            if sum + left * self.ceiling < floor {
                return None;
            }
        }
        Some(sum + left * last)
    }

    /// The chance of winning after the number that the outlook was last asked about.
    pub fn value_of_outcome(&mut self, strategy: &Strategy, depth: usize) -> f64 {
        let work = self.outlook.work;
        let next = self.outlook.outcome();
        if next.board.unknown_cells() == 0 {
            return 1.0;
        }
        if depth > 0 {
            let deeper = self.deeper.get_or_insert_default();
            if deeper.count(&next.board).is_some() {
                deeper.outlook.work += work;
                deeper.nominate(&Strategy { candidates: strategy.replies, ..*strategy });
                deeper.rank(strategy, depth - 1, 0.0);
                let (best, work) = (deeper.candidates.first(), deeper.outlook.work);
                let glance = || strategy.network.value(self.describer.describe(next));
                let value = best.map_or_else(glance, |best| best.value);
                self.outlook.work = work;
                return value;
            }
        }
        strategy.network.value(self.describer.describe(next))
    }
}

/// A glance at a cell: its safety, but for risk that must be run anyway, and its chance of clearing
/// its neighbours.
fn promise(cell: &CellInputs) -> f64 {
    let risk = (cell[RISK] - cell[PAIRED] / 2.0).max(0.0);
    ((1.0 - risk) * (1.0 + 0.15 * cell[ALL_CLEAR])).into()
}
