//! Cells, words, arrays and results, as Python has them.

use numpy::{Element, PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use saolei_app::text::{Lang, names};
use saolei_core::{Cell, Size, SpecError};
use saolei_records::keyword::Keyword;

/// Any Python object. The stub says which class each function returns.
pub type Object<'py> = Bound<'py, PyAny>;

/// A row and a column from 0. Beyond a cut side they can be -1.
pub type Pair = (i64, i64);

/// Makes an instance of a class in `saolei/_results.py`.
macro_rules! result {
    ($py:expr, $class:ident { $($field:ident: $value:expr),* $(,)? }) => {{
        let fields = pyo3::types::PyDict::new($py);
        $(fields.set_item(pyo3::intern!($py, stringify!($field)), $value)?;)*
        static CLASS: pyo3::sync::PyOnceLock<Py<PyAny>> = pyo3::sync::PyOnceLock::new();
        CLASS.import($py, "saolei._results", stringify!($class))?.call((), Some(&fields))
    }};
}
pub(crate) use result;

pub fn pair(cell: Cell) -> Pair {
    (cell.row.cast_signed().into(), cell.column.cast_signed().into())
}

pub fn pairs(cells: &[Cell]) -> Vec<Pair> {
    cells.iter().copied().map(pair).collect()
}

pub fn cell_on(size: Size, (row, column): Pair) -> PyResult<Cell> {
    let cell = row.try_into().ok().zip(column.try_into().ok()).map(|(r, c)| Cell::new(r, c));
    cell.filter(|&cell| size.contains(cell)).ok_or_else(|| {
        let (rows, columns) = (size.height(), size.width());
        PyValueError::new_err(format!(
            "({row}, {column}) is not on a board of {rows} rows and {columns} columns"
        ))
    })
}

pub fn keyword<K: Keyword>(name: &str, word: &str) -> PyResult<K> {
    let unknown = || format!("{name} is one of {}, and not {word:?}", K::list());
    K::parse(word).ok_or_else(|| PyValueError::new_err(unknown()))
}

pub fn optional_keyword<K: Keyword>(name: &str, word: Option<&str>) -> PyResult<Option<K>> {
    word.map(|word| keyword(name, word)).transpose()
}

/// An array with a row for each row of the board.
pub fn grid<T: Element>(py: Python, size: Size, values: Vec<T>) -> PyResult<Bound<PyArray2<T>>> {
    PyArray1::from_vec(py, values).reshape([size.height().into(), size.width().into()])
}

pub fn pickled(value: &impl serde::Serialize) -> PyResult<Vec<u8>> {
    postcard::to_allocvec(value).map_err(|error| invalid(error.to_string()))
}

pub fn unpickled<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> PyResult<T> {
    postcard::from_bytes(bytes).map_err(|error| invalid(error.to_string()))
}

/// A `ValueError` in saolei's own words.
pub fn invalid(message: impl AsRef<str>) -> PyErr {
    PyValueError::new_err(from_zero(message.as_ref()))
}

pub fn no_such_board(error: SpecError) -> PyErr {
    invalid(names::spec_error(&error, Lang::English))
}

/// Rewrites each cell that a text names for players, such as `(1,4)`, as Python has it: `(0, 3)`.
pub fn from_zero(text: &str) -> String {
    let rewrite = |part: &str| {
        let (cell, rest) = part.split_once(')')?;
        let (row, column) = cell.split_once(',')?;
        let from_zero = |number: &str| Some(i32::from(number.parse::<u16>().ok()?) - 1);
        Some(format!("{}, {}){rest}", from_zero(row)?, from_zero(column)?))
    };
    let parts = text.split('(').map(|part| rewrite(part).unwrap_or_else(|| part.into()));
    parts.collect::<Vec<_>>().join("(")
}
