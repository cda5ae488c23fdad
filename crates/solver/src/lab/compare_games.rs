//! Compares two strategies by whole games on the same boards.
//!
//! They share a game until they first choose different cells, and only from there is it played
//! twice. Two things reduce the variance without bias. A position that is solved exactly scores its
//! chance of winning and is not played out. And each guess's luck is subtracted, as a [control
//! variate](super::control_variate).

use saolei_core::{Cell, Game, Layout, Move, Status};

use super::control_variate::ControlVariate;
use super::statistics::Statistics;
use super::variant::Variant;
use crate::Player;
use crate::cancel::Cancel;
use crate::logic::Deducer;
use crate::play::guesser::Guesser;
use crate::play::strategy::Strategy;

#[derive(Debug)]
pub struct GameComparison {
    players: [Player; 2],
    /// A strategy with an endgame limit that both players share. Its network measures their luck.
    baseline: Strategy,
    guesser: Guesser,
    deducer: Deducer,
}

impl GameComparison {
    pub fn new(first: Variant, second: Variant) -> Self {
        let endgame_layouts = first.0.endgame_layouts.min(second.0.endgame_layouts);
        let baseline = Strategy {
            endgame_layouts,
            endgame_budget: first.0.endgame_budget.min(second.0.endgame_budget),
            ..first.0
        };
        let (guesser, deducer) = Default::default();
        Self { players: [first.player(), second.player()], baseline, guesser, deducer }
    }

    pub fn play(&mut self, layout: Layout, start: Cell) -> Statistics {
        let mut game = Game::new(layout);
        let mut cell = start;
        self.deducer.load(game.view());
        while self.advance(&mut game, cell).is_none() {
            let cells = self.players.each_mut().map(|p| p.guess_with(&self.deducer, game.view()));
            let [Some(first), Some(second)] = cells else { break };
            if first != second {
                let board = self.deducer.board().clone();
                let scores = [(0, first), (1, second)].map(|(player, cell)| {
                    self.deducer.resume(&board);
                    self.finish(player, game.clone(), cell)
                });
                return Statistics::differing(scores[1] - scores[0]);
            }
            cell = first;
        }
        Statistics::SAME
    }

    /// The first strategy's score alone.
    pub fn score(&mut self, layout: Layout, start: Cell) -> Statistics {
        let game = Game::new(layout);
        self.deducer.load(game.view());
        Statistics::scored(self.finish(0, game, start))
    }

    /// Opens `cell` and all that is then safe. Returns the score if the game is decided or solved.
    fn advance(&mut self, game: &mut Game, cell: Cell) -> Option<f64> {
        let mut next = Some(cell);
        while let Some(cell) = next {
            game.apply(Move::Open(cell));
            if game.status().is_over() {
                return Some(f64::from(game.status() == Status::Won));
            }
            self.deducer.follow(game);
            next = self.deducer.next_safe();
        }
        self.guesser.load(self.deducer.board(), Cancel::NEVER).then_some(())?;
        Some(self.guesser.solve(&self.baseline, Cancel::NEVER)?.win)
    }

    fn finish(&mut self, player: usize, mut game: Game, mut cell: Cell) -> f64 {
        let mut luck = 0.0;
        loop {
            // The first click is protected, which the view does not show, so its luck cannot be
            // computed.
            if game.view().opened() > 0 {
                luck += self.luck(&game, cell).unwrap_or(0.0);
            }
            if let Some(score) = self.advance(&mut game, cell) {
                return score - luck;
            }
            match self.players[player].guess_with(&self.deducer, game.view()) {
                Some(next) => cell = next,
                None => return -luck,
            }
        }
    }

    /// The luck of opening `cell` in this game. Its expectation is 0.
    fn luck(&mut self, game: &Game, cell: Cell) -> Option<f64> {
        let (board, lookahead) = (self.deducer.board(), &mut self.guesser.lookahead);
        let at = board.at(cell);
        lookahead.count(board, Cancel::NEVER)?;
        let need = game.layout()?.number(cell).map(|number| (number as i8 + board.need(at)) as u8);
        Some(ControlVariate::of(at, lookahead, &self.baseline).luck(need))
    }
}
