//! Boards one or two cells across, whose no-guess layouts are few and can be listed.
//!
//! A *slice* is the one or two cells straight across the board. Both cells of a slice touch the
//! same others, so a slice with one mine in two cells is a 50/50: each must be empty or full. No
//! number sees past a full slice, so only the total can tell what lies behind the first one on
//! either side of the start. It can only if no mine is left there, or no safe cell is.

use saolei_core::{Cell, Layout, Rng, Size, Spec};

use super::error::Error;

/// Whether [`generate`] serves boards of this size.
pub(super) fn is_strip(size: Size) -> bool {
    size.width().min(size.height()) <= 2
}

/// Draws uniformly from the no-guess layouts. The mines must leave room for an opening.
pub(super) fn generate(spec: Spec, start: Cell, rng: &mut Rng) -> Result<Layout, Error> {
    let size = spec.size();
    let across = usize::from(size.width().min(size.height()));
    if !spec.mines().is_multiple_of(across) {
        return Err(Error::Impossible);
    }
    let slice = |cell: Cell| {
        usize::from(if size.width() >= size.height() { cell.column } else { cell.row })
    };
    let (slices, full) = (size.area() / across, spec.mines() / across);
    // The slices on either side of the start's block.
    let (before, after) = (slice(start).saturating_sub(1), slices.saturating_sub(slice(start) + 2));

    let mut is_full = vec![false; slices];
    match full {
        1 => {
            let drawn = rng.below(before + after);
            is_full[if drawn < before { drawn } else { slices - 1 - (drawn - before) }] = true;
        }
        2 => {
            let (apart, at_the_head) = (before * after, usize::from(before >= 2));
            match rng.below(apart + at_the_head + usize::from(after >= 2)) {
                drawn if drawn < apart => {
                    is_full[drawn % before] = true;
                    is_full[slices - 1 - drawn / before] = true;
                }
                drawn if drawn < apart + at_the_head => is_full[..2].fill(true),
                _ => is_full[slices - 2..].fill(true),
            }
        }
        _ => {
            let fewest = full.saturating_sub(after);
            let head = fewest + rng.below(full.min(before) - fewest + 1);
            is_full[..head].fill(true);
            is_full[slices - (full - head)..].fill(true);
        }
    }
    Layout::from_fn(size, |cell| is_full[slice(cell)]).map_err(|_| Error::Impossible)
}
