//! One small game, spelled out byte by byte in each binary format, and what goes wrong with them.

mod common;

use common::{figures, layout};
use saolei_core::{Cell, Mode, Replay, Status};
use saolei_formats::{Cause, read_board, read_replay, read_replays};

/// The game: open the 1, flag the mine, and chord the 1 with both buttons, in 1.5 seconds.
const BOARD: &str = "..*\n...";
/// Milliseconds, the code that EVF and RMV give the event, and the column and row.
const EVENTS: [(u32, u8, u16, u16); 8] = [
    (0, 2, 1, 1),
    (0, 3, 1, 1),
    (500, 4, 2, 0),
    (600, 5, 2, 0),
    (1200, 1, 1, 1),
    (1300, 4, 1, 1),
    (1400, 2, 1, 1),
    (1500, 3, 1, 1),
];

fn assert_is_the_game(replay: &Replay, flags_before: u32) {
    let figures = figures(replay);
    assert_eq!((figures.layout, figures.status), (layout(BOARD), Status::Won));
    let clicks = (figures.clicks.left, figures.clicks.right, figures.clicks.chords);
    assert_eq!((figures.time_ms, clicks), (1500, (1, 1 + flags_before, 1)));
    assert_eq!(replay.player, "Ann");
}

fn u24(value: u32) -> [u8; 3] {
    let [_, bytes @ ..] = value.to_be_bytes();
    bytes
}

fn avf() -> Vec<u8> {
    let info = b"[3|W3H2M1|1.2.2025.17:33:58:9980|1.17:34:00:4980|B2T2,50]";
    let mut bytes = vec![52, 9, 9, 9, 9, 6, 2, 1, 0, 1, 1, 3, b'[', 127, 3, 127, info.len() as u8];
    bytes.extend(info.iter().chain(&[7, 12, 5]));
    for (ms, code, column, row) in EVENTS {
        let code = [1, 3, 21, 9, 145][usize::from(code) - 1];
        let (seconds, hundredths) = ((ms / 1000) as u8 + 1, (ms % 1000 / 10) as u8);
        bytes.extend([code, 0, seconds, column as u8 * 16, hundredths, 0, 0, row as u8 * 16]);
    }
    bytes.extend([0; 8].iter().chain(b"xcs=\r123456789abcdef\rSkin: 3.1\rA\x1bnn\rArbiter"));
    bytes
}

fn old_evf(version: u8, mode: u8) -> Vec<u8> {
    let mut bytes = vec![version, 0xE0];
    bytes.extend((version == 3).then_some(0));
    bytes.extend([2, 3, 0, 1, 20, 0, mode, 0, 2, 0, 5, 220]);
    bytes.extend(b"test\0Ann\0\0\x001700000000000000\0\0\0");
    bytes.extend((version >= 2).then_some(0));
    bytes.push(0b0010_0000);
    for (ms, code, column, row) in EVENTS {
        // The second button as `cc`, and in version 3 the right one as `r`.
        bytes.push(match (ms, code) {
            (1400, _) => 9,
            (_, 4 | 5) if version == 3 => 11,
            _ => code,
        });
        bytes.extend(u24(ms));
        bytes.extend([column * 20 + 19, row * 20].map(u16::to_be_bytes).concat());
    }
    bytes.extend(if version == 1 { vec![0; 33] } else { vec![255] });
    bytes
}

