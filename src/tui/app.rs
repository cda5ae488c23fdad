//! The screens that are open, and which of them gets the player's input.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use saolei_app::Millis;
use saolei_app::play::{Intent, Session};
use saolei_app::preferences::{KeyAction, Theme};
use saolei_app::setup::Setup;
use saolei_app::study::Edited;
use saolei_app::train::Activity;
use saolei_core::Cell;
use saolei_records::Record;
use saolei_solver::Effort;
use saolei_solver::partial::Density;

use super::canvas::{Canvas, Hit};
use super::double_press::{DoublePress, Press};
use super::input::{Decoder, Input};
use super::screens::game::GameScreen;
use super::screens::race::RaceScreen;
use super::screens::study::StudyScreen;
use super::screens::train::{self, TrainMenu};
use super::screens::viewer::Viewer;
use super::screens::watch::{Boards, Watch};
use super::screens::{Action, Gesture, Screen};
use super::shared::Shared;
use super::wake::Waker;
use crate::context::{self, Context};
use crate::online::Entry;
use crate::store::{Journal, Unfinished};

/// How long the screen waits for a job before it says that it is waiting. Most jobs take less, and
/// then keys that were typed ahead find the answer there.
const JOB_WAIT: Duration = Duration::from_millis(100);

/// What the screen opens on.
pub enum Start {
    Game {
        session: Box<Session>,
        journal: Journal,
        cursor: Option<Cell>,
    },
    /// With a time on its clock to stop at.
    Replay(Box<Record>, Option<u64>),
    Study(Box<Edited>, Density),
    Train(Activity),
    Race(Box<Entry>),
    Watch {
        boards: Boards,
        effort: Effort,
        named_start: Option<Cell>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Repaint,
    Suspend,
    Quit,
}

pub struct App {
    shared: Shared,
    decoder: Decoder,
    double_press: DoublePress,
    /// `None` while a replay, a position, a race, the trainer or the automatic player is all that was asked for.
    game: Option<GameScreen>,
    /// What lies over the game, topmost last.
    overlays: Vec<Box<dyn Screen>>,
    /// What could be clicked in the last frame.
    hits: Vec<(Rect, Hit)>,
    /// Why the program is ending, where that is not the player's doing.
    failure: Option<anyhow::Error>,
}

impl App {
    pub fn new(
        start: Start,
        theme: Option<Theme>,
        context: Context,
        waker: Waker,
        now: Millis,
    ) -> Self {
        let journal = match &start {
            Start::Game { journal, .. } => journal.clone(),
            _ => Journal::new(context.records_folder.clone()),
        };
        let mut shared = Shared::new(context, theme, journal, waker);
        let (game, overlays): (_, Vec<Box<dyn Screen>>) = match start {
            Start::Game { session, cursor, .. } => {
                (Some(GameScreen::new(*session, cursor, &mut shared, now)), Vec::new())
            }
            Start::Replay(record, at_ms) => (
                None,
                vec![Box::new(Viewer::alone(*record, &mut shared, now).stopped_at(
                    at_ms,
                    &mut shared,
                    now,
                ))],
            ),
            Start::Study(position, density) => {
                (None, vec![Box::new(StudyScreen::alone(*position, density, &mut shared))])
            }
            Start::Train(activity) => {
                let menu = Box::new(TrainMenu::new(None, &shared).covered());
                (None, vec![menu, train::start(activity, &mut shared, now)])
            }
            Start::Race(entry) => (None, vec![Box::new(RaceScreen::new(*entry, &shared))]),
            Start::Watch { boards, effort, named_start } => {
                (None, vec![Box::new(Watch::new(boards, effort, named_start, &shared))])
            }
        };
        Self {
            shared,
            decoder: Decoder::default(),
            double_press: DoublePress::default(),
            game,
            overlays,
            hits: Vec::new(),
            failure: None,
        }
    }

