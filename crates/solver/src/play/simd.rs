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
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => x86::run::<_, _, 4, 2>(simd, kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => x86::run::<_, _, 2, 4>(simd, kernel),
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
    use pulp::{Simd, WithSimd};

    use super::{Kernel, Row, Vectors};
    use crate::board::bits;
    use crate::scan::packed;

    /// A row takes `REGISTERS` registers.
    pub fn run<S: Simd, K: Kernel, const REGISTERS: usize, const CELLS: usize>(
        simd: S,
        kernel: K,
    ) -> K::Output {
        simd.vectorize(Call::<K, REGISTERS, CELLS>(kernel))
    }

    struct Call<K, const REGISTERS: usize, const CELLS: usize>(K);

    impl<K: Kernel, const REGISTERS: usize, const CELLS: usize> WithSimd for Call<K, REGISTERS, CELLS> {
        type Output = K::Output;

        #[inline(always)]
        fn with_simd<S: Simd>(self, simd: S) -> K::Output {
            self.0.run::<CELLS>(Wide::<S, REGISTERS>(simd))
        }
    }

    #[derive(Clone, Copy)]
    struct Wide<S, const REGISTERS: usize>(S);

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
            let mut any = [0; INPUTS];
            for inputs in inputs {
                any.iter_mut().zip(inputs).for_each(|(any, input)| *any |= input.to_bits());
            }
            // About a third of the inputs are zero in all the cells, and add nothing to a sum.
            let mut in_use = [[0; 64]; 3];
            const { assert!(INPUTS <= 3 * 64) };
            in_use
                .as_flattened_mut()
                .iter_mut()
                .zip(any)
                .for_each(|(flag, any)| *flag = u8::from(any != 0));
            for (first, in_use) in (0..INPUTS).step_by(64).zip(&in_use) {
                for index in bits(packed(in_use)).map(|bit| first + bit) {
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
}
