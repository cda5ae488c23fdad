//! Reviews against plain enumeration, and the verdicts of small games.

mod common;

use common::{layouts, spec};
use saolei_core::{
    Cell, Event, FirstClick, Game, Input, Layout, Mark, Move, Replay, Rng, Size, Status,
};
use saolei_solver::review::{Kind, Verdict, fatal_move, review};
use saolei_solver::{Rescue, analyze, rescue};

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
