//! What files are for, and what is wrong with one.

use encoding_rs::{BIG5, GBK, WINDOWS_1252};
use saolei_core::{Size, SpecError, Status};
use saolei_formats::{Cause, Content, Error, Format, MAX_FILE_BYTES, MAX_GAMES};
use saolei_records::{Daily, Record};

use crate::text::{Lang, t};

/// The formats that a game can be exported in, with their extensions.
pub const EXPORTS: [(Format, &str); 5] = [
    (Format::Evf, "evf"),
    (Format::Rawvf, "rawvf"),
    (Format::Mbf, "mbf"),
    (Format::Board, "txt"),
    (Format::Position, "mine"),
];

/// A name for the files of a game, such as `saolei-expert-92.345s-2027-01-31`. `today` stands in for a
/// date that the record lacks, and the local clock is `offset_s` ahead of UTC.
pub fn export_name(Record { replay, .. }: &Record, today: Daily, offset_s: i32) -> String {
    let (spec, play) = (replay.layout.spec(), replay.play());
    let board =
        spec.level().map_or(format!("{}-{}", spec.size(), spec.mines()), |it| it.keyword().into());
    let lost = if play.game().status() == Status::Won { "" } else { "-lost" };
    let date = replay.began_unix_ms.and_then(|ms| Daily::at(ms, offset_s)).unwrap_or(today);
    format!("saolei-{board}{lost}-{}.{:03}s-{date}", play.time_ms() / 1000, play.time_ms() % 1000)
}

/// Decodes a name that Arbiter or another older program wrote in the code page of its player's
/// Windows, which no file names. Where the bytes could be either, a reader of Chinese gets their own.
pub fn decode_name(lang: Lang) -> impl Fn(&[u8]) -> String {
    move |name| {
        let own = match lang {
            Lang::English => None,
            Lang::Simplified => Some(GBK),
            Lang::Traditional => Some(BIG5),
        };
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(name, true);
        let detected =
            Some(detector.guess(None, false)).filter(|found| [GBK, BIG5].contains(found));
        // One or two characters are too few to detect, but a Western name has some plain letters.
        let unlettered = (!name.iter().any(u8::is_ascii_alphabetic)).then_some(GBK);
        let chinese = [own, detected, unlettered].into_iter().flatten().find_map(|encoding| {
            encoding.decode_without_bom_handling_and_without_replacement(name)
        });
        // A name that was cut in the middle of a character is still in the reader's own code page.
        let fallback = own.filter(|_| unlettered.is_some()).unwrap_or(WINDOWS_1252);
        chinese.unwrap_or_else(|| fallback.decode_without_bom_handling(name).0).into()
    }
}

/// What an exported file holds, and which programs read it.
pub fn purpose(format: Format, lang: Lang) -> String {
    match format {
        Format::Evf => t!(lang, "export-evf"),
        Format::Rawvf => t!(lang, "export-rawvf"),
        Format::Mbf => t!(lang, "export-mbf"),
        Format::Board => t!(lang, "export-board"),
        _ => t!(lang, "export-position"),
    }
}

/// Where in the file the problem is, what it is and how to fix it. It follows the file's name.
pub fn describe(error: &Error, lang: Lang) -> String {
    let problem = problem(error.cause(), lang);
    match (error.line(), error.column()) {
        (Some(line), Some(column)) => {
            t!(lang, "file-at-column", line = line, column = column, problem = problem)
        }
        (Some(line), None) => t!(lang, "file-at-line", line = line, problem = problem),
        (None, _) => problem,
    }
}

