//! The state machine of the trainer: an exercise, its answer, and the next.

mod showing;

use std::collections::VecDeque;

use saolei_core::{Cell, Game, Move, Play, Tile};
use saolei_records::{Attempt, Change, PuzzleId};
use saolei_solver::hint::Technique;

use super::activity::{Activity, Device};
use super::bookmark::Bookmark;
use super::clearing::ClearingTask;
use super::exercise::Exercise;
use super::first_game::FirstGame;
use super::run::Run;
use super::solving::{Answer, Solving};
use super::view::{Button, TrainerView};
use crate::Millis;
use crate::board::Pager;
use crate::controller::{Controller, Effect, Effects};
use crate::jobs::feedback::{Feedback, FeedbackRequest};
use crate::jobs::lesson::{Example, LessonRequest};
use crate::jobs::mistake::Mistake;
use crate::jobs::puzzle::{Clearing, ClearingRequest, Puzzle};
use crate::jobs::{self, JobId, JobKind};
use crate::text::Lang;
use crate::text::explain::HintPage;

const RUSH_MS: Millis = 3 * 60 * 1000;
const RUSH_PENALTY_MS: Millis = 10_000;
const COUNTDOWN_MS: Millis = 3000;
/// How long each click of a best line is on show while it plays.
const LINE_CLICK_MS: Millis = 900;

/// What the front end knows, and the trainer cannot find out for itself.
#[derive(Clone, Debug)]
pub struct Sitting {
    /// All that are stored, oldest first.
    pub attempts: Vec<Attempt>,
    /// Those of all analysed games, oldest first. Only [`Activity::Mistakes`] needs them.
    pub mistakes: Vec<Mistake>,
    /// The time of day, in milliseconds since 1970.
    pub unix_ms: u64,
    pub seed: u64,
    pub device: Device,
    pub lang: Lang,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Answer with this cell or, where the board is played, open or chord it.
    Open(Cell),
    /// Set or remove a flag.
    ToggleFlag(Cell),
    /// Show what `ToggleFlag` would make of this cell; `None` to stop.
    PreviewFlag(Option<Cell>),
    Press(Button),
    /// Time has passed.
    Tick,
}

#[derive(Debug)]
enum Stage {
    Loading,
    Countdown {
        until: Millis,
    },
    Showing {
        exercise: Exercise,
        since: Millis,
        /// An exercise has no game, so its board is that of one that never begins.
        play: Box<Play>,
    },
    Over,
}

/// The replies to its jobs.
#[derive(Debug)]
enum Reply {
    Puzzle(Option<Puzzle>),
    Clearing(Clearing),
    Lesson(Vec<Example>),
    Feedback(Option<Feedback>),
}

#[derive(Debug)]
pub struct TrainerController {
    run: Run,
    stage: Stage,
    /// The lesson's examples that come before its puzzles.
    examples: VecDeque<Example>,
    /// The next exercise, made while the player thinks.
    upcoming: Option<Exercise>,
    pages: Pager,
    /// When the next page turns by itself, while a best line plays.
    turns_at: Option<Millis>,
    /// When the rush ends, while one is on.
    deadline: Option<Millis>,
    /// A rush does not stop for wrong answers, so they are explained after it.
    missed: VecDeque<(Puzzle, Option<Cell>)>,
    held: Option<Cell>,
    /// A moment on the front end's clock, and the time of day then.
    epoch: (Millis, u64),
    device: Device,
    lang: Lang,
    effects: Effects<Reply>,
}

impl Controller for TrainerController {
    type Intent = Intent;
    type View<'a> = TrainerView<'a>;

    fn handle(&mut self, intent: Intent, now: Millis) -> Vec<Effect> {
        match intent {
            _ if self.deadline.take_if(|deadline| *deadline <= now).is_some() => self.end(),
            Intent::Open(cell) if self.is_asking() => self.open(cell, now),
            Intent::Open(_) => {}
            Intent::ToggleFlag(cell) => self.toggle_flag(cell),
            Intent::PreviewFlag(cell) => self.held = cell,
            Intent::Press(button) => self.press(button, now),
            Intent::Tick => self.tick(now),
        }
        self.effects.take()
    }

