//! Choosing vector instructions at run time, so that a plain build uses the widest that it finds.
//!
//! Every choice makes the same sums and products in the same order, and never fuses the two, so all
//! give the same result. NEON and wasm's SIMD are part of their targets, and need no choosing.

use super::vector::{add_product, relu};

/// The length of the rows that [`Vectors`] multiplies.
pub(crate) const ROW: usize = 32;
type Row = [f32; ROW];

/// Work that is compiled once for each choice. That reaches only what is inlined into `run`, so
/// `run` and all that it calls must be `#[inline(always)]`.
pub(crate) trait Kernel {
    type Output;

    /// The registers can hold the sums of `CELLS` cells at once.
    fn run<const CELLS: usize>(self, vectors: impl Vectors) -> Self::Output;
}

pub(crate) trait Vectors: Copy {
    /// [`add_product`] for several cells at once. One cell's sums must each wait for the one
    /// before, which would leave wide registers idle.
    fn add_products<const INPUTS: usize, const CELLS: usize>(
        self,
        sums: [Row; CELLS],
        rows: &[Row],
        inputs: [&[f32; INPUTS]; CELLS],
    ) -> [Row; CELLS];

    fn relu<const CELLS: usize>(self, sums: [Row; CELLS]) -> [Row; CELLS];
}

#[derive(Clone, Copy)]
struct Baseline;

impl Vectors for Baseline {
    #[inline(always)]
    fn add_products<const INPUTS: usize, const CELLS: usize>(
        self,
        sums: [Row; CELLS],
        rows: &[Row],
        inputs: [&[f32; INPUTS]; CELLS],
    ) -> [Row; CELLS] {
        std::array::from_fn(|cell| add_product(sums[cell], rows, inputs[cell]))
    }

    #[inline(always)]
    fn relu<const CELLS: usize>(self, sums: [Row; CELLS]) -> [Row; CELLS] {
        sums.map(relu)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Simd {
    Baseline,
    #[cfg(target_arch = "x86_64")]
    Avx2(pulp::x86::V3),
    #[cfg(target_arch = "x86_64")]
    Avx512(pulp::x86::V4),
}

impl Simd {
    /// Those that this processor has, widest last.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let wider =
            [pulp::x86::V3::try_new().map(Self::Avx2), pulp::x86::V4::try_new().map(Self::Avx512)];
        #[cfg(not(target_arch = "x86_64"))]
        let wider = [None];
        [Self::Baseline].into_iter().chain(wider.into_iter().flatten())
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Baseline => kernel.run::<1>(Baseline),
            // One cell fills four of these registers, and alone it has the most zeros to skip.
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => x86::run::<_, _, 4, 1>(simd, simd, kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => x86::run::<_, _, 2, 4>(simd, *simd, kernel),
        }
    }
}

impl Default for Simd {
    fn default() -> Self {
        Self::available().last().unwrap_or(Self::Baseline)
    }
}

/// The instructions are written out, since left to itself the compiler vectorises across the inputs
/// with gathers, which is ten times slower.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use bytemuck::cast;
    use pulp::x86::V3;
    use pulp::{Simd, WithSimd};

    use super::{Kernel, Row, Vectors};
    use crate::board::bits;

    /// A row takes `REGISTERS` registers. `avx2` finds the inputs that are zero, at either width.
    pub fn run<S: Simd, K: Kernel, const REGISTERS: usize, const CELLS: usize>(
        simd: S,
        avx2: V3,
        kernel: K,
    ) -> K::Output {
        simd.vectorize(Call::<K, REGISTERS, CELLS>(kernel, avx2))
    }

    struct Call<K, const REGISTERS: usize, const CELLS: usize>(K, V3);

    impl<K: Kernel, const REGISTERS: usize, const CELLS: usize> WithSimd for Call<K, REGISTERS, CELLS> {
        type Output = K::Output;

        #[inline(always)]
        fn with_simd<S: Simd>(self, simd: S) -> K::Output {
            self.0.run::<CELLS>(Wide::<S, REGISTERS>(simd, self.1))
        }
    }

    #[derive(Clone, Copy)]
    struct Wide<S, const REGISTERS: usize>(S, V3);

    impl<S: Simd, const REGISTERS: usize> Vectors for Wide<S, REGISTERS> {
        #[inline(always)]
        fn add_products<const INPUTS: usize, const CELLS: usize>(
            self,
            sums: [Row; CELLS],
            rows: &[Row],
            inputs: [&[f32; INPUTS]; CELLS],
        ) -> [Row; CELLS] {
            let (simd, mut sums): (_, [[S::f32s; REGISTERS]; CELLS]) = (self.0, cast(sums));
            let rows = &rows[..INPUTS];
            // Many inputs are zero in all the cells, and add nothing to a sum.
            for first in (0..INPUTS).step_by(64) {
                for index in bits(non_zero(self.1, inputs, first)).map(|bit| first + bit) {
                    let row: [S::f32s; REGISTERS] = cast(rows[index]);
                    for cell in 0..CELLS {
                        let input = simd.splat_f32s(inputs[cell][index]);
                        for (sum, &weights) in sums[cell].iter_mut().zip(&row) {
                            *sum = simd.add_f32s(*sum, simd.mul_f32s(weights, input));
                        }
                    }
                }
            }
            cast(sums)
        }

        #[inline(always)]
        fn relu<const CELLS: usize>(self, sums: [Row; CELLS]) -> [Row; CELLS] {
            let (simd, mut sums): (_, [[S::f32s; REGISTERS]; CELLS]) = (self.0, cast(sums));
            for sum in sums.as_flattened_mut() {
                *sum = simd.max_f32s(*sum, simd.splat_f32s(0.0));
            }
            cast(sums)
        }
    }

    /// The set of the 64 inputs from `first` on that are not zero in some cell.
    #[inline(always)]
    fn non_zero<const INPUTS: usize, const CELLS: usize>(
        simd: V3,
        inputs: [&[f32; INPUTS]; CELLS],
        first: usize,
    ) -> u64 {
        const { assert!(INPUTS.is_multiple_of(64) || INPUTS % 64 >= 8) };
        let mut set = 0;
        for at in (first..INPUTS.min(first + 64)).step_by(8) {
            // The last eight overlap those before them, where the count is no multiple of eight.
            let at = at.min(INPUTS - 8);
            let mut any = simd.splat_u32x8(0);
            for inputs in inputs {
                any = simd.or_u32x8(any, cast(inputs[at..].as_chunks::<8>().0[0]));
            }
            let zeros =
                simd.avx._mm256_movemask_ps(cast(simd.cmp_eq_u32x8(any, simd.splat_u32x8(0))));
            set |= u64::from(!(zeros as u8)) << (at - first);
        }
        set
    }
}
