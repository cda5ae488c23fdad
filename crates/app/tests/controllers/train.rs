//! Puzzles, the rush and the player's own mistakes.

use saolei_app::Millis;
use saolei_app::controller::Controller;
use saolei_app::text::Lang;
use saolei_app::text::explain::Sign;
use saolei_app::train::{
    Activity, Button, Device, Intent, Mood, Puzzle, Sitting, Technique, TrainerController,
};
use saolei_core::{Cell, Event, Input, Layout, Move, Replay, Rng, Size, Tile};
use saolei_records::{Daily, Rating, best_rush};

use crate::trainer::{ONE_ONE, Trainer, analysis, game};

#[test]
fn a_wrong_answer_is_shown_a_layout_that_fits_and_then_the_proof() {
    let mut trainer = Trainer::new(Activity::Drill(Technique::Reduction));
    for _ in 0..10 {
        let (Puzzle { position, answers, .. }, wrong) = (trainer.puzzle(), trainer.fail());
        let (view, size) = (trainer.view(), position.size());
        let mines = &view.pages.page().unwrap().layout;
        let layout = Layout::from_fn(size, |cell| mines.contains(&cell)).unwrap();
        let fits = |cell| match position.tile(cell) {
            Some(Tile::Open(number)) => layout.number(cell) == Some(number),
            _ => true,
        };
        assert!(
            layout.is_mine(wrong) && layout.spec() == position.spec() && size.cells().all(fits)
        );
        assert!(view.pages.pages().last().unwrap().safe.iter().any(|cell| answers.contains(cell)));
        assert_eq!(view.mood, Mood::Wrong);
        trainer.next();
    }
}

#[test]
fn puzzles_follow_a_rating_that_the_stored_attempts_give_again() {
    let mut trainer = Trainer::new(Activity::Rated);
    let (first, mut rating) = (trainer.puzzle().rating, trainer.controller.rating());
    for _ in 0..12 {
        trainer.solve();
        assert!(std::mem::replace(&mut rating, trainer.controller.rating()) < rating);
        // The next puzzle was made during this one, so it needs no job.
        trainer.post(Intent::Press(Button::Next));
        assert!(trainer.view().is_asking);
        trainer.settle();
    }
    assert!(trainer.puzzle().rating > first + 400);
    trainer.send(Intent::Press(Button::GiveUp));
    assert!(trainer.controller.rating() < rating);
    assert_eq!(Rating::of(&trainer.stored).value(), trainer.controller.rating());
}

#[test]
fn a_rush_lasts_three_minutes_less_ten_seconds_for_each_miss() {
    let mut trainer = Trainer::new(Activity::Rush);
    trainer.solve();
    let missed = trainer.puzzle().id;
    trainer.fail();
    trainer.now = 172_999;
    trainer.solve();
    trainer.now = 173_000;
    trainer.solve();
    assert_eq!((trainer.stored.len(), best_rush(&trainer.stored)), (3, Some(2)));
    assert!(trainer.view().headline.contains("a new best") && !trainer.view().is_over);
    trainer.next();
    assert_eq!(trainer.puzzle().id, missed);
    trainer.next();
    assert_eq!((trainer.view().is_over, trainer.labels()), (true, vec!["Again".into()]));
    trainer.send(Intent::Press(Button::Again));
    assert_eq!(
        (trainer.view().countdown, trainer.controller.next_tick(trainer.now)),
        (Some(3), Some(1000))
    );
    trainer.wait(3000);
    assert_eq!(
        (trainer.labels(), trainer.view().board.unwrap().time_ms),
        (vec!["Skip".into()], 180_000)
    );
}

#[test]
fn the_daily_puzzle_is_everyones_and_counts_once() {
    let daily = Activity::Daily(Daily::parse("2027-01-31").unwrap());
    let mut first = Trainer::new(daily);
    first.fail();
    let mut again = Trainer::open(daily, first.stored.clone(), &[], Lang::English);
    assert_eq!(again.puzzle(), first.puzzle());
    again.solve();
    again.next();
    assert!(again.view().is_over && again.controller.rating() == first.controller.rating());
}

