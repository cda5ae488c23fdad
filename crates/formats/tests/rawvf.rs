//! RAWVF in its revisions and dialects.

mod common;

use common::figures;
use saolei_core::{Cell, Replay, Status, Tile};
use saolei_formats::{Cause, Error, read_replay};

const GAME: &str = "RawVF_Version: Rev6\nWidth: 3\nHeight: 2\nMines: 1\nStatus: won\nBoard:\n000\n00*\n\
    Events:\n0.000 start\n0.000 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\n\
    0.700 lc 3 1 (40 8)\n0.750 lr 3 1 (40 8)\nwon\n";

fn read(text: &str) -> Result<Replay, Error> {
    read_replay(text.as_bytes(), None)
}

/// The result, the time and the clicks of `events` on a 3×2 board with a mine at the lower right.
fn play(header: &str, events: &str) -> (Status, u64, [u32; 3]) {
    let game = figures(&read(&format!("{header}\nBoard:\n000\n00*\n{events}")).expect("sound"));
    (game.status, game.time_ms, [game.clicks.left, game.clicks.right, game.clicks.chords])
}

#[test]
fn dialects_give_the_same_game() {
    let clean = figures(&read(GAME).unwrap());
    assert_eq!((clean.status, clean.time_ms, clean.clicks.left), (Status::Won, 750, 2));
    let dialects = [
        GAME.to_uppercase(),
        GAME.replace('\n', "\r\n\r\n"),
        GAME.replace("Events:\n", ""),
        GAME.replace("Width: 3\nHeight: 2\nMines: 1\n", "URL: https://a:b\n"),
        GAME.replace("1 1 (", "0 0 (").replace("3 1 (", "("),
        GAME.replace(")\n", ") (l)\nnumber1 2 1\n0.000 sx 5\n"),
        GAME.replace("0.000 lc", "-1.250 lc"),
        GAME.replace("0.750", "0,75"),
        GAME.replace("0.000 lc 1 1 (8 8)\n", ""),
        GAME.replace("Board:", "SquareSize: 32\nBoard:").replace("(40", "(80"),
        GAME.replace("000\n00*", "00*\n000") + "Board:\n000\n00*\n",
    ];
    for text in dialects {
        assert_eq!(read(&text).map(|replay| figures(&replay)).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn every_way_to_chord_counts_as_one() {
    let start = "0.00 lc (24 24)\n0.00 lr (24 24)\n1.00 rc (40 24)\n1.00 rr (40 24)\n";
    let chords = [
        ("", "2.00 mc (24 24)\n2.01 mr (24 24)\n"),
        ("", "2.00 sc (24 24)\n2.01 lr (24 24)\n"),
        ("", "2.00 rc (24 24)\n2.00 lc (24 24)\n2.01 rr (24 24)\n"),
        ("SuperClick: On", "2.00 lc (24 24)\n2.01 lr (24 24)\n"),
    ];
    for (header, chord) in chords {
        assert_eq!(play(header, &format!("{start}{chord}")), (Status::Won, 2010, [1, 1, 1]));
    }
}

#[test]
fn question_marks_follow_the_header_and_the_switch() {
    let clicks = "0.00 rc (0 0)\n0.00 rr (0 0)\n".repeat(3);
    let is_flagged = |text: String| {
        let replay = read(&text).unwrap();
        replay.play().game().view().tile(Cell::new(0, 0)) == Some(Tile::FLAG)
    };
    assert!(is_flagged(format!("Board:\n0*\n{clicks}")));
    assert!(!is_flagged(format!("Marks: on\nBoard:\n0*\n{clicks}")));
    assert!(!is_flagged(format!("Board:\n0*\n0.00 mt\n{clicks}")));
}

#[test]
fn faults_are_named_with_their_line() {
    let fault = |from: &str, to: &str| {
        let error = read(&GAME.replacen(from, to, 1)).unwrap_err();
        (error.cause().clone(), error.line())
    };
    assert_eq!(fault("Width: 3", "Width: wide"), (Cause::Value { key: "Width" }, Some(2)));
    assert_eq!(fault("Mines: 1", "SquareSize: 0"), (Cause::Value { key: "SquareSize" }, Some(4)));
    assert_eq!(fault("Mines: 1", "Mines: 2"), (Cause::MineCount { stated: 2, found: 1 }, Some(4)));
    assert_eq!(fault("00*", "0*"), (Cause::RowLength { expected: 3, found: 2 }, Some(8)));
    assert_eq!(fault("000\n", ""), (Cause::RowCount { expected: 2, found: 1 }, Some(3)));
    assert_eq!(fault("Mines: 1", "Autoflag: ON"), (Cause::OtherRules("Autoflag".into()), None));
    assert_eq!(fault(")\nwon", ")\nDescription: 2"), (Cause::SeveralBoards, Some(15)));
}

#[test]
fn a_cut_in_a_won_game_is_noticed() {
    for length in 1..GAME.rfind(')').unwrap() {
        assert!(read(&GAME[..length]).is_err(), "{}", &GAME[..length]);
    }
}
