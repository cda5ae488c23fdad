//! Random choices for drawing a uniform layout.

use saolei_core::Rng;

use super::weight::Weight;
use crate::board::CellIndex;

/// Lays `mines` uniformly among the `len` cells of `cells`.
pub(super) fn scatter(
    cells: impl Iterator<Item = CellIndex>,
    len: usize,
    mut mines: usize,
    rng: &mut Rng,
    lay: &mut impl FnMut(CellIndex),
) {
    for (at, left) in cells.zip((1..=len).rev()) {
        if rng.below(left) < mines {
            mines -= 1;
            lay(at);
        }
    }
}

/// Draws one of `options` in proportion to its weight. At least one must have some.
pub(super) fn pick<V: Default, T: Weight>(
    options: impl Iterator<Item = (V, T)> + Clone,
    rng: &mut Rng,
) -> V {
    let total = T::sum(options.clone().map(|(_, weight)| weight));
    let mut left = (rng.next_u64() >> 11) as f64 / (1u64 << 53) as f64;
    let mut chosen = V::default();
    for (value, weight) in options.filter(|(_, weight)| !weight.is_zero()) {
        chosen = value;
        left -= weight.ratio(total);
        if left < 0.0 {
            break;
        }
    }
    chosen
}
