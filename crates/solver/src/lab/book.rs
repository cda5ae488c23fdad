//! Makes the opening book: finds the common early positions, and tries each candidate in them on
//! many layouts.

use std::collections::BTreeMap;

use saolei_core::{Cell, FirstClick, Game, Layout, Move, Rng, Spec, View};

use super::{Teacher, Variant};
use crate::Player;
use crate::logic::Logic;
use crate::play::book::Opening;

/// An early position, and the share of games that reach it.
#[derive(Clone, Debug)]
pub struct Page {
    view: View,
    opening: Opening,
    pub share: f64,
    /// What the player guesses there so far.
    guess: Cell,
}

/// The early positions in which the player makes its guess number `guess`, counted from 1 after
/// the first click, in the games of seeds below `games`.
pub fn pages(
    variant: Variant,
    spec: Spec,
    rule: FirstClick,
    guess: usize,
    games: u64,
) -> Vec<Page> {
    let (mut player, mut logic, start) =
        (variant.player(), Logic::default(), Player::start(spec, rule));
    let mut reach = |seed| {
        let mut game = Game::new(Layout::random(spec, rule, start, &mut Rng::new(seed)));
        logic.reset(spec);
        let (mut cell, mut guesses) = (start, 0);
        loop {
            game.apply(Move::Open(cell));
            let opening = Opening::of(game.view()).filter(|_| !game.status().is_over())?;
            logic.follow(&game);
            cell = logic.next_safe().or_else(|| {
                guesses += 1;
                player.guess_with(&logic, game.view())
            })?;
            if guesses == guess {
                return Some(Page { view: game.view().clone(), opening, share: 0.0, guess: cell });
            }
        }
    };
    let mut pages = BTreeMap::new();
    for page in (0..games).filter_map(&mut reach) {
        pages.entry(page.opening).or_insert(page).share += 1.0 / games as f64;
    }
    pages.into_values().collect()
}

impl Page {
    /// Halves the candidates round by round, with `tries` layouts a round in all. Returns the
    /// book's line for the winner, and what that seems to gain over the guess so far.
    pub fn study(&self, teacher: &mut Teacher, tries: usize) -> Option<(String, f64)> {
        let (mut logic, mut rng) = (Logic::default(), Rng::new(0));
        logic.load(&self.view);
        logic.exhaust();
        let board = logic.board();
        let incumbent = board.at(self.guess);
        let mut field: Vec<_> = teacher.shortlist(board).into_iter().map(|at| (at, 0.0)).collect();
        field.retain(|&(at, _)| at != incumbent);
        let (mut to_beat, mut spent) = (0.0, 0.0);
        loop {
            let each = tries / (field.len() + 1);
            to_beat += teacher.appraise(board, incumbent, each, &mut rng)? * each as f64;
            for (at, sum) in &mut field {
                *sum += teacher.appraise(board, *at, each, &mut rng)? * each as f64;
            }
            spent += each as f64;
            field.sort_by(|a, b| b.1.total_cmp(&a.1));
            if field.len() <= 1 {
                break;
            }
            field.truncate(field.len() / 2);
        }
        let challenger = field.first().copied().filter(|&(_, sum)| sum > to_beat);
        let (best, sum) = challenger.unwrap_or((incumbent, to_beat));
        let (size, mines) = (self.view.size(), self.view.spec().mines());
        let clues = self.opening.clues.iter().flatten().map(|(cell, n)| format!(" {cell}={n}"));
        let line = format!("{size}x{mines}{} > {}", clues.collect::<String>(), board.cell(best));
        Some((line, (sum - to_beat) / spent))
    }
}
