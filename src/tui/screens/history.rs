//! The list of finished games to watch again.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_app::Millis;
use saolei_app::records::GameId;
use saolei_app::text::t;

use super::list::List;
use super::reader::{self, Reader};
use super::viewer::Viewer;
use super::{Action, Gesture, Screen, Shared};
use crate::report::{self, Tone};
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::style;

/// `saolei history` lists the older games.
const LATEST_GAMES: usize = 1000;

pub fn open(shared: &Shared) -> Option<Action> {
    let mut entries = match shared.context.query(|store| store.entries(Some(LATEST_GAMES))) {
        Ok(entries) if entries.is_empty() => {
            return explain(t!(shared.lang(), "history-empty"), shared);
        }
        Ok(entries) => entries,
        Err(error) => return explain(error.to_string(), shared),
    };
    entries.reverse();
    let mut rows = report::history::table(&entries, shared.lang());
    let heading = rows.remove(0);
    Action::open(History {
        heading,
        ids: entries.iter().map(|entry| entry.id).collect(),
        list: List::new(rows),
    })
}

fn explain(text: String, shared: &Shared) -> Option<Action> {
    Action::open(Reader::new(t!(shared.lang(), "key-history"), vec![Tone::Plain.line(text)]))
}

struct History {
    heading: String,
    ids: Vec<GameId>,
    list: List,
}

impl Screen for History {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Millis) {
        let keys = vec![KeyHint(KeyCode::Enter, t!(canvas.lang, "key-review"))];
        let body = reader::frame(canvas, &t!(canvas.lang, "key-history"), keys);
        canvas.text(body.x + 1, body.y, &self.heading, style::FAINT);
        self.list
            .draw(canvas, Rect { y: body.y + 1, height: body.height.saturating_sub(1), ..body });
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        if let Gesture::Key(KeyCode::Esc | KeyCode::Char('b')) = gesture {
            return Some(Action::Close);
        }
        let id = self.ids[self.list.handle(gesture)?];
        match shared.context.query(|store| store.record(id)) {
            Ok(record) => Action::open(Viewer::over_game(record?, shared, now)),
            Err(error) => explain(error.to_string(), shared),
        }
    }
}
