//! The games that were deleted lately, each one key from being restored.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_app::text::{Lang, t};
use saolei_records::changes::Restore;
use saolei_records::{Entry, Kept, RESTORE_DAYS};

use super::page::{Page, Place, Step};
use crate::report;
use crate::store;
use crate::tui::canvas::{self, Canvas, KeyHint, key};
use crate::tui::screens::choices::below;
use crate::tui::screens::list::List;
use crate::tui::screens::{Gesture, reader};
use crate::tui::shared::Shared;
use crate::tui::style;

pub struct Deleted {
    /// Each with the days that it has left.
    games: Vec<(Entry, u64)>,
    heading: String,
    width: u16,
    list: List,
}

impl Deleted {
    pub fn new(kept: Vec<Kept>, lang: Lang) -> Self {
        let games = Kept::list(kept, store::now_unix_ms());
        let mut page =
            Self { games, heading: String::new(), width: 0, list: List::new(Vec::new()) };
        page.fill(lang);
        page
    }

    fn fill(&mut self, lang: Lang) {
        let mut rows = report::history::deleted_table(&self.games, lang);
        self.width = rows.iter().map(|row| canvas::width(row) + 2).max().unwrap_or(0);
        self.heading = rows.remove(0);
        self.list.set_rows(rows);
    }
}

impl Page for Deleted {
    fn draw(&mut self, canvas: &mut Canvas) {
        let lang = canvas.lang;
        let restore = KeyHint(KeyCode::Enter, t!(lang, "deleted-restore"));
        let mut keys = Vec::from_iter((!self.games.is_empty()).then_some(restore));
        keys.push(key('b', t!(lang, "key-history")));
        let body = reader::frame(canvas, &t!(lang, "deleted-title"), keys);
        let width = body.width.max(self.width).min(canvas.area().width);
        let body = Rect { x: (canvas.area().width - width) / 2, width, ..body };
        let is_empty = self.games.is_empty();
        let heading =
            if is_empty { &t!(lang, "deleted-empty", days = RESTORE_DAYS) } else { &self.heading };
        canvas.text(body.x + 1, body.y, heading, style::FAINT);
        self.list.draw(canvas, below(body, 1));
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared) -> Option<Step> {
        match gesture {
            Gesture::Key(KeyCode::Esc | KeyCode::Char('b' | 'u')) => {
                return Some(Step::Turn(Place::History));
            }
            // A click only selects. The next game moves under the pointer, and a double click would take it.
            Gesture::Pick(row, _) => self.list.select(row),
            _ => {
                let row = self.list.handle(gesture)?;
                let restore = Restore(self.games[row].0.id.clone());
                if let Err(error) = shared.context.change(|store| store.run(&restore)) {
                    return Some(Step::Fail(error));
                }
                self.games.remove(row);
                self.fill(shared.lang());
            }
        }
        None
    }
}
