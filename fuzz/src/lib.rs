//! What must hold for any bytes: no panic, and whatever is read survives being written.

use saolei_core::Replay;
use saolei_formats::{
    Format, board_text, position_text, read_board, read_position, read_replay, write,
};

/// Reads `bytes` as a board.
pub fn board(bytes: &[u8], extension: &str) {
    let Ok(board) = read_board(bytes, Some(extension)) else { return };
    let text = board_text(&board.layout, board.start);
    assert_eq!(read_board(text.as_bytes(), None), Ok(board));
}

/// Reads `bytes` as a position.
pub fn position(bytes: &[u8]) {
    let Ok(view) = read_position(bytes) else { return };
    assert_eq!(read_position(position_text(&view).as_bytes()), Ok(view));
}

/// Reads `bytes` as a replay.
pub fn replay(bytes: &[u8], extension: &str) {
    let Ok(replay) = read_replay(bytes, Some(extension)) else { return };
    assert!(!replay.player.contains(char::is_control));
    let expected = figures(&replay);
    for written in
        [Format::Evf, Format::Rawvf].map(|format| write(format, &replay)).iter().flatten()
    {
        assert_eq!(figures(&read_replay(written, None).expect("our own file")), expected);
    }
}

fn figures(replay: &Replay) -> impl PartialEq + std::fmt::Debug + use<> {
    let play = replay.play();
    (play.game().status(), play.time_ms(), play.clicks(), position_text(play.game().view()))
}
