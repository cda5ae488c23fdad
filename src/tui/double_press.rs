//! Keeping the second half of a double click or a double Enter off a board that has just appeared.

use crossterm::event::KeyCode;
use ratatui::layout::Position;
use saolei_app::Millis;

/// The longest gap that systems take for a double click by default.
const DOUBLE_MS: Millis = 500;

/// Tells apart the boards that take moves: the game's, and each puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveBoard {
    Game,
    Puzzle(saolei_records::PuzzleId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A key that may make a move.
    Key(KeyCode),
    Click(Position),
    Other,
}

#[derive(Debug, Default)]
pub struct DoublePress {
    last: Option<(Press, Millis, Option<LiveBoard>)>,
}

impl DoublePress {
    /// Whether `press` repeats the last one, on a `board` that was not there for that one.
    pub fn is_stray(&mut self, press: Press, board: Option<LiveBoard>, now: Millis) -> bool {
        if let Some((last, at, seen)) = self.last
            && press == last
            && press != Press::Other
            && now.saturating_sub(at) < DOUBLE_MS
            && board.is_some()
            && board != seen
        {
            return true;
        }
        self.last = Some((press, now, board));
        false
    }
}
