//! One game's changes, from when they happen until the database has them.

use std::io;

use saolei_records::{Blame, Facts, GameId, Receipt, Update};

use super::database::Store;
use super::error::Error;
use super::lock::GameLock;

/// The game's row in the database.
#[derive(Default)]
enum Row {
    #[default]
    NotYet,
    Unfinished(GameLock),
    Finished(GameId),
}

/// Updates merged into one, with the times of the first and the last, in milliseconds since 1970.
struct Progress {
    update: Box<Update>,
    first_unix_ms: i64,
    last_unix_ms: i64,
}

#[derive(Default)]
pub struct UnsavedGame {
    row: Row,
    progress: Option<Progress>,
    pub blame: Option<Blame>,
    pub is_discarded: bool,
}

impl UnsavedGame {
    pub fn resumed(lock: GameLock) -> Self {
        Self { row: Row::Unfinished(lock), ..Self::default() }
    }

    pub fn add(&mut self, update: Box<Update>) {
        let now = jiff::Timestamp::now().as_millisecond().max(0);
        match &mut self.progress {
            Some(progress) => {
                progress.update.merge(*update);
                progress.last_unix_ms = now;
            }
            None => {
                self.progress = Some(Progress { update, first_unix_ms: now, last_unix_ms: now })
            }
        }
    }

    pub fn is_saved(&self) -> bool {
        self.progress.is_none() && self.blame.is_none() && !self.is_discarded
    }

    /// Writes all the changes or none. After a failure it can be called again.
    pub fn save(&mut self, store: &Store) -> Result<Option<Receipt>, Error> {
        if self.is_saved() {
            return Ok(None);
        }
        let transaction = store.transaction()?;
        let mut new_lock = None;
        let id = match (&self.row, &self.progress) {
            (Row::Unfinished(GameLock { id, .. }) | Row::Finished(id), _) => *id,
            (Row::NotYet, Some(progress)) => {
                let id =
                    store.insert_game(None, &progress.update.header, progress.first_unix_ms)?;
                // It is locked before the commit shows the row to anyone else.
                let lock = GameLock::acquire(&store.folder, id)?;
                new_lock = Some(lock.ok_or(io::Error::from(io::ErrorKind::ResourceBusy))?);
                id
            }
            (Row::NotYet, None) => {
                *self = Self::default();
                return Ok(None);
            }
        };
        let receipt =
            self.progress.as_ref().map(|progress| progress.write(store, id)).transpose()?;
        self.blame.map(|blame| store.set_blame(id, blame)).transpose()?;
        self.is_discarded.then(|| store.delete(id)).transpose()?;
        transaction.commit()?;

        let Self { row, progress, is_discarded, .. } = std::mem::take(self);
        let has_ended =
            is_discarded || progress.is_some_and(|progress| progress.update.end.is_some());
        self.row = match new_lock.map_or(row, Row::Unfinished) {
            Row::Unfinished(lock) if has_ended => {
                lock.remove_file();
                Row::Finished(id)
            }
            row => row,
        };
        Ok(receipt.flatten())
    }
}

impl Progress {
    fn write(&self, store: &Store, id: GameId) -> Result<Option<Receipt>, Error> {
        let update = &self.update;
        let is_new =
            update.newly_seen.as_ref().map(|layout| store.insert_seen(layout)).transpose()?;
        let wins_ahead = update
            .won_in_ms()
            .map(|time| store.wins_ahead(update.header.rules, time))
            .transpose()?;
        let (header, receipt) = update.resolve(Facts {
            is_practice: store.is_practice(id)?,
            was_seen: is_new == Some(false),
            wins_ahead: wins_ahead.unwrap_or(0),
        });
        store.update_header(id, &header)?;
        if let Some(layout) = &update.layout {
            store.put_layout(id, layout)?;
        }
        store.append_events(id, &update.events, update.first_event)?;
        if let Some((outcome, figures)) = &update.end {
            store.finish(id, *outcome, figures, self.last_unix_ms)?;
        }
        Ok(receipt)
    }
}
