//! What is written reads back as the same game.

mod common;

use common::{figures, layout, wild_game};
use saolei_core::{Button, Cell, Event, Input, Layout, Mark, Mode, Move, Replay, Size, Status};
use saolei_formats::{Cause, Format, read_board, read_replay, write};

fn keyed(layout: Layout, moves: &[Move]) -> Replay {
    let timed = (1000..).step_by(500).zip(moves);
    let events = timed.map(|(time_ms, &action)| Event { time_ms, input: Input::Direct(action) });
    Replay::new(layout, events.collect())
}

#[test]
fn any_game_keeps_its_result_time_and_clicks() {
    let mut endings = [0; 3];
    for seed in 0..2000 {
        let game = wild_game(seed);
        let expected = figures(&game);
        for format in [Format::Evf, Format::Rawvf] {
            let read = read_replay(&write(format, &game).unwrap(), None).unwrap();
            assert_eq!(figures(&read), expected, "seed {seed} as {format:?}");
        }
        endings[match expected.status {
            Status::Won => 0,
            Status::Lost(_) => 1,
            _ => 2,
        }] += 1;
    }
    assert!(endings.iter().all(|&games| games > 100), "{endings:?}");
}

#[test]
fn plain_mouse_input_is_copied_event_for_event() {
    let (number, mine) = (Cell::new(0, 1).into(), Cell::new(0, 0).into());
    let inputs = [
        Input::Press(Button::Left, number),
        Input::Release(Button::Left, number),
        Input::Press(Button::Right, mine),
        Input::Hover(number),
        Input::Press(Button::Left, number),
        Input::Release(Button::Right, number),
    ];
    let events = (0..).step_by(300).zip(inputs).map(|(time_ms, input)| Event { time_ms, input });
    let game = Replay::new(layout("*.."), events.collect());
    assert_eq!(read_replay(&write(Format::Evf, &game).unwrap(), None).unwrap(), game);
}

#[test]
fn an_automatic_flag_becomes_a_right_click() {
    let number = Cell::new(0, 1);
    let mut game = keyed(layout("*.."), &[Move::Open(number), Move::Chord(number)]);
    game.events.insert(1, Event { time_ms: 1000, input: Input::AutoFlag(Cell::new(0, 0)) });
    let read = figures(&read_replay(&write(Format::Rawvf, &game).unwrap(), None).unwrap());
    assert_eq!((figures(&game).clicks.right, read.clicks.right, read.status), (0, 1, Status::Won));
}

#[test]
fn labels_survive_and_cannot_break_the_file() {
    let modes = [(Mode::Standard, true), (Mode::NoGuess, false), (Mode::Fair, false)];
    for (mode, practice) in modes {
        let mut game = keyed(layout("*.."), &[Move::Open(Cell::new(0, 2))]);
        (game.mode, game.practice) = (mode, practice);
        game.player = "小明\0\nBoard:\x1b".into();
        game.began_unix_ms = Some(1_700_000_000_000);
        for format in [Format::Evf, Format::Rawvf] {
            let read = read_replay(&write(format, &game).unwrap(), None).unwrap();
            assert_eq!((read.mode, read.practice), (mode, practice));
            assert_eq!((&*read.player, read.began_unix_ms), ("小明Board:", game.began_unix_ms));
        }
    }
}

#[test]
fn practice_stays_practice_in_any_mode_won_or_not() {
    for mode in [Mode::Standard, Mode::NoGuess, Mode::Fair] {
        for (column, helped) in (0..3).flat_map(|column| [(column, false), (column, true)]) {
            let mut game = keyed(layout("*.."), &[Move::Open(Cell::new(0, column))]);
            (game.mode, game.practice, game.helped) = (mode, true, helped);
            for format in [Format::Evf, Format::Rawvf] {
                let read = read_replay(&write(format, &game).unwrap(), None).unwrap();
                assert!(read.practice, "{mode:?}, column {column}, as {format:?}");
            }
        }
    }
}

#[test]
fn a_board_too_large_for_a_format_is_refused() {
    for (width, height, fits) in [(255, 255, true), (256, 1, false), (1000, 1000, false)] {
        let size = Size::new(width, height).unwrap();
        let layout = Layout::from_fn(size, |cell| size.index(cell) % 7 == 1).unwrap();
        let game = keyed(layout, &[Move::Open(size.cell(size.area() - 1))]);
        for format in [Format::Evf, Format::Mbf, Format::Rawvf, Format::Board] {
            match write(format, &game) {
                Ok(bytes) => assert_eq!(read_board(&bytes, None).unwrap().layout, game.layout),
                Err(error) => {
                    assert!(matches!(error.cause(), Cause::BoardTooLarge { max_side: 255, .. }));
                    assert!(!fits && matches!(format, Format::Evf | Format::Mbf));
                }
            }
        }
        assert_eq!(write(Format::Evf, &game).is_ok(), fits);
    }
}

#[test]
fn a_game_too_long_for_a_format_is_refused() {
    let open = Move::Open(Cell::new(0, 1));
    let mut game = keyed(layout("*.."), &[open, open]);
    game.events[1].time_ms = u64::MAX;
    for format in [Format::Evf, Format::Rawvf] {
        assert!(matches!(write(format, &game).unwrap_err().cause(), Cause::GameTooLong { .. }));
    }
    let wordy = keyed(layout("*.."), &vec![open; 700_000]);
    assert_eq!(
        write(Format::Rawvf, &wordy).unwrap_err().cause(),
        &Cause::GameTooLong { format: "RAWVF" }
    );
}

#[test]
fn a_lost_game_gives_the_position_before_the_fatal_chord() {
    let (number, wrong) = (Cell::new(0, 1), Cell::new(0, 2));
    let moves = [Move::Open(number), Move::Mark(wrong, Mark::Flag), Move::Chord(number)];
    let game = keyed(layout("*..\n..."), &moves);
    assert_eq!(write(Format::Position, &game).unwrap(), b"3x2x1\nH1F\nHHH\n");
    assert_eq!(write(Format::Board, &game).unwrap(), b"*S.\n...\n");
    assert_eq!(write(Format::Mbf, &game).unwrap(), [3, 2, 0, 1, 0, 0]);
}

#[test]
fn extensions_pick_formats_in_any_case() {
    assert_eq!(Format::from_extension("ABF"), Some(Format::Mbf));
    assert_eq!(Format::from_extension("Mine"), Some(Format::Position));
    assert_eq!(Format::from_extension("avf"), None);
}
