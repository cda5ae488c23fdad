//! Tells closed cells from 0s, which many skins draw almost alike.
//!
//! A 0 opens all around it, so blank cells that touch are all closed or all 0. Some such regions
//! must be closed, because a number needs a mine there. Those show how this skin draws a closed
//! cell, and the numbers show how it draws an open one.

use saolei_core::{Cell, Tile};

use crate::draft::{Draft, Named};
use crate::network::Sign;
use crate::patch::Patch;
use crate::picture::{difference, median_colour};

const MOST_EXAMPLES: usize = 60;

pub(crate) fn name(draft: &mut Draft) {
    let regions = regions(draft);
    let numbers = draft.cells.iter().filter(|it| it.tile.is_open() && it.is_sure);
    let open = Examples::new(numbers.map(|it| it.look.patch.without_mark()));
    let distance = |named: &Named| match named.sign {
        Sign::Digit(0) => open.distance(&named.look.patch.without_mark()),
        Sign::Blank => open.distance(&named.look.patch),
        _ => 0.0,
    };
    let (size, distances) = (draft.size, Vec::from_iter(draft.cells.iter().map(distance)));
    let to_open = |cell| distances[size.index(cell)];
    let known = known_closed(draft, &regions, &to_open);
    let known_cells =
        || regions.iter().zip(&known).filter(|(_, known)| **known).flat_map(|it| it.0);
    let contrast = median(known_cells().map(|&cell| to_open(cell)));
    let looks_open = |cell| to_open(cell) < 0.25 * contrast;
    let closed = known_cells().filter(|&&cell| !looks_open(cell));
    let mut closed = Examples::new(closed.map(|&cell| draft.at(cell).look.patch.clone()));
    if closed.0.is_empty() {
        let flags = draft.cells.iter().filter(|it| it.sign == Sign::Flag);
        closed = Examples::new(flags.map(|it| it.look.patch.without_mark()));
    }
    for (region, &is_known) in regions.iter().zip(&known) {
        if is_known {
            for &cell in region {
                draft.at_mut(cell).is_sure &= !looks_open(cell);
            }
            continue;
        }
        let closedness = |&cell: &Cell| {
            let named = draft.at(cell);
            let (open, closed) = (to_open(cell), closed.distance(&named.look.patch));
            // A printed 0 that closed cells do not have settles it.
            let is_printed = named.sign == Sign::Digit(0) && closed > 10.0;
            if is_printed { 0.0 } else { (open + 1.0) / (open + closed.min(open + 40.0) + 2.0) }
        };
        let each: Vec<f32> = region.iter().map(closedness).collect();
        let overall = median(each.iter().copied());
        for (&cell, own) in region.iter().zip(each) {
            let named = draft.at_mut(cell);
            if overall < 0.5 {
                named.tile = Tile::Open(0);
                named.is_sure &= overall < 0.4 && own < 0.7;
            } else {
                named.is_sure &= overall > 0.55;
            }
        }
    }
    find_plain_flags(draft);
}

/// Some different patches of one kind.
struct Examples(Vec<Patch>);

impl Examples {
    fn new(patches: impl Iterator<Item = Patch>) -> Self {
        let patches: Vec<Patch> = patches.collect();
        let mut examples = Self(Vec::new());
        let step = patches.len().div_ceil(4 * MOST_EXAMPLES).max(1);
        for patch in patches.into_iter().step_by(step) {
            if examples.distance(&patch) > 2.0 {
                examples.0.push(patch);
            }
        }
        let step = examples.0.len().div_ceil(MOST_EXAMPLES).max(1);
        Self(examples.0.into_iter().step_by(step).collect())
    }

