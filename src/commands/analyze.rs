//! `saolei analyze`: the chance of a mine in every closed cell.

use std::path::{Path, PathBuf};

use anyhow::Result;
use saolei_app::text::{Lang, explain};
use saolei_core::{Cell, View};
use saolei_solver::Conflict;
use serde::Serialize;

use super::batch;
use crate::files;
use crate::output::{self, JsonSpec, json_cell};
use crate::report::heat;

#[derive(Serialize)]
struct JsonAnalysis<'a> {
    #[serde(flatten)]
    spec: JsonSpec,
    exact: bool,
    probabilities: Vec<&'a [Option<f64>]>,
    safe_cells: Vec<[u16; 2]>,
    mine_cells: Vec<[u16; 2]>,
    wrong_flags: Vec<[u16; 2]>,
}

/// Reads a position and asks the solver about it. An impossible one is an error in the file.
pub fn solve<T>(
    path: &Path,
    lang: Lang,
    ask: impl FnOnce(&View) -> Result<T, Conflict>,
) -> Result<(View, T)> {
    let view = files::read(path, lang, |bytes, _| saolei_formats::read_position(bytes))?;
    match ask(&view) {
        Ok(answer) => Ok((view, answer)),
        Err(conflict) => Err(files::failure(path, &explain::conflict(&conflict, &view, lang))),
    }
}

pub fn run(positions: &[PathBuf], json: bool, lang: Lang) -> Result<()> {
    batch::each_file(positions, json, |path, out| {
        let (view, analysis) = solve(path, lang, saolei_solver::analyze)?;
        if !json {
            return Ok(heat::print(out, &view, &analysis, lang)?);
        }
        let list = |cells: &[Cell]| cells.iter().copied().map(json_cell).collect();
        let chances: Vec<_> = view.size().cells().map(|cell| analysis.probability(cell)).collect();
        let analysis = JsonAnalysis {
            spec: view.spec().into(),
            exact: analysis.is_exact(),
            probabilities: chances.chunks(view.size().width().into()).collect(),
            safe_cells: list(analysis.safe_cells()),
            mine_cells: list(analysis.mine_cells()),
            wrong_flags: heat::wrong_flags(&view, &analysis).map(json_cell).collect(),
        };
        Ok(output::json_line(out, &analysis)?)
    })
}
