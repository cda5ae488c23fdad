use saolei_app::play::{Ignored, Intent, Notice, Session, Waiting};
use saolei_app::review::Loss;
use saolei_app::setup::{Refusal, Setup, Source};
use saolei_core::{Cell, FirstClick, Level, Mode, Size, Spec, Status, Tile};
use saolei_records::{Blame, Daily, NoBestTime, Outcome, Player, Reason, Rules};

use crate::harness::{Store, Window, setup};

const CENTRE: Cell = Cell::new(4, 4);

fn daily() -> Setup {
    Setup::daily(Level::Beginner, Daily::parse("2027-03-04").unwrap())
}

/// A game that counts, with its first cell open.
fn under_way() -> Window {
    let mut window = Window::open(&Setup::random(Rules::default()), 3);
    window.click(5, 5);
    assert_eq!(window.status(), Status::Playing);
    window
}

fn lose(window: &mut Window) {
    let mine = window.game.session().game().layout().unwrap().mine_cells().next().unwrap();
    window.click(mine.row + 1, mine.column + 1);
}

fn new_game() -> Intent {
    Intent::NewGame { setup: Setup::random(Rules::default()), seed: 1 }
}

#[test]
fn the_clock_counts_from_the_first_opening_and_leaves_out_pauses_and_time_away() {
    let (mut store, mut window) =
        (Store::default(), Window::open(&setup(".*.", Mode::Standard), 0));
    window.now = 400;
    assert_eq!(window.view().board.time_ms, 0);
    window.click(1, 1);
    window.now = 700;
    window.send(Intent::Pause);
    window.click(1, 2);
    window.now = 5000;
    assert_eq!((window.status(), window.view().board.time_ms), (Status::Playing, 200));
    window.send(Intent::Unpause);
    window.now = 5030;
    window.close();
    window.settle(&mut store);

    let mut resumed = Window::resume(&store, 0, Player::Person);
    assert_eq!(resumed.view().notice, Some(Notice::Resumed));
    resumed.click(1, 3);
    resumed.now = 20_000;
    resumed.settle(&mut store);
    assert_eq!((resumed.status(), resumed.view().board.time_ms), (Status::Won, 330));
    assert_eq!(store.game(0).unwrap().record().unwrap().replay.play().time_ms(), 330);
}

#[test]
fn the_first_click_is_protected_wherever_it_is_and_its_seed_deals_the_same_board() {
    for (seed, cell) in (0..).zip(Rules::default().spec.size().cells()) {
        let mut window = Window::open(&Setup::random(Rules::default()), seed);
        window.send(Intent::OpenOrChord(cell));
        let session = window.game.session();
        assert_eq!(session.view().tile(cell), Some(Tile::Open(0)));
        let again = Setup {
            challenge: None,
            rules: Rules::default(),
            source: Source::Seed(seed),
            start: session.header().start,
        };
        assert_eq!(Session::deal(&again, 0, 0).unwrap().game().layout(), session.game().layout());
    }
}

#[test]
fn every_kind_of_help_spoils_a_win_and_erases_nothing() {
    let helps = [|| Intent::Hint(CENTRE), || Intent::ToggleOdds, || Intent::PositionCopied];
    let endings: [(fn(&mut Window), _); 3] = [
        (Window::win, Outcome::Won),
        (lose, Outcome::Lost),
        (
            |window| [new_game(), Intent::LeavePrevious].into_iter().for_each(|it| window.send(it)),
            Outcome::Abandoned,
        ),
    ];
    for help in helps {
        for (end, outcome) in endings {
            let (mut store, mut window) = (Store::default(), under_way());
            assert_eq!(window.view().no_best_time, None);
            window.send(help());
            assert_eq!(window.view().no_best_time, Some(NoBestTime::Helped));
            end(&mut window);
            window.settle(&mut store);
            let game = store.game(0).unwrap();
            assert_eq!(
                (game.summary.end.unwrap().outcome, game.summary.header.is_practice()),
                (outcome, outcome == Outcome::Won)
            );
            assert!(!window.view().is_best_time() && game.record().unwrap().replay.practice);
        }
    }
}

