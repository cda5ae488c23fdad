//! Board files, replay files and reviews.

use pyo3::prelude::*;
use saolei_app::review::{Ending, GameReview, MoveReview, moves_before, words};
use saolei_app::text::{Lang, files};
use saolei_core::Status;
use saolei_records::Record;
use saolei_records::keyword::Keyword;

use crate::convert::{Object, from_zero, invalid, keyword, pair, pickled, result, unpickled};
use crate::work::{self, finished};
use crate::{boards, position};

/// The events of a replay, which Python only hands back.
#[pyclass(frozen, module = "saolei._native")]
pub struct RecordedGame(Record);

fn unreadable(error: saolei_formats::Error) -> PyErr {
    invalid(files::describe(&error, Lang::English))
}

#[pyfunction]
pub fn read_board<'py>(py: Python<'py>, file: &[u8], extension: &str) -> PyResult<Object<'py>> {
    let read = |_: &dyn Fn() -> bool| {
        Ok(saolei_formats::read_board(file, Some(extension)).map_err(unreadable)?)
    };
    let board = work::run(py, read)?;
    boards::to_python(py, &board.layout, board.start, None)
}

#[pyfunction]
pub fn read_replays<'py>(
    py: Python<'py>,
    file: &[u8],
    extension: &str,
) -> PyResult<Vec<Object<'py>>> {
    let games = work::run(py, |cancelled| {
        let replays =
            saolei_formats::read_replays(file, Some(extension), &files::decode_name(Lang::English));
        let play =
            |replay: saolei_core::Replay| finished((!cancelled()).then(|| (replay.play(), replay)));
        replays.map_err(unreadable)?.into_iter().map(play).collect::<Result<Vec<_>, _>>()
    })?;
    let games = games.into_iter().map(|(play, replay)| {
        result!(
            py,
            Replay {
                board: boards::to_python(py, &replay.layout, None, None)?,
                position: position::to_python(py, &play.game().view().clone().into())?,
                player: &replay.player,
                won: play.game().status() == Status::Won,
                time_ms: play.time_ms(),
                _game: RecordedGame(Record::from_file(replay)),
            }
        )
    });
    games.collect()
}

#[pymethods]
impl RecordedGame {
    /// With `__getnewargs__`, this lets replays and reviews be copied, and sent to other processes.
    #[new]
    fn new(bytes: &[u8]) -> PyResult<Self> {
        unpickled(bytes).map(Self)
    }

    fn __getnewargs__(&self) -> PyResult<(Vec<u8>,)> {
        Ok((pickled(&self.0)?,))
    }

    /// The position before the event with this index.
    fn position_before<'py>(&self, py: Python<'py>, event: usize) -> PyResult<Object<'py>> {
        position::to_python(py, &self.0.replay.play_to(event).game().view().clone().into())
    }

    fn review<'py>(
        game: Bound<'py, Self>,
        replay: Object<'py>,
        lang: &str,
    ) -> PyResult<Object<'py>> {
        let (py, record, lang) = (game.py(), &game.get().0, keyword("lang", lang)?);
        let review =
            work::run(py, |cancelled| finished(GameReview::new(record, &|_| {}, cancelled)))?;
        let convert = |reviewed: &MoveReview| {
            let timed = review.timed.get(moves_before(&review.timed, reviewed.event));
            result!(
                py,
                Move {
                    cell: pair(reviewed.cell),
                    time_ms: timed.map_or(0, |timed| timed.at_ms),
                    kind: reviewed.kind.keyword(),
                    mine_probability: reviewed.risk,
                    exact: reviewed.exact,
                    mistake: reviewed.is_mistake,
                    unavoidable: reviewed.unavoidable,
                    best_guess: reviewed.best_guess.map(|(cell, _)| pair(cell)),
                    quality: reviewed.quality.map(Keyword::keyword),
                    text: from_zero(&words::comment(reviewed, lang)),
                    _game: &game,
                    _event: reviewed.event,
                }
            )
        };
        let figures = review.figures;
        result!(
            py,
            Review {
                replay: replay,
                won: review.ending == Ending::Won,
                verdict: review.verdict().keyword(),
                text: from_zero(&words::ending(review.ending, lang)),
                time_ms: figures.time_ms,
                bbbv: figures.measures.bbbv,
                bbbv_solved: figures.solved,
                bbbv_per_second: figures.speed(),
                ioe: figures.efficiency(),
                zini: review.zini,
                left_clicks: figures.clicks.left,
                right_clicks: figures.clicks.right,
                chords: figures.clicks.chords,
                wasted_clicks: review.wasted_clicks(None),
                moves: review.moves.iter().map(convert).collect::<PyResult<Vec<_>>>()?,
            }
        )
    }
}
