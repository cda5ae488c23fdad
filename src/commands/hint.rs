//! `saolei hint`: the next move in a position, or the truth about one cell, and why.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use saolei_app::jobs::hint::{Advice, HintSummary};
use saolei_app::text::explain::{self, HintPage};
use saolei_app::text::typed::Coordinates;
use saolei_app::text::{Lang, names, t};
use saolei_core::{Cell, Tile, View};
use saolei_solver::hint::{Explanation, Hint};
use saolei_solver::{Effort, cancellable};

use super::{analyze, batch};
use crate::line::LineError;
use crate::output::{self, JsonHint};
use crate::{files, report};

/// A larger board would scroll the explanation out of sight, or wrap.
const LONGEST_SIDE_DRAWN: u16 = 40;

struct Answer {
    view: View,
    summary: HintSummary,
    /// The numbers that the text names.
    named: Vec<Cell>,
    /// For a cell that could be either.
    layouts: Vec<HintPage>,
}

pub fn run(
    positions: &[PathBuf],
    cell: Option<Coordinates>,
    effort: Effort,
    json: bool,
    lang: Lang,
) -> Result<()> {
    batch::each_file(positions, json, |path, out| {
        let Answer { view, summary, named, layouts } = match cell {
            Some(cell) => about_cell(path, cell, lang),
            None => next_move(path, effort, lang),
        }?;
        if json {
            return Ok(output::json_line(out, &JsonHint::from(summary))?);
        }
        if view.size().width().max(view.size().height()) <= LONGEST_SIDE_DRAWN {
            if !layouts.is_empty() {
                writeln!(out, "{}", t!(lang, "line-legend"))?;
                return Ok(report::position::print_pages(out, &view, &layouts)?);
            }
            draw(out, &view, summary.cell, &named, lang)?;
        }
        Ok(writeln!(out, "{}", summary.text)?)
    })
}

fn next_move(path: &Path, effort: Effort, lang: Lang) -> Result<Answer> {
    let ask =
        |view: &View| cancellable::easiest_hint(view, None, effort, &|| false).unwrap_or(Ok(None));
    let (view, hint) = analyze::solve(path, lang, ask)?;
    let hint = hint.ok_or_else(|| files::failure(path, &t!(lang, "nothing-to-open")))?;
    let named =
        if let Hint::Safe(proof) = &hint { explain::named_clues(proof, &view) } else { Vec::new() };
    Ok(Answer { summary: HintSummary::new(&hint, &view, lang), view, named, layouts: Vec::new() })
}

fn about_cell(path: &Path, at: Coordinates, lang: Lang) -> Result<Answer> {
    let ask = |view: &View| {
        let found = at.on(view.size()).and_then(|cell| cancellable::explain(view, cell, &|| false));
        found.unwrap_or(Ok(None))
    };
    let (view, explanation) = analyze::solve(path, lang, ask)?;
    let fail = |message: String| files::failure(path, &message);
    let cell =
        at.on(view.size()).ok_or_else(|| fail(LineError::OffBoard(view.size()).describe(lang)))?;
    let explanation =
        explanation.ok_or_else(|| fail(t!(lang, "already-open", cell = names::cell(cell))))?;
    let named = match &explanation {
        Explanation::Proved(proof) => explain::named_clues(proof, &view),
        Explanation::Unsettled { .. } => Vec::new(),
    };
    let Advice { mut pages, summary } = Advice::about(cell, explanation, &view, lang);
    pages.retain(|page| !page.layout.is_empty());
    Ok(Answer { view, summary, named, layouts: pages })
}

fn draw(out: &mut impl Write, view: &View, at: Cell, clues: &[Cell], lang: Lang) -> io::Result<()> {
    report::grid(out, view.size(), 3, |out, cell, pitch| {
        let label = match view.tile(cell) {
            _ if cell == at => ">@".into(),
            Some(Tile::Open(number)) if clues.contains(&cell) => format!(">{number}"),
            Some(Tile::Open(0)) => ".".into(),
            Some(Tile::Open(number)) => number.to_string(),
            Some(Tile::FLAG) => "F".into(),
            _ => "#".into(),
        };
        write!(out, "{label:>pitch$}")
    })?;
    writeln!(out, "{}\n", t!(lang, "move-legend"))
}