#[test]
fn a_failed_mistake_comes_back_turned_and_a_solved_one_does_not() {
    let mistakes = game(ONE_ONE, &[(0, 1, 1), (1, 1, 4)]).mistakes;
    let open = |stored| Trainer::open(Activity::Mistakes, stored, &mistakes, Lang::English);
    let mut first = open(Vec::new());
    let stood = first.puzzle();
    assert!(
        first.view().headline.contains("lost a game")
            && stood.position.tile(Cell::new(0, 0)) == Some(Tile::Open(0))
    );
    first.fail();
    first.next();
    assert!(first.view().is_over);

    let mut second = open(first.stored);
    assert!(second.view().headline.contains("back because"));
    assert!(second.puzzle().id == stood.id && second.puzzle().position != stood.position);
    second.solve();
    assert!(open(second.stored).view().is_over);
    assert!(Trainer::new(Activity::Mistakes).view().headline.contains("Play a few games"));
}

#[test]
fn no_order_of_intents_and_replies_gets_the_trainer_stuck() {
    let (rng, mistakes) = (&mut Rng::new(1), game(ONE_ONE, &[(0, 1, 1), (1, 1, 4)]).mistakes);
    for activity in [
        Activity::Lesson(Technique::Basic),
        Activity::Rated,
        Activity::Rush,
        Activity::Mistakes,
        Activity::Lesson(Technique::Chain),
        Activity::Flash(None),
        Activity::FewestClicks,
    ] {
        let mut trainer = Trainer::open(activity, Vec::new(), &mistakes, Lang::English);
        for _ in 0..300 {
            trainer.now += rng.below(1000) as Millis;
            let (rows, columns) =
                trainer.view().scene.map_or((0, 0), |(_, it)| (it.rows.start, it.columns.start));
            let cell = Cell::new(rows + rng.below(8) as u16, columns + rng.below(8) as u16);
            let buttons = [
                Button::Continue,
                Button::Back,
                Button::Next,
                Button::Why,
                Button::Hint,
                Button::GiveUp,
                Button::Again,
            ];
            match rng.below(6) {
                5 => trainer.post(Intent::Tick),
                0 => trainer.finish_job(),
                1 => trainer.post(Intent::ToggleFlag(cell)),
                2 => trainer.post(Intent::Open(cell)),
                _ => trainer.post(Intent::Press(buttons[rng.below(7)])),
            }
            let view = trainer.view();
            assert!(
                view.is_over
                    || view.is_asking
                    || view.countdown.is_some()
                    || !view.buttons.is_empty()
                    || !trainer.jobs.is_empty()
            );
            assert_eq!(trainer.controller.attempts(), trainer.stored);
        }
        assert!(trainer.stored.is_sorted_by(|a, b| a.unix_ms < b.unix_ms));
        assert!(!trainer.stored.is_empty() || activity == Activity::Lesson(Technique::Basic));
    }
}

#[test]
fn a_mistake_is_blamed_and_shown_where_it_was_made_though_a_far_corner_was_easier() {
    let mines = [Cell::new(1, 1), Cell::new(0, 28), Cell::new(2, 28), Cell::new(1, 29)];
    let layout = Layout::from_fn(Size::new(30, 3).unwrap(), |cell| mines.contains(&cell)).unwrap();
    // After the second click one number proves (2,1) safe. The third dies at a 1-2-1.
    let clicks = [Cell::new(0, 10), Cell::new(0, 1), mines[1]];
    let events = clicks.map(|cell| Event { time_ms: 0, input: Input::Direct(Move::Open(cell)) });
    let analysis = analysis(Replay::new(layout, events.into()));
    let blamed = analysis.tallies.iter().find(|tally| tally.fatal == 1).unwrap();
    assert!(blamed.technique > Technique::Basic);

    let mut trainer =
        Trainer::open(Activity::Mistakes, Vec::new(), &analysis.mistakes, Lang::English);
    assert_eq!(trainer.view().puzzle.unwrap().region.columns, 20..30);
    trainer.send(Intent::Press(Button::GiveUp));
    let mut corners = trainer.view().pages.pages().iter().map(|page| page.corners().unwrap());
    assert!(corners.len() > 0 && corners.all(|[first, _]| first.column > 20));
}

