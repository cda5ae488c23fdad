//! Readers and writers for Minesweeper boards, positions and replays.
//!
//! | Holds | Read | Written |
//! |---|---|---|
//! | a board | board text, MBF/ABF (also as hex text), any replay | board text, MBF |
//! | a position | `.mine` | `.mine` |
//! | a replay | AVF, EVF 0–4, MVF, RAWVF, RMV 1–2 | EVF 4, RAWVF |
//!
//! The readers take any bytes: they do not panic, and their memory follows the file's real length.
//!
//! ```
//! let board = saolei_formats::read_board(b"S . .\r\n. . *\r\n", None)?;
//! assert_eq!(saolei_formats::board_text(&board.layout, board.start), "S..\n..*\n");
//! # Ok::<(), saolei_formats::Error>(())
//! ```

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
