//! A slip makes no move, changes no rules and destroys nothing.

use saolei_app::board::Content;
use saolei_app::controller::Controller;
use saolei_app::play::{Ignored, Intent, ResultCard, Session, words};
use saolei_app::preferences::{Setting, Settings, Value};
use saolei_app::review::{self, ReplayController};
use saolei_app::setup::Setup;
use saolei_app::text::Lang;
use saolei_core::{Cell, FirstClick, Level, Mode, Status};
use saolei_records::keyword::Keyword;
use saolei_records::{Daily, Difficulty, Outcome, Rules};

use crate::harness::{Store, Window, settle, setup};

const ONE_TWO_ONE: &str = "...*./...../...*.";

fn daily() -> Setup {
    Setup::daily(Level::Beginner, Daily::parse("2027-03-04").unwrap())
}

fn new_game() -> Intent {
    Intent::NewGame { setup: Setup::random(Rules::default()), seed: 1 }
}

fn begun(setup: &Setup, (row, column): (u16, u16)) -> Window {
    let mut window = Window::open(setup, 3);
    window.click(row, column);
    assert_eq!(window.status(), Status::Playing);
    window
}

fn outcomes(window: &mut Window, store: &mut Store) -> Vec<Option<Outcome>> {
    window.settle(store);
    store.games().map(|(_, game)| game.summary.end.map(|end| end.outcome)).collect()
}

#[test]
fn a_replaced_game_can_be_gone_back_to_until_the_first_move_of_the_next() {
    for slip in [new_game, || Intent::Retry] {
        let (mut store, mut window) =
            (Store::default(), begun(&Setup::random(Rules::default()), (5, 5)));
        let position = window.game.session().view().clone();
        window.send(slip());
        window.send(slip());
        window.now += 60_000;
        assert!(window.status() == Status::Ready && window.view().can_go_back);
        window.send(Intent::Undo);
        assert_eq!((window.game.session().view(), window.view().board.time_ms), (&position, 0));
        // The clock stood still meanwhile, as in a pause.
        assert!(window.view().header.interrupted);
        assert_eq!(outcomes(&mut window, &mut store), [None]);

        window.send(slip());
        window.click(5, 5);
        assert!(!window.view().can_go_back);
        assert_eq!(outcomes(&mut window, &mut store), [Some(Outcome::Abandoned), None]);
    }
}

#[test]
fn a_slip_does_not_cost_the_attempt_at_a_daily() {
    let (mut store, mut window) = (Store::default(), Window::open(&daily(), 0));
    window.send(Intent::Retry);
    assert_eq!(window.view().no_best_time, None);
    window.click(5, 5);
    let position = window.game.session().view().clone();
    window.send(new_game());
    for _ in 0..2 {
        window.send(Intent::NewGame { setup: daily(), seed: 0 });
        window.settle(&mut store);
        assert_eq!(window.game.session().view(), &position);
    }
    window.send(new_game());
    window.close();
    assert_eq!(outcomes(&mut window, &mut store), [None]);
}

#[test]
fn a_previewed_flag_shows_and_is_no_move() {
    let (mut window, mine) = (begun(&setup(ONE_TWO_ONE, Mode::Standard), (1, 1)), Cell::new(0, 3));
    let clicks = window.game.session().play().clicks();
    for (held, content) in [(Some(mine), Content::Flag), (None, Content::Closed)] {
        window.send(Intent::PreviewMark(held));
        assert_eq!(window.view().board.content(mine), content);
        assert_eq!(
            (window.view().board.mines_left(), window.game.session().play().clicks()),
            (2, clicks)
        );
    }
}

#[test]
fn an_example_layout_takes_no_move_and_the_odds_keep_a_flag() {
    let (mut store, mut window) =
        (Store::default(), begun(&setup("../.*", Mode::Standard), (1, 1)));
    window.send(Intent::Explain(Cell::new(0, 1)));
    window.settle(&mut store);
    window.click(2, 2);
    assert_eq!((window.status(), window.view().ignored), (Status::Playing, Some(Ignored::Example)));
    for intent in [Intent::Dismiss, Intent::CycleMark(Cell::new(1, 1)), Intent::ToggleOdds] {
        window.send(intent);
    }
    window.settle(&mut store);
    assert!(matches!(window.view().board.content(Cell::new(1, 1)), Content::UnprovedFlag(_)));
}

