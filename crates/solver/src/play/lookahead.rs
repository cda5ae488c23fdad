//! Weighs a guess by the value of each position that it may lead to.

use super::features::Describer;
use super::scout::{Candidate, nominate, sort};
use super::strategy::Strategy;
use super::value::Pass;
use crate::board::{At, Board, State};
use crate::cancel::Cancel;
use crate::count::{Outlook, Position};

/// Once the numbers left are together less likely than this, they are valued like the last one.
const UNLIKELY: f64 = 0.01;

/// No outcome is as likely as this, so none is looked into.
pub(crate) const GLANCE: f64 = f64::INFINITY;

/// A reply is not weighed if its promise is this share behind that of the first.
const REPLY_MARGIN: f64 = 0.04;

/// The budget for one guess, in the work of counting, and what the value spends of it on a cell.
const MAX_WORK: usize = 8_000_000;
const WORK_PER_CELL: usize = 100;

/// One level of the search: a position, and its candidates.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lookahead {
    pub outlook: Outlook,
    pub describer: Describer,
    pub pass: Pass,
    pub candidates: Vec<Candidate>,
    /// The greatest value of an outcome so far, taken as a bound on the others.
    ceiling: f64,
    deeper: Option<Box<Lookahead>>,
}

impl Lookahead {
    /// Counts a board on which all that is certain is settled; `None` if it cannot be looked into.
    pub fn count(&mut self, board: &Board, cancel: Cancel) -> Option<&Position> {
        self.outlook.count(board, cancel)
    }

    /// The best cell of the position counted, after a deeper search if it is a close call; `None` if
    /// no cell can tell anything.
    pub fn best(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<Candidate> {
        self.nominate(strategy);
        self.rank(strategy, GLANCE, strategy.close, cancel);
        let best = *self.candidates.first()?;
        self.candidates.retain(|candidate| candidate.value >= best.value * (1.0 - strategy.close));
        self.candidates.truncate(strategy.finalists);
        if self.candidates.len() == 1 {
            return Some(best);
        }
        self.rank(strategy, strategy.likely, 0.0, cancel);
        Some(self.candidates.first().copied().filter(|_| !self.is_spent()).unwrap_or(best))
    }

    /// The best of the cells of a 50/50; `None` if none can tell anything.
    pub fn best_of_toss(
        &mut self,
        cells: impl Iterator<Item = At>,
        strategy: &Strategy,
        cancel: Cancel,
    ) -> Option<At> {
        self.describer.prepare(&self.outlook.now().board);
        self.candidates.clear();
        self.candidates.extend(cells.map(|at| Candidate { at, safety: 0.5, value: 0.0 }));
        self.rank(strategy, GLANCE, 0.0, cancel);
        Some(self.candidates.first()?.at)
    }

    /// Lists the candidates, most promising first.
    pub fn nominate(&mut self, strategy: &Strategy) {
        let Self { outlook, describer, pass, candidates, .. } = self;
        nominate(outlook.now(), strategy.network, describer, pass, candidates);
    }

    /// Weighs the first candidates that can tell something, and keeps those, best first. One that
    /// falls more than the share `slack` behind may get no more than a bound.
    pub fn rank(&mut self, strategy: &Strategy, likely: f64, slack: f64, cancel: Cancel) {
        let (mut best, mut weighed, mut least_promise) = (0.0_f64, 0, 0.0);
        self.ceiling = 0.0;
        for index in 0..self.candidates.len() {
            let cell = self.candidates[index];
            if weighed == strategy.candidates || cell.value < least_promise {
                break;
            }
            if let Some(value) = self.weigh(cell, strategy, likely, best * (1.0 - slack), cancel) {
                if weighed == 0 {
                    least_promise = cell.value * (1.0 - strategy.margin);
                }
                self.candidates[weighed] = Candidate { value, ..cell };
                (best, weighed) = (best.max(value), weighed + 1);
            }
        }
        self.candidates.truncate(weighed);
        sort(&mut self.candidates);
    }

    fn is_spent(&self) -> bool {
        self.outlook.work > MAX_WORK
    }

    /// The chance of winning after opening a cell or, if that falls short of `floor`, a bound that
    /// does too. `None` if it is a risk that can tell nothing. Positions with a chance above `likely`
    /// are searched on.
    pub fn weigh(
        &mut self,
        cell: Candidate,
        strategy: &Strategy,
        likely: f64,
        floor: f64,
        cancel: Cancel,
    ) -> Option<f64> {
        let most = self.outlook.probe(cell.at, cancel)?;
        let (mut left, mut sum, mut last) = (cell.safety, 0.0, 0.0);
        for need in 0..=most {
            if self.is_spent() || cancel.poll() {
                return None;
            }
            let chance = self.outlook.chance_of(need, cancel);
            if chance == 0.0 {
                continue;
            }
            if chance > cell.safety - 1e-6 && cell.safety < 1.0 {
                return None;
            }
            last = self.value_of_outcome(strategy, likely / chance, cancel);
            self.ceiling = self.ceiling.max(last);
            (left, sum) = (left - chance, sum + chance * last);
            if left < UNLIKELY {
                break;
            }
            if sum + left * self.ceiling < floor {
                return Some(sum + left * self.ceiling);
            }
        }
        Some(sum + left * last)
    }

    /// The chance of winning after the number that the outlook was last asked about. It is searched
    /// on, to the outcomes that have the chance `likely` from there.
    pub fn value_of_outcome(&mut self, strategy: &Strategy, likely: f64, cancel: Cancel) -> f64 {
        let mut work = self.outlook.work;
        let Some(next) = self.outlook.outcome(cancel) else { return 0.0 };
        if next.board.unknown_cells() == 0 {
            return 1.0;
        }
        let mut searched = None;
        if likely < 1.0 && likely * crowding(&next.board) < 1.0 {
            let deeper = self.deeper.get_or_insert_default();
            if deeper.count(&next.board, cancel).is_some() {
                deeper.outlook.work += work;
                let strategy =
                    &Strategy { candidates: strategy.replies, margin: REPLY_MARGIN, ..*strategy };
                deeper.nominate(strategy);
                deeper.rank(strategy, likely, 0.0, cancel);
                (searched, work) = (deeper.candidates.first(), deeper.outlook.work);
            }
        }
        let value = searched.map(|best| best.value).unwrap_or_else(|| {
            let features = self.describer.describe(next);
            work += WORK_PER_CELL * features.unknown.len() + next.board.len();
            strategy.network.value(features, &mut self.pass)
        });
        self.outlook.work = work;
        value
    }
}

/// The more cells are safe, the less there is to learn from opening one of them.
fn crowding(board: &Board) -> f64 {
    let safe = board.cells_in(State::Safe).filter(|&at| board.unknown(at) != 0).count();
    (safe.max(1) + 1) as f64 / 2.0
}
