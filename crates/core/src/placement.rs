//! Laying mines at random. Seeds depend on every step here; `tests/golden.rs` pins them.

use crate::{Cell, FirstClick, Layout, Rng, Spec};

impl Layout {
    /// Draws uniformly from the layouts that keep `rule`'s promise at `start`.
    /// A `start` off the board is promised nothing.
    pub fn random(spec: Spec, rule: FirstClick, start: Cell, rng: &mut Rng) -> Self {
        let size = spec.size();
        let protected = protected_cells(spec, rule, start);
        let free = size.area() - protected.len();

        // Floyd's sampling: one draw a mine, at any density.
        let mut mines = Vec::with_capacity(size.area());
        mines.resize(free, false);
        for last in free - spec.mines()..free {
            let drawn = rng.below(last + 1);
            let chosen = if mines[drawn] { last } else { drawn };
            mines[chosen] = true;
        }
        for cell in protected {
            mines.insert(size.index(cell), false);
        }
        Self::from_bitmap(spec, mines)
    }
}

/// The cells that must stay clear, in reading order.
fn protected_cells(spec: Spec, rule: FirstClick, start: Cell) -> Vec<Cell> {
    let block = spec.size().block(start);
    match rule {
        _ if !spec.size().contains(start) => Vec::new(),
        FirstClick::Opening if block.clone().count() <= spec.safe_cells() => block.collect(),
        FirstClick::Opening | FirstClick::Safe => vec![start],
        FirstClick::Any => Vec::new(),
    }
}
