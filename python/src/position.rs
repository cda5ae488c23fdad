//! Positions, to and from Python.

use numpy::{PyArray2, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use saolei_app::study::{Edited, FileError};
use saolei_app::text::{Lang, files, positions};
use saolei_core::{Cell, Extent, Position, Side, Sides, Size, Spec, Tile, View};
use saolei_formats::{Cause, Content};

use crate::convert::{
    Object, Pair, cell_on, from_zero, grid, invalid, no_such_board, pair, pairs, result,
};
use crate::work;

/// What an array has for a closed cell.
pub const CLOSED: i8 = -1;

/// The fields of the class `Position`.
#[derive(FromPyObject)]
pub struct Fields<'py> {
    cells: PyReadonlyArray2<'py, i8>,
    mines: Option<usize>,
    flags: Vec<Pair>,
    cut: Option<Vec<String>>,
    unsure: Vec<Pair>,
    notes: Vec<String>,
}

impl Fields<'_> {
    pub fn checked(self) -> PyResult<Edited> {
        let size =
            Size::new(self.cells.shape()[1], self.cells.shape()[0]).map_err(no_such_board)?;
        let cut = self.cut.map(|sides| {
            if sides.is_empty() { Ok(Sides::NONE) } else { sides_of(&sides.join(",")) }
        });
        let mut position =
            position_of(size, self.cells.as_slice()?, Extent::new(self.mines, cut.transpose()?))?;
        for flag in self.flags {
            let cell = cell_on(size, flag)?;
            if position.shown().tile(cell) == Some(Tile::BLANK) {
                position.set(cell, Tile::FLAG);
            }
        }
        let unsure =
            self.unsure.into_iter().map(|cell| cell_on(size, cell)).collect::<PyResult<_>>()?;
        Ok(Edited { unsure, assumed: self.notes, ..position.into() })
    }
}

fn sides_of(text: &str) -> PyResult<Sides> {
    let unknown =
        || format!("cut is all, none, or some of top, right, bottom and left, and not {text:?}");
    Sides::parse(text).ok_or_else(|| PyValueError::new_err(unknown()))
}

/// `cells` are in reading order, and Python has checked that each is from -1 to 8.
pub fn position_of(size: Size, cells: &[i8], extent: Extent) -> PyResult<Position> {
    let mines = if let Extent::Total(mines) = extent { mines } else { 0 };
    let tile = |&cell: &i8| u8::try_from(cell).map_or(Tile::BLANK, Tile::Open);
    let view =
        View::from_tiles(Spec::new(size, mines).map_err(no_such_board)?, cells.iter().map(tile));
    match extent {
        Extent::Total(_) => Ok(view.into()),
        _ => Position::from(view).with_extent(extent).map_err(no_such_board),
    }
}

pub fn code(tile: Tile) -> i8 {
    if let Tile::Open(number) = tile { number.cast_signed() } else { CLOSED }
}

fn cells<'py>(py: Python<'py>, view: &View) -> PyResult<Bound<'py, PyArray2<i8>>> {
    grid(py, view.size(), view.tiles().iter().copied().map(code).collect())
}

/// An unsure cell is closed in it, so that nothing can come to rest on its reading.
pub fn to_python<'py>(py: Python<'py>, edited: &Edited) -> PyResult<Object<'py>> {
    let position = edited.sure();
    let view = position.shown();
    let is_flag = |&cell: &Cell| view.tile(cell) == Some(Tile::FLAG);
    let flags = view.size().cells().filter(is_flag).take(view.flags());
    let sides = || position.cut().iter().map(Side::keyword).collect::<Vec<_>>();
    result!(
        py,
        Position {
            cells: cells(py, view)?,
            mines: position.mines(),
            flags: flags.map(pair).collect::<Vec<_>>(),
            cut: matches!(position.extent(), Extent::Cut(_)).then(sides),
            unsure: pairs(&edited.unsure),
            notes: &edited.assumed,
        }
    )
}

#[pyfunction]
pub fn read_position<'py>(py: Python<'py>, file: &[u8]) -> PyResult<Object<'py>> {
    let lang = Lang::English;
    let unreadable = |error| match error {
        FileError::Format(error) => match error.cause() {
            Cause::WrongContent { found: Content::Replay, .. } => {
                invalid("this is a replay, and no position: use review or read_replays")
            }
            _ => invalid(files::describe(&error, lang)),
        },
        FileError::Picture(problem) => invalid(problem),
    };
    let edited = work::run(py, |_| Ok(Edited::from_file(file, lang).map_err(unreadable)?))?;
    let notes = edited.remarks(lang).into_iter().chain(positions::unsure(&edited.unsure, lang));
    to_python(
        py,
        &Edited { assumed: notes.map(|note| from_zero(&note)).collect(), ..edited.clone() },
    )
}

/// The position with a total or the cut sides, where those are given.
#[pyfunction]
pub fn complete<'py>(
    py: Python<'py>,
    position: Fields,
    mines: Option<usize>,
    cut: Option<&str>,
) -> PyResult<Object<'py>> {
    let edited = position.checked()?;
    let given = edited.position.given(mines, cut.map(sides_of).transpose()?);
    let mut edited = edited.replaced(given.map_err(no_such_board)?);
    if mines.is_some() && edited.position.mines().is_none() {
        edited
            .assumed
            .push("The total is not used, since only a part of the board is shown.".into());
    }
    to_python(py, &edited)
}
