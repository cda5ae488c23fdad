//! Passes over whole boards, in forms that the compiler turns into vector instructions.

/// The indices at which `is_wanted` holds for the entries of two tables, lowest first.
///
/// It tests 64 entries at a time, since a branch for each is often mispredicted. So `is_wanted`
/// should join its conditions with `&`, and not with `&&`.
#[inline]
pub(crate) fn indices_where<'a, A: Copy, B: Copy>(
    first: &'a [A],
    second: &'a [B],
    is_wanted: impl Fn(A, B) -> bool + Clone + 'a,
) -> impl Iterator<Item = usize> + Clone + 'a {
    let (mut next, mut found) = (0, 0u64);
    std::iter::from_fn(move || {
        while found == 0 {
            let mut flags = [0; 64];
            let entries = first.get(next..)?.iter().zip(second.get(next..)?);
            flags
                .iter_mut()
                .zip(entries)
                .for_each(|(flag, (&a, &b))| *flag = is_wanted(a, b).into());
            (next, found) = (next + 64, packed(&flags));
        }
        let index = next - 64 + found.trailing_zeros() as usize;
        found &= found - 1;
        Some(index)
    })
}

/// One bit for each byte, which must be 0 or 1.
#[inline(always)]
pub(crate) fn packed(flags: &[u8; 64]) -> u64 {
    // The product has the low bit of each of the eight bytes in its top byte.
    let pack =
        |&eight: &[u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | pack(eight))
}

/// Updates each cell's entry of `results` from the entries of `table` for its eight neighbours, and
/// then for itself. The tables have rows of `stride` entries, and a border that has no result.
#[inline(never)]
pub(crate) fn update_from_neighbours<R, T: Copy>(
    results: &mut [R],
    table: &[T],
    stride: usize,
    update: impl Fn(&mut R, [T; 8], T),
) {
    let len = table.len() - 2 * stride - 2;
    let row = |first: usize| {
        (&table[first..][..len], &table[first + 1..][..len], &table[first + 2..][..len])
    };
    let ((a, b, c), (d, own, e), (f, g, h)) = (row(0), row(stride), row(2 * stride));
    let results = &mut results[stride + 1..][..len];
    for i in 0..len {
        update(&mut results[i], [a[i], b[i], c[i], d[i], e[i], f[i], g[i], h[i]], own[i]);
    }
}

#[cfg(test)]
mod tests {
    use saolei_core::Rng;

    use super::*;

    #[test]
    fn it_finds_what_a_plain_filter_finds_at_every_length() {
        let mut rng = Rng::new(1);
        for len in 0..200 {
            let [first, second] =
                [0; 2].map(|_| (0..len).map(|_| rng.below(3)).collect::<Vec<_>>());
            let equal = (0..len).filter(|&index| first[index] == second[index]);
            assert!(indices_where(&first, &second, |a, b| a == b).eq(equal));
        }
    }
}
