//! Which running instance has which game.
//!
//! These are the operating system's file locks, because it lets go of them however a process
//! dies. A mark in the database would outlive a kill.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};

use saolei_records::GameId;

pub const FOLDER: &str = "locks";

/// The sole right to continue a game, for as long as it lives.
pub struct GameLock {
    path: PathBuf,
    _lock: File,
}

impl GameLock {
    /// `None` if another instance has the game.
    pub fn acquire(folder: &Path, id: &GameId) -> io::Result<Option<Self>> {
        let (path, lock) = lock_file(folder, &format!("game-{id}"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path, _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Only for a game that has ended. If the file of an unfinished game were removed, two
    /// instances could each lock a different file of that name.
    pub fn remove_file(self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Bits for a name that no other instance, on any device, will choose.
pub fn random_bits() -> u64 {
    RandomState::new().hash_one(())
}

/// Waits until no other instance is setting up the database.
pub fn lock_schema(folder: &Path) -> io::Result<File> {
    let (_, lock) = lock_file(folder, "schema")?;
    lock.lock()?;
    Ok(lock)
}

fn lock_file(folder: &Path, name: &str) -> io::Result<(PathBuf, File)> {
    let locks = folder.join(FOLDER);
    fs::create_dir_all(&locks)?;
    let path = locks.join(name);
    let file = File::options().create(true).write(true).truncate(false).open(&path)?;
    Ok((path, file))
}
