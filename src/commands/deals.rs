//! The boards of a run, for `generate` and `autoplay`.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Result, anyhow};
use saolei_app::Cancelled;
use saolei_app::setup::{BoardSource, Setup, Source};
use saolei_app::text::{Lang, names, t};
use saolei_core::{Cell, Layout, Size};
use saolei_records::Daily;
use serde::Deserialize;

use crate::context::{self, Context};
use crate::files;

/// Deals the board, which is the slow part of a run. If it `is_shown` and might be a daily board,
/// it is remembered as seen.
pub fn layout(
    source: BoardSource,
    is_shown: bool,
    stop: Cancelled,
    context: &Context,
) -> Result<Layout> {
    let is_seen = is_shown && source.could_be_daily();
    let layout = match source {
        BoardSource::Given { layout, .. } => layout,
        BoardSource::Seeded(deal) => deal
            .run(stop)
            .map_err(|refusal| anyhow!(refusal.describe(deal.rules.spec, context.lang)))?,
    };
    if is_seen && Daily::could_be(&layout) {
        context.remember_seen(&layout);
    }
    Ok(layout)
}

/// The seed of a run's first board, unless the run is of one given board.
pub fn first_seed(setup: &Setup) -> Option<u64> {
    match setup.source {
        Source::Board(_) => None,
        _ => Some(setup.seed().unwrap_or_else(context::invent_seed)),
    }
}

/// `count` boards: those of the seeds from `first_seed` on, or the given one each time.
pub fn run_of(
    setup: Setup,
    first_seed: Option<u64>,
    count: u64,
) -> impl Iterator<Item = BoardSource> {
    (0..count).map(move |number| match &setup.source {
        Source::Board(layout) => BoardSource::Given { layout: layout.clone(), start: setup.start },
        _ => BoardSource::Seeded(setup.deal(first_seed.unwrap_or(0).wrapping_add(number))),
    })
}

/// The boards in a file of JSON lines, read as they are needed.
pub fn from_file(
    path: &Path,
    lang: Lang,
) -> Result<impl Iterator<Item = Result<BoardSource>> + use<>> {
    let text = encoding_rs_io::DecodeReaderBytes::new(files::open(path, lang)?);
    let (mut reader, path, mut number) = (BufReader::new(text), path.to_owned(), 0);
    Ok(std::iter::from_fn(move || {
        let mut line = Vec::new();
        let limit = saolei_formats::MAX_FILE_BYTES as u64;
        let parsed = loop {
            number += 1;
            line.clear();
            match reader.by_ref().take(limit + 1).read_until(b'\n', &mut line) {
                Ok(0) => return None,
                Ok(length) if length as u64 > limit => break Err(t!(lang, "boards-line-too-long")),
                Ok(_) if line.trim_ascii().is_empty() => {}
                Ok(_) => break parse(&line, lang),
                Err(error) => break Err(files::cause(&error, lang)),
            }
        };
        let at_line = |cause: String| {
            files::failure(&path, &t!(lang, "boards-at-line", line = number, cause = cause))
        };
        Some(parsed.map_err(at_line))
    }))
}

fn parse(line: &[u8], lang: Lang) -> Result<BoardSource, String> {
    #[derive(Deserialize)]
    struct Board {
        rows: Vec<String>,
        start: Option<[u16; 2]>,
    }
    let Board { rows, start } =
        serde_json::from_slice(line).map_err(|_| t!(lang, "boards-not-json"))?;
    let width = rows.first().map_or(0, String::len);
    if !rows.iter().all(|row| row.len() == width && row.bytes().all(|c| b"*.".contains(&c))) {
        return Err(t!(lang, "boards-bad-rows"));
    }
    let is_mine =
        |cell: Cell| rows[usize::from(cell.row)].as_bytes()[usize::from(cell.column)] == b'*';
    let layout = Size::new(width, rows.len())
        .and_then(|size| Layout::from_fn(size, is_mine))
        .map_err(|error| names::spec_error(&error, lang))?;
    let start = start.map(|[row, column]| Cell::new(row.wrapping_sub(1), column.wrapping_sub(1)));
    if start.is_some_and(|cell| !layout.size().contains(cell)) {
        return Err(t!(lang, "start-off-board", rows = rows.len(), columns = width));
    }
    Ok(BoardSource::Given { layout, start })
}
