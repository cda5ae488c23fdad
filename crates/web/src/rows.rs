//! Games as the page stores them. Stored data depends on every name here: see docs/browser.md.

use saolei_core::{Event, Layout, Point, Size, Spec};
use saolei_records::keyword::Keyword;
use saolei_records::{
    Attempt, Daily, Figures, Header, Outcome, Player, PuzzleId, Rules, StoredGame, codec, packed,
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::convert::{Result, invalid, keyword};

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesRow {
    pub width: usize,
    pub height: usize,
    pub mines: usize,
    pub mode: String,
    pub first_click: String,
    #[tsify(optional)]
    pub difficulty: Option<String>,
}

impl From<Rules> for RulesRow {
    fn from(rules: Rules) -> Self {
        Self {
            width: rules.spec.size().width().into(),
            height: rules.spec.size().height().into(),
            mines: rules.spec.mines(),
            mode: rules.mode().keyword().into(),
            first_click: rules.first_click().keyword().into(),
            difficulty: rules.difficulty().map(|grade| grade.keyword().into()),
        }
    }
}

impl RulesRow {
    pub fn spec(&self) -> std::result::Result<Spec, saolei_core::SpecError> {
        Spec::new(Size::new(self.width, self.height)?, self.mines)
    }

    pub fn rules(&self) -> Result<Rules> {
        let spec = self.spec().map_err(|_| invalid())?;
        let grade = self.difficulty.as_deref().map(keyword).transpose()?;
        Ok(Rules::new(spec, keyword(&self.first_click)?, keyword(&self.mode)?).graded(grade))
    }
}

/// Text that is the same for games of one board, mode and first click, whatever their grade.
pub fn rules_key(rules: Rules) -> String {
    let (mode, first_click) = (rules.mode().keyword(), rules.first_click().keyword());
    format!("{}/{} {mode} {first_click}", rules.spec.size(), rules.spec.mines())
}

/// Text that is the same for equal layouts.
pub fn layout_key(layout: &Layout) -> String {
    let digits = codec::pack(layout).into_iter().map(|byte| format!("{byte:02x}"));
    format!("{}.{}", layout.size(), digits.collect::<String>())
}

/// The width and the packed mines of a [`layout_key`].
pub fn split_layout_key(key: &str) -> Option<(u16, Vec<u8>)> {
    let (size, digits) = key.split_once('.')?;
    let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
    let bytes = (0..digits.len()).step_by(2).map(byte).collect::<Option<_>>()?;
    Some((size.split_once('x')?.0.parse().ok()?, bytes))
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct HeaderRow {
    rules: RulesRow,
    /// As text, since a JavaScript number holds only 53 bits.
    seed: Option<String>,
    /// A cell's place in reading order, from 0.
    start: Option<usize>,
    daily: Option<String>,
    practice: bool,
    helped: bool,
    interrupted: bool,
    /// It came by a backup, from a program that played in the terminal.
    #[tsify(optional)]
    bot: Option<bool>,
}

impl From<&Header> for HeaderRow {
    fn from(header: &Header) -> Self {
        Self {
            rules: header.rules.into(),
            seed: header.seed.map(|seed| seed.to_string()),
            start: header.start.map(|cell| header.rules.spec.size().index(cell)),
            daily: header.daily.map(|daily| daily.to_string()),
            practice: header.practice,
            helped: header.helped,
            interrupted: header.interrupted,
            bot: (header.player == Player::Bot).then_some(true),
        }
    }
}

impl HeaderRow {
    pub fn header(&self) -> Result<Header> {
        let rules = self.rules.rules()?;
        let size = rules.spec.size();
        Ok(Header {
            seed: self.seed.as_ref().and_then(|seed| seed.parse().ok()),
            start: self.start.filter(|&index| index < size.area()).map(|index| size.cell(index)),
            daily: self.daily.as_deref().and_then(Daily::parse),
            practice: self.practice,
            helped: self.helped,
            interrupted: self.interrupted,
            player: if self.bot == Some(true) { Player::Bot } else { Player::Person },
            rules,
        })
    }
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EndRow {
    #[tsify(type = "\"won\" | \"lost\" | \"abandoned\"")]
    pub result: String,
    pub time_ms: f64,
    pub bbbv: usize,
    pub solved: usize,
    pub clicks: u32,
}

impl EndRow {
    pub fn new((outcome, figures): (Outcome, Figures)) -> Self {
        Self {
            result: outcome.keyword().into(),
            time_ms: figures.time_ms as f64,
            bbbv: figures.measures.bbbv,
            solved: figures.solved,
            clicks: figures.clicks.total(),
        }
    }
}

/// Four numbers for each event: its time, its kind, and where it happened across and down.
pub fn encode_events(events: &[Event]) -> Vec<f64> {
    let numbers = |event: &Event| {
        let (kind, point) = codec::encode(event.input);
        [event.time_ms as f64, kind as f64, point.x.into(), point.y.into()]
    };
    events.iter().flat_map(numbers).collect()
}

/// A game with all that is stored of it.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WholeGame {
    header: HeaderRow,
    #[tsify(type = "Uint8Array | undefined")]
    layout: Option<serde_bytes::ByteBuf>,
    /// The events that the game had when it was imported. `events` follow them.
    #[tsify(type = "Uint8Array | undefined")]
    input: Option<serde_bytes::ByteBuf>,
    events: Vec<f64>,
    began_at: f64,
    #[tsify(optional)]
    pub imported_name: Option<String>,
}

impl WholeGame {
    pub fn stored(&self) -> Result<StoredGame> {
        let header = self.header.header()?;
        let event = |&[time, kind, x, y]: &[f64; 4]| {
            let input = codec::decode(kind as usize, Point { x: x as i32, y: y as i32 });
            Some(Event { time_ms: time as u64, input: input? })
        };
        let unpack = |bytes: &serde_bytes::ByteBuf| {
            codec::unpack(bytes, header.rules.spec).ok_or_else(invalid)
        };
        let imported = self.input.as_ref().map(|bytes| packed::unpack(bytes).ok_or_else(invalid));
        let mut events = imported.transpose()?.unwrap_or_default();
        for numbers in self.events.as_chunks().0 {
            events.push(event(numbers).ok_or_else(invalid)?);
        }
        Ok(StoredGame {
            header,
            layout: self.layout.as_ref().map(unpack).transpose()?,
            events,
            began_unix_ms: self.began_at as u64,
        })
    }
}

/// One answer to a puzzle.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AttemptRow {
    made_at: f64,
    began_at: f64,
    kind: String,
    puzzle: f64,
    technique: String,
    rating: u16,
    correct: bool,
    time_ms: f64,
}

impl From<Attempt> for AttemptRow {
    fn from(attempt: Attempt) -> Self {
        Self {
            made_at: attempt.unix_ms as f64,
            began_at: attempt.began_unix_ms as f64,
            kind: attempt.kind.keyword().into(),
            puzzle: attempt.puzzle.0 as f64,
            technique: Keyword::keyword(attempt.technique).into(),
            rating: attempt.puzzle_rating,
            correct: attempt.correct,
            time_ms: attempt.time_ms as f64,
        }
    }
}

/// Oldest first.
#[derive(Deserialize, Tsify)]
pub struct AttemptRows(Vec<AttemptRow>);

impl AttemptRows {
    /// One damaged row must not hide the rest.
    pub fn attempts(&self) -> Vec<Attempt> {
        let attempt = |row: &AttemptRow| {
            Some(Attempt {
                unix_ms: row.made_at as u64,
                began_unix_ms: row.began_at as u64,
                kind: Keyword::from_keyword(&row.kind)?,
                puzzle: PuzzleId(row.puzzle as u64),
                technique: Keyword::from_keyword(&row.technique)?,
                puzzle_rating: row.rating,
                correct: row.correct,
                time_ms: row.time_ms as u64,
            })
        };
        self.0.iter().filter_map(attempt).collect()
    }
}