    fn awaits(&self, id: JobId) -> bool {
        self.effects.awaits(id)
    }

    fn job_done(&mut self, id: JobId, reply: jobs::Reply, now: Millis) -> Vec<Effect> {
        let Some(reply) = self.effects.accept(id, reply) else { return Vec::new() };
        let is_loading = matches!(self.stage, Stage::Loading);
        match reply {
            Reply::Puzzle(None) if is_loading => self.end(),
            Reply::Puzzle(puzzle) => {
                self.upcoming = puzzle.map(|it| Exercise::Puzzle(Box::new(it.into())))
            }
            Reply::Clearing(clearing) => {
                self.upcoming = Some(Exercise::Clearing(ClearingTask::new(clearing, false)))
            }
            Reply::Lesson(examples) => self.examples = examples.into(),
            Reply::Feedback(feedback) => feedback.into_iter().for_each(|it| self.take_feedback(it)),
        }
        if matches!(self.stage, Stage::Loading) && !self.effects.is_running(JobKind::Feedback) {
            self.ask(now);
        }
        self.effects.take()
    }

    fn view(&self, now: Millis) -> TrainerView<'_> {
        self.shown(now)
    }

    /// How long until a clock shows another second, or a best line goes on.
    fn next_tick(&self, now: Millis) -> Option<Millis> {
        let until =
            if let Stage::Countdown { until } = self.stage { Some(until) } else { self.deadline };
        let second = until.map(|until| until.saturating_sub(now).saturating_sub(1) % 1000 + 1);
        second.or(self.turns_at.map(|at| at.saturating_sub(now)))
    }

    fn close(&mut self, _: Millis) -> Vec<Effect> {
        self.effects.cancel_all();
        self.effects.take()
    }
}

impl TrainerController {
    pub fn new(activity: Activity, sitting: Sitting, now: Millis) -> (Self, Vec<Effect>) {
        let Sitting { attempts, mistakes, unix_ms, seed, device, lang } = sitting;
        // A clock that was set back must not put new attempts before old ones.
        let unix_ms = unix_ms.max(attempts.last().map_or(0, |last| last.unix_ms + 1));
        let mut controller = Self {
            run: Run::new(attempts, mistakes, device, seed),
            stage: Stage::Loading,
            examples: VecDeque::new(),
            upcoming: None,
            pages: Pager::default(),
            turns_at: None,
            deadline: None,
            missed: VecDeque::new(),
            held: None,
            epoch: (now, unix_ms),
            device,
            lang,
            effects: Effects::default(),
        };
        controller.begin(activity, now);
        let effects = controller.effects.take();
        (controller, effects)
    }

    /// Like [`TrainerController::new`], but it goes on from `bookmark`.
    pub fn resume(
        activity: Activity,
        sitting: Sitting,
        bookmark: Bookmark,
        now: Millis,
    ) -> (Self, Vec<Effect>) {
        let (mut controller, mut effects) = Self::new(activity, sitting, now);
        let Bookmark { standing, exercise, examples, rush_ends_unix_ms, missed } = bookmark;
        controller.effects.cancel_all();
        controller.run.resume(standing);
        (controller.examples, controller.missed) = (examples.into(), missed.into());
        controller.stage = Stage::Loading;
        match (
            rush_ends_unix_ms.map(|end| end.saturating_sub(controller.epoch.1).min(RUSH_MS)),
            exercise,
        ) {
            (Some(0), _) => controller.end(),
            (left_ms, exercise) => {
                controller.deadline = left_ms.map(|left| now + left);
                match exercise {
                    Some(exercise) => controller.pose(exercise, now),
                    None => controller.ask(now),
                }
            }
        }
        effects.extend(controller.effects.take());
        (controller, effects)
    }

