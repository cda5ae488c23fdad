//! No-guess boards, against a player that shares nothing with the generator.

mod checker;
#[path = "../common/mod.rs"]
mod common;

use std::collections::HashMap;

use common::spec;
use saolei_core::{Cell, FirstClick, Layout, Level, Rng, Size, Spec};
use saolei_solver::no_guess::{Error, generate};

const CORNER: Cell = Cell::new(0, 0);

fn attempt(spec: Spec, start: Cell, seed: u64) -> Result<Layout, Error> {
    generate(spec, start, &mut Rng::new(seed), &|| false)
}

/// A board that has been checked against all that is promised of one.
fn board(spec: Spec, start: Cell, seed: u64) -> Layout {
    let request = format!("{spec:?} from {start}, seed {seed}");
    let layout = attempt(spec, start, seed).expect(&request);
    assert_eq!(layout.spec(), spec);
    assert!(!has_room(spec, start) || layout.number(start) == Some(0), "{request}");
    assert!(checker::wins(&layout, start), "{request}");
    layout
}

fn has_room(spec: Spec, start: Cell) -> bool {
    spec.size().block(start).count() <= spec.safe_cells()
}

/// The centre, a corner and anywhere at all, in turn.
fn some_start(size: Size, seed: u64) -> Cell {
    [size.centre(), CORNER, size.cell(Rng::new(!seed).below(size.area()))][seed as usize % 3]
}

/// Every no-guess layout of a small board.
fn all_boards(spec: Spec, start: Cell) -> Vec<Layout> {
    let size = spec.size();
    let around = if has_room(spec, start) { common::around(size, start) } else { 0 };
    let protected = around | 1 << size.index(start);
    (0..1u64 << size.area())
        .filter(|mines| mines & protected == 0 && mines.count_ones() as usize == spec.mines())
        .flat_map(|mines| Layout::from_fn(size, |cell| mines >> size.index(cell) & 1 == 1))
        .filter(|layout| checker::wins(layout, start))
        .collect()
}

#[test]
fn a_board_is_the_first_of_the_stream_that_complete_logic_wins() {
    let others = [spec(5, 5, 10), spec(9, 9, 22), spec(20, 3, 12), spec(40, 40, 200)];
    let mut rejected = 0;
    for spec in Level::ALL.iter().map(|level| level.spec()).chain(others) {
        for seed in 0..30 {
            let (start, mut rng) = (some_start(spec.size(), seed), Rng::new(seed));
            let first = std::iter::repeat_with(|| {
                Layout::random(spec, FirstClick::Opening, start, &mut rng)
            })
            .find(|layout| {
                checker::wins(layout, start) || {
                    rejected += 1;
                    false
                }
            });
            assert_eq!(attempt(spec, start, seed).ok(), first, "{spec:?}, seed {seed}");
        }
    }
    assert!(rejected > 500, "{rejected}");
}

#[test]
fn small_boards_and_strips_are_uniform() {
    let requests = [
        (spec(4, 4, 4), CORNER),
        (spec(7, 3, 3), Cell::new(1, 2)),
        (spec(4, 3, 4), Cell::new(1, 1)),
        (spec(22, 1, 1), Cell::new(0, 5)),
        (spec(22, 1, 2), Cell::new(0, 5)),
        (spec(1, 22, 2), Cell::new(2, 0)),
        (spec(22, 1, 5), Cell::new(0, 4)),
        (spec(11, 2, 2), Cell::new(1, 10)),
        (spec(11, 2, 4), Cell::new(1, 4)),
        (spec(2, 11, 4), Cell::new(2, 0)),
        (spec(2, 11, 10), Cell::new(6, 1)),
    ];
    const EACH: usize = 40;
    for (spec, start) in requests {
        let mut counts: HashMap<_, _> =
            all_boards(spec, start).into_iter().map(|b| (b, 0.0)).collect();
        assert!(counts.len() > 1, "{spec:?}");
        for seed in 0..(EACH * counts.len()) as u64 {
            let layout = attempt(spec, start, seed).unwrap();
            *counts.get_mut(&layout).expect("a no-guess board") += 1.0;
        }
        let (each, freedom) = (EACH as f64, counts.len() as f64 - 1.0);
        let chi_squared: f64 = counts.values().map(|n| (n - each) * (n - each) / each).sum();
        assert!(chi_squared <= freedom + 4.0 * (2.0 * freedom).sqrt(), "{spec:?}: {chi_squared}");
        assert!(counts.values().all(|&n| n > 0.0), "{spec:?}");
    }
}

