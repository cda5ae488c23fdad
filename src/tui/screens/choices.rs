//! A row of settings above a list, each of which one key steps through.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::{self, Canvas, Hit};
use crate::tui::style;

const GAP: u16 = 3;

pub struct Choice {
    pub key: char,
    /// What is chosen now.
    pub label: String,
    /// It is not the usual choice, and so stands out.
    pub is_changed: bool,
}

/// Draws `choices` at the top of `area`, in as many rows as they need, and returns the room below.
pub fn draw(canvas: &mut Canvas, area: Rect, choices: &[Choice]) -> Rect {
    let (mut x, mut y) = (area.x + 1, area.y);
    for Choice { key, label, is_changed } in choices {
        if x > area.x + 1 && x + 2 + canvas::width(label) > area.right() {
            (x, y) = (area.x + 1, y + 1);
        }
        let (hit, look) =
            (Hit::Key(KeyCode::Char(*key)), if *is_changed { style::CHOSEN } else { Style::new() });
        x = canvas.button(x, y, &format!("{key} "), style::KEY, hit);
        x = canvas.button(x, y, label, look, hit) + GAP;
    }
    below(area, y + 2 - area.y)
}

/// `area` without its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    Rect { y: area.y + rows, height: area.height.saturating_sub(rows), ..area }
}

/// The value after `now` among `all`, or the one before it if `key` is a capital.
pub fn step<T: Clone + PartialEq>(all: &[T], now: &T, key: char) -> T {
    let stride = if key.is_ascii_uppercase() { all.len().saturating_sub(1) } else { 1 };
    let next = all.iter().position(|value| value == now).map_or(0, |at| (at + stride) % all.len());
    all.get(next).unwrap_or(now).clone()
}

/// The same among `all` and none of them.
pub fn step_or_none<T: Copy + PartialEq>(all: &[T], now: Option<T>, key: char) -> Option<T> {
    let all: Vec<_> = [None].into_iter().chain(all.iter().copied().map(Some)).collect();
    step(&all, &now, key)
}
