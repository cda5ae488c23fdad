//! Positions with no total, and parts of boards, against plain enumeration.

mod common;

use common::{meeting, open_cells, scattered, spec};
use saolei_core::{Cell, Extent, Position, Rng, Side, Sides, Size, Tile};
use saolei_solver::Effort;
use saolei_solver::hint::{Explanation, Hint};
use saolei_solver::partial::{Density, analyze, conflict, explain, hint};

const NEVER: &dyn Fn() -> bool = &|| false;

/// A part of a random board with some flags, the sides that are really cut, and its real mines.
fn part(rng: &mut Rng) -> (Position, Sides, Vec<Cell>) {
    let size = Size::new(1 + rng.below(3), 1 + rng.below(2)).expect("a size");
    let cut: Sides = Side::ALL.into_iter().filter(|_| rng.below(2) == 0).collect();
    let (board, origin) = Position::new(size).padded(cut);
    let (width, height) = (usize::from(board.size().width()), usize::from(board.size().height()));
    let (layout, view) = scattered(spec(width, height, rng.below(width * height / 2 + 1)), 60, rng);
    let on_board = |cell: Cell| Cell::new(cell.row + origin.row, cell.column + origin.column);
    let mut position = Position::new(size);
    for cell in size.cells() {
        let tile = view.tile(on_board(cell)).expect("a cell of the board");
        position.set(cell, if !tile.is_open() && rng.below(3) == 0 { Tile::FLAG } else { tile });
    }
    (position, cut, size.cells().filter(|&cell| layout.is_mine(on_board(cell))).collect())
}

/// The chance of each closed cell in reading order, by adding up every layout; `None` if none fits.
fn enumerate(position: &Position, cut: Sides, density: f64) -> Option<Vec<(Cell, f64)>> {
    let (board, origin) = position.padded(cut);
    let layouts = meeting(&board, &open_cells(&board));
    let weight = |mines: &u64| (density / (1.0 - density)).powi(mines.count_ones() as i32);
    let all: f64 = layouts.iter().map(weight).sum();
    let chance = |cell: Cell| {
        let bit = board.size().index(Cell::new(cell.row + origin.row, cell.column + origin.column));
        (cell, layouts.iter().filter(|&mines| mines >> bit & 1 == 1).map(weight).sum::<f64>() / all)
    };
    let closed =
        position.size().cells().filter(|&it| !position.shown().tile(it).is_some_and(Tile::is_open));
    (!layouts.is_empty()).then(|| closed.map(chance).collect())
}

fn settled(chances: &[(Cell, f64)]) -> Vec<Cell> {
    chances.iter().filter(|it| it.1 == 0.0 || it.1 == 1.0).map(|it| it.0).collect()
}

#[test]
fn chances_and_conditions_are_those_of_enumeration() {
    let (mut with_condition, mut taken_as_cut) = (0, 0);
    for seed in 0..400 {
        let rng = &mut Rng::new(seed);
        let (unknown, cut, _) = part(rng);
        let share = [0.2, 0.05, 0.7][rng.below(3)];
        let check = |position: &Position, expected: &[(Cell, f64)]| {
            let found = analyze(position, Density::new(share).unwrap(), NEVER).unwrap().unwrap();
            for &(cell, chance) in expected {
                assert!(
                    (found.analysis.probability(cell).unwrap() - chance).abs() < 1e-9,
                    "seed {seed}"
                );
            }
            let mut own = [found.analysis.safe_cells(), found.analysis.mine_cells()].concat();
            own.sort();
            assert_eq!(own, settled(expected), "seed {seed}");
            found
        };
        assert!(
            check(&unknown.cut_at(cut), &enumerate(&unknown, cut, share).unwrap())
                .if_whole
                .is_empty()
        );
        let (any, whole) = (
            enumerate(&unknown, Sides::ALL, share).unwrap(),
            enumerate(&unknown, Sides::NONE, share),
        );
        let found = check(&unknown, whole.as_ref().unwrap_or(&any));
        let mut conditional = whole.as_deref().map(settled).unwrap_or_default();
        conditional.retain(|cell| !settled(&any).contains(cell));
        assert_eq!(
            (&found.if_whole, found.is_taken_as_cut),
            (&conditional, whole.is_none()),
            "seed {seed}"
        );
        assert_eq!(conflict(&unknown).is_some(), whole.is_none());
        with_condition += usize::from(!conditional.is_empty());
        taken_as_cut += usize::from(whole.is_none());
    }
    assert!(with_condition > 20 && taken_as_cut > 20);
}

