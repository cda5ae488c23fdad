//! The jobs that lay mines.

use saolei_core::{Cell, Layout, Rng, View};
use saolei_solver::{Rescue, cancellable};
use serde::{Deserialize, Serialize};

use super::job::{Job, JobKind};
use crate::setup::{Deal, Refusal};
use crate::{Cancelled, Progress};

impl Job for Deal {
    const KIND: JobKind = JobKind::Deal;
    type Reply = Result<Layout, Refusal>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        Some(self.run(cancelled))
    }
}

/// Any of the layouts that fit a position.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SampleRequest {
    pub view: View,
    pub seed: u64,
}

impl Job for SampleRequest {
    const KIND: JobKind = JobKind::Deal;
    /// `None` if the position is impossible, or too wide to count.
    type Reply = Option<Layout>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        cancellable::sample(&self.view, self.seed, cancelled)
    }
}

/// In fair mode the player has clicked a mine: was the guess forced?
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RescueRequest {
    pub view: View,
    pub cell: Cell,
    pub layout: Layout,
}

/// What fair mode makes of a click on a mine.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Rescued {
    /// The guess was forced, and the cell is safe in this layout.
    Yes(Layout),
    No,
    /// The position is too wide to tell, so the mine goes off.
    TooWide,
}

impl Job for RescueRequest {
    const KIND: JobKind = JobKind::Rescue;
    type Reply = Rescued;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        let Self { view, cell, layout } = self;
        // The new layout follows from the old one and the move alone, so a fixed board repeats,
        // also when the game has been resumed.
        let index = |cell| layout.size().index(cell) as u64;
        let moment = [index(*cell), view.opened() as u64];
        let rng = &mut Rng::from_words(layout.mine_cells().map(index).chain(moment));
        Some(match cancellable::rescue(view, *cell, rng, cancelled)? {
            Rescue::Redrawn(layout) => Rescued::Yes(layout),
            Rescue::Undeserved => Rescued::No,
            _ => Rescued::TooWide,
        })
    }
}
