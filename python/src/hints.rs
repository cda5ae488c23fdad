//! Hints with their proofs, and the best guess.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use saolei_app::jobs::study;
use saolei_app::text::{Lang, explain, names, t};
use saolei_core::{Layout, Position};
use saolei_solver::hint::{Explanation, Hint, Proof};
use saolei_solver::{cancellable, partial};

use crate::analysis::{density_of, solved};
use crate::convert::{
    Object, Pair, cell_on, from_zero, grid, invalid, keyword, pair, pairs, result,
};
use crate::position::Fields;
use crate::work;

#[pyfunction]
pub fn hint<'py>(
    py: Python<'py>,
    position: Object<'py>,
    cell: Option<Pair>,
    effort: &str,
    density: Option<f64>,
    lang: &str,
) -> PyResult<Object<'py>> {
    let edited = position.extract::<Fields>()?.checked()?;
    let (sure, density) = (edited.sure(), density_of(density)?);
    let (effort, lang) = (keyword("effort", effort)?, keyword("lang", lang)?);
    let cell = cell.map(|cell| cell_on(sure.size(), cell)).transpose()?;
    let (summary, proof, if_whole) = work::run(py, |cancelled| match cell {
        Some(cell) => {
            let found = solved(partial::explain(&sure, cell, density, cancelled), &sure)?;
            let is_open = || invalid(t!(Lang::English, "already-open", cell = names::cell(cell)));
            let found = found.ok_or_else(is_open)?;
            let summary = study::answer(cell, found.clone(), &sure, lang).summary;
            let proof =
                if let Explanation::Proved(proof) = found.found { Some(proof) } else { None };
            Ok((summary, proof, found.if_whole))
        }
        None => {
            let found = study::next_move(&sure, &edited.unsure, density, effort, cancelled);
            let found = solved(found, &sure)?
                .ok_or_else(|| invalid(t!(Lang::English, "nothing-to-open")))?;
            let summary = study::advise(&found, &sure, lang).summary;
            let proof = if let Hint::Safe(proof) = found.found { Some(proof) } else { None };
            Ok((summary, proof, found.if_whole))
        }
    })?;
    let bitmap = |layout: &Layout| grid(py, layout.size(), layout.bitmap().to_vec());
    let examples = match &summary.examples {
        Some([mined, clear]) => Some((bitmap(mined)?, bitmap(clear)?)),
        None => None,
    };
    result!(
        py,
        Hint {
            position: position,
            cell: pair(summary.cell),
            safe: summary.safe,
            text: from_zero(&summary.text),
            mine_probability: summary.mine_probability,
            exact: summary.exact,
            win_probability: summary.win_probability,
            technique: summary.technique,
            clues: pairs(&summary.clues),
            uses_mine_count: summary.uses_mine_count,
            steps: proof
                .map(|proof| steps(py, &proof, &sure, lang))
                .transpose()?
                .unwrap_or_default(),
            examples: examples,
            if_whole: if_whole,
        }
    )
}

fn steps<'py>(
    py: Python<'py>,
    proof: &Proof,
    position: &Position,
    lang: Lang,
) -> PyResult<Vec<Object<'py>>> {
    let steps = proof.steps().iter().enumerate().map(|(index, step)| {
        result!(
            py,
            Step {
                text: from_zero(&explain::step_text(proof, index, position.shown(), lang)),
                technique: step.technique.keyword(),
                clues: step.rule.clues().iter().map(|clue| pair(clue.cell)).collect::<Vec<_>>(),
                safe_cells: pairs(&step.safe),
                mine_cells: pairs(&step.mines),
                depth: step.depth,
            }
        )
    });
    steps.collect()
}

#[pyfunction]
pub fn best_guess<'py>(
    py: Python<'py>,
    position: Object<'py>,
    effort: &str,
) -> PyResult<Option<Object<'py>>> {
    let (sure, effort) =
        (position.extract::<Fields>()?.checked()?.sure(), keyword("effort", effort)?);
    let no_total = || {
        PyValueError::new_err("the best guess needs a whole board and its mines; hint() does not")
    };
    let view = sure.whole().ok_or_else(no_total)?;
    let guess =
        work::run(py, |cancelled| solved(cancellable::best_guess(view, effort, cancelled), &sure))?;
    let Some(guess) = guess else { return Ok(None) };
    result!(
        py,
        Guess {
            position: position,
            cell: pair(guess.cell),
            mine_probability: guess.mine_probability,
            exact: guess.exact,
            win_probability: guess.win_probability,
            reason: guess.reason.keyword(),
        }
    )
    .map(Some)
}
