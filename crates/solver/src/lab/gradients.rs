//! Backpropagation: the gradients of the network's outputs with respect to its weights.

use std::array::from_fn;

use crate::board::refill;
use crate::play::features::Features;
use crate::play::graph::{Inbox, MESSAGE, RELATIONS};
use crate::play::network::{
    Activations, Embedding, Network, POLICY_GAIN, ROUND_INPUTS, ROUNDS, SKIP_SCALE, SQUASH_SCALES,
    UNITS, node_ranges,
};
use crate::play::policy::PolicyCell;
use crate::play::vector::{add_product, dot, plus};

/// A network, with a transposed copy of each round's weights for the backward pass.
#[derive(Debug)]
pub(super) struct Transposed<'a> {
    pub network: &'a Network,
    rounds: [[Vec<[f32; ROUND_INPUTS]>; ROUNDS]; 2],
}

impl<'a> Transposed<'a> {
    pub fn new(network: &'a Network) -> Self {
        let turn = |table: &[Embedding; ROUND_INPUTS]| {
            (0..UNITS).map(|u| from_fn(|i| table[i][u])).collect()
        };
        let rounds = network.encoders.each_ref().map(|encoder| encoder.rounds.each_ref().map(turn));
        Self { network, rounds }
    }
}

/// A sum of gradients, and the space to work one out in.
#[derive(Debug)]
pub(super) struct Gradients {
    pub total: Box<Network>,
    /// By cell: the gradients of its embedding, of the latest round's pre-activations, and of the
    /// messages that it received and sent.
    of_embeddings: Vec<Embedding>,
    of_sums: Vec<Embedding>,
    of_inboxes: Vec<Inbox>,
    of_sent: Vec<Inbox>,
}

impl Gradients {
    pub fn new() -> Self {
        let (of_embeddings, of_sums, of_inboxes, of_sent) = Default::default();
        Self { total: Network::zero(), of_embeddings, of_sums, of_inboxes, of_sent }
    }

    /// Backpropagates `gradient`, which is the loss's with respect to the value head's exponent.
    pub fn add(
        &mut self,
        transposed: &Transposed,
        features: &Features,
        activations: &Activations,
        gradient: f32,
    ) {
        self.through_head(transposed.network, features, activations, gradient);
        self.through_cells(transposed, features, activations);
    }

    /// Adds the gradient of the policy head's factor for each cell in a position, times the scale
    /// given with that cell.
    pub fn add_policy<'a>(
        &mut self,
        transposed: &Transposed,
        (features, activations): (&Features, &Activations),
        cells: impl Iterator<Item = (&'a PolicyCell, f32)>,
    ) {
        let (policy, total) = (&transposed.network.policy, &mut self.total.policy);
        refill(&mut self.of_embeddings, activations.embeddings[ROUNDS].len(), [0.0; _]);
        for (policy_cell, gradient) in cells {
            let (inputs, gradient) =
                (policy_cell.policy_inputs(features, activations), gradient * POLICY_GAIN);
            let (hidden, _) = policy.forward(&inputs);
            total.output = add_product(total.output, &[hidden], &[gradient]);
            let of_hidden = relu_backward(&policy.output.map(|w| w * gradient), &hidden, &[0.0; _]);
            add_outer_products(&mut total.hidden, [&inputs[..]].into_iter(), &[of_hidden]);
            let of_sums: [Embedding; 3] =
                from_fn(|sum| from_fn(|unit| dot(&policy.hidden[sum * UNITS + unit], &of_hidden)));
            for (place, sum, share) in policy_cell.embeddings() {
                self.of_embeddings[place] =
                    add_product(self.of_embeddings[place], &of_sums[sum..], &[share]);
            }
        }
        self.of_embeddings.pop();
        self.through_cells(transposed, features, activations);
    }

