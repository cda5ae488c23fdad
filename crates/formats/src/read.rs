//! Telling the formats apart.

use saolei_core::{Cell, Move, Replay, Status, View};

use crate::board::{self, Board};
use crate::error::{Cause, Content, Error, Result};
use crate::limits::MAX_FILE_BYTES;
use crate::metasweeper::{self, Grids};
use crate::position::Found;
use crate::recording::Recording;
use crate::{avf, evf, evfs, mbf, mvf, position, rawvf, rmv, text};

/// The extensions that replay files have, in lower case and without the dot.
pub const REPLAY_EXTENSIONS: &[&str] = &["avf", "evf", "evfs", "mvf", "rawvf", "rmv"];

/// Reads a board text, an MBF or ABF (also as hex text), Metasweeper's `.board`, or the board of
/// any replay.
///
/// `extension` is the file name's, without the dot. It only decides which error a broken file gets:
/// a valid file is recognised by its contents.
///
/// # Errors
/// If the file is too large, broken, a position, or more than one board.
pub fn read_board(bytes: &[u8], extension: Option<&str>) -> Result<Board> {
    match read(bytes, extension, Content::Board)? {
        File::Board(board) | File::Both(board, _) => Ok(board),
        File::Games(games) => {
            let Recording { replay, .. } = only(games)?;
            Ok(Board { start: start_of(&replay), layout: replay.layout })
        }
        other => Err(other.is_not(Content::Board)),
    }
}

/// Reads a position that gives its total, as a `.mine` file does.
///
/// # Errors
/// As for [`find_position`], and if there is no total.
pub fn read_position(bytes: &[u8]) -> Result<View> {
    find_position(bytes)?.position.whole().cloned().ok_or(Cause::Header.into())
}

/// Reads a `.mine` position, that of Metasweeper's `.board`, or any grid that people write. Whether
/// its numbers are possible is for a solver to say.
///
/// # Errors
/// If the file is too large, broken, ambiguous, or a replay or a board that is no grid.
pub fn find_position(bytes: &[u8]) -> Result<Found> {
    if let Some(position) = str::from_utf8(bytes).ok().and_then(position::read_mine) {
        return Ok(Found { position, assumed: Vec::new() });
    }
    match read(bytes, None, Content::Position)? {
        File::Position(found) => Ok(found),
        File::Both(_, view) => Ok(view.into()),
        other => Err(other.is_not(Content::Position)),
    }
}

/// Reads a file that holds one game, as [`read_replays`] does, but takes every name as UTF-8.
///
/// # Errors
/// As for [`read_replays`], and if there are several games.
pub fn read_replay(bytes: &[u8], extension: Option<&str>) -> Result<Replay> {
    only(read_games(bytes, extension)?)?.finish(&|name| String::from_utf8_lossy(name).into())
}

/// Reads every game of an AVF, EVF, EVFS, MVF, RAWVF or RMV file: at least one, and at most
/// [`MAX_GAMES`](crate::MAX_GAMES). `extension` is as for [`read_board`].
///
/// `decode_name` is given the names that are in a Windows code page, which no file identifies.
///
/// # Errors
/// If the file is too large, broken, a board or position, or has a game under other rules.
pub fn read_replays(
    bytes: &[u8],
    extension: Option<&str>,
    decode_name: &dyn Fn(&[u8]) -> String,
) -> Result<Vec<Replay>> {
    read_games(bytes, extension)?.into_iter().map(|game| game.finish(decode_name)).collect()
}

fn read_games(bytes: &[u8], extension: Option<&str>) -> Result<Vec<Recording>> {
    match read(bytes, extension, Content::Replay)? {
        File::Games(games) => Ok(games),
        other => Err(other.is_not(Content::Replay)),
    }
}

fn only(games: Vec<Recording>) -> Result<Recording> {
    let several = Cause::SeveralGames { games: games.len() };
    <[_; 1]>::try_from(games).map(|[game]| game).map_err(|_| several.into())
}

enum File {
    Board(Board),
    Position(Found),
    Both(Board, View),
    Games(Vec<Recording>),
}

