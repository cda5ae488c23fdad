//! Depths, grades, puzzles and guesses, against plain enumeration.
#![cfg(not(target_family = "wasm"))]
// Clippy allows `unwrap` in tests, but not in their helpers.
#![allow(clippy::unwrap_used)]

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::{around, layouts, meeting, open_cells, position, scattered, spec};
use saolei_core::{Cell, Game, Layout, Level, Move, Rng, Status, Tile, View};
use saolei_solver::hint::{Explanation, Hint, Rule, Technique};
use saolei_solver::no_guess::{Difficulty, Error, generate_graded};
use saolei_solver::puzzle::{Filter, from_position, generate, solution};
use saolei_solver::{Effort, Quality, analyze, cancellable};

const NEVER: &dyn Fn() -> bool = &|| false;

/// Some cells, as bits in reading order, and the mines among them.
type Number = (u128, u32);

fn cells_where(view: &View, is_wanted: impl Fn(Tile) -> bool) -> u128 {
    view.tiles().iter().enumerate().filter(|(_, tile)| is_wanted(**tile)).map(|(i, _)| 1 << i).sum()
}

fn subsets(set: u128) -> impl Iterator<Item = u128> {
    std::iter::successors(Some(set), move |&subset| Some(subset.checked_sub(1)? & set))
}

/// The mines and the safe cells that `clues` force, with the counter if it is given.
fn forced(clues: &[Number], counter: Option<Number>) -> (u128, u128) {
    let (mut ways, mut near) = (vec![0], 0);
    for &(cells, need) in clues {
        let extended = ways.iter().flat_map(|way| subsets(cells & !near).map(move |new| way | new));
        ways = extended.filter(|way: &u128| (way & cells).count_ones() == need).collect();
        near |= cells;
    }
    let far = counter.map_or(0, |(cells, _)| cells & !near);
    let (mut may_be_mine, mut may_be_safe) = (0, 0);
    for way in ways {
        let rest = counter.map_or(Some(0), |(_, left)| left.checked_sub(way.count_ones()));
        if let Some(rest) = rest.filter(|&rest| rest <= far.count_ones()) {
            may_be_mine |= way | if rest > 0 { far } else { 0 };
            may_be_safe |= near & !way | if rest < far.count_ones() { far } else { 0 };
        }
    }
    (may_be_mine & !may_be_safe, may_be_safe & !may_be_mine)
}

/// The first safe cells that steps of at most `depth` numbers reach from `mines`, which they add to.
fn reach(view: &View, mines: &mut u128, depth: usize) -> u128 {
    loop {
        let (size, unknown) = (view.size(), cells_where(view, |tile| !tile.is_open()) & !*mines);
        let number = |cell: Cell| {
            let near: u128 = size.neighbours(cell).map(|near| 1 << size.index(near)).sum();
            let Some(Tile::Open(shown)) = view.tile(cell) else { return None };
            Some((near & unknown, u32::from(shown) - (near & *mines).count_ones()))
        };
        let clues: Vec<Number> = size.cells().filter_map(number).filter(|n| n.0 != 0).collect();
        let counter = (unknown, view.spec().mines() as u32 - mines.count_ones());
        let mut choices = vec![Vec::new()];
        for &clue in &clues {
            let short = choices.iter().filter(|choice| choice.len() < depth);
            choices.extend(short.map(|choice| [choice, &[clue][..]].concat()).collect::<Vec<_>>());
        }
        let steps =
            choices.iter().map(|some| forced(some, (some.len() < depth).then_some(counter)));
        let (new_mines, safe) = steps.fold((0, 0), |all, step| (all.0 | step.0, all.1 | step.1));
        *mines |= new_mines;
        if safe != 0 || new_mines == 0 {
            return safe;
        }
    }
}

fn depth_of(view: &View) -> u8 {
    let flags = cells_where(view, |tile| tile == Tile::FLAG);
    (1..4).find(|&depth| reach(view, &mut flags.clone(), depth.into()) != 0).unwrap_or(4)
}

/// The least depth that wins, where 4 is whatever the exact analysis proves.
fn grade_of(layout: &Layout, start: Cell) -> Option<usize> {
    (1..=4).find(|&depth| {
        let (mut game, mut mines, mut next) = (Game::new(layout.clone()), 0, vec![start]);
        while !next.is_empty() && !game.status().is_over() {
            next.iter().for_each(|&cell| _ = game.apply(Move::Open(cell)));
            next = if depth == 4 {
                analyze(game.view()).unwrap().safe_cells().to_vec()
            } else {
                let safe = reach(game.view(), &mut mines, depth);
                layout.size().cells().filter(|&c| safe >> layout.size().index(c) & 1 == 1).collect()
            };
        }
        game.status() == Status::Won
    })
}

