//! Hints and proofs against plain enumeration.

mod common;

use std::collections::BTreeMap;

use common::{layouts, meeting, open_cells, position, scattered, small_position, spec};
use saolei_core::{Cell, FirstClick, Game, Layout, Level, Move, Rng, Tile, View};
use saolei_solver::hint::{Clue, Hint, Pattern, Proof, Rule, hint, prove};
use saolei_solver::{Conflict, Effort, analyze};

fn safe_hint(view: &View, near: Option<Cell>) -> Proof {
    match hint(view, near, Effort::Fast) {
        Ok(Some(Hint::Safe(proof))) => proof,
        other => panic!("no safe cell: {other:?}"),
    }
}

/// Whether some way to meet `clues` agrees with the `known` cells. It works on any board.
fn allows(view: &View, clues: &[Cell], known: &mut BTreeMap<Cell, bool>) -> bool {
    let mut next = None;
    for &clue in clues {
        let Some(Tile::Open(number)) = view.tile(clue) else { panic!("{clue} is closed") };
        let closed = view.size().neighbours(clue).filter(|&near| !is_open(view, near));
        let mines = closed.clone().filter(|cell| known.get(cell) == Some(&true)).count();
        let free: Vec<Cell> = closed.filter(|cell| !known.contains_key(cell)).collect();
        if !(mines..=mines + free.len()).contains(&number.into()) {
            return false;
        }
        next = next.into_iter().chain(free.first().map(|&cell| (free.len(), cell))).min();
    }
    let Some((_, cell)) = next else { return true };
    let fits = [false, true].into_iter().any(|mine| {
        known.insert(cell, mine);
        allows(view, clues, known)
    });
    known.remove(&cell);
    fits
}

fn is_open(view: &View, cell: Cell) -> bool {
    view.tile(cell).is_some_and(Tile::is_open)
}

fn proves(view: &View, clues: &[Cell], cell: Cell, mine: bool) -> bool {
    !allows(view, clues, &mut BTreeMap::from([(cell, !mine)]))
}

/// The clues are enough, none is to spare, and each step follows from its own clues.
fn check(view: &View, proof: &Proof) {
    let (cell, mine) = (proof.cell(), proof.is_mine());
    assert!(proves(view, proof.clues(), cell, mine), "{proof:?}");
    for spare in proof.clues() {
        let rest: Vec<Cell> = proof.clues().iter().copied().filter(|c| c != spare).collect();
        assert!(!proves(view, &rest, cell, mine), "{spare} is spare in {proof:?}");
    }
    let mut levels = vec![BTreeMap::new()];
    for step in proof.steps() {
        let mut known = levels[levels.len() - 1].clone();
        let found =
            step.mines.iter().map(|&c| (c, true)).chain(step.safe.iter().map(|&c| (c, false)));
        let used = step.rule.clues();
        let cells: Vec<Cell> = used.iter().map(|clue| clue.cell).collect();
        assert!(cells.iter().all(|cell| proof.clues().contains(cell)));
        for clue in used {
            assert!(clue.mines.iter().all(|cell| known.get(cell) == Some(&true)));
            assert!(clue.unsettled.iter().all(|cell| !known.contains_key(cell)));
        }
        match step.rule {
            Rule::Suppose => levels.push(known),
            Rule::Broken(_) | Rule::Clash { .. } => {
                assert!(!allows(view, &cells, &mut known), "{step:?}");
                let supposed = levels.pop().expect("a supposition");
                assert!(found.clone().all(|(cell, mine)| supposed.get(&cell) == Some(&!mine)));
            }
            Rule::Cases => {}
            _ => found.clone().for_each(|(cell, mine)| {
                let mut otherwise = known.clone();
                otherwise.insert(cell, !mine);
                assert!(!allows(view, &cells, &mut otherwise), "{step:?}");
            }),
        }
        assert_eq!(step.depth + 1, levels.len());
        levels[step.depth].extend(found);
    }
    assert_eq!((levels.len(), levels[0].get(&cell)), (1, Some(&mine)));
}

