//! Serving `analyze` and `hint` their positions: from files, or from a stream of JSON lines.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;

use anyhow::Result;
use saolei_app::study::Edited;
use saolei_app::text::{Lang, t};
use saolei_core::{Cell, Position, Sides};
use saolei_formats::MAX_FILE_BYTES;
use saolei_records::printable;
use serde::Deserialize;

use super::{batch, position};
use crate::cli::{PositionOptions, PositionsArgs};
use crate::files;
use crate::output::{self, Exit};

/// What a command prints for one position.
#[derive(Default)]
pub struct Answer {
    pub text: Vec<u8>,
    /// For standard error.
    pub remarks: Vec<String>,
}

/// A line of a stream. It may have other keys, so what `read` and `text` print will do.
#[derive(Deserialize)]
struct Request {
    rows: Vec<String>,
    mines: Option<usize>,
    #[serde(default)]
    cut: Vec<String>,
    #[serde(default)]
    unsure: Vec<[u16; 2]>,
}

/// Prints what `serve` gives for each position and its unsure cells, which are closed in it.
/// Its error is a problem with that position, in words.
pub fn each_position(
    args: &PositionsArgs,
    lang: Lang,
    serve: impl Fn(&Position, &[Cell]) -> Result<Answer> + Sync,
) -> Result<()> {
    if let Some(stream) = &args.stream {
        return each_line(stream, args.given, lang, serve);
    }
    batch::each_file(&args.positions, args.json, |path, out| {
        let edited = position::load(path, args.given, lang)?;
        let name = if args.positions.len() > 1 { files::name(path) + ": " } else { String::new() };
        let say = |remarks: Vec<String>| {
            remarks.iter().for_each(|it| output::warn(&format!("{name}{it}")))
        };
        say(position::remarks(&edited, lang));
        let answer = serve(&edited.sure(), &edited.unsure)
            .map_err(|error| files::failure(path, &error.to_string()))?;
        say(answer.remarks);
        Ok(out.write_all(&answer.text)?)
    })
}

fn each_line(
    path: &Path,
    given: PositionOptions,
    lang: Lang,
    serve: impl Fn(&Position, &[Cell]) -> Result<Answer>,
) -> Result<()> {
    let (mut input, mut out) = (BufReader::new(files::open(path, lang)?), output::stdout());
    let (mut line, mut all_served) = (Vec::new(), true);
    let failure = || files::io_failure(path, lang);
    while input
        .by_ref()
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_until(b'\n', &mut line)
        .map_err(failure())?
        > 0
    {
        let position = if line.len() > MAX_FILE_BYTES {
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n').map_err(failure())?;
            }
            Err(t!(lang, "position-long-line", limit = MAX_FILE_BYTES >> 20))
        } else {
            parse(&line, given, lang)
        };
        match position
            .and_then(|it| serve(&it.sure(), &it.unsure).map_err(|error| error.to_string()))
        {
            _ if line.trim_ascii().is_empty() => {}
            Ok(answer) => out.write_all(&answer.text)?,
            Err(error) => {
                output::json_line(&mut out, &serde_json::json!({ "error": error }))?;
                all_served = false;
            }
        }
        out.flush()?;
        line.clear();
    }
    if all_served { Ok(()) } else { Err(Exit::AlreadyReported.into()) }
}

fn parse(line: &[u8], given: PositionOptions, lang: Lang) -> Result<Edited, String> {
    let bad_line = |cause: String| t!(lang, "position-bad-line", cause = printable(&cause));
    let Request { rows, mines, cut, unsure } =
        serde_json::from_str(&encoding_rs::UTF_8.decode(line).0)
            .map_err(|error| bad_line(error.to_string()))?;
    let cut = (!cut.is_empty())
        .then(|| Sides::parse(&cut.join(",")).ok_or_else(|| bad_line("cut".into())));
    // With its size above it, no row can be taken for a title or for labels.
    let width = rows.first().map_or(0, |row| row.chars().filter(|it| !it.is_whitespace()).count());
    let text = format!("{width}x{}\n{}", rows.len(), rows.join("\n"));
    let found = saolei_formats::find_position(text.as_bytes());
    let position =
        found.map_err(|error| saolei_app::text::files::problem(error.cause(), lang))?.position;
    let unsure =
        unsure.iter().map(|[row, column]| Cell::new(row.wrapping_sub(1), column.wrapping_sub(1)));
    let given = PositionOptions {
        mines: given.mines.or(mines),
        cut: given.cut.or(cut.transpose()?),
        ..given
    };
    Ok(Edited {
        unsure: unsure.collect(),
        ..position::with_options(&position, given, lang)?.into()
    })
}