    /// The distance to the nearest.
    fn distance(&self, patch: &Patch) -> f32 {
        self.0.iter().map(|example| example.distance(patch)).fold(1000.0, f32::min)
    }
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

/// The sets of blank cells that touch one another, each in reading order.
fn regions(draft: &Draft) -> Vec<Vec<Cell>> {
    let size = draft.size;
    let mut is_left: Vec<bool> = draft.cells.iter().map(|it| it.is_blank()).collect();
    let mut take = |cell: &Cell| std::mem::take(&mut is_left[size.index(*cell)]);
    let mut regions = Vec::new();
    for first in size.cells() {
        let (mut region, mut done) = (Vec::from_iter(Some(first).filter(&mut take)), 0);
        while let Some(&cell) = region.get(done) {
            region.extend(size.neighbours(cell).filter(&mut take));
            done += 1;
        }
        region.sort();
        regions.extend((done > 0).then_some(region));
    }
    regions
}

/// Which regions must be closed. It assumes no more than it takes to find one.
fn known_closed(draft: &Draft, regions: &[Vec<Cell>], to_open: &dyn Fn(Cell) -> f32) -> Vec<bool> {
    let find = |is_open: &[bool], with_border| {
        let known = Vec::from_iter(
            regions.iter().map(|it| must_be_closed(draft, it, is_open, with_border)),
        );
        Some(known).filter(|known| known.contains(&true))
    };
    let numbers = Vec::from_iter(draft.cells.iter().map(|it| it.tile.is_open()));
    find(&numbers, false)
        .or_else(|| {
            // Each number may lie between two regions. The one that looks far more open is then taken to be so.
            let distances = Vec::from_iter(
                regions.iter().map(|it| median(it.iter().map(|&cell| to_open(cell)))),
            );
            let farthest = distances.iter().copied().fold(0.0, f32::max);
            let mut is_open = numbers.clone();
            for (region, _) in regions.iter().zip(distances).filter(|it| it.1 < 0.35 * farthest) {
                region.iter().for_each(|&cell| is_open[draft.size.index(cell)] = true);
            }
            // A number on the border comes last, since it may count mines that the picture does not show.
            find(&is_open, false).or_else(|| find(&is_open, true))
        })
        .unwrap_or_else(|| vec![false; regions.len()])
}

/// Whether enough of the cells around `region` could not stand beside 0s. One alone may have been
/// misread.
fn must_be_closed(draft: &Draft, region: &[Cell], is_open: &[bool], with_border: bool) -> bool {
    let size = draft.size;
    let is_outside = |cell: &Cell| region.binary_search(cell).is_err();
    let mut around: Vec<Cell> =
        region.iter().flat_map(|&cell| size.neighbours(cell)).filter(is_outside).collect();
    around.sort();
    around.dedup();
    let objects = |&&cell: &&Cell| match draft.at(cell).tile {
        Tile::Open(number) => {
            let elsewhere =
                size.neighbours(cell).filter(|it| is_outside(it) && !is_open[size.index(*it)]);
            let hidden = if with_border { 0 } else { 8 - size.neighbours(cell).count() };
            usize::from(number) > elsewhere.count() + hidden
        }
        Tile::Closed(_) => matches!(draft.at(cell).sign, Sign::Flag | Sign::Mine),
    };
    let objections = around.iter().filter(objects).count();
    objections > 0 && 5 * objections >= around.len()
}

/// Some skins flag a cell only by its colour. That shows in closed cells of a second colour, which
/// the numbers beside them count exactly.
fn find_plain_flags(draft: &mut Draft) {
    let size = draft.size;
    let is_closed = |cell: &Cell| draft.at(*cell).is_blank() && !draft.at(*cell).tile.is_open();
    let closed: Vec<Cell> = size.cells().filter(is_closed).collect();
    let colour = |cell: Cell| draft.at(cell).look.patch.ground;
    let usual = median_colour(closed.iter().map(|&cell| (colour(cell), 1)));
    let odd: Vec<Cell> =
        closed.into_iter().filter(|&cell| difference(colour(cell), usual) > 150).collect();
    let is_counted = |&&cell: &&Cell| {
        size.neighbours(cell).any(|clue| {
            let marked = size.neighbours(clue).filter(|it| odd.binary_search(it).is_ok()).count();
            draft.at(clue).tile == Tile::Open(marked as u8)
        })
    };
    let has_flags =
        draft.cells.iter().any(|it| matches!(it.sign, Sign::Flag | Sign::Mine) && it.is_sure);
    if !has_flags && odd.len() >= 3 && 10 * odd.iter().filter(is_counted).count() >= 9 * odd.len() {
        odd.into_iter().for_each(|cell| draft.at_mut(cell).name(Sign::Flag));
    }
}
