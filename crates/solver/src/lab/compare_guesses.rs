//! Compares two strategies guess by guess.
//!
//! The second strategy plays the games. Wherever the first would guess differently, a fast player
//! rolls out both guesses on the same layouts, drawn from the position, and the difference counts
//! for the game. That has far less variance than comparing whole games, but misses any gain that
//! only the strategies' own later play would bring.

use std::collections::HashMap;

use saolei_core::{Cell, Game, Layout, Move, Rng};

use super::control_variate::ControlVariate;
use super::rollout::SampledLayout;
use super::statistics::Statistics;
use super::targets::TargetEstimator;
use super::variant::Variant;
use crate::Player;
use crate::board::{CellIndex, SolverBoard};
use crate::cancel::Cancel;
use crate::logic::Deducer;
use crate::play::guesser::Guesser;
use crate::play::strategy::Strategy;

/// The layouts on which each differing pair of guesses is rolled out.
const ROLLOUTS: usize = 40;

#[derive(Debug)]
pub struct GuessComparison {
    players: [Player; 2],
    deducer: Deducer,
    rollout_player: RolloutPlayer,
}

impl GuessComparison {
    pub fn new(first: Variant, second: Variant) -> Self {
        let Strategy { network, .. } = first.0;
        let strategy = Strategy { network, candidates: 4, ..Strategy::for_training() };
        let (guesser, deducer, seen) = Default::default();
        let rollout_player = RolloutPlayer {
            strategy,
            estimator: TargetEstimator::new(strategy),
            guesser,
            deducer,
            seen,
        };
        Self {
            players: [first.player(), second.player()],
            deducer: Deducer::default(),
            rollout_player,
        }
    }

    pub fn play(&mut self, layout: Layout, start: Cell, rng: &mut Rng) -> Statistics {
        let (mut game, mut gain) = (Game::new(layout), None);
        self.deducer.load(game.view());
        let mut next = Some(start);
        while let Some(cell) = next {
            game.apply(Move::Open(cell));
            if game.status().is_over() {
                break;
            }
            self.deducer.follow(&game);
            next = self.deducer.next_safe().or_else(|| {
                let cells =
                    self.players.each_mut().map(|p| p.guess_with(&self.deducer, game.view()));
                let (board, first, second) = (self.deducer.board(), cells[0]?, cells[1]?);
                if first != second {
                    let cells = [first, second].map(|cell| board.at(cell));
                    *gain.get_or_insert(0.0) += self.rollout_player.compare(board, cells, rng)?;
                }
                Some(second)
            });
        }
        gain.map_or(Statistics::SAME, Statistics::differing)
    }
}

/// Plays guesses to the end.
#[derive(Debug)]
struct RolloutPlayer {
    strategy: Strategy,
    estimator: TargetEstimator,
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
struct Rollout {
    board: SolverBoard,
    next: NextAction,
    luck: f64,
}

impl RolloutPlayer {
    /// What the second cell gains over the first.
    fn compare(
        &mut self,
        board: &SolverBoard,
        cells: [CellIndex; 2],
        rng: &mut Rng,
    ) -> Option<f64> {
        self.seen.clear();
        self.guesser.load(board, Cancel::NEVER).then_some(())?;
        let guesses =
            cells.map(|at| ControlVariate::of(at, &mut self.guesser.lookahead, &self.strategy));
        let start =
            |guess| Rollout { board: board.clone(), next: NextAction::Guess(guess), luck: 0.0 };
        let layouts = self.estimator.draw(board, ROLLOUTS, rng)?;
        let gains = layouts.iter().map(|layout| self.roll_out_pair(guesses.map(start), layout));
        Some(gains.sum::<Option<f64>>()? / ROLLOUTS as f64)
    }

    /// Plays both rollouts, always advancing the one with more unknown cells. It stops when both
    /// have ended, or when they reach the same position and so would end alike.
    fn roll_out_pair(&mut self, mut rollouts: [Rollout; 2], layout: &SampledLayout) -> Option<f64> {
        let guess = |rollout: &Rollout| match rollout.next {
            NextAction::Guess(guess) => Some(guess),
            NextAction::Score(_) => None,
        };
        loop {
            let live = rollouts.iter_mut().filter_map(|rollout| Some((guess(rollout)?, rollout)));
            let behind = live.max_by_key(|(_, rollout)| rollout.board.unknown_cells());
            let Some((guess_made, rollout)) = behind else { break };
            let need = layout.need(&rollout.board, guess_made.at);
            rollout.luck += guess_made.luck(need);
            rollout.next = NextAction::Score(0.0);
            if need.is_some() {
                layout.play(&mut self.deducer, &rollout.board, &[guess_made.at], usize::MAX);
                rollout.board.copy(self.deducer.board());
                rollout.next = self.next_action()?;
            }
            let are_live = rollouts.iter().all(|rollout| guess(rollout).is_some());
            if are_live && rollouts[0].board.states() == rollouts[1].board.states() {
                break;
            }
        }
        let [first, second] = rollouts.map(|rollout| match rollout.next {
            NextAction::Score(score) => score - rollout.luck,
            NextAction::Guess(_) => -rollout.luck,
        });
        Some(second - first)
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
