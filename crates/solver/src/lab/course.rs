//! The whole course of self-play that makes the weights.

use std::ops::Range;

use rayon::prelude::*;
use saolei_core::{FirstClick, Level, Rng, Size, Spec};

use super::fit::Fit;
use super::lessons::Teacher;
use super::variant::Variant;
use crate::Effort;

/// The games played with one set of weights.
const ROUND: u64 = 1000;
/// How often a lesson is learnt on average, and the most rounds that it is kept for.
const REPEATS: usize = 4;
const MEMORY: usize = 20;
/// The rate of learning at first. It falls evenly to nothing.
const RATE: f32 = 0.0015;

/// Fits the network from nothing, on the games of `seeds`. After each round it yields the weights
/// so far. They depend on the seeds alone, not on the machine.
pub fn course(seeds: Range<u64>) -> impl Iterator<Item = Vec<u8>> {
    let (mut fit, mut lessons, mut sizes) = (Fit::new(), Vec::new(), Vec::new());
    seeds.clone().step_by(ROUND as usize).map(move |first| {
        let variant = Variant::new(Effort::Fast).with_weights(&fit.weights());
        let teach = |teacher: &mut Teacher, seed| {
            let (spec, rule) = syllabus(seed);
            teacher.teach(spec, rule, seed)
        };
        let games = (first..seeds.end.min(first + ROUND)).into_par_iter();
        let fresh: Vec<_> =
            games.map_init(|| Teacher::new(variant), teach).flatten_iter().collect();
        let count = fresh.len();
        sizes.push(count);
        lessons.extend(fresh);
        // The first teachers improve quickly, so their lessons are soon forgotten.
        let kept: usize = sizes.iter().rev().take((2 + sizes.len() / 8).min(MEMORY)).sum();
        lessons.drain(..lessons.len() - kept);
        let left = 1.0 - (first - seeds.start) as f32 / (seeds.end - seeds.start) as f32;
        fit.study(&lessons, REPEATS * count, RATE * left);
        fit.weights()
    })
}

/// The game that a seed teaches: mostly Expert, some of the other levels, and some of any kind.
fn syllabus(seed: u64) -> (Spec, FirstClick) {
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
            let weights = pool.install(|| course(0..100).last()).unwrap();
            let hash = Rng::from_words(weights.into_iter().map(u64::from)).next_u64();
            assert_eq!(hash, 4272225265719651607);
        }
    }
}