#[test]
fn hints_and_explanations_say_only_what_holds_on_the_real_board() {
    let (density, mut proofs) = (Density::default(), 0);
    for seed in 0..1500 {
        let (unknown, cut, mines) = part(&mut Rng::new(seed));
        for position in [unknown.cut_at(cut), unknown] {
            let found = analyze(&position, density, NEVER).unwrap().unwrap();
            let safe = found.analysis.safe_cells();
            let is_true = |if_whole: bool| !if_whole || cut.is_empty();
            match hint(&position, density, Effort::Fast, NEVER).unwrap().unwrap() {
                Some(next) if matches!(next.found, Hint::Safe(_)) => {
                    let cell = next.found.cell();
                    assert!(
                        safe.contains(&cell) && !(is_true(next.if_whole) && mines.contains(&cell)),
                        "seed {seed}"
                    );
                    assert_eq!(
                        next.if_whole,
                        safe.iter().all(|it| found.if_whole.contains(it)),
                        "seed {seed}"
                    );
                }
                _ => assert!(safe.is_empty(), "seed {seed}"),
            }
            for cell in position.size().cells() {
                let Some(why) = explain(&position, cell, density, NEVER).unwrap().unwrap() else {
                    continue;
                };
                assert_eq!(why.if_whole, found.if_whole.contains(&cell), "seed {seed}");
                match why.found {
                    Explanation::Proved(proof) => {
                        assert!(proof.cell() == cell && !proof.uses_mine_count(), "seed {seed}");
                        assert!(
                            !is_true(why.if_whole) || proof.is_mine() == mines.contains(&cell),
                            "seed {seed}"
                        );
                        assert!(
                            proof
                                .clues()
                                .iter()
                                .all(|&it| position.shown().tile(it).is_some_and(Tile::is_open))
                        );
                        proofs += 1;
                    }
                    Explanation::Unsettled { mine_probability, examples } => {
                        assert_eq!(Some(mine_probability), found.analysis.probability(cell));
                        assert!(examples.is_none_or(
                            |[with, without]| with.is_mine(cell) && !without.is_mine(cell)
                        ));
                    }
                }
            }
        }
    }
    assert!(proofs > 300);
}

#[test]
fn on_real_boards_a_hint_without_the_total_never_uses_it() {
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let (layout, mut view) = scattered(spec(7, 6, 8), 70, rng);
        layout
            .mine_cells()
            .filter(|_| rng.below(2) == 0)
            .for_each(|mine| view.set(mine, Tile::FLAG));
        let position = Position::from(view).with_extent(Extent::Unknown).unwrap();
        if let Some(Hint::Safe(proof)) = hint(&position, Density::default(), Effort::Fast, NEVER)
            .unwrap()
            .unwrap()
            .map(|it| it.found)
        {
            assert!(!proof.uses_mine_count() && !layout.is_mine(proof.cell()), "seed {seed}");
        }
    }
}

#[test]
fn the_widest_position_can_be_cut_on_every_side() {
    let mut position = Position::new(Size::new(1000, 2).unwrap());
    position.set(Cell::new(0, 999), Tile::Open(0));
    let found = analyze(&position, Density::default(), NEVER).unwrap().unwrap();
    assert_eq!((found.analysis.safe_cells().len(), found.if_whole.len()), (3, 0));
}
