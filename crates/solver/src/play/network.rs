//! The neural network: a value head that estimates the chance of winning, and a policy head that
//! ranks cells. It is trained by self-play.
//!
//! It is a small graph network. Each cell's inputs become an embedding, which a few rounds of
//! message passing refine. For the value, the embeddings are pooled over the cells: sums for what
//! adds up, such as future risks, and maxima for the best next guess. With the board's own inputs
//! they pass through one hidden layer. Only sums, products and quotients are used, in a fixed
//! order, so the result is the same on every platform.

use std::array::from_fn;
use std::ops::Range;
use std::sync::LazyLock;

use aligned_vec::{AVec, ConstAlign};

use super::features::{BoardInputs, CellInputs, Features};
use super::graph::{Inbox, MESSAGE, RELATIONS};
use super::simd::{Kernel, Simd, Vectors};
use super::vector::{add_product, dot, maximum, plus, relu};

/// The length of a cell's embedding.
pub(crate) const UNITS: usize = 32;
/// The rounds of message passing.
pub(crate) const ROUNDS: usize = 2;
const RECEIVED: usize = RELATIONS * MESSAGE;
/// The inputs of one round for a cell: its own embedding, and the messages that it receives.
pub(crate) const ROUND_INPUTS: usize = UNITS + RECEIVED;
/// The inputs of the value head: the sums over unknown cells and over safe ones, the maxima over
/// unknown ones, and the board's inputs.
pub(crate) const VALUE_INPUTS: usize = 3 * UNITS + BoardInputs::LEN;
pub(crate) const VALUE_UNITS: usize = 64;
/// A pooled sum `s` is squashed to `2s / (h + s)`. These are `h` for unknown cells and for safe
/// ones.
pub(crate) const SQUASH_SCALES: [f32; 2] = [16.0, 2.0];
/// The scale of the skip connection from the unsquashed sum over unknown cells to the output.
pub(crate) const SKIP_SCALE: f32 = 1.0 / 64.0;

/// The inputs of the policy head: the embeddings of a cell, of its orthogonal neighbours and of its
/// diagonal ones, then the cell's inputs and the board's.
pub(crate) const POLICY_INPUTS: usize = 3 * UNITS + CellInputs::LEN + BoardInputs::LEN;
pub(crate) const POLICY_UNITS: usize = 32;
/// Scales the policy head's output, so that its weights can be about as large as the others.
pub(crate) const POLICY_GAIN: f32 = 0.25;

/// Stored weights are multiples of this. Full floats would add 70 KB to the browser's download.
const WEIGHT_STEP: f32 = 1.0 / 2048.0;

pub(crate) type Embedding = [f32; UNITS];
/// A wide load that crosses two cache lines takes twice as long.
type Aligned<T> = AVec<T, ConstAlign<64>>;

/// The weights that turn one kind of cell into embeddings.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct Encoder {
    pub of_cell: [Embedding; CellInputs::LEN],
    pub of_board: [Embedding; BoardInputs::LEN],
    pub rounds: [[Embedding; ROUND_INPUTS]; ROUNDS],
}

#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct ValueHead {
    pub hidden: [[f32; VALUE_UNITS]; VALUE_INPUTS],
    pub output: [f32; VALUE_UNITS],
    pub skip: Embedding,
}

#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct PolicyHead {
    pub hidden: [[f32; POLICY_UNITS]; POLICY_INPUTS],
    pub output: [f32; POLICY_UNITS],
}

impl PolicyHead {
    /// The factor by which to correct the heuristic.
    #[inline(always)]
    pub fn factor(&self, hidden: &[f32; POLICY_UNITS]) -> f32 {
        1.0 + POLICY_GAIN * dot(&self.output, hidden)
    }

