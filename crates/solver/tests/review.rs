//! Reviews against plain enumeration, and the verdicts of small games.

mod common;

use common::{layouts, spec};
use saolei_core::{
    Cell, Event, FirstClick, Game, Input, Layout, Mark, Move, Replay, Rng, Size, Status, View,
};
use saolei_solver::review::{Judgement, Kind, Verdict, fatal_move, review};
use saolei_solver::{Rescue, analyze, is_unavoidable, rescue};

fn game(layout: Layout, moves: &[Move]) -> Replay {
    let events = moves.iter().map(|&action| Event { time_ms: 0, input: Input::Direct(action) });
    Replay::new(layout, events.collect())
}

fn layout(rows: &[&str]) -> Layout {
    let size = Size::new(rows[0].len(), rows.len()).expect("valid sides");
    Layout::from_fn(size, |cell| rows.concat().as_bytes()[size.index(cell)] == b'*').expect("room")
}

fn open(row: u16, column: u16) -> Move {
    Move::Open(Cell::new(row, column))
}

fn random_game(rng: &mut Rng) -> Replay {
    let spec = spec(4, 3, 1 + rng.below(4));
    let layout = Layout::random(spec, FirstClick::Any, Cell::new(0, 0), rng);
    let random_move = |_| {
        let cell = spec.size().cell(rng.below(12));
        match (layout.is_mine(cell), rng.below(12)) {
            (true, 0) | (false, 0..=5) => Move::Open(cell),
            (true, _) | (false, 6) => Move::Mark(cell, Mark::Flag),
            (false, _) => Move::Chord(cell),
        }
    };
    let moves: Vec<Move> = (0..30).map(random_move).collect();
    game(layout, &moves)
}

#[test]
fn every_move_is_judged_as_enumeration_would() {
    let (rng, mut verdicts) = (&mut Rng::new(1), std::collections::HashSet::new());
    for _ in 0..500 {
        let replay = random_game(rng);
        let (review, size) = (review(&replay), replay.layout.size());
        for judged in &review.moves {
            let view = replay.play_to(judged.event).game().view().clone();
            let fitting = layouts(&view);
            let chance = |cell| {
                let mined = fitting.iter().filter(|&mines| mines >> size.index(cell) & 1 == 1);
                mined.count() as f64 / fitting.len() as f64
            };
            let closed = size.cells().filter(|&cell| !view.tiles()[size.index(cell)].is_open());
            let least = closed.map(chance).fold(1.0, f64::min);
            let kind = match (view.opened(), chance(judged.cell), least) {
                (0, ..) => Kind::First,
                (_, 0.0, _) => Kind::Safe,
                (_, 1.0, _) => Kind::Blunder,
                (.., 0.0) => Kind::NeedlessGuess,
                _ => Kind::ForcedGuess,
            };
            assert_eq!((judged.kind, judged.exact), (kind, true));
            assert!((judged.mine_probability - chance(judged.cell)).abs() < 1e-9);
            assert_eq!(judged.safest.is_none(), matches!(kind, Kind::First | Kind::Safe));
            assert!(
                judged.safest.is_none_or(|(c, p)| chance(c) == least && (p - least).abs() < 1e-9)
            );
        }
        let fatal = match replay.play().game().status() {
            Status::Lost(mine) => review.moves.iter().find(|judged| judged.cell == mine),
            _ => None,
        };
        assert_eq!(fatal_move(&replay).as_ref(), fatal);
        assert!(fatal.is_none_or(|fatal| fatal.verdict() == review.verdict));
        verdicts.insert(review.verdict);
    }
    assert_eq!(verdicts.len(), 7, "{verdicts:?}");
}

