//! An operation's reads, facts and writes, with the keys that IndexedDB finds things by.

use saolei_records::plan::{self, MOST_ALIKE};
use saolei_records::{GameId, SeenBy, codec};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;

use super::rows::{
    AlikeKey, AttemptRow, GameRow, ImportRow, Lenient, Rows, StoredMoves, WinKey, alike_key,
    win_key,
};

/// [`plan::Read`] says what each one asks for.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Read {
    Row { id: String },
    Alike { from: AlikeKey, to: AlikeKey, most: usize },
    Daily { date: String },
    Wins { from: WinKey, to: WinKey, most: usize },
    Kept,
    Moves { id: String },
    InUse,
    LastEnded,
    Seen { layout: String },
    Attempt { key: (u64, u64) },
    LastImport,
    Undo { import: u64 },
    LastLogged,
    Log { after: u64, most: usize },
}

impl From<&plan::Read> for Read {
    fn from(read: &plan::Read) -> Self {
        match read {
            plan::Read::Row(id) => Self::Row { id: id.to_string() },
            plan::Read::Alike(likeness) => {
                let [from, to] = likeness.times_ms().map(|time_ms| alike_key(*likeness, time_ms));
                Self::Alike { from, to, most: MOST_ALIKE }
            }
            plan::Read::Daily(date) => Self::Daily { date: date.to_string() },
            &plan::Read::Wins { rules, up_to_ms, most } => {
                Self::Wins { from: win_key(rules, 1), to: win_key(rules, up_to_ms), most }
            }
            plan::Read::Kept => Self::Kept,
            plan::Read::Moves(id) => Self::Moves { id: id.to_string() },
            plan::Read::InUse(_) => Self::InUse,
            plan::Read::LastEnded => Self::LastEnded,
            plan::Read::Seen(layout) => Self::Seen { layout: layout.to_string() },
            plan::Read::Attempt((unix_ms, puzzle)) => Self::Attempt { key: (*unix_ms, puzzle.0) },
            plan::Read::LastImport => Self::LastImport,
            &plan::Read::Undo(import) => Self::Undo { import },
            plan::Read::LastLogged => Self::LastLogged,
            &plan::Read::Log { after, most } => Self::Log { after, most },
        }
    }
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Fact {
    Rows(Rows),
    Moves(#[tsify(type = "StoredMoves")] Lenient<StoredMoves>),
    InUse(bool),
    Number(Option<u64>),
    Seen(#[tsify(type = "string | undefined")] Option<SeenBy>),
    Attempt(#[tsify(type = "AttemptRow | undefined")] Lenient<AttemptRow>),
    Import(Option<ImportRow>),
    Texts(Vec<(u64, String)>),
}

impl From<Fact> for plan::Fact {
    fn from(fact: Fact) -> Self {
        match fact {
            Fact::Rows(rows) => Self::Rows(rows.readable().collect()),
            Fact::Moves(moves) => Self::Moves(moves.0.and_then(StoredMoves::moves)),
            Fact::InUse(is_in_use) => Self::InUse(is_in_use),
            Fact::Number(number) => Self::Number(number),
            Fact::Seen(by) => Self::Seen(by),
            Fact::Attempt(attempt) => Self::Attempt(attempt.0.map(|row| row.0)),
            Fact::Import(import) => Self::Import(import.map(|row| row.0)),
            Fact::Texts(texts) => Self::Texts(texts),
        }
    }
}

/// [`plan::Write`] says what each one does.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Write {
    Row {
        row: Box<GameRow>,
    },
    RemoveRow {
        #[tsify(type = "string")]
        id: GameId,
    },
    RemoveMoves {
        #[tsify(type = "string")]
        id: GameId,
    },
    /// Either part may be missing.
    Moves {
        #[tsify(type = "string")]
        id: GameId,
        #[tsify(type = "Uint8Array | undefined")]
        layout: Option<ByteBuf>,
        #[tsify(type = "Uint8Array | undefined")]
        input: Option<ByteBuf>,
    },
    /// Four numbers for each event: its time, its kind, and where it happened across and down.
    Append {
        #[tsify(type = "string")]
        id: GameId,
        events: Vec<f64>,
    },
    Seen {
        layout: String,
        #[tsify(type = "string | undefined")]
        by: Option<SeenBy>,
    },
    Attempt {
        attempt: AttemptRow,
    },
    RemoveAttempt {
        key: (u64, u64),
    },
    Import {
        import: ImportRow,
    },
    Undo {
        key: (u64, u64),
        text: String,
    },
    RemoveImport {
        id: u64,
    },
    Log {
        key: String,
        number: u64,
    },
}

impl From<plan::Write> for Write {
    fn from(write: plan::Write) -> Self {
        let bytes = |bytes: &[u8]| ByteBuf::from(bytes);
        match write {
            plan::Write::Row(row) => Self::Row { row: Box::new(GameRow::from(*row)) },
            plan::Write::RemoveRow(id) => Self::RemoveRow { id },
            plan::Write::RemoveMoves(id) => Self::RemoveMoves { id },
            plan::Write::Moves(id, moves) => Self::Moves {
                id,
                layout: moves.layout.as_deref().map(bytes),
                input: Some(bytes(&moves.input)),
            },
            plan::Write::Layout(id, layout) => {
                Self::Moves { id, layout: Some(bytes(&layout)), input: None }
            }
            plan::Write::Append { id, events, .. } => {
                let numbers = |event: saolei_core::Event| {
                    let (kind, at) = codec::encode(event.input);
                    [event.time_ms as f64, kind as f64, at.x.into(), at.y.into()]
                };
                Self::Append { id, events: events.into_iter().flat_map(numbers).collect() }
            }
            plan::Write::Seen(layout, by) => Self::Seen { layout: layout.to_string(), by },
            plan::Write::Attempt(attempt) => Self::Attempt { attempt: AttemptRow(attempt) },
            plan::Write::RemoveAttempt((unix_ms, puzzle)) => {
                Self::RemoveAttempt { key: (unix_ms, puzzle.0) }
            }
            plan::Write::Import(import) => Self::Import { import: ImportRow(import) },
            plan::Write::Undo { import, number, text } => {
                Self::Undo { key: (import, number), text }
            }
            plan::Write::RemoveImport(id) => Self::RemoveImport { id },
            plan::Write::Log { key, number } => Self::Log { key, number },
        }
    }
}