fn evf4() -> Vec<u8> {
    let mut bytes = vec![4, 0xE8, 0, 2, 3, 0, 1, 16, 0, 5, 0, 2, 0, 0, 5, 220, b'C', b'N'];
    bytes.extend([0; 16].iter().chain(b"test\0converter\0gbk\0Ann\0\0\0\0\x02id\x20\0\x01speed\0"));
    let (mut before_ms, mut x, mut y) = (0, 0, 0);
    for (ms, code, column, row) in EVENTS {
        // The gap is spread over a wait and events that say nothing of the mouse.
        if ms > before_ms {
            bytes.push(255);
            bytes.extend(((ms - before_ms - 10) as u16).to_be_bytes());
            bytes.extend([101, 1, 1, 1, 200, 2, 39, 16, 0, 0, 0, 0, 0, 0, 0, 0]);
            bytes.extend([201, 3, 39, 16, b'a', 0, 99, 4]);
        }
        let (to_x, to_y) = (column as i16 * 16, row as i16 * 16);
        bytes.extend(
            [code, 0].into_iter().chain([to_x - x, to_y - y].map(i16::to_be_bytes).concat()),
        );
        (before_ms, x, y) = (ms, to_x, to_y);
    }
    bytes.extend([0, 0, 1, 7]);
    bytes
}

fn rmv(version: u8) -> Vec<u8> {
    let (side, corner) = if version == 1 { (16, [12, 56]) } else { (24, [0, 0]) };
    let mut events = if version == 1 { vec![0, 0, 0, 0, 9] } else { Vec::new() };
    // The first press is missing, and the mine has an early flag that has to come off first.
    let unflag = [(100, 4, 2, 0), (200, 5, 2, 0)];
    for &(ms, code, column, row) in EVENTS[1..2].iter().chain(&unflag).chain(&EVENTS[2..]) {
        events.extend([code].into_iter().chain(u24(ms)).chain([0]));
        let at = [column * side + corner[0], row * side + corner[1]];
        events.extend(at.map(u16::to_be_bytes).concat().into_iter().chain([19, 1, 1]));
        events.extend(if version == 2 { &[28, 0, 0xF7][..] } else { &[] });
    }
    events.extend([16, 0, 5, 220, 0, 0, 0, 0, 0]);
    let mut sections: Vec<&[u8]> = vec![b"test", b"\0\x01\x03Ann", &[0, 0, 0, 9, 3, 2, 0, 1, 2, 0]];
    let properties = [0, 0, 0, 3, if version == 1 { 0 } else { 2 }, 0, 24];
    sections.extend([&[0, 1, 2, 0][..], &properties]);
    sections.insert(if version == 1 { 0 } else { 5 }, &[0, 0]);
    let mut bytes = [&b"*rmv\0"[..], &[version], if version == 2 { &[1, 5] } else { &[] }].concat();
    bytes.extend([0; 4]);
    sections.iter().for_each(|section| bytes.extend((section.len() as u16).to_be_bytes()));
    bytes.extend((events.len() as u32).to_be_bytes().into_iter().chain([0, 1]));
    [bytes, sections.concat(), events, vec![7]].concat()
}

/// The events as samples: milliseconds, x, y, and whether left and right are held.
fn samples() -> impl Iterator<Item = (u32, u16, u16, bool, bool)> {
    EVENTS.into_iter().scan((false, false), |(left, right), (ms, code, column, row)| {
        (*left, *right) = (code == 2 || *left && code != 3, code == 4 || *right && code != 5);
        Some((ms, column * 16, row * 16, *left, *right))
    })
}

fn old_mvf(name_bytes: usize, checksum: &[u8]) -> Vec<u8> {
    let mut bytes = vec![3, 2, 0, 1, 2, 0, 0, 0];
    for (ms, x, y, left, right) in samples() {
        let buttons = u8::from(left) + 4 * u8::from(right);
        bytes.extend([
            (ms / 1000) as u8,
            (ms % 1000 / 10) as u8,
            buttons,
            0,
            x as u8,
            0,
            y as u8,
            0,
        ]);
    }
    bytes.extend([0, 1, 50].iter().chain(&format!("{:100}", "Ann").as_bytes()[..name_bytes]));
    [&bytes, checksum].concat()
}

