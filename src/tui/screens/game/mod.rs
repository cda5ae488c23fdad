//! The game being played.

mod keys;
mod mouse;
mod pace;
mod result;
mod scene;
mod wave;

use saolei_app::Millis;
use saolei_app::controller::{Controller, Effect};
use saolei_app::jobs::{JobId, Reply};
use saolei_app::play::{GameController, Ignored, Intent, Session};
use saolei_app::preferences::{Flagging, Motion, Preferences};
use saolei_app::setup::Setup;
use saolei_app::text::explain::HintPage;
use saolei_app::text::t;
use saolei_core::Cell;
use saolei_records::Rules;

use self::wave::Wave;
use super::{Action, Gesture, Screen};
use crate::context;
use crate::report::{Line, Tone};
use crate::store::SaveStatus;
use crate::tui::canvas::Canvas;
use crate::tui::double_press::LiveBoard;
use crate::tui::shared::Shared;
use crate::tui::stage::Viewport;
use crate::tui::theme;

pub struct GameScreen {
    controller: GameController,
    viewport: Viewport,
    cursor: Cell,
    flag_mode: bool,
    /// This is the first game ever, so the course is offered until its first move.
    offers_course: bool,
    /// What the terminal itself has to say, about files. It is shown until the next move.
    messages: Vec<Line>,
    has_said_records_are_off: bool,
    /// How things stood when another screen was opened over this one.
    hidden: Option<Hidden>,
    wave: Option<Wave>,
    /// Nothing of today's dailies has been tried yet.
    is_day_new: bool,
}

#[derive(Clone, Copy)]
struct Hidden {
    was_paused: bool,
    next_rules: Rules,
}

fn preferences(shared: &Shared) -> Preferences {
    shared.settings().preferences(shared.lang())
}

impl GameScreen {
    pub fn new(session: Session, cursor: Option<Cell>, shared: &mut Shared, now: Millis) -> Self {
        let offers_course = shared.journal.is_new() && !session.is_touched();
        let (controller, effects) = GameController::new(session, preferences(shared), now);
        shared.perform(effects);
        let mut screen = Self {
            controller,
            viewport: Viewport::default(),
            cursor: Cell::new(0, 0),
            flag_mode: false,
            offers_course,
            messages: shared
                .context
                .settings_warning()
                .map(|text| Tone::Bad.line(text))
                .into_iter()
                .collect(),
            has_said_records_are_off: false,
            hidden: None,
            wave: None,
            is_day_new: false,
        };
        screen.place_cursor(cursor);
        screen
    }

    /// Looks whether there is a day of dailies that the player has not begun.
    pub fn look_at_calendar(&mut self, shared: &Shared) {
        self.is_day_new = !shared.journal.has_tried(context::today());
    }

    pub fn has_attempt_at(&self, setup: &Setup) -> bool {
        self.controller.has_attempt_at(setup)
    }

    /// Stops the clock, because the board is going out of sight.
    pub fn hide(&mut self, shared: &mut Shared, now: Millis) {
        let was_paused = self.controller.session().is_paused();
        self.hidden = Some(Hidden { was_paused, next_rules: shared.settings().rules() });
        self.send(Intent::Pause, shared, now);
    }

    /// Goes on, with any settings that were changed meanwhile.
    pub fn show(&mut self, shared: &mut Shared, now: Millis) {
        let Some(hidden) = self.hidden.take() else { return };
        self.take_settings(shared, now);
        self.look_at_calendar(shared);
        if !hidden.was_paused {
            self.send(Intent::Unpause, shared, now);
        }
        let rules = shared.settings().rules();
        if hidden.next_rules != rules {
            self.send(Intent::ChangeRules { rules, seed: context::invent_seed() }, shared, now);
        }
    }

    /// Sends an intent that brings another game, perhaps from a screen that lay over this one.
    pub fn replace(&mut self, intent: Intent, shared: &mut Shared, now: Millis) {
        self.hidden = None;
        self.take_settings(shared, now);
        self.send(intent, shared, now);
    }

    fn take_settings(&mut self, shared: &mut Shared, now: Millis) {
        self.flag_mode &= shared.settings().flags != Flagging::Off;
        self.send(Intent::SetPreferences(preferences(shared)), shared, now);
    }

