//! The game being played.

mod coach;
mod keys;
mod mouse;
mod scene;

use std::time::{Duration, Instant};

use saolei_core::{Cell, Input, Status};

use super::{Action, Gesture, Screen, Shared};
use crate::context;
use crate::i18n::{names, t};
use crate::midend::{Response, Rules, Ruling, Session};
use crate::report::{Line, Tone};
use crate::store::Journal;
use crate::tui::canvas::Canvas;
use crate::tui::job::Slot;
use crate::tui::stage::Viewport;
use coach::Coach;

/// How long a click may wait for the solver before the screen says so. Input that comes
/// meanwhile keeps its turn; after that it is dropped, since it was aimed at an unseen board.
const PATIENCE: Duration = Duration::from_millis(100);

pub struct GameScreen {
    session: Session,
    journal: Journal,
    coach: Coach,
    viewport: Viewport,
    cursor: Cell,
    flag_mode: bool,
    /// The solver's work for the last click, while `waiting` says that there is some.
    ruling: Slot<Ruling>,
    waiting: Option<Waiting>,
    /// Said until the next move.
    notices: Vec<Line>,
    /// How things stood when another screen was opened over this one.
    covered: Option<Covered>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Waiting {
    ForBoard,
    ForRescue,
}

#[derive(Clone, Copy)]
struct Covered {
    was_paused: bool,
    next_rules: Rules,
}

impl GameScreen {
    pub fn new(
        session: Session,
        journal: Journal,
        cursor: Option<Cell>,
        shared: &Shared,
        now: Instant,
    ) -> Self {
        let mut screen = Self {
            cursor: session.view().size().centre(),
            session,
            journal,
            coach: Coach::new(&shared.waker),
            viewport: Viewport::default(),
            flag_mode: false,
            ruling: Slot::new(&shared.waker),
            waiting: None,
            notices: Vec::new(),
            covered: None,
        };
        screen.begin(cursor, shared, now);
        screen
    }

    /// Says what there is to say at launch.
    pub fn greet(&mut self, shared: &Shared) {
        self.notices
            .extend(shared.context.settings_warning.clone().map(|text| Tone::Bad.line(text)));
        self.notices.extend(
            self.session.is_touched().then(|| Tone::Faint.line(t!(shared.lang(), "resumed"))),
        );
    }

    pub fn prepare_journal(&mut self, shared: &Shared) {
        self.journal.prepare();
        self.save(shared);
    }

    /// Puts `session` in the place of the present game, which is abandoned if under way.
    pub fn replace(&mut self, mut session: Session, shared: &Shared, now: Instant) {
        self.finish_waiting(shared);
        self.coach.finish_verdict(&mut self.journal);
        self.journal.abandon(&mut self.session, now);
        self.journal.begin(&mut session);
        let cursor = (session.view().size() == self.session.view().size()).then_some(self.cursor);
        (self.session, self.coach) = (session, Coach::new(&shared.waker));
        (self.notices, self.covered) = (Vec::new(), None);
        self.begin(cursor, shared, now);
    }

    /// Turns to a practice game. Looking through old games must not cost the one under way, so
    /// that one is left for the next launch.
    pub fn set_aside_for(&mut self, session: Session, shared: &Shared, now: Instant) {
        let was_under_way = self.session.status() == Status::Playing;
        if was_under_way {
            self.journal.release();
        }
        self.replace(session, shared, now);
        self.notices
            .extend(was_under_way.then(|| Tone::Plain.line(t!(shared.lang(), "set-aside"))));
    }

    /// Stops the clock, because the board is going out of sight.
    pub fn cover(&mut self, shared: &Shared, now: Instant) {
        self.finish_waiting(shared);
        self.coach.finish_verdict(&mut self.journal);
        self.covered = Some(Covered {
            was_paused: self.session.is_paused(),
            next_rules: shared.settings().rules(),
        });
        self.session.pause(now);
        self.save(shared);
    }

    pub fn uncover(&mut self, shared: &Shared, now: Instant) {
        let Some(covered) = self.covered.take() else { return };
        if !covered.was_paused {
            self.session.unpause(now);
        }
        self.session.set_question_marks(shared.settings().question_marks, now);
        // The language may have changed.
        self.coach.forget_hint();
        if covered.next_rules != shared.settings().rules() {
            match self.session.status() {
                Status::Playing => {
                    self.notices = vec![Tone::Plain.line(t!(shared.lang(), "rules-from-next-game"))]
                }
                _ => self.replace(new_session(shared, now), shared, now),
            }
        }
    }

