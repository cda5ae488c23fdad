//! What every controller has in common, and what it asks its front end to do.

use std::fmt;

use saolei_records::{Change, GameKey, SeenLayout};

use crate::Millis;
use crate::jobs::{JobId, JobKind, Reply, Request, Ticket, Wrapped};

/// The state of one thing that a player does. It is told the time, and does no I/O itself.
pub trait Controller {
    /// What the player can ask of it.
    type Intent;
    /// All that a front end needs to draw it.
    type View<'a>
    where
        Self: 'a;

    fn handle(&mut self, intent: Self::Intent, now: Millis) -> Vec<Effect>;

    /// Whether it asked for this job, and still wants the reply.
    fn awaits(&self, id: JobId) -> bool;

    /// Takes a job's reply. One that it does not await is dropped.
    fn job_done(&mut self, id: JobId, reply: Reply, now: Millis) -> Vec<Effect>;

    fn view(&self, now: Millis) -> Self::View<'_>;

    /// How long until time alone changes the view; `None` if the front end need not wake for it.
    fn next_tick(&self, _now: Millis) -> Option<Millis> {
        None
    }

    /// The front end is done with it: it stops its jobs, and lets go of what it was storing.
    fn close(&mut self, now: Millis) -> Vec<Effect>;
}

#[derive(Clone, Debug)]
pub enum Effect {
    /// Run the request, and pass its reply to the controller's `job_done`.
    Run(JobId, Request),
    /// The job's reply is no longer wanted. If it comes all the same, it is dropped.
    Cancel(JobId),
    /// Store the change. Changes must be stored in the order they come.
    Save(Change),
    /// Look the layout up, and answer with a receipt if the player has seen it.
    CheckSeen(GameKey, SeenLayout),
}

/// A controller's effects that it has yet to return, and the jobs that it waits for.
///
/// `Answer` is the controller's own enum of the replies that it can get, so it has to handle each.
#[derive(Debug)]
pub(crate) struct Effects<Answer> {
    pending: Vec<Effect>,
    /// At most one of each kind.
    running: Vec<Running<Answer>>,
}

struct Running<Answer> {
    id: JobId,
    read: Box<dyn FnOnce(Reply) -> Answer + Send>,
}

impl<Answer> fmt::Debug for Running<Answer> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.id.fmt(formatter)
    }
}

impl<Answer> Default for Effects<Answer> {
    fn default() -> Self {
        Self { pending: Vec::new(), running: Vec::new() }
    }
}

impl<Answer: 'static> Effects<Answer> {
    pub fn push(&mut self, effect: Effect) {
        self.pending.push(effect);
    }

    /// Starts a job in place of any other of its kind. Its reply will come back as `answer`.
    pub fn run<J: Wrapped + Send + 'static>(&mut self, job: J, answer: fn(J::Reply) -> Answer) {
        self.cancel(J::KIND);
        let (ticket, request) = Ticket::new(job);
        let id = ticket.id;
        self.running.push(Running { id, read: Box::new(move |reply| answer(ticket.read(reply))) });
        self.push(Effect::Run(id, request));
    }

    pub fn cancel(&mut self, kind: JobKind) {
        let cancelled = self.running.extract_if(.., |job| job.id.kind == kind);
        self.pending.extend(cancelled.map(|job| Effect::Cancel(job.id)));
    }

    pub fn cancel_all(&mut self) {
        self.pending.extend(self.running.drain(..).map(|job| Effect::Cancel(job.id)));
    }

    pub fn is_running(&self, kind: JobKind) -> bool {
        self.running.iter().any(|job| job.id.kind == kind)
    }

    pub fn awaits(&self, id: JobId) -> bool {
        self.running.iter().any(|job| job.id == id)
    }

    /// The answer, if the reply of job `id` is wanted. It is wanted only once.
    pub fn accept(&mut self, id: JobId, reply: Reply) -> Option<Answer> {
        let job = self.running.extract_if(.., |job| job.id == id).next()?;
        Some((job.read)(reply))
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.pending)
    }
}
