//! A small convolutional network that names the mark in a cell. `examples/train.rs` makes its
//! weights from drawn skins.

use std::sync::LazyLock;

use crate::ink::{CHANNELS, Ink};
use crate::patch::SIDE;

/// What can be drawn in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// From 0 to 9.
    Digit(u8),
    /// Nothing. The cell may be closed, or open with no mine around it.
    Blank,
    /// A flag.
    Flag,
    /// A mine that a loss shows.
    Mine,
    /// A flag that a loss crosses out.
    WrongFlag,
    /// A question mark.
    Question,
    /// Something else, or no single cell at all.
    Other,
}

/// The number of signs.
pub const SIGNS: usize = 16;

impl Sign {
    /// In the order of the network's outputs.
    pub const ALL: [Self; SIGNS] = {
        use Sign::{Blank, Digit as D, Flag, Mine, Other, Question, WrongFlag};
        [
            D(0),
            D(1),
            D(2),
            D(3),
            D(4),
            D(5),
            D(6),
            D(7),
            D(8),
            D(9),
            Blank,
            Flag,
            Mine,
            WrongFlag,
            Question,
            Other,
        ]
    };

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&sign| sign == self).unwrap_or(SIGNS - 1)
    }
}

/// The chance of each sign.
#[derive(Clone, Copy, Debug)]
pub struct Chances(pub [f32; SIGNS]);

impl Chances {
    pub(crate) fn certain(sign: Sign) -> Self {
        Self(Sign::ALL.map(|other| f32::from(other == sign)))
    }

    /// From the last layer's outputs.
    pub fn softmax(scores: &[f32]) -> Self {
        let highest = scores.iter().copied().fold(f32::MIN, f32::max);
        let weights: [f32; SIGNS] = std::array::from_fn(|at| (scores[at] - highest).exp());
        let total: f32 = weights.iter().sum();
        Self(weights.map(|weight| weight / total))
    }

    /// The likeliest sign, and its chance.
    pub fn best(&self) -> (Sign, f32) {
        let all = Sign::ALL.into_iter().zip(self.0);
        all.fold((Sign::Other, 0.0), |best, next| if next.1 > best.1 { next } else { best })
    }

    pub(crate) fn of(&self, sign: Sign) -> f32 {
        self.0[sign.index()]
    }
}

/// A convolution with no padding, over a square of pixels.
#[derive(Clone, Copy)]
pub struct Layer {
    /// Of the square, in pixels.
    pub side: usize,
    /// The values of each input pixel.
    pub inputs: usize,
    /// The side of the kernel.
    pub kernel: usize,
    /// The step between two places of the kernel.
    pub stride: usize,
    /// The values of each output pixel.
    pub outputs: usize,
}

/// Each but the last is followed by a ReLU.
pub const LAYERS: [Layer; 5] = [
    Layer { side: SIDE, inputs: CHANNELS, kernel: 4, stride: 2, outputs: 16 },
    Layer { side: 11, inputs: 16, kernel: 3, stride: 2, outputs: 48 },
    Layer { side: 5, inputs: 48, kernel: 3, stride: 1, outputs: 48 },
    Layer { side: 3, inputs: 48, kernel: 3, stride: 1, outputs: 48 },
    Layer { side: 1, inputs: 48, kernel: 1, stride: 1, outputs: SIGNS },
];

impl Layer {
    /// The number of its weights: a row of `outputs` for each input of the kernel, then the biases.
    pub const fn weights(self) -> usize {
        (self.kernel * self.kernel * self.inputs + 1) * self.outputs
    }

    /// For each output pixel, where each row of its kernel begins in the input.
    pub fn windows(self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let Self { side, inputs, kernel, stride, .. } = self;
        let corners = move || (0..=side - kernel).step_by(stride);
        corners().flat_map(move |y| {
            corners().map(move |x| (y..y + kernel).map(move |row| (row * side + x) * inputs))
        })
    }

    /// The outputs, before any ReLU.
    pub fn apply(self, weights: &[f32], input: &[f32]) -> Vec<f32> {
        match self.outputs {
            16 => self.apply_with::<16>(weights, input),
            _ => self.apply_with::<48>(weights, input),
        }
    }

    /// A known number of outputs lets their sums stay in registers.
    fn apply_with<const OUTPUTS: usize>(self, weights: &[f32], input: &[f32]) -> Vec<f32> {
        let (rows, run) = (weights.as_chunks::<OUTPUTS>().0, self.kernel * self.inputs);
        let mut output = Vec::with_capacity(input.len() * 2);
        for window in self.windows() {
            let mut sums = rows[rows.len() - 1];
            for (start, rows) in window.zip(rows.chunks_exact(run)) {
                for (&value, row) in input[start..start + run].iter().zip(rows) {
                    sums = std::array::from_fn(|at| sums[at] + value * row[at]);
                }
            }
            output.extend(sums);
        }
        output
    }
}

/// The file has, for each layer, a scale as an `f32` and then each weight as an `i8`.
static WEIGHTS: LazyLock<[Vec<f32>; 5]> = LazyLock::new(|| {
    let mut rest: &[u8] = include_bytes!("weights.bin");
    LAYERS.map(|layer| {
        let (stored, after) = rest.split_at(4 + layer.weights());
        rest = after;
        let scale = f32::from_le_bytes([stored[0], stored[1], stored[2], stored[3]]);
        stored[4..].iter().map(|&weight| f32::from(weight.cast_signed()) * scale).collect()
    })
});

/// The outputs of every layer in turn.
pub fn activations(weights: &[Vec<f32>; 5], input: &[f32]) -> Vec<Vec<f32>> {
    let mut all: Vec<Vec<f32>> = Vec::with_capacity(LAYERS.len());
    for (layer, weights) in LAYERS.iter().zip(weights) {
        let mut output = layer.apply(weights, all.last().map_or(input, Vec::as_slice));
        if all.len() + 1 < LAYERS.len() {
            output.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        all.push(output);
    }
    all
}

pub(crate) fn classify(ink: &Ink) -> Chances {
    Chances::softmax(&activations(&WEIGHTS, ink.values())[LAYERS.len() - 1])
}
