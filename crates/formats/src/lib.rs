#![doc = include_str!("../README.md")]

mod avf;
mod board;
mod bytes;
mod error;
mod evf;
mod limits;
mod mbf;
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
pub use limits::MAX_FILE_BYTES;
pub use position::position_text;
pub use read::{read_board, read_position, read_replay};
pub use write::{Format, write};