    /// The hidden layer of one cell, and its factor.
    #[cfg(feature = "lab")]
    pub fn forward(&self, inputs: &[f32; POLICY_INPUTS]) -> ([f32; POLICY_UNITS], f32) {
        let hidden = relu(add_product([0.0; _], &self.hidden, inputs));
        (hidden, self.factor(&hidden))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Network {
    /// For unknown cells, and for safe ones.
    pub encoders: [Encoder; 2],
    /// For positions without a safe cell, and with one.
    pub value_heads: [ValueHead; 2],
    pub policy: PolicyHead,
}

/// The intermediate results of one forward pass, which training needs too.
#[derive(Clone, Debug)]
pub(crate) struct Activations {
    /// By cell, before each round and after the last, with zeros after the last cell.
    pub embeddings: [Aligned<Embedding>; ROUNDS + 1],
    pub inboxes: [Aligned<Inbox>; ROUNDS],
    pub sums: Embedding,
    pub pooled: [f32; VALUE_INPUTS],
    pub hidden: [f32; VALUE_UNITS],
    /// The 16th root of the value, leaving aside [`Features::survival`].
    pub root: f32,
    pub(super) simd: Simd,
}

impl Default for Activations {
    fn default() -> Self {
        let (embeddings, inboxes) = (from_fn(|_| Aligned::new(64)), from_fn(|_| Aligned::new(64)));
        let simd = Simd::default();
        Self {
            embeddings,
            inboxes,
            simd,
            sums: [0.0; _],
            pooled: [0.0; _],
            hidden: [0.0; _],
            root: 0.0,
        }
    }
}

/// The weights that `lab train` made.
pub(crate) static TRAINED: LazyLock<Box<Network>> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

impl Network {
    pub fn zero() -> Box<Self> {
        const ENCODER: Encoder =
            Encoder { of_cell: [[0.0; _]; _], of_board: [[0.0; _]; _], rounds: [[[0.0; _]; _]; _] };
        const HEAD: ValueHead =
            ValueHead { hidden: [[0.0; _]; _], output: [0.0; _], skip: [0.0; _] };
        let policy = PolicyHead { hidden: [[0.0; _]; _], output: [0.0; _] };
        Box::new(Self { encoders: [ENCODER; 2], value_heads: [HEAD; 2], policy })
    }

    /// Reads little-endian 16-bit counts of [`WEIGHT_STEP`], in the order of [`Network::tables`]. If
    /// `bytes` run out, the remaining weights are 0.
    pub fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let mut network = Self::zero();
        let weights = network.tables().into_iter().flat_map(|(weights, _)| weights);
        for (weight, &bytes) in weights.zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) * WEIGHT_STEP;
        }
        network
    }

    #[cfg(feature = "lab")]
    pub fn rounded_bytes(&mut self) -> Vec<u8> {
        let weights = self.tables().into_iter().flat_map(|(weights, _)| weights);
        weights.flat_map(|weight| ((*weight / WEIGHT_STEP).round() as i16).to_le_bytes()).collect()
    }

    /// Each table of weights, with the length of its rows.
    pub fn tables(&mut self) -> Vec<(&mut [f32], usize)> {
        let mut tables = Vec::new();
        for Encoder { of_cell, of_board, rounds } in &mut self.encoders {
            let rounds = rounds.iter_mut().map(|round| &mut round[..]);
            let all = [&mut of_cell[..], &mut of_board[..]].into_iter().chain(rounds);
            tables.extend(all.map(|table| (table.as_flattened_mut(), UNITS)));
        }
        for ValueHead { hidden, output, skip } in &mut self.value_heads {
            tables.extend([(hidden.as_flattened_mut(), VALUE_UNITS), (output, 1), (skip, 1)]);
        }
        let PolicyHead { hidden, output } = &mut self.policy;
        tables.extend([(hidden.as_flattened_mut(), POLICY_UNITS), (output, 1)]);
        tables
    }

    /// The chance of winning.
    pub fn value(&self, features: &Features, activations: &mut Activations) -> f64 {
        self.forward(features, activations).clamp(1e-3, 1.0).into()
    }

    /// The value before it is clamped to the range of a chance.
    pub fn forward(&self, features: &Features, activations: &mut Activations) -> f32 {
        self.encode(features, activations);
        activations.simd.run(ValuePass { network: self, features, activations })
    }

    /// Computes the cells' embeddings, including all rounds of message passing.
    pub fn encode(&self, features: &Features, activations: &mut Activations) {
        activations.simd.run(EncodePass { network: self, features, activations });
    }
}

