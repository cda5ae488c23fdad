//! Slow work, kept off the input thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::wake::{Wake, Waker};

/// Work that is given a way to ask whether it is still wanted.
type Work<T> = Box<dyn FnOnce(&dyn Fn() -> bool) -> T + Send>;

/// Runs one job at a time, and only the latest request counts. Requests that come while a job
/// runs replace each other, so quick clicks on a huge board cannot pile up threads.
pub struct Slot<T> {
    waker: Waker,
    running: Option<(Receiver<T>, Arc<AtomicBool>)>,
    queued: Option<Work<T>>,
}

impl<T: Send + 'static> Slot<T> {
    pub fn new(waker: &Waker) -> Self {
        Self { waker: waker.clone(), running: None, queued: None }
    }

    pub fn request(&mut self, work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) {
        self.cancel();
        self.queued = Some(Box::new(work));
        self.start_queued();
    }

    /// Whether a result is still to come.
    pub fn is_busy(&self) -> bool {
        let wanted =
            self.running.as_ref().is_some_and(|(_, cancelled)| !cancelled.load(Ordering::Relaxed));
        wanted || self.queued.is_some()
    }

    pub fn poll(&mut self) -> Option<T> {
        self.wait(Duration::ZERO)
    }

    /// The result, if it comes within `patience`. Most do, which spares a frame that says "wait".
    pub fn wait(&mut self, patience: Duration) -> Option<T> {
        let result = self.running.as_ref()?.0.recv_timeout(patience).ok()?;
        let (_, cancelled) = self.running.take()?;
        self.start_queued();
        (!cancelled.load(Ordering::Relaxed)).then_some(result)
    }

    fn start_queued(&mut self) {
        let Some(work) = self.queued.take_if(|_| self.running.is_none()) else { return };
        let (sender, receiver) = mpsc::channel();
        let (cancelled, waker) = (Arc::new(AtomicBool::new(false)), self.waker.clone());
        self.running = Some((receiver, cancelled.clone()));
        std::thread::spawn(move || {
            let _ = sender.send(work(&|| cancelled.load(Ordering::Relaxed)));
            let _ = waker.send(Wake::JobDone);
        });
    }
}

impl<T> Slot<T> {
    pub fn cancel(&mut self) {
        self.queued = None;
        if let Some((_, cancelled)) = &self.running {
            cancelled.store(true, Ordering::Relaxed);
        }
    }
}

impl<T> Drop for Slot<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_request_is_answered() {
        let (waker, wakes) = mpsc::channel();
        let mut slot = Slot::new(&waker);
        slot.request(|cancelled| {
            while !cancelled() {
                std::thread::yield_now();
            }
            "first"
        });
        slot.request(|_| "second");
        slot.request(|_| "third");
        assert!(slot.is_busy());
        assert_eq!(wakes.iter().find_map(|_| slot.poll()), Some("third"));
        assert!(!slot.is_busy());
    }
}