    fn through_cells(
        &mut self,
        transposed: &Transposed,
        features: &Features,
        activations: &Activations,
    ) {
        for round in (0..ROUNDS).rev() {
            self.through_round(transposed, features, activations, round);
        }
        let cells = self.of_embeddings.iter_mut().zip(activations.embeddings[0].iter());
        cells.for_each(|(gradients, embedding)| {
            *gradients = relu_backward(gradients, embedding, &[0.0; _])
        });
        let inputs = [&features.unknown, &features.safe];
        for ((encoder, cells), inputs) in
            self.total.encoders.iter_mut().zip(node_ranges(features)).zip(inputs)
        {
            let gradients = &self.of_embeddings[cells];
            let inputs: Vec<_> = inputs.iter().map(|cell| cell.to_array()).collect();
            add_outer_products(
                &mut encoder.of_cell,
                inputs.iter().map(|cell| &cell[..]),
                gradients,
            );
            let shared = gradients.iter().fold([0.0; _], plus);
            add_outer_products(
                &mut encoder.of_board,
                [&features.board.to_array()[..]].into_iter(),
                &[shared],
            );
        }
    }

    fn through_head(
        &mut self,
        network: &Network,
        features: &Features,
        activations: &Activations,
        gradient: f32,
    ) {
        let side = usize::from(!features.safe.is_empty());
        let (head, total) = (&network.value_heads[side], &mut self.total.value_heads[side]);
        total.output = add_product(total.output, &[activations.hidden], &[gradient]);
        total.skip = add_product(total.skip, &[activations.sums], &[gradient * SKIP_SCALE]);
        let of_hidden =
            relu_backward(&head.output.map(|w| w * gradient), &activations.hidden, &[0.0; _]);
        for (row, &input) in total.hidden.iter_mut().zip(&activations.pooled) {
            *row = add_product(*row, &[of_hidden], &[input]);
        }

        let of_pooled = |index: usize| dot(&head.hidden[index], &of_hidden);
        let [of_unknown, of_safe]: [Embedding; 2] = from_fn(|kind| {
            from_fn(|unit| {
                let room = 2.0 - activations.pooled[kind * UNITS + unit];
                of_pooled(kind * UNITS + unit) * room * room / (2.0 * SQUASH_SCALES[kind])
            })
        });
        let of_unknown = add_product(of_unknown, &[head.skip], &[gradient * SKIP_SCALE]);
        let mut of_peaks: Embedding = from_fn(|unit| of_pooled(2 * UNITS + unit));
        let peaks: Embedding = from_fn(|unit| activations.pooled[2 * UNITS + unit]);
        self.of_embeddings.clear();
        for embedding in &activations.embeddings[ROUNDS][..features.unknown.len()] {
            // A maximum's gradient goes to the first cell that attains it.
            let left = relu_backward(&of_peaks, &peaks, embedding);
            self.of_embeddings
                .push(from_fn(|unit| of_unknown[unit] + (of_peaks[unit] - left[unit])));
            of_peaks = left;
        }
        self.of_embeddings.extend(features.safe.iter().map(|_| of_safe));
    }

    fn through_round(
        &mut self,
        transposed: &Transposed,
        features: &Features,
        activations: &Activations,
        round: usize,
    ) {
        let (before, after, inboxes) = (
            activations.embeddings[round].as_slice(),
            activations.embeddings[round + 1].as_slice(),
            activations.inboxes[round].as_slice(),
        );
        let cells = self.of_embeddings.iter().zip(after).zip(before);
        self.of_sums.clear();
        self.of_sums.extend(
            cells.map(|((gradients, after), before)| relu_backward(gradients, after, before)),
        );
        self.of_inboxes.clear();
        for (kind, cells) in node_ranges(features).into_iter().enumerate() {
            let (own, received) = self.total.encoders[kind].rounds[round].split_at_mut(UNITS);
            let of_sums = &self.of_sums[cells.clone()];
            add_outer_products(
                own,
                before[cells.clone()].iter().map(|embedding| &embedding[..]),
                of_sums,
            );
            add_outer_products(
                received,
                inboxes[cells.clone()].iter().map(|inboxes| inboxes.as_flattened()),
                of_sums,
            );
            for (of_embedding, of_sums) in self.of_embeddings[cells].iter_mut().zip(of_sums) {
                let of_inputs =
                    add_product([0.0; ROUND_INPUTS], &transposed.rounds[kind][round], of_sums);
                let (own, received) = of_inputs.split_at(UNITS);
                of_embedding.iter_mut().zip(own).for_each(|(gradient, more)| *gradient += more);
                self.of_inboxes.extend(received.as_chunks::<MESSAGE>().0.first_chunk());
            }
        }
        self.of_sent.resize(self.of_inboxes.len(), [[0.0; _]; RELATIONS]);
        self.of_inboxes.push([[0.0; _]; RELATIONS]);
        features
            .graph
            .aggregate(|cell, relation| &self.of_inboxes[cell][relation], &mut self.of_sent);
        for (of_embedding, of_sent) in self.of_embeddings.iter_mut().zip(&self.of_sent) {
            let shares = of_sent.as_flattened().as_chunks().0;
            *of_embedding = shares.iter().fold(*of_embedding, plus);
        }
    }
}

