//! Generates training samples by self-play.
//!
//! At each guess, a few candidates are rolled out on the same few layouts, drawn from the position.
//! A rollout that needs another guess at once scores what the look-ahead gives it. Any other is
//! played on for a while, and scores the network's value there. Playing on to the next guess would
//! bury the difference between the candidates in noise from distant parts of the board. Some
//! positions between guesses are samples too, so that the network learns to value those.

use saolei_core::{FirstClick, Layout, Rng, Spec};

use super::rollout::SampledLayout;
use super::targets::TargetEstimator;
use super::variant::Variant;
use crate::Player;
use crate::board::{CellIndex, CellState, SolverBoard};
use crate::cancel::Cancel;
use crate::logic::Deducer;
use crate::play::features::Features;
use crate::play::guesser::Guesser;
use crate::play::lookahead::{Lookahead, NO_DEEPENING};
use crate::play::policy::{Candidate, PolicyCell, heuristic, sort};
use crate::play::strategy::{Search, Strategy};

/// The candidates rolled out at a guess, the layouts for each, and the cells opened in a rollout.
const CANDIDATES: usize = 4;
const LAYOUTS: usize = 20;
const HORIZON: usize = 24;
/// One in this many positions between guesses becomes a sample, from this many rollouts of this
/// length. They are longer, so that the network's errors do not build up along a game.
const SAMPLE_EVERY: usize = 3;
const ROLLOUTS: usize = 6;
const LONG_HORIZON: usize = 100;

/// A position and the value that it should have.
#[derive(Clone, Debug)]
pub(super) struct ValueTarget {
    pub features: Features,
    pub target: f32,
    /// The number of rollouts behind the target.
    pub weight: f32,
    /// Which of the sample's candidates leads here, and with what chance.
    pub choice: usize,
    pub chance: f32,
}

/// A cell, and the factor by which the policy head should correct the heuristic for it.
#[derive(Clone, Debug)]
pub(super) struct PolicyTarget {
    pub policy_cell: PolicyCell,
    pub target: f32,
}

/// A position, with policy targets for some of its cells.
#[derive(Clone, Debug)]
pub(super) struct PolicySample {
    pub features: Features,
    pub targets: Vec<PolicyTarget>,
}

/// Either one position, or all that the candidates for one guess could lead to. Those are trained
/// together, since their differences decide the guess.
#[derive(Clone, Debug)]
pub(super) struct TrainingSample {
    pub positions: Vec<ValueTarget>,
    pub choices: usize,
    /// The position in which the guess is made, and some of its cells.
    pub policy: Option<PolicySample>,
}

#[derive(Debug)]
pub(super) struct SelfPlay {
    strategy: Strategy,
    guesser: Guesser,
    estimator: TargetEstimator,
}

impl SelfPlay {
    pub fn new(Variant(strategy): Variant) -> Self {
        // Its own settings, so that tuning an effort does not change the weights.
        let search = Search {
            candidates: 5,
            margin: 0.15,
            finalists: 1,
            finalist_margin: 0.0,
            ..strategy.search
        };
        let strategy = Strategy {
            endgame_layouts: 400,
            endgame_budget: 100_000,
            ..strategy.with_search(search)
        };
        Self { strategy, guesser: Guesser::default(), estimator: TargetEstimator::new(strategy) }
    }

    /// The samples from one game.
    pub fn play_game(&mut self, spec: Spec, rule: FirstClick, seed: u64) -> Vec<TrainingSample> {
        let (mut rng, mut deducer, mut samples) = (Rng::new(seed), Deducer::default(), Vec::new());
        let start = Player::start(spec, rule);
        deducer.reset(spec);
        let mut board = deducer.board().clone();
        let layout = SampledLayout::of(&board, &Layout::random(spec, rule, start, &mut rng));
        let mut cells = vec![board.at(start)];
        while cells.iter().all(|&at| layout.need(&board, at).is_some()) {
            layout.play(&mut deducer, &board, &cells, HORIZON);
            if deducer.board().unknown_cells() == 0
                || !self.guesser.load(deducer.board(), Cancel::NEVER)
            {
                break;
            }
            board.copy(&self.guesser.lookahead.counter.current().board);
            cells = board.cells_in(CellState::Safe).collect();
            if cells.is_empty() || rng.below(SAMPLE_EVERY) == 0 {
                samples.extend(self.position_sample(&board, &mut rng));
            }
            if cells.is_empty() {
                let Some(guess) = self.guess(&board, &mut rng, &mut samples) else { break };
                cells.push(guess);
            }
        }
        samples
    }

