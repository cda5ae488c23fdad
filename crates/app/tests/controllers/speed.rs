//! Counters, scores, the ghost, and the settings for flags and chords.

use saolei_app::play::{Intent, Notice, Session};
use saolei_app::preferences::{Flagging, Preferences};
use saolei_app::review::ReplayController;
use saolei_app::setup::Setup;
use saolei_app::text::Lang;
use saolei_core::{Button, Cell, FirstClick, Input, Level, Mode, Status, Tile};
use saolei_formats::Format;
use saolei_records::{NoBestTime, Player, Reason, Record, Rules};

use crate::harness::{Store, Window, setup};

/// One opening, and four numbers that touch no zero.
const BOARD: &str = "...*./...../...*.";

fn with(preferences: Preferences, setup: &Setup) -> Window {
    let mut window = Window::open(setup, 1);
    window.send(Intent::SetPreferences(preferences));
    window
}

fn on_board(preferences: Preferences) -> Window {
    with(preferences, &setup(BOARD, Mode::Standard))
}

fn flagging(flags: Flagging) -> Preferences {
    Preferences { flags, ..Preferences::default() }
}

fn mouse(window: &mut Window, button: Button, row: u16, column: u16) {
    let point = Cell::new(row - 1, column - 1).into();
    window.now += 100;
    window.send(Intent::Input(Input::Press(button, point)));
    window.send(Intent::Input(Input::Release(button, point)));
}

fn position(window: &Window) -> String {
    let text = saolei_formats::position_text(window.game.session().view());
    text.lines().skip(1).collect::<Vec<_>>().join("/")
}

#[test]
fn counters_are_the_same_on_any_two_boards_that_look_the_same() {
    assert_eq!(on_board(Preferences::default()).view().counters, None);
    // On the first board the 1 is part of the 3BV, and on the second it is an opening's edge.
    let [lone, edge] = ["*...*/...../....*", "*..../...../...**"].map(|rows| {
        let preferences = Preferences { counters: true, ..Preferences::default() };
        let mut window = with(preferences, &setup(rows, Mode::Standard));
        window.click(2, 1);
        window.now += 500;
        window
    });
    let counters = lone.view().counters.unwrap();
    assert_eq!(edge.view().counters, Some(counters));
    assert_eq!((counters.speed(), counters.efficiency()), (Some(2.0), Some(1.0)));
    assert_eq!((counters.bbbv, counters.estimated_ms()), (None, None));
}

#[test]
fn the_end_of_a_game_brings_its_scores() {
    let mut window = on_board(Preferences { counters: true, ..Preferences::default() });
    window.click(1, 1);
    mouse(&mut window, Button::Right, 1, 4);
    window.click(1, 1);
    window.click(1, 3);
    assert_eq!(window.view().scores, None);
    window.click(3, 4);
    let (counters, scores) = (window.view().counters.unwrap(), *window.view().scores.unwrap());
    assert_eq!((counters.solved, counters.clicks), (2, 5));
    assert_eq!((scores.estimated_ms, scores.stnb), (Some(1000), None));
    assert_eq!((scores.correctness, scores.throughput), (Some(0.6), Some(2.0 / 3.0)));
    assert!((scores.rqp.unwrap() - 0.08).abs() < 1e-9);
    assert!((scores.path - (128.0 + 1280.0_f64.sqrt())).abs() < 1e-9);
}

#[test]
fn locked_flags_cost_no_click_and_an_old_flag_can_still_go() {
    let mut window = on_board(Preferences::default());
    window.click(1, 1);
    mouse(&mut window, Button::Right, 2, 4);
    window.send(Intent::SetPreferences(flagging(Flagging::Off)));
    mouse(&mut window, Button::Right, 1, 4);
    window.send(Intent::CycleMark(Cell::new(2, 3)));
    mouse(&mut window, Button::Right, 1, 1);
    assert_eq!(position(&window), "001HH/002FH/001HH");
    assert_eq!(window.view().notice, Some(Notice::FlagsOff));
    assert_eq!(window.game.session().play().clicks().total(), 2);
    mouse(&mut window, Button::Right, 2, 4);
    assert_eq!(position(&window), "001HH/002HH/001HH");
}