/// The backward pass of a ReLU: the gradients of the units above their floors, and 0 for the rest.
#[inline]
fn relu_backward<const N: usize>(
    gradients: &[f32; N],
    units: &[f32; N],
    floors: &[f32; N],
) -> [f32; N] {
    let mut kept = *gradients;
    for ((gradient, unit), floor) in kept.iter_mut().zip(units).zip(floors) {
        *gradient = if unit > floor { *gradient } else { 0.0 };
    }
    kept
}

/// Adds to `table` the outer product of each cell's inputs and gradients.
#[inline]
fn add_outer_products<'a>(
    table: &mut [Embedding],
    inputs: impl Iterator<Item = &'a [f32]> + Clone,
    gradients: &[Embedding],
) {
    // Two rows at a time stay in registers, and keep the processor's adders busy.
    for (pair, rows) in table.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let mut sums = *rows;
        for (inputs, gradients) in inputs.clone().zip(gradients) {
            for (sums, input) in sums.iter_mut().zip(inputs.as_chunks::<2>().0[pair]) {
                sums.iter_mut().zip(gradients).for_each(|(sum, gradient)| *sum += input * gradient);
            }
        }
        *rows = sums;
    }
}

#[cfg(test)]
mod tests {
    use saolei_core::{FirstClick, Level, Rng};

    use super::*;
    use crate::Effort;
    use crate::lab::Variant;
    use crate::lab::self_play::SelfPlay;

    /// Checks each table's gradient in `found` against a finite difference of `result`.
    fn check(network: &Network, found: &mut Network, result: impl Fn(&Network) -> f32) {
        for (index, (gradients, _)) in found.tables().into_iter().enumerate() {
            let length = gradients.iter().map(|gradient| gradient * gradient).sum::<f32>().sqrt();
            let moved = |by: f32| {
                let mut network = network.clone();
                let (table, _) = network.tables().swap_remove(index);
                for (weight, gradient) in table.iter_mut().zip(&*gradients) {
                    *weight += by * if length > 0.0 { gradient / length } else { 0.1 };
                }
                result(&network)
            };
            let rise = (moved(1e-3) - moved(-1e-3)) / 2e-3;
            assert!(
                (rise - length).abs() < 0.02 + 0.03 * length,
                "table {index}: {rise}, {length}"
            );
        }
    }

    #[test]
    fn the_gradients_match_finite_differences_for_both_heads() {
        let (mut network, mut rng) = (Network::zero(), Rng::new(0));
        for (table, _) in network.tables() {
            table.fill_with(|| rng.below(2001) as f32 / 5000.0 - 0.2);
        }
        let (transposed, mut activations) = (Transposed::new(&network), Activations::default());
        let mut self_play = SelfPlay::new(Variant::new(Effort::Fast));
        let samples = (0..12)
            .flat_map(|seed| self_play.play_game(Level::Expert.spec(), FirstClick::Opening, seed));
        let mut policy_samples = 0;
        for sample in samples {
            let (features, mut gradients) = (&sample.positions[0].features, Gradients::new());
            network.forward(features, &mut activations);
            gradients.add(&transposed, features, &activations, 1.0);
            check(&network, &mut gradients.total, |network| {
                let mut activations = Activations::default();
                network.forward(features, &mut activations);
                16.0 * activations.root
            });

            let Some(policy) = sample.policy else { continue };
            let (features, policy_cell) = (&policy.features, &policy.targets[0].policy_cell);
            let mut gradients = Gradients::new();
            network.encode(features, &mut activations);
            gradients.add_policy(
                &transposed,
                (features, &activations),
                [(policy_cell, 1.0)].into_iter(),
            );
            check(&network, &mut gradients.total, |network| {
                let mut activations = Activations::default();
                network.encode(features, &mut activations);
                network.policy.forward(&policy_cell.policy_inputs(features, &activations)).1
            });
            policy_samples += 1;
        }
        assert!(policy_samples > 2);
    }
}
