//! Choosing the board whose statistics or best games are shown.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_app::text::{Lang, records, t};
use saolei_core::FirstClick;
use saolei_records::best::Category;
use saolei_records::{Entry, Rules};

use crate::tui::canvas::{self, Canvas, KeyHint, key};
use crate::tui::screens::choices::{below, step, step_or_none};
use crate::tui::style;

/// A category, and the part of it to show if it is a joint one.
#[derive(Clone, Copy)]
pub struct Shown {
    whole: Category,
    part: Option<FirstClick>,
}

pub struct Categories {
    all: Vec<Category>,
    pub shown: Shown,
}

impl Categories {
    /// Without `shown`, it is the latest played, or else that of `rules`.
    pub fn new(entries: &[Entry], shown: Option<Shown>, rules: Rules) -> Self {
        let all = saolei_records::categories(entries);
        let whole = all.first().copied().unwrap_or(Category::of(rules));
        Self { all, shown: shown.unwrap_or(Shown { whole, part: None }) }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn category(&self) -> Category {
        self.shown.whole.filtered(self.shown.part)
    }

    fn is_joint(&self) -> bool {
        self.shown.whole.first_click().is_none()
    }

    /// The category as a heading, with arrows if there are others. Returns the room below.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let name =
            canvas.centred(area, &records::category(self.category(), canvas.lang), style::KEY);
        let index = self.all.iter().position(|&other| other == self.shown.whole);
        if let Some(index) = index.filter(|_| self.all.len() > 1) {
            let next = format!("  {}/{} > ", index + 1, self.all.len());
            let arrows = [
                (name.x.saturating_sub(4), " <  ", KeyCode::Left),
                (name.right(), &next, KeyCode::Right),
            ];
            for (x, text, code) in arrows {
                canvas.button(x, area.y, text, style::FAINT, canvas::Hit::Key(code));
            }
        }
        below(area, 2)
    }

    pub fn keys(&self, lang: Lang) -> Vec<KeyHint> {
        let arrows = [
            KeyHint(KeyCode::Left, String::new()),
            KeyHint(KeyCode::Right, t!(lang, "column-board")),
        ];
        let mut keys = if self.all.len() > 1 { arrows.into() } else { Vec::new() };
        keys.extend(self.is_joint().then(|| key('r', t!(lang, "filter-first-click"))));
        keys
    }

    /// `None` if the key is not one of these.
    pub fn handle(&mut self, code: KeyCode) -> Option<()> {
        let Shown { whole, part } = self.shown;
        match code {
            KeyCode::Right | KeyCode::Tab | KeyCode::Char('l') => {
                self.shown.whole = step(&self.all, &whole, 'l')
            }
            KeyCode::Left | KeyCode::BackTab | KeyCode::Char('h') => {
                self.shown.whole = step(&self.all, &whole, 'L')
            }
            KeyCode::Char(key @ ('r' | 'R')) if self.is_joint() => {
                let parts: Vec<_> = whole.rules().map(Rules::first_click).collect();
                self.shown.part = step_or_none(&parts, part, key);
            }
            _ => return None,
        }
        Some(())
    }
}
