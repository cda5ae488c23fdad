//! `saolei generate`: prints boards.

use std::io::Write;

use anyhow::Result;
use saolei_app::setup::BoardSource;
use saolei_app::text::t;
use saolei_formats::Format;
use saolei_records::{Difficulty, Rules};
use serde::Serialize;

use super::{batch, deals};
use crate::cli::GenerateArgs;
use crate::context::Context;
use crate::files::{self, Output};
use crate::output::{self, Exit, JsonSpec, json_cell};

#[derive(Serialize)]
struct JsonBoard<'a> {
    #[serde(flatten)]
    spec: JsonSpec,
    seed: Option<u64>,
    start: Option<[u16; 2]>,
    rows: Vec<&'a str>,
    bbbv: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
}

pub fn run(args: &GenerateArgs, context: &Context) -> Result<()> {
    let lang = context.lang;
    let setup = args.game.setup(Rules::default(), lang)?;
    let count = args.count.unwrap_or(1);
    let file = args.output.as_ref().filter(|path| path.as_os_str() != "-");
    let format = file.and_then(|path| Format::from_extension(files::extension(path)?));
    if format.is_some_and(|format| format != Format::Board) {
        return Err(Exit::Usage(t!(lang, "generate-only-text")).into());
    }
    let mut draft = file.map(|path| context.destination(path, args.force)?.create()).transpose()?;
    batch::use_threads(args.threads)?;

    let mut out = output::stdout();
    // Boards scrolling past are progress enough, and would tear a bar.
    let bar = output::progress_bar(count, count > 1 && (draft.is_some() || !output::is_terminal()));
    let first_seed = deals::first_seed(&setup);
    let boards = deals::run_of(setup, first_seed, count);
    batch::in_order(
        boards,
        || (),
        |(), source| render(source, args.json, context),
        |board| {
            let separator: &[u8] = if args.json || bar.position() == 0 { b"" } else { b"---\n" };
            for bytes in [separator, &board?] {
                match &mut draft {
                    Some(draft) => draft.write(bytes)?,
                    None => out.write_all(bytes)?,
                }
            }
            bar.inc(1);
            Ok(true)
        },
    )?;
    out.flush()?;
    draft.map_or(Ok(()), Output::finish)
}

fn render(source: BoardSource, json: bool, context: &Context) -> Result<Vec<u8>> {
    let (seed, start) = (source.seed(), source.start());
    let difficulty =
        if let BoardSource::Seeded(deal) = &source { deal.rules.difficulty() } else { None };
    let layout = deals::layout(source, true, &|| false, context)?;
    if !json {
        return Ok(saolei_formats::board_text(&layout, start).into_bytes());
    }
    let text = saolei_formats::board_text(&layout, None);
    let board = JsonBoard {
        spec: layout.spec().into(),
        seed,
        start: start.map(json_cell),
        rows: text.lines().collect(),
        bbbv: layout.measures().bbbv,
        difficulty,
    };
    let mut line = Vec::new();
    output::json_line(&mut line, &board)?;
    Ok(line)
}
