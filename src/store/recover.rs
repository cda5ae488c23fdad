//! Storing the changes that waited in a file when their program ended.

use std::fs;

use saolei_records::changes::{BATCH_ITEMS, Pending, Save};

use super::database::Store;
use super::error::Error;
use super::lock::GameLock;
use super::unsaved::{changes, files};

impl Store {
    /// Stores the changes that ended instances have left.
    pub fn store_unsaved(&self) -> Result<(), Error> {
        for (name, path) in files(&self.folder) {
            let Some(lock) = GameLock::acquire(&self.folder, &name)? else { continue };
            let Some(changes) = changes(&path) else { continue };
            for batch in changes.chunks(BATCH_ITEMS) {
                self.run(&Save(batch.to_vec()))?;
            }
            fs::remove_file(path)?;
            lock.remove_file();
            // The instance that ended could not remove the lock files of the games that it finished.
            for change in &changes {
                if let Pending::Progress(progress) = change
                    && progress.game.end.is_some()
                {
                    GameLock::acquire(&self.folder, &progress.game.id)?
                        .into_iter()
                        .for_each(GameLock::remove_file);
                }
            }
        }
        Ok(())
    }
}
