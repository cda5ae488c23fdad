//! What must hold for any bytes: no panic, and whatever is read survives being written.

use saolei_core::Replay;
use saolei_formats::{
    Format, board_text, position_text, read_board, read_position, read_replay, read_replays, write,
};
use saolei_records::backup::{Item, Reader, Writer};
use saolei_records::import::game_of;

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

/// Reads `bytes` as a file of replays.
pub fn replay(bytes: &[u8], extension: &str) {
    let as_latin1 = |name: &[u8]| name.iter().copied().map(char::from).collect();
    for replay in read_replays(bytes, Some(extension), &as_latin1).unwrap_or_default() {
        assert!(!replay.player.contains(char::is_control));
        game_of(replay.clone(), 0)
            .into_iter()
            .for_each(|game| survives_backup(Item::Game(game.into())));
        let expected = figures(&replay);
        for written in
            [Format::Evf, Format::Rawvf].map(|format| write(format, &replay)).iter().flatten()
        {
            let read = read_replay(written, None).expect("our own file");
            assert_eq!(read.practice, replay.practice);
            assert_eq!(figures(&read), expected);
        }
    }
}

/// Reads `bytes` as a backup. Each line is checked before the checksum, which no fuzzer would match.
pub fn backup(bytes: &[u8]) {
    let (text, mut reader) = (String::from_utf8_lossy(bytes), Reader::default());
    text.lines().map_while(|line| reader.line(line).ok()).flatten().for_each(survives_backup);
}

fn survives_backup(item: Item) {
    let ((mut writer, first_line), mut reader) = (Writer::new(&[]), Reader::default());
    assert_eq!(reader.line(&first_line), Ok(None));
    assert_eq!(reader.line(&writer.line(&item)), Ok(Some(item)));
}

fn figures(replay: &Replay) -> impl PartialEq + std::fmt::Debug + use<> {
    let play = replay.play();
    (play.game().status(), play.time_ms(), play.clicks(), position_text(play.game().view()))
}
