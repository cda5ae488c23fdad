//! Mouse buttons, click counts and the clock.

mod common;

use Button::{Left, Middle, Right};
use Input::{Press, Release};
use saolei_core::{Button, Cell, Event, Game, Input, Play, Point, Status, Tile};

const NUMBER: Cell = Cell::new(0, 1);
const MINE: Cell = Cell::new(0, 0);
const BELOW: Cell = Cell::new(1, 1);

fn click(button: Button, cell: Cell) -> [Input; 2] {
    [Press(button, cell.into()), Release(button, cell.into())]
}

/// Opens the 1 beside the mine at 100 ms, then makes an input every 100 ms.
fn play(inputs: &[Input]) -> Play {
    let mut play = Play::new(Game::new(common::layout(&["*..*.", "....*"])));
    for (&input, time_ms) in click(Left, NUMBER).iter().chain(inputs).zip((0..).step_by(100)) {
        play.feed(Event { time_ms, input });
    }
    play
}

/// Whether the cell below the number is open, and the lefts, rights and chords.
fn outcome(inputs: &[Input]) -> (bool, [u32; 3]) {
    let play = play(inputs);
    let clicks = play.clicks();
    (
        play.game().view().tile(BELOW).is_some_and(Tile::is_open),
        [clicks.left, clicks.right, clicks.chords],
    )
}

#[test]
fn every_way_to_chord_counts_as_one_chord() {
    let (flag, at) = (click(Right, MINE), Point::from(NUMBER));
    let ways: [&[Input]; 5] = [
        &click(Middle, NUMBER),
        &[Press(Left, at), Press(Right, at), Release(Right, at), Release(Left, at)],
        &[Press(Right, at), Press(Left, at), Release(Left, at), Release(Right, at)],
        &[Input::ShiftPress(at), Release(Left, at)],
        &[Input::LeftChords(true), Press(Left, at), Release(Left, at)],
    ];
    for way in ways {
        assert_eq!(outcome(&[&flag, way].concat()), (true, [1, 1, 1]), "{way:?}");
    }
    let one_and_a_half =
        [Press(Right, MINE.into()), Press(Left, at), Release(Left, at), Release(Right, at)];
    assert_eq!(outcome(&one_and_a_half), (true, [1, 1, 1]));
    assert_eq!(outcome(&[flag, click(Left, NUMBER)].concat()), (false, [2, 1, 0]));
}

#[test]
fn a_cell_looks_pressed_until_the_release_opens_it_or_is_called_off() {
    let held = Press(Left, BELOW.into());
    assert!(play(&[held]).is_pressed(BELOW) && !play(&[held]).is_pressed(MINE));
    assert!(!play(&[held, Input::Hover(Point::OFF_BOARD)]).is_pressed(BELOW));
    assert!(play(&[Press(Middle, NUMBER.into())]).is_pressed(MINE));
    assert_eq!(outcome(&[held]), (false, [1, 0, 0]));
    assert_eq!(outcome(&[held, Release(Left, BELOW.into())]), (true, [2, 0, 0]));
    assert_eq!(outcome(&[held, Release(Left, Point::OFF_BOARD)]), (false, [2, 0, 0]));
    assert_eq!(outcome(&[held, Input::LetGo, Release(Left, BELOW.into())]), (false, [1, 0, 0]));
}

#[test]
fn the_clock_runs_from_the_first_opening_to_the_end() {
    let play = play(&[click(Left, MINE), click(Left, BELOW)].concat());
    assert_eq!(
        (play.game().status(), play.time_ms(), play.clicks().left),
        (Status::Lost(MINE), 200, 2)
    );
}
