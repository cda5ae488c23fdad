//! Measures the player's regret: the chance of winning that its guesses give up against a far
//! larger search.
//!
//! Where the layouts can be listed, that search is exact. Elsewhere it races the likely cells by
//! rollouts, and the winner's gain is then measured on new layouts, so that the luck of the race
//! does not count.

use saolei_core::{Cell, Game, Layout, Move, Rng, View};

use super::rollout_player::RolloutPlayer;
use super::statistics::Statistics;
use super::variant::Variant;
use crate::board::CellIndex;
use crate::cancel::Cancel;
use crate::logic::Deducer;
use crate::play::guesser::Guesser;
use crate::play::lookahead::NO_DEEPENING;
use crate::play::strategy::{Search, Strategy};
use crate::{Effort, Player};

/// The most cells that race the player's own.
const RIVALS: usize = 7;
/// A cell does not race if the look-ahead puts it this share behind the best.
const RIVAL_MARGIN: f64 = 0.04;
/// The layouts of the race's first round. Each later round doubles the total.
const FIRST_ROUND: usize = 64;
/// The layouts of the whole race, and those on which its winner is measured.
const ROLLOUTS: usize = 2048;
/// A position that many games reach gets that many times the rollouts, up to this.
const MOST_REPEATS: usize = 64;
/// How far off the look-ahead is taken to be about the difference between two cells, as a standard
/// deviation. It only steers the race, and a wrong value biases nothing.
const LOOKAHEAD_ERROR: f64 = 0.005;

/// A stage of the game, among the guesses that the player does not solve exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Under a tenth of the safe cells are open.
    First,
    Middle,
    /// Three quarters are open, and there are too many layouts to list.
    Late,
    /// The larger search can list the layouts.
    Endgame,
}

/// A position, and the cell that the player guessed in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MadeGuess {
    view: View,
    cell: Cell,
}

/// What the larger search gains on one guess.
#[derive(Clone, Copy, Debug)]
pub enum Regret {
    /// It finds no better cell.
    None,
    Exact(f64),
    Measured(Statistics),
}

impl Regret {
    /// The gain, and half the width of its 95% interval.
    pub fn mean(self) -> (f64, f64) {
        match self {
            Self::None => (0.0, 0.0),
            Self::Exact(gain) => (gain, 0.0),
            Self::Measured(gain) => gain.mean(),
        }
    }
}

#[derive(Debug)]
pub struct RegretStudy {
    player: Player,
    own: Strategy,
    larger: Strategy,
    deducer: Deducer,
    guesser: Guesser,
    rollout_player: RolloutPlayer,
}

/// A cell in the race, with its gain over the player's own cell.
#[derive(Clone, Copy, Debug)]
struct Rival {
    at: CellIndex,
    by_lookahead: f64,
    by_rollouts: Statistics,
}

impl Rival {
    /// The mean and the standard deviation of its gain, by both kinds of evidence.
    fn posterior(&self) -> (f64, f64) {
        let (prior, mean) = (LOOKAHEAD_ERROR.powi(2), self.by_rollouts.mean().0);
        // A few rollouts can miss the rare layouts that matter, and then understate their error.
        let noise = self.by_rollouts.variance().max(0.003) / self.by_rollouts.games;
        let weight = prior / (prior + noise);
        (self.by_lookahead + weight * (mean - self.by_lookahead), (weight * noise).sqrt())
    }
}

impl RegretStudy {
    pub fn new(variant: Variant) -> Self {
        let deep = Strategy::of(Effort::Deep);
        Self {
            player: variant.player(),
            own: variant.0,
            larger: deep.with_search(Search {
                candidates: 24,
                margin: 0.25,
                deepen_above: 0.01,
                ..deep.search
            }),
            deducer: Deducer::default(),
            guesser: Guesser::default(),
            rollout_player: RolloutPlayer::new(Strategy::of(Effort::Fast)),
        }
    }

    /// Plays one game, and lists its guesses in `phase`.
    pub fn play(&mut self, layout: Layout, start: Cell, phase: Phase) -> Vec<MadeGuess> {
        let (mut game, mut guesses) = (Game::new(layout), Vec::new());
        self.deducer.load(game.view());
        let mut next = Some(start);
        while let Some(cell) = next {
            game.apply(Move::Open(cell));
            if game.status().is_over() {
                break;
            }
            self.deducer.follow(&game);
            next = self.deducer.next_safe().or_else(|| {
                let cell = self.player.guess_with(&self.deducer, game.view())?;
                if self.phase(game.view()) == Some(phase) {
                    guesses.push(MadeGuess { view: game.view().clone(), cell });
                }
                Some(cell)
            });
        }
        guesses
    }

    /// `None` if the player solves the position exactly.
    fn phase(&mut self, view: &View) -> Option<Phase> {
        self.guesser.load(self.deducer.board(), Cancel::NEVER).then_some(())?;
        self.guesser.solve(&self.own, Cancel::NEVER).is_none().then_some(())?;
        let layouts = self.guesser.lookahead.counter.current().layouts;
        Some(match view.opened() as f64 / view.spec().safe_cells() as f64 {
            _ if layouts <= self.larger.endgame_layouts as f64 => Phase::Endgame,
            ..0.1 => Phase::First,
            ..0.75 => Phase::Middle,
            _ => Phase::Late,
        })
    }

