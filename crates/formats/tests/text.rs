//! Boards and positions as people type and save them.

use saolei_core::{Cell, SpecError};
use saolei_formats::{
    Cause, Content, Error, MAX_FILE_BYTES, board_text, position_text, read_board, read_position,
    read_replay,
};

const BOARD: &str = "S..*\n.*..\n...*\n";
const POSITION: &str = "4x3x2\n01HH\n01FH\n011H\n";

fn board(bytes: impl AsRef<[u8]>) -> Result<String, Error> {
    read_board(bytes.as_ref(), None).map(|board| board_text(&board.layout, board.start))
}

fn position(bytes: impl AsRef<[u8]>) -> Result<String, Error> {
    read_position(bytes.as_ref()).map(|view| position_text(&view))
}

fn fault<T: std::fmt::Debug>(result: Result<T, Error>) -> (Cause, Option<usize>, Option<usize>) {
    let error = result.expect_err("it should be refused");
    (error.cause().clone(), error.line(), error.column())
}

fn spellings(clean: &str) -> Vec<Vec<u8>> {
    let apart = |separator: &str| -> String {
        let spread =
            |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(separator);
        clean.lines().map(|l| if l.contains('x') { l.into() } else { spread(l) } + "\n").collect()
    };
    let wide = |c: char| if c == '\n' { c } else { char::from_u32(c as u32 + 0xFEE0).unwrap_or(c) };
    let texts = [
        clean.trim_end().to_owned(),
        format!("\u{FEFF}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \n\n\t  "),
        clean.replace('\n', ",,\n,,,\n"),
        clean.to_lowercase(),
        clean.to_uppercase(),
        clean.replace('x', " × "),
        clean.chars().map(wide).collect(),
        format!("Monday's puzzle, no. 3\n\n{clean}"),
        format!("\n第三关\n{clean}"),
        format!("Board:\n{clean}"),
    ];
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{clean}").encode_utf16().flat_map(to_bytes).collect()
    };
    let separated = [" ", "\t", ",", ", ", "，", ";"].map(apart);
    let texts = texts.into_iter().chain(separated).map(String::into_bytes);
    texts.chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]).collect()
}

#[test]
fn every_spelling_gives_the_clean_result() {
    for bytes in spellings(BOARD) {
        assert_eq!(board(&bytes).as_deref(), Ok(BOARD), "{}", bytes.escape_ascii());
    }
    for bytes in spellings(POSITION) {
        assert_eq!(position(&bytes).as_deref(), Ok(POSITION), "{}", bytes.escape_ascii());
    }
    assert_eq!(board("4x3x3\nS。。*\n.*..\n…*\n---\n").as_deref(), Ok(BOARD));
    assert_eq!(position("4x3x2\n01?h\n01Mm\n011H\nGame 12\n").as_deref(), Ok(POSITION));
    assert_eq!(read_board(BOARD.as_bytes(), Some("mbf")).unwrap().start, Some(Cell::new(0, 0)));
}

#[test]
fn a_strange_character_is_refused_with_its_place() {
    let strange = |found, content| Cause::Character { found, content };
    assert_eq!(
        fault(position("2x2x1\r\n\r\n1 H\r\n1 \x1b\r\n")),
        (strange('\x1b', Content::Position), Some(4), Some(3))
    );
    // Half of it is cells, so it is a mistyped row and no title.
    assert_eq!(fault(board("..oo\n...*\n")), (strange('o', Content::Board), Some(1), Some(3)));
    assert_eq!(
        fault(board("x x .\n. . .\n. * .\n")),
        (strange('x', Content::Board), Some(1), Some(1))
    );
    assert_eq!(fault(board("hello")), (strange('h', Content::Board), Some(1), Some(1)));
}