    /// The activity to come back to, and the place in it unless that is its beginning.
    pub fn bookmark(&self) -> (Activity, Option<Bookmark>) {
        let is_midway = match (self.run.activity, &self.stage) {
            (_, Stage::Countdown { .. } | Stage::Over) => false,
            (Activity::Lesson(_), Stage::Showing { .. }) => self.run.finished_lesson().is_none(),
            (Activity::Flash(_), _) => self.run.answered() > 0 || self.is_asking(),
            _ => self.is_asking() || self.deadline.is_some(),
        };
        let bookmark = is_midway.then(|| Bookmark {
            standing: self
                .run
                .standing(self.upcoming.is_some() || self.effects.is_running(JobKind::Puzzle)),
            exercise: self.exercise().filter(|it| it.is_asking()).cloned(),
            examples: self.examples.iter().cloned().collect(),
            rush_ends_unix_ms: self
                .deadline
                .map(|end| self.epoch.1 + end.saturating_sub(self.epoch.0)),
            missed: self.missed.iter().cloned().collect(),
        });
        (self.run.next_lesson().map_or(self.run.activity, Activity::Lesson), bookmark)
    }

    pub fn rating(&self) -> u16 {
        self.run.rating.value()
    }

    /// The stored attempts at exercises, and then those of this sitting.
    pub fn attempts(&self) -> &[Attempt] {
        &self.run.attempts
    }

    fn exercise(&self) -> Option<&Exercise> {
        if let Stage::Showing { exercise, .. } = &self.stage { Some(exercise) } else { None }
    }

    fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        if let Stage::Showing { exercise, .. } = &mut self.stage { Some(exercise) } else { None }
    }

    fn is_asking(&self) -> bool {
        self.exercise().is_some_and(Exercise::is_asking)
    }

    fn begin(&mut self, activity: Activity, now: Millis) {
        self.effects.cancel_all();
        self.run.begin(activity, self.unix_ms(now));
        (self.stage, self.upcoming, self.pages) = (Stage::Loading, None, Pager::default());
        self.missed.clear();
        match activity {
            Activity::Lesson(_) if self.device.is_program() => self.ask(now),
            Activity::Lesson(Technique::Basic) if self.run.solved == 0 => {
                self.pose(Exercise::FirstGame(FirstGame::new()), now);
            }
            Activity::Lesson(technique) if technique != Technique::Basic => {
                self.effects.run(LessonRequest { technique, lang: self.lang }, Reply::Lesson);
            }
            Activity::Rush | Activity::Flash(_) if self.device.is_live() => {
                self.stage = Stage::Countdown { until: now + COUNTDOWN_MS };
                self.request_next();
            }
            _ => self.ask(now),
        }
    }

    fn tick(&mut self, now: Millis) {
        if matches!(self.stage, Stage::Countdown { until } if until <= now) {
            self.ask(now);
        } else if self.turns_at.take_if(|at| *at <= now).is_some() {
            self.turn(Pager::forward);
            self.turns_at = self.pages.has_more().then_some(now + LINE_CLICK_MS);
        }
    }

    fn press(&mut self, button: Button, now: Millis) {
        let is_offered = self.buttons().iter().any(|(offered, _)| *offered == button);
        let is_answered = self.exercise().is_some_and(|exercise| !exercise.is_asking());
        match button {
            Button::Continue if self.effects.is_running(JobKind::Feedback) => {}
            Button::Continue if is_answered && !is_offered => self.go_on(now),
            _ if !is_offered => {}
            Button::Continue => self.turn(Pager::forward),
            Button::Back => self.turn(Pager::back),
            Button::Why if self.pages.page().is_some() => self.play_line(now),
            Button::Why => self.turn(Pager::forward),
            Button::Hint => self.hint(),
            Button::GiveUp => self.give_up(now),
            Button::Next => self.go_on(now),
            Button::Again => match self.exercise() {
                Some(Exercise::Clearing(task)) => {
                    self.pose(
                        Exercise::Clearing(ClearingTask::new(task.clearing.clone(), true)),
                        now,
                    );
                }
                _ => self.begin(self.run.activity, now),
            },
        }
    }

    /// The board follows the pages of a best line.
    fn turn(&mut self, turn: fn(&mut Pager)) {
        turn(&mut self.pages);
        self.turns_at = None;
        let (number, _) = self.pages.progress();
        if let Some(Exercise::Clearing(task)) = self.exercise_mut() {
            task.show_line_to(number.saturating_sub(1));
        }
    }

    fn play_line(&mut self, now: Millis) {
        self.pages.close();
        self.turn(Pager::forward);
        self.turns_at = self.device.is_live().then_some(now + LINE_CLICK_MS);
    }

    fn go_on(&mut self, now: Millis) {
        if let Some((puzzle, cell)) = self.missed.pop_front() {
            self.show(Exercise::Puzzle(Box::new(puzzle.into())), now);
            return self.explain(Answer { cell, correct: false });
        }
        match self.run.finished_lesson() {
            _ if self.run.activity == Activity::Rush => self.end(),
            Some(_) => match self.run.next_lesson() {
                Some(lesson) => self.begin(Activity::Lesson(lesson), now),
                None => self.end(),
            },
            None => self.ask(now),
        }
    }

    /// Puts the next exercise on the board, or waits for it.
    fn ask(&mut self, now: Millis) {
        self.effects.cancel(JobKind::Feedback);
        let example = self.examples.pop_front().map(|it| Exercise::Puzzle(Box::new(it.into())));
        if let Some(exercise) = example.or_else(|| self.upcoming.take()) {
            return self.pose(exercise, now);
        }
        (self.stage, self.pages, self.turns_at) = (Stage::Loading, Pager::default(), None);
        if !self.request_next() {
            self.end();
        }
    }

    fn pose(&mut self, exercise: Exercise, now: Millis) {
        self.show(exercise, now);
        self.say_task();
        if self.run.activity == Activity::Rush {
            self.deadline.get_or_insert(now + RUSH_MS);
        }
        self.request_next();
    }

    fn show(&mut self, exercise: Exercise, now: Millis) {
        let play = Box::new(Play::new(Game::unlaid(exercise.position().spec())));
        (self.stage, self.turns_at) = (Stage::Showing { exercise, since: now, play }, None);
    }

    /// Returns whether there is a next exercise.
    fn request_next(&mut self) -> bool {
        if self.upcoming.is_some() || self.effects.is_running(JobKind::Puzzle) {
            return true;
        }
        if self.run.activity == Activity::FewestClicks {
            self.effects.run(ClearingRequest { seed: self.run.seed() }, Reply::Clearing);
            return true;
        }
        let current: Option<PuzzleId> = self.exercise().map(|exercise| exercise.scene().0);
        self.run.request(current).map(|request| self.effects.run(request, Reply::Puzzle)).is_some()
    }

    fn say_task(&mut self) {
        let pages = match self.exercise() {
            Some(Exercise::FirstGame(game)) => Vec::from_iter(game.page(self.device, self.lang)),
            Some(Exercise::Puzzle(solving)) => Vec::from_iter(solving.page(self.lang)),
            Some(Exercise::Clearing(task)) => task.pages(self.lang),
            None => Vec::new(),
        };
        self.say(pages);
    }

    fn say(&mut self, pages: Vec<HintPage>) {
        self.pages = Pager::new(pages);
        self.pages.forward();
    }

    fn open(&mut self, cell: Cell, now: Millis) {
        match self.exercise_mut() {
            Some(Exercise::FirstGame(game)) => game.act(cell, false),
            Some(Exercise::Clearing(task)) => task.tap(cell),
            Some(Exercise::Puzzle(solving)) => {
                if let Some(answer) = solving.open(cell) {
                    return self.answer(answer, now);
                }
            }
            None => {}
        }
        self.after_move(now);
    }

    fn toggle_flag(&mut self, cell: Cell) {
        let Some(exercise) = self.exercise_mut() else { return };
        let Some(mark) = exercise.toggled_mark(cell) else { return };
        match exercise {
            Exercise::FirstGame(game) => game.act(cell, true),
            Exercise::Puzzle(solving) => solving.position.set(cell, Tile::Closed(mark)),
            Exercise::Clearing(task) => task.click(Move::Mark(cell, mark)),
        }
        self.say_task();
    }

    /// Stores a first game that is now won, or a region that is now over.
    fn after_move(&mut self, now: Millis) {
        self.say_task();
        match self.exercise().filter(|exercise| !exercise.is_asking()) {
            Some(Exercise::FirstGame(_)) => {
                self.store(now, |attempt| Attempt { correct: true, ..attempt })
            }
            Some(Exercise::Clearing(task)) => {
                let clicks = task.count();
                let correct = clicks.is_some_and(|clicks| clicks.made <= clicks.best);
                if !task.is_retry {
                    self.store(now, |attempt| Attempt { correct, clicks, ..attempt });
                }
                self.play_line(now);
            }
            _ => {}
        }
    }

    fn hint(&mut self) {
        match self.exercise_mut() {
            Some(Exercise::FirstGame(game)) => game.shows_hint = true,
            Some(Exercise::Puzzle(solving)) => (solving.hinted, solving.shows_hint) = (true, true),
            _ => {}
        }
        self.say_task();
    }

    fn give_up(&mut self, now: Millis) {
        match self.exercise_mut() {
            Some(Exercise::Clearing(task)) => {
                task.give_up();
                self.after_move(now);
            }
            _ => self.answer(Answer { cell: None, correct: false }, now),
        }
    }

    fn store(&mut self, now: Millis, complete: impl FnOnce(Attempt) -> Attempt) {
        let Stage::Showing { exercise, since, .. } = &self.stage else { return };
        let activity = self.run.activity;
        let attempt = complete(Attempt {
            began_unix_ms: self.run.began_unix_ms,
            time_ms: now.saturating_sub(*since),
            daily: if let Activity::Daily(date) = activity { Some(date) } else { None },
            ..Attempt::new(activity.kind(), exercise.scene().0, Technique::Basic, self.unix_ms(now))
        });
        self.effects.push(Effect::Save(Change::Attempt(attempt)));
        self.run.add(attempt);
    }

    fn answer(&mut self, answer: Answer, now: Millis) {
        let Some(Exercise::Puzzle(solving)) = self.exercise_mut() else { return };
        let Solving { puzzle, technique, hinted, lesson, .. } = (**solving).clone();
        if let Some((_, explanation)) = lesson {
            solving.answer = Some(answer);
            return self.say(explanation);
        }
        let (Answer { cell, correct }, puzzle_rating) = (answer, puzzle.rating);
        // A miss counts against the move that was missed.
        let technique = if correct { technique } else { puzzle.technique };
        self.store(now, |attempt| Attempt { technique, puzzle_rating, correct, hinted, ..attempt });
        match &mut self.deadline {
            None if correct && matches!(self.run.activity, Activity::Flash(_)) => self.ask(now),
            None => self.explain(answer),
            Some(deadline) => {
                if !correct {
                    *deadline = deadline.saturating_sub(RUSH_PENALTY_MS);
                    self.missed.push_back((puzzle, cell));
                }
                match self.deadline.take_if(|deadline| *deadline <= now) {
                    Some(_) => self.end(),
                    None => self.ask(now),
                }
            }
        }
    }

    fn explain(&mut self, answer: Answer) {
        let lang = self.lang;
        let Some(Exercise::Puzzle(solving)) = self.exercise_mut() else { return };
        let Puzzle { position, place, win_chances, .. } = solving.puzzle.clone();
        (solving.answer, solving.position) = (Some(answer), position.clone());
        self.pages = Pager::default();
        let request =
            FeedbackRequest { view: position, cell: answer.cell, place, win_chances, lang };
        self.effects.run(request, Reply::Feedback);
    }

    fn take_feedback(&mut self, feedback: Feedback) {
        let Some(Exercise::Puzzle(solving)) = self.exercise() else { return };
        // After a right answer the proof waits to be asked for.
        let waits = solving.puzzle.depth.is_some() && solving.answer.is_some_and(|it| it.correct);
        self.say(feedback.pages);
        if waits {
            self.pages.close();
        }
    }

    fn end(&mut self) {
        self.effects.cancel_all();
        (self.stage, self.pages, self.turns_at) = (Stage::Over, Pager::default(), None);
    }

    /// Each attempt gets a time of its own, so that sorting by time keeps their order.
    fn unix_ms(&self, now: Millis) -> u64 {
        let after_last = self.run.attempts.last().map_or(0, |last| last.unix_ms + 1);
        after_last.max(self.epoch.1 + now.saturating_sub(self.epoch.0))
    }
}
