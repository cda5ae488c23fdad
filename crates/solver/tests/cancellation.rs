//! The cancellable functions against the plain ones, and how often they poll.

mod common;

use std::fmt::Debug;

use common::{scattered, spec};
use saolei_core::{
    Cell, Event, FirstClick, Game, Input, Layout, Level, Move, Replay, Rng, Spec, View,
};
use saolei_solver::hint::{hint, prove};
use saolei_solver::review::{fatal_move, review};
use saolei_solver::{Effort, Player, analyze, best_guess, cancellable, rescue};

type Callback<'a> = &'a dyn Fn() -> bool;

/// Runs `compute` with a callback that returns true only at poll number `stop`, counted from 1.
/// Returns the result and the number of polls.
fn stopping_at<T>(stop: usize, compute: impl Fn(Callback) -> Option<T>) -> (Option<T>, usize) {
    let polls = std::cell::Cell::new(0);
    let result = compute(&|| {
        polls.set(polls.get() + 1);
        polls.get() == stop
    });
    (result, polls.get())
}

/// Checks that `compute` gives `plain` when left alone, and stops when cancelled at any of several
/// polls from its first to its last. Returns the polls of a whole run.
fn check<T: Debug>(plain: T, compute: impl Fn(Callback) -> Option<T>) -> usize {
    let (result, polls) = stopping_at(usize::MAX, &compute);
    assert_eq!(format!("{result:?}"), format!("{:?}", Some(plain)));
    for stop in (1..polls).step_by(polls.div_ceil(6)).chain([polls]) {
        let (result, polled) = stopping_at(stop, &compute);
        assert!(result.is_none() && polled == stop, "poll {stop} of {polls}");
    }
    polls
}

/// A game of the automatic player.
fn played(spec: Spec, seed: u64) -> Replay {
    let start = spec.size().centre();
    let layout = Layout::random(spec, FirstClick::Opening, start, &mut Rng::new(seed));
    let cells = Player::new(Effort::Fast).play(&mut Game::new(layout.clone()), start);
    let event = |cell| Event { time_ms: 0, input: Input::Direct(Move::Open(cell)) };
    Replay::new(layout, cells.into_iter().map(event).collect())
}

fn check_position(view: &View, cell: Cell) {
    let effort = Effort::Strong;
    check(analyze(view), |stop| cancellable::analyze(view, stop));
    check(hint(view, Some(cell), effort), |stop| cancellable::hint(view, Some(cell), effort, stop));
    check(prove(view, cell), |stop| cancellable::prove(view, cell, stop));
    check(best_guess(view, effort), |stop| cancellable::best_guess(view, effort, stop));
    let mut rng = Rng::new(0);
    check((rescue(view, cell, &mut rng), rng.next_u64()), |stop| {
        let mut rng = Rng::new(0);
        let rescue = cancellable::rescue(view, cell, &mut rng, stop);
        let next = rng.next_u64();
        assert!(rescue.is_some() || next == Rng::new(0).next_u64());
        Some((rescue?, next))
    });
}

#[test]
fn each_function_gives_the_plain_result_or_stops_at_the_poll_that_cancels_it() {
    for seed in 0..12 {
        let replay = played(Level::Expert.spec(), seed);
        check(review(&replay), |stop| cancellable::review(&replay, stop));
        check(fatal_move(&replay), |stop| cancellable::fatal_move(&replay, stop));
        for judged in review(&replay).moves {
            if judged.safest.is_some() || judged.event % 40 == 0 {
                check_position(replay.play_to(judged.event).game().view(), judged.cell);
            }
        }
    }
}

#[test]
fn scattered_and_impossible_positions_can_be_cancelled_anywhere() {
    for seed in 0..12 {
        let (_, mut view) = scattered(spec(16, 16, 70), 25, &mut Rng::new(seed));
        if seed % 3 == 0 {
            view.set(Cell::new(8, 8), saolei_core::Tile::Open(7));
        }
        check_position(&view, Cell::new(5, 5));
    }
}

#[test]
fn a_position_too_wide_to_count_is_polled_throughout() {
    let (_, view) = scattered(spec(100, 100, 2500), 30, &mut Rng::new(1));
    let polls = check(analyze(&view), |stop| cancellable::analyze(&view, stop));
    assert!(polls > 500, "{polls}");
}

#[test]
fn the_review_of_a_long_game_is_polled_throughout() {
    let replay = played(spec(316, 316, 12_000), 0);
    let polls = check(review(&replay), |stop| cancellable::review(&replay, stop));
    assert!(replay.events.len() > 10_000 && polls > replay.events.len() / 256, "{polls}");
}

#[test]
fn a_cancelled_game_leaves_no_trace_in_the_player() {
    let start = Cell::new(0, 0);
    for seed in 0..12 {
        let game = || {
            Game::new(Layout::random(
                spec(16, 16, 50),
                FirstClick::Safe,
                start,
                &mut Rng::new(seed),
            ))
        };
        let expected = Player::new(Effort::Fast).play(&mut game(), start);
        let mut player = Player::new(Effort::Fast);
        for allowed in 1.. {
            let polls = std::cell::Cell::new(0);
            let stop = || polls.replace(polls.get() + 1) >= allowed;
            if let Some(cells) = cancellable::play(&mut player, &mut game(), start, &stop) {
                assert_eq!(cells, expected, "{seed}");
                break;
            }
        }
    }
}
