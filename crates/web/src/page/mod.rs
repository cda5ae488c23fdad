//! The page's own module: the controllers and the words. It must not call the solver or read a
//! file, since that would link them into the download that the first game waits for.

mod board;
mod effects;
mod game;
mod keys;
mod links;
mod replay;
mod report;
mod rules;
mod settings;
mod storing;
mod study;
mod text;
mod train;
mod watch;
mod words;