/// How many of `fitting` are won by opening `cell` and then playing perfectly.
fn wins_after(view: &View, fitting: &[u64], cell: Cell) -> usize {
    let outcomes = |fitting: &[u64], cell: Cell| {
        let mut by_number: BTreeMap<u32, Vec<u64>> = BTreeMap::new();
        for &mines in fitting.iter().filter(|&mines| mines >> view.size().index(cell) & 1 == 0) {
            by_number
                .entry((mines & around(view.size(), cell)).count_ones())
                .or_default()
                .push(mines);
        }
        by_number
    };
    let best = |rest: &Vec<u64>| {
        let informative = view.size().cells().filter(|&next| outcomes(rest, next).len() > 1);
        informative.map(|next| wins_after(view, rest, next)).max().unwrap_or(1)
    };
    outcomes(fitting, cell).values().map(best).sum()
}

/// Small positions, with some right flags and some wrong ones.
fn flagged_positions(count: usize) -> impl Iterator<Item = View> {
    let mut rng = Rng::new(5);
    (0..count).map(move |_| {
        let (layout, mut view) =
            scattered(spec(5, 4, 3 + rng.below(6)), 45 + rng.below(40), &mut rng);
        for cell in view.size().cells() {
            if view.tile(cell) == Some(Tile::BLANK)
                && rng.below(8) < 1 + 3 * usize::from(layout.is_mine(cell))
            {
                view.set(cell, Tile::FLAG);
            }
        }
        view
    })
}

fn is_mine_in(view: &View, cell: Cell) -> impl Fn(&u64) -> bool + use<> {
    let index = view.size().index(cell);
    move |mines| mines >> index & 1 == 1
}

#[test]
fn a_position_has_the_depth_and_the_answers_that_enumeration_gives() {
    let mut depths = BTreeSet::new();
    for view in flagged_positions(2500) {
        let Some(puzzle) = from_position(&view, NEVER).filter(|p| p.depth.is_some()) else {
            continue;
        };
        let (fitting, view) = (layouts(&view), &puzzle.position);
        let is_safe = |&cell: &Cell| {
            !view.tile(cell).unwrap().is_open() && !fitting.iter().any(is_mine_in(view, cell))
        };
        assert_eq!(puzzle.answers, view.size().cells().filter(is_safe).collect::<Vec<_>>());
        let mut flags = view.size().cells().filter(|&cell| view.tile(cell) == Some(Tile::FLAG));
        assert!(flags.all(|flag| fitting.iter().all(is_mine_in(view, flag))));
        assert_eq!(puzzle.depth, Some(depth_of(view)), "{view:?}");
        assert!(puzzle.technique.depths().contains(&depth_of(view)), "{puzzle:?}");
        depths.insert(puzzle.depth);
    }
    assert_eq!(depths.len(), 4);
}

#[test]
fn puzzles_are_of_the_technique_and_depth_asked_for() {
    for &technique in Technique::ALL.iter().filter(|&&technique| technique != Technique::Guess) {
        for depth in technique.depths() {
            let filter = Filter { technique: Some(technique), depth: Some(depth), rating: None };
            let puzzle = generate(filter, &mut Rng::new(depth.into()), NEVER).unwrap();
            assert_eq!((puzzle.technique, depth_of(&puzzle.position)), (technique, depth));
            let proof = solution(&puzzle.position, NEVER).unwrap();
            assert!(puzzle.answers.contains(&proof.cell()));
            assert!(proof.steps().iter().any(|step| step.technique == technique), "{technique:?}");
        }
    }
    let contradictory = Filter { technique: Some(Technique::Hole), depth: Some(3), rating: None };
    assert_eq!(generate(contradictory, &mut Rng::new(0), NEVER), None);
    assert_eq!(generate(Filter::default(), &mut Rng::new(0), &|| true), None);
}

#[test]
fn a_technique_keeps_its_name_in_every_turn_and_mirror() {
    for (seed, &technique) in (0..).zip(Technique::ALL) {
        let filter = Filter { technique: Some(technique), ..Filter::default() };
        let view = generate(filter, &mut Rng::new(seed), NEVER).unwrap().position;
        let last = view.size().width() - 1;
        for turn in 1..8 {
            let mut turned = view.clone();
            for cell in view.size().cells() {
                let flip = |at: u16, bit| if turn & bit == 0 { at } else { last - at };
                let (row, column) = (flip(cell.row, 1), flip(cell.column, 2));
                let to =
                    if turn & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) };
                turned.set(to, view.tile(cell).unwrap());
            }
            assert_eq!(from_position(&turned, NEVER).unwrap().technique, technique, "{turn}");
        }
    }
}

#[test]
fn a_graded_board_needs_exactly_its_depth() {
    for (seed, spec) in
        (0..6).zip([spec(6, 5, 6), spec(8, 8, 12), spec(7, 7, 22)].into_iter().cycle())
    {
        for &difficulty in Difficulty::ALL {
            let start = spec.size().centre();
            let layout =
                generate_graded(spec, start, difficulty, &mut Rng::new(seed), NEVER).unwrap();
            assert_eq!((layout.spec(), layout.number(start)), (spec, Some(0)));
            assert_eq!(grade_of(&layout, start), Some(difficulty as usize), "{spec:?} {seed}");
        }
    }
}

