//! A race's board and moves, as they are sent.

use saolei_core::{Cell, Event, Game, Input, Layout, Level, Move, Play, Point};
use saolei_records::{Header, Name, Reason, Record, Rules, by_keyword, codec};
use serde::{Deserialize, Serialize};

/// A level's no-guess board, which begins with its centre open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WrittenBoard", into = "WrittenBoard")]
pub struct Board {
    level: Level,
    layout: Layout,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct WrittenBoard {
    #[serde(with = "by_keyword")]
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    level: Level,
    /// A bit a cell in reading order, high bit first, in hexadecimal.
    mines: String,
}

impl Board {
    /// `None` unless the layout is of that level, and its centre leaves something to play.
    pub fn new(level: Level, layout: Layout) -> Option<Self> {
        let board = Self { level, layout };
        let fits = board.layout.spec() == level.spec();
        (fits && !board.play().game().status().is_over()).then_some(board)
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn start(&self) -> Cell {
        self.layout.size().centre()
    }

    fn opening(&self) -> Event {
        Event { time_ms: 0, input: Input::Direct(Move::Open(self.start())) }
    }

    /// The game as every racer gets it.
    pub fn play(&self) -> Play {
        let mut play = Play::new(Game::new(self.layout.clone()));
        play.feed(self.opening());
        play
    }

    /// The opening of the centre, and then the racer's moves.
    pub fn events(&self, moves: &[Step]) -> Vec<Event> {
        [self.opening()].into_iter().chain(moves.iter().filter_map(|it| it.event())).collect()
    }

    pub fn header(&self) -> Header {
        let (start, practice) = (Some(self.start()), Reason::Race.into());
        Header { start, practice, ..Header::new(Rules::daily(self.level)) }
    }

    pub fn time_limit_ms(&self) -> u64 {
        time_limit_ms(self.level)
    }
}

/// Enough for a slow player.
pub fn time_limit_ms(level: Level) -> u64 {
    let minutes = match level.spec().mines() {
        ..=10 => 3,
        11..=40 => 10,
        _ => 20,
    };
    minutes * 60_000
}

impl TryFrom<WrittenBoard> for Board {
    type Error = &'static str;

    fn try_from(WrittenBoard { level, mines }: WrittenBoard) -> Result<Self, Self::Error> {
        let layout = hex::decode(mines).ok().and_then(|it| codec::unpack(&it, level.spec()));
        layout.and_then(|layout| Self::new(level, layout)).ok_or("not a board of that level")
    }
}

impl From<Board> for WrittenBoard {
    fn from(Board { level, layout }: Board) -> Self {
        Self { level, mines: hex::encode(codec::pack(&layout)) }
    }
}

/// One input: the milliseconds since the round began, its kind as in a backup, and where it was,
/// across and down in sixteenths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Step(pub u32, pub u8, pub i16, pub i16);

impl Step {
    pub fn of(Event { time_ms, input }: Event) -> Self {
        let (kind, at) = codec::encode(input);
        let along = |at: i32| at.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self(time_ms.try_into().unwrap_or(u32::MAX), kind as u8, along(at.x), along(at.y))
    }

    /// `None` if there is no such kind, or it is help.
    pub fn event(self) -> Option<Event> {
        let Self(time_ms, kind, x, y) = self;
        let input = codec::decode(kind.into(), Point { x: x.into(), y: y.into() })?;
        (!matches!(input, Input::AutoFlag(_))).then_some(Event { time_ms: time_ms.into(), input })
    }
}

/// One racer's game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Replay {
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub name: Name,
    #[cfg_attr(feature = "schema", schema(value_type = WrittenBoard))]
    pub board: Board,
    pub moves: Vec<Step>,
}

impl Replay {
    pub fn record(&self) -> Record {
        let (layout, events) = (self.board.layout.clone(), self.board.events(&self.moves));
        let mut record = Record::new(self.board.header(), layout, events);
        record.replay.player = self.name.as_str().into();
        record
    }
}