fn mvf(year: u8) -> Vec<u8> {
    // What the sines and cosines of the key 1234 come to.
    let digits =
        &b"159539035578429172656714578808745852964581081938"[..if year == b'5' { 40 } else { 48 }];
    let mut places: Vec<usize> = (0..digits.len()).collect();
    places.sort_by_key(|&place| digits[place]);
    let mut bytes = [&b"\x11Minesweeper Clone\t2004-200"[..], &[year]].concat();
    bytes.resize(if year == b'5' { 74 + 9 + 13 } else { 71 + 9 + 3 }, 1);
    bytes.extend(b"\0\x03\x02\0\x01\x03\x01\x03Ann\x04\xD2\0\0\x08");
    for (ms, x, y, left, right) in samples() {
        let (ms, x, y) = (u64::from(ms), u64::from(x), u64::from(y));
        let fields = match year {
            b'5' => y | x << 9 | (ms % 1000 / 10) << 18 | (ms / 1000) << 25,
            _ => (y + 32) | (x + 32) << 11 | ms << 22,
        };
        let sample = u64::from(right) | u64::from(left) << 2 | fields << 3;
        let stored: u64 = (0..).zip(&places).map(|(bit, place)| (sample >> bit & 1) << place).sum();
        bytes.extend(&stored.to_le_bytes()[..digits.len() / 8]);
    }
    bytes
}

fn files() -> Vec<(&'static str, Vec<u8>)> {
    let mut files = vec![("avf", avf()), ("evf", evf4()), ("rmv", rmv(1)), ("rmv", rmv(2))];
    files.extend((0..4).map(|version| ("evf", old_evf(version, 0))));
    let old = [old_mvf(100, &[0; 22]), old_mvf(100, b"0123456789")];
    files.extend([mvf(b'5'), mvf(b'7')].into_iter().chain(old).map(|bytes| ("mvf", bytes)));
    files
}

#[test]
fn every_format_gives_the_game_whatever_its_name() {
    for (extension, bytes) in files() {
        for name in [Some(extension), None, Some("txt"), Some("mbf"), Some("AVF")] {
            let replay = read_replay(&bytes, name).unwrap_or_else(|e| panic!("{extension}: {e}"));
            assert_is_the_game(&replay, if extension == "rmv" { 2 } else { 0 });
            assert_eq!(read_board(&bytes, name).unwrap().start, Some(Cell::new(1, 1)));
        }
    }
    let nameless = read_replay(&old_mvf(0, b"0123456789"), None).unwrap();
    assert_eq!((figures(&nameless).time_ms, &*nameless.player), (1500, ""));
}

#[test]
fn a_cut_file_is_refused() {
    for (extension, bytes) in files() {
        // Only free text follows an AVF's checksum, and an old MVF has no mark at its end.
        let spare = match (extension, bytes[0]) {
            ("avf", _) => 24,
            ("mvf", 3) => 50,
            _ => 0,
        };
        for length in 0..bytes.len() - spare {
            let result = read_replay(&bytes[..length], Some(extension));
            assert!(result.is_err(), "{length} of {} bytes of {extension}", bytes.len());
        }
        let half = read_replay(&bytes[..bytes.len() / 2], Some(extension)).unwrap_err();
        assert!(matches!(half.cause(), Cause::Truncated { .. }), "{extension}: {half}");
    }
}

