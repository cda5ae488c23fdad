//! Examples for the value to be fitted to, drawn from self-play.
//!
//! At each guess, a few of the candidates are tried on the same few layouts, drawn from the
//! position. A try that needs another guess at once is worth what the look-ahead makes of it. Any
//! other is played on for a while, and is worth the value there. Playing on to the next guess would
//! drown the difference between the candidates in luck from far away. So that the value knows such
//! positions too, some of them are examples in their turn.

use saolei_core::{FirstClick, Layout, Rng, Spec};

use super::judge::Judge;
use super::playout::Numbers;
use super::variant::Variant;
use crate::Player;
use crate::board::{At, Board, State};
use crate::cancel::Cancel;
use crate::logic::Logic;
use crate::play::chooser::Chooser;
use crate::play::features::Features;
use crate::play::lookahead::{GLANCE, Lookahead};
use crate::play::scout::{Candidate, Sight, sort, thumb};
use crate::play::strategy::Strategy;

/// The cells tried at a guess, the layouts that they are tried on, and the cells played on for.
const CANDIDATES: usize = 4;
const LAYOUTS: usize = 20;
const HORIZON: usize = 24;
/// One in so many positions between guesses is a lesson, from so many tries. They are played
/// further, so that errors of the value do not build up along a game.
const BETWEEN: usize = 3;
const TRIES: usize = 6;
const FAR: usize = 100;

/// A position and the value that it should have.
#[derive(Clone, Debug)]
pub(super) struct Example {
    pub features: Features,
    pub target: f32,
    /// The tries behind the target.
    pub weight: f32,
    /// Which of the lesson's choices leads here, and with what chance.
    pub choice: usize,
    pub chance: f32,
}

/// A cell as the scout sees it, and the factor by which the rule of thumb is off for it.
#[derive(Clone, Debug)]
pub(super) struct Sighting {
    pub sight: Sight,
    pub target: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Survey {
    pub features: Features,
    pub sightings: Vec<Sighting>,
}

/// A position alone, or those that one guess could lead to. It is their differences that decide it.
#[derive(Clone, Debug)]
pub(super) struct Lesson {
    pub examples: Vec<Example>,
    pub choices: usize,
    /// The position in which the guess is made, and some of its cells.
    pub survey: Option<Survey>,
}

#[derive(Debug)]
pub(super) struct Teacher {
    strategy: Strategy,
    chooser: Chooser,
    judge: Judge,
}

impl Teacher {
    pub fn new(Variant(strategy): Variant) -> Self {
        // Its own settings, so that tuning an effort does not change the weights.
        let strategy = Strategy {
            layouts: 400,
            budget: 100_000,
            candidates: 5,
            margin: 0.15,
            finalists: 1,
            close: 0.0,
            ..strategy
        };
        Self { strategy, chooser: Chooser::default(), judge: Judge::new(strategy) }
    }

    /// The lessons of one game.
    pub fn teach(&mut self, spec: Spec, rule: FirstClick, seed: u64) -> Vec<Lesson> {
        let (mut rng, mut logic, mut lessons) = (Rng::new(seed), Logic::default(), Vec::new());
        let start = Player::start(spec, rule);
        logic.reset(spec);
        let mut board = logic.board().clone();
        let numbers = Numbers::of(&board, &Layout::random(spec, rule, start, &mut rng));
        let mut cells = vec![board.at(start)];
        while cells.iter().all(|&at| numbers.need(&board, at).is_some()) {
            numbers.play(&mut logic, &board, &cells, HORIZON);
            if logic.board().unknown_cells() == 0
                || !self.chooser.take_up(logic.board(), Cancel::NEVER)
            {
                break;
            }
            board.copy(&self.chooser.lookahead.outlook.now().board);
            cells = board.cells_in(State::Safe).collect();
            if cells.is_empty() || rng.below(BETWEEN) == 0 {
                lessons.extend(self.appraise(&board, &mut rng));
            }
            if cells.is_empty() {
                let Some(guess) = self.guess(&board, &mut rng, &mut lessons) else { break };
                cells.push(guess);
            }
        }
        lessons
    }

