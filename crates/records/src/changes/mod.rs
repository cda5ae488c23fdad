//! Every way in which the records change, each as an [`Operation`](crate::plan::Operation).

mod copies;
mod dailies;
mod delete;
mod import;
mod log;
mod receive;
mod save;
mod standing;
mod undo;
mod upgrade;
mod verified;

pub use delete::{Delete, Purge, Restore};
pub use import::{BATCH_ITEMS, BeginImport, ImportReplays, Merge, Report};
pub use log::{Changes, Cursor, Logged, ReadLog};
pub use receive::{Receive, Received};
pub use save::{HasSeen, Pending, Progress, Save, Saved};
pub use undo::{Undo, Undone};
pub use upgrade::VerifyStored;
