//! Fits the network to lessons, by least squares.

use rayon::prelude::*;
use saolei_core::Rng;

use super::descent::Descent;
use super::lessons::{Example, Lesson, Sighting, Survey};
use super::slopes::{Reversed, Slopes};
use crate::play::value::{Network, Pass};

/// The lessons in one step. They are split into a fixed number of shares, so that the sum of their
/// slopes does not depend on the number of cores.
const BATCH: usize = 128;
const SHARES: usize = 8;

/// A larger error of the scout counts for no more than this.
const WILD: f32 = 0.06;
/// The share by which the averaged weights follow each step.
const FOLLOW: f32 = 0.005;

/// How much the error of a position counts by itself. The rest of the weight is on the errors of
/// the choices against one another, since only those change a guess.
const ALONE: f32 = 0.3;
/// How much the scout's errors count beside the value's.
const SCOUTING: f32 = 0.4;

#[derive(Debug)]
pub(super) struct Fit {
    network: Box<Network>,
    /// The mean of its recent weights, which is steadier and so makes the better teacher.
    averaged: Box<Network>,
    descents: Vec<Descent>,
    pupils: Vec<Pupil>,
    rng: Rng,
}

/// Works through a share of the lessons.
#[derive(Debug)]
struct Pupil {
    slopes: Slopes,
    passes: Vec<Pass>,
}

impl Fit {
    /// Starts from a network that values all alike.
    pub fn new() -> Self {
        let (mut network, mut rng) = (Network::zero(), Rng::new(0));
        let mut descents = Vec::new();
        for (table, columns) in network.tables() {
            if columns > 1 {
                let spread = 1.5 / ((table.len() / columns) as f32).sqrt();
                table.fill_with(|| spread * (rng.below(2001) as f32 / 1000.0 - 1.0));
            }
            descents.push(Descent::new(table.len(), columns));
        }
        let pupil = |_| Pupil { slopes: Slopes::new(), passes: Vec::new() };
        Self {
            averaged: network.clone(),
            network,
            descents,
            pupils: (0..SHARES).map(pupil).collect(),
            rng,
        }
    }

    pub fn weights(&mut self) -> Vec<u8> {
        let weights = self.averaged.tables().into_iter().flat_map(|(table, _)| table);
        weights.flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// Learns from `count` lessons, drawn at random from `lessons`.
    pub fn study(&mut self, lessons: &[Lesson], count: usize, rate: f32) {
        for _ in 0..count / BATCH {
            let batch = [(); BATCH].map(|()| &lessons[self.rng.below(lessons.len())]);
            let reversed = Reversed::new(&self.network);
            let shares = self.pupils.par_iter_mut().zip(batch.par_chunks(BATCH / SHARES));
            shares.for_each(|(pupil, share)| share.iter().for_each(|l| pupil.learn(&reversed, l)));
            self.step(rate);
        }
    }

    fn step(&mut self, rate: f32) {
        let mut slopes: Vec<Vec<f32>> =
            self.network.tables().iter().map(|(t, _)| vec![0.0; t.len()]).collect();
        for pupil in &mut self.pupils {
            for (sums, (share, _)) in slopes.iter_mut().zip(pupil.slopes.total.tables()) {
                sums.iter_mut().zip(share).for_each(|(sum, slope)| *sum += std::mem::take(slope));
            }
        }
        let tables = self.network.tables().into_par_iter().zip(&mut self.descents).zip(slopes);
        tables.for_each(|(((table, _), descent), slopes)| descent.step(table, &slopes, rate));
        let means = self.averaged.tables().into_iter().flat_map(|(table, _)| table);
        let weights = self.network.tables().into_iter().flat_map(|(table, _)| table);
        means.zip(weights).for_each(|(mean, weight)| *mean += FOLLOW * (*weight - *mean));
    }
}

impl Pupil {
    fn learn(&mut self, reversed: &Reversed, Lesson { examples, choices, survey }: &Lesson) {
        self.passes.resize_with(self.passes.len().max(examples.len()).max(1), Pass::default);
        self.learn_value(reversed, examples, *choices);
        if let Some(survey) = survey {
            self.learn_scouting(reversed, survey);
        }
    }

    fn learn_scouting(&mut self, reversed: &Reversed, Survey { features, sightings }: &Survey) {
        let (network, pass) = (reversed.network, &mut self.passes[0]);
        network.relate(features, pass);
        let error = |Sighting { sight, target }: &Sighting| {
            network.scout.correct(&sight.signs(features, pass)).1 - target
        };
        let errors: Vec<f32> = sightings.iter().map(error).collect();
        // An error that all cells share hardly matters to their order.
        let excused = 0.95 * errors.iter().sum::<f32>() / errors.len() as f32;
        let slopes = errors.iter().map(|error| SCOUTING * (error - excused).clamp(-WILD, WILD));
        let cells = sightings.iter().map(|sighting| &sighting.sight).zip(slopes);
        self.slopes.add_scouting(reversed, (features, pass), cells);
    }

    fn learn_value(&mut self, reversed: &Reversed, examples: &[Example], choices: usize) {
        let forward =
            |(example, pass): (&Example, _)| reversed.network.forward(&example.features, pass);
        let values: Vec<f32> = examples.iter().zip(&mut self.passes).map(forward).collect();
        let mut errors = vec![0.0; choices];
        for (example, value) in examples.iter().zip(&values) {
            errors[example.choice] += example.weight * (value - example.target);
        }
        let shared = errors.iter().sum::<f32>() / errors.len() as f32;
        for ((example, pass), value) in examples.iter().zip(&self.passes).zip(values) {
            let alone = ALONE * example.weight * (value - example.target);
            let against_others = (1.0 - ALONE) * example.chance * (errors[example.choice] - shared);
            let slope = (alone + against_others) * value / pass.root;
            self.slopes.add(reversed, &example.features, pass, slope);
        }
    }
}
