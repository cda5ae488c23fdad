//! The state machine of the trainer: a lesson's pages, a puzzle, its answer, and the next.

use std::collections::VecDeque;

use saolei_core::{Cell, Game, Mark, Play, Tile, View};
use saolei_records::{Attempt, Change, PuzzleId};

use super::activity::Activity;
use super::bookmark::Bookmark;
use super::run::Run;
use super::view::{Button, Mood, TrainerView};
use crate::Millis;
use crate::board::{BoardView, Pager};
use crate::controller::{Controller, Effect, Effects};
use crate::jobs::feedback::{Feedback, FeedbackRequest};
use crate::jobs::lesson::LessonRequest;
use crate::jobs::mistake::Mistake;
use crate::jobs::puzzle::Puzzle;
use crate::jobs::{JobId, JobKind, Reply};
use crate::text::explain::HintPage;
use crate::text::{Lang, names, t};

const RUSH_MS: Millis = 3 * 60 * 1000;
const RUSH_PENALTY_MS: Millis = 10_000;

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
    pub lang: Lang,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Answer with this cell.
    Open(Cell),
    /// Set or remove a flag, as an aid to thinking.
    ToggleFlag(Cell),
    /// Show what `ToggleFlag` would make of this cell; `None` to stop.
    PreviewFlag(Option<Cell>),
    Press(Button),
    /// Time has passed in a rush.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Loading,
    /// A lesson's pages, on its example.
    Teaching,
    Asking {
        since: Millis,
    },
    /// Without a cell, the player gave up.
    Answered {
        cell: Option<Cell>,
        correct: bool,
    },
    Over,
}

/// The puzzle on the board.
#[derive(Debug)]
struct Shown {
    puzzle: Puzzle,
    /// With the player's own flags.
    position: View,
    /// A puzzle has no layout, so its board is that of a game that never begins.
    play: Play,
}

/// The replies to its jobs.
#[derive(Debug)]
enum Answer {
    Puzzle(Option<Puzzle>),
    Lesson(Option<(Puzzle, Vec<HintPage>)>),
    Feedback(Option<Feedback>),
}

#[derive(Debug)]
pub struct TrainerController {
    run: Run,
    phase: Phase,
    shown: Option<Shown>,
    /// The next puzzle, made while the player thinks.
    upcoming: Option<Puzzle>,
    pages: Pager,
    /// When the rush ends, while one is on.
    deadline: Option<Millis>,
    /// A rush does not stop for wrong answers, so they are explained after it.
    missed: VecDeque<(Puzzle, Option<Cell>)>,
    /// The answer before this one was wrong, and cost time.
    is_penalised: bool,
    held: Option<Cell>,
    /// A moment on the front end's clock, and the time of day then.
    epoch: (Millis, u64),
    lang: Lang,
    effects: Effects<Answer>,
}

impl Controller for TrainerController {
    type Intent = Intent;
    type View<'a> = TrainerView<'a>;

    fn handle(&mut self, intent: Intent, now: Millis) -> Vec<Effect> {
        if self.deadline.take_if(|deadline| *deadline <= now).is_some() {
            self.end();
            return self.effects.take();
        }
        let tile = |cell| self.shown.as_ref().and_then(|shown| shown.position.tile(cell));
        match (intent, self.phase) {
            (Intent::Open(cell), Phase::Asking { since }) if tile(cell) == Some(Tile::BLANK) => {
                self.answer(Some(cell), since, now);
            }
            (Intent::Press(Button::GiveUp), Phase::Asking { since }) => {
                self.answer(None, since, now)
            }
            (Intent::ToggleFlag(cell), _) => self.toggle_flag(cell),
            (Intent::PreviewFlag(cell), _) => self.held = cell,
            (Intent::Press(button), _) => self.press(button, now),
            _ => {}
        }
        self.effects.take()
    }

    fn awaits(&self, id: JobId) -> bool {
        self.effects.awaits(id)
    }

