//! RAWVF in its revisions and dialects.

mod common;

use common::figures;
use saolei_core::{Cell, Mode, Replay, Status, Tile};
use saolei_formats::{Cause, Error, Format, MAX_GAMES, read_replay, read_replays, write};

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
    assert_eq!(fault("Board:\n000\n00*\n", ""), (Cause::NoBoard, Some(6)));
    assert_eq!(fault("0.000 start", "number1 2 1"), (Cause::StartsOpen, None));
    let statistics = read(include_str!("fixtures/statistics-without-board.txt")).unwrap_err();
    assert_eq!((statistics.cause(), statistics.line()), (&Cause::NoBoard, Some(8)));
}

#[test]
fn a_cut_in_a_won_game_is_noticed() {
    for length in 1..GAME.rfind(')').unwrap() {
        assert!(read(&GAME[..length]).is_err(), "{}", &GAME[..length]);
    }
}

#[test]
fn a_mistyped_event_is_refused_with_its_line() {
    let error = read(include_str!("fixtures/mistyped-event.rawvf")).unwrap_err();
    assert_eq!((error.cause(), error.line()), (&Cause::MistypedEvent, Some(13)));
    let typos = [
        "0.700 lcc 3 1 (40 8)",
        "0.7O0 lc 3 1 (40 8)",
        "0:700 lc 3 1 (40 8)",
        "0.700lc 3 1 (40 8)",
        "lc 3 1 (40 8)",
        "0.700 3 1 (40 8)",
        "0.700 lc 3 1",
        "0.700 lc 3 1 (40)",
        "0.700 lc 3 1 (4 0 8)",
        "0.700 lc 3 1 (40 8",
        "0.700 lc 3 1 (40 8)0.710 mv (41 8)",
        "O.700 lc 3 1 40 8",
    ];
    for typo in typos {
        let error = read(&GAME.replace("0.700 lc 3 1 (40 8)", typo)).unwrap_err();
        assert_eq!((error.cause(), error.line()), (&Cause::MistypedEvent, Some(13)), "{typo}");
    }
    for harmless in ["0.700", "Cell opened (Number 0) 1 1", "Note: at (3 4)", "0.700 zoom 2"] {
        let text = GAME.replace("0.700 lc", &format!("{harmless}\n0.700 lc"));
        assert_eq!(read(&text), read(GAME), "{harmless}");
    }
}

#[test]
fn the_time_runs_between_the_stamps_of_the_first_and_last_move() {
    let late_press = read(include_str!("fixtures/press-later-than-release.rawvf")).unwrap();
    assert_eq!(figures(&late_press).time_ms, 2000);
    let time = |[first, second, third, fourth]: [&str; 4]| {
        let opening = format!("{first} lc (8 8)\n{second} lr (8 8)\n");
        play("", &format!("{opening}{third} lc (40 8)\n{fourth} lr (40 8)\n")).1
    };
    assert_eq!(time(["0.00", "0.00", "2.01", "2.00"]), 2000);
    assert_eq!(time(["0.00", "-0.01", "1.00", "2.00"]), 2010);
    assert_eq!(time(["0.00", "0.00", "2.00", "0.20"]), 2000);
}

fn games(text: &str) -> Vec<(Status, u64)> {
    let replays = read_replays(text.as_bytes(), None, &|_| unreachable!()).expect("sound");
    replays.iter().map(figures).map(|game| (game.status, game.time_ms)).collect()
}

#[test]
fn every_game_of_a_file_is_read() {
    let two_boards = include_str!("fixtures/two-boards.rawvf");
    assert_eq!(games(two_boards), [(Status::Won, 2000), (Status::Won, 1000)]);
    assert_eq!(read(two_boards).unwrap_err().cause(), &Cause::SeveralGames { games: 2 });
    for between in ["", "Description:\n"] {
        assert_eq!(games(&[GAME; 3].join(between)), [(Status::Won, 750); 3]);
    }
    assert_eq!(games(&format!("{GAME}Board:\n*00\n000\n")), [(Status::Won, 750)]);
    let abandoned = two_boards.replace("2.00 lc 3 2 (40 24)\n2.00 lr 3 2 (40 24)\n", "");
    assert_eq!(games(&abandoned), [(Status::Playing, 0), (Status::Won, 1000)]);
    let too_many = "Board:\n0\n0.00 lr (0 0)\n".repeat(MAX_GAMES + 1);
    assert_eq!(read(&too_many).unwrap_err().cause(), &Cause::TooManyGames);
}

#[test]
fn a_board_that_only_moves_hidden_mines_goes_on_with_the_game() {
    let guess = "Board:\n0*\n00\n0.00 lr (0 0)\n1.00 lc (16 0)\n1.00 lr (16 0)\n";
    let rest = "Board:\n00\n0*\n2.00 lc (0 16)\n2.00 lr (0 16)\n";
    assert_eq!(games(&format!("{guess}{rest}")), [(Status::Won, 2000)]);
    let lost = (Status::Lost(Cell::new(0, 1)), 1000);
    assert_eq!(games(&format!("{guess}blast 2 1\n{rest}")), [lost, (Status::Playing, 0)]);
}

#[test]
fn each_word_of_the_mode_counts() {
    let modes = [
        ("Classic", Mode::Standard, false),
        ("Classic NG", Mode::NoGuess, false),
        ("upk", Mode::Standard, true),
        ("Cheat (hinted)", Mode::Standard, true),
        ("Eff Boards", Mode::Standard, true),
    ];
    for (text, mode, practice) in modes {
        let replay = read(&GAME.replace("Status: won", &format!("Mode: {text}"))).unwrap();
        assert_eq!((replay.mode, replay.practice), (mode, practice), "{text}");
    }
}

#[test]
fn a_helped_game_is_exported_as_helped_and_converted() {
    let hinted = read(include_str!("fixtures/hinted.rawvf")).unwrap();
    let rawvf = String::from_utf8(write(Format::Rawvf, &hinted).unwrap()).unwrap();
    assert!(rawvf.contains("\nMode: Cheat\n"), "{rawvf}");
    let evf = write(Format::Evf, &hinted).unwrap();
    let (won, no_flags, converted, cheat) = (0x80, 0x10, 0x08, 2);
    assert_eq!((evf[1], evf[9]), (won | no_flags | converted, cheat));
    assert_eq!(read_replay(&evf, None).unwrap().recorded_by.as_deref(), Some("handmade"));
}

#[test]
fn a_local_date_is_exported_as_it_came() {
    let replay = read(&GAME.replace("Status: won", "Timestamp: 2021-10-16T16:06:24")).unwrap();
    assert_eq!((replay.began_unix_ms, replay.began_is_local), (Some(1_634_400_384_000), true));
    let text = String::from_utf8(write(Format::Rawvf, &replay).unwrap()).unwrap();
    assert!(text.contains("\nTimestamp: 2021-10-16T16:06:24\n"), "{text}");
}
