//! Merging a backup file into the records.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::ProgressBar;
use saolei_app::text::{Lang, records};
use saolei_records::backup::{Item, MAX_LINE_BYTES, Reader};

use super::Run;
use crate::files;

/// This much of the file is stored together.
const BATCH_BYTES: usize = 2 << 20;

/// The file as UTF-8, even if an editor has given it a byte order mark.
pub fn open(path: &Path, lang: Lang) -> Result<impl Read + use<>> {
    let file = files::open(path, lang)?;
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file))
}

/// Reads the file twice, so that a damaged one changes nothing. Fails only if the records do.
pub fn merge(path: &Path, run: &mut Run) -> Result<()> {
    let (all_files, done_files) = (run.bar.length().unwrap_or(0), run.bar.position());
    run.bar.set_length(2 * path.metadata().map_or(0, |about| about.len()));
    run.bar.set_position(0);
    let (lang, bar, mut stored) = (run.context.lang, run.bar.clone(), Ok(()));
    let read = for_each_batch(path, lang, &bar, |_| true).and_then(|()| {
        for_each_batch(path, lang, &bar, |items| {
            stored = run.store(|import, report| import.merge(items, report));
            stored.is_ok()
        })
    });
    if let Err(error) = read {
        run.refuse(&error);
    }
    bar.set_length(all_files);
    bar.set_position(done_files);
    stored
}

/// Stops early if `take` returns false.
fn for_each_batch(
    path: &Path,
    lang: Lang,
    bar: &ProgressBar,
    mut take: impl FnMut(Vec<Item>) -> bool,
) -> Result<()> {
    let refuse = |problem| files::failure(path, &records::backup_problem(problem, lang));
    let (mut file, mut reader) = (BufReader::new(open(path, lang)?), Reader::default());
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
        if bytes >= BATCH_BYTES {
            bar.inc(std::mem::take(&mut bytes) as u64);
            if !take(std::mem::take(&mut items)) {
                return Ok(());
            }
        }
    }
}
