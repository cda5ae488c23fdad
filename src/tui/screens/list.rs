//! Rows of which the player picks one.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Gesture;
use crate::tui::canvas::{Canvas, Hit};
use crate::tui::style;

pub struct List {
    rows: Vec<String>,
    selected: usize,
    first: usize,
    page: u16,
}

impl List {
    pub fn new(rows: Vec<String>) -> Self {
        Self { rows, selected: 0, first: 0, page: 1 }
    }

    pub fn set_rows(&mut self, rows: Vec<String>) {
        self.rows = rows;
        self.select(self.selected);
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row.min(self.rows.len().saturating_sub(1));
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.page = area.height.max(1);
        self.first =
            self.first.clamp((self.selected + 1).saturating_sub(self.page.into()), self.selected);
        for ((index, text), row) in self.rows.iter().enumerate().skip(self.first).zip(area.rows()) {
            let style = if index == self.selected { style::CHOSEN } else { Style::new() };
            canvas.fill(row, ' ', style);
            canvas.text(row.x + 1, row.y, text, style);
            canvas.hits.push((row, Hit::Item(index, None)));
        }
    }

    /// The row that the gesture picks, if it does more than move the selection.
    pub fn handle(&mut self, gesture: Gesture) -> Option<usize> {
        let last = self.rows.len().checked_sub(1)?;
        match gesture {
            Gesture::Key(KeyCode::Enter | KeyCode::Char(' ')) => {}
            Gesture::Pick(row, _) => self.selected = row.min(last),
            _ => {
                self.selected =
                    self.selected.saturating_add_signed(gesture.stride(self.page)?).min(last);
                return None;
            }
        }
        Some(self.selected)
    }
}
