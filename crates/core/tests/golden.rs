//! Seeds are promised for good. If a test here fails, mend the code and not the test.

use std::collections::HashMap;

use saolei_core::{Cell, FirstClick, Layout, Level, Rng, Size, Spec};

fn mines(spec: Spec, rule: FirstClick, start: Cell, seed: u64) -> Vec<usize> {
    let layout = Layout::random(spec, rule, start, &mut Rng::new(seed));
    layout.mine_cells().map(|cell| spec.size().index(cell)).collect()
}

#[test]
fn small_boards_are_pinned_mine_by_mine() {
    let (beginner, casual) = (Level::Beginner.spec(), Level::Casual.spec());
    assert_eq!(
        mines(beginner, FirstClick::Opening, Cell::new(4, 4), 0),
        [0, 2, 5, 22, 25, 43, 60, 70, 77, 80]
    );
    assert_eq!(
        mines(beginner, FirstClick::Safe, Cell::new(0, 0), 1),
        [4, 11, 36, 39, 45, 49, 50, 58, 61, 64]
    );
    assert_eq!(
        mines(casual, FirstClick::Any, Cell::new(5, 5), u64::MAX),
        [8, 11, 15, 27, 29, 41, 57, 67, 70, 85]
    );
}

#[test]
fn large_boards_are_pinned_by_a_weighted_sum() {
    let sum = |spec: Spec, rule, seed| -> u64 {
        (1..)
            .zip(mines(spec, rule, spec.size().centre(), seed))
            .map(|(rank, mine)| rank * mine as u64)
            .sum()
    };
    let largest = Spec::new(Size::new(1000, 1000).unwrap(), 150_000).unwrap();
    assert_eq!(sum(Level::Intermediate.spec(), FirstClick::Opening, 2), 125527);
    assert_eq!(sum(Level::Expert.spec(), FirstClick::Opening, 3), 1471468);
    assert_eq!(sum(largest, FirstClick::Safe, 4), 7501173213548705);
}

#[test]
fn consecutive_seeds_give_every_allowed_layout_equally_often() {
    let spec = Spec::new(Size::new(4, 2).unwrap(), 2).unwrap();
    // The last figure is where chi-squared passes one time in a thousand.
    for (rule, allowed, limit) in
        [(FirstClick::Opening, 6, 20.5), (FirstClick::Safe, 21, 45.3), (FirstClick::Any, 28, 55.5)]
    {
        let mut counts = HashMap::new();
        for seed in 0..allowed * 500 {
            *counts.entry(mines(spec, rule, Cell::new(0, 0), seed)).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 =
            counts.values().map(|count: &f64| (count - 500.0).powi(2) / 500.0).sum();
        assert_eq!(counts.len() as u64, allowed, "{rule:?}");
        assert!(chi_squared < limit, "{rule:?}: {chi_squared}");
    }
}

#[test]
fn an_opening_gives_way_to_a_safe_cell_only_when_the_mines_leave_no_room() {
    let number = |mines, start| {
        let spec = Spec::new(Size::new(9, 9).unwrap(), mines).unwrap();
        Layout::random(spec, FirstClick::Opening, start, &mut Rng::new(5)).number(start)
    };
    assert_eq!([number(72, Cell::new(4, 4)), number(77, Cell::new(0, 0))], [Some(0), Some(0)]);
    assert!(number(73, Cell::new(4, 4)) > Some(0) && number(78, Cell::new(0, 0)) > Some(0));
}
