//! The games of an environment, which are stepped together.

use std::num::NonZeroUsize;

use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray3};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use saolei_app::Cancelled;
use saolei_core::{Mode, Status};
use serde::{Deserialize, Serialize};

use crate::convert::{Object, Pair, pair, pickled, unpickled};
use crate::episode::Episode;
use crate::rules::Rules;
use crate::work::{self, Halt};

/// The limits of one environment, which hold its games to about 2 GB.
const MOST_GAMES: usize = 1 << 20;
const MOST_CELLS: usize = 1 << 28;

/// A step of a standard game is so quick that it takes this many to repay a thread.
const STANDARD_GAMES_AT_A_TIME: usize = 512;

type Vector<'py, T> = Bound<'py, PyArray1<T>>;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Settings {
    rules: saolei_records::Rules,
    pays_only_for_win: bool,
    max_steps: u64,
}

impl Settings {
    fn is_truncated(self, episode: &Episode) -> bool {
        episode.steps >= self.max_steps && !episode.game.status().is_over()
    }

    fn has_ended(self, episode: &Episode) -> bool {
        episode.game.status().is_over() || self.is_truncated(episode)
    }

    /// Takes an action, and returns its reward.
    fn step(self, episode: &mut Episode, action: i64, cancelled: Cancelled) -> Result<f64, Halt> {
        let spec = self.rules.spec;
        let opened = episode.open(spec.size().cell(action as usize), self.rules, cancelled)?;
        Ok(match episode.game.status() {
            _ if self.pays_only_for_win => episode.is_won().into(),
            Status::Lost(_) => -1.0,
            _ => opened as f64 / spec.safe_cells() as f64,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[pyclass(module = "saolei._native")]
pub struct Games {
    settings: Settings,
    episodes: Vec<Episode>,
}

#[pymethods]
impl Games {
    #[new]
    fn new(rules: &Rules, count: usize, pays_only_for_win: bool, max_steps: u64) -> PyResult<Self> {
        let most = MOST_GAMES.min(MOST_CELLS / rules.0.spec.size().area());
        if count > most {
            return Err(PyValueError::new_err(format!(
                "at most {most} games of this size run at once, and not {count}"
            )));
        }
        let settings = Settings { rules: rules.0, pays_only_for_win, max_steps };
        Ok(Self { settings, episodes: vec![Episode::new(rules.0, 0); count] })
    }

    /// Begins a new episode in each of the games named, with the seed given or else its next.
    fn restart(&mut self, games: Vec<(usize, Option<u64>)>) {
        for (index, seed) in games {
            self.episodes[index].restart(seed);
        }
    }

    /// Returns the rewards, and which episodes are now terminated and which truncated. A game whose
    /// episode had already ended takes no action: it begins the next if it `restarts`.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        restarts: bool,
        threads: NonZeroUsize,
    ) -> PyResult<(Vector<'py, f64>, Vector<'py, bool>, Vector<'py, bool>)> {
        let (settings, actions) = (self.settings, actions.to_vec()?);
        let area = settings.rules.spec.size().area();
        if let Some(action) = actions.iter().find(|action| !(0..area as i64).contains(action)) {
            return Err(PyValueError::new_err(format!(
                "an action is from 0 to {}, and not {action}",
                area - 1
            )));
        }
        let at_a_time =
            if settings.rules.mode() == Mode::Standard { STANDARD_GAMES_AT_A_TIME } else { 1 };
        let mut rewards = vec![0.0; self.episodes.len()];
        let parts = self
            .episodes
            .chunks_mut(at_a_time)
            .zip(actions.chunks(at_a_time))
            .zip(rewards.chunks_mut(at_a_time));
        work::for_each(
            py,
            threads,
            parts,
            || (),
            |(), ((episodes, actions), rewards), cancelled| {
                for ((episode, &action), reward) in episodes.iter_mut().zip(actions).zip(rewards) {
                    if !settings.has_ended(episode) {
                        *reward = settings.step(episode, action, cancelled)?;
                    } else if restarts {
                        episode.restart(None);
                    }
                }
                Ok(())
            },
        )?;
        let terminated = self.each(py, |episode| episode.game.status().is_over());
        Ok((
            PyArray1::from_vec(py, rewards),
            terminated,
            self.each(py, |episode| settings.is_truncated(episode)),
        ))
    }

    /// Copies the positions into `cells`.
    fn observe(&self, mut cells: PyReadwriteArray3<i8>) -> PyResult<()> {
        let positions =
            cells.as_slice_mut()?.chunks_exact_mut(self.settings.rules.spec.size().area());
        positions
            .zip(&self.episodes)
            .for_each(|(cells, episode)| cells.copy_from_slice(&episode.cells));
        Ok(())
    }

    fn seeds<'py>(&self, py: Python<'py>) -> Vector<'py, u64> {
        self.each(py, |episode| episode.seed)
    }

    fn won<'py>(&self, py: Python<'py>) -> Vector<'py, bool> {
        self.each(py, Episode::is_won)
    }

    /// The mine that has ended a game, if one has.
    fn exploded(&self, index: usize) -> Option<Pair> {
        if let Status::Lost(mine) = self.episodes[index].game.status() {
            Some(pair(mine))
        } else {
            None
        }
    }

    #[staticmethod]
    fn unpickle(bytes: &[u8]) -> PyResult<Self> {
        unpickled(bytes)
    }

    fn __reduce__<'py>(games: &Bound<'py, Self>) -> PyResult<(Object<'py>, (Vec<u8>,))> {
        Ok((games.getattr("unpickle")?, (pickled(&*games.try_borrow()?)?,)))
    }
}

impl Games {
    fn each<'py, T: numpy::Element>(
        &self,
        py: Python<'py>,
        of: impl Fn(&Episode) -> T,
    ) -> Vector<'py, T> {
        PyArray1::from_iter(py, self.episodes.iter().map(of))
    }
}