#[test]
fn a_hint_stops_calling_a_flag_wrong_once_it_is_gone() {
    let (mut store, mut window) =
        (Store::default(), begun(&setup(ONE_TWO_ONE, Mode::Standard), (1, 1)));
    let safe = Cell::new(1, 3);
    window.send(Intent::CycleMark(safe));
    for _ in 0..9 {
        window.send(Intent::Hint(safe));
        window.settle(&mut store);
    }
    let last_page = |window: &Window| {
        assert!(!window.view().hint.has_more());
        window.view().hint.page().unwrap().drawn_text().to_owned()
    };
    assert!(last_page(&window).contains("wrong"));
    window.send(Intent::CycleMark(safe));
    window.settle(&mut store);
    assert!(!last_page(&window).contains("wrong"));
}

#[test]
fn a_move_in_a_new_game_keeps_a_dailys_attempt_and_one_in_a_retry_is_warned_of() {
    for (intent, risks_daily, outcome) in
        [(new_game(), false, None), (Intent::Retry, true, Some(Outcome::Abandoned))]
    {
        let (mut store, mut window) = (Store::default(), Window::open(&daily(), 3));
        window.settle(&mut store);
        window.click(5, 5);
        window.send(intent);
        assert_eq!(window.view().risks_daily, risks_daily);
        window.click(5, 5);
        assert_eq!(outcomes(&mut window, &mut store)[0], outcome);
    }
}

#[test]
fn the_better_move_is_told_only_after_the_review_has_asked_for_it() {
    // The 1-2-1 proves (2,4) safe, so (1,6) is a needless guess.
    let (mut store, mut window) =
        (Store::default(), begun(&setup("...*.*/....../...*..", Mode::Standard), (1, 1)));
    window.click(1, 6);
    window.settle(&mut store);
    let card = ResultCard::of(&window.view(), Lang::English).unwrap();
    assert!(card.comment.unwrap().starts_with("There was no need to guess yet."));
    assert!(window.view().board.highlights().is_empty());
    assert_eq!(window.view().board.subject(), Some(Cell::new(0, 5)));

    let (mut viewer, effects) =
        ReplayController::at_loss(window.game.session().record().unwrap(), Lang::English, 0);
    settle(&mut viewer, effects);
    let names_it = |viewer: &ReplayController| {
        let is_untold = |event| !viewer.told().contains(&event);
        let (ending, risks) =
            review::words::findings(viewer.review().unwrap(), &is_untold, Lang::English);
        [&ending, &risks[0].text].map(|text| text.contains("(2,4)"))
    };
    assert_eq!(names_it(&viewer), [false, false]);
    viewer.handle(review::Intent::Proof, 0);
    assert_eq!(names_it(&viewer), [true, true]);
}

#[test]
fn the_rules_that_evil_brings_leave_with_it() {
    let level = |name: &str| Value::Text(name.into());
    for (mode, difficulty) in
        [(Mode::Standard, None), (Mode::Fair, None), (Mode::NoGuess, Some(Difficulty::Hard))]
    {
        let own = Settings { mode, difficulty, ..Settings::default() };
        let (mut chosen, mut loaded) = (own, Settings::default());
        (0..2).for_each(|_| chosen.choose(Setting::Level, &level("evil")));
        for &setting in Setting::ALL {
            chosen.get(setting).iter().for_each(|value| loaded.set(setting, Some(value)).unwrap());
        }
        assert_eq!(loaded.rules().difficulty(), Some(Difficulty::Evil));
        loaded.choose(Setting::Level, &level("beginner"));
        assert_eq!(loaded.rules(), own.rules());
    }
}

#[test]
fn a_board_under_other_rules_says_so_and_passes_on_only_its_size() {
    let mut own = Settings { mode: Mode::Fair, ..Settings::default() };
    let other = Rules::new(Level::Expert.spec(), FirstClick::Any, Mode::Standard);
    let title = |rules, own| words::title(&Session::unlaid(rules, 0, 0), own, Lang::English);
    assert_eq!(
        title(other, own)[2..],
        ["Standard", "first click can be a mine", "this board only"]
    );
    own.follow(other);
    assert_eq!(own.rules(), Rules::new(Level::Expert.spec(), FirstClick::Opening, Mode::Fair));
    assert_eq!(title(own.rules(), own)[2..], ["Fair"]);
}