#[test]
fn only_a_quicker_win_without_a_pause_is_a_best_time() {
    let mut store = Store::default();
    let mut is_best = |delay, pauses| {
        let mut window = under_way();
        window.now += delay;
        if pauses {
            window.send(Intent::Pause);
            assert_eq!(window.view().no_best_time, Some(NoBestTime::Interrupted));
            window.send(Intent::Unpause);
        }
        window.win();
        window.settle(&mut store);
        window.view().is_best_time()
    };
    let found = [(500, false), (500, false), (0, true), (499, false)]
        .map(|(ms, pauses)| is_best(ms, pauses));
    assert_eq!(found, [true, false, false, true]);
}

#[test]
fn of_two_windows_on_a_daily_the_first_to_open_a_cell_counts() {
    let mut store = Store::default();
    let [mut early, mut late] = [(); 2].map(|()| Window::open(&daily(), 0));
    late.send(Intent::CycleMark(Cell::new(0, 0)));
    late.settle(&mut store);
    for window in [&mut early, &mut late] {
        window.click(5, 5);
        window.settle(&mut store);
    }
    assert_eq!(
        [&early, &late].map(|window| window.view().no_best_time),
        [None, Some(NoBestTime::Practice(Reason::SeenDaily))]
    );
    assert_eq!(
        [early.row, late.row].map(|row| store
            .game(row.unwrap())
            .unwrap()
            .summary
            .header
            .is_practice()),
        [false, true]
    );
}

#[test]
fn a_daily_is_practice_from_its_start_once_its_layout_was_played_under_any_name() {
    let layout = Session::deal(&daily(), 0, 0).unwrap().game().layout().unwrap().clone();
    let by_seed = Setup { source: Source::Seed(20270304), ..daily() };
    for other in [by_seed, Setup::given(layout, None, Mode::Fair).unwrap()] {
        let (mut store, mut window) = (Store::default(), Window::open(&other, 0));
        window.click(5, 5);
        window.send(Intent::NewGame { setup: daily(), seed: 0 });
        window.settle(&mut store);
        assert_eq!(
            (window.status(), window.view().no_best_time),
            (Status::Ready, Some(NoBestTime::Practice(Reason::SeenDaily)))
        );
    }
}

#[test]
fn a_click_that_fair_mode_has_yet_to_decide_survives_a_kill_and_a_new_game() {
    let clicked = |store: &mut Store| {
        let mut window = Window::open(&setup("..*..", Mode::Fair), 0);
        window.click(1, 2);
        window.settle(store);
        window.click(1, 3);
        window.write(store);
        assert_eq!(
            (window.status(), window.view().waiting),
            (Status::Playing, Some(Waiting::Click))
        );
        window
    };
    let mut store = Store::default();
    drop(clicked(&mut store));
    Window::resume(&store, 0, Player::Person).settle(&mut store);
    let mut impatient = clicked(&mut store);
    impatient.send(new_game());
    impatient.settle(&mut store);
    assert_eq!(impatient.status(), Status::Ready);
    let ends =
        store.games().map(|(_, game)| game.summary.end.map(|end| (end.outcome, end.time_ms)));
    assert_eq!(Vec::from_iter(ends), [Some((Outcome::Lost, 100)); 2]);
}

#[test]
fn fair_mode_moves_a_forced_guess_the_same_way_each_time() {
    let rescued = || {
        let mut window =
            Window::open(&setup(&format!(".......*{}", ".".repeat(32)), Mode::Fair), 0);
        window.click(1, 8);
        window.settle(&mut Store::default());
        assert!(window.game.session().view().tile(Cell::new(0, 7)).unwrap().is_open());
        window.game.session().game().layout().cloned()
    };
    assert_eq!(rescued(), rescued());
}

