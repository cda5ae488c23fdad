//! The flag behind a chord that lost.

use saolei_core::{Replay, Status, Tile};

use super::moves::{TimedMove, timed_moves};

/// The move that placed the wrong flag, if a chord on one lost the game. Of several, the first.
pub fn wrong_flag(replay: &Replay) -> Option<TimedMove> {
    let (play, moves) = (replay.play(), timed_moves(replay));
    let (view, chord) = (play.game().view(), moves.last()?.cell);
    if !matches!(play.game().status(), Status::Lost(mine) if mine != chord) {
        return None;
    }
    let flags = view.size().neighbours(chord).filter(|&cell| view.tile(cell) == Some(Tile::FLAG));
    let wrong = flags.filter(|&cell| !replay.layout.is_mine(cell));
    let placings = wrong.filter_map(|flag| moves.iter().rfind(|timed| timed.cell == flag));
    placings.min_by_key(|timed| timed.event).copied()
}
