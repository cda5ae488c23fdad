//! Cooperative cancellation.
//!
//! Every slow loop already stops when its budget of work runs out, and a cancelled loop leaves by
//! the same exit. What it returns is then incomplete, so [`Cancel::run`] discards the result.

use std::cell::Cell;

/// The units of work between two calls of the callback. A unit is roughly one edge of a trellis or
/// one cell visited, so this is well under a millisecond.
const POLL_INTERVAL: usize = 4096;

/// Tells a computation whether its caller has cancelled it. Once cancelled, it stays so.
pub(crate) struct Cancel<'a> {
    callback: Option<&'a dyn Fn() -> bool>,
    cancelled: Cell<bool>,
    work_since_poll: Cell<usize>,
}

impl<'a> Cancel<'a> {
    /// For a computation that cannot be cancelled.
    #[inline]
    pub const fn never() -> Self {
        Self { callback: None, cancelled: Cell::new(false), work_since_poll: Cell::new(0) }
    }

    /// Runs `compute`, and returns its result unless `callback` cancelled it.
    pub fn run<T>(callback: &'a dyn Fn() -> bool, compute: impl FnOnce(&Self) -> T) -> Option<T> {
        let cancel = Self { callback: Some(callback), ..Self::never() };
        if cancel.poll() {
            return None;
        }
        let result = compute(&cancel);
        (!cancel.cancelled.get()).then_some(result)
    }

    /// Asks the callback now, and returns whether the computation is cancelled.
    #[inline]
    pub fn poll(&self) -> bool {
        self.poll_after(POLL_INTERVAL)
    }

    /// Like [`Cancel::poll`], for inner loops: it records `work`, and asks the callback only when
    /// enough has added up.
    #[inline]
    pub fn poll_after(&self, work: usize) -> bool {
        let Some(callback) = self.callback else { return false };
        let work = self.work_since_poll.get().saturating_add(work);
        if work < POLL_INTERVAL {
            self.work_since_poll.set(work);
        } else if !self.cancelled.get() {
            self.work_since_poll.set(0);
            self.cancelled.set(callback());
        }
        self.cancelled.get()
    }
}
