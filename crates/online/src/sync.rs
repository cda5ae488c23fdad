//! A device's side of sync. It first pulls and merges, and then pushes its change log.
//!
//! The front end runs each [`Step`] on its records, stores the cursors, and makes the call that
//! comes next. Doing any of that twice is harmless, so a sync can be cut off at any point.

use std::ops::Range;

use saolei_records::backup::Item;
use saolei_records::changes::{Cursor, Logged, ReadLog, Receive};
use saolei_records::plan::{Draft, Operation};
use serde::{Deserialize, Serialize};

use crate::api::{Device, Pull, Pulled, Push, Pushed, Request};
use crate::{Problem, from_json, limits, to_json};

/// How far a store has come. The default starts from the beginning, which is always safe.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursors {
    pulled: u64,
    head: u64,
    pushed: Cursor,
    /// A later part of the change log that holds only what was pulled.
    echo: Option<Range<Cursor>>,
    /// Pulled items about games that were being played here.
    waiting: Vec<String>,
}

impl Cursors {
    pub fn read(stored: Option<&str>) -> Self {
        stored.and_then(|text| from_json(text).ok()).unwrap_or_default()
    }

    fn add_echo(&mut self, added: Range<Cursor>) {
        match &mut self.echo {
            _ if added.is_empty() => {}
            Some(echo) if echo.end == added.start => echo.end = added.end,
            _ => self.echo = Some(added),
        }
    }

    fn skip_echo(&mut self) {
        if let Some(echo) = self.echo.take_if(|echo| echo.start <= self.pushed) {
            self.pushed = self.pushed.max(echo.end);
        }
    }
}

/// What a sync has done so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// Games.
    pub sent: usize,
    pub received: usize,
    pub has_changed_records: bool,
    /// Items that are too large to send, or damaged.
    pub left_out: usize,
    pub devices: Vec<Device>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Stage {
    Pulling,
    Reading,
    /// The push holds the change log up to here.
    Pushing(Cursor),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sync {
    pub cursors: Cursors,
    pub tally: Tally,
    stage: Stage,
}

#[derive(Clone, Debug)]
pub enum Next {
    /// Post `body`, and give the reply to [`Sync::step`].
    Call {
        path: &'static str,
        body: String,
    },
    /// Call [`Sync::step`] with no reply.
    Step,
    Done,
}

impl Sync {
    /// This is also the answer to [`Problem::Restored`], with the default cursors.
    pub fn begin(cursors: Cursors) -> (Self, Next) {
        let sync = Self { cursors, tally: Tally::default(), stage: Stage::Pulling };
        let next = sync.pull();
        (sync, next)
    }

    fn pull(&self) -> Next {
        let pull = Pull { after: self.cursors.pulled, head: self.cursors.head };
        Next::Call { path: Pull::PATH, body: to_json(&pull) }
    }

    pub fn step(mut self, reply: &str, now_unix_ms: u64) -> Result<Step, Problem> {
        let (cursors, mut receive) = (&mut self.cursors, None);
        match self.stage {
            Stage::Pulling => {
                let Pulled { items, cursor, head, devices } = from_json(reply)?;
                let lines = [std::mem::take(&mut cursors.waiting), items].concat();
                let items: Vec<_> = lines.iter().filter_map(|it| Item::from_line(it)).collect();
                self.tally.left_out += lines.len() - items.len();
                // A server that made no headway would otherwise be asked for ever.
                if cursor >= head || cursor <= cursors.pulled {
                    self.stage = Stage::Reading;
                }
                (cursors.pulled, cursors.head, self.tally.devices) = (cursor, head, devices);
                receive = Some(Receive { items, now_unix_ms });
            }
            Stage::Pushing(until) => {
                let Pushed { before, head, games, refused } = from_json(reply)?;
                // Unless another device came between, the new items are this one's own.
                if cursors.pulled == before {
                    cursors.pulled = head;
                }
                (cursors.pushed, cursors.head, self.stage) = (until, head, Stage::Reading);
                self.tally.sent += games;
                self.tally.left_out += refused;
            }
            Stage::Reading => {}
        }
        Ok(Step { sync: self, receive })
    }

    fn merge(&mut self, receive: &Receive, records: &mut Draft) -> Next {
        let received = receive.apply(records);
        self.tally.received += received.report.imported;
        self.tally.has_changed_records |= received.report.has_changed_records();
        self.cursors.waiting = received.waiting.into_iter().filter_map(Item::into_line).collect();
        received.echo.into_iter().for_each(|echo| self.cursors.add_echo(echo));
        // The change log is read only once the merge is in it.
        if let Stage::Pulling = self.stage { self.pull() } else { Next::Step }
    }

    fn push(&mut self, records: &mut Draft) -> Next {
        self.cursors.skip_echo();
        let (after, until) = (self.cursors.pushed, self.cursors.echo.as_ref().map(|it| it.start));
        let mut most = limits::PUSH_ITEMS;
        loop {
            let changes = ReadLog { after, until, most, with_moves: true }.apply(records);
            let cursor = until.filter(|_| !changes.has_more).unwrap_or(changes.cursor);
            let items = changes.logged.into_iter().filter_map(Logged::into_item);
            let push = Push {
                items: items.filter_map(Item::into_line).collect(),
                head: self.cursors.head,
            };
            let body = to_json(&push);
            match body.len() <= limits::PUSH_BYTES {
                _ if cursor == after => return Next::Done,
                true if push.items.is_empty() => {}
                true => {
                    self.stage = Stage::Pushing(cursor);
                    return Next::Call { path: Push::PATH, body };
                }
                false if most == 1 => self.tally.left_out += 1,
                false => {
                    most /= 2;
                    continue;
                }
            }
            self.cursors.pushed = cursor;
            return Next::Step;
        }
    }
}

/// The work on the records that follows from a reply.
pub struct Step {
    sync: Sync,
    receive: Option<Receive>,
}

impl Step {
    /// Whether it only reads the records.
    pub fn is_reading(&self) -> bool {
        self.receive.as_ref().is_none_or(|receive| receive.items.is_empty())
    }
}

impl Operation for Step {
    type Outcome = (Sync, Next);

    fn apply(&self, records: &mut Draft) -> (Sync, Next) {
        let mut sync = self.sync.clone();
        let next = match &self.receive {
            Some(receive) => sync.merge(receive, records),
            None => sync.push(records),
        };
        (sync, next)
    }
}
