//! The backup file: one JSON object a line. docs/backup.md has the format.
//!
//! Both directions work a line at a time, so that a lifetime of games never has to fit in memory.

mod lines;

use crc::{CRC_32_ISO_HDLC, Crc, Digest};
use saolei_core::Layout;
use serde::Deserialize;

use self::lines::Line;
use super::attempt::Attempt;
use super::portable::PortableGame;
use crate::Rating;

const FORMAT: &str = "saolei-backup";
pub const VERSION: u64 = 1;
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
    Game(Box<PortableGame>),
    Attempt(Attempt),
    /// A layout that the player has seen, and that could be a daily's.
    Seen(Layout),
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

/// Gives the lines of a backup, each with its line end.
pub struct Writer {
    crc: Digest<'static, u32>,
    games: usize,
    attempts: usize,
}

impl Writer {
    /// Also returns the first line. `attempts` are all the player's, for the rating that it gives.
    pub fn new(attempts: &[Attempt]) -> (Self, String) {
        let mut writer = Self { crc: CRC.digest(), games: 0, attempts: 0 };
        let player_rating = Rating::of(attempts).value();
        let first = format!(
            r#"{{"format":"{FORMAT}","version":{VERSION},"player_rating":{player_rating}}}"#
        );
        writer.crc.update(first.as_bytes());
        (writer, first + "\n")
    }

    pub fn line(&mut self, item: &Item) -> String {
        self.games += usize::from(matches!(item, Item::Game(_)));
        self.attempts += usize::from(matches!(item, Item::Attempt(_)));
        let text = Line::from(item).to_json();
        self.crc.update(text.as_bytes());
        text + "\n"
    }

    /// How many games and attempts have been written.
    pub fn counts(&self) -> (usize, usize) {
        (self.games, self.attempts)
    }

    pub fn last_line(self) -> String {
        Line::End { crc32: self.crc.finalize() }.to_json() + "\n"
    }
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
                    Start { version: VERSION, .. } => self.stage = Stage::Items,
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
                Ok(line) => Some(line.item().ok_or(damaged)?),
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