/// A game that opens every proved cell, but for a share that it leaves for later. It then guesses
/// well or at random, always with luck, and in the end hits a mine or wins.
fn long_game(layout: Layout, rng: &mut Rng) -> Replay {
    let (mut played, mut moves) = (Game::new(layout.clone()), Vec::new());
    let (careless, hits_a_mine) = (rng.below(2) == 0, rng.below(2) == 0);
    while !played.status().is_over() {
        let analysis = analyze(played.view()).expect("a real position");
        let mut cells = analysis.safe_cells().to_vec();
        if cells.is_empty() || careless && rng.below(4) == 0 {
            let closed = layout.size().cells().filter_map(|c| Some((c, analysis.probability(c)?)));
            let mut lucky: Vec<_> = closed.filter(|&(cell, _)| !layout.is_mine(cell)).collect();
            lucky.sort_by(|a, b| a.1.total_cmp(&b.1));
            cells = match lucky.len() {
                1 if hits_a_mine => layout.mine_cells().take(1).collect(),
                left => vec![lucky[if rng.below(3) == 0 { 0 } else { rng.below(left) }].0],
            };
        }
        moves.extend(cells.into_iter().map(Move::Open).filter(|&action| played.apply(action)));
    }
    game(layout, &moves)
}

fn check_against_a_whole_count(judged: &Judgement, view: &View) {
    let analysis = analyze(view).expect("a real position");
    let chance = |cell| analysis.probability(cell).expect("a closed cell");
    let kind = match (chance(judged.cell), analysis.safe_cells()) {
        (0.0, _) => Kind::Safe,
        (1.0, _) => Kind::Blunder,
        (_, []) => Kind::ForcedGuess,
        _ => Kind::NeedlessGuess,
    };
    assert_eq!((judged.kind, judged.exact), (kind, true), "{judged:?}");
    assert!((judged.mine_probability - chance(judged.cell)).abs() < 1e-12, "{judged:?}");
    let is_even = (judged.mine_probability - 0.5).abs() < 1e-10;
    assert_eq!(judged.unavoidable, is_even && is_unavoidable(view, judged.cell), "{judged:?}");
    let closed = view.size().cells().filter(|&cell| analysis.probability(cell).is_some());
    let least = closed.clone().map(chance).fold(1.0, f64::min);
    let nearest = closed.filter(|&cell| chance(cell) <= least * (1.0 + 1e-10)).min_by_key(|cell| {
        let (down, across) =
            (cell.row.abs_diff(judged.cell.row), cell.column.abs_diff(judged.cell.column));
        (down.max(across), down.min(across))
    });
    let (safest, risk) = judged.safest.expect("a guess has a safest cell");
    assert!(Some(safest) == nearest && (risk - least).abs() < 1e-12, "{judged:?} {nearest:?}");
}

#[test]
fn a_large_board_is_judged_as_a_count_of_the_whole_board_would() {
    let (mut kinds, mut unavoidable) = (std::collections::HashSet::new(), 0);
    let boards = [(36, 30, 270), (45, 24, 200), (360, 3, 260), (60, 60, 900), (40, 30, 420)];
    for (seed, (width, height, mines)) in (0..12).zip(boards.into_iter().cycle()) {
        let (rng, spec) = (&mut Rng::new(seed), spec(width, height, mines));
        let replay = long_game(Layout::random(spec, FirstClick::Any, Cell::new(0, 0), rng), rng);
        let (mut play, mut events) = (replay.play_to(0), 0);
        for judged in &review(&replay).moves[1..] {
            replay.events[events..judged.event].iter().for_each(|&event| _ = play.feed(event));
            events = judged.event;
            if judged.kind == Kind::Safe {
                // Nothing but a proof makes a move safe, so a sample of them is enough.
                let chance = || analyze(play.game().view()).unwrap().probability(judged.cell);
                assert!(rng.below(20) > 0 || chance() == Some(0.0), "seed {seed}: {judged:?}");
                continue;
            }
            check_against_a_whole_count(judged, play.game().view());
            kinds.insert(judged.kind);
            unavoidable += usize::from(judged.unavoidable);
        }
    }
    assert!(kinds.len() == 3 && unavoidable > 20, "{kinds:?} {unavoidable}");
}