    fn job_done(&mut self, id: JobId, reply: Reply, now: Millis) -> Vec<Effect> {
        let Some(answer) = self.effects.accept(id, reply) else { return Vec::new() };
        match answer {
            Answer::Puzzle(puzzle) => {
                self.upcoming = puzzle;
                match (self.phase, &self.upcoming) {
                    (Phase::Loading, Some(_)) => self.ask(now),
                    (Phase::Loading, None) => self.end(),
                    _ => {}
                }
            }
            Answer::Lesson(Some((example, pages))) => {
                self.show(example);
                self.pages = Pager::new(pages);
                self.pages.forward();
            }
            Answer::Feedback(Some(feedback)) => {
                self.pages = Pager::new(feedback.pages);
                let is_guess = self.shown.as_ref().is_some_and(|s| s.puzzle.depth.is_none());
                // After a right answer the proof waits to be asked for.
                if is_guess || !matches!(self.phase, Phase::Answered { correct: true, .. }) {
                    self.pages.forward();
                }
            }
            Answer::Lesson(None) | Answer::Feedback(None) => {}
        }
        self.effects.take()
    }

    fn view(&self, now: Millis) -> TrainerView<'_> {
        let (lang, is_answered) = (self.lang, matches!(self.phase, Phase::Answered { .. }));
        let time_ms = self.deadline.map_or(0, |end| end.saturating_sub(now).next_multiple_of(1000));
        let board = self.shown.as_ref().map(|Shown { position, play, .. }| BoardView {
            position,
            time_ms,
            has_clock: self.deadline.is_some(),
            page: self.pages.page(),
            held: self.held.and_then(|cell| Some((cell, self.toggled_mark(cell)?))),
            start: match self.phase {
                Phase::Answered { cell, correct: true } if self.pages.page().is_none() => cell,
                _ => None,
            },
            ..BoardView::of(play)
        });
        let (headline, mood) = self.headline();
        let is_waiting = self.phase == Phase::Loading || self.effects.is_running(JobKind::Feedback);
        TrainerView {
            title: self.run.title(lang),
            status: self.run.status(is_answered, lang),
            puzzle: self.shown.as_ref().map(|shown| &shown.puzzle),
            board,
            is_asking: matches!(self.phase, Phase::Asking { .. }),
            is_waiting,
            is_over: self.phase == Phase::Over && self.missed.is_empty(),
            headline,
            mood,
            pages: &self.pages,
            buttons: self.buttons(),
        }
    }

    /// How long until the clock of a rush shows another second.
    fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.deadline.map(|deadline| deadline.saturating_sub(now).saturating_sub(1) % 1000 + 1)
    }

    fn close(&mut self, _: Millis) -> Vec<Effect> {
        self.effects.cancel_all();
        self.effects.take()
    }
}

