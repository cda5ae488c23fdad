//! The statistics, and the list of finished games to watch again.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::list::List;
use super::reader::{self, Link, Reader};
use super::viewer::Viewer;
use super::{Action, Gesture, Screen, Shared};
use crate::i18n::t;
use crate::report::{self, Tone, statistics};
use crate::store::GameId;
use crate::tui::canvas::{Canvas, KeyHint, key};
use crate::tui::theme;

/// Older games are a command away, and nobody scrolls further.
const LATEST_GAMES: usize = 1000;

pub fn statistics(shared: &Shared) -> Option<Action> {
    let lang = shared.lang();
    let lines = match shared.context.query(statistics::tallies) {
        Ok(tallies) => statistics::lines(&tallies, lang),
        Err(error) => vec![Tone::Bad.line(error.to_string())],
    };
    let link = Link { hint: key('b', t!(lang, "key-history")), follow: history };
    Action::open(Reader::new(t!(lang, "stats-title"), lines, Some(link)))
}

pub fn history(shared: &Shared) -> Option<Action> {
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
    Action::open(Reader::new(t!(shared.lang(), "key-history"), vec![Tone::Plain.line(text)], None))
}

struct History {
    heading: String,
    ids: Vec<GameId>,
    list: List,
}

impl Screen for History {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Instant) {
        let keys = vec![KeyHint(KeyCode::Enter, t!(canvas.lang, "key-review"))];
        let body = reader::frame(canvas, &t!(canvas.lang, "key-history"), keys);
        canvas.text(body.x + 1, body.y, &self.heading, theme::FAINT);
        self.list
            .draw(canvas, Rect { y: body.y + 1, height: body.height.saturating_sub(1), ..body });
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Instant) -> Option<Action> {
        if let Gesture::Key(KeyCode::Esc | KeyCode::Char('b')) = gesture {
            return Some(Action::Close);
        }
        let id = self.ids[self.list.handle(gesture)?];
        match shared.context.query(|store| store.record(id)) {
            Ok(record) => Action::open(Viewer::new(record?, shared, now)),
            Err(error) => explain(error.to_string(), shared),
        }
    }
}
