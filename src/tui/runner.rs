//! Running jobs off the input thread: at most one of each kind at a time.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use saolei_app::jobs::{JobId, JobKind, Reply, Request, Ticket, Wrapped};

use super::wake::{Wake, Waker};

/// A job that has ended. One that was cancelled has no reply.
type Ended = (JobId, Option<Reply>);

/// What a job's thread and the input thread tell each other.
#[derive(Default)]
struct JobState {
    cancelled: AtomicBool,
    percent_done: AtomicU8,
}

pub struct Runner {
    running: HashMap<JobKind, (JobId, Arc<JobState>)>,
    /// Jobs whose kind is taken, perhaps by a cancelled job that has yet to notice.
    queued: VecDeque<(JobId, Request)>,
    /// The jobs that [`Runner::next_reply`] waits for.
    expected: Vec<JobId>,
    sender: Sender<Ended>,
    ended: Receiver<Ended>,
    waker: Waker,
}

impl Runner {
    pub fn new(waker: Waker) -> Self {
        let (sender, ended) = mpsc::channel();
        Self {
            running: HashMap::new(),
            queued: VecDeque::new(),
            expected: Vec::new(),
            sender,
            ended,
            waker,
        }
    }

    /// Runs a job that a screen needs for itself, with no controller.
    pub fn ask<J: Wrapped>(&mut self, job: J) -> Ticket<J> {
        let (ticket, request) = Ticket::new(job);
        self.run(ticket.id, request);
        ticket
    }

    pub fn run(&mut self, id: JobId, request: Request) {
        if self.running.contains_key(&id.kind) {
            return self.queued.push_back((id, request));
        }
        // These run behind a move or a puzzle, which must be drawn without delay.
        let is_background = matches!(
            id.kind,
            JobKind::Odds | JobKind::Verdict | JobKind::Puzzle | JobKind::Analysis
        );
        self.expected.extend((!is_background).then_some(id));
        self.start(id, request);
    }

    pub fn cancel(&mut self, id: JobId) {
        self.queued.retain(|&(queued, _)| queued != id);
        self.expected.retain(|&expected| expected != id);
        if let Some((_, state)) = self.running.get(&id.kind).filter(|running| running.0 == id) {
            state.cancelled.store(true, Ordering::Relaxed);
        }
    }

    /// How far the running job of this kind has come, if it says.
    pub fn percent_done(&self, kind: JobKind) -> u8 {
        self.running.get(&kind).map_or(0, |(_, state)| state.percent_done.load(Ordering::Relaxed))
    }

    /// A reply that has come. It waits until `deadline` for the jobs that were just started, once.
    pub fn next_reply(&mut self, deadline: Instant) -> Option<(JobId, Reply)> {
        loop {
            let until = if self.expected.is_empty() { Instant::now() } else { deadline };
            let ended = self.ended.recv_timeout(until.saturating_duration_since(Instant::now()));
            let (id, reply) = ended.inspect_err(|_| self.expected.clear()).ok()?;
            self.running.remove(&id.kind);
            self.expected.retain(|&expected| expected != id);
            let next = self.queued.iter().position(|(queued, _)| queued.kind == id.kind);
            if let Some((next, request)) = next.and_then(|index| self.queued.remove(index)) {
                self.start(next, request);
            }
            if let Some(reply) = reply {
                return Some((id, reply));
            }
        }
    }

    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    fn start(&mut self, id: JobId, request: Request) {
        let state = Arc::new(JobState::default());
        self.running.insert(id.kind, (id, state.clone()));
        let (sender, waker) = (self.sender.clone(), self.waker.clone());
        thread::spawn(move || {
            let reply = request.run_with_progress(
                &|share| state.percent_done.store((100.0 * share) as u8, Ordering::Relaxed),
                &|| state.cancelled.load(Ordering::Relaxed),
            );
            let _ = sender.send((id, reply));
            let _ = waker.send(Wake::Background);
        });
    }
}

#[cfg(test)]
mod tests {
    use saolei_app::setup::Setup;
    use saolei_core::{FirstClick, Mode, Size, Spec};
    use saolei_records::Rules;

    use super::*;

    fn deal(runner: &mut Runner, side: usize, mines: usize) -> JobId {
        let spec = Spec::new(Size::new(side, side).unwrap(), mines).unwrap();
        let setup = Setup::random(Rules::new(spec, FirstClick::Opening, Mode::NoGuess));
        runner.ask(setup.deal(1)).id
    }

    #[test]
    fn jobs_of_a_kind_take_turns_and_cancelled_ones_give_no_reply() {
        let (waker, wakes) = mpsc::channel();
        let mut runner = Runner::new(waker);
        for _ in 0..20 {
            let hopeless = deal(&mut runner, 1000, 700_000);
            runner.cancel(hopeless);
        }
        let wanted = deal(&mut runner, 9, 10);
        assert_eq!((runner.running.len(), runner.queued.len()), (1, 1));
        let (id, reply) = wakes.iter().find_map(|_| runner.next_reply(Instant::now())).unwrap();
        assert!(id == wanted && matches!(reply, Reply::Deal(Ok(_))) && runner.is_idle());
    }
}
