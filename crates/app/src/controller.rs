//! What a controller asks its front end to do.

use saolei_core::Layout;
use saolei_records::{Change, GameKey};

use crate::jobs::{JobId, JobKind, Request};

#[derive(Clone, Debug)]
pub enum Effect {
    /// Run the request, and pass its reply to the controller's `job_done`.
    Run(JobId, Request),
    /// The job's reply is no longer wanted. If it comes all the same, it is dropped.
    Cancel(JobId),
    /// Store the change. Changes must be stored in the order they come.
    Save(Change),
    /// Look the layout up, and answer with a receipt if the player has seen it.
    CheckSeen(GameKey, Layout),
}

/// A controller's effects that it has yet to return, and the jobs that it waits for.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    pending: Vec<Effect>,
    /// At most one of each kind.
    running: Vec<JobId>,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.pending.push(effect);
    }

    /// Starts a job in place of any other of its kind.
    pub fn run(&mut self, request: Request) {
        let id = JobId::next(request.kind());
        self.cancel(id.kind);
        self.running.push(id);
        self.push(Effect::Run(id, request));
    }

    pub fn cancel(&mut self, kind: JobKind) {
        self.pending.extend(self.running.extract_if(.., |id| id.kind == kind).map(Effect::Cancel));
    }

    pub fn cancel_all(&mut self) {
        self.pending.extend(self.running.drain(..).map(Effect::Cancel));
    }

    pub fn is_running(&self, kind: JobKind) -> bool {
        self.running.iter().any(|id| id.kind == kind)
    }

    pub fn awaits(&self, id: JobId) -> bool {
        self.running.contains(&id)
    }

    /// Whether the reply of job `id` is wanted. It is wanted only once.
    pub fn accept(&mut self, id: JobId) -> bool {
        self.running.extract_if(.., |running| *running == id).count() > 0
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.pending)
    }
}
