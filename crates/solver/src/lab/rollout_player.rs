//! Compares guesses by playing each of them to the end on the same layouts.

use std::collections::HashMap;

use saolei_core::Rng;

use super::control_variate::ControlVariate;
use super::rollout::SampledLayout;
use super::statistics::Statistics;
use crate::board::{CellIndex, SolverBoard};
use crate::cancel::Cancel;
use crate::count::Counter;
use crate::logic::Deducer;
use crate::play::guesser::Guesser;
use crate::play::strategy::Strategy;

#[derive(Debug)]
pub(super) struct RolloutPlayer {
    strategy: Strategy,
    counter: Counter,
    guesser: Guesser,
    deducer: Deducer,
    /// The next action in each position seen so far, by a hash of the board.
    seen: HashMap<u64, NextAction>,
}

/// How a rollout goes on from a position without a safe cell: it ends with a score, or guesses.
#[derive(Clone, Copy, Debug)]
enum NextAction {
    Score(f64),
    Guess(ControlVariate),
}

/// One rollout in progress.
#[derive(Clone)]
struct Rollout {
    board: SolverBoard,
    next: NextAction,
    luck: f64,
}

impl Rollout {
    fn guess(&self) -> Option<ControlVariate> {
        match self.next {
            NextAction::Guess(guess) => Some(guess),
            NextAction::Score(_) => None,
        }
    }

    /// Whether both are about to make the same guess in the same position, and so will end alike.
    fn has_met(&self, other: &Self) -> bool {
        self.guess().zip(other.guess()).is_some_and(|(own, others)| own.at == others.at)
            && self.board.states() == other.board.states()
    }

    fn score(&self) -> f64 {
        match self.next {
            NextAction::Score(score) => score - self.luck,
            NextAction::Guess(_) => -self.luck,
        }
    }
}

impl RolloutPlayer {
    pub fn new(strategy: Strategy) -> Self {
        let (counter, guesser, deducer, seen) = Default::default();
        Self { strategy, counter, guesser, deducer, seen }
    }

    /// What each of `cells` gains over the first of them, on `count` layouts drawn from `board`.
    pub fn gains(
        &mut self,
        board: &SolverBoard,
        cells: &[CellIndex],
        count: usize,
        rng: &mut Rng,
    ) -> Option<Vec<Statistics>> {
        self.seen.clear();
        self.guesser.load(board, Cancel::NEVER).then_some(())?;
        self.counter.count(board, Cancel::NEVER).ok()?;
        let start = |&at: &CellIndex| {
            let guess = ControlVariate::of(at, &mut self.guesser.lookahead, &self.strategy);
            Rollout { board: board.clone(), next: NextAction::Guess(guess), luck: 0.0 }
        };
        let starts: Vec<Rollout> = cells.iter().map(start).collect();
        let mut gains = vec![Statistics::default(); cells.len()];
        for _ in 0..count {
            let mut rollouts = starts.clone();
            self.roll_out(&mut rollouts, &SampledLayout::draw(board, &self.counter, rng))?;
            for (gain, rollout) in gains.iter_mut().zip(&rollouts) {
                *gain = gain.plus(Statistics::scored(rollout.score() - rollouts[0].score()));
            }
        }
        Some(gains)
    }

    /// Plays the rollouts until all have ended or all have met. It always advances the one with the
    /// most unknown cells, so that none runs past a position where another could meet it.
    fn roll_out(&mut self, rollouts: &mut [Rollout], layout: &SampledLayout) -> Option<()> {
        while !rollouts.iter().all(|rollout| rollout.has_met(&rollouts[0])) {
            let live = rollouts.iter().filter_map(|rollout| Some((rollout.guess()?, rollout)));
            let behind = live.max_by_key(|(_, rollout)| rollout.board.unknown_cells());
            let Some((guess, behind)) = behind.map(|(guess, rollout)| (guess, rollout.clone()))
            else {
                break;
            };
            let need = layout.need(&behind.board, guess.at);
            let mut next = NextAction::Score(0.0);
            if need.is_some() {
                layout.play(&mut self.deducer, &behind.board, &[guess.at], usize::MAX);
                next = self.next_action()?;
            }
            for rollout in rollouts.iter_mut().filter(|rollout| rollout.has_met(&behind)) {
                rollout.board.copy(self.deducer.board());
                (rollout.next, rollout.luck) = (next, rollout.luck + guess.luck(need));
            }
        }
        Some(())
    }

    fn next_action(&mut self) -> Option<NextAction> {
        let Self { strategy, guesser, deducer, seen, .. } = self;
        let board = deducer.board();
        if board.unknown_cells() == 0 {
            return Some(NextAction::Score(1.0));
        }
        let word = |at| (board.state(at) as u64) << 8 | u64::from(board.need(at) as u8);
        let hash = Rng::from_words((0..board.len()).map(word)).next_u64();
        if let Some(&next_action) = seen.get(&hash) {
            return Some(next_action);
        }
        guesser.load(board, Cancel::NEVER).then_some(())?;
        let next_action = match guesser.solve(strategy, Cancel::NEVER) {
            Some(solution) => NextAction::Score(solution.win),
            None => {
                let at = guesser.choose_given(None, strategy, Cancel::NEVER)?;
                NextAction::Guess(ControlVariate::of(at, &mut guesser.lookahead, strategy))
            }
        };
        seen.insert(hash, next_action);
        Some(next_action)
    }
}
