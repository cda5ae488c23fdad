//! A lesson, a puzzle or a drill.

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc};
use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use saolei_app::Millis;
use saolei_app::controller::{Controller, Effect};
use saolei_app::jobs::{JobId, Reply};
use saolei_app::text::t;
use saolei_app::train::{
    Activity, Button, Device, Intent, Mistake, Mood, TrainerController, TrainerView,
};
use saolei_core::Cell;
use saolei_records::PuzzleId;

use crate::report::{self, Line, Tone};
use crate::training;
use crate::tui::canvas::{self, Canvas, KeyHint, key};
use crate::tui::double_press::LiveBoard;
use crate::tui::screens::{Action, Gesture, Screen, cursor, reader};
use crate::tui::shared::Shared;
use crate::tui::stage::{self, Scene, Viewport};

pub struct PuzzleScreen {
    controller: TrainerController,
    viewport: Viewport,
    cursor: Cell,
    scene: Option<PuzzleId>,
}

/// Each button with the key that presses it.
fn keys(view: &TrainerView) -> Vec<(Button, KeyHint)> {
    let with_key = |(index, (button, label)): (usize, &(Button, String))| {
        let code = match button {
            Button::GiveUp if index > 0 => Char('a'),
            Button::Hint | Button::GiveUp | Button::Why => Char('t'),
            Button::Again if index > 0 => Char('r'),
            Button::Back => Backspace,
            Button::Next if index > 0 => Char('n'),
            Button::Next | Button::Continue | Button::Again => Enter,
        };
        (*button, KeyHint(code, label.clone()))
    };
    view.buttons.iter().enumerate().map(with_key).collect()
}

impl PuzzleScreen {
    pub fn new(
        activity: Activity,
        mistakes: Vec<Mistake>,
        shared: &mut Shared,
        now: Millis,
    ) -> Self {
        let sitting = training::sitting(mistakes, Device::Terminal, &shared.context);
        let (controller, effects) = TrainerController::new(activity, sitting, now);
        shared.perform(effects);
        let mut screen = Self {
            controller,
            viewport: Viewport::default(),
            cursor: Cell::new(0, 0),
            scene: None,
        };
        screen.update(shared, now, |_| Vec::new());
        screen
    }

    fn send(&mut self, intent: Intent, shared: &mut Shared, now: Millis) {
        self.update(shared, now, |controller| controller.handle(intent, now));
    }

    /// Lets `act` change the trainer, carries out the effects, and keeps what matters in sight.
    fn update(
        &mut self,
        shared: &mut Shared,
        now: Millis,
        act: impl FnOnce(&mut TrainerController) -> Vec<Effect>,
    ) {
        shared.perform(act(&mut self.controller));
        let view = self.controller.view(now);
        if let Some((id, region)) = view.scene.filter(|&(id, _)| Some(id) != self.scene) {
            (self.scene, self.cursor) = (Some(id), region.centre());
            self.viewport.centre(self.cursor);
        }
        view.pages.page().into_iter().for_each(|page| self.viewport.reveal_page(page));
    }

    fn key(&mut self, code: KeyCode, now: Millis) -> Option<Intent> {
        let view = self.controller.view(now);
        if let Some((button, _)) = keys(&view).into_iter().find(|(_, hint)| hint.0 == code) {
            return Some(Intent::Press(button));
        }
        match (code, view.is_asking) {
            (Char(' ' | 'f' | 'F') | Enter, true) if !self.viewport.aim_at(self.cursor) => None,
            (Char(' ') | Enter, true) => Some(Intent::Open(self.cursor)),
            (Char('f' | 'F'), true) => Some(Intent::ToggleFlag(self.cursor)),
            (Char('a'), true) => Some(Intent::Press(Button::GiveUp)),
            (_, true) => {
                self.cursor =
                    cursor::moved(self.cursor, code, view.board?.position, &self.viewport)?;
                self.viewport.reveal(self.cursor);
                None
            }
            (Char(' ' | 't'), false) => Some(Intent::Press(Button::Continue)),
            (Char('T'), false) => Some(Intent::Press(Button::Back)),
            (Char('n'), false) => Some(Intent::Press(Button::Next)),
            _ => None,
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, shared: &Shared) -> Option<Intent> {
        let cell = self.viewport.cell_at(Position::new(mouse.column, mouse.row))?;
        if shared.settings().cursor_follows_mouse || mouse.kind != MouseEventKind::Moved {
            self.cursor = cell;
        }
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) if mouse.modifiers.is_empty() => {
                Some(Intent::Open(cell))
            }
            MouseEventKind::Down(_) => Some(Intent::ToggleFlag(cell)),
            _ => None,
        }
    }
}

