//! Fits the network to lessons, by least squares and Adam.

use saolei_core::Rng;

use super::lessons::Lesson;
use crate::play::features::Features;
use crate::play::value::{
    HALF_SUM, HEAD_UNITS, Network, POOLED, SAFE_UNITS, SUMMED, UNKNOWN_UNITS, layer,
};

/// The lessons in one step.
const BATCH: usize = 48;
/// How much an error counts if a whole lesson shares it, and so it changes no choice.
const SHARED: f32 = 0.3;

#[derive(Debug)]
pub struct Fit {
    network: Network,
    gradient: Network,
    /// Running means of the gradient and of its square.
    mean: Network,
    square: Network,
    steps: usize,
    rng: Rng,
    passes: Vec<Pass>,
}

/// What the network made of one example.
#[derive(Clone, Debug)]
struct Pass {
    features: Features,
    pooled: [f32; POOLED],
    hidden: [f32; HEAD_UNITS],
    error: f32,
}

impl Fit {
    /// Starts from `weights` or, if there are none, from a network that values all alike.
    pub fn new(weights: &[u8]) -> Self {
        let (mut network, mut rng) = (Network::from_bytes(weights), Rng::new(0));
        if weights.is_empty() {
            let spreads = [0.4, 0.4, 0.2, 0.0, 0.2, 0.0];
            for (weights, spread) in network.weights().into_iter().zip(spreads) {
                weights.fill_with(|| spread * (rng.below(2001) as f32 / 1000.0 - 0.9));
            }
        }
        let [gradient, mean, square] = [Network::ZERO; 3];
        Self { network, gradient, mean, square, steps: 0, rng, passes: Vec::new() }
    }

    pub fn weights(&mut self) -> Vec<u8> {
        self.network.weights().into_iter().flatten().flat_map(|w| w.to_le_bytes()).collect()
    }

    /// Goes through the lessons once in a random order, while the rate of learning goes from the
    /// first of `rates` to the second. Returns the root of the mean loss.
    pub fn epoch(&mut self, lessons: &[Lesson], rates: (f32, f32)) -> f64 {
        let mut order: Vec<&Lesson> = lessons.iter().collect();
        (1..order.len()).for_each(|last| order.swap(last, self.rng.below(last + 1)));
        let (mut loss, mut weight) = (0.0, 0.0);
        for (index, batch) in order.chunks(BATCH).enumerate() {
            for lesson in batch {
                loss += f64::from(self.learn(lesson));
                weight += lesson.0.iter().map(|example| f64::from(example.weight)).sum::<f64>();
            }
            let done = (index * BATCH) as f32 / order.len() as f32;
            self.step(rates.0 + (rates.1 - rates.0) * done);
        }
        (loss / weight).sqrt()
    }

    fn learn(&mut self, Lesson(examples): &Lesson) -> f32 {
        let blank =
            Pass { features: Features::default(), pooled: [0.0; _], hidden: [0.0; _], error: 0.0 };
        self.passes.resize(self.passes.len().max(examples.len()), blank);
        let (mut errors, mut weights) = (0.0, 0.0);
        for (example, pass) in examples.iter().zip(&mut self.passes) {
            example.unpack(&mut pass.features);
            let head = self.network.head(&pass.features);
            pass.pooled = self.network.pool(&pass.features);
            pass.hidden = layer(&head.hidden, &pass.pooled);
            pass.error = pass.features.survival * head.finish(&pass.hidden) - example.target;
            errors += example.weight * pass.error;
            weights += example.weight;
        }
        let excused = (1.0 - SHARED) * errors / weights;
        let mut loss = 0.0;
        for (example, pass) in examples.iter().zip(&self.passes) {
            let slope = example.weight * (pass.error - excused);
            loss += slope * pass.error;
            backward(&self.network, pass, slope * pass.features.survival, &mut self.gradient);
        }
        loss
    }

    fn step(&mut self, rate: f32) {
        self.steps += 1;
        // The mean of squares is a plain mean at first, so it needs no correction.
        let fresh = (1.0 / self.steps as f32).max(0.002);
        let moments = self.mean.weights().into_iter().zip(self.square.weights());
        let tables = self.network.weights().into_iter().zip(self.gradient.weights()).zip(moments);
        for ((weights, slopes), (means, squares)) in tables {
            let moments = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
                // The small terms keep an idle weight's moments from becoming slow subnormals.
                *mean += 0.1 * (*slope - *mean) + 1e-20;
                *square += fresh * (*slope * *slope + 1e-12 - *square);
                *weight -= rate * *mean / square.sqrt();
                *slope = 0.0;
            }
        }
    }
}

/// Adds to `gradient` that of the head's result, times `slope`.
fn backward(network: &Network, pass: &Pass, slope: f32, gradient: &mut Network) {
    let Pass { features, pooled, hidden, .. } = pass;
    let side = usize::from(!features.safe.is_empty());
    let (head, to_head) = (&network.heads[side], &mut gradient.heads[side]);
    to_head.output.iter_mut().zip(hidden).for_each(|(to, unit)| *to += slope * unit);
    let of_hidden = through(hidden, &head.output.map(|weight| weight * slope));
    add_outer(&mut to_head.hidden, pooled, &of_hidden);

    let of_pooled = |index: usize| {
        let products: [f32; HEAD_UNITS] =
            std::array::from_fn(|u| head.hidden[index][u] * of_hidden[u]);
        let lanes = products.as_chunks::<8>().0.iter();
        lanes
            .fold([0.0; 8], |sum, lane| std::array::from_fn(|i| sum[i] + lane[i]))
            .iter()
            .sum::<f32>()
    };
    let squashed =
        |index: usize| of_pooled(index) * (2.0 - pooled[index]) * (2.0 - pooled[index]) / 2.0;
    let of_unknown: [f32; UNKNOWN_UNITS] = std::array::from_fn(|unit| {
        if unit < SUMMED { squashed(unit) / HALF_SUM } else { of_pooled(unit) }
    });
    // Of a maximised unit only the cell that holds the maximum matters.
    let mut floors: [f32; UNKNOWN_UNITS] =
        std::array::from_fn(|unit| if unit < SUMMED { 0.0 } else { pooled[unit] });
    let rises: [f32; UNKNOWN_UNITS] =
        std::array::from_fn(|unit| if unit < SUMMED { 0.0 } else { 1.0 });
    for cell in &features.unknown {
        let units = layer(&network.unknown, cell);
        let counts: [f32; UNKNOWN_UNITS] =
            std::array::from_fn(
                |u| if (units[u] > 0.0) & (units[u] >= floors[u]) { 1.0 } else { 0.0 },
            );
        floors = std::array::from_fn(|unit| floors[unit] + counts[unit] * rises[unit]);
        add_outer(&mut gradient.unknown, cell, &through(&counts, &of_unknown));
    }
    let of_safe: [f32; SAFE_UNITS] = std::array::from_fn(|unit| squashed(UNKNOWN_UNITS + unit));
    for cell in &features.safe {
        add_outer(&mut gradient.safe, cell, &through(&layer(&network.safe, cell), &of_safe));
    }
}

/// The slopes of the units that are not cut off.
fn through<const N: usize>(units: &[f32; N], slopes: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|unit| if units[unit] > 0.0 { slopes[unit] } else { 0.0 })
}

fn add_outer<const IN: usize, const OUT: usize>(
    table: &mut [[f32; OUT]; IN],
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
) {
    for (row, input) in table.iter_mut().zip(inputs) {
        row.iter_mut().zip(slopes).for_each(|(entry, slope)| *entry += input * slope);
    }
}