    /// Searches a guess that was made in `repeats` games.
    pub fn examine(&mut self, guess: &MadeGuess, repeats: usize, rng: &mut Rng) -> Regret {
        self.deducer.load(&guess.view);
        self.deducer.exhaust(Cancel::NEVER);
        let own = self.deducer.board().at(guess.cell);
        self.guesser.load(self.deducer.board(), Cancel::NEVER);
        let exact = self.guesser.solve(&self.larger, Cancel::NEVER).and_then(|best| {
            Some(best.win - self.guesser.solved_win(own, &self.larger, Cancel::NEVER)?)
        });
        if let Some(gain) = exact {
            return Regret::Exact(gain);
        }
        let rollouts = ROLLOUTS * repeats.min(MOST_REPEATS);
        let rivals = self.rivals(own).unwrap_or_default();
        let gain = self.race(own, rivals, rollouts, rng).and_then(|winner| {
            let (board, cells) = (self.deducer.board(), [own, winner.at]);
            Some(self.rollout_player.gains(board, &cells, rollouts, rng)?[1])
        });
        gain.map_or(Regret::None, Regret::Measured)
    }

    /// The best cells other than `own`, by a wider and deeper look-ahead than the player's.
    fn rivals(&mut self, own: CellIndex) -> Option<Vec<Rival>> {
        let (lookahead, larger) = (&mut self.guesser.lookahead, &self.larger);
        lookahead.list_candidates(larger);
        lookahead.rank(larger, NO_DEEPENING, RIVAL_MARGIN, Cancel::NEVER);
        let floor = lookahead.candidates.first()?.value * (1.0 - RIVAL_MARGIN);
        let close = lookahead.candidates.iter().filter(|cell| cell.value >= floor);
        let cells: Vec<_> =
            close.map(|cell| cell.at).filter(|&at| at != own).take(RIVALS).collect();
        let mut value = |at| lookahead.value_of_guess(at, larger, Cancel::NEVER);
        let own_value = value(own)?;
        let by_rollouts = Statistics::default();
        let rival = |at| Some(Rival { at, by_lookahead: value(at)? - own_value, by_rollouts });
        cells.into_iter().map(rival).collect()
    }

    /// The rival that seems best after the rollouts, if any seems better than `own`.
    fn race(
        &mut self,
        own: CellIndex,
        mut rivals: Vec<Rival>,
        rollouts: usize,
        rng: &mut Rng,
    ) -> Option<Rival> {
        let mut done = 0;
        while done < rollouts && !rivals.is_empty() {
            let count = done.max(FIRST_ROUND).min(rollouts - done);
            done += count;
            let cells: Vec<_> = [own].into_iter().chain(rivals.iter().map(|r| r.at)).collect();
            let gains = self.rollout_player.gains(self.deducer.board(), &cells, count, rng)?;
            for (rival, &gain) in rivals.iter_mut().zip(&gains[1..]) {
                rival.by_rollouts = rival.by_rollouts.plus(gain);
            }
            let best = rivals.iter().map(|rival| rival.posterior().0).fold(0.0, f64::max);
            rivals.retain(|rival| {
                let (mean, deviation) = rival.posterior();
                mean + 1.3 * deviation >= best
            });
        }
        let better = rivals.into_iter().filter(|rival| rival.posterior().0 > 0.0);
        better.max_by(|a, b| a.posterior().0.total_cmp(&b.posterior().0))
    }
}

#[cfg(test)]
mod tests {
    use saolei_core::{FirstClick, Size, Spec};

    use super::*;

    /// The regret of a player without an endgame search on a small board, by the exact search and
    /// by the rollouts that stand in for it on large ones.
    #[test]
    fn rollouts_find_most_of_the_regret_that_the_exact_search_finds() {
        let spec = Spec::new(Size::new(5, 4).expect("a size"), 5).expect("a board");
        let weak = [("endgame_layouts", 0.0), ("candidates", 1.0)]
            .into_iter()
            .try_fold(Variant::new(Effort::Fast), |variant, (name, value)| {
                variant.with(name, value)
            });
        let (mut exact, start) = (RegretStudy::new(weak.expect("settings")), Cell::new(0, 0));
        let mut sampled = RegretStudy::new(weak.expect("settings"));
        sampled.larger.endgame_layouts = 0;
        let mut sums = [0.0; 2];
        for seed in 0..100 {
            let rng = &mut Rng::new(seed);
            let layout = Layout::random(spec, FirstClick::Opening, start, rng);
            for guess in exact.play(layout, start, Phase::Endgame) {
                let regret = exact.examine(&guess, 1, rng);
                assert!(matches!(regret, Regret::Exact(0.0..)), "{regret:?}");
                sums[0] += regret.mean().0;
                sums[1] += sampled.examine(&guess, 1, rng).mean().0;
            }
        }
        assert!(sums[0] > 0.05 && (sums[1] / sums[0] - 1.0).abs() < 0.4, "{sums:?}");
    }
}
