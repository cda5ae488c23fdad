//! Other programs' replays as games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use saolei_core::{FirstClick, Replay, Rng};
use saolei_formats::REPLAY_EXTENSIONS;

use crate::backup;
use crate::{Claim, Game, GameId, Header, Name, Reason, Rejection, Rules, SeenLayout, verify};

/// The start of the year 9000. A later date is taken for none.
const LAST_DATE_MS: u64 = 221_845_392_000_000;

/// What to do with a file that was found in a folder, and not named by the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Replay,
    /// Converters save RAWVF as `.txt`, but most such files are notes, so a failure is not reported.
    MaybeReplay,
    /// It is not merged, since it may be anyone's and can delete games. The player is told of it.
    Backup,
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
            Some(backup::EXTENSION) => Self::Backup,
            _ => Self::Other,
        }
    }
}

/// A verified game from a replay file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replayed {
    pub game: Game,
    /// Its layout, if that could be a daily's.
    pub layout: Option<SeenLayout>,
    /// The player named the file, and not just its folder.
    pub was_named: bool,
}

impl Replayed {
    /// The replay's date must be in UTC. If it has none, it ended when its file was last changed.
    pub fn new(replay: &Replay, file_unix_ms: u64, was_named: bool) -> Result<Self, Rejection> {
        let (name, rules) = (
            Name::new(&replay.player),
            Rules::new(replay.layout.spec(), FirstClick::Safe, replay.mode),
        );
        let mut header = Header { helped: replay.helped, ..Header::new(rules) };
        header.practice.set(Reason::MarkedInFile, replay.practice);
        // The id and the dates depend on the game's time, so they are set once that is known.
        let claim = Claim {
            id: GameId::from_bits(0, 0),
            header,
            began_unix_ms: 0,
            ended_unix_ms: Some(0),
            blame: None,
            imported_name: Some(name.clone()),
            revision: 0,
        };
        let mut game = verify(claim, Some(&replay.layout), &replay.events)?;
        let end = game.summary.end.as_mut().ok_or(Rejection::NothingOpened)?;
        let from_file = file_unix_ms.min(LAST_DATE_MS).saturating_sub(end.time_ms);
        let began = replay.began_unix_ms.filter(|&ms| ms < LAST_DATE_MS).unwrap_or(from_file);
        end.ended_unix_ms = (began + end.time_ms).min(LAST_DATE_MS);
        let particulars = [end.fingerprint, end.time_ms, began, replay.practice.into()];
        let letters = name.as_str().chars().map(u64::from);
        let mut hash = Rng::from_words(particulars.into_iter().chain(letters));
        game.summary.id = GameId::from_bits(hash.next_u64(), hash.next_u64());
        game.summary.began_unix_ms = began;
        Ok(Self { game, layout: SeenLayout::of(&replay.layout), was_named })
    }

    pub fn player(&self) -> Name {
        self.game.summary.imported_name.clone().unwrap_or_default()
    }
}

/// How many of some replays there are under each name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Players(pub BTreeMap<Name, usize>);

impl Players {
    pub fn count(&mut self, name: Name) {
        *self.0.entry(name).or_default() += 1;
    }

    /// Whether the player should be asked whose they are. Letter case alone makes no other name.
    pub fn are_several(&self) -> bool {
        let mut names = self.0.keys().map(|name| name.as_str().to_lowercase());
        names.next().is_some_and(|first| names.any(|other| other != first))
    }

    /// The commonest name first.
    pub fn by_games(&self) -> Vec<(&Name, usize)> {
        let mut names: Vec<_> = self.0.iter().map(|(name, &games)| (name, games)).collect();
        names.sort_by_key(|&(_, games)| Reverse(games));
        names
    }
}
