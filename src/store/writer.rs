//! Writing a controller's changes in order, and keeping them for as long as that fails.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use saolei_core::Layout;
use saolei_records::{Attempt, Change, Receipt};

use super::database::Store;
use super::error::Error;
use super::unsaved::UnsavedGame;

#[derive(Clone, Debug)]
pub enum SaveStatus {
    Saved,
    /// Changes are kept in memory until the cause has passed.
    Waiting(Error),
    /// Nothing more is written, so that a damaged file cannot be made worse.
    Off(Error),
}

pub struct Writer {
    pub folder: PathBuf,
    store: Option<Store>,
    /// The busy timeout that `store` has.
    wait: Duration,
    pub status: SaveStatus,
    pub receipts: Vec<Receipt>,
    seen: Vec<Layout>,
    attempts: VecDeque<Attempt>,
    /// Games that the controller is done with, oldest first.
    closed: VecDeque<UnsavedGame>,
    pub current: UnsavedGame,
}

impl Writer {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            store: None,
            wait: Duration::ZERO,
            status: SaveStatus::Saved,
            receipts: Vec::new(),
            seen: Vec::new(),
            attempts: VecDeque::new(),
            closed: VecDeque::new(),
            current: UnsavedGame::default(),
        }
    }

    pub fn add(&mut self, change: Change) {
        match change {
            _ if matches!(self.status, SaveStatus::Off(_)) => {}
            Change::Update(update) => self.current.add(update),
            Change::Blame(blame) => self.current.blame = Some(blame),
            Change::Discard => self.current.is_discarded = true,
            Change::Close => {
                let game = std::mem::take(&mut self.current);
                self.closed.extend((!game.is_saved()).then_some(game));
            }
            Change::Seen(layout) => self.seen.push(layout),
            Change::Attempt(attempt) => self.attempts.push_back(attempt),
        }
    }

    /// Writes whatever waits. If another program holds the database, it gives up after `wait`.
    pub fn flush(&mut self, wait: Duration) {
        if self.seen.is_empty()
            && self.attempts.is_empty()
            && self.closed.is_empty()
            && self.current.is_saved()
        {
            return;
        }
        let written = self.open(wait).and_then(|()| self.write_all());
        self.status = match (&self.status, written) {
            (SaveStatus::Off(_), _) => return,
            (_, Ok(())) => SaveStatus::Saved,
            (_, Err(error)) if error.is_temporary() => SaveStatus::Waiting(error),
            (_, Err(error)) => return self.turn_off(error),
        };
    }

    /// Does `work` on the database, which is made if there is none.
    pub fn with_store<T>(
        &mut self,
        wait: Duration,
        work: impl FnOnce(&Store) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let result =
            self.open(wait).and_then(|()| work(self.store.as_ref().ok_or(Error::Damaged)?));
        result.inspect_err(|error| {
            if !error.is_temporary() {
                self.turn_off(error.clone());
            }
        })
    }

    fn open(&mut self, wait: Duration) -> Result<(), Error> {
        match (&self.status, &self.store) {
            (SaveStatus::Off(error), _) => return Err(error.clone()),
            (_, None) => self.store = Some(Store::create(&self.folder, wait)?),
            (_, Some(store)) if wait != self.wait => store.connection.busy_timeout(wait)?,
            (_, Some(_)) => {}
        }
        self.wait = wait;
        Ok(())
    }

    fn write_all(&mut self) -> Result<(), Error> {
        let Some(store) = &self.store else { return Ok(()) };
        while let Some(layout) = self.seen.last() {
            store.insert_seen(layout)?;
            self.seen.pop();
        }
        while let Some(attempt) = self.attempts.front() {
            store.insert_attempt(attempt, None)?;
            self.attempts.pop_front();
        }
        while let Some(game) = self.closed.front_mut() {
            self.receipts.extend(game.save(store)?);
            self.closed.pop_front();
        }
        self.receipts.extend(self.current.save(store)?);
        Ok(())
    }

    fn turn_off(&mut self, error: Error) {
        self.store.iter().for_each(Store::leave_untouched);
        *self = Self { status: SaveStatus::Off(error), ..Self::new(self.folder.clone()) };
    }
}