    fn begin(&mut self, cursor: Option<Cell>, shared: &Shared, now: Instant) {
        let (session, settings) = (&mut self.session, shared.settings());
        let rules = session.header().rules;
        session.set_question_marks(settings.question_marks, now);
        let cursor = session.marked_start().or(session.play().pointer()).or(cursor);
        self.move_cursor(cursor.unwrap_or(rules.spec.size().centre()));
        self.save(shared);
    }

    fn move_cursor(&mut self, to: Cell) {
        self.cursor = to;
        self.viewport.reveal(to);
    }

    fn save(&mut self, shared: &Shared) {
        self.journal.save(&self.session);
        self.notices
            .extend(self.journal.take_warning(shared.lang()).map(|text| Tone::Bad.line(text)));
    }

    fn input(&mut self, input: Input, shared: &Shared, now: Instant) {
        let opened = self.session.view().opened();
        let response = self.session.input(input, now);
        self.respond(response, opened, shared);
    }

    fn settle(&mut self, ruling: Ruling, shared: &Shared) {
        self.waiting = None;
        let opened = self.session.view().opened();
        let response = self.session.settle(ruling, Instant::now());
        self.respond(response, opened, shared);
    }

    /// `opened` is how many cells were open before the input.
    fn respond(&mut self, response: Response, opened: usize, shared: &Shared) {
        let lang = shared.lang();
        match response {
            Response::Wait(task) => {
                self.waiting = Some(if task.may_be_cancelled() {
                    Waiting::ForBoard
                } else {
                    Waiting::ForRescue
                });
                self.ruling.request(|cancelled| task.run(cancelled));
                if let Some(ruling) = self.ruling.wait(PATIENCE) {
                    self.settle(ruling, shared);
                }
                return;
            }
            // A warning shown at a press would be cleared by its release, so it waits for a move.
            Response::Unchanged => return self.journal.save(&self.session),
            Response::Changed => self.notices.clear(),
            Response::Unprotected => {
                self.notices = vec![Tone::Bad.line(t!(lang, "fair-cannot-protect"))]
            }
            Response::Refused(error) => {
                self.notices =
                    vec![Tone::Bad.line(names::refusal(&error, self.session.view().spec(), lang))];
            }
        }
        self.save(shared);
        if self.session.status().is_over() || self.session.view().opened() > opened {
            self.coach.position_changed(&self.session);
        }
    }

    /// Gives up a search for a board. A click on a mine has been made, and is seen through.
    fn finish_waiting(&mut self, shared: &Shared) {
        if self.waiting.take() == Some(Waiting::ForRescue) {
            while self.ruling.is_busy() {
                if let Some(ruling) = self.ruling.wait(PATIENCE) {
                    self.settle(ruling, shared);
                }
            }
        }
        self.ruling.cancel();
    }
}

fn new_session(shared: &Shared, now: Instant) -> Session {
    Session::unlaid(shared.settings().rules(), context::invent_seed(), now)
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, now: Instant) {
        self.draw_scene(canvas, now);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Instant) -> Option<Action> {
        if let Some((down, across)) = gesture.wheel() {
            self.viewport.scroll(down, across);
            self.cursor = self.viewport.nearest(self.cursor);
            return None;
        }
        match gesture {
            Gesture::Key(code) => return self.key(code, shared, now),
            Gesture::Mouse(mouse) if self.waiting.is_none() => self.mouse(mouse, shared, now),
            Gesture::Mouse(_) | Gesture::Pick(..) => {}
        }
        None
    }

    fn tick(&mut self, shared: &mut Shared, _: Instant) -> Option<Action> {
        if let Some(ruling) = self.ruling.poll() {
            self.settle(ruling, shared);
        }
        if let Some(subject) = self.coach.collect(&mut self.journal) {
            self.viewport.reveal(subject);
        }
        None
    }

    fn next_tick(&self, now: Instant) -> Option<Duration> {
        let is_running = self.session.status() == Status::Playing && !self.session.is_paused();
        is_running.then(|| Duration::from_millis(1000 - self.session.time_ms(now) % 1000))
    }
}
