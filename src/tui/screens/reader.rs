//! A text to read and scroll: the help, the statistics, a review.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_app::Millis;
use saolei_app::text::t;

use super::{Action, Gesture, Screen, Shared};
use crate::report::{Line, Tone};
use crate::tui::canvas::{self, Canvas, KeyHint, key};
use crate::tui::{style, theme};

const WIDEST: u16 = 78;
const GUTTER: u16 = 6;

pub struct Reader {
    title: String,
    lines: Vec<Line>,
    /// Keys that the screen around it handles.
    keys: Vec<KeyHint>,
    first: usize,
    page: u16,
}

/// Draws a screen's title and keys, and returns a column of text's room between them.
pub fn frame(canvas: &mut Canvas, title: &str, mut keys: Vec<KeyHint>) -> Rect {
    let (window, lang) = (canvas.area(), canvas.lang);
    keys.extend([KeyHint(KeyCode::Esc, t!(lang, "key-back")), key('q', t!(lang, "key-quit"))]);
    canvas.key_row(&keys);
    let (top, heading) = (Rect { height: 1, ..window }, theme::heading(canvas.theme));
    canvas.fill(top, ' ', heading);
    canvas.centred(top, title, heading);
    let width = window.width.min(WIDEST);
    Rect::new((window.width - width) / 2, 2, width, window.height.saturating_sub(4))
}

/// The part of `body` for something that is only `rows` tall: a little above the middle, where the
/// eye looks first.
pub fn settled(body: Rect, rows: usize) -> Rect {
    let above = usize::from(body.height).saturating_sub(rows) as u16 / 3;
    Rect { y: body.y + above, height: body.height - above, ..body }
}

/// `lines` as two columns that end together, parted before a heading. `None` if it has no heading.
fn in_two(lines: &[Line]) -> Option<(&[Line], &[Line])> {
    let headings = (1..lines.len()).filter(|&at| lines[at].tone == Tone::Heading);
    Some(lines.split_at(headings.min_by_key(|&at| at.max(lines.len() - at))?))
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

    pub fn set_keys(&mut self, keys: Vec<KeyHint>) {
        self.keys = keys;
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
        let (page, window) = (usize::from(self.page), canvas.area());
        let fits = |(left, right): &(&[Line], &[Line])| {
            lines.len() > page
                && left.len().max(right.len()) <= page
                && window.width >= 2 * WIDEST + GUTTER
        };
        if let Some((left, right)) = in_two(&lines).filter(fits) {
            let body =
                settled(frame(canvas, &self.title, self.keys.clone()), left.len().max(right.len()));
            let x = (window.width - GUTTER) / 2;
            draw_lines(canvas, Rect { x: x - WIDEST, ..body }, left);
            return draw_lines(canvas, Rect { x: x + GUTTER, ..body }, right);
        }
        let last_first = lines.len().saturating_sub(self.page.into());
        self.first = self.first.min(last_first);

        let mut keys = Vec::new();
        keys.extend((self.first > 0).then(|| KeyHint(KeyCode::PageUp, t!(lang, "key-up"))));
        keys.extend((self.first < last_first).then(|| key(' ', t!(lang, "key-more"))));
        keys.extend(self.keys.iter().cloned());
        let body = frame(canvas, &self.title, keys);
        draw_lines(canvas, settled(body, lines.len()), &lines[self.first..]);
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