    pub fn hear_from_journal(&mut self, shared: &mut Shared, now: Millis) {
        for receipt in shared.journal.take_receipts() {
            self.send(Intent::Receipt(receipt), shared, now);
        }
        if matches!(shared.journal.status(), SaveStatus::Off(_))
            && !std::mem::replace(&mut self.has_said_records_are_off, true)
        {
            self.messages
                .extend(shared.journal.warning(shared.lang()).map(|text| Tone::Bad.line(text)));
        }
    }

    fn send(&mut self, intent: Intent, shared: &mut Shared, now: Millis) {
        self.update(shared, now, |controller| controller.handle(intent, now));
    }

    /// Lets `act` change the game, carries out the effects, and keeps what matters in sight.
    fn update(
        &mut self,
        shared: &mut Shared,
        now: Millis,
        act: impl FnOnce(&mut GameController) -> Vec<Effect>,
    ) {
        let progress = |controller: &GameController| {
            let view = controller.session().view();
            (view.opened(), view.flags(), controller.session().status())
        };
        let corners = |controller: &GameController| {
            controller.view(now).hint.page().and_then(HintPage::corners)
        };
        let (key, size) = (self.controller.key(), self.controller.session().view().size());
        let (old_progress, old_corners) = (progress(&self.controller), corners(&self.controller));
        let old_cue = self.controller.view(now).cue;
        shared.perform(act(&mut self.controller));

        let cue = self.controller.view(now).cue;
        if cue != old_cue {
            let moves =
                shared.settings().motion == Motion::Animated && theme::needs_colour(shared.theme);
            self.wave = cue.filter(|_| moves).and_then(|cue| Wave::after(cue, now));
            self.is_day_new &= self.controller.session().header().daily.is_none();
        }
        if key != self.controller.key() {
            self.place_cursor(
                (size == self.controller.session().view().size()).then_some(self.cursor),
            );
        }
        if key != self.controller.key() || old_progress != progress(&self.controller) {
            self.messages.clear();
            self.offers_course = false;
        }
        let view = self.controller.view(now);
        if let Some(shown) = view.hint.page().filter(|_| corners(&self.controller) != old_corners) {
            self.viewport.reveal_page(shown);
        }
        if view.ignored == Some(Ignored::Example) {
            self.messages = vec![Tone::Plain.line(t!(shared.lang(), "example-how"))];
        }
    }

    /// Puts the cursor where a game begins or goes on; `wanted` is for one that names no place.
    fn place_cursor(&mut self, wanted: Option<Cell>) {
        let session = self.controller.session();
        let cursor = session.marked_start().or(session.play().pointer()).or(wanted);
        self.move_cursor(cursor.unwrap_or(session.view().size().centre()));
    }

    fn move_cursor(&mut self, to: Cell) {
        self.cursor = to;
        self.viewport.reveal(to);
    }
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        self.draw_scene(canvas, shared, now);
        let board = self.controller.view(now).board;
        if let Some(wave) = self.wave.filter(|_| !board.is_hidden) {
            wave.draw(canvas, &self.viewport, &board, now);
        }
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        if let Some((down, across)) = gesture.wheel() {
            self.viewport.scroll(down, across);
            self.cursor = self.viewport.nearest(self.cursor);
            return None;
        }
        match gesture {
            Gesture::Key(code) => return self.key(code, shared, now),
            Gesture::Mouse(mouse) => self.mouse(mouse, shared, now),
            Gesture::Pick(..) => {}
        }
        None
    }

    fn live_board(&self, _: Millis) -> Option<LiveBoard> {
        (!self.controller.session().is_paused()).then_some(LiveBoard::Game)
    }

    fn awaits(&self, id: JobId) -> bool {
        self.controller.awaits(id)
    }

    fn job_done(&mut self, id: JobId, reply: Reply, shared: &mut Shared, now: Millis) {
        self.update(shared, now, |controller| controller.job_done(id, reply, now));
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.controller
            .next_tick(now)
            .into_iter()
            .chain(self.wave.and_then(|wave| wave.next_tick(now)))
            .min()
    }

    fn close(&mut self, shared: &mut Shared, now: Millis) {
        shared.perform(self.controller.close(now));
    }
}
