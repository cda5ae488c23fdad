//! The records, as a running game uses them. Play never depends on them.
//!
//! A change is written at once. If that fails for a reason that may pass, it waits in memory and
//! in a file, and a thread tries again until it is stored.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use saolei_app::Millis;
use saolei_app::play::Session;
use saolei_app::setup::Setup;
use saolei_app::text::{Lang, t};
use saolei_records::changes::{HasSeen, Pending};
use saolei_records::{Change, Daily, Game, GameKey, Player, Receipt, SeenLayout};

use super::database::{Store, USUAL_WAIT};
use super::error::Error;
use super::lock::GameLock;
use super::unsaved;
use super::writer::{SaveStatus, Writer};
use crate::output;

const RETRY_EVERY: Duration = Duration::from_millis(200);
/// How long quitting waits for another program to let go of the database, if moves would be lost.
const LAST_WAIT: Duration = Duration::from_secs(5);

/// Which unfinished game is to be continued.
#[derive(Clone, Copy)]
pub enum Unfinished<'a> {
    Of(Player),
    /// A person's attempt at this daily or challenge.
    AttemptAt(&'a Setup),
}

/// Clones share one journal.
#[derive(Clone)]
pub struct Journal(Arc<Mutex<State>>);

struct State {
    writer: Writer,
    /// How long a move waits for another writer before play goes on without it.
    wait: Duration,
    is_retrying: bool,
    /// Called when the retrying has ended.
    on_change: Box<dyn Fn() + Send>,
}

impl Journal {
    pub fn new(folder: PathBuf) -> Self {
        let (writer, on_change) = (Writer::new(folder), Box::new(|| {}));
        Self(Arc::new(Mutex::new(State {
            writer,
            wait: USUAL_WAIT,
            is_retrying: false,
            on_change,
        })))
    }

    /// For a screen, which must stay quick and is redrawn when waiting moves have been stored.
    pub fn attach_screen(&self, redraw: impl Fn() + Send + 'static) {
        let mut state = self.state();
        (state.wait, state.on_change) = (Duration::from_millis(100), Box::new(redraw));
    }

    /// Opens the database, making it if need be.
    pub fn prepare(&self) {
        let State { writer, wait, .. } = &mut *self.state();
        let _ = writer.with_store(*wait, |store| store.unless_busy(|| store.start_log()));
    }

    /// Whether nothing was ever stored.
    pub fn is_new(&self) -> bool {
        !Store::exists(&self.state().writer.folder)
    }

    pub fn status(&self) -> SaveStatus {
        self.state().writer.status.clone()
    }

    /// Says why games are not being saved, if they are not.
    pub fn warning(&self, lang: Lang) -> Option<String> {
        let Writer { status, folder, .. } = &self.state().writer;
        match status {
            SaveStatus::Saved => None,
            SaveStatus::Waiting(error) => {
                Some(t!(lang, "records-waiting", reason = error.describe(folder, lang)))
            }
            SaveStatus::Off(error) => {
                Some(t!(lang, "records-off", reason = error.describe(folder, lang)))
            }
        }
    }

    pub fn take_receipts(&self) -> Vec<Receipt> {
        std::mem::take(&mut self.state().writer.receipts)
    }

    pub fn save(&self, change: Change) {
        self.write(|writer| writer.add(change));
    }

    /// Stores a finished game that has an id of its own.
    pub fn save_whole(&self, game: Pending) {
        self.write(|writer| writer.add_pending(game));
    }

    fn write(&self, add: impl FnOnce(&mut Writer)) {
        let State { writer, wait, is_retrying, .. } = &mut *self.state();
        add(writer);
        writer.flush(if *is_retrying { Duration::ZERO } else { *wait });
        if matches!(writer.status, SaveStatus::Waiting(_)) && !std::mem::replace(is_retrying, true)
        {
            let journal = self.clone();
            thread::spawn(move || journal.retry());
        }
    }

    /// Leaves a receipt for `game` if the player has seen `layout`.
    pub fn check_seen(&self, game: GameKey, layout: SeenLayout) {
        let ask = |store: &Store| Ok(store.ask(&HasSeen(layout))?.outcome.receipt(game));
        let receipt = self.read(ask).unwrap_or_default();
        self.state().writer.receipts.extend(receipt);
    }

    /// Whether any daily of this date has been begun. If the records cannot say, it has.
    pub fn has_tried(&self, date: Daily) -> bool {
        self.read(|store| store.has_tried(date)).unwrap_or(true)
    }

    /// Whether there is such a game, which no running instance holds.
    pub fn can_resume(&self, wanted: Unfinished) -> bool {
        self.read(|store| Ok(claim(store, wanted)?.is_some())).unwrap_or(false)
    }

    /// Takes over the one that was played last, which becomes the current game.
    pub fn resume(&self, wanted: Unfinished, now: Millis) -> Result<Option<Session>, Error> {
        let resume = |store: &Store| {
            let Some((lock, game)) = claim(store, wanted)? else { return Ok(None) };
            Ok(Some((Session::resume(&game, now).ok_or(Error::Damaged)?, game.summary.id, lock)))
        };
        let Some((session, id, lock)) = self.read(resume)? else { return Ok(None) };
        self.state().writer.resume(id, lock);
        Ok(Some(session))
    }

    /// Gives waiting moves a last chance before the program ends, and says what becomes of them.
    pub fn finish(&self, lang: Lang) {
        let writer = &mut self.state().writer;
        writer.flush(USUAL_WAIT);
        if matches!(&writer.status, SaveStatus::Waiting(error) if error.is_busy())
            && !writer.has_filed_all()
        {
            output::warn(&t!(lang, "records-last-try"));
            writer.flush(LAST_WAIT);
        }
        if let SaveStatus::Waiting(error) = &writer.status {
            let reason = error.describe(&writer.folder, lang);
            output::warn(&match writer.has_filed_all() {
                true => t!(lang, "records-kept", reason = reason),
                false => t!(lang, "records-lost", reason = reason),
            });
        }
    }

    fn retry(&self) {
        loop {
            thread::sleep(RETRY_EVERY);
            let mut state = self.state();
            state.writer.flush(Duration::ZERO);
            if !matches!(state.writer.status, SaveStatus::Waiting(_)) {
                state.is_retrying = false;
                return (state.on_change)();
            }
        }
    }

    /// Does `work` if there is a database, and makes none.
    fn read<T: Default>(&self, work: impl FnOnce(&Store) -> Result<T, Error>) -> Result<T, Error> {
        let State { writer, wait, .. } = &mut *self.state();
        if Store::exists(&writer.folder) {
            writer.with_store(*wait, work)
        } else {
            Ok(T::default())
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn claim(store: &Store, wanted: Unfinished) -> Result<Option<(GameLock, Game)>, Error> {
    let (player, setup) = match wanted {
        Unfinished::Of(player) => (player, None),
        Unfinished::AttemptAt(setup) if setup.has_one_attempt() => (Player::Person, Some(setup)),
        Unfinished::AttemptAt(_) => return Ok(None),
    };
    for id in store.unfinished(player)? {
        let Some(lock) = GameLock::acquire(&store.folder, &id)? else { continue };
        if unsaved::games(&store.folder).contains(&id) {
            continue;
        }
        match store.game(&id)?.filter(|game| game.summary.end.is_none()) {
            Some(game) if setup.is_some_and(|setup| !setup.is_continued_by(&game)) => {}
            Some(game) => return Ok(Some((lock, game))),
            // Its holder finished it after the list was made.
            None => lock.remove_file(),
        }
    }
    Ok(None)
}
