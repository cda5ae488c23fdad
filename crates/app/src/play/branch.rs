//! A practice game that takes over from a recorded one.

use saolei_records::Record;
use serde::{Deserialize, Serialize};

use super::session::Session;
use crate::Millis;
use crate::speed::Ghost;

/// It is plain data, so that one of the page's wasm modules can hand it to another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Branch {
    /// Go on after this many of the record's events.
    PlayOn(Record, usize),
    /// Begin again, against the record's ghost.
    Race(Record),
}

impl Branch {
    pub fn start(&self, now: Millis) -> Session {
        match self {
            Self::PlayOn(record, events) => Session::branch(record, *events, now),
            Self::Race(record) => {
                Session::branch(record, 0, now).against(Ghost::of(&record.replay))
            }
        }
    }
}
