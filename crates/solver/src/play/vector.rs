//! Arithmetic on short vectors, in a fixed order and in forms that the compiler vectorises.

#[inline(always)]
pub(crate) fn plus<const N: usize>(mut sums: [f32; N], more: &[f32; N]) -> [f32; N] {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
    sums
}

/// A matrix-vector product added to `sums`: each row of weights times its input.
#[inline(always)]
pub(crate) fn add_product<const N: usize>(
    mut sums: [f32; N],
    rows: &[[f32; N]],
    inputs: &[f32],
) -> [f32; N] {
    for (row, &input) in rows.iter().zip(inputs) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums
}

/// The elementwise maximum.
#[inline(always)]
pub(crate) fn maximum<const N: usize>(mut entries: [f32; N], floors: &[f32; N]) -> [f32; N] {
    for (entry, &floor) in entries.iter_mut().zip(floors) {
        // One instruction, where `f32::max` needs several to deal with NaN.
        *entry = if *entry > floor { *entry } else { floor };
    }
    entries
}

#[inline(always)]
pub(crate) fn relu<const N: usize>(sums: [f32; N]) -> [f32; N] {
    maximum(sums, &[0.0; N])
}

/// The dot product. `N` must be a multiple of 8.
#[inline(always)]
pub(crate) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut products = *a;
    products.iter_mut().zip(b).for_each(|(product, b)| *product *= b);
    let sums = products.as_chunks::<8>().0.iter().fold([0.0; 8], plus);
    sums.iter().sum()
}