#[test]
fn a_chord_is_judged_cell_by_cell_on_the_position_before() {
    let flag = Move::Mark(Cell::new(0, 1), Mark::Flag);
    let moves = [open(0, 0), open(0, 0), flag, Move::Chord(Cell::new(0, 0))];
    let review = review(&game(layout(&["..", "*."]), &moves));
    let judged: Vec<_> = review.moves.iter().map(|m| (m.event, m.cell, m.kind, m.chord)).collect();
    let guess = |column| (3, Cell::new(1, column), Kind::ForcedGuess, true);
    assert_eq!(judged, [(0, Cell::new(0, 0), Kind::First, false), guess(0), guess(1)]);
    assert_eq!((review.verdict, review.verdict.keyword()), (Verdict::WrongFlag, "wrong-flag"));
}

#[test]
fn an_unavoidable_fifty_fifty_taken_early_is_no_mistake() {
    let rows = ["*.*...", "..*..."];
    let start = [open(0, 1), open(1, 1), open(0, 5)];
    let mut replay = game(layout(&rows), &[&start[..], &[open(0, 0)]].concat());
    assert_eq!(
        fatal_move(&replay).map(|m| (m.kind, m.unavoidable)),
        Some((Kind::ForcedGuess, true))
    );

    // Now a cell by the wall is still to be opened, and provably safe.
    let flag = Move::Mark(Cell::new(1, 5), Mark::Flag);
    replay = game(layout(&rows), &[&[flag], &start[..], &[open(0, 0)]].concat());
    let fatal = fatal_move(&replay).unwrap();
    assert_eq!((fatal.kind, fatal.safest), (Kind::NeedlessGuess, Some((Cell::new(1, 5), 0.0))));
    assert!(fatal.unavoidable && !fatal.is_mistake());

    replay = game(layout(&rows), &[&start[..], &[open(0, 2)]].concat());
    assert!(fatal_move(&replay).is_some_and(|m| m.kind == Kind::Blunder && m.is_mistake()));
}

#[test]
fn fair_mode_protects_an_unavoidable_fifty_fifty_taken_early() {
    let mut game = Game::new(layout(&["*....*", "......", "**....", "*.....", ".*..*."]));
    game.apply(open(2, 3));
    let (view, corner) = (game.view().clone(), Cell::new(0, 0));
    assert!(!analyze(&view).unwrap().safe_cells().is_empty());
    let Rescue::Redrawn(layout) = rescue(&view, corner, &mut Rng::new(0)) else { panic!() };
    game.lay(layout).expect("a layout that fits");
    game.apply(Move::Open(corner));
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn fair_mode_protects_exactly_the_losses_that_a_review_excuses() {
    let (mut forced, mut early, mut mistakes) = (0, 0, 0);
    for seed in 0..1000 {
        let (rng, spec) = (&mut Rng::new(seed), spec(6, 5, 7));
        let start = spec.size().centre();
        let layout = Layout::random(spec, FirstClick::Opening, start, rng);
        let safe = spec.size().cells().filter(|&cell| !layout.is_mine(cell) && rng.below(3) == 0);
        let moves: Vec<Move> = [start].into_iter().chain(safe).map(Move::Open).collect();
        let before = game(layout.clone(), &moves).play();
        for mine in layout.mine_cells() {
            let lost = game(layout.clone(), &[&moves[..], &[Move::Open(mine)]].concat());
            let Some(fatal) = fatal_move(&lost) else { continue };
            match rescue(before.game().view(), mine, rng) {
                Rescue::Redrawn(redrawn) => {
                    assert!(!fatal.is_mistake() && !redrawn.is_mine(mine), "seed {seed}");
                    before.game().clone().lay(redrawn).expect("a layout that fits");
                    *(if fatal.kind == Kind::ForcedGuess { &mut forced } else { &mut early }) += 1;
                }
                refusal => {
                    assert!(refusal == Rescue::Undeserved && fatal.is_mistake(), "seed {seed}");
                    mistakes += 1;
                }
            }
        }
    }
    assert!(forced > 20 && early > 20 && mistakes > 20, "{forced} {early} {mistakes}");
}
