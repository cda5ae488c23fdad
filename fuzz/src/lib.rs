//! What must hold for any bytes: no panic, and whatever is read survives being written.

use saolei_core::Replay;
use saolei_formats::{
    Format, board_text, find_position, partial_text, position_text, read_board, read_replay,
    read_replays, write,
};
use saolei_records::backup::{Contents, Item, Reader, Writer};
use saolei_records::replays::Replayed;
use saolei_records::{Game, Row};

/// Reads `bytes` as a board.
pub fn board(bytes: &[u8], extension: &str) {
    let Ok(board) = read_board(bytes, Some(extension)) else { return };
    let text = board_text(&board.layout, board.start);
    assert_eq!(read_board(text.as_bytes(), None), Ok(board));
}

/// Reads `bytes` as a position.
pub fn position(bytes: &[u8]) {
    let Ok(found) = find_position(bytes) else { return };
    let again = find_position(partial_text(&found.position, &[]).as_bytes()).expect("our own text");
    assert_eq!((again.position, again.assumed), (found.position, Vec::new()));
}

/// Reads `bytes` as a file of replays.
pub fn replay(bytes: &[u8], extension: &str) {
    let as_latin1 = |name: &[u8]| name.iter().copied().map(char::from).collect();
    for replay in read_replays(bytes, Some(extension), &as_latin1).unwrap_or_default() {
        assert!(!replay.player.contains(char::is_control));
        Replayed::new(&replay, 0, false).into_iter().for_each(|new| survives_backup(new.game));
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
    for item in text.lines().map_while(|line| reader.line(line).ok()).flatten() {
        match item {
            Item::Game(game) => survives_backup(*game),
            Item::Deletion(deletion) => {
                let rows = vec![Row::Deleted { deletion: deletion.clone(), kept: None }];
                let start = Writer::begin(Contents { rows, ..Contents::default() });
                assert_eq!(items(&start.text), [Item::Deletion(deletion)]);
            }
            Item::Attempt(attempt) => {
                let start =
                    Writer::begin(Contents { attempts: vec![attempt], ..Contents::default() });
                assert_eq!(items(&(start.text + &start.writer.finish())), [Item::Attempt(attempt)]);
            }
            Item::Seen(layout) => {
                let start =
                    Writer::begin(Contents { seen: vec![layout.clone()], ..Contents::default() });
                assert_eq!(items(&(start.text + &start.writer.finish())), [Item::Seen(layout)]);
            }
        }
    }
}

fn survives_backup(game: Game) {
    let mut start = Writer::begin(Contents::default());
    let line = start.writer.game(game.clone());
    assert_eq!(items(&(start.text + &line)), [Item::Game(Box::new(game))]);
}

fn items(text: &str) -> Vec<Item> {
    let mut reader = Reader::default();
    text.lines().filter_map(|line| reader.line(line).expect("our own line")).collect()
}

fn figures(replay: &Replay) -> impl PartialEq + std::fmt::Debug + use<> {
    let play = replay.play();
    (play.game().status(), play.time_ms(), play.clicks(), position_text(play.game().view()))
}
