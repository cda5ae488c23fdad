//! The backup file: one JSON object a line. docs/importing.md has the format.
//!
//! Both directions work a line at a time, so that a lifetime of games never has to fit in memory.

use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use crc::{CRC_32_ISO_HDLC, Crc, Digest};
use serde::{Deserialize, Serialize};

use crate::{Attempt, Deletion, Game, MOST_MS, Rating, Row, SeenLayout, Summary, codec, wire};

const FORMAT: &str = "saolei-backup";
pub const EXTENSION: &str = "saolei";
/// Version 2 only adds keys and a kind of line, so one reader serves both.
pub const VERSION: u64 = 2;
/// Room for the largest replay file that can be imported.
pub const MAX_LINE_BYTES: usize = 48 << 20;
/// [`is_backup`] needs this much of a file's start.
pub const HEAD_BYTES: usize = 256;

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Whether a file that starts with `head` is meant as a backup, of any version.
pub fn is_backup(head: &str) -> bool {
    let head = head.trim_start();
    head.starts_with('{') && head.contains(&format!("\"{FORMAT}\""))
}

/// One thing that a backup holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Game(Box<Game>),
    Deletion(Deletion),
    Attempt(Attempt),
    Seen(SeenLayout),
}

impl Item {
    /// Its line in a backup, which is also how sync carries it. `None` if it has none.
    pub fn into_line(self) -> Option<String> {
        Line::of(self).map(|line| line.to_json())
    }

    /// `None` if the line is damaged. A game is verified.
    pub fn from_line(text: &str) -> Option<Self> {
        serde_json::from_str::<Line>(text).ok()?.item(Problem::Damaged { line: 1 }).ok()?
    }
}

/// The lines after the first. Every backup ever written depends on the names here.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Deleted(Deletion),
    Game(Box<Game>),
    Attempt(Attempt),
    Seen { width: usize, height: usize, mines: usize, layout: String },
    End { crc32: u32 },
}

impl Line {
    /// `None` for a seen layout that could be no daily's.
    fn of(item: Item) -> Option<Self> {
        Some(match item {
            Item::Game(game) => Self::Game(game),
            Item::Deletion(deletion) => Self::Deleted(deletion),
            Item::Attempt(attempt) => Self::Attempt(attempt),
            Item::Seen(seen) => {
                let spec = seen.layout()?.spec();
                let (width, height) = (spec.size().width().into(), spec.size().height().into());
                Self::Seen {
                    width,
                    height,
                    mines: spec.mines(),
                    layout: STANDARD.encode(seen.mines),
                }
            }
        })
    }

    /// Fails with `damaged` if the values make no sense, or could not be stored.
    fn item(self, damaged: Problem) -> Result<Option<Item>, Problem> {
        let (item, numbers) = match self {
            Self::Game(game) => (Some(Item::Game(game)), [0; 4]),
            Self::Deleted(deletion) => {
                let began = deletion.daily.map_or(0, |start| start.began_unix_ms);
                let numbers = [deletion.likeness.fingerprint, deletion.likeness.time_ms, began, 0];
                (Some(Item::Deletion(Deletion { of_copy: false, ..deletion })), numbers)
            }
            Self::Attempt(attempt) => {
                let Attempt { unix_ms, began_unix_ms, puzzle, time_ms, .. } = attempt;
                (Some(Item::Attempt(attempt)), [unix_ms, began_unix_ms, puzzle.0, time_ms])
            }
            Self::Seen { width, height, mines, layout } => {
                let spec = wire::spec(width, height, mines).map_err(|_| damaged)?;
                let bytes = STANDARD.decode(layout).map_err(|_| damaged)?;
                let layout = codec::unpack(&bytes, spec).ok_or(damaged)?;
                (SeenLayout::of(&layout).map(Item::Seen), [0; 4])
            }
            Self::End { .. } => return Err(damaged),
        };
        if numbers.iter().all(|&number| number <= MOST_MS) { Ok(item) } else { Err(damaged) }
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

/// Why a backup is refused. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Newer {
        version: u64,
    },
    Damaged {
        line: usize,
    },
    LineTooLong {
        line: usize,
    },
    CutShort,
    /// Its lines end in CR alone, so that it reads as one line.
    BareCr,
    /// Every line can be read, but they are not those that were written.
    Altered,
}

/// All that a store holds, but for the games' moves.
#[derive(Debug, Default)]
pub struct Contents {
    pub rows: Vec<Row>,
    pub attempts: Vec<Attempt>,
    pub seen: Vec<SeenLayout>,
}

/// Gives the text of a backup in pieces. Its order depends only on the contents, so equal records give
/// equal files.
pub struct Writer {
    crc: Digest<'static, u32>,
    rest: Vec<Item>,
}

/// The start of a backup, and the games that are to follow it.
pub struct Beginning {
    pub writer: Writer,
    pub text: String,
    pub games: Vec<Summary>,
}