fn check_total(view: &View, proof: &Proof) {
    let bit = |cell: &Cell| 1u64 << view.size().index(*cell);
    let fitting = meeting(view, proof.clues());
    let [tally, last] = proof.steps() else { panic!("{proof:?}") };
    let found = tally.mines.len();
    assert_eq!(tally.rule, Rule::Tally { left: view.spec().mines() - found });
    assert!(fitting.iter().all(|mines| tally.mines.iter().all(|cell| mines & bit(cell) != 0)));
    let otherwise = fitting.iter().filter(|&m| (m & bit(&proof.cell()) != 0) != proof.is_mine());
    let counts: Vec<usize> = otherwise.map(|mines| mines.count_ones() as usize - found).collect();
    assert!(!counts.is_empty(), "the total is not needed");
    assert!(!counts.contains(&(view.spec().mines() - found)));
    match &last.rule {
        Rule::UsedUp(clues) => {
            assert_eq!(clues.iter().map(Clue::need).sum::<usize>() + found, view.spec().mines());
            assert!(layouts(view).iter().all(|m| last.safe.iter().all(|cell| m & bit(cell) == 0)));
            assert!(last.safe.contains(&proof.cell()));
        }
        Rule::Miscount { least, most, .. } => {
            assert_eq!((Some(least), Some(most)), (counts.iter().min(), counts.iter().max()));
        }
        other => panic!("{other:?}"),
    }
}

/// For each closed cell that some clues prove safe, how few do.
fn fewest_clues(view: &View) -> Vec<(usize, Cell)> {
    let open = open_cells(view);
    let mut subsets: Vec<Vec<Cell>> = (0..1u32 << open.len())
        .map(|set| (0..open.len()).filter(|i| set >> i & 1 == 1).map(|i| open[i]).collect())
        .collect();
    subsets.sort_by_key(Vec::len);
    let closed = view.size().cells().filter(|&cell| !is_open(view, cell));
    let provable = closed.filter(|&cell| proves(view, &open, cell, false));
    let fewest = |cell| subsets.iter().find(|clues| proves(view, clues, cell, false));
    provable.filter_map(|cell| Some((fewest(cell)?.len(), cell))).collect()
}

#[test]
fn a_hint_has_the_fewest_clues_and_is_the_nearest_of_its_equals() {
    let (rng, mut sizes, mut totals) = (&mut Rng::new(1), [0; 4], 0);
    for round in 0..1500 {
        let view =
            if round % 2 == 0 { small_position(rng) } else { scattered(spec(5, 3, 5), 55, rng).1 };
        let near = view.size().cell(rng.below(view.size().area()));
        let (fitting, fewest) = (layouts(&view), fewest_clues(&view));
        let mined = fitting.iter().fold(0, |all, mines| all | mines);
        let any_safe =
            view.tiles().iter().enumerate().any(|(i, t)| !t.is_open() && mined >> i & 1 == 0);
        match hint(&view, Some(near), Effort::Fast).unwrap() {
            None => assert_eq!(view.opened(), view.spec().safe_cells()),
            Some(Hint::Guess(_)) => assert!(!any_safe),
            Some(Hint::Safe(proof)) if proof.uses_mine_count() => {
                assert_eq!(fewest, []);
                check_total(&view, &proof);
                totals += 1;
            }
            Some(Hint::Safe(proof)) => {
                check(&view, &proof);
                let best = fewest.iter().map(|&(clues, cell)| (clues, cell.distance(near))).min();
                assert_eq!(Some((proof.clues().len(), proof.cell().distance(near))), best);
                sizes[proof.clues().len().min(4) - 1] += 1;
            }
        }
    }
    assert!(sizes.iter().all(|&count| count > 10) && totals > 50, "{sizes:?} {totals}");
}

#[test]
fn just_the_certain_cells_have_proofs() {
    let rng = &mut Rng::new(2);
    for _ in 0..600 {
        let view = small_position(rng);
        let fitting = layouts(&view);
        for (index, cell) in view.size().cells().enumerate() {
            let always = |mine| fitting.iter().all(|mines| (mines >> index & 1 == 1) == mine);
            let certain = [false, true].into_iter().find(|&m| always(m) && !is_open(&view, cell));
            let proof = prove(&view, cell);
            assert_eq!(proof.as_ref().map(Proof::is_mine), certain);
            match proof {
                Some(proof) if proof.uses_mine_count() => check_total(&view, &proof),
                Some(proof) => check(&view, &proof),
                None => {}
            }
        }
    }
}

