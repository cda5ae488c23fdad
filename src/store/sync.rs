//! How far sync has come.

use super::database::Store;
use super::error::Error;

impl Store {
    pub fn sync_cursors(&self) -> Result<Option<String>, Error> {
        Ok(self.all("SELECT cursors FROM sync", [], |row| Ok(row.get(0)?))?.pop())
    }

    pub fn set_sync_cursors(&self, cursors: &str) -> Result<(), Error> {
        let write = || self.execute("INSERT OR REPLACE INTO sync VALUES (1, ?)", [cursors]);
        self.in_transaction(write).map(drop)
    }
}
