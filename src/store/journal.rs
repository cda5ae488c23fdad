//! Keeps the record of the game being played up to date.
//!
//! No method fails. After the first error the journal stops writing, so that it cannot make a
//! damaged file worse, and play goes on without it.

use std::path::{Path, PathBuf};
use std::time::Instant;

use saolei_core::Status;

use super::hold::Hold;
use super::{Blame, Error, GameId, Outcome, Store};
use crate::i18n::{Lang, t};
use crate::midend::{Figures, Header, Session};

pub struct Journal {
    folder: PathBuf,
    database: Database,
    page: Page,
}

enum Database {
    Unopened,
    Open(Store),
    /// With the error, until the player has been told.
    Failed(Option<Error>),
}

/// What the database holds of the current game.
#[derive(Default)]
enum Page {
    #[default]
    Blank,
    Live(Progress),
    Released,
    Ended {
        id: GameId,
        is_record: bool,
    },
}

struct Progress {
    hold: Hold,
    header: Option<Header>,
    layout_version: Option<u32>,
    events: usize,
}

impl Journal {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, database: Database::Unopened, page: Page::Blank }
    }

    /// Makes the database now, so that the first move does not wait for the disk.
    pub fn prepare(&mut self) {
        self.write(|_| Ok(()));
    }

    /// Why games are not being saved; given only once.
    pub fn take_warning(&mut self, lang: Lang) -> Option<String> {
        let Database::Failed(error) = &mut self.database else { return None };
        Some(t!(lang, "records-off", reason = error.take()?.describe(&self.folder, lang)))
    }

    /// Whether there is an unfinished game that no running instance holds.
    pub fn can_resume(&mut self) -> bool {
        let any_free = |store: &Store| {
            for id in store.unfinished()? {
                if Hold::take(&store.folder, id)?.is_some() {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        self.read(any_free).unwrap_or(false)
    }

    /// Takes over the newest unfinished game that no running instance holds.
    pub fn resume(&mut self, now: Instant) -> Option<Session> {
        let (progress, session) = self.read(|store| claim(store, now))??;
        self.page = Page::Live(progress);
        Some(session)
    }

    /// Turns to a new game. A second go at a daily board becomes practice.
    pub fn begin(&mut self, session: &mut Session) {
        self.page = Page::Blank;
        let Header { daily, rules, .. } = *session.header();
        if daily.and_then(|date| self.read(|store| store.has_daily(date, rules.spec))) == Some(true)
        {
            session.mark_practice();
        }
    }

    /// Stores whatever has happened since the last call.
    pub fn save(&mut self, session: &Session) {
        let outcome = match session.status() {
            Status::Won => Some(Outcome::Won),
            Status::Lost(_) => Some(Outcome::Lost),
            _ if !session.is_touched() && matches!(self.page, Page::Blank) => return,
            Status::Ready | Status::Playing => None,
        };
        self.update(session, outcome.zip(session.figures().copied()));
    }

    /// Lets go of the current game as it is stored, for any instance to continue.
    pub fn release(&mut self) {
        self.page = Page::Released;
    }

    /// The game is being replaced: if it was started and not finished, it counts as abandoned.
    pub fn abandon(&mut self, session: &mut Session, now: Instant) {
        session.pause(now);
        if session.status() == Status::Playing {
            self.update(
                session,
                Figures::of(session.play()).map(|figures| (Outcome::Abandoned, figures)),
            );
        } else if let Page::Live(progress) = std::mem::take(&mut self.page)
            && self.write(|store| store.delete(progress.hold.id)).is_some()
        {
            progress.hold.retire();
        }
    }

    /// Whether the current game was won in the best time yet.
    pub fn is_record(&self) -> bool {
        matches!(self.page, Page::Ended { is_record: true, .. })
    }

    /// Notes what the loss of the current game is put down to, if that is known.
    pub fn set_blame(&mut self, blame: Option<Blame>) {
        if let (&Page::Ended { id, .. }, Some(blame)) = (&self.page, blame) {
            self.write(|store| store.set_blame(id, blame));
        }
    }

    fn update(&mut self, session: &Session, end: Option<(Outcome, Figures)>) {
        let progress = match std::mem::take(&mut self.page) {
            Page::Blank => None,
            Page::Live(progress) => Some(progress),
            closed @ (Page::Released | Page::Ended { .. }) => return self.page = closed,
        };
        self.page =
            self.write(|store| write_page(store, progress, session, end)).unwrap_or_default();
    }

    /// Does `work` if there is a database, and makes none.
    fn read<T>(&mut self, work: impl FnOnce(&Store) -> Result<T, Error>) -> Option<T> {
        self.attempt(Store::open, work)
    }

    fn write<T>(&mut self, work: impl FnOnce(&Store) -> Result<T, Error>) -> Option<T> {
        self.attempt(|folder| Store::create(folder).map(Some), work)
    }

    fn attempt<T>(
        &mut self,
        open: fn(&Path) -> Result<Option<Store>, Error>,
        work: impl FnOnce(&Store) -> Result<T, Error>,
    ) -> Option<T> {
        if let Database::Unopened = self.database {
            self.database = match open(&self.folder) {
                Ok(store) => Database::Open(store?),
                Err(error) => Database::Failed(Some(error)),
            };
        }
        let Database::Open(store) = &self.database else { return None };
        let result = work(store).inspect_err(|_| store.leave_untouched());
        result.map_err(|error| self.database = Database::Failed(Some(error))).ok()
    }
}

fn claim(store: &Store, now: Instant) -> Result<Option<(Progress, Session)>, Error> {
    for id in store.unfinished()? {
        let Some(hold) = Hold::take(&store.folder, id)? else { continue };
        // Its holder may have finished it since the list was made.
        let Some(stored) = store.load(id)?.filter(|stored| !stored.finished) else {
            hold.retire();
            continue;
        };
        let (header, events) = (Some(stored.header), stored.events.len());
        let session = Session::continued(stored.header, stored.layout, stored.events, now);
        if session.status().is_over() {
            return Err(Error::Damaged);
        }
        let layout_version = Some(session.layout_version());
        return Ok(Some((Progress { hold, header, layout_version, events }, session)));
    }
    Ok(None)
}

fn write_page(
    store: &Store,
    progress: Option<Progress>,
    session: &Session,
    end: Option<(Outcome, Figures)>,
) -> Result<Page, Error> {
    let header = session.header();
    let transaction = store.transaction()?;
    let progress = match progress {
        Some(progress) => progress,
        None => {
            // Held before the commit shows the row to anyone else.
            let hold = Hold::take(&store.folder, store.insert_game(header)?)?;
            let hold = hold.ok_or(Error::Io(std::io::ErrorKind::ResourceBusy.into()))?;
            Progress { hold, header: None, layout_version: None, events: 0 }
        }
    };
    let id = progress.hold.id;
    if progress.header != Some(*header) {
        store.update_header(id, header)?;
    }
    let layout_version = Some(session.layout_version());
    if let Some(layout) =
        session.game().layout().filter(|_| progress.layout_version != layout_version)
    {
        store.put_layout(id, layout)?;
    }
    store.append_events(id, session.events(), progress.events)?;

    let Some((outcome, figures)) = end else {
        transaction.commit()?;
        let (header, events) = (Some(*header), session.events().len());
        return Ok(Page::Live(Progress { header, layout_version, events, ..progress }));
    };
    let is_record = outcome == Outcome::Won
        && !header.practice
        && !header.interrupted
        && store.best_time_ms(header.rules)?.is_none_or(|best| figures.time_ms < best);
    store.finish(id, outcome, &figures)?;
    transaction.commit()?;
    progress.hold.retire();
    Ok(Page::Ended { id, is_record })
}
