//! Importing replays and backups. The worker's script reads the files, and stores each batch.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use saolei_app::text::{self, records, t};
use saolei_core::Replay;
use saolei_records::Name;
use saolei_records::backup::{self, Item, Reader};
use saolei_records::changes::{BATCH_ITEMS, BeginImport, ImportReplays, Merge, Report};
use saolei_records::plan::{self, Operation};
use saolei_records::replays::{Found, Players, Replayed};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::files::date_to_utc;
use crate::convert::{Result, from_js, to_js};
use crate::language::lang;
use crate::store::{ImportRow, Planner};

fn read(bytes: &[u8], file_name: &str) -> std::result::Result<Vec<Replay>, saolei_formats::Error> {
    let extension = file_name.rsplit('.').next();
    saolei_formats::read_replays(bytes, extension, &text::files::decode_name(lang()))
}

/// Each name as it is stored and as it is shown, the commonest first.
#[derive(Serialize, Tsify)]
pub struct PlayerChoices(Vec<(String, String)>);

/// The names in some replay files.
#[wasm_bindgen]
#[derive(Default)]
pub struct PlayerCount(Players);

#[wasm_bindgen]
impl PlayerCount {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// A bad file has no names, and is reported when it is imported.
    pub fn read(&mut self, bytes: &[u8], file_name: &str) {
        read(bytes, file_name)
            .iter()
            .flatten()
            .for_each(|replay| self.0.count(Name::new(&replay.player)));
    }

    /// Empty unless the player should be asked whose the replays are.
    pub fn choices(self) -> Result<Ts<PlayerChoices>> {
        let choice = |(name, games): (&Name, usize)| {
            let shown = t!(
                lang(),
                "import-player-games",
                name = records::player(name, lang()),
                games = games
            );
            (name.as_str().to_owned(), shown)
        };
        let names = if self.0.are_several() { self.0.by_games() } else { Vec::new() };
        to_js(PlayerChoices(names.into_iter().map(choice).collect()))
    }
}

#[wasm_bindgen(js_name = planBeginImport, unchecked_return_type = "Planning<ImportRow>")]
pub fn plan_begin_import(names: Vec<String>, now_unix_ms: f64) -> Planner {
    let begin = BeginImport { names, now_unix_ms: now_unix_ms as u64 };
    Planner::new(begin, |import| to_js(ImportRow(import)))
}

#[wasm_bindgen]
pub struct Import {
    import: plan::Import,
    /// The names to take. `None` takes all.
    players: Option<Vec<Name>>,
    replays: VecDeque<Replayed>,
    backup: Reader,
    items: VecDeque<Item>,
    /// Each batch's planner adds to it.
    report: Rc<Cell<Report>>,
}

#[wasm_bindgen]
impl Import {
    #[wasm_bindgen(constructor)]
    pub fn new(import: Ts<ImportRow>, players: Option<Vec<String>>) -> Result<Self> {
        let players = players.map(|names| names.iter().map(|name| Name::new(name)).collect());
        let (replays, backup, items, report) = Default::default();
        Ok(Self { import: from_js(&import)?.0, players, replays, backup, items, report })
    }

    /// Returns why the file is refused, if it is.
    #[wasm_bindgen(js_name = readReplays)]
    pub fn read_replays(
        &mut self,
        bytes: &[u8],
        file_name: &str,
        modified_at: f64,
        was_named: bool,
    ) -> Option<String> {
        let game = |mut replay| {
            date_to_utc(&mut replay);
            Replayed::new(&replay, modified_at as u64, was_named).ok()
        };
        let mut games: Vec<_> = match read(bytes, file_name) {
            Ok(replays) => replays.into_iter().filter_map(game).collect(),
            Err(error) => return Some(text::files::describe(&error, lang())),
        };
        if games.is_empty() {
            return Some(t!(lang(), "import-no-game"));
        }
        let is_others = |game: &mut Replayed| {
            self.players.as_ref().is_some_and(|names| !names.contains(&game.player()))
        };
        let skipped = games.extract_if(.., is_others).count();
        add(&self.report, Report { skipped, ..Report::default() });
        self.replays.extend(games);
        None
    }

    /// Returns why the backup is refused, if it is. While it is only checked, `keeps` is false.
    #[wasm_bindgen(js_name = readLine)]
    pub fn read_line(&mut self, line: &str, keeps: bool) -> Option<String> {
        let read = self.backup.line(line).map(|item| self.items.extend(item.filter(|_| keeps)));
        read.err().map(|problem| records::backup_problem(problem, lang()))
    }

    /// Returns why the backup is refused, if it is cut short. The next line is a first line again.
    #[wasm_bindgen(js_name = endBackup)]
    pub fn end_backup(&mut self) -> Option<String> {
        let ended = std::mem::take(&mut self.backup).finish();
        ended.err().map(|problem| records::backup_problem(problem, lang()))
    }

    /// The next batch of what has been read. A batch that cannot be stored must end the import.
    #[wasm_bindgen(js_name = nextBatch, unchecked_return_type = "Planning<void> | undefined")]
    pub fn next_batch(&mut self, now_unix_ms: f64) -> Option<Planner> {
        fn first<T>(queue: &mut VecDeque<T>) -> Vec<T> {
            queue.drain(..queue.len().min(BATCH_ITEMS)).collect()
        }
        let import = self.import.clone();
        if !self.items.is_empty() {
            let items = first(&mut self.items);
            return Some(self.counted(Merge { import, items, now_unix_ms: now_unix_ms as u64 }));
        }
        let replays = Some(first(&mut self.replays)).filter(|replays| !replays.is_empty())?;
        Some(self.counted(ImportReplays { import, replays }))
    }

    /// What to tell the player, given the numbers of files that were refused and of backups merged.
    pub fn sentences(&self, refused: usize, backups: usize) -> Vec<String> {
        records::import_report(&Report { refused, backups, ..self.report.get() }, lang())
    }
}

impl Import {
    fn counted(&self, batch: impl Operation<Outcome = Report> + 'static) -> Planner {
        let report = self.report.clone();
        Planner::new(batch, move |counts| {
            add(&report, counts);
            Ok(JsValue::UNDEFINED)
        })
    }
}

fn add(report: &Cell<Report>, counts: Report) {
    let mut sum = report.get();
    sum += counts;
    report.set(sum);
}

/// What to do with a file of this name that lies in a folder.
#[wasm_bindgen(js_name = inFolder, unchecked_return_type = "\"read\" | \"try\" | \"backup\" | \"pass\"")]
pub fn in_folder(name: &str) -> String {
    String::from(match Found::of(name) {
        Found::Replay => "read",
        Found::MaybeReplay => "try",
        Found::Backup => "backup",
        Found::Other => "pass",
    })
}

#[wasm_bindgen(js_name = isBackup)]
pub fn is_backup(head: &str) -> bool {
    backup::is_backup(head)
}

#[wasm_bindgen(js_name = longestLine)]
pub fn longest_line() -> usize {
    backup::MAX_LINE_BYTES
}
