//! A file that takes its name only when it is complete and on the disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The temporary names of the drafts that exist. Holding it keeps a signal's clean-up waiting.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// It is removed if it is dropped unfinished.
pub struct Draft {
    file: File,
    temporary: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// A draft beside `target`, with the permissions of any file that is there now.
    pub fn new(target: &Path) -> io::Result<Self> {
        #[cfg(unix)]
        let old = target.metadata().ok();
        let mut options = File::options();
        options.write(true).create_new(true);
        // Nobody else may open the draft of a private file, even for a moment.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if old.is_some() { 0o600 } else { 0o666 },
        );
        let draft = {
            let mut unfinished = unfinished();
            let (file, temporary) = tempfile::Builder::new()
                .prefix(".saolei-")
                .make_in(folder_of(target), |path| options.open(path))?
                .keep()?;
            unfinished.push(temporary.clone());
            Self { file, temporary, target: target.to_owned() }
        };
        #[cfg(unix)]
        if let Some(old) = old {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root can give a file away, and volumes such as FAT have no owners or modes.
            let _ = fchown(&draft.file, Some(old.uid()), None);
            let _ = fchown(&draft.file, None, Some(old.gid()));
            let _ = draft.file.set_permissions(old.permissions());
        }
        Ok(draft)
    }

    /// Gives the draft its name. Unless it may `replace` a file, a name that is taken is an error.
    pub fn finish(self, replace: bool) -> io::Result<()> {
        sync(&self.file)?;
        let _no_clean_up_meanwhile = unfinished();
        // Every volume can claim a free name. Not all have hard links or an exclusive rename.
        if !replace {
            File::create_new(&self.target)?;
        }
        fs::rename(&self.temporary, &self.target).inspect_err(|_| {
            if !replace {
                let _ = fs::remove_file(&self.target);
            }
        })?;
        sync_name(&self.target)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let mut unfinished = unfinished();
        let _ = fs::remove_file(&self.temporary);
        unfinished.retain(|path| *path != self.temporary);
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// Waits until the disk has the file's data.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        // On macOS that asks for `F_FULLFSYNC`, which network volumes do not have.
        #[cfg(unix)]
        Err(_) if cfg!(target_vendor = "apple") => Ok(rustix::fs::fsync(file)?),
        synced => synced,
    }
}

/// Waits until the disk has the file's entry in its folder, where a folder can be synced at all.
pub fn sync_name(file: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder_of(file)).and_then(|folder| sync(&folder)) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}

/// Removes every draft, and then calls `end`, which ends the program.
fn clean_up(end: impl FnOnce()) {
    let unfinished = unfinished();
    for path in unfinished.iter() {
        let _ = fs::remove_file(path);
    }
    end();
}

/// From now on a signal that ends the program removes the drafts first.
#[cfg(unix)]
pub fn clean_up_on_signals() -> io::Result<()> {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
    // `nohup` takes the terminal away from the output, and a handler would undo its protection.
    if io::stdout().is_terminal() || io::stderr().is_terminal() {
        signals.add_signal(SIGHUP)?;
    }
    std::thread::spawn(move || {
        // Once SIGXFSZ is caught, a write past the limit on file sizes fails like any other.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            clean_up(|| _ = signal_hook::low_level::emulate_default_handler(signal));
        }
    });
    Ok(())
}

/// From now on a console event that ends the program removes the drafts first.
#[cfg(windows)]
pub fn clean_up_on_signals() -> io::Result<()> {
    crate::console_events::on_ending(|| clean_up(|| std::process::exit(130)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_appears_meanwhile_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("backup");
        let mut draft = Draft::new(&target).unwrap();
        draft.write_all(b"ours").unwrap();
        fs::write(&target, "theirs").unwrap();
        assert_eq!(draft.finish(false).unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&target).unwrap(), b"theirs");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