impl File {
    fn is_not(&self, wanted: Content) -> Error {
        let found = match self {
            Self::Both(_, view) if view.opened() == 0 => Content::Board,
            Self::Board(_) => Content::Board,
            Self::Position(_) | Self::Both(..) => Content::Position,
            Self::Games(_) => Content::Replay,
        };
        Cause::WrongContent { found, wanted }.into()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Parser {
    Avf,
    Board,
    Evf,
    Evfs,
    Hex,
    Mbf,
    Metasweeper,
    Mvf,
    Position,
    Rawvf,
    Rmv,
}

impl Parser {
    /// Stricter formats come first, since an old MVF, for example, starts like an MBF.
    const ALL: [Self; 10] = [
        Self::Rmv,
        Self::Mbf,
        Self::Evfs,
        Self::Evf,
        Self::Avf,
        Self::Mvf,
        Self::Hex,
        Self::Rawvf,
        Self::Board,
        Self::Position,
    ];

    fn read(self, bytes: &[u8], text: &str) -> Result<File> {
        let mbf = |bytes| mbf::read(bytes).map(|layout| File::Board(Board { layout, start: None }));
        let game = |recording| File::Games(vec![recording]);
        match self {
            Self::Avf => avf::read(bytes).map(game),
            Self::Board => board::read(text).map(File::Board),
            Self::Evf => evf::read(bytes).map(game),
            Self::Evfs => evfs::read(bytes).map(File::Games),
            Self::Hex => mbf(&mbf::from_hex(text).unwrap_or_default()),
            Self::Mbf => mbf(bytes),
            Self::Metasweeper => Ok(match metasweeper::read(text)? {
                Grids::Real(layout) => File::Board(Board { layout, start: None }),
                Grids::View(view) => File::Position(view.into()),
                Grids::Both(layout, view) => File::Both(Board { layout, start: None }, view),
            }),
            Self::Mvf => mvf::read(bytes).map(game),
            Self::Position => position::read(text).map(File::Position),
            Self::Rawvf => rawvf::read(text).map(File::Games),
            Self::Rmv => rmv::read(bytes).map(game),
        }
    }

    /// The format that the file most likely has, judging by its signature, its extension and the
    /// content that the caller wants.
    fn likeliest(bytes: &[u8], text: &str, extension: &str, wanted: Content) -> Option<Self> {
        let is_text = || !text.chars().take(64).any(|c| c < '\t' || ('\x0e'..'\x1a').contains(&c));
        Some(match (extension.to_ascii_lowercase().as_str(), wanted) {
            _ if bytes.starts_with(rmv::SIGNATURE) => Self::Rmv,
            _ if bytes.starts_with(mvf::SIGNATURE) => Self::Mvf,
            _ if is_text() && metasweeper::is_metasweeper(text) => Self::Metasweeper,
            // These have grids of digits too.
            (_, Content::Position)
                if is_text() && rawvf::is_rawvf(text) && Self::Rawvf.read(bytes, text).is_ok() =>
            {
                Self::Rawvf
            }
            (_, Content::Position) if is_text() && Self::Hex.read(bytes, text).is_ok() => Self::Hex,
            (_, Content::Position) if is_text() => Self::Position,
            _ if avf::is_avf(bytes) => Self::Avf,
            ("avf", _) if !is_text() => Self::Avf,
            ("evf", _) if !is_text() => Self::Evf,
            ("evfs", _) if !is_text() => Self::Evfs,
            ("mvf", _) if !is_text() => Self::Mvf,
            _ if rawvf::is_rawvf(text) => Self::Rawvf,
            (_, Content::Board) if mbf::from_hex(text).is_some() => Self::Hex,
            ("mbf" | "abf", Content::Board) if !is_text() => Self::Mbf,
            (_, Content::Board) if is_text() => Self::Board,
            _ => return None,
        })
    }
}

fn read(bytes: &[u8], extension: Option<&str>, wanted: Content) -> Result<File> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.into());
    }
    let likeliest =
        |text: &str| Parser::likeliest(bytes, text, extension.unwrap_or_default(), wanted);
    // Decoding a whole replay as text would take a quarter of an import's time.
    if let Some(parser @ (Parser::Avf | Parser::Evf | Parser::Evfs | Parser::Mvf | Parser::Rmv)) =
        likeliest(&text::decode(&bytes[..bytes.len().min(512)]))
        && let Ok(file) = parser.read(bytes, "")
    {
        return Ok(file);
    }
    let text = text::decode(bytes);
    let likeliest = likeliest(&text);
    let complaint = match likeliest.map(|parser| parser.read(bytes, &text)) {
        Some(Ok(file)) => return Ok(file),
        Some(Err(error)) => error,
        None if text.trim().is_empty() => Cause::Empty.into(),
        None => Cause::Unrecognised { wanted }.into(),
    };
    // The guess can be wrong: a title can look like another format's signature, and an extension
    // can mislead.
    let others = Parser::ALL.into_iter().filter(|&parser| Some(parser) != likeliest);
    let fits = |&parser: &Parser| parser != Parser::Rawvf || rawvf::is_rawvf(&text);
    // Almost any text is a grid of closed cells, so it takes numbers to make it a position.
    let is_convincing = |file: &File| match file {
        File::Position(Found { position, .. }) => {
            position.mines().is_some()
                || (position.size().height() > 1
                    && 8 * position.shown().opened() >= position.size().area())
        }
        File::Board(_) => likeliest != Some(Parser::Position),
        _ => true,
    };
    let mut files = others.filter(fits).filter_map(|parser| parser.read(bytes, &text).ok());
    files.find(is_convincing).ok_or(complaint)
}

/// The first cell opened, unless it was a mine.
pub(crate) fn start_of(replay: &Replay) -> Option<Cell> {
    let mut play = replay.play_to(0);
    let opening = replay.events.iter().find_map(|&event| {
        let made = play.feed(event);
        made.filter(|_| play.game().status() != Status::Ready)
    });
    opening.map(Move::cell).filter(|&cell| !replay.layout.is_mine(cell))
}