impl Writer {
    pub fn begin(Contents { rows, mut attempts, mut seen }: Contents) -> Beginning {
        let mut deletions = deletions_to_send(&rows);
        let live = |row| if let Row::Live(game) = row { Some(game) } else { None };
        let mut games: Vec<_> = rows.into_iter().filter_map(live).collect();
        games.sort_by(|a, b| (a.began_unix_ms, &a.id).cmp(&(b.began_unix_ms, &b.id)));
        deletions.sort_by(|a, b| a.id.cmp(&b.id));
        attempts.sort_by_key(Attempt::key);
        seen.sort();

        let player_rating = Rating::of(&attempts).value();
        let rest = attempts.into_iter().map(Item::Attempt).chain(seen.into_iter().map(Item::Seen));
        let mut writer = Self { crc: CRC.digest(), rest: rest.collect() };
        let mut text = writer.add(format!(
            r#"{{"format":"{FORMAT}","version":{VERSION},"player_rating":{player_rating}}}"#
        ));
        text.extend(deletions.into_iter().map(|deletion| writer.line(Item::Deletion(deletion))));
        Beginning { writer, text, games }
    }

    /// The line for the next of the games.
    pub fn game(&mut self, game: Game) -> String {
        self.line(Item::Game(Box::new(game)))
    }

    /// All that follows the games.
    pub fn finish(mut self) -> String {
        let rest = std::mem::take(&mut self.rest);
        let text: String = rest.into_iter().map(|item| self.line(item)).collect();
        text + &Line::End { crc32: self.crc.finalize() }.to_json() + "\n"
    }

    fn line(&mut self, item: Item) -> String {
        Line::of(item).map_or_else(String::new, |line| self.add(line.to_json()))
    }

    fn add(&mut self, line: String) -> String {
        self.crc.update(line.as_bytes());
        line + "\n"
    }
}

/// Leaves out those that the others make needless, since stores differ in which of them they have met.
fn deletions_to_send(rows: &[Row]) -> Vec<Deletion> {
    let mut by_fingerprint = HashMap::<u64, Vec<&Row>>::new();
    for (row, likeness) in rows.iter().filter_map(|row| Some(row).zip(row.likeness())) {
        by_fingerprint.entry(likeness.fingerprint).or_default().push(row);
    }
    let is_needed = |deletion: &&Deletion| {
        let mut alike = by_fingerprint[&deletion.likeness.fingerprint].iter();
        let is_outdated =
            deletion.likeness.imported && alike.any(|row| deletion.is_outdated_by(row));
        !deletion.of_copy && !is_outdated
    };
    rows.iter().filter_map(Row::deletion).filter(is_needed).cloned().collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Start,
    Items,
    Ended,
}

/// Takes the lines of a backup. Damage may show only at its end, so read it all before storing any.
pub struct Reader {
    crc: Digest<'static, u32>,
    lines: usize,
    stage: Stage,
}

impl Default for Reader {
    fn default() -> Self {
        Self { crc: CRC.digest(), lines: 0, stage: Stage::Start }
    }
}

impl Reader {
    pub fn line(&mut self, text: &str) -> Result<Option<Item>, Problem> {
        self.lines += 1;
        if text.len() > MAX_LINE_BYTES {
            return Err(Problem::LineTooLong { line: self.lines });
        }
        let (text, damaged) = (text.trim(), Problem::Damaged { line: self.lines });
        let item = match self.stage {
            _ if text.is_empty() => None,
            _ if text.contains("}\r{") => return Err(Problem::BareCr),
            Stage::Start => {
                match serde_json::from_str(text).map_err(|_| damaged)? {
                    Start { format, .. } if format != FORMAT => return Err(damaged),
                    Start { version: 1..=VERSION, .. } => self.stage = Stage::Items,
                    Start { version: 0, .. } => return Err(damaged),
                    Start { version, .. } => return Err(Problem::Newer { version }),
                }
                None
            }
            Stage::Items => match serde_json::from_str(text) {
                Ok(Line::End { crc32 }) if crc32 == self.crc.clone().finalize() => {
                    self.stage = Stage::Ended;
                    None
                }
                Ok(Line::End { .. }) => return Err(Problem::Altered),
                Ok(line) => line.item(damaged)?,
                Err(error) if error.is_eof() => return Err(Problem::CutShort),
                Err(_) => return Err(damaged),
            },
            Stage::Ended => return Err(damaged),
        };
        self.crc.update(text.as_bytes());
        Ok(item)
    }

    /// Call this after the last line.
    pub fn finish(&self) -> Result<(), Problem> {
        if self.stage == Stage::Ended { Ok(()) } else { Err(Problem::CutShort) }
    }
}

/// What the first line of every version has.
#[derive(Deserialize)]
struct Start {
    format: String,
    version: u64,
}
