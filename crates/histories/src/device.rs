//! The steps of a history, and how a store takes them.

use saolei_records::GameId;
use saolei_records::backup::{Item, Reader};
use saolei_records::changes::{
    BeginImport, Delete, ImportReplays, Merge, Pending, Purge, Report, Restore, Save, Undo, Undone,
};
use saolei_records::plan::Operation;
use saolei_records::replays::Replayed;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Step {
    /// 0 or 1.
    pub device: usize,
    /// What that device's clock reads.
    pub now: u64,
    pub action: Action,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Save {
        changes: Vec<Pending>,
    },
    Import {
        files: Vec<ReplayFile>,
        named: bool,
    },
    /// Merge the other device's backup.
    Merge,
    Delete {
        id: GameId,
    },
    Restore {
        id: GameId,
    },
    Undo,
}

#[derive(Clone, Debug, Serialize)]
pub struct ReplayFile {
    pub rawvf: String,
    /// When it was last changed.
    pub modified: u64,
}

/// A store, with the changes that front ends make of several operations.
pub trait Device {
    /// So many items go in one batch. Stores differ in this, and must agree all the same.
    const BATCH: usize = 7;

    fn run<O: Operation>(&mut self, operation: &O) -> O::Outcome;

    fn backup(&self) -> String;

    fn import(&mut self, files: &[ReplayFile], named: bool, now_unix_ms: u64) -> Report {
        self.run(&Purge { now_unix_ms });
        let import = self.run(&BeginImport { names: vec!["replays".into()], now_unix_ms });
        let read = |file: &ReplayFile| {
            let replay =
                saolei_formats::read_replay(file.rawvf.as_bytes(), None).expect("a replay");
            Replayed::new(&replay, file.modified, named).expect("a game")
        };
        let mut report = Report::default();
        for batch in files.chunks(Self::BATCH) {
            let replays = batch.iter().map(read).collect();
            report += self.run(&ImportReplays { import: import.clone(), replays });
        }
        report
    }

    fn merge(&mut self, items: &[Item], now_unix_ms: u64) -> Report {
        self.run(&Purge { now_unix_ms });
        let import = self.run(&BeginImport { names: vec!["backup".into()], now_unix_ms });
        let mut report = Report::default();
        for batch in items.chunks(Self::BATCH) {
            report +=
                self.run(&Merge { import: import.clone(), items: batch.to_vec(), now_unix_ms });
        }
        report
    }

    fn undo(&mut self, now_unix_ms: u64) -> Option<Undone> {
        self.run(&Purge { now_unix_ms });
        self.run(&Undo { only: None })
    }

    fn restore(&mut self, id: &GameId, now_unix_ms: u64) -> bool {
        self.run(&Purge { now_unix_ms });
        self.run(&Restore(id.clone()))
    }
}

pub fn read_backup(text: &str) -> Vec<Item> {
    let mut reader = Reader::default();
    let items = text.lines().filter_map(|line| reader.line(line).expect("a line")).collect();
    reader.finish().expect("a whole backup");
    items
}

pub fn perform(devices: &mut [impl Device; 2], Step { device, now, action }: &Step) {
    let [own, other] = devices.get_disjoint_mut([*device, 1 - device]).expect("two devices");
    match action {
        Action::Save { changes } => _ = own.run(&Save(changes.clone())),
        Action::Import { files, named } => _ = own.import(files, *named, *now),
        Action::Merge => _ = own.merge(&read_backup(&other.backup()), *now),
        Action::Delete { id } => _ = own.run(&Delete { id: id.clone(), now_unix_ms: *now }),
        Action::Restore { id } => _ = own.restore(id, *now),
        Action::Undo => _ = own.undo(*now),
    }
}
