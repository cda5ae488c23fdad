//! `saolei backup`: all the records in one file.

use std::path::Path;

use anyhow::{Result, anyhow};
use saolei_app::text::t;
use saolei_records::backup::{Beginning, Writer};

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

    let contents = snapshot.as_ref().map(|all| all.contents()).transpose().map_err(describe)?;
    let contents = contents.unwrap_or_default();
    let (attempts, mut written) = (contents.attempts.len(), 0);
    let Beginning { mut writer, text, games } = Writer::begin(contents);
    let (all_games, bar) = (games.len(), output::progress_bar(games.len() as u64, true));
    draft.write(text.as_bytes())?;
    for (snapshot, game) in snapshot.iter().cycle().zip(games) {
        if let Some(game) = snapshot.game(game).map_err(describe)? {
            draft.write(writer.game(game).as_bytes())?;
            written += 1;
        }
        bar.inc(1);
    }
    draft.write(writer.finish().as_bytes())?;
    draft.finish()?;
    bar.finish_and_clear();

    if written < all_games {
        output::warn(&t!(lang, "backup-left-out", games = all_games - written));
    }
    let summary = t!(lang, "backup-written", games = written, attempts = attempts);
    if is_stdout {
        output::warn(&summary);
        return Ok(());
    }
    output::say(&[summary])
}
