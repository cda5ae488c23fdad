//! `saolei hint`: the next move in a position, or the truth about one cell, and why.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use saolei_app::jobs::hint::Advice;
use saolei_app::jobs::study;
use saolei_app::text::typed::Coordinates;
use saolei_app::text::{Lang, explain, names, t};
use saolei_core::{Cell, Position, Tile, View};
use saolei_solver::Effort;
use saolei_solver::hint::{Explanation, Hint};
use saolei_solver::partial::{self, Density};

use super::analyze::{self, solved};
use super::stream::{self, Answer};
use crate::cli::PositionsArgs;
use crate::line::LineError;
use crate::output::{self, JsonHint};
use crate::report;

/// A larger board would scroll the explanation out of sight, or wrap.
const LONGEST_SIDE_DRAWN: u16 = 40;

struct Found {
    advice: Advice,
    /// The numbers that the text names.
    named: Vec<Cell>,
    if_whole: bool,
}

#[derive(serde::Serialize)]
struct JsonAnswer {
    #[serde(flatten)]
    hint: JsonHint,
    if_whole: bool,
}

pub fn run(
    args: &PositionsArgs,
    cell: Option<Coordinates>,
    effort: Effort,
    lang: Lang,
) -> Result<()> {
    let density = args.given.density.unwrap_or_default();
    stream::each_position(args, lang, |position, unsure| {
        let Found { advice: Advice { mut pages, summary }, named, if_whole } = match cell {
            Some(cell) => about_cell(position, cell, density, lang),
            None => next_move(position, unsure, density, effort, lang),
        }?;
        let (mut answer, view) = (Answer::default(), position.shown());
        if position.mines().is_none() && args.stream.is_none() {
            let found = solved(partial::analyze(position, density, &|| false), position, lang)?;
            answer.remarks = analyze::remarks(position, &found, density, lang);
        }
        let out = &mut answer.text;
        let is_drawn = view.size().width().max(view.size().height()) <= LONGEST_SIDE_DRAWN;
        pages.retain(|page| !page.layout.is_empty());
        if args.json {
            output::json_line(out, &JsonAnswer { hint: summary.into(), if_whole })?;
        } else if is_drawn && pages.len() > 1 {
            writeln!(out, "{}", t!(lang, "layouts-legend"))?;
            report::position::print_pages(
                out,
                (view, None),
                &pages,
                report::position::FOR_ANALYSIS,
            )?;
        } else {
            if is_drawn {
                draw(out, view, summary.cell, &named, lang)?;
            }
            writeln!(out, "{}", summary.text)?;
        }
        Ok(answer)
    })
}

fn next_move(
    position: &Position,
    unsure: &[Cell],
    density: Density,
    effort: Effort,
    lang: Lang,
) -> Result<Found> {
    let hint =
        solved(study::next_move(position, unsure, density, effort, &|| false), position, lang)?;
    let hint = hint.ok_or_else(|| anyhow!(t!(lang, "nothing-to-open")))?;
    let named = match &hint.found {
        Hint::Safe(proof) => explain::named_clues(proof, position.shown()),
        Hint::Guess(_) => Vec::new(),
    };
    Ok(Found { advice: study::advise(&hint, position, lang), named, if_whole: hint.if_whole })
}

fn about_cell(position: &Position, at: Coordinates, density: Density, lang: Lang) -> Result<Found> {
    let size = position.size();
    let cell = at.on(size).ok_or_else(|| anyhow!(LineError::OffBoard(size).describe(lang)))?;
    let explanation = solved(partial::explain(position, cell, density, &|| false), position, lang)?;
    let explanation =
        explanation.ok_or_else(|| anyhow!(t!(lang, "already-open", cell = names::cell(cell))))?;
    let named = match &explanation.found {
        Explanation::Proved(proof) => explain::named_clues(proof, position.shown()),
        Explanation::Unsettled { .. } => Vec::new(),
    };
    let if_whole = explanation.if_whole;
    Ok(Found { advice: study::answer(cell, explanation, position, lang), named, if_whole })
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
