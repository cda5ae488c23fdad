//! Boards too large to enumerate, checked against closed forms and against what must always hold.

mod common;

use common::{scattered, spec};
use saolei_core::{Cell, FirstClick, Game, Layout, Move, Rng, Spec, Tile, View};
use saolei_solver::{Analysis, Conflict, Effort, Rescue, analyze, best_guess, rescue};

fn chance(analysis: &Analysis, row: u16, column: u16) -> f64 {
    analysis.probability(Cell::new(row, column)).expect("a closed cell")
}

/// The chances add up to each number and to the total, within `slack` a cell.
fn check_sums(view: &View, analysis: &Analysis, slack: f64) {
    let size = view.size();
    for cell in size.cells() {
        if let Some(Tile::Open(number)) = view.tile(cell) {
            let sum: f64 = size.neighbours(cell).filter_map(|n| analysis.probability(n)).sum();
            assert!((sum - f64::from(number)).abs() <= 8.0 * slack, "{cell}: {sum}");
        }
    }
    let sum: f64 = size.cells().filter_map(|cell| analysis.probability(cell)).sum();
    assert!((sum - view.spec().mines() as f64).abs() <= slack * size.area() as f64, "{sum}");
}

fn check_certainties(layout: &Layout, analysis: &Analysis) {
    assert!(analysis.safe_cells().iter().all(|&cell| !layout.is_mine(cell)));
    assert!(analysis.mine_cells().iter().all(|&cell| layout.is_mine(cell)));
}

/// `copies` of two ones with a gap between them. Each has 3 layouts of one mine, in the gap, and
/// 25 of two.
fn twins(side: usize, copies: usize, mines: usize) -> View {
    let mut view = View::new(spec(side, side, mines));
    for copy in 0..copies {
        let (row, column) = (copy / (side / 5) * 3 + 1, copy % (side / 5) * 5 + 1);
        for column in [column, column + 2] {
            view.set(Cell::new(row as u16, column as u16), Tile::Open(1));
        }
    }
    view
}

/// The chance that one of the twins holds two mines, from the ratios of successive terms.
fn chance_of_two(side: usize, copies: usize, mines: usize) -> f64 {
    let (interior, spare) = (side * side - 15 * copies, mines - copies);
    let (first, last) = (spare.saturating_sub(interior), spare.min(copies));
    let mut logs = vec![0.0];
    for twos in first..last {
        let twins = 25.0 / 3.0 * (copies - twos) as f64 / (twos + 1) as f64;
        let rest = (spare - twos) as f64 / (interior + twos + 1 - spare) as f64;
        logs.push(logs[twos - first] + (twins * rest).ln());
    }
    let peak = logs.iter().copied().fold(f64::MIN, f64::max);
    let weights = logs.iter().map(|log| (log - peak).exp());
    let twos: f64 = weights.clone().zip(first..).map(|(weight, twos)| weight * twos as f64).sum();
    twos / weights.sum::<f64>() / copies as f64
}

#[test]
fn many_parts_match_their_closed_form_at_any_total() {
    let cases = [
        (30, 20, 150),
        (100, 500, 501),
        (100, 660, 1000),
        (200, 2000, 2003),
        (200, 2000, 8000),
        (200, 2000, 13_998),
        (1000, 20_000, 150_000),
    ];
    for (side, copies, mines) in cases {
        let view = twins(side, copies, mines);
        let (analysis, two) = (analyze(&view).unwrap(), chance_of_two(side, copies, mines));
        assert!(analysis.is_exact());
        assert!((chance(&analysis, 0, 0) - two / 5.0).abs() < 1e-10, "{side} {copies} {mines}");
        assert!((chance(&analysis, 0, 2) - (1.0 - two) / 3.0).abs() < 1e-10);
        assert!(analysis.safe_cells().is_empty() && analysis.mine_cells().is_empty());
        check_sums(&view, &analysis, 1e-10);
    }
}

