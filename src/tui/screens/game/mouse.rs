//! The game's mouse: from a terminal's reports to the presses and releases of the rules.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use saolei_app::Millis;
use saolei_app::play::Intent;
use saolei_core::{Button, Input, Point, Tile};

use super::GameScreen;
use crate::tui::shared::Shared;

const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

fn button(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}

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

        let play = self.controller.session().play();
        let point = cell.map_or(Point::OFF_BOARD, Point::from);
        let closed = cell.filter(|&cell| {
            !self.controller.session().view().tile(cell).is_some_and(Tile::is_open)
        });
        let any_held = BUTTONS.into_iter().any(|button| play.is_held(button));
        let left_flags =
            self.flag_mode || mouse.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
        let input = match (mouse.kind, closed) {
            (MouseEventKind::Down(MouseButton::Left), Some(cell)) if left_flags => {
                return self.send(Intent::CycleMark(cell), shared, now);
            }
            (MouseEventKind::Down(down), _) if cell.is_some() || any_held => {
                // Its release was lost, to a context menu perhaps, or outside the window.
                if play.is_held(button(down)) {
                    self.send(Intent::Input(Input::LetGo), shared, now);
                }
                Input::Press(button(down), point)
            }
            (MouseEventKind::Up(up), _) if !play.is_held(button(up)) => return,
            (MouseEventKind::Up(MouseButton::Left), Some(_)) if self.flag_mode => Input::LetGo,
            (MouseEventKind::Up(up), _) => Input::Release(button(up), point),
            (MouseEventKind::Drag(_), _) if any_held && cell != play.pointer() => {
                Input::Hover(point)
            }
            (MouseEventKind::Moved, _) if any_held => Input::LetGo,
            _ => return,
        };
        self.send(Intent::Input(input), shared, now);
    }
}
