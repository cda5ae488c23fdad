//! The lines of a backup after its first. Every backup ever written depends on the names here.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use saolei_core::{Layout, Size, Spec};
use serde::{Deserialize, Serialize};

use super::Item;
use crate::keyword::Keyword;
use crate::packed::MOST_MS;
use crate::portable::{Ending, PortableGame, Summary};
use crate::{
    Attempt, AttemptKind, Blame, Daily, Difficulty, Header, Outcome, Player, PuzzleId, Rules, codec,
};

const LONGEST_UID: usize = 64;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Line {
    Game(Box<GameLine>),
    Attempt(AttemptLine),
    Seen(SeenLine),
    End { crc32: u32 },
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameLine {
    id: String,
    width: usize,
    height: usize,
    mines: usize,
    mode: String,
    first_click: String,
    difficulty: Option<Difficulty>,
    /// As text, since many JSON readers keep only 53 bits of a number.
    seed: Option<String>,
    start: Option<usize>,
    daily: Option<String>,
    player: Player,
    practice: bool,
    helped: bool,
    interrupted: bool,
    imported_name: Option<String>,
    began_unix_ms: u64,
    end: Option<EndLine>,
    layout: Option<String>,
    input: String,
}

#[derive(Serialize, Deserialize)]
struct EndLine {
    result: Outcome,
    ended_unix_ms: u64,
    time_ms: u64,
    bbbv: u32,
    bbbv_solved: u32,
    clicks: u32,
    blame: Option<Blame>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct AttemptLine {
    unix_ms: u64,
    began_unix_ms: u64,
    kind: AttemptKind,
    puzzle: u64,
    technique: String,
    puzzle_rating: u16,
    correct: bool,
    time_ms: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SeenLine {
    width: usize,
    height: usize,
    mines: usize,
    layout: String,
}

impl From<&Item> for Line {
    fn from(item: &Item) -> Self {
        match item {
            Item::Game(game) => Self::Game(Box::new(GameLine::from(&**game))),
            Item::Attempt(attempt) => Self::Attempt(AttemptLine {
                unix_ms: attempt.unix_ms,
                began_unix_ms: attempt.began_unix_ms,
                kind: attempt.kind,
                puzzle: attempt.puzzle.0,
                technique: attempt.technique.keyword().into(),
                puzzle_rating: attempt.puzzle_rating,
                correct: attempt.correct,
                time_ms: attempt.time_ms,
            }),
            Item::Seen(layout) => Self::Seen(SeenLine {
                width: layout.size().width().into(),
                height: layout.size().height().into(),
                mines: layout.spec().mines(),
                layout: layout_text(layout),
            }),
        }
    }
}

impl Line {
    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    /// `None` if the values make no sense, or could not be stored.
    pub(super) fn item(self) -> Option<Item> {
        Some(match self {
            Self::Game(game) => Item::Game(Box::new(game.game()?)),
            Self::Attempt(line) => Item::Attempt(Attempt {
                unix_ms: exact(line.unix_ms)?,
                began_unix_ms: exact(line.began_unix_ms)?,
                kind: line.kind,
                puzzle: PuzzleId(exact(line.puzzle)?),
                technique: Keyword::from_keyword(&line.technique)?,
                puzzle_rating: line.puzzle_rating,
                correct: line.correct,
                time_ms: exact(line.time_ms)?,
            }),
            Self::Seen(SeenLine { width, height, mines, layout }) => {
                Item::Seen(layout_of(&layout, spec(width, height, mines)?)?)
            }
            Self::End { .. } => return None,
        })
    }
}

impl From<&PortableGame> for GameLine {
    fn from(game: &PortableGame) -> Self {
        let Header { rules, seed, start, daily, player, practice, helped, interrupted } =
            game.header;
        let size = rules.spec.size();
        Self {
            id: game.uid.clone(),
            width: size.width().into(),
            height: size.height().into(),
            mines: rules.spec.mines(),
            mode: rules.mode().keyword().into(),
            first_click: rules.first_click().keyword().into(),
            difficulty: rules.difficulty(),
            seed: seed.map(|seed| seed.to_string()),
            start: start.map(|cell| size.index(cell)),
            daily: daily.map(|daily| daily.to_string()),
            player,
            practice,
            helped,
            interrupted,
            imported_name: game.imported_name.clone(),
            began_unix_ms: game.began_unix_ms,
            end: game.end.map(|end| EndLine {
                result: end.outcome,
                ended_unix_ms: end.ended_unix_ms.max(0).cast_unsigned(),
                time_ms: end.time_ms,
                bbbv: end.bbbv as u32,
                bbbv_solved: end.solved as u32,
                clicks: end.clicks,
                blame: end.blame,
            }),
            layout: game.layout.as_ref().map(layout_text),
            input: STANDARD.encode(&game.input),
        }
    }
}

impl GameLine {
    fn game(self) -> Option<PortableGame> {
        let header = self.header()?;
        let is_plain = self.id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let mut game = PortableGame {
            uid: Some(self.id).filter(|id| is_plain && (1..=LONGEST_UID).contains(&id.len()))?,
            header,
            began_unix_ms: exact(self.began_unix_ms)?,
            layout: optional(self.layout, |text| layout_of(&text, header.rules.spec))?,
            input: STANDARD.decode(self.input).ok()?,
            end: None,
            imported_name: self.imported_name.map(|name| crate::printable(&name)),
        };
        let events = game.events()?;
        let Some(end) = self.end else {
            // An unfinished game that cannot be continued would be reported at every start.
            let before_last = &events[..events.len().saturating_sub(1)];
            let moves =
                if header.rules.mode() == saolei_core::Mode::Fair { before_last } else { &events };
            let is_over = |layout| Summary::of(layout, moves).1.game().status().is_over();
            let can_go_on = !game.layout.as_ref().is_some_and(is_over);
            return (can_go_on && game.imported_name.is_none()).then_some(game);
        };
        game.end = Some(Ending {
            outcome: end.result,
            ended_unix_ms: exact(end.ended_unix_ms)?.cast_signed(),
            time_ms: exact(end.time_ms)?,
            bbbv: end.bbbv as usize,
            solved: end.bbbv_solved as usize,
            clicks: end.clicks,
            blame: end.blame,
            summary: Summary::of(game.layout.as_ref()?, &events).0,
        });
        Some(game)
    }

    fn header(&self) -> Option<Header> {
        let spec = spec(self.width, self.height, self.mines)?;
        let (first_click, mode) =
            (Keyword::from_keyword(&self.first_click)?, Keyword::from_keyword(&self.mode)?);
        let size = spec.size();
        Some(Header {
            rules: Rules::new(spec, first_click, mode).graded(self.difficulty),
            seed: optional(self.seed.as_ref(), |seed| seed.parse().ok())?,
            start: optional(self.start, |index| (index < size.area()).then(|| size.cell(index)))?,
            daily: optional(self.daily.as_deref(), Daily::parse)?,
            player: self.player,
            practice: self.practice,
            helped: self.helped,
            interrupted: self.interrupted,
        })
    }
}

/// Reads a value that may be missing. `None` if it is there and wrong.
fn optional<T, U>(value: Option<T>, read: impl FnOnce(T) -> Option<U>) -> Option<Option<U>> {
    value.map_or(Some(None), |value| read(value).map(Some))
}

fn exact(number: u64) -> Option<u64> {
    (number <= MOST_MS).then_some(number)
}

fn spec(width: usize, height: usize, mines: usize) -> Option<Spec> {
    Spec::new(Size::new(width, height).ok()?, mines).ok()
}

fn layout_text(layout: &Layout) -> String {
    STANDARD.encode(codec::pack(layout))
}

fn layout_of(text: &str, spec: Spec) -> Option<Layout> {
    codec::unpack(&STANDARD.decode(text).ok()?, spec)
}