#[test]
fn hints_carry_expert_games_with_sound_arguments() {
    let (spec, mut suppositions) = (Level::Expert.spec(), 0);
    for seed in 0..25 {
        let mut cell = spec.size().centre();
        let layout = Layout::random(spec, FirstClick::Opening, cell, &mut Rng::new(seed));
        let mut game = Game::new(layout.clone());
        while game.apply(Move::Open(cell)) && !game.status().is_over() {
            let view = game.view();
            if analyze(view).unwrap().safe_cells().is_empty() {
                let lucky = |&cell: &Cell| !is_open(view, cell) && !layout.is_mine(cell);
                cell = spec.size().cells().find(lucky).unwrap();
                continue;
            }
            let proof = safe_hint(view, Some(cell));
            cell = proof.cell();
            assert!(!layout.is_mine(cell) && proof.steps().iter().all(|s| s.rule != Rule::Cases));
            if !proof.uses_mine_count() {
                check(view, &proof);
            }
            suppositions += proof.steps().iter().filter(|s| s.rule == Rule::Suppose).count();
        }
    }
    assert!(suppositions > 0);
}

#[test]
fn scattered_numbers_have_sound_arguments() {
    let (rng, mut deepest) = (&mut Rng::new(3), 0);
    for _ in 0..60 {
        let view = scattered(spec(8, 8, 20), 45, rng).1;
        let analysis = analyze(&view).unwrap();
        for &cell in analysis.safe_cells().iter().chain(analysis.mine_cells()).step_by(3) {
            let proof = prove(&view, cell).unwrap();
            if !proof.uses_mine_count() {
                check(&view, &proof);
            }
            deepest = proof.steps().iter().fold(deepest, |deepest, step| step.depth.max(deepest));
        }
    }
    assert!(deepest > 0);
}

#[test]
fn a_proof_may_span_the_board() {
    // Each 1 passes the place of its mine on to the next, from the corner to the far end.
    let view = position(21, &[&format!("1{}H", "H1".repeat(40))]);
    let proof = prove(&view, Cell::new(0, 79)).unwrap();
    assert_eq!((proof.clues().len(), proof.steps().len(), proof.is_mine()), (40, 40, false));
    check(&view, &proof);
}

#[test]
fn a_proof_too_large_to_search_for_has_no_clue_to_spare() {
    // The same, but the cell is in the middle, so the nearest clues include as many useless ones.
    let view = position(250, &[&format!("1{}H", "H1".repeat(499))]);
    let proof = prove(&view, Cell::new(0, 599)).unwrap();
    let leftward: Vec<Cell> = (0..300).map(|clue| Cell::new(0, 2 * clue)).collect();
    assert_eq!((proof.clues(), proof.steps().len()), (&leftward[..], 300));
}

#[test]
fn a_position_too_wide_to_count_still_gets_a_proof() {
    let (layout, mut view) = scattered(spec(40, 40, 400), 40, &mut Rng::new(4));
    for zero in view.size().cells().filter(|&cell| layout.number(cell) == Some(0)) {
        view.set(zero, Tile::BLANK);
    }
    let analysis = analyze(&view).unwrap();
    assert!(!analysis.is_exact());
    check(&view, &prove(&view, analysis.safe_cells()[40]).unwrap());
    check(&view, &safe_hint(&view, None));
}

#[test]
fn patterns_are_named() {
    let named = |mines, rows: &[&str]| {
        let proof = safe_hint(&position(mines, rows), None);
        let patterns = proof.steps().iter().filter_map(|step| match step.rule {
            Rule::Compare { pattern, .. } => pattern,
            _ => None,
        });
        patterns.collect::<Vec<_>>()
    };
    assert_eq!(named(2, &["HHHH", "111H"]), [Pattern::OneOne]);
    assert_eq!(named(2, &["HHH", "121"]), [Pattern::OneTwoOne]);
    assert_eq!(named(2, &["H1", "H2", "H2", "H1"]), [Pattern::OneTwoTwoOne]);
    assert_eq!(named(4, &["HHHHH", "H123H"]), [Pattern::OneTwo]);
}

#[test]
fn flags_are_not_trusted_and_impossible_positions_are_refused() {
    let mut view = position(1, &["0HH"]);
    view.set(Cell::new(0, 1), Tile::FLAG);
    assert_eq!(safe_hint(&view, None).cell(), Cell::new(0, 1));
    let impossible = position(1, &["0H1"]);
    assert!(matches!(hint(&impossible, None, Effort::Fast), Err(Conflict::Clues(_))));
    assert_eq!(prove(&impossible, Cell::new(0, 1)), None);
}
