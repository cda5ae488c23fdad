//! The records: the history, the best games, the statistics and the deleted games. One key turns from
//! any of these pages to another.

mod best;
mod categories;
mod deleted;
mod history;
mod page;
mod statistics;

use saolei_app::Millis;
use saolei_app::jobs::{JobId, Reply};
use saolei_app::text::t;
use saolei_records::{Change, GameId, SeenLayout};

pub use self::page::Place;
use self::page::{Page, Step};
use super::reader::Reader;
use super::viewer::Viewer;
use super::{Action, Gesture, Screen};
use crate::report::Tone;
use crate::store::Store;
use crate::tui::canvas::Canvas;
use crate::tui::shared::Shared;

struct RecordsScreen(Box<dyn Page>);

pub fn open(place: Place, shared: &mut Shared) -> Option<Action> {
    Some(Action::Open(screen(place, shared)))
}

fn screen(place: Place, shared: &mut Shared) -> Box<dyn Screen> {
    match page(place, shared) {
        Ok(page) => Box::new(RecordsScreen(page)),
        Err(error) => failure(&error, shared),
    }
}

fn page(place: Place, shared: &mut Shared) -> anyhow::Result<Box<dyn Page>> {
    let (entries, lang) = (|| shared.context.query(Store::entries), shared.lang());
    Ok(match place {
        Place::History => Box::new(history::History::new(entries()?, lang)),
        Place::Best(shown) => Box::new(best::Best::new(entries()?, shown, shared)),
        Place::Statistics(shown) => {
            Box::new(statistics::Statistics::new(entries()?, shown, shared))
        }
        Place::Deleted => Box::new(deleted::Deleted::new(shared.context.query(Store::kept)?, lang)),
    })
}

fn failure(error: &anyhow::Error, shared: &Shared) -> Box<dyn Screen> {
    Box::new(Reader::new(t!(shared.lang(), "key-history"), vec![Tone::Bad.line(error.to_string())]))
}

fn review(id: &GameId, shared: &mut Shared, now: Millis) -> Option<Action> {
    let record = match shared.context.query(|store| store.record(id)) {
        Ok(record) => record?,
        Err(error) => return Some(Action::Open(failure(&error, shared))),
    };
    // The game may have come by an import, and undoing that must not make its layout new again.
    if let Some(layout) = SeenLayout::of(&record.replay.layout) {
        shared.journal.save(Change::Seen(layout));
    }
    Action::open(Viewer::over_game(record, shared, now))
}

impl Screen for RecordsScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Millis) {
        self.0.draw(canvas);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        match self.0.handle(gesture, shared)? {
            Step::Close => Some(Action::Close),
            Step::Turn(place) => Some(Action::Replace(screen(place, shared))),
            Step::Review(id) => review(&id, shared, now),
            Step::Fail(error) => Some(Action::Open(failure(&error, shared))),
        }
    }

    fn awaits(&self, id: JobId) -> bool {
        self.0.awaits(id)
    }

    fn job_done(&mut self, _: JobId, reply: Reply, shared: &mut Shared, _: Millis) {
        self.0.job_done(reply, shared);
    }

    fn close(&mut self, shared: &mut Shared, _: Millis) {
        self.0.close(shared);
    }
}
