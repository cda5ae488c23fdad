//! Following one room on this instance: gathering what its sockets send, storing that a few times a
//! second, and telling them what came of it.

use std::sync::Arc;
use std::time::Duration;

use saolei_core::Rng;
use saolei_online::Problem;
use saolei_online::race::{Command, Kind, Message};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::audience::{Audience, Listener};
use super::bots::Route;
use super::log::{self, Batch};
use super::room::{Change, Entry, Room};
use crate::chance;
use crate::failure::{Failure, Result};
use crate::shared::{Shared, compute, now_ms};

/// How often moves are stored and progress is sent. Anything else waits less, and an idle room more.
const TICK: Duration = Duration::from_millis(200);
const SOON: Duration = Duration::from_millis(25);
const IDLE_TICK: Duration = Duration::from_secs(1);
const CONNECTED_EVERY: Duration = Duration::from_secs(10);
/// After a restart, clients have this long to come back before they count as away.
const SETTLING: Duration = Duration::from_secs(10);
const ROWS_BETWEEN_SNAPSHOTS: usize = 256;
/// While the database is away, so many entries wait. Then the sockets are closed, and clients send again.
const MOST_WAITING: usize = 5000;

pub enum Post {
    Join(Listener, Entry),
    Entry(Entry),
}

struct Task {
    id: String,
    shared: Arc<Shared>,
    /// `None` until the log has been read.
    room: Option<Room>,
    last_row: i64,
    rows_since_snapshot: usize,
    audience: Audience,
    /// What has come in, and then the batch that is on its way into the log.
    waiting: Vec<Entry>,
    writing: Option<Batch>,
    began: Instant,
    noted_connected: Instant,
    has_reported: bool,
}

pub async fn run(id: String, mut inbox: mpsc::Receiver<Post>, shared: Arc<Shared>) {
    let (now, stopping, rooms) =
        (Instant::now(), shared.stopping.clone(), shared.metrics.rooms.clone());
    let mut task = Task {
        id,
        shared,
        room: None,
        last_row: 0,
        rows_since_snapshot: 0,
        audience: Audience::default(),
        waiting: Vec::new(),
        writing: None,
        began: now,
        noted_connected: now,
        has_reported: false,
    };
    rooms.inc();
    let (mut last_tick, mut is_open) = (now - SOON, true);
    let (mut timer, mut stopped) =
        (std::pin::pin!(sleep_until(now + SOON)), std::pin::pin!(stopping.cancelled()));
    while is_open {
        tokio::select! {
            biased;
            () = &mut timer => {}
            () = &mut stopped => is_open = false,
            post = inbox.recv() => match post {
                Some(post) => {
                    if task.take(post) && last_tick + SOON < timer.deadline() {
                        timer.as_mut().reset(last_tick + SOON);
                    }
                    continue;
                }
                None => is_open = false,
            },
        }
        while let Ok(post) = inbox.try_recv() {
            task.take(post);
        }
        last_tick = Instant::now();
        let next = match task.tick().await {
            Ok(wait) => last_tick + wait,
            Err(Failure(Problem::Unavailable)) if task.waiting.len() < MOST_WAITING => {
                Instant::now() + TICK
            }
            Err(Failure(problem)) => {
                task.audience.close_all(problem);
                break;
            }
        };
        timer.as_mut().reset(next);
    }
    task.audience.close_all(Problem::Unavailable);
    rooms.dec();
}

impl Task {
    /// Returns whether it should be dealt with before the next tick.
    fn take(&mut self, post: Post) -> bool {
        let entry = match post {
            Post::Join(listener, entry) => {
                self.audience.add(listener);
                entry
            }
            Post::Entry(entry) => entry,
        };
        if let Change::Disconnect = entry.change {
            self.audience.remove(entry.connection);
        }
        let is_move =
            matches!(entry.change, Change::Command { command: Command::Moves { .. }, .. });
        self.waiting.push(entry);
        !is_move
    }

    /// Returns how long after its start the next tick is due.
    async fn tick(&mut self) -> Result<Duration> {
        let (began, is_shared) = (now_ms(), self.shared.database.is_shared);
        if is_shared || self.room.is_none() || self.writing.is_some() {
            self.read().await?;
        }
        self.write().await?;
        if self.noted_connected.elapsed() >= CONNECTED_EVERY {
            self.noted_connected = Instant::now();
            let change = Change::Connected(self.audience.connections());
            self.waiting.push(Entry { at: now_ms(), connection: 0, change });
        }
        self.gather().await?;
        self.write().await?;

        let room = self.room.as_mut().ok_or(Problem::NoRoom)?;
        let now = now_ms();
        room.round.iter_mut().for_each(|round| round.play_bots(round.elapsed_ms(now)));
        if room.is_round_due(now, self.began.elapsed() >= SETTLING) {
            let entries = Vec::from_iter(self.end(now).await?);
            self.writing = Some(Batch { id: chance::number(), snapshot: None, entries });
            self.write().await?;
        }
        let room = self.room.as_ref().ok_or(Problem::NoRoom)?;
        // The club's table has the result before the player hears that it is stored.
        if let Some(racer) = room.attempt_result().filter(|_| !self.has_reported) {
            log::report(&self.id, racer, &self.shared.database.pool).await?;
            self.has_reported = true;
        }
        let now = now_ms();
        self.shared.metrics.slow_readers.inc_by(self.audience.tell(room, now));
        Ok(match room.under_way() {
            Some(round) if round.starts_at > now => {
                TICK.min(Duration::from_millis((round.starts_at - began).cast_unsigned()))
            }
            None if !is_shared => IDLE_TICK,
            _ => TICK,
        })
    }

