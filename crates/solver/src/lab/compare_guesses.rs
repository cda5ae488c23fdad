//! Compares two strategies guess by guess.
//!
//! The second strategy plays the games. Wherever the first would guess differently, a fast player
//! rolls out both guesses on the same layouts, drawn from the position, and the difference counts
//! for the game. That has far less variance than comparing whole games, but misses any gain that
//! only the strategies' own later play would bring.

use saolei_core::{Cell, Game, Layout, Move, Rng};

use super::rollout_player::RolloutPlayer;
use super::statistics::Statistics;
use super::variant::Variant;
use crate::Player;
use crate::logic::Deducer;
use crate::play::strategy::{Search, Strategy};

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
        let training = Strategy { network, ..Strategy::for_training() };
        let strategy = training.with_search(Search { candidates: 4, ..training.search });
        Self {
            players: [first.player(), second.player()],
            deducer: Deducer::default(),
            rollout_player: RolloutPlayer::new(strategy),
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
                    let gains = self.rollout_player.gains(board, &cells, ROLLOUTS, rng)?;
                    *gain.get_or_insert(0.0) += gains[1].mean().0;
                }
                Some(second)
            });
        }
        gain.map_or(Statistics::SAME, Statistics::differing)
    }
}
