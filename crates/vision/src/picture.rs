//! Pixels, and rectangles of them.

/// Red, green and blue.
pub(crate) type Rgb = [u8; 3];

/// The sum of the channels' differences.
#[inline]
pub(crate) fn difference(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|at| u32::from(a[at].abs_diff(b[at]))).sum()
}

/// The median of each channel, among colours that each have a weight.
pub(crate) fn median_colour(colours: impl Iterator<Item = (Rgb, u32)>) -> Rgb {
    let (mut counts, mut total) = ([[0; 256]; 3], 0);
    colours.for_each(|(colour, weight)| {
        (0..3).for_each(|at| counts[at][usize::from(colour[at])] += weight);
        total += weight;
    });
    let median = |counts: &[u32; 256]| {
        let mut so_far = 0;
        let reaches_half = |&count: &u32| {
            so_far += count;
            2 * so_far >= total
        };
        counts.iter().position(reaches_half).unwrap_or(0) as u8
    };
    counts.each_ref().map(median)
}

/// A decoded picture.
#[derive(Clone, Debug)]
pub struct Picture {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
}

impl Picture {
    /// The most pixels that a picture may have.
    pub const MAX_PIXELS: u64 = 50_000_000;

    /// Takes rows of red, green and blue bytes. `None` if they are not whole rows of `width` pixels.
    pub fn from_rgb(width: usize, bytes: Vec<u8>) -> Option<Self> {
        let is_whole = !bytes.is_empty() && bytes.len().is_multiple_of(width.checked_mul(3)?);
        is_whole.then(|| Self { width, height: bytes.len() / (3 * width), bytes })
    }

    /// The same with an alpha byte after each pixel. What is transparent becomes white.
    pub fn from_rgba(width: usize, mut bytes: Vec<u8>) -> Option<Self> {
        let pixels = bytes.len() / 4;
        for pixel in 0..pixels {
            let [mut colour @ .., alpha] = bytes.as_chunks::<4>().0[pixel];
            if alpha < 255 {
                colour =
                    colour.map(|it| 255 - (u16::from(255 - it) * u16::from(alpha) / 255) as u8);
            }
            bytes.as_chunks_mut::<3>().0[pixel] = colour;
        }
        bytes.truncate(3 * pixels);
        Self::from_rgb(width, bytes)
    }

    /// In pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// In pixels.
    pub fn height(&self) -> usize {
        self.height
    }

    #[inline]
    pub(crate) fn row(&self, y: usize) -> &[Rgb] {
        self.bytes[3 * y * self.width..][..3 * self.width].as_chunks().0
    }

    #[inline]
    pub(crate) fn pixel(&self, x: usize, y: usize) -> Rgb {
        self.row(y)[x]
    }
}

/// A rectangle in a picture. It is measured in pixels, but need not begin or end on a whole one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub(crate) fn widened(self, by: f32) -> Self {
        let Self { left, top, width, height } = self;
        Self { left: left - by, top: top - by, width: width + 2.0 * by, height: height + 2.0 * by }
    }
}