#[test]
fn a_rush_goes_on_from_its_bookmark_with_the_same_puzzle_and_less_time() {
    let mut trainer = Trainer::new(Activity::Rush);
    trainer.send(Intent::Open(trainer.view().puzzle.unwrap().answers[0]));
    let (activity, bookmark) = trainer.controller.bookmark();
    let resume = |unix_ms| {
        let sitting = Sitting {
            attempts: trainer.stored.clone(),
            mistakes: Vec::new(),
            unix_ms,
            seed: 9,
            device: Device::Mouse,
            lang: Lang::English,
        };
        TrainerController::resume(activity, sitting, bookmark.clone().unwrap(), 0).0
    };
    let (soon, late) = (resume(64_000), resume(200_000));
    assert_eq!(
        (soon.view(0).puzzle, soon.view(0).status),
        (trainer.view().puzzle, trainer.view().status)
    );
    assert_eq!(soon.view(0).board.unwrap().time_ms, 120_000);
    assert!(late.view(0).is_over && late.view(0).headline.contains('1'));
}

#[test]
fn rated_puzzles_mix_techniques_and_lengths() {
    let (mut trainer, mut puzzles) = (Trainer::new(Activity::Rated), Vec::new());
    for turn in 0..16 {
        puzzles.push(trainer.puzzle());
        if turn % 2 == 0 {
            trainer.solve()
        } else {
            _ = trainer.fail()
        }
        trainer.next();
    }
    assert!(puzzles.windows(2).all(|pair| pair[0].technique != pair[1].technique));
    let long = puzzles.iter().filter(|puzzle| puzzle.next.is_some());
    assert!(
        long.clone().count() >= 5
            && long.clone().all(|it| it.is_part && it.position.size().width() >= 16)
    );
    assert_eq!(trainer.stored.len(), 16);
}

#[test]
fn a_long_puzzle_counts_once_and_takes_no_tap_outside_its_part() {
    let mut trainer = Trainer::new(Activity::Drill(Technique::OneOne));
    trainer.solve();
    trainer.next();
    let Puzzle { position, region, answers, next, .. } = trainer.puzzle();
    let outside = |&cell: &Cell| !region.contains(cell) && position.tile(cell) == Some(Tile::BLANK);
    trainer.send(Intent::Open(position.size().cells().find(outside).unwrap()));
    trainer.send(Intent::Open(answers[0]));
    let view = trainer.view();
    assert!(view.is_asking && view.headline.contains("Move 2 of") && trainer.stored.len() == 1);
    assert!(view.board.unwrap().position.tile(answers[0]).unwrap().is_open());
    trainer.fail();
    assert_eq!(
        (trainer.stored[1].correct, trainer.stored[1].technique),
        (false, next.unwrap().technique)
    );
}

#[test]
fn a_hint_shows_only_numbers_and_halves_the_gain() {
    let [mut plain, mut helped] = [(); 2].map(|()| Trainer::new(Activity::Rated));
    helped.send(Intent::Press(Button::Hint));
    let (page, position) = (helped.view().pages.page().unwrap().clone(), helped.puzzle().position);
    assert!(
        !page.clues.is_empty()
            && page.clues.iter().all(|&cell| position.tile(cell).unwrap().is_open())
    );
    assert!(position.size().cells().all(|cell| !page.marks(cell)));
    let gains = [&mut plain, &mut helped].map(|trainer| {
        trainer.solve();
        trainer.controller.rating() - 1000
    });
    assert!(gains[0] > 20 && gains[0].abs_diff(2 * gains[1]) <= 2, "{gains:?}");
}

#[test]
fn a_guess_is_never_marked_as_safe_and_shows_the_players_own() {
    let mut trainer = Trainer::new(Activity::Drill(Technique::Guess));
    let own = trainer.fail();
    let last = trainer.view().pages.pages().last().unwrap().clone();
    assert_eq!(
        (last.sign(own), last.sign(last.guess.unwrap())),
        (Some(Sign::Own), Some(Sign::Best))
    );
    trainer.next();
    trainer.post(Intent::Open(trainer.puzzle().answers[0]));
    assert_eq!(trainer.view().board.unwrap().start, None);
    trainer.settle();
    let pages = trainer.view().pages.pages().to_vec();
    assert!(
        pages
            .iter()
            .all(|page| page.safe.is_empty() && page.signs.iter().all(|it| it.1 != Sign::Safe))
    );
}
