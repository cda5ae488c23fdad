//! The chance of winning from a position, as fitted to self-play.
//!
//! A small graph network. Each cell's inputs become a state, which then grows for a few rounds by
//! what the cell hears from related ones. The states are pooled over the cells: sums for what adds
//! up, such as trouble ahead, and maxima for the best next guess. With the board's own inputs they
//! pass through a last layer. Only sums, products and quotients are used, in a fixed order, so the
//! result is the same on every platform.

use std::ops::Range;
use std::sync::LazyLock;

use super::features::{BoardInputs, CellInputs, Features};
use super::graph::{MESSAGE, Mail, RELATIONS};
use super::vector::{at_least, cut_off, dot, plus, weigh};

pub(crate) const UNITS: usize = 32;
pub(crate) const ROUNDS: usize = 2;
/// What a cell goes by in a round: its own state, and its mail.
pub(crate) const HEARD: usize = UNITS + RELATIONS * MESSAGE;
/// The sums over unknown cells and over safe ones, the maxima over unknown ones, and the board.
pub(crate) const POOLED: usize = 3 * UNITS + BoardInputs::LEN;
pub(crate) const HEAD_UNITS: usize = 64;
/// The sum over the unknown cells, and over the safe ones, that is squashed to half its limit.
pub(crate) const HALF_SUMS: [f32; 2] = [16.0, 2.0];
/// How much of the sum over the unknown cells goes straight into the exponent.
pub(crate) const DIRECT: f32 = 1.0 / 64.0;

/// A cell's state, those beside it and those at its corners; its inputs; and the board's.
pub(crate) const SIGNS: usize = 3 * UNITS + CellInputs::LEN + BoardInputs::LEN;
pub(crate) const SCOUT_UNITS: usize = 32;
/// Keeps the weights of the output about as large as the others.
pub(crate) const GAIN: f32 = 0.25;

pub(crate) type State = [f32; UNITS];

/// The weights for one kind of cell.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct Tower {
    pub of_cell: [State; CellInputs::LEN],
    pub of_board: [State; BoardInputs::LEN],
    pub rounds: [[State; HEARD]; ROUNDS],
}

#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct Head {
    pub hidden: [[f32; HEAD_UNITS]; POOLED],
    pub output: [f32; HEAD_UNITS],
    pub direct: State,
}

#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct Scout {
    pub hidden: [[f32; SCOUT_UNITS]; SIGNS],
    pub output: [f32; SCOUT_UNITS],
}

impl Scout {
    /// The hidden units, and the factor by which the rule of thumb is off.
    pub fn correct(&self, signs: &[f32; SIGNS]) -> ([f32; SCOUT_UNITS], f32) {
        let hidden = cut_off(weigh([0.0; _], &self.hidden, signs));
        (hidden, 1.0 + GAIN * dot(&self.output, &hidden))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Network {
    /// For unknown cells, and for safe ones.
    pub towers: [Tower; 2],
    /// For positions without a safe cell, and with one.
    pub heads: [Head; 2],
    pub scout: Scout,
}

/// All that the network worked out for one position.
#[derive(Clone, Debug)]
pub(crate) struct Pass {
    /// By cell, before each round and after the last, with zeros after the last cell.
    pub states: [Vec<State>; ROUNDS + 1],
    pub mail: [Vec<Mail>; ROUNDS],
    pub sums: State,
    pub pooled: [f32; POOLED],
    pub hidden: [f32; HEAD_UNITS],
    /// The 16th root of the value, leaving aside [`Features::survival`].
    pub root: f32,
}

impl Default for Pass {
    fn default() -> Self {
        let (states, mail) = Default::default();
        Self { states, mail, sums: [0.0; _], pooled: [0.0; _], hidden: [0.0; _], root: 0.0 }
    }
}

/// The weights that `lab fit` made.
pub(crate) static FITTED: LazyLock<Box<Network>> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("value.bin")));

impl Network {
    pub fn zero() -> Box<Self> {
        const TOWER: Tower =
            Tower { of_cell: [[0.0; _]; _], of_board: [[0.0; _]; _], rounds: [[[0.0; _]; _]; _] };
        const HEAD: Head = Head { hidden: [[0.0; _]; _], output: [0.0; _], direct: [0.0; _] };
        let scout = Scout { hidden: [[0.0; _]; _], output: [0.0; _] };
        Box::new(Self { towers: [TOWER; 2], heads: [HEAD; 2], scout })
    }

