//! Why a file cannot be read or written.

use std::fmt;

use saolei_core::{Cell, Size, SpecError};

/// A [`Cause`] and, in a text file, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: Cause,
    line: Option<usize>,
    column: Option<usize>,
}

impl Error {
    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The line of a text file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The character of that line, from 1, separators included.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    pub(crate) fn map_cause(self, change: impl FnOnce(Cause) -> Cause) -> Self {
        Self { cause: change(self.cause), ..self }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { cause, line: None, column: None }
    }
}

impl From<SpecError> for Error {
    fn from(error: SpecError) -> Self {
        Cause::Spec(error).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: {}", self.cause),
            (Some(line), None) => write!(f, "line {line}: {}", self.cause),
            (None, _) => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    /// Where the mines are.
    Board,
    /// What a player sees.
    Position,
    /// A recorded game.
    Replay,
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Board => "board",
            Self::Position => "position",
            Self::Replay => "replay",
        })
    }
}

/// What is wrong with a file. A `format` is a name such as `EVF`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant and fields")]
pub enum Cause {
    #[error("the file is larger than {} MiB", crate::limits::MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("this is no {wanted} in a known format")]
    Unrecognised { wanted: Content },
    #[error("this is a {found}, not a {wanted}")]
    WrongContent { found: Content, wanted: Content },
    #[error("the {format} file ends too early")]
    Truncated { format: &'static str },
    #[error("the {format} file makes no sense at byte {offset}")]
    Damaged { format: &'static str, offset: usize },
    #[error("{format} version {version} is not known")]
    Version { format: &'static str, version: u16 },
    #[error("the game was played under other rules ({0})")]
    OtherRules(String),
    #[error(transparent)]
    Spec(SpecError),
    #[error("the board has more than {} rows or columns", Size::MAX_SIDE)]
    GridTooLarge,
    #[error("a mine lies outside the {0} board")]
    MineOffBoard(Size),
    #[error("the mine at {0} is listed twice")]
    RepeatedMine(Cell),
    #[error("the header says {stated} mines, but the board has {found}")]
    MineCount { stated: usize, found: usize },
    #[error("{found:?} is not a cell of a {content}")]
    Character { found: char, content: Content },
    #[error("the row has {found} cells, not {expected}")]
    RowLength { expected: usize, found: usize },
    #[error("the board has {found} rows, not {expected}")]
    RowCount { expected: usize, found: usize },
    #[error("the total of mines is missing; give it with the size, such as 30x16x99")]
    Header,
    #[error("the header says {width} wide and {height} high, but the rows are the other way round")]
    Swapped { width: usize, height: usize },
    #[error("either {0:?} or {1:?} could stand for 0")]
    EitherZero(String, String),
    #[error("{key} needs a whole number that fits the board")]
    Value { key: &'static str },
    #[error("there is a second start cell")]
    SecondStart,
    #[error("there is more than one board")]
    SeveralBoards,
    #[error("{format} holds boards with sides of up to {max_side}")]
    BoardTooLarge { format: &'static str, max_side: u16 },
    #[error("the game is too long for {format}")]
    GameTooLong { format: &'static str },
    #[error("the file holds {games} games, not one")]
    SeveralGames { games: usize },
    #[error("the file holds more than {} games", crate::limits::MAX_GAMES)]
    TooManyGames,
    #[error("the events start here, but there is no `Board:` above them")]
    NoBoard,
    #[error("this is not a mouse event such as `1.250 lc 3 2 (40 24)`")]
    MistypedEvent,
    #[error("the game starts with cells already open")]
    StartsOpen,
    #[error("the line `{key}:` is missing")]
    MissingKey { key: &'static str },
    #[error("{found:?} is not a cell of Metasweeper's {content}")]
    MetasweeperCharacter { found: char, content: Content },
}

impl Cause {
    pub(crate) fn on_line(self, line: usize) -> Error {
        Error { cause: self, line: Some(line), column: None }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Error {
        Error { cause: self, line: Some(line), column: Some(column) }
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