#[test]
fn a_loss_is_stored_at_once_and_blamed_when_its_verdict_comes() {
    let (mut store, mut window) =
        (Store::default(), Window::open(&setup("...*./...../...*.", Mode::Standard), 0));
    window.click(1, 1);
    window.click(1, 4);
    window.write(&mut store);
    let end = |store: &Store| store.game(0).unwrap().summary.end.unwrap();
    assert_eq!((end(&store).outcome, end(&store).blame), (Outcome::Lost, None));
    window.settle(&mut store);
    assert_eq!(window.view().loss, Some(Loss::Blunder { mine: Cell::new(0, 3) }));
    assert_eq!(end(&store).blame, Some(Blame::Mistake));
    window.send(Intent::Undo);
    assert_eq!((window.status(), window.view().loss), (Status::Playing, None));
}

#[test]
fn a_bot_gets_practice_but_cannot_erase_a_persons_game() {
    let (mut store, mut person) = (Store::default(), under_way());
    person.close();
    person.settle(&mut store);
    let mut bot = Window::resume(&store, 0, Player::Bot);
    bot.settle(&mut store);
    assert_eq!(store.game(0).unwrap().summary.header.player, Player::Person, "it has only looked");
    lose(&mut bot);
    bot.send(new_game());
    bot.click(5, 5);
    bot.settle(&mut store);
    let headers =
        store.games().map(|(_, game)| game.summary.header).map(|it| (it.player, it.is_practice()));
    assert_eq!(Vec::from_iter(headers), [(Player::Bot, false), (Player::Bot, true)]);
}

#[test]
fn the_odds_of_a_first_click_follow_the_rule() {
    let odds = |first_click, source| {
        let rules = Rules::new(Level::Beginner.spec(), first_click, Mode::Standard);
        let mut window = Window::open(&Setup { source, ..Setup::random(rules) }, 0);
        window.send(Intent::ToggleOdds);
        [CENTRE, Cell::new(3, 3), Cell::new(0, 0)]
            .map(|cell| window.view().board.odds.unwrap().chance(cell).unwrap())
    };
    assert_eq!(odds(FirstClick::Safe, Source::Chance), [0.0; 3]);
    assert_eq!(odds(FirstClick::Any, Source::Chance), [10.0 / 81.0; 3]);
    assert_eq!(odds(FirstClick::Safe, Source::Seed(1)), [0.0, 0.125, 0.125]);
    assert_eq!(odds(FirstClick::Opening, Source::Seed(1)), [0.0, 0.0, 10.0 / 72.0]);

    let mut window = Window::open(&Setup::random(Rules::default()), 3);
    window.send(Intent::ToggleOdds);
    window.click(5, 5);
    assert!(window.view().board.odds.is_none(), "the mines are laid, so not every cell is safe");
}

#[test]
fn a_search_for_a_board_that_fails_or_is_given_up_leaves_the_game_ready() {
    let spec = Spec::new(Size::new(2, 2).unwrap(), 2).unwrap();
    for refusal in [Refusal::Impossible, Refusal::Cancelled] {
        let mut window =
            Window::open(&Setup::random(Rules::new(spec, FirstClick::Any, Mode::NoGuess)), 1);
        window.click(1, 1);
        assert_eq!(window.view().waiting, Some(Waiting::Board));
        if refusal == Refusal::Cancelled {
            window.send(Intent::Dismiss);
        }
        window.settle(&mut Store::default());
        assert_eq!(
            (window.status(), window.view().notice),
            (Status::Ready, Some(Notice::Refused(refusal, spec)))
        );
    }
}

#[test]
fn a_move_that_does_nothing_says_why() {
    let (mut window, flagged) = (under_way(), Cell::new(8, 0));
    window.send(Intent::CycleMark(flagged));
    for (intent, why) in [
        (Intent::OpenOrChord(flagged), Ignored::Flagged(flagged)),
        (Intent::OpenOrChord(CENTRE), Ignored::NoChord(CENTRE)),
        (Intent::CycleMark(CENTRE), Ignored::CannotMark(CENTRE)),
    ] {
        window.send(intent);
        assert_eq!(window.view().ignored, Some(why));
    }
}
