//! What is drawn in a cell, with the skin's colours taken out.

use crate::patch::{MIDDLE, Patch, SIDE};
use crate::picture::Rgb;

/// The values that each pixel has.
pub const CHANNELS: usize = 3;
/// Marks fainter than this are not scaled up any further, since they may be noise.
const FAINTEST: f32 = 20.0;

/// For each pixel: how much of the mark's main colour it has, how much of any other colour, and how
/// much lighter it is than the ground. The mark's strongest pixel has about 1.
#[derive(Clone)]
pub struct Ink {
    values: [[f32; CHANNELS]; SIDE * SIDE],
    /// The first channel in the middle of the cell, for comparing marks quickly.
    shape: [f32; 16 * 16],
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

impl Ink {
    /// Takes the colours out of `patch`.
    pub fn of(patch: &Patch) -> Self {
        let [r, g, b] = patch.ground.map(f32::from);
        let apart = |[red, green, blue]: Rgb| {
            [f32::from(red) - r, f32::from(green) - g, f32::from(blue) - b]
        };
        let (mut main, mut strongest) = ([0.0; 3], FAINTEST * FAINTEST);
        for colour in patch.middle().map(apart) {
            let strength = dot(colour, colour);
            (0..3).for_each(|at| main[at] += colour[at] * strength);
            strongest = strongest.max(strength);
        }
        let (length, scale) = (dot(main, main).sqrt().max(1.0), 1.0 / strongest.sqrt());
        let main = main.map(|channel| channel / length);
        // This tells the network whether the mark is bold, or may be only a skin's shading.
        let boldness = (0.005 / scale).sqrt();
        let mut ink = Self { values: [[0.0; CHANNELS]; SIDE * SIDE], shape: [0.0; 16 * 16] };
        let limit = |value: f32| value.clamp(-1.5, 1.5);
        for (values, &pixel) in ink.values.iter_mut().zip(patch.pixels.as_flattened()) {
            let colour = apart(pixel);
            let (along, light) = (dot(colour, main), dot(colour, [0.52, 1.02, 0.2]));
            let other = (dot(colour, colour) - along * along).max(0.0).sqrt();
            *values = [limit(along * scale), limit(other * scale), limit(light * scale * boldness)];
        }
        for (shape, y) in ink.shape.chunks_exact_mut(16).zip(MIDDLE) {
            shape.iter_mut().zip(MIDDLE).for_each(|(it, x)| *it = ink.values[y * SIDE + x][0]);
        }
        ink
    }

    /// All values, a pixel at a time.
    pub fn values(&self) -> &[f32] {
        self.values.as_flattened()
    }

    /// How much the shapes of two marks differ: 0 if they are the same, and 1 if they do not
    /// overlap.
    pub(crate) fn distance(&self, other: &Self) -> f32 {
        // Sums in lanes can be vectorised.
        let (mut apart, mut both) = ([0.0; 8], [1e-4; 8]);
        for (a, b) in self.shape.as_chunks::<8>().0.iter().zip(other.shape.as_chunks::<8>().0) {
            for lane in 0..8 {
                apart[lane] += (a[lane] - b[lane]) * (a[lane] - b[lane]);
                both[lane] += a[lane] * a[lane] + b[lane] * b[lane];
            }
        }
        apart.iter().sum::<f32>() / both.iter().sum::<f32>()
    }
}
