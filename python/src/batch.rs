//! The chances of many positions.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use numpy::{PyReadonlyArray1, PyReadonlyArray3, PyReadwriteArray3, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use saolei_app::Cancelled;
use saolei_core::{Extent, Sides, Size};
use saolei_solver::partial::{self, Density};

use crate::analysis::{density_of, solved};
use crate::convert::no_such_board;
use crate::position::position_of;
use crate::work::{self, Halt};

/// A thread takes positions with about this many cells in all at a time.
const CELLS_AT_A_TIME: usize = 4096;

/// Fills `chances`, and returns how many positions were too wide to count. `first` is the index of
/// the first position in the caller's batch.
#[pyfunction]
pub fn probabilities(
    py: Python,
    cells: PyReadonlyArray3<i8>,
    totals: Option<PyReadonlyArray1<u32>>,
    density: Option<f64>,
    mut chances: PyReadwriteArray3<f64>,
    first: usize,
    threads: NonZeroUsize,
) -> PyResult<usize> {
    let size = Size::new(cells.shape()[2], cells.shape()[1]).map_err(no_such_board)?;
    let (density, cells) = (density_of(density)?, cells.as_slice()?);
    let totals = totals.as_ref().map(PyReadonlyArray1::as_slice).transpose()?;
    let (area, estimated) = (size.area(), AtomicUsize::new(0));
    let at_a_time = CELLS_AT_A_TIME.div_ceil(area);
    let parts = chances.as_slice_mut()?.chunks_mut(at_a_time * area).enumerate();
    work::for_each(
        py,
        threads,
        parts,
        || (),
        |(), (part, chances), cancelled| {
            for (index, chances) in (part * at_a_time..).zip(chances.chunks_exact_mut(area)) {
                let extent =
                    Extent::new(totals.map(|totals| totals[index] as usize), Some(Sides::NONE));
                let is_exact = fill(
                    chances,
                    (size, &cells[index * area..][..area], extent),
                    density,
                    cancelled,
                )
                .map_err(|halt| naming(halt, first + index))?;
                if !is_exact {
                    estimated.fetch_add(1, Ordering::Relaxed);
                }
            }
            Ok(())
        },
    )?;
    Ok(estimated.into_inner())
}

fn fill(
    chances: &mut [f64],
    (size, cells, extent): (Size, &[i8], Extent),
    density: Density,
    cancelled: Cancelled,
) -> Result<bool, Halt> {
    let position = position_of(size, cells, extent)?;
    let analysis = solved(partial::analyze(&position, density, cancelled), &position)?.analysis;
    chances.copy_from_slice(analysis.probabilities());
    Ok(analysis.is_exact())
}

fn naming(halt: Halt, index: usize) -> Halt {
    let Halt::Failed(error) = halt else { return halt };
    let cause = Python::attach(|py| error.value(py).to_string());
    PyValueError::new_err(format!("position {index}: {cause}")).into()
}