struct ValuePass<'a> {
    network: &'a Network,
    features: &'a Features,
    activations: &'a mut Activations,
}

impl Kernel for ValuePass<'_> {
    type Output = f32;

    #[inline(always)]
    fn run<const CELLS: usize>(self, _: impl Vectors) -> f32 {
        let Self { network, features, activations } = self;
        activations.pool(features);
        let head = &network.value_heads[usize::from(!features.safe.is_empty())];
        activations.hidden = relu(add_product([0.0; _], &head.hidden, &activations.pooled));
        let exponent = dot(&head.output, &activations.hidden)
            + SKIP_SCALE * dot(&head.skip, &activations.sums);
        // Independent risks multiply, so the output approximates `exp` as `(1 + x/16)^16`. Zero
        // weights give about 0.7.
        activations.root = (0.978 + exponent / 16.0).max(0.5);
        features.survival * (0..4).fold(activations.root, |power, _| power * power)
    }
}

struct EncodePass<'a> {
    network: &'a Network,
    features: &'a Features,
    activations: &'a mut Activations,
}

impl Kernel for EncodePass<'_> {
    type Output = ();

    #[inline(always)]
    fn run<const CELLS: usize>(self, vectors: impl Vectors) {
        let Self { network, features, activations } = self;
        let ranges = node_ranges(features);
        for embeddings in &mut activations.embeddings {
            embeddings.resize(ranges[1].end + 1, [0.0; _]);
            embeddings[ranges[1].end] = [0.0; _];
        }
        for (kind, cells) in [&features.unknown, &features.safe].into_iter().enumerate() {
            let embeddings = &mut activations.embeddings[0][ranges[kind].clone()];
            network.encoders[kind].embed::<CELLS>(vectors, &features.board, cells, embeddings);
        }
        for round in 0..ROUNDS {
            let ([.., before], [after, ..]) = activations.embeddings.split_at_mut(round + 1) else {
                break;
            };
            let inboxes = &mut activations.inboxes[round];
            inboxes.resize(ranges[1].end, [[0.0; _]; _]);
            features.graph.aggregate(|cell, relation| sent(&before[cell], relation), inboxes);
            for (encoder, cells) in network.encoders.iter().zip(ranges.clone()) {
                let (before, inboxes) = (&before[cells.clone()], &inboxes[cells.clone()]);
                encoder.update::<CELLS>(vectors, round, before, inboxes, &mut after[cells]);
            }
        }
    }
}

/// Both methods take `CELLS` cells at a time. The last cell stands in for those beyond the end.
impl Encoder {
    #[inline(always)]
    fn embed<const CELLS: usize>(
        &self,
        vectors: impl Vectors,
        board: &BoardInputs,
        cells: &[CellInputs],
        embeddings: &mut [Embedding],
    ) {
        let Some(last) = cells.len().checked_sub(1) else { return };
        let shared = add_product([0.0; _], &self.of_board, &board.to_array());
        for (first, embeddings) in (0..).step_by(CELLS).zip(embeddings.chunks_mut(CELLS)) {
            let inputs: [_; CELLS] = from_fn(|cell| cells[last.min(first + cell)].to_array());
            let sums = vectors.add_products([shared; CELLS], &self.of_cell, inputs.each_ref());
            store(vectors.relu(sums), embeddings);
        }
    }

    #[inline(always)]
    fn update<const CELLS: usize>(
        &self,
        vectors: impl Vectors,
        round: usize,
        before: &[Embedding],
        inboxes: &[Inbox],
        after: &mut [Embedding],
    ) {
        let (of_own, of_received) = self.rounds[round].split_at(UNITS);
        for (first, after) in (0..).step_by(CELLS).zip(after.chunks_mut(CELLS)) {
            let cells: [_; CELLS] = from_fn(|cell| (first + cell).min(before.len() - 1));
            let mut sums =
                vectors.add_products([[0.0; _]; CELLS], of_own, from_fn(|i| &before[cells[i]]));
            let received =
                from_fn(|i| &inboxes[cells[i]].as_flattened().as_chunks::<RECEIVED>().0[0]);
            sums = vectors.add_products(sums, of_received, received);
            let gains = vectors.relu(sums);
            store::<CELLS>(from_fn(|i| plus(gains[i], &before[cells[i]])), after);
        }
    }
}

