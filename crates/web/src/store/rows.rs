//! The values that IndexedDB holds. Stored data depends on every name here.
//!
//! The records' own types keep their one written form, which the script never looks into.

use saolei_core::{Event, Point};
use saolei_records::changes::{Pending, Saved};
use saolei_records::plan::Import;
use saolei_records::{Attempt, Game, Likeness, Moves, Player, Row, Rules, Summary, codec};
use serde::{Deserialize, Deserializer, Serialize};
use serde_bytes::ByteBuf;
use tsify::{Tsify, declare};

/// A value that may be damaged. One damaged row must not hide the rest.
pub struct Lenient<T>(pub Option<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self(T::deserialize(from).ok()))
    }
}

/// The fingerprint, 1 for an imported game or else 0, and the time.
#[declare]
pub type AlikeKey = (u64, u8, u64);

/// The rules as text, and the time.
#[declare]
pub type WinKey = (String, u64);

pub fn alike_key(likeness: Likeness, time_ms: u64) -> AlikeKey {
    (likeness.fingerprint, likeness.imported.into(), time_ms)
}

pub fn win_key(rules: Rules, time_ms: u64) -> WinKey {
    let (mode, first_click) = (rules.mode().keyword(), rules.first_click().keyword());
    (format!("{}/{} {mode} {first_click}", rules.spec.size(), rules.spec.mines()), time_ms)
}

/// A row of the `games` store. All but `row` are keys for its indexes, and missing where they do not apply.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameRow {
    id: String,
    #[tsify(type = "object")]
    row: Row,
    /// When a person's unfinished game was last played.
    unfinished: Option<u64>,
    ended_here: Option<u64>,
    win: Option<WinKey>,
    alike: Option<AlikeKey>,
    daily: Option<String>,
    /// When a game was deleted that can still be restored.
    kept: Option<u64>,
    /// 1 for a game that has yet to be verified.
    unverified: Option<u8>,
}

impl From<Row> for GameRow {
    fn from(row: Row) -> Self {
        let is_offered =
            |game: &&Summary| game.end.is_none() && game.header.player == Player::Person;
        Self {
            id: row.id().to_string(),
            unfinished: row.live().filter(is_offered).map(Summary::last_played_unix_ms),
            ended_here: row.ended_here_unix_ms(),
            win: row.win().map(|(rules, time_ms)| win_key(rules, time_ms)),
            alike: row.likeness().map(|likeness| alike_key(likeness, likeness.time_ms)),
            daily: row.daily().map(|date| date.to_string()),
            kept: row.kept().map(|kept| kept.since_unix_ms),
            unverified: row.game().is_some_and(|game| game.trail.is_none()).then_some(1),
            row,
        }
    }
}

#[derive(Deserialize)]
struct ReadRow {
    row: Row,
}

#[derive(Deserialize, Tsify)]
pub struct Rows(#[tsify(type = "GameRow[]")] Vec<Lenient<ReadRow>>);

impl Rows {
    pub fn readable(self) -> impl Iterator<Item = Row> {
        self.0.into_iter().filter_map(|row| Some(row.0?.row))
    }
}

/// What the `layouts` and `events` stores have of one game.
#[derive(Deserialize, Tsify)]
pub struct StoredMoves {
    #[tsify(type = "Uint8Array | undefined")]
    layout: Option<ByteBuf>,
    /// The input that was written whole. `events` were appended to it.
    #[tsify(type = "Uint8Array | undefined")]
    input: Option<ByteBuf>,
    events: Vec<f64>,
}

impl StoredMoves {
    /// `None` if they are damaged.
    pub fn moves(self) -> Option<Moves> {
        let event = |&[time, kind, x, y]: &[f64; 4]| {
            let input = codec::decode(kind as usize, Point { x: x as i32, y: y as i32 });
            Some(Event { time_ms: time as u64, input: input? })
        };
        let appended: Vec<_> =
            self.events.as_chunks().0.iter().map(event).collect::<Option<_>>()?;
        Moves::join(
            self.layout.map(ByteBuf::into_vec),
            self.input.map(ByteBuf::into_vec),
            &appended,
        )
        .ok()
    }
}

/// A game's row, with its moves.
#[derive(Deserialize, Tsify)]
pub struct StoredGame {
    #[tsify(type = "object")]
    row: Row,
    moves: StoredMoves,
}

impl StoredGame {
    pub fn is_finished(&self) -> bool {
        self.row.live().is_some_and(|game| game.end.is_some())
    }

    /// `None` if it is deleted, or its moves are damaged.
    pub fn game(self) -> Option<Game> {
        Some(Game { summary: self.row.live()?.clone(), moves: self.moves.moves()? })
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct AttemptRow(#[tsify(type = "{ unix_ms: number; puzzle: number }")] pub Attempt);

/// Oldest first.
#[derive(Deserialize, Tsify)]
pub struct AttemptRows(#[tsify(type = "AttemptRow[]")] Vec<Lenient<Attempt>>);

impl AttemptRows {
    pub fn attempts(&self) -> Vec<Attempt> {
        self.0.iter().filter_map(|attempt| attempt.0).collect()
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct ImportRow(#[tsify(type = "{ id: number; name: string; others: number }")] pub Import);

/// A change that waits to be stored. It is plain JSON, which later releases can read.
#[derive(Serialize, Tsify)]
pub struct PendingRow(#[tsify(type = "object")] pub Pending);

#[derive(Deserialize, Tsify)]
pub struct PendingRows(#[tsify(type = "PendingRow[]")] pub Vec<Lenient<Pending>>);

/// What came of a change. `overtaken` means that another tab or an import has gone on with the game.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Outcome(#[tsify(type = "\"stored\" | \"overtaken\" | object")] pub Saved);

impl From<Option<Saved>> for Outcome {
    fn from(saved: Option<Saved>) -> Self {
        Self(saved.unwrap_or(Saved::Overtaken))
    }
}

#[derive(Serialize, Tsify)]
pub struct Outcomes(pub Vec<Outcome>);
