//! Exporting a game.

use saolei_core::{Replay, Status};

use crate::board::board_text;
use crate::error::{Cause, Result};
use crate::limits::MAX_FILE_BYTES;
use crate::position::position_text;
use crate::{evf, mbf, rawvf, read};

/// A format that a game can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The game as EVF 4. Sides are at most 255.
    Evf,
    /// The game as RAWVF text.
    Rawvf,
    /// Its mines as MBF. Sides are at most 255.
    Mbf,
    /// Its mines as board text, with the first cell opened as the start.
    Board,
    /// Its last position as `.mine`; for a lost game, the one before the fatal move.
    Position,
}

impl Format {
    /// The format of a file name's extension, given without the dot and in any case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "evf" => Self::Evf,
            "rawvf" => Self::Rawvf,
            "mbf" | "abf" => Self::Mbf,
            "txt" | "board" => Self::Board,
            "mine" => Self::Position,
            _ => return None,
        })
    }
}

/// The file of `replay` in `format`.
///
/// EVF and RAWVF read back with the same result, time and click counts. They know only the mouse,
/// so a key becomes a click, and a question mark a right click beside the board. An automatic
/// flag becomes a right click too, and is then counted as one. EVF has no
/// local time, so turn a date that [`Replay::began_is_local`] into UTC first.
///
/// # Errors
/// If the board is too large for the format, or the file would pass [`MAX_FILE_BYTES`].
pub fn write(format: Format, replay: &Replay) -> Result<Vec<u8>> {
    let limited = |bytes: Vec<u8>, format| match bytes.len() {
        ..=MAX_FILE_BYTES => Ok(bytes),
        _ => Err(Cause::GameTooLong { format }.into()),
    };
    match format {
        Format::Evf => limited(evf::write(replay)?, evf::NAME),
        Format::Rawvf => limited(rawvf::write(replay)?, rawvf::NAME),
        Format::Mbf => mbf::write(&replay.layout),
        Format::Board => Ok(board_text(&replay.layout, read::start_of(replay)).into_bytes()),
        Format::Position => Ok(last_position(replay).into_bytes()),
    }
}

fn last_position(replay: &Replay) -> String {
    let mut play = replay.play_to(0);
    let fatal = replay.events.iter().position(|&event| {
        play.feed(event);
        matches!(play.game().status(), Status::Lost(_))
    });
    // A fatal chord opens safe cells too, so the view is taken from before the last move.
    position_text(fatal.map_or(play, |fatal| replay.play_to(fatal)).game().view())
}