impl TrainerController {
    pub fn new(activity: Activity, sitting: Sitting, now: Millis) -> (Self, Vec<Effect>) {
        let Sitting { attempts, mistakes, unix_ms, seed, lang } = sitting;
        // A clock that was set back must not put new attempts before old ones.
        let unix_ms = unix_ms.max(attempts.last().map_or(0, |last| last.unix_ms + 1));
        let mut controller = Self {
            run: Run::new(attempts, mistakes, seed),
            phase: Phase::Loading,
            shown: None,
            upcoming: None,
            pages: Pager::default(),
            deadline: None,
            missed: VecDeque::new(),
            is_penalised: false,
            held: None,
            epoch: (now, unix_ms),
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
        let Bookmark { standing, puzzle, rush_ends_unix_ms, missed } = bookmark;
        controller.effects.cancel_all();
        controller.run.resume(standing);
        (controller.upcoming, controller.missed) = (puzzle, missed.into());
        match rush_ends_unix_ms.map(|end| end.saturating_sub(controller.epoch.1).min(RUSH_MS)) {
            Some(0) => controller.end(),
            left_ms => {
                controller.deadline = left_ms.map(|left| now + left);
                controller.ask(now);
            }
        }
        effects.extend(controller.effects.take());
        (controller, effects)
    }

    /// The activity to come back to, and the place in it unless that is its beginning.
    pub fn bookmark(&self) -> (Activity, Option<Bookmark>) {
        let is_asking = matches!(self.phase, Phase::Asking { .. });
        let is_midway = match (self.run.activity, self.phase) {
            (Activity::Lesson(_), Phase::Teaching | Phase::Over) => false,
            (Activity::Lesson(_), _) => self.run.finished_lesson().is_none(),
            _ => is_asking || self.deadline.is_some(),
        };
        let bookmark = is_midway.then(|| Bookmark {
            standing: self.run.standing(),
            puzzle: self.shown.as_ref().filter(|_| is_asking).map(|shown| shown.puzzle.clone()),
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

    /// The stored attempts, and then those of this sitting.
    pub fn attempts(&self) -> &[Attempt] {
        &self.run.attempts
    }

    fn headline(&self) -> (String, Mood) {
        let lang = self.lang;
        match (self.phase, self.shown.as_ref().map(|shown| &shown.puzzle)) {
            (Phase::Over, _) => (self.run.farewell(lang), Mood::Plain),
            (Phase::Asking { .. }, _) if self.is_penalised => {
                (t!(lang, "ask-penalised"), Mood::Wrong)
            }
            (Phase::Asking { .. }, Some(puzzle)) => (self.run.question(puzzle, lang), Mood::Plain),
            (Phase::Answered { correct: true, .. }, _) if self.run.finished_lesson().is_some() => {
                (t!(lang, "result-lesson-done"), Mood::Right)
            }
            (Phase::Answered { cell, correct }, Some(puzzle)) => {
                let (name, rating) = (names::technique(puzzle.technique, lang), puzzle.rating);
                let about = t!(lang, "result-about", name = name, rating = rating);
                match (correct, cell) {
                    (true, _) => (t!(lang, "result-right", about = about), Mood::Right),
                    (false, Some(_)) => (t!(lang, "result-wrong", about = about), Mood::Wrong),
                    (false, None) => (about, Mood::Plain),
                }
            }
            _ => (String::new(), Mood::Plain),
        }
    }

    fn buttons(&self) -> Vec<(Button, String)> {
        let lang = self.lang;
        let next = match self.phase {
            Phase::Loading => return Vec::new(),
            Phase::Asking { .. } => return vec![(Button::GiveUp, t!(lang, "button-give-up"))],
            Phase::Over if self.missed.is_empty() => return Vec::new(),
            Phase::Over => t!(lang, "button-see-missed"),
            Phase::Teaching => t!(lang, "button-try"),
            Phase::Answered { .. } if self.run.finished_lesson().is_some() => {
                t!(lang, "button-next-lesson")
            }
            Phase::Answered { .. } => t!(lang, "button-next"),
        };
        let mut buttons = vec![(Button::Next, next)];
        match self.pages.progress() {
            (0, _) if self.phase == Phase::Over => {}
            (0, _) => buttons.push((Button::Why, t!(lang, "button-why"))),
            (number, all) => {
                if number < all {
                    buttons.insert(0, (Button::Continue, t!(lang, "key-continue")));
                }
                buttons.extend((number > 1).then(|| (Button::Back, t!(lang, "button-back"))));
            }
        }
        buttons
    }

    fn begin(&mut self, activity: Activity, now: Millis) {
        self.effects.cancel_all();
        self.run.begin(activity, self.unix_ms(now));
        (self.shown, self.upcoming, self.pages) = (None, None, Pager::default());
        let Activity::Lesson(technique) = activity else { return self.ask(now) };
        self.phase = Phase::Teaching;
        self.effects.run(LessonRequest { technique, lang: self.lang }, Answer::Lesson);
        self.prepare_next();
    }

    fn press(&mut self, button: Button, now: Millis) {
        let is_explaining = self.effects.is_running(JobKind::Feedback);
        match (button, self.phase) {
            (_, Phase::Loading | Phase::Asking { .. }) | (Button::GiveUp, _) => {}
            (Button::Back, _) if self.pages.progress().0 > 1 => self.pages.back(),
            (Button::Back, _) => {}
            (Button::Why, _) => self.pages.forward(),
            (Button::Continue, _) if is_explaining => {}
            (Button::Continue, _) if self.pages.page().is_some() && self.pages.has_more() => {
                self.pages.forward();
            }
            _ => self.go_on(now),
        }
    }

    fn go_on(&mut self, now: Millis) {
        if let Some((puzzle, cell)) = self.missed.pop_front() {
            self.show(puzzle);
            return self.explain(cell, false);
        }
        match self.run.finished_lesson() {
            _ if self.phase == Phase::Over || self.run.activity == Activity::Rush => self.end(),
            Some(_) => match self.run.next_lesson() {
                Some(lesson) => self.begin(Activity::Lesson(lesson), now),
                None => self.end(),
            },
            None => self.ask(now),
        }
    }

    /// Puts the next puzzle on the board, or waits for it.
    fn ask(&mut self, now: Millis) {
        self.effects.cancel(JobKind::Feedback);
        self.pages = Pager::default();
        let Some(puzzle) = self.upcoming.take() else {
            self.phase = Phase::Loading;
            if !self.effects.is_running(JobKind::Puzzle) && !self.request_puzzle(None) {
                self.end();
            }
            return;
        };
        self.show(puzzle);
        self.phase = Phase::Asking { since: now };
        if self.run.activity == Activity::Rush {
            self.deadline.get_or_insert(now + RUSH_MS);
        }
        self.prepare_next();
    }

    fn prepare_next(&mut self) {
        self.request_puzzle(self.shown.as_ref().map(|shown| shown.puzzle.id));
    }

    fn request_puzzle(&mut self, current: Option<PuzzleId>) -> bool {
        let request = self.run.request(current);
        request.map(|request| self.effects.run(request, Answer::Puzzle)).is_some()
    }

    fn show(&mut self, puzzle: Puzzle) {
        let play = Play::new(Game::unlaid(puzzle.position.spec()));
        self.shown = Some(Shown { position: puzzle.position.clone(), play, puzzle });
    }

    /// The puzzle's own flags stay, since they are part of it.
    fn toggled_mark(&self, cell: Cell) -> Option<Mark> {
        let Shown { puzzle, position, .. } = self.shown.as_ref()?;
        let is_asking = matches!(self.phase, Phase::Asking { .. });
        (is_asking && puzzle.position.tile(cell) == Some(Tile::BLANK))
            .then(|| if position.tile(cell) == Some(Tile::FLAG) { Mark::Blank } else { Mark::Flag })
    }

    fn toggle_flag(&mut self, cell: Cell) {
        if let (Some(mark), Some(shown)) = (self.toggled_mark(cell), &mut self.shown) {
            shown.position.set(cell, Tile::Closed(mark));
        }
    }

    fn answer(&mut self, cell: Option<Cell>, since: Millis, now: Millis) {
        let Some(Shown { puzzle, .. }) = self.shown.take() else { return };
        let correct = cell.is_some_and(|cell| puzzle.answers.contains(&cell));
        let attempt = Attempt {
            unix_ms: self.unix_ms(now),
            began_unix_ms: self.run.began_unix_ms,
            kind: self.run.activity.kind(),
            puzzle: puzzle.id,
            technique: puzzle.technique,
            puzzle_rating: puzzle.rating,
            correct,
            time_ms: now.saturating_sub(since),
            daily: if let Activity::Daily(date) = self.run.activity { Some(date) } else { None },
            began_on: None,
        };
        self.effects.push(Effect::Save(Change::Attempt(attempt)));
        self.run.add(attempt);
        self.show(puzzle.clone());
        let Some(deadline) = &mut self.deadline else { return self.explain(cell, correct) };
        self.is_penalised = !correct;
        if !correct {
            *deadline = deadline.saturating_sub(RUSH_PENALTY_MS);
            self.missed.push_back((puzzle, cell));
        }
        match self.deadline.take_if(|deadline| *deadline <= now) {
            Some(_) => self.end(),
            None => self.ask(now),
        }
    }

    fn explain(&mut self, cell: Option<Cell>, correct: bool) {
        let Some(Shown { puzzle, .. }) = &self.shown else { return };
        (self.phase, self.pages) = (Phase::Answered { cell, correct }, Pager::default());
        let (view, win_chances) = (puzzle.position.clone(), puzzle.win_chances.clone());
        let place = puzzle.place;
        self.effects.run(
            FeedbackRequest { view, cell, place, win_chances, lang: self.lang },
            Answer::Feedback,
        );
    }

    fn end(&mut self) {
        self.effects.cancel_all();
        (self.phase, self.shown, self.pages) = (Phase::Over, None, Pager::default());
    }

    /// Each attempt gets a time of its own, so that sorting by time keeps their order.
    fn unix_ms(&self, now: Millis) -> u64 {
        let after_last = self.run.attempts.last().map_or(0, |last| last.unix_ms + 1);
        after_last.max(self.epoch.1 + now.saturating_sub(self.epoch.0))
    }
}
