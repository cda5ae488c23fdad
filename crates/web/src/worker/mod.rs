//! The worker's module: the solver, the file formats, and sums over the whole history.

mod backup;
mod files;
mod game_row;
mod history;
mod import;
mod jobs;
mod progress;
mod train;