    /// Reads little-endian floats in the order of [`Network::tables`].
    pub fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let mut network = Self::zero();
        let weights = network.tables().into_iter().flat_map(|(weights, _)| weights);
        weights.zip(bytes.as_chunks().0).for_each(|(w, &bytes)| *w = f32::from_le_bytes(bytes));
        network
    }

    /// Each table of weights, with the length of its rows.
    pub fn tables(&mut self) -> Vec<(&mut [f32], usize)> {
        let mut tables = Vec::new();
        for Tower { of_cell, of_board, rounds } in &mut self.towers {
            let rounds = rounds.iter_mut().map(|round| &mut round[..]);
            let all = [&mut of_cell[..], &mut of_board[..]].into_iter().chain(rounds);
            tables.extend(all.map(|table| (table.as_flattened_mut(), UNITS)));
        }
        for Head { hidden, output, direct } in &mut self.heads {
            tables.extend([(hidden.as_flattened_mut(), HEAD_UNITS), (output, 1), (direct, 1)]);
        }
        let Scout { hidden, output } = &mut self.scout;
        tables.extend([(hidden.as_flattened_mut(), SCOUT_UNITS), (output, 1)]);
        tables
    }

    /// The chance of winning.
    pub fn value(&self, features: &Features, pass: &mut Pass) -> f64 {
        self.forward(features, pass).clamp(1e-3, 1.0).into()
    }

    /// The same before it is held to what a chance can be.
    pub fn forward(&self, features: &Features, pass: &mut Pass) -> f32 {
        self.relate(features, pass);
        pass.pool(features);
        let head = &self.heads[usize::from(!features.safe.is_empty())];
        pass.hidden = cut_off(weigh([0.0; _], &head.hidden, &pass.pooled));
        let exponent = dot(&head.output, &pass.hidden) + DIRECT * dot(&head.direct, &pass.sums);
        // Dangers multiply, so the value is nearly an exponential. Zero weights give about 0.7.
        pass.root = (0.978 + exponent / 16.0).max(0.5);
        features.survival * (0..4).fold(pass.root, |power, _| power * power)
    }

    /// Works out the states of the cells.
    pub fn relate(&self, features: &Features, pass: &mut Pass) {
        self.embed(features, &mut pass.states[0]);
        for round in 0..ROUNDS {
            let ([.., before], [after, ..]) = pass.states.split_at_mut(round + 1) else { break };
            let mail = &mut pass.mail[round];
            features.graph.deliver(|cell, relation| sent(&before[cell], relation), mail);
            after.clear();
            for (tower, cells) in self.towers.iter().zip(kinds(features)) {
                let (own, heard) = tower.rounds[round].split_at(UNITS);
                after.extend(before[cells.clone()].iter().zip(&mail[cells]).map(
                    |(state, mail)| {
                        let sums = weigh(weigh([0.0; _], own, state), heard, mail.as_flattened());
                        plus(cut_off(sums), state)
                    },
                ));
            }
            after.push([0.0; _]);
        }
    }

    fn embed(&self, features: &Features, states: &mut Vec<State>) {
        states.clear();
        for (tower, cells) in self.towers.iter().zip([&features.unknown, &features.safe]) {
            let shared = weigh([0.0; _], &tower.of_board, &features.board.to_array());
            states.extend(
                cells.iter().map(|cell| cut_off(weigh(shared, &tower.of_cell, &cell.to_array()))),
            );
        }
        states.push([0.0; _]);
    }
}

impl Pass {
    fn pool(&mut self, features: &Features) {
        let states = kinds(features).map(|cells| &self.states[ROUNDS][cells]);
        let sums = states.map(|states| states.iter().fold([0.0; _], plus));
        let squashed = |kind: usize| sums[kind].map(|sum| 2.0 * sum / (HALF_SUMS[kind] + sum));
        let peaks = states[0].iter().fold([0.0; UNITS], at_least);
        let (of_cells, of_board) = self.pooled.split_at_mut(3 * UNITS);
        of_cells.copy_from_slice([squashed(0), squashed(1), peaks].as_flattened());
        of_board.copy_from_slice(&features.board.to_array());
        self.sums = sums[0];
    }
}

/// The numbers of the unknown cells, and of the safe ones.
pub(crate) fn kinds(features: &Features) -> [Range<usize>; 2] {
    let unknown = features.unknown.len();
    [0..unknown, unknown..unknown + features.safe.len()]
}

/// The share of its state that a cell sends by a relation.
#[inline]
fn sent(state: &State, relation: usize) -> &[f32; MESSAGE] {
    &state.as_chunks().0[relation % (UNITS / MESSAGE)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fitted_weights_are_for_a_network_of_this_shape() {
        let weights: usize = Network::zero().tables().iter().map(|(table, _)| table.len()).sum();
        assert_eq!(include_bytes!("value.bin").len(), weights * size_of::<f32>());
    }
}
