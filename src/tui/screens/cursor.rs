//! The keys that move a cursor over a board.

use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, End, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use saolei_app::board;
use saolei_app::preferences::{FrontEnd, KeyAction, Keymap};
use saolei_core::{Cell, View};

use crate::tui::stage::Viewport;

const JUMP: i32 = 5;
const FAR: i32 = saolei_core::Size::MAX_SIDE as i32;

/// A move of the cursor.
#[derive(Clone, Copy)]
pub enum Step {
    By {
        down: i32,
        across: i32,
    },
    /// To the next closed cell beside a number, or the one before.
    Frontier {
        forward: bool,
    },
}

impl Step {
    /// The step that a key asks for. `action` is what the screen's keymap makes of that key.
    pub fn of(code: KeyCode, action: Option<KeyAction>, viewport: &Viewport) -> Option<Self> {
        let page = viewport.rows().len().max(1) as i32;
        let (down, across) = match (code, action) {
            (Left, _) | (_, Some(KeyAction::Left)) => (0, -1),
            (Down, _) | (_, Some(KeyAction::Down)) => (1, 0),
            (Up, _) | (_, Some(KeyAction::Up)) => (-1, 0),
            (Right, _) | (_, Some(KeyAction::Right)) => (0, 1),
            (Char('H'), _) => (0, -JUMP),
            (Char('J'), _) => (JUMP, 0),
            (Char('K'), _) => (-JUMP, 0),
            (Char('L'), _) => (0, JUMP),
            (Home | Char('^'), _) => (0, -FAR),
            (End | Char('$'), _) => (0, FAR),
            (Char('g'), _) => (-FAR, 0),
            (Char('G'), _) => (FAR, 0),
            (PageUp, _) => (-page, 0),
            (PageDown, _) => (page, 0),
            (Tab | BackTab, _) => return Some(Self::Frontier { forward: code == Tab }),
            _ => return None,
        };
        Some(Self::By { down, across })
    }

    pub fn from(self, cursor: Cell, view: &View) -> Option<Cell> {
        let along =
            |at: u16, by: i32, side: u16| (i32::from(at) + by).clamp(0, i32::from(side) - 1) as u16;
        match self {
            Self::Frontier { forward } => board::next_frontier_cell(view, cursor, forward),
            Self::By { down, across } => Some(Cell::new(
                along(cursor.row, down, view.size().height()),
                along(cursor.column, across, view.size().width()),
            )),
        }
    }
}

/// Where the key takes the cursor, on a screen whose keys cannot be changed.
pub fn moved(cursor: Cell, code: KeyCode, view: &View, viewport: &Viewport) -> Option<Cell> {
    let action = code.as_char().and_then(|key| Keymap::new(FrontEnd::Terminal).action(key));
    Step::of(code, action, viewport)?.from(cursor, view)
}
