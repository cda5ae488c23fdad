//! How much work a board is, in the community's terms.

use std::collections::BTreeSet;

use crate::groups::Groups;
use crate::layout::block_sums;
use crate::{Cell, Layout, Size, Tile, View};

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

    /// For each 3BV cell, the index of its first cell: a lone number's own, or that of the first
    /// zero of its opening.
    pub(crate) fn bbbv_units(&self) -> Vec<Option<u32>> {
        let Work { openings, lone } = self.work();
        let mut units: Vec<_> =
            (0..).zip(lone).map(|(index, is_lone)| is_lone.then_some(index)).collect();
        let starts: Vec<usize> = openings.runs().map(|(zeros, _)| zeros.start).collect();
        for (zeros, first_run) in openings.runs() {
            units[zeros].fill(Some(starts[first_run] as u32));
        }
        units
    }

    fn work(&self) -> Work {
        let width = self.size().width().into();
        let zeros: Vec<bool> = self.block_sums().iter().map(|&mines| mines == 0).collect();
        let zeros_near = block_sums(&zeros, width);
        let lone =
            zeros_near.iter().zip(self.bitmap()).map(|(&zeros, &is_mine)| (zeros == 0) & !is_mine);
        Work { openings: Groups::of(&zeros, width), lone: lone.collect() }
    }
}

impl View {
    /// The solved 3BV as far as the open cells show it, so that it tells a player nothing new. A
    /// number counts until a zero opens beside it. Once the game is won, this is the board's 3BV.
    pub fn bbbv_in_sight(&self) -> usize {
        let width = self.size().width().into();
        let zeros: Vec<bool> = self.tiles().iter().map(|&tile| tile == Tile::Open(0)).collect();
        let zeros_near = block_sums(&zeros, width);
        let lone =
            self.tiles().iter().zip(zeros_near).filter(|&(tile, n)| tile.is_open() && n == 0);
        Groups::of(&zeros, width).count() + lone.count()
    }
}

/// Follows [`Layout::solved_bbbv`] through a game, at the cost of only the cells that open.
#[derive(Clone, Debug)]
pub struct BbbvCounter {
    size: Size,
    units: Vec<Option<u32>>,
    /// How many cells of each unit are closed.
    closed: Vec<u32>,
    solved: usize,
    total: usize,
}

impl BbbvCounter {
    /// Starts with every cell closed.
    pub fn new(layout: &Layout) -> Self {
        let units = layout.bbbv_units();
        let mut closed = vec![0; units.len()];
        units.iter().flatten().for_each(|&unit| closed[unit as usize] += 1);
        let total = closed.iter().filter(|&&cells| cells > 0).count();
        Self { size: layout.size(), units, closed, solved: 0, total }
    }

    /// Takes cells that have opened, such as [`Game::last_opened`](crate::Game::last_opened).
    pub fn open(&mut self, cells: &[Cell]) {
        for &cell in cells.iter().filter(|&&cell| self.size.contains(cell)) {
            if let Some(unit) = self.units[self.size.index(cell)].take() {
                self.closed[unit as usize] -= 1;
                self.solved += usize::from(self.closed[unit as usize] == 0);
            }
        }
    }

    /// The 3BV that is open.
    pub fn solved(&self) -> usize {
        self.solved
    }

    /// The board's 3BV.
    pub fn total(&self) -> usize {
        self.total
    }
}

/// What takes a click when playing without flags.
struct Work {
    /// The groups of zeros.
    openings: Groups,
    /// Whether each cell is a number that touches no zero, in reading order.
    lone: Vec<bool>,
}
