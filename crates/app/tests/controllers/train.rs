//! The trainer, and the coach.

use saolei_app::Millis;
use saolei_app::controller::{Controller, Effect};
use saolei_app::jobs::{JobId, Request};
use saolei_app::text::Lang;
use saolei_app::text::explain::spans;
use saolei_app::train::{
    Activity, Button, CoachReport, GameAnalysis, Intent, Mistake, MistakeKind, Mood,
    PUZZLES_PER_LESSON, Puzzle, Sitting, Technique, TrainerController, TrainerView, Trend,
    next_lesson,
};
use saolei_core::{Cell, Event, Input, Layout, Move, Replay, Rng, Size, Tile};
use saolei_records::{Attempt, Change, Daily, Rating, best_rush};

use crate::harness::run;

struct Trainer {
    controller: TrainerController,
    now: Millis,
    jobs: Vec<(JobId, Request)>,
    stored: Vec<Attempt>,
}

impl Trainer {
    fn open(activity: Activity, stored: Vec<Attempt>, mistakes: &[Mistake], lang: Lang) -> Self {
        let (attempts, mistakes, seed) = (stored.clone(), mistakes.to_vec(), stored.len() as u64);
        let sitting = Sitting { attempts, mistakes, unix_ms: 1000, seed, lang };
        let (controller, effects) = TrainerController::new(activity, sitting, 0);
        let mut trainer = Self { controller, now: 0, jobs: Vec::new(), stored };
        trainer.take(effects);
        trainer.settle();
        trainer
    }

    fn new(activity: Activity) -> Self {
        Self::open(activity, Vec::new(), &[], Lang::English)
    }

    fn take(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Run(id, request) => self.jobs.push((id, request)),
                Effect::Cancel(id) => self.jobs.retain(|job| job.0 != id),
                Effect::Save(Change::Attempt(attempt)) => self.stored.push(attempt),
                other => panic!("{other:?}"),
            }
        }
    }

    fn finish_job(&mut self) {
        if let Some((id, request)) = self.jobs.pop() {
            let effects = self.controller.job_done(id, run(&request), self.now);
            self.take(effects);
        }
    }

    fn settle(&mut self) {
        while !self.jobs.is_empty() {
            self.finish_job();
        }
    }

    fn post(&mut self, intent: Intent) {
        let effects = self.controller.handle(intent, self.now);
        self.take(effects);
    }

    fn send(&mut self, intent: Intent) {
        self.post(intent);
        self.settle();
    }

    fn view(&self) -> TrainerView<'_> {
        self.controller.view(self.now)
    }

    fn puzzle(&self) -> Puzzle {
        self.view().puzzle.unwrap().clone()
    }

    fn solve(&mut self) {
        self.send(Intent::Open(self.puzzle().answers[0]));
    }

    /// Answers with a cell that is no answer, and returns it.
    fn fail(&mut self) -> Cell {
        let Puzzle { position, answers, .. } = self.puzzle();
        let is_wrong =
            |cell: &Cell| position.tile(*cell) == Some(Tile::BLANK) && !answers.contains(cell);
        let wrong = position.size().cells().find(is_wrong).unwrap();
        self.send(Intent::Open(wrong));
        wrong
    }

    fn next(&mut self) {
        self.send(Intent::Press(Button::Next));
    }

    /// Every page is worded, and each letter in its text is on the board.
    fn check_pages(&self) {
        assert!(!self.view().pages.pages().is_empty());
        for page in self.view().pages.pages() {
            let text = page.drawn_text();
            assert!(!text.is_empty() && !text.contains(['{', '$', '\n']), "{text}");
            let mut letters = spans(text).filter_map(|(_, letter)| letter);
            assert!(letters.all(|letter| page.letters.iter().any(|on| on.1 == letter)), "{text}");
        }
    }
}

/// A game of clicks, each at a time in seconds and on a row and column from 1.
fn game(rows: &[&str], clicks: &[(u64, u16, u16)]) -> GameAnalysis {
    let is_mine =
        |cell: Cell| rows[usize::from(cell.row)].as_bytes()[usize::from(cell.column)] == b'*';
    let layout = Layout::from_fn(Size::new(rows[0].len(), rows.len()).unwrap(), is_mine).unwrap();
    let click = |&(seconds, row, column): &(u64, u16, u16)| Event {
        time_ms: 1000 * seconds,
        input: Input::Direct(Move::Open(Cell::new(row - 1, column - 1))),
    };
    GameAnalysis::of(&Replay::new(layout, clicks.iter().map(click).collect()), &|| false).unwrap()
}

/// After its first click, the only easy way on is the 1-1 at the top.
const ONE_ONE: &[&str] = &["...*.", ".....", "....*", "...*."];

#[test]
fn the_solver_names_each_lessons_example_as_the_lesson_does() {
    for &lang in Lang::ALL {
        for &lesson in Technique::ALL {
            let trainer = Trainer::open(Activity::Lesson(lesson), Vec::new(), &[], lang);
            assert_eq!(trainer.puzzle().technique, lesson);
            trainer.check_pages();
        }
    }
}