#[test]
fn a_wrong_shape_is_refused_with_its_place() {
    let length = |expected, found| Cause::RowLength { expected, found };
    let count = |expected, found| Cause::RowCount { expected, found };
    assert_eq!(fault(board("...\n. .\n..*\n")), (length(3, 2), Some(2), Some(4)));
    assert_eq!(fault(board("....\n...\n..*\n")), (length(3, 4), Some(1), Some(4)));
    assert_eq!(fault(board("...\n.*\n")), (length(3, 2), Some(2), Some(3)));
    assert_eq!(fault(position("2x1x0\n0, 0, 0\n")), (length(2, 3), Some(2), Some(7)));
    assert_eq!(fault(position("2x3x0\n00\n00\n")), (count(3, 2), Some(3), None));
    assert_eq!(fault(position("2x1x0\n00\n00\n")), (count(1, 2), Some(3), None));
    assert_eq!(fault(position("\n01H\n01H\n")), (Cause::Header, None, None));
    assert_eq!(fault(board("S..\n*.s\n")), (Cause::SecondStart, Some(2), Some(3)));
    assert_eq!(fault(board("..*\n---\n*..\n")), (Cause::SeveralBoards, Some(2), None));
    assert_eq!(fault(position(POSITION.repeat(2))), (Cause::SeveralBoards, Some(5), None));
}

#[test]
fn limits_are_kept() {
    let largest = (".".repeat(999) + "*\n").repeat(1000);
    assert_eq!(board(&largest).as_ref(), Ok(&largest));
    assert_eq!(fault(board(".".repeat(1001))), (Cause::GridTooLarge, Some(1), Some(1001)));
    assert_eq!(fault(board(".\n".repeat(1001))), (Cause::GridTooLarge, Some(1001), None));
    assert!(matches!(fault(board("**")).0, Cause::Spec(SpecError::TooManyMines { .. })));
    let huge = fault(position("99999999999999999999999x2x1\n"));
    assert!(matches!(huge, (Cause::Spec(SpecError::Side { .. }), Some(1), None)));
    assert_eq!(fault(board(vec![b'.'; MAX_FILE_BYTES + 1])).0, Cause::FileTooLarge);
}

#[test]
fn a_file_of_another_kind_is_told_as_such() {
    use Content::{Board, Position, Replay};
    let wrong = |found, wanted| Cause::WrongContent { found, wanted };
    let replay = "Board:\n0*\nEvents:\n";
    assert_eq!(fault(position([3, 2, 0, 1, 2, 1])).0, wrong(Board, Position));
    assert_eq!(fault(position(replay)).0, wrong(Replay, Position));
    assert_eq!(fault(board(POSITION)).0, wrong(Position, Board));
    assert_eq!(fault(read_replay(POSITION.as_bytes(), None)).0, wrong(Position, Replay));
    assert_eq!(fault(read_replay(BOARD.as_bytes(), Some("evf"))).0, wrong(Board, Replay));
    assert_eq!(fault(board(b"\x89PNG\r\n\x1a\n\0\0\0\r")).0, Cause::Unrecognised { wanted: Board });
    for empty in ["", " \r\n"] {
        assert_eq!(fault(board(empty)).0, Cause::Empty);
        assert_eq!(fault(position(empty)).0, Cause::Empty);
        assert_eq!(fault(read_replay(empty.as_bytes(), Some("avf"))).0, Cause::Empty);
    }
}

#[test]
fn mbf_is_read_as_bytes_or_hex_and_checked() {
    assert_eq!(board([3, 2, 0, 1, 2, 1]).as_deref(), Ok("...\n..*\n"));
    assert_eq!(board("03 02 00 01\r\n02 01\r\n").as_deref(), Ok("...\n..*\n"));
    let mbf = |bytes: &[u8]| fault(read_board(bytes, Some("MBF"))).0;
    assert!(matches!(mbf(&[3, 2, 0, 1, 1, 2]), Cause::MineOffBoard(_)));
    assert!(matches!(mbf(&[0, 2, 0, 0]), Cause::Spec(_)));
    assert_eq!(mbf(&[3, 2, 0, 2, 2, 1, 2, 1]), Cause::RepeatedMine(Cell::new(1, 2)));
    assert_eq!(mbf(&[3, 2, 0, 2, 2, 1]), Cause::Truncated { format: "MBF" });
    assert_eq!(mbf(&[3, 2, 0, 1, 2, 1, 0]), Cause::Damaged { format: "MBF", offset: 6 });
    // 255 by 254 starts like a byte order mark.
    assert_eq!(read_board(&[255, 254, 0, 1, 9, 9], None).unwrap().layout.spec().mines(), 1);
}
