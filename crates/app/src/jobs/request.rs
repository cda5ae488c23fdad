//! Any job, and any reply, in the form that passes between threads and workers.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::analysis::AnalysisRequest;
use super::bot::BotMoveRequest;
use super::deal::{RescueRequest, SampleRequest};
use super::feedback::FeedbackRequest;
use super::hint::{ExplainRequest, HintRequest};
use super::job::{Job, JobId};
use super::lesson::LessonRequest;
use super::position::{InsightRequest, OddsRequest};
use super::puzzle::{ClearingRequest, PuzzleRequest};
use super::review::{ReviewRequest, VerdictRequest};
use super::study::{StudyRequest, WhyRequest};
use crate::setup::Deal;
use crate::{Cancelled, Progress};

/// A job that has its place in [`Request`] and [`Reply`].
pub trait Wrapped: Job {
    fn wrap(self) -> Request;

    /// `None` if the reply is another job's.
    fn unwrap_reply(reply: Reply) -> Option<Self::Reply>;
}

macro_rules! jobs {
    ($($name:ident($job:ty),)*) => {
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Request { $($name($job),)* }

        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Reply { $($name(<$job as Job>::Reply),)* }

        impl Request {
            fn work(&self, progress: Progress, cancelled: Cancelled) -> Option<Reply> {
                match self { $(Self::$name(job) => job.work(progress, cancelled).map(Reply::$name),)* }
            }
        }

        $(impl Wrapped for $job {
            fn wrap(self) -> Request {
                Request::$name(self)
            }

            fn unwrap_reply(reply: Reply) -> Option<Self::Reply> {
                if let Reply::$name(reply) = reply { Some(reply) } else { None }
            }
        })*
    };
}

jobs! {
    Analysis(AnalysisRequest),
    BotMove(BotMoveRequest),
    Clearing(ClearingRequest),
    Deal(Deal),
    Explain(ExplainRequest),
    Feedback(FeedbackRequest),
    Hint(HintRequest),
    Insight(InsightRequest),
    Lesson(LessonRequest),
    Odds(OddsRequest),
    Puzzle(PuzzleRequest),
    Rescue(RescueRequest),
    Review(ReviewRequest),
    Sample(SampleRequest),
    Study(StudyRequest),
    Verdict(VerdictRequest),
    Why(WhyRequest),
}

impl Request {
    /// `None` if the job was cancelled.
    pub fn run(&self, cancelled: Cancelled) -> Option<Reply> {
        self.run_with_progress(&|_| {}, cancelled)
    }

    /// The same. Only a review knows how far it has come.
    pub fn run_with_progress(&self, progress: Progress, cancelled: Cancelled) -> Option<Reply> {
        // Work that was cut short may have left a reply that looks complete.
        self.work(progress, cancelled).filter(|_| !cancelled())
    }
}

/// Kept by whoever asked for a job, to read the reply as that job's type.
#[derive(Debug)]
pub struct Ticket<J> {
    pub id: JobId,
    job: PhantomData<J>,
}

impl<J: Wrapped> Ticket<J> {
    pub fn new(job: J) -> (Self, Request) {
        (Self { id: JobId::next(J::KIND), job: PhantomData }, job.wrap())
    }

    /// # Panics
    ///
    /// If a front end has returned another job's reply under this ticket's id.
    pub fn read(self, reply: Reply) -> J::Reply {
        J::unwrap_reply(reply).unwrap_or_else(|| panic!("{:?} got another job's reply", self.id))
    }
}
