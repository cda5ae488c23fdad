//! The modules of the page's own thread. `page` has the game and the words. `screens` has the other
//! controllers, and `online` has races and clubs. Those two are downloaded when they are first needed.
//!
//! None may call the solver or read a file, since that would link the worker's code into it.

mod board;
mod effects;
#[cfg(feature = "page")]
mod game;
#[cfg(feature = "page")]
mod keys;
#[cfg(feature = "page")]
mod links;
#[cfg(any(feature = "page", feature = "online"))]
mod moves;
#[cfg(feature = "online")]
mod online;
#[cfg(feature = "online")]
mod race;
#[cfg(feature = "screens")]
mod replay;
#[cfg(feature = "screens")]
mod report;
#[cfg(feature = "page")]
mod result;
#[cfg(feature = "page")]
mod rules;
#[cfg(feature = "page")]
mod settings;
#[cfg(feature = "page")]
mod storing;
#[cfg(feature = "screens")]
mod study;
mod text;
#[cfg(feature = "screens")]
mod train;
#[cfg(feature = "screens")]
mod watch;
#[cfg(feature = "page")]
mod words;