/// What is wrong and how to fix it, without its place.
pub fn problem(cause: &Cause, lang: Lang) -> String {
    let (limit, side) = (MAX_FILE_BYTES >> 20, Size::MAX_SIDE);
    match *cause {
        Cause::FileTooLarge => t!(lang, "file-too-large", limit = limit),
        Cause::Empty => t!(lang, "file-empty"),
        Cause::Unrecognised { wanted } => {
            t!(lang, "file-unrecognised", wanted = describe_wanted(wanted, lang))
        }
        Cause::WrongContent { found, wanted } => wrong_content(found, wanted, lang),
        Cause::Truncated { format } => t!(lang, "file-truncated", format = format),
        Cause::Damaged { format, offset } => {
            t!(lang, "file-damaged", format = format, offset = offset)
        }
        Cause::Version { format, version } => {
            t!(lang, "file-version", format = format, version = version)
        }
        Cause::OtherRules(ref rule) => t!(lang, "file-other-rules", rule = rule.as_str()),
        Cause::Spec(SpecError::Side { width, height }) => {
            t!(lang, "file-side", size = format!("{width}x{height}"), side = side)
        }
        Cause::Spec(SpecError::TooManyMines { size, mines }) => {
            let (most, size) = (size.area() - 1, size.to_string());
            t!(lang, "file-too-many-mines", mines = mines.to_string(), size = size, most = most)
        }
        Cause::GridTooLarge => t!(lang, "file-grid-too-large", side = side),
        Cause::MineOffBoard(size) => t!(lang, "file-mine-off-board", size = size.to_string()),
        Cause::RepeatedMine(cell) => t!(lang, "file-repeated-mine", cell = format!("({cell})")),
        Cause::MineCount { stated, found } => {
            t!(lang, "file-mine-count", stated = stated, found = found)
        }
        Cause::Character { found, content } => character(found, content, lang),
        Cause::RowLength { expected, found } => {
            t!(lang, "file-row-length", expected = expected, found = found)
        }
        Cause::RowCount { expected, found } => {
            t!(lang, "file-row-count", expected = expected, found = found)
        }
        Cause::Header => t!(lang, "file-header"),
        Cause::Swapped { width, height } => {
            t!(lang, "file-swapped", width = width, height = height)
        }
        Cause::EitherZero(ref first, ref second) => {
            t!(lang, "file-either-zero", first = sign(first, lang), second = sign(second, lang))
        }
        Cause::Value { key } => t!(lang, "file-value", key = key),
        Cause::SecondStart => t!(lang, "file-second-start"),
        Cause::SeveralBoards => t!(lang, "file-several-boards"),
        Cause::BoardTooLarge { format, max_side } => {
            t!(lang, "file-board-too-large", format = format, side = max_side)
        }
        Cause::GameTooLong { format } => t!(lang, "file-game-too-long", format = format),
        Cause::SeveralGames { games } => several_games(games, lang),
        Cause::TooManyGames => t!(lang, "file-too-many-games", limit = MAX_GAMES),
        Cause::NoBoard => t!(lang, "file-no-board"),
        Cause::MistypedEvent => t!(lang, "file-mistyped-event"),
        Cause::StartsOpen => t!(lang, "file-starts-open"),
        Cause::MissingKey { key } => t!(lang, "file-missing-key", key = key),
        Cause::MetasweeperCharacter { found, content: Content::Board } => {
            t!(lang, "file-real-character", found = visible(found))
        }
        Cause::MetasweeperCharacter { found, .. } => {
            t!(lang, "file-view-character", found = visible(found))
        }
        _ => cause.to_string(),
    }
}

/// Why a file cannot be used where one game is needed.
pub fn several_games(games: usize, lang: Lang) -> String {
    t!(lang, "file-several-games", games = games)
}

fn describe_wanted(wanted: Content, lang: Lang) -> String {
    match wanted {
        Content::Board => t!(lang, "file-wanted-board"),
        Content::Position => t!(lang, "file-wanted-position"),
        Content::Replay => t!(lang, "file-wanted-replay"),
    }
}

fn wrong_content(found: Content, wanted: Content, lang: Lang) -> String {
    let wanted = describe_wanted(wanted, lang);
    match found {
        Content::Board => t!(lang, "file-is-board", wanted = wanted),
        Content::Position => t!(lang, "file-is-position", wanted = wanted),
        Content::Replay => t!(lang, "file-is-replay", wanted = wanted),
    }
}

/// Whatever could steer the terminal, or would not show, is named by its code.
fn visible(symbol: char) -> String {
    let is_visible = symbol.is_ascii_graphic() || symbol.escape_debug().eq([symbol]);
    if is_visible { symbol.to_string() } else { format!("U+{:04X}", u32::from(symbol)) }
}

pub(super) fn sign(sign: &str, lang: Lang) -> String {
    match sign {
        " " => t!(lang, "position-gap"),
        _ => t!(lang, "position-sign", sign = sign.chars().map(visible).collect::<String>()),
    }
}

fn character(found: char, content: Content, lang: Lang) -> String {
    let found = visible(found);
    match content {
        Content::Board => t!(lang, "file-board-character", found = found),
        Content::Position => t!(lang, "file-position-character", found = found),
        Content::Replay => t!(lang, "file-replay-character", found = found),
    }
}

#[cfg(test)]
mod tests {
    use saolei_formats::{read_board, read_position, read_replay};

    use super::*;

    #[test]
    fn names_the_place_the_cause_and_the_fix() {
        let error = read_position(b"4x2x1\n\n1 H H H\n1 jkH\n").unwrap_err();
        assert_eq!(
            describe(&error, Lang::English),
            "line 4, column 3: \"j\" is not a cell of a position. \
             Write 0 to 8 for an open cell, H for a closed one and F for a flag."
        );
        assert!(describe(&error, Lang::Simplified).starts_with("第 4 行第 3 个字符："));
    }

    #[test]
    fn a_control_character_is_named_by_its_code() {
        for (text, code) in [("..*\n.\x1b[2J", "U+001B"), ("..*\n.\u{202e}.", "U+202E")] {
            let error = read_board(text.as_bytes(), None).unwrap_err();
            assert!(Lang::ALL.iter().all(|&lang| describe(&error, lang).contains(code)));
        }
    }

    #[test]
    fn a_file_of_another_kind_is_told_as_such() {
        let error = read_replay(b"2x1x1\n1H\n", Some("mine")).unwrap_err();
        assert!(describe(&error, Lang::English).starts_with("this is a position"));
    }
}