impl Screen for PuzzleScreen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        let (view, lang) = (self.controller.view(now), canvas.lang);
        let tone = match view.mood {
            Mood::Plain => Tone::Plain,
            Mood::Right => Tone::Good,
            Mood::Wrong => Tone::Bad,
        };
        let mut message: Vec<Line> = Vec::new();
        message.extend((!view.headline.is_empty()).then(|| tone.line(&view.headline)));
        message.extend(stage::page_line(view.pages));
        message.extend(
            (message.is_empty() && view.is_waiting).then(|| Tone::Faint.line(t!(lang, "thinking"))),
        );
        let mut keys: Vec<KeyHint> = keys(&view).into_iter().map(|(_, hint)| hint).collect();
        let Some(board) = view.board else {
            let body = reader::frame(canvas, &view.title, keys);
            message.push(report::blank());
            message
                .extend(report::table(&view.figures).into_iter().map(|row| Tone::Plain.line(row)));
            message.push(match view.countdown {
                Some(seconds) => Tone::Heading.line(format!("{seconds} ...")),
                None => Tone::Faint.line(&view.status),
            });
            let lines = canvas::wrap_lines(&message, body.width);
            return reader::draw_lines(canvas, reader::settled(body, lines.len()), &lines);
        };
        let mut signs = vec![Tone::Faint.line(&view.status)];
        signs.extend(shared.journal.warning(lang).map(|warning| Tone::Bad.line(warning)));
        if view.is_asking {
            keys.insert(0, key(' ', t!(lang, "key-open")));
            signs.extend(
                (view.puzzle.is_some() && self.controller.attempts().is_empty())
                    .then(|| Tone::Faint.line(t!(lang, "train-how"))),
            );
        }
        keys.extend([KeyHint(Esc, t!(lang, "key-back")), key('q', t!(lang, "key-quit"))]);
        let scene =
            Scene { board, cursor: view.is_asking.then_some(self.cursor), message, signs, keys };
        stage::draw_titled(canvas, &mut self.viewport, &scene, &view.title);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        if let Some((down, across)) = gesture.wheel() {
            self.viewport.scroll(down, across);
            return None;
        }
        let view = self.controller.view(now);
        let intent = match gesture {
            Gesture::Key(Esc) => return Some(Action::Close),
            Gesture::Key(Enter) if view.is_over && view.buttons.is_empty() => {
                return Some(Action::Close);
            }
            Gesture::Key(code) => self.key(code, now),
            Gesture::Mouse(mouse) => self.mouse(mouse, shared),
            Gesture::Pick(..) => None,
        }?;
        self.send(intent, shared, now);
        None
    }

    fn live_board(&self, now: Millis) -> Option<LiveBoard> {
        let view = self.controller.view(now);
        view.scene.filter(|_| view.is_asking).map(|(id, _)| LiveBoard::Puzzle(id))
    }

    fn awaits(&self, id: JobId) -> bool {
        self.controller.awaits(id)
    }

    fn job_done(&mut self, id: JobId, reply: Reply, shared: &mut Shared, now: Millis) {
        self.update(shared, now, |controller| controller.job_done(id, reply, now));
    }

    fn tick(&mut self, shared: &mut Shared, now: Millis) -> Option<Action> {
        self.send(Intent::Tick, shared, now);
        None
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.controller.next_tick(now)
    }

    fn close(&mut self, shared: &mut Shared, now: Millis) {
        shared.perform(self.controller.close(now));
    }
}
