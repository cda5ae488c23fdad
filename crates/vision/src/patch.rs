//! One cell's pixels, scaled to a fixed size.

use std::ops::Range;

use crate::picture::{Area, Picture, Rgb, difference, median_colour};

/// The side of a patch.
pub const SIDE: usize = 24;
/// Where a digit can be, in rows or columns.
pub(crate) const MIDDLE: Range<usize> = 5..SIDE - 5;

/// A cell, scaled to [`SIDE`] by [`SIDE`].
#[derive(Clone)]
pub struct Patch {
    pub(crate) pixels: [[Rgb; SIDE]; SIDE],
    /// The colour behind whatever is drawn in the cell.
    pub(crate) ground: Rgb,
}

impl Patch {
    /// Scales `area`. Beyond the picture's edge, the last pixel goes on.
    pub fn cut(picture: &Picture, area: Area) -> Self {
        let across = Taps::new(area.left, area.width, picture.width());
        let down = Taps::new(area.top, area.height, picture.height());
        let columns = across.span();
        let mut sums = vec![0u16; 3 * columns.len()];
        let mut pixels = [[[0; 3]; SIDE]; SIDE];
        for (y, scaled) in pixels.iter_mut().enumerate() {
            sums.fill(0);
            for &(row, weight) in down.of(y) {
                let bytes = picture.row(row)[columns.clone()].as_flattened();
                sums.iter_mut().zip(bytes).for_each(|(sum, &it)| *sum += weight * u16::from(it));
            }
            let sums = sums.as_chunks::<3>().0;
            for (x, pixel) in scaled.iter_mut().enumerate() {
                let (mut red, mut green, mut blue) = (1 << 15, 1 << 15, 1 << 15);
                for &(column, weight) in across.of(x) {
                    let ([r, g, b], weight) = (sums[column - columns.start], u32::from(weight));
                    red += weight * u32::from(r);
                    green += weight * u32::from(g);
                    blue += weight * u32::from(b);
                }
                *pixel = [(red >> 16) as u8, (green >> 16) as u8, (blue >> 16) as u8];
            }
        }
        Self::new(pixels)
    }

    pub(crate) fn new(pixels: [[Rgb; SIDE]; SIDE]) -> Self {
        // A bold digit can fill half of the middle, so the band around it counts double.
        let weighted = |x: usize, y: usize| {
            (pixels[y][x], if MIDDLE.contains(&x) && MIDDLE.contains(&y) { 1 } else { 2 })
        };
        let row = |y| (2 + y % 2..SIDE - 2).step_by(2).map(move |x| weighted(x, y));
        Self { ground: median_colour((2..SIDE - 2).flat_map(row)), pixels }
    }

    pub(crate) fn middle(&self) -> impl Iterator<Item = Rgb> + Clone {
        self.pixels[MIDDLE].iter().flat_map(|row| &row[MIDDLE]).copied()
    }

    /// Whether nothing is drawn in the middle.
    pub fn is_flat(&self) -> bool {
        self.strength() < 18
    }

    /// How much the middle differs from the ground, at most.
    pub(crate) fn strength(&self) -> u32 {
        self.middle().map(|pixel| difference(pixel, self.ground)).max().unwrap_or(0)
    }

    /// Whether nothing but faint shading comes near the middle.
    pub(crate) fn is_plain(&self) -> bool {
        let inner = self.pixels[4..SIDE - 4].iter().flat_map(|row| &row[4..SIDE - 4]);
        inner.filter(|&&pixel| difference(pixel, self.ground) > 30).count() < 8
    }

    /// Whether it is all stripes from one side to the other, as a window's frame is.
    pub(crate) fn is_striped(&self) -> bool {
        const PLACES: [usize; 4] = [0, 6, SIDE - 7, SIDE - 1];
        let unevenness = |pixel: &dyn Fn(usize, usize) -> Rgb| {
            let line = |across| {
                PLACES
                    .into_iter()
                    .map(move |along| difference(pixel(across, along), pixel(across, SIDE / 2)))
            };
            (0..SIDE).flat_map(line).sum::<u32>() as f32 / (PLACES.len() * SIDE) as f32
        };
        let least =
            unevenness(&|x, y| self.pixels[y][x]).min(unevenness(&|y, x| self.pixels[y][x]));
        least < 0.18 * self.contrast()
    }

    /// How much its pixels differ from its ground, on average.
    pub(crate) fn contrast(&self) -> f32 {
        self.distance(&Self { pixels: [[self.ground; SIDE]; SIDE], ground: self.ground })
    }

    /// The same cell with its ground painted over its mark.
    pub(crate) fn without_mark(&self) -> Self {
        let mut empty = self.clone();
        empty.pixels[3..SIDE - 3].iter_mut().for_each(|row| row[3..SIDE - 3].fill(self.ground));
        empty
    }

    /// How much two patches differ, as the mean over their pixels of [`difference`].
    pub(crate) fn distance(&self, other: &Self) -> f32 {
        // Blocks of 16 bytes become one vector instruction each.
        let block = |(a, b): (&[u8; 16], &[u8; 16])| {
            (0..16).map(|at| (i32::from(a[at]) - i32::from(b[at])).unsigned_abs()).sum::<u32>()
        };
        let sum: u32 =
            self.bytes().as_chunks().0.iter().zip(other.bytes().as_chunks().0).map(block).sum();
        sum as f32 / (SIDE * SIDE) as f32
    }

    fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened().as_flattened()
    }
}

/// For each place along one side of a patch, the pixels that it averages. Their weights add up
/// to 256.
struct Taps {
    taps: Vec<(usize, u16)>,
    starts: [usize; SIDE + 1],
}

impl Taps {
    fn new(start: f32, length: f32, limit: usize) -> Self {
        let step = length / SIDE as f32;
        // A box of one pixel interpolates, which is what a cell smaller than the patch needs.
        let width = step.max(1.0);
        let (mut taps, mut starts) = (Vec::with_capacity(4 * SIDE), [0; SIDE + 1]);
        for place in 0..SIDE {
            let from = start + (place as f32 + 0.5) * step - width / 2.0;
            let (mut pixel, mut given) = (from.floor() as isize, 0);
            while given < 256 {
                let covered = (((pixel + 1) as f32 - from) / width * 256.0 + 0.5).min(256.0) as u16;
                taps.push((pixel.clamp(0, limit as isize - 1) as usize, covered - given));
                (pixel, given) = (pixel + 1, covered);
            }
            starts[place + 1] = taps.len();
        }
        Self { taps, starts }
    }

    fn of(&self, place: usize) -> &[(usize, u16)] {
        &self.taps[self.starts[place]..self.starts[place + 1]]
    }

    fn span(&self) -> Range<usize> {
        let pixels = self.taps.iter().map(|&(pixel, _)| pixel);
        pixels.clone().min().unwrap_or(0)..pixels.max().unwrap_or(0) + 1
    }
}
