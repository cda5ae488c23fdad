//! The positions that Undo and Redo lead to.

use serde::{Deserialize, Serialize};

use super::Edited;

/// How many cells the positions kept for undoing may have in all.
const MOST_CELLS: usize = 4_000_000;

/// In both lists the nearest position is the last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct History {
    earlier: Vec<Edited>,
    later: Vec<Edited>,
}

impl History {
    /// Only the nearest positions, with at most this many cells each way.
    pub fn nearest(&self, cells: usize) -> Self {
        let nearest = |positions: &[Edited]| positions[excess(positions, cells)..].to_vec();
        Self { earlier: nearest(&self.earlier), later: nearest(&self.later) }
    }

    /// A change begins from `position`, though it may turn out to change nothing.
    pub(super) fn begin_change(&mut self, position: Edited) {
        self.earlier.push(position);
        self.earlier.drain(..excess(&self.earlier, MOST_CELLS));
    }

    /// The position from which the latest change began, which then leaves no trace.
    pub(super) fn take_back_change(&mut self) -> Option<Edited> {
        self.earlier.pop()
    }

    pub(super) fn forget_later(&mut self) {
        self.later.clear();
    }

    pub(super) fn can_undo(&self, position: &Edited) -> bool {
        self.earlier.iter().any(|earlier| earlier != position)
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub(super) fn undo(&mut self, position: &Edited) -> Option<Edited> {
        let earlier =
            std::iter::from_fn(|| self.earlier.pop()).find(|earlier| earlier != position)?;
        self.later.push(position.clone());
        Some(earlier)
    }

    pub(super) fn redo(&mut self, position: &Edited) -> Option<Edited> {
        let later = self.later.pop()?;
        self.earlier.push(position.clone());
        Some(later)
    }
}

/// How many of the first `positions` must go for the rest to have at most `cells` cells.
fn excess(positions: &[Edited], cells: usize) -> usize {
    let totals = positions.iter().rev().scan(0, |total, edited| {
        *total += edited.position.size().area();
        Some(*total)
    });
    positions.len() - totals.take_while(|&total| total <= cells).count()
}
