//! `analyze` and `rescue` against plain enumeration.

mod common;

use std::collections::BTreeMap;

use common::{layouts, meeting, open_cells, position, small_position};
use saolei_core::{Cell, Rng, Tile, View};
use saolei_solver::{Conflict, Rescue, analyze, is_unavoidable, rescue};

fn check_chances(view: &View, layouts: &[u64]) {
    let (size, analysis) = (view.size(), analyze(view).expect("a layout fits"));
    assert!(analysis.is_exact());
    let (mut safe, mut mines) = (Vec::new(), Vec::new());
    for cell in size.cells() {
        let Some(chance) = analysis.probability(cell) else {
            assert!(view.tile(cell).is_some_and(Tile::is_open));
            continue;
        };
        let mined = layouts.iter().filter(|&&set| set >> size.index(cell) & 1 == 1).count();
        assert!((chance - mined as f64 / layouts.len() as f64).abs() < 1e-12, "{cell} {view:?}");
        safe.extend((mined == 0).then_some(cell));
        mines.extend((mined == layouts.len()).then_some(cell));
    }
    assert_eq!((analysis.safe_cells(), analysis.mine_cells()), (&safe[..], &mines[..]));
}

#[test]
fn chances_match_enumeration() {
    for seed in 0..3000 {
        let view = small_position(&mut Rng::new(seed));
        check_chances(&view, &layouts(&view));
    }
}

#[test]
fn a_mistyped_number_is_refused_with_its_cause_unless_a_layout_fits() {
    let (mut by_clues, mut by_total) = (0, 0);
    for seed in 0..3000 {
        let mut rng = Rng::new(seed);
        let mut view = small_position(&mut rng);
        let cell = view.size().cell(rng.below(view.size().area()));
        view.set(cell, Tile::Open(rng.below(4) as u8));
        match analyze(&view) {
            Ok(_) => check_chances(&view, &layouts(&view)),
            Err(Conflict::Clues(clues)) => {
                by_clues += 1;
                assert!(meeting(&view, &clues).is_empty(), "{view:?}");
                for spare in &clues {
                    let rest: Vec<Cell> = clues.iter().copied().filter(|c| c != spare).collect();
                    assert!(!meeting(&view, &rest).is_empty(), "{spare} {view:?}");
                }
            }
            Err(Conflict::Total { least, most }) => {
                by_total += 1;
                assert!(layouts(&view).is_empty());
                let sets = meeting(&view, &open_cells(&view));
                let totals = sets.iter().map(|set| set.count_ones() as usize);
                assert_eq!((totals.clone().min(), totals.max()), (Some(least), Some(most)));
            }
            Err(other) => panic!("{other}"),
        }
    }
    assert!(by_clues > 100 && by_total > 100);
}

#[test]
fn a_total_in_a_gap_is_refused() {
    let with = |mines| position(mines, &["1???", "?33?", "?3?2", "?21?"]);
    assert_eq!([5, 6, 7].map(|mines| layouts(&with(mines)).is_empty()), [false, true, false]);
    assert_eq!(analyze(&with(6)).unwrap_err(), Conflict::Total { least: 5, most: 7 });
}

#[test]
fn a_forced_or_unavoidable_guess_is_rescued_uniformly_and_no_other_is() {
    let mut rescued = 0;
    for seed in 0..400 {
        let mut rng = Rng::new(seed);
        let view = small_position(&mut rng);
        let (size, all) = (view.size(), layouts(&view));
        let index = rng.below(size.area());
        let open: u64 = open_cells(&view).iter().map(|&cell| 1 << size.index(cell)).sum();
        let none_safe = all.iter().fold(open, |set, mines| set | mines) + 1 == 1 << size.area();
        let sparing = all.iter().filter(|&&mines| mines >> index & 1 == 0);
        let mut drawn: BTreeMap<u64, f64> = sparing.map(|&mines| (mines, 0.0)).collect();
        let is_protected = none_safe || is_unavoidable(&view, size.cell(index));
        if !is_protected || drawn.is_empty() || open >> index & 1 == 1 {
            assert_eq!(rescue(&view, size.cell(index), &mut rng), Rescue::Undeserved);
        } else if drawn.len() <= 60 {
            rescued += 1;
            for _ in 0..50 * drawn.len() {
                let Rescue::Redrawn(layout) = rescue(&view, size.cell(index), &mut rng) else {
                    panic!("no rescue in {view:?}");
                };
                let mines = layout.mine_cells().map(|cell| 1 << size.index(cell)).sum();
                *drawn.get_mut(&mines).expect("a layout that fits") += 1.0;
            }
            let chi_square: f64 = drawn.values().map(|n| (n - 50.0) * (n - 50.0) / 50.0).sum();
            let freedom = drawn.len() as f64;
            assert!(chi_square < freedom + 6.0 * (2.0 * freedom).sqrt(), "{view:?}");
        }
    }
    assert!(rescued > 30);
}
