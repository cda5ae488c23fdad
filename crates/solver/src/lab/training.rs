//! The self-play loop that trains the network.

use std::ops::Range;

use rayon::prelude::*;
use saolei_core::{FirstClick, Level, Rng, Size, Spec};

use super::self_play::SelfPlay;
use super::trainer::Trainer;
use super::variant::Variant;
use crate::play::strategy::Strategy;

/// The games played with one set of weights.
const ROUND: u64 = 1000;
/// How often a sample is trained on, on average, and the most rounds that it stays in the replay
/// buffer.
const REPEATS: usize = 4;
const BUFFER_ROUNDS: usize = 20;
/// The initial learning rate, from scratch and from trained weights. It falls linearly to 0.
const LEARNING_RATE: f32 = 0.0015;
const FURTHER_LEARNING_RATE: f32 = 0.0006;

/// Trains the network on the games of `seeds`, from `weights` or, if there are none, from scratch.
/// After each round it yields the weights so far. They do not depend on the machine.
pub fn train(weights: &[u8], seeds: Range<u64>) -> impl Iterator<Item = Vec<u8>> + use<> {
    let (mut trainer, mut samples, mut sizes) = (Trainer::new(weights), Vec::new(), Vec::new());
    let rate = if weights.is_empty() { LEARNING_RATE } else { FURTHER_LEARNING_RATE };
    seeds.clone().step_by(ROUND as usize).map(move |first| {
        let variant = Variant(Strategy::for_training()).with_network(trainer.averaged());
        let play_game = |self_play: &mut SelfPlay, seed| {
            let (spec, rule) = training_game(seed);
            self_play.play_game(spec, rule, seed)
        };
        let games = (first..seeds.end.min(first + ROUND)).into_par_iter();
        let fresh: Vec<_> =
            games.map_init(|| SelfPlay::new(variant), play_game).flatten_iter().collect();
        let count = fresh.len();
        sizes.push(count);
        samples.extend(fresh);
        // The network improves quickly at first, so early samples are dropped sooner.
        let kept: usize = sizes.iter().rev().take((2 + sizes.len() / 8).min(BUFFER_ROUNDS)).sum();
        samples.drain(..samples.len() - kept);
        let left = 1.0 - (first - seeds.start) as f32 / (seeds.end - seeds.start) as f32;
        trainer.train_on(&samples, REPEATS * count, rate * left);
        trainer.averaged().rounded_bytes()
    })
}

/// The kind of game to play for a seed: mostly Expert, some of the other levels, and some of any
/// size.
fn training_game(seed: u64) -> (Spec, FirstClick) {
    let mut rng = Rng::new(!seed);
    let rule = if rng.below(3) == 0 { FirstClick::Opening } else { FirstClick::Safe };
    let size = Size::new(6 + rng.below(25), 6 + rng.below(15));
    let any = size.and_then(|size| Spec::new(size, size.area() * (10 + rng.below(20)) / 100));
    let spec = match (rng.below(20), any) {
        (0..3, _) => Level::Beginner.spec(),
        (3..7, _) => Level::Intermediate.spec(),
        (7, Ok(any)) => any,
        _ => Level::Expert.spec(),
    };
    (spec, rule)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this changes, the command in docs/autoplay.md no longer makes the weights in use.
    #[test]
    fn the_weights_depend_on_the_seeds_alone() {
        for threads in [1, 3] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let weights = pool.install(|| train(&[], 0..100).last()).unwrap();
            let hash = Rng::from_words(weights.into_iter().map(u64::from)).next_u64();
            assert_eq!(hash, 7962030985103364202);
        }
    }
}
