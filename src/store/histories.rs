//! The seeded histories that every store must agree on, run against SQLite.

use saolei_histories::{Device, History, MemoryStore, perform};
use saolei_records::backup::{Beginning, Writer};
use saolei_records::changes::{Cursor, Logged, ReadLog};
use saolei_records::plan::Operation;

use super::database::{Store, USUAL_WAIT};

struct Sqlite {
    store: Store,
    _folder: tempfile::TempDir,
}

impl Sqlite {
    /// `is_shared` opens it as on a network folder.
    fn new(is_shared: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        if is_shared {
            std::fs::create_dir(folder.path().join("locks")).unwrap();
            std::fs::write(folder.path().join("locks/shared"), "").unwrap();
        }
        Self { store: Store::create(folder.path(), USUAL_WAIT).unwrap(), _folder: folder }
    }
}

impl Device for Sqlite {
    const BATCH: usize = 3;

    fn run<O: Operation>(&mut self, operation: &O) -> O::Outcome {
        self.store.run(operation).unwrap()
    }

    fn backup(&self) -> String {
        let snapshot = self.store.snapshot().unwrap();
        let Beginning { mut writer, mut text, games } = Writer::begin(snapshot.contents().unwrap());
        text.extend(
            games.into_iter().map(|game| writer.game(snapshot.game(game).unwrap().unwrap())),
        );
        text + &writer.finish()
    }
}

/// The backup of a new store that has taken in the whole change log.
fn backup_by_log(device: &mut impl Device) -> String {
    let logged = device
        .run(&ReadLog { after: Cursor::default(), until: None, most: 1000, with_moves: true })
        .logged;
    let mut copy = MemoryStore::default();
    copy.merge(&logged.into_iter().filter_map(Logged::into_item).collect::<Vec<_>>(), 0);
    copy.backup()
}

#[test]
fn every_history_ends_with_the_same_backups_as_in_memory() {
    for (seed, history) in History::suite().enumerate() {
        let mut devices = [false, seed == 0].map(Sqlite::new);
        history.steps.iter().for_each(|step| perform(&mut devices, step));
        assert_eq!(devices.each_ref().map(Device::backup), history.backups, "seed {seed}");
        assert_eq!(devices.each_mut().map(backup_by_log), history.backups, "seed {seed}");
    }
}
