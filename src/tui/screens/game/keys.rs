//! The game's keys.
//!
//! Digits, `m`, `M`, `[`, `<`, `;` and `A` to `D` do nothing, on purpose: they are what a mouse
//! report or an arrow key looks like when a slow link delivers it in pieces.

use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use saolei_app::game::Intent;
use saolei_app::setup::Setup;
use saolei_app::{Millis, board};
use saolei_core::Cell;

use super::GameScreen;
use crate::tui::screens::export::{self, Export};
use crate::tui::screens::settings::SettingsScreen;
use crate::tui::screens::statistics::StatisticsScreen;
use crate::tui::screens::viewer::Viewer;
use crate::tui::screens::{Action, help, history};
use crate::tui::shared::Shared;

const JUMP: i32 = 5;
const FAR: i32 = saolei_core::Size::MAX_SIDE as i32;

impl GameScreen {
    pub(super) fn key(
        &mut self,
        code: KeyCode,
        shared: &mut Shared,
        now: Millis,
    ) -> Option<Action> {
        let session = self.controller.session();
        let (is_paused, is_over) = (session.is_paused(), session.status().is_over());
        let intent = match code {
            Char('n') | F(2) => {
                return Some(Action::NewGame(Setup::random(shared.settings().rules())));
            }
            Char('s') => return Action::open(SettingsScreen::new(shared)),
            Char('?') | F(1) => return Action::open(help::screen(shared.lang())),
            Char('i') => return Action::open(StatisticsScreen::new(shared)),
            Char('b') => return history::open(shared),
            Char('v') if is_over => {
                return Action::open(Viewer::over_game(session.record()?, shared, now));
            }
            Char('e' | 'c') if is_over => {
                return Action::open(Export::new(session.record()?, shared.lang()));
            }
            Char('x') => {
                self.flag_mode = !self.flag_mode;
                return None;
            }
            Char('r') => Intent::Retry,
            Char('u') => Intent::Undo,
            Char('p' | ' ') | Enter if is_paused => Intent::Unpause,
            _ if is_paused => return None,
            Char(' ') | Enter => Intent::OpenOrChord(self.cursor),
            Char('f' | 'F') => Intent::CycleMark(self.cursor),
            Char('p') => Intent::Pause,
            Char('t') => Intent::Hint(self.cursor),
            Char('T') => Intent::HintBack,
            Char('o') => Intent::ToggleOdds,
            Esc => Intent::Dismiss,
            Char('c') => {
                self.copy_position(shared, now);
                return None;
            }
            _ => {
                self.move_cursor(self.destination(code)?);
                return None;
            }
        };
        self.messages.clear();
        self.send(intent, shared, now);
        None
    }

    fn copy_position(&mut self, shared: &mut Shared, now: Millis) {
        let text = saolei_formats::position_text(self.controller.session().view());
        let saved = export::save("mine", text.as_bytes(), shared.lang());
        if saved.is_ok() {
            self.send(Intent::PositionCopied, shared, now);
        }
        self.messages = vec![saved.unwrap_or_else(|failure| failure)];
    }

    /// Where the key takes the cursor, if it is one that moves it.
    fn destination(&self, code: KeyCode) -> Option<Cell> {
        let view = self.controller.session().view();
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
            Tab | BackTab => return board::next_frontier_cell(view, self.cursor, code == Tab),
            _ => return None,
        };
        let along =
            |at: u16, by: i32, side: u16| (i32::from(at) + by).clamp(0, i32::from(side) - 1) as u16;
        Some(Cell::new(
            along(self.cursor.row, down, view.size().height()),
            along(self.cursor.column, across, view.size().width()),
        ))
    }
}
