//! Two strategies on the same boards.
//!
//! They share a game until they first choose different cells, and only from there is it played
//! twice. Two things cut the noise without bias. Where the game is solved exactly, it scores its
//! chance of winning and is not played out. And each guess's luck is taken off: the fitted
//! value of what it led to, less the mean of that over all that it could have led to.

use saolei_core::{Cell, Game, Layout, Move, Status};

use super::prospect::Prospect;
use super::tally::Tally;
use super::variant::Variant;
use crate::Player;
use crate::cancel::Cancel;
use crate::logic::Logic;
use crate::play::chooser::Chooser;
use crate::play::strategy::Strategy;

#[derive(Debug)]
pub struct Duel {
    players: [Player; 2],
    /// A strategy whose endgame both players reach, and whose value measures their luck.
    referee: Strategy,
    chooser: Chooser,
    logic: Logic,
}

impl Duel {
    pub fn new(first: Variant, second: Variant) -> Self {
        let layouts = first.0.layouts.min(second.0.layouts);
        let referee = Strategy { layouts, budget: first.0.budget.min(second.0.budget), ..first.0 };
        let (chooser, logic) = Default::default();
        Self { players: [first.player(), second.player()], referee, chooser, logic }
    }

    pub fn play(&mut self, layout: Layout, start: Cell) -> Tally {
        let mut game = Game::new(layout);
        let mut cell = start;
        self.logic.load(game.view());
        while self.advance(&mut game, cell).is_none() {
            let cells = self.players.each_mut().map(|p| p.guess_with(&self.logic, game.view()));
            let [Some(first), Some(second)] = cells else { break };
            if first != second {
                let board = self.logic.board().clone();
                let scores = [(0, first), (1, second)].map(|(player, cell)| {
                    self.logic.resume(&board);
                    self.finish(player, game.clone(), cell)
                });
                return Tally::parted(scores[1] - scores[0]);
            }
            cell = first;
        }
        Tally::ALIKE
    }

    /// The first strategy's score alone.
    pub fn score(&mut self, layout: Layout, start: Cell) -> Tally {
        let game = Game::new(layout);
        self.logic.load(game.view());
        Tally::scored(self.finish(0, game, start))
    }

    /// Opens `cell` and all that is then safe. Returns the score if the game is decided or solved.
    fn advance(&mut self, game: &mut Game, cell: Cell) -> Option<f64> {
        let mut next = Some(cell);
        while let Some(cell) = next {
            game.apply(Move::Open(cell));
            if game.status().is_over() {
                return Some(f64::from(game.status() == Status::Won));
            }
            self.logic.follow(game);
            next = self.logic.next_safe();
        }
        self.chooser.take_up(self.logic.board(), Cancel::NEVER).then_some(())?;
        Some(self.chooser.solve(&self.referee, Cancel::NEVER)?.win)
    }

    fn finish(&mut self, player: usize, mut game: Game, mut cell: Cell) -> f64 {
        let mut luck = 0.0;
        loop {
            // The first click is promised more than the view shows.
            if game.view().opened() > 0 {
                luck += self.luck(&game, cell).unwrap_or(0.0);
            }
            if let Some(score) = self.advance(&mut game, cell) {
                return score - luck;
            }
            match self.players[player].guess_with(&self.logic, game.view()) {
                Some(next) => cell = next,
                None => return -luck,
            }
        }
    }

    /// What the player gains by chance in opening `cell`; on average, nothing.
    fn luck(&mut self, game: &Game, cell: Cell) -> Option<f64> {
        let (board, lookahead) = (self.logic.board(), &mut self.chooser.lookahead);
        let at = board.at(cell);
        lookahead.count(board, Cancel::NEVER)?;
        let need = game.layout()?.number(cell).map(|number| (number as i8 + board.need(at)) as u8);
        Some(Prospect::of(at, lookahead, &self.referee).luck(need))
    }
}
