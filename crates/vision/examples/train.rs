//! Trains the network on skins drawn at random, and writes its weights to the file that is named.
//!
//! Every choice is seeded, and sums are made in a fixed order, so a run repeats.

use rayon::prelude::*;
use saolei_skins::{Face, Random, Skin, damage};
use saolei_vision::lab::{Chances, Ink, LAYERS, Layer, Patch, Sign, activations};
use saolei_vision::{Area, Picture};

const ROUNDS: u64 = 220;
const SKINS_A_ROUND: u64 = 1000;
/// Drawing costs more than learning, so each cell is learnt from twice.
const PASSES: usize = 2;
const BATCH: usize = 128;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.03;
/// The side of a skin's sheet, in cells.
const CELLS: usize = 5;

type Weights = [Vec<f32>; 5];
type Example = (Box<Ink>, Sign);

fn main() -> std::io::Result<()> {
    let file = std::env::args().nth(1).ok_or(std::io::Error::other("name the file to write"))?;
    let mut random = Random::new(0);
    let mut weights = LAYERS.map(|layer| {
        let size = (6.0 * layer.outputs as f32 / layer.weights() as f32).sqrt();
        let biases = layer.weights() - layer.outputs;
        (0..layer.weights()).map(|at| if at < biases { random.within(size) } else { 0.0 }).collect()
    });
    let mut adam = Adam { means: zeros(), squares: zeros(), steps: 0 };
    for round in 0..ROUNDS {
        let seeds = round * SKINS_A_ROUND + 1..(round + 1) * SKINS_A_ROUND + 1;
        let mut cells: Vec<Example> = seeds.into_par_iter().flat_map_iter(examples).collect();
        let rate = RATE * (1.0 - round as f32 / ROUNDS as f32);
        for pass in 0..PASSES {
            (1..cells.len()).for_each(|at| cells.swap(at, random.0.below(at + 1)));
            let mut right = 0;
            for batch in cells.chunks_exact(BATCH) {
                let parts: Vec<_> =
                    batch.par_chunks(BATCH / 2).map(|part| gradient(&weights, part)).collect();
                right += parts[0].1 + parts[1].1;
                adam.step(&mut weights, [&parts[0].0, &parts[1].0], rate);
            }
            if pass == 0 {
                let share = 100.0 * right as f32 / (cells.len() / BATCH * BATCH) as f32;
                println!("round {round}: {share:.2}% of new cells right");
            }
        }
        std::fs::write(&file, stored(&weights))?;
    }
    Ok(())
}

/// The cells of one skin, and some cuts that miss the grid.
fn examples(seed: u64) -> Vec<Example> {
    let random = &mut Random::new(seed);
    let mut faces: Vec<Face> = (0..10).chain([1, 1, 2]).map(Face::Digit).collect();
    faces.extend([Face::Flag, Face::Flag, Face::Flag, Face::Mine, Face::Mine, Face::WrongFlag]);
    faces.extend([Face::Closed, Face::Closed, Face::Empty, Face::Question, Face::Text, Face::Text]);
    (1..faces.len()).for_each(|at| faces.swap(at, random.0.below(at + 1)));
    let side = random.pick(&[16, 16, 16, 18, 20, 22, 24, 28, 32, 40]);
    let scale = if random.chance(0.6) { 1.0 } else { random.range(13.0, 30.0) / side as f32 };
    let sheet = damage(Skin::random(random).sheet(&faces, CELLS, side, random), scale, random);
    let side = sheet.width() as f32 / CELLS as f32;
    let Some(picture) = Picture::from_rgb(sheet.width() as usize, sheet.into_raw()) else {
        return Vec::new();
    };
    let mut examples = Vec::new();
    let mut add = |(x, y): (f32, f32), (width, height): (f32, f32), sign| {
        let (left, top) = ((x - width / 2.0) * side, (y - height / 2.0) * side);
        let area = Area { left, top, width: width * side, height: height * side };
        let patch = Patch::cut(&picture, area);
        if !patch.is_flat() {
            examples.push((Box::new(Ink::of(&patch)), sign));
        }
    };
    for (at, face) in faces.into_iter().enumerate() {
        let [x, y] = [at % CELLS, at / CELLS].map(|it| it as f32 + 0.5 + random.within(0.08));
        let sign = match face {
            Face::Digit(digit) => Sign::Digit(digit),
            Face::Empty | Face::Closed => Sign::Blank,
            Face::Flag => Sign::Flag,
            Face::Mine => Sign::Mine,
            Face::WrongFlag => Sign::WrongFlag,
            Face::Question => Sign::Question,
            Face::Text => Sign::Other,
        };
        add((x, y), (random.range(0.94, 1.06), random.range(0.94, 1.06)), sign);
    }
    for _ in 0..4 {
        let [mut x, mut y] = [(); 2].map(|()| random.pick(&[1.5, 2.5, 3.5]) + random.within(0.1));
        let (off, any) = (random.range(0.4, 0.6), random.within(0.5));
        let size = random.pick(&[1.0, 1.0, 1.0, 1.5, 2.0, 3.0]);
        (x, y) = if random.chance(0.5) { (x + off, y + any) } else { (x + any, y + off) };
        add((x, y), (size, size), Sign::Other);
    }
    examples
}

