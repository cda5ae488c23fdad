//! The automatic player at work, with its reason for each move.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use anyhow::{Result, anyhow};
use crossterm::event::KeyCode::{Char, F, Right};
use saolei_app::Millis;
use saolei_app::controller::Controller;
use saolei_app::jobs::{JobId, Reply};
use saolei_app::setup::BoardSource;
use saolei_app::text::t;
use saolei_app::watch::{Intent, WatchController};
use saolei_core::{Cell, Status};
use saolei_solver::Effort;

use super::{Action, Gesture, Screen};
use crate::report::Tone;
use crate::tui::canvas::{Canvas, key};
use crate::tui::shared::Shared;
use crate::tui::stage::{self, Scene, Viewport};
use crate::tui::wake::Wake;

pub type Boards = Box<dyn Iterator<Item = Result<BoardSource>> + Send>;

pub struct Watch {
    controller: WatchController,
    boards: Receiver<Result<BoardSource>>,
    viewport: Viewport,
    /// The cell that was last scrolled to.
    followed: Option<Cell>,
}

impl Watch {
    pub fn new(boards: Boards, effort: Effort, named_start: Option<Cell>, shared: &Shared) -> Self {
        // The boards may come from a pipe, so reading the next one can take any time.
        let ((sender, receiver), waker) = (mpsc::sync_channel(1), shared.waker.clone());
        thread::spawn(move || {
            for board in boards {
                if sender.send(board).is_err() {
                    break;
                }
                let _ = waker.send(Wake::Background);
            }
            drop(sender);
            let _ = waker.send(Wake::Background);
        });
        let controller = WatchController::new(effort, named_start, shared.lang());
        Self { controller, boards: receiver, viewport: Viewport::default(), followed: None }
    }

    fn send(&mut self, intent: Intent, shared: &mut Shared, now: Millis) {
        shared.perform(self.controller.handle(intent, now));
    }
}

impl Screen for Watch {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, now: Millis) {
        let (view, lang) = (self.controller.view(now), canvas.lang);
        let quit = key('q', t!(lang, "key-quit"));
        let Some(board) = view.board else {
            let text =
                if view.has_run_out { t!(lang, "boards-empty") } else { t!(lang, "thinking") };
            canvas.centred(canvas.area(), &text, ratatui::style::Style::new());
            return canvas.key_row(&[quit]);
        };
        if let Some(cell) = self.controller.next_cell().filter(|&cell| self.followed != Some(cell))
        {
            self.viewport.reveal(cell);
            self.followed = Some(cell);
        }
        let keys = vec![
            key(' ', if view.is_paused { t!(lang, "key-play") } else { t!(lang, "key-pause") }),
            key('l', t!(lang, "key-step")),
            key('+', t!(lang, "key-faster")),
            key('-', t!(lang, "key-slower")),
            quit,
        ];
        let score = t!(lang, "watch-score", wins = view.wins, games = view.games);
        let message = match (board.status(), board.page) {
            (Status::Won, _) => Tone::Good.line(format!("{}   {score}", t!(lang, "outcome-won"))),
            (Status::Lost(_), _) => {
                Tone::Bad.line(format!("{}   {score}", t!(lang, "outcome-lost")))
            }
            (_, Some(page)) => Tone::Plain.line(page.drawn_text()),
            (_, None) => Tone::Faint.line(t!(lang, "thinking")),
        };
        let scene = Scene { board, cursor: None, message: vec![message], signs: Vec::new(), keys };
        stage::draw(canvas, &mut self.viewport, &scene);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        let intent = match gesture {
            Gesture::Key(Char(' ' | 'p')) => Intent::TogglePause,
            Gesture::Key(Right | Char('l')) => Intent::Step,
            Gesture::Key(Char('+' | '=')) => Intent::Faster,
            Gesture::Key(Char('-')) => Intent::Slower,
            Gesture::Key(Char('n') | F(2)) => Intent::Skip,
            _ => {
                let (down, across) = gesture.wheel()?;
                self.viewport.scroll(down, across);
                return None;
            }
        };
        self.send(intent, shared, now);
        None
    }

    fn awaits(&self, id: JobId) -> bool {
        self.controller.awaits(id)
    }

    fn job_done(&mut self, id: JobId, reply: Reply, shared: &mut Shared, now: Millis) {
        shared.perform(self.controller.job_done(id, reply, now));
    }

    fn tick(&mut self, shared: &mut Shared, now: Millis) -> Option<Action> {
        self.send(Intent::Tick, shared, now);
        match self.controller.needs_board().then(|| self.boards.try_recv()) {
            Some(Ok(Ok(source))) => self.send(Intent::Board(Some(source)), shared, now),
            Some(Ok(Err(error))) => return Some(Action::Fail(error)),
            Some(Err(TryRecvError::Disconnected)) => self.send(Intent::Board(None), shared, now),
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        let (refusal, spec) = self.controller.view(now).refusal?;
        Some(Action::Fail(anyhow!(refusal.describe(spec, shared.lang()))))
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.controller.next_tick(now)
    }

    fn close(&mut self, shared: &mut Shared, now: Millis) {
        shared.perform(self.controller.close(now));
    }
}
