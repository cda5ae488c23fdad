//! `saolei backup`: all the records in one file.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow};
use saolei_app::text::t;
use saolei_records::backup::{Item, Writer};

use crate::context::Context;
use crate::output;
use crate::store::{self, Store};

pub fn run(file: &Path, force: bool, context: &Context) -> Result<()> {
    let Context { records_folder: folder, lang, .. } = context;
    let destination = context.destination(file, force)?;
    let is_stdout = destination.is_stdout();
    let mut draft = destination.create()?;
    let describe = |error: store::Error| anyhow!(error.describe(folder, *lang));
    let store = Store::open_to_read(folder).map_err(describe)?;
    let snapshot = store.as_ref().map(Store::snapshot).transpose().map_err(describe)?;

    let (mut writer, first_line) = Writer::new(snapshot.as_ref().map_or(&[], |all| &all.attempts));
    draft.write(first_line.as_bytes())?;
    if let Some(snapshot) = &snapshot {
        let bar = output::progress_bar(snapshot.games() as u64, true);
        for item in snapshot.items().map_err(describe)? {
            let item = item.map_err(describe)?;
            draft.write(writer.line(&item).as_bytes())?;
            bar.inc(matches!(item, Item::Game(_)).into());
        }
    }
    let (games, attempts) = writer.counts();
    draft.write(writer.last_line().as_bytes())?;
    draft.finish()?;
    let summary = t!(lang, "backup-written", games = games, attempts = attempts);
    if is_stdout {
        output::warn(&summary);
        return Ok(());
    }
    let mut out = output::stdout();
    writeln!(out, "{summary}")?;
    Ok(out.flush()?)
}
