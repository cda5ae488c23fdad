//! A stored game, in the form that the other modules take.

use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Context, Result, from_js, to_bytes};
use crate::rows::WholeGame;

/// A stored game as a record, for a viewer or a job.
#[wasm_bindgen(js_name = storedRecord)]
pub fn stored_record(stored: Ts<WholeGame>) -> Result<Vec<u8>> {
    let game = from_js(&stored)?;
    let mut record = game.stored()?.into_record().context("a game with its mines laid")?;
    record.set_imported_name(game.imported_name);
    to_bytes(&record)
}
