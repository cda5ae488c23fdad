//! Examples for the value to be fitted to, drawn from self-play.
//!
//! At each guess, a few of the candidates are tried on the same few layouts, drawn from the
//! position. Each try is played on until it needs a guess, and is worth the value there. A try that
//! needs one at once is worth what the look-ahead makes of it.

use saolei_core::{Cell, FirstClick, Game, Layout, Move, Rng, Spec};

use super::Variant;
use crate::Player;
use crate::board::{At, Board, State};
use crate::count::Counter;
use crate::logic::Logic;
use crate::play::chooser::Chooser;
use crate::play::features::{BOARD_INPUTS, CELL_INPUTS, CellInputs, Features};
use crate::play::strategy::Strategy;

const LAYOUTS: usize = 20;
const CANDIDATES: usize = 4;
/// What an example counts for, in tries, if its target comes from a search.
const SEARCHED: f32 = 8.0;

/// A position and the value that it should have. Cells' inputs are kept in a byte each.
#[derive(Clone, Debug)]
pub(super) struct Example {
    cells: Box<[[u8; CELL_INPUTS]]>,
    safe: usize,
    board: [f32; BOARD_INPUTS],
    survival: f32,
    pub target: f32,
    pub weight: f32,
}

impl Example {
    fn new(features: &Features, target: f64, weight: f32) -> Self {
        let pack = |cell: &CellInputs| cell.map(|input| (input * 127.0 + 0.5) as u8);
        let cells = features.safe.iter().chain(&features.unknown).map(pack).collect();
        let Features { board, survival, .. } = *features;
        Self { cells, safe: features.safe.len(), board, survival, target: target as f32, weight }
    }

    pub fn unpack(&self, features: &mut Features) {
        let unpack = |cell: &[u8; CELL_INPUTS]| cell.map(|input| f32::from(input) * (1.0 / 127.0));
        features.safe.clear();
        features.safe.extend(self.cells[..self.safe].iter().map(unpack));
        features.unknown.clear();
        features.unknown.extend(self.cells[self.safe..].iter().map(unpack));
        (features.board, features.survival) = (self.board, self.survival);
    }
}

/// Positions that one guess could lead to. It is their differences that decide the guess.
#[derive(Clone, Debug)]
pub struct Lesson(pub(super) Vec<Example>);

#[derive(Debug)]
pub struct Teacher {
    strategy: Strategy,
    chooser: Chooser,
    /// For the positions that tries lead to.
    judge: Chooser,
    trial: Logic,
    counter: Counter,
}

impl Teacher {
    pub fn new(variant: Variant) -> Self {
        let (chooser, judge, trial, counter) = Default::default();
        Self { strategy: variant.0, chooser, judge, trial, counter }
    }

    /// Plays the game of `seed`, and adds a lesson or two for each guess.
    pub fn teach(&mut self, spec: Spec, rule: FirstClick, seed: u64, lessons: &mut Vec<Lesson>) {
        let (mut rng, mut logic) = (Rng::new(seed), Logic::default());
        let start = Player::start(spec, rule);
        let mut game = Game::new(Layout::random(spec, rule, start, &mut rng));
        logic.reset(spec);
        let mut next = Some(start);
        while let Some(cell) = next {
            game.apply(Move::Open(cell));
            if game.status().is_over() {
                break;
            }
            logic.follow(&game);
            next = logic.next_safe().or_else(|| self.guess(logic.board(), &mut rng, lessons));
        }
    }

    fn guess(&mut self, board: &Board, rng: &mut Rng, lessons: &mut Vec<Lesson>) -> Option<Cell> {
        let value = self.search(board, 0)?;
        let now = self.judge.lookahead.outlook.now();
        self.judge.lookahead.describer.prepare(board);
        let features = self.judge.lookahead.describer.describe(now);
        lessons.push(Lesson(vec![Example::new(features, value, SEARCHED)]));
        std::mem::swap(&mut self.judge, &mut self.chooser);

        if let Some(at) = self.chooser.by_rule(&self.strategy) {
            return Some(board.cell(at));
        }
        let best = self.chooser.lookahead.candidates.first()?.at;
        // The first few positions recur so often that a share of them is enough.
        if board.cells_in(State::Open).count() > 3 || rng.below(3) == 0 {
            lessons.extend(self.try_out(board, rng));
        }
        Some(board.cell(best))
    }

    /// The value of a stalled board by the endgame or the look-ahead.
    fn search(&mut self, board: &Board, depth: usize) -> Option<f64> {
        self.judge.take_up(board).then_some(())?;
        let solved = self.judge.solve(&self.strategy).map(|solution| solution.win);
        solved.or_else(|| Some(self.judge.lookahead.best(&self.strategy, depth)?.value))
    }

