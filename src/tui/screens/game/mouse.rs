//! The game's mouse.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use saolei_app::Millis;
use saolei_app::play::Intent;

use super::GameScreen;
use crate::tui::screens::mouse;
use crate::tui::shared::Shared;

impl GameScreen {
    pub(super) fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared, now: Millis) {
        let under = self.viewport.cell_at(Position::new(mouse.column, mouse.row));
        let cell = under.filter(|&cell| self.controller.session().view().size().contains(cell));
        if self.controller.session().is_paused() {
            if cell.is_some() && mouse.kind == MouseEventKind::Down(MouseButton::Left) {
                self.send(Intent::Unpause, shared, now);
            }
            return;
        }
        if shared.settings().cursor_follows_mouse || mouse.kind != MouseEventKind::Moved {
            self.cursor = cell.unwrap_or(self.cursor);
        }

        for intent in mouse::intents(mouse, cell, self.controller.session().play(), self.flag_mode)
        {
            self.send(intent, shared, now);
        }
    }
}