#[test]
fn no_changed_byte_makes_a_reader_panic() {
    let mut refused = 0;
    for (extension, bytes) in files() {
        for (place, value) in (0..bytes.len()).flat_map(|at| [0, 1, 128, 255].map(|v| (at, v))) {
            let mut bytes = bytes.clone();
            bytes[place] = value;
            match read_replay(&bytes, Some(extension)) {
                Ok(replay) => assert!(figures(&replay).clicks.total() <= 12),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 500);
}

#[test]
fn faults_are_named() {
    let changed = |mut bytes: Vec<u8>, place: usize, value, extension| {
        bytes[place] = value;
        read_replay(&bytes, Some(extension)).unwrap_err().cause().clone()
    };
    assert_eq!(changed(evf4(), 0, 5, "evf"), Cause::Version { format: "EVF", version: 5 });
    assert_eq!(changed(rmv(2), 5, 3, "rmv"), Cause::Version { format: "RMV", version: 3 });
    assert_eq!(changed(evf4(), 6, 2, "evf"), Cause::MineCount { stated: 2, found: 1 });
    assert_eq!(changed(evf4(), 7, 0, "evf"), Cause::Damaged { format: "EVF", offset: 7 });
    assert!(matches!(changed(avf(), 10, 0, "avf"), Cause::MineOffBoard(_)));
}

#[test]
fn modes_are_kept_and_other_rules_leave_only_the_board() {
    let read = |mode| read_replay(&old_evf(3, mode), None).map(|r| (r.mode, r.practice));
    assert_eq!(read(1), Ok((Mode::Standard, true)));
    assert_eq!(read(5), Ok((Mode::NoGuess, false)));
    assert_eq!(read(11).unwrap_err().cause(), &Cause::OtherRules("mode 11".into()));
    assert_eq!(read_board(&old_evf(3, 11), None).unwrap().layout, layout(BOARD));
}

#[test]
fn a_win_that_is_not_fair_or_not_official_is_practice() {
    let is_practice = |summary, mode| {
        let mut bytes = old_evf(3, mode);
        bytes[1] = summary;
        read_replay(&bytes, None).unwrap().practice
    };
    let cases = [(0xE0, 0), (0xA0, 5), (0xA0, 0), (0x80, 5), (0xE0, 2)];
    assert_eq!(cases.map(|(bits, mode)| is_practice(bits, mode)), [false, false, true, true, true]);
}

#[test]
fn only_names_in_a_code_page_are_decoded_by_the_caller() {
    let is_decoded = |bytes: Vec<u8>| {
        let replays = read_replays(&bytes, None, &|_| "玩\n".into()).unwrap();
        assert!(matches!(&*replays[0].player, "玩" | "Ann"));
        replays[0].player == "玩"
    };
    let mut utf8_rmv = rmv(1);
    let properties = utf8_rmv.windows(7).position(|bytes| bytes == [0, 0, 0, 3, 0, 0, 24]).unwrap();
    utf8_rmv[properties + 4] = 1;
    assert_eq!([avf(), mvf(b'5'), old_mvf(100, &[0; 22]), rmv(1)].map(is_decoded), [true; 4]);
    assert_eq!([evf4(), old_evf(3, 0), utf8_rmv, rmv(2)].map(is_decoded), [false; 4]);
}

#[test]
fn dates_are_kept_and_say_whether_they_have_a_zone() {
    let date = |bytes: Vec<u8>| {
        let replay = read_replay(&bytes, None).unwrap();
        replay.began_unix_ms.map(|ms| (ms / 1000, replay.began_is_local))
    };
    let mut dated_mvf = mvf(b'5');
    dated_mvf[74..81].copy_from_slice(&[2, 1, 7, 233, 17, 33, 58]);
    assert_eq!([avf(), dated_mvf].map(date), [Some((1_738_431_238, true)); 2]);
    assert_eq!(date(old_evf(3, 0)), Some((1_700_000_000, false)));
    assert_eq!(date(rmv(1)), Some((9, false)));
    assert_eq!(date(evf4()), None);
}

#[test]
fn an_old_mvf_is_followed_past_the_256_seconds_that_its_events_can_count() {
    let mut bytes = old_mvf(100, &[0; 22]);
    let seconds = [0, 0, 200, 255, 300, 500, 513, 600_u16];
    for (sample, second) in bytes[8..].chunks_mut(8).zip(seconds) {
        sample[0] = second as u8;
    }
    bytes[72..74].copy_from_slice(&600_u16.to_be_bytes());
    let figures = figures(&read_replay(&bytes, None).unwrap());
    assert_eq!((figures.status, figures.time_ms), (Status::Won, 600_500));
}

#[test]
fn an_mvf_whose_header_figures_are_zero_is_played() {
    let mut bytes = mvf(b'5');
    bytes[74..74 + 9 + 13].fill(0);
    assert_is_the_game(&read_replay(&bytes, None).unwrap(), 0);
}
