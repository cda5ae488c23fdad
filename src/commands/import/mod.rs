//! `saolei import`: adding replays and backups to the records, and taking the last import back.

mod backup;
mod players;
mod sources;
mod undo;

use std::collections::BTreeMap;
use std::io::Write;
use std::time::Duration;

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use saolei_app::text::{records, t};
use saolei_records::Name;
use saolei_records::changes::{BATCH_ITEMS, BeginImport, ImportReplays, Report};
use saolei_records::plan::{Import, Operation};
use saolei_records::replays::{Players, Replayed};
use serde::Serialize;

use self::players::Wanted;
use self::sources::{Contents, Source};
use super::question;
use crate::cli::ImportArgs;
use crate::context::Context;
use crate::files;
use crate::output::{self, Exit};
use crate::store::{self, Store};

/// Another import keeps the database busy nearly all the time, with short gaps.
const WAIT: Duration = Duration::from_secs(60);

#[derive(Serialize)]
struct JsonReport<'a> {
    imported: usize,
    duplicates: usize,
    refused: usize,
    skipped: usize,
    attempts: usize,
    players: &'a BTreeMap<Name, usize>,
    deleted: usize,
    stay_deleted: usize,
}

pub fn run(args: &ImportArgs, context: &Context) -> Result<()> {
    let may_ask = !args.yes && !args.json && question::has_someone_to_ask();
    if args.undo {
        return undo::run(may_ask, args.json, context);
    }
    let (sources, lang) = (sources::find(&args.paths, context.lang), context.lang);
    let wanted = match &args.player[..] {
        [] if may_ask => players::ask(&sources, lang)?,
        [] => Some(Wanted::Unasked),
        names => Some(Wanted::named(names)),
    };
    let Some(wanted) = wanted else { return output::say(&[t!(lang, "import-called-off")]) };
    let mut run = Run {
        context,
        names: args.paths.iter().map(|path| sources::short_name(path)).collect(),
        wanted,
        bar: output::progress_bar(sources.len() as u64, true),
        begun: None,
        report: Report::default(),
        players: Players::default(),
    };
    let outcome = run.take_all(&sources);
    run.bar.finish_and_clear();
    run.print(args.json, outcome.is_ok())?;
    outcome?;
    if run.report.refused > 0 { Err(Exit::AlreadyReported.into()) } else { Ok(()) }
}

struct Run<'a> {
    context: &'a Context,
    /// Of the files and folders that were named.
    names: Vec<String>,
    wanted: Wanted,
    bar: ProgressBar,
    begun: Option<(Store, Import)>,
    report: Report,
    /// The names in the replays, whether or not their games were taken.
    players: Players,
}

impl Run<'_> {
    /// Fails only if the records do. A bad file is reported, and the rest go on.
    fn take_all(&mut self, sources: &[Source]) -> Result<()> {
        // Even an import that adds nothing is the one that an undo takes back. With no records there
        // is no earlier import to protect, and none are made for nothing.
        if Store::exists(&self.context.records_folder) {
            self.begin()?;
        }
        let (lang, mut backups_in_folders) = (self.context.lang, Vec::new());
        for batch in sources::read_in_batches(sources, lang, Source::contents) {
            let (files, mut replays) = (batch.len(), Vec::new());
            for (source, contents) in batch {
                match contents {
                    Ok(Contents::Replays(found)) => replays.extend(found),
                    Ok(Contents::Backup) => backup::merge(source, self)?,
                    Ok(Contents::BackupInFolder) => backups_in_folders.push(&source.name),
                    Err(error) => self.refuse(&error),
                }
            }
            self.add(replays)?;
            self.bar.inc(files as u64);
        }
        // Beside replays a backup is only worth a word. Alone, it is what the player meant to import.
        let is_all_there_was = self.report == Report::default();
        for name in backups_in_folders {
            self.warn(&files::failure(name, &t!(lang, "import-backup-in-folder")));
            self.report.refused += usize::from(is_all_there_was);
        }
        Ok(())
    }

    fn add(&mut self, mut replays: Vec<Replayed>) -> Result<()> {
        replays.iter().for_each(|replay| self.players.count(replay.player()));
        let others = replays.extract_if(.., |replay| !self.wanted.takes(&replay.player()));
        self.report.skipped += others.count();
        for batch in replays.chunks(BATCH_ITEMS) {
            self.store(|import| ImportReplays { import, replays: batch.to_vec() })?;
        }
        Ok(())
    }

    fn warn(&self, error: &anyhow::Error) {
        self.bar.suspend(|| output::warn(&error.to_string()));
    }

    fn refuse(&mut self, error: &anyhow::Error) {
        self.report.refused += 1;
        self.warn(error);
    }

    fn describe(&self) -> impl Fn(store::Error) -> anyhow::Error + use<'_> {
        |error| anyhow!(error.describe(&self.context.records_folder, self.context.lang))
    }

    fn begin(&mut self) -> Result<&(Store, Import)> {
        let begin = || {
            let (store, now_unix_ms) =
                (Store::create(&self.context.records_folder, WAIT)?, store::now_unix_ms());
            store.store_unsaved()?;
            store.tidy(now_unix_ms)?;
            let import = store.run(&BeginImport { names: self.names.clone(), now_unix_ms })?;
            Ok((store, import))
        };
        let begun = self.begun.take().map_or_else(begin, Ok).map_err(self.describe())?;
        Ok(self.begun.insert(begun))
    }

    /// Stores all of one batch or nothing, so that stopping leaves only whole games.
    fn store<O: Operation<Outcome = Report>>(
        &mut self,
        batch: impl FnOnce(Import) -> O,
    ) -> Result<()> {
        let (store, import) = self.begin()?;
        let stored = store.run(&batch(import.clone()));
        self.report += stored.map_err(self.describe())?;
        Ok(())
    }

    fn print(&self, json: bool, is_complete: bool) -> Result<()> {
        let (report, lang) = (&self.report, self.context.lang);
        if json {
            let &Report { imported, duplicates, refused, skipped, attempts, .. } = report;
            let (players, deleted, stay_deleted) =
                (&self.players.0, report.deleted, report.stay_deleted);
            let json = JsonReport {
                imported,
                duplicates,
                refused,
                skipped,
                attempts,
                players,
                deleted,
                stay_deleted,
            };
            let mut out = output::stdout();
            output::json_line(&mut out, &json)?;
            return Ok(out.flush()?);
        }
        let mut lines = match is_complete {
            true => records::import_report(report, lang),
            false => records::import_counts(report, lang),
        };
        if !matches!(self.wanted, Wanted::Chosen(_)) && !self.players.0.is_empty() {
            lines.push(t!(lang, "import-players"));
            let line = |(name, games)| format!("{games:>7}  {}", records::player(name, lang));
            lines.extend(self.players.by_games().into_iter().map(line));
        }
        if report.has_changed_records() {
            lines.push(match self.wanted {
                Wanted::Unasked if self.players.are_several() => t!(lang, "import-choose-player"),
                _ => t!(lang, "import-how-to-undo"),
            });
        }
        output::say(&lines)
    }
}
