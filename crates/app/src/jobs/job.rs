//! What every job has.

use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use crate::{Cancelled, Progress};

/// A request for slow work.
pub trait Job {
    const KIND: JobKind;
    type Reply;

    /// Does the work. Once `cancelled` has said yes, whatever comes back is thrown away.
    fn work(&self, progress: Progress, cancelled: Cancelled) -> Option<Self::Reply>;
}

/// A front end runs at most one job of each kind at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum JobKind {
    Deal,
    Rescue,
    Hint,
    Odds,
    Verdict,
    Review,
    Insight,
    BotMove,
    Puzzle,
    Feedback,
    Analysis,
    Study,
}

/// Unique in the program, so that a reply is never taken for another controller's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct JobId {
    pub kind: JobKind,
    pub number: u32,
}

impl JobId {
    pub(super) fn next(kind: JobKind) -> Self {
        static ISSUED: AtomicU32 = AtomicU32::new(0);
        Self { kind, number: ISSUED.fetch_add(1, Ordering::Relaxed) }
    }
}