    /// A lesson of the position itself.
    fn appraise(&mut self, board: &Board, rng: &mut Rng) -> Option<Lesson> {
        (board.unknown_cells() > 0).then_some(())?;
        let layouts = self.judge.draw(board, TRIES, rng)?;
        let target = self.judge.worth(board, layouts.iter(), FAR)? as f32;
        let Lookahead { outlook, describer, .. } = &mut self.chooser.lookahead;
        let features = describer.describe_afresh(outlook.now()).clone();
        let example = Example { features, target, weight: TRIES as f32, choice: 0, chance: 0.0 };
        Some(Lesson { examples: vec![example], choices: 1, survey: None })
    }

    fn guess(&mut self, board: &Board, rng: &mut Rng, lessons: &mut Vec<Lesson>) -> Option<At> {
        self.chooser.take_up(board, Cancel::NEVER).then_some(())?;
        if let Some(at) = self.chooser.by_rule(&self.strategy, Cancel::NEVER) {
            return Some(at);
        }
        let (mut cells, survey) = self.scout(rng);
        let best = cells.first()?.at;
        // The first few positions recur so often that a share of them is enough.
        if board.cells_in(State::Open).count() > 3 || rng.below(3) == 0 {
            thin_out(&mut cells, 2, CANDIDATES, rng);
            let examples = self.compare(board, &cells, rng)?;
            lessons.push(Lesson { examples, choices: cells.len(), survey: Some(survey) });
        }
        Some(best)
    }

    /// Weighs the scout's first choices and some others. Returns them best first, and what the
    /// scout should have made of them.
    fn scout(&mut self, rng: &mut Rng) -> (Vec<Candidate>, Survey) {
        let lookahead = &mut self.chooser.lookahead;
        lookahead.nominate(&self.strategy);
        let mut cells = lookahead.candidates.clone();
        thin_out(&mut cells, 12, 18, rng);
        thin_out(&mut cells, 4, 10, rng);
        let Lookahead { outlook, describer, .. } = &*lookahead;
        let features = describer.features().clone();
        let sights: Vec<_> =
            cells.iter().map(|cell| Sight::of(&outlook.now().board, describer, cell.at)).collect();
        let (mut weighed, mut sightings) = (Vec::new(), Vec::new());
        for (cell, sight) in cells.into_iter().zip(sights) {
            if let Some(value) = lookahead.weigh(cell, &self.strategy, GLANCE, 0.0, Cancel::NEVER) {
                weighed.push(Candidate { value, ..cell });
                sightings.push(Sighting { target: (value / thumb(&sight.inputs)) as f32, sight });
            }
        }
        let mean =
            sightings.iter().map(|sighting| sighting.target).sum::<f32>() / sightings.len() as f32;
        sightings.iter_mut().for_each(|sighting| sighting.target /= mean);
        sort(&mut weighed);
        (weighed, Survey { features, sightings })
    }

    /// What each of `cells` leads to, on the same layouts.
    fn compare(
        &mut self,
        board: &Board,
        cells: &[Candidate],
        rng: &mut Rng,
    ) -> Option<Vec<Example>> {
        let layouts = self.judge.draw(board, LAYOUTS, rng)?;
        let lookahead = &mut self.chooser.lookahead;
        let mut examples = Vec::new();
        for (choice, &Candidate { at, .. }) in cells.iter().enumerate() {
            for need in 0..=lookahead.outlook.probe(at, Cancel::NEVER)? {
                let fitting =
                    layouts.iter().filter(|numbers| numbers.need(board, at) == Some(need));
                let weight = fitting.clone().count() as f32;
                if weight == 0.0 {
                    continue;
                }
                let chance = lookahead.outlook.chance_of(need, Cancel::NEVER) as f32;
                let next =
                    (chance > 0.0).then(|| lookahead.outlook.outcome(Cancel::NEVER)).flatten()?;
                if next.board.unknown_cells() > 0 {
                    let features = lookahead.describer.describe(next).clone();
                    let target = self.judge.worth(&next.board, fitting, HORIZON)? as f32;
                    examples.push(Example { features, target, weight, choice, chance });
                }
            }
        }
        Some(examples)
    }
}

/// Keeps the `first` cells, and others at random up to `total`.
fn thin_out(cells: &mut Vec<Candidate>, first: usize, total: usize, rng: &mut Rng) {
    while cells.len() > total {
        cells.remove(first + rng.below(cells.len() - first));
    }
}
