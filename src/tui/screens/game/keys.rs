//! The game's keys.
//!
//! Digits, `m`, `M`, `[`, `<`, `;` and `A` to `D` do nothing, on purpose: they are what a mouse
//! report or an arrow key looks like when a slow link delivers it in pieces.

use std::sync::Arc;
use std::time::Instant;

use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use saolei_core::{Cell, Input, Status, Tile};

use super::{GameScreen, Waiting, new_session};
use crate::i18n::t;
use crate::midend::Session;
use crate::report::{Tone, heat};
use crate::store::Record;
use crate::tui::screens::export::{self, Export};
use crate::tui::screens::settings::SettingsScreen;
use crate::tui::screens::viewer::Viewer;
use crate::tui::screens::{Action, Shared, help, history};

const JUMP: i32 = 5;
const FAR: i32 = saolei_core::Size::MAX_SIDE as i32;

impl GameScreen {
    pub(super) fn key(
        &mut self,
        code: KeyCode,
        shared: &mut Shared,
        now: Instant,
    ) -> Option<Action> {
        match code {
            Char('n') | F(2) => return Action::play(new_session(shared, now)),
            Char('s') => return Action::open(SettingsScreen::new(shared)),
            Char('?') | F(1) => return Action::open(help::screen(shared.lang())),
            Char('i') => return history::statistics(shared),
            Char('b') => return history::history(shared),
            Char('x') => self.flag_mode = !self.flag_mode,
            Esc if self.waiting == Some(Waiting::ForBoard) => {
                self.finish_waiting(shared);
                self.input(Input::LetGo, shared, now);
                self.notices = vec![Tone::Plain.line(t!(shared.lang(), "no-guess-cancelled"))];
            }
            _ if self.waiting.is_some() => {}
            Char('r') => {
                return Action::play(Session::branch(
                    *self.session.header(),
                    &self.session.replay()?,
                    0,
                    now,
                ));
            }
            Char('p' | ' ') | Enter if self.session.is_paused() => self.session.unpause(now),
            _ if self.session.is_paused() => {}
            _ if self.travel(code) => {}
            _ if self.session.status().is_over() => {
                return self.key_after_the_end(code, shared, now);
            }
            _ => self.key_in_play(code, shared, now),
        }
        None
    }

    fn key_in_play(&mut self, code: KeyCode, shared: &Shared, now: Instant) {
        match code {
            Char(' ') | Enter => {
                return self.input(self.session.open_or_chord(self.cursor), shared, now);
            }
            Char('f' | 'F') => return self.cycle_mark(self.cursor, shared, now),
            Char('p') => self.session.pause(now),
            Char('t') => {
                self.notices.clear();
                if let Some(subject) =
                    self.coach.hint(&mut self.session, self.cursor, shared.lang())
                {
                    self.viewport.reveal(subject);
                }
            }
            Char('T') => self.coach.lesson.back(),
            Char('o') => {
                self.notices.clear();
                self.coach.toggle_odds(&mut self.session);
            }
            Char('c') => {
                let text = saolei_formats::position_text(self.session.view());
                self.notices = vec![export::save("mine", text.as_bytes(), shared.lang())];
            }
            Esc => {
                self.notices.clear();
                self.coach.forget_hint();
            }
            _ => return,
        }
        self.save(shared);
    }

    fn key_after_the_end(
        &mut self,
        code: KeyCode,
        shared: &Shared,
        now: Instant,
    ) -> Option<Action> {
        let record =
            || Some(Record { header: *self.session.header(), replay: self.session.replay()? });
        match code {
            Char('v') => Action::open(Viewer::new(record()?, shared, now)),
            Char('e' | 'c') => Action::open(Export::new(Arc::new(record()?), shared.lang())),
            Char('u') if self.session.status() != Status::Won => {
                // The record ends with the event that lost.
                let Record { header, replay } = record()?;
                Action::play(Session::branch(header, &replay, replay.events.len() - 1, now))
            }
            _ => None,
        }
    }

    pub(super) fn cycle_mark(&mut self, cell: Cell, shared: &Shared, now: Instant) {
        if let Some(input) =
            self.session.remark(cell, |mark| mark.next(shared.settings().question_marks))
        {
            self.input(input, shared, now);
        }
    }

    /// Moves the cursor, if the key is one that does.
    fn travel(&mut self, code: KeyCode) -> bool {
        let page = self.viewport.rows().len().max(1) as i32;
        let (down, across) = match code {
            Left | Char('h') => (0, -1),
            Down | Char('j') => (1, 0),
            Up | Char('k') => (-1, 0),
            Right | Char('l') => (0, 1),
            Char('H') => (0, -JUMP),
            Char('J') => (JUMP, 0),
            Char('K') => (-JUMP, 0),
            Char('L') => (0, JUMP),
            Home | Char('^') => (0, -FAR),
            End | Char('$') => (0, FAR),
            Char('g') => (-FAR, 0),
            Char('G') => (FAR, 0),
            PageUp => (-page, 0),
            PageDown => (page, 0),
            Tab | BackTab => {
                self.move_cursor(self.next_frontier_cell(code == Tab).unwrap_or(self.cursor));
                return true;
            }
            _ => return false,
        };
        let size = self.session.view().size();
        let along =
            |at: u16, by: i32, side: u16| (i32::from(at) + by).clamp(0, i32::from(side) - 1) as u16;
        self.move_cursor(Cell::new(
            along(self.cursor.row, down, size.height()),
            along(self.cursor.column, across, size.width()),
        ));
        true
    }

    /// The next cell in reading order that could be opened and touches a number.
    fn next_frontier_cell(&self, forward: bool) -> Option<Cell> {
        let (view, size) = (self.session.view(), self.session.view().size());
        let (from, area) = (size.index(self.cursor), size.area());
        (1..area)
            .map(|step| size.cell((from + if forward { step } else { area - step }) % area))
            .find(|&cell| {
                view.tile(cell).is_some_and(Tile::can_open) && heat::touches_number(view, cell)
            })
    }
}
