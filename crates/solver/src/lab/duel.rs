//! Two strategies on the same boards.
//!
//! They share a game until they first choose different cells, and only from there is it played
//! twice. Two things cut the noise without bias. Where the game is solved exactly, it scores its
//! chance of winning and is not played out. And each guess's luck is taken off: the fitted
//! value of what it led to, less the mean of that over all that it could have led to.

use saolei_core::{Cell, Game, Layout, Move, Status};

use super::Variant;
use crate::Player;
use crate::logic::Logic;
use crate::play::chooser::Chooser;
use crate::play::strategy::Strategy;

/// Sums over games of a score, or of the second strategy's less the first's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub games: f64,
    pub parted: f64,
    pub sum: f64,
    pub squares: f64,
}

impl Tally {
    pub fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            parted: self.parted + other.parted,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }

    /// The mean, and half the width of its 95% interval.
    pub fn mean(self) -> (f64, f64) {
        let mean = self.sum / self.games;
        (mean, 1.96 * ((self.squares / self.games - mean * mean) / self.games).sqrt())
    }
}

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
                let sum = scores[1] - scores[0];
                return Tally { games: 1.0, parted: 1.0, sum, squares: sum * sum };
            }
            cell = first;
        }
        Tally { games: 1.0, ..Tally::default() }
    }

    /// The first strategy's score alone.
    pub fn score(&mut self, layout: Layout, start: Cell) -> Tally {
        let game = Game::new(layout);
        self.logic.load(game.view());
        let sum = self.finish(0, game, start);
        Tally { games: 1.0, parted: 0.0, sum, squares: sum * sum }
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
        self.chooser.take_up(self.logic.board()).then_some(())?;
        Some(self.chooser.solve(&self.referee)?.win)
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
        lookahead.count(board)?;
        lookahead.describer.prepare(board);
        let shown = game.layout()?.number(cell).map(|number| number as i8 + board.need(at));
        let mut luck = 0.0;
        for need in 0..=lookahead.outlook.probe(at)? {
            let chance = lookahead.outlook.chance_of(need);
            if chance > 0.0 {
                let value = lookahead.value_of_outcome(&self.referee, 0);
                luck += (f64::from(shown == Some(need as i8)) - chance) * value;
            }
        }
        Some(luck)
    }
}
