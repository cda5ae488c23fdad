//! Two strategies, guess by guess.
//!
//! The second plays the games. Wherever the first would guess otherwise, both guesses are played to
//! the end on the same layouts, drawn from the position, and the difference counts for the game. A
//! quick player plays those ends. That makes an audit far sharper than a duel of slow strategies,
//! but blind to a gain that only their own later play would bring.

use std::collections::HashMap;

use saolei_core::{Cell, Game, Layout, Move, Rng};

use super::judge::Judge;
use super::playout::Numbers;
use super::prospect::Prospect;
use super::tally::Tally;
use super::variant::Variant;
use crate::board::{At, Board};
use crate::cancel::Cancel;
use crate::logic::Logic;
use crate::play::chooser::Chooser;
use crate::play::strategy::Strategy;
use crate::{Effort, Player};

/// The layouts for each difference.
const TRIES: usize = 40;

#[derive(Debug)]
pub struct Audit {
    players: [Player; 2],
    logic: Logic,
    referee: Referee,
}

impl Audit {
    pub fn new(first: Variant, second: Variant) -> Self {
        let Strategy { network, .. } = first.0;
        let strategy = Strategy { network, candidates: 4, ..Strategy::of(Effort::Fast) };
        let (chooser, logic, seen) = Default::default();
        let referee = Referee { strategy, judge: Judge::new(strategy), chooser, logic, seen };
        Self { players: [first.player(), second.player()], logic: Logic::default(), referee }
    }

    pub fn play(&mut self, layout: Layout, start: Cell, rng: &mut Rng) -> Tally {
        let (mut game, mut gain) = (Game::new(layout), None);
        self.logic.load(game.view());
        let mut next = Some(start);
        while let Some(cell) = next {
            game.apply(Move::Open(cell));
            if game.status().is_over() {
                break;
            }
            self.logic.follow(&game);
            next = self.logic.next_safe().or_else(|| {
                let cells = self.players.each_mut().map(|p| p.guess_with(&self.logic, game.view()));
                let (board, first, second) = (self.logic.board(), cells[0]?, cells[1]?);
                if first != second {
                    let cells = [first, second].map(|cell| board.at(cell));
                    *gain.get_or_insert(0.0) += self.referee.compare(board, cells, rng)?;
                }
                Some(second)
            });
        }
        gain.map_or(Tally::ALIKE, Tally::parted)
    }
}

/// Plays guesses to the end.
#[derive(Debug)]
struct Referee {
    strategy: Strategy,
    judge: Judge,
    chooser: Chooser,
    logic: Logic,
    /// By a hash of the board.
    seen: HashMap<u64, Stall>,
}

/// What is next in a position without a safe cell.
#[derive(Clone, Copy, Debug)]
enum Stall {
    Score(f64),
    Guess(Prospect),
}

/// A game under way.
struct Path {
    board: Board,
    next: Stall,
    luck: f64,
}

impl Referee {
    /// What the second cell gains over the first.
    fn compare(&mut self, board: &Board, cells: [At; 2], rng: &mut Rng) -> Option<f64> {
        self.seen.clear();
        self.chooser.take_up(board, Cancel::NEVER).then_some(())?;
        let guesses = cells.map(|at| Prospect::of(at, &mut self.chooser.lookahead, &self.strategy));
        let start = |guess| Path { board: board.clone(), next: Stall::Guess(guess), luck: 0.0 };
        let layouts = self.judge.draw(board, TRIES, rng)?;
        let gains = layouts.iter().map(|numbers| self.race(guesses.map(start), numbers));
        Some(gains.sum::<Option<f64>>()? / TRIES as f64)
    }

    /// Moves the path that is behind until both end, or they meet and so will end alike.
    fn race(&mut self, mut paths: [Path; 2], numbers: &Numbers) -> Option<f64> {
        let guess = |path: &Path| match path.next {
            Stall::Guess(prospect) => Some(prospect),
            Stall::Score(_) => None,
        };
        loop {
            let live = paths.iter_mut().filter_map(|path| Some((guess(path)?, path)));
            let behind = live.max_by_key(|(_, path)| path.board.unknown_cells());
            let Some((prospect, path)) = behind else { break };
            let need = numbers.need(&path.board, prospect.at);
            path.luck += prospect.luck(need);
            path.next = Stall::Score(0.0);
            if need.is_some() {
                numbers.play(&mut self.logic, &path.board, &[prospect.at], usize::MAX);
                path.board.copy(self.logic.board());
                path.next = self.stall()?;
            }
            let are_live = paths.iter().all(|path| guess(path).is_some());
            if are_live && paths[0].board.states() == paths[1].board.states() {
                break;
            }
        }
        let [first, second] = paths.map(|path| match path.next {
            Stall::Score(score) => score - path.luck,
            Stall::Guess(_) => -path.luck,
        });
        Some(second - first)
    }

    fn stall(&mut self) -> Option<Stall> {
        let Self { strategy, chooser, logic, seen, .. } = self;
        let board = logic.board();
        if board.unknown_cells() == 0 {
            return Some(Stall::Score(1.0));
        }
        let word = |at| (board.state(at) as u64) << 8 | u64::from(board.need(at) as u8);
        let hash = Rng::from_words((0..board.len()).map(word)).next_u64();
        if let Some(&stall) = seen.get(&hash) {
            return Some(stall);
        }
        chooser.take_up(board, Cancel::NEVER).then_some(())?;
        let stall = match chooser.solve(strategy, Cancel::NEVER) {
            Some(solution) => Stall::Score(solution.win),
            None => {
                let at = chooser.choose_given(None, strategy, Cancel::NEVER)?;
                Stall::Guess(Prospect::of(at, &mut chooser.lookahead, strategy))
            }
        };
        seen.insert(hash, stall);
        Some(stall)
    }
}
