//! Importing replays and merging backups. An import is stored in batches, and undone as a whole.

use std::ops::AddAssign;

use super::copies::{self, Taken};
use super::{dailies, undo};
use crate::backup::Item;
use crate::plan::{Draft, Import, Operation, Write};
use crate::replays::Replayed;
use crate::{Name, SeenBy, SeenLayout};

/// A batch should have no more items than this. Each is compared with the others in its batch.
pub const BATCH_ITEMS: usize = 256;

/// Notes that an import has begun. An undo then takes back this one, even if it changes nothing.
pub struct BeginImport {
    /// The files and folders that the player named.
    pub names: Vec<String>,
    pub now_unix_ms: u64,
}

impl Operation for BeginImport {
    type Outcome = Import;

    fn apply(&self, records: &mut Draft) -> Import {
        let import = Import {
            id: records.last_import().map_or(0, |last| last.id + 1).max(self.now_unix_ms),
            name: Name::new(self.names.first().map_or("", String::as_str)).as_str().into(),
            others: self.names.len().saturating_sub(1),
        };
        records.write(Write::Import(import.clone()));
        import
    }
}

/// Adds a batch of games from replay files.
pub struct ImportReplays {
    pub import: Import,
    pub replays: Vec<Replayed>,
}

impl Operation for ImportReplays {
    type Outcome = Report;

    fn apply(&self, records: &mut Draft) -> Report {
        let mut report = Report::default();
        for Replayed { game, layout, was_named } in &self.replays {
            let taken = copies::take_replay(records, game, *was_named);
            report.count(taken);
            if matches!(taken, Taken::Added | Taken::Restored) {
                report.practice += usize::from(game.summary.header.is_practice());
                layout.iter().for_each(|layout| see(records, layout));
            }
        }
        undo::remember(records, &self.import, undo::Source::Replays);
        dailies::settle(records);
        report
    }
}

/// Merges a batch of what another device holds.
pub struct Merge {
    pub import: Import,
    pub items: Vec<Item>,
    pub now_unix_ms: u64,
}

impl Operation for Merge {
    type Outcome = Report;

    fn apply(&self, records: &mut Draft) -> Report {
        let mut report = Report::default();
        self.items.iter().for_each(|item| report.take(records, item, self.now_unix_ms));
        undo::remember(records, &self.import, undo::Source::Backup);
        dailies::settle(records);
        report
    }
}

fn see(records: &mut Draft, layout: &SeenLayout) {
    if records.seen(layout).is_none() {
        records.set_seen(layout, Some(SeenBy::Import));
    }
}

/// What an import has done. All but the last three count games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Added, updated or restored.
    pub imported: usize,
    pub updated: usize,
    pub restored: usize,
    /// Of those from replays, how many are practice.
    pub practice: usize,
    pub duplicates: usize,
    /// Not taken, since they have been deleted here.
    pub stay_deleted: usize,
    /// Deleted here, since the other device has deleted them.
    pub deleted: usize,
    pub in_use: usize,
    /// Not taken, since they are other players'.
    pub skipped: usize,
    /// The trainer's answers that were new.
    pub attempts: usize,
    /// Files that could not be read.
    pub refused: usize,
    /// Backups that were read to their end.
    pub backups: usize,
}

impl Report {
    /// Merges one thing from another device, and counts it.
    pub(super) fn take(&mut self, records: &mut Draft, item: &Item, now_unix_ms: u64) {
        match item {
            Item::Game(game) => self.count(copies::take_game(records, game)),
            Item::Deletion(deletion) => {
                self.count(copies::take_deletion(records, deletion, now_unix_ms));
            }
            Item::Attempt(attempt) if records.attempt(attempt.key()).is_none() => {
                records.set_attempt(attempt.key(), Some(*attempt));
                self.attempts += 1;
            }
            Item::Attempt(_) => {}
            Item::Seen(layout) => see(records, layout),
        }
    }

    fn count(&mut self, taken: Taken) {
        self.imported +=
            usize::from(matches!(taken, Taken::Added | Taken::Updated | Taken::Restored));
        match taken {
            Taken::Added => {}
            Taken::Updated => self.updated += 1,
            Taken::Restored => self.restored += 1,
            Taken::Duplicate => self.duplicates += 1,
            Taken::StaysDeleted => self.stay_deleted += 1,
            Taken::InUse => self.in_use += 1,
            Taken::Deleted(games) => self.deleted += games,
        }
    }

    pub fn has_changed_records(&self) -> bool {
        self.imported + self.deleted + self.attempts > 0
    }
}

impl AddAssign for Report {
    fn add_assign(&mut self, other: Self) {
        self.imported += other.imported;
        self.updated += other.updated;
        self.restored += other.restored;
        self.practice += other.practice;
        self.duplicates += other.duplicates;
        self.stay_deleted += other.stay_deleted;
        self.deleted += other.deleted;
        self.in_use += other.in_use;
        self.skipped += other.skipped;
        self.attempts += other.attempts;
        self.refused += other.refused;
        self.backups += other.backups;
    }
}
