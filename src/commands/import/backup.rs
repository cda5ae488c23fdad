//! Merging a backup file into the records.

use std::io::{BufRead, BufReader, Read};

use anyhow::Result;
use indicatif::ProgressBar;
use saolei_app::text::{Lang, records};
use saolei_records::backup::{Item, MAX_LINE_BYTES, Reader};
use saolei_records::changes::{BATCH_ITEMS, Merge};

use super::Run;
use super::sources::{self, Source};
use crate::{files, store};

/// This much of the file is stored together.
const BATCH_BYTES: usize = 2 << 20;

/// Reads the file twice, so that a damaged one changes nothing. Fails only if the records do.
pub fn merge(source: &Source, run: &mut Run) -> Result<()> {
    let (all_files, done_files) = (run.bar.length().unwrap_or(0), run.bar.position());
    run.bar.set_length(2 * source.bytes);
    run.bar.set_position(0);
    let (lang, bar, mut stored) = (run.context.lang, run.bar.clone(), Ok(()));
    let read = for_each_batch(source, lang, &bar, |_| true).and_then(|()| {
        for_each_batch(source, lang, &bar, |items| {
            stored = run.store(|import| Merge { import, items, now_unix_ms: store::now_unix_ms() });
            stored.is_ok()
        })
    });
    match read {
        Ok(()) => run.report.backups += 1,
        Err(error) => run.refuse(&error),
    }
    bar.set_length(all_files);
    bar.set_position(done_files);
    stored
}

/// Stops early if `take` returns false.
fn for_each_batch(
    source: &Source,
    lang: Lang,
    bar: &ProgressBar,
    mut take: impl FnMut(Vec<Item>) -> bool,
) -> Result<()> {
    let path = &source.name;
    let refuse = |problem| files::failure(path, &records::backup_problem(problem, lang));
    let (mut file, mut reader) =
        (BufReader::new(sources::as_text(source.open(lang)?)), Reader::default());
    let (mut line, mut items, mut bytes) = (Vec::new(), Vec::new(), 0);
    loop {
        line.clear();
        // One byte past the limit is enough for the reader to refuse the line.
        let mut limited = file.by_ref().take(MAX_LINE_BYTES as u64 + 1);
        bytes += limited.read_until(b'\n', &mut line).map_err(files::io_failure(path, lang))?;
        if line.is_empty() {
            reader.finish().map_err(refuse)?;
            take(items);
            return Ok(());
        }
        items.extend(reader.line(&String::from_utf8_lossy(&line)).map_err(refuse)?);
        if bytes >= BATCH_BYTES || items.len() >= BATCH_ITEMS {
            bar.inc(std::mem::take(&mut bytes) as u64);
            if !take(std::mem::take(&mut items)) {
                return Ok(());
            }
        }
    }
}
