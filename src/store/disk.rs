//! Whether the records' folder is on this machine.
//!
//! SQLite's write-ahead log needs memory that all its users share, so it can corrupt a database that
//! two machines open. Its rollback journal is slower, and safe there.

use std::fs::File;
use std::io;
use std::path::Path;

use super::lock;

/// The journal mode for the database in `folder`.
pub fn journal_mode(folder: &Path) -> io::Result<&'static str> {
    // The machine that serves a folder takes it for local, so the others leave it a note.
    let note = folder.join(lock::FOLDER).join("shared");
    if note.exists() {
        return Ok("delete");
    }
    if is_local(folder) {
        return Ok("wal");
    }
    std::fs::create_dir_all(folder.join(lock::FOLDER))?;
    File::create(note).map(|_| "delete")
}

/// There is no end to the kinds of network file system, so only the known local ones count.
#[cfg(target_os = "linux")]
fn is_local(folder: &Path) -> bool {
    const LOCAL: [u32; 11] = [
        0xEF53,      // ext2, ext3, ext4
        0x5846_5342, // XFS
        0x9123_683E, // Btrfs
        0xF2F5_2010, // F2FS
        0x2FC1_2FC1, // ZFS
        0xCA45_1A4E, // bcachefs
        0x0102_1994, // tmpfs
        0x794C_7630, // overlayfs
        0x4D44,      // FAT
        0x2011_BAB0, // exFAT
        0x7366_746E, // NTFS
    ];
    rustix::fs::statfs(folder).is_ok_and(|disk| LOCAL.contains(&(disk.f_type as u32)))
}

#[cfg(target_os = "macos")]
fn is_local(folder: &Path) -> bool {
    const MNT_LOCAL: u32 = 0x1000;
    rustix::fs::statfs(folder).is_ok_and(|disk| disk.f_flags & MNT_LOCAL != 0)
}

/// The full path of a folder on a network drive names its server, even if the drive has a letter.
#[cfg(windows)]
fn is_local(folder: &Path) -> bool {
    use std::path::{Component, Prefix};
    folder.canonicalize().is_ok_and(|path| {
        matches!(path.components().next(), Some(Component::Prefix(prefix))
            if matches!(prefix.kind(), Prefix::Disk(_) | Prefix::VerbatimDisk(_)))
    })
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn is_local(_: &Path) -> bool {
    false
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_that_is_not_known_to_be_local_is_not_taken_for_it() {
        assert!(is_local(Path::new("/dev/shm")));
        assert!(!is_local(Path::new("/proc")) && !is_local(Path::new("/no such folder")));
    }
}
