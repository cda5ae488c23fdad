//! `saolei import`: adding replays and backups to the records, and taking them out again.

mod backup;
mod sources;

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use rayon::prelude::*;
use saolei_app::text::typed::normalise;
use saolei_app::text::{records, t};
use saolei_records::import::Report;
use saolei_records::portable::PortableGame;
use serde::Serialize;

use self::sources::{Contents, Source};
use crate::cli::ImportArgs;
use crate::context::Context;
use crate::output::{self, Exit};
use crate::store::{self, Import, Store};

/// So many files, or so many bytes, are read at once and then stored together. A game in another
/// window waits for the database only that long.
const BATCH_FILES: usize = 64;
const BATCH_BYTES: u64 = 8 << 20;

#[derive(Serialize)]
struct JsonReport<'a> {
    imported: usize,
    duplicates: usize,
    refused: usize,
    skipped: usize,
    attempts: usize,
    players: &'a BTreeMap<String, usize>,
}

pub fn run(args: &ImportArgs, context: &Context) -> Result<()> {
    if args.undo {
        return undo(args.json, context);
    }
    let sources = sources::find(&args.paths, context.lang);
    let mut run = Run {
        context,
        players: args.player.iter().map(|name| normalise(name)).collect(),
        bar: output::progress_bar(sources.len() as u64, true),
        import: None,
        report: Report::default(),
    };
    let outcome = batches(&sources).try_for_each(|batch| run.take(batch));
    run.bar.finish_and_clear();
    print(&run.report, args, context)?;
    outcome?;
    if run.report.refused > 0 { Err(Exit::AlreadyReported.into()) } else { Ok(()) }
}

fn batches(mut rest: &[Source]) -> impl Iterator<Item = &[Source]> {
    std::iter::from_fn(move || {
        let mut bytes = 0;
        let fits = |source: &&Source| {
            let has_room = bytes < BATCH_BYTES;
            bytes += source.bytes;
            has_room
        };
        let count = rest.iter().take(BATCH_FILES).take_while(fits).count();
        rest.split_off(..count).filter(|batch| !batch.is_empty())
    })
}

struct Run<'a> {
    context: &'a Context,
    /// The names to take, normalised. If there are none, every game is taken.
    players: Vec<String>,
    bar: ProgressBar,
    /// Begun by the first thing to store, so that a run with nothing to add leaves no trace.
    import: Option<Import>,
    report: Report,
}

impl Run<'_> {
    /// Fails only if the records do. A bad file is reported, and the rest go on.
    fn take(&mut self, batch: &[Source]) -> Result<()> {
        let lang = self.context.lang;
        let read: Vec<_> = batch.par_iter().map(|source| source.read(lang)).collect();
        let mut games = Vec::new();
        for (source, contents) in batch.iter().zip(read) {
            match contents {
                Ok(Contents::Games(found)) => games.extend(found),
                Ok(Contents::Backup) => backup::merge(&source.path, self)?,
                Err(error) => self.refuse(&error),
            }
        }
        let (wanted, others): (Vec<_>, Vec<_>) = games.into_iter().partition(|g| self.wants(g));
        others.iter().for_each(|game| self.report.count_replay(game, None));
        if !wanted.is_empty() {
            self.store(|import, report| import.add_replays(&wanted, report))?;
        }
        self.bar.inc(batch.len() as u64);
        Ok(())
    }

    fn wants(&self, game: &PortableGame) -> bool {
        let name = game.imported_name.as_deref().unwrap_or_default();
        self.players.is_empty() || self.players.contains(&normalise(name))
    }

    fn refuse(&mut self, error: &anyhow::Error) {
        self.report.refused += 1;
        self.bar.suspend(|| output::warn(&error.to_string()));
    }

    fn store(
        &mut self,
        write: impl FnOnce(&Import, &mut Report) -> Result<(), store::Error>,
    ) -> Result<()> {
        let Context { records_folder: folder, lang, .. } = self.context;
        let describe = |error: store::Error| anyhow!(error.describe(folder, *lang));
        let begin = || Import::begin(folder, jiff::Timestamp::now().as_millisecond());
        let import = self.import.take().map_or_else(begin, Ok).map_err(describe)?;
        write(self.import.insert(import), &mut self.report).map_err(describe)
    }
}

fn print(report: &Report, args: &ImportArgs, context: &Context) -> Result<()> {
    let (mut out, lang) = (output::stdout(), context.lang);
    let &Report { imported, duplicates, refused, skipped, attempts, ref players, .. } = report;
    if args.json {
        let json = JsonReport { imported, duplicates, refused, skipped, attempts, players };
        output::json_line(&mut out, &json)?;
        return Ok(out.flush()?);
    }
    let mut lines = records::import_report(report, lang);
    lines.extend(records::players(report, lang));
    if imported + attempts > 0 {
        lines.push(match players.len() > 1 && args.player.is_empty() {
            true => t!(lang, "import-choose-player"),
            false => t!(lang, "import-how-to-undo"),
        });
    }
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    Ok(out.flush()?)
}

fn undo(json: bool, context: &Context) -> Result<()> {
    let undone = context.change(Store::undo_import)?;
    let store::Undone { games, attempts } =
        undone.ok_or_else(|| anyhow!(t!(context.lang, "import-nothing-to-undo")))?;
    let mut out = output::stdout();
    match json {
        true => {
            let counts = serde_json::json!({ "removed": games, "attempts": attempts });
            output::json_line(&mut out, &counts)?;
        }
        false => writeln!(out, "{}", records::undone(games, attempts, context.lang))?,
    }
    Ok(out.flush()?)
}
