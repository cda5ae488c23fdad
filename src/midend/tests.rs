use std::time::{Duration, Instant};

use saolei_core::{Size, Spec};

use super::*;

fn open(session: &mut Session, cell: Cell, now: Instant) {
    let mut response = session.input(Input::Direct(Move::Open(cell)), now);
    while let Response::Wait(task) = response {
        response = session.settle(task.run(&|| false), now);
    }
}

/// A single row with one mine, at `mine`.
fn row(width: usize, mine: u16, mode: Mode, now: Instant) -> Session {
    let layout = Layout::from_fn(Size::new(width, 1).unwrap(), |cell| cell.column == mine).unwrap();
    let rules = Rules::new(layout.spec(), FirstClick::Any, mode);
    Session::new(&Setup { rules, source: Source::Board(layout), start: None }, 0, now).unwrap()
}

#[test]
fn the_clock_counts_from_the_first_opening_and_leaves_out_pauses_and_time_away() {
    let began = Instant::now();
    let at = |ms| began + Duration::from_millis(ms);
    let mut session = row(3, 1, Mode::Standard, began);
    assert_eq!(session.time_ms(at(400)), 0);
    open(&mut session, Cell::new(0, 0), at(500));
    session.pause(at(700));
    open(&mut session, Cell::new(0, 1), at(800));
    assert_eq!((session.status(), session.time_ms(at(5000))), (Status::Playing, 200));
    session.unpause(at(5000));
    session.pause(at(5030));

    let replay = session.replay().unwrap();
    let mut resumed =
        Session::continued(*session.header(), Some(replay.layout), replay.events, at(9000));
    open(&mut resumed, Cell::new(0, 2), at(9004));
    assert_eq!((resumed.status(), resumed.time_ms(at(20_000))), (Status::Won, 234));
    assert_eq!(resumed.replay().unwrap().play().time_ms(), 234);
}

#[test]
fn the_first_click_is_protected_wherever_it_is_and_its_seed_deals_the_same_board() {
    let now = Instant::now();
    for (seed, cell) in (0..).zip(Rules::default().spec.size().cells()) {
        let mut session = Session::unlaid(Rules::default(), seed, now);
        open(&mut session, cell, now);
        assert_eq!(session.view().tile(cell), Some(Tile::Open(0)));
        let setup = Setup {
            rules: Rules::default(),
            source: Source::Seed(seed),
            start: session.header().start,
        };
        assert_eq!(Session::new(&setup, 0, now).unwrap().game().layout(), session.game().layout());
    }
}

#[test]
fn fair_mode_moves_a_forced_guess_the_same_way_each_time_and_lets_a_needless_one_lose() {
    let now = Instant::now();
    let rescued = || {
        let mut session = row(40, 7, Mode::Fair, now);
        open(&mut session, Cell::new(0, 7), now);
        assert!(session.view().tile(Cell::new(0, 7)).unwrap().is_open());
        session.game().layout().cloned()
    };
    assert_eq!(rescued(), rescued());

    let mut session = row(5, 2, Mode::Fair, now);
    open(&mut session, Cell::new(0, 1), now);
    open(&mut session, Cell::new(0, 2), now);
    assert_eq!(session.status(), Status::Lost(Cell::new(0, 2)));
}

#[test]
fn a_refused_deal_leaves_the_game_ready() {
    let (now, spec) = (Instant::now(), Spec::new(Size::new(2, 2).unwrap(), 2).unwrap());
    let mut session = Session::unlaid(Rules::new(spec, FirstClick::Any, Mode::NoGuess), 1, now);
    open(&mut session, Cell::new(0, 0), now);
    assert_eq!((session.status(), session.game().layout()), (Status::Ready, None));
}
