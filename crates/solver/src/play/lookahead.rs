//! An expectimax search: evaluates a guess by the value of each position that it may lead to.

use super::features::FeatureExtractor;
use super::network::Activations;
use super::policy::{Candidate, list_candidates, sort};
use super::strategy::{Search, Strategy};
use crate::board::{CellIndex, CellState, SolverBoard};
use crate::cancel::Cancel;
use crate::count::{CountedPosition, IncrementalCounter};

/// Once the remaining numbers of a cell are together less likely than this, they are given the
/// value of the last one evaluated.
const UNLIKELY: f64 = 0.01;

/// A threshold for deepening that no outcome reaches, so that the search stays one guess deep.
pub(crate) const NO_DEEPENING: f64 = f64::INFINITY;

/// At a deeper level, a candidate is skipped if its policy score is this share below the best.
const DEEPER_MARGIN: f64 = 0.04;

/// Each pass of the deeper search follows outcomes that are this many times less likely.
const PASS_FACTOR: f64 = 5.0;

/// What the network costs for each cell, in the units of counting.
const WORK_PER_CELL: usize = 100;

/// One level of the search: a position, and its candidates.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lookahead {
    pub counter: IncrementalCounter,
    pub extractor: FeatureExtractor,
    pub activations: Activations,
    pub candidates: Vec<Candidate>,
    /// The greatest value of an outcome so far, taken as a bound on the others.
    ceiling: f64,
    deeper: Option<Box<Lookahead>>,
}

impl Lookahead {
    /// Counts a board on which all that is certain is settled; `None` if it is too large to search.
    pub fn count(&mut self, board: &SolverBoard, cancel: Cancel) -> Option<&CountedPosition> {
        self.counter.count(board, cancel)
    }