#[test]
fn the_course_goes_from_lesson_to_lesson_and_is_remembered() {
    let mut trainer = Trainer::new(Activity::Lesson(Technique::Basic));
    for &lesson in Technique::ALL {
        assert_eq!((next_lesson(&trainer.stored), trainer.view().is_asking), (Some(lesson), false));
        trainer.next();
        trainer.fail();
        for _ in 0..PUZZLES_PER_LESSON {
            trainer.check_pages();
            trainer.next();
            assert_eq!(trainer.puzzle().technique, lesson);
            trainer.solve();
        }
        trainer.next();
    }
    assert!(trainer.view().is_over && next_lesson(&trainer.stored).is_none());
    assert_eq!(trainer.controller.rating(), Rating::of(&[]).value());
}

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
    trainer.now = 169_999;
    trainer.solve();
    trainer.now = 170_000;
    trainer.solve();
    assert_eq!((trainer.stored.len(), best_rush(&trainer.stored)), (3, Some(2)));
    assert!(trainer.view().headline.contains("a new best") && !trainer.view().is_over);
    trainer.next();
    assert_eq!(trainer.puzzle().id, missed);
    trainer.next();
    assert!(trainer.view().is_over);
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
fn the_coach_counts_deaths_and_stalls_and_sees_them_fall() {
    let [died, stalled, quick] =
        [(1, 1, 4), (20, 3, 4), (1, 3, 4)].map(|click| game(ONE_ONE, &[(0, 1, 1), click]));
    let kinds =
        |game: &GameAnalysis| game.mistakes.iter().map(|mistake| mistake.kind).collect::<Vec<_>>();
    assert_eq!(
        [&died, &stalled, &quick].map(kinds),
        [vec![MistakeKind::Died], vec![MistakeKind::Stalled], vec![]]
    );
    let report = CoachReport::of([[&died; 4], [&stalled; 4], [&quick; 4], [&quick; 4]].concat());
    let row = report.rows[1];
    assert_eq!(
        (row.technique, row.seen, row.missed, row.long_pauses),
        (Technique::OneOne, 16, 4, 4)
    );
    assert_eq!((row.median_ms, row.trend), (Some(1000), Some(Trend::Better)));
    assert_eq!(report.next.map(|next| next.technique), Some(Technique::OneOne));
    assert_eq!(CoachReport::of([&quick]).next, None);
}

#[test]
fn no_order_of_intents_and_replies_gets_the_trainer_stuck() {
    let (rng, mistakes) = (&mut Rng::new(1), game(ONE_ONE, &[(0, 1, 1), (1, 1, 4)]).mistakes);
    for activity in
        [Activity::Lesson(Technique::Basic), Activity::Rated, Activity::Rush, Activity::Mistakes]
    {
        let mut trainer = Trainer::open(activity, Vec::new(), &mistakes, Lang::English);
        for _ in 0..300 {
            trainer.now += rng.below(1000) as Millis;
            let cell = Cell::new(rng.below(10) as u16, rng.below(10) as u16);
            let buttons =
                [Button::Continue, Button::Back, Button::Next, Button::Why, Button::GiveUp];
            match rng.below(5) {
                0 => trainer.finish_job(),
                1 => trainer.post(Intent::ToggleFlag(cell)),
                2 => trainer.post(Intent::Open(cell)),
                _ => trainer.post(Intent::Press(buttons[rng.below(5)])),
            }
            let view = trainer.view();
            assert!(view.is_over || !view.buttons.is_empty() || !trainer.jobs.is_empty());
            assert_eq!(trainer.controller.attempts(), trainer.stored);
        }
        assert!(
            trainer.stored.is_sorted_by(|a, b| a.unix_ms < b.unix_ms) && !trainer.stored.is_empty()
        );
    }
}

#[test]
fn a_mistake_is_blamed_and_shown_where_it_was_made_though_a_far_corner_was_easier() {
    let mines = [Cell::new(1, 1), Cell::new(0, 28), Cell::new(2, 28), Cell::new(1, 29)];
    let layout = Layout::from_fn(Size::new(30, 3).unwrap(), |cell| mines.contains(&cell)).unwrap();
    // After the second click one number proves (2,1) safe. The third dies at a 1-2-1.
    let clicks = [Cell::new(0, 10), Cell::new(0, 1), mines[1]];
    let events = clicks.map(|cell| Event { time_ms: 0, input: Input::Direct(Move::Open(cell)) });
    let analysis = GameAnalysis::of(&Replay::new(layout, events.into()), &|| false).unwrap();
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
            lang: Lang::English,
        };
        TrainerController::resume(activity, sitting, bookmark.clone().unwrap(), 0).0
    };
    let (soon, late) = (resume(61_000), resume(200_000));
    assert_eq!(
        (soon.view(0).puzzle, soon.view(0).status),
        (trainer.view().puzzle, trainer.view().status)
    );
    assert_eq!(soon.view(0).board.unwrap().time_ms, 120_000);
    assert!(late.view(0).is_over && late.view(0).headline.contains('1'));
}
