//! Other programs' replays as stored games, and what an import reports.

use std::collections::BTreeMap;

use saolei_core::{FirstClick, Replay, Rng, Status};
use saolei_formats::REPLAY_EXTENSIONS;

use super::figures::Figures;
use super::game::{Header, Outcome};
use super::packed::{self, MOST_MS};
use super::portable::{Ending, PortableGame, Summary};
use crate::Rules;

/// The start of the year 9000. A later date is taken for none.
const LAST_DATE_MS: u64 = 221_845_392_000_000;

/// What to do with a file that was found in a folder, and not named by the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Replay,
    /// Converters save RAWVF as `.txt`, but most such files are notes, so a failure is not reported.
    MaybeReplay,
    Other,
}

impl Found {
    pub fn of(file_name: &str) -> Self {
        let extension = file_name.rsplit_once('.').map(|(_, end)| end.to_ascii_lowercase());
        match extension.as_deref() {
            // macOS keeps a file's attributes in a twin of this name on foreign disks.
            _ if file_name.starts_with("._") => Self::Other,
            Some(extension) if REPLAY_EXTENSIONS.contains(&extension) => Self::Replay,
            Some("txt") => Self::MaybeReplay,
            _ => Self::Other,
        }
    }
}

/// The game to store for `replay`, whose date must be in UTC. If it has none, it ended when its
/// file was last changed. `None` if no cell is opened in it, or its times cannot be stored.
pub fn game_of(replay: Replay, file_unix_ms: u64) -> Option<PortableGame> {
    let (summary, play) = Summary::of(&replay.layout, &replay.events);
    let outcome = match play.game().status() {
        Status::Ready => return None,
        Status::Playing => Outcome::Abandoned,
        Status::Won => Outcome::Won,
        Status::Lost(_) => Outcome::Lost,
    };
    if replay.events.iter().any(|event| event.time_ms > MOST_MS - LAST_DATE_MS) {
        return None;
    }
    let Figures { measures, solved, clicks, time_ms } = Figures::of(&play)?;
    let from_file = file_unix_ms.min(LAST_DATE_MS).saturating_sub(time_ms);
    let began_unix_ms = replay.began_unix_ms.filter(|&ms| ms < LAST_DATE_MS).unwrap_or(from_file);
    let rules = Rules::new(replay.layout.spec(), FirstClick::Safe, replay.mode);
    let name = replay.player.trim();
    let particulars = [summary.fingerprint, time_ms, began_unix_ms, replay.practice.into()];
    let mut hash = Rng::from_words(particulars.into_iter().chain(name.chars().map(u64::from)));
    Some(PortableGame {
        uid: format!("{:016x}{:016x}", hash.next_u64(), hash.next_u64()),
        header: Header { practice: replay.practice, helped: replay.helped, ..Header::new(rules) },
        began_unix_ms,
        input: packed::pack(&replay.events),
        end: Some(Ending {
            outcome,
            ended_unix_ms: (began_unix_ms + time_ms).min(LAST_DATE_MS).cast_signed(),
            time_ms,
            bbbv: measures.bbbv,
            solved,
            clicks: clicks.total(),
            blame: None,
            summary,
        }),
        imported_name: Some(name.to_owned()),
        layout: Some(replay.layout),
    })
}

/// What came of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    Added,
    /// A backup had a further advanced copy of a stored game.
    Updated,
    Duplicate,
    /// It would have been updated, but is being played in another window.
    InUse,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Games that were added or updated.
    pub imported: usize,
    pub updated: usize,
    /// How many of those added from replays are practice.
    pub practice: usize,
    pub duplicates: usize,
    pub in_use: usize,
    /// Games of players who were not asked for.
    pub skipped: usize,
    /// Files that could not be read.
    pub refused: usize,
    /// The trainer's answers that were new.
    pub attempts: usize,
    /// How many games the replays have of each name, whether or not they were taken.
    pub players: BTreeMap<String, usize>,
}

impl Report {
    pub fn count(&mut self, taken: Taken) {
        self.imported += usize::from(matches!(taken, Taken::Added | Taken::Updated));
        self.updated += usize::from(taken == Taken::Updated);
        self.duplicates += usize::from(taken == Taken::Duplicate);
        self.in_use += usize::from(taken == Taken::InUse);
    }

    /// Counts a game from a replay. `None` if its player was not asked for.
    pub fn count_replay(&mut self, game: &PortableGame, taken: Option<Taken>) {
        *self.players.entry(game.imported_name.clone().unwrap_or_default()).or_default() += 1;
        self.practice += usize::from(taken == Some(Taken::Added) && game.header.practice);
        match taken {
            Some(taken) => self.count(taken),
            None => self.skipped += 1,
        }
    }

    /// The names with their numbers of games, the commonest first.
    pub fn players_by_games(&self) -> Vec<(&str, usize)> {
        let names: Vec<_> = self.players.iter().collect();
        let order = super::history::sorted(names.iter().map(|&(_, &games)| !(games as u64)));
        order.map(|index| (names[index].0.as_str(), *names[index].1)).collect()
    }
}
