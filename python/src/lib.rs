//! The native module of the Python package. It converts values, and calls the other crates.
//!
//! `saolei/_native.pyi` declares what it exports, and the rest of the package documents it.

mod analysis;
mod batch;
mod boards;
mod convert;
mod episode;
mod games;
mod hints;
mod position;
mod puzzles;
mod replays;
mod rules;
mod work;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::analysis::{analyze, chance_label};
    #[pymodule_export]
    use super::batch::probabilities;
    #[pymodule_export]
    use super::boards::{autoplay, generate, interval};
    #[pymodule_export]
    use super::games::Games;
    #[pymodule_export]
    use super::hints::{best_guess, hint};
    #[pymodule_export]
    use super::position::{complete, read_position};
    #[pymodule_export]
    use super::puzzles::puzzles;
    #[pymodule_export]
    use super::replays::{RecordedGame, read_board, read_replays};
    #[pymodule_export]
    use super::rules::Rules;
    #[pymodule_export]
    use super::work::cores;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_FILE_BYTES: usize = saolei_formats::MAX_FILE_BYTES;
}
