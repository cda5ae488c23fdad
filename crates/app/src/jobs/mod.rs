//! Slow work as plain data. Each [`Job`] is a request with a reply of its own type.
//!
//! Line mode runs a job at once, the full-screen game on a thread and the page in a worker. They
//! all pass it on as a [`Request`], and get back a [`Reply`].

pub(crate) mod analysis;
pub(crate) mod bot;
pub mod deal;
pub mod feedback;
pub mod hint;
mod job;
pub(crate) mod lesson;
pub(crate) mod mistake;
pub(crate) mod position;
pub(crate) mod puzzle;
mod request;
pub(crate) mod review;
pub mod study;
pub(crate) mod timing;

pub use analysis::AnalysisRequest;
pub use job::{Job, JobId, JobKind};
pub use request::{Reply, Request, Ticket, Wrapped};
pub use review::{ReviewRequest, VerdictRequest};
