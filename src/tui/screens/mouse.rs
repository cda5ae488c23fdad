//! From a terminal's mouse reports to the presses and releases of a game's rules.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use saolei_app::play::Intent;
use saolei_core::{Button, Cell, Input, Play, Point, Tile};

const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

fn button(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}

/// `cell` is the one under the pointer.
pub fn intents(mouse: MouseEvent, cell: Option<Cell>, play: &Play, flag_mode: bool) -> Vec<Intent> {
    let point = cell.map_or(Point::OFF_BOARD, Point::from);
    let closed = cell.filter(|&cell| !play.game().view().tile(cell).is_some_and(Tile::is_open));
    let any_held = BUTTONS.into_iter().any(|button| play.is_held(button));
    let left_flags =
        flag_mode || mouse.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
    let inputs = match (mouse.kind, closed) {
        (MouseEventKind::Down(MouseButton::Left), Some(cell)) if left_flags => {
            return vec![Intent::CycleMark(cell)];
        }
        // Its release was lost, to a context menu perhaps, or outside the window.
        (MouseEventKind::Down(down), _) if play.is_held(button(down)) => {
            vec![Input::LetGo, Input::Press(button(down), point)]
        }
        (MouseEventKind::Down(down), _) if cell.is_some() || any_held => {
            vec![Input::Press(button(down), point)]
        }
        (MouseEventKind::Up(up), _) if !play.is_held(button(up)) => Vec::new(),
        (MouseEventKind::Up(MouseButton::Left), Some(_)) if flag_mode => vec![Input::LetGo],
        (MouseEventKind::Up(up), _) => vec![Input::Release(button(up), point)],
        (MouseEventKind::Drag(_), _) if any_held && cell != play.pointer() => {
            vec![Input::Hover(point)]
        }
        (MouseEventKind::Moved, _) if any_held => vec![Input::LetGo],
        _ => Vec::new(),
    };
    inputs.into_iter().map(Intent::Input).collect()
}
