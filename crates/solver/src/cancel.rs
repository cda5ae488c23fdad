//! Cooperative cancellation.
//!
//! Every slow loop already stops when its budget of work runs out, and a cancelled loop leaves by
//! the same exit. What it returns is then incomplete, so [`Cancel::run`] discards the result.

use std::cell::Cell;

/// The units of work between two calls of the callback. A unit is roughly one edge of a trellis or
/// one cell visited, so this is well under a millisecond.
const POLL_INTERVAL: usize = 4096;

/// Tells a computation whether its caller has cancelled it. Once cancelled, it stays so.
///
/// It is one pointer, so a computation that cannot be cancelled pays only for a null check.
#[derive(Clone, Copy)]
pub(crate) struct Cancel<'a>(Option<&'a Poller<'a>>);

struct Poller<'a> {
    callback: &'a dyn Fn() -> bool,
    cancelled: Cell<bool>,
    work_since_poll: Cell<usize>,
}

impl Cancel<'_> {
    /// For a computation that cannot be cancelled.
    pub const NEVER: Self = Self(None);

    /// Runs `compute`, and returns its result unless `callback` cancelled it.
    pub fn run<T>(callback: &dyn Fn() -> bool, compute: impl FnOnce(Cancel) -> T) -> Option<T> {
        if callback() {
            return None;
        }
        let poller = Poller { callback, cancelled: false.into(), work_since_poll: 0.into() };
        let result = compute(Cancel(Some(&poller)));
        (!poller.cancelled.get()).then_some(result)
    }

    /// Asks the callback now, and returns whether the computation is cancelled.
    #[inline]
    pub fn poll(self) -> bool {
        self.poll_after(POLL_INTERVAL)
    }

    /// Like [`Cancel::poll`], for inner loops: it records `work`, and asks the callback only when
    /// enough has added up.
    #[inline]
    pub fn poll_after(self, work: usize) -> bool {
        self.0.is_some_and(|poller| poller.record(work))
    }
}

impl Poller<'_> {
    /// Kept out of line, so that it does not crowd the loops that poll.
    #[cold]
    fn record(&self, work: usize) -> bool {
        let work = self.work_since_poll.get().saturating_add(work);
        if work < POLL_INTERVAL {
            self.work_since_poll.set(work);
        } else if !self.cancelled.get() {
            self.work_since_poll.set(0);
            self.cancelled.set((self.callback)());
        }
        self.cancelled.get()
    }
}