    async fn read(&mut self) -> Result<()> {
        let rows = log::read(&self.id, self.last_row, &self.shared.database.pool).await?;
        for (number, batch) in rows.ok_or(Problem::NoRoom)? {
            self.writing.take_if(|own| own.id == batch.id);
            self.apply(number, batch);
        }
        Ok(())
    }

    fn apply(&mut self, number: i64, Batch { snapshot, entries, .. }: Batch) {
        (self.last_row, self.rows_since_snapshot) = (number, self.rows_since_snapshot + 1);
        if snapshot.is_some() {
            (self.room, self.rows_since_snapshot) = (snapshot, 0);
        }
        for entry in entries {
            let (connection, change) = (entry.connection, Refusable::of(&entry.change));
            if let Some(Err(problem)) = self.room.as_mut().map(|room| room.apply(entry)) {
                change.refuse(connection, problem, &mut self.audience);
            }
        }
    }

    /// Makes a batch of what waits. What the room would refuse is kept out of the log.
    async fn gather(&mut self) -> Result<()> {
        let (mut entries, mut has_dealt) = (Vec::new(), false);
        let mut chosen = self.room.as_ref().ok_or(Problem::NoRoom)?.chosen;
        let mut waiting = std::mem::take(&mut self.waiting).into_iter();
        while let (Some(entry), Some(room)) = (waiting.next(), &self.room) {
            let command = match &entry.change {
                Change::Command { command, .. } => Some(command),
                _ => None,
            };
            match (room.allows(&entry), command) {
                (_, Some(&Command::Replay(seat))) => {
                    self.audience.send_replay(entry.connection, seat, room)
                }
                (Err(problem), _) => {
                    Refusable::of(&entry.change).refuse(
                        entry.connection,
                        problem,
                        &mut self.audience,
                    );
                }
                (Ok(false), _) => {}
                // The round needs the bots that were asked for just before it.
                (Ok(true), Some(Command::Start)) if entries.iter().any(adds_bot) => {
                    self.waiting = [entry].into_iter().chain(waiting).collect();
                    break;
                }
                (Ok(true), Some(Command::Start | Command::EndRound)) if has_dealt => {}
                (Ok(true), Some(Command::Start)) => {
                    let change = deal(room, chosen.level).await?;
                    entries.push(Entry { at: now_ms(), change, ..entry });
                    has_dealt = true;
                }
                (Ok(true), Some(Command::EndRound)) => {
                    entries.extend(self.end(entry.at).await?);
                    has_dealt = true;
                }
                (Ok(true), command) => {
                    if let Some(&Command::Choose(other)) = command {
                        chosen = other;
                    }
                    entries.push(entry);
                }
            }
        }
        self.writing =
            (!entries.is_empty()).then(|| Batch { id: chance::number(), snapshot: None, entries });
        Ok(())
    }

    async fn end(&self, at: i64) -> Result<Option<Entry>> {
        let Some(round) = self.room.as_ref().and_then(Room::under_way).cloned() else {
            return Ok(None);
        };
        let change =
            compute(move || Change::End { round: round.id, survivals: round.survivals() }).await?;
        Ok(Some(Entry { at, connection: 0, change }))
    }

    /// Adds the batch to the log, after whatever other instances have added.
    async fn write(&mut self) -> Result<()> {
        while let Some(batch) = &mut self.writing {
            let is_snapshot_due = self.rows_since_snapshot >= ROWS_BETWEEN_SNAPSHOTS;
            batch.snapshot = self.room.as_ref().filter(|_| is_snapshot_due).cloned();
            let before = self.last_row;
            if log::append(&self.id, before, batch, &self.shared.database.pool).await? {
                self.writing.take().into_iter().for_each(|batch| self.apply(before + 1, batch));
            } else {
                self.read().await?;
            }
        }
        Ok(())
    }
}

fn adds_bot(entry: &Entry) -> bool {
    matches!(entry.change, Change::Command { command: Command::AddBot(_), .. })
}

async fn deal(room: &Room, level: saolei_core::Level) -> Result<Change> {
    let pace = |seat: &super::room::Seat| match seat.kind {
        Kind::Bot(pace) => Some((seat.id, pace)),
        Kind::Person | Kind::Program => None,
    };
    let bots: Vec<_> = room.seats.iter().filter_map(pace).collect();
    compute(move || {
        let (board, rng) = (chance::board(level), &mut Rng::new(chance::number()));
        let route = std::cell::LazyCell::new(|| Route::over(&board));
        let scripts =
            bots.into_iter().map(|(id, pace)| (id, route.script(&board, pace, rng))).collect();
        Change::Deal { board: board.clone(), scripts }
    })
    .await
}

/// What a refusal means for a socket.
enum Refusable {
    Join,
    Command,
}

impl Refusable {
    fn of(change: &Change) -> Self {
        if let Change::Join { .. } = change { Self::Join } else { Self::Command }
    }

    fn refuse(self, connection: u64, problem: Problem, audience: &mut Audience) {
        match self {
            Self::Join => audience.close(connection, problem),
            Self::Command => audience.send(connection, &Message::Refused(problem)),
        }
    }
}
