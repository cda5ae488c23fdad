//! The keys that move a cursor over a board.

use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, End, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use saolei_app::board;
use saolei_core::{Cell, View};

use crate::tui::stage::Viewport;

const JUMP: i32 = 5;
const FAR: i32 = saolei_core::Size::MAX_SIDE as i32;

/// Where the key takes the cursor, if it is one that moves it.
pub fn moved(cursor: Cell, code: KeyCode, view: &View, viewport: &Viewport) -> Option<Cell> {
    let page = viewport.rows().len().max(1) as i32;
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
        Tab | BackTab => return board::next_frontier_cell(view, cursor, code == Tab),
        _ => return None,
    };
    let along =
        |at: u16, by: i32, side: u16| (i32::from(at) + by).clamp(0, i32::from(side) - 1) as u16;
    Some(Cell::new(
        along(cursor.row, down, view.size().height()),
        along(cursor.column, across, view.size().width()),
    ))
}
