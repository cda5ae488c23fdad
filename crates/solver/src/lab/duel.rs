//! Two strategies on the same boards.
//!
//! They share a game until they first choose different cells, and only from there is it played
//! twice. Two things cut the noise without bias. Where the game is solved exactly, it scores its
//! chance of winning and is not played out. And each guess's luck is taken off: the difference
//! between surviving and the chance of that, times the position's fitted value.

use saolei_core::{Cell, Game, Layout, Move, Status};

use super::Variant;
use crate::Player;
use crate::logic::Logic;
use crate::play::chooser::Chooser;
use crate::play::strategy::Strategy;

/// Sums over games of the second strategy's score less the first's.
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

    /// The mean difference, and half the width of its 95% interval.
    pub fn difference(self) -> (f64, f64) {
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
            luck += self.luck(&game, cell).unwrap_or(0.0);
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
        let lookahead = &mut self.chooser.lookahead;
        let now = lookahead.outlook.count(self.logic.board())?;
        let at = now.board.at(cell);
        let group = now.groups.iter().find(|(group, _)| group.cells(&now.board).any(|c| c == at));
        let safety = 1.0 - group.map_or(now.interior_chance, |&(_, chance)| chance);
        lookahead.describer.prepare(&now.board);
        let value = self.referee.network.value(lookahead.describer.describe(now));
        let survives = f64::from(!game.layout()?.is_mine(cell));
        Some((survives - safety) * (value / safety).min(1.0))
    }
}
