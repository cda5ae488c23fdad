//! Random numbers that are the same on every platform and in every release.

use rand_core::RngCore;
use rand_pcg::Pcg64Mcg;

/// A seeded stream of random numbers.
///
/// Seeds are shared between players, so the stream must never change. That is why it uses only a
/// PCG's raw output: the `rand` crate's ranges and shuffles differ between versions and targets.
#[derive(Clone, Debug)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    /// The stream of `seed`. Neighbouring seeds give unrelated streams.
    pub fn new(seed: u64) -> Self {
        let half = |n: u64| u128::from(scramble(seed.wrapping_add(GOLDEN_RATIO.wrapping_mul(n))));
        Self(Pcg64Mcg::new(half(1) << 64 | half(2)))
    }

    /// A stream that depends on all of `words`, and on their order.
    pub fn from_words(words: impl IntoIterator<Item = u64>) -> Self {
        let mix = |hash: u64, word| scramble(hash.wrapping_add(GOLDEN_RATIO) ^ word);
        Self::new(words.into_iter().fold(0, mix))
    }

    /// The next 64 bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, each exactly as likely (Lemire's method); 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }
}

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// SplitMix64's finaliser. A PCG seeded with near-equal states starts with related outputs.
fn scramble(mut z: u64) -> u64 {
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}