#[test]
fn without_left_chords_only_the_other_ways_chord_in_every_game() {
    let mut window = on_board(Preferences { left_chords: false, ..Preferences::default() });
    for _game in 0..2 {
        window.click(1, 1);
        mouse(&mut window, Button::Right, 1, 4);
        mouse(&mut window, Button::Left, 1, 3);
        assert_eq!(position(&window), "001FH/002HH/001HH");
        mouse(&mut window, Button::Middle, 1, 3);
        assert_eq!(position(&window), "001FH/0022H/001HH");
        window.send(Intent::Retry);
    }
}

#[test]
fn automatic_flags_are_right_cost_no_click_and_are_help() {
    for mode in [Mode::Standard, Mode::Fair] {
        let rules = Rules::new(Level::Intermediate.spec(), FirstClick::Opening, mode);
        let (mut window, mut store) =
            (with(flagging(Flagging::Automatic), &Setup::random(rules)), Store::default());
        assert_eq!(window.view().no_best_time, Some(NoBestTime::Helped));
        window.click(8, 8);
        window.settle(&mut store);
        let game = window.game.session().game();
        let flagged = |&cell: &Cell| game.view().tile(cell) == Some(Tile::FLAG);
        let flags: Vec<Cell> = game.view().size().cells().filter(flagged).collect();
        assert!(
            !flags.is_empty() && flags.iter().all(|&cell| game.layout().unwrap().is_mine(cell))
        );
        assert_eq!(window.game.session().play().clicks().total(), 1);
        assert_eq!(position(&Window::resume(&store, 0, Player::Person)), position(&window));

        window.win();
        window.settle(&mut store);
        assert!(store.game(0).unwrap().summary.header.is_practice());
        let replay = window.game.session().record().unwrap().replay;
        let exported = saolei_formats::write(Format::Evf, &replay).unwrap();
        let read = saolei_formats::read_replay(&exported, None).unwrap();
        assert!(read.practice && read.play().game().view() == window.game.session().view());
    }
}

#[test]
fn switching_automatic_flags_on_flags_what_is_already_plain() {
    let mut window = on_board(Preferences::default());
    [(1, 1), (2, 4)].into_iter().for_each(|(row, column)| window.click(row, column));
    window.send(Intent::SetPreferences(flagging(Flagging::Automatic)));
    assert_eq!(position(&window), "001FH/0022H/001FH");
    assert!(window.game.session().header().helped);
}

/// Solves one of the five 3BV each second.
fn steady_win() -> Record {
    let mut window = on_board(Preferences::default());
    for (row, column) in [(2, 2), (2, 4), (1, 5), (2, 5), (3, 5)] {
        window.now += 900;
        window.click(row, column);
    }
    window.game.session().record().unwrap()
}

fn race(record: Record) -> Option<Session> {
    ReplayController::new(record, Lang::English, 0).0.race().map(|branch| branch.start(0))
}

#[test]
fn a_race_is_practice_from_the_ghosts_start_and_tells_who_leads() {
    let mut window = Window::new(race(steady_win()).unwrap(), Player::Person);
    assert_eq!(window.view().no_best_time, Some(NoBestTime::Practice(Reason::KnownBoard)));
    assert_eq!(window.view().board.start, Some(Cell::new(1, 1)));
    let standing = |window: &Window| {
        let race = window.view().race.unwrap();
        (race.yours, race.ghost, race.lead_ms)
    };
    window.now += 5000;
    assert_eq!(standing(&window), (0.0, 0.0, 0));
    [(2, 2), (2, 4)].into_iter().for_each(|(row, column)| window.click(row, column));
    assert_eq!(standing(&window), (0.4, 0.2, 900));
    window.now += 1400;
    assert_eq!(standing(&window), (0.4, 0.4, 0));
    window.now += 1600;
    assert_eq!(standing(&window), (0.4, 0.8, -1100));
    [(1, 5), (2, 5), (3, 5)].into_iter().for_each(|(row, column)| window.click(row, column));
    assert_eq!((window.status(), standing(&window)), (Status::Won, (1.0, 0.8, 600)));

    window.send(Intent::Retry);
    assert_eq!(standing(&window), (0.0, 0.0, 0));
    window.send(Intent::NewGame { setup: Setup::random(Rules::default()), seed: 1 });
    assert_eq!(window.view().race, None);
}

#[test]
fn only_a_win_has_a_ghost() {
    let mut record = steady_win();
    record.replay.events.pop();
    assert!(race(record).is_none());
}
