//! The files in which changes wait while the database cannot take them.
//!
//! Each running instance has its own, with one change a line. Whoever next opens the database stores
//! those of the instances that have ended.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use saolei_records::GameId;
use saolei_records::changes::Pending;

use super::lock::{self, GameLock};

pub const FOLDER: &str = "unsaved";

/// This instance's file.
pub struct UnsavedFile {
    path: PathBuf,
    file: File,
    /// The lock is on another file, since Windows lets nobody else read a locked one.
    lock: GameLock,
}

impl UnsavedFile {
    pub fn create(folder: &Path, now_unix_ms: u64) -> io::Result<Self> {
        // Names that begin with the time are stored in the order they were made.
        let name = GameId::from_bits(now_unix_ms, lock::random_bits());
        let lock = GameLock::acquire(folder, &name)?.ok_or(io::ErrorKind::ResourceBusy)?;
        fs::create_dir_all(folder.join(FOLDER))?;
        let path = folder.join(FOLDER).join(name.as_str());
        Ok(Self { file: File::options().append(true).create_new(true).open(&path)?, path, lock })
    }

    /// Adds the whole line or none of it.
    pub fn append(&mut self, change: &Pending) -> io::Result<()> {
        let (line, length) = (serde_json::to_string(change)? + "\n", self.file.metadata()?.len());
        self.file.write_all(line.as_bytes()).inspect_err(|_| _ = self.file.set_len(length))
    }

    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_all()
    }

    pub fn remove(self) {
        drop(self.file);
        let _ = fs::remove_file(self.path);
        self.lock.remove_file();
    }
}

/// The files, oldest first, each with its name.
pub fn files(folder: &Path) -> Vec<(GameId, PathBuf)> {
    let entries = fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten();
    let named = |entry: fs::DirEntry| {
        Some((GameId::parse(entry.file_name().to_str()?).ok()?, entry.path()))
    };
    let mut files: Vec<_> = entries.filter_map(named).collect();
    files.sort();
    files
}

pub fn any(folder: &Path) -> bool {
    !files(folder).is_empty()
}

/// `None` if a line cannot be read, which may be a later release's. A last line that a power cut has
/// left unfinished is passed over.
pub fn changes(path: &Path) -> Option<Vec<Pending>> {
    let (mut file, mut changes) = (BufReader::new(File::open(path).ok()?), Vec::new());
    loop {
        let mut line = Vec::new();
        file.read_until(b'\n', &mut line).ok()?;
        if !line.ends_with(b"\n") {
            return Some(changes);
        }
        changes.push(serde_json::from_slice(&line).ok()?);
    }
}

/// The games whose latest moves are not in the database, and so must not be continued from it.
pub fn games(folder: &Path) -> Vec<GameId> {
    let changes = files(folder).into_iter().filter_map(|(_, path)| changes(&path)).flatten();
    changes.filter_map(|change| change.game().cloned()).collect()
}
