//! Limits a search by its work, so that results repeat, and lets the caller stop it.

use super::error::Error;

/// The work between two polls: about a millisecond.
const POLL_EVERY: u64 = 10_000;

/// The work left to one search. A unit is about what it takes to solve one cell.
pub(super) struct Budget<'a> {
    limit: u64,
    spent: u64,
    next_poll: u64,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    /// More than can ever be spent.
    pub const UNLIMITED: u64 = u64::MAX;

    pub fn new(limit: u64, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { limit, spent: 0, next_poll: 0, cancelled }
    }

    /// Accounts for `work`, and fails if the search must stop.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Error> {
        self.spent += work as u64;
        if self.spent < self.next_poll { Ok(()) } else { self.poll() }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Error> {
        self.next_poll = self.spent + POLL_EVERY;
        if (self.cancelled)() {
            Err(Error::Cancelled)
        } else if self.spent > self.limit {
            Err(Error::Hopeless)
        } else {
            Ok(())
        }
    }
}
