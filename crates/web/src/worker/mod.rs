//! The worker's module: the solver, the file formats, and sums over the whole history.

mod backup;
mod changes;
mod coach;
mod files;
mod history;
mod import;
mod jobs;
mod progress;
mod share;
mod sync;
mod today;
mod train;
mod unwritten_v3;
