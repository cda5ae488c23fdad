//! Mini-batch training of the network, by least squares.

use rayon::prelude::*;
use saolei_core::Rng;

use super::gradients::{Gradients, Transposed};
use super::optimizer::Soap;
use super::self_play::{PolicySample, PolicyTarget, TrainingSample, ValueTarget};
use crate::play::network::{Activations, Network};

/// The samples in one step. They are split into a fixed number of shards, so that the sum of their
/// gradients does not depend on the number of cores.
const BATCH: usize = 128;
const SHARDS: usize = 8;

/// The policy head's errors are clipped to this, as in a Huber loss.
const MAX_POLICY_ERROR: f32 = 0.06;
/// The rate of the exponential moving average of the weights.
const AVERAGING_RATE: f32 = 0.005;

/// The weight of a position's absolute error in the loss. The rest is on the errors of the
/// candidates relative to one another, since only those change a guess.
const ABSOLUTE_WEIGHT: f32 = 0.3;
/// The weight of the policy loss beside the value loss.
const POLICY_WEIGHT: f32 = 0.4;

#[derive(Debug)]
pub(super) struct Trainer {
    network: Box<Network>,
    /// A moving average of the weights. It is less noisy, so self-play uses it.
    averaged: Box<Network>,
    optimizers: Vec<Soap>,
    workers: Vec<Worker>,
    rng: Rng,
}

/// Computes the gradient of one shard of a batch.
#[derive(Debug)]
struct Worker {
    gradients: Gradients,
    activations: Vec<Activations>,
}

impl Trainer {
    /// Starts from `weights`. A hidden layer that they leave at zero gets random ones, since it
    /// could not learn otherwise.
    pub fn new(weights: &[u8]) -> Self {
        let (mut network, mut rng) = (Network::from_bytes(weights), Rng::new(0));
        let mut optimizers = Vec::new();
        for (table, columns) in network.tables() {
            if columns > 1 && table.iter().all(|&weight| weight == 0.0) {
                let spread = 1.5 / ((table.len() / columns) as f32).sqrt();
                table.fill_with(|| spread * (rng.below(2001) as f32 / 1000.0 - 1.0));
            }
            optimizers.push(Soap::new(table.len(), columns));
        }
        let worker = |_| Worker { gradients: Gradients::new(), activations: Vec::new() };
        Self {
            averaged: network.clone(),
            network,
            optimizers,
            workers: (0..SHARDS).map(worker).collect(),
            rng,
        }
    }

    /// The network to play with.
    pub fn averaged(&self) -> Box<Network> {
        self.averaged.clone()
    }

    /// Trains on `count` samples, drawn at random from `samples`.
    pub fn train_on(&mut self, samples: &[TrainingSample], count: usize, rate: f32) {
        for _ in 0..count / BATCH {
            let batch = [(); BATCH].map(|()| &samples[self.rng.below(samples.len())]);
            let transposed = Transposed::new(&self.network);
            let shards = self.workers.par_iter_mut().zip(batch.par_chunks(BATCH / SHARDS));
            shards.for_each(|(worker, shard)| {
                shard.iter().for_each(|sample| worker.accumulate(&transposed, sample))
            });
            self.step(rate);
        }
    }

    fn step(&mut self, rate: f32) {
        let mut gradients: Vec<Vec<f32>> =
            self.network.tables().iter().map(|(t, _)| vec![0.0; t.len()]).collect();
        for worker in &mut self.workers {
            for (sums, (shard, _)) in gradients.iter_mut().zip(worker.gradients.total.tables()) {
                sums.iter_mut()
                    .zip(shard)
                    .for_each(|(sum, gradient)| *sum += std::mem::take(gradient));
            }
        }
        let tables = self.network.tables().into_par_iter().zip(&mut self.optimizers).zip(gradients);
        tables.for_each(|(((table, _), optimizer), gradients)| {
            optimizer.step(table, &gradients, rate)
        });
        let means = self.averaged.tables().into_iter().flat_map(|(table, _)| table);
        let weights = self.network.tables().into_iter().flat_map(|(table, _)| table);
        means.zip(weights).for_each(|(mean, weight)| *mean += AVERAGING_RATE * (*weight - *mean));
    }
}

impl Worker {
    fn accumulate(
        &mut self,
        transposed: &Transposed,
        TrainingSample { positions, choices, policy }: &TrainingSample,
    ) {
        self.activations
            .resize_with(self.activations.len().max(positions.len()).max(1), Activations::default);
        self.accumulate_value(transposed, positions, *choices);
        if let Some(policy) = policy {
            self.accumulate_policy(transposed, policy);
        }
    }

    fn accumulate_policy(
        &mut self,
        transposed: &Transposed,
        PolicySample { features, targets }: &PolicySample,
    ) {
        let (network, activations) = (transposed.network, &mut self.activations[0]);
        network.encode(features, activations);
        let error = |PolicyTarget { policy_cell, target }: &PolicyTarget| {
            network.policy.forward(&policy_cell.policy_inputs(features, activations)).1 - target
        };
        let errors: Vec<f32> = targets.iter().map(error).collect();
        // An error that all cells share hardly matters to their order.
        let common = 0.95 * errors.iter().sum::<f32>() / errors.len() as f32;
        let gradients = errors.iter().map(|error| {
            POLICY_WEIGHT * (error - common).clamp(-MAX_POLICY_ERROR, MAX_POLICY_ERROR)
        });
        let cells = targets.iter().map(|cell| &cell.policy_cell).zip(gradients);
        self.gradients.add_policy(transposed, (features, activations), cells);
    }

    fn accumulate_value(
        &mut self,
        transposed: &Transposed,
        positions: &[ValueTarget],
        choices: usize,
    ) {
        let forward = |(position, activations): (&ValueTarget, _)| {
            transposed.network.forward(&position.features, activations)
        };
        let values: Vec<f32> = positions.iter().zip(&mut self.activations).map(forward).collect();
        let mut errors = vec![0.0; choices];
        for (position, value) in positions.iter().zip(&values) {
            errors[position.choice] += position.weight * (value - position.target);
        }
        let shared = errors.iter().sum::<f32>() / errors.len() as f32;
        for ((position, activations), value) in positions.iter().zip(&self.activations).zip(values)
        {
            let absolute = ABSOLUTE_WEIGHT * position.weight * (value - position.target);
            let relative =
                (1.0 - ABSOLUTE_WEIGHT) * position.chance * (errors[position.choice] - shared);
            let gradient = (absolute + relative) * value / activations.root;
            self.gradients.add(transposed, &position.features, activations, gradient);
        }
    }
}
