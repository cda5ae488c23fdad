//! Boards from seeds, and the automatic player's results on them.

use std::num::NonZeroUsize;

use numpy::PyArray1;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use saolei_app::setup::{BoardSource, Deal, Setup};
use saolei_app::watch;
use saolei_core::{Cell, Game, Layout, Mode, Status};
use saolei_records::keyword::Keyword;
use saolei_solver::{Player, cancellable};

use crate::convert::{Object, Pair, grid, keyword, pair, result};
use crate::position::CLOSED;
use crate::rules::{Rules, deal};
use crate::work::{self, finished};

/// `dealt` is what the layout came from, if that is known.
pub fn to_python<'py>(
    py: Python<'py>,
    layout: &Layout,
    start: Option<Cell>,
    dealt: Option<Deal>,
) -> PyResult<Object<'py>> {
    let size = layout.size();
    let number = |cell| layout.number(cell).map_or(CLOSED, u8::cast_signed);
    result!(
        py,
        Board {
            mines: grid(py, size, layout.bitmap().to_vec())?,
            numbers: grid(py, size, size.cells().map(number).collect())?,
            start: start.map(pair),
            seed: dealt.map(|deal| deal.seed),
            bbbv: layout.measures().bbbv,
            difficulty: dealt.and_then(|deal| deal.rules.difficulty()).map(Keyword::keyword),
        }
    )
}

#[pyfunction]
pub fn generate<'py>(
    py: Python<'py>,
    rules: &Rules,
    start: Option<Pair>,
    seeds: (u64, usize),
    threads: NonZeroUsize,
) -> PyResult<Vec<Object<'py>>> {
    let setup = Setup {
        start: start.map(|start| rules.cell(start)).transpose()?,
        ..Setup::random(rules.0)
    };
    let boards = work::for_seeds(
        py,
        threads,
        seeds,
        || (),
        |(), seed, cancelled| Ok((setup.deal(seed), deal(setup.deal(seed), cancelled)?)),
    )?;
    let convert = |(dealt, layout)| {
        py.check_signals()?;
        to_python(py, &layout, BoardSource::Seeded(dealt).start(), Some(dealt))
    };
    boards.into_iter().map(convert).collect()
}

/// Whether the automatic player wins each board.
#[pyfunction]
pub fn autoplay<'py>(
    py: Python<'py>,
    rules: &Rules,
    start: Pair,
    seeds: (u64, usize),
    effort: &str,
    threads: NonZeroUsize,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    if rules.0.mode() == Mode::Fair {
        return Err(PyValueError::new_err(
            "saolei's player cannot lose in fair mode, so evaluate in another",
        ));
    }
    let (player, start) = (Player::new(keyword("effort", effort)?), rules.cell(start)?);
    let won = work::for_seeds(
        py,
        threads,
        seeds,
        || player.clone(),
        |player, seed, cancelled| {
            let mut game = Game::new(deal(Deal { rules: rules.0, seed, start }, cancelled)?);
            finished(cancellable::play(player, &mut game, start, cancelled))?;
            Ok(game.status() == Status::Won)
        },
    )?;
    Ok(PyArray1::from_vec(py, won))
}

#[pyfunction]
pub fn interval(wins: u64, games: u64) -> (f64, f64) {
    watch::interval(wins, games).into()
}
