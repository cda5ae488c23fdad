//! The worker's module: the solver, the file formats, and sums over the whole history.

mod files;
mod jobs;
mod progress;
mod train;
