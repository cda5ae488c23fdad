//! The chance of winning from a position, as fitted to self-play.
//!
//! A small network. Each cell's inputs pass through one layer, and the results are pooled over the
//! cells: sums for what adds up, such as trouble ahead, and maxima for the best next guess. With the
//! board's own inputs they pass through a second layer, one for positions with a safe cell and one
//! for those without. Only sums, products and quotients are used, in a fixed order, so the result
//! is the same on every platform.

use std::sync::LazyLock;

use super::features::{BOARD_INPUTS, CELL_INPUTS, CellInputs, Features};

/// The units for an unknown cell, of which the first [`SUMMED`] are summed and the rest maximised.
pub(crate) const UNKNOWN_UNITS: usize = 32;
pub(crate) const SUMMED: usize = 16;
pub(crate) const SAFE_UNITS: usize = 16;
pub(crate) const POOLED: usize = UNKNOWN_UNITS + SAFE_UNITS + BOARD_INPUTS;
pub(crate) const HEAD_UNITS: usize = 64;
/// A sum over the unknown cells is squashed to `sum / (HALF_SUM + sum)`, times 2.
pub(crate) const HALF_SUM: f32 = 16.0;

#[derive(Clone, Debug)]
pub(crate) struct Head {
    pub hidden: [[f32; HEAD_UNITS]; POOLED],
    pub output: [f32; HEAD_UNITS],
}

#[derive(Clone, Debug)]
pub(crate) struct Network {
    pub unknown: [[f32; UNKNOWN_UNITS]; CELL_INPUTS],
    pub safe: [[f32; SAFE_UNITS]; CELL_INPUTS],
    /// Without a safe cell, and with one.
    pub heads: [Head; 2],
}

/// The weights that `lab fit` made.
pub(crate) static FITTED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("value.bin")));

impl Network {
    pub const ZERO: Self = {
        const HEAD: Head = Head { hidden: [[0.0; _]; _], output: [0.0; _] };
        Self { unknown: [[0.0; _]; _], safe: [[0.0; _]; _], heads: [HEAD; 2] }
    };

    /// Reads little-endian floats in the order of [`Network::weights`].
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::ZERO;
        let weights = network.weights().into_iter().flatten();
        weights.zip(bytes.as_chunks().0).for_each(|(w, &bytes)| *w = f32::from_le_bytes(bytes));
        network
    }

    pub fn weights(&mut self) -> [&mut [f32]; 6] {
        let [stalled, flowing] = &mut self.heads;
        [
            self.unknown.as_flattened_mut(),
            self.safe.as_flattened_mut(),
            stalled.hidden.as_flattened_mut(),
            &mut stalled.output,
            flowing.hidden.as_flattened_mut(),
            &mut flowing.output,
        ]
    }

    /// The chance of winning.
    pub fn value(&self, features: &Features) -> f64 {
        let head = self.head(features);
        let hidden = layer(&head.hidden, &self.pool(features));
        (features.survival * head.finish(&hidden)).clamp(1e-3, 1.0).into()
    }

    pub fn head(&self, features: &Features) -> &Head {
        &self.heads[usize::from(!features.safe.is_empty())]
    }

    pub fn pool(&self, features: &Features) -> [f32; POOLED] {
        let (mut sums, mut peaks) = ([0.0; SUMMED], [0.0; UNKNOWN_UNITS - SUMMED]);
        for cell in &features.unknown {
            let units = layer(&self.unknown, cell);
            sums = std::array::from_fn(|unit| sums[unit] + units[unit]);
            peaks = std::array::from_fn(|unit| larger(peaks[unit], units[SUMMED + unit]));
        }
        let add = |sums: [f32; SAFE_UNITS], cell: &CellInputs| {
            let units = layer(&self.safe, cell);
            std::array::from_fn(|unit| sums[unit] + units[unit])
        };
        let safe = features.safe.iter().fold([0.0; SAFE_UNITS], add);
        let mut pooled = [0.0; POOLED];
        pooled[..SUMMED].copy_from_slice(&sums.map(|sum| 2.0 * sum / (HALF_SUM + sum)));
        pooled[SUMMED..UNKNOWN_UNITS].copy_from_slice(&peaks);
        pooled[UNKNOWN_UNITS..][..SAFE_UNITS].copy_from_slice(&safe.map(|s| 2.0 * s / (1.0 + s)));
        pooled[UNKNOWN_UNITS + SAFE_UNITS..].copy_from_slice(&features.board);
        pooled
    }
}

impl Head {
    /// The chance of winning for a player who survives what [`Features::survival`] stands for.
    #[inline]
    pub fn finish(&self, hidden: &[f32; HEAD_UNITS]) -> f32 {
        0.7 + self.output.iter().zip(hidden).map(|(weight, unit)| weight * unit).sum::<f32>()
    }
}

/// Weighted sums, cut off below at 0.
#[inline]
pub(crate) fn layer<const IN: usize, const OUT: usize>(
    weights: &[[f32; OUT]; IN],
    inputs: &[f32; IN],
) -> [f32; OUT] {
    let mut sums = [0.0; OUT];
    for (row, &input) in weights.iter().zip(inputs) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums.map(|sum| larger(sum, 0.0))
}

/// One instruction, where `f32::max` needs several to deal with NaN.
#[inline]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
