//! Turning a game's progress into changes for the store.

use saolei_core::{Event, Input, Status};
use saolei_records::{Change, Ending, Figures, GameKey, Header, SeenLayout, Trail, Update};

use super::session::Session;

/// How much of the current game the store has been given.
#[derive(Debug)]
pub struct SaveState {
    pub key: GameKey,
    /// `None` until the game is worth storing.
    stored: Option<Stored>,
    has_ended: bool,
}

#[derive(Clone, Copy, Debug)]
struct Stored {
    header: Header,
    layout_version: u32,
    trail: Trail,
}

impl SaveState {
    pub fn new(key: GameKey, session: &Session) -> Self {
        let stored = session.stored_events().map(|count| Stored {
            header: *session.header(),
            layout_version: session.layout_version(),
            trail: Trail::default().extended(&session.events()[..count], has_opened(session)),
        });
        Self { key, stored, has_ended: false }
    }

    /// What has happened since the last call, if anything.
    pub fn progress(&mut self, session: &Session) -> Option<Change> {
        // The pointer's path is stored along with the next click.
        let is_worth_saving = |event: &Event| !matches!(event.input, Input::Hover(_));
        let is_news = session.status().is_over()
            || match self.stored {
                None => session.is_touched(),
                Some(Stored { header, layout_version, trail }) => {
                    header != *session.header()
                        || session.events()[trail.events..].iter().any(is_worth_saving)
                        || layout_version != session.layout_version()
                }
            };
        (is_news && !self.has_ended)
            .then(|| self.update(session, session.figures().and_then(|it| session.ending(it))))
    }

    /// The game is being replaced. If a cell is open it counts as abandoned, and if not it goes.
    pub fn abandon(&mut self, session: &Session) -> Option<Change> {
        match session.status() {
            Status::Playing => {
                Some(self.update(session, session.ending(&Figures::of(session.play())?)))
            }
            Status::Ready => self.stored.map(|stored| Change::Discard(stored.trail)),
            Status::Won | Status::Lost(_) => None,
        }
    }

    fn update(&mut self, session: &Session, end: Option<Ending>) -> Change {
        let (layout, layout_version) = (session.game().layout(), session.layout_version());
        let is_new_layout =
            self.stored.is_none_or(|stored| stored.layout_version != layout_version);
        let follows = self.stored.map(|stored| stored.trail);
        let before = follows.unwrap_or_default();
        let events = session.events()[before.events..].to_vec();
        let (header, trail) = (*session.header(), before.extended(&events, has_opened(session)));
        (self.stored, self.has_ended) =
            (Some(Stored { header, layout_version, trail }), end.is_some());
        Change::Update(Box::new(Update {
            game: self.key,
            header,
            layout: layout.filter(|_| is_new_layout).cloned(),
            follows,
            events,
            trail,
            newly_seen: layout
                .filter(|_| trail.has_opened && !before.has_opened)
                .and_then(SeenLayout::of),
            end,
        }))
    }
}

fn has_opened(session: &Session) -> bool {
    session.status() != Status::Ready
}
