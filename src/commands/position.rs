//! The position in a screenshot or a text, with what the options add to it.

use std::path::Path;

use anyhow::Result;
use saolei_app::study::{Edited, FileError};
use saolei_app::text::{Lang, names, positions, t};
use saolei_core::Position;

use crate::cli::PositionOptions;
use crate::files;

/// Reads a file, or standard input. `assumed` then says all that the user should check.
pub fn load(path: &Path, given: PositionOptions, lang: Lang) -> Result<Edited> {
    let bytes = files::read_bytes(files::open(path, lang)?, path, lang)?;
    let mut edited = Edited::from_file(&bytes, lang).map_err(|error| match error {
        FileError::Format(error) => files::failure(path, &files::describe(&error, lang)),
        FileError::Picture(problem) => files::failure(path, &problem),
    })?;
    let position =
        with_options(&edited.position, given, lang).map_err(|it| files::failure(path, &it))?;
    if given.mines.is_some() && position.mines().is_none() {
        edited.assumed.push(t!(lang, "position-total-unused"));
    }
    let mut edited = edited.replaced(position);
    let from_counter =
        edited.position.mines().filter(|_| edited.source.as_ref().is_some_and(|it| it.has_counter));
    edited.assumed.extend(from_counter.map(|total| t!(lang, "position-counter", total = total)));
    Ok(edited)
}

/// The error is in words.
pub fn with_options(
    position: &Position,
    given: PositionOptions,
    lang: Lang,
) -> Result<Position, String> {
    position.given(given.mines, given.cut).map_err(|error| names::spec_error(&error, lang))
}

/// What to say on standard error about how a file was read.
pub fn remarks(edited: &Edited, lang: Lang) -> Vec<String> {
    edited.remarks(lang).into_iter().chain(positions::unsure(&edited.unsure, lang)).collect()
}
