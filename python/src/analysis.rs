//! The chances of one position.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use saolei_app::text::{Lang, explain, numbers, positions};
use saolei_core::Position;
use saolei_solver::Conflict;
use saolei_solver::partial::{self, Density};

use crate::convert::{Object, grid, invalid, pairs, result};
use crate::position::Fields;
use crate::work::{self, Halt, finished};

pub fn density_of(chance: Option<f64>) -> PyResult<Density> {
    let Some(chance) = chance else { return Ok(Density::default()) };
    let out_of_range = || format!("density lies between 0 and 1, and {chance} does not");
    Density::new(chance).ok_or_else(|| PyValueError::new_err(out_of_range()))
}

/// The solver's answer. An impossible position is an error.
pub fn solved<T>(answer: Option<Result<T, Conflict>>, position: &Position) -> Result<T, Halt> {
    let impossible = |conflict| invalid(explain::conflict(&conflict, position, Lang::English));
    Ok(finished(answer)?.map_err(impossible)?)
}

#[pyfunction]
pub fn analyze<'py>(
    py: Python<'py>,
    position: Object<'py>,
    density: Option<f64>,
) -> PyResult<Object<'py>> {
    let edited = position.extract::<Fields>()?.checked()?;
    let (sure, density) = (edited.sure(), density_of(density)?);
    let found =
        work::run(py, |cancelled| solved(partial::analyze(&sure, density, cancelled), &sure))?;
    let (analysis, mut notes) = (&found.analysis, edited.assumed);
    notes.extend(positions::conditions(&sure, &found, density, Lang::English));
    if !found.if_whole.is_empty() {
        notes.push(
            "The cells in if_whole are settled only if the edges are the board's own.".into(),
        );
    }
    result!(
        py,
        Analysis {
            position: position,
            probabilities: grid(py, sure.size(), analysis.probabilities().to_vec())?,
            safe_cells: pairs(analysis.safe_cells()),
            mine_cells: pairs(analysis.mine_cells()),
            exact: analysis.is_exact() && sure.mines().is_some(),
            if_whole: pairs(&found.if_whole),
            notes: notes,
        }
    )
}

#[pyfunction]
pub fn chance_label(chance: f64) -> String {
    numbers::cell_chance(chance)
}