#[test]
fn a_grade_that_a_size_cannot_give_is_refused() {
    let evil = |spec, cancelled| {
        generate_graded(spec, Cell::new(1, 1), Difficulty::Evil, &mut Rng::new(0), cancelled)
    };
    for spec in [spec(9, 9, 1), spec(9, 9, 0), spec(3, 3, 8), spec(4, 4, 7)] {
        assert_eq!(evil(spec, NEVER), Err(Error::OnlyEasier), "{spec:?}");
    }
    assert_eq!(evil(Level::Evil.spec(), &|| true), Err(Error::Cancelled));
}

#[test]
fn guesses_are_weighed_by_their_exact_chance_of_winning() {
    let (mut puzzles, mut qualities) = (0, Vec::new());
    for view in flagged_positions(12_000) {
        let fitting = layouts(&view);
        let Some(puzzle) =
            from_position(&view, NEVER).filter(|p| p.depth.is_none() && fitting.len() <= 12)
        else {
            continue;
        };
        let best = view
            .size()
            .cells()
            .filter(|&c| !view.tile(c).unwrap().is_open())
            .map(|c| wins_after(&view, &fitting, c))
            .max()
            .unwrap();
        for &(cell, chance) in &puzzle.win_chances {
            let wins = wins_after(&view, &fitting, cell);
            assert_eq!(
                (chance, puzzle.answers.contains(&cell)),
                (wins as f64 / fitting.len() as f64, wins == best)
            );
            let review = cancellable::review_guess(&view, cell, NEVER).unwrap().unwrap();
            assert!((review.share - wins as f64 / best as f64).abs() < 1e-9);
            assert_eq!(review.quality == Quality::Poor, 10 * wins < 9 * best);
            qualities.push(review.quality);
        }
        puzzles += 1;
    }
    assert!(
        puzzles > 20 && qualities.contains(&Quality::Best) && qualities.contains(&Quality::Poor)
    );
}

#[test]
fn every_cell_gets_a_sound_proof_or_two_layouts_that_fit() {
    let (mut with_flags, mut with_groups) = (0, 0);
    for view in flagged_positions(400) {
        let (fitting, size) = (layouts(&view), view.size());
        let bits = |cells: &[Cell]| cells.iter().map(|&cell| 1 << size.index(cell)).sum::<u64>();
        for cell in size.cells().filter(|cell| !open_cells(&view).contains(cell)) {
            let is_mine = is_mine_in(&view, cell);
            match cancellable::explain(&view, cell, NEVER).unwrap().unwrap().unwrap() {
                Explanation::Unsettled { examples, .. } => {
                    let examples = examples
                        .unwrap()
                        .map(|layout| bits(&layout.mine_cells().collect::<Vec<_>>()));
                    assert!(examples.iter().all(|example| fitting.contains(example)));
                    assert_eq!(examples.each_ref().map(is_mine), [true, false]);
                }
                Explanation::Proved(proof) => {
                    let allowed = if proof.uses_mine_count() {
                        fitting.clone()
                    } else {
                        meeting(&view, proof.clues())
                    };
                    assert!(
                        allowed.iter().all(|mines| is_mine(mines) == proof.is_mine()),
                        "{proof:?}"
                    );
                    with_flags += proof.flags().len();
                    for step in proof.steps().iter().filter(|step| !step.groups.is_empty()) {
                        let Rule::Miscount { left, least, .. } = step.rule else {
                            panic!("{step:?}")
                        };
                        let sum: usize = step.groups.iter().map(|group| group.mines).sum();
                        assert!(if least > left { sum > left } else { sum < left }, "{step:?}");
                        // The bounds hold in each way to meet the numbers under the supposition.
                        let ways = meeting(&view, &open_cells(&view));
                        for mines in ways.iter().filter(|mines| is_mine(mines) != proof.is_mine()) {
                            for group in &step.groups {
                                let held = (mines & bits(&group.cells)).count_ones() as usize;
                                let tally = proof
                                    .steps()
                                    .iter()
                                    .rfind(|s| matches!(s.rule, Rule::Tally { .. }));
                                let known = bits(&tally.unwrap().mines);
                                let holds = if least > left {
                                    held >= group.mines
                                } else {
                                    held <= group.mines
                                };
                                assert!(
                                    holds || mines & known != known || proof.steps().len() > 2,
                                    "{step:?}"
                                );
                            }
                        }
                        with_groups += 1;
                    }
                }
            }
        }
    }
    assert!(with_flags > 100 && with_groups > 20, "{with_flags} {with_groups}");
}

#[test]
fn a_hint_starts_from_flags_only_if_they_are_proved() {
    let mut view = position(2, &["HHH", "121"]);
    let hint = |view: &View| match cancellable::easiest_hint(view, None, Effort::Fast, NEVER) {
        Some(Ok(Some(Hint::Safe(proof)))) => (proof.technique(), proof.flags().to_vec()),
        other => panic!("{other:?}"),
    };
    view.set(Cell::new(0, 1), Tile::FLAG);
    assert_eq!(hint(&view), (Technique::OneTwoOne, vec![]));
    view.set(Cell::new(0, 0), Tile::FLAG);
    assert_eq!(hint(&view), (Technique::Basic, vec![Cell::new(0, 0)]));
}
