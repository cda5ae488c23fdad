//! The screens that are open, and which of them hears the player.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use unicode_normalization::UnicodeNormalization;

use super::canvas::{Canvas, Hit};
use super::screens::game::GameScreen;
use super::screens::viewer::Viewer;
use super::screens::watch::Watch;
use super::screens::{Action, Gesture, Screen, Shared};
use super::wake::Waker;
use super::{Start, Theme};
use crate::context::Context;
use crate::store::Journal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Repaint,
    Suspend,
    Quit,
}

pub struct App {
    shared: Shared,
    /// `None` while a replay or the automatic player is all that was asked for.
    game: Option<GameScreen>,
    /// What lies over the game, topmost last.
    covers: Vec<Box<dyn Screen>>,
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
        now: Instant,
    ) -> Self {
        let shared = Shared::new(context, theme, waker);
        let (game, cover): (_, Option<Box<dyn Screen>>) = match start {
            Start::Game { session, journal, cursor } => {
                let mut game = GameScreen::new(*session, *journal, cursor, &shared, now);
                game.greet(&shared);
                (Some(game), None)
            }
            Start::Replay(record) => (None, Some(Box::new(Viewer::alone(*record, &shared, now)))),
            Start::Watch(boards, effort) => {
                (None, Some(Box::new(Watch::new(boards, effort, &shared, now))))
            }
        };
        Self { shared, game, covers: cover.into_iter().collect(), hits: Vec::new(), failure: None }
    }

    pub fn after_first_frame(&mut self) {
        if let Some(game) = &mut self.game {
            game.prepare_journal(&self.shared);
        }
    }

    /// Saves the game, and gives the error that ended the program, if one did.
    pub fn close(mut self, now: Instant) -> anyhow::Result<()> {
        if let Some(game) = &mut self.game {
            game.cover(&self.shared, now);
        }
        self.failure.map_or(Ok(()), Err)
    }

    /// Does `wait` with the clock stopped.
    pub fn while_paused<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        let Some(game) = self.game.as_mut().filter(|_| self.covers.is_empty()) else {
            return wait();
        };
        game.cover(&self.shared, Instant::now());
        let result = wait();
        game.uncover(&self.shared, Instant::now());
        result
    }

    pub fn handle(&mut self, event: Event, now: Instant) -> Flow {
        let gesture = match event {
            // Windows also reports releases, which would toggle a flag twice.
            Event::Key(key) if key.kind == KeyEventKind::Release => return Flow::Continue,
            Event::Key(key) => {
                match (plain_key(key), key.modifiers.contains(KeyModifiers::CONTROL)) {
                    (KeyCode::Char('c'), true) | (KeyCode::Char('q' | 'Q'), _) => {
                        return Flow::Quit;
                    }
                    (KeyCode::Char('z'), true) => return Flow::Suspend,
                    (KeyCode::Char('l'), true) => return Flow::Repaint,
                    (KeyCode::Char('j'), true) => Gesture::Key(KeyCode::Enter),
                    (KeyCode::Char(_), true) => return Flow::Continue,
                    (code, _) => Gesture::Key(code),
                }
            }
            Event::Mouse(mouse) => {
                let position = Position::new(mouse.column, mouse.row);
                let hit = self.hits.iter().rfind(|(area, _)| area.contains(position));
                match hit.filter(|_| mouse.kind == MouseEventKind::Down(MouseButton::Left)) {
                    Some((_, Hit::Key(KeyCode::Char('q')))) => return Flow::Quit,
                    Some(&(_, Hit::Key(code))) => Gesture::Key(code),
                    Some(&(_, Hit::Item(item, choice))) => Gesture::Pick(item, choice),
                    None => Gesture::Mouse(mouse),
                }
            }
            _ => return Flow::Continue,
        };
        let action = self.on_top(|screen, shared| screen.handle(gesture, shared, now));
        self.perform(action.flatten(), now)
    }

    pub fn tick(&mut self, now: Instant) -> Flow {
        if let Some(game) = self.game.as_mut().filter(|_| !self.covers.is_empty()) {
            game.tick(&mut self.shared, now);
        }
        let action = self.on_top(|screen, shared| screen.tick(shared, now));
        self.perform(action.flatten(), now)
    }

    /// How long the screen stays as it is if nothing happens.
    pub fn next_tick(&mut self, now: Instant) -> Option<Duration> {
        self.on_top(|screen, _| screen.next_tick(now)).flatten()
    }

    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) {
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

    fn on_top<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Shared) -> T) -> Option<T> {
        match (self.covers.last_mut(), &mut self.game) {
            (Some(cover), _) => Some(act(cover.as_mut(), &mut self.shared)),
            (None, game) => game.as_mut().map(|game| act(game, &mut self.shared)),
        }
    }

    fn perform(&mut self, action: Option<Action>, now: Instant) -> Flow {
        let Some(action) = action else { return Flow::Continue };
        let shared = &mut self.shared;
        self.hits.clear();
        match (action, &mut self.game) {
            (Action::Open(screen), game) => {
                if let Some(game) = game.as_mut().filter(|_| self.covers.is_empty()) {
                    game.cover(shared, now);
                }
                self.covers.push(screen);
            }
            // A mouse report that arrives in pieces begins with Esc, so Esc never quits.
            (Action::Close, None) if self.covers.len() == 1 => {}
            (Action::Close, game) => {
                self.covers.pop();
                if let Some(game) = game.as_mut().filter(|_| self.covers.is_empty()) {
                    game.uncover(shared, now);
                }
            }
            (Action::Play(session), Some(game)) => {
                self.covers.clear();
                game.replace(*session, shared, now);
            }
            (Action::Practise(session), Some(game)) => {
                self.covers.clear();
                game.set_aside_for(*session, shared, now);
            }
            (Action::Play(session) | Action::Practise(session), game @ None) => {
                self.covers.clear();
                let journal = Journal::new(shared.context.records_folder.clone());
                *game = Some(GameScreen::new(*session, journal, None, shared, now));
            }
            (Action::Fail(error), _) => {
                self.failure = Some(error);
                return Flow::Quit;
            }
        }
        Flow::Continue
    }
}

/// The key as the screens know it: full-width letters made plain, and Shift with an arrow as a jump.
fn plain_key(key: KeyEvent) -> KeyCode {
    let jumps = key.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::ALT);
    match key.code {
        KeyCode::Char(c) => KeyCode::Char(std::iter::once(c).nfkc().next().unwrap_or(c)),
        KeyCode::Left if jumps => KeyCode::Char('H'),
        KeyCode::Down if jumps => KeyCode::Char('J'),
        KeyCode::Up if jumps => KeyCode::Char('K'),
        KeyCode::Right if jumps => KeyCode::Char('L'),
        code => code,
    }
}
