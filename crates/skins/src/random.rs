//! Random numbers and colours.

use saolei_core::Rng;

/// Red, green and blue, from 0 to 255.
pub(crate) type Colour = [f32; 3];

/// A seeded source of the choices that make a skin.
pub struct Random(pub Rng);

impl Random {
    /// The same seed gives the same choices.
    pub fn new(seed: u64) -> Self {
        Self(Rng::new(seed))
    }

    /// A number from `low` up to `high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.0.next_u64() >> 40) as f32 / (1 << 24) as f32
    }

    /// A number from `-size` up to `size`.
    pub fn within(&mut self, size: f32) -> f32 {
        self.range(-size, size)
    }

    /// True with the given chance.
    pub fn chance(&mut self, chance: f32) -> bool {
        self.range(0.0, 1.0) < chance
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len())]
    }

    /// A grey, a tint or a full colour.
    pub(crate) fn colour(&mut self) -> Colour {
        let (grey, spread) = (self.range(10.0, 250.0), self.pick(&[0.0, 15.0, 50.0, 200.0]));
        [(); 3].map(|()| (grey + self.within(spread)).clamp(0.0, 255.0))
    }

    /// A colour that differs from `other` by at least `least` in the mean of its channels, and
    /// a little in brightness, since JPEG keeps little else.
    pub(crate) fn colour_unlike(&mut self, other: Colour, least: f32) -> Colour {
        loop {
            let colour = match self.chance(0.5) {
                true => [(); 3].map(|()| self.pick(&[0.0, 0.0, 60.0, 128.0, 200.0, 255.0])),
                false => self.colour(),
            };
            let difference: f32 = (0..3).map(|at| (colour[at] - other[at]).abs()).sum();
            let brightness = |[r, g, b]: Colour| 0.3 * r + 0.6 * g + 0.1 * b;
            if difference >= 3.0 * least
                && (brightness(colour) - brightness(other)).abs() >= least / 3.0
            {
                return colour;
            }
        }
    }
}

pub(crate) fn lighter(colour: Colour, by: f32) -> Colour {
    colour.map(|channel| (channel + by).clamp(0.0, 255.0))
}

pub(crate) fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|at| from[at] + (to[at] - from[at]) * share)
}
