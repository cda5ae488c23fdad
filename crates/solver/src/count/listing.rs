//! Lists the layouts of a position that has few, or of a region that stands alone.

use super::outlook::Outlook;
use super::tables::{Census, Swept};
use crate::board::{At, Board, State};

/// Some unknown cells, and every way to lay mines in them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    pub cells: Vec<At>,
    /// Bit `i` is a mine in `cells[i]`.
    pub layouts: Vec<u128>,
    of_part: Vec<u128>,
    joined: Vec<u128>,
}

impl Listing {
    pub const MAX_CELLS: usize = 128;

    /// Lists the whole position, unless it has more than `most` layouts or too many cells.
    pub fn whole(&mut self, outlook: &Outlook, most: usize) -> bool {
        let (now, census) = (outlook.now(), &outlook.census);
        if now.layouts > most as f64 + 0.5 || now.board.unknown_cells() > Self::MAX_CELLS {
            return false;
        }
        self.begin();
        let rest = census.total.rest();
        let (mut least, mut most) = census.total.range();
        for (index, swept) in census.parts.iter().enumerate() {
            least -= swept.part.least();
            most -= swept.part.least() + census.trellis.counts(&swept.part).len() - 1;
            self.add_part(census, &now.board, index);
            let so_far = rest.mines.saturating_sub(most + rest.cells)..=rest.mines - least;
            self.layouts.retain(|mines| so_far.contains(&(mines.count_ones() as usize)));
        }
        let first = self.cells.len();
        self.cells.extend(now.board.interior());
        self.joined.clear();
        for &mines in &self.layouts {
            let left = rest.mines - mines.count_ones() as usize;
            subsets(first..self.cells.len(), left, mines, &mut |all| self.joined.push(all));
        }
        std::mem::swap(&mut self.layouts, &mut self.joined);
        true
    }

    /// Lists the first part of at most `most` layouts that nothing outside can ever inform, and that
    /// informs nothing: it touches no other closed cell, and its number of mines is known.
    pub fn island(&mut self, outlook: &Outlook, most: usize) -> bool {
        let (board, census) = (&outlook.now().board, &outlook.census);
        (0..census.parts.len()).any(|index| {
            let mut counts = possible_counts(census, index);
            let is_fixed =
                matches!((counts.next(), counts.next()), (Some((_, n)), None) if n <= most as f64);
            let steps = &census.steps[census.parts[index].steps.clone()];
            let cells = || steps.iter().flat_map(|step| step.group.cells(board));
            let is_inside = |at: At| board.clues(at) != 0 && cells().any(|cell| cell == at);
            let is_island = is_fixed
                && cells().all(|at| board.around(at, board.unknown(at)).all(is_inside))
                && cells().count() <= Self::MAX_CELLS;
            if is_island {
                self.begin();
                self.add_part(census, board, index);
            }
            is_island
        })
    }

    fn begin(&mut self) {
        self.cells.clear();
        self.layouts.clear();
        self.layouts.push(0);
    }

    /// Joins each layout so far with each of a part's.
    fn add_part(&mut self, census: &Census<f64>, board: &Board, index: usize) {
        let swept = &census.parts[index];
        let steps = &census.steps[swept.steps.clone()];
        self.cells.extend(steps.iter().flat_map(|step| step.group.cells(board)));
        debug_assert!(self.cells.iter().all(|&at| board.state(at) == State::Unknown));
        self.of_part.clear();
        for (mines, _) in possible_counts(census, index) {
            let mut walk = Walk { census, swept, found: &mut self.of_part };
            walk.back(steps.len(), swept.part.count_of(mines), self.cells.len(), 0);
        }
        self.joined.clear();
        for &mines in &self.layouts {
            self.joined.extend(self.of_part.iter().map(|more| mines | more));
        }
        std::mem::swap(&mut self.layouts, &mut self.joined);
    }
}

/// The numbers of mines that the total lets a part hold, each with the part's layouts.
fn possible_counts(census: &Census<f64>, index: usize) -> impl Iterator<Item = (usize, f64)> {
    let part = &census.parts[index].part;
    let counts = (part.least()..).zip(census.trellis.counts(part)).zip(census.total.outside(index));
    counts.filter(|&((_, &n), &outside)| n > 0.0 && outside > 0.0).map(|((k, &n), _)| (k, n))
}

struct Walk<'a> {
    census: &'a Census<f64>,
    swept: &'a Swept,
    found: &'a mut Vec<u128>,
}

impl Walk<'_> {
    /// Follows every path back from `count`, which lies after `steps` steps and `cells` cells.
    fn back(&mut self, steps: usize, count: usize, cells: usize, mines: u128) {
        let Some(step) = steps.checked_sub(1) else { return self.found.push(mines) };
        let (census, swept) = (self.census, self.swept);
        let first = cells - usize::from(census.steps[swept.steps.start + step].group.size);
        for (source, here) in census.trellis.ways_in(&swept.part, step, count) {
            subsets(first..cells, here.into(), mines, &mut |all| {
                self.back(step, source, first, all);
            });
        }
    }
}

/// Adds to `set` each choice of `count` bits from `places`.
fn subsets(places: std::ops::Range<usize>, count: usize, set: u128, visit: &mut dyn FnMut(u128)) {
    if count == 0 {
        return visit(set);
    }
    for place in places.start..(places.end + 1).saturating_sub(count) {
        subsets(place + 1..places.end, count - 1, set | 1 << place, visit);
    }
}