#[test]
fn a_small_request_is_refused_just_when_it_has_no_board() {
    let mut refused = 0;
    for (width, height) in [(1, 1), (2, 2), (7, 1), (5, 2), (3, 3), (4, 3), (4, 4), (11, 2)] {
        for mines in 0..width * height {
            let spec = spec(width, height, mines);
            // Enumerating the middling densities of the largest takes too long.
            if width * height > 16 && (4..16).contains(&mines) {
                continue;
            }
            for start in [CORNER, spec.size().centre()] {
                if all_boards(spec, start).is_empty() {
                    assert_eq!(attempt(spec, start, 0), Err(Error::Impossible), "{spec:?} {start}");
                    refused += 1;
                } else {
                    board(spec, start, 0);
                }
            }
        }
    }
    assert!(refused > 20, "{refused}");
}

#[test]
fn dense_boards_clump_no_more_than_tathams() {
    for (mines, tathams) in [(130, 2.18), (170, 2.98)] {
        let (spec, boards) = (spec(30, 16, mines), 200);
        let size = spec.size();
        let mut beside = 0;
        for layout in (0..boards).map(|seed| board(spec, size.centre(), seed)) {
            let near = layout.mine_cells().flat_map(|mine| size.neighbours(mine));
            beside += near.filter(|&cell| layout.is_mine(cell)).count();
        }
        let mean = beside as f64 / (mines as f64 * boards as f64);
        assert!(mean < tathams, "{mines} mines: {mean}");
    }
}

#[test]
fn repair_does_not_push_mines_away_from_the_start() {
    let (spec, boards) = (spec(30, 16, 170), 300);
    let layouts = (0..boards).map(|seed| attempt(spec, CORNER, seed).unwrap());
    let near: usize = layouts.map(|l| l.mine_cells().filter(|cell| cell.column < 15).count()).sum();
    let share = near as f64 / (170.0 * boards as f64);
    assert!((0.46..0.53).contains(&share), "{share}");
}

#[test]
fn any_density_is_served_from_any_start() {
    let mut rng = Rng::new(1);
    for seed in 0..300 {
        let (width, height) = (7 + rng.below(24), 7 + rng.below(12));
        let fewest = width * height * 2 / 5;
        let spec = spec(width, height, fewest + rng.below(width * height - 8 - fewest));
        board(spec, some_start(spec.size(), seed), seed);
    }
}

#[test]
fn large_and_thin_boards_are_served() {
    let requests = [
        (100, 100, 2000),
        (100, 100, 3500),
        (300, 300, 0),
        (300, 300, 100),
        (1000, 1, 150),
        (2, 50, 20),
        (3, 1000, 600),
        (1000, 4, 800),
    ];
    for (width, height, mines) in requests {
        let spec = spec(width, height, mines);
        (0..3).for_each(|seed| drop(board(spec, some_start(spec.size(), seed), seed)));
    }
}

#[test]
fn the_largest_board_is_served() {
    board(spec(1000, 1000, 156_250), Cell::new(500, 500), 0);
    board(spec(1000, 1000, 999_999), Cell::new(500, 500), 0);
}

#[test]
fn large_impossible_requests_are_refused_as_such() {
    for spec in [spec(2, 50, 21), spec(30, 16, 472), spec(1000, 1000, 999_998), spec(999, 1, 997)] {
        assert_eq!(attempt(spec, spec.size().centre(), 0), Err(Error::Impossible), "{spec:?}");
    }
    assert_eq!(attempt(spec(9, 9, 10), Cell::new(9, 0), 0), Err(Error::Impossible));
}

#[test]
fn a_search_stops_as_soon_as_it_is_cancelled() {
    for spec in [spec(1000, 1000, 10_000), spec(1000, 1000, 700_000)] {
        for limit in [1, 50] {
            let asked = std::cell::Cell::new(0);
            let cancelled = || {
                asked.set(asked.get() + 1);
                asked.get() >= limit
            };
            let outcome = generate(spec, CORNER, &mut Rng::new(0), &cancelled);
            assert_eq!((outcome, asked.get()), (Err(Error::Cancelled), limit));
        }
    }
}
