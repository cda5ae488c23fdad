//! Picks the candidates for a guess, and orders them for the look-ahead.
//!
//! A simple heuristic makes a shortlist. The network's policy head then corrects each score towards
//! what the look-ahead would find.

use super::features::{CellInputs, FeatureExtractor, Features};
use super::graph::SIDES_AND_CORNERS;
use super::network::{Activations, Network, POLICY_INPUTS, ROUNDS, UNITS};
use super::simd::{Kernel, Vectors};
use super::vector::{add_product, relu};
use crate::board::{CellIndex, CellState, SolverBoard, size_of_set};
use crate::count::CountedPosition;

/// The shortlist has at most this many cells, and none whose heuristic is this share below the
/// best.
const SHORTLIST_CELLS: usize = 64;
const SHORTLIST_MARGIN: f64 = 0.25;

/// A cell that may be the best guess.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub at: CellIndex,
    pub safety: f64,
    /// At first its policy score. Once evaluated, the chance of winning after opening it.
    pub value: f64,
}

/// Lists the cells that might be the best guess, most promising first. If a safe cell gives
/// information, that is the only one.
pub(crate) fn list_candidates(
    position: &CountedPosition,
    network: &Network,
    extractor: &mut FeatureExtractor,
    activations: &mut Activations,
    candidates: &mut Vec<Candidate>,
) {
    let board = &position.board;
    let has_safe = !extractor.prepare_and_extract(position).safe.is_empty();
    extractor.mark_near_frontier(position);
    let candidate = |at: CellIndex| {
        let cell = extractor.inputs(board, at);
        let is_informative = cell.dead == 0.0 || cell.pair_chance > 0.0;
        is_informative.then(|| Candidate {
            at,
            safety: 1.0 - f64::from(cell.risk),
            value: heuristic(&cell),
        })
    };
    candidates.clear();
    if has_safe {
        candidates.extend(board.cells_in(CellState::Safe).filter_map(candidate));
        sort(candidates);
        return candidates.truncate(1);
    }
    // Interior cells far from the frontier are nearly equivalent, so keep one for each combination
    // of place on the edge and number of unknown neighbours.
    let mut seen = [false; 6 * 9];
    let is_distinct = |&at: &CellIndex| {
        let [near, far] = extractor.insets(at);
        let kind = if near == 0 { 9 * (far + 1) } else { 0 } + size_of_set(board.unknown(at));
        extractor.is_near_frontier(at) || !std::mem::replace(&mut seen[usize::from(kind)], true)
    };
    candidates.extend(board.cells_in(CellState::Unknown).filter(is_distinct).filter_map(candidate));
    let best = candidates.iter().map(|candidate| candidate.value).fold(0.0, f64::max);
    candidates.retain(|candidate| candidate.value >= best * (1.0 - SHORTLIST_MARGIN));
    if candidates.len() > SHORTLIST_CELLS {
        sort(candidates);
        candidates.truncate(SHORTLIST_CELLS);
    }

    network.encode(extractor.features(), activations);
    activations.simd.run(PolicyPass { network, board, extractor, activations, candidates });
    sort(candidates);
    // Cells with exactly the same score are symmetric, so one of them is enough.
    candidates.dedup_by(|a, b| a.value == b.value);
}

/// Corrects the candidates' scores, once the position is encoded.
struct PolicyPass<'a> {
    network: &'a Network,
    board: &'a SolverBoard,
    extractor: &'a FeatureExtractor,
    activations: &'a Activations,
    candidates: &'a mut [Candidate],
}

impl Kernel for PolicyPass<'_> {
    type Output = ();

    #[inline(always)]
    fn run<const CELLS: usize>(self, vectors: impl Vectors) {
        let Self { network, board, extractor, activations, candidates } = self;
        for candidates in candidates.chunks_mut(CELLS) {
            let mut inputs = [[0.0; POLICY_INPUTS]; CELLS];
            for (inputs, candidate) in inputs.iter_mut().zip(&*candidates) {
                let cell = PolicyCell::of(board, extractor, candidate.at);
                *inputs = cell.policy_inputs(extractor.features(), activations);
            }
            let sums =
                vectors.add_products([[0.0; _]; CELLS], &network.policy.hidden, inputs.each_ref());
            for (candidate, &sums) in candidates.iter_mut().zip(&sums) {
                candidate.value *= f64::from(network.policy.factor(&relu(sums)));
            }
        }
    }
}

/// Best first, and equals in reading order.
pub(crate) fn sort(candidates: &mut [Candidate]) {
    candidates.sort_unstable_by(|a, b| b.value.total_cmp(&a.value).then(a.at.cmp(&b.at)));
}

/// A quick score: the cell's safety, not counting the risk of a 50/50 that must be taken anyway,
/// with a bonus for the chance that all its neighbours are safe.
pub(crate) fn heuristic(cell: &CellInputs) -> f64 {
    let risk = (cell.risk - cell.pair_chance / 2.0).max(0.0);
    ((1.0 - risk) * (1.0 + 0.15 * cell.all_clear)).into()
}

/// What the policy head needs to know of one closed cell.
#[derive(Clone, Debug)]
pub(crate) struct PolicyCell {
    pub inputs: CellInputs,
    /// The node numbers of the cell, its four orthogonal neighbours and its four diagonal ones.
    places: [u16; 9],
}

impl PolicyCell {
    /// For a cell of the position that `extractor` processed last.
    pub fn of(board: &SolverBoard, extractor: &FeatureExtractor, at: CellIndex) -> Self {
        let mut places = [extractor.place(at); 9];
        for (place, &to) in places[1..].iter_mut().zip(SIDES_AND_CORNERS.as_flattened()) {
            *place = extractor.place(board.neighbour(at, to));
        }
        Self { inputs: extractor.inputs(board, at), places }
    }

    /// For each of the nine nodes: its number, which of the three sums its embedding goes into, and
    /// its weight there.
    pub fn embeddings(&self) -> impl Iterator<Item = (usize, usize, f32)> {
        let with_sum = |(index, &place): (usize, &u16)| {
            (place.into(), index.div_ceil(4), if index == 0 { 1.0 } else { 0.5 })
        };
        self.places.iter().enumerate().map(with_sum)
    }

    /// The inputs of the policy head.
    #[inline(always)]
    pub fn policy_inputs(
        &self,
        features: &Features,
        activations: &Activations,
    ) -> [f32; POLICY_INPUTS] {
        let mut sums = [[0.0; UNITS]; 3];
        for (place, sum, share) in self.embeddings() {
            sums[sum] = add_product(sums[sum], &activations.embeddings[ROUNDS][place..], &[share]);
        }
        let mut inputs = [0.0; POLICY_INPUTS];
        let (of_embeddings, rest) = inputs.split_at_mut(3 * UNITS);
        of_embeddings.copy_from_slice(sums.as_flattened());
        rest[..CellInputs::LEN].copy_from_slice(&self.inputs.to_array());
        rest[CellInputs::LEN..].copy_from_slice(&features.board.to_array());
        inputs
    }
}