fn zeros() -> Weights {
    LAYERS.map(|layer| vec![0.0; layer.weights()])
}

/// The gradient of the cross-entropy, and how many of the examples were named rightly.
fn gradient(weights: &Weights, examples: &[Example]) -> (Weights, usize) {
    let (mut gradient, mut right) = (zeros(), 0);
    for (ink, sign) in examples {
        let outputs = activations(weights, ink.values());
        let chances = Chances::softmax(&outputs[LAYERS.len() - 1]);
        right += usize::from(chances.best().0 == *sign);
        let mut error = chances.0.to_vec();
        error[sign.index()] -= 1.0;
        // Tiny errors teach nothing, and would become subnormal numbers, which are slow.
        error.iter_mut().filter(|it| it.abs() < 1e-6).for_each(|it| *it = 0.0);
        if error[sign.index()].abs() < 1e-4 {
            continue;
        }
        for (at, &layer) in LAYERS.iter().enumerate().rev() {
            let input = if at == 0 { ink.values() } else { &outputs[at - 1] };
            let back = if layer.outputs == 16 { back::<16> } else { back::<48> };
            error = back(layer, &weights[at], input, &error, &mut gradient[at], at > 0);
        }
    }
    (gradient, right)
}

/// Adds to a layer's gradient, and returns the error before the ReLU that made its input.
fn back<const OUTPUTS: usize>(
    layer: Layer,
    weights: &[f32],
    input: &[f32],
    error: &[f32],
    gradient: &mut [f32],
    needs_error: bool,
) -> Vec<f32> {
    let (weights, gradient) =
        (weights.as_chunks::<OUTPUTS>().0, gradient.as_chunks_mut::<OUTPUTS>().0);
    let (mut earlier, run) = (vec![0.0; input.len()], layer.kernel * layer.inputs);
    for (window, &error) in layer.windows().zip(error.as_chunks::<OUTPUTS>().0) {
        let add = |row: &mut [f32; OUTPUTS], by: f32| {
            *row = std::array::from_fn(|at| row[at] + by * error[at]);
        };
        add(&mut gradient[weights.len() - 1], 1.0);
        for (line, start) in window.enumerate() {
            for (row, at) in (line * run..).zip(start..start + run).filter(|it| input[it.1] != 0.0)
            {
                add(&mut gradient[row], input[at]);
                if needs_error {
                    earlier[at] += dot(&weights[row], &error);
                }
            }
        }
    }
    earlier
}

/// Adds up in lanes, so that it vectorises.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|at| lanes[at] + a[at] * b[at]);
    }
    let halves: [f32; 4] = std::array::from_fn(|at| lanes[at] + lanes[at + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}

/// The AdamW optimiser.
struct Adam {
    means: Weights,
    squares: Weights,
    steps: i32,
}

impl Adam {
    fn step(&mut self, weights: &mut Weights, halves: [&Weights; 2], rate: f32) {
        self.steps += 1;
        let rate = rate * (self.steps as f32 / 200.0).min(1.0);
        for (layer, weights) in weights.iter_mut().enumerate() {
            let moments = self.means[layer].iter_mut().zip(&mut self.squares[layer]);
            let slopes = halves[0][layer].iter().zip(&halves[1][layer]).map(|(a, b)| a + b + 1e-9);
            for ((weight, (mean, square)), slope) in weights.iter_mut().zip(moments).zip(slopes) {
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-5) + DECAY * *weight);
            }
        }
    }
}

fn stored(weights: &Weights) -> Vec<u8> {
    let layer = |weights: &Vec<f32>| {
        let scale = weights.iter().fold(0.0f32, |most, it| most.max(it.abs())) / 127.0;
        let bytes = weights.iter().map(|it| ((it / scale).round() as i8).cast_unsigned());
        scale.to_le_bytes().into_iter().chain(bytes).collect::<Vec<_>>()
    };
    weights.iter().flat_map(layer).collect()
}
