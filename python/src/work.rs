//! Runs slow work without the GIL, on several threads, until it is done or Ctrl-C stops it.
//!
//! Threads last for one call. A pool would not survive the `fork` that multiprocessing makes.

use std::cell::{Cell, RefCell};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use saolei_app::Cancelled;

/// How often the calling thread takes the GIL, to let Python handle its signals.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// The cores that this process may use, which a container can limit.
#[pyfunction]
pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
    *CORES
}

/// Why a piece of work gave no result.
pub enum Halt {
    Cancelled,
    Failed(PyErr),
}

impl From<PyErr> for Halt {
    fn from(error: PyErr) -> Self {
        Self::Failed(error)
    }
}

/// The result of a function that gives `None` if it was cancelled.
pub fn finished<T>(result: Option<T>) -> Result<T, Halt> {
    result.ok_or(Halt::Cancelled)
}

/// Python's signal handlers, which run only on its main thread.
struct Signals {
    checked: Cell<Instant>,
    raised: RefCell<Option<PyErr>>,
}

impl Signals {
    fn new() -> Self {
        Self { checked: Instant::now().into(), raised: None.into() }
    }

    /// Whether a handler has raised an exception, as that of Ctrl-C does.
    fn have_raised(&self) -> bool {
        if self.raised.borrow().is_none() && self.checked.get().elapsed() >= SIGNAL_INTERVAL {
            self.raised.replace(Python::try_attach(|py| py.check_signals().err()).flatten());
            self.checked.set(Instant::now());
        }
        self.raised.borrow().is_some()
    }

    fn outcome<T>(self, result: Result<T, Halt>) -> PyResult<T> {
        match (self.raised.into_inner(), result) {
            (Some(error), _) | (None, Err(Halt::Failed(error))) => Err(error),
            (None, Err(Halt::Cancelled)) => Err(PyRuntimeError::new_err("the work was cancelled")),
            (None, Ok(value)) => Ok(value),
        }
    }
}

/// Does one piece of work on the calling thread.
pub fn run<T: Send>(
    py: Python,
    work: impl FnOnce(Cancelled) -> Result<T, Halt> + Send,
) -> PyResult<T> {
    py.detach(|| {
        let signals = Signals::new();
        let result = work(&|| signals.have_raised());
        signals.outcome(result)
    })
}

/// Does `work` for each item, on up to `threads` threads that each have a `tool`. If items fail, the
/// error is that of the first.
pub fn for_each<Item, Tool>(
    py: Python,
    threads: NonZeroUsize,
    items: impl ExactSizeIterator<Item = Item> + Send,
    tool: impl Fn() -> Tool + Sync,
    work: impl Fn(&mut Tool, Item, Cancelled) -> Result<(), Halt> + Sync,
) -> PyResult<()> {
    let helpers = threads.get().min(items.len()).saturating_sub(1);
    let (queue, has_failed) = (Mutex::new(items.enumerate()), AtomicBool::new(false));
    let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    // Items that were begun are finished after a failure, since one of them may fail too.
    let work_through = |cancelled: Cancelled| {
        let mut tool = tool();
        while !has_failed.load(Ordering::Relaxed)
            && !cancelled()
            && let Some((index, item)) = take()
        {
            if let Err(halt) = work(&mut tool, item, cancelled) {
                has_failed.store(true, Ordering::Relaxed);
                return Some((index, halt));
            }
        }
        None
    };
    let is_stopped = AtomicBool::new(false);
    run(py, |cancelled| {
        let stop_if_cancelled = || {
            let is_cancelled = cancelled();
            if is_cancelled {
                is_stopped.store(true, Ordering::Relaxed);
            }
            is_cancelled
        };
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for _ in 0..helpers {
                let (sender, work_through, is_stopped) =
                    (sender.clone(), &work_through, &is_stopped);
                let help = move || {
                    sender.send(work_through(&|| is_stopped.load(Ordering::Relaxed))).is_ok()
                };
                // If the system has no more threads, those that it gave do all the work.
                if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            drop(sender);
            let mut failures = Vec::from_iter(work_through(&stop_if_cancelled));
            loop {
                match receiver.recv_timeout(SIGNAL_INTERVAL) {
                    Ok(failure) => failures.extend(failure),
                    Err(mpsc::RecvTimeoutError::Timeout) => drop(stop_if_cancelled()),
                    Err(mpsc::RecvTimeoutError::Disconnected) => break,
                }
            }
            failures
                .into_iter()
                .min_by_key(|&(index, _)| index)
                .map_or(Ok(()), |(_, halt)| Err(halt))
        })
    })
}

/// The results of `work` for the `count` seeds from `first` on, in order.
pub fn for_seeds<T: Send, Tool>(
    py: Python,
    threads: NonZeroUsize,
    (first, count): (u64, usize),
    tool: impl Fn() -> Tool + Sync,
    work: impl Fn(&mut Tool, u64, Cancelled) -> Result<T, Halt> + Sync,
) -> PyResult<Vec<T>> {
    let mut results: Vec<Option<T>> = std::iter::repeat_with(|| None).take(count).collect();
    for_each(
        py,
        threads,
        results.iter_mut().enumerate(),
        tool,
        |tool, (number, result), cancelled| {
            *result = Some(work(tool, first.wrapping_add(number as u64), cancelled)?);
            Ok(())
        },
    )?;
    Ok(results.into_iter().flatten().collect())
}
