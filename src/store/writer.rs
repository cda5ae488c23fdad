//! Writing a controller's changes in order, and keeping them for as long as that fails.

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use saolei_records::changes::{BATCH_ITEMS, Pending, Save};
use saolei_records::{Change, GameId, GameKey, Receipt};

use super::database::{Store, USUAL_WAIT};
use super::error::Error;
use super::lock::{self, GameLock};
use super::unsaved::{self, UnsavedFile};
use super::{now_unix_ms, utc_offset_s};

#[derive(Clone, Debug)]
pub enum SaveStatus {
    Saved,
    /// Changes are kept until the cause has passed.
    Waiting(Error),
    /// Nothing more is written, so that a damaged file cannot be made worse.
    Off(Error),
}

/// A game of the controller's.
struct Held {
    id: GameId,
    key: GameKey,
    lock: Option<GameLock>,
    /// It has moves and no end, so another instance must be kept from continuing it.
    is_unfinished: bool,
}

impl Held {
    fn new() -> Self {
        let id = GameId::from_bits(lock::random_bits(), lock::random_bits());
        Self { id, key: GameKey::default(), lock: None, is_unfinished: false }
    }
}

pub struct Writer {
    pub folder: PathBuf,
    store: Option<Store>,
    pub status: SaveStatus,
    pub receipts: Vec<Receipt>,
    current: Held,
    /// Games that the controller is done with. They stay locked until their changes are stored.
    closed: Vec<Held>,
    waiting: VecDeque<(Pending, GameKey)>,
    file: Option<UnsavedFile>,
    /// How many of the waiting changes are in the file too.
    filed: usize,
    /// What earlier runs left waiting has been stored.
    has_caught_up: bool,
}

/// Stores a change for a command that has no journal. The command does its job even if this fails.
pub fn save_alone(folder: &Path, change: Change) {
    let mut writer = Writer::new(folder.to_owned());
    writer.add(change);
    // A command may call this for each of many files, and should wait only the first time.
    writer.flush(if unsaved::any(folder) { Duration::ZERO } else { USUAL_WAIT });
}

impl Writer {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            store: None,
            status: SaveStatus::Saved,
            receipts: Vec::new(),
            current: Held::new(),
            closed: Vec::new(),
            waiting: VecDeque::new(),
            file: None,
            filed: 0,
            has_caught_up: false,
        }
    }

    /// Makes the stored game that `lock` holds the current one.
    pub fn resume(&mut self, id: GameId, lock: GameLock) {
        self.add(Change::Close);
        self.current = Held { id, lock: Some(lock), is_unfinished: true, ..Held::new() };
    }

    pub fn add(&mut self, change: Change) {
        let game = &mut self.current;
        match &change {
            _ if matches!(self.status, SaveStatus::Off(_)) => return,
            Change::Update(update) => {
                (game.key, game.is_unfinished) = (update.game, update.end.is_none())
            }
            Change::Discard(_) => game.is_unfinished = false,
            Change::Close => self.closed.push(std::mem::replace(game, Held::new())),
            Change::Blame(_) | Change::Seen(_) | Change::Attempt(_) | Change::Hint(..) => {}
        }
        let Held { id, key, .. } = &self.current;
        self.waiting.extend(
            Pending::new(change, id, now_unix_ms())
                .map(|change| (change.in_zone(utc_offset_s), *key)),
        );
    }

    /// Adds a change that is about no game of the controller's.
    pub fn add_pending(&mut self, change: Pending) {
        let is_on = !matches!(self.status, SaveStatus::Off(_));
        self.waiting.extend(is_on.then_some((change, GameKey::default())));
    }

    /// Writes whatever waits. If another program holds the database, it gives up after `wait`.
    pub fn flush(&mut self, wait: Duration) {
        let written = if self.waiting.is_empty() { Ok(()) } else { self.write_all(wait) };
        match written {
            _ if matches!(self.status, SaveStatus::Off(_)) => {}
            Ok(()) => {
                self.status = SaveStatus::Saved;
                self.let_go();
            }
            Err(error) if error.is_temporary() => {
                self.status = SaveStatus::Waiting(error);
                // If the disk has no room for the file either, the changes still wait in memory.
                let _ = self.file_waiting();
            }
            Err(error) => self.turn_off(error),
        }
    }

    /// Whether all that waits would outlast the program.
    pub fn has_filed_all(&self) -> bool {
        self.filed == self.waiting.len()
            && self.file.as_ref().is_none_or(|file| file.sync().is_ok())
    }

    /// Does `work` on the database, which is made if there is none.
    pub fn with_store<T>(
        &mut self,
        wait: Duration,
        work: impl FnOnce(&Store) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let result = self.open(wait).and_then(work);
        result.inspect_err(|error| {
            if !error.is_temporary() {
                self.turn_off(error.clone());
            }
        })
    }

    fn open(&mut self, wait: Duration) -> Result<&Store, Error> {
        if let SaveStatus::Off(error) = &self.status {
            return Err(error.clone());
        }
        let store = self.store.take().map_or_else(|| Store::create(&self.folder, wait), Ok)?;
        let store = self.store.insert(store);
        store.set_wait(wait)?;
        Ok(store)
    }

    fn write_all(&mut self, wait: Duration) -> Result<(), Error> {
        if !self.has_caught_up || matches!(self.status, SaveStatus::Waiting(_)) {
            // What an earlier run could not store must come first.
            self.open(wait)?.store_unsaved()?;
            self.has_caught_up = true;
        }
        let game = &mut self.current;
        if game.is_unfinished && game.lock.is_none() {
            let lock = GameLock::acquire(&self.folder, &game.id)?;
            game.lock = Some(lock.ok_or(io::Error::from(io::ErrorKind::ResourceBusy))?);
        }
        while !self.waiting.is_empty() {
            let batch = self.waiting.iter().take(BATCH_ITEMS).map(|(change, _)| change.clone());
            let batch = Save(batch.collect());
            let saved = self.open(wait)?.run(&batch)?;
            self.filed = self.filed.saturating_sub(saved.len());
            let keys = self.waiting.drain(..saved.len()).map(|(_, key)| key);
            self.receipts.extend(keys.zip(saved).filter_map(|(key, saved)| saved.receipt(key)));
        }
        Ok(())
    }

    fn file_waiting(&mut self) -> io::Result<()> {
        let create = || UnsavedFile::create(&self.folder, now_unix_ms());
        let file = self.file.take().map_or_else(create, Ok)?;
        let file = self.file.insert(file);
        for (change, _) in self.waiting.iter().skip(self.filed) {
            file.append(change)?;
            self.filed += 1;
        }
        Ok(())
    }

    /// Gives up the file and the locks that were needed only until all was stored.
    fn let_go(&mut self) {
        self.file.take().into_iter().for_each(UnsavedFile::remove);
        for game in self.closed.iter_mut().chain([&mut self.current]) {
            game.lock.take_if(|_| !game.is_unfinished).into_iter().for_each(GameLock::remove_file);
        }
        self.closed.clear();
    }

    fn turn_off(&mut self, error: Error) {
        self.store.iter().for_each(Store::leave_untouched);
        *self = Self { status: SaveStatus::Off(error), ..Self::new(self.folder.clone()) };
    }
}