#[test]
fn a_total_at_the_end_of_its_range_proves_cells_and_one_beyond_is_refused() {
    let analysis = analyze(&twins(200, 2000, 2000)).unwrap();
    assert_eq!(analysis.safe_cells().len(), 200 * 200 - 2000 * 5);
    for mines in [1999, 14_001] {
        let refusal = analyze(&twins(200, 2000, mines)).unwrap_err();
        assert_eq!(refusal, Conflict::Total { least: 2000, most: 14_000 });
    }
}

#[test]
fn one_long_part_on_the_largest_board_is_exact() {
    // A row of ones holds from 250 to 499 mines. With the most that the total allows, the million
    // other cells have only one layout.
    let mut view = View::new(spec(1000, 1000, 260));
    (0..499).for_each(|i| view.set(Cell::new(1, 2 * i + 1), Tile::Open(1)));
    let analysis = analyze(&view).unwrap();
    assert!(analysis.is_exact() && analysis.safe_cells().is_empty());
    check_sums(&view, &analysis, 1e-10);
}

#[test]
fn a_position_too_wide_to_count_is_estimated() {
    let mut rng = Rng::new(1);
    let (layout, view) = scattered(spec(100, 100, 2500), 30, &mut rng);
    let analysis = analyze(&view).unwrap();
    assert!(!analysis.is_exact() && analysis.safe_cells().len() > 500);
    check_certainties(&layout, &analysis);
    check_sums(&view, &analysis, 0.02);
    assert_eq!(best_guess(&view, Effort::Strong), Ok(None));
}

#[test]
fn without_a_proved_cell_a_wide_position_gets_a_labelled_guess_and_no_rescue() {
    let mut view = View::new(spec(90, 90, 1900));
    let clues = view.size().cells().filter(|cell| cell.row % 2 == 1 && cell.column % 2 == 1);
    clues.filter(|cell| cell.row < 88 && cell.column < 88).for_each(|c| view.set(c, Tile::Open(2)));
    let guess = best_guess(&view, Effort::Strong).unwrap().unwrap();
    assert!(!guess.exact && guess.win_probability.is_none());
    assert_eq!(rescue(&view, guess.cell, &mut Rng::new(0)), Rescue::Unknown);
}

#[test]
fn a_conflict_on_a_wide_board_names_clues_near_it() {
    let (_, mut view) = scattered(spec(100, 100, 2500), 30, &mut Rng::new(2));
    view.set(Cell::new(50, 50), Tile::Open(1));
    view.set(Cell::new(50, 51), Tile::Open(6));
    let Err(Conflict::Clues(clues)) = analyze(&view) else { panic!("no conflict found") };
    assert!(clues.len() <= 4 && clues.iter().all(|clue| clue.distance(Cell::new(50, 50)) <= 4));
}

/// Plays by logic and safest guesses, which fair mode makes safe, checking every position.
fn play_fairly(spec: Spec, seed: u64) {
    let (mut rng, start) = (Rng::new(seed), spec.size().centre());
    let mut game = Game::new(Layout::random(spec, FirstClick::Opening, start, &mut rng));
    game.apply(Move::Open(start));
    while !game.status().is_over() {
        let analysis = analyze(game.view()).expect("a real position");
        assert!(analysis.is_exact(), "seed {seed}");
        check_certainties(game.layout().expect("laid"), &analysis);
        let mut cells = analysis.safe_cells().to_vec();
        if cells.is_empty() {
            check_sums(game.view(), &analysis, 1e-10);
            let chances = spec.size().cells().filter_map(|c| Some((c, analysis.probability(c)?)));
            let (cell, _) = chances.min_by(|a, b| a.1.total_cmp(&b.1)).expect("a closed cell");
            let Rescue::Redrawn(layout) = rescue(game.view(), cell, &mut rng) else { panic!() };
            game.lay(layout).expect("a layout that fits");
            cells.push(cell);
        }
        cells.into_iter().for_each(|cell| _ = game.apply(Move::Open(cell)));
    }
    assert_eq!(game.view().opened(), spec.safe_cells());
}

#[test]
fn positions_from_real_play_are_exact() {
    (0..40).for_each(|seed| play_fairly(spec(30, 16, 170), seed));
    (0..2).for_each(|seed| play_fairly(spec(100, 100, 2000), seed));
}
