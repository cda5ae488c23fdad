//! Turning a game's progress into changes for the store.

use saolei_core::{Event, Input, Status};
use saolei_records::{Change, Daily, Figures, GameKey, Header, Outcome, Update};

use super::session::Session;

/// How much of the current game the store has been given.
#[derive(Debug)]
pub struct SaveState {
    pub key: GameKey,
    /// `None` until the game is worth storing.
    header: Option<Header>,
    layout_version: Option<u32>,
    events: usize,
    has_opened: bool,
    has_ended: bool,
}

impl SaveState {
    pub fn new(key: GameKey, session: &Session) -> Self {
        let is_stored = session.stored_events().is_some();
        Self {
            key,
            header: is_stored.then(|| *session.header()),
            layout_version: is_stored.then(|| session.layout_version()),
            events: session.stored_events().unwrap_or(0),
            has_opened: is_stored && session.status() != Status::Ready,
            has_ended: false,
        }
    }

    /// What has happened since the last call, if anything.
    pub fn progress(&mut self, session: &Session) -> Option<Change> {
        let outcome = match session.status() {
            Status::Won => Some(Outcome::Won),
            Status::Lost(_) => Some(Outcome::Lost),
            Status::Ready | Status::Playing => None,
        };
        // The pointer's path is stored along with the next click.
        let is_worth_saving = |event: &Event| !matches!(event.input, Input::Hover(_));
        let is_news = outcome.is_some()
            || match self.header {
                None => session.is_touched(),
                Some(header) => {
                    header != *session.header()
                        || session.events()[self.events..].iter().any(is_worth_saving)
                        || self.layout_version != Some(session.layout_version())
                }
            };
        (is_news && !self.has_ended)
            .then(|| self.update(session, outcome.zip(session.figures().copied())))
    }

    /// The game is being replaced. If a cell is open it counts as abandoned, and if not it goes.
    pub fn abandon(&mut self, session: &Session) -> Option<Change> {
        match session.status() {
            Status::Playing => {
                Some(self.update(session, Some((Outcome::Abandoned, Figures::of(session.play())?))))
            }
            Status::Ready => self.header.map(|_| Change::Discard),
            Status::Won | Status::Lost(_) => None,
        }
    }

    fn update(&mut self, session: &Session, end: Option<(Outcome, Figures)>) -> Change {
        let (layout, version) = (session.game().layout(), Some(session.layout_version()));
        let has_opened = session.status() != Status::Ready;
        let newly_seen =
            layout.filter(|layout| has_opened && !self.has_opened && Daily::could_be(layout));
        let update = Update {
            game: self.key,
            header: *session.header(),
            layout: layout.filter(|_| self.layout_version != version).cloned(),
            first_event: self.events,
            events: session.events()[self.events..].to_vec(),
            newly_seen: newly_seen.cloned(),
            end,
        };
        *self = Self {
            key: self.key,
            header: Some(update.header),
            layout_version: version,
            events: session.events().len(),
            has_opened,
            has_ended: end.is_some(),
        };
        Change::Update(Box::new(update))
    }
}
