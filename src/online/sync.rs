//! Syncing the records, on request and in the background.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use saolei_app::text::Lang;
use saolei_online::sync::{Cursors, Next, Sync, Tally};
use saolei_online::{Problem, to_json};

use super::device::Device;
use super::http::{Api, Failure};
use crate::context::Context;
use crate::output;
use crate::store::{self, Store};

/// A server that has answered once is waited for this long, since it may only be restarting.
const PATIENCE: Duration = Duration::from_secs(60);
const RETRY_EVERY: Duration = Duration::from_millis(300);
const STORE_WAIT: Duration = Duration::from_secs(10);

const FIRST_WAIT: Duration = Duration::from_millis(500);
const EVERY: Duration = Duration::from_secs(20);
/// Quitting waits no longer than this for the last moves to be sent.
const LAST_WAIT: Duration = Duration::from_secs(2);

pub enum Error {
    Server(Failure),
    Store(store::Error),
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl Error {
    pub fn explain(self, folder: &Path, lang: Lang) -> anyhow::Error {
        match self {
            Self::Server(failure) => failure.explain(lang),
            Self::Store(error) => anyhow!(error.describe(folder, lang)),
        }
    }
}

/// Makes the next sync start from the beginning.
pub fn start_over(folder: &Path) -> Result<(), Error> {
    Ok(Store::create(folder, STORE_WAIT)?.set_sync_cursors(&to_json(&Cursors::default()))?)
}

pub fn run(api: &Api, folder: &Path, mut progress: impl FnMut(&Tally)) -> Result<Tally, Error> {
    let store = Store::create(folder, STORE_WAIT)?;
    // The games of earlier releases enter the change log as they are verified.
    store.tidy(store::now_unix_ms())?;
    let mut stored = Cursors::read(store.sync_cursors()?.as_deref());
    let (mut sync, mut next) = Sync::begin(stored.clone());
    let mut answered: Option<Instant> = None;
    loop {
        let reply = match &next {
            Next::Done => return Ok(sync.tally),
            Next::Step => String::new(),
            Next::Call { path, body } => match api.post(path, body) {
                Ok(reply) => reply,
                Err(Failure::Refused(Problem::Restored)) if sync.cursors != Cursors::default() => {
                    (sync, next) = Sync::begin(Cursors::default());
                    continue;
                }
                Err(Failure::Refused(problem))
                    if problem.is_passing()
                        && answered.is_some_and(|at| at.elapsed() < PATIENCE) =>
                {
                    thread::sleep(RETRY_EVERY);
                    continue;
                }
                Err(failure) => return Err(Error::Server(failure)),
            },
        };
        answered = Some(Instant::now());
        let step =
            sync.step(&reply, store::now_unix_ms()).map_err(|it| Error::Server(it.into()))?;
        (sync, next) =
            if step.is_reading() { store.ask(&step)?.outcome } else { store.run(&step)? };
        if sync.cursors != stored {
            stored = sync.cursors.clone();
            store.set_sync_cursors(&to_json(&stored))?;
        }
        progress(&sync.tally);
    }
}

/// Syncs now and then while a game runs, and once more when this is dropped.
pub struct Background {
    stop: Option<Sender<()>>,
    outcomes: Receiver<Result<Tally, Error>>,
    folder: PathBuf,
    lang: Lang,
}

impl Background {
    /// `None` unless sync is on.
    pub fn start(context: &Context) -> Option<Self> {
        let (folder, lang) = (context.records_folder.clone(), context.lang);
        let api = Device::load(&folder, lang).ok()?.syncing()?;
        let ((stop, stopped), (report, outcomes)) = (mpsc::channel(), mpsc::channel());
        let records = folder.clone();
        thread::spawn(move || {
            for wait in [FIRST_WAIT].into_iter().chain(std::iter::repeat(EVERY)) {
                let is_last = stopped.recv_timeout(wait) != Err(RecvTimeoutError::Timeout);
                // Another window may have turned sync off, or moved it to another account.
                let now = Device::load(&records, lang).ok().and_then(|device| device.syncing());
                let is_on =
                    now.is_some_and(|now| (&now.server, now.token) == (&api.server, api.token));
                if !is_on || report.send(run(&api, &records, |_| {})).is_err() || is_last {
                    return;
                }
            }
        });
        Some(Self { stop: Some(stop), outcomes, folder, lang })
    }
}

/// The screen has been given back by now, so this is where the player hears of anything.
impl Drop for Background {
    fn drop(&mut self) {
        self.stop = None;
        let deadline = Instant::now() + LAST_WAIT;
        let next =
            || self.outcomes.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
        match std::iter::from_fn(next).last() {
            Some(Ok(Tally { devices, .. })) => {
                let news =
                    |mut device: Device| Some(device.news(&device.syncing()?.server, &devices));
                let news = Device::load(&self.folder, self.lang).ok().and_then(news);
                news.iter().flatten().for_each(|news| output::warn(news));
            }
            // Being offline is no news.
            Some(Err(Error::Server(Failure::Refused(problem)))) if problem.is_passing() => {}
            Some(Err(error)) => output::warn(&error.explain(&self.folder, self.lang).to_string()),
            None => {}
        }
    }
}