    fn try_out(&mut self, board: &Board, rng: &mut Rng) -> Option<Lesson> {
        self.counter.count(board).ok()?;
        let layouts: Vec<Vec<u8>> = (0..LAYOUTS).map(|_| self.draw(board, rng)).collect();
        let lookahead = &mut self.chooser.lookahead;
        let mut cells: Vec<At> = lookahead.candidates.iter().take(2).map(|c| c.at).collect();
        lookahead.nominate(&Strategy { candidates: 16, ..self.strategy });
        lookahead.candidates.retain(|candidate| !cells.contains(&candidate.at));
        while cells.len() < CANDIDATES && !lookahead.candidates.is_empty() {
            cells.push(lookahead.candidates.swap_remove(rng.below(lookahead.candidates.len())).at);
        }
        let mut examples = Vec::new();
        for at in cells {
            let Some(most) = self.chooser.lookahead.outlook.probe(at) else { continue };
            for need in 0..=most {
                let number = (need as i8 - board.need(at)) as u8;
                let fitting: Vec<_> = layouts.iter().filter(|shown| shown[at] == number).collect();
                if !fitting.is_empty() && self.chooser.lookahead.outlook.chance_of(need) > 0.0 {
                    examples.extend(self.example(board, at, &fitting));
                }
            }
        }
        (!examples.is_empty()).then_some(Lesson(examples))
    }

    /// The best few candidates of a stalled board.
    pub(super) fn shortlist(&mut self, board: &Board) -> Vec<At> {
        let wide = Strategy { candidates: 40, margin: 0.25, ..self.strategy };
        let lookahead = &mut self.chooser.lookahead;
        if lookahead.count(board).is_none() {
            return Vec::new();
        }
        lookahead.nominate(&wide);
        lookahead.rank(&wide, 0, 0.03);
        lookahead.candidates.iter().take(8).map(|candidate| candidate.at).collect()
    }

    /// The chance of winning after opening `at`, from about `tries` layouts.
    pub(super) fn appraise(
        &mut self,
        board: &Board,
        at: At,
        tries: usize,
        rng: &mut Rng,
    ) -> Option<f64> {
        self.chooser.take_up(board).then_some(())?;
        let mut sum = 0.0;
        for need in 0..=self.chooser.lookahead.outlook.probe(at)? {
            let chance = self.chooser.lookahead.outlook.chance_of(need);
            if chance == 0.0 {
                continue;
            }
            let next = self.chooser.lookahead.outlook.outcome().board.clone();
            let Some(safe) = next.cells_in(State::Safe).next() else {
                sum += chance * self.search(&next, 1)?;
                continue;
            };
            self.counter.count(&next).ok()?;
            let tries = (chance * tries as f64).ceil();
            for _ in 0..tries as usize {
                let shown = self.draw(&next, rng);
                self.play_on(&next, safe, &shown);
                sum += chance * self.glance()? / tries;
            }
        }
        Some(sum)
    }

    /// What each cell shows in a layout that fits, with 9 or more for a mine.
    fn draw(&self, board: &Board, rng: &mut Rng) -> Vec<u8> {
        let mut shown = vec![0; board.len()];
        let mut lay = |at: At| {
            shown[at] += 9;
            board.around(at, 255).for_each(|near| shown[near] += 1);
        };
        board.cells_in(State::Mine).for_each(&mut lay);
        self.counter.sample(board, rng, lay);
        shown
    }

    fn example(&mut self, board: &Board, at: At, layouts: &[&Vec<u8>]) -> Option<Example> {
        let lookahead = &mut self.chooser.lookahead;
        let next = lookahead.outlook.outcome();
        (next.board.unknown_cells() > 0).then_some(())?;
        let features = lookahead.describer.describe(next);
        let mut example = Example::new(features, 0.0, layouts.len() as f32);
        example.target = if features.safe.is_empty() {
            self.play_on(board, at, layouts[0]);
            let stalled = self.trial.board().clone();
            self.search(&stalled, 0)? as f32
        } else {
            let values = layouts.iter().map(|shown| {
                self.play_on(board, at, shown);
                self.glance()
            });
            values.sum::<Option<f64>>()? as f32 / example.weight
        };
        Some(example)
    }

    fn play_on(&mut self, board: &Board, at: At, shown: &[u8]) {
        self.trial.resume(board);
        for safe in board.cells_in(State::Safe) {
            self.trial.open(board.cell(safe), shown[safe]);
        }
        let mut next = Some(board.cell(at));
        while let Some(cell) = next {
            self.trial.open(cell, shown[board.at(cell)]);
            next = self.trial.next_safe();
        }
    }

    /// The value of the trial's board, without a search unless that is very short.
    fn glance(&mut self) -> Option<f64> {
        let board = self.trial.board();
        if board.unknown_cells() == 0 {
            return Some(1.0);
        }
        self.judge.take_up(board).then_some(())?;
        if let Some(solution) = self.judge.solve(&Strategy { layouts: 40, ..self.strategy }) {
            return Some(solution.win);
        }
        let lookahead = &mut self.judge.lookahead;
        lookahead.describer.prepare(board);
        Some(self.strategy.network.value(lookahead.describer.describe(lookahead.outlook.now())))
    }
}