    /// Makes the database now, so that neither the first frame nor the first move waits for it.
    pub fn after_first_frame(&mut self) {
        if let Some(game) = &mut self.game {
            self.shared.journal.prepare();
            game.look_at_calendar(&self.shared);
        }
    }

    /// Stops the game's clock and every job.
    pub fn quit(&mut self, now: Millis) {
        self.close_overlays(now);
        self.game.iter_mut().for_each(|game| game.close(&mut self.shared, now));
    }

    /// Stores any moves that still wait, and gives the error that ended the program, if one did.
    pub fn finish(self) -> anyhow::Result<()> {
        self.shared.journal.finish(self.shared.lang());
        self.failure.map_or(Ok(()), Err)
    }

    /// Does `wait` with the clock stopped.
    #[cfg(unix)]
    pub fn while_paused<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        let Some(game) = self.game.as_mut().filter(|_| self.overlays.is_empty()) else {
            return wait();
        };
        game.hide(&mut self.shared, context::now());
        let result = wait();
        game.show(&mut self.shared, context::now());
        result
    }

    pub fn handle(&mut self, event: Event, now: Millis) -> Flow {
        let Some(input) = self.decoder.decode(event) else { return Flow::Continue };
        if self.is_stray(&input, now) {
            return Flow::Continue;
        }
        let gesture = match input {
            Input::Quit => return Flow::Quit,
            Input::Key(KeyCode::Char('q' | 'Q'))
                if !self.overlays.last().is_some_and(|top| top.takes_any_key()) =>
            {
                return Flow::Quit;
            }
            Input::Suspend => return Flow::Suspend,
            Input::Repaint => return Flow::Repaint,
            Input::Key(code) => Gesture::Key(code),
            Input::Mouse(mouse) => {
                let position = Position::new(mouse.column, mouse.row);
                let hit = self.hits.iter().rfind(|(area, _)| area.contains(position));
                match hit.filter(|_| mouse.kind == MouseEventKind::Down(MouseButton::Left)) {
                    Some((_, Hit::Key(KeyCode::Char('q')))) => return Flow::Quit,
                    Some(&(_, Hit::Key(code))) => Gesture::Key(code),
                    Some(&(_, Hit::Item(item, choice))) => Gesture::Pick(item, choice),
                    None => Gesture::Mouse(mouse),
                }
            }
            Input::Paste(text) => {
                self.on_top(|screen, shared| screen.paste(&text, shared));
                return self.follow_up(None, now);
            }
        };
        let action = self.on_top(|screen, shared| screen.handle(gesture, shared, now));
        self.follow_up(action.flatten(), now)
    }

    pub fn tick(&mut self, now: Millis) -> Flow {
        let action = self.on_top(|screen, shared| screen.tick(shared, now));
        self.follow_up(action.flatten(), now)
    }

    /// How long the screen stays as it is if nothing happens.
    pub fn next_tick(&mut self, now: Millis) -> Option<Millis> {
        self.on_top(|screen, _| screen.next_tick(now)).flatten()
    }

    pub fn draw(&mut self, buffer: &mut Buffer, now: Millis) {
        let (theme, lang) = (self.shared.theme, self.shared.lang());
        let mut canvas = Canvas { buffer, hits: Vec::new(), theme, lang };
        self.on_top(|screen, shared| screen.draw(&mut canvas, shared, now));
        self.hits = canvas.hits;
        if !self.shared.has_colour() {
            for cell in &mut buffer.content {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
        }
    }

    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.shared.jobs.is_idle()
    }

