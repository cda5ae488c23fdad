//! Metasweeper's `.board` and `.evfs`.

mod common;

use common::{figures, layout};
use saolei_core::Status;
use saolei_formats::{
    Cause, Content, position_text, read_board, read_position, read_replay, read_replays,
};

const BOARD: &str = include_str!("fixtures/metasweeper.board");
const GAMES: &[u8] = include_bytes!("fixtures/two-games.evfs");

fn position(text: &str) -> String {
    position_text(&read_position(text.as_bytes()).expect("sound"))
}

#[test]
fn a_board_file_gives_its_layout_and_its_position() {
    for text in [BOARD.into(), BOARD.replace('\n', "\r\n"), BOARD.to_lowercase()] {
        assert_eq!(read_board(text.as_bytes(), None).unwrap().layout, layout("..*.\n....\n..*."));
        assert_eq!(position(&text), "4x3x2\n01HH\n02HH\n01HH\n");
    }
    let (real, view) = (BOARD.find("[real]").unwrap(), BOARD.find("[view]").unwrap());
    let only_view = [&BOARD[..real], &BOARD[view..]].concat();
    let wrong = Cause::WrongContent { found: Content::Position, wanted: Content::Board };
    assert_eq!(read_board(only_view.as_bytes(), None).unwrap_err().cause(), &wrong);
    let wrong = Cause::WrongContent { found: Content::Board, wanted: Content::Position };
    assert_eq!(read_position(&BOARD.as_bytes()[..view]).unwrap_err().cause(), &wrong);
}

#[test]
fn a_lost_view_gives_the_position_before_the_loss_in_either_rendering() {
    let above = &BOARD[..BOARD.find("[view]").unwrap()];
    for view in ["#1X?\n02UF\n01@U", "❌1️⃣💥❓\n0️⃣2️⃣⬜🚩\n0️⃣1️⃣💣⬜"]
    {
        assert_eq!(position(&format!("{above}[view]\n{view}")), "4x3x2\nF1HH\n02HF\n01HH\n");
    }
}

#[test]
fn faults_in_a_board_file_are_named_with_their_line() {
    let fault = |from: &str, to: &str| {
        let error = read_position(BOARD.replacen(from, to, 1).as_bytes()).unwrap_err();
        (error.cause().clone(), error.line())
    };
    let character = Cause::MetasweeperCharacter { found: 'H', content: Content::Position };
    assert_eq!(fault("02UU", "02HU"), (character, Some(16)));
    assert_eq!(fault("rows: 3", ""), (Cause::MissingKey { key: "rows" }, None));
    assert_eq!(fault("mines: 2", "mines: 3"), (Cause::MineCount { stated: 3, found: 2 }, Some(6)));
    assert_eq!(fault("0222", "022"), (Cause::RowLength { expected: 4, found: 3 }, Some(11)));
    assert_eq!(fault("0222\n", ""), (Cause::RowCount { expected: 3, found: 2 }, Some(9)));
    assert_eq!(fault("02UU", "02UU\n02UU"), (Cause::RowCount { expected: 3, found: 4 }, Some(14)));
    assert_eq!(fault("[view]", "[real]"), (Cause::SeveralBoards, Some(14)));
    assert_eq!(fault("v0.1", "v1.0").0, Cause::Version { format: "MINESWEEPER-BOARD", version: 1 });
}

#[test]
fn a_sitting_gives_every_game_whatever_its_name() {
    for extension in [Some("evfs"), Some("evf"), None] {
        let games = read_replays(GAMES, extension, &|_| unreachable!()).unwrap();
        let results: Vec<_> = games.iter().map(figures).map(|g| (g.status, g.time_ms)).collect();
        assert_eq!(results, [(Status::Won, 1500), (Status::Won, 2500)]);
    }
    assert_eq!(read_replay(GAMES, None).unwrap_err().cause(), &Cause::SeveralGames { games: 2 });
}

#[test]
fn a_sitting_that_is_cut_within_a_game_is_refused() {
    let read = |length| read_replays(&GAMES[..length], Some("evfs"), &|_| unreachable!());
    let whole: Vec<_> = (0..GAMES.len()).filter(|&length| read(length).is_ok()).collect();
    assert_eq!(whole, [129]);
}