/// Stores as many of `computed` as there is room for.
#[inline(always)]
fn store<const CELLS: usize>(computed: [Embedding; CELLS], embeddings: &mut [Embedding]) {
    for (cell, &computed) in computed.iter().enumerate() {
        if let Some(embedding) = embeddings.get_mut(cell) {
            *embedding = computed;
        }
    }
}

impl Activations {
    #[inline(always)]
    fn pool(&mut self, features: &Features) {
        let [unknown, safe] = node_ranges(features);
        let (mut sums, mut peaks) = ([[0.0; UNITS]; 2], [0.0; UNITS]);
        for embedding in &self.embeddings[ROUNDS][unknown] {
            (sums[0], peaks) = (plus(sums[0], embedding), maximum(peaks, embedding));
        }
        for embedding in &self.embeddings[ROUNDS][safe] {
            sums[1] = plus(sums[1], embedding);
        }
        let mut squashed = sums;
        for (sums, scale) in squashed.iter_mut().zip(SQUASH_SCALES) {
            sums.iter_mut().for_each(|sum| *sum = 2.0 * *sum / (scale + *sum));
        }
        let (of_cells, of_board) = self.pooled.split_at_mut(3 * UNITS);
        of_cells.copy_from_slice([squashed[0], squashed[1], peaks].as_flattened());
        of_board.copy_from_slice(&features.board.to_array());
        self.sums = sums[0];
    }
}

/// The node numbers of the unknown cells, and of the safe ones.
pub(crate) fn node_ranges(features: &Features) -> [Range<usize>; 2] {
    let unknown = features.unknown.len();
    [0..unknown, unknown..unknown + features.safe.len()]
}

/// The half of its embedding that a cell sends along a relation.
#[inline(always)]
fn sent(embedding: &Embedding, relation: usize) -> &[f32; MESSAGE] {
    &embedding.as_chunks().0[relation % (UNITS / MESSAGE)]
}

#[cfg(test)]
mod tests {
    use saolei_core::{FirstClick, Game, Layout, Level, Move, Rng};

    use super::*;
    use crate::Effort;
    use crate::cancel::Cancel;
    use crate::logic::Deducer;
    use crate::play::lookahead::{Lookahead, NO_DEEPENING};
    use crate::play::strategy::Strategy;

    #[test]
    fn the_trained_weights_are_for_a_network_of_this_shape() {
        let weights: usize = Network::zero().tables().iter().map(|(table, _)| table.len()).sum();
        assert_eq!(include_bytes!("network.bin").len(), weights * size_of::<i16>());
    }

    #[test]
    fn every_kind_of_vector_gives_the_very_same_values() {
        let (spec, strategy) = (Level::Expert.spec(), Strategy::of(Effort::Strong));
        let (mut deducer, mut compared) = (Deducer::default(), 0);
        for seed in 0..40 {
            let start = spec.size().centre();
            let mut game =
                Game::new(Layout::random(spec, FirstClick::Opening, start, &mut Rng::new(seed)));
            deducer.reset(spec);
            let mut next = Some(start);
            while let Some(cell) = next {
                game.apply(Move::Open(cell));
                deducer.follow(&game);
                next = deducer.next_safe();
            }
            let values = |simd| {
                let mut lookahead = Lookahead::default();
                lookahead.activations.simd = simd;
                lookahead.count(deducer.board(), Cancel::NEVER);
                lookahead.list_candidates(&strategy);
                let mut candidates = lookahead.candidates.clone();
                lookahead.rank(&strategy, NO_DEEPENING, 0.0, Cancel::NEVER);
                candidates.extend(lookahead.candidates);
                candidates.iter().map(|cell| (cell.at, cell.value.to_bits())).collect::<Vec<_>>()
            };
            let plain = values(Simd::Baseline);
            compared += plain.len();
            Simd::available().for_each(|simd| assert_eq!(values(simd), plain, "{simd:?}, {seed}"));
        }
        assert!(compared > 500);
    }
}
