//! The options that describe a game.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use saolei_app::Cancelled;
use saolei_app::setup::{Deal, GameOptions, OptionsError, Refusal};
use saolei_app::text::Lang;
use saolei_core::{Cell, Layout};
use saolei_solver::Player;

use crate::convert::{Pair, cell_on, invalid, no_such_board, optional_keyword, pair};
use crate::work::Halt;

#[pyclass(frozen, module = "saolei._native")]
pub struct Rules(pub saolei_records::Rules);

#[pymethods]
impl Rules {
    #[new]
    fn new(
        level: Option<&str>,
        custom: Option<((usize, usize), usize)>,
        first_click: Option<&str>,
        mode: Option<&str>,
        difficulty: Option<&str>,
    ) -> PyResult<Self> {
        let options = GameOptions {
            level: optional_keyword("level", level)?,
            custom,
            first_click: optional_keyword("first_click", first_click)?,
            mode: optional_keyword("mode", mode)?,
            difficulty: optional_keyword("difficulty", difficulty)?,
            ..GameOptions::default()
        };
        let setup = options.setup(saolei_records::Rules::default()).map_err(|error| match error {
            OptionsError::Spec(error) => no_such_board(error),
            OptionsError::ModeConflict(option, mode) => PyValueError::new_err(format!(
                "{option} does not go with the mode {}",
                mode.keyword()
            )),
            OptionsError::StartOffBoard(_) | OptionsError::StartIsMine(_) => {
                PyValueError::new_err("the start is no safe cell of the board")
            }
        });
        Ok(Self(setup?.rules))
    }

    /// The rows and the columns.
    #[getter]
    fn shape(&self) -> (u16, u16) {
        (self.0.spec.size().height(), self.0.spec.size().width())
    }

    #[getter]
    fn mines(&self) -> usize {
        self.0.spec.mines()
    }

    /// The first click that the automatic player does best from.
    #[getter]
    fn best_start(&self) -> Pair {
        pair(Player::start(self.0.spec, self.0.first_click()))
    }
}

impl Rules {
    pub fn cell(&self, cell: Pair) -> PyResult<Cell> {
        cell_on(self.0.spec.size(), cell)
    }
}

pub fn deal(deal: Deal, cancelled: Cancelled) -> Result<Layout, Halt> {
    deal.run(cancelled).map_err(|refusal| match refusal {
        Refusal::Cancelled => Halt::Cancelled,
        _ => invalid(refusal.describe(deal.rules.spec, Lang::English)).into(),
    })
}
