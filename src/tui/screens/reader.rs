//! A text to read and scroll: the help, the statistics, a review.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_app::Millis;
use saolei_app::text::t;

use super::{Action, Gesture, Screen, Shared};
use crate::report::Line;
use crate::tui::canvas::{self, Canvas, KeyHint, key};
use crate::tui::style;

const WIDEST: u16 = 78;

pub struct Reader {
    title: String,
    lines: Vec<Line>,
    /// Keys that the screen around it handles.
    keys: Vec<KeyHint>,
    first: usize,
    page: u16,
}

/// Draws a screen's title and keys, and returns the room between them.
pub fn frame(canvas: &mut Canvas, title: &str, mut keys: Vec<KeyHint>) -> Rect {
    let (window, lang) = (canvas.area(), canvas.lang);
    let width = window.width.min(WIDEST);
    let top = Rect::new((window.width - width) / 2, 0, width, 1);
    keys.extend([KeyHint(KeyCode::Esc, t!(lang, "key-back")), key('q', t!(lang, "key-quit"))]);
    canvas.key_row(&keys);
    canvas.fill(top, ' ', style::CHOSEN);
    canvas.centred(top, title, style::CHOSEN);
    Rect { y: 2, height: window.height.saturating_sub(4), ..top }
}

pub fn draw_lines(canvas: &mut Canvas, area: Rect, lines: &[Line]) {
    for (line, row) in lines.iter().zip(area.rows()) {
        canvas.text(row.x, row.y, &line.text, style::tone(line.tone));
    }
}

impl Reader {
    pub fn new(title: String, lines: Vec<Line>) -> Self {
        Self { title, lines, keys: Vec::new(), first: 0, page: 1 }
    }

    pub fn with_key(mut self, key: KeyHint) -> Self {
        self.keys.push(key);
        self
    }

    pub fn set_lines(&mut self, lines: Vec<Line>) {
        self.lines = lines;
    }
}

impl Screen for Reader {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Millis) {
        let lang = canvas.lang;
        let lines = canvas::wrap_lines(&self.lines, canvas.area().width.min(WIDEST));
        self.page = canvas.area().height.saturating_sub(4);
        let last_first = lines.len().saturating_sub(self.page.into());
        self.first = self.first.min(last_first);

        let mut keys = Vec::new();
        keys.extend((self.first > 0).then(|| KeyHint(KeyCode::PageUp, t!(lang, "key-up"))));
        keys.extend((self.first < last_first).then(|| key(' ', t!(lang, "key-more"))));
        keys.extend(self.keys.iter().cloned());
        let body = frame(canvas, &self.title, keys);
        draw_lines(canvas, body, &lines[self.first..]);
    }

    fn handle(&mut self, gesture: Gesture, _: &mut Shared, _: Millis) -> Option<Action> {
        match gesture {
            Gesture::Key(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('?' | 'i')) => {
                return Some(Action::Close);
            }
            Gesture::Key(KeyCode::Char(' ')) => {
                self.first = self.first.saturating_add(self.page.into())
            }
            _ => self.first = self.first.saturating_add_signed(gesture.stride(self.page)?),
        }
        None
    }
}
