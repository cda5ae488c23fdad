//! Seeded histories of two devices that play, import, merge, delete and undo, with wrong clocks.
//!
//! Every store must end each history with the backups that [`MemoryStore`] ends it with. SQLite is
//! tested in `src/store/histories.rs`, and IndexedDB in `web/tests/histories.test.ts`.

mod device;
mod games;
mod memory;
mod script;

pub use device::{Action, Device, ReplayFile, Step, perform, read_backup};
pub use games::Sitting;
pub use memory::MemoryStore;
pub use script::History;
