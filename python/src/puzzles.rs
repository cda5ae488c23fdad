//! Puzzles from seeds.

use std::num::NonZeroUsize;

use pyo3::prelude::*;
use saolei_app::text::{Lang, lessons, t};
use saolei_core::Rng;
use saolei_solver::puzzle::{self, Filter, Puzzle};

use crate::convert::{Object, invalid, optional_keyword, pairs, result};
use crate::{position, work};

#[pyfunction]
pub fn puzzles<'py>(
    py: Python<'py>,
    technique: Option<&str>,
    depth: Option<u8>,
    seeds: (u64, usize),
    threads: NonZeroUsize,
) -> PyResult<Vec<Object<'py>>> {
    let filter =
        Filter { technique: optional_keyword("technique", technique)?, depth, rating: None };
    if let Some(message) = lessons::no_such_puzzle(filter, Lang::English) {
        return Err(invalid(message));
    }
    let found = work::for_seeds(
        py,
        threads,
        seeds,
        || (),
        |(), seed, cancelled| {
            let found = puzzle::generate(filter, &mut Rng::new(seed), cancelled);
            Ok((seed, found.ok_or_else(|| invalid(t!(Lang::English, "no-puzzle-found")))?))
        },
    )?;
    let convert = |(seed, puzzle): (u64, Puzzle)| {
        result!(
            py,
            Puzzle {
                position: position::to_python(py, &puzzle.position.into())?,
                answers: pairs(&puzzle.answers),
                technique: puzzle.technique.keyword(),
                depth: puzzle.depth,
                rating: puzzle.rating,
                seed: seed,
            }
        )
    };
    found.into_iter().map(convert).collect()
}
