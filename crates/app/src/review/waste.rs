//! The viewer's walk through a game's wasted clicks.

use crate::speed::{Waste, WasteKind};
use crate::text::explain::HintPage;

/// The viewer shows wasted clicks, in place of guesses and odds.
#[derive(Debug, Default)]
pub struct WasteTour {
    /// The index of the one that the viewer has stopped at.
    pub stop: Option<usize>,
    /// The cells of that one.
    pub page: HintPage,
}

impl WasteTour {
    pub fn at(index: usize, waste: &Waste) -> Self {
        let clicked = Vec::from_iter(waste.cell);
        let page = match waste.kind {
            WasteKind::MissedChord => {
                let (safe, mines) = (waste.opened.clone(), waste.flags.clone());
                HintPage { clues: clicked, safe, mines, ..HintPage::default() }
            }
            _ => HintPage { focus: clicked, ..HintPage::default() },
        };
        Self { stop: Some(index), page }
    }

    /// The index of the next wasted click in that direction, if there is one. From the end of the
    /// game, where the tour begins, the next is the first.
    pub fn nearest(&self, wasted: &[Waste], events_played: usize, forward: bool) -> Option<usize> {
        let before = wasted.partition_point(|waste| waste.event < events_played);
        match (forward, self.stop) {
            (true, Some(stop)) => Some(stop + 1),
            (true, None) => Some(if before == wasted.len() { 0 } else { before }),
            (false, _) => before.checked_sub(1),
        }
    }
}