    fn is_stray(&mut self, input: &Input, now: Millis) -> bool {
        let open = KeyCode::Char(self.shared.settings().keys.key(KeyAction::Open));
        let press = match *input {
            // In a puzzle, `t` goes on from the last page, and then gives up.
            Input::Key(code @ (KeyCode::Enter | KeyCode::Char(' ' | 't'))) => Press::Key(code),
            Input::Key(code) if code == open => Press::Key(code),
            Input::Key(_) => Press::Other,
            Input::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                Press::Click(Position::new(mouse.column, mouse.row))
            }
            _ => return false,
        };
        let board = self.on_top(|screen, _| screen.live_board(now)).flatten();
        self.double_press.is_stray(press, board, now)
    }

    fn on_top<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Shared) -> T) -> Option<T> {
        match (self.overlays.last_mut(), &mut self.game) {
            (Some(cover), _) => Some(act(cover.as_mut(), &mut self.shared)),
            (None, game) => game.as_mut().map(|game| act(game, &mut self.shared)),
        }
    }

    /// Carries out what a screen asked for, and passes on the replies and receipts that are due.
    fn follow_up(&mut self, action: Option<Action>, now: Millis) -> Flow {
        let flow = action.map_or(Flow::Continue, |action| self.perform(action, now));
        let began = Instant::now();
        while let Some((id, reply)) = self.shared.jobs.next_reply(began + JOB_WAIT) {
            let now = now + began.elapsed().as_millis() as Millis;
            let game = self.game.iter_mut().map(|game| game as &mut dyn Screen);
            let mut screens =
                game.chain(self.overlays.iter_mut().map(|screen| screen.as_mut() as _));
            if let Some(screen) = screens.find(|screen| screen.awaits(id)) {
                screen.job_done(id, reply, &mut self.shared, now);
            }
        }
        if let Some(game) = &mut self.game {
            game.hear_from_journal(&mut self.shared, now);
        }
        flow
    }

    fn perform(&mut self, action: Action, now: Millis) -> Flow {
        self.hits.clear();
        match action {
            Action::Open(screen) => {
                if let Some(game) = self.game.as_mut().filter(|_| self.overlays.is_empty()) {
                    game.hide(&mut self.shared, now);
                }
                self.overlays.push(screen);
            }
            Action::Replace(screen) => {
                self.overlays.pop().iter_mut().for_each(|old| old.close(&mut self.shared, now));
                self.overlays.push(screen);
            }
            // A mouse report that arrives in pieces begins with Esc, so Esc never quits.
            Action::Close if self.game.is_none() && self.overlays.len() == 1 => {}
            Action::Close => {
                self.overlays
                    .pop()
                    .iter_mut()
                    .for_each(|screen| screen.close(&mut self.shared, now));
                if let Some(game) = self.game.as_mut().filter(|_| self.overlays.is_empty()) {
                    game.show(&mut self.shared, now);
                }
            }
            Action::NewGame(setup) => {
                self.close_overlays(now);
                self.begin(setup, now);
            }
            Action::SwitchTo(session) => {
                self.close_overlays(now);
                match &mut self.game {
                    Some(game) => game.replace(Intent::SwitchTo(session), &mut self.shared, now),
                    None => {
                        self.game = Some(GameScreen::new(*session, None, &mut self.shared, now))
                    }
                }
            }
            Action::Fail(error) => {
                self.failure = Some(error);
                return Flow::Quit;
            }
        }
        Flow::Continue
    }

    /// Asking for a daily that was left unfinished goes on with it, since a second attempt would not count.
    fn begin(&mut self, setup: Setup, now: Millis) {
        let (Some(game), shared) = (&mut self.game, &mut self.shared) else { return };
        let (attempt, seed) = (Unfinished::AttemptAt(&setup), context::invent_seed());
        if game.has_attempt_at(&setup) || !shared.journal.can_resume(attempt) {
            return game.replace(Intent::NewGame { setup, seed }, shared, now);
        }
        // The journal has one current game, so the present one must be put away first.
        game.close(shared, now);
        let resumed = shared.journal.resume(attempt, now).ok().flatten();
        let session = resumed.unwrap_or_else(|| Session::unlaid(setup.rules, seed, now));
        *game = GameScreen::new(session, None, shared, now);
    }

    fn close_overlays(&mut self, now: Millis) {
        self.overlays.drain(..).for_each(|mut screen| screen.close(&mut self.shared, now));
    }
}