    /// A sample of the position itself.
    fn position_sample(&mut self, board: &SolverBoard, rng: &mut Rng) -> Option<TrainingSample> {
        (board.unknown_cells() > 0).then_some(())?;
        let layouts = self.estimator.draw(board, ROLLOUTS, rng)?;
        let target = self.estimator.target(board, layouts.iter(), LONG_HORIZON)? as f32;
        let Lookahead { counter, extractor, .. } = &mut self.guesser.lookahead;
        let features = extractor.prepare_and_extract(counter.current()).clone();
        let position =
            ValueTarget { features, target, weight: ROLLOUTS as f32, choice: 0, chance: 0.0 };
        Some(TrainingSample { positions: vec![position], choices: 1, policy: None })
    }

    fn guess(
        &mut self,
        board: &SolverBoard,
        rng: &mut Rng,
        samples: &mut Vec<TrainingSample>,
    ) -> Option<CellIndex> {
        self.guesser.load(board, Cancel::NEVER).then_some(())?;
        if let Some(at) = self.guesser.by_rule(&self.strategy, Cancel::NEVER) {
            return Some(at);
        }
        let (mut cells, policy) = self.policy_sample(rng);
        let best = cells.first()?.at;
        // The first few positions recur so often that a share of them is enough.
        if board.cells_in(CellState::Open).count() > 3 || rng.below(3) == 0 {
            thin_out(&mut cells, 2, CANDIDATES, rng);
            let positions = self.compare(board, &cells, rng)?;
            samples.push(TrainingSample { positions, choices: cells.len(), policy: Some(policy) });
        }
        Some(best)
    }

    /// Evaluates the policy's first choices and some others. Returns them best first, and their
    /// policy targets.
    fn policy_sample(&mut self, rng: &mut Rng) -> (Vec<Candidate>, PolicySample) {
        let lookahead = &mut self.guesser.lookahead;
        lookahead.list_candidates(&self.strategy);
        let mut cells = lookahead.candidates.clone();
        thin_out(&mut cells, 12, 18, rng);
        thin_out(&mut cells, 4, 10, rng);
        let Lookahead { counter, extractor, .. } = &*lookahead;
        let features = extractor.features().clone();
        let policy_cells: Vec<_> = cells
            .iter()
            .map(|cell| PolicyCell::of(&counter.current().board, extractor, cell.at))
            .collect();
        let (mut evaluated, mut targets) = (Vec::new(), Vec::new());
        for (cell, policy_cell) in cells.into_iter().zip(policy_cells) {
            if let Some(value) =
                lookahead.evaluate(cell, &self.strategy, NO_DEEPENING, 0.0, Cancel::NEVER)
            {
                evaluated.push(Candidate { value, ..cell });
                targets.push(PolicyTarget {
                    target: (value / heuristic(&policy_cell.inputs)) as f32,
                    policy_cell,
                });
            }
        }
        let mean = targets.iter().map(|cell| cell.target).sum::<f32>() / targets.len() as f32;
        targets.iter_mut().for_each(|cell| cell.target /= mean);
        sort(&mut evaluated);
        (evaluated, PolicySample { features, targets })
    }

    /// What each of `cells` leads to, on the same layouts.
    fn compare(
        &mut self,
        board: &SolverBoard,
        cells: &[Candidate],
        rng: &mut Rng,
    ) -> Option<Vec<ValueTarget>> {
        let layouts = self.estimator.draw(board, LAYOUTS, rng)?;
        let lookahead = &mut self.guesser.lookahead;
        let mut positions = Vec::new();
        for (choice, &Candidate { at, .. }) in cells.iter().enumerate() {
            for need in 0..=lookahead.counter.probe(at, Cancel::NEVER)? {
                let fitting = layouts.iter().filter(|layout| layout.need(board, at) == Some(need));
                let weight = fitting.clone().count() as f32;
                if weight == 0.0 {
                    continue;
                }
                let chance = lookahead.counter.chance_of(need, Cancel::NEVER) as f32;
                let next =
                    (chance > 0.0).then(|| lookahead.counter.outcome(Cancel::NEVER)).flatten()?;
                if next.board.unknown_cells() > 0 {
                    let features = lookahead.extractor.extract(next).clone();
                    let target = self.estimator.target(&next.board, fitting, HORIZON)? as f32;
                    positions.push(ValueTarget { features, target, weight, choice, chance });
                }
            }
        }
        Some(positions)
    }
}

/// Keeps the `first` cells, and others at random up to `total`.
fn thin_out(cells: &mut Vec<Candidate>, first: usize, total: usize, rng: &mut Rng) {
    while cells.len() > total {
        cells.remove(first + rng.below(cells.len() - first));
    }
}
