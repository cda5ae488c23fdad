//! A board, and the text that goes with it.

use saolei_app::board::{BoardView, Pager};
use saolei_core::Cell;

use crate::report::{Line, Tone};
use crate::tui::canvas::KeyHint;

pub struct Scene<'a> {
    pub board: BoardView<'a>,
    pub cursor: Option<Cell>,
    pub message: Vec<Line>,
    /// Standing facts about the game. They follow the message, as far as there is room.
    pub signs: Vec<Line>,
    pub keys: Vec<KeyHint>,
}

/// The page on show, after its number if there are several.
pub fn page_line(pager: &Pager) -> Option<Line> {
    let text = pager.page()?.drawn_text();
    Some(Tone::Plain.line(match pager.progress() {
        (_, 1) => text.into(),
        (number, pages) => format!("[{number}/{pages}] {text}"),
    }))
}
