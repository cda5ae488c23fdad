//! Small positions, and the plain enumeration that the solver is checked against.

// Each test file uses its own share of these.
#![allow(dead_code)]

use saolei_core::{Cell, FirstClick, Layout, Rng, Size, Spec, Tile, View};

pub fn spec(width: usize, height: usize, mines: usize) -> Spec {
    Spec::new(Size::new(width, height).expect("valid sides"), mines).expect("a safe cell")
}

/// A position from rows of digits, with any other character for a closed cell.
pub fn position(mines: usize, rows: &[&str]) -> View {
    let mut view = View::new(spec(rows[0].len(), rows.len(), mines));
    for (cell, symbol) in view.size().cells().zip(rows.concat().chars()) {
        view.set(cell, symbol.to_digit(10).map_or(Tile::BLANK, |n| Tile::Open(n as u8)));
    }
    view
}

/// A random layout, and a view of it with about `percent` of its numbers on show.
pub fn scattered(spec: Spec, percent: usize, rng: &mut Rng) -> (Layout, View) {
    let layout = Layout::random(spec, FirstClick::Any, Cell::new(0, 0), rng);
    let mut view = View::new(spec);
    for cell in spec.size().cells() {
        if let Some(number) = layout.number(cell).filter(|_| rng.below(100) < percent) {
            view.set(cell, Tile::Open(number));
        }
    }
    (layout, view)
}

/// A possible position of at most 20 cells.
pub fn small_position(rng: &mut Rng) -> View {
    let (width, height) = (2 + rng.below(4), 1 + rng.below(4));
    let spec = spec(width, height, rng.below(width * height * 2 / 3 + 1).min(width * height - 1));
    scattered(spec, 10 + rng.below(60), rng).1
}

/// The neighbours of `cell`, as bits in reading order.
pub fn around(size: Size, cell: Cell) -> u64 {
    size.neighbours(cell).map(|near| 1 << size.index(near)).sum()
}

/// Every set of closed cells that meets `clues`, whatever its size, as bits in reading order.
pub fn meeting(view: &View, clues: &[Cell]) -> Vec<u64> {
    let size = view.size();
    let closed = size.cells().filter(|&cell| !view.tiles()[size.index(cell)].is_open());
    let closed: u64 = closed.map(|cell| 1 << size.index(cell)).sum();
    let clues: Vec<_> = clues.iter().map(|&clue| (around(size, clue), view.tile(clue))).collect();
    let fits = |mines: &u64| {
        clues.iter().all(|&(set, tile)| tile == Some(Tile::Open((set & mines).count_ones() as u8)))
    };
    let subsets = std::iter::successors(Some(closed), |&set| Some(set.checked_sub(1)? & closed));
    subsets.filter(fits).collect()
}

pub fn open_cells(view: &View) -> Vec<Cell> {
    view.size().cells().filter(|&cell| view.tile(cell).is_some_and(Tile::is_open)).collect()
}

/// Every layout that fits the numbers and the total.
pub fn layouts(view: &View) -> Vec<u64> {
    let mut layouts = meeting(view, &open_cells(view));
    layouts.retain(|mines| mines.count_ones() as usize == view.spec().mines());
    layouts
}
