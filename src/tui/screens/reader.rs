//! A text to read and scroll: the help, the statistics, a review.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Action, Gesture, Screen, Shared};
use crate::i18n::t;
use crate::report::Line;
use crate::tui::canvas::{self, Canvas, KeyHint, key};
use crate::tui::theme;

const WIDEST: u16 = 78;

/// A key that leads on from a text to another screen.
pub struct Link {
    pub hint: KeyHint,
    pub follow: fn(&Shared) -> Option<Action>,
}

pub struct Reader {
    title: String,
    lines: Vec<Line>,
    link: Option<Link>,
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
    canvas.fill(top, ' ', theme::CHOSEN);
    canvas.centred(top, title, theme::CHOSEN);
    Rect { y: 2, height: window.height.saturating_sub(4), ..top }
}

pub fn draw_lines(canvas: &mut Canvas, area: Rect, lines: &[Line]) {
    for (line, row) in lines.iter().zip(area.rows()) {
        canvas.text(row.x, row.y, &line.text, theme::tone(line.tone));
    }
}

impl Reader {
    pub fn new(title: String, lines: Vec<Line>, link: Option<Link>) -> Self {
        Self { title, lines, link, first: 0, page: 1 }
    }
}

impl Screen for Reader {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Instant) {
        let lang = canvas.lang;
        let lines = canvas::wrap_lines(&self.lines, canvas.area().width.min(WIDEST));
        self.page = canvas.area().height.saturating_sub(4);
        let last_first = lines.len().saturating_sub(self.page.into());
        self.first = self.first.min(last_first);

        let mut keys = Vec::new();
        keys.extend((self.first > 0).then(|| KeyHint(KeyCode::PageUp, t!(lang, "key-up"))));
        keys.extend((self.first < last_first).then(|| key(' ', t!(lang, "key-more"))));
        keys.extend(self.link.as_ref().map(|link| KeyHint(link.hint.0, link.hint.1.clone())));
        let body = frame(canvas, &self.title, keys);
        draw_lines(canvas, body, &lines[self.first..]);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, _: Instant) -> Option<Action> {
        match (gesture, &self.link) {
            (Gesture::Key(code), Some(link)) if code == link.hint.0 => {
                return (link.follow)(shared);
            }
            (Gesture::Key(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('?' | 'i')), _) => {
                return Some(Action::Close);
            }
            (Gesture::Key(KeyCode::Char(' ')), _) => {
                self.first = self.first.saturating_add(self.page.into())
            }
            _ => self.first = self.first.saturating_add_signed(gesture.stride(self.page)?),
        }
        None
    }
}
