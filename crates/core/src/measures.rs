//! How much work a board is, in the community's terms.

use std::collections::BTreeSet;

use crate::groups::Groups;
use crate::layout::block_sums;
use crate::{Layout, Tile, View};

/// The 3BV of a layout and what it is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Measures {
    /// The fewest clicks that win without flags: the openings, and the numbers that touch no zero.
    pub bbbv: usize,
    /// Connected groups of zeros.
    pub openings: usize,
    /// Connected groups of numbers that touch no zero.
    pub islands: usize,
}

impl Layout {
    /// Counts the 3BV, the openings and the islands.
    pub fn measures(&self) -> Measures {
        let Work { openings, lone } = self.work();
        let (openings, islands) =
            (openings.count(), Groups::of(&lone, self.size().width().into()).count());
        Measures {
            bbbv: openings + lone.iter().filter(|&&is_lone| is_lone).count(),
            openings,
            islands,
        }
    }

    /// The part of the 3BV that is open in `view`. An opening counts once all its zeros are.
    pub fn solved_bbbv(&self, view: &View) -> usize {
        let Work { openings, lone } = self.work();
        let is_open = |zeros| {
            view.tiles()
                .get(zeros)
                .is_some_and(|tiles: &[Tile]| tiles.iter().all(|tile| tile.is_open()))
        };
        let unsolved: BTreeSet<usize> = openings
            .runs()
            .filter_map(|(zeros, opening)| (!is_open(zeros)).then_some(opening))
            .collect();
        let solved_lone =
            lone.iter().zip(view.tiles()).filter(|&(&is_lone, tile)| is_lone && tile.is_open());
        openings.count() - unsolved.len() + solved_lone.count()
    }

    pub(crate) fn work(&self) -> Work {
        let width = self.size().width().into();
        let zeros: Vec<bool> = self.block_sums().iter().map(|&mines| mines == 0).collect();
        let zeros_near = block_sums(&zeros, width);
        let lone =
            zeros_near.iter().zip(self.bitmap()).map(|(&zeros, &is_mine)| (zeros == 0) & !is_mine);
        Work { openings: Groups::of(&zeros, width), lone: lone.collect() }
    }
}

/// What takes a click when playing without flags.
pub(crate) struct Work {
    /// The groups of zeros.
    pub(crate) openings: Groups,
    /// Whether each cell is a number that touches no zero, in reading order.
    pub(crate) lone: Vec<bool>,
}
