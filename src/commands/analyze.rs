//! `saolei analyze`: the chance of a mine in every closed cell.

use anyhow::{Result, anyhow};
use saolei_app::text::{Lang, explain, positions, t};
use saolei_core::{Cell, Position};
use saolei_solver::Conflict;
use saolei_solver::partial::{self, Assessment, Density};
use serde::Serialize;

use super::stream::{self, Answer};
use crate::cli::PositionsArgs;
use crate::output::{self, JsonExtent, json_cell};
use crate::report::heat;

#[derive(Serialize)]
struct JsonAnalysis<'a> {
    #[serde(flatten)]
    extent: JsonExtent,
    exact: bool,
    probabilities: Vec<&'a [Option<f64>]>,
    safe_cells: Vec<[u16; 2]>,
    mine_cells: Vec<[u16; 2]>,
    wrong_flags: Vec<[u16; 2]>,
    if_whole: Vec<[u16; 2]>,
}

/// The solver's answer, where nothing cancels it. An impossible position is an error.
pub fn solved<T>(
    answer: Option<Result<T, Conflict>>,
    position: &Position,
    lang: Lang,
) -> Result<T> {
    let answer = answer.ok_or_else(|| anyhow!("the solver was cancelled"))?;
    answer.map_err(|conflict| anyhow!(explain::conflict(&conflict, position, lang)))
}

/// What the findings rest on, and how to say more.
pub fn remarks(
    position: &Position,
    found: &Assessment,
    density: Density,
    lang: Lang,
) -> Vec<String> {
    let mut remarks = positions::conditions(position, found, density, lang);
    remarks.extend((!found.if_whole.is_empty()).then(|| t!(lang, "position-taken-as-whole")));
    remarks.extend(
        positions::total_would_tell(position, found).then(|| t!(lang, "position-give-total")),
    );
    remarks
}

pub fn run(args: &PositionsArgs, lang: Lang) -> Result<()> {
    let density = args.given.density.unwrap_or_default();
    stream::each_position(args, lang, |position, _| {
        let found = solved(partial::analyze(position, density, &|| false), position, lang)?;
        let mut answer =
            Answer { remarks: remarks(position, &found, density, lang), ..Answer::default() };
        let (view, analysis) = (position.shown(), &found.analysis);
        if !args.json {
            heat::print(&mut answer.text, view, &found, lang)?;
            return Ok(answer);
        }
        let list = |cells: &[Cell]| cells.iter().copied().map(json_cell).collect();
        let chances: Vec<_> = view.size().cells().map(|cell| analysis.probability(cell)).collect();
        let json = JsonAnalysis {
            extent: position.into(),
            exact: analysis.is_exact() && position.mines().is_some(),
            probabilities: chances.chunks(view.size().width().into()).collect(),
            safe_cells: list(analysis.safe_cells()),
            mine_cells: list(analysis.mine_cells()),
            wrong_flags: heat::wrong_flags(view, analysis).map(json_cell).collect(),
            if_whole: list(&found.if_whole),
        };
        output::json_line(&mut answer.text, &json)?;
        Ok(answer)
    })
}
