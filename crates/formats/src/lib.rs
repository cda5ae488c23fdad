#![doc = include_str!("../README.md")]

mod avf;
mod board;
mod bytes;
mod date;
mod error;
mod evf;
mod evfs;
mod limits;
mod mbf;
mod metasweeper;
mod mouse;
mod mvf;
mod position;
mod rawvf;
mod read;
mod recording;
mod rmv;
mod text;
mod write;

pub use board::{Board, board_text};
pub use error::{Cause, Content, Error};
pub use limits::{MAX_FILE_BYTES, MAX_GAMES};
pub use position::{Assumption, Found, partial_text, position_text};
pub use read::{
    REPLAY_EXTENSIONS, find_position, read_board, read_position, read_replay, read_replays,
};
pub use write::{Format, write};