    /// The best cell of the counted position; `None` if no cell gives information.
    pub fn choose(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<CellIndex> {
        let strategy = &strategy.for_board(&self.counter.current().board);
        self.list_candidates(strategy);
        self.clear_favourite(strategy, cancel)
            .or_else(|| Some(self.best_listed(strategy, cancel)?.at))
    }

    /// The best of the listed candidates with its value, after a deeper search if it is a close call.
    pub fn best_listed(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<Candidate> {
        self.rank(strategy, NO_DEEPENING, strategy.search.finalist_margin, cancel);
        let mut best = *self.candidates.first()?;
        let (mut margin, mut deepen_above) =
            (strategy.search.finalist_margin, strategy.search.deepen_above);
        for passes_left in (0..strategy.search.passes).rev() {
            self.candidates.retain(|candidate| candidate.value >= best.value * (1.0 - margin));
            self.candidates.truncate(strategy.search.finalists);
            if self.candidates.len() == 1 {
                break;
            }
            margin *= 0.6;
            self.rank(strategy, deepen_above, if passes_left == 0 { 0.0 } else { margin }, cancel);
            let Some(&first) = self.candidates.first().filter(|_| !self.is_spent(strategy)) else {
                break;
            };
            (best, deepen_above) = (first, deepen_above / PASS_FACTOR);
        }
        Some(best)
    }

    /// The first candidate, if no other is close enough to be evaluated and it gives information.
    fn clear_favourite(&mut self, strategy: &Strategy, cancel: Cancel) -> Option<CellIndex> {
        let &[first, second, ..] = &self.candidates[..] else { return None };
        (second.value < first.value * (1.0 - strategy.search.margin)).then_some(())?;
        let work = self.counter.work;
        let most = self.counter.probe(first.at, cancel)?;
        let chance = (0..=most).map(|need| self.counter.chance_of(need, cancel)).find(|&p| p > 0.0);
        self.counter.work = work;
        chance.is_some_and(|chance| chance <= first.safety - 1e-6).then_some(first.at)
    }

    /// The best of the cells of a 50/50; `None` if none gives information.
    pub fn best_of_fifty_fifty(
        &mut self,
        cells: impl Iterator<Item = CellIndex>,
        strategy: &Strategy,
        cancel: Cancel,
    ) -> Option<CellIndex> {
        self.extractor.prepare(&self.counter.current().board);
        self.candidates.clear();
        self.candidates.extend(cells.map(|at| Candidate { at, safety: 0.5, value: 0.0 }));
        self.rank(strategy, NO_DEEPENING, 0.0, cancel);
        Some(self.candidates.first()?.at)
    }

    /// Lists the candidates, most promising first.
    pub fn list_candidates(&mut self, strategy: &Strategy) {
        let Self { counter, extractor, activations, candidates, .. } = self;
        list_candidates(counter.current(), strategy.network, extractor, activations, candidates);
    }

    /// Evaluates the leading candidates that give information and keeps those, best first. One that
    /// falls more than the share `slack` behind the best may get only an upper bound.
    pub fn rank(&mut self, strategy: &Strategy, deepen_above: f64, slack: f64, cancel: Cancel) {
        let (mut best, mut evaluated, mut least_score) = (0.0_f64, 0, 0.0);
        self.ceiling = 0.0;
        for index in 0..self.candidates.len() {
            let cell = self.candidates[index];
            if evaluated == strategy.search.candidates || cell.value < least_score {
                break;
            }
            if let Some(value) =
                self.evaluate(cell, strategy, deepen_above, best * (1.0 - slack), cancel)
            {
                if evaluated == 0 {
                    least_score = cell.value * (1.0 - strategy.search.margin);
                }
                self.candidates[evaluated] = Candidate { value, ..cell };
                (best, evaluated) = (best.max(value), evaluated + 1);
            }
        }
        self.candidates.truncate(evaluated);
        sort(&mut self.candidates);
    }

    fn is_spent(&self, strategy: &Strategy) -> bool {
        self.counter.work > strategy.search.budget
    }

    /// The chance of winning after opening `cell`. Once that is sure to be below `floor`, it
    /// returns an upper bound instead. `None` if the cell is a risk that gives no information.
    /// Outcomes with a chance above `deepen_above` are searched deeper.
    pub fn evaluate(
        &mut self,
        cell: Candidate,
        strategy: &Strategy,
        deepen_above: f64,
        floor: f64,
        cancel: Cancel,
    ) -> Option<f64> {
        let most = self.counter.probe(cell.at, cancel)?;
        let (mut left, mut sum, mut last) = (cell.safety, 0.0, 0.0);
        for need in 0..=most {
            if self.is_spent(strategy) || cancel.poll() {
                return None;
            }
            let chance = self.counter.chance_of(need, cancel);
            if chance == 0.0 {
                continue;
            }
            if chance > cell.safety - 1e-6 && cell.safety < 1.0 {
                return None;
            }
            last = self.value_of_outcome(strategy, deepen_above / chance, cancel);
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

    /// The chance of winning after opening `at`. Unlike [`Lookahead::evaluate`] it takes no short
    /// cuts, and also values a cell that gives no information.
    pub fn value_of_guess(
        &mut self,
        at: CellIndex,
        strategy: &Strategy,
        cancel: Cancel,
    ) -> Option<f64> {
        self.extractor.prepare(&self.counter.current().board);
        let mut sum = 0.0;
        for need in 0..=self.counter.probe(at, cancel)? {
            let chance = self.counter.chance_of(need, cancel);
            if chance > 0.0 {
                sum += chance
                    * self.value_of_outcome(
                        strategy,
                        strategy.search.deepen_above / chance,
                        cancel,
                    );
            }
        }
        Some(sum)
    }

    /// The chance of winning in the outcome that [`IncrementalCounter::chance_of`] was last asked
    /// about. If `deepen_above` is below 1, the search goes on to the outcomes that have at least
    /// that chance from here.
    pub fn value_of_outcome(
        &mut self,
        strategy: &Strategy,
        deepen_above: f64,
        cancel: Cancel,
    ) -> f64 {
        let mut work = self.counter.work;
        let Some(next) = self.counter.outcome(cancel) else { return 0.0 };
        if next.board.unknown_cells() == 0 {
            return 1.0;
        }
        let mut searched = None;
        if deepen_above < 1.0 && deepen_above * safe_cell_penalty(&next.board) < 1.0 {
            let deeper = self.deeper.get_or_insert_default();
            if deeper.count(&next.board, cancel).is_some() {
                deeper.counter.work += work;
                let candidates = strategy.search.deeper_candidates;
                let strategy = &strategy.with_search(Search {
                    candidates,
                    margin: DEEPER_MARGIN,
                    ..strategy.search
                });
                deeper.list_candidates(strategy);
                deeper.rank(strategy, deepen_above, 0.0, cancel);
                (searched, work) = (deeper.candidates.first(), deeper.counter.work);
            }
        }
        let value = searched.map(|best| best.value).unwrap_or_else(|| {
            let features = self.extractor.extract(next);
            work += WORK_PER_CELL * features.unknown.len() + next.board.len();
            strategy.network.value(features, &mut self.activations)
        });
        self.counter.work = work;
        value
    }
}

/// A factor that makes a deeper search rarer where many cells are safe, since opening just one of
/// them says little about the position.
fn safe_cell_penalty(board: &SolverBoard) -> f64 {
    let safe = board.cells_in(CellState::Safe).filter(|&at| board.unknown(at) != 0).count();
    (safe.max(1) + 1) as f64 / 2.0
}
